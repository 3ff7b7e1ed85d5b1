//! What foes are made of besides kinds: armour, a dash, a clip that lasts, and the hero's grace.

use crate::kinds::{SWORD, health, in_each_mode, lively, var};
use crate::kit::{assert_mentions, position, tile};

#[test]
fn armour_takes_its_points_off_a_blow_and_one_that_it_turns_moves_nothing() {
    for (armor, left, moved) in [(0, 7, true), (1, 8, true), (2, 9, false), (9, 9, false)] {
        let foe = format!("A npc behavior=still health=9 on_hit=count armor={armor}");
        in_each_mode(&lively("@A....", &[&foe], SWORD, "=== count\n~ a++"), |game| {
            game.play("fire wait*30").unwrap();
            assert_eq!((health(game, "A"), position(game, "A")[0] > 32), (left, moved), "{armor}");
            assert_eq!(var(game, "a"), "1");
        });
    }
}

#[test]
fn a_bite_that_the_heros_armour_turns_is_no_hit_at_all() {
    let kit =
        lively("@A", &["A npc behavior=still damage=1"], "armor = 1\non_hit = 'count'\n", "=== count\n~ a++");
    let game = kit.after("wait*60");
    assert_eq!((health(&game, "hero"), var(&game, "a")), (6, "0".into()));
}

#[test]
fn grace_spares_a_hero_who_has_just_come_and_counts_only_ticks_of_play() {
    let kit = lively(
        "@...A",
        &["A npc behavior=still damage=1"],
        "grace = 20\n",
        "{go > 1: -> END}\n>>> warp main 3 0\n>>> wait 50",
    );
    assert_eq!(health(&kit.after("wait*68"), "hero"), 6);
    assert_eq!(health(&kit.after("wait*74"), "hero"), 5);
}

#[test]
fn a_dash_goes_straight_for_its_ticks_and_stops_at_a_wall() {
    for (movement, order, end) in [
        ("pixel", "east 40 5", 104),
        ("vector", "90 40 5", 104),
        ("pixel", "hero 20 4", 44),
        ("pixel", "east 320 10", 164),
        ("grid", "east 64 8", 128),
    ] {
        let foe = format!("A npc behavior=still movement={movement}");
        let kit = lively("@.A...#", &[&foe], "", &format!(">>> dash A {order}\n~ a = 1"));
        assert_eq!(var(&kit.after("wait*3"), "a"), "0");
        let game = kit.after("wait*20");
        assert_eq!((position(&game, "A"), var(&game, "a")), ([end, 0], "1".into()), "{movement} {order}");
    }
    for order in ["east 40 0", "east 400 5", "east 2 5", "east 40 256", "east 40"] {
        let kit = lively("@", &[], "", &format!(">>> dash hero {order}"));
        let fault = kit.start().play("wait").unwrap_err();
        assert_mentions(&fault.to_string(), &["story.ink", "1 to 255 ticks"]);
    }
}

#[test]
fn angle_is_where_a_thing_flies_or_faces() {
    for degrees in [0, 1, 44, 90, 179, 181, 359] {
        let story = format!(
            ">>> spawn dart 2 0 {degrees}\n~ a = get(\"dart:1\", \"angle\")\n~ b = get(\"hero\", \"angle\")"
        );
        let game = lively("@....", &[], "[kinds.dart]\nbehavior = 'fly'\n", &story).after("wait");
        assert_eq!((var(&game, "a"), var(&game, "b")), (degrees.to_string(), "90".into()));
    }
}

#[test]
fn a_clip_with_no_ticks_holds_nothing_up_and_lasts_until_another() {
    let kit = lively(
        "@..T",
        &["T trigger script=enough"],
        "",
        ">>> play hero proud\n=== enough\n>>> play hero none",
    );
    let mut game = kit.after("wait*500 right*8");
    assert_eq!((game.state().hero().clip(), tile(&game, "hero")), ("proud", [1, 0]));
    game.play("right*16 wait*9").unwrap();
    assert_eq!(game.state().hero().clip(), "idle");
}

#[test]
fn the_heros_sheet_may_be_a_file() {
    let kit = lively("@", &[], "sheet = 'Art/Slime.png'\n", "");
    assert_mentions(&kit.refusal(), &["game.toml", "Art/Slime.png"]);
    kit.write("Art/Slime.png", include_bytes!("../../assets/demo/sheets/slime.png"));
    let worn = crate::kit::picture(&kit.after("wait").frame());
    kit.edit(
        "game.toml",
        "sheet = 'Art/Slime.png'\n",
        "sheet = 'slime'\n[sheets]\nslime = 'Art/Slime.png'\n",
    );
    assert!(worn == crate::kit::picture(&kit.after("wait").frame()));
}
