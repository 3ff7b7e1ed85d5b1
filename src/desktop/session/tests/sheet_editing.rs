//! The sheet editor.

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
    assert!(session.sheet_editor.is_some());
    session.type_key(KeyZ, Some('y'), false);
    let walk = "[clips.walk]\nsouth = [[0, 2], [1, 2], [2, 2], [3, 2]]\nnorth = [[1, 3], [1, 2], [1, 1]]\neast = [[3, 0], [2, 0]]\n";
    assert_mentions(&kit.read("me.sheet.toml"), &["cell = [25, 25]", "feet = [12, 21]", walk]);
    assert!(!kit.read("me.sheet.toml").contains("west = [[") && session.sheet_editor.is_none());
    assert_eq!(crate::tests::kit::seen(&session.app.run.game, 16, 16), [0, 130, 255]);
}

#[test]
fn leaving_writes_nothing_and_a_key_that_was_bound_stays_the_players() {
    let kit = lane();
    let mut session = blocks(&kit);
    std::fs::remove_file(kit.path("me.sheet.toml")).unwrap();
    session.tap(&[F7, ArrowRight, Escape]);
    assert!(session.sheet_editor.is_none() && !kit.path("me.sheet.toml").exists());
    session.app.settings.keys.insert("right".to_owned(), vec!["F7".to_owned()]);
    session.hold(F7, 8);
    assert_eq!(tile(&session.app.run.game, "hero"), [1, 0]);
}
