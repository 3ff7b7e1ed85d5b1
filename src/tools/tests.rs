//! The picker and the correction screen, driven by their events alone.

use super::{ScreenOutcome, SheetScreen};
use crate::gfx::Surface;
use crate::import::files::{Disk, Files, Shared};
use crate::import::sheet::{self, Reading, SheetSpec};
use crate::math::{Dir, Point, Rng};
use crate::tests::kit::{Kit, assert_mentions};
use image::{Rgba, RgbaImage};

/// Cells that each hold a block, whose red and green tell its column and its row.
fn blocks([columns, rows]: [u32; 2], side: u32) -> RgbaImage {
    RgbaImage::from_fn(columns * side, rows * side, |x, y| {
        let is_in =
            (side / 4..side * 3 / 4).contains(&(x % side)) && (side / 8..side * 7 / 8).contains(&(y % side));
        if is_in { Rgba([(x / side) as u8, (y / side) as u8, 255, 255]) } else { Rgba([0; 4]) }
    })
}

struct Bench {
    kit: Kit,
    screen: SheetScreen,
}

fn spec(kit: &Kit) -> SheetSpec {
    SheetSpec::from_file(&kit.path("me.png").to_string_lossy())
}

impl Bench {
    fn new(image: &RgbaImage, description: &str) -> Bench {
        let kit = Kit::new();
        image.save(kit.path("me.png")).unwrap();
        blocks([2, 1], 60).save(kit.path("wide.png")).unwrap();
        kit.write("me.sheet.toml", description);
        Bench { screen: SheetScreen::correct(Shared::from(&Disk), spec(&kit)).unwrap(), kit }
    }

    /// Four by four cells of 25x25, which are shown at 100x100.
    fn square(clips: &str) -> Bench {
        Bench::new(&blocks([4, 4], 25), &format!("cell = [25, 25]\n{clips}"))
    }

    fn keys(&mut self, keys: &str) -> Option<ScreenOutcome> {
        keys.split(' ').map(|key| self.screen.type_key(key, None, false)).last().flatten()
    }

    /// Drags through points, which count from the corner of the picture's panel.
    fn drag(&mut self, points: &[[i32; 2]]) {
        for (index, &point) in points.iter().enumerate() {
            self.screen.point(Point::from(point) + Point::new(8, 26));
            if index == 0 {
                self.screen.click(true);
            }
        }
        self.screen.click(false);
    }

    /// Saves, and reads what was saved.
    fn saved(&mut self) -> Reading {
        let Some(ScreenOutcome::Keep(kept)) = self.keys("Enter KeyY") else { panic!("nothing was kept") };
        std::fs::write(&kept.target, &kept.text).unwrap();
        sheet::read(&mut Files::new(&Disk), kept.spec.file.as_ref(), &kept.spec).unwrap()
    }
}

/// The column and the row of each block that a clip shows.
fn cells(reading: &Reading, clip: &str, dir: Dir) -> Vec<[u8; 2]> {
    let cell = |&cut| {
        let pixel = *reading.figure.image(cut).pixels().find(|pixel| pixel[3] > 0).unwrap();
        [pixel[0], pixel[1]]
    };
    reading.figure.clips[clip].facings[dir as usize].iter().map(cell).collect()
}

const SIDES: &str =
    "[clips.walk]\neast = { row = 0 }\nwest = { row = 1 }\n[clips.attack]\neast = [0, 2]\nwest = [0, 3]";

#[test]
fn a_flip_swaps_the_sides_of_every_clip_and_can_be_undone_and_redone() {
    let mut bench = Bench::square(SIDES);
    for (keys, row) in [("KeyF", 1), ("KeyZ", 0), ("KeyY", 1), ("KeyZ KeyZ", 0)] {
        bench.keys(keys);
        let saved = bench.saved();
        assert_eq!(
            [cells(&saved, "walk", Dir::East)[0], cells(&saved, "attack", Dir::East)[0]],
            [[0, row], [0, row + 2]]
        );
    }
}

#[test]
fn a_drag_wraps_to_the_next_row_unless_it_goes_straight_down() {
    let mut bench = Bench::square(SIDES);
    bench.drag(&[[250, 50], [50, 150]]);
    bench.drag(&[[150, 150], [160, 350]]);
    bench.drag(&[[50, 250], [350, 250], [50, 350]]);
    bench.drag(&[[50, 150], [450, 50]]);
    let saved = bench.saved();
    assert_eq!(cells(&saved, "walk", Dir::South), [[2, 0], [3, 0], [0, 1]]);
    assert_eq!(cells(&saved, "walk", Dir::North), [[1, 1], [1, 2], [1, 3]]);
    assert_eq!(cells(&saved, "walk", Dir::East), [[0, 2], [1, 2], [2, 2], [3, 2], [0, 3]]);
    assert_eq!(cells(&saved, "walk", Dir::West), [[0, 1], [3, 0]]);
}

#[test]
fn a_drag_passes_over_blank_cells_and_clicks_can_repeat_a_frame() {
    let mut image = RgbaImage::new(100, 100);
    image::imageops::replace(&mut image, &blocks([3, 1], 25), 0, 0);
    let mut bench = Bench::new(&image, "cell = [25, 25]\n[clips.walk]\nsouth = [0, 0]");
    for x in [50, 150, 50, 250] {
        bench.drag(&[[x, 50]]);
    }
    bench.drag(&[[50, 250], [250, 250]]);
    bench.keys("Tab");
    bench.drag(&[[50, 50], [350, 50]]);
    let saved = bench.saved();
    assert_eq!(cells(&saved, "walk", Dir::South), [[0, 0], [1, 0], [0, 0], [2, 0]]);
    assert_eq!(cells(&saved, "walk", Dir::North), [[0, 0], [1, 0], [2, 0]]);
}

#[test]
fn dragging_a_crossing_of_the_grid_sizes_its_cells_and_dragging_its_corner_moves_it() {
    let mut bench = Bench::new(&blocks([4, 4], 25), "cell = [50, 50]\n[clips.walk]\nsouth = [0, 0]");
    bench.drag(&[[201, 199], [103, 97]]);
    assert_eq!(bench.saved().description.cell, Point::new(25, 25));
    bench.keys("KeyZ");
    bench.drag(&[[0, 0], [12, 8]]);
    assert_eq!(bench.saved().description.margin, Point::new(3, 2));
}

#[test]
fn every_clip_outlives_a_new_grid_and_a_new_walk() {
    let clips = "[clips.walk]\nsouth = [0, 0]\n[clips.idle]\nticks = [9, 2]\nsouth = [[1, 1], [2, 1]]\n[clips.run]\nsouth = [3, 3]\n\
                 [clips.bow]\nsouth = { file = \"wide.png\", area = [60, 0, 60, 60] }";
    let mut bench = Bench::square(clips);
    bench.keys("ArrowRight ArrowDown ArrowLeft ArrowUp ArrowLeft ArrowRight");
    bench.drag(&[[50, 250], [350, 250]]);
    let saved = bench.saved();
    let south = |clip| cells(&saved, clip, Dir::South);
    assert_eq!(
        [south("idle"), south("run"), south("bow")],
        [vec![[1, 1], [2, 1]], vec![[3, 3]], vec![[1, 0]]]
    );
    assert_eq!((south("walk").len(), &saved.figure.clips["idle"].ends[0]), (4, &vec![9, 11]));
    assert_eq!(saved.figure.extent("bow").unwrap().size().x, saved.scale.of(30));
}

#[test]
fn a_click_picks_the_transparent_colour() {
    let mut image = blocks([4, 4], 25);
    for pixel in image.pixels_mut().skip(1).filter(|pixel| pixel[3] == 0) {
        *pixel = Rgba([0, 128, 128, 255]);
    }
    let mut bench = Bench::new(&image, &format!("cell = [25, 25]\n{SIDES}"));
    bench.keys("KeyK");
    bench.drag(&[[100, 100]]);
    let saved = bench.saved();
    assert_eq!((saved.key, cells(&saved, "attack", Dir::West)), (Some([0, 128, 128]), vec![[0, 3]]));
}

#[test]
fn a_wide_sheet_is_folded_and_a_drag_follows_it() {
    let mut bench =
        Bench::new(&blocks([36, 1], 32), "cell = [32, 32]\nscale = 1\n[clips.walk]\nsouth = [0, 0]");
    bench.drag(&[[11 * 32 + 16, 16], [48, 56]]);
    assert_eq!(cells(&bench.saved(), "walk", Dir::South), [[11, 0], [12, 0], [13, 0]]);
}

#[test]
fn with_the_grid_off_figures_are_picked_where_they_lie() {
    let mut bench = Bench::new(&blocks([4, 4], 25), "cell = [30, 30]\n[clips.walk]\nsouth = [0, 0]");
    bench.keys("KeyG");
    bench.drag(&[[150, 350], [350, 350]]);
    assert_eq!(cells(&bench.saved(), "walk", Dir::South), [[1, 3], [2, 3], [3, 3]]);
}

#[test]
fn the_frames_of_a_folder_are_laid_out_to_be_picked() {
    let kit = Kit::new();
    std::fs::create_dir(kit.path("cat")).unwrap();
    for index in 0..4 {
        let frame = image::imageops::crop_imm(&blocks([4, 1], 25), 25 * index, 0, 25, 25).to_image();
        frame.save(kit.path(&format!("cat/walk_{index}.png"))).unwrap();
    }
    let spec = SheetSpec::from_file(&kit.path("cat").to_string_lossy());
    kit.write("cat.sheet.toml", "");
    let mut bench = Bench { screen: SheetScreen::correct(Shared::from(&Disk), spec).unwrap(), kit };
    bench.drag(&[[300, 100], [300, 300]]);
    assert_eq!(cells(&bench.saved(), "walk", Dir::South), [[1, 0], [3, 0]]);
}

#[test]
fn a_reading_replaces_a_description_only_when_asked_twice_and_leaving_the_picker_loses_no_work() {
    let mut bench = Bench::square(SIDES);
    bench.keys("KeyF KeyR Escape");
    assert_eq!(cells(&bench.saved(), "attack", Dir::East), [[0, 3]]);
    assert!(bench.keys("KeyR Digit1").is_none());
    let Some(ScreenOutcome::Keep(kept)) = bench.keys("KeyY") else { panic!("nothing was kept") };
    assert_mentions(&kept.text, &["[clips."]);
    assert_ne!(kept.text, bench.kit.read("me.sheet.toml"));
}

/// `FUZZ_ROUNDS` and `FUZZ_SEED` make it a longer search, or another.
#[test]
fn no_events_make_a_panic_or_a_description_that_cannot_be_read() {
    const KEYS: &str = "Tab KeyC KeyZ KeyY KeyF KeyK KeyG KeyR KeyW KeyS KeyD Digit1 Digit2 Backspace Enter Escape F7 Minus Equal \
                        ArrowLeft ArrowRight ArrowUp ArrowDown";
    let setting = |name, usual| std::env::var(name).map_or(usual, |text| text.parse().unwrap());
    let keys: Vec<&str> = KEYS.split(' ').collect();
    let mut rng = Rng::new(setting("FUZZ_SEED", 0));
    let mut surface = Surface::new(640, 480);
    for round in 0..setting("FUZZ_ROUNDS", 100).div_ceil(8) {
        let counts = [[1, 1], [4, 4], [12, 8], [40, 1], [1, 30], [3, 2]][round as usize % 6];
        let image = blocks(counts, 1 + rng.below(24));
        let described = "[clips.walk]\nsouth = \"\"\n[clips.bow]\neast = { file = \"wide.png\", area = [3, 3, 9, 50], turn = 90 }";
        let mut bench = Bench::new(&image, if rng.below(3) == 0 { described } else { "" });
        for _ in 0..120 {
            let at = Point::new(rng.below(700) as i32 - 30, rng.below(540) as i32 - 30);
            let outcome = match rng.below(5) {
                0 | 1 => bench.keys(keys[rng.below(keys.len() as u32) as usize]),
                2 => bench.screen.click(rng.below(2) == 0),
                _ => {
                    bench.screen.point(if rng.below(40) == 0 { Point::new(i32::MIN, i32::MAX) } else { at });
                    bench.screen.scroll(Point::new(0, at.x % 2));
                    bench.screen.click(true)
                }
            };
            bench.screen.tick();
            if rng.below(8) == 0 {
                bench.screen.draw(&mut surface);
            }
            if let Some(ScreenOutcome::Keep(kept)) = outcome {
                std::fs::write(&kept.target, &kept.text).unwrap();
                let read = sheet::read(&mut Files::new(&Disk), kept.spec.file.as_ref(), &kept.spec);
                assert!(read.is_ok(), "round {round}: {:?}\n{}", read.err(), kept.text);
            }
        }
    }
}
