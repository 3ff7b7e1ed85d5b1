//! An order has a line of its own, however the story comes to it.

use super::{Counter, assert_plays, compiled};
use crate::ink::{Ahead, Flow, Line, Pace, Resume};

const HIT: &str = "== function hit()\n>>> ouch\n~ return 3";

#[test]
fn an_order_in_a_function_comes_before_the_line_that_calls_it() {
    for (line, right) in [
        ("You deal {hit()} damage.", ">>> ouch / You deal 3 damage."),
        ("{hit()} damage.", ">>> ouch / 3 damage."),
        ("A\nB {hit() + hit()} # tag\nC", "A / >>> ouch / >>> ouch / B 6 #tag / C"),
        ("# tag\n{hit()}", ">>> ouch / 3 #tag"),
        ("A <>\n~ hit()\nB", ">>> ouch / A B"),
        ("~ temp s = \"a {hit()} b\"\n{s}!", ">>> ouch / a 3 b!"),
        ("A\n* [Deal {hit()}]", "A / >>> ouch / [Deal 3]"),
        (">>> wait {hit()}", ">>> ouch / >>> wait 3"),
        (
            "A {f()} B\n== function f()\n>>> wait {hit()}\n>>> next\nword",
            ">>> ouch / >>> wait 3 / >>> next / A word B",
        ),
        ("A {f()}\nB\n== function f()\n{true: >>> go}", ">>> go / A / B"),
        ("A {f()} B\n== function f()\n>>> go\n<> far", ">>> go far / A B"),
        ("{f()} far\n== function f()\n>>> go <>", ">>> go far"),
        ("A {f()} B\n== function f()\n>>> go <>", ">>> go / A B"),
        ("{f(2)}\n== function f(n)\n~ return \">>> wait {n}\"", ">>> wait 2"),
    ] {
        assert_plays(&[(&format!("{line}\n{HIT}"), &[], right)]);
    }
}

#[test]
fn a_divert_or_glue_joins_no_order_to_the_words_before_it() {
    assert_plays(&[
        ("Go -> k\n== k\n>>> fade\nThere.", &[], "Go / >>> fade / There."),
        ("A <>\n>>> fade\nB", &[], "A / >>> fade / B"),
        ("A {true: >>> text}\n* [>>> Next]", &[], "A >>> text / [>>> Next]"),
    ]);
}

#[test]
fn a_line_that_waits_for_an_order_is_kept_in_a_save() {
    let program = compiled(&format!("~ temp s = \"a {{hit()}} b\"\nIt is {{s}}, {{hit()}}.\n{HIT}"));
    let mut memory = program.begin(0);
    let mut flow = Flow::default();
    let mut how = Resume::Start(program.spot("").unwrap());
    for text in [">>> ouch", ">>> ouch", "It is a 3 b, 3."] {
        let line = program
            .advance(&mut memory, &mut flow, how, Pace::Held, &mut Counter::default(), &mut 999)
            .unwrap();
        assert_eq!((&*line.text, line.ahead), (text, Ahead::More));
        let save = serde_json::to_string(&program.serialise_flow(&flow)).unwrap();
        flow = program.restore_flow(&serde_json::from_str(&save).unwrap(), true).unwrap();
        how = Resume::Next;
    }
}

/// Plays up to the first line that is no order, with a save and a load after each order.
fn after_the_orders(text: &str) -> (Line, Flow) {
    let program = compiled(text);
    let mut memory = program.begin(0);
    let mut flow = Flow::default();
    let mut how = Resume::Start(program.spot("").unwrap());
    loop {
        let line = program
            .advance(&mut memory, &mut flow, how, Pace::Held, &mut Counter::default(), &mut 999)
            .unwrap();
        if !line.text.starts_with(">>>") {
            return (line, flow);
        }
        let save = serde_json::to_string(&program.serialise_flow(&flow)).unwrap();
        flow = program.restore_flow(&serde_json::from_str(&save).unwrap(), true).unwrap();
        how = Resume::Next;
    }
}

#[test]
fn an_escaped_colon_outlasts_an_order_in_its_line() {
    let (line, _) = after_the_orders(&format!("Note\\: {{hit()}} left\n{HIT}"));
    assert_eq!((&*line.text, line.has_escaped_colon), ("Note: 3 left", true));
}

#[test]
fn a_choice_has_its_own_tags_and_no_others() {
    for (text, right) in [
        ("* {hit()} [Buy # disabled]\n* [Go]", ["disabled", ""]),
        ("* Buy # disabled [{hit()}]\n* [Go]", ["disabled", ""]),
        ("* {\"{hit()}\" == \"3\"} [Buy # disabled]\n* [Go]", ["disabled", ""]),
        ("~ temp s = \"{tagged()}\"\n* [Buy]\n* [Go {tagged()}]", ["", "disabled"]),
    ] {
        let (_, flow) = after_the_orders(&format!("{text}\n{HIT}\n== function tagged()\nnow # disabled"));
        assert_eq!(flow.tags_of_choices().map(|tags| tags.concat()).collect::<Vec<_>>(), right, "{text}");
    }
}
