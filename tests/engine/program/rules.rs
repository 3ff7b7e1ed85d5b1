//! What a replay says of itself.

use super::expect;
use crate::kit::Kit;

fn outrun() -> Kit {
    Kit::game(&format!("F@{}", ".".repeat(30)), &["F npc behavior=follow"], "")
}

#[test]
fn a_run_keeps_its_rules_and_writes_them_in_its_replay() {
    let kit = outrun();
    expect(&kit, "render . --input right+run*60 --record new.replay", 0, &[]);
    kit.write("typed.replay", "tilewalk replay 1\ninput right+run*60\n");
    expect(&kit, "render . --replay typed.replay --record old.replay", 0, &[]);
    expect(&kit, "render . --replay old.replay --record again.replay", 0, &[]);
    assert!(kit.read("new.replay").starts_with("tilewalk replay 3\ngame test-game\n"));
    assert!(kit.read("old.replay").starts_with("tilewalk replay 1\ngame test-game\nseed 0\n"));
    assert_eq!(kit.read("again.replay"), kit.read("old.replay"));
    expect(&kit, "render . --rules 1", 2, &["unexpected argument"]);
    expect(&kit, "render --replay new.replay", 1, &["recorded in the game `test-game`"]);
}
