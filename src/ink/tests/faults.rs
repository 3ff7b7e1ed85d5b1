//! Stories that are wrong, and stories that are noise.

use super::{Pace, play, transcript, try_compile};
use crate::ink::Seriousness;
use crate::tests::kit::assert_mentions;
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

pub fn problems(text: &str) -> Vec<(u32, Seriousness, String)> {
    let mut found: Vec<_> = try_compile(text)
        .1
        .into_iter()
        .map(|own| (own.place.line, own.seriousness, own.error.to_string()))
        .collect();
    found.sort_by_key(|own| own.0);
    found
}

#[test]
fn every_fault_is_found_at_once_with_its_line_and_a_way_out() {
    let found =
        problems("VAR coins = 0\n== shop\n{coins: rich\n* [Buy\n-> shpo\n{coisn}\n~ coins = (1\n== shop\nx");
    let right = [
        (3, "add `}`"),
        (4, "add `]`"),
        (5, "did you mean `shop`"),
        (6, "did you mean `coins`"),
        (7, "close the bracket"),
        (8, "rename one"),
    ];
    assert_eq!(found.len(), right.len(), "{found:?}");
    for ((line, _, said), (right_line, advice)) in found.iter().zip(right) {
        assert_eq!(*line, right_line);
        assert_mentions(said, &[advice]);
    }
}

#[test]
fn what_inky_would_read_otherwise_is_doubted() {
    for text in [
        "{10 * 3 / 4}",
        "VAR open = true\n{!open: shut}",
        "VAR n = 1\n{n = 1: a|b}",
        "a /* b",
        "{true:\n* a\n}",
    ] {
        let found = problems(text);
        assert!(matches!(found[..], [(_, Seriousness::Doubt, _)]), "{text}: {found:?}");
    }
}

#[test]
fn a_failure_names_its_own_line_and_comes_after_what_is_above_it() {
    for (logic, cause) in [
        ("{1 / n}", "division by zero"),
        ("{1 % n}", "division by zero"),
        ("~ n = 2147483647 + 1", "overflowed"),
        ("~ n = (-2147483647 - 1) / -1", "overflowed"),
        ("{POW(10.0, 99)}", "no finite result"),
        ("{\"a\" * 2}", "cannot be used on"),
        ("{RANDOM(2, 1)}", "least first"),
        ("-> n", "divert target is needed"),
        ("->->", "no tunnel"),
    ] {
        let said = transcript(&format!("VAR n = 0\nBefore.\n~ temp x = 1\n{logic}\nAfter."), &[]);
        assert_mentions(&said, &["Before. / ", "story.ink:4", cause]);
        assert!(!said.contains("After"));
    }
}

#[test]
fn steps_and_memory_run_out_in_play_and_in_first_values() {
    assert_mentions(&transcript("- (a)\n-> a", &[]), &["endless loop"]);
    assert_mentions(&transcript("VAR s = \"ab\"\n- (a)\n~ s += s\n-> a", &[]), &["memory"]);
    assert_mentions(&transcript("-> a\n== a\n<- a", &[]), &["endless loop"]);
    let doubled: String = (0..40).map(|n| format!("VAR s{} = s{n} + s{n}\n", n + 1)).collect();
    let constants: String = (0..40).map(|n| format!("CONST C{} = C{n} + C{n}\n", n + 1)).collect();
    for text in [format!("VAR s0 = \"ab\"\n{doubled}"), format!("CONST C0 = 0\n{constants}{{C40}}")] {
        assert!(try_compile(&text).0.is_none());
    }
}

#[test]
fn nesting_that_would_double_the_work_at_each_level_ends_soon() {
    let quotes = format!("VAR s = 0\n~ s = {}1{}\n{{s}}", "\"{".repeat(40), "}\"".repeat(40));
    assert_eq!(transcript(&quotes, &[]), "1");
    let choices = "* a {true:\n".repeat(30) + &"}\n".repeat(30);
    assert_eq!(
        problems(&choices).iter().filter(|own| own.2.contains("make this story too large")).count(),
        1
    );
    assert!(try_compile(&choices).0.is_none());
    let constant = format!("CONST A = \"{{true:{}}}\"\n{}", "<>".repeat(20_000), "{A}\n".repeat(20_000));
    assert!(try_compile(&constant).0.is_none());
}

#[test]
fn long_lists_and_unknown_names_in_nested_choices_end_soon_too() {
    let variables: String = (0..500).map(|number| format!("VAR variable_{number} = 1\n")).collect();
    for words in [format!("{{({}a)}}", "a,".repeat(5000)), "{variable_x}".to_owned()] {
        let choices = "* a {true:\n".repeat(22) + &words + &"\n-> END\n}".repeat(22);
        assert!(try_compile(&format!("LIST letters = a, b\n{variables}{choices}")).0.is_none());
    }
}

#[test]
fn a_constant_that_is_made_of_itself_is_blamed_alone() {
    let found =
        problems("CONST A = B\nCONST B = A\nCONST C = 1\n{A}\n* a {true:\n* b {C}\n-> END\n}\n-> END");
    let blamed = |words: &str| found.iter().any(|own| own.2.contains(words));
    assert!(blamed("made of itself") && !blamed("`C`") && !blamed("too large"), "{found:?}");
}

#[test]
fn choices_may_be_many_deep_in_the_words_of_choices() {
    for depth in [3, 10] {
        let story = "Hi\n".to_owned() + &"* a {true:\n".repeat(depth) + &"-> END\n}\n".repeat(depth);
        assert!(try_compile(&story).0.is_some(), "{depth}: {:?}", problems(&story));
    }
}

#[test]
fn an_open_comment_is_reported_in_a_story_that_is_read_twice() {
    let found = problems("{!open: shut}\nVAR open = true\n/* a");
    assert!(found.iter().any(|own| own.0 == 3 && own.2.contains("has no end")), "{found:?}");
}

#[rustfmt::skip]
const PIECES: [&str; 76] = [
    "\n", "\n", "\n", "\n", " ", "word ", "猫", "\n* ", "\n+ ", "\n* * ", "\n- ", "\n- - ", "(here) ", "[", "]", "{", "}", "|", ":", "&", "!",
    "~", "<>", "#", "\\", "\"", "(", ")", ",", ".", "-> ", "->->", "<- ", "-> k", "-> k ->", "-> here", "-> DONE", "-> END", "\n~ ", "temp t = ",
    "return ", "n", "t", "l", "a", "k", "f(n)", "f", "ask()", " = ", " == ", " + ", " - ", " * ", " / ", " ? ", " ^ ", "++", "0", "1", "2147483647", "1.5",
    "{n}", "{~a|b}", "{n:\n", "\n- else:", "\n}", "{shuffle once:\n", "\n= s\n", "LIST_RANDOM(l)", "/*", "\nVAR v = ",
    "\n>>> o ", "{f(n)}", "{n: ~ n++}", "{n: ~ return 1}",
];

/// `FUZZ_ROUNDS` and `FUZZ_SEED` make it a longer search.
#[test]
fn no_mix_of_inks_signs_panics_or_hangs() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |value: String| value.parse().unwrap());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(setting("FUZZ_SEED", 0));
    let rounds = 30 * setting("FUZZ_ROUNDS", 100);
    let mut played = 0;
    for _ in 0..rounds {
        let mut noise = || -> String {
            (0..rng.next_u32() % 9).map(|_| PIECES[rng.next_u32() as usize % PIECES.len()]).collect()
        };
        let text = format!(
            "VAR n = 1\nLIST l = a, (b)\n{}\n-> k\n== k\n{}\n== function f(ref t)\n{}",
            noise(),
            noise(),
            noise()
        );
        let outcome = std::panic::catch_unwind(|| {
            let program = try_compile(&text).0?;
            let mut memory = program.begin(0);
            play(&program, &mut memory, &[0, 1, 0], Pace::Held);
            Some(play(&program, &mut program.restore(&program.serialise(&memory)), &[1], Pace::Early))
        });
        if outcome.unwrap_or_else(|_| panic!("{text}")).is_some() {
            played += 1;
        }
    }
    assert!(played > rounds / 50, "only {played} stories compiled");
}
