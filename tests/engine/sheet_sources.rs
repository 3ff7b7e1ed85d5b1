//! Sheets that are told of by the files beside them: atlases, sprite files, tags and families of pictures.

use crate::art_files::{aseprite, cel, plain, tag};
use crate::fuzz::fuzz;
use crate::kit::{Kit, assert_mentions, tmx};
use crate::program::expect;
use crate::sheets::{figure, in_rows, sheet};
use image::RgbaImage;
use image::imageops::{crop_imm, flip_horizontal, replace, rotate90, rotate270};
use serde_json::{Value, json};
use tilewalk::{Game, Options, Project};

const CELL: [u32; 2] = [16, 24];
/// In the order of the strip.
const WAYS: [(char, &str); 4] = [('S', "down"), ('N', "up"), ('E', "right"), ('W', "left")];

fn save(kit: &Kit, name: &str, image: &RgbaImage) {
    kit.write(name, "");
    image.save(kit.path(name)).unwrap();
}

/// What `tilewalk sheet` says, and the twelve frames of its strip.
fn read(kit: &Kit, sheet: &str) -> (Value, Vec<RgbaImage>) {
    let ran = expect(kit, &format!("sheet {sheet} --json --strip out.png"), 0, &[]);
    let strip = image::open(kit.path("out.png")).unwrap().into_rgba8();
    std::fs::remove_file(kit.path("out.png")).unwrap();
    let width = strip.width() / 12;
    let frames = (0..12).map(|index| crop_imm(&strip, index * width, 0, width, strip.height()).to_image());
    (serde_json::from_str(&ran.out).unwrap(), frames.collect())
}

/// Each direction shows these frames of `character`, exactly as they were drawn, and nothing is in doubt.
#[track_caller]
fn assert_walks(kit: &Kit, sheet: &str, frames: [u32; 3], character: u32) -> Value {
    let (said, strip) = read(kit, sheet);
    assert_eq!(said["warnings"], json!([]), "{sheet}");
    for (index, got) in strip.iter().enumerate() {
        let right = figure(CELL, WAYS[index / 3].0, frames[index % 3], character);
        assert!(*got == right, "{sheet}: frame {index} of the strip, in {said}");
    }
    said
}

/// A frame in an atlas: 14x18 of it, from 1,3 or, in every other one, 14x20 from 1,1.
struct Packed {
    name: String,
    x: u32,
    top: u32,
    height: u32,
    is_turned: bool,
}

/// Two characters, each with four frames for each direction. Every third frame is stored turned.
fn pack(kit: &Kit, turn: fn(&RgbaImage) -> RgbaImage) -> Vec<Packed> {
    let mut image = RgbaImage::new(32 * 21, 21);
    let mut all = Vec::new();
    for (character, who) in [(1, "bat"), (0, "hero")] {
        for (dir, way) in WAYS {
            // Out of order, and with a number that sorts wrongly as text.
            for frame in [3, 0, 2, 1] {
                let index = all.len() as u32;
                let top = 3 - 2 * (index % 2);
                let is_turned = index.is_multiple_of(3);
                let part = crop_imm(&figure(CELL, dir, frame, character), 1, top, 14, 21 - top).to_image();
                replace(&mut image, &if is_turned { turn(&part) } else { part }, (index * 21).into(), 0);
                let name = format!("{who}/walk-{way}_{}", frame + 8);
                all.push(Packed { name, x: index * 21, top, height: 21 - top, is_turned });
            }
        }
    }
    save(kit, "all.png", &image);
    all
}

fn write_json(kit: &Kit, shape: &str) {
    let entries = pack(kit, rotate90).into_iter().map(|Packed { name, x, top, height, is_turned }| {
        json!({
            "filename": format!("{name}.png"), "rotated": is_turned, "frame": {"x": x, "y": 0, "w": 14, "h": height},
            "spriteSourceSize": {"x": 1, "y": top, "w": 14, "h": height}, "sourceSize": {"w": 16, "h": 24},
            "pivot": {"x": 0.5, "y": 0.5},
        })
    });
    let by_name = |entry: Value| (entry["filename"].as_str().unwrap().to_owned(), entry);
    let whole = match shape {
        "hash" => {
            json!({"frames": entries.map(by_name).collect::<Value>(), "meta": {"image": "renamed.png"}})
        }
        "array" => json!({"frames": entries.collect::<Value>()}),
        _ => {
            json!({"textures": [{"image": "gone.png", "frames": []}, {"image": "all.png", "frames": entries.collect::<Value>()}]})
        }
    };
    kit.write("all.json", whole.to_string());
}

fn write_gdx(kit: &Kit, is_new: bool) {
    let mut text = "\nall.png\nsize: 672, 21\nfilter: Nearest, Nearest\n".to_owned();
    for Packed { name, x, height, is_turned, .. } in pack(kit, rotate270) {
        let (name, index) = name.split_once('_').unwrap();
        text += &if is_new {
            let turn = if is_turned { "rotate:90\n" } else { "" };
            format!("{name}\nindex:{index}\nbounds:{x},0,14,{height}\noffsets:1,3,16,24\n{turn}")
        } else {
            format!(
                "{name}\n  rotate: {is_turned}\n  xy: {x}, 0\n  size: 14, {height}\n  orig: 16, 24\n  offset: 1, 3\n  index: {index}\n"
            )
        };
    }
    kit.write("pack.atlas", text);
}

fn write_xml(kit: &Kit) {
    let mut text = "<TextureAtlas imagePath=\"all.png\">\n".to_owned();
    for Packed { name, x, top, height, is_turned } in pack(kit, rotate90) {
        let [width, height] = if is_turned { [height, 14] } else { [14, height] };
        text += &format!(
            "<SubTexture name=\"{name}\" x=\"{x}\" y=\"0\" width=\"{width}\" height=\"{height}\" rotated=\"{is_turned}\" \
             frameX=\"-1\" frameY=\"-{top}\" frameWidth=\"16\" frameHeight=\"24\"/>\n"
        );
    }
    kit.write("all.xml", text + "</TextureAtlas>");
}

/// Five frames in each of four rows, in an order that no layout has.
fn write_rows(kit: &Kit) {
    save(kit, "all.png", &in_rows(CELL, [5, 4], "ENWS", 5));
}

fn write_solarus(kit: &Kit) {
    write_rows(kit);
    let mut text = String::new();
    for (name, x, count) in [("stopped", 64, 1), ("walking", 0, 4)] {
        text += &format!(
            "animation{{\n  name = \"{name}\",\n  src_image = \"npc/all.png\",\n  frame_delay = 200,\n  directions = {{\n"
        );
        for y in [0, 24, 48, 72] {
            text += &format!(
                "    {{ x = {x}, y = {y}, frame_width = 16, frame_height = 24, origin_x = 7, origin_y = 19, num_frames = {count} }},\n"
            );
        }
        text += "  },\n}\n";
    }
    kit.write("baker.dat", text);
}

fn write_scene(kit: &Kit) {
    write_rows(kit);
    let mut text =
        "[gd_scene format=2]\n\n[ext_resource path=\"res://art/all.png\" type=\"Texture\" id=1]\n".to_owned();
    let mut player = "\n[node name=\"Player\" type=\"AnimationPlayer\"]\n".to_owned();
    for (row, way) in ["Right", "Up", "Left", "Down"].into_iter().enumerate() {
        let frames: Vec<usize> = (row * 5..).take(4).collect();
        text += &format!(
            "\n[sub_resource type=\"Animation\" id={row}]\nlength = 0.4\ntracks/0/path = NodePath(\"Body:frame\")\ntracks/0/keys = {{\n\"update\": 1,\n\"values\": {frames:?}\n}}\n"
        );
        player += &format!("anims/Walk{way} = SubResource( {row} )\n");
    }
    text += "\n[node name=\"Body\" type=\"Sprite\"]\ntexture = ExtResource( 1 )\nhframes = 5\nvframes = 4\n";
    kit.write("player.tscn", text + &player);
}

fn write_sprite_frames(kit: &Kit) {
    write_rows(kit);
    let mut text = "[gd_resource format=3]\n\n[ext_resource type=\"Texture2D\" uid=\"uid://b\" path=\"res://all.png\" id=\"1_a\"]\n".to_owned();
    let mut animations = Vec::new();
    for (row, way) in ["right", "up", "left", "down"].into_iter().enumerate() {
        let mut frames = Vec::new();
        for column in 0..4 {
            let x = column * 16;
            let y = row * 24;
            text += &format!(
                "\n[sub_resource type=\"AtlasTexture\" id=\"{way}{x}\"]\natlas = ExtResource(\"1_a\")\nregion = Rect2({x}, {y}, 16, 24)\n"
            );
            frames.push(format!("{{\n\"duration\": 1.0,\n\"texture\": SubResource(\"{way}{x}\")\n}}"));
        }
        animations.push(format!(
            "{{\n\"frames\": [{}],\n\"name\": &\"walk_{way}\",\n\"speed\": 5.0\n}}",
            frames.join(", ")
        ));
    }
    kit.write("frames.tres", format!("{text}\n[resource]\nanimations = [{}]\n", animations.join(", ")));
}

/// With Aseprite's inner padding, and keys that sort out of order.
fn write_tagged(kit: &Kit) {
    save(
        kit,
        "all.png",
        &sheet(CELL, [20, 1], |column, _| (b"SNEWS"[column as usize / 4].into(), column % 4, column / 16)),
    );
    let frames = (0..20).map(|index| {
        let entry = json!({
            "frame": {"x": index * 16, "y": 0, "w": 16, "h": 24}, "spriteSourceSize": {"x": 1, "y": 1, "w": 14, "h": 22},
            "sourceSize": {"w": 16, "h": 24}, "duration": 200,
        });
        format!("\"all {index}.aseprite\": {entry}")
    });
    let tags = [
        ("Attack", 16, 19),
        ("Down", 16, 18),
        ("Walk", 0, 15),
        ("Down", 0, 3),
        ("Up", 4, 7),
        ("Right", 8, 11),
        ("Left", 12, 15),
        ("Tip Hat", 19, 19),
    ];
    let tags: Value = tags
        .iter()
        .map(|(name, from, to)| json!({"name": name, "from": from, "to": to, "direction": "reverse"}))
        .collect();
    kit.write(
        "all.json",
        format!(
            "{{\"frames\": {{{}}}, \"meta\": {{\"frameTags\": {tags}}}}}",
            frames.collect::<Vec<_>>().join(",")
        ),
    );
}

type Writer = fn(&Kit);

const ATLASES: [(&str, Writer); 6] = [
    ("all.json", |kit| write_json(kit, "hash")),
    ("all.json", |kit| write_json(kit, "array")),
    ("all.json", |kit| write_json(kit, "textures")),
    ("pack.atlas", |kit| write_gdx(kit, false)),
    ("pack.atlas", |kit| write_gdx(kit, true)),
    ("all.xml", write_xml),
];
const SCENES: [(&str, Writer); 2] = [("player.tscn", write_scene), ("frames.tres", write_sprite_frames)];

#[test]
fn atlases_are_untrimmed_set_upright_and_sorted_into_characters() {
    for (file, write) in ATLASES {
        let kit = Kit::new();
        write(&kit);
        assert_eq!(assert_walks(&kit, "all.png", [0, 1, 3], 0)["characters"], 2);
        assert_walks(&kit, &format!("{file}#1"), [0, 1, 3], 1);
        expect(&kit, "sheet all.png#2", 1, &["no character 2"]);
    }
}

#[test]
fn a_choice_among_equal_characters_is_called_a_guess() {
    let kit = Kit::new();
    write_json(&kit, "array");
    kit.write("all.json", kit.read("all.json").replace("hero", "newt"));
    expect(&kit, "sheet all.png", 0, &["of its 2 characters, `bat`"]);
}

#[test]
fn a_solarus_sprite_gives_its_rest_its_pace_and_its_feet() {
    let kit = Kit::new();
    write_solarus(&kit);
    assert_walks(&kit, "all.png", [4, 1, 3], 0);
    expect(&kit, "sheet baker.dat --describe", 0, &["feet = [7, 22]", "ticks = 6"]);
    kit.write("baker.dat", kit.read("baker.dat").replace("x = 64", "x = 640"));
    expect(&kit, "sheet baker.dat", 0, &["`idle` was left out", "solarus"]);
}

#[test]
fn godot_scenes_and_sprite_frames() {
    for (file, write) in SCENES {
        let kit = Kit::new();
        write(&kit);
        assert_walks(&kit, "all.png", [0, 1, 3], 0);
        assert_walks(&kit, file, [0, 1, 3], 0);
    }
}

#[test]
fn tags_in_json_take_the_action_of_their_group() {
    let kit = Kit::new();
    write_tagged(&kit);
    assert_eq!(assert_walks(&kit, "all.png", [3, 2, 0], 0)["clips"], json!(["attack", "tip_hat", "walk"]));
    expect(&kit, "sheet all.png --describe", 0, &["ticks = 6"]);
}

#[test]
fn an_attacks_down_tag_is_not_a_walk() {
    let kit = Kit::new();
    let tags = [tag("Run", 0, 1, 0), tag("Attack", 2, 3, 0), tag("Down", 2, 3, 0), tag("Die", 3, 3, 0)];
    let mut frames: Vec<_> = (0..4).map(|index| vec![cel(0, 0, [index * 64, 0, 0])]).collect();
    frames[0].splice(0..0, tags.into_iter().chain([plain()]));
    kit.write("a.aseprite", aseprite(32, 32, 1, &frames));
    let (said, strip) = read(&kit, "a.aseprite");
    assert_eq!(said["clips"], json!(["attack", "defeat", "run"]));
    assert_eq!(strip.iter().map(|frame| frame.get_pixel(9, 9)[0]).collect::<Vec<_>>(), [0, 0, 64].repeat(4));
    expect(
        &kit,
        "sheet a.aseprite --describe",
        0,
        &["[clips.attack]\nticks = 3\nsouth = [{ frame = 2 }, { frame = 3 }]"],
    );
}

#[test]
fn a_broken_atlas_is_a_warning_and_other_json_is_ignored() {
    let kit = Kit::new();
    save(&kit, "all.png", &in_rows(CELL, [4, 4], "SWEN", 4));
    let alone = read(&kit, "all.png");
    for other in [r#"{"frames": 4}"#, r#"{"frames": [1, 2]}"#, "[]", "no JSON at all"] {
        kit.write("all.json", other);
        assert!(read(&kit, "all.png") == alone, "{other}");
    }
    for broken in [
        r#"{"frames": {"walk": {"frame": {"w": 3"#,
        r#"{"frames": {"walk": {"frame": {"x": 900, "w": 3, "h": 3}}}}"#,
    ] {
        kit.write("all.json", broken);
        let (said, strip) = read(&kit, "all.png");
        assert_mentions(&said["warnings"].to_string(), &["all.json was passed over"]);
        assert!(strip == alone.1);
        expect(&kit, "sheet all.json", 1, &["all.json"]);
    }
}

#[test]
fn files_of_one_frame_each_in_many_spellings() {
    for (pattern, folder) in [
        ("a/WHO/WAY/N.png", "a/hero"),
        ("a/WHO_WAY_walk.00N.png", "a"),
        ("a/walk/WAY/WHO-N.png", "a"),
        ("a/WHO WalkWAY (N).png", "a"),
    ] {
        let kit = Kit::new();
        let name = |who: &str, way: &str, frame: u32| {
            pattern.replace("WHO", who).replace("WAY", way).replace('N', &frame.to_string())
        };
        for (dir, way) in WAYS {
            for frame in 0..4 {
                save(&kit, &name("hero", way, frame), &figure(CELL, dir, frame, 0));
                save(&kit, &name("hero2", way, frame + 4), &figure(CELL, dir, frame, 1));
            }
        }
        assert_walks(&kit, folder, [0, 1, 3], 0);
        // The program's arguments are split at spaces here.
        if !pattern.contains(' ') {
            assert_walks(&kit, &name("hero", "up", 2), [0, 1, 3], 0);
            assert_walks(&kit, &name("hero2", "left", 4), [0, 1, 3], 1);
        }
    }
}

#[test]
fn strips_for_each_direction_with_a_side_mirrored() {
    let kit = Kit::new();
    for (dir, way) in [('S', "Down"), ('N', "Up"), ('W', "Left")] {
        save(&kit, &format!("player{way}.png"), &sheet(CELL, [4, 1], |column, _| (dir, column, 0)));
    }
    save(&kit, "ogreRight.png", &sheet(CELL, [4, 1], |column, _| ('E', column, 1)));
    let (said, strip) = read(&kit, "playerUp.png");
    assert_eq!(said["warnings"], json!([]));
    assert!(strip[1] == figure(CELL, 'S', 1, 0) && strip[5] == figure(CELL, 'N', 3, 0));
    assert!(strip[7] == flip_horizontal(&figure(CELL, 'W', 1, 0)));
}

#[test]
fn a_side_view_that_looks_left_is_seen_to() {
    let kit = Kit::new();
    for (dir, way) in [('S', "down"), ('N', "up"), ('W', "side")] {
        save(&kit, &format!("walk_{way}.png"), &sheet(CELL, [4, 1], |column, _| (dir, column, 0)));
    }
    let (said, strip) = read(&kit, "walk_down.png");
    assert_mentions(&said["warnings"].to_string(), &["face west"]);
    assert!(strip[10] == figure(CELL, 'W', 1, 0));
}

#[test]
fn clips_in_sibling_folders_stand_on_the_same_ground() {
    let kit = Kit::new();
    save(&kit, "Run/Run-Sheet.png", &sheet(CELL, [6, 1], |column, _| ('E', column, 0)));
    let mut roomy = RgbaImage::new(96, 32);
    for frame in 0..3 {
        replace(&mut roomy, &figure(CELL, 'E', 9, 0), frame * 32 + 8, 2);
    }
    save(&kit, "Idle/Idle-Sheet.png", &roomy);
    let (said, strip) = read(&kit, "Run/Run-Sheet.png");
    assert_eq!(said["clips"], json!(["idle", "run"]));
    let outline = |frame: &RgbaImage| frame.pixels().map(|pixel| pixel[3]).collect::<Vec<_>>();
    assert!(strip[6] != strip[7] && outline(&strip[6]) == outline(&strip[7]));
}

#[test]
fn other_clips_are_laid_out_like_a_walk_of_four_directions() {
    let kit = Kit::new();
    save(&kit, "a/Walk.png", &in_rows(CELL, [4, 4], "SWEN", 4));
    save(
        &kit,
        "a/Idle.png",
        &sheet(CELL, [2, 4], |column, row| (b"SWEN"[row as usize].into(), 7 + column, 0)),
    );
    assert_walks(&kit, "a", [7, 1, 3], 0);
}

#[test]
fn a_standard_sheet_keeps_its_walk_and_its_characters_among_others() {
    let kit = Kit::new();
    save(&kit, "folk_walk.png", &in_rows([24, 32], [12, 8], "SWEN", 3));
    save(&kit, "folk_idle.png", &in_rows(CELL, [4, 4], "SWEN", 4));
    assert_eq!(read(&kit, "folk_walk.png#7").0["characters"], 8);
    assert_walks(&kit, "folk_idle.png", [0, 1, 3], 0);
}

#[test]
fn twelve_frames_for_each_direction_are_not_one_native_strip() {
    let kit = Kit::new();
    for (dir, way) in WAYS {
        save(&kit, &format!("elf_{way}.png"), &sheet(CELL, [12, 1], |column, _| (dir, column, 0)));
    }
    assert_walks(&kit, "elf_down.png", [0, 3, 9], 0);
}

#[test]
fn a_strip_that_no_width_divides_is_cut_at_its_gaps() {
    let kit = Kit::new();
    for (dir, way) in WAYS {
        let mut image = RgbaImage::new(83, CELL[1]);
        for (frame, left) in (0..).zip([0, 17, 43, 66]) {
            replace(&mut image, &figure(CELL, dir, frame, 0), left, 0);
        }
        save(&kit, &format!("elf_{way}.png"), &image);
    }
    let (said, strip) = read(&kit, "elf_down.png");
    let drawn = |image: &RgbaImage| image.pixels().filter(|pixel| pixel[3] > 0).copied().collect::<Vec<_>>();
    assert!(drawn(&strip[5]) == drawn(&figure(CELL, 'N', 3, 0)), "{said}");
}

#[test]
fn a_region_of_an_atlas_may_be_a_whole_strip() {
    let kit = Kit::new();
    save(&kit, "all.png", &in_rows(CELL, [4, 4], "ENWS", 4));
    let mut text = "all.png\nsize: 64, 96\n".to_owned();
    for (row, way) in ["right", "up", "left", "down"].into_iter().enumerate() {
        text += &format!("walk_{way}\nbounds:0,{},64,24\n", row * 24);
    }
    for ending in ["\n", "\r\n", "\r"] {
        kit.write("pack.atlas", text.replace('\n', ending));
        assert_eq!(assert_walks(&kit, "all.png", [0, 1, 3], 0)["layout"], "atlas");
    }
}

#[test]
fn an_untrimmed_frame_is_its_own_size_whatever_its_source() {
    let kit = Kit::new();
    save(&kit, "all.png", &in_rows(CELL, [4, 4], "SNEW", 4));
    let entry = |index: usize| {
        let area = json!({"x": index % 4 * 16, "y": index / 4 * 24, "w": 16, "h": 24});
        json!({
            "filename": format!("{}-{}", WAYS[index / 4].1, index % 4), "trimmed": false, "frame": area,
            "spriteSourceSize": area, "sourceSize": {"w": 64, "h": 96},
        })
    };
    kit.write("all.json", json!({"frames": (0..16).map(entry).collect::<Value>()}).to_string());
    assert_walks(&kit, "all.json", [0, 1, 3], 0);
}

#[test]
fn a_plain_run_beside_one_to_the_left_goes_right() {
    let kit = Kit::new();
    for (dir, name) in [('E', "elf_run.png"), ('W', "elf_run_left.png")] {
        save(&kit, name, &sheet(CELL, [4, 1], |column, _| (dir, column, 0)));
    }
    let (said, strip) = read(&kit, "elf_run.png");
    assert!(said["warnings"] == json!([]) && strip[7] == figure(CELL, 'E', 1, 0), "{said}");
}

#[test]
fn a_whole_sheet_on_one_aseprite_frame_is_recognised() {
    let kit = Kit::new();
    let image = in_rows([24, 24], [4, 4], "SWEN", 4);
    let head = [0x2005_u16, 0, 0, 0].map(u16::to_le_bytes).concat();
    let chunk = [&head[..], &[255], &[0; 9], &[96, 0, 96, 0], image.as_raw()].concat();
    let cel = [&(chunk.len() as u32 + 4).to_le_bytes()[..], &chunk].concat();
    kit.write("a.aseprite", aseprite(96, 32, 1, &[vec![plain(), cel]]));
    let (said, strip) = read(&kit, "a.aseprite");
    assert!(strip[4] == figure([24, 24], 'N', 1, 0), "{said}");
    assert_eq!(read(&kit, "a.aseprite --cell 48x24").0["cell"], json!([48, 24]));
}

#[test]
fn a_folder_has_no_grid_to_try() {
    let kit = Kit::new();
    save(&kit, "cat/walk_0.png", &figure(CELL, 'E', 0, 0));
    expect(&kit, "sheet cat --cell 8x8", 1, &["no grid to try"]);
}

#[test]
fn an_attack_that_is_left_out_for_its_size_is_named_in_a_warning() {
    let kit = Kit::new();
    let mut frame = RgbaImage::new(1000, 1000);
    replace(&mut frame, &figure(CELL, 'E', 0, 0), 492, 976);
    for clip in ["walk", "idle", "attack"] {
        for number in 0..3 {
            save(&kit, &format!("giant/{clip}_{number}.png"), &frame);
        }
    }
    expect(&kit, "sheet giant --json", 0, &[r#"["idle","walk"]"#, "its `attack` was left out"]);
}

#[test]
fn a_gif_for_each_direction() {
    let kit = Kit::new();
    for (dir, way) in WAYS {
        let file = std::fs::File::create(kit.path(&format!("cat_{way}.gif"))).unwrap();
        let frames = (0..4).map(|frame| image::Frame::new(figure(CELL, dir, frame, 0)));
        image::codecs::gif::GifEncoder::new(file).encode_frames(frames).unwrap();
    }
    assert_walks(&kit, "cat_left.gif", [0, 1, 3], 0);
    std::fs::copy(kit.path("cat_right.gif"), kit.path("dog.gif")).unwrap();
    let (said, strip) = read(&kit, "dog.gif");
    assert_mentions(&said["warnings"].to_string(), &["one walk"]);
    assert!(strip[8] == figure(CELL, 'E', 3, 0));
}

#[test]
fn naming_the_layout_that_was_reported_confirms_it() {
    let kit = Kit::new();
    save(&kit, "statue.png", &figure([80, 120], 'S', 0, 0));
    save(&kit, "cat.png", &sheet(CELL, [5, 1], |column, _| ('E', column, 0)));
    for file in ["statue.png", "cat.png"] {
        let (guess, strip) = read(&kit, file);
        let (said, same) = read(&kit, &format!("{file} --layout {}", guess["layout"].as_str().unwrap()));
        assert!(said["warnings"] == json!([]) && same == strip, "{guess} became {said}");
    }
    expect(&kit, "sheet cat.png --layout godot", 1, &["none of this sheet's readings"]);
}

#[test]
fn a_folder_with_no_pictures_is_refused() {
    let kit = Kit::new();
    kit.write("a/notes.txt", "");
    expect(&kit, "sheet a", 1, &["no pictures"]);
}

#[test]
fn damaged_files_never_panic() {
    let others: [(&str, Writer); 2] = [("baker.dat", write_solarus), ("all.json", write_tagged)];
    for (file, write) in ATLASES.into_iter().chain(SCENES).chain(others) {
        let kit = Kit::new();
        write(&kit);
        kit.write("m.tmx", tmx("@.", &[]));
        let project = Project::load(kit.path("m.tmx")).unwrap();
        fuzz(&kit, file, || Game::with(&project, &Options::new().hero(kit.path(file)).input("right*3")));
    }
}
