//! Tags in text, and the screens that a story opens: panels, credits, names, selling and the author's menu.

use crate::kit::{Kit, assert_mentions, json, picture};
use serde_json::json;
use tilewalk::{Game, Options};

const ITEMS: &str = r#"
[items]
bun = { price = 5, use = "eat", text = "<color=red>{bun}</color> left" }
gem = { sells_for = 40 }
key = { price = 9, sells_for = 0 }
"#;

/// A game in which the hero faces a sign that runs the knot `k`.
fn talker(knot: &str, more: &str) -> Kit {
    let story = format!("VAR gold = 1\nVAR name = \"Al\"\n=== eat\n~ bun--\n-> END\n=== k\n{knot}");
    let kit = Kit::game("@\nS", &["S sign script=k"], &story);
    kit.write("game.toml", kit.read("game.toml") + ITEMS + more);
    kit
}

fn after(kit: &Kit, input: &str) -> Game {
    kit.after(&format!("action wait {input}"))
}

fn dialogue(kit: &Kit, input: &str) -> serde_json::Value {
    json(&after(kit, input))["dialogue"].clone()
}

fn failure(kit: &Kit, input: &str) -> String {
    let mut game = kit.start();
    game.play(&format!("action wait {input}")).unwrap_err().to_string()
}

fn warnings(kit: &Kit) -> String {
    kit.project().warnings().map(|warning| format!("{warning}\n")).collect()
}

fn shown(line: &str) -> image::RgbaImage {
    picture(&after(&talker(line, ""), "wait*90").frame())
}

fn count_color(image: &image::RgbaImage, [red, green, blue]: [u8; 3]) -> usize {
    image.pixels().filter(|pixel| pixel.0 == [red, green, blue, 255]).count()
}

#[test]
fn the_state_has_no_tags_and_other_brackets_stay() {
    for (line, speaker, text) in [
        ("Ann: A <color=red>red</color> <WAVE>sea</wave>.", Some("Ann"), "A red sea."),
        ("<color=ff8800>Ann</color>: One<br>two<tab=9>3", Some("Ann"), "One two 3"),
        ("Take <icon=bun> with <key=action>!", None, "Take with !"),
        ("1 <b> 2 <3 <wait=soon>", None, "1 <b> 2 <3 <wait=soon>"),
        ("HP\\: 10/20", None, "HP: 10/20"),
        ("Ann: HP\\: 3", Some("Ann"), "HP: 3"),
    ] {
        let said = dialogue(&talker(line, ""), "");
        assert_eq!((said["speaker"].as_str(), said["text"].as_str()), (speaker, Some(text)));
    }
}

#[test]
fn tags_that_show_nothing_move_no_letter() {
    let words = "All of these words make more than one row, so that they have to wrap.";
    assert!(shown(&words.replace("row", "<speed=200>r<wait=3>ow")) == shown(words));
    assert!(shown("ab<tab=0>c") == shown("abc"));
    assert!(shown("a<tab=9> <wave></wave> b") == shown("a<tab=9>b"));
    assert!(shown("a<br>b") != shown("a b"));
    assert!(shown(&format!("{}<br>b", "a".repeat(50))) == shown(&format!("{} b", "a".repeat(50))));
}

#[test]
fn what_does_not_fit_after_a_tab_goes_whole_to_the_next_row() {
    assert!(shown("Gold<tab=48>12345") == shown("Gold<br>12345"));
    assert!(shown("My gold<tab=48>12345") == shown("My gold<br>12345"));
}

#[test]
fn a_colour_ends_in_the_one_outside_it_and_lasts_across_rows() {
    let green = |line| count_color(&shown(line), [0, 255, 0]);
    let one = green("<color=00ff00>X</color>");
    assert!(one > 0);
    assert_eq!(green("<color=00ff00>X<color=red>X</color><br>X</color>X"), 2 * one);
}

#[test]
fn a_key_counts_three_columns_and_a_break_begins_a_row() {
    let pages =
        |line: &str| (1..).find(|&n| dialogue(&talker(line, ""), &"wait*90 action ".repeat(n)).is_null());
    let start = "a<br>b<br>".to_owned() + &"c".repeat(47);
    assert_eq!(pages(&format!("{start}<key=run>")), Some(1));
    assert_eq!(pages(&format!("{start}c<key=up>")), Some(2));
    assert_eq!(pages("a<br><br><br>b"), Some(2));
}

#[test]
fn waits_and_speeds_time_the_typing_and_auto_goes_on() {
    let lasts = |line: &str| {
        let mut game = talker(line, "").after("action");
        (1..200).find(|_| game.play("wait").is_ok() && game.state().dialogue().is_none())
    };
    assert_eq!(lasts("abcdefgh # auto: 10"), Some(14));
    assert_eq!(lasts("abcd<wait=20>efgh # auto: 10"), Some(34));
    assert_eq!(lasts("abcd<speed=25>efgh # auto: 10"), Some(20));
    assert_eq!(lasts("abcdefgh"), None);
}

#[test]
fn a_choice_may_cancel_or_be_disabled_wherever_its_tag_stands() {
    for (rich, leave) in [
        ("[Rich # disabled]", "[Leave # cancel]"),
        ("[Rich] # disabled", "[Leave] #Cancel"),
        ("[Rich] {gold < 5: # disabled}", "Leave # cancel"),
        ("[Rich{gold < 5: # disabled}]", "[Leave] # cancel"),
    ] {
        let kit =
            talker(&format!("+ {rich}\n~ gold = 99\n+ [Poor]\n~ gold = 2\n+ {leave}\n~ gold = 3\n-"), "");
        let gold = |input| json(&after(&kit, input))["variables"]["gold"].clone();
        assert_eq!(dialogue(&kit, "")["choices"], json!(["Rich", "Poor", "Leave"]));
        assert_eq!(dialogue(&kit, "")["disabled"], json!([0]));
        assert_eq!([gold("action"), gold("up action wait"), gold("fire skip")], [2, 1, 3], "{rich}");
        assert!(json(&after(&kit, "fire*20"))["shots"].as_array().unwrap().is_empty());
        assert_mentions(&failure(&kit, "choose Rich"), &["disabled"]);
    }
    assert_mentions(&failure(&talker("+ [Rich] # disabled\n-", ""), ""), &["every choice is disabled"]);
}

#[test]
fn a_panel_holds_the_lines_up_to_the_next_order_and_gives_that_afterwards() {
    let kit =
        talker(">>> panel Wren's Status\nHP: {gold}\n~ gold++\nGold<tab=9>{gold}\n>>> hide self\nBye.", "");
    let game = after(&kit, "");
    let panel = &json(&game)["dialogue"];
    assert_eq!(
        [&panel["speaker"], &panel["text"], &panel["layout"]],
        ["Wren's Status", "HP: 1\nGold 2", "panel"]
    );
    assert_eq!(json(&game)["changes"], json!([]));
    for key in ["action", "fire", "bag"] {
        let closed = json(&after(&kit, key));
        assert_eq!([&closed["dialogue"]["text"], &closed["changes"][0]["property"]], ["Bye.", "active"]);
    }
}

#[test]
fn a_long_panel_scrolls_and_offers_its_choices_at_the_end() {
    let lines: String = (0..13).map(|number| format!("Line {number}\n")).collect();
    let kit = talker(&format!(">>> panel\n{lines}+ [Yes]\n~ gold = 7\n-"), "");
    assert_eq!(dialogue(&kit, "down wait")["choices"], json!([]));
    assert_eq!(dialogue(&kit, "down wait down wait")["choices"], json!(["Yes"]));
    assert_eq!(json(&after(&kit, "fire wait"))["variables"]["gold"], 1);
    assert_eq!(json(&after(&kit, "choose Yes"))["variables"]["gold"], 7);
    let endless = talker(">>> panel\n- (again) More\n-> again", "");
    assert_mentions(&failure(&endless, ""), &["2,048 rows"]);
}

#[test]
fn credits_roll_by_themselves_and_a_press_hurries_them() {
    let kit = talker(">>> credits\nOne\nTwo\n>>> end", "");
    let has_ended = |input| after(&kit, input).state().ended();
    assert_eq!(
        [has_ended("wait*260"), has_ended("wait*280"), has_ended("action wait*215")],
        [false, true, true]
    );
    assert!(after(&kit, "wait*40").frame() != after(&kit, "wait*41").frame());
}

#[test]
fn a_name_is_spelt_by_buttons_or_by_the_goal() {
    let kit = talker(">>> ask name 6\n{name}: Me.", "");
    let speaker = |input: &str| dialogue(&kit, input)["speaker"].clone();
    assert_eq!(speaker("bag action"), "Al");
    assert_eq!(speaker("fire right action wait bag action"), "AB");
    for name in ["Alma", "Zoë 2", "A"] {
        assert_eq!(speaker(&format!("type \"{name}\"")), name);
    }
    assert_eq!(json(&after(&kit, "fire wait fire wait bag action"))["menu"]["text"], "");
    assert_mentions(&failure(&kit, "type Maximilian"), &["6 letters"]);
    assert_mentions(&failure(&kit, "type 葛"), &["no key for `葛`"]);
    assert_mentions(&failure(&kit, "goto 0 0"), &["asks for a name"]);
    assert_mentions(&failure(&talker(">>> ask gold", ""), ""), &["holds no text"]);
    let own = talker(">>> ask name\n{name}: Me.", "[ui]\nletters = \"АБВ Я\"");
    assert_eq!(dialogue(&own, "type \"Я Б\"")["speaker"], "Я Б");
}

#[test]
fn a_shop_buys_at_half_price_or_at_sells_for() {
    let stock = "~ bun = 2\n~ gem = 1\n~ key = 1\n";
    let kit = talker(&format!("{stock}>>> sell gold"), "");
    assert_eq!(json(&after(&kit, ""))["menu"]["items"], json!(["bun", "gem"]));
    let sold = json(&after(&kit, "sell bun sell gem action wait action"))["variables"].clone();
    assert_eq!([&sold["gold"], &sold["bun"], &sold["gem"]], [43, 1, 0]);
    assert_mentions(&failure(&kit, "sell key"), &["does not buy"]);
    assert_eq!(
        json(&after(&talker(&format!("{stock}>>> sell gold gem"), ""), ""))["menu"]["items"],
        json!(["gem"])
    );
}

#[test]
fn the_menu_leads_to_the_bag_and_to_knots_and_is_saved_as_it_stands() {
    let kit = talker("~ bun = 2\nHello.", "[menu]\nJournal = \"k\"\n");
    assert_eq!(json(&kit.after("bag"))["menu"], json!({"kind": "menu", "items": ["bag", "k"], "cursor": 0}));
    assert_eq!(json(&kit.after("bag choose Journal"))["dialogue"]["text"], "Hello.");
    assert_eq!(json(&after(&kit, "use bun"))["variables"]["bun"], 1);
    after(&kit, "skip bag action wait").save(kit.path("save")).unwrap();
    let kind =
        |input| json(&kit.with(Options::new().load(kit.path("save")).input(input)))["menu"]["kind"].clone();
    assert_eq!([kind("wait"), kind("fire"), kind("bag")], [json!("bag"), json!("menu"), json!(null)]);
    assert_mentions(&talker("", "[menu]\nJournal = \"nowhere\"\n").refusal(), &["nowhere", "game.toml:"]);
}

#[test]
fn a_line_of_the_hud_has_its_corner_fades_and_waits_out_a_scene() {
    let hud = "[ui]\nhud_in_scenes = false\nhud = [{ text = \"<color=00ff00>{gold}</color>\", corner = \"bottom right\", fades = 60 },\n\
        { text = \"<color=00ffff>Buns</color>\", if = \"bun\" }]";
    let kit = talker("~ gold++\n~ bun++\nHello.", hud);
    let frame = |input| picture(&kit.after(input).frame());
    let corner = image::imageops::crop_imm(&frame("wait*30"), 580, 430, 60, 50).to_image();
    assert!(count_color(&corner, [0, 255, 0]) > 0);
    let shows = |input| [[0, 255, 0], [0, 255, 255]].map(|color| count_color(&frame(input), color) > 0);
    assert_eq!(shows("wait*70"), [false, false]);
    assert_eq!(shows("wait*70 action wait*99"), [false, false]);
    assert_eq!(shows("wait*70 action wait*99 skip wait*20"), [true, true]);
    assert!(frame("wait*55") != frame("wait*30") && frame("wait*55") != frame("wait*70"));
    kit.after("wait*55").save(kit.path("save")).unwrap();
    assert!(picture(&kit.with(Options::new().load(kit.path("save"))).frame()) == frame("wait*55"));
}

#[test]
fn a_fading_line_that_has_been_read_does_not_come_back_after_a_scene() {
    let hud = "[ui]\nhud_in_scenes = false\nhud = [{ text = \"<color=00ff00>{gold}</color>\", fades = 120 }]";
    let kit = talker("Hello.", hud);
    let shows = |input| count_color(&picture(&kit.after(input).frame()), [0, 255, 0]) > 0;
    assert!(shows("wait*9 action wait*99 skip wait*20"));
    assert!(!shows("wait*50 action wait*99 skip wait*20"));
}

#[test]
fn a_line_of_the_hud_moves_clear_of_one_in_another_corner_only_if_it_would_cover_it() {
    let top_of_green = |other: &str, corner: &str| {
        let hud = format!(
            "[ui]\nhud = [{{ text = \"{other}\", corner = \"{corner}-right\" }},\n\
             {{ text = \"<color=00ff00>Mill</color>\", corner = \"{corner}\" }}]"
        );
        let frame = picture(&talker("", &hud).start().frame());
        let green = frame.enumerate_pixels().filter(|(.., pixel)| pixel.0 == [0, 255, 0, 255]);
        green.map(|(_, y, _)| y as i32).min().unwrap()
    };
    let long = "Bring the miller all of his seven sacks";
    for (corner, moved) in [("top", 28), ("bottom", -28)] {
        assert_eq!(top_of_green("Go", corner), top_of_green("Go on", corner));
        assert_eq!(top_of_green(long, corner) - top_of_green("Go", corner), moved);
    }
}

#[test]
fn check_names_each_faulty_tag() {
    for (line, words) in [
        ("<color=red>Open", "`<color>` is not closed"),
        ("Shut</wave>", "closes nothing"),
        ("<colour=red>x", "did you mean `<color=...>`"),
        ("<color=rde>x</color>", "red"),
        ("<color=#ff0000>x</color>", "leave out `#`"),
        ("<wait=20 more", "has no `>`"),
        ("<wait=soon>", "whole number"),
        ("<icon=sword>", "unknown icon `sword`"),
        ("<key=jump>", "unknown button"),
        ("Go. # auto: soon", "give it ticks"),
    ] {
        assert_mentions(&warnings(&talker(line, "")), &[words, "story.ink:7"]);
    }
    assert_eq!(warnings(&talker("a < b, <3 <b>so</b> <color={name}>x</color> <wait={gold}>", "")), "");
}

#[test]
fn an_old_replay_keeps_tags_as_text() {
    let kit = talker("HP\\: <wave>3</wave> # auto: 1", "");
    let said = json(&kit.with(kit.old_replay(2, "seed 0\ninput action wait*40")))["dialogue"].clone();
    assert_eq!([&said["speaker"], &said["text"]], ["HP", "<wave>3</wave>"]);
}

#[test]
fn any_heap_of_tags_is_read_drawn_and_checked() {
    const PIECES: [&str; 18] = [
        "<br>",
        "<color=red>",
        "</color>",
        "<wave>",
        "<wait=2>",
        "<speed=900>",
        "<icon=bun>",
        "<key=run>",
        "<tab=49>",
        "<",
        ">",
        ": ",
        " ",
        "葛",
        "\u{fffc}",
        "e\u{301}",
        "a long run of words ",
        "=",
    ];
    let rounds = std::env::var("FUZZ_ROUNDS").map_or(12, |rounds| rounds.parse().unwrap());
    let mut seed = 1u32;
    for _ in 0..rounds {
        let mut piece = || {
            seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            PIECES[(seed >> 16) as usize % PIECES.len()]
        };
        let mut line = || (0..24).map(|_| piece()).collect::<String>().replace("<>", "< >");
        let knot =
            format!("x{}\n>>> panel\nx{}\n>>> credits\nx{}\n+ [x{}]\n-", line(), line(), line(), line());
        let mut game = talker(&knot, &format!("[ui]\nhud = \"{}\"", line())).after("action wait");
        for _ in 0..120 {
            let Some(said) = game.state().dialogue().map(|said| said.text().to_owned()) else { break };
            assert!(!said.contains("<br>"), "{said}");
            assert_eq!(game.frame().width(), 640);
            game.play("wait*3 action wait").unwrap();
        }
        assert!(game.state().dialogue().is_none(), "{knot}");
    }
}
