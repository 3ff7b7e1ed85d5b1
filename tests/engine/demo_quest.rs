//! The demo can be finished, however it is played.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use tilewalk::{Error, Game, Input, Options, Project};

const MODES: [&str; 3] = ["grid", "pixel", "vector"];

/// What may be done in the village before the gate opens.
const ERRANDS: [&str; 12] = [
    "talk elder",
    "talk guard",
    "talk thief",
    "talk farmer",
    "talk girl",
    "talk boy",
    "talk gate",
    "talk lantern",
    "fight meadow_slime1 fight meadow_slime2 fight meadow_slime3",
    "talk innkeeper",
    "talk chest",
    "talk cobbler",
];

/// The goal that each line of the HUD asks for, by some of its words.
const GOALS: [(&str, &str); 13] = [
    ("elder", "talk elder"),
    ("north gate", "talk guard"),
    ("thief", "talk thief"),
    ("chest", "talk chest"),
    ("into the wood", "talk ranger"),
    ("ranger", "goto ranger_at_bridge"),
    ("trail", "goto cave"),
    ("over the ice", "goto ice_off2"),
    ("spring", "talk spring"),
    ("Frost King", "goto throne_room"),
    ("sparks", "fight king"),
    ("ember", "talk ember"),
    ("lantern", "talk lantern"),
];

fn start(options: Options) -> Game {
    Game::with(&Project::demo(), &options).unwrap()
}

fn is_set(game: &Game, variable: &str) -> bool {
    game.state().variable(variable).unwrap() == "true"
}

/// Meets a goal, and sees its scene through with any answers.
fn pursue(game: &mut Game, goal: &str, dice: &mut Xoshiro256PlusPlus) -> Result<(), Error> {
    game.play(goal)?;
    loop {
        game.play("skip")?;
        let state = game.state();
        let Some(choice) = state.dialogue().and_then(|dialogue| dialogue.choices().choose(dice)) else {
            return Ok(());
        };
        game.play(&format!("choose \"{choice}\""))?;
    }
}

#[test]
fn the_walkthrough_reaches_the_ending() {
    let replay = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/demo/walkthrough.replay");
    assert!(start(Options::new().replay(replay)).state().ended());
}

#[test]
fn a_new_game_lets_the_hero_walk_from_the_first_tick() {
    let [x, y] = start(Options::new()).state().hero().position();
    assert_eq!(start(Options::new().input("right*16")).state().hero().position(), [x + 64, y]);
}

#[test]
fn random_play_raises_no_error_on_any_map_in_any_mode() {
    let places = [
        ("village", 24, 20),
        ("village", 23, 9),
        ("village", 41, 29),
        ("inn", 8, 6),
        ("cobbler", 9, 8),
        ("wood", 22, 36),
        ("wood", 11, 25),
        ("cave", 26, 34),
        ("cave", 16, 12),
    ];
    let keys = [Input::UP, Input::DOWN, Input::LEFT, Input::RIGHT, Input::ACTION, Input::FIRE, Input::RUN];
    let starts = places.into_iter().flat_map(|place| MODES.map(|mode| (place, mode)));
    for (seed, ((map, x, y), mode)) in (0..).zip(starts) {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut game = start(Options::new().seed(seed).map(map).at(x, y).movement(mode));
        for _ in 0..600 {
            let held = keys.into_iter().filter(|_| dice.random_ratio(1, 3)).fold(Input::NONE, |a, b| a | b);
            let played = game.play(&format!("{held}*{}", dice.random_range(1..12)));
            played.unwrap_or_else(|error| panic!("seed {seed}, {mode} on {map}: {error}"));
        }
    }
}

#[test]
fn after_any_order_of_conversations_the_goals_lead_to_the_ending() {
    for (seed, mode) in (0..6).zip(MODES.into_iter().cycle()) {
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(seed);
        let mut game = start(Options::new().seed(seed).movement(mode));
        let mut errands: Vec<&str> = ERRANDS.sample(&mut dice, 8).copied().collect();
        errands.extend(&ERRANDS[..3]);
        errands.shuffle(&mut dice);
        for errand in errands {
            if !is_set(&game, "gate_open") {
                pursue(&mut game, errand, &mut dice).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
            }
        }
        for _ in 0..2 * GOALS.len() {
            let goal = game.state().variable("goal").unwrap();
            let Some((_, route)) = GOALS.iter().find(|(words, _)| goal.contains(words)) else { break };
            pursue(&mut game, route, &mut dice).unwrap_or_else(|error| panic!("seed {seed}: {error}"));
        }
        let state = game.state();
        assert!(state.ended(), "seed {seed} is stuck at {:?}", state.variable("goal"));
    }
}

/// Whether the hero stops between two tiles when a key is tapped, and does not slide on.
fn wears_dancing_boots(game: &mut Game) -> bool {
    let [x, _] = game.state().hero().position();
    game.play("right wait*20").unwrap();
    game.state().hero().position()[0] == x + 4
}

#[test]
fn the_ice_gives_back_the_boots_that_it_took() {
    let mut game = start(
        Options::new().map("cave").at(26, 36).movement("pixel").input("fight bat3 fight bat4 goto 9 20"),
    );
    assert!(wears_dancing_boots(&mut game));
}

#[test]
fn fainting_on_the_ice_ends_the_sliding() {
    let mut game = start(Options::new().map("cave").at(26, 34).movement("pixel"));
    game.play("up*20 wait*40 action wait up*24 left*30").unwrap();
    assert!(is_set(&game, "on_ice"));
    for _ in 0..1000 {
        if is_set(&game, "on_ice") {
            game.play("wait*10").unwrap();
        }
    }
    game.play("wait*40 action wait*20").unwrap();
    assert_eq!(game.state().hero().health(), Some(6));
    assert!(wears_dancing_boots(&mut game));
}

/// What a newcomer holds: `fire` and the arrow toward the King, with no thought of dodging.
fn charge(game: &Game) -> &'static str {
    let state = game.state();
    let [x, y] = state.hero().position();
    let [u, v] = state.actor("king").unwrap().position();
    match (u - x, v - y) {
        _ if state.dialogue().is_some() => "action wait",
        _ if !is_set(game, "fighting") => "up*4 wait*4",
        (east, south) if east.abs() > south.abs() && east > 0 => "right+fire*4 fire*12",
        (east, south) if east.abs() > south.abs() => "left+fire*4 fire*12",
        (_, 1..) => "down+fire*4 fire*12",
        _ => "up+fire*4 fire*12",
    }
}

#[test]
fn a_player_who_never_dodges_beats_the_king_within_two_minutes() {
    for (seed, mode) in (0..).zip(MODES) {
        let mut game = start(Options::new().seed(seed).map("cave").at(16, 14).movement(mode));
        while !is_set(&game, "king_beaten") {
            assert!(game.state().tick() < 2 * 60 * 30, "the King stands against {mode} movement");
            game.play(charge(&game)).unwrap();
        }
    }
}
