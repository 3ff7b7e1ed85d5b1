//! `tilewalk balance`. Where there is no luck in a blow, each figure here was worked out by hand.

use super::{command, expect};
use crate::kit::{Kit, assert_mentions, json};
use serde_json::{Value, json};
use tilewalk::Options;

const RULES: &str = r#"
[party.wren]
hp = [30, 120]
mp = 4
attack = [5, 14]
speed = 5
skills = { spark = 1, poke = 1, storm = 10 }
[skills]
spark = { cost = 2, damage = 20 }
poke = { cost = 1, damage = 1 }
storm = { cost = 4, damage = 30 }
nap = { target = "self", heal = 0 }
crush = { damage = 999 }
mend = { target = "self", heal = 999 }
[foes]
gnat = { hp = 5, attack = 1, exp = 10 }
wolf = { hp = 40, attack = 5, speed = 1 }
ogre = { hp = 80, attack = 10, speed = 9 }
coin = { hp = 1, speed = 9, actions = [{ skill = "nap", weight = 3 }, { skill = "crush" }] }
moss = { hp = 500, speed = 9, actions = [{ skill = "mend" }] }
[troops]
gnat = { foes = ["gnat"] }
wolf = { foes = ["wolf"] }
ogre = { foes = ["ogre"], can_flee = false }
coin = { foes = ["coin"] }
moss = { foes = ["moss"] }
[battle]
max_level = 10
variance = 0
critical = 0
miss = 0
"#;

fn game(ascii: &str, objects: &[&str], story: &str) -> Kit {
    let kit = Kit::game(ascii, objects, story);
    kit.write("game.toml", kit.read("game.toml") + RULES);
    kit
}

fn talker(story: &str) -> Kit {
    game("@..\nS..", &["S sign script=k"], &format!("=== k\n{story}"))
}

fn report(kit: &Kit, args: &str) -> Value {
    serde_json::from_str(&expect(kit, &format!("balance . --json {args}"), 0, &[]).out).unwrap()
}

fn figures(style: &Value) -> [f64; 3] {
    ["wins", "turns", "hp_left"].map(|name| style[name].as_f64().unwrap())
}

#[test]
fn a_match_with_no_luck_has_the_figures_that_a_pencil_gives() {
    let kit = talker("Hello.");
    // Two sparks fell the wolf, which bites once for 10. Four attacks would, but its third bite comes first.
    let found = report(&kit, "--troop wolf --battles 7");
    let wolf = &found["troops"][0];
    assert_eq!([&wolf["name"], &wolf["level"]], [&json!("wolf"), &json!(1)]);
    assert_eq!([figures(&wolf["careful"]), figures(&wolf["mashing"])], [[1.0, 2.0, 0.6667], [0.0, 3.0, 0.0]]);
    assert_eq!(found["never_worth_using"], json!(["poke"]));
    // At level 3 there are 50 hp, and three attacks of 14 take two bites.
    assert_eq!(figures(&report(&kit, "--troop wolf --level 3")["troops"][0]["mashing"]), [1.0, 3.0, 0.6]);
}

#[test]
fn a_chance_of_three_in_four_is_measured_as_that_on_any_number_of_threads() {
    let kit = talker("Hello.");
    let wins = report(&kit, "--troop coin --battles 4000")["troops"][0]["careful"]["wins"].as_f64().unwrap();
    assert!((wins - 0.75).abs() < 0.025, "{wins}");
    let printed = |threads, seed| {
        let mut command = command(&kit, &format!("balance . --troop coin --json --seed {seed}"));
        let out = command.env("RAYON_NUM_THREADS", threads).output().unwrap().stdout;
        serde_json::from_slice::<Value>(&out).unwrap()["troops"].clone()
    };
    assert_eq!(printed("1", 1), printed("3", 1));
    assert_ne!(printed("1", 1), printed("1", 2));
}

#[test]
fn the_figures_are_those_of_battles_played_through_the_screen() {
    const GAMES: u64 = 300;
    let kit = talker(">>> stat wren level 3\n>>> battle pack\n-> END\n=== idle\n-> END");
    kit.edit("game.toml", "variance = 0\ncritical = 0\nmiss = 0", "variance = 30\ncritical = 10\nmiss = 15");
    kit.edit("game.toml", "[troops]", "[troops]\npack = { foes = [\"wolf\", \"wolf\"] }");
    let project = kit.project();
    let mut wins = 0.0;
    let mut hp_left = 0.0;
    for seed in 0..GAMES {
        let mut game = tilewalk::Game::with(&project, &Options::new().seed(seed)).unwrap();
        game.play("action wait win").unwrap();
        let hp = json(&game)["party"][0]["hp"].as_f64().unwrap();
        wins += f64::from(hp > 0.0) / GAMES as f64;
        hp_left += hp / 50.0 / GAMES as f64;
    }
    let by_the_rules = report(&kit, "--troop pack --level 3 --battles 2000");
    let measured = figures(&by_the_rules["troops"][0]["careful"]);
    assert!((0.1..0.9).contains(&wins), "{wins}");
    assert!(
        (measured[0] - wins).abs() < 0.08 && (measured[2] - hp_left).abs() < 0.04,
        "{measured:?} {wins} {hp_left}"
    );

    // A knot that does nothing sends the same seeds through the screen.
    let few = "--troop pack --level 3 --battles 60";
    let by_the_rules = report(&kit, few);
    kit.edit("game.toml", "pack = {", "pack = { on_turn = \"idle\",");
    assert_eq!(report(&kit, few), by_the_rules);
}

#[test]
fn a_troops_knots_run_and_their_errors_are_reported() {
    let kit = talker(
        "-> END\n=== turn\nWolf: Grr.\n+ [Roar]\n- {battle_turn() == 2:\n>>> stat wolf hp 1\n}\n-> END\n=== bad\n~ temp n = 0\n{1 / n}",
    );
    kit.edit("game.toml", "wolf = { foes", "wolf = { on_turn = \"turn\", foes");
    assert_eq!(
        figures(&report(&kit, "--troop wolf --battles 3")["troops"][0]["mashing"]),
        [1.0, 2.0, 0.6667]
    );
    kit.edit("game.toml", "\"turn\"", "\"bad\"");
    expect(&kit, "balance . --troop wolf", 1, &["story.ink", "division by zero"]);
}

#[test]
fn an_error_that_keeps_the_route_from_a_troop_is_reported() {
    let kit = talker(">>> battle gnat\n>>> end\n-> END\n=== bad\n~ temp n = 0\n{1 / n}");
    kit.edit("game.toml", "gnat = { foes", "gnat = { on_turn = \"bad\", foes");
    expect(&kit, "balance . --battles 3", 1, &["story.ink", "division by zero", "never meets gnat"]);
}

#[test]
fn a_choice_whose_first_answer_asks_it_again_is_an_error() {
    for line in ["", "Wolf: Well?\n"] {
        let kit = talker(&format!("-> END\n=== turn\n{line}+ [Again] -> turn\n+ [Fight] -> END"));
        kit.edit("game.toml", "wolf = { foes", "wolf = { on_turn = \"turn\", foes");
        expect(&kit, "balance . --troop wolf", 1, &["game.toml", "`wolf` never gets past a choice"]);
    }
}

#[test]
fn an_endless_battle_and_wrong_options_are_clear_errors() {
    let kit = talker("Hello.");
    expect(&kit, "balance . --troop moss", 1, &["game.toml", "`moss` never ends"]);
    expect(&kit, "balance . --troop wolv", 2, &["unknown troop", "wolf"]);
    expect(&kit, "balance . --level 11", 2, &["`max_level` is 10"]);
    expect(&kit, "balance . --battles 0", 2, &["--battles"]);
    expect(&kit, "balance . --troop wolf --report story.ink", 2, &[".html"]);
    expect(&Kit::game("@.", &[], ""), "balance .", 1, &["no party"]);
}

#[test]
fn a_given_route_shows_its_walls_its_pushovers_and_the_grinding_between() {
    let kit = game("@.G\nS..", &["S sign script=k", "G area encounters=gnat"], "=== k\n>>> battle ogre");
    let mut command = command(&kit, "balance . --battles 5 --report page.html --input");
    let out = String::from_utf8(command.arg("goto G talk S skip").output().unwrap().stdout).unwrap();
    // The ogre strikes first for 20. Level 7 has 90 hp and attacks for 22, and so lives to land a fourth blow.
    assert_mentions(
        &out,
        &[
            "pushover: gnat",
            "wall: ogre is won 0% of the time at level 1; it needs level 7, which is grinding for 42 battles with gnat",
            "never had: storm",
            "never met: wolf, coin, moss",
        ],
    );
    assert_mentions(&kit.read("page.html"), &["<svg", "The chance of a win", "ogre"]);
}

#[test]
fn names_stay_text_in_the_page_and_it_replaces_only_an_earlier_one() {
    let kit = talker("Hello.");
    kit.edit("game.toml", "format = 2", "format = 2\ntitle = \"<script>x</script>\"");
    for _ in 0..2 {
        expect(&kit, "balance . --troop wolf --battles 1 --report page.html", 0, &["wolf"]);
    }
    let page = kit.read("page.html");
    assert!(
        !page.contains("<script") && page.contains("&lt;script&gt;x") && page.contains(">wolf</text>"),
        "{page}"
    );
    kit.write("page.html", "<p>Mine</p>");
    expect(&kit, "balance . --troop gnat --report page.html", 1, &["page.html"]);
    assert_eq!(kit.read("page.html"), "<p>Mine</p>");
}

#[test]
fn care_guards_against_an_announced_blow_and_does_not_heal_when_it_can_win_first() {
    let kit = talker("Hello.");
    let foes = "[foes]\nbull = { hp = 50, actions = [{ skill = \"nap\", if = \"turn != 2\" }, { skill = \"gore\", if = \"turn == 2\" }] }";
    kit.edit("game.toml", "[foes]", &format!("gore = {{ damage = 40 }}\n{foes}"));
    kit.edit("game.toml", "[troops]", "[troops]\nbull = { foes = [\"bull\"] }");
    // A spark, a guard that halves the 40, a spark and an attack.
    assert_eq!(
        figures(&report(&kit, "--troop bull --battles 1")["troops"][0]["careful"]),
        [1.0, 4.0, 0.3333]
    );
    // The wolf's bite leaves 20 hp, and the second spark comes before its next one.
    kit.edit("game.toml", "poke = 1", "mend = 1");
    assert_eq!(
        figures(&report(&kit, "--troop wolf --battles 1")["troops"][0]["careful"]),
        [1.0, 2.0, 0.6667]
    );
}

#[test]
fn check_names_an_unknown_fighter_or_stat_in_a_call_of_stat() {
    let kit = talker("{stat(\"wren\", \"atack\")} {stat(\"wern\", \"hp\")}");
    expect(&kit, "check .", 1, &["unknown stat `atack`", "unknown member `wern`"]);
    kit.write("story.ink", "VAR who = \"wren\"\n=== k\n{stat(who, \"exp\")} {stat(\"Wolf\", \"Max_HP\")}");
    assert!(!super::run(&kit, "check .").out.contains("unknown"));
}
