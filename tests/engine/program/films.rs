//! Films: every frame of a play, compared by `tilewalk test`.

use super::causes::{first_case, move_m, paint_sheet, town};
use super::expect;
use crate::kit::{Kit, assert_mentions, copy_folder};
use serde_json::json;

/// The line is open from tick 41 to tick 61, and the last frame does not show it.
fn filmed() -> Kit {
    let kit = town();
    kit.edit("story.ink", ">>> shop gold potion\n", "");
    kit.write("tests/a.toml", "input = 'right wait*39 action wait*20 action wait*9'\nfilm = true");
    expect(&kit, "test", 1, &["there is no film yet"]);
    expect(&kit, "test --update", 0, &["updated tests/a"]);
    kit
}

fn git(kit: &Kit, args: &str) -> bool {
    let mut git = std::process::Command::new("git");
    git.current_dir(kit.dir()).args(["-c", "user.name=test", "-c", "user.email=test@example.com"]);
    git.args(args.split(' ')).output().is_ok_and(|output| output.status.success())
}

#[test]
fn a_film_names_the_ticks_that_differ_and_their_causes_with_no_older_copy() {
    let kit = filmed();
    assert!(kit.read("tests/a.film").len() <= 12 * 72);
    kit.edit("story.ink", "Hello there.", "Hello there!");
    paint_sheet(&kit, "art/far.png", 200);
    paint_sheet(&kit, "art/roofed.png", 200);
    let case = first_case(&kit, "test");
    assert_eq!((&case["frames"], &case["causes"]), (&json!([[47, 61]]), &json!(["dialogue"])), "{case}");
    assert!(kit.path("tests/a.film.new.png").exists());

    paint_sheet(&kit, "art/near.png", 200);
    expect(
        &kit,
        "test --update --cause art/near.png",
        1,
        &["ticks 0-71", "caused by dialogue, art/near.png"],
    );
    expect(&kit, "test --update --cause art/near.png --cause dialogue", 0, &["updated"]);
    assert!(!kit.path("tests/a.film.new.png").exists());
}

#[test]
fn a_film_is_not_accepted_for_one_cause_while_it_has_an_unknown_one() {
    let kit = filmed();
    move_m(&kit);
    kit.edit("game.toml", "art/near.png", "art/far.png");
    paint_sheet(&kit, "art/far.png", 200);
    let film = kit.read("tests/a.film");
    expect(&kit, "test --update --cause M", 1, &["M, and something that is not known"]);
    assert_eq!(kit.read("tests/a.film"), film);
}

#[test]
fn an_older_copy_draws_the_expected_frames_if_its_own_are_the_films() {
    let kit = filmed();
    let old = Kit::new();
    copy_folder(kit.dir(), old.dir());
    let against = format!("--against {}", old.dir().display());
    kit.edit("story.ink", "Hello there.", "Hello there!");
    move_m(&kit);
    let reasons =
        ["caused by dialogue, M", "at tick 0 `M` is on 4,1", "the dialogue is \"Ann: Hello there!\""];
    expect(&kit, &format!("test {against} --report r.html"), 1, &reasons);
    assert_mentions(
        &kit.read("r.html"),
        &["class=\"timeline\"", "title=\"ticks 47-61\"", "data-tick=\"61\""],
    );
    assert!(kit.path("tests/a.film.diff.png").exists());
    expect(&kit, &format!("test tests {against}"), 1, &reasons);

    old.edit("story.ink", "Hello", "Howdy");
    expect(&kit, &format!("test {against}"), 1, &["does not draw this film either"]);
    assert!(!kit.path("tests/a.film.diff.png").exists());
    expect(&kit, "test --against nowhere", 2, &["neither a folder nor a git revision"]);
}

#[test]
fn git_gives_the_older_copy_before_and_after_the_edit_is_committed() {
    let kit = filmed();
    if !git(&kit, "init") {
        return eprintln!("git is not installed");
    }
    assert!(git(&kit, "add .") && git(&kit, "commit -m first"));
    kit.edit("story.ink", "Hello there.", "Hello there!");
    let reason = ["and was \"Ann: Hello there.\""];
    expect(&kit, "test", 1, &reason);
    assert!(git(&kit, "commit -am second"));
    expect(&kit, "test tests", 1, &reason);
    expect(&kit, "test --against HEAD~1", 1, &reason);
    expect(&kit, "test --against HEAD", 1, &["`HEAD` does not draw this film either"]);
}

#[test]
fn a_longer_play_differs_and_a_failed_one_is_never_accepted() {
    let kit = filmed();
    let film = kit.read("tests/a.film");
    kit.edit("tests/a.toml", "wait*9", "wait*11");
    assert_eq!(first_case(&kit, "test")["frames"], json!([[72, 73]]));
    kit.edit("tests/a.toml", "wait*11", "down*8 talk nobody");
    expect(&kit, "test --update", 1, &["unknown name `nobody`", "the film differs at ticks 63-70"]);
    assert_eq!(kit.read("tests/a.film"), film);
}

#[test]
fn a_damaged_film_is_replaced_and_a_strangers_file_is_not() {
    let kit = filmed();
    kit.write("tests/a.film", format!("\u{feff}{}", kit.read("tests/a.film").replace('\n', "\r\n")));
    expect(&kit, "test", 0, &[]);
    kit.edit("tests/a.film", "\n30 ", "\n<<<<<<< HEAD\n30 ");
    expect(&kit, "test", 1, &["a.film:3: cannot read"]);
    expect(&kit, "test --update", 0, &["updated"]);
    std::fs::copy(kit.path("tests/a.film"), kit.path("tests/gone.film")).unwrap();
    kit.write("tests/a.film", "My holiday");
    expect(&kit, "test --update", 1, &["will not write over", "no case for the baseline", "gone.film"]);
}
