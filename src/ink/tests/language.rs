//! What each part of the language shows.

use super::{assert_plays, transcript};

#[test]
fn text_glue_comments_and_tags() {
    assert_plays(&[
        ("  Two   \t spaces.  \n\n\nNext.", &[], "Two spaces. / Next."),
        ("A /* b\nc */ d // e\nTODO: f\ng", &[], "A / d / g"),
        ("Up <>\nthe\n<> hill <>\n-> top\n== top\nagain.", &[], "Up the hill again."),
        ("Привет <>\nмир.", &[], "Привет мир."),
        ("To -> gate\n== gate\nthe gate.", &[], "To the gate."),
        (r"\{a\} \# b \| c \/\/ d", &[], "{a} # b | c // d"),
        ("VAR n = 2\n# first\nHi. # mood: {n} # last\nBye.", &[], "Hi. #first #mood: 2 #last / Bye."),
        ("{true:\n# one\n}\nHello. #", &[], "Hello."),
        ("{f()}\n{f()}{f()}\n== function f\n{&a,|<> }", &[], "a,a,"),
        ("A {false: b}\n{false: c}\nd", &[], "A / d"),
    ]);
}

#[test]
fn choices_show_their_halves_and_are_used_up() {
    assert_plays(&[
        ("* Well[.], no.\n  Oh.", &[0], "[Well.] / Well, no. / Oh."),
        ("VAR open = true\n* [{open:Shut|Open} the gate] Done.", &[0], "[Shut the gate] / Done."),
        ("- (top)\n* [a] -> top\n+ [b] -> top", &[0, 0], "[a|b] / [b] / [b]"),
        (
            "- (top)\n* -> out\n* [a] A -> top\n* [b] B -> top\n== out\nOut.",
            &[1, 0],
            "[a|b] / B / [a] / A Out.",
        ),
        ("* {false} [a]\n* {true} {1 > 0}\n  [b]\n* ->\n  c", &[], "[b]"),
        ("* {false} [a]\n* ->\n  Fell.\n- On.", &[], "Fell. / On."),
        ("- (top)\n+ [{One|Two|Many}] -> top", &[0, 0, 0], "[One] / [Two] / [Many] / [Many]"),
        ("* [a]\n* [b]\n* {CHOICE_COUNT() < 2} [c]", &[], "[a|b]"),
    ]);
}

#[test]
fn weaves_gather_their_loose_ends() {
    let nested = "* a\n  * * b\n  * * c\n  - - d\n  * * e\n* f\n- g\n* h\n- i";
    assert_plays(&[
        (nested, &[0, 1, 0, 0], "[a|f] / a / [b|c] / c / d / [e] / e / g / [h] / h / i"),
        (nested, &[1], "[a|f] / f / g / [h]"),
        ("* (kind) [a]\n* (rude) [b]\n- {kind} {rude}", &[1], "[a|b] / 0 1"),
        ("- (top) {top}\n{top < 3: -> top}\nEnd.", &[], "1 / 2 / 3 / End."),
        ("-> k.s.here\n== k\nNo.\n= s\nNo.\n- (here) {k} {k.s} {here}", &[], "1 1 1"),
        ("-> k\n== k\n= first\nOne. -> second\n= second\nTwo.", &[], "One. Two."),
        ("{true:\n  * [a] -> out\n}\n* [b]\n== out\nOut.", &[0], "[a|b] / Out."),
    ]);
}

#[test]
fn conditions_switches_and_sequences() {
    let thrice = |line: &str| transcript(&format!("- (top)\n{line}\n{{top < 4: -> top}}"), &[]);
    assert_eq!(thrice("{a|b}"), "a / b / b / b");
    assert_eq!(thrice("{&a|b|c}"), "a / b / c / a");
    assert_eq!(thrice("x{!a||c}"), "xa / x / xc / x");
    assert_eq!(thrice("{&a{1|2}|b}"), "a1 / b / a2 / b");
    assert_eq!(thrice("{cycle:\n- a\n  b\n- c\n}"), "a / b / c / a / b / c");
    let mut shuffled: Vec<char> = thrice("{~a|b|c|d}").chars().filter(char::is_ascii_lowercase).collect();
    shuffled.sort();
    assert_eq!(shuffled, ['a', 'b', 'c', 'd']);
    assert!(thrice("{shuffle stopping:\n- a\n- b\n- z\n}").ends_with("z / z"));
    assert_plays(&[
        ("{ 0 > 1:\n  Rich.\n-else:\n  Poor.\n}", &[], "Poor."),
        ("VAR n = 2\n{\n- n == 1: One.\n- n == 2: Two.\n- else: More.\n}", &[], "Two."),
        ("VAR n = 7\n{n:\n- 1: One.\n- 2: Two.\n- else: More.\n}", &[], "More."),
        ("VAR shut = false\n{!shut: Open.|Shut.}", &[], "Open."),
    ]);
}

#[test]
fn sums_and_their_kinds() {
    for (sum, right) in [
        ("1 + 2 * 3", "7"),
        ("10 * 3 / 4", "7"),
        ("-7 / 2", "-3"),
        ("-7 % 2", "-1"),
        ("7 mod 4", "3"),
        ("7 / 2.0", "3.5"),
        ("1.5 + 1.5", "3"),
        ("POW(2, 10)", "1024"),
        ("INT(-4.8)", "-4"),
        ("FLOOR(-4.8)", "-5"),
        ("CEILING(4.2)", "5"),
        ("MIN(3, 2) + MAX(3, 2)", "5"),
        ("true + 1", "2"),
        ("not 0 and 2 > 1", "true"),
        ("\"a\" + 1", "a1"),
        ("\"lantern\" ? \"ant\"", "true"),
        ("\"{1 + 1}\" == \"2\"", "true"),
        ("RANDOM(4, 4)", "4"),
    ] {
        assert_eq!(transcript(&format!("{{{sum}}}"), &[]), right, "{sum}");
    }
    assert_plays(&[
        ("CONST MOST = 3\nVAR n = MOST\n~ n += 2\n~ n--\n~ temp t = n * 2\n{t}", &[], "8"),
        ("VAR 金 = 1\nVAR größe = 2\n-> πόλη\n== πόλη\n{金 + größe}", &[], "3"),
    ]);
}

#[test]
fn functions_tunnels_and_threads() {
    assert_plays(&[
        ("{f(5)}\n== function f(n)\n{n < 2:\n~ return 1\n}\n~ return n * f(n - 1)", &[], "120"),
        ("VAR n = 1\n~ add(n, 2)\n{n}\n== function add(ref a, b)\n~ a += b", &[], "3"),
        ("I have {some()} left.\n== function some()\n\n  three\n", &[], "I have three left."),
        ("-> a -> b ->\nBack.\n== a\nA\n->->\n== b\nB\n->->", &[], "A / B / Back."),
        ("-> a ->\nNo.\n== a\n->-> b\n== b\nB", &[], "B"),
        ("VAR to = -> a\n-> via(to)\n== via(-> next)\n-> next\n== a\nA", &[], "A"),
        (
            "<- side(2)\nMain.\n* [m]\n== side(n)\nSide.\n* [s] S{n}\n- -> DONE",
            &[0],
            "Side. / Main. / [s|m] / S2",
        ),
        ("<- side\n* [m]\n== side\n-> END", &[], ""),
        (
            "-> k\n== k\n* [a]\n- * [b]\n- {TURNS_SINCE(-> k)} {TURNS_SINCE(-> z)} {READ_COUNT(-> k)}\n== z\nZ",
            &[0, 0],
            "[a] / [b] / 2 -1 1",
        ),
        ("EXTERNAL f(a)\n{f(1)}\n== function f(a)\n~ return a + 1", &[], "2"),
    ]);
}

#[test]
fn lists_keep_a_fixed_order() {
    let lists = "LIST tool = (saw), axe, (awl), file = 9\nLIST hue = red, blue\n";
    for (logic, shown, right) in [
        ("", "tool", "saw, awl"),
        ("~ tool += axe\n~ tool -= saw", "tool", "axe, awl"),
        ("~ tool = saw\n~ tool++", "tool", "axe"),
        ("~ tool = ()", "LIST_ALL(tool)", "saw, axe, awl, file"),
        ("", "LIST_INVERT(tool)", "axe, file"),
        ("", "LIST_COUNT(tool) + LIST_VALUE(file)", "11"),
        ("", "tool(2)", "axe"),
        ("", "tool has saw and tool hasnt (saw, axe)", "true"),
        ("", "tool ^ (awl, file)", "awl"),
        ("", "LIST_RANGE(LIST_ALL(tool), 2, 3)", "axe, awl"),
        ("", "axe > saw", "true"),
        ("", "(axe, saw, blue, red)", "red, saw, blue, axe"),
        ("", "LIST_MIN((saw, red))", "red"),
    ] {
        assert_eq!(transcript(&format!("{lists}{logic}\n{{{shown}}}"), &[]), right, "{shown}");
    }
}
