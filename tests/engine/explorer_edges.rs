//! The pilot and the explorer at a joined edge.

use crate::explorer::{MODES, WIN, assert_finds, explore_in, format_2, with_ground};
use crate::kit::{Kit, tmx};
use tilewalk::{DeadEndVerdict, Options};

/// Lays the map `east` beside `main`, which is four tiles wide.
fn joined(main: &str, east: &str, objects: &[&str], story: &str) -> Kit {
    let objects = [objects, &["W trigger script=win"]].concat();
    let kit = Kit::game(main, &objects, &format!("{story}\n{WIN}"));
    kit.write("east.tmx", tmx(east, &objects));
    let maps = r#"[{"fileName": "main.tmx", "x": 0, "y": 0}, {"fileName": "east.tmx", "x": 128, "y": 0}]"#;
    kit.write("all.world", format!(r#"{{"type": "world", "maps": {maps}}}"#));
    format_2(kit, "[kinds]\nthing = {}\n")
}

#[test]
fn the_pilot_goes_round_a_guard_beyond_the_edge_and_talks_across_it() {
    for mode in MODES {
        let kit = joined("@...\n....", "G..W\n...@", &["G thing script=guard"], "=== guard\nHalt!");
        assert_eq!(kit.with(Options::new().movement(mode).input("goto east")).state().map(), "east");

        let kit = joined("@...", "G.@W", &["G thing script=guard"], "=== guard\n>>> hide self");
        assert!(kit.with(Options::new().movement(mode).input("talk G skip goto W")).state().ended());
    }
}

#[test]
fn the_explorer_talks_pushes_and_fights_its_way_over_an_edge() {
    for gate in ["G thing script=open", "G thing on_touch=open", "G thing health=2", "G thing pushable=true"]
    {
        let kit = joined("@...\n####", "G..@\n#W##", &[gate], "=== open\n>>> hide self");
        for mode in MODES {
            assert_finds(&kit, &explore_in(&kit, mode, 30), &[]);
        }
    }
}

#[test]
fn a_slide_and_a_hop_go_on_over_an_edge() {
    for (name, value) in [("slippery", "true"), ("ledge", "east")] {
        let kit = with_ground(joined("@.**", "*.@W", &[], ""), name, value);
        assert!(kit.after("goto W").state().ended());
        assert_finds(&kit, &explore_in(&kit, "grid", 30), &[]);
    }
}

#[test]
fn a_block_that_keeps_off_the_edge_leaves_no_doubt() {
    let kit = joined("....\n@B..\n....", "...\n@.W\n...", &["B thing pushable=true"], "");
    let found = explore_in(&kit, "grid", 100);
    assert_eq!(found.dead_end_verdict(), DeadEndVerdict::Clear, "{found}");
}
