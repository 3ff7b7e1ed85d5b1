//! Choosing the rules of play, and what a replay says of itself.

use super::expect;
use crate::kit::Kit;

fn outrun() -> Kit {
    Kit::game(&format!("F@{}", ".".repeat(30)), &["F npc behavior=follow"], "")
}

#[test]
fn a_run_keeps_its_rules_and_writes_them_in_its_replay() {
    let kit = outrun();
    expect(&kit, "render . --input right+run*60 --record new.replay", 0, &[]);
    expect(&kit, "render . --rules 1 --input right+run*60 --record old.replay", 0, &[]);
    expect(&kit, "render . --replay old.replay --record again.replay", 0, &[]);
    assert!(kit.read("new.replay").starts_with("tilewalk replay 2\ngame test-game\n"));
    assert!(kit.read("old.replay").starts_with("tilewalk replay 1\nseed 0\n"));
    assert_eq!(kit.read("again.replay"), kit.read("old.replay"));
    expect(&kit, "render . --replay new.replay --rules 1", 2, &["has rules 2"]);
    expect(&kit, "render . --rules 3", 2, &["no rules 3"]);
    expect(&kit, "render --replay new.replay", 1, &["recorded in the game `test-game`"]);
}
