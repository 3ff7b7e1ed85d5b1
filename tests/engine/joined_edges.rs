//! For the hero, a joined edge is a step like any other.

use crate::kit::{Kit, json, tile};
use crate::land::Land;
use tilewalk::{Game, Options};

const MODES: [&str; 3] = ["grid", "pixel", "vector"];
const COUNT: &str = "VAR n = 0\n=== count\n~ n++";

/// A game whose map is cut before a column.
fn cut(ascii: &str, column: usize, objects: &[&str], story: &str) -> Kit {
    Land::drawn(ascii, objects).cut_game(0, column, story, "")
}

fn after(kit: &Kit, mode: &str, input: &str) -> Game {
    kit.with(Options::new().movement(mode).input(input))
}

fn place(game: &Game) -> String {
    let [x, y] = tile(game, "hero");
    format!("{} {x},{y}", game.state().map())
}

#[test]
fn someone_who_stands_beyond_it_stops_the_hero_and_someone_passing_makes_room() {
    for mode in MODES {
        for gate in
            ["G npc behavior=still", "G npc speed=0 movement=pixel", "G npc behavior=still returns=true"]
        {
            assert_eq!(
                place(&after(&cut("@.G. ##..", 2, &[gate], ""), mode, "right*60")),
                "main 1,0",
                "{mode}: {gate}"
            );
        }
        assert_eq!(
            after(&cut("@.G. ##..", 2, &["G npc"], ""), mode, "right*60").state().map(),
            "beyond",
            "{mode}"
        );
    }
}

#[test]
fn a_guard_beyond_it_can_be_talked_to_and_his_orders_mean_his_own_map() {
    let story =
        "=== pass\n>>> face self hero\nPass.\n>>> walk self 0 1\n>>> tile ground 1 0 0\n>>> spawn coin 2 1";
    let land = Land::drawn("@.G#. ##...", &["G npc behavior=still script=pass"]);
    let kit = land.cut_game(0, 2, story, "kinds.coin = { solid = false }");
    for mode in MODES {
        let game = after(&kit, mode, "right*30 action wait*9 action right*90");
        assert_eq!(place(&game), "beyond 2,0", "{mode}");
        assert_eq!([tile(&game, "G"), tile(&game, "coin:1")], [[0, 1], [2, 1]], "{mode}");
    }
}

#[test]
fn a_spike_beyond_it_hurts() {
    let kit = Land::drawn("@.S.", &["S npc behavior=still damage=1"]).cut_game(0, 2, "", "hero.health = 6");
    for mode in MODES {
        assert_eq!(after(&kit, mode, "right*30").state().hero().health(), Some(5), "{mode}");
    }
}

#[test]
fn a_spike_beyond_it_that_armour_turns_is_no_hit_at_all() {
    let hero = "[hero]\nhealth = 6\narmor = 1\non_hit = 'count'";
    let kit = Land::drawn("@.S.", &["S npc behavior=still damage=1"]).cut_game(0, 2, COUNT, hero);
    for mode in MODES {
        let game = after(&kit, mode, "right*30");
        assert_eq!(game.state().hero().health(), Some(6), "{mode}");
        assert_eq!(json(&game)["variables"]["n"], 0, "{mode}");
    }
}

#[test]
fn a_block_beyond_it_is_pushed() {
    let kit = cut("@.B..#", 2, &["B npc behavior=still pushable=true"], "");
    for mode in MODES {
        let game = after(&kit, mode, "right*120");
        assert_eq!((place(&game).as_str(), tile(&game, "B")), ("beyond 1,0", [2, 0]), "{mode}");
    }
}

#[test]
fn the_first_tile_beyond_it_fires_once() {
    for mode in MODES {
        let trigger = cut("@.T..", 2, &["T trigger script=count"], COUNT);
        let creak = cut("@.,..", 2, &[], &COUNT.replace("count", "step"));
        for kit in [trigger, creak] {
            assert_eq!(json(&after(&kit, mode, "right*90"))["variables"]["n"], 1, "{mode}");
        }
        let door = cut("@.D.#X", 2, &["D door to=X", "X start"], "");
        assert_eq!(place(&after(&door, mode, "right*90")), "beyond 3,0", "{mode}");
    }
}

#[test]
fn a_hop_and_a_slide_go_over_it_wherever_it_lies() {
    for (mode, column) in MODES.into_iter().flat_map(|mode| (1..5).map(move |column| (mode, column))) {
        let end = format!("beyond {},0", 4 - column);
        assert_eq!(place(&after(&cut("@>>>.", column, &[], ""), mode, "right*90")), end, "{mode}, {column}");
        assert_eq!(
            place(&after(&cut("@____", column, &[], ""), mode, "right*12 wait*90")),
            end,
            "{mode}, {column}"
        );
    }
}

#[test]
fn a_block_keeps_off_the_last_tile_before_it_unless_a_plate_is_there() {
    let objects = ["B npc behavior=still pushable=true", "P trigger by=anyone script=count"];
    for (ascii, rest) in [("@B...", 2), ("@B__.", 2), ("@B..#", 3), ("@B.P.", 3)] {
        assert_eq!(tile(&cut(ascii, 4, &objects, COUNT).after("right*90"), "B"), [rest, 0], "{ascii}");
    }
}

#[test]
fn what_shuts_it_can_be_cut_down_and_does_not_grow_back_under_the_hero() {
    let kinds =
        "kinds.sword = { damage = 1, lifetime = 6 }\nkinds.arrow = { behavior = \"fly\", damage = 1 }";
    for weapon in ["can_fire = true", "attack = \"sword\"", "attack = \"arrow\""] {
        for bush in ["B npc behavior=still health=2 returns=true", "B sign solid=true on_hit=cut"] {
            let land = Land::drawn("@.B.", &[bush]);
            let kit = land.cut_game(0, 2, "=== cut\n>>> hide self", &format!("hero.{weapon}\n{kinds}"));
            for mode in MODES {
                assert_eq!(
                    place(&after(&kit, mode, "right*30 fire*30 right*60")),
                    "beyond 1,0",
                    "{weapon}, {bush}, {mode}"
                );
            }
        }
    }
}
