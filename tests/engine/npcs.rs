//! Each behaviour, in each of the three modes.

use crate::kit::{Kit, assert_mentions, field, position, tile, tmx};
use std::collections::BTreeSet;
use tilewalk::{Game, Input, Options};

const MODES: [&str; 3] = ["grid", "pixel", "vector"];

/// Runs `check` on a game in each mode. Every `npc` takes the mode.
fn in_each_mode(ascii: &str, objects: &[&str], check: impl Fn(Game, &str)) {
    for mode in MODES {
        let objects: Vec<String> =
            objects.iter().map(|object| object.replace(" npc", &format!(" npc movement={mode}"))).collect();
        check(
            Kit::game(ascii, &objects.iter().map(String::as_str).collect::<Vec<_>>(), "=== nothing\n-> END")
                .start(),
            mode,
        );
    }
}

/// The tiles that an NPC passes through.
fn trail(game: &mut Game, name: &str, ticks: u32) -> Vec<[i32; 2]> {
    let mut trail = vec![tile(game, name)];
    for _ in 0..ticks {
        game.tick(Input::NONE);
        trail.push(tile(game, name));
    }
    trail.dedup();
    trail
}

fn distance(game: &Game, name: &str) -> f64 {
    let [x, y] = position(game, name);
    let [hero_x, hero_y] = position(game, "hero");
    f64::from(x - hero_x).hypot(f64::from(y - hero_y))
}

#[test]
fn a_wanderer_sets_off_once_in_its_odds_and_each_way_alike() {
    let mut game = Kit::game(&field(120, 120, [0, 0]), &[], "").with(Options::new().crowd(400));
    let mut before = game.state();
    let mut idle = 0;
    let mut ways = std::collections::BTreeMap::new();
    for _ in 0..600 {
        game.tick(Input::NONE);
        let now = game.state();
        for (old, new) in before.actors().iter().zip(now.actors()).skip(1).filter(|(old, _)| !old.moving()) {
            idle += 1;
            *ways.entry(new.facing().to_owned()).or_insert(0) +=
                i32::from(new.moving() && old.tile() != new.tile());
        }
        before = now;
    }
    let expected = idle / 128 / 4;
    assert!(
        ways.len() == 4 && ways.values().all(|count| (count - expected).abs() < expected / 6),
        "{ways:?} of {idle}"
    );
}

#[test]
fn a_friendly_wanderer_roams_but_never_enters_a_door_or_trigger() {
    let objects = ["A npc odds=2 stride=3", "D door to=@", "T trigger script=nothing"];
    in_each_mode("@#D.A.T.", &objects, |mut game, mode| {
        assert_eq!(
            trail(&mut game, "A", 900).into_iter().collect::<BTreeSet<_>>(),
            [[3, 0], [4, 0], [5, 0]].into(),
            "{mode}"
        );
    });
}

#[test]
fn a_wanderer_steps_aside_within_a_second_even_in_a_dead_end() {
    in_each_mode("#.#\n@A.\n###", &["A npc odds=2000000000"], |mut game, mode| {
        game.play("right*30").unwrap();
        assert!(tile(&game, "hero")[0] > 0, "{mode}");
    });
    assert_eq!(tile(&Kit::game("@A", &["A npc odds=2000000000"], "").after("right*24"), "hero"), [1, 0]);
}

#[test]
fn target_goes_round_walls_and_stops_exactly_there() {
    in_each_mode("A.#.T\n..#..\n.....\n@####", &["A npc behavior=target target=T", "T"], |mut game, mode| {
        game.play("wait*80").unwrap();
        assert_eq!(
            (position(&game, "A"), game.state().actor("A").unwrap().moving()),
            ([128, 0], false),
            "{mode}"
        );
    });
}

#[test]
fn target_gets_as_near_as_it_can() {
    in_each_mode("A...#T#@", &["A npc behavior=target target=T", "T"], |mut game, mode| {
        game.play("wait*90").unwrap();
        assert_eq!(position(&game, "A"), [96, 0], "{mode}");
    });
}

#[test]
fn target_plans_again_when_the_hero_blocks_its_way() {
    in_each_mode(
        "###@###\nA.....T\n.#####.\n.......",
        &["A npc behavior=target target=T", "T"],
        |mut game, mode| {
            game.play("down wait*200").unwrap();
            assert_eq!((tile(&game, "hero"), position(&game, "A")), ([3, 1], [192, 32]), "{mode}");
        },
    );
}

#[test]
fn a_vector_npc_steers_straight_at_its_goal() {
    let kit = Kit::game(
        "A.......\n........\n@......T",
        &["A npc behavior=target target=T movement=vector", "T"],
        "",
    );
    assert_eq!(position(&kit.after("wait*29"), "A"), [111, 32]);
}

#[test]
fn two_that_meet_in_a_corridor_sort_it_out() {
    let objects = ["A npc behavior=target target=Y", "B npc behavior=target target=X", "X", "Y"];
    for corridor in [
        "XA.......BY\n######.####\n@##########",
        "XA.......BY\n#.#########\n##########@",
        "XA.......BY\n#########.#\n@##########",
    ] {
        in_each_mode(corridor, &objects, |mut game, mode| {
            game.play("wait*400").unwrap();
            assert_eq!(
                [position(&game, "A"), position(&game, "B")],
                [[320, 0], [0, 0]],
                "{mode} in {corridor}"
            );
        });
    }
}

#[test]
fn a_wanderer_does_not_block_a_doorway_for_long() {
    in_each_mode(
        "A.#..\n..B.T\n@.#..",
        &["A npc behavior=target target=T", "B npc odds=2000000000", "T"],
        |mut game, mode| {
            game.play("wait*200").unwrap();
            assert_eq!(position(&game, "A"), [128, 32], "{mode}");
        },
    );
}

#[test]
fn a_chaser_comes_and_stops_beside_the_hero() {
    in_each_mode("@....\n.....\n....A", &["A npc behavior=chase odds=2000000000"], |mut game, mode| {
        game.play("wait*60").unwrap();
        assert!(distance(&game, "A") <= 36.0 && trail(&mut game, "A", 30).len() == 1, "{mode}");
    });
}

#[test]
fn a_chaser_needs_the_hero_in_range_and_in_sight_though_not_across_dry_land() {
    for (ascii, comes) in [
        ("@....A", true),
        ("@.....A", false),
        ("@.#.A\n.....", false),
        ("@.~.A\n.....", true),
        ("@....\n.....\n.....\n.....\n....A", false),
    ] {
        let game = Kit::game(ascii, &["A npc behavior=chase odds=2000000000"], "").after("wait*70");
        assert_eq!(distance(&game, "A") == 32.0, comes, "{ascii}");
    }
}

#[test]
fn a_chaser_gives_up_a_while_after_losing_the_hero() {
    let ascii = format!("A...@{}", ".".repeat(60));
    let mut game =
        Kit::game(&ascii, &["A npc behavior=chase odds=2000000000 speed=2"], "").after("right+run*120");
    assert_eq!((trail(&mut game, "A", 60).len(), (5..9).contains(&tile(&game, "A")[0])), (1, true));
}

#[test]
fn a_runaway_keeps_away() {
    let ascii = field(24, 9, [2, 4]).replacen("@..", "@.A", 1);
    in_each_mode(&ascii, &["A npc behavior=flee odds=2000000000"], |mut game, mode| {
        game.play("wait*50").unwrap();
        assert!(distance(&game, "A") > 160.0, "{mode}");
    });
}

#[test]
fn a_follower_keeps_beside_the_hero_and_never_blocks() {
    in_each_mode("A#@.......\n.#.#######\n...#######", &["A npc behavior=follow"], |mut game, mode| {
        game.play("right*56 wait*90").unwrap();
        assert!(distance(&game, "A") <= 44.0, "{mode}");
        game.play("left*56").unwrap();
        assert_eq!(position(&game, "hero"), [64, 0], "{mode}");
    });
}

#[test]
fn a_follower_comes_along_through_doors() {
    let kit = Kit::game("A@D", &["A npc behavior=follow", "D door map=next.tmx to=E"], "");
    kit.write("next.tmx", tmx(".E.", &["E"]));
    let game = kit.after("right wait*40");
    assert_eq!((game.state().map(), distance(&game, "A")), ("next", 32.0));
}

#[test]
fn a_patrol_goes_round_a_polygon_and_there_and_back_on_a_polyline() {
    let round = [[0, 0], [1, 0], [2, 0], [2, 1], [1, 1], [0, 1], [0, 0], [1, 0]];
    let back = [[0, 0], [1, 0], [2, 0], [2, 1], [1, 1], [0, 1], [1, 1], [2, 1]];
    for (shape, expected) in [("polygon", round), ("polyline", back)] {
        let path = format!(
            r#"<object id="9" name="P" x="16" y="16"><{shape} points="0,0 64,0 64,32 0,32"/></object>"#
        );
        in_each_mode("A..#\n...#\n###@", &["A npc behavior=patrol path=P", &path], |mut game, mode| {
            assert_eq!(trail(&mut game, "A", 60)[..8], expected, "{mode} on a {shape}");
        });
    }
}

#[test]
fn a_nonsensical_property_names_the_map_the_object_and_what_is_accepted() {
    for (property, words) in [
        ("speed=-1", ["`speed` cannot be `-1`", "from 0 to 32"]),
        ("behavior=chace", ["did you mean `chase`", "still, wander, target"]),
        ("behavior=target target=nowhere", ["unknown object `nowhere`", "known: @, A"]),
        ("behavior=patrol", ["needs `path`", "naming an object"]),
        ("sheet=elder", ["unknown sheet `elder`", "hero, villager"]),
    ] {
        let refusal = Kit::game("@A", &[&format!("A npc {property}")], "").refusal();
        assert_mentions(&refusal, &["main.tmx:8", "object `A`", words[0], words[1]]);
    }
}

#[test]
fn a_crowd_fills_free_tiles_and_is_refused_if_it_does_not_fit() {
    let kit = Kit::game("@.#.", &[], "");
    assert_eq!(
        kit.with(Options::new().crowd(2))
            .state()
            .actors()
            .iter()
            .map(|actor| actor.tile()[0])
            .collect::<Vec<_>>(),
        [0, 1, 3]
    );
    assert_mentions(
        &Game::with(&kit.project(), &Options::new().crowd(3)).unwrap_err().to_string(),
        &["does not fit", "2 free tiles"],
    );
}
