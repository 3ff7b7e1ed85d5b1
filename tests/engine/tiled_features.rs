//! Blend modes, object opacity, class defaults, and what a picture's size may decide.

use crate::kit::{COLORS, GRASS, Kit, assert_mentions, json, seen, tile};
use crate::maps::{layer, map, open};
use image::{Rgba, RgbaImage};
use serde_json::json;

const UNDER: [u8; 3] = [41, 130, 206];
const OVER: [u8; 3] = [189, 65, 107];

/// Tile 1 is [`UNDER`] and tile 2 is [`OVER`], as is `over.png`.
fn two_colours() -> Kit {
    let kit = Kit::new();
    let pixel = |[r, g, b]: [u8; 3]| Rgba([r, g, b, 255]);
    let tiles = RgbaImage::from_fn(256, 32, |x, _| pixel(if x < 32 { UNDER } else { OVER }));
    tiles.save(kit.path("tiles.png")).unwrap();
    RgbaImage::from_pixel(32, 32, pixel(OVER)).save(kit.path("over.png")).unwrap();
    kit
}

fn over_ground(kit: &Kit, layers: &str) -> [u8; 3] {
    seen(&open(kit, &map(&(layer("", "1,1,1,1,1,1") + layers))).unwrap(), 16, 16)
}

#[track_caller]
fn assert_near(got: [u8; 3], formula: impl Fn(f64, f64) -> f64, what: &str) {
    let right = [0, 1, 2].map(|i| formula(f64::from(OVER[i]) / 255.0, f64::from(UNDER[i]) / 255.0));
    let right = right.map(|share| (share.clamp(0.0, 1.0) * 255.0).round() as u8);
    assert!((0..3).all(|i| got[i].abs_diff(right[i]) <= 8), "{what}: {got:?} is not {right:?}");
}

#[test]
fn every_blend_mode_follows_its_formula() {
    fn hard(s: f64, d: f64) -> f64 {
        if s <= 0.5 { 2.0 * s * d } else { 1.0 - 2.0 * (1.0 - s) * (1.0 - d) }
    }
    fn soft(s: f64, d: f64) -> f64 {
        let lifted = if d <= 0.25 { ((16.0 * d - 12.0) * d + 4.0) * d } else { d.sqrt() };
        d + (2.0 * s - 1.0) * if s <= 0.5 { d * (1.0 - d) } else { lifted - d }
    }
    type Formula = fn(f64, f64) -> f64;
    let modes: [(&str, Formula); 13] = [
        ("normal", |s, _| s),
        ("add", |s, d| s + d),
        ("multiply", |s, d| s * d),
        ("screen", |s, d| s + d - s * d),
        ("overlay", |s, d| hard(d, s)),
        ("darken", f64::min),
        ("lighten", f64::max),
        ("color-dodge", |s, d| d / (1.0 - s)),
        ("color-burn", |s, d| 1.0 - (1.0 - d) / s),
        ("hard-light", hard),
        ("soft-light", soft),
        ("difference", |s, d| (s - d).abs()),
        ("exclusion", |s, d| s + d - 2.0 * s * d),
    ];
    let kit = two_colours();
    for (mode, formula) in modes {
        assert_near(over_ground(&kit, &layer(&format!("mode=\"{mode}\""), "2,0,0,0,0,0")), formula, mode);
    }
    let faint =
        |mode: &str| over_ground(&kit, &layer(&format!("mode=\"{mode}\" opacity=\"0.5\""), "2,0,0,0,0,0"));
    assert_near(faint("multiply"), |s, d| (s * d + d) / 2.0, "faint multiply");
    assert_near(faint("add"), |s, d| s / 2.0 + d, "faint add");
}

#[test]
fn every_kind_of_layer_has_a_blend_mode() {
    let kit = two_colours();
    for layers in [
        r#"<imagelayer mode="multiply"><image source="over.png"/></imagelayer>"#.to_owned(),
        r#"<objectgroup mode="multiply"><object gid="2" y="32"/></objectgroup>"#.to_owned(),
        r#"<objectgroup mode="multiply"><object gid="2" rotation="90"/></objectgroup>"#.to_owned(),
        r#"<objectgroup mode="multiply"><object type="npc" gid="2" y="32"/></objectgroup>"#.to_owned(),
        format!("<group mode=\"multiply\">{}</group>", layer("", "2,0,0,0,0,0")),
        layer("name=\"fringe\" mode=\"multiply\"", "2,0,0,0,0,0"),
        layer("name=\"foreground\" mode=\"multiply\"", "2,0,0,0,0,0"),
    ] {
        assert_near(over_ground(&kit, &layers), |s, d| s * d, &layers);
    }
}

#[test]
fn an_objects_opacity_multiplies_its_layers_in_either_syntax() {
    let kit = two_colours();
    let quarter = |s: f64, d: f64| s / 4.0 + d * 0.75;
    let xml = r#"<objectgroup opacity="0.5"><object gid="2" y="32" opacity="0.5"/></objectgroup>"#;
    assert_near(over_ground(&kit, xml), quarter, "XML");
    let text = json!({"width": 1, "height": 1, "tilewidth": 32, "tileheight": 32,
        "tilesets": [{"firstgid": 1, "source": "tiles.tsx"}],
        "layers": [{"type": "tilelayer", "data": [1]},
            {"type": "objectgroup", "mode": "darken", "objects": [{"gid": 2, "y": 32, "opacity": 0.25}]}]});
    let game = open(&kit, &text.to_string()).unwrap();
    assert_near(seen(&game, 16, 16), |s, d| quarter(s.min(d), d), "JSON");
}

fn in_format(kit: Kit, format: u32) -> Kit {
    kit.edit("game.toml", "format = 2", &format!("format = {format}"));
    kit
}

fn write_class(kit: &Kit, name: &str, use_as: &str, members: serde_json::Value) {
    let member = |(name, value): (&String, &serde_json::Value)| json!({"name": name, "type": if name == "sheet" { "file" } else { "string" }, "value": value});
    let members: Vec<_> = members.as_object().unwrap().iter().map(member).collect();
    let class = json!({"type": "class", "name": name, "useAs": [use_as], "members": members});
    kit.write("my.tiled-project", json!({"propertyTypes": [class]}).to_string());
}

#[test]
fn class_defaults_count_in_format_2_unless_the_object_has_its_own() {
    for (format, health) in [(1, None), (2, Some(7))] {
        let kit = in_format(Kit::game("@.A.B", &["A npc", "B npc health=3"], ""), format);
        write_class(&kit, "NPC", "object", json!({"health": 7, "speed": 0, "script": ""}));
        let state = kit.start().state();
        assert_eq!(["A", "B"].map(|name| state.actor(name).unwrap().health()), [health, Some(3)]);
    }
}

#[test]
fn a_file_property_counts_from_the_template_or_the_tileset_that_holds_it() {
    let door =
        |path: &str| format!(r#"<properties><property name="map" type="file" value="{path}"/></properties>"#);
    let sheet = door("../art/guard.png").replace("\"map\"", "\"sheet\"");
    let objects = [
        r#"<object id="8" name="A" template="parts/npc.tx" x="64" y="0"/>"#,
        r#"<object id="9" name="B" gid="100" x="96" y="32" width="32" height="32"/>"#,
    ];
    let kit = Kit::game("@...", &objects, "");
    kit.write(
        "parts/npc.tx",
        format!(r#"<template><object type="npc" width="32" height="32">{sheet}</object></template>"#),
    );
    let tiles = format!(r#"<image source="../tiles.png"/><tile id="0" type="npc">{sheet}</tile>"#);
    kit.write(
        "parts/people.tsx",
        format!(r#"<tileset name="people" tilewidth="32" tileheight="32">{tiles}</tileset>"#),
    );
    kit.edit(
        "main.tmx",
        "<layer name=\"ground\"",
        "<tileset firstgid=\"100\" source=\"parts/people.tsx\"/><layer name=\"ground\"",
    );
    std::fs::create_dir(kit.path("art")).unwrap();
    image::RgbaImage::from_pixel(384, 64, image::Rgba([255, 255, 0, 255]))
        .save(kit.path("art/guard.png"))
        .unwrap();
    kit.write("art/GUARD.sheet.toml", "layout = \"strip\"\nkey = \"none\"\n");
    let game = kit.start();
    assert_eq!([seen(&game, 80, 16), seen(&game, 112, 16)], [[255, 255, 0]; 2]);
}

#[test]
fn defaults_that_an_export_wrote_change_nothing() {
    let play = |npc: &str, sign: &str| {
        let sign = format!(
            r#"<object id="9" type="sign" gid="6" x="32" y="32"><properties>{sign}</properties></object>"#
        );
        let kit = in_format(Kit::game("@..#A", &[npc, &sign], ""), 2);
        let members = json!([{"name": "health", "value": 0}, {"name": "max_health", "value": 0}, {"name": "speed", "value": 4.0}]);
        let solid = json!([{"name": "solid", "value": false}]);
        let classes = json!([{"name": "npc", "useAs": ["object"], "members": members}, {"name": "sign", "useAs": ["object"], "members": solid}]);
        kit.write("game.tiled-project", json!({"propertyTypes": classes}).to_string());
        kit.edit("tiles.tsx", "width=\"8\"", "width=\"32\"");
        kit.after("right*20")
    };
    let plain = play("A npc", "");
    let exported = play("A npc health=0 max_health=0 speed=4", r#"<property name="solid" value="false"/>"#);
    assert_eq!(json(&plain), json(&exported));
    assert_eq!((tile(&exported, "hero"), exported.state().actor("A").unwrap().health()), ([0, 0], None));
}

#[test]
fn tiles_layers_and_maps_take_the_defaults_of_classes_that_are_for_them() {
    for (use_as, file, old, new) in [
        ("tile", "tiles.tsx", "<tile id=\"6\"", "<tile id=\"6\" type=\"hedge\""),
        ("layer", "main.tmx", "name=\"things\"", "name=\"things\" class=\"hedge\""),
    ] {
        let kit = in_format(Kit::game(if use_as == "tile" { "@*" } else { "@=" }, &[], ""), 2);
        kit.edit(file, old, new);
        for (use_as, x) in [(use_as, 0), ("property", 1)] {
            write_class(&kit, "hedge", use_as, json!({"solid": true}));
            assert_eq!(tile(&kit.after("right*20"), "hero"), [x, 0], "{use_as}");
        }
    }
    let kit = in_format(Kit::game("@", &[], "VAR n = 0\n=== enter\n~ n = 1\n"), 2);
    kit.edit("main.tmx", "<map", "<map class=\"cave\"");
    write_class(&kit, "cave", "map", json!({"script": "enter"}));
    assert_eq!(kit.after("wait*3").state().variable("n").unwrap(), "1");
}

#[test]
fn a_default_file_counts_from_the_project() {
    let kit = in_format(Kit::game("@.A", &["A npc behavior=still"], ""), 2);
    kit.write("maps/main.tmx", kit.read("main.tmx").replace("tiles.tsx", "../tiles.tsx"));
    std::fs::remove_file(kit.path("main.tmx")).unwrap();
    kit.edit("game.toml", "main.tmx", "maps/main.tmx");
    RgbaImage::new(384, 64).save(kit.path("ghost.png")).unwrap();
    assert_ne!(seen(&kit.start(), 80, 16), GRASS);
    write_class(&kit, "npc", "object", json!({"sheet": "ghost.png"}));
    assert_eq!(seen(&kit.start(), 80, 16), GRASS);
}

#[test]
fn a_broken_project_stops_only_a_format_2_game() {
    let kit = in_format(Kit::game("@", &[], ""), 1);
    kit.write("game.tiled-project", "{\n<<<<<<< HEAD");
    assert_eq!(tile(&kit.start(), "hero"), [0, 0]);
    kit.edit("game.toml", "format = 1", "format = 2");
    assert_mentions(&kit.refusal(), &["game.tiled-project:2", "broken Tiled project"]);
}

#[cfg(feature = "cli")]
#[test]
fn check_names_what_it_ignores_and_still_passes() {
    let check = |kit: &Kit| {
        let mut command = std::process::Command::new(env!("CARGO_BIN_EXE_tilewalk"));
        let output = command.arg("check").arg(kit.dir()).output().unwrap();
        assert!(output.status.success());
        String::from_utf8([output.stdout, output.stderr].concat()).unwrap()
    };
    let kit = Kit::game("@.A", &["A npc"], "").in_format_1();
    write_class(&kit, "npc", "object", json!({"health": 0, "speed": 4, "active": true}));
    assert_mentions(&check(&kit), &["no problems"]);
    write_class(&kit, "npc", "object", json!({"health": 7}));
    kit.edit("main.tmx", "name=\"things\"", "name=\"things\" mode=\"hue\"");
    let list =
        r#"<properties><property name="loot" type="list"><item value="a"/></property></properties></map>"#;
    kit.edit("main.tmx", "</map>", list);
    assert_mentions(
        &check(&kit),
        &["`health`", "format = 2", "blend mode `hue`", "`loot` is a list", "3 warnings"],
    );
}

/// How far right the hero gets on a map of one floor tile and then void, with a picture one or three tiles wide.
fn reach_by_picture(format: u32, extra: &str, ground: &str) -> [i32; 2] {
    [32, 96].map(|width| {
        let kit = in_format(Kit::game("@....", &[], ""), format);
        RgbaImage::from_pixel(width, 32, Rgba([255; 4])).save(kit.path("art.png")).unwrap();
        let collection = r#"<tileset firstgid="20"><tile id="0"><image source="art.png" width="64" height="32"/></tile></tileset>"#;
        kit.edit("main.tmx", "1,1,1,1,1", ground);
        kit.edit("main.tmx", "<layer name=\"things\"", &format!("{collection}{extra}<layer name=\"things\""));
        tile(&kit.after("right*60"), "hero")[0]
    })
}

#[test]
fn a_pictures_size_moves_walls_only_in_format_1() {
    let image = r#"<imagelayer><image source="art.png"/></imagelayer>"#;
    let object = r#"<objectgroup><object id="9" gid="20" y="32"/></objectgroup>"#;
    for (extra, ground, in_format_2) in
        [(image, "0,0,0,0,0", 4), (image, "1,0,0,0,0", 0), (object, "1,0,0,0,0", 1), ("", "20,0,0,0,0", 1)]
    {
        assert_eq!(reach_by_picture(1, extra, ground), [0, 2], "{extra} {ground}");
        assert_eq!(reach_by_picture(2, extra, ground), [in_format_2; 2], "{extra} {ground}");
    }
}

#[test]
fn a_tiles_shapes_stay_put_when_its_picture_grows_in_format_2() {
    for height in [32, 64] {
        let kit = in_format(Kit::game("..\n@=", &[], ""), 2);
        let [r, g, b] = COLORS[3];
        RgbaImage::from_pixel(32, height, Rgba([r, g, b, 255])).save(kit.path("art.png")).unwrap();
        let collection = r#"<tileset firstgid="4"><tile id="0"><image source="art.png" width="32" height="32"/>
            <objectgroup><object width="32" height="32"/></objectgroup></tile></tileset><layer name="ground""#;
        kit.edit("main.tmx", "<layer name=\"ground\"", collection);
        assert_eq!(tile(&kit.after("right*20"), "hero"), [0, 1], "{height}");
    }
}
