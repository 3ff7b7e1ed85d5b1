//! `demo-2` is fair, and asks for more than a held key. That it can be finished from its start is the case
//! `tests/demo-2/by_goals.toml`.

use crate::kit::assert_mentions;
use std::sync::LazyLock;
use tilewalk::{Game, Options, Project, Value};

static GAME: LazyLock<Project> = LazyLock::new(|| Project::built_in("demo-2").unwrap());

/// The players below choose their buttons once in so many ticks.
const BEAT: u32 = 4;
const LODGERS: [&str; 4] = ["forge_crab", "forge_ram", "forge_hopper1", "forge_hopper2"];
const BRAZIERS: [&str; 4] = ["fire1", "fire2", "fire3", "fire4"];

fn number(value: Result<Value, tilewalk::Error>) -> i32 {
    value.unwrap().to_string().parse().unwrap()
}

fn count(game: &Game, variable: &str) -> i32 {
    number(game.variable(variable))
}

fn health(game: &Game, name: &str) -> i32 {
    number(game.property(name, "health"))
}

fn start(map: &str, x: i32, y: i32, seed: u64) -> Game {
    Game::with(&GAME, &Options::new().seed(seed).map(map).at(x, y).input("wait skip")).unwrap()
}

fn armed(mut game: Game, attack: &str, health: i32) -> Game {
    game.set_property("hero", "attack", attack).unwrap();
    game.set_property("hero", "max_health", health).unwrap();
    game.set_property("hero", "health", health).unwrap();
    game
}

/// The buttons with which to walk up to the nearest thing that is worth hitting, and swing.
fn walk_up_and_swing(game: &Game) -> String {
    let state = game.state();
    let targets: Vec<&str> = match state.actor("dowager").map(|own| own.clip()) {
        Some("smitten" | "singed" | "down") => vec!["dowager"],
        Some(_) => BRAZIERS.into_iter().filter(|name| number(game.property(name, "light")) < 100).collect(),
        None => LODGERS.into_iter().filter(|name| health(game, name) > 0).collect(),
    };
    let hero = state.hero().position();
    let ways = targets.iter().map(|name| state.actor(name).unwrap().position());
    let ways = ways.map(|[x, y]| [x - hero[0], y - hero[1]]);
    let Some([x, y]) = ways.min_by_key(|[x, y]| x * x + y * y) else { return "wait".to_owned() };
    let across = if x > 0 { "right" } else { "left" };
    let along = if y > 0 { "down" } else { "up" };
    let main = if x.abs() > y.abs() { across } else { along };
    if x.abs().max(y.abs()) > 58 {
        return if x.abs().min(y.abs()) > 16 { format!("{across}+{along}") } else { main.to_owned() };
    }
    let facing = match state.hero().facing() {
        "north" => "up",
        "south" => "down",
        "east" => "right",
        _ => "left",
    };
    if facing == main && x.abs().min(y.abs()) < 28 { "fire".to_owned() } else { format!("{main}+fire") }
}

/// Finds a run that keeps the hero unhurt for a second or so, and gives the buttons that begin it.
fn way_out(game: &Game) -> Option<&'static str> {
    const FORESIGHT: u32 = 40;
    const RUNS: [&str; 8] = [
        "up+run",
        "down+run",
        "left+run",
        "right+run",
        "up+left+run",
        "up+right+run",
        "down+left+run",
        "down+right+run",
    ];
    let runs = [4, 12, 32].into_iter().flat_map(|ticks| RUNS.map(|buttons| (buttons, ticks)));
    let is_safe = |&(buttons, ticks): &(&str, u32)| {
        let mut trial = game.clone();
        trial.play(&format!("{buttons}*{ticks} wait*{}", FORESIGHT - ticks)).unwrap();
        is_no_worse(&trial, game)
    };
    std::iter::once(("wait", BEAT)).chain(runs).find(is_safe).map(|(buttons, _)| buttons)
}

fn is_no_worse(after: &Game, before: &Game) -> bool {
    health(after, "hero") >= health(before, "hero") && count(after, "faints") == count(before, "faints")
}

/// The same walking up and swinging, but only for as long as it leaves a way out.
fn dodge_and_swing(game: &Game) -> String {
    let wanted = walk_up_and_swing(game);
    let mut trial = game.clone();
    trial.play(&format!("{wanted}*{BEAT}")).unwrap();
    if is_no_worse(&trial, game) && way_out(&trial).is_some() {
        return wanted;
    }
    way_out(game).map_or(wanted, str::to_owned)
}

/// Plays out the fight in the workshop or the lamp room, and gives its input if the hero wins without fainting.
fn fight(game: &mut Game, player: fn(&Game) -> String) -> Option<String> {
    let faints = count(game, "faints");
    let is_workshop = game.state().map() == "forge";
    let mut presses = Vec::new();
    for _ in 0..3000 {
        if count(game, "faints") > faints {
            return None;
        }
        let is_truce = game.variable("in_lamp_room").unwrap() == Value::Bool(false);
        let is_won = if is_workshop { LODGERS.iter().all(|name| health(game, name) == 0) } else { is_truce };
        if is_won {
            let runs = presses.chunk_by(|own: &String, next| own == next);
            let words: Vec<String> =
                runs.map(|run| format!("{}*{}", run[0], run.len() as u32 * BEAT)).collect();
            return Some(words.join(" "));
        }
        let buttons = player(game);
        game.play(&format!("{buttons}*{BEAT}")).unwrap();
        presses.push(buttons);
    }
    panic!("the fight does not end");
}

#[test]
fn only_the_built_in_games_have_names() {
    assert_eq!(format!("{:?}", Project::built_in("demo").unwrap()), format!("{:?}", Project::demo()));
    assert_eq!(format!("{:?}", *GAME), "Project(The Light at Saltwick)");
    assert_mentions(&Project::built_in("demo2").unwrap_err().to_string(), &["`demo2`", "demo-2"]);
}

#[test]
fn walking_up_and_swinging_loses_to_the_dowager_even_with_the_hook_and_every_heart() {
    for seed in 0..4 {
        let mut game = armed(start("lamp_room", 10, 13, seed), "hook_swing_fire", 16);
        assert_eq!(fight(&mut game, walk_up_and_swing), None, "seed {seed}");
    }
}

#[test]
fn walking_up_and_swinging_loses_to_the_mixed_group_in_the_workshop() {
    for seed in 0..4 {
        let mut game = armed(start("forge", 10, 14, seed), "hook_swing", 12);
        assert_eq!(fight(&mut game, walk_up_and_swing), None, "seed {seed}");
        game.play("skip").unwrap();
        let state = game.state();
        let gate = state.actor("forge_gate").unwrap();
        assert!(
            gate.active() && gate.tile() == [10, 14] && state.hero().tile()[1] < 14,
            "she wakes inside the gate"
        );
    }
}

/// With `--nocapture` this prints the buttons that `by_goals.toml` needs for these two fights.
#[test]
fn dodging_wins_both_fights_with_no_hook_and_no_more_hearts() {
    let case = include_str!("../demo-2/by_goals.toml");
    let input = case.split("\"\"\"").nth(1).unwrap();
    for heading in ["# The lodgers", "# The Dowager"] {
        let mut game = Game::new(&GAME, 0);
        game.play(input.split_once(heading).unwrap().0).unwrap();
        assert_eq!((count(&game, "hook"), number(game.property("hero", "max_health"))), (0, 8));
        println!("{heading}\n{}", fight(&mut game, dodge_and_swing).expect(heading));
    }
}

#[test]
fn no_knockdown_skips_a_mood_and_a_defeat_undoes_no_singe() {
    let mut game = armed(start("lamp_room", 10, 13, 0), "hook_swing_fire", 200);
    let mut squalls = Vec::new();
    while count(&game, "singes") < 2 || game.variable("is_squall").unwrap() == Value::Bool(true) {
        assert!(game.state().tick() < 9000);
        game.play(&format!("{}*{BEAT}", walk_up_and_swing(&game))).unwrap();
        if game.variable("is_squall").unwrap() == Value::Bool(true) {
            squalls.push((count(&game, "singes"), health(&game, "dowager")));
        }
    }
    squalls.dedup();
    for mood in [(0, 96), (1, 64), (2, 32)] {
        assert!(squalls.contains(&mood), "{squalls:?}");
    }
    game.set_property("hero", "health", 0).unwrap();
    game.play("wait skip").unwrap();
    assert_eq!((game.state().map(), health(&game, "dowager")), ("landing", 32));
}

#[test]
fn no_spark_lights_a_brazier_in_the_lamp_room() {
    let mut game = armed(start("lamp_room", 10, 13, 0), "swing_fire", 200);
    game.play("wait*300 goto 8 11 left fire*40").unwrap();
    assert_eq!(count(&game, "fires"), 0);
    game.play("fight fire3 goto 3 11 left fire*20").unwrap();
    assert_eq!(count(&game, "fires"), 1);
}

#[test]
fn the_timed_gate_waits_for_a_hero_who_is_under_it() {
    let mut game = start("clock", 2, 11, 0);
    game.play("goto clock_plate right+run*44 up+run*16 left+run*17 goto 10 2 wait*200").unwrap();
    assert!(!game.state().actor("clock_gate").unwrap().active());
    game.play("goto 10 4").unwrap();
    let state = game.state();
    let gate = state.actor("clock_gate").unwrap();
    assert_eq!((gate.active(), gate.tile()), (true, [10, 2]));
}

#[test]
fn the_timed_gate_also_shuts_behind_a_hero_who_has_left() {
    let mut game = start("clock", 2, 11, 0);
    game.set_property("hub_lock", "active", false).unwrap();
    game.play("goto clock_plate goto hub wait*200 goto clock wait*5").unwrap();
    assert!(game.state().actor("clock_gate").unwrap().active());
}

#[test]
fn pell_sells_one_hook() {
    let options = Options::new().map("chandlery").set("pence", "99");
    let game = Game::with(&GAME, &options.input("talk pell choose hook skip talk pell skip")).unwrap();
    assert_eq!((count(&game, "hook"), count(&game, "pence")), (1, 69));
    assert_eq!(game.state().dialogue().unwrap().choices(), ["Something to eat", "Nothing, thanks"]);
}

#[test]
fn the_game_saves_itself_on_the_landing() {
    let mut game = Game::with(&GAME, &Options::new().map("well").at(10, 1)).unwrap();
    let saves = (0..60).any(|_| {
        game.tick(tilewalk::Input::UP);
        game.wants_save()
    });
    assert!(saves && game.state().map() == "landing");
}

#[test]
fn no_foe_hits_a_hero_who_has_just_arrived_beside_it() {
    for (map, x, y) in [("shore", 25, 7), ("headland", 14, 20), ("dark", 10, 8), ("hub", 13, 11)] {
        let mut game = Game::with(&GAME, &Options::new().map(map).at(x, y).input("wait*45")).unwrap();
        assert_eq!(health(&game, "hero"), 8, "{map} {x},{y}");
        game.play("wait*150").unwrap();
        assert!(health(&game, "hero") < 8, "{map} {x},{y}");
    }
}
