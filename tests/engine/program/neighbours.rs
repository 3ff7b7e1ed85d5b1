//! The files that gather round a game: exports, copies, backups, links and other tools' settings.

use super::expect;
use crate::kit::{Kit, tile, tmx};
use tilewalk::Options;

const WARP: &str = "=== go\n>>> warp cave 2 0";

/// A map of five tiles, as JSON.
const EXPORT: &str = r#"{"type": "map", "width": 5, "height": 1, "tilewidth": 32, "tileheight": 32,
    "tilesets": [{"firstgid": 1, "source": "tiles.tsx"}],
    "layers": [{"type": "tilelayer", "name": "ground", "data": [1, 1, 1, 1, 1]}]}"#;

fn with_cave(story: &str) -> Kit {
    let kit = Kit::game("@T", &["T trigger script=go"], story);
    kit.write("cave.tmx", tmx("...@", &[]));
    kit
}

fn in_folder(ascii: &str) -> String {
    tmx(ascii, &[]).replace("tiles.tsx", "../tiles.tsx")
}

/// Which file is played shows in where the hero starts.
fn start_of(kit: &Kit, map: &str) -> [i32; 2] {
    tile(&kit.with(Options::new().map(map)), "hero")
}

#[test]
fn a_map_wins_its_name_from_its_export_and_its_backup_and_check_names_them() {
    for story in [WARP, "=== go\nHello."] {
        for (twin, text) in [
            ("cave.tmj", EXPORT.to_owned()),
            ("cave.json", EXPORT.to_owned()),
            ("backup/cave.tmx", in_folder("@...")),
            ("2024/cave.tmx", in_folder("@...")),
        ] {
            let kit = with_cave(story);
            kit.write(twin, text);
            assert_eq!(start_of(&kit, "cave"), [3, 0], "{twin}");
            expect(&kit, "check .", 0, &[twin.rsplit('/').next().unwrap(), "is not played", "1 warning"]);
        }
    }
}

#[test]
fn a_door_may_name_an_export_even_after_a_warp_has_guessed_and_that_is_said() {
    let kit = with_cave("=== go\n>>> warp cave 2 0\n>>> warp hall 0 0");
    kit.write("cave.tmj", EXPORT);
    kit.write("hall.tmx", tmx("@D", &["D door map=cave.tmj"]));
    assert_eq!(start_of(&kit, "cave"), [2, 0]);
    expect(&kit, "render .", 0, &["cave.tmx: this map is not played"]);
}

#[test]
fn a_json_map_is_played_if_a_warp_leads_to_it_and_other_json_is_not_looked_at() {
    let kit = Kit::game("@T", &["T trigger script=go"], WARP);
    kit.write("cave.json", EXPORT);
    kit.write("art/cave.json", r#"{"frames": [], "meta": {"layers": []}}"#);
    assert_eq!(kit.after("right*9 wait*30").state().map(), "cave");
    expect(&kit, "check .", 0, &["no problems found"]);
}

#[test]
fn the_faults_of_a_copy_or_a_rule_map_do_not_fail_check_but_those_of_a_sketch_do() {
    let stale = tmx("@AD", &["A npc script=gone", "D door map=main.tmx"]);
    let rule = tmx("..", &[]).replace("\"tiles.tsx\"", "\":/automap-tiles.tsx\"");
    let kit = with_cave(WARP);
    for name in
        ["cave copy.tmx", "cave (2).tmx", "cave_old.tmx", "backup/pit.tmx", "2024/main.tmx", "2024/den.tmx"]
    {
        kit.write(name, &stale);
    }
    kit.write("walls.tmx", rule);
    assert!(!expect(&kit, "check .", 0, &["0 errors"]).out.contains("walls.tmx"));
    assert_eq!(start_of(&kit, "cave copy"), [0, 0]);
    kit.write("sketch.tmx", &stale);
    expect(&kit, "check .", 1, &["sketch.tmx", "1 error"]);
}

#[test]
fn a_damaged_map_gives_its_own_fault_to_whatever_asks_for_it() {
    let kit = Kit::game("@T", &["T trigger script=go"], "VAR to = \"pit\"\n=== go\n>>> warp {to} 0 0");
    kit.write("pit.tmx", "<map><lay");
    for args in ["render . --map pit", "render . --input right*20"] {
        expect(&kit, args, 1, &["error: pit.tmx:1", "the map `pit` cannot be loaded"]);
    }
}

#[cfg(unix)]
#[test]
fn linked_folders_are_read_once_and_two_spellings_of_a_file_are_one_map() {
    use std::os::unix::fs::symlink;
    let kit = Kit::game(
        "@TDE",
        &["T trigger script=go", "D door map=Main.tmx", "E door map=more/again/cave"],
        WARP,
    );
    let other = Kit::new();
    other.write("cave.tmx", tmx("...@", &[]));
    symlink(other.dir(), kit.path("more")).unwrap();
    symlink(".", other.path("again")).unwrap();
    symlink(kit.dir(), other.path("back")).unwrap();
    symlink("..", kit.path("up")).unwrap();
    symlink("knot", kit.path("knot")).unwrap();
    // On a disk that ignores case, the second spelling is there already.
    let _ = std::fs::hard_link(kit.path("main.tmx"), kit.path("Main.tmx"));
    assert_eq!(start_of(&kit, "cave"), [3, 0]);
    expect(&kit, "check .", 0, &["no problems found"]);
    kit.edit("main.tmx", "more/again/cave", "cave");
    assert_eq!(start_of(&kit, "cave"), [3, 0]);
}

#[test]
fn other_tools_toml_is_skipped_and_a_misspelt_case_is_not() {
    let kit = Kit::game("@.", &[], "");
    kit.write("a.toml", "input = 'right'");
    kit.write("site.toml", "[build]\npublish = 'site'");
    kit.write("worker.toml", "name = 'x'\nmain = 'x.js'");
    kit.write("lint.toml", "line-length = 9\n[format]\nquotes = 'double'");
    expect(&kit, "test --update", 0, &["1 passed, 0 failed", "skipped site.toml"]);
    expect(&kit, "test site.toml", 1, &["unknown key `build`"]);
    for text in ["tick = 3", "[expcet]\ntick = 0", "seed = 1\nsteps = 'up'"] {
        kit.write("b.toml", text);
        expect(&kit, "test", 1, &["FAILED  b", "unknown key"]);
    }
    kit.write("a.toml", "steps = 'up'");
    expect(&kit, "test", 1, &["FAILED  a", "unknown key `steps`"]);
}

#[test]
fn a_git_lfs_pointer_in_place_of_text_or_a_sound_is_named() {
    let pointer = format!("version https://git-lfs.github.com/spec/v1\noid sha256:{:064}\nsize 99\n", 7);
    for file in ["main.tmx", "tiles.tsx", "story.ink", "game.toml", "ring.wav"] {
        let kit = Kit::game("@", &[], "");
        if file == "ring.wav" {
            kit.edit("game.toml", "[hero]", "[sounds]\nring = 'ring.wav'\n[hero]");
        }
        kit.write(file, &pointer);
        expect(&kit, "check .", 1, &[file, "Git LFS pointer", "git lfs pull"]);
    }
}

#[cfg(unix)]
#[test]
fn a_killed_runs_draft_is_cleared_by_the_next_write_and_a_live_runs_is_not() {
    use std::io::Read;
    let kit = Kit::game("@.", &[], "");
    let drafts = || {
        let names = kit.dir().read_dir().unwrap().map(|entry| entry.unwrap().file_name());
        names.filter(|name| name.to_string_lossy().starts_with(".tilewalk")).count()
    };
    // With its pipe full, a run waits with its draft open.
    let start = || {
        let mut command = super::command(&kit, "render . --ticks 5000 --trace - --state slow.json");
        let mut child = command.stdout(std::process::Stdio::piped()).spawn().unwrap();
        child.stdout.as_mut().unwrap().read_exact(&mut [0]).unwrap();
        child
    };
    let live = start();
    let mut killed = start();
    killed.kill().unwrap();
    killed.wait().unwrap();
    assert_eq!(drafts(), 2);
    expect(&kit, "render . -o a.png", 0, &[]);
    assert_eq!(drafts(), 1);
    assert!(live.wait_with_output().unwrap().status.success());
    assert_eq!(drafts(), 0);
    assert!(kit.read("slow.json").contains("\"tick\":5000"));
}
