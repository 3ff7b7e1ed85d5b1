//! Sheets with no hints, drawn here, with a mark on each frame that says which it is.

use crate::kit::Kit;
use image::imageops::{self, FilterType};
use image::{Rgba, RgbaImage};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use serde_json::{Value, json};
use std::process::Command;

const STILL: u32 = 0;
const WALKING: u32 = 1;

/// A person of 12x18, with a face, whose buckle tells its direction and whether it walks.
fn person(dir: char, clip: u32, frame: u32) -> RgbaImage {
    let hair = [90, 50, 20, 255];
    let skin = [250, 200, 160, 255];
    let eye = [0, 0, 90, 255];
    let lifted = if clip == WALKING { [0, 3, 0, 8][frame as usize % 4] } else { 0 };
    RgbaImage::from_fn(12, 18, |x, y| {
        let x = if dir == 'W' { 11 - x } else { x };
        Rgba(match (dir, x, y) {
            (_, 5 | 6, 12) => [1 + "SNEW".find(dir).unwrap() as u8, clip as u8, 200, 255],
            ('S', 4 | 7, 5 | 6) | ('E' | 'W', 9, 5 | 6) => eye,
            ('S', 3..=8, 4..=8) | ('E' | 'W', 7..=11, 4..=8) => skin,
            ('S' | 'N', 1..=10, 0..=8) | ('E' | 'W', 2..=9, 0..=8) => hair,
            ('E' | 'W', 1..=3, 9..=13) => [40, 160, 40, 255],
            ('S' | 'N', 2..=9, 9..=14) | ('E' | 'W', 4..=8, 9..=14) => [30, 60, 200, 255],
            (_, 3 | 4, 16..) if lifted == 3 => [0; 4],
            (_, 7 | 8, 16..) if lifted == 8 => [0; 4],
            (_, 3 | 4 | 7 | 8, 15..) => [20, 20, 20, 255],
            _ => [0; 4],
        })
    })
}

/// `place` gives the direction, clip and frame of each cell.
fn sheet(
    cell: [u32; 2],
    [columns, rows]: [u32; 2],
    place: impl Fn(u32, u32) -> (char, u32, u32),
) -> RgbaImage {
    let mut image = RgbaImage::new(cell[0] * columns, cell[1] * rows);
    for row in 0..rows {
        for column in 0..columns {
            let (dir, clip, frame) = place(column, row);
            let [x, y] = [column * cell[0] + (cell[0] - 12) / 2, row * cell[1] + (cell[1] - 18) / 2];
            imageops::replace(&mut image, &person(dir, clip, frame), x.into(), y.into());
        }
    }
    image
}

fn letter(order: &str, index: u32) -> char {
    order.as_bytes()[index as usize % order.len()].into()
}

fn in_rows(cell: [u32; 2], order: &str, frames: u32) -> RgbaImage {
    sheet(cell, [frames, order.len() as u32], |column, row| (letter(order, row), WALKING, column))
}

/// What `tilewalk sheet` says of a picture, and its twelve frames.
fn read(image: &RgbaImage, flags: &[&str]) -> (Value, Vec<RgbaImage>) {
    let kit = Kit::new();
    image.save(kit.path("sheet.png")).unwrap();
    read_file(&kit, "sheet.png", flags)
}

fn output(kit: &Kit, words: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilewalk"));
    let output = command.current_dir(kit.dir()).arg("sheet").args(words).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

/// The clips of a picture's description.
fn clips(image: &RgbaImage) -> toml::Value {
    let kit = Kit::new();
    image.save(kit.path("sheet.png")).unwrap();
    output(&kit, &["sheet.png", "--describe"]).parse::<toml::Table>().unwrap()["clips"].clone()
}

fn read_file(kit: &Kit, file: &str, flags: &[&str]) -> (Value, Vec<RgbaImage>) {
    let report = output(kit, &[&[file, "--json", "--strip", "strip.png"], flags].concat());
    let strip = image::open(kit.path("strip.png")).unwrap().into_rgba8();
    let width = strip.width() / 12;
    let frame = |index| imageops::crop_imm(&strip, index * width, 0, width, strip.height()).to_image();
    (serde_json::from_str(&report).unwrap(), (0..12).map(frame).collect())
}

fn buckle(frame: &RgbaImage) -> (char, u32) {
    let pixel = frame.pixels().find(|pixel| pixel[3] > 0 && (1..=4).contains(&pixel[0])).unwrap();
    (letter("SNEW", u32::from(pixel[0]) - 1), pixel[1].into())
}

fn ink(frame: &RgbaImage) -> usize {
    frame.pixels().filter(|pixel| pixel[3] > 0).count()
}

/// `ways` is what is drawn for south, north, east and west. It gives what was said.
fn assert_walks(name: &str, image: &RgbaImage, ways: &str) -> Value {
    let (report, frames) = read(image, &[]);
    for (own, dir) in frames.chunks(3).zip(ways.chars()) {
        assert_eq!(buckle(&own[0]).0, dir, "{name}: {report}");
        assert_eq!([buckle(&own[1]), buckle(&own[2])], [(dir, WALKING); 2], "{name}: {report}");
        assert!(ink(&own[0]) >= ink(&person(dir, WALKING, 1)), "{name} is in pieces: {report}");
    }
    report
}

#[test]
fn directions_are_found_in_any_order_in_rows_columns_and_runs() {
    for order in ["SNWE", "SNEW", "SENW", "NWSE", "ENWS", "SEWN"] {
        for (layout, image) in [
            ("rows", in_rows([20, 24], order, 6)),
            ("columns", sheet([20, 24], [4, 6], |column, row| (letter(order, column), WALKING, row))),
            ("runs", sheet([20, 24], [16, 1], |column, _| (letter(order, column / 4), WALKING, column))),
        ] {
            let report = assert_walks(order, &image, "SNEW");
            assert_eq!([&report["layout"], &report["cell"]], [&json!(layout), &json!([20, 24])], "{order}");
            assert_eq!(report["warnings"], json!([]), "{order} in {layout}");
        }
    }
}

#[test]
fn a_standard_grid_yields_only_to_a_picture_that_speaks_against_it() {
    assert_eq!(assert_walks("xp", &in_rows([32, 24], "SWEN", 4), "SNEW")["layout"], "rpgmaker-xp");
    for order in ["SENW", "SNWE", "SEWN"] {
        assert_eq!(assert_walks(order, &in_rows([32, 24], order, 4), "SNEW")["layout"], "rows");
    }
}

#[test]
fn the_walk_is_told_from_the_idle_and_a_missing_side_is_mirrored() {
    for (order, ways) in [("SWEN", "SNEW"), ("SEN", "SNEE"), ("SNE", "SNEE")] {
        let count = order.len() as u32;
        let image = sheet([28, 28], [6, 2 * count], |column, row| (letter(order, row), row / count, column));
        assert_walks(order, &image, ways);
        assert_eq!(buckle(&read(&image, &[]).1[0]), ('S', STILL));
    }
}

#[test]
fn margins_odd_sizes_and_loose_figures_do_not_hide_the_walk() {
    let mut framed = RgbaImage::new(151, 131);
    imageops::replace(&mut framed, &in_rows([17, 21], "SENW", 6), 5, 3);
    assert_walks("framed", &framed, "SNEW");
    let mut loose = RgbaImage::new(131, 123);
    for (dir, top) in "SWEN".chars().zip([2, 23, 61, 99]) {
        for (frame, left) in (0..).zip([3, 19, 52, 70]) {
            imageops::replace(&mut loose, &person(dir, WALKING, frame), left + top / 3, top);
        }
    }
    assert_walks("loose", &loose, "SNEW");
}

#[test]
fn a_pack_is_known_when_enlarged_but_not_by_its_size_alone() {
    let image = sheet([48, 48], [6, 10], |column, row| (letter("SEN", row), u32::from(row / 3 == 1), column));
    for times in [1, 2] {
        let large = imageops::resize(&image, 288 * times, 480 * times, FilterType::Nearest);
        let report = assert_walks("pack", &large, "SNEE");
        assert_eq!([&report["layout"], &report["warnings"]], [&json!("mystic-woods"), &json!([])]);
    }
    let other = sheet([48, 48], [6, 10], |column, row| (letter("SWEN", row), WALKING, column));
    assert_eq!(assert_walks("other", &other, "SNEW")["layout"], "rows");
}

#[test]
fn one_side_and_a_still_are_called_guesses() {
    let side = sheet([40, 40], [7, 2], |column, row| ('E', row, column));
    let report = assert_walks("side", &side, "EEEE");
    assert!(report["warnings"][0].as_str().unwrap().contains("guess"), "{report}");

    let mut scattered = RgbaImage::new(90, 70);
    imageops::replace(&mut scattered, &person('S', STILL, 0), 7, 9);
    imageops::replace(&mut scattered, &RgbaImage::from_pixel(70, 3, Rgba([255, 0, 0, 255])), 10, 50);
    let (report, frames) = read(&scattered, &[]);
    assert_eq!(ink(&frames[0]), ink(&person('S', STILL, 0)), "{report}");
    assert!(report["warnings"][0].as_str().unwrap().contains("guess"), "{report}");
}

#[test]
fn a_figure_with_hardly_a_face_is_turned_by_its_mirrored_sides() {
    let mut image = sheet([20, 24], [4, 4], |column, row| (letter("SENW", row), WALKING, column));
    for (_, y, pixel) in image.enumerate_pixels_mut() {
        // Of the front's face, only the eyes are left.
        if y < 24 && pixel.0 == [250, 200, 160, 255] {
            *pixel = Rgba([90, 50, 20, 255]);
        }
    }
    assert_walks("faceless", &image, "SNEW");
}

#[test]
fn a_fourth_row_of_other_poses_is_no_direction() {
    let mut image = in_rows([24, 24], "ENSS", 3);
    for column in 0..3 {
        imageops::replace(&mut image, &RgbaImage::new(24, 24), column * 24, 72);
        imageops::replace(&mut image, &imageops::flip_vertical(&person('S', STILL, 0)), column * 24 + 6, 75);
    }
    assert_walks("fallen", &image, "SNEE");
}

#[test]
fn the_next_character_is_no_fourth_direction() {
    let mut image = sheet([20, 24], [6, 3], |column, row| (letter("SEN", column), WALKING, row));
    for (.., pixel) in image.enumerate_pixels_mut().filter(|(x, ..)| *x >= 60) {
        pixel.0 = [pixel[2] / 2 + 100, pixel[0], pixel[1] / 2, pixel[3]];
    }
    assert_walks("two", &image, "SNEE");
}

#[test]
fn twelve_frames_of_one_animation_are_not_surely_a_strip() {
    let (report, _) = read(&sheet([24, 24], [12, 1], |column, _| ('S', WALKING, column)), &[]);
    assert!(report["warnings"][0].as_str().unwrap().contains("guess"), "{report}");
}

#[test]
fn a_pack_may_keep_each_directions_clips_together() {
    let image =
        sheet([32, 32], [5, 9], |column, row| (letter("ENS", row / 3), u32::from(row % 3 == 1), column));
    assert_eq!(assert_walks("together", &image, "SNEE")["layout"], "browserquest");
}

#[test]
fn three_directions_that_come_twice_need_little_of_a_face() {
    let ranger = image::load_from_memory(include_bytes!("../../assets/demo/sheets/ranger.png")).unwrap();
    let frame = |index: u32| imageops::crop_imm(&ranger.to_rgba8(), index * 32, 0, 32, 64).to_image();
    let mut image = RgbaImage::new(4 * 40, 6 * 72);
    for (row, first) in (0..).zip([0, 6, 3, 0, 6, 3]) {
        for (column, step) in (0..).zip(if row < 3 { [0; 4] } else { [0, 1, 0, 2] }) {
            imageops::replace(&mut image, &frame(first + step), column * 40 + 4, row * 72 + 4);
        }
    }
    let (report, frames) = read(&image, &[]);
    for (index, got) in (0..9).zip(&frames) {
        assert_eq!(ink(got), ink(&frame(index)), "frame {index} of {report}");
    }
}

#[test]
fn directions_may_run_on_from_row_to_row() {
    let place = |column, row| (letter("NESW", (row * 4 + column) / 3), WALKING, (row * 4 + column) % 3);
    assert_walks("wrapped", &sheet([20, 24], [4, 3], place), "SNEW");
}

#[test]
fn a_cell_that_is_given_is_used() {
    let (report, frames) = read(&in_rows([20, 24], "SENW", 6), &["--cell", "20x24"]);
    assert_eq!((&report["cell"], buckle(&frames[10])), (&json!([20, 24]), ('W', WALKING)));
}

/// Draws a row of a sheet of 40x40 cells afresh, with each frame changed by `change`.
fn redraw(image: &mut RgbaImage, row: u32, dir: char, change: impl Fn(u32, &mut RgbaImage)) {
    for column in 0..image.width() / 40 {
        let mut cell = sheet([40, 40], [1, 1], |_, _| (dir, STILL, 0));
        change(column, &mut cell);
        imageops::replace(image, &cell, (column * 40).into(), (row * 40).into());
    }
}

fn thrust(frame: u32, cell: &mut RgbaImage) {
    imageops::replace(cell, &RgbaImage::from_pixel(4 * frame, 2, Rgba([255; 4])), 22, 22);
}

fn sink(frame: u32, cell: &mut RgbaImage) {
    imageops::replace(cell, &RgbaImage::new(40, 11 + 3 * frame), 0, 0);
}

fn flash(frame: u32, cell: &mut RgbaImage) {
    for pixel in cell.pixels_mut().filter(|_| frame == 1) {
        pixel.0 = [255, 0, 0, pixel[3]];
    }
}

fn row_of(clips: &toml::Value, clip: &str, dir: &str) -> Option<i64> {
    clips.get(clip)?.get(dir)?[0][1].as_integer()
}

#[test]
fn the_other_rows_of_a_side_view_are_named_in_any_order() {
    for [attack, hurt, defeat] in [[2, 3, 4], [4, 2, 3]] {
        let mut image = sheet([40, 40], [4, 5], |column, row| ('E', u32::from(row == 1), column));
        redraw(&mut image, attack, 'E', thrust);
        redraw(&mut image, hurt, 'E', flash);
        redraw(&mut image, defeat, 'E', sink);
        let clips = clips(&image);
        for (clip, row) in [("idle", 0), ("walk", 1), ("attack", attack), ("hurt", hurt), ("defeat", defeat)]
        {
            assert_eq!(row_of(&clips, clip, "east"), Some(row.into()), "{clip} of {clips}");
        }
    }
}

#[test]
fn an_attack_is_found_in_each_direction_even_in_another_order() {
    let mut image = sheet([40, 40], [4, 9], |column, row| (letter("SENW", row), WALKING, column));
    for (row, dir) in (4..).zip("SNEW".chars()) {
        redraw(&mut image, row, dir, thrust);
    }
    redraw(&mut image, 8, 'S', sink);
    assert_walks("fighter", &image, "SNEW");
    let clips = clips(&image);
    let rows = ["south", "north", "east", "west"].map(|dir| row_of(&clips, "attack", dir));
    assert_eq!((rows, row_of(&clips, "defeat", "south")), ([4, 5, 6, 7].map(Some), Some(8)), "{clips}");
}

/// Hides the head under the coat, so that the figure changes much but gains no size and no colour.
fn huddle(frame: u32, cell: &mut RgbaImage) {
    for (.., pixel) in cell.enumerate_pixels_mut().filter(|(_, y, _)| frame > 1 && *y < 20) {
        pixel.0 = [30, 60, 200, pixel[3]];
    }
}

fn with_rows_after_the_walk(order: &str, change: impl Fn(u32, &mut RgbaImage)) -> RgbaImage {
    let mut image = sheet([40, 40], [6, 8], |column, row| (letter("SENW", row), WALKING, column));
    for (row, dir) in (4..).zip(order.chars()) {
        redraw(&mut image, row, dir, &change);
    }
    image
}

#[test]
fn poses_are_no_attack_and_a_mild_attack_is_a_guess() {
    let poses = clips(&with_rows_after_the_walk("SENW", huddle));
    assert_eq!(row_of(&poses, "attack", "south"), None, "{poses}");
    let nudge = |frame: u32, cell: &mut RgbaImage| {
        let fist = RgbaImage::from_pixel(frame.min(1) * 12, 1, Rgba([30, 60, 200, 255]));
        imageops::replace(cell, &fist, 14, 22);
    };
    let report = assert_walks("mild", &with_rows_after_the_walk("SENW", nudge), "SNEW");
    assert!(report["warnings"][0].as_str().unwrap().contains("the attack is a guess"), "{report}");
    let report = assert_walks("plain", &with_rows_after_the_walk("SENW", thrust), "SNEW");
    assert_eq!(report["warnings"], json!([]));
}

#[test]
fn an_attack_is_found_though_no_head_tells_its_direction() {
    let clips = clips(&with_rows_after_the_walk("NNNN", thrust));
    let rows = ["south", "east", "north", "west"].map(|dir| row_of(&clips, "attack", dir));
    assert_eq!(rows, [4, 5, 6, 7].map(Some), "{clips}");
}

#[test]
fn a_side_view_walks_in_its_first_row_if_the_second_is_calmer() {
    let place = |column, row| ('E', u32::from(row != 1), if row == 2 && column > 0 { 3 } else { column });
    let mut image = sheet([40, 40], [4, 4], place);
    redraw(&mut image, 3, 'E', sink);
    let clips = clips(&image);
    assert_eq!(["walk", "defeat"].map(|clip| row_of(&clips, clip, "east")), [Some(0), Some(3)], "{clips}");
}

#[test]
fn the_strides_of_one_view_are_no_directions() {
    for frames in [4, 6] {
        let image = sheet([32, 32], [frames, 1], |column, _| ('N', WALKING, column));
        assert_eq!(read(&image, &[]).0["layout"], "one-side", "{frames} frames");
    }
}

#[test]
fn a_caption_may_begin_right_beside_the_last_frame() {
    let mut image = RgbaImage::new(24 * 8, 24 * 4);
    imageops::replace(&mut image, &in_rows([24, 24], "SENW", 4), 0, 0);
    for (row, letter) in (0..4).flat_map(|row| (0..8).map(move |letter| (row, letter))) {
        let mark = RgbaImage::from_pixel(3, 6, Rgba([0, 0, 0, 255]));
        imageops::replace(&mut image, &mark, 97 + letter * 6, row * 24 + 8);
    }
    let clips = clips(&image);
    assert_eq!(clips["walk"]["south"].as_array().unwrap().len(), 4, "{clips}");
    assert_eq!(clips.get("defeat"), None, "{clips}");
}

#[test]
fn a_walk_ends_where_its_row_turns_round() {
    let place = |column, row| (letter("SENW", row + u32::from(column >= 4)), WALKING, column);
    let clips = clips(&sheet([20, 24], [7, 4], place));
    assert_eq!(clips["walk"]["south"].as_array().unwrap().len(), 4, "{clips}");
}

#[test]
fn captions_ruled_lines_and_a_backdrop_are_no_figures() {
    let plain = in_rows([24, 24], "SENW", 6);
    let mut captioned = RgbaImage::new(24 * 8, 24 * 4);
    imageops::replace(&mut captioned, &plain, 48, 0);
    for (row, letter) in (0..4).flat_map(|row| (0..5).map(move |letter| (row, letter))) {
        let mark = RgbaImage::from_pixel(4, 6, Rgba([0, 0, 0, 255]));
        imageops::replace(&mut captioned, &mark, 2 + letter * 6, row * 24 + 8);
    }
    let on = |backdrop: [u8; 4], line: [u8; 4]| {
        RgbaImage::from_fn(25 * 6 + 1, 25 * 4 + 1, |x, y| match [x % 25, y % 25] {
            [0, _] | [_, 0] => Rgba(line),
            _ => Some(plain[(x - 1 - x / 25, y - 1 - y / 25)])
                .filter(|own| own[3] > 0)
                .unwrap_or(Rgba(backdrop)),
        })
    };
    let magenta = [255, 0, 255, 255];
    let mut nearly_opaque = on(magenta, magenta);
    nearly_opaque.put_pixel(30, 1, Rgba([0; 4]));
    let grey = [128, 128, 128, 255];
    for (name, image) in [
        ("captions", captioned),
        ("lines", on([0; 4], grey)),
        ("boxes", on(magenta, grey)),
        ("hole", nearly_opaque),
    ] {
        assert_walks(name, &image, "SNEW");
        assert_eq!(ink(&read(&image, &[]).1[0]), ink(&person('S', WALKING, 0)), "{name}");
    }
}

#[test]
fn the_second_reading_of_a_side_view_looks_the_other_way() {
    let image = sheet([20, 24], [4, 1], |column, _| ('W', WALKING, column));
    let kit = Kit::new();
    image.save(kit.path("elf_walk.png")).unwrap();
    image.save(kit.path("elf_idle.png")).unwrap();
    image.save(kit.path("alone.png")).unwrap();
    for file in ["alone.png", "elf_walk.png"] {
        let eyes = ["0", "1"].map(|number| {
            let west = read_file(&kit, file, &["--reading", number]).1.swap_remove(9);
            west.enumerate_pixels().find(|(.., pixel)| pixel.0 == [0, 0, 90, 255]).unwrap().0
        });
        assert_eq!(eyes, [6, 13], "{file}");
    }
}

#[test]
fn a_direction_that_is_blank_is_never_taken_in_silence() {
    let mut image = in_rows([32, 32], "SWEN", 3);
    imageops::replace(&mut image, &RgbaImage::new(96, 32), 0, 96);
    let (report, frames) = read(&image, &[]);
    assert!(report["unsure"] == true || frames.iter().all(|frame| ink(frame) > 0), "{report}");
}

#[test]
fn names_in_other_languages_and_a_second_side_are_understood() {
    for [south, north, east, west] in [
        ["Down/Walk/elf abajo", "Up/Walk/elf arriba", "Right/Walk/elf derecha", "Left/Walk/elf izquierda"],
        ["andar_baixo", "andar_cima", "andar_direita", "andar_esquerda"],
        ["front_walk", "back_walk", "side_walk", "side2_walk"],
        ["D_Walk", "U_Walk", "", "S_Walk"],
    ] {
        let kit = Kit::new();
        for (name, dir) in
            [south, north, east, west].iter().zip("SNEW".chars()).filter(|own| !own.0.is_empty())
        {
            let path = kit.path(&format!("elf/{name}.png"));
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            sheet([20, 24], [4, 1], |column, _| (dir, WALKING, column)).save(path).unwrap();
        }
        let (report, frames) = read_file(&kit, &format!("elf/{south}.png"), &[]);
        let eye = |frame: &RgbaImage| {
            frame.enumerate_pixels().find(|own| own.2.0 == [0, 0, 90, 255]).map(|own| own.0)
        };
        assert_eq!(
            [1, 4, 7, 10].map(|at| eye(&frames[at])),
            [Some(8), None, Some(13), Some(6)],
            "{south}: {report}"
        );
    }
}

#[test]
fn a_grid_that_would_clip_a_figure_is_a_guess() {
    let mut image = RgbaImage::new(12 + 4 * 19, 4 * 24);
    for (row, dir) in (0..).zip("SENW".chars()) {
        for frame in 0..5 {
            let stray = i64::from(row == 1 && frame == 2);
            imageops::replace(
                &mut image,
                &person(dir, WALKING, frame),
                i64::from(frame) * 19 + stray,
                row * 24 + 3,
            );
        }
    }
    assert_eq!(read(&image, &[]).0["unsure"], true);
}

/// A frame outside the picture would be refused, so success shows that there is none.
#[test]
fn any_picture_is_read_as_something_inside_it() {
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(15);
    let mut below = |count: u32| (dice.next_u64() % u64::from(count)) as u32;
    for round in 0..48 {
        let [width, height] = match round % 4 {
            0 => [1 + below(12), 1 + below(12)],
            1 => [[64, 112], [96, 16], [192, 192], [64, 128]][below(4) as usize],
            _ => [1 + below(200), 1 + below(200)],
        };
        let mut image = RgbaImage::new(width, height);
        let step = [8 + below(30), 8 + below(30)];
        for index in 0..below(80) {
            let blot = Rgba([below(256) as u8, below(256) as u8, 0, below(256) as u8]);
            let figure = if below(4) == 0 {
                RgbaImage::from_pixel(1 + below(20), 1 + below(20), blot)
            } else {
                person(letter("SNEW", index / 6), below(2), index)
            };
            let [x, y] = [index % 6 * step[0] + below(3), index / 6 * step[1] + below(3)];
            imageops::replace(&mut image, &figure, i64::from(x) - 2, i64::from(y) - 2);
        }
        // Some pictures get a backdrop, and some of those get ruled lines too.
        for (x, y, pixel) in image.enumerate_pixels_mut().filter(|own| round % 3 == 0 && own.2[3] == 0) {
            let is_line = round % 2 == 0 && (x % step[0] == 0 || y % step[1] == 0);
            *pixel = Rgba(if is_line { [9, 9, 9, 255] } else { [255, 0, 255, 255] });
        }
        let last = read(&image, &[]).0["readings"].as_u64().unwrap() - 1;
        let (_, frames) = read(&image, &["--reading", &last.to_string()]);
        assert!(last < 4 && frames[0].width() <= width && frames[0].height() <= height, "round {round}");
    }
}
