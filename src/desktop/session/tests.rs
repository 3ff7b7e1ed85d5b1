//! The window's behaviour, driven by keys and ticks with no window.

mod autosaves;
mod extensions;
mod inspector;
mod knots;
mod languages;
mod large;
mod pending_saves;
mod players;
mod sheet_editing;
mod words;

use super::{Folders, Session};
use crate::app::menu::MenuPage;
use crate::game::{Game, Options, Project};
use crate::tests::kit::{Kit, assert_mentions, field, position, tile, tmx};
use winit::keyboard::KeyCode::{self, *};

fn session(kit: &Kit, options: Options) -> Session {
    session_of(kit, &kit.project(), options)
}

fn session_of(kit: &Kit, project: &Project, options: Options) -> Session {
    let folders =
        Folders { config: kit.path(".config"), data: kit.path(".data"), work: kit.dir().to_owned() };
    Session::new(Session::prepare(project, &options).unwrap(), &options, folders, true).unwrap()
}

/// Past the title screen.
fn playing() -> Options {
    Options::new().input("")
}

fn lane() -> Kit {
    Kit::game(&field(600, 2, [0, 0]), &[], "")
}

impl Session {
    fn press(&mut self, key: KeyCode, repeats: bool) {
        self.type_key(key, None, repeats);
    }

    fn hold(&mut self, key: KeyCode, ticks: u32) {
        self.press(key, false);
        for _ in 0..ticks {
            self.tick().unwrap();
        }
        self.release(key);
    }

    fn tap(&mut self, keys: &[KeyCode]) {
        for &key in keys {
            self.hold(key, 1);
        }
    }

    fn idle(&mut self, ticks: u32) {
        self.hold(F20, ticks);
    }

    fn pick(&mut self, label: &str) {
        let menu = self.app.menu.as_ref().unwrap();
        let row = menu.items.iter().position(|item| item.label == label).unwrap();
        self.tap(&vec![ArrowDown; (row + menu.items.len() - menu.cursor()) % menu.items.len()]);
        self.tap(&[Enter]);
    }

    fn slot_path(&self, slot: u8) -> std::path::PathBuf {
        self.app.platform.path(&self.app.slots().file(slot))
    }

    fn said(&self) -> String {
        self.app.notices.texts().map(|(text, _)| text).collect()
    }
}

#[test]
fn losing_focus_stops_the_hero_and_a_tap_within_a_tick_is_one_step() {
    let mut session = session(&lane(), playing());
    session.press(KeyD, false);
    session.idle(4);
    session.app.release_all();
    session.idle(30);
    session.hold(ArrowRight, 0);
    session.idle(30);
    assert_eq!(position(&session.app.run.game, "hero"), [64, 0]);
}

#[test]
fn rewind_reaches_back_a_minute_and_the_recording_follows() {
    let kit = lane();
    let mut session = session(&kit, Options::new().record(kit.path("a.replay")));
    session.hold(KeyD, 1900);
    assert_eq!(kit.with(Options::new().replay(kit.path("a.replay"))).state().tick(), 1890);
    session.hold(Backspace, 1860);
    assert_eq!(position(&session.app.run.game, "hero"), [160, 0]);
    session.hold(KeyS, 8);
    session.app.close().unwrap();
    let replayed = kit.with(Options::new().replay(kit.path("a.replay")));
    assert_eq!((replayed.state(), tile(&replayed, "hero")), (session.app.run.game.state(), [5, 1]));
}

#[test]
fn pause_holds_the_game_and_a_key_steps_it() {
    let mut session = session(&lane(), playing());
    session.tap(&[KeyP, Period, Period]);
    session.idle(9);
    assert_eq!(session.app.run.game.state().tick(), 2);
}

#[test]
fn named_walls_last_through_a_reload_and_a_new_game_and_into_a_written_case() {
    let kit = Kit::game("@.=.", &[], "");
    kit.edit("main.tmx", ">1,1,3,1<", ">1,1,1,1<");
    let mut session = session(&kit, playing().walls("things"));
    kit.edit("main.tmx", ">1,1,1,1<", ">1,1,1,2<");
    session.reload();
    session.hold(KeyD, 40);
    assert_eq!(tile(&session.app.run.game, "hero"), [1, 0]);
    session.tap(&[F2]);
    session.app.new_game();
    session.hold(KeyD, 40);
    assert_eq!(tile(&session.app.run.game, "hero"), [1, 0]);
    let outcomes = crate::snapshot::suite::Suite::find(kit.dir()).run(|_| true, false);
    assert_eq!(outcomes.into_iter().map(|outcome| outcome.faults).collect::<Vec<_>>(), [[""; 0]]);
}

#[test]
fn a_key_writes_a_case_that_passes_and_screenshots_never_overwrite() {
    let kit = lane();
    let mut session = session(&kit, playing());
    session.hold(KeyD, 47);
    session.tap(&[F2, F2, F12, F12]);
    assert_mentions(&session.said(), &["play-2.toml", "tilewalk-2.png"]);
    assert!(kit.read("tests/play-2.toml").contains("film = true"));
    let outcomes = crate::snapshot::suite::Suite::find(kit.dir()).run(|_| true, false);
    assert_eq!(outcomes.into_iter().map(|outcome| outcome.faults).collect::<Vec<_>>(), [[""; 0]; 2]);
}

#[test]
fn a_written_case_keeps_the_reading_of_the_heros_sheet() {
    let kit = lane();
    let shows = |x: u32, y: u32| (4..8 + y / 4).contains(&(x % 16)) && y > 1;
    let strip =
        image::RgbaImage::from_fn(80, 16, |x, y| image::Rgba([200, 0, 0, 255 * u8::from(shows(x, y))]));
    strip.save(kit.path("elf.png")).unwrap();
    let mut session = session(&kit, playing().hero(kit.path("elf.png")).reading(1));
    session.hold(KeyD, 9);
    session.tap(&[F2]);
    let case = crate::snapshot::case::Case::read(&kit.path("tests/play-1.toml")).unwrap();
    assert_eq!(case.options.reading, Some(1));
}

#[test]
fn the_title_leads_to_a_game_and_the_end_leads_back() {
    let mut session =
        session(&Kit::game("@T", &["T trigger script=win"], "=== win\n>>> end"), Options::new());
    session.idle(5);
    assert_eq!(session.app.run.game.state().tick(), 0);
    session.pick("New game");
    assert!(session.app.menu.is_none());
    session.hold(KeyD, 9);
    assert_eq!(session.app.menu.map(|menu| menu.page()), Some(MenuPage::Title));
}

#[test]
fn a_save_waits_for_the_script_and_continue_takes_it_up() {
    let kit = Kit::game("@T.", &["T trigger script=nap"], "VAR n = 0\n=== nap\n>>> wait 20\n~ n = 5");
    let mut first = session(&kit, playing());
    first.hold(KeyD, 8);
    first.tap(&[Escape]);
    first.pick("Save");
    first.pick("Slot 2");
    assert!(!first.slot_path(2).exists());
    first.idle(30);
    let mut second = session(&kit, Options::new());
    second.pick("Continue");
    assert_eq!(
        (tile(&second.app.run.game, "hero"), second.app.run.game.state().variable("n").unwrap()),
        ([1, 0], "5".into())
    );
    second.tap(&[F5, KeyD]);
    second.idle(9);
    second.tap(&[F9]);
    assert_eq!(tile(&second.app.run.game, "hero"), [1, 0]);
}

#[test]
fn rebound_keys_and_the_volume_last() {
    let kit = lane();
    let mut first = session(&kit, Options::new());
    first.pick("Options");
    first.pick("Sound");
    first.pick("Controls");
    first.pick("Right");
    first.tap(&[KeyL]);
    let mut second = session(&kit, playing());
    second.hold(KeyD, 8);
    second.hold(KeyL, 8);
    assert_eq!((tile(&second.app.run.game, "hero"), second.app.settings.sound), ([1, 0], 8));
}

#[test]
fn two_windows_keep_each_others_settings() {
    let kit = lane();
    let mut first = session(&kit, Options::new());
    let mut second = session(&kit, Options::new());
    first.pick("Options");
    first.pick("Controls");
    first.pick("Right");
    first.tap(&[KeyL]);
    second.pick("Options");
    second.pick("Sound");
    first.tap(&[F11]);
    let settings = session(&kit, playing()).app.settings;
    assert_eq!(settings.keys["right"], ["KeyL"]);
    assert!(settings.sound == 8 && settings.full_screen);
}

#[test]
fn pause_goes_by_its_letter_unless_that_key_is_a_button() {
    let mut session = session(&lane(), playing());
    session.type_key(KeyP, Some('l'), false);
    session.type_key(KeyD, Some('p'), false);
    assert!(!session.app.pause.is_on);
    session.type_key(KeyR, Some('p'), false);
    assert!(session.app.pause.is_on);
}

#[test]
fn new_art_reloads_under_the_recording_and_a_new_map_closes_it_and_keeps_the_heros_place() {
    let kit = Kit::game("@....", &[], "");
    let mut session = session(&kit, Options::new().record(kit.path("a.replay")));
    session.hold(KeyD, 8);
    let before = session.app.run.game.frame();
    image::open(kit.path("tiles.png")).unwrap().fliph().save(kit.path("tiles.png")).unwrap();
    session.reload();
    assert!(session.app.run.recorder.is_some() && session.app.run.game.frame() != before);

    let old = kit.project();
    kit.write("main.tmx", "<map><lay");
    session.reload();
    session.hold(KeyD, 8);
    assert_mentions(&session.said(), &["main.tmx:1"]);

    kit.write("main.tmx", tmx("@..#.", &[]));
    session.reload();
    session.hold(Backspace, 9);
    session.hold(KeyD, 9);
    assert_eq!(
        (position(&session.app.run.game, "hero"), &session.app.notices.reload_error),
        ([64, 0], &None)
    );
    assert_eq!(Game::with(&old, &Options::new().replay(kit.path("a.replay"))).unwrap().state().tick(), 16);
}

#[test]
fn a_dropped_sheet_is_worn_at_once_and_tab_goes_through_its_characters() {
    let kit = lane();
    let mut sheet = image::RgbaImage::new(384, 128);
    for (row, name) in [(0, "villager"), (64, "hero")] {
        image::imageops::replace(
            &mut sheet,
            &image::open(format!("assets/builtin/{name}.png")).unwrap().into_rgba8(),
            0,
            row,
        );
    }
    sheet.save(kit.path("two.png")).unwrap();
    let mut session = session(&kit, playing());
    let usual = session.app.run.game.frame();
    session.drop_file(&kit.path("two.png"));
    assert!(session.app.run.game.frame() != usual);
    session.tap(&[Tab]);
    assert!(session.app.run.game.frame() == usual);
    session.drop_file(&kit.path("story.ink"));
    assert_mentions(&session.said(), &["not a PNG"]);
}

#[test]
fn a_dropped_json_file_is_worn_if_it_is_an_atlas_and_played_if_it_is_a_map() {
    let kit = lane();
    kit.write("me.png", std::fs::read("assets/builtin/villager.png").unwrap());
    kit.write(
        "me.json",
        r#"{"frames": {"walk_down_0": {"frame": {"x": 0, "y": 0, "w": 16, "h": 16}},
            "walk_down_1": {"frame": {"x": 16, "y": 0, "w": 16, "h": 16}}}, "meta": {"image": "me.png"}}"#,
    );
    kit.write(
        "town.json",
        r#"{"orientation": "orthogonal", "width": 1, "height": 1, "tilewidth": 32, "tileheight": 32,
            "tilesets": [{"firstgid": 1, "name": "t", "image": "tiles.png", "tilewidth": 32, "tileheight": 32}],
            "layers": [{"type": "tilelayer", "name": "ground", "width": 1, "height": 1, "data": [1]}]}"#,
    );
    let mut session = session(&kit, playing());
    session.drop_file(&kit.path("me.json"));
    assert!(session.app.run.game.art_overrides.hero.is_some());
    session.drop_file(&kit.path("town.json"));
    assert_eq!(session.app.run.game.state().map(), "town");
}

#[test]
fn a_huge_crowd_switches_rewind_off_and_says_so() {
    let kit = Kit::game(&field(250, 250, [0, 0]), &[], "");
    assert_mentions(&session(&kit, Options::new().crowd(60_000)).said(), &["Rewind is off"]);
}

#[test]
fn a_project_and_a_game_can_be_sent_between_threads() {
    let project = Project::demo();
    let game = Game::new(&Project::demo(), 1);
    let hash = game.hash();
    assert_eq!(
        std::thread::spawn(move || (Game::new(&project, 1).hash(), game.hash())).join().unwrap(),
        (hash, hash)
    );
}

#[test]
fn goals_play_in_the_window_and_then_the_keys_are_the_players() {
    let kit = lane();
    let mut playing = session(&kit, Options::new().input("goto 2 1"));
    playing.hold(ArrowLeft, 20);
    playing.idle(10);
    assert_eq!(position(&playing.app.run.game, "hero"), [64, 32]);
    playing.hold(ArrowUp, 8);
    assert_eq!(position(&playing.app.run.game, "hero"), [64, 0]);
    assert!(session(&kit, Options::new().input("talk nobody")).tick().is_err());
}
