//! Saves and replays, also of games that have since been edited.

use crate::kit::{Kit, assert_mentions, json, position, tile, tmx};
use tilewalk::{Game, Options, Project};

const STORY: &str = "VAR gold = 0\nVAR old = 1\n=== chest\n~ gold += 5\n>>> tile things 0 0 7\n>>> set self looks {chest}\n>>> hide B\n=== other\nHi.";
const OBJECTS: [&str; 2] = ["A npc behavior=still script=chest", "B npc behavior=still"];

fn saved() -> Kit {
    let kit = Kit::game(".@.AB", &OBJECTS, STORY);
    kit.after("right*8 action wait").save(kit.path("save.json")).unwrap();
    kit
}

fn refusal(kit: &Kit, options: Options) -> String {
    Game::with(&kit.project(), &options).unwrap_err().to_string()
}

#[test]
fn a_save_opens_after_lines_knots_variables_npcs_and_tiles_come_and_go() {
    let kit = saved();
    kit.write("story.ink", "VAR fresh = 9\nVAR gold = 0\n=== first\nNew.\n=== chest\n~ gold += 100 * chest");
    kit.write(
        "main.tmx",
        tmx(".@.A.C\n......", &[OBJECTS[0], "B", "C npc behavior=still"]).replace("id=\"4\"", "id=\"40\""),
    );
    kit.edit(
        "main.tmx",
        "<tileset firstgid=\"1\"",
        "<tileset firstgid=\"100\" name=\"more\"/><tileset firstgid=\"1\"",
    );
    let game = kit.with(Options::new().load(kit.path("save.json")).input("action"));
    let state = game.state();
    assert_eq!(
        ["gold", "fresh", "old"].map(|name| state.variable(name)),
        [Some("205".into()), Some("9".into()), None]
    );
    assert_eq!((tile(&game, "hero"), tile(&game, "C"), state.actor("B").is_none()), ([2, 0], [5, 0], true));
    assert_eq!(crate::kit::seen(&game, 16, 16), crate::kit::COLORS[7]);
}

#[test]
fn a_hero_saved_where_there_is_now_a_wall_is_moved_out_of_it() {
    let kit = saved();
    kit.write("main.tmx", tmx(".@##B", &OBJECTS));
    assert_eq!(position(&kit.with(Options::new().load(kit.path("save.json"))), "hero"), [32, 0]);
}

#[test]
fn another_games_save_a_damaged_one_and_a_newer_one_are_refused_and_left_alone() {
    let kit = saved();
    let good = kit.read("save.json");
    for (text, cause) in [
        (good.replace("test-game", "other"), "another game"),
        (good[..good.len() / 2].to_owned(), "damaged"),
        (good.replacen("\"at\":[", "\"at\":[9999", 1), "damaged"),
        (good.replace("\"tilewalk_save\":2", "\"tilewalk_save\":3"), "update tilewalk"),
    ] {
        kit.write("save.json", &text);
        assert_mentions(&refusal(&kit, Options::new().load(kit.path("save.json"))), &["save.json", cause]);
        assert_eq!(kit.read("save.json"), text);
    }
}

#[test]
fn an_overwritten_save_is_kept_as_bak() {
    let kit = saved();
    let first = kit.read("save.json");
    kit.start().save(kit.path("save.json")).unwrap();
    assert!(kit.read("save.json.bak") == first && kit.read("save.json") != first);
    kit.write("save.json", "junk");
    kit.start().save(kit.path("save.json")).unwrap();
    assert!(kit.read("save.json.bak") == first && kit.read("save.json.damaged") == "junk");
}

#[test]
fn nothing_is_saved_in_the_middle_of_a_script() {
    let kit = Kit::game("@A", &["A npc behavior=still script=other"], STORY);
    assert_mentions(
        &kit.after("right action").save(kit.path("save.json")).unwrap_err().to_string(),
        &["script is running"],
    );
    let at_door = Kit::game("@D", &["D door to=start"], "").after("right*10");
    assert_mentions(&at_door.to_save().unwrap_err().to_string(), &["going to another map"]);
}

#[test]
fn a_replay_that_starts_at_an_object_plays_whatever_the_object_is_called() {
    for (name, asked) in
        [("well", "well"), ("", "#9"), ("chest #2", "chest #2"), ("3rd door, left", "3rd door, left")]
    {
        let object = format!(r#"<object id="9" name="{name}" x="80" y="16"/>"#);
        let kit = Kit::game("@...", &[&object], "");
        kit.with(Options::new().at_object(asked).input("wait").record(kit.path("run.replay")));
        assert_eq!(
            kit.with(Options::new().replay(kit.path("run.replay"))).state().hero().tile(),
            [2, 0],
            "{asked}"
        );
    }
}

#[test]
fn a_replay_that_starts_from_a_save_contains_it() {
    let kit = saved();
    let played =
        kit.with(Options::new().load(kit.path("save.json")).input("left*40").record(kit.path("a.replay")));
    std::fs::remove_file(kit.path("save.json")).unwrap();
    assert_eq!(kit.with(Options::new().replay(kit.path("a.replay"))).state(), played.state());
}

#[test]
fn a_replay_names_the_ticks_between_which_it_diverged_and_new_art_never_breaks_one() {
    let kit = Kit::game("@.........", &[], "");
    kit.with(Options::new().input("right*70").record(kit.path("a.replay")));
    image::open(kit.path("tiles.png")).unwrap().fliph().save(kit.path("tiles.png")).unwrap();
    assert_eq!(tile(&kit.with(Options::new().replay(kit.path("a.replay"))), "hero"), [9, 0]);
    kit.write("main.tmx", tmx("@.....#...", &[]));
    assert_mentions(
        &refusal(&kit, Options::new().replay(kit.path("a.replay"))),
        &["a.replay", "between tick 30 and tick 60"],
    );
}

#[test]
fn a_replay_cut_off_anywhere_by_a_crash_plays_what_it_has() {
    let kit = Kit::game("@.........", &[], "");
    let project = kit.project();
    kit.with(Options::new().input("right*20 left+run*25").record(kit.path("a.replay")));
    let whole = kit.read("a.replay");
    for length in whole.rfind("input").unwrap()..whole.len() {
        kit.write("cut.replay", &whole[..length]);
        assert!(
            Game::with(&project, &Options::new().replay(kit.path("cut.replay"))).unwrap().state().tick()
                >= 30
        );
    }
}

/// These files stand for what users have stored. They are never made again.
#[test]
fn the_samples_of_format_1_open_whole() {
    let project = Project::load("tests/formats/1").unwrap();
    let replayed = Game::with(&project, &Options::new().replay("tests/formats/1/play.replay")).unwrap();
    let loaded = Game::with(&project, &Options::new().load("tests/formats/1/save.json")).unwrap();
    assert_eq!(loaded.state(), replayed.state());
    assert_eq!((loaded.state().tick(), loaded.state().variable("gold").unwrap()), (200, "8".into()));
}

/// The save was made while a knot in the background had struck two of its four coins.
/// The cases beside these files run with the project's others.
#[test]
fn the_samples_of_format_2_open_whole_from_the_folder_and_from_its_archive() {
    let stored = |name: &str| format!("tests/formats/2/stored/{name}");
    for path in ["tests/formats/2", "tests/formats/2/stored/game.tilewalk"] {
        let project = Project::load(path).unwrap();
        let replayed = Game::with(&project, &Options::new().replay(stored("first.replay"))).unwrap();
        let mut loaded = Game::with(&project, &Options::new().load(stored("first.json"))).unwrap();
        assert_eq!(loaded.state(), replayed.state(), "{path}");
        assert_eq!((loaded.state().tick(), tile(&loaded, "coin:2")), (176, [4, 5]), "{path}");
        assert_eq!(json(&loaded)["variables"], serde_json::json!({"gold": 2, "potion": 1, "struck": 2}));

        loaded.play("wait*90").unwrap();
        assert_eq!(tile(&loaded, "coin:4"), [6, 5], "{path}");

        let later = Game::with(&project, &Options::new().replay(stored("on.replay"))).unwrap();
        assert_eq!(later.state().tick(), 359, "{path}");
        assert_eq!(json(&later)["variables"], serde_json::json!({"gold": 10, "potion": 0, "struck": 4}));
    }
}

/// The first replay and the save are German, and the second replay goes on from that save in English.
/// The film and the checkpoints beside these files run with the project's other cases.
#[test]
fn the_third_releases_party_and_translation_open_whole_from_the_folder_and_from_its_archive() {
    let stored = |name: &str| format!("tests/formats/3/stored/{name}");
    for path in ["tests/formats/3", "tests/formats/3/stored/game.tilewalk"] {
        let project = Project::load(path).unwrap();
        let replayed = Game::with(&project, &Options::new().replay(stored("first.replay"))).unwrap();
        let loaded = Game::with(&project, &Options::new().load(stored("first.json"))).unwrap();
        assert_eq!(loaded.state(), replayed.state(), "{path}");
        let leader = &json(&loaded)["party"][0];
        let kept = ["level", "hp", "states", "equipment"].map(|field| &leader[field]);
        assert_eq!(serde_json::json!(kept), serde_json::json!([2, 22, ["poison"], {"weapon": "sword"}]));
        assert_eq!(json(&loaded)["variables"]["name"], "Ada");

        let later = Game::with(&project, &Options::new().replay(stored("on.replay"))).unwrap();
        assert_eq!((later.state().tick(), &json(&later)["party"][1]["exp"]), (1179, &60.into()), "{path}");
    }
}

/// A busier game of the first release. Each run was saved at its end, and then played on from that save.
#[test]
fn the_first_releases_play_goes_on_tick_for_tick_and_pixel_for_pixel() {
    let project = Project::load("tests/formats/1/market").unwrap();
    let path = |name: String| format!("tests/formats/1/market/stored/{name}");
    for run in ["grid", "pixel", "vector", "crowd"] {
        let replayed = Game::with(&project, &Options::new().replay(path(format!("{run}.replay")))).unwrap();
        let loaded = Game::with(&project, &Options::new().load(path(format!("{run}.json")))).unwrap();
        assert_eq!(loaded.state(), replayed.state(), "{run}");
        let later = Game::with(&project, &Options::new().replay(path(format!("{run}-on.replay")))).unwrap();
        let hash = |bytes: &[u8]| {
            bytes.iter().fold(0_u32, |sum, &byte| sum.wrapping_mul(31).wrapping_add(byte.into()))
        };
        let pixels = std::fs::read_to_string(path(format!("{run}-on.sum"))).unwrap();
        assert_eq!(hash(&crate::kit::picture(&later.frame())).to_string(), pixels.trim(), "{run}");
    }
}

/// Shuffles take their order from where the first release compiled them, and its saves count visits by that.
/// Each line is on the screen at a hash.
#[test]
fn the_first_releases_shuffles_and_visits_are_kept_wherever_they_stand() {
    let project = Project::load("tests/formats/1/luck").unwrap();
    let open = |options: Options| Game::with(&project, &options).unwrap();
    let replayed = open(Options::new().replay("tests/formats/1/luck/stored/first.replay"));
    let loaded = open(Options::new().load("tests/formats/1/luck/stored/first.json"));
    assert_eq!(loaded.state(), replayed.state());
    let later = open(Options::new().replay("tests/formats/1/luck/stored/on.replay"));
    assert_eq!((replayed.state().tick(), later.state().tick()), (1470, 4170));
}

#[test]
fn a_choice_once_taken_stays_taken_after_the_story_is_edited() {
    let story =
        |before: &str, gift: &str| format!("=== other\n{before}* [Gift]\n{gift}\n+ [Leave]\nBye.\n- -> END");
    for (before, gift, offered) in
        [("Well?\n* [News]\nNone.\n", "Here.", vec!["News", "Leave"]), ("Pick.\n", "Take it.", vec!["Leave"])]
    {
        let kit = Kit::game("@A", &["A npc behavior=still script=other"], &story("Pick.\n", "Here."));
        kit.after("right action wait*9 action wait*9 action").save(kit.path("save.json")).unwrap();
        kit.write("story.ink", story(before, gift));
        let game = kit.with(Options::new().load(kit.path("save.json")).input("wait action wait*9"));
        assert_eq!(game.state().dialogue().unwrap().choices(), offered);
    }
}

#[test]
fn a_follower_keeps_what_a_script_set_on_another_map() {
    let story = "=== go\n>>> set A target D\n>>> set A behavior follow";
    let kit = Kit::game(
        "A@TD",
        &["A npc behavior=still", "T trigger script=go", "D door map=next.tmx to=E"],
        story,
    );
    kit.write("next.tmx", tmx(".E.", &["E"]));
    let game = kit.after("right*20 wait*40");
    game.save(kit.path("save.json")).unwrap();
    assert_eq!(kit.with(Options::new().load(kit.path("save.json"))).state(), game.state());
}
