//! Text files as people really save and type them.

use crate::kit::{Kit, assert_mentions};
use tilewalk::Options;

const FILES: [&str; 5] = ["game.toml", "main.tmx", "tiles.tsx", "story.ink", "a.replay"];

fn recorded() -> Kit {
    let kit = Kit::game(
        "@.A",
        &["A npc behavior=still script=hello"],
        "VAR n = 0\n=== hello\n~ n++\nZoé: Ça va? Привет!\n",
    );
    kit.with(Options::new().input("right*9 action wait*30").record(kit.path("a.replay")));
    kit
}

#[test]
fn line_ends_byte_order_marks_and_stray_spaces_change_nothing() {
    let ways: [fn(&str) -> Vec<u8>; 6] = [
        |text| text.replace('\n', "\r\n").into(),
        |text| text.replace('\n', "\r").into(),
        |text| format!("\u{feff}{text}").into(),
        |text| format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |text| format!("\n{}", text.replace('\n', " \t\n  ")).into(),
        |text| text.trim_end().replace('é', "e\u{301}").into(),
    ];
    let clean = recorded();
    let clean = clean.with(Options::new().replay(clean.path("a.replay")));
    for way in ways {
        let kit = recorded();
        FILES.iter().for_each(|file| kit.write(file, way(&kit.read(file))));
        let game = kit.with(Options::new().replay(kit.path("a.replay")));
        assert!(game.state() == clean.state() && game.frame() == clean.frame());
    }
}

#[test]
fn an_accent_typed_apart_from_its_letter_is_drawn_on_it_in_the_hud_and_in_choices() {
    let frame = |e: &str| {
        let story =
            format!("VAR who = \"Zo{e}\"\n=== hello\n+ [{}]\n- -> END\n", format!("{e}t{e} ").repeat(11));
        let kit = Kit::game("@.A", &["A npc behavior=still script=hello"], &story);
        kit.write("game.toml", format!("{}\n[ui]\nhud = \"Caf{e} {{who}}\"", kit.read("game.toml")));
        kit.after("right*9 action wait*30").frame()
    };
    assert!(frame("e\u{301}") == frame("é") && frame("é") != frame("e"));
}

#[test]
fn names_classes_and_keywords_match_in_any_letter_case() {
    let kit = recorded();
    kit.write(
        "game.toml",
        "START = \"Main.TMX\"\nStory = \" story.ink \"\n[Hero]\nHealth = 6\nMovement = \"GRID\"",
    );
    for (old, new) in [
        ("\"npc\"", "\"NPC\""),
        ("\"behavior\" value=\"still\"", "\"Behaviour\" value=\" Still\""),
        ("hello", "Hello"),
    ] {
        kit.edit("main.tmx", old, new);
    }
    assert_eq!(
        kit.with(Options::new().replay(kit.path("a.replay"))).state().dialogue().unwrap().speaker(),
        Some("Zoé")
    );
}

#[test]
fn text_in_an_unknown_encoding_is_refused_by_its_line() {
    let kit = recorded();
    kit.write("story.ink", b"=== hello\nZo\xe9\n");
    assert_mentions(&kit.refusal(), &["story.ink:2", "save the file as UTF-8"]);
}

#[test]
fn a_setting_that_cannot_count_gets_a_warning() {
    let warnings = |objects: &[&str], more: &str| {
        let kit = Kit::game("@A", objects, "");
        std::fs::create_dir(kit.path("me")).unwrap();
        std::fs::copy(kit.path("tiles.png"), kit.path("me/walk_down.png")).unwrap();
        kit.write("game.toml", kit.read("game.toml") + more);
        kit.project().warnings().map(|warning| format!("{warning}\n")).collect::<String>()
    };
    assert_eq!(warnings(&["A npc Solid=true Behaviour=still"], "[kinds.bat]\nbehaviour = 'still'"), "");
    assert_mentions(&warnings(&["A npc Solid=true solid=false"], ""), &["main.tmx:", "only `solid` counts"]);
    for (more, words) in [
        ("behaviour = 'still'\nbehavior = 'wander'", "only `behavior` counts"),
        ("[kinds.bat]\nbehavior = 'still'\nbehaviour = 'wander'", "only `behaviour` counts"),
        ("[items]\nkey = { behaviour = 1, behavior = 2 }", "only `behavior` counts"),
        ("[ui]\nfont_size = 12", "there is no `font`"),
        ("[languages.de]\nfont_size = 12", "there is no `font`"),
        ("[items]\nkey = { area = [0, 0, 8, 8] }", "there is no `icon`"),
        ("[sheets]\nhero = { file = 'me', cell = [16, 16] }", "do nothing for a folder"),
    ] {
        assert_mentions(&warnings(&[], more), &[words]);
    }
}

#[test]
fn a_slip_in_game_toml_gets_its_line_and_a_way_out() {
    let kit = recorded();
    for (text, words) in [
        ("start = \"main.tmx\"\ntitel = \"x\"", ["game.toml:2", "did you mean `title`"]),
        ("start = “main.tmx”", ["game.toml:1", "straight quotes"]),
        ("start = \"maps\\main.tmx\"", ["game.toml:1", "write paths with `/`"]),
        ("start = \"main.tmx\"\nStart = \"b.tmx\"", ["game.toml:2", "the same key"]),
        ("title = \"x\"", ["game.toml:1", "`start` is missing"]),
        ("format = 99\nnovelty = 1", ["game.toml:1", "update tilewalk"]),
    ] {
        kit.write("game.toml", text);
        assert_mentions(&kit.refusal(), &words);
    }
}
