//! What `render` writes, and what it refuses to.

use super::{command, expect};
use crate::kit::{Kit, picture};
use image::AnimationDecoder;
use std::process::Stdio;

fn kit() -> Kit {
    Kit::game("@.*.", &[], "")
}

#[test]
fn render_writes_the_librarys_frame_and_a_trace_from_tick_0() {
    let kit = kit();
    let ran = expect(&kit, "render . --input right*3 -o a.png --state a.json --trace -", 0, &[]);
    let game = kit.after("right*3");
    assert!(image::open(kit.path("a.png")).unwrap().into_rgba8() == picture(&game.frame()));
    assert_eq!(
        [kit.read("a.json").trim(), ran.out.lines().nth(3).unwrap()],
        [game.state().to_json().as_str(); 2]
    );
    assert!(ran.out.starts_with("{\"tick\":0,") && ran.out.lines().count() == 4 && ran.err.is_empty());
}

#[test]
fn a_gif_runs_at_true_speed_and_ends_on_the_exact_frame() {
    let kit = kit();
    expect(&kit, "render . --input right*8,wait*51 -o a.gif", 0, &[]);
    let gif = std::fs::read(kit.path("a.gif")).unwrap();
    let frames = image::codecs::gif::GifDecoder::new(std::io::Cursor::new(&gif))
        .unwrap()
        .into_frames()
        .collect_frames()
        .unwrap();
    assert_eq!(
        frames.iter().map(|frame| std::time::Duration::from(frame.delay()).as_millis()).sum::<u128>(),
        2000
    );
    assert!(*frames.last().unwrap().buffer() == picture(&kit.after("right*8 wait*51").frame()));
    assert!(frames.len() < 25 && gif.len() < 12_000, "{} frames, {} bytes", frames.len(), gif.len());
}

#[test]
fn a_wrong_call_exits_2_and_a_bad_file_1() {
    let kit = kit();
    for args in [
        "--input sideways",
        "--at 9,9",
        "--at here",
        "--movement hop",
        "-o a.jpg",
        "--set n=1",
        "--key ff00ff",
        "--replay a --seed 1",
        "--nonsense",
    ] {
        expect(&kit, &format!("render . {args}"), 2, &["error"]);
    }
    for args in
        ["gone.tmx", ". --hero gone.png", ". --load gone.json", ". --replay game.toml", ". -o gone/a.png"]
    {
        expect(&kit, &format!("render {args}"), 1, &["error: g"]);
    }
}

#[test]
fn nothing_writes_over_a_file_that_is_read_except_save_over_load() {
    let kit = kit();
    expect(&kit, "render . --ticks 3 --save s.json --record a.replay", 0, &[]);
    let files = || {
        ["tiles.png", "main.tmx", "game.toml", "a.replay", "s.json"]
            .map(|file| std::fs::read(kit.path(file)).unwrap())
    };
    let before = files();
    for args in [
        "render . -o ./tiles.png",
        "render . --state game.toml",
        "render . --save main.tmx",
        "render . --replay a.replay --record a.replay --force",
        "render . --load s.json --trace s.json",
        "render . --state x --trace x",
        "map main.tmx -o tiles.png",
        "sheet tiles.png --strip tiles.png",
    ] {
        expect(&kit, args, 1, &["will not write over"]);
    }
    expect(&kit, "render . --record a.replay", 1, &["--force"]);
    assert!(files() == before);
    expect(
        &kit,
        "render . --load s.json --save s.json --ticks 2 --record a.replay --force --state -",
        0,
        &["\"tick\":5"],
    );
}

#[test]
fn a_failed_run_leaves_old_outputs_whole_and_no_litter() {
    let kit = Kit::game("@A", &["A trigger script=go"], "VAR n = 0\n=== go\n{1 / n}");
    expect(&kit, "render . -o a.gif", 0, &[]);
    let old = std::fs::read(kit.path("a.gif")).unwrap();
    let count = || kit.dir().read_dir().unwrap().count();
    let before = count();
    let ran = expect(
        &kit,
        "render . --input right*9 -o a.gif --state s.json",
        1,
        &["story.ink:3", "division by zero"],
    );
    assert!(std::fs::read(kit.path("a.gif")).unwrap() == old);
    assert_eq!((count(), ran.err.contains("panicked")), (before, false));
}

#[test]
fn a_closed_pipe_ends_quietly() {
    let mut child = command(&kit(), "render --ticks 100000 --trace -")
        .current_dir(".")
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr), (Some(0), Vec::new()));
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_and_a_missing_display_each_give_one_message() {
    let kit = kit();
    expect(&kit, "render . --state /dev/full", 1, &["/dev/full: cannot write"]);
    assert_eq!(
        expect(&kit, "play .", 1, &["cannot open a window", "tilewalk render"]).err.lines().count(),
        2
    );
}

#[test]
fn the_trace_of_a_diverged_replay_is_kept() {
    let kit = kit();
    expect(&kit, "render . --input right*40 --record a.replay", 0, &[]);
    kit.edit("main.tmx", "1,1,7,1", "1,1,2,1");
    expect(&kit, "render . --replay a.replay --trace t.json", 1, &["diverged between tick 0 and tick 30"]);
    assert_eq!(kit.read("t.json").lines().count(), 31);
}
