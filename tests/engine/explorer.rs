//! The explorer, on small games with a planted fault, and on their sound twins.

use crate::kit::{Kit, assert_mentions, tmx};
use tilewalk::{Explorer, Finding, Findings, Game, Options};

pub const MODES: [&str; 3] = ["grid", "pixel", "vector"];
/// Enough for any of these games. Most are done with long before.
const RUNS: u64 = 300;

pub fn format_2(kit: Kit, tables: &str) -> Kit {
    kit.write("game.toml", format!("{}{tables}", kit.read("game.toml")));
    kit
}

/// Gives the tile `*` a property.
pub fn with_ground(kit: Kit, name: &str, value: &str) -> Kit {
    let property = format!("<properties><property name=\"{name}\" value=\"{value}\"/></properties>");
    kit.edit("tiles.tsx", "<tile id=\"6\">", &format!("<tile id=\"6\">{property}"));
    format_2(kit, "")
}

pub fn explore_in(kit: &Kit, mode: &str, runs: u64) -> Findings {
    Explorer::new(&kit.project()).options(Options::new().movement(mode)).runs(runs).run().unwrap()
}

pub fn explore(kit: &Kit) -> Findings {
    explore_in(kit, "grid", RUNS)
}

fn replayed(kit: &Kit, finding: &Finding) -> Result<Game, tilewalk::Error> {
    kit.write("found.replay", finding.replay());
    Game::with(&kit.project(), &Options::new().replay(kit.path("found.replay")))
}

/// `story.ink:N`, for the first line that has these words.
pub fn line_of(kit: &Kit, words: &str) -> String {
    format!("story.ink:{}", 1 + kit.read("story.ink").lines().position(|line| line.contains(words)).unwrap())
}

/// The ending replays, there is no error, and the dead ends are just those, each named by some of its words.
#[track_caller]
pub fn assert_finds(kit: &Kit, found: &Findings, dead_ends: &[&str]) {
    let ending = found.ending().unwrap_or_else(|| panic!("{found}"));
    assert!(replayed(kit, ending).unwrap().state().ended());
    assert!(found.errors().is_empty() && found.dead_ends().len() == dead_ends.len(), "{found}");
    for (dead_end, words) in found.dead_ends().iter().zip(dead_ends) {
        assert_mentions(dead_end.text(), &[words]);
        assert_eq!(replayed(kit, dead_end).unwrap().state(), dead_end.game().state());
    }
    assert_eq!(found.passed(), dead_ends.is_empty());
}

pub const WIN: &str = "=== win\n>>> end\n-> END\n";

fn market() -> Kit {
    let story = format!(
        "VAR key = false\nVAR coins = 0\nVAR readers = 0
=== chest\n{{chest > 1: -> END}}\n~ key = true\nA key!\n-> END
=== trader\nWell?\n+ {{key}} [Sell the key]\n  ~ coins += 5\n  ~ key = false\n  Sold.\n// more\n+ [Bye]\n- -> END
=== gate\n{{key:\n  >>> hide self\n- else:\n  Locked.\n}}\n-> END
=== sign\n~ readers++\nYou are reader {{readers}}.\n-> END\n{WIN}"
    );
    let objects = [
        "C sign script=chest solid=true",
        "T npc script=trader behavior=still",
        "G sign script=gate solid=true",
        "S sign script=sign solid=true",
        "W trigger script=win",
    ];
    Kit::game("C..S#..\n@...G.W\n..T.#..", &objects, &story)
}

#[test]
fn a_sold_key_is_a_dead_end_in_every_mode_though_a_sign_counts_its_readers() {
    let kit = market();
    for mode in MODES {
        let found = explore_in(&kit, mode, 100);
        assert_finds(&kit, &found, &[&line_of(&kit, "~ key = false")]);
        assert_eq!(found.dead_ends()[0].game().state().variable("coins").unwrap(), "5");
        let state = found.ending().unwrap().game().state();
        assert!(state.variable("readers").unwrap() == "0" && state.tick() < 150, "{found}");
    }
}

#[test]
fn a_key_that_takes_long_work_to_buy_back_is_none() {
    let kit = market();
    kit.edit(
        "story.ink",
        "// more",
        "+ {not key and coins >= 60} [Buy it back]\n  ~ coins -= 60\n  ~ key = true",
    );
    kit.edit("story.ink", "~ readers++", "~ coins++");
    assert_finds(&kit, &explore(&kit), &[]);
}

#[test]
fn nor_is_one_that_luck_may_bring_back() {
    for luck in ["RANDOM(1, 200)", "roll(200)"] {
        let kit = market();
        kit.edit("story.ink", "~ readers++", &format!("{{coins > 0 and {luck} == 77:\n  ~ key = true\n}}"));
        assert_finds(&kit, &explore_in(&kit, "grid", 150), &[]);
    }
}

#[test]
fn a_choice_that_closes_a_quest_is_a_dead_end_and_one_that_puts_it_off_is_not() {
    let story =
        "=== elder\n{refused: -> END}\nWill you?\n+ [Yes]\n  >>> end\n+ (refused) [No]\n  Pity.\n- -> END";
    let kit = Kit::game("@.E", &["E npc script=elder"], story);
    assert_finds(&kit, &explore(&kit), &[&line_of(&kit, "[No]")]);
    kit.edit("story.ink", "{refused: -> END}", "{refused: Think again.}");
    assert_finds(&kit, &explore(&kit), &[]);
}

#[test]
fn a_block_in_a_corner_is_one_dead_end_unless_a_lever_puts_it_back() {
    let objects = [
        "B npc behavior=still pushable=true",
        "P trigger by=anyone script=press",
        "G sign solid=true",
        "W trigger script=win",
        "L sign solid=true script=lever",
    ];
    let story = format!(
        "=== press\n{{get(\"other\", \"name\") == \"B\":\n  >>> hide G\n}}\n-> END\n=== lever\nRust.\n-> END\n{WIN}"
    );
    let kit = format_2(Kit::game(".....#.\n@B.P.GW\n.....#.\n#L#####", &objects, &story), "");
    for mode in MODES {
        assert_finds(&kit, &explore_in(&kit, mode, RUNS), &["pushing main:B"]);
    }
    kit.edit("story.ink", "Rust.", ">>> put B 1 1");
    assert_finds(&kit, &explore(&kit), &[]);
}

#[test]
fn a_door_with_no_way_back_is_a_dead_end_without_the_key() {
    let story = "VAR key = false\n=== chest\n~ key = true\n-> END\n=== altar\n{key:\n  >>> end\n}\n-> END";
    let kit = Kit::game("C.@.D", &["C sign script=chest solid=true", "D door map=cave.tmx"], story);
    let cave = ["A sign script=altar solid=true", "E door map=main.tmx"];
    kit.write("cave.tmx", tmx("..@.A", &cave));
    assert_finds(&kit, &explore(&kit), &["entering main:D"]);
    kit.write("cave.tmx", tmx("E.@.A", &cave));
    assert_finds(&kit, &explore(&kit), &[]);
}

#[test]
fn so_is_a_ledge_with_no_way_round() {
    for mode in MODES {
        let pit =
            with_ground(Kit::game("@...W\n#**##\n#...#", &["W trigger script=win"], WIN), "ledge", "south");
        assert_finds(&pit, &explore_in(&pit, mode, 40), &["going to"]);
        pit.write("main.tmx", tmx("@...W\n#**.#\n#...#", &["W trigger script=win"]));
        assert_finds(&pit, &explore_in(&pit, mode, 40), &[]);
    }
}

#[test]
fn an_item_is_bought_and_used_and_one_that_is_wasted_is_a_dead_end() {
    let story = format!(
        "VAR gold = 3\n=== sell\n>>> shop gold bomb\n-> END\n=== boom\n// spend\n\
         {{get(\"hero\", \"x\") == 3:\n  >>> hide R\n  ~ bomb--\n}}\n-> END\n{WIN}"
    );
    let objects = ["S npc behavior=still script=sell", "R rock solid=true", "W trigger script=win"];
    let kit = format_2(Kit::game("S@..R.W", &objects, &story), "[items.bomb]\nuse = \"boom\"\nprice = 3\n");
    assert_finds(&kit, &explore(&kit), &[]);
    kit.edit("story.ink", "  ~ bomb--\n", "");
    kit.edit("story.ink", "// spend", "~ bomb--");
    assert_finds(&kit, &explore(&kit), &[&line_of(&kit, "bomb--")]);
}

#[test]
fn a_timed_door_is_run_through_and_is_a_dead_end_if_it_opens_only_once() {
    let story = format!(
        "=== lever\n// once\n>>> hide G\n>>> start clock\n-> END\n=== clock\n>>> wait 50\n>>> show G\n-> END\n{WIN}"
    );
    let objects = ["L sign script=lever solid=true", "G gate solid=true", "W trigger script=win"];
    let kit = format_2(Kit::game("L@......G.W", &objects, &story), "");
    for mode in MODES {
        assert_finds(&kit, &explore_in(&kit, mode, 100), &[]);
    }
    kit.edit("story.ink", "// once", "{lever > 1: -> END}");
    assert_finds(&kit, &explore(&kit), &[&line_of(&kit, "show G")]);
}

#[test]
fn a_password_of_four_choices_is_found() {
    let story = "=== lock\n~ temp code = 0\n- (digit)\n+ [1]\n  ~ code = code * 10 + 1\n+ [2]\n  ~ code = code * 10 + 2\n\
                 + [3]\n  ~ code = code * 10 + 3\n+ [4]\n  ~ code = code * 10 + 4\n\
                 - {code < 1000: -> digit}\n{code == 3142:\n  >>> end\n}\nWrong.\n-> END";
    let kit = Kit::game("@L", &["L sign script=lock solid=true"], story);
    let found = explore_in(&kit, "grid", 100);
    assert_finds(&kit, &found, &[]);
    assert!(found.ending().unwrap().ticks() < 50, "{found}");
}

#[test]
fn a_foe_is_fought_and_a_friend_who_was_needed_is_a_dead_end() {
    let story = "VAR won = false\n=== falls\n~ won = true\n-> END\n=== thanks\n{won:\n  >>> end\n}\n-> END";
    let objects = [
        "F npc behavior=chase health=3 damage=1 speed=2 on_defeat=falls",
        "E npc behavior=still script=thanks health=2",
    ];
    let kit = Kit::game("E#.....\n.@....F\n.......", &objects, story);
    for mode in MODES {
        assert_finds(&kit, &explore_in(&kit, mode, 150), &["defeating main:E"]);
    }
}

#[test]
fn a_fight_that_the_explorer_cannot_win_raises_no_alarm() {
    let kit = market();
    kit.edit("story.ink", "=== gate", "=== falls\n>>> hide G\n-> END\n=== gate");
    kit.edit("main.tmx", "name=\"S\" type=\"sign\"", "name=\"S\" type=\"door\"");
    kit.edit(
        "main.tmx",
        "\"script\" value=\"sign\"/><property name=\"solid\" value=\"true\"",
        "\"map\" value=\"den.tmx\"",
    );
    let ogre = "O npc behavior=still health=900 shoots=10 on_defeat=falls";
    kit.write("den.tmx", tmx("E@.O", &[ogre, "E door map=main.tmx"]));
    let found = explore_in(&kit, "grid", 150);
    assert_finds(&kit, &found, &[]);
    assert_mentions(&found.to_string(), &["could not tell"]);
}

#[test]
fn a_defeat_is_tried_too_and_may_be_the_way_out_of_a_pit() {
    let objects = ["W trigger script=win", "F npc behavior=still damage=1"];
    let kit = with_ground(Kit::game("@...W\n#**##\n#..F#", &objects, WIN), "ledge", "south");
    for mode in MODES {
        assert_finds(&kit, &explore_in(&kit, mode, 30), &[]);
    }
    kit.write("game.toml", kit.read("game.toml") + "on_defeat = \"faint\"\n");
    kit.write("story.ink", format!("VAR zero = 0\n=== faint\n{{1 / zero}}\n{WIN}"));
    assert_eq!(explore_in(&kit, "grid", 10).errors().len(), 1);
}

#[test]
fn each_error_is_found_once_with_a_short_replay() {
    let story = format!(
        "VAR zero = 0\nVAR visits = 0
=== a\n-> share\n=== b\n-> share\n=== share\n{{6 / zero}} each.\n-> END
=== dice\n{{RANDOM(1, 60) == 13:\n  >>> hide {{\"nobody\" + visits}}\n}}\n-> END
=== sign\n~ visits++\n{{visits == 25: {{visits % zero}}}}\n-> END\n{WIN}"
    );
    let objects = [
        "A sign script=a",
        "B sign script=b",
        "D sign script=dice",
        "S sign script=sign",
        "W trigger script=win",
    ];
    let kit = Kit::game("A.B.D.S\n@......\n......W", &objects, &story);
    let found = explore_in(&kit, "grid", 100);
    assert!(found.ending().is_some() && found.dead_ends().is_empty() && !found.passed(), "{found}");
    assert_eq!(found.errors().len(), 3, "{found}");
    for (error, words) in found.errors().iter().zip(["6 / zero", "nobody", "% zero"]) {
        let line = format!("{}: ", line_of(&kit, words));
        assert!(error.text().starts_with(&line), "{found}");
        assert_mentions(&replayed(&kit, error).unwrap_err().to_string(), &[&line]);
    }
    assert!(found.errors()[0].ticks() < 20 && found.errors()[2].ticks() < 150, "{:?}", found.errors());
}

#[test]
fn an_error_at_the_very_start_is_found() {
    let kit = Kit::game("@.", &[], "VAR zero = 0\n=== hello\n{1 / zero}\n-> END");
    kit.edit(
        "main.tmx",
        " <tileset",
        "<properties><property name=\"script\" value=\"hello\"/></properties><tileset",
    );
    let found = explore(&kit);
    assert_eq!(found.errors().len(), 1, "{found}");
    assert_mentions(&replayed(&kit, &found.errors()[0]).unwrap_err().to_string(), &["story.ink:3"]);
}

#[test]
fn what_is_never_reached_is_listed() {
    let story = "VAR never = false\n=== talk\n{&One.|Two.}\n{never: Hidden.}\n{cycle:\n- A\n- B\n- C\n}\n\
                 + {never} [Secret]\n+ [Bye]\n- -> END\n=== locked\nIn here.\n-> END";
    let kit = Kit::game("@T#C", &["T npc script=talk behavior=still", "C sign script=locked"], story);
    let found = explore_in(&kit, "grid", 10);
    assert_eq!(found.unreached_knots(), ["locked"]);
    assert_eq!(found.unreached_lines(), ["Hidden", "Secret", "In here"].map(|words| line_of(&kit, words)));
    assert_eq!(found.unreached_objects(), ["main:C"]);
    assert!(found.ending().is_none() && found.passed(), "a game with no ending has none to miss");
}

#[test]
fn a_goal_may_be_a_list_with_its_items_in_any_order() {
    let story = "LIST gems = ruby, opal, jade\n=== chest\n~ gems += (ruby, opal)\nGems!\n-> END";
    let kit = Kit::game("@.C", &["C trigger script=chest"], story);
    let until = |value| Explorer::new(&kit.project()).until("gems", value).runs(5).run();
    for value in ["ruby, opal", "opal,ruby", "(gems.ruby, gems.opal)"] {
        assert!(until(value).unwrap().ending().is_some(), "{value}");
    }
    assert!(until("jade").unwrap().ending().is_none());
    assert_mentions(&until("rubby").unwrap_err().to_string(), &["unknown item of a list `rubby`"]);
}

#[test]
fn a_goal_may_be_a_divert_with_or_without_its_arrow() {
    let story = "VAR next = -> chest\n=== chest\n~ next = -> feast\nGems!\n-> END\n=== feast\n-> END";
    let kit = Kit::game("@.C", &["C trigger script=chest"], story);
    let until = |value| Explorer::new(&kit.project()).until("next", value).runs(5).run();
    for value in ["feast", "-> feast", "Feast"] {
        assert!(until(value).unwrap().ending().is_some(), "{value}");
    }
    assert_mentions(&until("fest").unwrap_err().to_string(), &["did you mean `feast`"]);
    assert!(until("").is_err());
}

#[test]
fn a_goal_may_be_a_variable_and_a_defeat_is_no_ending() {
    let kit = market();
    let until = |name, value| Explorer::new(&kit.project()).until(name, value).runs(20).run();
    let state = until("readers", "7").unwrap().ending().unwrap().game().state();
    assert_eq!(state.variable("readers").unwrap(), "7");
    assert!(!until("coins", "6").unwrap().passed());
    assert_mentions(&until("coin", "6").unwrap_err().to_string(), &["did you mean `coins`"]);

    let story = format!("=== lose\n>>> end\n-> END\n{WIN}");
    let kit = Kit::game("@F#W", &["F npc damage=6 behavior=chase", "W trigger script=win"], &story);
    kit.write("game.toml", kit.read("game.toml") + "on_defeat = \"lose\"\n");
    let found = explore_in(&kit, "grid", 10);
    assert!(found.ending().is_none() && !found.passed(), "{found}");
}

#[test]
fn runs_give_the_same_result_on_any_number_of_threads() {
    let kit = market();
    kit.edit("main.tmx", "value=\"still\"", "value=\"wander\"");
    let [one, many] = [1, 5].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let found = pool.install(|| explore_in(&kit, "vector", 100));
        let replays: Vec<String> =
            found.ending().into_iter().chain(found.dead_ends()).map(|own| own.replay().to_owned()).collect();
        (found.to_string(), replays)
    });
    assert!(one == many && one.1.len() == 2, "{one:?}");
}

#[cfg(feature = "cli")]
mod command {
    use super::{line_of, market};
    use crate::kit::assert_mentions;
    use crate::program::expect;
    use serde_json::{Value, json};

    #[test]
    fn it_writes_json_replays_cases_and_a_page() {
        let kit = market();
        kit.edit(
            "story.ink",
            "You are reader {readers}.",
            "{readers / (coins - 5)} <b>&\n-> END\n=== spare\n<i>Never.",
        );
        kit.edit("main.tmx", "name=\"W\"", "name=\"&lt;b&gt;&amp;\"");
        kit.write("game.toml", format!("title = \"<b>&\"\n{}", kit.read("game.toml")));
        let ran = expect(&kit, "explore . --runs 100 -o found --json --report page.html", 1, &[]);
        let result: Value = serde_json::from_str(&ran.out).unwrap();
        let file = |name: &str| json!(std::path::Path::new("found").join(name));
        assert_eq!(result["ending"]["replay"], file("ending.replay"));
        assert_eq!(result["errors"][0]["replay"], file("error-1.replay"));
        assert_eq!(result["dead_ends"][0]["replay"], file("dead-end-1.replay"));
        assert_eq!(result["dead_ends"][0]["after"], line_of(&kit, "~ key = false"));
        assert_eq!(result["dead_ends"][0]["quote"], "~ key = false");
        assert_eq!(result["errors"][0]["map"], "main");
        assert_eq!(result["search"]["dead_ends"], "found");
        assert_eq!(
            result["unreached"],
            json!({"knots": ["spare"], "lines": [line_of(&kit, "Never")], "objects": []})
        );

        let page = kit.read("page.html");
        assert_mentions(
            &page,
            &["&lt;b&gt;&amp;", " class=\"missed\">&lt;i&gt;Never.", "Dead end after story.ink"],
        );
        let sold = line_of(&kit, "~ key = false");
        let anchor = sold.replace("story.ink:", "line-0-");
        let link = format!("<a href=\"#{anchor}\">{sold}</a> <code>~ key = false</code>");
        assert_mentions(&page, &[&link, &format!("<li id=\"{anchor}\" class=\"blamed\">")]);
        let (top, _) = page.split_once("<h2>Findings").unwrap();
        assert_mentions(top, &["Unreached lines", "<code>&lt;i&gt;Never.</code>"]);
        assert!(!page.contains("<b>") && !page.contains("<i>"));

        expect(&kit, "test found", 1, &["FAILED  error-1", "ok      ending", "ok      dead-end-1"]);
        kit.edit("story.ink", "(coins - 5)", "1");
        expect(&kit, "test found", 0, &["3 passed"]);
    }

    #[test]
    fn its_exit_code_tells_a_sound_game_from_a_wrong_call() {
        let kit = market();
        kit.edit("story.ink", "  ~ key = false\n", "");
        expect(&kit, "explore . --runs 20", 0, &["reached the ending in 0:0", "0 errors, 0 dead ends"]);
        expect(
            &kit,
            "explore . --runs 5 --set key=true --at 3,1 --input right --json",
            0,
            &["\"replay\":null"],
        );
        expect(&kit, "explore . --runs 5 --until coins=3", 1, &["did not reach coins=3"]);
        expect(&kit, "explore . --until coin=3", 2, &["unknown variable `coin`"]);
        expect(&kit, "explore . --runs 5 --seconds 5", 2, &["cannot be used with"]);
        expect(&kit, "explore . --seconds 0", 2, &["above 0"]);
        expect(&kit, "explore . --report story.ink", 2, &[".html"]);
        expect(&kit, "explore . --record run.replay", 2, &["-o DIR"]);
        expect(&kit, "explore . --force", 2, &[]);
        expect(&kit, "explore main.tmx --runs 2", 0, &["no ending"]);
    }
}

#[test]
fn of_many_jars_that_are_alike_it_breaks_those_in_the_way() {
    let jars =
        "attack = 'sword'\n[kinds]\nsword = { damage = 1, lifetime = 4 }\njar = { on_hit = 'smash' }\n";
    let objects = ["A jar", "B jar", "C jar", "D jar", "E jar", "T trigger script=win"];
    let kit =
        Kit::game("A.B####\n.@.DE.T\nC..####", &objects, "=== smash\n>>> hide self\n=== win\n>>> end\n");
    let kit = format_2(kit, jars);
    let found = explore(&kit);
    assert!(found.passed() && replayed(&kit, found.ending().unwrap()).unwrap().state().ended(), "{found}");
}
