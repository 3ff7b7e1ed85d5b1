//! Games from before `format = 2`: how they are told from new ones, and `tilewalk upgrade`.

use super::{expect, run};
use crate::kit::{Kit, json};

/// A foe whose `armor` stops the hero's shot, if the word is the engine's.
fn armored(story: &str) -> Kit {
    Kit::game("@A..", &["A npc behavior=still health=1 armor=5"], story).in_format_1()
}

fn armor_counts(kit: &Kit) -> bool {
    json(&kit.after("right fire wait*30"))["actors"][1]["active"] == true
}

#[test]
fn a_game_with_no_format_is_of_todays_if_it_has_a_newer_key_or_order() {
    for more in ["[kinds.bat]", "[ui]\nsilhouette = true", "[ui]\nhud = ['a']", "grace = 3"] {
        let kit = armored("");
        kit.write("game.toml", kit.read("game.toml") + more);
        assert!(armor_counts(&kit), "{more}");
        assert_eq!(run(&kit, "render . --state -").err, "", "{more}");
    }
    for order in ["shake 5", "wait all", "wait 1 &", "emote {\"hero\"} note"] {
        assert!(armor_counts(&armored(&format!("=== go\n>>> {order}"))), "{order}");
    }
    assert!(!armor_counts(&armored("=== go\n>>> wait 1\n>>> wiat 1")));
}

#[test]
fn a_game_that_says_format_1_may_use_newer_tables_and_orders() {
    let kit = Kit::game("@T.", &["T trigger script=go"], "=== go\n>>> spawn bat 2 0");
    kit.edit("game.toml", "format = 2", "format = 1");
    kit.write("game.toml", kit.read("game.toml") + "[kinds.bat]\n");
    assert!(kit.after("right*9").state().actor("bat:1").is_some());
}

#[test]
fn every_run_names_a_doubtful_word_until_upgrade_settles_it() {
    let kit = armored("=== go\n>>> set A light 3");
    kit.edit("game.toml", "id =", "# My game.\nid =");
    kit.edit("game.toml", "health = 6", "health = 6 # Three hearts.");
    expect(&kit, "render .", 0, &["`armor`, `light`", "main.tmx:", "tilewalk upgrade"]);
    kit.write("tests/start.toml", "picture = false\n[expect]\ntick = 0\n");
    expect(&kit, "test", 0, &["`armor`"]);
    expect(&kit, "export . -o game.tilewalk", 0, &["`armor`"]);
    let before = kit.after("right fire wait*30");

    expect(&kit, "upgrade .", 0, &["armor, light"]);
    let manifest = kit.read("game.toml");
    crate::kit::assert_mentions(
        &manifest,
        &["# My game.", "6 # Three hearts.", "format = 2", "silhouette = false"],
    );
    assert_eq!(run(&kit, "render . --state -").err, "");
    let after = kit.after("right fire wait*30");
    assert!(after.state() == before.state() && after.frame() == before.frame());
    expect(&kit, "upgrade .", 0, &["already"]);
    assert_eq!(kit.read("game.toml"), manifest);

    kit.edit("game.toml", "\"armor\", ", "");
    assert!(armor_counts(&kit));
    kit.edit("game.toml", "\"light\"", "\"ligth\"");
    expect(&kit, "check .", 1, &["did you mean `light`"]);
}

#[test]
fn upgrade_keeps_format_1_where_format_2_would_move_a_wall() {
    let kit = armored("");
    kit.edit(
        "main.tmx",
        "name=\"things\"><data encoding=\"csv\">0,0,0,0",
        "name=\"CollisionRocks\"><data encoding=\"csv\">0,0,0,1",
    );
    expect(&kit, "upgrade .", 0, &["keeps `format = 1`", "`main`"]);
    assert_eq!(run(&kit, "render . --state -").err, "");
    assert!(!armor_counts(&kit));
    expect(&kit, "upgrade main.tmx", 1, &["no game.toml"]);
}

#[test]
fn the_first_releases_replays_still_play_after_an_upgrade() {
    let kit = Kit::new();
    crate::kit::copy_folder("tests/rules".as_ref(), kit.dir());
    expect(&kit, "upgrade .", 0, &[]);
    assert!(kit.read("game.toml").contains("format = 2"));
    for name in ["followers_run.1", "triggers_keep_the_stride.2", "wide_letters_take_two_columns.2"] {
        expect(&kit, &format!("render . --replay replays/{name}.replay"), 0, &[]);
    }
}
