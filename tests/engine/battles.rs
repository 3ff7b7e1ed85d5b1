//! The party and its battles. Where there is no luck, each number here was worked out by hand.

use crate::kit::{Kit, assert_mentions, json, tile};
use serde_json::{Value, json};
use tilewalk::{Game, Options};

const RULES: &str = r#"
[party.wren]
hp = [30, 120]
mp = 5
attack = [5, 14]
defense = 1
magic = 4
speed = 5
skills = { spark = 1, mend = 2 }
[party.bron]
hp = 20
attack = 3
speed = 1
skills = ["raise"]
[skills]
spark = { cost = 2, damage = "a.magic * 2 - b.magic", element = "fire", states = { burn = 100 } }
mend = { cost = 1, heal = 15 }
raise = { target = "fallen", heal = "b.max_hp / 2" }
lull = { states = ["sleep"] }
split = { summons = "slime" }
[states]
burn = { turns = 2, damage = "b.max_hp / 10", stats = { attack = 50 } }
sleep = { turns = 1, skips_turn = true }
[items]
potion = { skill = "mend", price = 3 }
sword = { slot = "weapon", bonus = { attack = 4, hp = 10 } }
club = { slot = "weapon", bonus = { attack = 1 }, for = "bron" }
[foes]
slime = { hp = 12, attack = 2, speed = 3, exp = 10, money = 4, drops = { potion = 100 } }
ogre = { hp = 100, attack = 10, defence = 2, magic = 2, speed = 9, elements = { fire = 200 } }
[troops]
slimes = { foes = ["slime", "slime"] }
ogre = { foes = ["ogre"], can_flee = false }
[battle]
money = "gold"
variance = 0
critical = 0
miss = 0
max_level = 10
"#;

fn game(ascii: &str, objects: &[&str], knot: &str) -> Kit {
    let kit = Kit::game(ascii, objects, &format!("VAR gold = 0\nVAR seen = \"\"\n=== k\n{knot}"));
    kit.write("game.toml", kit.read("game.toml") + RULES);
    kit
}

/// A game in which the hero faces a sign that runs `knot`.
fn talker(knot: &str) -> Kit {
    game("@..\nS..", &["S sign script=k"], knot)
}

fn after(kit: &Kit, input: &str) -> Value {
    json(&kit.after(&format!("action wait {input}")))
}

fn failure(kit: &Kit, input: &str) -> String {
    kit.start().play(&format!("action wait {input}")).unwrap_err().to_string()
}

/// The hp of the party and of the foes.
fn health(state: &Value) -> [Vec<i64>; 2] {
    let of =
        |list: &Value| list.as_array().into_iter().flatten().map(|own| own["hp"].as_i64().unwrap()).collect();
    [of(&state["party"]), of(&state["battle"]["foes"])]
}

#[test]
fn blows_follow_the_formula_the_faster_first_and_a_guard_halves_them() {
    let kit = talker(">>> battle slimes");
    assert_eq!(
        after(&kit, "skip")["battle"],
        json!({"troop": "slimes", "turn": 1, "foes": [
        {"id": "slime", "hp": 12, "states": []}, {"id": "slime", "hp": 12, "states": []}]})
    );
    assert_eq!(health(&after(&kit, "act attack slime:2 skip")), [vec![24], vec![12, 2]]);
    assert_eq!(health(&after(&kit, "act attack act attack skip")), [vec![21], vec![0, 12]]);
    assert_eq!(health(&after(&kit, "act guard skip")), [vec![26], vec![12, 12]]);
}

#[test]
fn a_win_gives_exp_money_drops_and_levels_and_the_story_goes_on() {
    let state = after(&talker(">>> battle slimes\n~ seen = battle_result()"), "win");
    assert_eq!([&state["variables"]["gold"], &state["variables"]["potion"]], [8, 2]);
    assert_eq!([&state["variables"]["seen"], &state["battle"]], [&json!("won"), &Value::Null]);
    let wren = &state["party"][0];
    assert_eq!(
        [&wren["level"], &wren["exp"], &wren["max_hp"], &wren["attack"], &wren["defence"]],
        [2, 20, 40, 6, 1]
    );
}

#[test]
fn an_element_and_a_state_do_their_share_and_the_state_runs_out() {
    let kit = talker(">>> stat wren max_hp 500\n>>> rest\n>>> battle ogre");
    // The ogre strikes first for 19. The spark does 6, doubled, and the burn 10.
    assert_eq!(health(&after(&kit, "act spark skip")), [vec![481], vec![78]]);
    // Burnt, it strikes for 9.
    let second = after(&kit, "act spark act attack skip");
    assert_eq!(health(&second), [vec![472], vec![60]]);
    assert_eq!([&second["battle"]["foes"][0]["states"], &second["party"][0]["mp"]], [&json!([]), &json!(3)]);
    assert_mentions(&failure(&kit, "act spark act spark act spark"), &["cannot do that now"]);
    assert_mentions(&failure(&kit, "flee"), &["cannot be fled"]);
}

#[test]
fn a_loss_ends_the_game_or_runs_on_defeat_unless_it_is_allowed() {
    let kit = talker(">>> battle ogre\n~ seen = battle_result()\n-> END\n=== wake\n~ seen = \"woke\"");
    let outcome = || {
        let state = after(&kit, "win");
        (state["ended"].clone(), state["variables"]["seen"].clone(), state["party"][0]["hp"].clone())
    };
    assert_eq!(outcome(), (json!(true), json!(""), json!(0)));
    kit.write("game.toml", kit.read("game.toml") + "on_defeat = \"wake\"\n");
    assert_eq!(outcome(), (json!(false), json!("woke"), json!(1)));
    kit.edit("game.toml", "can_flee = false", "can_lose = true");
    assert_eq!(outcome(), (json!(false), json!("lost"), json!(1)));
}

#[test]
fn a_boss_speaks_changes_and_calls_help_through_its_knots() {
    let kit = talker(
        ">>> battle ogre\n~ seen += \" after\"\n-> END\n=== turn\n{battle_turn() == 2:\nOgre: Help!\n>>> summon slime\n\
        >>> become ogre slime\n>>> join bron\n}\n-> END\n=== done\n~ seen += battle_result()\n-> END\n=== stray\n>>> walk hero 1 0",
    );
    kit.edit("game.toml", "can_flee = false", "on_turn = \"turn\", on_end = \"done\"");
    assert_eq!(after(&kit, "act attack wait*90")["dialogue"]["text"], "Help!");
    assert_eq!(health(&after(&kit, "act attack skip")), [vec![11, 20], vec![12, 12]]);
    assert_eq!(after(&kit, "win")["variables"]["seen"], "won after");
    kit.edit("game.toml", "\"turn\"", "\"stray\"");
    assert_mentions(&failure(&kit, "skip"), &["`walk` cannot be ordered in the middle of a battle"]);
}

#[test]
fn foes_choose_by_their_conditions_and_a_sleeper_misses_one_turn() {
    let kit = talker(">>> stat wren max_hp 500\n>>> rest\n>>> battle ogre");
    let habits = r#"speed = 1, actions = [{ skill = "lull", if = "turn == 1" }, { skill = "split", if = "a.hp < 90 && gold == 0" }]"#;
    kit.edit("game.toml", "speed = 9", habits);
    let state = after(&kit, "act attack skip");
    assert_eq!((health(&state), state["battle"]["turn"].as_i64()), ([vec![481], vec![92]], Some(3)));
    assert_eq!(health(&after(&kit, "act attack act attack skip")), [vec![481], vec![84, 12]]);
}

#[test]
fn a_held_key_repeats_the_commands_and_an_ordinary_battle_is_short() {
    let kit = talker(">>> battle slimes");
    assert_eq!(after(&kit, "action*330")["party"][0]["level"], 2);
    assert!(after(&kit, "win")["tick"].as_i64().unwrap() < 20 * 30);
    assert_eq!(after(&kit, "act guard action*120")["battle"]["foes"][0]["hp"], 12);
}

#[test]
fn a_held_key_leaves_three_seconds_to_read_of_a_level() {
    let kit = talker(">>> battle slimes");
    let mut game = kit.after("action wait");
    while json(&game)["party"][0]["level"] == 1 {
        game.play("action").unwrap();
    }
    game.play("action*120").unwrap();
    assert_eq!(json(&game)["battle"]["troop"], "slimes");
}

#[test]
fn the_cursor_goes_down_the_screen_from_the_first_foe() {
    let kit = talker(">>> battle three");
    kit.edit("game.toml", "[troops]", "[troops]\nthree = { foes = [\"slime\", \"slime\", \"slime\"] }");
    // The second stands above the first, and the third below.
    for (keys, hp) in [("wait", [2, 12, 12]), ("up", [12, 2, 12]), ("down", [12, 12, 2])] {
        let state = after(&kit, &format!("skip wait action wait {keys} wait action wait*20"));
        assert_eq!(health(&state)[1], hp, "{keys}");
    }
}

#[test]
fn a_touch_starts_a_battle_in_every_mode_and_only_a_win_defeats_the_character() {
    for mode in ["grid", "pixel", "vector"] {
        let kit = game("@...A.", &["A npc behavior=still troop=slimes on_defeat=k"], "~ seen = \"fell\"");
        let play = |input| kit.with(Options::new().movement(mode).input(input));
        let won = play("fight A");
        assert!(
            !won.state().actor("A").unwrap().active() && json(&won)["variables"]["seen"] == "fell",
            "{mode}"
        );
        let fled = play("right*50 flee wait*30");
        assert!(fled.state().actor("A").unwrap().active() && json(&fled)["battle"].is_null(), "{mode}");
    }
}

#[test]
fn chance_meets_a_troop_but_never_on_the_first_steps_and_goto_fights_through() {
    let road = format!("@{}", ".".repeat(60));
    let area = r#"<object id="9" x="0" y="0" width="1600" height="32"><properties>
        <property name="encounters" value="slimes"/><property name="encounter_steps" value="10"/></properties></object>"#;
    let kit = game(&road, &[area], "Hello.");
    kit.edit("game.toml", "hp = [30, 120]", "hp = 900");
    let mut places = Vec::new();
    for seed in 0..12 {
        let mut game = kit.with(Options::new().seed(seed));
        while json(&game)["battle"].is_null() {
            game.play("right*8").unwrap();
        }
        places.push(tile(&game, "hero")[0]);
    }
    assert!(places.iter().all(|&x| x > 5) && places.iter().any(|&x| x != places[0]), "{places:?}");
    let arrived = kit.after("goto 60 0");
    assert!(tile(&arrived, "hero") == [60, 0] && json(&arrived)["variables"]["gold"].as_i64() >= Some(16));
    assert_eq!(json(&kit.with(Options::new().at(50, 0).input("goto 60 0")))["variables"]["gold"], 0);
}

#[test]
fn goals_know_an_item_by_the_name_that_players_see() {
    let kit = talker("~ sword = 1\n~ potion = 1\n>>> stat wren hp 5\n=== fight\n>>> battle slimes");
    kit.edit("game.toml", "sword = {", "sword = { name = 'Iron Blade',");
    kit.edit("game.toml", "potion = {", "potion = { name = 'Green Herb',");
    let mut game = kit.after("action wait equip wren \"Iron Blade\"");
    assert_eq!(json(&game)["party"][0]["equipment"], json!({"weapon": "sword"}));
    game.start_knot("fight").unwrap();
    assert_mentions(&game.play("wait act potoin").unwrap_err().to_string(), &["did you mean `potion`"]);
    game.play("act \"Green Herb\" skip").unwrap();
    assert_eq!(game.state().variable("potion").as_deref(), Some("0"));
}

#[test]
fn equipment_comes_from_the_bag_and_goes_back() {
    let kit = talker("~ sword = 1\n~ club = 1\n>>> join bron");
    let state = after(&kit, "equip bron club equip bron sword");
    assert_eq!(state["party"][1]["equipment"], json!({"weapon": "sword"}));
    assert_eq!(
        [&state["party"][1]["attack"], &state["variables"]["club"], &state["variables"]["sword"]],
        [7, 1, 0]
    );
    assert!(state["menu"].is_null());
    assert_mentions(&failure(&kit, "equip wren club"), &["cannot wear"]);
    let prepared = after(&kit, "prepare");
    assert!(prepared["party"].as_array().unwrap().iter().any(|own| own["equipment"]["weapon"] == "sword"));
    let ordered =
        after(&talker(">>> equip wren sword\n>>> stat wren attack {stat(\"wren\", \"attack\") + 1}"), "");
    assert_eq!([&ordered["party"][0]["attack"], &ordered["variables"]["sword"]], [10, 0]);
}

#[test]
fn items_and_skills_heal_from_the_menu_but_are_not_wasted() {
    let kit = talker("~ potion = 2\n>>> join bron\n>>> stat bron hp 3");
    let state = after(&kit, "use potion");
    assert_eq!((health(&state), state["variables"]["potion"].as_i64()), ([vec![30, 18], vec![]], Some(1)));
    assert_mentions(&failure(&talker("~ potion = 1"), "use potion"), &["nobody any good"]);
    let raised = after(&talker(">>> join bron\n>>> stat wren hp 0"), "prepare");
    assert_eq!(health(&raised)[0], [15, 20]);
}

#[test]
fn care_heals_and_finds_the_weakness_where_plain_attacks_lose() {
    let kit = talker("~ potion = 3\n>>> stat wren level 4\n>>> battle ogre\n~ seen = battle_result()");
    kit.edit("game.toml", "attack = 10,", "attack = 6,");
    kit.edit("game.toml", "can_flee = false", "can_lose = true");
    assert_eq!(after(&kit, "win")["variables"]["seen"], "won");
    assert_eq!(after(&kit, "action*900")["variables"]["seen"], "lost");
}

#[test]
fn a_save_keeps_the_party_through_the_authors_edits() {
    let kit = talker(
        ">>> join bron\n>>> equip wren sword\n>>> equip bron club\n>>> stat wren level 4\n>>> stat wren hp 50",
    );
    kit.after("action wait right*8").save(kit.path("save")).unwrap();
    let load = || kit.with(Options::new().load(kit.path("save")));
    assert!(load().frame() == kit.after("action wait right*8").frame());
    kit.write("story.ink", "VAR gold = 0\n=== k\nHello.");
    kit.write(
        "game.toml",
        kit.read("game.toml").replace("bron", "ivy").replace("[30, 120]", "[10, 40]")
            + "exp = \"level * 500\"",
    );
    let state = json(&load());
    assert_eq!(state["party"].as_array().unwrap().len(), 1);
    let wren = &state["party"][0];
    assert_eq!([&wren["level"], &wren["exp"], &wren["hp"], &state["variables"]["club"]], [4, 2000, 30, 1]);
}

#[test]
fn companions_walk_in_file_behind_the_hero() {
    let frame = |knot| -> Game { talker(knot).after("action wait right*16") };
    assert!(frame(">>> join bron").frame() != frame("~ gold = 0").frame());
    assert_eq!(frame(">>> join bron").state().actors().len(), 1);
}

#[test]
fn a_companion_is_seen_before_the_hero_has_taken_a_step() {
    let frame = |knot: &str| talker(knot).after("action wait*2").frame();
    assert!(frame(">>> join bron") != frame("~ gold = 0"));
    assert!(frame(">>> join bron\n>>> warp main 2 1") != frame(">>> warp main 2 1"));
}

#[test]
fn a_battle_that_can_never_end_is_an_error() {
    let kit = talker(">>> battle ogre");
    kit.edit("game.toml", "[skills]", "[skills]\nattack = { damage = 0 }");
    assert_mentions(&failure(&kit, "win"), &["`ogre` can never end", "game.toml:"]);
    kit.edit("game.toml", "can_flee = false", "can_flee = true");
    assert_mentions(&failure(&kit, "win"), &["never ends"]);
    kit.edit("game.toml", "damage = 0", "damage = \"1 / gold\"");
    assert_mentions(&failure(&kit, "act attack skip"), &["division by zero", "game.toml:"]);
}

#[test]
fn a_party_that_sleeps_for_ever_is_an_error_at_once_unless_a_foe_will_come_to_attack() {
    let with_actions = |actions: &str| {
        let kit = talker(">>> battle ogre");
        kit.edit("game.toml", "turns = 1, skips_turn", "skips_turn");
        kit.edit("game.toml", "[states]", "hush = { cost = 1, states = [\"sleep\"] }\n[states]");
        kit.edit("game.toml", "hp = 100,", &format!("hp = 100, mp = 3, actions = {actions},"));
        kit
    };
    let error = failure(&with_actions(r#"["lull"]"#), "act guard wait*300");
    assert_mentions(&error, &["`ogre` can never end", "`sleep` keeps the party from acting", "`turns`"]);
    for actions in [r#"["hush"]"#, r#"[{ skill = "lull", if = "turn < 4" }]"#] {
        assert_eq!(health(&after(&with_actions(actions), "win"))[0], [0], "{actions}");
    }
}

#[test]
fn each_unknown_name_and_wrong_number_is_reported_with_its_line() {
    for (old, new, words) in [
        ("a.magic * 2", "a.magik * 2", "magic"),
        ("a.magic * 2", "magic * 2", "a.magic"),
        ("a.magic * 2", "a.magic * * 2", "cannot read the formula"),
        ("a.magic * 2", "MAXI(1, 2)", "MAX"),
        ("spark = 1,", "sprak = 1,", "spark"),
        ("burn = 100", "bunr = 100", "burn"),
        ("burn = 100", "burn = 101", "0 to 100"),
        ("[\"slime\", \"slime\"]", "[\"slim\"]", "slime"),
        ("[\"slime\", \"slime\"]", "[]", "1 to 8"),
        ("hp = 12, ", "", "needs `hp`"),
        ("hp = 12,", "hp = 12, sheet = \"jelly\",", "jelly"),
        ("potion = 100", "lotion = 100", "potion"),
        ("money = \"gold\"", "money = \"coins\"", "coins"),
        ("can_flee = false", "on_turn = \"nowhere\"", "nowhere"),
        ("max_level = 10", "exp = \"100\"", "must rise"),
    ] {
        let kit = talker("Hello.");
        kit.edit("game.toml", old, new);
        assert_mentions(&kit.refusal(), &[words, "game.toml:"]);
    }
    for (order, words) in [
        ("battle slims", "slimes"),
        ("join bran", "bron"),
        ("stat wren atack 3", "attack"),
        ("equip wren potion", "cannot wear"),
    ] {
        let errors: Vec<String> =
            talker(&format!(">>> {order}")).project().errors().map(ToString::to_string).collect();
        assert_mentions(&errors.concat(), &[words, "story.ink:4"]);
    }
}

#[test]
fn a_story_with_no_party_keeps_its_own_words() {
    let story = "VAR n = 0\nEXTERNAL stat(a, b)\n=== k\n~ n = stat(2, 3)\n-> END\n=== function stat(a, b)\n~ return a * b";
    let kit = Kit::game("@A\nS.", &["S sign script=k", "A npc behavior=still troop=none_such"], story);
    let state = after(&kit, "wait*9");
    assert_eq!(
        [&state["variables"]["n"], &state["party"], &state["battle"]],
        [&json!(6), &json!([]), &Value::Null]
    );
}

#[test]
fn damaged_tables_and_saves_never_panic() {
    let kit = talker(">>> join bron\n>>> equip wren sword\n>>> battle slimes");
    kit.after("action wait win").save(kit.path("save")).unwrap();
    let project = kit.project();
    crate::fuzz::fuzz(&kit, "save", || {
        Game::with(&project, &Options::new().load(kit.path("save")).input("bag wait"))
    });
    let play = Options::new().input("action wait*40 action*50");
    crate::fuzz::fuzz(&kit, "game.toml", || Game::with(&tilewalk::Project::load(kit.dir())?, &play));
}

fn with_troop(knots: &str, troop: &str) -> Kit {
    let kit = talker(knots);
    kit.write("game.toml", kit.read("game.toml") + "[troops.own]\nfoes = [\"slime\", \"slime\"]\n" + troop);
    kit
}

#[test]
fn a_battle_that_is_ordered_where_a_goto_ends_is_left_for_the_next_goal() {
    let kit = game("@.T", &["T trigger script=k"], ">>> battle ogre");
    assert_eq!(health(&json(&kit.after("goto T skip"))), [[30], [100]]);
}

#[test]
#[cfg(feature = "cli")]
fn a_table_past_its_limit_and_a_bad_setting_each_give_one_error() {
    let many: String = (0..3000).map(|number| format!("foe{number} = {{ hp = 1 }}\n")).collect();
    for (old, new, words) in [
        ("[foes]\n", format!("[foes]\n{many}"), "1,024 entries"),
        ("[battle]\n", "[battle]\nexp = 1\n".to_owned(), "`exp` gives"),
    ] {
        let kit = talker("Hello.");
        kit.edit("game.toml", old, &new);
        let ran = crate::program::expect(&kit, "check .", 1, &[words]);
        assert_eq!((ran.out + &ran.err).matches("error: ").count(), 1);
    }
}

#[test]
fn a_goal_ends_with_its_own_battle() {
    let kit = talker(">>> battle slimes\n>>> battle slimes");
    assert_eq!(after(&kit, "win")["party"][0]["exp"], 20);
    assert_eq!(after(&kit, "win win")["party"][0]["exp"], 40);
}

#[test]
fn a_knot_gets_the_result_of_the_battle_that_it_ordered() {
    let knots = ">>> battle own\n~ seen = battle_result()\n-> END\n=== more\n>>> battle slimes";
    let kit = with_troop(knots, "on_end = \"more\"");
    assert_eq!(after(&kit, "flee win wait*5")["variables"]["seen"], "fled");
}

#[test]
fn a_knot_can_name_each_foe_and_ask_about_one_who_is_not_there() {
    let knots = ">>> battle own\n-> END\n=== first\n>>> stat slime:2 hp 1\n\
                 ~ seen = \"{stat(\"ogre\", \"hp\")} {stat(\"slime\", \"hp\")} {stat(\"slime:2\", \"hp\")}\"";
    assert_eq!(after(&with_troop(knots, "on_start = \"first\""), "skip")["variables"]["seen"], "0 12 1");
}

#[test]
fn a_save_in_a_battle_is_refused_for_that_reason() {
    let game = talker(">>> battle slimes").after("action wait skip");
    assert_mentions(&game.to_save().unwrap_err().to_string(), &["cannot save in a battle"]);
}

#[test]
fn an_entry_of_the_menu_takes_the_place_of_the_partys_page_of_that_title() {
    let kit = talker("Hello.");
    kit.edit("game.toml", "[skills]", "[menu]\nStatus = \"k\"\n[skills]");
    assert_eq!(json(&kit.after("bag"))["menu"]["items"], json!(["bag", "skills", "equipment", "k"]));
}

#[test]
fn the_state_tells_a_game_over_from_the_ending() {
    for (knot, lost) in [(">>> end", false), (">>> end lost", true), (">>> battle ogre", true)] {
        let state =
            talker(knot).after(if knot.contains("ogre") { "action wait win" } else { "action wait" }).state();
        assert_eq!([state.ended(), state.lost()], [true, lost], "{knot}");
    }
}

#[test]
fn two_items_for_one_slot_are_an_error() {
    let kit = talker("Hello.");
    kit.edit("game.toml", "[party.bron]\n", "[party.bron]\nequipment = [\"sword\", \"club\"]\n");
    let errors: String = kit.project().errors().map(ToString::to_string).collect();
    assert_mentions(&errors, &["`bron` cannot wear both `sword` and `club`"]);
}

#[test]
fn a_faulty_setting_is_reported_on_its_own_line() {
    let kit = talker("Hello.");
    kit.edit("game.toml", "money = \"gold\"", "money = \"coins\"");
    let line = 1 + kit.read("game.toml").lines().position(|line| line.contains("coins")).unwrap();
    assert_mentions(&kit.refusal(), &[&format!("game.toml:{line}: unknown variable `coins`")]);
}
