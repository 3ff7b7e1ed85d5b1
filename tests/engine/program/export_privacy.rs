//! An export holds none of the author's paths, drafts or notes, and is still the same game.

use super::expect;
use super::export::{bytes, entries, names};
use crate::kit::{Kit, tmx};

/// A game in `private-home/game`, whose map has the kit's tiles from two folders up.
fn game(objects: &[&str], story: &str, settings: &str) -> Kit {
    let kit = Kit::new();
    kit.write("private-home/game/main.tmx", map("@S.N", objects));
    kit.write("private-home/game/story.ink", story);
    kit.write(
        "private-home/game/game.toml",
        format!("format = 2\nstart = 'main.tmx'\nstory = 'story.ink'\n{settings}"),
    );
    kit
}

fn map(ascii: &str, objects: &[&str]) -> String {
    tmx(ascii, objects).replace("tiles.tsx", "../../tiles.tsx")
}

/// Exports the game, and gives what `export` has said.
fn export_and_compare(kit: &Kit, input: &str) -> String {
    let said = expect(kit, "export private-home/game -o a.tilewalk", 0, &[]).out;
    let own_folder = kit.dir().file_name().unwrap().to_string_lossy();
    for (name, bytes) in entries(&bytes(kit, "a.tilewalk")) {
        let text = format!("{name}\n{}", String::from_utf8_lossy(&bytes));
        assert!(!text.contains("private") && !text.contains(&*own_folder), "{text}");
    }
    expect(kit, &format!("render private-home/game --input {input} --record a.replay -o folder.png"), 0, &[]);
    expect(kit, "render a.tilewalk --replay a.replay -o archive.png", 0, &[]);
    assert!(bytes(kit, "folder.png") == bytes(kit, "archive.png"));
    expect(kit, "check a.tilewalk", 0, &[]);
    said
}

#[test]
fn no_file_names_a_folder_above_the_game() {
    let kit = game(
        &["S door map=../private-maps/cave.tmx", "N npc"],
        "INCLUDE ../../private-home/game/more.ink",
        "",
    );
    let home = kit.path("private-home").to_string_lossy().replace('\\', "/");
    kit.write("private-home/game/more.ink", "VAR n = 1");
    kit.write("private-home/private-art/notes.txt", "");
    crate::sheets::in_rows([32, 48], [4, 4], "SWEN", 4)
        .save(kit.path("private-home/private-art/a.png"))
        .unwrap();
    kit.write(
        "private-home/private-maps/cave.tmx",
        map("@N", &["N npc behavior=still sheet=../private-art/a.png#0"]),
    );
    kit.edit(
        "private-home/game/game.toml",
        "start",
        &format!("sheets.hero = '{home}/private-art/a.png'\nstart"),
    );
    let extras = format!(
        r#"<editorsettings><export target="{home}/out.tmj"/></editorsettings><properties>
        <property name="sketch" type="file" value="C:\Users\private\a.psd"/></properties><tileset "#
    );
    kit.edit("private-home/game/main.tmx", "<tileset ", &extras);
    std::fs::copy(kit.path("tiles.png"), kit.path("private-home/more.png")).unwrap();
    kit.edit("private-home/game/game.toml", "start", "sheets.spare = '../more.png'\nstart");
    kit.edit("tiles.tsx", "tiles.png", "D:/private/tiles.png");
    kit.write(
        "private-home/game/a.world",
        format!(r#"{{"maps": [{{"fileName": "{home}/game/main.tmx"}}]}}"#),
    );
    kit.write(
        "private-home/game/game.tiled-project",
        r#"{"folders": ["../private"], "commands": [{"command": "private"}]}"#,
    );
    export_and_compare(&kit, "right*8,wait*40");
}

#[test]
fn a_sheet_from_elsewhere_keeps_its_family_and_its_atlas() {
    let kit = game(
        &["S npc sheet=packed", "N npc"],
        "",
        "sheets.hero = '../private/knight'\nsheets.packed = '../private/b.png'",
    );
    let figure =
        |red| image::RgbaImage::from_fn(16, 16, |x, _| image::Rgba([red, 9, 9, if x > 3 { 255 } else { 0 }]));
    for (red, folder) in [(50, "Down"), (100, "Up"), (150, "Left"), (200, "Right")] {
        std::fs::create_dir_all(kit.path(&format!("private-home/private/knight/Walk/{folder}"))).unwrap();
        figure(red).save(kit.path(&format!("private-home/private/knight/Walk/{folder}/0.png"))).unwrap();
    }
    figure(250).save(kit.path("private-home/private/b.png")).unwrap();
    let frame =
        |name| format!(r#""/home/private/{name}.png": {{"frame": {{"x": 0, "y": 0, "w": 16, "h": 16}}}}"#);
    let frames = ["walk_down_0", "walk_down_1", "walk_up_0", "walk_up_1"].map(frame).join(",");
    kit.write(
        "private-home/private/b.json",
        format!(r#"{{"frames": {{{frames}}}, "meta": {{"image": "C:\\private\\b.png"}}}}"#),
    );
    export_and_compare(&kit, "up*3");
    assert!(names(&kit, "a.tilewalk").iter().any(|name| name.ends_with("/b.json")));
}

#[test]
fn notes_go_and_all_that_only_looks_like_one_stays() {
    let story =
        "TODO private\n=== k // private\n/* private\n*/\n- TODO: private\n* (a)\n  TODO list\n- See a\\//b.";
    let kit = game(&["S sign script=k", "N npc"], story, "title = '/a/b # c' # private\n");
    kit.edit("private-home/game/main.tmx", "<tileset ", "<!-- private --><tileset ");
    export_and_compare(&kit, "talk,S,wait*30");
    let files = entries(&bytes(&kit, "a.tilewalk"));
    let text =
        |wanted: &str| String::from_utf8_lossy(&files.iter().find(|(name, _)| name == wanted).unwrap().1);
    assert_eq!(text("story.ink"), "\n=== k \n\n\n- \n* (a)\n  TODO list\n- See a\\//b.");
    assert!(text("game.toml").contains("'/a/b # c'"));
}

#[test]
fn drafts_stay_out_with_their_art_but_a_map_that_a_script_reads_stays_in() {
    let kit = game(&["S sign script=k", "N npc"], "=== k\n{get(\"L\", \"pulled\")}", "");
    let write = |name: &str, text: String| kit.write(&format!("private-home/game/{name}"), text);
    write("levers.tmx", map("@L", &["L sign text=up pulled=1"]));
    write("private-draft.tmx", map("@Q", &["Q npc sheet=private.png"]));
    write("private.world", r#"{"maps": [{"fileName": "private-draft.tmx"}]}"#.to_owned());
    crate::sheets::in_rows([32, 48], [4, 4], "SWEN", 4)
        .save(kit.path("private-home/game/private.png"))
        .unwrap();
    let said = export_and_compare(&kit, "talk,S,wait*9");
    crate::kit::assert_mentions(
        &said,
        &["to it: private-draft.tmx", "to it: private.world", "need it: levers.tmx"],
    );
}

/// A picture of many colours, in the format that `extension` names.
fn encoded(extension: &str) -> Vec<u8> {
    let picture = image::RgbImage::from_fn(48, 48, |x, y| image::Rgb([x as u8 * 5, y as u8 * 5, 255]));
    let mut bytes = std::io::Cursor::new(Vec::new());
    picture.write_to(&mut bytes, image::ImageFormat::from_extension(extension).unwrap()).unwrap();
    bytes.into_inner()
}

fn with_inserted(bytes: &[u8], at: usize, part: &[u8]) -> Vec<u8> {
    [&bytes[..at], part, &bytes[at..]].concat()
}

fn with_riff_chunk(bytes: &[u8], kind: &[u8]) -> Vec<u8> {
    let mut bytes = [bytes, kind, b"\x07\0\0\0private\0"].concat();
    let size = bytes.len() as u32 - 8;
    bytes[4..8].copy_from_slice(&size.to_le_bytes());
    bytes
}

#[test]
fn pictures_and_sounds_lose_their_metadata_and_nothing_else() {
    let [png, jpeg, gif, webp] = ["png", "jpg", "gif", "webp"].map(encoded);
    let note = b"tEXtAuthor\0private";
    let note = [&14_u32.to_be_bytes()[..], note, &crc32fast::hash(note).to_be_bytes()].concat();
    let wav = std::fs::read("tests/sounds/ms.wav").unwrap();
    let mp3 = std::fs::read("tests/sounds/headless.mp3").unwrap();
    let old_tag = format!("{:128}", "TAGprivate");
    let noted_wav = with_riff_chunk(&wav, b"iXML");
    // A program that writes to a pipe cannot go back to fill in the sizes.
    let mut piped = wav.clone();
    let data = wav.windows(4).position(|kind| kind == b"data").unwrap();
    piped[4..8].fill(0xff);
    piped[data + 4..data + 8].fill(0xff);
    let ape_end = |flags: u32| {
        [&b"APETAGEX"[..], [2000, 39, 1, flags, 0, 0].map(u32::to_le_bytes).as_flattened()].concat()
    };
    let ape_tag = [&ape_end(0xa000_0000)[..], b"private", &ape_end(0x8000_0000)].concat();
    let files = [
        ("a.png", with_inserted(&png, 33, &note), &png),
        ("b.jpg", with_inserted(&jpeg, 2, b"\xff\xe1\0\x09private"), &jpeg),
        ("c.jpg", [&jpeg[..], b"private"].concat(), &jpeg),
        ("d.gif", with_inserted(&gif, gif.len() - 1, b"!\xfe\x07private\0"), &gif),
        ("e.webp", with_riff_chunk(&webp, b"XMP "), &webp),
        ("f.wav", noted_wav.clone(), &wav),
        ("g.mp3", [b"ID3\x04\0\0\0\0\0\x07private", &mp3[..], old_tag.as_bytes()].concat(), &mp3),
        ("h.jpg", with_inserted(&jpeg, 2, b"\xff\xe1\0\x09private\0\0"), &jpeg),
        ("i.wav", [&noted_wav[..], old_tag.as_bytes()].concat(), &wav),
        ("j.wav", [b"ID3\x04\0\0\0\0\0\x07private", &noted_wav[..]].concat(), &wav),
        ("k.wav", with_inserted(&piped, data, b"iXML\x07\0\0\0private\0"), &piped),
        ("l.mp3", [&mp3[..], &ape_tag, old_tag.as_bytes()].concat(), &mp3),
    ];
    let settings = "pictures = { a = 'a.png', b = 'b.jpg', c = 'c.jpg', d = 'd.gif', e = 'e.webp', h = 'h.jpg' }\n\
                    sounds = { f = 'f.wav', g = 'g.mp3', i = 'i.wav', j = 'j.wav', k = 'k.wav', l = 'l.mp3' }";
    let kit = game(&["S sign script=k", "N npc"], "=== k\n>>> picture b\nLook.", settings);
    for (name, noted, _) in &files {
        kit.write(&format!("private-home/game/{name}"), noted);
    }
    export_and_compare(&kit, "talk,S,wait*9");
    let packed = entries(&bytes(&kit, "a.tilewalk"));
    for (name, _, plain) in files {
        assert!(packed.iter().any(|(own, bytes)| own == name && bytes == plain), "{name}");
    }
}

#[test]
fn an_aseprite_file_loses_what_its_hidden_and_reference_layers_show() {
    use crate::art_files::{aseprite, cel, layer, plain};
    let layers = [plain(), layer(0, 0, 0, 0, 255), layer(65, 0, 0, 0, 255)];
    let cels = [cel(0, 0, *b"see"), cel(1, 0, *b"hid"), cel(2, 0, *b"ref")];
    let kit = game(&["S npc", "N npc"], "", "sheets.hero = 'hero.aseprite'");
    kit.write("private-home/game/hero.aseprite", aseprite(32, 32, 1, &[[layers, cels].concat()]));
    export_and_compare(&kit, "wait");
    let packed = entries(&bytes(&kit, "a.tilewalk"));
    let sheet = String::from_utf8_lossy(&packed.iter().find(|(name, _)| name == "hero.aseprite").unwrap().1);
    assert_eq!(["see", "hid", "ref"].map(|pixel| sheet.contains(pixel)), [true, false, false]);
}
