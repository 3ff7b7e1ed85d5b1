//! Guards, the functions that their routines ask, and blocks that have weight.

use crate::kinds::{SWORD, in_each_mode, lively, var};
use crate::kit::{Kit, assert_mentions, position, tile};

const BEAT: &str = r#"<object id="9" name="beat" x="208" y="16"><polyline points="0,0 128,0"/></object>"#;

fn with_push_delay(kit: Kit, ticks: i32) -> Kit {
    kit.edit("game.toml", "[hero]", &format!("push_delay = {ticks}\n[hero]"));
    kit
}

#[test]
fn a_guard_walks_its_beat_at_half_speed_until_it_sees_the_hero() {
    let kit = lively("@.....A....", &["A npc behavior=guard path=beat range=100", BEAT], "", "");
    let mut game = kit.after("wait*10");
    let before = position(&game, "A")[0];
    game.play("wait*8").unwrap();
    assert_eq!(position(&game, "A")[0] - before, 16);
    game.play("right*32 wait*200").unwrap();
    assert_eq!((tile(&game, "hero"), tile(&game, "A")), ([4, 0], [5, 0]));
}

#[test]
fn a_guard_comes_round_what_it_can_see_over() {
    for movement in ["grid", "pixel", "vector"] {
        let guard = format!("A npc behavior=guard movement={movement}");
        let kit = lively("@.~.A\n..~..\n..~..\n.....", &[&guard], "", "");
        assert_mentions(&kit.after("wait*3").state().to_json(), &["exclaim"]);
        let [x, y] = tile(&kit.after("wait*120"), "A");
        assert!(x + y <= 2, "{movement}: {x},{y}");
    }
}

#[test]
fn a_guard_hears_a_fight_behind_a_wall_but_not_a_pot_and_then_forgets() {
    for (victim, heard) in [("health=9 knockback=0", "true"), ("on_hit=listen", "false")] {
        let objects =
            [&*format!("V npc behavior=still {victim}"), "A npc behavior=guard speed=0 routine=listen"];
        let kit = lively("@V#A", &objects, SWORD, "=== listen\n~ seen = \"{is_alert(\"A\")}\"");
        let mut game = kit.after("wait*5 fire wait*140");
        assert_eq!(var(&game, "seen"), heard);
        game.play("wait*20").unwrap();
        assert_eq!(var(&game, "seen"), "false");
    }
}

#[test]
fn a_guard_hears_a_shot_hit_the_hero() {
    let objects = ["S npc behavior=still shoots=20", "A npc behavior=guard speed=0 routine=listen"];
    let kit = lively("@..S#A", &objects, "", "=== listen\n~ seen = \"{is_alert(\"A\")}\"");
    assert_eq!(var(&kit.after("wait*5"), "seen"), "false");
    assert_eq!(var(&kit.after("wait*60"), "seen"), "true");
}

#[test]
fn a_guard_stands_while_it_plays_a_clip() {
    let kit = lively("@...A", &["A npc behavior=guard"], "", ">>> play A windup 30 &");
    assert_eq!(tile(&kit.after("wait*28"), "A"), [4, 0]);
    assert_eq!(tile(&kit.after("wait*70"), "A"), [1, 0]);
}

#[test]
fn distance_is_in_pixels_and_a_dash_needs_a_clear_way() {
    let story = "~ a = distance(\"A\", \"hero\")\n~ seen = \"{can_dash(\"A\", \"hero\")}\"";
    for (row, is_clear) in [("@..A", "true"), ("@~.A", "false"), ("@#.A", "false"), ("@B.A", "false")] {
        let objects = ["A npc behavior=still movement=pixel", "B npc behavior=still"];
        in_each_mode(&lively(row, &objects, "", story), |game| {
            assert_eq!((var(game, "a"), var(game, "seen")), ("96".into(), is_clear.into()), "{row}");
        });
    }
    let fault = lively("@", &[], "", "~ a = distance(\"hero\", \"no{a}\")").start().play("wait").unwrap_err();
    assert_mentions(&fault.to_string(), &["story.ink", "no0"]);
}

#[test]
fn a_story_keeps_those_names_for_its_own_variables_functions_and_knots() {
    let story = "VAR distance = 2\n~ a = distance + is_alert() + can_dash\n=== function is_alert\n~ return 3\n=== can_dash\n-> END";
    assert_eq!(var(&lively("@", &[], "", story).after("wait"), "a"), "5");
}

#[test]
fn a_block_gives_after_a_lean_and_each_tile_takes_another() {
    let kit = with_push_delay(lively("@B....", &["B npc behavior=still pushable=true"], "", ""), 12);
    in_each_mode(&kit, |game| {
        game.play("right*10").unwrap();
        assert_eq!((game.state().hero().clip(), tile(game, "B")), ("push", [1, 0]));
        game.play("wait right*6 wait right*6 wait").unwrap();
        assert_eq!(tile(game, "B"), [1, 0]);
        game.play("right*30 wait*20").unwrap();
        assert_eq!(tile(game, "B"), [2, 0]);
    });
}

#[test]
fn walking_against_a_wall_is_no_lean_on_the_block_beside_it() {
    let kit = with_push_delay(lively("#..\n@B.", &["B npc behavior=still pushable=true"], "", ""), 12);
    in_each_mode(&kit, |game| {
        game.play("up*30 right*6").unwrap();
        assert_eq!(tile(game, "B"), [1, 1]);
    });
}

#[test]
fn a_push_delay_has_a_range() {
    for ticks in [-1, 31, 300] {
        assert_mentions(
            &with_push_delay(lively("@", &[], "", ""), ticks).refusal(),
            &["push_delay", "0 to 30"],
        );
    }
}
