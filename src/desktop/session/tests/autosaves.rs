//! Play that is in no save is kept when the player leaves it, and Continue goes on from there.

use super::pending_saves::{finish_the_scene, gift, in_the_scene, just_before_the_scene, saved};
use super::{lane, playing, session};
use crate::app::menu::MenuPage;
use crate::app::slots::{self, AUTOSAVES, CLOSED};
use crate::desktop::session::Session;
use crate::game::Options;
use crate::tests::kit::{Kit, assert_mentions, tile};
use std::time::Duration;
use winit::keyboard::KeyCode::*;

impl Session {
    /// Saves are aged first, since a disk may give one time to files that a test writes in quick succession.
    fn walk(&mut self, tiles: u32) {
        for slot in self.app.slots().newest_first(slots::ALL) {
            let file = std::fs::File::options().write(true).open(self.slot_path(slot)).unwrap();
            file.set_modified(file.metadata().unwrap().modified().unwrap() - Duration::from_secs(60))
                .unwrap();
        }
        self.hold(KeyD, 8 * tiles);
    }

    fn column(&self) -> i32 {
        tile(&self.app.run.game, "hero")[0]
    }
}

fn from_the_title(kit: &Kit, label: &str) -> Session {
    let mut session = session(kit, Options::new());
    session.pick(label);
    session
}

fn walk_and_close(kit: &Kit, label: &str, tiles: u32) {
    let mut session = from_the_title(kit, label);
    session.walk(tiles);
    session.app.close().unwrap();
}

/// The hero's column in each autosave, from the least.
fn autosaves(kit: &Kit) -> Vec<i32> {
    let session = session(kit, Options::new());
    let column = |slot| tile(&kit.with(Options::new().load(session.slot_path(slot))), "hero")[0];
    let mut columns: Vec<i32> = session.app.slots().newest_first(AUTOSAVES).into_iter().map(column).collect();
    columns.sort();
    columns
}

#[test]
fn every_way_out_keeps_the_play_for_continue_and_leaves_the_players_saves_alone() {
    let ways: [fn(&mut Session); 5] = [
        |session| session.app.close().unwrap(),
        |session| session.tap(&[F9]),
        |session| session.drop_file(lane().dir()),
        |session| {
            session.tap(&[Escape]);
            session.pick("Quit");
            assert!(session.app.is_over());
        },
        |session| {
            session.tap(&[Escape]);
            session.pick("New game");
            session.pick("Start again");
        },
    ];
    for (index, leave) in ways.iter().enumerate() {
        let kit = lane();
        let mut session = from_the_title(&kit, "New game");
        session.tap(&[F5]);
        let quick = saved_text(&session);
        session.walk(3);
        leave(&mut session);
        session.app.close().unwrap();
        let continued = from_the_title(&kit, "Continue");
        assert_eq!(continued.column(), 3, "way {index}");
        assert_eq!(autosaves(&kit), [3], "way {index}");
        assert_eq!(saved_text(&continued), quick, "way {index}");
    }
}

fn saved_text(session: &Session) -> String {
    session.app.slots().text(slots::QUICK).unwrap()
}

#[test]
fn leaving_in_a_scene_keeps_the_moment_before_it() {
    let kit = gift("");
    in_the_scene(&kit).app.close().unwrap();
    assert_eq!(saved(&kit, *CLOSED.start()), just_before_the_scene(&kit));
}

#[test]
fn nothing_is_kept_of_the_title_a_saved_game_a_script_or_an_authors_trial() {
    let kit = lane();
    let sessions = [
        (Options::new(), vec![KeyS]),
        (playing(), vec![]),
        (playing(), vec![KeyD, F5]),
        (Options::new().input("right*40"), vec![KeyS, KeyS, Backspace]),
        (playing().map("main"), vec![KeyD]),
    ];
    for (options, keys) in sessions {
        let mut session = session(&kit, options);
        session.tap(&keys);
        session.idle(20);
        session.app.close().unwrap();
        assert!(autosaves(&kit).is_empty(), "{keys:?}");
    }
}

#[test]
fn nothing_is_kept_of_a_game_that_has_ended_or_is_in_its_opening_scene() {
    let kit = gift(">>> end");
    let mut ended = in_the_scene(&kit);
    finish_the_scene(&mut ended);
    ended.app.close().unwrap();
    assert!(autosaves(&kit).is_empty());

    let kit = Kit::game("@.", &[], "=== opening\nOne.\nTwo.");
    kit.edit(
        "main.tmx",
        "</map>",
        "<properties><property name='script' value='opening'/></properties></map>",
    );
    let mut opening = session(&kit, playing());
    opening.tap(&[KeyZ]);
    assert!(opening.app.run.game.sim.world.is_in_scene());
    opening.app.close().unwrap();
    assert!(autosaves(&kit).is_empty());
}

#[test]
fn a_continued_game_keeps_one_slot_and_new_games_never_push_out_the_longest() {
    let kit = lane();
    walk_and_close(&kit, "New game", 5);
    walk_and_close(&kit, "Continue", 5);
    assert_eq!(autosaves(&kit), [10]);
    for tiles in 1..=4 {
        walk_and_close(&kit, "New game", tiles);
    }
    assert_eq!(autosaves(&kit), [3, 4, 10]);
    let mut session = from_the_title(&kit, "Load");
    session.pick("Autosave 1-6");
    session.pick("Autosave 1");
    assert_eq!(session.column(), 10);
}

#[test]
fn many_loads_push_out_no_game_that_was_closed() {
    let kit = lane();
    walk_and_close(&kit, "New game", 1);
    let mut session = from_the_title(&kit, "New game");
    session.tap(&[F5]);
    for tiles in [9, 2, 3, 4, 5] {
        session.walk(tiles);
        session.tap(&[F9]);
    }
    assert_eq!(autosaves(&kit), [1, 4, 5, 9]);
}

#[test]
fn two_windows_that_continue_one_game_each_keep_their_play() {
    let kit = lane();
    walk_and_close(&kit, "New game", 1);
    let mut first = from_the_title(&kit, "Continue");
    walk_and_close(&kit, "Continue", 5);
    first.walk(1);
    first.app.close().unwrap();
    assert_eq!(autosaves(&kit), [2, 6]);
}

#[test]
fn a_new_games_save_point_sets_the_old_autosave_aside_and_play_between_save_points_is_kept() {
    let kit =
        Kit::game("@T.U....", &["T trigger script=rest", "U trigger script=rest"], "=== rest\n>>> save");
    let manifest = kit.read("game.toml").replace("format = 2\n", "");
    kit.write("game.toml", format!("format = 2\nsaving = \"script\"\n{manifest}"));
    from_the_title(&kit, "New game").walk(4);
    assert!(autosaves(&kit).is_empty());
    walk_and_close(&kit, "New game", 2);
    assert_eq!(autosaves(&kit), [2, 3]);
}

#[test]
fn a_save_point_sets_aside_the_autosave_of_a_shorter_playthrough_too() {
    let kit = Kit::game("@..T....", &["T trigger script=rest"], "=== rest\n>>> save");
    let mut long = from_the_title(&kit, "New game");
    for _ in 0..100 {
        long.tick().unwrap();
    }
    long.walk(1);
    long.tap(&[F5]);
    from_the_title(&kit, "New game").walk(4);
    assert!(autosaves(&kit).is_empty());

    long.tap(&[F9]);
    long.walk(3);
    assert_eq!(autosaves(&kit), [3]);
}

#[test]
fn continue_passes_over_damaged_saves_to_the_next_and_at_last_to_a_backup() {
    let kit = lane();
    let mut first = from_the_title(&kit, "New game");
    for _ in 0..2 {
        first.walk(1);
        first.tap(&[F5]);
    }
    first.walk(1);
    first.app.close().unwrap();
    let newest = first.slot_path(*CLOSED.start());
    let without_its_world = format!(r#"{{"tilewalk_save":2,"game":"{}"}}"#, first.app.project.content.id);
    for damage in ["{\"tilewalk_sa", &without_its_world] {
        std::fs::write(&newest, damage).unwrap();
        let continued = from_the_title(&kit, "Continue");
        assert_mentions(&continued.said(), &["auto1.json", "damaged", "Quick save loaded"]);
        assert_eq!(continued.column(), 2);
    }
    std::fs::write(first.slot_path(slots::QUICK), "").unwrap();
    assert_eq!(from_the_title(&kit, "Continue").column(), 1);
}

#[test]
fn play_that_cannot_be_kept_makes_quit_ask_and_holds_up_a_new_game_once() {
    let kit = lane();
    kit.write(".data/saves", "in the way");
    let mut session = from_the_title(&kit, "New game");
    session.walk(1);
    session.tap(&[Escape]);
    session.pick("Quit");
    assert_eq!(session.app.menu.as_ref().unwrap().page(), MenuPage::Quit);
    session.app.new_game();
    assert_eq!(session.column(), 1);
    session.app.new_game();
    assert_eq!(session.column(), 0);
}
