//! What play did to a character outlives its author's edits.

use crate::kit::{Kit, tile, tmx};
use tilewalk::{Game, Options};

/// Saves after the orders and the input, then gives `A` another map drawing and other properties.
fn edited(orders: &str, input: &str, ascii: &str, properties: &str) -> Game {
    let objects =
        |properties: &str| ["T trigger script=go".to_owned(), format!("A npc behavior=still {properties}")];
    let [trigger, npc] = objects("health=3 on_defeat=fell");
    let kit = Kit::game(
        "@T.A..",
        &[&trigger, &npc],
        &format!("VAR falls = 0\n=== fell\n~ falls++\n=== go\n{orders}"),
    );
    kit.after(&format!("right*8 wait*40 {input}")).save(kit.path("save.json")).unwrap();
    let [trigger, npc] = objects(&format!("on_defeat=fell {properties}"));
    kit.write("main.tmx", tmx(ascii, &[&trigger, &npc]));
    kit.edit("game.toml", "can_fire", "radius = 11\ncan_fire");
    kit.with(Options::new().load(kit.path("save.json")).input("wait"))
}

fn condition(game: &Game, name: &str) -> (bool, Option<u32>) {
    let state = game.state();
    (state.actor(name).unwrap().active(), state.actor(name).unwrap().health())
}

#[test]
fn health_and_life_are_as_play_left_them() {
    for (orders, input, health, expected, falls) in [
        (">>> set A health 0\n>>> show A", "", 3, (true, Some(3)), 1),
        (">>> set A health 0", "", 5, (false, Some(0)), 1),
        (">>> show A", "fire*40", 5, (false, Some(0)), 1),
        (">>> hide A", "", 5, (false, Some(5)), 0),
        (">>> set A health 9\n>>> set A health 4", "", 5, (true, Some(4)), 0),
        ("~ falls = 0", "fire wait*20", 5, (true, Some(2)), 0),
        ("~ falls = 0", "", 5, (true, Some(5)), 0),
    ] {
        let game = edited(orders, input, "@T...A", &format!("health={health}"));
        assert_eq!(
            (condition(&game, "A"), game.state().variable("falls").unwrap()),
            (expected, falls.to_string()),
            "{orders}"
        );
    }
}

#[test]
fn the_hero_keeps_a_raised_limit_and_wounds() {
    for health in [10, 7] {
        let orders = format!(">>> set hero max_health 10\n>>> set hero health {health}");
        assert_eq!(condition(&edited(&orders, "", "@T.A..", "health=3"), "hero"), (true, Some(health)));
    }
}

#[test]
fn one_that_was_walked_stays_there_unless_its_author_has_moved_it_or_built_on_it() {
    for (ascii, properties, expected) in
        [("@T.A..", "health=8", 5), ("@TA...", "health=3", 2), ("@T.A.#", "health=3", 4)]
    {
        assert_eq!(tile(&edited(">>> walk A 5 0", "", ascii, properties), "A"), [expected, 0], "{ascii}");
    }
}

#[test]
fn a_follower_that_is_one_no_longer_goes_home() {
    let kit = Kit::game("F@D", &["F npc behavior=follow", "D door map=next.tmx"], "");
    kit.write("next.tmx", tmx("..@", &[]));
    kit.after("right*8 wait*40").save(kit.path("save.json")).unwrap();
    kit.edit("main.tmx", "follow", "still");
    let loaded = Options::new().load(kit.path("save.json"));
    assert!(kit.with(loaded.clone()).state().actor("F").is_none());
    assert_eq!(tile(&kit.with(loaded.map("main")), "F"), [0, 0]);
}
