//! The picker, the correction screen and F10, as the window reaches them.

use super::*;
use crate::math::Point;
use image::{Rgba, RgbaImage};

/// Four by four cells of 25x25, each a block whose colour tells its column and its row. They are shown four times as large.
fn blocks(kit: &Kit) -> Session {
    let pixel = |x: u32, y: u32| match (x % 25, y % 25) {
        (7..18, 3..20) => Rgba([66 * (x / 25) as u8, 65 * (y / 25) as u8, 255, 255]),
        _ => Rgba([0; 4]),
    };
    RgbaImage::from_fn(100, 100, pixel).save(kit.path("me.png")).unwrap();
    kit.write("me.sheet.toml", "cell = [50, 25]\n[clips.walk]\nsouth = [0, 0]\n");
    session(kit, Options::new().hero(kit.path("me.png")))
}

impl Session {
    fn drag(&mut self, from: [i32; 2], to: [i32; 2]) {
        self.point(from.into());
        self.click(true);
        self.point(to.into());
        self.click(false);
    }

    fn drag_cells(&mut self, from: [i32; 2], to: [i32; 2]) {
        let middle = |[x, y]: [i32; 2]| Point::new(58 + 100 * x, 76 + 100 * y).into();
        self.drag(middle(from), middle(to));
    }
}

#[test]
fn the_grid_frames_and_feet_are_clicked_and_no_file_is_replaced_unasked() {
    let kit = lane();
    let mut session = blocks(&kit);
    let before = kit.read("me.sheet.toml");
    session.tap(&[F7, ArrowRight, ArrowRight]);
    session.drag_cells([0, 2], [3, 2]);
    session.drag_cells([1, 3], [1, 1]);
    session.drag_cells([3, 0], [3, 0]);
    session.drag_cells([2, 0], [2, 0]);
    session.tap(&[Tab, Backspace]);
    session.drag([422 + 4 * 12, 310 + 4 * 21], [0, 0]);
    session.tap(&[Enter, Enter, Escape]);
    assert_eq!((kit.read("me.sheet.toml"), session.app.run.played), (before, 0));

    // A German keyboard has Y and Z in each other's places.
    session.tap(&[Enter]);
    session.type_key(KeyY, Some('z'), false);
    assert!(session.sheet_screen.is_some());
    session.type_key(KeyZ, Some('y'), false);
    let walk = "[clips.walk]\nsouth = [[0, 2], [1, 2], [2, 2], [3, 2]]\nnorth = [[1, 3], [1, 2], [1, 1]]\neast = [[3, 0], [2, 0]]\n";
    assert_mentions(&kit.read("me.sheet.toml"), &["cell = [25, 25]", "feet = [12, 21]", walk]);
    assert!(!kit.read("me.sheet.toml").contains("west = [[") && session.sheet_screen.is_none());
    assert_eq!(crate::tests::kit::seen(&session.app.run.game, 16, 16), [0, 130, 255]);
}

#[test]
fn a_correction_names_the_keys_of_the_games_own_entry_that_will_override_it() {
    let kit = lane();
    drop(blocks(&kit));
    kit.write("game.toml", kit.read("game.toml") + "[sheets]\nhero = { file = \"me.png\", scale = 2 }\n");
    let mut session = session(&kit, playing());
    session.tap(&[F7, Enter]);
    session.type_key(KeyY, Some('y'), false);
    assert_mentions(&session.said(), &["Wrote", "Remove `scale` from its entry in [sheets]"]);
}

#[test]
fn leaving_writes_nothing_and_a_key_that_was_bound_stays_the_players() {
    let kit = lane();
    let mut session = blocks(&kit);
    std::fs::remove_file(kit.path("me.sheet.toml")).unwrap();
    session.tap(&[F7, ArrowRight, Escape]);
    assert!(session.sheet_screen.is_none() && !kit.path("me.sheet.toml").exists());
    session.app.settings.keys.insert("right".to_owned(), vec!["F7".to_owned()]);
    session.hold(F7, 8);
    assert_eq!(tile(&session.app.run.game, "hero"), [1, 0]);
}

#[test]
fn a_sheet_in_doubt_opens_the_picker_unless_play_is_scripted_and_one_click_keeps_a_reading() {
    let kit = lane();
    RgbaImage::from_fn(90, 70, |x, y| {
        Rgba([9, 9, 255, 255 * u8::from(x.abs_diff(45) + y.abs_diff(35) < 30)])
    })
    .save(kit.path("blob.png"))
    .unwrap();
    assert!(session(&kit, playing().hero(kit.path("blob.png"))).sheet_screen.is_none());
    let mut session = session(&kit, Options::new().hero(kit.path("blob.png")));
    assert!(session.needs_pointer());
    session.tap(&[Escape]);
    assert!(!session.needs_pointer() && !kit.path("blob.sheet.toml").exists());
    session.drop_file(&kit.path("blob.png"));
    session.drag([300, 200], [300, 200]);
    assert_mentions(&session.said(), &["Wrote", "blob.sheet.toml"]);
    session.drop_file(&kit.path("blob.png"));
    assert!(!session.needs_pointer());
}

#[test]
fn f10_writes_the_last_ten_seconds_as_they_were_seen() {
    let kit = lane();
    let mut session = session(&kit, playing());
    session.press(F10, false);
    assert_mentions(&session.said(), &["nothing has been played"]);
    session.hold(KeyD, 40);
    session.idle(284);
    session.hold(KeyS, 8);
    session.hold(Backspace, 3);
    let last = crate::output::image_of(&session.app.run.game.frame());
    session.press(F10, false);
    drop(session);
    let frames =
        crate::import::picture::timed_animation(&std::fs::read(kit.path("tilewalk-1.gif")).unwrap()).unwrap();
    assert_eq!(frames.iter().map(|(_, time)| time).sum::<f64>(), 10_000.0);
    assert!(frames[0].0 == crate::output::image_of(&kit.after("right*30").frame()));
    assert!(frames[frames.len() - 1].0 == last);
}
