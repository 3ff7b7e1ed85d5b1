//! A steady tick or frame allocates nothing, and long play holds memory flat.

use crate::kit::Kit;
use crate::presentation::{meadow, staged};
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

#[test]
fn a_frame_with_everything_on_show_allocates_nothing() {
    let ascii = meadow(&[('B', 3, 3), ('L', 14, 4), ('M', 5, 10), ('^', 9, 6), ('^', 10, 6), ('^', 10, 7)]);
    let objects = ["B npc health=9 bar=King light=60", "L lamp light=90", "M lamp"];
    let opening = ">>> set M light 70\n>>> tint 4050a0 900 &\n>>> shake 900 &\n>>> flash 900 &\n>>> picture a\n\
        >>> emote B heart 900 &\n>>> emote hero key 900 &";
    let more = "light = 80\n[ui]\nfont = 'font.bdf'\nhud = ['A key: {key}', '水']\n[pictures]\na = 'pink.png'\n\
        [portraits]\nwren = 'cyan.png'\n[items.key]\nicon = 'cyan.png'";
    for last in [">>> weather rain", ">>> weather snow\nWren: A水?\n+ [Yes]\n+ [A]\n- ->END"] {
        let kit = staged(&ascii, &objects, &format!("{opening}\n{last}"), more);
        kit.write("font.bdf", crate::fonts::tiny());
        let mut game = kit.start();
        let mut surface = Surface::new(640, 480);
        let mut play = |ticks: u32| {
            for tick in 0..ticks {
                game.tick(if tick % 16 < 8 { Input::RIGHT } else { Input::LEFT });
                game.draw(&mut surface);
            }
        };
        play(32);
        assert_eq!(allocation_counter::measure(|| play(16)).count_total, 0, "{last}");
        assert!(game.take_error().is_none());
    }
}

#[test]
fn things_in_flight_and_knots_that_wait_allocate_nothing() {
    let story = "- (next)\n>>> spawn dart 9 {next mod 9 + 3} {next * 9}\n{next < 60: -> next}\n>>> start idle\n\
        === idle\n>>> wait 900";
    let objects = ["A npc routine=idle on_touch=idle odds=1", "P trigger by=anyone script=idle"];
    let more = "[kinds.dart]\nbehavior = 'fly'\nspeed = 0.5\ndamage = 1\nside = 'hero'";
    let kit = crate::kinds::lively(&meadow(&[('A', 1, 1), ('P', 18, 13)]), &objects, more, story);
    let mut game = kit.start();
    let mut surface = Surface::new(640, 480);
    let mut play = || {
        for tick in 0..24 {
            game.tick(if tick % 16 < 8 { Input::RIGHT } else { Input::LEFT });
            game.draw(&mut surface);
        }
    };
    play();
    assert_eq!(allocation_counter::measure(play).count_total, 0);
    assert!(game.state().actors().len() > 50);
}
