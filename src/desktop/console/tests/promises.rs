//! Saves that are asked for in a scene, and the questions that keep play from being lost.

use super::{console, lane, playing};
use crate::app::menu::Page;
use crate::desktop::console::Console;
use crate::game::Options;
use crate::tests::kit::{Kit, assert_mentions, tmx};
use winit::keyboard::KeyCode::*;

const MAP: &str = "@.....T.";
const TRIGGER: &str = "T trigger script=gift";

/// `n` is 0 before the scene, 1 in it and 2 after it.
pub fn gift(last_line: &str) -> Kit {
    Kit::game(MAP, &[TRIGGER], &format!("VAR n = 0\n=== gift\n~ n = 1\nHello.\nAgain.\n~ n = 2\n{last_line}"))
}

pub fn in_the_scene(kit: &Kit) -> Console {
    let mut console = console(kit, playing());
    console.hold(KeyD, 60);
    assert!(console.app.run.game.state().dialogue().is_some());
    console
}

pub fn finish_the_scene(console: &mut Console) {
    while console.app.run.game.sim.world.is_in_scene() {
        console.tap(&[KeyZ]);
        console.idle(1);
    }
}

/// `n` in a slot's save, and the tick at which it was made.
pub fn saved(kit: &Kit, slot: u8) -> (String, u64) {
    let path = console(kit, playing()).slot_path(slot);
    let state = kit.with(Options::new().load(path)).state();
    (state.variable("n").unwrap(), state.tick())
}

pub fn just_before_the_scene(kit: &Kit) -> (String, u64) {
    let mut game = kit.start();
    while !game.sim.world.is_in_scene() {
        game.play("right").unwrap();
    }
    ("0".to_owned(), game.state().tick() - 1)
}

#[test]
fn every_way_out_of_a_scene_writes_the_promised_save_from_just_before_it() {
    let ways: [fn(&mut Console, &Kit); 7] = [
        |console, _| console.app.close().unwrap(),
        |console, _| console.tap(&[F9]),
        |console, _| console.hold(Backspace, 40),
        |console, _| console.drop_file(lane().dir()),
        |console, _| {
            console.tap(&[Escape]);
            console.pick("New game");
            console.pick("Start again");
        },
        |console, kit| {
            kit.start().save(console.slot_path(3)).unwrap();
            console.app.load(3);
        },
        |console, kit| {
            kit.write("main.tmx", tmx(&format!("{MAP}."), &[TRIGGER]));
            console.reload();
            assert_eq!(console.app.run.game.state().variable("n").unwrap(), "0");
        },
    ];
    for (index, leave) in ways.iter().enumerate() {
        let kit = gift("");
        let mut console = in_the_scene(&kit);
        std::fs::create_dir_all(console.slot_path(0).parent().unwrap()).unwrap();
        console.tap(&[F5]);
        assert!(!console.slot_path(0).exists());
        leave(&mut console, &kit);
        assert_eq!(saved(&kit, 0), just_before_the_scene(&kit), "way {index}");
    }
}

#[test]
fn a_scene_that_was_rewound_into_or_that_outlasts_rewind_still_has_its_moment_before() {
    let kit = gift("");
    let mut console = in_the_scene(&kit);
    finish_the_scene(&mut console);
    console.idle(40);
    console.hold(Backspace, 45);
    console.idle(10_000);
    console.tap(&[F5]);
    console.app.close().unwrap();
    assert_mentions(&console.said(), &["Quick save written, from just before this scene"]);
    assert_eq!(saved(&kit, 0), just_before_the_scene(&kit));
}

#[test]
fn a_promise_outlasts_a_change_of_tab() {
    let kit = gift("");
    let mut console = in_the_scene(&kit);
    console.tap(&[F5]);
    console.app.suspend().unwrap();
    assert_eq!(saved(&kit, 0), just_before_the_scene(&kit));
    finish_the_scene(&mut console);
    assert_eq!(saved(&kit, 0).0, "2");
}

#[test]
fn two_saves_asked_for_in_one_scene_are_both_written_at_its_end() {
    let kit = gift("");
    let mut console = in_the_scene(&kit);
    console.tap(&[F5, Escape]);
    console.pick("Save");
    console.pick("Slot 2");
    finish_the_scene(&mut console);
    assert_eq!([saved(&kit, 0).0, saved(&kit, 2).0], ["2", "2"]);
}

#[test]
fn a_save_asked_for_in_the_ending_is_from_before_it_and_the_title_offers_it() {
    let kit = gift(">>> end");
    let mut console = in_the_scene(&kit);
    console.tap(&[F5]);
    finish_the_scene(&mut console);
    assert_mentions(&console.said(), &["from just before the ending"]);
    assert_eq!(console.app.menu.as_ref().unwrap().items[0].label, "Continue");
    assert_eq!(saved(&kit, 0), just_before_the_scene(&kit));
}

#[test]
fn a_promised_save_that_cannot_be_written_holds_up_a_new_game_and_fails_the_close() {
    let kit = gift("");
    kit.write(".data/saves", "in the way");
    let mut console = in_the_scene(&kit);
    console.tap(&[F5]);
    console.app.new_game();
    assert!(console.app.run.game.state().dialogue().is_some());
    console.tap(&[F5]);
    assert_mentions(&console.app.close().unwrap_err().to_string(), &["cannot write"]);
}

#[test]
fn quit_asks_only_while_there_is_unsaved_play_that_will_not_be_kept() {
    let mut console = console(&lane(), playing().map("main"));
    console.hold(KeyD, 8);
    console.tap(&[Escape]);
    console.pick("Quit");
    assert_eq!(console.app.menu.as_ref().unwrap().page(), Page::Quit);
    console.tap(&[Enter, Escape, F5]);
    assert!(!console.app.is_over());
    console.idle(9);
    console.tap(&[Escape]);
    console.pick("Quit");
    assert!(console.app.is_over());
}

#[test]
fn a_slot_in_use_is_replaced_only_after_a_yes() {
    let kit = gift("");
    let mut console = console(&kit, playing());
    let save = |console: &mut Console| {
        console.idle(5);
        console.tap(&[Escape]);
        console.pick("Save");
        console.pick("Slot 1");
    };
    save(&mut console);
    let first = saved(&kit, 1);
    save(&mut console);
    console.tap(&[Enter]);
    assert_eq!(saved(&kit, 1), first);
    console.pick("Slot 1");
    console.pick("Replace it");
    assert!(saved(&kit, 1).1 > first.1);
}
