//! No command destroys a file that it did not write, and each can be run again over its own.

use super::export::bytes;
use super::{expect, run};
use crate::kit::Kit;
use image::{Rgba, RgbaImage};

fn kit() -> Kit {
    let kit = Kit::game("@.S", &["S sign script=k"], "VAR n = 0\n=== k\n~ n = 7\n>>> end");
    crate::sheets::in_rows([32, 48], [4, 4], "SWEN", 4).save(kit.path("knight.png")).unwrap();
    kit.write("tests/rest.toml", "picture = false");
    kit
}

#[test]
fn each_output_replaces_its_own_earlier_file_and_no_other() {
    let kit = kit();
    for (command, file) in [
        ("render . -o", "frame.png"),
        ("render . -o", "film.gif"),
        ("render . --state", "state.json"),
        ("render . --trace", "trace.json"),
        ("render . --save", "save.json"),
        ("map main.tmx -o", "map.png"),
        ("sheet knight.png --strip", "strip.png"),
        ("sheet knight.png --preview", "preview.gif"),
        ("test --report", "report.html"),
        ("explore . --runs 1 --report", "found.html"),
        ("export . -o", "game.html"),
        ("export . -o", "game.zip"),
        ("export . -o", "game.tilewalk"),
    ] {
        let args = format!("{command} {file}");
        if file.ends_with("png") || file.ends_with("gif") {
            RgbaImage::new(5, 7).save(kit.path(file)).unwrap();
        } else {
            kit.write(file, "{\"mine\": true}");
        }
        let mine = bytes(&kit, file);
        expect(&kit, &args, 1, &[file, "did not write"]);
        assert!(bytes(&kit, file) == mine, "{args}");
        std::fs::remove_file(kit.path(file)).unwrap();
        expect(&kit, &args, 0, &[]);
        expect(&kit, &args, 0, &[]);
    }
    expect(&kit, "render . --state save.json", 1, &["did not write"]);
    // A picture is known by its signature when its size has changed.
    kit.write("main.tmx", crate::kit::tmx("@....", &[]));
    expect(&kit, "map main.tmx -o map.png", 0, &[]);
}

#[test]
fn a_painted_picture_is_spared_even_if_it_has_the_size_of_the_output() {
    let kit = kit();
    for (command, file) in [
        ("render . -o", "frame.png"),
        ("render . -o", "film.gif"),
        ("map main.tmx -o", "map.png"),
        ("sheet knight.png --strip", "strip.png"),
        ("sheet knight.png --preview", "preview.gif"),
    ] {
        let args = format!("{command} {file}");
        expect(&kit, &args, 0, &[]);
        let (width, height) = image::image_dimensions(kit.path(file)).unwrap();
        RgbaImage::from_pixel(width, height, Rgba([10, 21, 30, 255])).save(kit.path(file)).unwrap();
        let mine = bytes(&kit, file);
        expect(&kit, &args, 1, &[file, "did not write"]);
        assert!(bytes(&kit, file) == mine, "{args}");
    }
    // A frame is still known by its colours when an optimiser has stripped its signature.
    expect(&kit, "render . -o stripped.png", 0, &[]);
    image::open(kit.path("stripped.png")).unwrap().save(kit.path("stripped.png")).unwrap();
    expect(&kit, "render . -o stripped.png", 0, &[]);
}

#[test]
fn a_case_spares_pictures_that_were_never_frames() {
    let kit = kit();
    RgbaImage::from_pixel(96, 128, Rgba([255; 4])).save(kit.path("small.png")).unwrap();
    RgbaImage::new(640, 480).save(kit.path("overlay.png")).unwrap();
    RgbaImage::new(8, 8).save(kit.path("walk.new.png")).unwrap();
    let pictures = || ["small.png", "overlay.png", "walk.new.png"].map(|name| bytes(&kit, name));
    let before = pictures();
    for case in ["small.toml", "overlay.toml", "walk.toml"] {
        kit.write(case, "input = 'right'");
    }
    expect(&kit, "test", 1, &["3 failed"]);
    expect(&kit, "test --update", 1, &["small.png: will not", "overlay.png: will not", "updated walk"]);
    assert!(pictures() == before);
}

#[test]
fn explore_takes_another_name_than_the_authors() {
    let kit = kit();
    expect(&kit, "explore . --runs 1 -o tests", 0, &["ending.replay"]);
    expect(&kit, "explore . --runs 1 -o tests", 0, &["ending.replay"]);
    let extended = kit.read("tests/ending.toml") + "variables.n = 7\n";
    kit.write("tests/ending.toml", &extended);
    expect(&kit, "render . --record tests/ending-2.replay", 0, &[]);
    for _ in 0..2 {
        expect(&kit, "explore . --runs 1 -o tests", 0, &["ending-3.replay"]);
    }
    assert_eq!(kit.read("tests/ending.toml"), extended);
    expect(&kit, "test", 0, &["3 passed"]);
}

#[test]
fn explore_replaces_its_own_case_of_a_swapped_hero() {
    let kit = kit();
    // The starter's hero can be read in more than one way.
    kit.write("hero.png", std::fs::read("assets/starter/sheets/hero.png").unwrap());
    for _ in 0..2 {
        expect(&kit, "explore . --runs 1 -o tests --hero hero.png --reading 1", 0, &["ending.replay"]);
    }
}

#[test]
fn a_forced_recording_replaces_the_old_one_only_if_its_run_succeeds() {
    let kit = kit();
    expect(&kit, "render . --input right*3 --record a.replay", 0, &[]);
    let old = kit.read("a.replay");
    expect(&kit, "render . --input talk,nobody --record a.replay --force", 1, &[]);
    assert!(!kit.path("a.replay.unfinished").exists());
    expect(&kit, "render . --input wait*40,talk,nobody --record a.replay --force", 1, &[]);
    assert_eq!(kit.read("a.replay"), old);
    expect(&kit, "render . --replay a.replay.unfinished --state -", 0, &["\"tick\":40"]);
    expect(&kit, "render . --input wait*9 --record a.replay --force", 0, &[]);
    assert!(kit.read("a.replay").contains("wait*9") && !kit.path("a.replay.unfinished").exists());
}

#[test]
fn an_expect_with_no_value_proves_nothing_to_rehash() {
    let kit = kit();
    expect(&kit, "render . --input right*3 --record tests/a.replay", 0, &[]);
    kit.edit("story.ink", "VAR n = 0", "VAR n = 0\nVAR m = 1");
    let rehash = |table: &str| {
        kit.write("tests/a.toml", format!("replay = 'a.replay'\npicture = false\n{table}"));
        run(&kit, "test --rehash").out
    };
    for table in
        ["[expect]", "[expect.variables]", "[expect.actors.hero]", "[[expect.actors]]\nname = 'hero'"]
    {
        assert!(rehash(table).contains("nothing shows"), "{table}");
    }
    assert!(rehash("[expect]\nvariables.n = 0").contains("(rehashed)"));
}

#[test]
fn a_case_is_run_whatever_its_name() {
    let kit = kit();
    for name in ["deny.toml", "rest copy.toml", "backup/old.toml"] {
        kit.write(name, "picture = false");
    }
    expect(&kit, "test", 0, &["4 passed"]);
}
