//! Playing a game in another language, and what `check` says of a translation.

use crate::kit::{Kit, assert_mentions, json};
use tilewalk::{Game, Options, Project};

/// A game whose one NPC runs the knot `hi`.
pub fn telling(story: &str, more_toml: &str) -> Kit {
    let kit = Kit::game("@.\nA.", &["A npc behavior=still script=hi"], story);
    kit.write("game.toml", kit.read("game.toml") + more_toml);
    kit
}

pub fn po(messages: &[(&str, &str)]) -> String {
    messages.iter().map(|(original, own)| format!("msgid {original:?}\nmsgstr {own:?}\n\n")).collect()
}

fn in_german(kit: &Kit, messages: &[(&str, &str)]) -> Project {
    kit.write("lang/de.po", po(messages));
    kit.project().in_language("de").unwrap()
}

/// What is on the screen, as `Speaker/words/choice/choice`.
fn shown(game: &Game) -> String {
    let state = game.state();
    let Some(dialogue) = state.dialogue() else { return String::new() };
    let choices = dialogue.choices().iter().map(String::as_str);
    dialogue.speaker().into_iter().chain([dialogue.text()]).chain(choices).collect::<Vec<_>>().join("/")
}

/// Talks to the NPC, and gives each line up to the end, taking the first of any choices.
fn lines_in(game: &mut Game) -> Vec<String> {
    game.play("action wait*40").unwrap();
    let mut lines = Vec::new();
    while game.state().dialogue().is_some() {
        lines.push(shown(game));
        game.play("action wait*40").unwrap();
    }
    lines
}

fn lines_of(story: &str, messages: &[(&str, &str)]) -> Vec<String> {
    let project = in_german(&telling(story, ""), messages);
    assert_eq!(project.errors().map(ToString::to_string).collect::<Vec<_>>(), [""; 0]);
    lines_in(&mut Game::new(&project, 0))
}

fn joined<'a>(problems: impl Iterator<Item = &'a tilewalk::Error>) -> String {
    problems.map(|error| format!("{error}\n")).collect()
}

#[test]
fn lines_speakers_and_choices_are_translated_and_what_is_missing_falls_back() {
    let story = "VAR gold = 1\n=== hi\nElder: You have {gold} coins. # mood\nUntouched.\nWell?\n\
        * (yes) {gold} I will[.] do it. -> bye\n+ [No] # cancel\n=== bye\n<> Bye.";
    let messages = [
        ("Elder: You have {gold} coins.", "Ältester: {gold} {gold == 1: Münze|Münzen} hast du."),
        ("Well?", "Achtung: Nun?"),
        ("I will[.] do it.", "{gold}-mal ja[!], gern."),
        ("No", "Nein"),
        ("<> Bye.", "<> Tschüs."),
    ];
    let wanted = [
        "Ältester/1 Münze hast du.",
        "Untouched.",
        "Achtung: Nun?/1-mal ja!/Nein",
        "1-mal ja, gern. Tschüs.",
    ];
    assert_eq!(lines_of(story, &messages), wanted);
}

#[test]
fn a_translation_may_begin_with_a_sign_that_ink_would_read_as_syntax() {
    for own in
        ["- Bonjour", "*seufz*", "TODO va bien", "~ la la", "=== x", "(leise) ja", "VAR x", "siehe a//b /* c"]
    {
        let lines = lines_of("=== hi\n{true:\n- true: Hi\n}\n* Hi\n- Hi", &[("Hi", own)]);
        assert_eq!(lines, [format!("{own}/{own}"), own.to_owned(), own.to_owned()]);
    }
}

#[test]
fn a_knot_can_have_its_own_translation_of_a_line() {
    let kit = telling("=== hi\nRight.\n-> road\n=== road\nRight.", "");
    kit.write(
        "lang/de.po",
        po(&[("Right.", "Richtig.")]) + "msgctxt \"road\"\n" + &po(&[("Right.", "Rechts.")]),
    );
    assert_eq!(lines_in(&mut kit.with(Options::new().language("DE"))), ["Richtig.", "Rechts."]);
}

#[test]
fn functions_run_once_and_a_line_that_an_order_interrupts_is_still_whole() {
    let story = "VAR hits = 0\n=== hi\nYou deal {hit()} to {foe()}.\nHits {hits}\n\
        === function hit()\n~ hits++\n>>> wait 5\n~ return 3\n=== function foe()\nthe bat";
    let messages =
        [("You deal {hit()} to {foe()}.", "{foe()} erleidet {hit()}."), ("the bat", "Die Fledermaus")];
    assert_eq!(lines_of(story, &messages), ["Die Fledermaus erleidet 3.", "Hits 1"]);
}

#[test]
fn text_in_a_variable_is_translated_where_it_is_shown_and_logic_sees_the_original() {
    let story = "VAR goal = \"\"\nVAR thing = \"key\"\nLIST mood = (calm), (glad)\n=== hi\n\
        ~ aim(\"Find the {thing}\")\n{goal}\n{goal == \"Find the key\": Same.}\n\
        ~ goal = \"Take \" + 2 + \" {mood ? calm: steps|leaps}\"\n{goal}, {mood}\n>>> panel Notes on the {thing}\n{thing}\n\
        === function aim(text)\n~ goal = text";
    let messages = [
        ("Find the {thing}", "{thing} finden"),
        ("key", "Schlüssel"),
        ("{goal == \"Find the key\": Same.}", "{goal == \"Find the key\": Gleich.}"),
        ("Take {2} {mood ? calm: steps|leaps}", "{mood ? calm:Schritte|Sprünge}: {2}"),
        ("calm", "ruhig"),
        ("Notes on the {thing}", "{thing}-Notizen"),
    ];
    let project = in_german(&telling(story, ""), &messages);
    let mut game = Game::new(&project, 0);
    let wanted = ["Schlüssel finden", "Gleich.", "Schritte: 2, ruhig, glad", "Schlüssel-Notizen/Schlüssel"];
    assert_eq!(lines_in(&mut game), wanted);
    assert_eq!(game.state().variable("thing").as_deref(), Some("key"));
}

#[test]
fn a_translated_name_is_suggested_whole() {
    let story = "VAR name = \"Wren\"\n=== hi\n>>> ask name 4\nHi {name}.";
    let mut game = Game::new(&in_german(&telling(story, ""), &[("Wren", "Zaunkönig")]), 0);
    game.play("action wait").unwrap();
    assert_eq!(json(&game)["menu"]["text"], "Zaunkönig");
}

#[test]
fn a_name_that_the_player_has_typed_is_never_translated() {
    let story = "VAR name = \"Wren\"\nVAR tool = \"Axe\"\n=== hi\n>>> ask name\nHi {name}.\n{tool}";
    let project = in_german(&telling(story, ""), &[("Wren", "Wera"), ("Axe", "Beil")]);
    let mut game = Game::new(&project, 0);
    game.play("action wait").unwrap();
    assert_eq!(json(&game)["menu"]["text"], "Wera");
    game.play("type Axe wait*20").unwrap();
    assert_eq!(shown(&game), "Hi Axe.");
}

/// Each of these texts is looked at in a game that is written in German, and in one that is translated into it.
#[test]
fn every_screen_looks_as_if_the_game_had_been_written_in_the_language() {
    let texts = [
        ("Gold {gold}", "Taler {gold}"),
        ("Find the key", "Such den Schlüssel"),
        ("Red potion", "Roter Trank"),
        ("Heals {gold}.", "Heilt {gold}."),
        ("Journal", "Tagebuch"),
        ("Big Bat", "Riesenfledermaus"),
        ("Elder: Hello.", "Ältester: Hallo."),
        ("Quests", "Aufträge"),
        ("Keep out", "Draußen bleiben"),
    ];
    let story = "VAR gold = 3\nVAR goal = \"Find the key\"\n=== hi\n~ potion = 1\n>>> set self health 3\n>>> set self bar \"Big Bat\"\n\
        Elder: Hello.\n>>> set self note \"Keep out\"\n{get(\"self\", \"note\")}\n>>> shop gold potion\n=== journal\n>>> panel Quests\n{goal}";
    let toml = "[ui]\nhud = [\"Gold {gold}\", \"{goal}\"]\n[items]\npotion = { name = \"Red potion\", text = \"Heals {gold}.\", price = 1 }\n\
        [menu]\nJournal = \"journal\"\n[portraits]\nelder = \"tiles.png\"\n";
    let translated = in_german(&telling(story, toml), &texts);
    let rewrite = |text: &str| texts.iter().fold(text.to_owned(), |text, (old, new)| text.replace(old, new));
    let native = telling(&rewrite(story), &rewrite(toml).replace("elder", "\"ältester\""));
    native.edit("game.toml", "format = 2\n", "format = 2\nlanguage = \"de\"\n");
    let [mut own, mut other] = [translated, native.project()].map(|project| Game::new(&project, 0));
    for input in [
        "action wait*20",
        "action wait*20",
        "action wait*20",
        "fire wait bag",
        "action",
        "fire wait down action wait*5",
    ] {
        own.play(input).unwrap();
        other.play(input).unwrap();
        assert!(own.frame() == other.frame(), "after `{input}`: {}", shown(&own));
    }
    assert_eq!(shown(&own), "Aufträge/Such den Schlüssel");
}

#[test]
fn a_members_name_in_a_variable_is_translated_unless_it_was_typed() {
    let party = "[party.wren]\nname = \"{name}\"\nhp = 30\n";
    let messages = [("Wren", "Meise"), ("Rat", "Ratte")];
    let screen = |name: &str, messages: &[(&str, &str)], input: &str| {
        let kit = telling(
            &format!("VAR name = \"{name}\"\n=== hi\n>>> ask name\n=== other\n~ name = \"Rat\""),
            party,
        );
        let mut game = Game::new(&in_german(&kit, messages), 0);
        game.play(&format!("{input} bag wait*3")).unwrap();
        game.frame()
    };
    assert!(screen("Wren", &messages, "") == screen("Meise", &[], ""));
    assert!(screen("Wren", &messages, "") != screen("Wren", &[], ""));
    let typing = "talk A type Rat wait";
    assert!(screen("Wren", &messages, typing) == screen("Meise", &[], typing));
}

#[test]
fn two_titles_with_one_translation_are_still_told_apart() {
    let story = "VAR n = 0\n=== one\n~ n += 1\n=== ten\n~ n += 10\n=== hi\n~ bun = 1\n~ roll = 1";
    let toml = "[items]\nbun = { name = \"Sweet bun\", use = \"one\" }\nroll = { name = \"Soft roll\", use = \"ten\" }\n\
        [menu]\nSnack = \"one\"\nBite = \"ten\"\n";
    let messages =
        [("Sweet bun", "Brötchen"), ("Soft roll", "Brötchen"), ("Snack", "Imbiss"), ("Bite", "Imbiss")];
    let german = in_german(&telling(story, toml), &messages);
    for (goal, n) in [
        ("use \"Sweet bun\"", "1"),
        ("use \"Soft roll\"", "10"),
        ("bag choose Snack", "1"),
        ("bag choose Bite", "10"),
    ] {
        let mut game = Game::new(&german, 0);
        game.play(&format!("talk A wait {goal} wait")).unwrap();
        assert_eq!(game.state().variable("n").as_deref(), Some(n), "{goal}");
    }
}

#[test]
fn goals_take_the_original_words_and_a_save_opens_in_any_language() {
    let story = "VAR beats = 0\nVAR eaten = 0\n=== hi\n~ bun = 2\n{One|Two|Three}\n* [Left {beats > 999: behind}]\n>>> start drum\n* [Right]\n+ [Stay]\n- -> END\n\
        === drum\n>>> wait 50\n~ beats++\nBoom.\n=== eat\n~ eaten++";
    let kit =
        telling(story, "[items]\nbun = { name = \"Sweet bun\", use = \"eat\" }\n[menu]\nSnack = \"eat\"\n");
    let messages = [
        ("{One|Two|Three}", "{Eins|Zwei|Drei}"),
        ("Left {beats > 999: behind}", "Right {beats > 999: hinten}"),
        ("Right", "[Rechts]"),
        ("Boom.", "Bumm."),
        ("Sweet bun", "Krapfen"),
        ("Snack", "Imbiss"),
    ];
    let german = in_german(&kit, &messages);
    let english = german.in_language("en").unwrap();
    for (first, second, wanted) in
        [(&german, &english, ["Boom.", "Two/Right/Stay"]), (&english, &german, ["Bumm.", "Zwei/Rechts/Stay"])]
    {
        let mut game = Game::new(first, 0);
        game.play("talk A choose Left use \"Sweet bun\" wait bag choose Snack wait").unwrap();
        let mut game = Game::from_save(second, &game.to_save().unwrap()).unwrap();
        assert_eq!(game.state().variable("eaten").as_deref(), Some("2"));
        game.play("wait*70").unwrap();
        assert_eq!(shown(&game), wanted[0]);
        game.play("action wait*5 action wait*20").unwrap();
        assert_eq!(shown(&game), wanted[1]);
    }
}

#[test]
fn a_replay_knows_its_language_and_plays_in_no_other() {
    let kit = telling("=== hi\nHello.", "");
    let german = in_german(&kit, &[("Hello.", "Hallo.")]);
    for (code, file, text) in [("de", "de.replay", "Hallo."), ("en", "en.replay", "Hello.")] {
        kit.with(Options::new().language(code).input("action wait*40").record(kit.path(file)));
        assert_eq!(kit.read(file).contains("\nlanguage de\n"), code == "de");
        for project in [&kit.project(), &german] {
            assert_eq!(shown(&Game::with(project, &Options::new().replay(kit.path(file))).unwrap()), text);
        }
    }
    let refusal = |options| Game::with(&kit.project(), &options).unwrap_err().to_string();
    assert_mentions(
        &refusal(Options::new().replay(kit.path("de.replay")).language("en")),
        &["recorded in the language `de`"],
    );
    assert_mentions(&refusal(Options::new().language("fr")), &["unknown language `fr`", "en, de"]);
}

#[test]
fn a_translation_that_would_mislead_is_an_error_and_the_original_is_shown() {
    let head = "VAR gold = 3\nVAR silver = 1\n=== away\n-> END\n=== function pay()\n~ gold--\n=== hi\n";
    let cases = [
        ("Have {gold}.", "Hast gold.", "has lost `{gold}`"),
        ("Have {gold}.", "Hast {silver}.", "has lost `{gold}`"),
        ("Have {gold}.", "Hast {gold.", "the translation: "),
        ("Have {gold}.", "Hast {gold} {nothing}.", "unknown variable `nothing`"),
        ("Have {gold}.", "Hast {gold} {nothing()}.", "unknown function `nothing`"),
        ("{gold > 2: Rich|Poor}", "{gold > 20: Reich|Arm}", "has lost `{gold > 2: ...}`"),
        ("Hello.", "Hallo. -> away", "would change the logic: it adds `-> away`"),
        ("Hello.", "Hallo. {pay()}", "would change the logic: it adds `pay()`"),
        ("Hello.", "Hallo {roll(6)}.", "would change the logic"),
        ("Hello.", "Hallo {true: ~ gold = 9}", "would change the logic"),
        ("Hello.", ">>> end", "would change the logic"),
        ("Hello.", "Hallo <>", "would change the logic"),
        ("Hello.", "Platz #1", "adds the tag"),
        ("{One|Two}", "{Eins|Zwei|Drei}", "would change the logic"),
        ("Go {gold < 0: -> away}", "Geh {gold < 0: |-> away}", "would change the logic"),
    ];
    for (line, translation, words) in cases {
        let kit = telling(&format!("{head}{line}\nFine."), "");
        let project = in_german(&kit, &[("Fine.", "Gut."), (line, translation)]);
        assert_mentions(&joined(project.errors()), &["de.po:5", words]);
        let mut game = Game::new(&project, 0);
        assert_eq!(
            lines_in(&mut game),
            [lines_in(&mut kit.start()).remove(0), "Gut.".to_owned()],
            "{translation}"
        );
        assert_eq!(game.state().variable("gold").as_deref(), Some("3"));
    }
}

#[test]
fn check_names_lost_tags_and_speakers_and_text_that_does_not_fit() {
    let story = "VAR n = 0\n=== hi\n<color=red>Red</color>\nAnn: Hi.\nA<br>B\n<wave>Ho</wave>\nUntouched.";
    let kit = telling(
        story,
        "[ui]\nhud = [\"Score {n}\", \"Hint\"]\n[items]\nbun = { name = \"Bun\", text = \"Sweet.\" }\n",
    );
    let long = "sehr ".repeat(40);
    let messages = [
        ("<color=red>Red</color>", "Rot"),
        ("Ann: Hi.", "Hallo."),
        ("A<br>B", "A B"),
        ("<wave>Ho</wave>", "<wave>Ho</wave> <colour=red>"),
        ("Score {n}", "Punkte"),
        ("Bun", &long),
        ("Sweet.", &long),
        ("You have {}", "Du hast"),
        ("Hint", &long.repeat(3)),
    ];
    let project = in_german(&kit, &messages);
    assert_mentions(
        &joined(project.errors()),
        &[
            "de.po:2: the translation has lost the tag `<color=red>`",
            "de.po:14: the translation has lost `{n}`",
            "de.po:23",
        ],
    );
    let warnings = [
        "de.po:5: the translation has lost its speaker",
        "de.po:8",
        "de.po:11",
        "de.po:17: the translation does not fit",
        "de.po:20: the translation does not fit",
        "de.po:26: the translation does not fit",
    ];
    let told = joined(project.warnings());
    assert_mentions(&told, &warnings);
    assert_mentions(&told, &["are missing", "\"Untouched.\""]);
}

#[test]
fn a_language_has_its_own_font_and_letters_that_are_lacking_are_never_boxes_in_silence() {
    let kit = telling("=== hi\nKey", "[items]\nkey = {}\n");
    kit.write("lang/ja.po", po(&[("Key", "カギ")]));
    let japanese = || kit.project().in_language("ja").unwrap();
    assert_mentions(&joined(japanese().errors()), &["ja.po:2", "the font lacks", "[languages.ja]"]);
    assert_mentions(&joined(japanese().warnings()), &["letters of the menus"]);
    let frame = |project: &Project, input| Game::with(project, &Options::new().input(input)).unwrap().frame();
    assert!(frame(&japanese(), "bag") == frame(&kit.project(), "bag"));
    let boxes = frame(&japanese(), "action wait*9");

    kit.write("kana.bdf", include_bytes!("../recipes/art/kana.bdf"));
    kit.write("game.toml", kit.read("game.toml") + "[languages.ja]\nfont = \"kana.bdf\"\n");
    assert_eq!(joined(japanese().errors()), "");
    assert!(frame(&japanese(), "action wait*9") != boxes);
}

#[test]
fn the_engines_words_give_way_to_the_games_and_those_to_its_po_file() {
    let bag = |words: &str, messages: &[(&str, &str)]| {
        let kit = telling("=== hi\nHi", &format!("[items]\nkey = {{}}\n[words]\n{words}"));
        Game::with(&in_german(&kit, messages), &Options::new().input("bag")).unwrap().frame()
    };
    let [tasche, beutel] = ["bag = \"Tasche\"", "bag = \"Beutel\""].map(|words| bag(words, &[]));
    assert!(tasche != beutel);
    assert!(bag("", &[]) == tasche);
    assert!(bag("", &[("Bag", "Beutel")]) == beutel);
    assert!(bag("bag = \"Satchel\"", &[("Satchel", "Beutel")]) == beutel);
}

#[test]
fn a_po_file_is_read_as_editors_save_it() {
    let kit = telling("=== hi\nCafé \"one\"\nTwo\nThree\nFour", "");
    let text = "\u{feff}# A note\nmsgid \"\"\nmsgstr \"\"\n\"Plural-Forms: nplurals=99999999999; plural=0;\\n\"\n\n\
        #: story.ink:2\n#| msgid \"Cafe\"\nmsgid \"\"\n\"Cafe\u{301} \"\n\"\\\"one\\\"\"\nmsgstr \"\"\n  \"Eins \"\n\"und\\n\"\n\"mehr\\n\"\n\
        #, fuzzy, no-wrap\nmsgid \"Two\"\nmsgstr \"Alt\"\n\n#~| msgid \"Tree\"\n#~ msgid \"Three\"\n#~ msgstr \"Alt\"\nmsgid\t\"Four\"\nmsgstr\"Vier\"";
    kit.write("lang/de.po", text.replace('\n', "\r\n"));
    kit.write("lang/._de.po", [0, 5, 22, 7]);
    assert_eq!(kit.project().languages().collect::<Vec<_>>(), ["en", "de"]);
    assert_eq!(
        lines_in(&mut kit.with(Options::new().language("de"))),
        ["Eins und mehr", "Two", "Three", "Vier"]
    );
}

#[test]
fn a_broken_po_file_is_refused_with_its_line_and_spares_the_other_languages() {
    let kit = telling("=== hi\nHi", "");
    let long = po(&[("Hi", &"a".repeat(17_000))]);
    let twice = po(&[("Hi", "Hallo"), ("Hi", "Moin")]);
    let cases = [
        ("msgid \"Hi\"\nmsgstr \"Hallo", "de.po:2: broken PO file: this text is not in quotes"),
        ("msgid \"Hi\"\nmsgstr “Hallo”", "de.po:2"),
        ("msgid \"Hi\"\nmsgstr \"Ha\"llo\"", "de.po:2"),
        ("msgid \"Hi\"\nmsgstr \"Nr. \\#1\"", "twice"),
        ("msgid \"Hi\"\n# A note\nmsgstr \"Hallo\"", "no `msgstr`"),
        ("msgid \"Hi\"\nmsgstr[99999999999] \"Hallo\"", "de.po:2"),
        ("msgid \"Hi\"\nmsgid_plural \"His\"", "plural"),
        ("<<<<<<< HEAD", "de.po:1"),
        (&twice, "de.po:5: `Hi` has another translation on line 2"),
        (&long, "16 KiB"),
    ];
    for (text, words) in cases {
        kit.write("lang/de.po", text);
        assert_mentions(&kit.project().in_language("de").unwrap_err().to_string(), &[words]);
    }
    for number in 0..64 {
        kit.write(&format!("lang/x{number}.po"), "");
    }
    assert_mentions(&kit.refusal(), &["64 translations"]);
}

#[test]
fn a_damaged_po_file_never_panics() {
    let story = "VAR n = 2\nVAR goal = \"\"\n=== hi\n~ goal = \"Find {n} keys\"\nAnn: {n > 1: {&a|b} 12|c} {goal} <wait=3>\n* Go {n}[!] on\n+ [Stay]";
    let kit = telling(story, "[ui]\nhud = \"{goal} 1\"\n");
    let messages = [
        ("Ann: {n > 1: {&a|b} 12|c} {goal} <wait=3>", "Anna: {goal} {n > 1: {&x|y} 12|z} {n + 1} <wait=3>"),
        ("Find {n} keys", "{n} Schlüssel 3"),
        ("Go {n}[!] on", "Los {n}[!] 4"),
        ("You have {}", "Du hast {} 5"),
    ];
    let head = "msgid \"\"\nmsgstr \"Plural-Forms: nplurals=2;\\n\"\n#: story.ink:5\n#, fuzzy\n#~ msgid \"Old\"\n#~ msgstr \"Alt\"\nmsgctxt \"hi\"\n";
    kit.write("lang/de.po", head.to_owned() + &po(&messages));
    let options = Options::new().language("de").input("action wait*40 action wait*20");
    crate::fuzz::fuzz(&kit, "lang/de.po", || Game::with(&kit.project(), &options));
}

#[test]
fn the_story_gets_an_items_original_words_and_shows_them_translated() {
    let story = "VAR first = \"\"\nVAR second = \"\"\n=== hi\n\
        ~ first = get(\"potion\", \"name\")\n~ second = get(\"gift\", \"name\")\n{first}\n{get(\"gift\", \"note\")}";
    let items = "[items]\npotion = { name = \"Potion\" }\nelixir = { name = \"Elixir\" }\n\
        gift = { name = \"Gift\", note = \"For you\" }\npoison = { name = \"Poison\" }\n";
    let messages = [("Potion", "Trank"), ("Elixir", "Trank"), ("Poison", "Gift"), ("For you", "Für dich")];
    let mut game = Game::new(&in_german(&telling(story, items), &messages), 0);
    assert_eq!(lines_in(&mut game), ["Trank", "Für dich"]);
    assert_eq!(json(&game)["variables"]["first"], "Potion");
    assert_eq!(json(&game)["variables"]["second"], "Gift");
}

#[test]
fn a_game_may_have_64_translations_and_no_more() {
    let kit = telling("=== hi\nHi.", "");
    for number in 0..64 {
        kit.write(&format!("lang/de_{number:02}.po"), "");
    }
    assert_eq!(kit.project().errors().count(), 0);
    kit.write("lang/fr.po", "");
    assert_mentions(&kit.refusal(), &["fr.po", "64 translations"]);
}
