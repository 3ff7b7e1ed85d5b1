//! Saves that are asked for in a scene, and the questions that keep play from being lost.

use super::{lane, playing, session};
use crate::app::menu::MenuPage;
use crate::desktop::session::Session;
use crate::game::Options;
use crate::tests::kit::{Kit, assert_mentions, tmx};
use winit::keyboard::KeyCode::*;

const MAP: &str = "@.....T.";
const TRIGGER: &str = "T trigger script=gift";

/// `n` is 0 before the scene, 1 in it and 2 after it.
pub fn gift(last_line: &str) -> Kit {
    Kit::game(MAP, &[TRIGGER], &format!("VAR n = 0\n=== gift\n~ n = 1\nHello.\nAgain.\n~ n = 2\n{last_line}"))
}

pub fn in_the_scene(kit: &Kit) -> Session {
    let mut session = session(kit, playing());
    session.hold(KeyD, 60);
    assert!(session.app.run.game.state().dialogue().is_some());
    session
}

pub fn finish_the_scene(session: &mut Session) {
    while session.app.run.game.sim.world.is_in_scene() {
        session.tap(&[KeyZ]);
        session.idle(1);
    }
}

/// `n` in a slot's save, and the tick at which it was made.
pub fn saved(kit: &Kit, slot: u8) -> (String, u64) {
    let path = session(kit, playing()).slot_path(slot);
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
    let ways: [fn(&mut Session, &Kit); 7] = [
        |session, _| session.app.close().unwrap(),
        |session, _| session.tap(&[F9]),
        |session, _| session.hold(Backspace, 40),
        |session, _| session.drop_file(lane().dir()),
        |session, _| {
            session.tap(&[Escape]);
            session.pick("New game");
            session.pick("Start again");
        },
        |session, kit| {
            kit.start().save(session.slot_path(3)).unwrap();
            session.app.load(3);
        },
        |session, kit| {
            kit.write("main.tmx", tmx(&format!("{MAP}."), &[TRIGGER]));
            session.reload();
            assert_eq!(session.app.run.game.state().variable("n").unwrap(), "0");
        },
    ];
    for (index, leave) in ways.iter().enumerate() {
        let kit = gift("");
        let mut session = in_the_scene(&kit);
        std::fs::create_dir_all(session.slot_path(0).parent().unwrap()).unwrap();
        session.tap(&[F5]);
        assert!(!session.slot_path(0).exists());
        leave(&mut session, &kit);
        assert_eq!(saved(&kit, 0), just_before_the_scene(&kit), "way {index}");
    }
}

#[test]
fn a_scene_that_was_rewound_into_or_that_outlasts_rewind_still_has_its_moment_before() {
    let kit = gift("");
    let mut session = in_the_scene(&kit);
    finish_the_scene(&mut session);
    session.idle(40);
    session.hold(Backspace, 45);
    session.idle(10_000);
    session.tap(&[F5]);
    session.app.close().unwrap();
    assert_mentions(&session.said(), &["Quick save written, from just before this scene"]);
    assert_eq!(saved(&kit, 0), just_before_the_scene(&kit));
}

#[test]
fn a_promise_outlasts_a_change_of_tab() {
    let kit = gift("");
    let mut session = in_the_scene(&kit);
    session.tap(&[F5]);
    session.app.suspend().unwrap();
    assert_eq!(saved(&kit, 0), just_before_the_scene(&kit));
    finish_the_scene(&mut session);
    assert_eq!(saved(&kit, 0).0, "2");
}

#[test]
fn two_saves_asked_for_in_one_scene_are_both_written_at_its_end() {
    let kit = gift("");
    let mut session = in_the_scene(&kit);
    session.tap(&[F5, Escape]);
    session.pick("Save");
    session.pick("Slot 2");
    finish_the_scene(&mut session);
    assert_eq!([saved(&kit, 0).0, saved(&kit, 2).0], ["2", "2"]);
}

#[test]
fn a_save_asked_for_in_the_ending_is_from_before_it_and_the_title_offers_it() {
    let kit = gift(">>> end");
    let mut session = in_the_scene(&kit);
    session.tap(&[F5]);
    finish_the_scene(&mut session);
    assert_mentions(&session.said(), &["from just before the ending"]);
    assert_eq!(session.app.menu.as_ref().unwrap().items[0].label, "Continue");
    assert_eq!(saved(&kit, 0), just_before_the_scene(&kit));
}

#[test]
fn a_promised_save_that_cannot_be_written_holds_up_a_new_game_and_fails_the_close() {
    let kit = gift("");
    kit.write(".data/saves", "in the way");
    let mut session = in_the_scene(&kit);
    session.tap(&[F5]);
    session.app.new_game();
    assert!(session.app.run.game.state().dialogue().is_some());
    session.tap(&[F5]);
    assert_mentions(&session.app.close().unwrap_err().to_string(), &["cannot write"]);
}

#[test]
fn quit_asks_only_while_there_is_unsaved_play_that_will_not_be_kept() {
    let mut session = session(&lane(), playing().map("main"));
    session.hold(KeyD, 8);
    session.tap(&[Escape]);
    session.pick("Quit");
    assert_eq!(session.app.menu.as_ref().unwrap().page(), MenuPage::Quit);
    session.tap(&[Enter, Escape, F5]);
    assert!(!session.app.is_over());
    session.idle(9);
    session.tap(&[Escape]);
    session.pick("Quit");
    assert!(session.app.is_over());
}

#[test]
fn a_slot_in_use_is_replaced_only_after_a_yes() {
    let kit = gift("");
    let mut session = session(&kit, playing());
    let save = |session: &mut Session| {
        session.idle(5);
        session.tap(&[Escape]);
        session.pick("Save");
        session.pick("Slot 1");
    };
    save(&mut session);
    let first = saved(&kit, 1);
    save(&mut session);
    session.tap(&[Enter]);
    assert_eq!(saved(&kit, 1), first);
    session.pick("Slot 1");
    session.pick("Replace it");
    assert!(saved(&kit, 1).1 > first.1);
}
