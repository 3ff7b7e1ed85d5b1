//! Checkpoints, failed goals, properties in `[expect]`, and what `tilewalk test` gives to CI and to an editor.

use super::causes::first_case;
use super::{command, expect};
use crate::kit::{Kit, assert_mentions, tmx};
use std::io::{BufRead, BufReader};
use std::process::Stdio;

const STORY: &str =
    "=== k\nElder: Well?\n+ [Yes]\n  >>> set C opened true\n  Good.\n+ [No]\n  Pity.\n- -> END
=== far\nNever.\n-> END";

fn village() -> Kit {
    let kit = Kit::game(
        "@.E.C#F",
        &[
            "E npc behavior=still script=k mood=3 weight=1.5",
            "C sign loot=rope",
            "F npc behavior=still script=far",
        ],
        STORY,
    );
    kit.write("cellar.tmx", tmx("@.", &[]));
    kit
}

#[test]
fn each_checkpoint_has_its_picture_and_its_expectations() {
    let kit = village();
    let case =
        "input = 'talk E snap asked choose Yes snap told skip'\n[snaps.asked]\ndialogue.speaker = 'Elder'";
    kit.write("a.toml", case);
    expect(&kit, "test --update", 0, &["1 passed"]);
    tilewalk::assert_snapshot(&kit.after("talk E").frame(), kit.path("a@asked.png"));
    assert!(!expect(&kit, "test", 0, &[]).out.contains("no case for"));

    let told = std::fs::read(kit.path("a@told.png")).unwrap();
    kit.edit("story.ink", "Elder:", "Mayor:");
    kit.edit("story.ink", "Good.", "Fine.");
    expect(&kit, "test --update", 1, &["at `snap asked`: dialogue.speaker is \"Mayor\"", "a@told.png: "]);
    assert!(std::fs::read(kit.path("a@told.png")).unwrap() == told);
    kit.edit("a.toml", "snaps.asked", "snaps.aksed");
    expect(&kit, "test", 1, &["a.toml:2", "did you mean `asked`"]);
}

#[test]
fn a_checkpoint_that_is_cut_off_or_shares_a_cases_name_fails() {
    let kit = village();
    kit.write("a.toml", "input = 'wait*5 snap late'\nticks = 5");
    expect(&kit, "test --update", 0, &[]);
    kit.edit("a.toml", "ticks = 5", "ticks = 4");
    expect(&kit, "test --update", 1, &["ends at tick 4, before `snap late`"]);
    kit.write("a@late.toml", "");
    expect(&kit, "test", 1, &["`a@late.png` is the baseline of another case too"]);
}

#[test]
fn a_failed_goal_leaves_its_picture_and_state_until_the_case_passes() {
    let kit = village();
    kit.write("a.toml", "picture = false\ninput = 'down right*8 talk F'");
    expect(&kit, "test --update --report r.html", 1, &["`F` is at 6,0", "a.new.png and a.new.json"]);
    assert_eq!(kit.read("r.html").matches("data:image/png").count(), 1);
    let state: serde_json::Value = serde_json::from_str(&kit.read("a.new.json")).unwrap();
    assert_eq!(state["actors"][0]["tile"], serde_json::json!([1, 0]));
    assert_eq!(first_case(&kit, "test")["state"], state);
    kit.edit("a.toml", "talk F", "");
    expect(&kit, "test", 0, &[]);
    assert!(!kit.path("a.new.png").exists() && !kit.path("a.new.json").exists());
}

#[test]
fn an_authors_properties_can_be_expected_and_a_misspelt_one_is_no_zero() {
    let kit = village();
    let case =
        "picture = false\ninput = 'snap before talk E choose Yes skip'\n[snaps.before]\nC.opened = false
[expect]\nactors.E = { mood = 3, weight = 1.5, tile = [2, 0] }\nC = { loot = 'rope', opened = true }";
    kit.write("a.toml", case);
    expect(&kit, "test", 0, &[]);
    kit.edit("a.toml", "mood = 3", "mood = 4, modo = 0");
    expect(&kit, "test", 1, &["actors.E.mood is 3, expected 4", "unknown key `modo`"]);
}

#[test]
fn a_character_on_another_map_has_its_properties_but_is_no_actor() {
    let kit = village();
    kit.write("story.ink", "=== k\n>>> set E speed 4\n>>> warp cellar 0 0\n=== far\nNever.");
    kit.write("a.toml", "picture = false\ninput = 'talk E wait*5'\n[expect]\nmap = 'cellar'\nE.speed = 4");
    expect(&kit, "test", 0, &[]);
    kit.edit("a.toml", "speed = 4", "speed = 2");
    expect(&kit, "test", 1, &["E.speed is 4, expected 2"]);
    kit.edit("a.toml", "E.speed = 2", "actors.E.speed = 4");
    expect(&kit, "test", 1, &["unknown actor `E`"]);
}

#[test]
fn coverage_lists_what_no_case_reaches() {
    let kit = village();
    kit.write("a.toml", "picture = false\ninput = 'talk E choose Yes skip'");
    let missed = [
        "lines: story.ink:6, story.ink:7, story.ink:10\n",
        "objects: main:F\n",
        "maps: cellar\n",
        "1 of 2 maps",
    ];
    expect(&kit, "test --coverage", 0, &missed);
    kit.write("b.toml", "picture = false\ninput = 'talk E choose No skip'");
    let json: serde_json::Value =
        serde_json::from_str(&expect(&kit, "test --coverage --json", 0, &[]).out).unwrap();
    assert_eq!(json["coverage"][0]["lines"]["unreached"], serde_json::json!(["story.ink:10"]));
}

#[test]
fn ci_gets_junit_and_annotations() {
    let kit = village();
    kit.write("t/a&b,c.toml", "picture = false\n[expect]\nmap = '<100%>'\ntick = 1");
    kit.write("t/good.toml", "picture = false");
    for _ in 0..2 {
        expect(&kit, "test --junit out.xml", 1, &[]);
    }
    let counts = "tests=\"2\" failures=\"1\"";
    assert_mentions(
        &kit.read("out.xml"),
        &[counts, "name=\"t/a&amp;b,c\"", "<failure message=\"map is", "&lt;100%&gt;"],
    );
    expect(&kit, "test --junit story.ink", 1, &["will not write over"]);

    let on_github = |args| {
        let mut command = command(&kit, args);
        command.current_dir(kit.path("t")).env("GITHUB_ACTIONS", "true").env("GITHUB_WORKSPACE", kit.dir());
        command.output().unwrap()
    };
    let line = "::error file=t/a&b%2Cc.toml,line=1,title=a&b%2Cc failed::map is \"main\", expected \"<100%25>\"%0Atick";
    assert_mentions(&String::from_utf8_lossy(&on_github("test").stdout), &[line]);
    let output = on_github("test --json");
    serde_json::from_slice::<serde_json::Value>(&output.stdout).unwrap();
    assert_mentions(&String::from_utf8_lossy(&output.stderr), &[line]);
}

#[test]
fn watch_runs_again_after_an_edit_and_after_a_new_case() {
    let kit = village();
    kit.write("a.toml", "picture = false\ninput = 'talk E'\nexpect.dialogue.text = 'Well?'");
    let mut child =
        command(&kit, "test --watch").stdout(Stdio::piped()).stderr(Stdio::null()).spawn().unwrap();
    let lines = BufReader::new(child.stdout.take().unwrap()).lines().map(Result::unwrap);
    let mut totals = lines.filter(|line| line.contains(" passed, "));
    let first = totals.next();
    kit.edit("story.ink", "Well?", "And so?");
    let has_failed = totals.any(|line| line == "0 passed, 1 failed");
    kit.write("new/b.toml", "picture = false");
    let has_grown = totals.any(|line| line == "1 passed, 1 failed");
    child.kill().unwrap();
    child.wait().unwrap();
    assert!(first.as_deref() == Some("1 passed, 0 failed") && has_failed && has_grown);
}
