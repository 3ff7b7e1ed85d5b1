//! Goals in input text: `goto`, `talk`, `skip`, `choose` and `fight`.

use crate::kit::{Kit, assert_mentions, field, json, tile, tmx};
use tilewalk::{Game, Options};

const MODES: [&str; 3] = ["grid", "pixel", "vector"];

const ELDER: &str = "VAR answer = \"\"\n=== elder ===\nElder: Hello.\nElder: Will you go?\n\
    + [I know nothing.]\n~ answer = \"nothing\"\n+ [No]\n~ answer = \"no\"\n\
    + [Yes, I'm \\#1]\n~ answer = \"yes\"\n+ [Yes, for gold]\n~ answer = \"gold\"\n- Elder: So be it.\n-> END\n";

/// The game after the input, in each mode.
#[track_caller]
fn played(kit: &Kit, input: &str) -> [Game; 3] {
    let project = kit.project();
    MODES.map(|mode| {
        Game::with(&project, &Options::new().movement(mode).input(input))
            .unwrap_or_else(|error| panic!("{mode}: {error}"))
    })
}

#[track_caller]
fn assert_ends(kit: &Kit, input: &str, map: &str, end: [i32; 2]) {
    for (mut game, mode) in played(kit, input).into_iter().zip(MODES) {
        assert!(!game.state().hero().moving(), "{mode}");
        game.play("wait*30").unwrap();
        assert_eq!((game.state().map(), tile(&game, "hero")), (map, end), "{mode}");
    }
}

#[track_caller]
fn assert_sets(kit: &Kit, input: &str, variable: &str, value: &str) {
    for (game, mode) in played(kit, input).iter().zip(MODES) {
        assert_eq!(game.state().variable(variable).unwrap(), value, "{mode}");
    }
}

#[track_caller]
fn assert_fails(kit: &Kit, input: &str, words: &[&str]) {
    for mode in MODES {
        let error = Game::with(&kit.project(), &Options::new().movement(mode).input(input)).unwrap_err();
        assert_mentions(&error.to_string(), words);
    }
}

/// A game. `more` goes on from the `[hero]` table.
fn second(ascii: &str, objects: &[&str], story: &str, more: &str) -> Kit {
    let kit = Kit::game(ascii, objects, story);
    kit.write("game.toml", format!("{}{more}", kit.read("game.toml")));
    kit
}

/// Gives a property to the tile that `*` stands for.
fn with_ground(kit: &Kit, name: &str, value: &str) {
    let property =
        format!("<tile id=\"6\"><properties><property name=\"{name}\" value=\"{value}\"/></properties>");
    kit.edit("tiles.tsx", "<tile id=\"6\">", &property);
}

fn elder() -> Kit {
    Kit::game("@..#...\n...#.E.\n.......", &["E npc behavior=still script=elder"], ELDER)
}

#[test]
fn goto_finds_its_way_through_a_maze_and_comes_to_rest() {
    let kit = Kit::game("@#...#.\n.#.#.#.\n.#.#...\n...#.#X", &["X"], "");
    assert_ends(&kit, "goto X", "main", [6, 3]);
    assert_ends(&kit, "goto 6,0 GOTO 2 0", "main", [2, 0]);
    assert_ends(&kit, "goto X goto start", "main", [0, 0]);
    assert_eq!(kit.after("goto 0 0").state().tick(), 0);
    assert_eq!(kit.after("goto 0 3").state(), kit.after("down*24").state());
}

#[test]
fn goto_arrives_at_any_speed() {
    for speed in ["0.5", "3", "7", "13", "32"] {
        let kit = Kit::game("@#...\n.#.#.\n...#.", &[], "");
        kit.edit("game.toml", "health", &format!("speed = {speed}\nhealth"));
        assert_ends(&kit, "goto 4 2", "main", [4, 2]);
    }
}

fn town() -> Kit {
    let kit = Kit::game("@.D..\n.....", &["D door map=inn.tmx to=A"], ELDER);
    kit.write("inn.tmx", tmx("A..C\n@..O", &["A", "C door map=cellar.tmx", "O door map=main.tmx"]));
    kit.write("cellar.tmx", tmx("@...\nO..E", &["E npc script=elder odds=8", "O door map=inn.tmx"]));
    kit
}

#[test]
fn goals_go_through_the_doors_that_they_need_and_round_the_others() {
    let kit = town();
    assert_ends(&kit, "goto 4 0", "main", [4, 0]);
    assert_ends(&kit, "goto inn", "inn", [0, 0]);
    assert_ends(&kit, "goto D", "inn", [0, 0]);
    assert_ends(&kit, "goto cellar goto A", "inn", [0, 0]);
    assert_ends(&kit, "goto cellar:O", "inn", [0, 1]);
    assert_sets(&kit, "talk e choose no goto main", "answer", "no");
    assert_fails(&kit, "goto O", &["several other maps", "inn:O"]);
}

#[test]
fn goto_gets_through_a_crowd_and_past_a_stroller_in_a_corridor() {
    let project = Kit::game(&field(14, 8, [0, 0]), &[], "").project();
    for (seed, mode) in (0..6).zip(MODES.iter().cycle()) {
        let options = Options::new().seed(seed).movement(*mode).crowd(25).input("goto 13 7");
        assert_eq!(tile(&Game::with(&project, &options).unwrap(), "hero"), [13, 7], "{mode}");
    }
    assert_ends(&Kit::game("@..N....\n####.###", &["N npc odds=9999"], ""), "goto 7 0", "main", [7, 0]);
}

#[test]
fn the_hero_stands_back_to_let_someone_out_of_a_doorway() {
    let kit =
        Kit::game("##X##\n##N##\n.....\n..@..\n.....", &["X trigger", "N npc odds=40 movement=pixel"], "");
    assert_ends(&kit, "goto X", "main", [2, 0]);
}

#[test]
fn talk_catches_whoever_moves() {
    for traits in ["odds=2 stride=3", "odds=2 movement=pixel", "behavior=flee speed=5", "behavior=follow"] {
        let kit = Kit::game(
            "@.......\n........\n....#...\n......E.",
            &[&format!("E npc script=elder {traits}")],
            ELDER,
        );
        assert_sets(&kit, "talk E choose gold", "answer", "gold");
    }
}

#[test]
fn talk_reaches_over_a_counter_and_faces_a_sign_that_can_be_walked_on() {
    assert_sets(
        &Kit::game("@.~E", &["E npc behavior=still script=elder"], ELDER),
        "talk E choose no",
        "answer",
        "no",
    );
    assert_sets(
        &Kit::game("..@\n..E", &["E sign script=elder"], ELDER),
        "up talk E choose no",
        "answer",
        "no",
    );
}

#[test]
fn buttons_after_a_goal_are_new_presses() {
    let text = |input: &str| elder().after(input).state().dialogue().unwrap().text().to_owned();
    assert_eq!(text("talk E"), "Hello.");
    assert_eq!(text("talk E action wait action"), "Will you go?");
    assert_eq!(text("talk E skip skip"), "Will you go?");
    assert_eq!(elder().after("talk E skip down action").state().variable("answer").unwrap(), "no");
    assert!(elder().after("talk E choose no skip").state().dialogue().is_none());
}

#[test]
fn choose_takes_the_best_match_and_never_guesses() {
    let kit = elder();
    for (words, answer) in [
        ("no", "no"),
        ("\"KNOW  nothing\"", "nothing"),
        ("\"Yes, I'm #1\" # a \"comment", "yes"),
        ("“I’m #1”", "yes"),
        ("'yes for gold'", "gold"),
    ] {
        assert_eq!(kit.after(&format!("talk E choose {words}")).state().variable("answer").unwrap(), answer);
    }
    assert_fails(&kit, "talk E choose yes", &["several choices", "for gold"]);
    assert_fails(&kit, "talk E choose maybe", &["no choice has those words", "I know nothing."]);
    assert_fails(&kit, "choose no", &["no choice is offered", "got to 0,0 on map `main`"]);
    assert_fails(&kit, "talk E\ngoto 0 0", &["line 2", "a choice waits", "choose"]);
}

#[test]
fn the_same_goals_outlive_a_moved_object_and_a_longer_line() {
    let kit = elder();
    let goals = "talk E choose \"for gold\" goto 0 2";
    assert_sets(&kit, goals, "answer", "gold");
    kit.write("main.tmx", tmx("E#....@\n.#.###.\n.......", &["E npc behavior=still script=elder"]));
    kit.edit("story.ink", "Hello.", &format!("{}\n>>> wait 40\nAnd more.", "Well, well, well. ".repeat(30)));
    kit.edit("story.ink", "+ [No]", "+ [Later]\n+ [No]");
    assert_sets(&kit, goals, "answer", "gold");
    assert_ends(&kit, goals, "main", [0, 2]);
}

#[test]
fn a_walk_reads_through_what_springs_up_and_ends_on_a_trigger_that_is_its_goal() {
    let story = "=== news ===\nOne.\n>>> wait 5\nTwo.\n-> END\n=== away ===\n>>> warp main 0 0\n-> END\n";
    let kit = Kit::game("@.T...W", &["T trigger script=news", "W trigger script=away"], story);
    assert_ends(&kit, "goto 4 0", "main", [4, 0]);
    assert_ends(&kit, "goto W", "main", [0, 0]);
    for game in played(&kit, "goto T") {
        assert_eq!(game.state().dialogue().unwrap().text(), "One.");
    }
}

#[test]
fn a_trigger_that_turns_the_hero_back_is_gone_round_or_named() {
    let story = "=== back ===\nNot this way.\n>>> walk hero 0 0\n-> END\n";
    let objects = ["T trigger script=back"];
    assert_ends(&Kit::game("@.T..\n.###.\n.....", &objects, story), "goto 4 0", "main", [4, 0]);
    assert_fails(&Kit::game("@.T..", &objects, story), "goto 4 0", &["`T` turns the hero back"]);
}

#[test]
fn a_goal_that_cannot_be_met_says_why_and_where_the_hero_got_to() {
    let objects = ["G npc behavior=still", "H npc active=false", "L sign script=loop solid=true"];
    let kit = Kit::game("@..G.#.\nHL####.", &objects, "=== loop ===\nAgain.\n-> loop\n");
    assert_fails(&kit, "goto 4 0", &["cannot `goto 4 0`", "`G` is in the way", "got to 2,0"]);
    assert_fails(&kit, "goto 6 0", &["no way there", "got to 0,0"]);
    assert_fails(&kit, "goto 5 0", &["solid"]);
    assert_fails(&kit, "goto -1 99999999", &["outside map"]);
    assert_fails(&kit, "talk H", &["hidden"]);
    assert_fails(&kit, "talk mian", &["unknown name `mian`", "got to 0,0"]);
    assert_fails(&kit, "fight G", &["attacks do nothing"]);
    assert_mentions(&kit.start().play("talk L skip").unwrap_err().to_string(), &["never ends"]);
}

#[test]
fn text_that_cannot_be_read_runs_nothing() {
    let mut game = elder().start();
    for (text, words) in [
        ("right talk", "`talk` has nothing after it"),
        ("right goto 3 up", "half a tile"),
        ("right choose \"Yes", "unclosed quote"),
        ("right choose \"\"", "nothing after it"),
        ("right skip*2", "takes no `+` or `*`"),
        ("right tlak E", "did you mean `talk`"),
        ("right \"up\"", "follow a goal"),
    ] {
        assert_mentions(&game.play(text).unwrap_err().to_string(), &[words]);
    }
    assert_eq!(game.state().tick(), 0);
}

const ARENA: &str = "@.......\n...#....\n...#..F.\n........";
const FOES: [&str; 5] = [
    "behavior=still",
    "odds=4 stride=2",
    "behavior=chase damage=1 speed=2",
    "behavior=chase damage=1 speed=3 movement=pixel",
    "behavior=still shoots=40",
];

#[test]
fn fight_wins_with_shots_a_sword_or_arrows() {
    let sword = "attack = \"sword\"\n[kinds.sword]\nsolid = false\ndamage = 2\nlifetime = 6\n";
    let bow = "attack = \"arrow\"\n[kinds.arrow]\nbehavior = \"fly\"\ndamage = 1\nspeed = 10\nradius = 4\n";
    for weapon in ["", sword, bow] {
        for foe in FOES {
            let kit = second(ARENA, &[&format!("F npc health=4 {foe}")], "", weapon);
            for (game, mode) in played(&kit, "fight F fight F").iter().zip(MODES) {
                assert_eq!(game.state().actor("F").unwrap().health(), Some(0), "{mode} {foe} {weapon}");
            }
        }
    }
}

#[test]
fn fight_goes_on_while_a_foe_gets_up_for_more_but_not_for_ever() {
    let story =
        "VAR falls = 0\n=== fall ===\n~ falls++\n{falls < 3:\n>>> show self\n}\nOuch {falls}.\n-> END\n";
    let kit = Kit::game(ARENA, &["F npc behavior=still damage=1 health=2 on_defeat=fall"], story);
    for game in played(&kit, "fight F") {
        assert_eq!(game.state().dialogue().unwrap().text(), "Ouch 3.");
    }
    kit.edit("story.ink", "falls < 3", "true");
    assert_sets(&kit, "fight F skip", "falls", "1");
}

#[test]
fn fight_shoots_over_water_dodges_when_it_must_and_knows_when_it_is_beaten() {
    let far = Kit::game("@.~~~~~~~.\n..~~~~~~~F", &["F npc behavior=still health=2"], "");
    let sniper = Kit::game(ARENA, &["F npc behavior=still health=60 shoots=45 range=999"], "");
    for game in played(&far, "fight F").iter().chain(&played(&sniper, "fight F")) {
        assert_eq!(game.state().actor("F").unwrap().health(), Some(0));
    }
    let ogre = second("@.F", &["F npc behavior=chase health=99 damage=6 knockback=0"], "", "");
    assert_fails(&ogre, "fight F", &["cannot `fight F`", "health back"]);
}

#[test]
fn fight_takes_a_kind_and_strikes_what_has_no_health() {
    let story = "VAR hits = 0\n=== call ===\n>>> spawn bat 6 0\n-> END\n=== ring ===\n~ hits++\n-> END\n";
    let more = "attack = \"sword\"\n[kinds.sword]\ndamage = 1\nlifetime = 6\n[kinds.bat]\nhealth = 2\n";
    let objects =
        ["T trigger script=call", "B sign solid=true on_hit=ring", "G npc behavior=still on_hit=ring"];
    let kit = second("@T.....\n.......\n..B..G.", &objects, story, more);
    for game in played(&kit, "goto T fight bat wait*30") {
        assert!(game.state().actor("bat:1").is_none_or(|bat| !bat.active()));
    }
    assert_sets(&kit, "fight G wait*20 fight G wait*20", "hits", "2");
    assert_sets(&kit, "fight B wait*20", "hits", "1");
}

#[test]
fn a_hero_with_no_attack_cannot_fight() {
    let kit = Kit::game(ARENA, &["F npc behavior=still health=1"], "");
    kit.edit("game.toml", "can_fire = true", "");
    assert_fails(&kit, "fight F", &["no attack"]);
}

#[test]
fn routes_know_ice_ledges_and_harm() {
    let ice = second("@*****#\n#*****#\n#*#***#\n#*****#\n#####.#\n#####.#", &[], "", "");
    with_ground(&ice, "slippery", "true");
    assert_ends(&ice, "goto 5 5", "main", [5, 5]);
    assert_ends(&ice, "goto 5 5 goto 0 0", "main", [0, 0]);
    assert_fails(&ice, "goto 4 1", &["no way there"]);

    let cliff = second("@..\n#*#\n...", &[], "", "");
    with_ground(&cliff, "ledge", "south");
    assert_ends(&cliff, "goto 2 2", "main", [2, 2]);
    assert_fails(&cliff, "goto 2 2 goto 0 0", &["no way there", "got to 2,2"]);

    let thorns = second("@.*..\n..*..\n.....", &[], "", "");
    with_ground(&thorns, "damage", "1");
    for game in played(&thorns, "goto 4 0") {
        assert_eq!(game.state().hero().health(), Some(6));
    }
}

#[test]
fn a_walk_crosses_to_a_joined_map() {
    let kit = second("@..\n...", &[], "", "");
    kit.write("east.tmx", tmx("#.X\n..@", &["X"]));
    let map = |name: &str, x: u32| {
        format!("{{\"fileName\": \"{name}.tmx\", \"x\": {x}, \"y\": 0, \"width\": 96, \"height\": 64}}")
    };
    kit.write(
        "all.world",
        format!("{{\"type\": \"world\", \"maps\": [{}, {}]}}", map("main", 0), map("east", 96)),
    );
    assert_ends(&kit, "goto X", "east", [2, 0]);
    assert_ends(&kit, "goto east goto main goto 0 0", "main", [0, 0]);
}

#[test]
fn skip_stops_at_a_shop_and_a_walk_closes_it() {
    let story = "VAR gold = 5\n=== sell ===\nWelcome.\n>>> shop gold potion\nCome again.\n-> END\n";
    let items = "[items.potion]\nname = \"Potion\"\nprice = 3\n";
    let kit = second("@..S", &["S npc behavior=still script=sell"], story, items);
    assert_eq!(json(&kit.after("talk S skip"))["menu"]["kind"], "shop");
    assert_sets(&kit, "talk S skip action goto 0 0", "potion", "1");
    assert_ends(&kit, "bag goto 2 0", "main", [2, 0]);
}

#[test]
fn goto_picks_up_what_lies_about_and_pushes_no_block() {
    let story = "VAR coins = 0\n=== take ===\n~ coins++\n>>> hide self\n-> END\n";
    let objects = ["C npc behavior=still solid=false on_touch=take", "B npc behavior=still pushable=true"];
    let kit = second("@B..C\n.....", &objects, story, "");
    for game in played(&kit, "goto C") {
        assert_eq!((game.state().variable("coins").unwrap().as_str(), tile(&game, "B")), ("1", [1, 0]));
    }
}
