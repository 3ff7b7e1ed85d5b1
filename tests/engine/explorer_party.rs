//! The explorer in games with a party.

use crate::kit::{Kit, assert_mentions, json, tmx};
use tilewalk::{DeadEndVerdict, Explorer, Findings, Options};

const RULES: &str = r#"
[party.wren]
hp = [30, 220]
attack = [4, 42]
speed = 5
[party.bron]
hp = 40
attack = 6
[skills]
mend = { heal = 30 }
[items]
potion = { skill = "mend", price = 5 }
sword = { slot = "weapon", bonus = { attack = 30 }, price = 20 }
pass = { price = 90 }
fang = {}
[foes]
rat = { hp = 10, attack = 2, exp = 12, money = 5 }
ogre = { hp = 120, attack = 12, speed = 9 }
titan = { hp = 9000, attack = 900, speed = 9 }
[troops]
rats = { foes = ["rat", "rat"] }
ogre = { foes = ["ogre"], can_flee = false }
titan = { foes = ["titan"], can_flee = false }
[battle]
money = "gold"
max_level = 20
"#;

const INN: &str = "=== inn\nA bed?\n+ [No]\n+ {gold >= 2} [Yes]\n~ gold -= 2\n>>> rest\n- -> END\n";
const BOSS: &str = "=== boss\nFight?\n+ [Later] -> END\n+ [Now]\n>>> battle ogre\n>>> end\n";

/// A town with the signs `I` and `S`, a field of rats through its door, and beyond that a lair with the sign `B`.
fn quest(story: &str) -> Kit {
    let story = format!("VAR gold = 0\n{story}\n");
    let signs = [("inn", "I sign script=inn"), ("shop", "S sign script=shop")];
    let signs =
        signs.into_iter().filter(|(knot, _)| story.contains(&format!("=== {knot}"))).map(|(_, sign)| sign);
    let town: Vec<&str> = signs.chain(["D door map=field.tmx"]).collect();
    let kit = Kit::game("I.S..\n.@..D", &town, &story);
    let field = tmx("T@.........L\n............", &["T door map=main.tmx", "L door map=lair.tmx"]);
    let rats = "<properties><property name=\"encounters\" value=\"rats\"/>\
                <property name=\"encounter_steps\" value=\"12\"/></properties> <tileset";
    kit.write("field.tmx", field.replace("<tileset", rats));
    kit.write("lair.tmx", tmx("F@..B", &["F door map=field.tmx", "B sign script=boss"]));
    kit.write("game.toml", kit.read("game.toml") + RULES);
    kit
}

fn explore(kit: &Kit, runs: u64) -> Findings {
    Explorer::new(&kit.project()).runs(runs).run().unwrap()
}

/// The state after the ending's replay. The search must have found nothing wrong.
#[track_caller]
fn ending(kit: &Kit, runs: u64) -> serde_json::Value {
    let found = explore(kit, runs);
    assert!(found.passed(), "{found}");
    assert_ne!(found.dead_end_verdict(), DeadEndVerdict::Clear);
    kit.write("ending.replay", found.ending().unwrap().replay());
    json(&kit.with(Options::new().replay(kit.path("ending.replay"))))
}

#[test]
fn it_grinds_and_rests_for_a_boss_that_is_too_strong() {
    let state = ending(&quest(&format!("{INN}{BOSS}")), 150);
    assert!(state["party"][0]["level"].as_i64().unwrap() >= 6, "{state}");
}

#[test]
fn it_buys_and_wears_what_no_level_can_replace() {
    let kit = quest(&format!("{INN}{BOSS}=== shop\n>>> shop gold potion sword"));
    kit.edit("game.toml", "attack = [4, 42]", "attack = 4");
    kit.edit("game.toml", "ogre = { hp", "ogre = { defence = 20, hp");
    assert_eq!(ending(&kit, 200)["party"][0]["equipment"]["weapon"], "sword");
}

#[test]
fn it_earns_a_price_hunts_a_drop_and_reaches_a_level_that_the_story_asks_for() {
    for (gate, rest) in [
        ("pass", "=== shop\n>>> shop gold pass"),
        ("gold >= 150", ""),
        ("fang", ""),
        ("stat(\"wren\", \"level\") >= 5", ""),
        ("stat(\"bron\", \"joined\")", "=== shop\n>>> join bron"),
    ] {
        let kit = quest(&format!("{INN}=== boss\n{{{gate}:\n>>> end\n}}\nNo.\n-> END\n{rest}"));
        kit.edit("game.toml", "exp = 12,", "exp = 12, drops = { fang = 4 },");
        assert_eq!(ending(&kit, 100)["ended"], true, "{gate}");
    }
}

#[test]
fn it_meets_a_troop_on_the_map_and_tries_fleeing_and_losing() {
    let story = "VAR gold = 0\n=== duel\n>>> battle rats\n{battle_result():\n- \"won\": Won.\n- \"lost\": Lost.\n- else: Fled.\n}\n\
                 -> END\n=== out\n>>> end";
    let kit = Kit::game(
        "S...###\n.@...NE\n....###",
        &["S sign script=duel", "N npc troop=rats", "E trigger script=out"],
        story,
    );
    kit.write("game.toml", kit.read("game.toml") + RULES);
    kit.edit("game.toml", "rats = { foes", "rats = { can_lose = true, foes");
    let found = explore(&kit, 100);
    assert!(found.passed() && found.unreached_lines().is_empty(), "{found}");
}

#[test]
fn a_chancy_battle_is_won_by_other_luck_and_is_no_dead_end() {
    let story = "VAR gold = 0\nVAR lit = false\n=== lamp\n~ lit = not lit\n-> END\n=== boss\n{lit: Bright.}\n>>> battle ogre\n>>> end";
    let kit = Kit::game(
        "L.@.B\n#####\n..W..",
        &["L sign script=lamp", "B sign script=boss", "W npc behavior=wander"],
        story,
    );
    let gambler =
        "ogre = { hp = 40, speed = 9, actions = [{ skill = \"mend\", weight = 2 }, { skill = \"crush\" }] }";
    let rules = RULES.replace("ogre = { hp = 120, attack = 12, speed = 9 }", gambler);
    kit.write(
        "game.toml",
        kit.read("game.toml") + &rules.replace("{ heal = 30 }", "{ heal = 0 }\ncrush = { damage = 99 }"),
    );
    for seed in 0..2 {
        let found = Explorer::new(&kit.project()).options(Options::new().seed(seed)).runs(100).run().unwrap();
        assert!(found.passed(), "{found}");
    }
}

#[test]
fn a_battle_that_is_always_lost_is_no_ending_and_is_named_as_untried() {
    for can_lose in [false, true] {
        let kit = quest("=== boss\n>>> battle titan\nYou die.\n>>> end");
        kit.edit("game.toml", "max_level = 20", "max_level = 2");
        kit.edit("game.toml", "titan = { foes", &format!("titan = {{ can_lose = {can_lose}, foes"));
        let found = explore(&kit, 60);
        assert!(found.ending().is_none() && found.dead_ends().is_empty(), "{found}");
        assert_mentions(&found.to_string(), &["such as a lost fight"]);
    }
}

#[test]
fn a_true_dead_end_is_still_found() {
    let kit = quest(
        "VAR key = true\n=== inn\n+ [Keep the key]\n+ [Drop it]\n~ key = false\n- -> END\n=== boss\n{key:\n>>> battle rats\n>>> end\n}",
    );
    kit.edit("game.toml", "pass = { price = 90 }", "");
    let found = explore(&kit, 1000);
    assert_eq!(
        found.dead_ends().iter().map(|own| own.text()).collect::<Vec<_>>(),
        ["story.ink:6"],
        "{found}"
    );
}

#[cfg(feature = "cli")]
#[test]
fn balance_shows_a_low_wall_whatever_detours_the_explorer_has_grown_by() {
    let kit = quest(&format!("{INN}{BOSS}"));
    kit.edit("game.toml", "hp = 120, attack = 12", "hp = 80, attack = 12");
    for seed in 0..4 {
        let args = format!("balance . --battles 20 --seed {seed}");
        crate::program::expect(&kit, &args, 0, &["wall: ogre"]);
    }
}

#[cfg(feature = "cli")]
#[test]
fn balance_follows_the_explorers_route_and_shows_the_wall_that_it_had_to_grind_over() {
    let kit = quest(&format!("{INN}{BOSS}"));
    let ran = crate::program::expect(&kit, "balance . --battles 50 --json", 0, &[]);
    let report: serde_json::Value = serde_json::from_str(&ran.out).unwrap();
    let [rats, ogre] = [&report["troops"][0], &report["troops"][1]];
    assert_eq!(
        [&rats["name"], &rats["map"], &ogre["name"], &ogre["verdict"]],
        ["rats", "field", "ogre", "wall"]
    );
    assert!(ogre["level"].as_i64() < Some(4) && ogre["needs"]["level"].as_i64() >= Some(6), "{ogre}");
    assert_eq!([&ogre["needs"]["grinding"]["troop"], &report["never_met"][0]], ["rats", "titan"]);
}
