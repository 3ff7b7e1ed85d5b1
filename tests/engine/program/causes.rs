//! What `tilewalk test` names as the cause of a changed picture, and what it accepts by cause.

use super::{expect, run};
use crate::kit::{Kit, assert_mentions};
use image::{Rgba, RgbaImage};
use serde_json::Value as Json;

const STORY: &str = "VAR gold = 9\n=== k\nAnn: Hello there.\n>>> shop gold potion\n-> END";
const MORE: &str = "[ui]\nhud = 'Gold {gold}'\n[portraits]\nAnn = 'ann.png'\n[items]\npotion = { price = 3 }
[sheets]\nnear = 'art/near.png'\nfar = 'art/far.png'\nroofed = 'art/roofed.png'\n";

pub fn paint_sheet(kit: &Kit, name: &str, red: u8) {
    let mut sheet = crate::sheets::in_rows([32, 32], [4, 4], "SWEN", 4);
    sheet.pixels_mut().filter(|pixel| pixel[3] > 0).for_each(|pixel| pixel[0] = red);
    kit.write(name, "");
    sheet.save(kit.path(name)).unwrap();
}

pub fn paint_tile(kit: &Kit, tile: u32) {
    let mut tiles = image::open(kit.path("tiles.png")).unwrap().into_rgba8();
    tiles.enumerate_pixels_mut().filter(|(x, ..)| x / 32 == tile).for_each(|(.., pixel)| pixel[2] ^= 0x80);
    tiles.save(kit.path("tiles.png")).unwrap();
}

/// `N` is beside the hero, `R` is wholly under a roof, and `F` is far off the screen.
pub fn town() -> Kit {
    let rest = ".".repeat(50);
    let map = format!("@N....^^^{rest}.\n...M..^R^{rest}F\n......^^^{rest}.");
    let objects = [
        "N npc behavior=still sheet=near script=k",
        "M npc behavior=still",
        "R npc behavior=still sheet=roofed",
        "F npc behavior=still sheet=far",
    ];
    let kit = Kit::game(&map, &objects, STORY);
    kit.edit("main.tmx", "5,0,5", "5,5,5");
    kit.write("game.toml", kit.read("game.toml") + MORE);
    for name in ["near", "far", "roofed"] {
        paint_sheet(&kit, &format!("art/{name}.png"), 10);
    }
    RgbaImage::from_pixel(20, 20, Rgba([9, 90, 200, 255])).save(kit.path("ann.png")).unwrap();
    kit
}

fn accepted() -> Kit {
    let kit = town();
    kit.write("tests/a.toml", "input = 'snap start talk N wait*20 snap said skip'");
    expect(&kit, "test --update", 0, &["updated tests/a"]);
    kit
}

pub fn first_case(kit: &Kit, args: &str) -> Json {
    serde_json::from_str::<Json>(&run(kit, &format!("{args} --json")).out).unwrap()["cases"][0].take()
}

pub fn move_m(kit: &Kit) {
    kit.edit("main.tmx", "x=\"96\" y=\"32\"", "x=\"128\" y=\"32\"");
}

#[test]
fn a_cause_that_nothing_has_is_reported_with_the_nearest_name() {
    let kit = accepted();
    paint_sheet(&kit, "art/near.png", 200);
    expect(&kit, "test --update --cause art/naer.png", 1, &["unknown cause", "did you mean `art/near.png`"]);
}

#[test]
fn each_kind_of_edit_is_named_and_what_cannot_be_seen_is_not() {
    type Edit = fn(&Kit);
    let edits: [(&str, Edit); 8] = [
        ("art/near.png", |kit| paint_sheet(kit, "art/near.png", 200)),
        ("tiles.png", |kit| paint_tile(kit, 0)),
        ("ann.png", |kit| RgbaImage::from_pixel(20, 20, Rgba([255; 4])).save(kit.path("ann.png")).unwrap()),
        ("dialogue", |kit| kit.edit("story.ink", "Hello", "Hlelo")),
        ("menu", |kit| kit.edit("game.toml", "price = 3", "price = 300")),
        ("hud", |kit| kit.edit("game.toml", "Gold {", "Coins {")),
        ("M", move_m),
        ("main.tmx", |kit| kit.edit("main.tmx", ">1,1,1,1,1,1,", ">1,1,1,1,1,3,")),
    ];
    for (cause, edit) in edits {
        let kit = accepted();
        paint_sheet(&kit, "art/far.png", 200);
        paint_sheet(&kit, "art/roofed.png", 200);
        paint_tile(&kit, 3);
        kit.edit("main.tmx", "x=\"1888\"", "x=\"1856\"");
        edit(&kit);
        let case = first_case(&kit, "test");
        assert_eq!((&case["causes"], &case["unexplained"]), (&[cause].into(), &false.into()), "{case}");
        assert!(!case["why"].to_string().contains("`F`"), "{case}");
        assert_eq!(case["why"].to_string().contains("only the art"), cause.ends_with(".png"), "{case}");
    }
}

#[test]
fn an_update_by_cause_leaves_every_picture_that_has_another_cause_too() {
    let kit = accepted();
    paint_tile(&kit, 0);
    kit.edit("story.ink", "Hello", "Hlelo");
    let ran =
        expect(&kit, "test --update --cause tiles.png", 1, &["a@said.png", "caused by dialogue, tiles.png"]);
    assert!(!ran.out.contains("a@start"), "{}", ran.out);
    assert_eq!(first_case(&kit, "test")["faults"].as_array().unwrap().len(), 1);
    expect(&kit, "test --update --baseline tests/a@siad.png", 2, &["did you mean `tests/a@said.png`"]);
    expect(&kit, "test --update --baseline tests/a@said.png", 0, &["updated"]);
    expect(&kit, "test --cause dialogue", 2, &["--update"]);
}

#[test]
fn a_new_font_hides_no_slip_in_the_words_that_it_draws() {
    let kit = town();
    kit.write("font.bdf", include_str!("../../../assets/demo-2/ui/saltwick.bdf"));
    kit.edit("game.toml", "[ui]", "[ui]\nfont = 'font.bdf'");
    kit.write("a.toml", "input = 'talk N skip'");
    expect(&kit, "test --update", 0, &[]);
    kit.edit("font.bdf", "\nDWIDTH ", "\nDWIDTH 1");
    expect(&kit, "test", 1, &["caused by font.bdf\n"]);
    kit.edit("game.toml", "price = 3", "price = 4");
    expect(&kit, "test --update --cause font.bdf", 1, &["caused by menu, font.bdf\n"]);
}

#[test]
fn the_hud_is_no_cause_if_it_only_waves_on() {
    let kit = town();
    kit.edit("game.toml", "Gold {gold}", "<wave>Gold</wave>");
    kit.write("a.toml", "ticks = 0");
    expect(&kit, "test --update", 0, &[]);
    kit.write("a.toml", "ticks = 4");
    let case = first_case(&kit, "test");
    assert!(case["unexplained"] == true && !case["causes"].to_string().contains("hud"), "{case}");
}

#[test]
fn a_change_that_nothing_known_drew_is_not_accepted_with_one_that_is_known() {
    let kit = accepted();
    paint_tile(&kit, 0);
    kit.edit("story.ink", "Ann:", ">>> tint 8080ff 0\nAnn:");
    expect(&kit, "test --update --cause tiles.png", 1, &["tiles.png, and something that is not known"]);
}

#[test]
fn a_baseline_with_no_notes_fails_with_no_cause_and_is_not_accepted_by_one() {
    let kit = accepted();
    image::open(kit.path("tests/a.png")).unwrap().save(kit.path("tests/a.png")).unwrap();
    paint_tile(&kit, 0);
    let case = first_case(&kit, "test --update --cause tiles.png");
    assert_eq!((&case["passed"], &case["causes"]), (&false.into(), &Json::Array(Vec::new())));
}

#[test]
fn an_update_refreshes_the_notes_of_a_picture_that_still_matches() {
    let kit = accepted();
    kit.edit("story.ink", "VAR gold", "VAR innocent = 1\nVAR gold");
    expect(&kit, "test --update", 0, &["ok      tests/a (notes refreshed)"]);
    expect(&kit, "test --update", 0, &["ok      tests/a\n"]);
    move_m(&kit);
    assert!(!expect(&kit, "test", 1, &["`M` is on 4,1"]).out.contains("innocent"));
}

#[test]
fn the_report_puts_the_one_slip_above_the_many_recolours() {
    let kit = accepted();
    paint_tile(&kit, 0);
    kit.edit("story.ink", "Hello", "<b>Hlelo");
    expect(&kit, "test --report r.html", 1, &[]);
    let page = kit.read("r.html");
    let place = |text: &str| page.find(text).unwrap();
    assert!(place("data-baseline=\"tests/a@said.png\"") < place("data-baseline=\"tests/a@start.png\""));
    assert_mentions(
        &page,
        &["<code>tiles.png</code> <b>3</b>", "2 failures, and 1 more above", "&lt;b&gt;Hlelo"],
    );
}
