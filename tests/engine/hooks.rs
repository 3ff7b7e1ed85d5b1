//! Knots that a touch, a hit, a step or a leaving sets off.

use crate::kinds::{SWORD, health, in_each_mode, is_there, lively, var};
use crate::kit::{field, position, tile};

/// Notes who has met whom.
const NOTE: &str = "=== note\n~ seen += \"{get(\"self\", \"name\")}<{get(\"other\", \"name\")};\"\n";

#[test]
fn on_touch_runs_each_time_that_the_hero_comes_to_touch_any_object() {
    for own in ["npc behavior=still", "npc behavior=still solid=false", "wall", "thing", "sign", "trigger"] {
        let kit = lively("@...A#", &[&format!("A {own} on_touch=note")], "", NOTE);
        in_each_mode(&kit, |game| {
            game.play("right*8 wait*20").unwrap();
            assert_eq!(var(game, "seen"), "", "{own}");
            game.play("right*60").unwrap();
            assert_eq!(var(game, "seen"), "A<hero;", "{own}");
            game.play("left*40 right*60").unwrap();
            assert_eq!(var(game, "seen"), "A<hero;A<hero;", "{own}");
        });
    }
}

#[test]
fn a_drop_is_left_where_its_foe_fell_and_is_taken_once() {
    let more = format!("{SWORD}[kinds.coin]\nsolid = false\non_touch = 'take'");
    let story = format!("=== drop\n>>> spawn coin self\n-> note\n=== take\n>>> hide self\n-> note\n{NOTE}");
    in_each_mode(&lively("@A..", &["A npc behavior=still health=2 on_defeat=drop"], &more, &story), |game| {
        game.play("fire wait*10").unwrap();
        assert_eq!((position(game, "coin:1"), var(game, "seen")), ([32, 0], "A<sword:1;".into()));
        game.play("right*30 left*40").unwrap();
        assert_eq!(var(game, "seen"), "A<sword:1;coin:1<hero;");
        assert!(game.state().actor("coin:1").is_none());
    });
}

#[test]
fn on_hit_runs_once_for_each_attack_on_any_object_with_or_without_health() {
    let arrow = "attack = 'arrow'\n[kinds.arrow]\nbehavior = 'fly'";
    let still = "npc behavior=still knockback=0";
    for (more, ascii, by) in [
        (SWORD, "@A", "sword:1"),
        (arrow, "@..A", "arrow:1"),
        (arrow, "@A", "arrow:1"),
        ("can_fire = true", "@..A", "hero"),
    ] {
        for own in [
            still,
            &format!("{still} health=9"),
            &format!("{still} solid=false"),
            "wall",
            "thing",
            "sign",
            "trigger",
        ] {
            in_each_mode(&lively(ascii, &[&format!("A {own} on_hit=note")], more, NOTE), |game| {
                game.play("fire wait*30").unwrap();
                assert_eq!(var(game, "seen"), format!("A<{by};"), "{own} in {ascii}");
            });
        }
    }
}

#[test]
fn on_hit_sees_the_wound_and_comes_before_on_defeat() {
    let story = "=== hit\n~ seen += \"{get(\"self\", \"health\")},\"\n=== fall\n~ seen += \"fell\"";
    let kit = lively("@A", &["A npc behavior=still health=3 on_hit=hit on_defeat=fall"], SWORD, story);
    in_each_mode(&kit, |game| {
        game.play("fire*40").unwrap();
        assert_eq!(var(game, "seen"), "1,0,fell");
    });
}

#[test]
fn the_heros_on_hit_knows_what_struck() {
    in_each_mode(&lively("@A", &["A npc behavior=still damage=1"], "on_hit = 'note'", NOTE), |game| {
        game.play("wait*30").unwrap();
        assert_eq!((var(game, "seen"), health(game, "hero")), ("hero<A;".into(), 5));
    });
}

#[test]
fn a_hidden_object_feels_nothing_and_a_script_can_give_it_a_hook() {
    let story = format!(">>> set B on_hit note\n>>> set B on_touch note\n{NOTE}");
    let kit = lively("@AB#", &["A thing active=false on_touch=note on_hit=note", "B thing"], SWORD, &story);
    let game = kit.after("wait fire wait*10 right*8 fire wait*10 right*8");
    assert_eq!(var(&game, "seen"), "B<sword:2;B<hero;");
}

#[test]
fn any_solid_character_holds_a_plate_down_until_the_last_one_leaves() {
    let objects = [
        "P trigger by=anyone script=down on_leave=up",
        "A npc pushable=true",
        "G npc behavior=still solid=false",
    ];
    let story = format!(">>> put G P\n=== down\n~ a++\n-> note\n=== up\n~ b++\n-> note\n{NOTE}");
    let kit = lively("@AP....#G", &objects, "", &story);
    kit.edit("main.tmx", "x=\"64\" y=\"0\" width=\"32\"", "x=\"64\" y=\"0\" width=\"64\"");
    in_each_mode(&kit, |game| {
        game.play("wait*5").unwrap();
        assert_eq!(var(game, "seen"), "");
        game.play("right*100").unwrap();
        assert_eq!(
            (var(game, "seen"), var(game, "a"), var(game, "b")),
            ("P<A;P<hero;".into(), "1".into(), "1".into())
        );
    });
}

#[test]
fn an_ordinary_trigger_minds_only_the_hero_also_when_left() {
    let objects = ["P trigger script=note on_leave=note", "A npc behavior=still"];
    in_each_mode(
        &lively(
            "@.P.#\nA....",
            &objects,
            "",
            &format!(">>> put A P\n>>> wait 2 &\n>>> start off\n=== off\n>>> wait 2\n>>> put A 0 1\n{NOTE}"),
        ),
        |game| {
            game.play("wait*5").unwrap();
            assert_eq!(var(game, "seen"), "");
            game.play("right*40").unwrap();
            assert_eq!(var(game, "seen"), "P<hero;P<hero;");
        },
    );
}

#[test]
fn a_knot_that_neither_speaks_nor_waits_takes_no_time_and_stops_nothing() {
    for speed in [4, 5, 7] {
        let ascii = field(24, 3, [0, 1]).replacen("@........", "@.A.B.C..", 1).replacen("...", "..W", 1);
        let hooked = [
            "A trigger script=count on_leave=count",
            "B thing on_touch=count",
            "C trigger by=anyone script=count",
        ];
        let games = [&hooked[..], &[]].map(|objects| {
            let objects = [objects, &["W npc odds=1 stride=3 shoots=7 range=999"]].concat();
            let kit = lively(
                &ascii.replacen("....\n", "####\n", 1),
                &objects,
                &format!("speed = {speed}\ncan_fire = true\nknockback = 0"),
                "=== count\n~ a++",
            );
            let mut ends = Vec::new();
            in_each_mode(&kit, |game| {
                game.play("right+fire*70").unwrap();
                ends.push((position(game, "hero"), position(game, "W"), game.state().shots().to_vec()));
                assert_eq!(var(game, "a"), if objects.len() > 1 { "4" } else { "0" });
            });
            ends
        });
        assert_eq!(games[0], games[1], "at speed {speed}");
    }
}

#[test]
fn a_hook_that_speaks_is_a_scene_and_others_wait_their_turn() {
    let story =
        ">>> spawn gem 1 0\n>>> spawn gem 1 0\n=== take\n>>> hide self\nGot {get(\"self\", \"name\")}.";
    in_each_mode(&lively("@....", &[], "[kinds.gem]\nsolid = false\non_touch = 'take'", story), |game| {
        game.play("right*40").unwrap();
        assert!(tile(game, "hero")[0] <= 1);
        assert_eq!(game.state().dialogue().unwrap().text(), "Got gem:1.");
        game.play("action wait*10").unwrap();
        assert_eq!(game.state().dialogue().unwrap().text(), "Got gem:2.");
        game.play("action wait").unwrap();
        assert!(game.state().dialogue().is_none() && !is_there(game, "gem:2"));
    });
}

#[test]
fn other_can_be_given_orders_and_is_the_hero_in_a_talk() {
    let objects = ["P trigger by=anyone script=send", "A npc behavior=still script=note"];
    let story = format!(">>> put A P\n=== send\n>>> put other 1 0\n{NOTE}");
    in_each_mode(&lively("@..P.A", &objects, "", &story), |game| {
        game.play("action").unwrap();
        assert_eq!((tile(game, "A"), var(game, "seen")), ([1, 0], "A<hero;".into()));
    });
}
