//! Dialogue, orders, doors, and scripts that go wrong.

use crate::kit::{Kit, assert_mentions, field, json, position, tile, tmx};
use serde_json::json;
use tilewalk::Game;

/// A sign east of the hero runs `story`, as the knot `go`.
fn sign(ascii: &str, objects: &[&str], story: &str) -> Kit {
    Kit::game(
        ascii,
        &[&["S sign script=go"], objects].concat(),
        &format!("VAR n = 0\nVAR s = \"ab\"\n=== go\n{story}\n"),
    )
}

fn read(kit: &Kit) -> Game {
    let mut game = kit.start();
    game.play("right action").unwrap();
    game
}

fn with_wall_sign(rest: &str, objects: &[&str], story: &str) -> Kit {
    let kit = sign(&format!("@S{rest}"), objects, story);
    kit.edit(
        "main.tmx",
        "<property name=\"script\" value=\"go\"/>",
        "<property name=\"script\" value=\"go\"/><property name=\"solid\" value=\"true\"/>",
    );
    kit
}

#[test]
fn action_finishes_a_line_then_turns_the_page_then_goes_on() {
    let long = "word ".repeat(40);
    let mut game = read(&with_wall_sign("", &[], &format!("Old Tom: {long}\nThe end.")));
    assert_eq!(json(&game)["dialogue"], json!({ "speaker": "Old Tom", "text": long.trim(), "choices": [] }));
    game.play("wait action wait action wait action").unwrap();
    assert_eq!(game.state().dialogue().unwrap().speaker(), Some("Old Tom"));
    game.play("wait action").unwrap();
    assert_eq!(json(&game)["dialogue"], json!({ "speaker": null, "text": "The end.", "choices": [] }));
    game.play("wait*9 action").unwrap();
    assert!(game.state().dialogue().is_none());
}

#[test]
fn up_and_down_pick_a_choice_and_it_is_remembered() {
    let mut game =
        read(&with_wall_sign("", &[], "Which?\n* [One]\n~ n = 1\n* [Two]\n~ n = 2\n+ [None]\n- -> END"));
    game.play("wait*9").unwrap();
    assert_eq!(game.state().dialogue().unwrap().choices(), ["One", "Two", "None"]);
    game.play("down action wait action wait*9").unwrap();
    assert_eq!(
        (game.state().variable("n").unwrap(), game.state().dialogue().unwrap().choices()),
        ("2".into(), &["One".to_owned(), "None".into()][..])
    );
}

#[test]
fn an_npc_spoken_to_turns_to_the_hero_and_finishes_its_step() {
    let kit = Kit::game(
        "@.T\n.A.",
        &["A npc behavior=target target=P speed=1 script=hi", r#"<object id="9" name="P" x="48" y="16"/>"#],
        "=== hi\nHello.",
    );
    let game = kit.after("wait*2 right action wait*40");
    assert_eq!((position(&game, "A"), game.state().actor("A").unwrap().facing()), ([32, 0], "west"));
    assert!(game.state().dialogue().is_some());
}

#[test]
fn walk_and_wait_hold_the_script_until_they_are_done() {
    let mut game = read(&with_wall_sign(
        "A..",
        &["A npc behavior=still"],
        ">>> walk A 4 0\n>>> face A north\n>>> wait 5\n~ n = get(\"A\", \"x\")",
    ));
    game.play("right*20").unwrap();
    assert_eq!(
        (
            position(&game, "A"),
            game.state().actor("A").unwrap().facing(),
            game.state().variable("n").unwrap()
        ),
        ([128, 0], "north", "0".into())
    );
    game.play("wait").unwrap();
    assert_eq!(game.state().variable("n").unwrap(), "4");
}

#[test]
fn a_script_takes_the_camera_and_hands_it_back() {
    let kit = Kit::game(
        &field(60, 1, [0, 0]).replacen("@.", "@T", 1),
        &["T trigger script=go"],
        "=== go\n>>> camera 30 0 10\nLook.\n>>> camera hero",
    );
    let mut game = kit.after("right*8 wait*5");
    assert_eq!(game.state().camera()[0], (30 * 32 - 304) / 2);
    game.play("wait*20").unwrap();
    assert_eq!(game.state().camera()[0], 30 * 32 - 304);
    game.play("action").unwrap();
    assert_eq!(game.state().camera()[0], 0);
}

#[test]
fn tile_and_hide_change_what_blocks_and_are_listed() {
    let mut game = read(&with_wall_sign("~.", &[], ">>> tile things 2 0 3\n>>> hide self"));
    game.play("right*24").unwrap();
    assert_eq!(tile(&game, "hero"), [3, 0]);
    let changes = json!([
        { "map": "main", "layer": "things", "tile": [2, 0], "id": "tiles:3" },
        { "map": "main", "object": "S", "property": "active", "value": false },
    ]);
    assert_eq!(json(&game)["changes"], changes);
}

#[test]
fn get_sees_the_order_above_it_and_the_authors_own_properties() {
    let story = ">>> set self gold {get(\"self\", \"gold\") + 2}\n>>> set \"Old Tom\" mood \"very good\"\n~ n = get(\"self\", \"gold\") + get(\"hero\", \"health\")\n~ s = get(\"old tom\", \"MOOD\")";
    let kit = with_wall_sign("", &[r#"<object id="9" name="Old Tom" x="0" y="0"/>"#], story);
    assert_eq!(
        json(&kit.after("right action wait action"))["variables"],
        json!({ "n": 10, "s": "very good" })
    );
}

#[test]
fn a_trigger_stops_the_hero_on_its_tile_and_fires_only_on_entry_from_outside() {
    let wide = r#"<object id="9" type="trigger" x="32" y="0" width="64" height="32"><properties><property name="script" value="go"/></properties></object>"#;
    let kit = Kit::game("@....", &[wide], "VAR n = 0\n=== go\n~ n++\n>>> wait 10");
    assert_eq!(position(&kit.after("right+run*10"), "hero"), [32, 0]);
    assert_eq!(kit.after("right*60").state().variable("n").unwrap(), "1");
    assert_eq!(kit.after("right*60 left*60").state().variable("n").unwrap(), "2");
}

#[test]
fn doors_lead_there_and_back_and_the_map_is_as_it_was_left() {
    let kit = Kit::game(
        "A@D",
        &["A npc behavior=still health=1", "D door map=Inner\\next.tmx to=E"],
        "VAR n = 0\n=== arrive\n~ n++",
    );
    let next = tmx(".E", &["E door map=../main.tmx to=D"]).replace("tiles.tsx", "../tiles.tsx");
    kit.write(
        "inner/next.tmx",
        next.replacen(
            "<tileset",
            "<properties><property name=\"script\" value=\"arrive\"/></properties><tileset",
            1,
        ),
    );
    let mut game = kit.after("left fire wait*9 right wait*60");
    assert_eq!(
        (game.state().map(), tile(&game, "hero"), game.state().variable("n").unwrap()),
        ("next", [1, 0], "1".into())
    );
    game.play("left*8 right wait*60").unwrap();
    assert_eq!((game.state().map(), game.state().actor("A").unwrap().active()), ("main", false));
}

#[test]
fn a_script_that_goes_wrong_names_the_story_and_knot_and_play_goes_on() {
    for (story, cause) in [
        ("-> go", "endless loop"),
        (">>> sound x\n-> go", "endless loop"),
        (">>> wait 1\n-> go", "endless loop"),
        ("~ s = s + s\n-> go", "memory grew past its limit"),
        ("~ f()\n=== function f()\n~ f()", "limit"),
        ("{1 / n}", "division by zero"),
        ("{2147483647 + 1 + n}", "overflowed"),
        (">>> walk hero 3 0", "cannot walk to 3,0: there is no way"),
        (">>> walk hero 0 2", "cannot walk to 0,2: the way is blocked by `A`"),
        (">>> wlak hero 3 0", "did you mean `walk`"),
        (">>> set hero speed -3", "`speed` cannot be `-3`"),
        (">>> tile ground 0 0 99", "out of range"),
        ("{get(\"nobody\", \"x\")}", "unknown object `nobody`"),
    ] {
        let mut game =
            with_wall_sign("#.\n.###\nA###", &["A npc behavior=still"], &format!(">>> fade out\n{story}"))
                .start();
        assert_mentions(
            &game.play("right action wait*1100").unwrap_err().to_string(),
            &["story.ink:", "knot `go`", cause],
        );
        game.play("wait*20 up*9 down*8").unwrap();
        assert_eq!((tile(&game, "hero"), game.state().dialogue().is_none()), ([0, 1], true), "{story}");
    }
}

#[test]
fn a_storys_chance_comes_from_the_seed() {
    let kit = with_wall_sign("", &[], "~ s = \"{roll(1000)} {RANDOM(1, 1000)}\"");
    let rolled = |seed| {
        kit.with(tilewalk::Options::new().seed(seed).input("right action")).state().variable("s").unwrap()
    };
    assert!(rolled(1) == rolled(1) && rolled(1) != rolled(2));
}

#[test]
fn an_error_in_an_included_file_has_that_files_line() {
    let kit = Kit::game("@", &[], "INCLUDE more/Part.ink\n=== a\nHi.");
    kit.write("more/part.ink", "=== b\n/* one\ntwo */\n-> nowhere");
    assert_mentions(&kit.refusal(), &["part.ink:4", "unknown knot `nowhere`"]);
}

#[test]
fn a_story_may_end_inside_a_choice_and_hold_notes_to_its_author() {
    let mut game = read(&with_wall_sign("", &[], "TODO: more\nWell?\n+ [Yes]\n  Good.\n  -> END"));
    game.play("wait*9 action").unwrap();
    assert_eq!(game.state().dialogue().unwrap().text(), "Good.");
}

#[test]
fn the_box_moves_out_of_the_way_of_a_hero_at_the_bottom_of_the_screen() {
    for (row, covered) in [(2, [false, true]), (14, [true, false])] {
        let kit = sign(&field(20, 15, [0, row]).replace("@.", "@S"), &[], "Hello.");
        kit.edit("main.tmx", "\"sign\"", "\"trigger\"");
        let game = kit.after("right*9");
        assert_eq!([60, 440].map(|y| crate::kit::seen(&game, 400, y) != crate::kit::GRASS), covered);
    }
}

#[test]
fn a_trigger_still_fires_when_another_script_catches_the_hero_stepping_onto_it() {
    let objects = ["T trigger script=gate", "N npc behavior=still health=1 on_defeat=won"];
    let kit = Kit::game("@.T...N", &objects, "VAR n = 0\n=== gate\n~ n++\n=== won\n>>> wait 20");
    assert_eq!(kit.after("right+fire right*60").state().variable("n").unwrap(), "1");
}

#[test]
fn the_top_of_an_included_file_is_no_part_of_a_knot() {
    let kit = Kit::game("@T", &["T trigger script=go"], "INCLUDE b.ink\n=== go\n>>> wait 1");
    kit.write("b.ink", "Top text\n=== other\nHi.");
    assert!(kit.after("right*20").state().dialogue().is_none());
}

#[test]
fn set_reads_its_text_as_the_kind_that_the_variable_holds() {
    let kit = Kit::game(
        "@T",
        &["T trigger script=go"],
        "VAR f = 1.5\nVAR s = \"a\"\nVAR n = 0\n=== go\n~ f = f + 1\n~ s = s + 1",
    );
    let options = tilewalk::Options::new().set("f", 2.5).set("S", 7).input("right*9");
    assert_eq!(json(&kit.with(options.clone()))["variables"], json!({ "f": "3.5", "n": 0, "s": "71" }));
    assert_mentions(
        &Game::with(&kit.project(), &options.set("n", "x")).unwrap_err().to_string(),
        &["`n` cannot be `x`"],
    );
}

#[test]
fn a_warp_to_a_name_that_two_maps_have_is_refused() {
    let kit = Kit::game("@", &[], "=== go\n>>> warp cave start");
    ["a", "b"].iter().for_each(|folder| {
        kit.write(&format!("{folder}/cave.tmx"), tmx("@", &[]).replace("tiles.tsx", "../tiles.tsx"))
    });
    assert_mentions(&kit.refusal(), &["cave.tmx", "its name is taken"]);
}

#[test]
fn a_variable_may_start_as_a_list() {
    let kit = Kit::game(
        "@",
        &[],
        "LIST Items = sword, shield\nVAR one = (shield)\nVAR both = (Items.shield, sword)",
    );
    assert_eq!(
        ["one", "both"].map(|name| kit.start().state().variable(name).unwrap()),
        ["shield", "sword, shield"]
    );
}

#[test]
fn a_walk_to_a_character_ends_beside_it() {
    let kit =
        Kit::game("@T...A", &["T trigger script=go", "A npc behavior=still"], "=== go\n>>> walk A hero");
    assert_eq!(tile(&kit.after("right*8 wait*99"), "A"), [2, 0]);
}

#[test]
fn logic_waits_for_the_order_or_the_line_above_it() {
    let n = |game: &Game| game.state().variable("n").unwrap();
    let mut game = read(&with_wall_sign("", &[], ">>> wait 9\n~ n = 1\nRead this first.\n~ n = 2"));
    assert_eq!(n(&game), "0");
    game.play("wait*60").unwrap();
    assert_eq!(n(&game), "1");
    game.play("action").unwrap();
    assert_eq!(n(&game), "2");
    assert_eq!(n(&read(&with_wall_sign("", &[], ">>> end\n~ n = 1"))), "0");
}

#[test]
fn a_failure_names_the_line_of_the_order_in_its_own_file() {
    let kit = Kit::game("@T", &["T trigger script=go"], "INCLUDE b.ink\n=== go\n>>> wait 1\n-> far");
    kit.write("b.ink", "=== far\n>>> wait 1\n\n>>> hide {1 + 1}x");
    assert_mentions(&kit.start().play("right*20").unwrap_err().to_string(), &["b.ink:4", "`2x`"]);
}

#[test]
fn check_reports_a_knot_with_parameters_wherever_the_engine_would_start_it() {
    let story = |order: &str| format!("=== hi\n{order}\n-> END\n=== greet(name)\n{{name}}\n-> END");
    let game = |order| Kit::game("@A", &["A npc script=hi"], &story(order));
    let of_hero = game("Hi.");
    of_hero.edit("game.toml", "[hero]\n", "[hero]\non_defeat = \"greet\"\n");
    let of_map = game("Hi.");
    crate::presentation::give(&of_map, "main.tmx", "script", "greet");
    for kit in [of_hero, of_map, game(">>> start greet"), game(">>> set A script greet")] {
        let errors: String = kit.project().errors().map(ToString::to_string).collect();
        assert_mentions(&errors, &["the knot `greet` takes arguments"]);
    }
}

#[test]
fn check_accepts_an_object_by_its_id_with_a_number_sign() {
    let kit = Kit::game("@A", &["A npc script=hi"], "=== hi\n{get(\"#2\", \"x\")}\n>>> hide \\#2\n-> END");
    assert_eq!(kit.project().errors().count(), 0);
}
