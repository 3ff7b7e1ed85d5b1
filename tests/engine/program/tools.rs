//! `new`, `check`, `sheet`, `map` and the help.

use super::expect;
use crate::kit::{COLORS, Kit};
use crate::sheets::in_rows;
use serde_json::{Value, json};

#[test]
fn a_new_game_is_sound_has_a_passing_case_and_an_id_of_its_own() {
    let kit = Kit::new();
    for (args, name) in [("a", "a"), ("b --demo", "b")] {
        expect(&kit, &format!("new {args}"), 0, &[]);
        expect(&kit, &format!("check {name}"), 0, &["no problems"]);
        expect(&kit, &format!("test {name}"), 0, &["1 passed"]);
        assert!(kit.read(&format!("{name}/game.toml")).contains(&format!("id = \"{name}-")));
    }
    for taken in ["a", "typo/../a", "tiles.png"] {
        expect(&kit, &format!("new {taken}"), 1, &["not an empty folder"]);
    }
}

#[test]
fn check_lists_every_problem_at_once_with_its_line() {
    let story =
        "VAR gold = 1\n=== hi\n{glod} 猫\n>>> wlak A 1 1\n>>> face Z north\n=== bye\nAgain.\n=== bye\n>> end";
    let kit = Kit::game("@ABD", &["A npc script=ho sheet=orc", "B npc", "D door map=gone.tmx"], story);
    kit.edit("main.tmx", "1,1,1,1", "1,1,2,1");
    kit.edit("game.toml", "[hero]", "titel = 'x'\n[sheets]\nelf = 'elf.png'\n[hero]");
    let places = [
        "story.ink:3",
        "story.ink:4",
        "story.ink:5",
        "story.ink:8",
        "story.ink:9",
        "game.toml:5",
        "game.toml:7",
        "main.tmx:8",
        "main.tmx:9",
        "main.tmx:10",
    ];
    let causes = [
        "did you mean `gold`",
        "U+732B",
        "unknown order",
        "unknown actor `Z`",
        "duplicate knot",
        "unknown knot `ho`",
        "unknown sheet `orc`",
        "in a wall",
        "unknown map",
        ">>> wlak A 1 1",
    ];
    expect(&kit, "check .", 1, &[&places[..], &causes].concat());
}

#[test]
fn the_demo_has_no_problems() {
    expect(&Kit::new(), "check", 0, &["no problems found"]);
}

#[test]
fn sheet_reports_in_json_and_writes_the_native_strip_and_a_preview() {
    let kit = Kit::new();
    in_rows([32, 48], [4, 4], "SWEN", 4).save(kit.path("xp.png")).unwrap();
    let report: Value =
        serde_json::from_str(&expect(&kit, "sheet xp.png --json --strip s.png --preview p.gif", 0, &[]).out)
            .unwrap();
    assert_eq!(
        report,
        json!({ "layout": "rpgmaker-xp", "cell": [32, 48], "characters": 1, "key": null, "warnings": [], "clips": ["idle", "walk"], "readings": 1, "unsure": false })
    );
    let native = crate::sheets::sheet([32, 48], [12, 1], |column, _| {
        (b"SNEW"[column as usize / 3].into(), [0, 1, 3][column as usize % 3], 0)
    });
    assert!(image::open(kit.path("s.png")).unwrap().into_rgba8() == native);
    assert_eq!(image::image_dimensions(kit.path("p.gif")).unwrap(), (176, 74));
}

#[test]
fn a_picture_that_is_no_walk_sheet_gets_a_warning() {
    let kit = Kit::new();
    image::RgbImage::from_fn(384, 256, |x, y| image::Rgb([x as u8, y as u8, 9]))
        .save(kit.path("sky.png"))
        .unwrap();
    expect(&kit, "sheet sky.png", 0, &["warning", "F7", "sky.sheet.toml"]);
}

#[test]
fn the_template_is_read_as_a_strip() {
    let kit = Kit::new();
    std::fs::copy("docs/images/template.png", kit.path("t.png")).unwrap();
    expect(&kit, "sheet t.png --json", 0, &["\"strip\"", "[32,64]", "\"warnings\":[]"]);
}

#[test]
fn map_warns_only_of_what_concerns_the_picture() {
    let kit = Kit::new();
    let ledge = r#"<tile id="0"><properties><property name="ledge" value="south"/></properties></tile>"#;
    kit.edit("tiles.tsx", "</tileset>", &format!("{ledge}</tileset>"));
    let list = r#"<properties><property name="loot" type="list"/></properties>"#;
    let silk = format!(r#"<objectgroup><object id="1" type="silk">{list}</object></objectgroup>"#);
    kit.write("m.tmx", crate::maps::map(&(crate::maps::layer("mode=\"hue\"", "1,1,1,1,1,1") + &silk)));
    let ran = expect(&kit, "map m.tmx -o m.png", 0, &["blend mode `hue`"]);
    assert_eq!(ran.err.matches("warning").count(), 1, "{}", ran.err);
    expect(&kit, "check m.tmx", 0, &["`silk`", "`loot`"]);
}

#[test]
fn map_draws_marker_layers_at_the_maps_own_tile_size() {
    let kit = Kit::new();
    kit.write("m.tmx", crate::maps::map(&crate::maps::layer("name=\"collision\"", "8,0,0,0,0,0")));
    expect(&kit, "map m.tmx -o m.png --background ff0000", 0, &[]);
    let image = image::open(kit.path("m.png")).unwrap().into_rgb8();
    assert_eq!(
        (image.dimensions(), image.get_pixel(31, 31).0, image.get_pixel(32, 31).0),
        ((96, 64), COLORS[7], [255, 0, 0])
    );
}

#[test]
fn every_help_has_an_example_and_completions_know_the_commands() {
    let kit = Kit::new();
    for command in ["", "play ", "render ", "test ", "sheet ", "map ", "check ", "new ", "completions "] {
        expect(&kit, &format!("{command}--help"), 0, &["Example"]);
    }
    expect(&kit, "completions bash", 0, &["--presenter", "render"]);
}
