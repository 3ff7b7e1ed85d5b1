//! What is drawn over what.

use crate::kit::{COLORS, GRASS, Kit, ROOF, picture, seen};
use image::{Rgba, RgbaImage};
use tilewalk::{Game, Options, Project};

const WHITE: [u8; 3] = [255; 3];
const BLACK: [u8; 3] = [0; 3];

/// A game whose hero is a white block and whose villager is a black one, 30 by 63.
fn blocks(ascii: &str, objects: &[&str]) -> Kit {
    let kit = Kit::game(ascii, objects, "");
    for (name, shade) in [("hero", 255), ("villager", 0)] {
        let pixel = |x: u32, y: u32| {
            Rgba([shade, shade, shade, if y > 0 && (1..31).contains(&(x % 32)) { 255 } else { 0 }])
        };
        RgbaImage::from_fn(384, 64, pixel).save(kit.path(&format!("{name}.png"))).unwrap();
    }
    kit.edit(
        "game.toml",
        "[hero]",
        "[ui]\nsilhouette = false\n[sheets]\nhero = \"hero.png\"\nvillager = \"villager.png\"\n[hero]",
    );
    kit
}

#[test]
fn a_frame_stands_on_its_tile_and_reaches_one_above() {
    let game = blocks(".\n.\n@\n.", &[]).start();
    assert_eq!([32, 33, 95, 96].map(|y| seen(&game, 16, y)), [GRASS, WHITE, WHITE, GRASS]);
}

#[test]
fn whoever_has_the_lower_feet_is_in_front() {
    assert_eq!(seen(&blocks(".\n@\nA", &["A npc behavior=still"]).start(), 16, 48), BLACK);
    assert_eq!(seen(&blocks(".\nA\n@", &["A npc behavior=still"]).start(), 16, 48), WHITE);
}

#[test]
fn the_foreground_passes_overhead() {
    let game = blocks("^\n@", &[]).start();
    assert_eq!([seen(&game, 16, 16), seen(&game, 16, 48)], [ROOF, WHITE]);
}

#[test]
fn upright_tile_objects_sort_with_the_characters() {
    let kit = blocks(".\n@\n.\n.", &[r#"<object id="9" gid="8" x="0" y="96" width="32" height="64"/>"#]);
    assert_eq!(seen(&kit.start(), 16, 48), COLORS[7]);
    assert_eq!(seen(&kit.after("down*16"), 16, 80), WHITE);
}

#[test]
fn an_inactive_npc_is_not_drawn_and_does_not_block() {
    let kit = blocks("@A.", &["A npc active=false"]);
    assert_eq!(seen(&kit.start(), 48, 16), GRASS);
    assert_eq!(kit.after("right*16").state().hero().tile(), [2, 0]);
}

#[test]
fn animated_tiles_follow_the_tick_count() {
    let kit = Kit::game("@.*", &[], "");
    let colors = [0, 2, 3, 8, 9].map(|ticks| seen(&kit.with(Options::new().ticks(ticks)), 80, 16));
    assert_eq!(colors, [6, 6, 7, 7, 6].map(|tile| COLORS[tile]));
}

#[test]
fn the_same_seed_gives_the_same_pixels_and_another_seed_does_not() {
    let frame = |seed| {
        picture(
            &Game::with(&Project::demo(), &Options::new().seed(seed).crowd(60).ticks(200)).unwrap().frame(),
        )
    };
    assert!(frame(5) == frame(5) && frame(5) != frame(6));
}

#[test]
fn ui_art_and_the_hud_restyle_the_picture_and_leave_the_state_alone() {
    let kit = Kit::game(
        "@A",
        &["A sign script=read solid=true"],
        "VAR keys = 2\n=== read\nA long enough line of words to need two rows in the box.",
    );
    let before = kit.after("right action wait*40");
    RgbaImage::from_pixel(9, 9, Rgba([255, 0, 0, 255])).save(kit.path("box.png")).unwrap();
    kit.edit("game.toml", "[hero]", "[ui]\nbox = \"box.png\"\nhud = \"Keys {keys}\"\n[hero]");
    let after = kit.after("right action wait*40");
    assert_eq!(before.state(), after.state());
    assert_eq!(after.frame().pixel(320, 470), Some(0xF800));
    assert!(after.frame() != kit.with(Options::new().set("keys", 3).input("right action wait*40")).frame());
}
