//! Ink that Inky refuses or warns of. It plays as it was plainly meant, or is reported; either way the story loads.

use super::faults::problems;
use super::{assert_plays, compiled, transcript};
use crate::ink::Seriousness::{Doubt, Flaw};
use crate::tests::kit::assert_mentions;

#[test]
fn logic_in_the_middle_of_a_line_runs() {
    assert_plays(&[
        ("VAR n = 0\nA {n == 0: ~ n = 5} B {n}", &[], "A B 5"),
        ("VAR n = 0\n{n: a|~ n++}{& ~ n += 2|b}{n}", &[], "3"),
        ("A {true: ~ f()} B\n== function f()\n>>> go", &[], ">>> go / A B"),
        ("{f(1)}{f(0)}\n== function f(a)\n{a: ~ return 7}\n~ return 8", &[], "78"),
        ("VAR n = 0\n* [Buy] ~ n++ -> k\n== k\n{n}", &[0], "[Buy] / 1"),
        ("VAR n = 0\n* Buy{true: ~ n++}\n- {n}", &[0], "[Buy] / Buy / 1"),
        ("{true: ~sigh~} {true: \\~ n = 1}", &[], "~sigh~ ~ n = 1"),
    ]);
}

#[test]
fn a_temporary_variable_hides_a_knot_once_it_is_declared() {
    assert_plays(&[
        ("~ temp inn = 7\n{inn}\n== inn\nA", &[], "7"),
        ("{f(7)}\n== function f(inn)\n~ return inn\n== inn\nA", &[], "7"),
        ("-> inn\n== inn\n~ temp inn = inn + 4\n{inn}", &[], "5"),
    ]);
}

#[test]
fn what_would_be_misread_is_reported_with_its_line() {
    for (text, line, seriousness, words) in [
        ("{true: ~ temp n = 1}", 1, Flaw, "does not run"),
        ("VAR n = 0\n* ~ n = 1", 2, Flaw, "does not run"),
        ("VAR n = 0\n* [A {true: ~ n = 1}]", 2, Flaw, "never runs"),
        ("{true: ~ nothing()}", 1, Flaw, "unknown function"),
        ("{false:\nA\nelse:\nB\n}", 3, Flaw, "`- else:`"),
        ("== function f()\nreturn 3", 2, Flaw, "`~ return`"),
        ("== k\n= first visit", 2, Flaw, "begins no knot"),
        ("* A\n*+ B", 2, Doubt, "both `*` and `+`"),
        ("VAR n = 0\n{~ n = 1}", 2, Flaw, "does not run"),
        ("{&!a|b}", 1, Flaw, "only one of"),
        ("{1 + : a|b}", 1, Doubt, "no condition"),
        ("== k(ref)\nA", 1, Flaw, "no name"),
        ("== k(a, a)\nA", 1, Flaw, "duplicate parameter"),
        ("LIST l = a, a", 1, Flaw, "duplicate list item"),
        ("CONST A = 1\nCONST A = 2", 2, Flaw, "duplicate constant"),
        ("VAR true = 0", 1, Flaw, "is a value"),
        ("VAR b = a\nVAR a = 1", 1, Flaw, "still 0"),
        ("VAR a = 1\nVAR b = RANDOM(1, 6)", 2, Flaw, "same in every game"),
        ("VAR b = k\n== k\nA", 1, Flaw, "number of visits"),
        ("CONST A = RANDOM(1, 6)\n{A}", 2, Flaw, "can change"),
        ("VAR k = 1\n{k}\n== k\nA", 2, Flaw, "both a knot and a variable"),
        ("LIST l = a\nVAR a = 1\n~ l = a", 3, Flaw, "both a variable and a list's item"),
        ("VAR n = 1\n~ n++\n~ temp n = 5", 2, Flaw, "`temp` of line 3"),
        ("== k\n* (shop) Go -> shop\n== shop\nA", 2, Flaw, "both a label and a knot"),
        ("{f: A}\n== function f()\n~ return 1", 1, Doubt, "`f()`"),
        ("{MAX(1, 2)}\n== function MAX(a, b)\n~ return 0", 1, Flaw, "never called"),
        ("{not \"a\" ? \"b\"}", 1, Flaw, "`not (a ? b)`"),
        ("VAR t = -> f\n== function f(ref a)\n~ a++", 1, Flaw, "`ref` parameter"),
        ("{TURNS_SINCE(k)}\n== k\nA", 1, Flaw, "needs a divert target"),
        ("-> k(k)\n== k(-> to)\n-> to", 1, Flaw, "needs a divert target"),
        ("-> k ->\n== k\n* A\n->->\n* B", 1, Doubt, "without coming back"),
        ("-> k ->\n== k\n~ return", 1, Flaw, "without coming back"),
        ("~ k()\n== k\n* A", 1, Flaw, "choice on line 3"),
        ("~ f()\n== function f()\n-> DONE", 1, Flaw, "`-> DONE` on line 3"),
        ("~ k += 2\n== k\nA", 1, Flaw, "`k` is a knot, and not a variable"),
        ("LIST l = a\n~ a = 2", 2, Flaw, "`a` is a list's item, and not a variable"),
    ] {
        compiled(text);
        let found = problems(text);
        let is_it = |own: &(u32, _, String)| own.0 == line && own.1 == seriousness && own.2.contains(words);
        assert!(found.iter().any(is_it), "{text}: {found:?}");
    }
}

#[test]
fn ink_that_is_near_to_those_is_left_alone() {
    for text in [
        "-> k ->\n== k\n* A\n* B\n- {true: ->->|-> END}",
        "-> k ->\n== k\n<- more\n== more\n* A\n->->",
        "CONST A = 1\nCONST A = 1\nVAR a = A\nVAR b = a + 1",
        "VAR n = 1\n== k(n)\n{n}\n== j\n~ temp n = 2\n{n}",
        "== function f()\nreturn to the village",
        "=====\n= 12\n{true: ~ la la la}",
    ] {
        assert_eq!(problems(text), [], "{text}");
    }
}

#[test]
fn a_failure_in_a_function_names_its_callers() {
    let said = transcript(
        "-> k\n== k\n-> fight ->\n== fight\n{half(0)}\n->->\n== function half(n)\n~ return 1 / n",
        &[],
    );
    assert_mentions(
        &said,
        &["story.ink:8: in `half`, called by `fight` at story.ink:5, called by `k` at story.ink:3"],
    );
}
