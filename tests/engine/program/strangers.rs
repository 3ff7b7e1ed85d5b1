//! A game from somebody else steers neither the terminal nor a write.
#![cfg(unix)]

use super::{command, expect};
use crate::kit::{Kit, assert_mentions};
use std::os::unix::fs::symlink;

#[test]
fn no_link_leads_a_test_to_write_or_remove_outside_its_folder() {
    let kit = Kit::game("@.", &[], "");
    let outside = Kit::new();
    let files = ["mine.png", "b.new.png", "b.png"];
    for file in files {
        outside.write(file, "mine");
    }
    outside.write("b.toml", "game = 'demo'");
    kit.write("notes.txt", "mine");
    for case in ["a", "c"] {
        kit.write(&format!("{case}.toml"), "");
    }
    for link in ["a.png", "a.new.png", "a.diff.png"] {
        symlink(outside.path("mine.png"), kit.path(link)).unwrap();
    }
    symlink("notes.txt", kit.path("c.png")).unwrap();
    symlink(outside.dir(), kit.path("more")).unwrap();
    let count = outside.dir().read_dir().unwrap().count();

    expect(&kit, "test", 1, &["no picture is left", "0 passed, 3 failed"]);
    let ran = expect(&kit, "test --update", 1, &["0 passed, 3 failed"]);
    assert_eq!(ran.out.matches("will not write through a link").count(), 3);
    assert_eq!(files.map(|file| outside.read(file)), ["mine"; 3]);
    assert_eq!((kit.read("notes.txt").as_str(), outside.dir().read_dir().unwrap().count()), ("mine", count));
    std::fs::remove_file(outside.path("b.png")).unwrap();
    expect(&kit, "test more --update", 0, &["1 passed"]);
}

#[test]
fn control_codes_from_a_game_are_spelt_out_by_every_command() {
    const CODES: &str = "\u{1b}]0;x\u{7}\u{9b}2J\u{7f}";
    let kit =
        Kit::game("@T", &["T trigger script=go"], &format!("VAR s = \"{CODES}\"\n=== go\n>>> a{CODES}"));
    kit.write(&format!("m{CODES}.tmx"), format!("<map {CODES}"));
    kit.write(&format!("c{CODES}.toml"), "[expect]\nmap = \"\\u009b2J\"");
    kit.write(&format!("s{CODES}.png"), "");
    for args in [
        "check .".to_owned(),
        "render . --input right*9".to_owned(),
        "render . --state -".to_owned(),
        "render . --state /dev/stdout".to_owned(),
        "test".to_owned(),
        format!("map m{CODES}.tmx -o a.png"),
        format!("sheet s{CODES}.png"),
        format!("new n{CODES}"),
        format!("check . m{CODES}.tmx"),
    ] {
        // As on a terminal, where nothing strips the codes on their way.
        let output = command(&kit, &args).env("CLICOLOR_FORCE", "1").env_remove("NO_COLOR").output().unwrap();
        let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(
            !text.contains("\u{1b}]") && !text.contains(['\u{7}', '\u{9b}', '\u{7f}']),
            "{args:?}: {text:?}"
        );
        if !args.starts_with("check . m") {
            assert_mentions(&text, &["\\u009b2J"]);
        }
    }
    let state: serde_json::Value =
        serde_json::from_str(&expect(&kit, "render . --state -", 0, &[]).out).unwrap();
    assert_eq!(state["variables"]["s"], CODES);
}
