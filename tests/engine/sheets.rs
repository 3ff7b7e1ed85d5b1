//! Sheets in every layout, generated with a mark on each frame that says which it is.

use crate::kit::{Kit, assert_mentions, picture};
use image::{Rgba, RgbaImage};
use tilewalk::{Game, Options};

/// A figure that looks its way, with a belt whose colour tells its direction, frame and character.
pub fn figure([width, height]: [u32; 2], dir: char, frame: u32, character: u32) -> RgbaImage {
    RgbaImage::from_fn(width, height, |x, y| {
        let ahead = if dir == 'W' { width - 1 - x } else { x } * 8 / width;
        Rgba(match (dir, ahead, y * 8 / height) {
            (_, 3 | 4, 5) => [8 * "SNEW".find(dir).unwrap() as u8, 4 * frame as u8, 8 * character as u8, 255],
            ('S', 3 | 4, 2) | ('E' | 'W', 5 | 6, 2) => [255, 200, 150, 255],
            ('E' | 'W', 3 | 4, 1..7) | ('S' | 'N', 2..6, 1..7) => [200, 60, 90, 255],
            ('E' | 'W', 2, 3 | 4) => [40, 200, 40, 255],
            _ => [0; 4],
        })
    })
}

/// `place` gives the direction, frame and character of each cell.
pub fn sheet(
    cell: [u32; 2],
    [columns, rows]: [u32; 2],
    place: impl Fn(u32, u32) -> (char, u32, u32),
) -> RgbaImage {
    let mut image = RgbaImage::new(cell[0] * columns, cell[1] * rows);
    for (column, row) in (0..rows).flat_map(|row| (0..columns).map(move |column| (column, row))) {
        let (dir, frame, character) = place(column, row);
        image::imageops::replace(
            &mut image,
            &figure(cell, dir, frame, character),
            (column * cell[0]).into(),
            (row * cell[1]).into(),
        );
    }
    image
}

pub fn in_rows(cell: [u32; 2], size: [u32; 2], order: &'static str, frames: u32) -> RgbaImage {
    sheet(cell, size, |column, row| {
        (order.as_bytes()[row as usize % 4].into(), column % frames, row / 4 * 4 + column / frames)
    })
}

fn strip(cell: [u32; 2], rows: u32) -> RgbaImage {
    sheet(cell, [12, rows], |column, row| (b"SNEW"[column as usize / 3].into(), column % 3, row))
}

/// The direction, frame and character of the belt on screen.
pub fn belt(game: &Game) -> (char, u32, u32) {
    let frame = picture(&game.frame());
    let is_belt = |pixel: &&Rgba<u8>| pixel[0] < 32 && pixel[1] < 40 && pixel[2] < 64;
    let [r, g, b, _] = frame
        .enumerate_pixels()
        .filter(|(x, y, _)| *x > 200 && *y > 100)
        .map(|(.., pixel)| pixel)
        .find(is_belt)
        .unwrap()
        .0;
    (b"SNEW"[usize::from(r / 8)].into(), u32::from(g / 4), u32::from(b / 8))
}

pub fn open_field() -> Kit {
    Kit::game(&crate::kit::field(30, 30, [15, 15]), &[], "")
}

#[test]
fn each_layout_is_recognised_and_walks_its_whole_cycle() {
    let kit = open_field();
    let project = kit.project();
    let upright = sheet([32, 64], [1, 12], |_, row| (b"SNEW"[row as usize / 3].into(), row % 3, 0));
    let full_lpc = sheet([64, 64], [13, 21], |column, row| {
        (b"NWSE"[row as usize % 4].into(), column % 9, u32::from(row / 4 != 2))
    });
    let lpc_cycle = vec![1, 2, 3, 4, 5, 6, 7, 8];
    for (name, image, character, stand, cycle) in [
        ("strip", strip([32, 64], 1), 0, 0, vec![0, 1, 0, 2]),
        ("four strips in 384x256", strip([32, 64], 4), 3, 0, vec![0, 1, 0, 2]),
        ("upright", upright, 0, 0, vec![0, 1, 0, 2]),
        ("2000", in_rows([24, 32], [12, 8], "NESW", 3), 7, 1, vec![1, 2, 1, 0]),
        ("2000 alone", in_rows([24, 32], [3, 4], "NESW", 3), 0, 1, vec![1, 2, 1, 0]),
        ("vx in 72x128", in_rows([24, 32], [3, 4], "SWEN", 3), 0, 1, vec![1, 2, 1, 0]),
        ("vx in 384x256", in_rows([32, 32], [12, 8], "SWEN", 3), 5, 1, vec![1, 2, 1, 0]),
        ("mv in 144x192", in_rows([48, 48], [3, 4], "SWEN", 3), 0, 1, vec![1, 2, 1, 0]),
        ("xp in 144x192", in_rows([36, 48], [4, 4], "SWEN", 4), 0, 0, vec![0, 1, 2, 3]),
        ("lpc walk", in_rows([64, 64], [9, 4], "NWSE", 9), 0, 0, lpc_cycle.clone()),
        ("lpc", full_lpc, 0, 0, lpc_cycle),
    ] {
        image.save(kit.path("sheet.png")).unwrap();
        let mut game =
            Game::with(&project, &Options::new().hero(kit.path(&format!("sheet.png#{character}")))).unwrap();
        for (key, dir) in [("up", 'N'), ("right", 'E'), ("down", 'S'), ("left", 'W')] {
            game.play(&format!("{key}*16 wait")).unwrap();
            assert_eq!(belt(&game), (dir, stand, character), "{name}");
        }
        let walked = (0..cycle.len()).map(|index| {
            game.play(if index == 0 { "left" } else { "left*2" }).unwrap();
            belt(&game).1
        });
        assert_eq!(walked.collect::<Vec<_>>(), cycle, "{name}");
    }
}

#[test]
fn an_opaque_sheet_is_keyed_on_its_corner_in_any_format() {
    let kit = open_field();
    let clean = strip([32, 64], 1);
    clean.save(kit.path("clean.png")).unwrap();
    let expected = kit.with(Options::new().hero(kit.path("clean.png"))).frame();
    for (file, key) in
        [("a.png", [0, 147, 146, 255]), ("b.bmp", [254, 0, 255, 255]), ("c.gif", [255, 0, 255, 255])]
    {
        RgbaImage::from_fn(384, 64, |x, y| {
            Some(*clean.get_pixel(x, y)).filter(|pixel| pixel[3] > 0).unwrap_or(Rgba(key))
        })
        .save(kit.path(file))
        .unwrap();
        std::fs::rename(kit.path(file), kit.path("misnamed.png")).unwrap();
        assert!(kit.with(Options::new().hero(kit.path("misnamed.png"))).frame() == expected, "{file}");
        assert!(
            kit.with(Options::new().hero(kit.path("misnamed.png")).key("none")).frame() != expected,
            "{file}"
        );
    }
}

#[test]
fn narrow_cells_are_doubled_unless_scale_says_otherwise() {
    let kit = open_field();
    strip([16, 32], 1).save(kit.path("small.png")).unwrap();
    strip([32, 64], 1).save(kit.path("large.png")).unwrap();
    kit.edit("game.toml", "[hero]", "[sheets]\nhero = { file = \"small.png\" }\n[hero]");
    let large = kit.with(Options::new().sheet("Hero", kit.path("large.png"))).frame();
    assert!(kit.start().frame() == large);
    kit.edit("game.toml", "\" }", "\", scale = 1 }");
    assert!(kit.start().frame() != large);
}

#[test]
fn any_other_grid_can_be_described() {
    let kit = open_field();
    let mut image = RgbaImage::new(3 + 5 * 42, 3 + 4 * 42);
    for (row, frame) in (0..4).flat_map(|row| (0..5).map(move |frame| (row, frame))) {
        image::imageops::replace(
            &mut image,
            &figure([40, 40], b"EWNS"[row].into(), frame, 0),
            3 + 42 * i64::from(frame),
            3 + 42 * row as i64,
        );
    }
    image.save(kit.path("odd.png")).unwrap();
    let grid = r#"cell = [40, 40], margin = 3, spacing = 2, directions = ["right", "left", "up", "down"], frames = 5, stand = 4"#;
    kit.edit("game.toml", "[hero]", &format!("[sheets]\nhero = {{ file = \"odd.png\", {grid} }}\n[hero]"));
    assert_eq!([belt(&kit.start()), belt(&kit.after("left*8 wait"))], [('S', 4, 0), ('W', 4, 0)]);
}

#[test]
fn a_sheet_that_cannot_be_used_is_refused_with_the_reason() {
    let kit = open_field();
    RgbaImage::new(101, 67).save(kit.path("odd.png")).unwrap();
    strip([32, 64], 1).save(kit.path("good.png")).unwrap();
    kit.write("cut.png", &std::fs::read(kit.path("good.png")).unwrap()[..200]);
    for (options, words) in [
        (
            Options::new().hero(kit.path("odd.png")).layout("rpgmaker-xp"),
            ["odd.png", "101x67", "rpgmaker-xp"],
        ),
        (Options::new().hero(kit.path("cut.png")), ["cut.png", "damaged", "save it again"]),
        (Options::new().hero(kit.path("gone.png")), ["gone.png", "cannot read", "spelling"]),
        (Options::new().hero(kit.path("good.png")).character(1), ["good.png", "no character 1", "0 to 0"]),
        (
            Options::new().sheet("vilager", kit.path("good.png")),
            ["unknown sheet", "did you mean `villager`", "hero"],
        ),
    ] {
        assert_mentions(&Game::with(&kit.project(), &options).unwrap_err().to_string(), &words);
    }
}
