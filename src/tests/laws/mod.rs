//! Generated games that mix every feature, played at random and held to laws. Each new feature joins `generator.rs`.

mod cut_map;
mod generator;
mod languages;
mod upsets;
mod watch;

use crate::sim::{Input, Rng};
use std::ops::Range;

/// Buttons as a restless player presses them: mostly one direction at a time, with shots, talk and the bag.
fn inputs(rng: &mut Rng, ticks: usize) -> Vec<Input> {
    let ways = [Input::UP, Input::DOWN, Input::LEFT, Input::RIGHT, Input::NONE];
    let mut inputs = Vec::new();
    while inputs.len() < ticks {
        let mut held = super::pick(rng, &ways);
        for (odds, button) in
            [(5, super::pick(rng, &ways)), (3, Input::FIRE), (3, Input::RUN), (24, Input::BAG)]
        {
            if rng.below(odds) == 0 {
                held |= button;
            }
        }
        let taps = rng.below(2) == 0;
        let tick = |tick| if taps && tick % 2 == 1 { held | Input::ACTION } else { held };
        inputs.extend((0..1 + rng.below(30)).map(tick));
    }
    inputs
}

/// Gives the first law that a game breaks, with the tick.
fn play_mixed_game(seed: u64) -> Result<(), String> {
    let rng = &mut Rng::new(seed);
    let kit = generator::mixed_game(rng);
    let project = kit.project();
    if let Some(error) = project.errors().next() {
        return Err(format!("the generator has made a game that fails `check`: {error}"));
    }
    let mut steady = crate::Game::new(&project, seed).sim;
    let mut upset = steady.clone();
    let mut watch = watch::Watch::new(&steady);
    let inputs = inputs(rng, 1200);
    kit.write("play.txt", inputs.iter().map(|input| format!("{input}\n")).collect::<String>());
    keep_for_study(&kit);
    for input in inputs {
        let upset_by = upsets::upset(&mut upset, &steady, rng);
        steady.tick(input);
        upset.tick(input);
        upset.failures.clear();
        let kept =
            upset_by.and_then(|()| watch.check(&mut steady)).and_then(|()| upsets::compare(&upset, &steady));
        kept.map_err(|law| format!("tick {}: {law}", steady.world.tick))?;
    }
    Ok(())
}

/// With `LAWS_KEEP=FOLDER`, the last game is left there, with its input in `play.txt`.
fn keep_for_study(kit: &super::kit::Kit) {
    let Some(folder) = std::env::var_os("LAWS_KEEP").map(std::path::PathBuf::from) else { return };
    std::fs::create_dir_all(&folder).unwrap();
    for file in std::fs::read_dir(kit.dir()).unwrap().map(Result::unwrap) {
        std::fs::copy(file.path(), folder.join(file.file_name())).unwrap();
    }
}

/// `LAWS_SEEDS=1000..9000` chooses other games than these.
fn hold_to_laws(seeds: Range<u64>, play: fn(u64) -> Result<(), String>) {
    let chosen = std::env::var("LAWS_SEEDS").ok().map(|text| {
        let (first, end) = text.split_once("..").expect("LAWS_SEEDS is written as FIRST..END");
        first.parse().unwrap()..end.parse().unwrap()
    });
    let mut broken = 0;
    for seed in chosen.unwrap_or(seeds) {
        if let Err(law) = std::panic::catch_unwind(|| play(seed)).unwrap_or(Err("it panics".to_owned())) {
            println!("seed {seed}: {law}");
            broken += 1;
        }
    }
    assert_eq!(broken, 0, "this many games have broken a law");
}

#[test]
fn games_that_mix_everything_keep_the_laws() {
    hold_to_laws(0..40, play_mixed_game);
}

#[test]
fn a_translation_changes_nothing_but_the_words() {
    hold_to_laws(0..20, languages::play);
}

#[test]
fn a_map_that_is_cut_and_joined_plays_as_the_whole_one() {
    hold_to_laws(0..60, cut_map::play);
}
