//! A steady tick or frame allocates nothing, and long play holds memory flat.

use crate::kit::Kit;
use tilewalk::{Game, Input, Options, Project, Surface};

#[test]
fn steady_ticks_and_frames_allocate_nothing() {
    for (map, mode) in [("village", "grid"), ("village", "vector"), ("wood", "pixel")] {
        let mut game =
            Game::with(&Project::demo(), &Options::new().map(map).movement(mode).crowd(30)).unwrap();
        let mut surface = Surface::new(640, 480);
        let mut play = |ticks: u32| {
            for tick in 0..ticks {
                game.tick(if tick % 16 < 8 { Input::LEFT } else { Input::RIGHT } | Input::FIRE);
                game.draw(&mut surface);
            }
        };
        play(800);
        assert_eq!(allocation_counter::measure(|| play(160)).count_total, 0, "{mode} on {map}");
    }
}

#[test]
fn scripts_run_over_and_over_hold_no_more_memory() {
    let kit = Kit::game(
        "@A",
        &["A npc behavior=still script=go"],
        "VAR n = 0\n=== go\n~ n++\n>>> tile things 0 0 {n mod 2 * 3}\n>>> set A mood {n}\nHi.",
    );
    let mut game = kit.after("right");
    let mut play = || (0..300).for_each(|_| game.play("action wait").unwrap());
    play();
    assert!(allocation_counter::measure(play).bytes_current < 256);
}
