//! Reading and drawing Tiled maps.

use crate::kit::{COLORS, GRASS, Kit, assert_mentions, field, position, seen, tile};
use base64::prelude::*;
use image::{Rgba, RgbaImage};
use std::io::Write;
use tilewalk::{Game, Options, Project};

const GIDS: [u32; 6] = [1, 2, 3, 4, 1, 8];

/// A map 3 tiles by 2, with the usual tileset and these layers.
pub fn map(layers: &str) -> String {
    format!(
        r#"<map orientation="orthogonal" width="3" height="2" tilewidth="32" tileheight="32"><tileset firstgid="1" source="tiles.tsx"/>{layers}</map>"#
    )
}

pub fn layer(attributes: &str, csv: &str) -> String {
    format!("\n<layer {attributes}><data encoding=\"csv\">{csv}</data></layer>")
}

/// The bare map, with an invisible hero.
pub fn open(kit: &Kit, text: &str) -> Result<Game, tilewalk::Error> {
    kit.write("map", text);
    RgbaImage::new(384, 64).save(kit.path("ghost.png")).unwrap();
    Game::with(&Project::load(kit.path("map"))?, &Options::new().hero(kit.path("ghost.png")))
}

/// Whether something covers the built-in hero, who stands in the first cell.
pub fn is_over_the_hero(game: &Game) -> bool {
    let uncovered = Kit::game("@..\n...", &[], "").start();
    seen(game, 16, 8) != seen(&uncovered, 16, 8)
}

fn colors(game: &Game) -> Vec<[u8; 3]> {
    (0..6).map(|cell| seen(game, cell % 3 * 32 + 16, cell / 3 * 32 + 16)).collect()
}

pub fn packed(bytes: &[u8], compression: &str) -> String {
    let level = flate2::Compression::fast();
    let mut out = Vec::new();
    match compression {
        "zlib" => flate2::write::ZlibEncoder::new(&mut out, level).write_all(bytes).unwrap(),
        "gzip" => flate2::write::GzEncoder::new(&mut out, level).write_all(bytes).unwrap(),
        "zstd" => out = ruzstd::encoding::compress_to_vec(bytes, ruzstd::encoding::CompressionLevel::Fastest),
        _ => out = bytes.to_vec(),
    }
    BASE64_STANDARD.encode(out)
}

#[test]
fn every_encoding_in_either_syntax_gives_the_same_map() {
    let kit = Kit::new();
    kit.write("tiles.tsj", r#"{"name": "tiles", "tilewidth": 32, "tileheight": 32, "image": "tiles.png"}"#);
    let json = |layer: String| {
        format!(
            r#"{{"width": 3, "height": 2, "tilewidth": 32, "tileheight": 32, "tilesets": [{{"firstgid": 1, "source": "tiles.tsj"}}], "layers": [{{"type": "tilelayer", {layer}}}]}}"#
        )
    };
    let tiles: String = GIDS.map(|gid| format!("<tile gid=\"{gid}\"/>")).concat();
    let mut texts = vec![
        map(&layer("", "1,2,3,\n4,1,8")),
        map(&format!("<layer><data>{tiles}</data></layer>")),
        json(format!("\"data\": {GIDS:?}")),
    ];
    for compression in ["", "zlib", "gzip", "zstd"] {
        let data = packed(GIDS.map(u32::to_le_bytes).as_flattened(), compression);
        texts.push(map(&format!(
            "<layer><data encoding=\"base64\" compression=\"{compression}\">\n {data}\n</data></layer>"
        )));
        texts.push(json(format!(
            r#""encoding": "base64", "compression": "{compression}", "data": "{}""#,
            data.replace('/', "\\/")
        )));
    }
    for text in texts {
        assert_eq!(colors(&open(&kit, &text).unwrap()), GIDS.map(|gid| COLORS[gid as usize - 1]), "{text}");
    }
}

#[test]
fn json_from_tiled_1_0_keeps_its_properties() {
    let text = r#"{"width": 3, "height": 1, "tilewidth": 32, "tileheight": 32,
        "tilesets": [{"firstgid": 1, "tilewidth": 32, "tileheight": 32, "image": "tiles.png", "tileproperties": {"1": {"collides": true}}}],
        "layers": [{"type": "tilelayer", "data": [1, 1, 2]}, {"type": "objectgroup", "objects": [{"name": "Player", "x": 4, "y": 4, "properties": {"a": 1}}]}]}"#;
    let mut game = open(&Kit::new(), text).unwrap();
    assert_eq!(tile(&game, "hero"), [0, 0]);
    game.play("right*30").unwrap();
    assert_eq!(tile(&game, "hero"), [1, 0]);
}

#[test]
fn an_infinite_map_keeps_tileds_coordinates_below_zero() {
    let chunk = r#"<layer><data encoding="csv"><chunk x="-18" y="-1" width="3" height="1">1,1,4</chunk></data></layer>"#;
    let mut game = open(&Kit::new(), &map(chunk).replace("<map", "<map infinite=\"1\"")).unwrap();
    game.play("right*30").unwrap();
    assert_eq!((position(&game, "hero"), seen(&game, -500, -10)), ([-512, -32], COLORS[3]));
}

#[test]
fn each_flip_moves_a_marked_corner_where_tiled_puts_it() {
    let kit = Kit::new();
    RgbaImage::from_fn(32, 32, |x, y| Rgba(if x < 8 && y < 4 { [255; 4] } else { [0, 0, 0, 255] }))
        .save(kit.path("tiles.png"))
        .unwrap();
    kit.write(
        "tiles.tsx",
        r#"<tileset tilewidth="32" tileheight="32"><image source="tiles.png"/></tileset>"#,
    );
    for (flags, [x, y]) in
        [[6, 1], [1, 6], [6, 30], [1, 25], [25, 1], [30, 6], [25, 30], [30, 25]].into_iter().enumerate()
    {
        let game = open(&kit, &map(&layer("", &format!("{},0,0,0,0,0", (flags as u32) << 29 | 1)))).unwrap();
        assert_eq!(seen(&game, x, y), [255; 3], "flags {flags:03b}");
    }
}

#[test]
fn groups_pass_on_their_visibility_opacity_tint_and_offset() {
    let kit = Kit::new();
    let grouped = |attributes: &str| {
        open(&kit, &map(&format!("<group {attributes}>{}</group>", layer("", "8,0,0,0,0,0")))).unwrap()
    };
    assert_eq!(seen(&grouped("visible=\"0\""), 16, 16), [0; 3]);
    assert_eq!(seen(&grouped("opacity=\"0.5\""), 16, 16), [0, 130, 132]);
    assert_eq!(seen(&grouped("tintcolor=\"#ffff00\""), 16, 16), [0, 255, 0]);
    assert_eq!([9, 10].map(|x| seen(&grouped("offsetx=\"10\""), x, 16)), [[0; 3], COLORS[7]]);
}

#[test]
fn a_parallax_layer_lags_behind_the_camera() {
    let kit = Kit::game(&crate::kit::field(40, 15, [20, 14]), &[], "");
    kit.edit(
        "main.tmx",
        "</map>",
        r#"<imagelayer parallaxx="0.5" repeatx="1"><image source="tiles.png"/></imagelayer></map>"#,
    );
    let top_row = |input: &str| {
        let frame = kit.after(input).frame();
        (0..640).map(|x| frame.pixel(x, 0)).collect::<Vec<_>>()
    };
    assert_eq!(top_row("wait")[16..], top_row("right*8")[..624]);
}

#[test]
fn templates_in_either_syntax_give_their_tile_class_and_properties() {
    let kit = Kit::new();
    kit.write("t/rock.tx", r#"<template><tileset firstgid="5" source="../tiles.tsx"/><object gid="8" width="32" height="32"/></template>"#);
    kit.write("t/foe.tj", r#"{"type": "template", "object": {"class": "NPC", "properties": [{"name": "health", "type": "int", "value": 3}, {"name": "behavior", "value": "still"}]}}"#);
    let objects = r#"<objectgroup><object id="1" template="t/rock.tx" x="0" y="32"/>
        <object id="2" name="foe" template="t/foe.tj" x="70" y="40"><properties><property name="health" value="4"/></properties></object></objectgroup>"#;
    let game = open(&kit, &map(&(layer("", "1,1,1,1,1,1") + objects))).unwrap();
    assert_eq!(
        (seen(&game, 16, 16), tile(&game, "foe"), game.state().actor("foe").unwrap().health()),
        (COLORS[3], [2, 1], Some(4))
    );
}

#[test]
fn small_tiles_are_magnified_and_other_sizes_still_take_eight_ticks_a_step() {
    for (size, on_screen) in [(8, 32), (16, 32), (24, 24), (48, 48)] {
        let text = map(&layer("", "1,1,1,0,0,0")).replace("\"32\"", &format!("\"{size}\""));
        let mut game = open(&Kit::new(), &text).unwrap();
        game.play("right*4").unwrap();
        assert_eq!(position(&game, "hero"), [on_screen * 3 / 2, 0]);
    }
}

#[test]
fn a_path_is_found_however_another_machine_spelt_it() {
    let kit = Kit::new();
    for path in
        [".\\TILES.tsx", "art/../tiles.tsx", "C:\\Users\\me\\game\\tiles.tsx", "/home/me/game/tiles.tsx"]
    {
        assert_eq!(
            colors(&open(&kit, &map(&layer("", "1,1,1,1,1,1")).replace("tiles.tsx", path)).unwrap()),
            [GRASS; 6],
            "{path}"
        );
    }
}

#[test]
fn a_broken_map_is_refused_with_its_file_place_and_cause() {
    let kit = Kit::new();
    let good = map(&layer("name=\"soil\"", "1,1,1,1,1,1"));
    for (text, words) in [
        (good.replace("orthogonal", "isometric"), ["map:1", "isometric"]),
        (good.replace("orthogonal", "oblique"), ["map:1", "oblique"]),
        (good.replace("orthogonal", "staggered"), ["map:1", "staggered"]),
        (good.replace("orthogonal", "hexagonal"), ["map:1", "hexagonal"]),
        (good.replace("1,1,1,1,1,1", "1,1"), ["map:2: layer `soil`", "too short: 2 tiles"]),
        (
            good.replace("1,1,1,1,1,1", "1,1,1,1,99,1"),
            ["map:2: layer `soil`: at 1,1", "tile id 99 is out of range"],
        ),
        (good.replace("tiles.tsx", "tiels.tsx"), ["map:1", "did you mean `tiles.tsx`"]),
        (good.replace("</layer>", ""), ["map:2", "broken XML"]),
        ("{\n\"width\": 3,,".into(), ["map:2", "broken JSON"]),
        (String::new(), ["map", "empty"]),
    ] {
        assert_mentions(&open(&kit, &text).unwrap_err().to_string(), &words);
    }
    std::fs::remove_file(kit.path("tiles.png")).unwrap();
    assert_mentions(&open(&kit, &good).unwrap_err().to_string(), &["tiles.tsx:2", "cannot find `tiles.png`"]);
}

#[test]
fn a_backup_does_not_excuse_a_broken_tileset_that_a_draft_uses_too() {
    let kit = Kit::game("@", &[], "");
    kit.write("broken.tsx", "<tileset");
    let text = kit.read("main.tmx").replace("tiles.tsx", "broken.tsx");
    kit.write("backup.tmx", &text);
    assert_eq!(kit.project().errors().count(), 0);
    kit.write("draft.tmx", &text);
    let errors: String = kit.project().errors().map(ToString::to_string).collect();
    assert_mentions(&errors, &["broken.tsx"]);
}

#[test]
fn an_npc_that_wears_a_tall_tile_shows_while_its_feet_are_far_below_the_screen() {
    let giant = r#"<object id="9" type="npc" gid="2" x="0" y="1200" width="32" height="800">
        <properties><property name="behavior" value="still"/></properties></object>"#;
    let [with, without] =
        [&[giant][..], &[]].map(|objects| Kit::game(&field(20, 60, [9, 0]), objects, "").start());
    assert_eq!(tile(&with, "#9"), [0, 25]);
    assert_ne!(seen(&with, 16, 300), seen(&without, 16, 300));
}
