//! When the memory changes, who shares it, and what of it outlives an edit.

use super::{Counter, compiled, play};
use crate::ink::{Flow, Memory, Pace, Program, Resume};

fn shown(program: &Program, memory: &Memory, name: &str) -> String {
    memory.value(program.variables()[name]).shown(program).to_string()
}

#[test]
fn held_logic_runs_with_the_line_below_it_and_the_host_is_asked_once() {
    let program = compiled("VAR n = 0\nOne.\n~ n = 5\nTwo.\n~ n = ask()\nThree.\n~ n = 9");
    let mut memory = program.begin(0);
    let mut flow = Flow::default();
    let mut host = Counter::default();
    let mut how = Resume::Start(program.spot("").unwrap());
    for (text, line, value) in [("One.", 2, "0"), ("Two.", 4, "5"), ("Three.", 6, "1"), ("", 7, "9")] {
        let said = program.advance(&mut memory, &mut flow, how, Pace::Held, &mut host, &mut 999).unwrap();
        assert_eq!((&*said.text, said.place.line, &*shown(&program, &memory, "n")), (text, line, value));
        how = Resume::Next;
    }
    let mut lines: Vec<u32> = host.steps.iter().map(|&step| program.place_of(step).line).collect();
    lines.dedup();
    assert!(host.calls == 1 && lines.starts_with(&[2, 3, 4, 5, 6, 7]), "{lines:?}");
}

#[test]
fn flows_share_one_memory_and_a_copy_of_it_is_apart() {
    let program = compiled("VAR n = 0\n== count\n~ temp own = n\n~ n++\nFirst.\n{own} of {n}");
    let mut memory = program.begin(0);
    let mut flows = [Flow::default(), Flow::default()];
    let copy = memory.clone();
    let mut next = |flow: usize, how| {
        program
            .advance(&mut memory, &mut flows[flow], how, Pace::Held, &mut Counter::default(), &mut 999)
            .unwrap()
            .text
    };
    for flow in [0, 1] {
        next(flow, Resume::Start(program.spot("count").unwrap()));
    }
    assert_eq!([next(0, Resume::Next), next(1, Resume::Next)], ["0 of 2", "1 of 2"]);
    assert_eq!(shown(&program, &copy, "n"), "0");
}

/// Plays `before`, saves, and plays `after` from that save.
fn edited(before: &str, picks: &[usize], after: &str) -> String {
    let old = compiled(before);
    let new = compiled(after);
    let mut memory = old.begin(0);
    play(&old, &mut memory, picks, Pace::Held);
    let save = serde_json::to_string(&old.serialise(&memory)).unwrap();
    play(&new, &mut new.restore(&serde_json::from_str(&save).unwrap()), &[], Pace::Held)
}

#[test]
fn a_used_choice_stays_used_through_any_edit_that_leaves_its_words() {
    let before = "-> k\n== k\n* [Ask] Hm.\n* [Beg] No.\n* [Go]";
    for (after, right) in [
        ("-> k\n== k\n* [New]\n* [Beg] Never.\n* [Go]\n* [Ask] Hm.", "[New|Go|Ask]"),
        ("-> k\n== k\n{true:\n* [Beg] -> END\n}\n* [Go]", "[Go]"),
        ("-> renamed\n== renamed\n* [Ask]\n* [Beg]", "[Ask]"),
        ("-> k\n== k\n* [Plead] No.\n* [Go]", "[Go]"),
    ] {
        assert_eq!(edited(before, &[1], after), right, "{after}");
    }
    let twins = "-> k\n== k\n* [Yes] Apples.\n* [Yes] Pears.";
    assert_eq!(edited(twins, &[1], "-> k\n== k\n* [Yes] Pears.\n* [No]\n* [Yes] Apples."), "[No|Yes]");
}

#[test]
fn the_first_releases_paths_are_worked_out_only_when_they_are_asked_for() {
    let program = compiled("VAR to = -> k.yes\n-> k\n== k\n{to} {~a|a}\n* (yes) Yes");
    let mut memory = program.begin(0);
    assert_eq!(play(&program, &mut memory, &[], Pace::Held), "k.yes a / [Yes]");
    program.restore(&program.serialise(&memory));
    assert!(!program.format1.are_worked_out());
    assert_eq!(program.format1_name(program.spot("k.yes").unwrap()), "k.c-0");
}

#[test]
fn sequences_labels_lists_and_targets_are_kept_by_name() {
    assert_eq!(edited("-> k\n== k\n{a|b|c}", &[], "-> k\n== k\n{x|y}\n{a|b|c}"), "x / b");
    assert_eq!(
        edited("-> k\n== k\n- (met) Hi.", &[], "{k.met} {k}\n== j\nJ\n== k\nNew.\n- (met) Hi."),
        "1 1"
    );
    assert_eq!(edited("LIST l = a, b\n~ l = b", &[], "LIST l = new, b, a\n{l} {LIST_VALUE(l)}"), "b 2");
    assert_eq!(edited("VAR f = 0.5\n~ f = 2.0", &[], "VAR f = 0.5\n{f / 4}"), "0.5");
    let knots = "== a\nA\n== b\nB";
    assert_eq!(
        edited(
            &format!("VAR to = -> a\n~ to = -> b\n{knots}"),
            &[],
            &format!("VAR to = -> a\n-> to\n== z\nZ\n{knots}")
        ),
        "B"
    );
}
