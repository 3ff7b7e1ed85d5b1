//! Items, the bag, shops and the order `save`.

use crate::kit::{Kit, assert_mentions, json, picture, position};
use serde_json::json;
use tilewalk::{Game, Input, Options, Surface};

const ITEMS: &str = r#"
[items.potion]
name = "Potion"
text = "It tastes of mint."
icon = "tiles.png"
area = [128, 0, 16, 16]
use = "drink"
price = 3
[items.Key]
[items.rope]
price = 1
"#;

const STORY: &str = "VAR gold = 7\nVAR drunk = 0
=== find\n~ potion += 2\n~ Key = true\n-> END
=== drink\n~ drunk++\n{drunk == 2: Enough.}\n-> END
=== sell\nWelcome.\n>>> shop gold potion rope\nGoodbye.\n-> END
=== rest\n>>> save\nYou rest.\n-> END";

fn game() -> Kit {
    let objects = [
        "T trigger script=find",
        "S npc behavior=still script=sell",
        "R trigger script=rest",
        "W npc odds=1",
    ];
    let kit = Kit::game("R....\n@T...\nS...W", &objects, STORY);
    kit.write("game.toml", format!("{}{ITEMS}", kit.read("game.toml")));
    kit
}

fn number(game: &Game, name: &str) -> i32 {
    game.state().variable(name).unwrap().parse().unwrap()
}

const IN_SHOP: &str = "down action wait*9 action wait";

#[test]
fn the_bag_lists_what_the_hero_has_in_the_authors_order_and_stops_the_world() {
    let kit = game();
    assert_eq!(json(&kit.start())["menu"], json!(null));
    assert_eq!(json(&kit.after("bag down action"))["menu"], json!({"kind": "bag", "items": [], "cursor": 0}));
    let mut game = kit.after("right*8 bag");
    let before = [position(&game, "hero"), position(&game, "W")];
    game.play("wait*30 up right*20").unwrap();
    assert_eq!(json(&game)["menu"], json!({"kind": "bag", "items": ["potion", "Key"], "cursor": 1}));
    game.play("bag").unwrap();
    assert_eq!(
        ([position(&game, "hero"), position(&game, "W")], &json(&game)["menu"]),
        (before, &json!(null))
    );
}

#[test]
fn using_an_item_runs_its_knot_and_does_not_spend_it() {
    let mut game = game().after("right*8 bag action");
    assert_eq!((number(&game, "drunk"), number(&game, "potion"), &json(&game)["menu"]), (1, 2, &json!(null)));
    game.play("bag down action wait up action").unwrap();
    assert_eq!(game.state().dialogue().unwrap().text(), "Enough.");
    game.play("bag").unwrap();
    assert_eq!(json(&game)["menu"], json!(null));
}

#[test]
fn the_press_that_closes_a_menu_fires_no_shot() {
    let mut game = game().after("right*8 bag fire*5");
    assert_eq!((game.state().shots().len(), &json(&game)["menu"]), (0, &json!(null)));
    game.play("wait fire").unwrap();
    assert_eq!(game.state().shots().len(), 1);
}

#[test]
fn a_shop_sells_while_the_money_lasts_and_then_the_story_goes_on() {
    let mut game = game().after(IN_SHOP);
    assert_eq!(json(&game)["menu"], json!({"kind": "shop", "items": ["potion", "rope"], "cursor": 0}));
    game.play("action wait action wait action wait down action wait action").unwrap();
    assert_eq!(["gold", "potion", "rope"].map(|name| number(&game, name)), [0, 2, 1]);
    game.play("fire").unwrap();
    assert_eq!((game.state().dialogue().unwrap().text(), &json(&game)["menu"]), ("Goodbye.", &json!(null)));
}

#[test]
fn a_shop_that_a_background_knot_opens_is_a_scene() {
    let kit = game();
    kit.edit(
        "story.ink",
        "~ potion += 2",
        ">>> start later\n-> END\n=== later\n>>> wait 5\n>>> shop gold rope",
    );
    let game = kit.after("right*8 wait*9 action");
    assert_eq!(number(&game, "rope"), 1);
    assert!(game.save(kit.path("save.json")).is_err());
}

#[test]
fn a_save_holds_the_items_and_the_open_bag_even_if_an_item_is_gone() {
    let kit = game();
    let game = kit.after("right*8 bag down");
    game.save(kit.path("save.json")).unwrap();
    let load = || kit.with(Options::new().load(kit.path("save.json")));
    assert_eq!(load().state(), game.state());
    kit.edit("game.toml", "[items.Key]", "");
    kit.edit("story.ink", "~ Key = true", "");
    assert_eq!(json(&load())["menu"], json!({"kind": "bag", "items": ["potion"], "cursor": 0}));
}

#[test]
fn the_story_may_declare_an_item_to_start_with_some() {
    let kit = game();
    kit.edit("story.ink", "VAR drunk", "VAR Rope = 4\nVAR drunk");
    assert_eq!(json(&kit.after("bag"))["menu"]["items"], json!(["Rope"]));
}

#[test]
fn save_is_asked_for_once_when_its_scene_is_over() {
    let kit = game();
    let mut game = kit.start();
    let mut asked = Vec::new();
    for input in crate::kit::ticks("up wait*21 action wait*5") {
        game.play(input).unwrap();
        if game.wants_save() {
            game.save(kit.path("save.json")).unwrap();
            asked.push(game.state().tick());
        }
    }
    assert_eq!(asked, [23]);
}

#[test]
fn a_long_list_scrolls_to_its_cursor_and_a_frame_of_it_allocates_nothing() {
    let kit = game();
    let names: Vec<String> = (0..20).map(|number| format!("thing{number}")).collect();
    let items: String = names.iter().map(|name| format!("[items.{name}]\nprice = 1\n")).collect();
    kit.write("game.toml", kit.read("game.toml") + &items);
    kit.edit("story.ink", "potion rope", &format!("{} potion", names.join(" ")));
    let shows_icon =
        |game: &Game| picture(&game.frame()).rows().skip(80).flatten().any(|own| own.0[..3] == [255, 0, 0]);
    let mut game = kit.after(IN_SHOP);
    assert!(!shows_icon(&game));
    game.tick(Input::UP);
    assert!(shows_icon(&game));
    let mut surface = Surface::new(640, 480);
    game.draw(&mut surface);
    assert_eq!(allocation_counter::measure(|| game.draw(&mut surface)).count_total, 0);
}

#[test]
fn bad_items_and_words_are_named_with_their_lines() {
    for (more, words) in [
        ("[items.\"red herb\"]", ["game.toml:19", "letters, digits"]),
        ("[items.drink]", ["game.toml:19", "name of a knot"]),
        ("[items.herb]\nprice = -1", ["game.toml:20", "whole number"]),
        ("[items.herb]\nprise = 1", ["game.toml:20", "price"]),
        ("[items.herb]\nuse = \"drnik\"", ["game.toml:20", "drink"]),
        ("[items.herb]\nicon = \"story.ink\"", ["story.ink", "picture"]),
        ("[items.herb]\nicon = \"tiles.png\"\narea = [250, 0, 16, 16]", ["tiles.png", "256x32"]),
        ("[words]\nnew_gmae = \"Neu\"", ["game.toml:20", "new_game"]),
        ("[words]\nslot = \"Platz\"", ["game.toml:20", "{}"]),
    ] {
        let kit = game();
        kit.write("game.toml", kit.read("game.toml") + more);
        assert_mentions(&kit.refusal(), &words);
    }
}

#[test]
fn a_game_with_no_items_has_no_bag() {
    let kit = Kit::game("@..", &[], "");
    assert_eq!(position(&kit.after("bag+right*8"), "hero"), [32, 0]);
}

#[cfg(feature = "cli")]
#[test]
fn check_knows_shops() {
    for (old, new, words) in [
        ("gold potion", "glod potion", ["gold"]),
        ("potion rope", "potion rpoe", ["rope"]),
        ("n rope", "n Key", ["no price"]),
    ] {
        let kit = game();
        crate::program::expect(&kit, "check .", 0, &[]);
        kit.edit("story.ink", old, new);
        crate::program::expect(&kit, "check .", 1, &words);
    }
}
