//! Any file of a family finds the others, and each may have its own size of cell.

use crate::fuzz::fuzz;
use crate::kit::{Kit, picture};
use crate::program::expect;
use crate::sheets::{belt, figure, in_rows, open_field, sheet};
use image::{Rgba, RgbaImage};
use tilewalk::{Game, Options};

const CELL: [u32; 2] = [32, 48];

/// Three frames for each direction, numbered from 5, with the figure `at` that point of a roomy `cell`.
fn roomy(order: &str, cell: [u32; 2], at: [u32; 2], in_columns: bool) -> RgbaImage {
    let turned = |along: u32, across: u32| if in_columns { [across, along] } else { [along, across] };
    let [columns, rows] = turned(3, order.len() as u32);
    let mut image = RgbaImage::new(columns * cell[0], rows * cell[1]);
    for (line, dir) in (0..).zip(order.chars()) {
        for frame in 0..3 {
            let [column, row] = turned(frame, line);
            let [x, y] = [column * cell[0], row * cell[1]];
            image::imageops::replace(
                &mut image,
                &figure(CELL, dir, 5 + frame, 0),
                (x + at[0]).into(),
                (y + at[1]).into(),
            );
            // The second frame has a spark, far from the figure.
            if frame == 1 {
                image.put_pixel(x + cell[0] - 3, y + cell[1] / 2, Rgba([255; 4]));
            }
        }
    }
    image
}

fn worn(kit: &Kit, file: &str, input: &str) -> Game {
    kit.with(Options::new().hero(kit.path(file)).input(input))
}

/// Where the belt is on screen.
fn place(game: &Game) -> Option<usize> {
    picture(&game.frame()).pixels().position(|pixel| pixel[0] < 32 && pixel[1] < 40 && pixel[2] < 64)
}

/// Opened by any of `files`, the hero plays the three frames of the attack without leaving the spot.
#[track_caller]
fn assert_attacks(kit: &Kit, files: &[&str]) {
    for file in files {
        for (turn, dir) in [("down", 'S'), ("left", 'W')] {
            let mut game = worn(kit, file, &format!("{turn}*8 wait*4"));
            let spot = place(&game);
            assert_eq!(belt(&game), (dir, 0, 0), "{file}");
            for (input, frame) in [("fire wait*3", 5), ("wait*3", 6), ("wait*3", 7)] {
                game.play(input).unwrap();
                assert_eq!((belt(&game), place(&game)), ((dir, frame, 0), spot), "{file}");
            }
        }
    }
}

fn with_walk(name: &str) -> Kit {
    let kit = open_field();
    in_rows(CELL, [4, 4], "SWEN", 4).save(kit.path(name)).unwrap();
    kit
}

#[test]
fn an_attack_may_have_wider_or_larger_cells_than_the_walk() {
    for (cell, at) in [([96, 48], [32, 0]), ([96, 144], [32, 48]), ([80, 64], [0, 16]), (CELL, [0, 0])] {
        let kit = with_walk("knight_walk.png");
        roomy("SWEN", cell, at, false).save(kit.path("knight_attack.png")).unwrap();
        assert_attacks(&kit, &["knight_walk.png", "knight_attack.png"]);
    }
}

#[test]
fn directions_may_be_in_columns_or_in_another_order_than_the_walks() {
    let kit = open_field();
    sheet(CELL, [4, 4], |column, row| (b"SNWE"[column as usize].into(), row, 0))
        .save(kit.path("Walk.png"))
        .unwrap();
    roomy("SNWE", [64, 96], [16, 24], true).save(kit.path("Attack.png")).unwrap();
    assert_attacks(&kit, &["Walk.png", "Attack.png"]);

    let kit = with_walk("knight_walk.png");
    roomy("SNEW", [64, 48], [16, 0], false).save(kit.path("knight_swing_sword.png")).unwrap();
    assert_attacks(&kit, &["knight_walk.png", "knight_swing_sword.png"]);
}

#[test]
fn a_strip_of_wide_cells_is_not_cut_at_the_walks_width() {
    let kit = open_field();
    for (dir, word) in [('S', "down"), ('N', "up"), ('E', "right"), ('W', "left")] {
        sheet(CELL, [4, 1], |column, _| (dir, column, 0))
            .save(kit.path(&format!("walk_{word}.png")))
            .unwrap();
        roomy(&dir.to_string(), [96, 48], [32, 0], false)
            .save(kit.path(&format!("attack_{word}.png")))
            .unwrap();
    }
    assert_attacks(&kit, &["walk_up.png", "attack_left.png"]);
}

#[test]
fn an_attack_finds_a_walk_that_has_only_the_characters_name() {
    let kit = with_walk("knight.png");
    roomy("SWEN", [96, 48], [32, 0], false).save(kit.path("knight_attack.png")).unwrap();
    assert_attacks(&kit, &["knight_attack.png", "knight.png"]);
}

#[test]
fn a_sheet_with_a_plain_name_walks_and_stands_as_it_does_alone() {
    for (order, columns) in [("SWEN", 4), ("SWEN", 3), ("SNEW", 4), ("SENW", 6)] {
        let kit = open_field();
        in_rows(CELL, [columns, 4], order, columns).save(kit.path("knight.png")).unwrap();
        let pictures =
            || ["left*13", "up*8 wait*30"].map(|input| picture(&worn(&kit, "knight.png", input).frame()));
        let alone = pictures();
        roomy(order, [96, 48], [32, 0], false).save(kit.path("knight_attack.png")).unwrap();
        roomy(order, CELL, [0, 0], false).save(kit.path("knight_idle.png")).unwrap();
        assert!(pictures() == alone, "{order} in {columns} columns");
        assert_eq!(belt(&worn(&kit, "knight.png", "down*8 wait*4 fire wait*3")), ('S', 5, 0), "{order}");
    }
}

#[test]
fn a_sheet_with_a_plain_name_takes_nothing_from_other_figures() {
    let kit = with_walk("slime.png");
    let attack = roomy("SWEN", CELL, [0, 0], false);
    in_rows(CELL, [4, 4], "SWEN", 4).save(kit.path("slime_king.png")).unwrap();
    attack.save(kit.path("slime_king_attack.png")).unwrap();
    let mut spit = attack;
    image::imageops::invert(&mut spit);
    spit.save(kit.path("slime_attack.png")).unwrap();
    let frame = |file| belt(&worn(&kit, file, "down*8 wait*4 fire wait*3")).1;
    assert_eq!(["slime.png", "slime_king.png"].map(frame), [0, 5]);
}

#[test]
fn a_shadow_and_another_characters_attack_are_left_out() {
    let kit = with_walk("knight_walk.png");
    let mut shadow = roomy("SWEN", CELL, [0, 0], false);
    shadow.save(kit.path("goblin_attack.png")).unwrap();
    for pixel in shadow.pixels_mut() {
        pixel.0[..3].fill(9);
    }
    shadow.save(kit.path("knight_attack_shadow.png")).unwrap();
    expect(&kit, "sheet knight_walk.png --json", 0, &["\"clips\":[\"idle\",\"walk\"]"]);
}

#[test]
fn a_member_of_any_size_or_a_damaged_one_never_panics() {
    let kit = with_walk("knight_walk.png");
    let project = kit.project();
    let wear = || Game::with(&project, &Options::new().hero(kit.path("knight_walk.png")).input("wait"));
    let whole = roomy("SWEN", [96, 48], [32, 0], false);
    for name in ["knight_attack.png", "knight_death.png", "knight_hurt_left.png"] {
        for (width, height) in
            [(1, 1), (4, 192), (288, 4), (33, 191), (97, 48), (288, 3), (40, 144), (288, 192)]
        {
            image::imageops::crop_imm(&whole, 0, 0, width, height).to_image().save(kit.path(name)).unwrap();
            assert_eq!(belt(&wear().unwrap()).0, 'S', "{name} at {width}x{height}");
        }
    }
    fuzz(&kit, "knight_attack.png", wear);
}

#[test]
fn a_standard_walk_is_drawn_alike_with_and_without_its_family() {
    let kit = open_field();
    in_rows([32, 32], [3, 4], "SWEN", 3).save(kit.path("knight_walk.png")).unwrap();
    let alone = worn(&kit, "knight_walk.png", "left*3").frame();
    roomy("SWEN", [96, 96], [32, 16], false).save(kit.path("knight_attack.png")).unwrap();
    expect(&kit, "sheet knight_walk.png", 0, &["attack"]);
    for file in ["knight_walk.png", "knight_attack.png"] {
        assert!(worn(&kit, file, "left*3").frame() == alone, "{file}");
    }
}
