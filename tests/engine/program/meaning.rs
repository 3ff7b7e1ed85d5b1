//! Cases that say what they mean: goals, `picture = false`, `--rehash`, and why a picture differs.

use super::{command, expect};
use crate::kit::{Kit, assert_mentions};

const STORY: &str = "VAR coins = 0\n=== pay ===\nHere you are.\n~ coins = 5\n-> END\n";

fn village() -> Kit {
    Kit::game("@...E\n.....", &["E npc behavior=still script=pay"], STORY)
}

/// Plays input text, which may have spaces in it.
fn render(kit: &Kit, input: &str, args: &str) -> std::process::Output {
    command(kit, &format!("render . {args} --input")).arg(input).output().unwrap()
}

/// A replay, and a case with no picture that expects it to earn the coins.
fn recorded(args: &str) -> Kit {
    let kit = village();
    kit.write("tests/pay.toml", "replay = 'pay.replay'\npicture = false\n[expect]\nvariables.coins = 5\n");
    assert!(render(&kit, "talk E skip", &format!("--record tests/pay.replay{args}")).status.success());
    kit
}

#[test]
fn goals_are_recorded_as_buttons_and_a_replay_takes_no_goal() {
    let kit = recorded("");
    let replay = kit.read("tests/pay.replay");
    assert!(replay.contains("input right*") && !replay.contains("talk"), "{replay}");
    let state = String::from_utf8(render(&kit, "talk E skip", "--state -").stdout).unwrap();
    assert_eq!(expect(&kit, "render . --replay tests/pay.replay --state -", 0, &[]).out, state);
    kit.write("goal.replay", "tilewalk replay 2\ninput talk E\n");
    expect(&kit, "render . --replay goal.replay", 1, &["goal.replay:2", "`talk` is a goal"]);
}

#[test]
fn goals_are_filmed_cut_short_and_traced_up_to_their_failure() {
    let kit = village();
    assert!(render(&kit, "goto 1 0", "-o walk.gif").status.success());
    let gif = image::codecs::gif::GifDecoder::new(std::io::Cursor::new(
        std::fs::read(kit.path("walk.gif")).unwrap(),
    ));
    assert_eq!(image::AnimationDecoder::into_frames(gif.unwrap()).count(), 9);
    assert!(render(&kit, "goto 3 0 talk nobody", "--ticks 5").status.success());
    let failed = render(&kit, "goto 3 0 talk nobody", "--trace trace.json");
    assert_eq!(failed.status.code(), Some(1));
    assert_mentions(&String::from_utf8_lossy(&failed.stderr), &["`nobody`", "the hero got to 3,0"]);
    assert_eq!(kit.read("trace.json").lines().count(), 25);
    assert_eq!(render(&kit, "goto", "--ticks 5").status.code(), Some(2));
}

#[test]
fn a_case_without_a_picture_needs_and_writes_no_baseline() {
    let kit = village();
    kit.write("t/pay.toml", "picture = false\ninput = 'talk E skip'\n[expect]\nvariables.coins = 5\n");
    expect(&kit, "test --update", 0, &["ok      t/pay"]);
    kit.edit("story.ink", "= 5", "= 6");
    expect(&kit, "test", 1, &["variables.coins is 6, expected 5"]);
    assert_eq!(kit.path("t").read_dir().unwrap().count(), 1);
}

#[test]
fn a_replay_is_rehashed_only_while_every_case_that_plays_it_holds() {
    let kit = recorded("");
    let first = kit.read("tests/pay.replay");
    assert!(!expect(&kit, "test --rehash", 0, &[]).out.contains("rehashed"));
    kit.edit("story.ink", "VAR coins", "VAR more = 1\nVAR coins");
    expect(&kit, "test --update", 1, &["diverged", "--rehash"]);

    kit.write(
        "tests/other.toml",
        "replay = 'pay.replay'\nticks = 8\npicture = false\n[expect]\nhero.tile = [0, 1]\n",
    );
    expect(&kit, "test . pay --rehash", 1, &["not rehashed", "`tests/other`", "hero.tile is [1,0]"]);
    assert_eq!(kit.read("tests/pay.replay"), first);

    kit.edit("tests/other.toml", "[0, 1]", "[1, 0]");
    expect(&kit, "test --rehash", 0, &["tests/pay (rehashed)", "2 passed"]);
    expect(&kit, "test", 0, &["2 passed"]);
    let inputs = |text: &str| text.lines().filter(|line| !line.starts_with("hash")).collect::<String>();
    assert_eq!(inputs(&kit.read("tests/pay.replay")), inputs(&first));
}

#[test]
fn with_no_expectation_the_picture_vouches_for_a_replay() {
    let kit = recorded("");
    kit.write("tests/pay.toml", "replay = 'pay.replay'\n");
    expect(&kit, "test --update", 0, &[]);
    kit.edit("story.ink", "VAR coins", "VAR more = 1\nVAR coins");
    expect(&kit, "test --rehash", 0, &["(rehashed)"]);
    kit.edit("main.tmx", "x=\"128\" y=\"0\"", "x=\"128\" y=\"32\"");
    expect(&kit, "test --rehash", 1, &["nothing shows that it still does"]);
    expect(&kit, "test --rehash --update", 0, &["updated tests/pay (rehashed)"]);
}

#[test]
fn rehashing_moves_a_replay_to_the_newest_rules_unless_that_changes_its_case() {
    let kit = recorded("");
    kit.edit("tests/pay.replay", "replay 3", "replay 1");
    expect(&kit, "test --rehash", 0, &["(rehashed)"]);
    assert!(kit.read("tests/pay.replay").starts_with("tilewalk replay 3\ngame test-game\n"));

    let kit = Kit::game(&format!("F@{}", ".".repeat(30)), &["F npc behavior=follow"], "VAR a = 1");
    kit.write("typed.replay", "tilewalk replay 1\ninput right+run*60\n");
    expect(&kit, "render . --replay typed.replay --record old.replay", 0, &[]);
    let [x, y] = crate::kit::tile(&kit.with(tilewalk::Options::new().replay(kit.path("old.replay"))), "F");
    kit.write("old.toml", format!("replay = 'old.replay'\npicture = false\n[expect]\nF.tile = [{x}, {y}]\n"));
    expect(&kit, "test --rehash", 0, &["not rehashed", "under rules 3"]);
    kit.edit("story.ink", "= 1", "= 2");
    expect(&kit, "test --rehash", 1, &["`rules = 1`"]);
    kit.edit("old.toml", "picture", "rules = 1\npicture");
    expect(&kit, "test --rehash", 0, &["(rehashed)"]);
    assert!(kit.read("old.replay").starts_with("tilewalk replay 1\n"));
}

#[test]
fn rehashing_writes_nothing_outside_the_folder_under_test() {
    let kit = recorded("");
    let outside = Kit::new();
    outside.write(
        "a.toml",
        kit.read("tests/pay.toml")
            .replace("'pay.replay'", &format!("{:?}\ngame = {:?}", kit.path("tests/pay.replay"), kit.dir())),
    );
    kit.edit("story.ink", "VAR coins", "VAR more = 1\nVAR coins");
    let first = kit.read("tests/pay.replay");
    expect(&outside, "test --rehash", 1, &["outside the folder under test"]);
    assert_eq!(kit.read("tests/pay.replay"), first);
}

#[test]
fn a_failure_says_what_differs_in_the_terminal_the_json_and_the_report() {
    let kit = village();
    kit.write("a.toml", "input = 'goto 1 1'\n");
    expect(&kit, "test --update", 0, &[]);
    kit.write("a.toml", "input = 'talk E'\nset = { coins = 2 }\n");
    let reasons = [
        "the hero is on 3,0, and was on 1,1",
        "`E` faces west, and faced south",
        "the dialogue is \"Here you are.\", and was closed",
        "`coins` is 2, and was 0",
    ];
    expect(&kit, "test --report r.html", 1, &reasons);
    assert_mentions(&kit.read("r.html"), &reasons[..2]);
    let json: serde_json::Value = serde_json::from_str(&expect(&kit, "test --json", 1, &[]).out).unwrap();
    assert_eq!((&json["failed"], &json["cases"][0]["why"][0]), (&1.into(), &reasons[0].into()));
}

#[test]
fn new_art_is_told_from_new_play_and_an_old_baseline_still_serves() {
    let kit = village();
    kit.write("a.toml", "");
    expect(&kit, "test --update", 0, &[]);
    kit.write("a.toml", "hero = 'knight.png'");
    crate::sheets::in_rows([32, 48], [4, 4], "SWEN", 4).save(kit.path("knight.png")).unwrap();
    expect(&kit, "test", 1, &["the state is the same, so only the art changed"]);

    image::open(kit.path("a.png")).unwrap().save(kit.path("a.png")).unwrap();
    let stripped = std::fs::read(kit.path("a.png")).unwrap();
    assert!(!expect(&kit, "test", 1, &["pixels differ"]).out.contains("state"));
    kit.write("a.toml", "");
    expect(&kit, "test --update", 0, &["ok      a"]);
    assert!(std::fs::read(kit.path("a.png")).unwrap() == stripped);
}
