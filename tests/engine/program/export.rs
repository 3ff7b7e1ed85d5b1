//! `tilewalk export`, and archives as games.

use super::{expect, run};
use crate::kit::{Kit, assert_mentions, tmx};
use std::io::{Cursor, Read, Write};
use tilewalk::Project;

/// A game in `game/`, whose tiles lie beside that folder, among files that it does not use.
fn game() -> Kit {
    let kit = Kit::new();
    let map = |ascii, objects| tmx(ascii, objects).replace("tiles.tsx", "../../tiles.tsx");
    kit.write("game/maps/main.tmx", map("@T..", &["T trigger script=go"]));
    kit.write("game/maps/main copy.tmx", map("@...", &[]));
    kit.write("game/maps/sketch.tmx", map("@.", &[]));
    kit.write("game/story.ink", "VAR n = 0\n=== go\n~ n = roll(99)");
    kit.write("game/game.toml", "start = \"maps/main.tmx\"\nstory = \"story.ink\"\n");
    kit.write("game/passwords.txt", "hunter2");
    kit
}

pub fn entries(bytes: &[u8]) -> Vec<(String, Vec<u8>)> {
    let mut zip = zip::ZipArchive::new(Cursor::new(bytes)).unwrap();
    let entry = |index| {
        let mut file = zip.by_index(index).unwrap();
        let mut bytes = Vec::new();
        file.read_to_end(&mut bytes).unwrap();
        (file.name().to_owned(), bytes)
    };
    let count = zip::ZipArchive::new(Cursor::new(bytes)).unwrap().len();
    (0..count).map(entry).collect()
}

fn zipped(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(*name, zip::write::SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

pub fn bytes(kit: &Kit, name: &str) -> Vec<u8> {
    std::fs::read(kit.path(name)).unwrap()
}

pub fn names(kit: &Kit, name: &str) -> Vec<String> {
    entries(&bytes(kit, name)).into_iter().map(|(name, _)| name).collect()
}

#[test]
fn an_archive_holds_just_what_the_game_uses_and_names_what_is_from_outside() {
    let kit = game();
    expect(
        &kit,
        "export game -o a.tilewalk",
        0,
        &["outside the game's folder", "tiles.png", "tiles.tsx", "Left out", "sketch.tmx", "main copy.tmx"],
    );
    let held = [
        ".elsewhere/folder1/tiles.png",
        ".elsewhere/folder1/tiles.tsx",
        ".tilewalk.json",
        "game.toml",
        "maps/main.tmx",
        "story.ink",
    ];
    assert_eq!(names(&kit, "a.tilewalk"), held);

    kit.edit("game/story.ink", "~ n = roll(99)", ">>> warp \"main {n}\" start");
    expect(&kit, "export game -o a.tilewalk", 0, &["Included", "main copy.tmx"]);
    assert!(names(&kit, "a.tilewalk").contains(&"maps/main copy.tmx".to_owned()));
}

#[test]
fn an_archive_plays_as_its_folder_did_and_takes_its_saves_when_that_is_gone() {
    let kit = game();
    let first = run(&kit, "render game --input right*16 --state - -o first.png --save s.json").out;
    expect(&kit, "export game -o out.tilewalk", 0, &[]);
    std::fs::remove_dir_all(kit.path("game")).unwrap();
    std::fs::remove_file(kit.path("tiles.png")).unwrap();
    assert_eq!(
        expect(&kit, "render out.tilewalk --input right*16 --state - -o again.png", 0, &[]).out,
        first
    );
    assert_eq!(bytes(&kit, "first.png"), bytes(&kit, "again.png"));
    assert_eq!(expect(&kit, "render out.tilewalk --load s.json --state -", 0, &[]).out, first);
    expect(&kit, "check out.tilewalk", 0, &[]);
    expect(&kit, "export out.tilewalk -o out.tilewalk", 1, &["in use"]);
    expect(&kit, "export out.tilewalk -o twice.tilewalk", 0, &[]);
    assert_eq!(bytes(&kit, "out.tilewalk"), bytes(&kit, "twice.tilewalk"));
}

#[test]
fn a_whole_path_and_a_bare_map_are_packed_too() {
    let kit = game();
    kit.edit("game/maps/main.tmx", "../../tiles.tsx", &kit.path("tiles.tsx").to_string_lossy());
    expect(&kit, "export game -o a.tilewalk", 0, &["tiles.tsx"]);
    expect(&kit, "export game/maps/sketch.tmx -o b.tilewalk", 0, &["tiles.tsx"]);
    std::fs::remove_file(kit.path("tiles.tsx")).unwrap();
    expect(&kit, "render a.tilewalk --state -", 0, &["\"main\""]);
    expect(&kit, "render b.tilewalk --state -", 0, &["\"sketch\""]);
}

#[test]
fn the_zip_holds_the_page_whose_title_stays_text_and_both_repeat_exactly() {
    let kit = game();
    kit.edit("game/game.toml", "start", "title = '</title><script>@@game@@'\nstart");
    for name in ["a.html", "a.zip", "b.zip"] {
        expect(&kit, &format!("export game -o {name}"), 0, &[]);
    }
    assert!(bytes(&kit, "a.zip") == bytes(&kit, "b.zip"));
    assert!(entries(&bytes(&kit, "a.zip")) == [("index.html".to_owned(), bytes(&kit, "a.html"))]);
    assert!(kit.read("a.html").contains("<title>&lt;/title&gt;&lt;script&gt;@@game@@</title>"));
}

#[test]
fn a_game_that_fails_check_or_a_name_of_no_form_is_refused() {
    let kit = game();
    expect(&kit, "export game -o game.exe", 2, &["--desktop"]);
    expect(&kit, "export game -o a.html --desktop", 2, &["--desktop"]);
    expect(&kit, "export game -o a --player tiles.png", 1, &["no tilewalk program"]);
    kit.edit("game/story.ink", "~ n = roll(99)", ">>> sound bell");
    expect(&kit, "export game -o a.html", 1, &["story.ink:3", "check"]);
    assert!(!kit.path("a.html").exists() && !kit.path("a").exists());
}

#[test]
fn a_program_plays_its_own_game_even_with_a_signature_after_it() {
    let kit = game();
    expect(&kit, "export game -o quest --desktop", 0, &[]);
    let path = kit.path(&format!("quest{}", std::env::consts::EXE_SUFFIX));
    if cfg!(target_os = "linux") {
        let ran = std::process::Command::new(&path).args(["render", "--state", "-"]).output().unwrap();
        assert_mentions(&String::from_utf8_lossy(&ran.stdout), &["\"map\":\"main\""]);
        kit.write("signed", [std::fs::read(&path).unwrap(), vec![7; 9000]].concat());
        expect(&kit, "render signed --state -", 0, &["\"map\":\"main\""]);
    }
}

#[test]
fn a_windows_player_loses_its_console() {
    let kit = game();
    let mut windows = [b"MZa tilewalk game".to_vec(), vec![3; 300]].concat();
    windows[0x3c..0x40].copy_from_slice(&[100, 0, 0, 0]);
    kit.write("player.exe", windows);
    expect(&kit, "export game -o quest --player player.exe", 0, &["quest.exe"]);
    assert_eq!(bytes(&kit, "quest.exe")[191..194], [3, 2, 3]);
    expect(&kit, "export game -o again.exe --player quest.exe", 0, &[]);
    assert!(bytes(&kit, "quest.exe") == bytes(&kit, "again.exe"));
}

#[test]
fn a_strangers_archive_reads_nothing_outside_itself_and_is_bounded() {
    let kit = game();
    let refusal = |bytes: &[u8]| {
        kit.write("x.tilewalk", bytes);
        Project::load(kit.path("x.tilewalk")).unwrap_err().to_string()
    };
    let real = kit.path("game/maps/sketch.tmx");
    for start in [&*real.to_string_lossy(), "game/maps/sketch.tmx", "../game/maps/sketch.tmx"] {
        let manifest = format!("start = '{start}'");
        assert_mentions(&refusal(&zipped(&[("game.toml", manifest.as_bytes())])), &["cannot find"]);
    }
    for name in ["../evil.txt", "/evil.txt", "a/../../evil.txt", "C:\\evil.txt"] {
        assert_mentions(
            &refusal(&zipped(&[("game.toml", b""), (name, b"")])),
            &["x.tilewalk", "outside itself"],
        );
    }
    assert_mentions(&refusal(b"not a zip"), &["x.tilewalk", "damaged"]);
    assert_mentions(&refusal(&zipped(&[("notes.txt", b"")])), &["no game.toml"]);
    assert_mentions(&refusal(&zipped(&[(".tilewalk.json", b"{\"format\": 9}")])), &["format 9", "update"]);

    let honest = zipped(&[("game.toml", &[b' '; 5000])]);
    let index = honest.windows(4).position(|own| own == b"PK\x01\x02").unwrap();
    for (size, words) in [(1u32 << 30, "past the limit"), (10, "damaged")] {
        let mut lying = honest.clone();
        lying[index + 24..index + 28].copy_from_slice(&size.to_le_bytes());
        assert_mentions(&refusal(&lying), &[words]);
    }
}

#[test]
fn a_folder_that_was_zipped_by_hand_is_a_game() {
    let kit = Kit::game("@.", &[], "");
    let files = ["game.toml", "main.tmx", "story.ink", "tiles.png", "tiles.tsx"];
    let files = files.map(|name| (format!("My Game/{name}"), bytes(&kit, name)));
    kit.write("x.tilewalk", zipped(&files.each_ref().map(|(name, bytes)| (&**name, &**bytes))));
    expect(&kit, "render x.tilewalk --input right*8 --state -", 0, &["\"tile\":[1,0]"]);
}

#[test]
fn a_name_without_the_utf8_flag_is_cp437_unless_it_is_utf8() {
    let kit = Kit::game("@.", &[], "");
    kit.edit("tiles.tsx", "tiles.png", "forêt.png");
    for (stand_in, name) in [("for?t.png", &b"for\x88t.png"[..]), ("for??t.png", "forêt.png".as_bytes())] {
        let mut files = ["game.toml", "main.tmx", "story.ink", "tiles.tsx"]
            .map(|name| (name, bytes(&kit, name)))
            .to_vec();
        files.push((stand_in, bytes(&kit, "tiles.png")));
        let mut zip = zipped(&files.iter().map(|(name, bytes)| (*name, &**bytes)).collect::<Vec<_>>());
        while let Some(start) = zip.windows(name.len()).position(|own| own == stand_in.as_bytes()) {
            zip[start..][..name.len()].copy_from_slice(name);
        }
        kit.write("x.tilewalk", zip);
        expect(&kit, "check x.tilewalk", 0, &[]);
    }
}

#[test]
fn a_game_with_no_id_keeps_its_saves_when_it_is_moved_or_exported_again() {
    for (first, second) in
        [("render game --save s.json", "moved"), ("export game -o a.tilewalk", "b.tilewalk")]
    {
        let kit = game();
        expect(&kit, first, 0, &[]);
        if kit.path("a.tilewalk").exists() {
            expect(&kit, "render a.tilewalk --save s.json", 0, &[]);
        }
        std::fs::rename(kit.path("game"), kit.path("moved")).unwrap();
        expect(&kit, "export moved -o b.tilewalk", 0, &[]);
        expect(&kit, &format!("render {second} --load s.json"), 0, &[]);

        kit.write("moved/game.id", format!("\u{feff}{}", kit.read("moved/game.id")));
        expect(&kit, "render moved --load s.json", 0, &[]);

        // The id is the one that the first path gives, as in the saves of earlier releases, and is no other game's.
        std::fs::remove_file(kit.path("moved/game.id")).unwrap();
        expect(&kit, "render moved --load s.json", 1, &["another game"]);
        std::fs::rename(kit.path("moved"), kit.path("game")).unwrap();
        expect(&kit, "render game --load s.json", 0, &[]);
    }
}
