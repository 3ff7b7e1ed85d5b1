//! Feeds each reader damaged copies of good files: it may refuse them, but must never panic.
//! `FUZZ_ROUNDS` and `FUZZ_SEED` make it a longer search.

use crate::kit::{Kit, TILESET, tmx};
use crate::sheets::{figure, in_rows};
use image::codecs::gif::GifEncoder;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};
use tilewalk::{Game, Options, Project};

#[rustfmt::skip]
const TOKENS: [&str; 30] = [
    "0", "1", "-1", "2", "31", "255", "4096", "65535", "32768", "9999999", "-9999999", "2147483647", "-2147483648", "4294967295",
    "18446744073709551615", "1e-9", "0.5", "NaN", "", "\"", "é", "猫", "null", "true", "self", "hero", "none", "\n", "*", "+",
];
const PLAY: &str = "right*9 action wait action wait action fire down+run*9 left*20 up*9 wait*9";

fn setting(name: &str, usual: u64) -> u64 {
    std::env::var(name).map_or(usual, |value| value.parse().unwrap())
}

/// Mostly swaps a number or a word for a nasty one, which gets further than noise does.
fn mutate(bytes: &[u8], dice: &mut Xoshiro256PlusPlus) -> Vec<u8> {
    let mut below = |count: usize| (dice.next_u64() % count.max(1) as u64) as usize;
    let mut bytes = bytes.to_vec();
    for _ in 0..=below(3) {
        let at = below(bytes.len());
        let kind = below(10);
        let is_part = |byte: &u8| if kind < 6 { byte.is_ascii_digit() } else { byte.is_ascii_alphanumeric() };
        let start = bytes[at..].iter().position(is_part).map_or(at, |offset| at + offset);
        let start = start - bytes[..start].iter().rev().take_while(|byte| is_part(byte)).count();
        let end = start + bytes[start..].iter().take_while(|byte| is_part(byte)).count();
        match kind {
            0..8 => {
                bytes.splice(start..end, TOKENS[below(if kind < 6 { 17 } else { TOKENS.len() })].bytes());
            }
            8 => {
                bytes.drain(at..bytes.len().min(at + below(40)));
            }
            _ => bytes.iter_mut().skip(at).take(1).for_each(|byte| *byte = below(256) as u8),
        }
    }
    bytes
}

pub fn fuzz(kit: &Kit, file: &str, mut attempt: impl FnMut() -> Result<Game, tilewalk::Error>) {
    attempt().unwrap();
    let good = std::fs::read(kit.path(file)).unwrap();
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(setting("FUZZ_SEED", 0));
    for round in 0..setting("FUZZ_ROUNDS", 100) {
        let bad = mutate(&good, &mut dice);
        kit.write(file, &bad);
        let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(|| {
            attempt().map(|game| (game.frame(), game.state()))
        }));
        assert!(outcome.is_ok(), "round {round}:\n{}", String::from_utf8_lossy(&bad));
    }
}

fn rich_game() -> Kit {
    let objects = [
        "A npc behavior=chase movement=vector speed=3 radius=9 range=99 health=2 damage=1 shoots=9",
        "B npc behavior=patrol path=P movement=pixel",
        "T trigger script=go",
        "D door map=main.tmx to=T",
        r#"<object id="20" name="P" x="40" y="40" rotation="10"><polyline points="0,0 64,0 64,32"/></object>"#,
        r#"<object id="21" name="rock" gid="2147483654" x="100" y="100" width="40" height="20" rotation="30"/>"#,
    ];
    let story = "VAR n = 3\n=== go\n>>> tile things 4 1 tiles:5\n>>> set A speed 2\n>>> hide rock\n>>> camera 3 2 4\n>>> face hero east\n>>> set hero health 4\n>>> wait 1\n>>> warp main 2 2\n>>> walk hero 2 2\nA: {n} {roll(6)}\n";
    let kit = Kit::game("@T..*\n.B.[.\nD..=A", &objects, story);
    let extras = r##"<group offsetx="3" opacity="0.5" tintcolor="#80ff80" parallaxx="2"><imagelayer repeatx="1"><image source="tiles.png"/></imagelayer></group></map>"##;
    kit.edit("main.tmx", "</map>", extras);
    kit.write(
        "tiles.tsx",
        TILESET.replace("\">\n <image", "\" margin=\"0\" spacing=\"0\"><tileoffset x=\"0\" y=\"0\"/><image"),
    );
    kit
}

fn play(path: std::path::PathBuf) -> Result<Game, tilewalk::Error> {
    Game::with(&Project::load(path)?, &Options::new().input(PLAY))
}

#[test]
fn maps_in_xml() {
    for file in ["main.tmx", "tiles.tsx"] {
        let kit = rich_game();
        fuzz(&kit, file, || play(kit.path("main.tmx")));
    }
}

#[test]
fn maps_in_json() {
    let kit = Kit::new();
    kit.write("m.tmj", r#"{"infinite": true, "tilewidth": 16, "tileheight": 16, "parallaxoriginx": 4,
        "tilesets": [{"firstgid": 1, "tilewidth": 32, "tileheight": 32, "image": "tiles.png", "tilerendersize": "grid", "tiles": [{"id": 1, "animation": [{"tileid": 2, "duration": 5}]}]}],
        "layers": [{"type": "group", "offsety": 2, "layers": [{"type": "tilelayer", "chunks": [{"x": -2, "y": 0, "width": 2, "height": 2, "data": [1, 2, 1, 1]}]}]},
        {"type": "objectgroup", "name": "walls", "objects": [{"id": 1, "x": 3, "y": 4, "width": 9, "height": 9, "ellipse": true}, {"id": 2, "x": 1, "y": 1, "type": "npc"}]}]}"#);
    fuzz(&kit, "m.tmj", || play(kit.path("m.tmj")));
}

#[test]
fn stories_and_their_orders() {
    let kit = rich_game();
    fuzz(&kit, "story.ink", || play(kit.dir().into()));
}

#[test]
fn game_toml() {
    let kit = Kit::game("@..", &[], "VAR n = 1");
    in_rows([8, 8], [4, 4], "SWEN", 4).save(kit.path("s.png")).unwrap();
    let more = "speed = 4\nradius = 12\n[ui]\nhud = \"{n}\"\nhearts = \"s.png\"\n[sheets]\nhero = { file = \"s.png\", cell = [8, 8], margin = 0, spacing = 0, frames = 4, stand = 0, walk = [1, 2], scale = 2, character = 0 }";
    kit.write("game.toml", kit.read("game.toml") + more);
    fuzz(&kit, "game.toml", || play(kit.dir().into()));
}

#[test]
fn replays_input_text_and_saves() {
    let kit = rich_game();
    let project = kit.project();
    kit.write("input", PLAY);
    let start = Options::new().movement("pixel").at(0, 0).set("n", 4).crowd(1);
    Game::with(
        &project,
        &start.input(format!("{PLAY} wait*30 action wait action fire")).record(kit.path("replay")),
    )
    .unwrap()
    .save(kit.path("save"))
    .unwrap();
    fuzz(&kit, "replay", || Game::with(&project, &Options::new().replay(kit.path("replay")).ticks(60)));
    fuzz(&kit, "save", || Game::with(&project, &Options::new().load(kit.path("save")).input(PLAY)));
    let typed = || String::from_utf8_lossy(&std::fs::read(kit.path("input")).unwrap()).into_owned();
    fuzz(&kit, "input", || Game::with(&project, &Options::new().input(typed()).ticks(60)));
}

/// A game with kinds, items, hooks, a knot in the background, ground that acts, and a second map that joins the first.
fn action_game() -> Kit {
    let objects = [
        "A npc behavior=chase health=3 armor=0 damage=1 knockback=40 on_hit=struck bar=Rat light=40",
        "B crate",
        "T trigger by=anyone script=go on_leave=struck",
    ];
    let story = "VAR gold = 3\n=== go\n~ potion++\n>>> start rain\n>>> spawn coin 4 0 90\n>>> dash A 270 20 4 &\n>>> tint 4050a0 9 &\n\
                 >>> emote hero note 5 &\n>>> put B 3 1\n>>> play hero attack 3 &\n=== rain\n>>> spawn arrow 0 2 90\n>>> wait 7\n-> rain\n\
                 === struck\n~ gold += get(\"other\", \"x\")\n=== drink\n~ potion--\n>>> shop gold potion\n";
    let kit = Kit::game("@T*..\n..B..\n....A", &objects, story);
    let tables = "attack = \"sword\"\ngrace = 5\nhit_stop = 1\n[kinds]\nsword = { damage = 1, lifetime = 6 }\ncrate = { pushable = true, returns = true }\n\
                  coin = { solid = false, on_touch = \"struck\" }\narrow = { behavior = \"fly\", speed = 7.5, damage = 1, side = \"hero\" }\n\
                  [items.potion]\nuse = \"drink\"\nprice = 1\n[ui]\nhud = [\"{gold}\", \"{potion}\"]\n";
    kit.write("game.toml", kit.read("game.toml") + tables);
    let ground = r#"<properties><property name="slippery" value="true"/><property name="speed" value="50"/></properties>"#;
    kit.edit("tiles.tsx", r#"<tile id="6">"#, &format!(r#"<tile id="6">{ground}"#));
    kit.write("east.tmx", tmx("@..\n...", &[]));
    let maps = r#"[{"fileName": "main.tmx", "x": 0, "y": 0}, {"fileName": "east.tmx", "x": 160, "y": 0}]"#;
    kit.write("all.world", format!(r#"{{"maps": {maps}}}"#));
    kit
}

const ACTION: &str = "right*12 fire wait*9 bag wait action wait action wait fire down*9 fire up*9 right*60";

#[test]
fn every_file_of_an_action_game() {
    for file in ["game.toml", "story.ink", "main.tmx", "tiles.tsx", "all.world"] {
        let kit = action_game();
        fuzz(&kit, file, || Game::with(&Project::load(kit.dir())?, &Options::new().input(ACTION)));
    }
}

#[test]
fn saves_of_an_action_game() {
    for (mode, input) in [("grid", "right*12 fire wait*2"), ("vector", "right*14 wait*9 bag wait")] {
        let kit = action_game();
        let project = kit.project();
        kit.with(Options::new().movement(mode).input(input)).save(kit.path("save")).unwrap();
        crate::kit::assert_mentions(&kit.read("save"), &["arrow", "rain"]);
        fuzz(&kit, "save", || Game::with(&project, &Options::new().load(kit.path("save")).input(ACTION)));
    }
}

#[test]
fn a_game_of_format_1() {
    for file in ["game.toml", "main.tmx"] {
        let kit = rich_game().in_format_1();
        kit.edit("main.tmx", "\"shoots\"", "\"armor\"");
        fuzz(&kit, file, || play(kit.dir().into()));
    }
}

/// The atlases and sprite files are in `sheet_sources`, and descriptions in `clips`, where the good ones are made.
#[test]
fn photographs_and_animations() {
    let kit = Kit::new();
    kit.write("m.tmx", tmx("@.", &[]));
    let project = Project::load(kit.path("m.tmx")).unwrap();
    let good = in_rows([8, 12], [4, 4], "SWEN", 4);
    good.save(kit.path("s.webp")).unwrap();
    image::DynamicImage::from(good).into_rgb8().save(kit.path("s.jpg")).unwrap();
    let frames = (0..4).map(|frame| image::Frame::new(figure([8, 12], 'E', frame, 0)));
    GifEncoder::new(std::fs::File::create(kit.path("s.gif")).unwrap()).encode_frames(frames).unwrap();
    for file in ["s.webp", "s.jpg", "s.gif"] {
        fuzz(&kit, file, || Game::with(&project, &Options::new().hero(kit.path(file)).input("right*3")));
    }
}

#[test]
fn sheets_of_any_size_and_damaged_ones() {
    let kit = Kit::new();
    kit.write("m.tmx", tmx("@.", &[]));
    let project = Project::load(kit.path("m.tmx")).unwrap();
    let wear = |file: &str| Game::with(&project, &Options::new().hero(kit.path(file)).input("right*3"));
    let good = in_rows([8, 12], [4, 4], "SWEN", 4);
    for file in ["s.bmp", "s.gif", "s.png"] {
        good.save(kit.path(file)).unwrap();
        fuzz(&kit, file, || wear(file));
    }
    let mut dice = Xoshiro256PlusPlus::seed_from_u64(setting("FUZZ_SEED", 0));
    for _ in 0..setting("FUZZ_ROUNDS", 100) {
        let [width, height] =
            [0; 2].map(|_| [1, 3, 4, 12][dice.next_u32() as usize % 4] * (1 + dice.next_u32() % 16));
        image::imageops::resize(&good, width, height, image::imageops::FilterType::Nearest)
            .save(kit.path("s.png"))
            .unwrap();
        if let Err(error) = wear("s.png") {
            crate::kit::assert_mentions(&error.to_string(), &[&format!("{width}x{height}")]);
        }
    }
}
