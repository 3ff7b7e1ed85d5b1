//! What `check` says of kinds, hooks and knots in the background.

use super::expect;
use crate::kinds::lively;

#[test]
fn check_knows_every_new_name() {
    for (object, more, story, words) in [
        ("A", "[kinds.bat]\nroutine = 'goo'", "", ["game.toml:8", "unknown knot `goo`"]),
        ("A", "[kinds.bat]\nattack = 'bta'", "", ["game.toml:8", "unknown kind `bta`"]),
        ("A", "[kinds.bat]\nsheet = 'orc'", "", ["game.toml:8", "orc"]),
        ("A", "[kinds.bat]\nside = 'mine'", "", ["game.toml:8", "unknown side `mine`"]),
        ("A npc attack=bta", "[kinds.bat]", "", ["main.tmx:", "unknown kind `bta`"]),
        ("A thing on_touch=goo", "", "", ["main.tmx:", "unknown knot `goo`"]),
        ("A wall on_hit=goo", "", "", ["main.tmx:", "unknown knot `goo`"]),
        ("A trigger on_leave=goo", "", "", ["main.tmx:", "unknown knot `goo`"]),
        ("A trigger script=go by=all", "", "", ["main.tmx:", "anyone"]),
        ("A", "[kinds.bat]", ">>> spawn bta hero", ["story.ink:6", "did you mean `bat`"]),
        ("A", "[kinds.bat]", ">>> spawn bat Q", ["story.ink:6", "unknown object `Q`"]),
        ("A", "[kinds.bat]", ">>> spawn bat hero sideways", ["story.ink:6", "angle or object"]),
        ("A", "[kinds.bat]", ">>> spawn bat", ["story.ink:6", "spawn KIND PLACE"]),
        ("A", "", ">>> put A hero", ["story.ink:6", "`A`"]),
        ("A", "", ">>> start goo", ["story.ink:6", "unknown knot `goo`"]),
        ("A", "", ">>> stop goo &", ["story.ink:6", "unknown knot `goo`"]),
        ("A", "", ">>> play Q wave 5", ["story.ink:6", "unknown actor `Q`"]),
        ("A", "", ">>> set hero routine goo", ["story.ink:6", "unknown knot `goo`"]),
    ] {
        expect(&lively("@A", &[object], more, story), "check .", 1, &words);
    }
}

#[test]
fn check_warns_of_slips_and_of_nothing_that_is_sound() {
    expect(&lively("@", &[], "[kinds.bat]\nlifetme = 3", ""), "check .", 0, &["game.toml:8", "`lifetime`"]);
    expect(&lively("@A", &["A slme"], "[kinds.slime]", ""), "check .", 0, &["did you mean `slime`"]);
    let objects = ["A trigger on_leave=hook", "B sign on_hit=hook", "C bat worth=2"];
    let story = ">>> spawn bat C hero\n>>> walk bat:1 A &\n>>> wait all\n=== hook\n>>> put other 0 0";
    expect(&lively("@ABC", &objects, "[kinds.bat]\nworth = 1", story), "check .", 0, &["no problems"]);
}
