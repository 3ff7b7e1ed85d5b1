//! `demo-2` is fair. That it can be finished from its start is the case `tests/demo-2/by_goals.toml`.

use crate::kinds::{health, var};
use crate::kit::{assert_mentions, json};
use std::sync::LazyLock;
use tilewalk::{Game, Input, Options, Project};

static GAME: LazyLock<Project> = LazyLock::new(|| Project::built_in("demo-2").unwrap());

/// Just after the Dowager has had her say, with the bellows and the hook on the pole.
fn before_the_dowager(seed: u64) -> Game {
    let options = Options::new().seed(seed).map("chandlery").set("bellows", "1").set("hook", "1");
    let mut game = Game::with(&GAME, &options.input("talk pell skip fire skip")).unwrap();
    let folder = tempfile::tempdir().unwrap();
    let save = folder.path().join("armed.json");
    game.save(&save).unwrap();
    game = Game::with(&GAME, &Options::new().load(&save).map("landing").at(10, 4)).unwrap();
    game.play("up*40 wait*20 skip").unwrap();
    assert_eq!(game.state().map(), "lamp_room");
    game
}

fn cold_brazier(game: &Game) -> Option<&'static str> {
    let state = json(game);
    let is_lit = |name: &str| {
        let mut changes = state["changes"].as_array().unwrap().iter();
        changes.any(|own| own["object"] == name && own["property"] == "light" && own["value"] == 150)
    };
    ["fire1", "fire2", "fire4", "fire3"].into_iter().find(|name| !is_lit(name))
}

#[test]
fn only_the_two_built_in_games_have_names() {
    assert_eq!(format!("{:?}", Project::built_in("demo").unwrap()), format!("{:?}", Project::demo()));
    assert_eq!(format!("{:?}", *GAME), "Project(The Light at Saltwick)");
    assert_mentions(&Project::built_in("demo2").unwrap_err().to_string(), &["`demo2`", "demo-2"]);
}

#[test]
fn standing_still_and_holding_the_attack_key_loses_to_the_dowager() {
    for (seed, place) in (0..).zip([
        "up",
        "goto 10 8 up",
        "goto 3 11 left",
        "goto 17 8 up",
        "goto 10 4 down",
        "goto 1 3 right",
    ]) {
        let mut game = before_the_dowager(seed);
        game.play(place).unwrap();
        for _ in 0..100 {
            if var(&game, "faints") == "0" {
                game.play("fire*60").unwrap();
            }
        }
        assert_eq!((var(&game, "faints"), var(&game, "singes")), ("1".into(), "0".into()), "{place}");
    }
}

#[test]
fn lighting_the_braziers_beats_her_and_a_defeat_undoes_no_singe() {
    for seed in 0..3 {
        let mut game = before_the_dowager(seed);
        let mut singes = "0".to_owned();
        for _ in 0..400 {
            let state = game.state();
            let goal = match state.actor("dowager").map(|own| own.clip()) {
                _ if state.ended() => break,
                _ if state.dialogue().is_some() => "skip".to_owned(),
                None => "goto lamp_entrance skip".to_owned(),
                Some("smitten" | "singed" | "down") => "goto dowager down fire*30".to_owned(),
                Some(_) => cold_brazier(&game).map_or("wait".to_owned(), |name| format!("fight {name}")),
            };
            // A defeat may cut a goal short.
            let _ = game.play(&goal);
            assert!(var(&game, "singes") >= singes);
            singes = var(&game, "singes");
        }
        assert!(game.state().ended(), "seed {seed}: {singes} singes");
    }
}

#[test]
fn the_game_saves_itself_on_the_landing() {
    let mut game = Game::with(&GAME, &Options::new().map("well").at(10, 1)).unwrap();
    let saves = (0..60).any(|_| {
        game.tick(Input::UP);
        game.wants_save()
    });
    assert!(saves && game.state().map() == "landing");
}

#[test]
fn no_foe_hits_a_hero_who_has_just_arrived_beside_it() {
    for (map, x, y) in [("forge", 3, 11), ("forge", 6, 5), ("forge", 14, 5), ("dark", 10, 8), ("hub", 13, 11)]
    {
        let mut game = Game::with(&GAME, &Options::new().map(map).at(x, y).input("wait*45")).unwrap();
        assert_eq!(health(&game, "hero"), 8, "{map} {x},{y}");
        game.play("wait*150").unwrap();
        assert!(health(&game, "hero") < 8, "{map} {x},{y}");
    }
}
