//! Clips play to their end, each frame for the time that its source gives it.

use crate::fuzz::fuzz;
use crate::kit::{Kit, assert_mentions, picture};
use image::codecs::gif::GifEncoder;
use image::codecs::webp::WebPEncoder;
use image::{Delay, ExtendedColorType, Frame, ImageEncoder, Rgba, RgbaImage};
use serde_json::{Value, json};
use tilewalk::{Game, Input, Options};

/// A block of 16x30 in a cell of 32x32, whose blue tells its number.
fn block(number: u32) -> RgbaImage {
    let colour = Rgba([255, 0, 16 * number as u8, 255]);
    RgbaImage::from_fn(32, 32, |x, y| if (8..24).contains(&x) && y >= 2 { colour } else { Rgba([0; 4]) })
}

/// A game whose sheet `s` is a row of eight blocks, with more in `game.toml` after its `[hero]`.
fn dressed(map: &str, objects: &[&str], story: &str, more: &str) -> Kit {
    let kit = Kit::game(map, objects, story);
    let mut row = RgbaImage::new(8 * 32, 32);
    for number in 0..8 {
        image::imageops::replace(&mut row, &block(number), 32 * i64::from(number), 0);
    }
    row.save(kit.path("s.png")).unwrap();
    kit.write("game.toml", format!("{}\n{more}\n[sheets]\ns = \"s.png\"\n", kit.read("game.toml")));
    kit
}

fn describe(kit: &Kit, clips: &str) {
    kit.write("s.sheet.toml", format!("cell = [32, 32]\nscale = 1\n[clips.walk]\nsouth = [0, 0]\n{clips}"));
}

/// The number of the block on screen as a digit, or `-` if none is.
fn showing(game: &Game) -> char {
    let frame = picture(&game.frame());
    let is_block = |pixel: &&Rgba<u8>| pixel[0] == 255 && pixel[1] == 0;
    let blocks: Vec<u8> = frame.pixels().filter(is_block).map(|pixel| pixel[2] / 16).collect();
    blocks.get(100).map_or('-', |&number| char::from(b'0' + number))
}

/// What shows after `input`, and on each later tick while `held` is held.
fn film(mut game: Game, input: &str, held: Input, ticks: usize) -> String {
    game.play(input).unwrap();
    let show = |_| {
        let shown = showing(&game);
        game.tick(held);
        shown
    };
    (0..ticks).map(show).collect()
}

const ARMED: &str = "sheet = \"s\"";

fn armed() -> Kit {
    dressed("@.", &[], "", ARMED)
}

fn attack_of(kit: &Kit, ticks: usize) -> String {
    film(kit.start(), "fire", Input::NONE, ticks)
}

#[test]
fn an_attack_outlasts_its_cooldown_and_changes_no_play() {
    let kit = armed();
    describe(&kit, "[clips.attack]\nticks = [7, 3, 3, 2]\nsouth = { row = 0, from = 1, to = 4 }");
    assert_eq!(attack_of(&kit, 17), "11111112223334400");
    let input = "fire wait*10 fire right*9";
    let state = kit.after(input).state();
    describe(&kit, "");
    assert_eq!(kit.after(input).state(), state);
}

#[test]
fn attacks_that_come_faster_than_their_clip_hurry_it() {
    let kit = armed();
    describe(&kit, "[clips.attack]\nsouth = { row = 0, from = 1, to = 5 }");
    assert_eq!(film(kit.start(), "fire*11", Input::FIRE, 11), "11223344551");
}

#[test]
fn stored_play_of_older_rules_keeps_its_short_clips() {
    let kit = armed();
    describe(&kit, "[clips.attack]\nsouth = { row = 0, from = 1, to = 5 }");
    assert_eq!(film(kit.with(kit.old_replay(2, "")), "fire", Input::NONE, 12), "111122223300");
}

#[test]
fn the_hero_is_seen_to_fall_and_stays_down() {
    let hero = "sheet = \"s\"\non_defeat = \"k\"";
    let kit = dressed("@.A", &["A npc behavior=still damage=9"], "=== k\n>>> wait 60\n>>> respawn", hero);
    describe(&kit, "[clips.defeat]\nticks = 3\nsouth = { row = 0, from = 1, to = 4 }");
    let shown = film(kit.start(), "", Input::RIGHT, 40);
    assert!(shown.trim_start_matches('0').starts_with("1112223334444444444"), "{shown}");
}

#[test]
fn a_foe_is_hurt_and_falls_for_as_long_as_its_clips_last() {
    let kit = dressed("@..A", &["A npc behavior=still health=2 sheet=s"], "", "");
    describe(
        &kit,
        "[clips.hurt]\nticks = 8\nsouth = [[1, 0], [2, 0]]\n[clips.defeat]\nticks = [40, 5]\nsouth = [[3, 0], [4, 0]]",
    );
    assert_mentions(&film(kit.start(), "right fire", Input::NONE, 30), &["1222222220"]);
    assert_mentions(
        &film(kit.start(), "right fire wait*30 fire", Input::NONE, 70),
        &["33344444-4-4-4-4-4---"],
    );
}

#[test]
fn a_frame_may_have_its_own_ticks_and_a_list_must_fit_its_frames() {
    let kit = armed();
    describe(&kit, "[clips.attack]\nticks = 2\nsouth = [{ cell = [1, 0], ticks = 5 }, [2, 0], [3, 0]]");
    assert_eq!(attack_of(&kit, 9), "111112233");
    fuzz(&kit, "s.sheet.toml", || {
        Game::with(&tilewalk::Project::load(kit.dir())?, &Options::new().input("fire wait*12"))
    });
    describe(&kit, "[clips.attack]\nticks = [2, 9]\nsouth = [[1, 0], [2, 0]]\neast = { row = 0, to = 1 }");
    fuzz(&kit, "s.sheet.toml", || {
        Game::with(&tilewalk::Project::load(kit.dir())?, &Options::new().input("fire*12"))
    });
    describe(&kit, "[clips.attack]\nticks = [2, 2]\nsouth = { row = 0, to = 2 }");
    assert_mentions(&kit.refusal(), &["s.sheet.toml:6", "`ticks` has 2 numbers, but south has 3 frames"]);
}

/// Aseprite's JSON for blocks, each with its name and its milliseconds.
fn export(kit: &Kit, frames: &[(u32, &str, u32)], attack: [u32; 2]) {
    let frame = |&(number, name, duration): &(u32, &str, u32)| json!({ "filename": name, "frame": { "x": 32 * number, "y": 0, "w": 32, "h": 32 }, "duration": duration });
    let tags = json!([{ "name": "walk", "from": 1, "to": 1 }, { "name": "attack", "from": attack[0], "to": attack[1] }]);
    let frames: Vec<Value> = frames.iter().map(frame).collect();
    kit.write(
        "s.json",
        json!({ "frames": frames, "meta": { "image": "s.png", "frameTags": tags } }).to_string(),
    );
}

#[test]
fn aseprite_tags_find_their_frames_however_they_were_exported() {
    let whole = [(7, "s 0", 100), (0, "s 1", 100), (7, "s 2", 100), (1, "s 3", 300), (2, "s 4", 100)];
    let split = [(0, "s #walk 0", 100), (1, "s #attack 0", 300), (2, "s #attack 1", 100)];
    let nameless = [(0, "a", 100), (1, "b", 300), (2, "c", 100)];
    let without_blanks = [(7, "s 0", 100), (0, "s 1", 100), (1, "s 3", 300), (2, "s 4", 100)];
    for frames in [&whole[..], &split, &nameless, &without_blanks] {
        let kit = armed();
        export(&kit, frames, [3, 4]);
        assert_eq!(attack_of(&kit, 13), "1111111112220", "{frames:?}");
        fuzz(&kit, "s.json", || {
            Game::with(&tilewalk::Project::load(kit.dir())?, &Options::new().input("fire"))
        });
    }
}

#[test]
fn godot_gives_durations_margins_and_the_times_of_keys() {
    let kit = armed();
    let head = "[gd_scene format=3]\n\n[ext_resource type=\"Texture2D\" path=\"res://s.png\" id=\"1\"]\n\n";
    let texture = |id: u32, place: &str| {
        format!("[sub_resource type=\"AtlasTexture\" id=\"{id}\"]\natlas = ExtResource(\"1\")\n{place}\n\n")
    };
    let frame = |id: u32, duration: f64| {
        format!("{{\n\"duration\": {duration},\n\"texture\": SubResource(\"{id}\")\n}}")
    };
    let clip = |name: &str, frames: String| {
        format!("{{\n\"frames\": [{frames}],\n\"name\": &\"{name}\",\n\"speed\": 10.0\n}}")
    };
    let write = |second: &str| {
        let textures = texture(0, "region = Rect2(0, 0, 32, 32)")
            + &texture(1, second)
            + &texture(2, "region = Rect2(64, 0, 32, 32)");
        let clips =
            [clip("walk", frame(0, 1.0)), clip("attack", frame(1, 3.0) + ", " + &frame(2, 1.0))].join(", ");
        kit.write("s.tres", format!("{head}{textures}[resource]\nanimations = [{clips}]\n"));
    };
    write("region = Rect2(32, 0, 32, 32)");
    let whole = kit.after("fire").frame();
    write("region = Rect2(40, 2, 20, 30)\nmargin = Rect2(8, 2, 12, 2)");
    assert!(kit.after("fire").frame() == whole);
    assert_eq!(attack_of(&kit, 13), "1111111112220");
    fuzz(&kit, "s.tres", || Game::with(&tilewalk::Project::load(kit.dir())?, &Options::new().input("fire")));

    let animation = |id: &str, times: &str, values: &str| {
        format!(
            "[sub_resource type=\"Animation\" id=\"{id}\"]\nlength = 0.4\ntracks/0/path = NodePath(\"S:frame\")\n\
             tracks/0/keys = {{\n\"times\": PackedFloat32Array({times}),\n\"update\": 1,\n\"values\": [{values}]\n}}\n\n"
        )
    };
    let nodes = "[node name=\"S\"]\ntexture = ExtResource(\"1\")\nhframes = 8\n\n[node name=\"P\"]\n\
                 anims/walk = SubResource(\"a\")\nanims/attack = SubResource(\"b\")\n";
    kit.write("s.tres", [head, &animation("a", "0", "0"), &animation("b", "0, 0.3", "1, 2"), nodes].concat());
    assert_eq!(attack_of(&kit, 13), "1111111112220");
}

#[test]
fn a_gif_keeps_its_delays_in_a_family_and_in_a_description() {
    let kit = armed();
    for (name, frames) in [("cat_walk.gif", [(0, 100), (0, 100)]), ("cat_attack.gif", [(1, 300), (2, 0)])] {
        let frame =
            |(number, delay)| Frame::from_parts(block(number), 0, 0, Delay::from_numer_denom_ms(delay, 1));
        GifEncoder::new(std::fs::File::create(kit.path(name)).unwrap())
            .encode_frames(frames.map(frame))
            .unwrap();
    }
    let cat = kit.with(Options::new().hero(kit.path("cat_walk.gif")));
    assert_eq!(film(cat, "fire", Input::NONE, 13), "1111111112220");
    describe(&kit, "[clips.attack]\nsouth = \"cat_attack.gif\"");
    assert_eq!(attack_of(&kit, 13), "1111111112220");
    describe(&kit, "[clips.attack]\nticks = 6\nsouth = \"cat_attack.gif\"");
    assert_eq!(attack_of(&kit, 13), "1111112222220");
}

#[test]
fn a_lossless_webp_with_metadata_has_an_exact_key() {
    let kit = armed();
    // The block is so like its backdrop that a lossy picture would lose it.
    let pixels =
        RgbaImage::from_fn(32, 32, |x, y| Rgba([255, 0, if block(0)[(x, y)][3] > 0 { 16 } else { 0 }, 255]));
    let mut encoder = WebPEncoder::new_lossless(std::fs::File::create(kit.path("me.webp")).unwrap());
    encoder.set_icc_profile(vec![1; 5]).unwrap();
    encoder.write_image(&pixels, 32, 32, ExtendedColorType::Rgba8).unwrap();
    let wear = || Game::with(&kit.project(), &Options::new().hero(kit.path("me.webp")));
    assert_eq!(showing(&wear().unwrap()), '1');
    fuzz(&kit, "me.webp", wear);
}

#[test]
fn a_picture_may_be_an_area_of_its_file() {
    let entry = |area: &str| format!("[pictures]\nface = {{ file = \"s.png\", area = {area} }}");
    let story = "=== k\n>>> picture face\n>>> wait 9";
    let mut game = dressed("@.", &[], story, &entry("[96, 0, 32, 32]")).start();
    game.start_knot("k").unwrap();
    assert_eq!(film(game, "wait*4", Input::NONE, 1), "3");
    assert_mentions(
        &dressed("@.", &[], story, &entry("[250, 0, 32, 32]")).refusal(),
        &["`area` is not within its 256x32"],
    );
}
