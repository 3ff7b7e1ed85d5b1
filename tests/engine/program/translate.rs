//! `tilewalk translate`, and the other commands on a game that has translations.

use super::expect;
use crate::kit::{Kit, assert_mentions};
use crate::languages::{po, telling};
use tilewalk::{Extensions, Game, Options, Project};

const STORY: &str = "VAR gold = 3\nVAR goal = \"\"\nVAR secret = \"unseen\"\n=== hi\nElder: Good morning, traveller. // A note\n\
    ~ goal = \"Find the key\"\nElder: You have {gold} coins. # portrait: none\n>>> set self routine \"\"\n\
    * [Yes] -> END\n* No[.], never.\n  Elder: A pity.\n+ [Later]\n- {get(\"self\", \"health\"): -> END}\n";

fn game() -> Kit {
    telling(STORY, "[ui]\nhud = [\"Gold {gold}\", \"{goal}\"]\n[items]\nkey = { text = \"It opens.\" }\n")
}

fn fill(kit: &Kit, original: &str, translation: &str) {
    kit.edit("lang/de.po", po(&[(original, "")]).trim(), po(&[(original, translation)]).trim());
}

/// The lines of one message, which may be an obsolete one.
fn message(kit: &Kit, original: &str) -> String {
    let text = kit.read("lang/de.po");
    text.split("\n\n").find(|own| own.contains(&format!("msgid {original:?}\n"))).expect(original).to_owned()
}

#[test]
fn it_lists_what_players_see_and_nothing_else_with_notes_for_the_translator() {
    let kit = game();
    expect(&kit, "translate . de", 0, &["de.po", "0 stale, 11 missing"]);
    let text = kit.read("lang/de.po");
    let own = text.split("msgctxt").next().unwrap().lines().filter_map(|line| line.strip_prefix("msgid "));
    let wanted = "\"\" \"Gold {gold}\" \"It opens.\" \"key\" \"Main\" \"Elder: Good morning, traveller.\" \"Find the key\" \
        \"Elder: You have {gold} coins.\" \"Yes\" \"No[.], never.\" \"Elder: A pity.\" \"Later\"";
    assert_eq!(own.collect::<Vec<_>>().join(" "), wanted);
    let notes =
        ["#. Speaker: Elder, in the knot hi", "#. The line before: Elder: Good morning", "#: story.ink:7"];
    assert_mentions(&message(&kit, "Elder: You have {gold} coins."), &notes);
    assert_mentions(&message(&kit, "Later"), &["A choice", "The line before: Elder: You have"]);
    assert_mentions(&message(&kit, "New game"), &["Model-translated", "msgstr \"Neues Spiel\""]);
    expect(&kit, "translate . de", 0, &["up to date"]);
    expect(&kit, "check .", 0, &["11 of", "missing"]);
}

#[test]
fn tags_alone_are_not_listed_and_a_condition_is_no_speaker() {
    let kit = telling(
        "VAR gap = \"<br>\"\n=== hi\n<br>\n<key=fire>\n{gap}\n{gap: Yes.}\nHP\\: 3\nAnn: {gap: No.}",
        "",
    );
    expect(&kit, "translate . de", 0, &["de.po"]);
    let text = kit.read("lang/de.po");
    assert!(!text.contains("<br>") && !text.contains("<key"), "{text}");
    assert_mentions(&message(&kit, "{gap: Yes.}"), &["#. A line"]);
    assert_mentions(&message(&kit, "HP\\: 3"), &["#. A line"]);
    assert_mentions(&message(&kit, "Ann: {gap: No.}"), &["#. Speaker: Ann"]);
}

#[test]
fn an_edit_makes_only_its_own_line_stale_and_no_work_is_ever_lost() {
    let kit = game();
    expect(&kit, "translate . de", 0, &[]);
    fill(&kit, "Elder: Good morning, traveller.", "Ältester: Guten Morgen.");
    fill(&kit, "Elder: You have {gold} coins.", "Ältester: {gold} Taler.");
    fill(&kit, "Later", "Später");
    kit.edit("lang/de.po", "msgid \"Later\"", "# Ask Jo\nmsgid \"Later\"");
    kit.edit("lang/de.po", "Neues Spiel", "Von vorn");
    kit.edit("lang/de.po", "\"Language: de\\n\"", "\"Language: de\\n\"\n\"Last-Translator: Jo\\n\"");
    expect(&kit, "translate . de", 0, &[]);
    let finished = kit.read("lang/de.po");

    kit.edit(
        "story.ink",
        "Elder: Good morning, traveller.",
        "A bell rings.\nElder: Good evening, traveller.",
    );
    kit.edit("story.ink", "+ [Later]\n", "");
    expect(&kit, "translate . de", 0, &["1 stale", "2 no longer in the game"]);
    let stale = ["#, fuzzy", "Before an edit: Elder: Good morning", "Guten Morgen"];
    assert_mentions(&message(&kit, "Elder: Good evening, traveller."), &stale);
    assert!(message(&kit, "A bell rings.").ends_with("msgstr \"\""));
    assert!(!message(&kit, "Elder: You have {gold} coins.").contains("fuzzy"));
    assert_mentions(&message(&kit, "Later"), &["# Ask Jo", "#~ msgstr \"Später\""]);
    expect(&kit, "translate . de", 0, &["up to date"]);
    expect(&kit, "check .", 0, &["stale", "Good evening"]);
    let game = kit.with(Options::new().language("de").input("action wait*20 action wait*20"));
    assert_eq!(game.state().dialogue().unwrap().text(), "Good evening, traveller.");

    kit.write("story.ink", STORY);
    expect(&kit, "translate . de", 0, &["0 stale"]);
    assert!(kit.read("lang/de.po").starts_with(&finished));
}

#[test]
fn it_leaves_the_file_alone_if_that_or_the_game_is_broken() {
    let kit = game();
    let broken = "msgid \"Yes\"\nmsgstr \"Ja";
    kit.write("lang/de.po", broken);
    expect(&kit, "translate . de", 1, &["de.po:2"]);
    expect(&kit, "check .", 1, &["de.po:2"]);
    assert_eq!(kit.read("lang/de.po"), broken);
    kit.write("lang/de.po", po(&[("Yes", "Ja")]));
    kit.edit("story.ink", "{gold} coins", "{gold coins");
    expect(&kit, "translate . de", 1, &["story.ink:7"]);
    assert_eq!(kit.read("lang/de.po"), po(&[("Yes", "Ja")]));
    expect(&kit, "translate . ../de", 2, &["such as de"]);
    expect(&kit, "translate demo de", 2, &["not a game's folder"]);
}

#[test]
fn a_case_and_render_take_a_language() {
    let kit = game();
    kit.write("lang/de.po", po(&[("Elder: Good morning, traveller.", "Ältester: Guten Morgen.")]));
    expect(&kit, "render . --language de --input action --state -", 0, &["Guten Morgen."]);
    expect(&kit, "render . --language fr --state -", 2, &["unknown language `fr`"]);
    let case =
        "language = \"de\"\ninput = \"action\"\npicture = false\nexpect.dialogue.speaker = \"Ältester\"";
    kit.write("tests/german.toml", case);
    expect(&kit, "test .", 0, &["1 passed"]);
}

#[test]
fn an_export_carries_the_languages_and_their_fonts_but_not_the_translators_notes() {
    let kit = game();
    let head = "# Private\nmsgid \"\"\nmsgstr \"Last-Translator: Private\\n\"\n#~ msgid \"Cut scene\"\n#~ msgstr \"Private\"\n";
    kit.write("lang/ja.po", head.to_owned() + &po(&[("Elder: Good morning, traveller.", "ハナコ: ハイ。")]));
    kit.write("fonts/kana.bdf", include_bytes!("../../recipes/art/kana.bdf"));
    kit.write("game.toml", kit.read("game.toml") + "[languages.ja]\nfont = \"fonts/kana.bdf\"\n");
    expect(&kit, "export . -o game.tilewalk", 0, &[]);
    let bytes = std::fs::read(kit.path("game.tilewalk")).unwrap();
    let options = Options::new().language("ja").input("action wait*20");
    let exported = Game::with(&Project::from_bytes(&bytes, Extensions::new()).unwrap(), &options).unwrap();
    assert_eq!(exported.state().dialogue().unwrap().speaker(), Some("ハナコ"));
    assert!(exported.frame() == kit.with(options).frame());
    let mut archive = zip::ZipArchive::new(std::io::Cursor::new(bytes)).unwrap();
    assert!(!std::io::read_to_string(archive.by_name("lang/ja.po").unwrap()).unwrap().contains("Private"));
}
