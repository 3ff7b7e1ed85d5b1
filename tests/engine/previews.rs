//! The pictures that an artist shares: previews of clips, and cropped frames of a game.

use crate::kit::{GRASS, Kit};
use crate::program::expect;
use crate::sheets::{open_field, sheet};
use image::codecs::gif::GifDecoder;
use image::imageops::{FilterType, crop_imm, resize};
use image::{AnimationDecoder, RgbaImage};
use std::io::Cursor;
use std::time::Duration;

/// The row of the sheet that each frame of a GIF shows, and its milliseconds.
fn rows_shown(kit: &Kit, name: &str) -> Vec<(u8, u128)> {
    let frames = GifDecoder::new(Cursor::new(std::fs::read(kit.path(name)).unwrap())).unwrap().into_frames();
    let row = |frame: image::Frame| {
        let belt = frame.buffer().pixels().find(|pixel| pixel[0] < 32 && pixel[1] < 40).unwrap();
        (belt[2] / 8, Duration::from(frame.delay()).as_millis())
    };
    frames.map(Result::unwrap).map(row).collect()
}

#[test]
fn a_preview_shows_every_clip_or_the_one_that_is_named() {
    let kit = Kit::new();
    sheet([32, 32], [3, 3], |column, row| ('E', column, row)).save(kit.path("me.png")).unwrap();
    let clips = "[clips.walk]\neast = { row = 0 }\n[clips.attack]\nticks = [15, 3, 3]\neast = { row = 1 }\n[clips.bow]\neast = [0, 2]";
    kit.write("me.sheet.toml", format!("cell = [32, 32]\n{clips}"));
    expect(&kit, "sheet me.png --preview all.gif", 0, &[]);
    let mut rows: Vec<u8> = rows_shown(&kit, "all.gif").into_iter().map(|(row, _)| row).collect();
    rows.dedup();
    assert_eq!(rows, [0, 1, 2]);
    expect(&kit, "sheet me.png --preview one.gif --clip Attack", 0, &[]);
    assert_eq!(rows_shown(&kit, "one.gif"), [(1, 500), (1, 100), (1, 500)]);
    expect(&kit, "sheet me.png --preview no.gif --clip atack", 1, &["atack", "attack"]);
    expect(&kit, "sheet me.png --describe", 0, &["ticks = [15, 3, 3]"]);
    assert!(!kit.path("no.gif").exists());
}

#[test]
fn a_frame_is_cropped_round_the_hero_enlarged_and_cleared_of_the_hud() {
    let kit = open_field();
    let render = |options: &str| -> RgbaImage {
        expect(&kit, &format!("render . -o out.png {options}"), 0, &[]);
        image::open(kit.path("out.png")).unwrap().into_rgba8()
    };
    let drawn = |image: &RgbaImage| image.pixels().filter(|pixel| pixel.0[..3] != GRASS).count();
    let bare = render("--no-hud");
    assert!(drawn(&bare) < drawn(&render("--zoom 1")));
    let part = render("--crop 40x70");
    assert_eq!((part.dimensions(), drawn(&part)), ((40, 70), drawn(&bare)));
    assert!(render("--crop 40x70 --zoom 3") == resize(&part, 120, 210, FilterType::Nearest));
    let corner = render("--at 0,29");
    assert!(render("--at 0,29 --crop 200x100") == crop_imm(&corner, 0, 380, 200, 100).to_image());
    expect(&kit, "render . -o out.gif --crop 64 --zoom 2 --input right*9", 0, &[]);
    assert_eq!(image::image_dimensions(kit.path("out.gif")).unwrap(), (128, 128));
    expect(&kit, "render . -o out.png --crop 641x9", 2, &["640x480"]);
}
