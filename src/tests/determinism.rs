//! The one property that carries everything: the same game, seed and input give the same result.

use super::{random_game, random_inputs};
use crate::game::{Game, Options, Replay, Rewind, Start};
use crate::save;
use crate::sim::{Rng, Rules};
use rand::{Rng as _, SeedableRng};

fn hashes(game: &mut Game, inputs: &[crate::Input], mut each: impl FnMut(&Game)) -> Vec<u64> {
    let tick = |input: &crate::Input| {
        game.tick(*input);
        each(game);
        game.hash()
    };
    inputs.iter().map(tick).collect()
}

#[test]
fn the_random_numbers_are_pinned() {
    let mut rng = Rng::new(7);
    assert_eq!([0; 4].map(|_| rng.below(1000)), [55, 172, 717, 427]);
    let mut rng = Rng::new(9);
    let mut model = rand::rngs::Xoshiro256PlusPlus::seed_from_u64(9);
    for _ in 0..100 {
        assert_eq!(rng.below(1 << 31), (model.next_u64() >> 33) as u32);
    }
}

/// The tests run in debug and in release, so this also shows that the two agree.
#[test]
fn the_hash_of_a_busy_game_is_pinned() {
    let end = |seed| {
        hashes(
            &mut random_game(seed, true).in_format_1().with(Options { rules: Some(1), ..Options::new() }),
            &random_inputs(&mut Rng::new(seed), 900),
            |_| (),
        )[899]
    };
    assert_eq!([1, 2, 3].map(end), [11695048919987995815, 7407423407227118419, 10743846824123968389]);
}

#[test]
fn drawing_every_tick_or_never_gives_the_same_state() {
    for seed in 0..4 {
        let kit = random_game(seed, true);
        let inputs = random_inputs(&mut Rng::new(seed), 200);
        assert_eq!(
            hashes(&mut kit.start(), &inputs, |game| drop(game.frame())),
            hashes(&mut kit.start(), &inputs, |_| ())
        );
    }
}

#[test]
fn a_replay_run_twice_in_one_process_agrees() {
    for seed in 0..10 {
        let kit = random_game(seed, true);
        let mut game = kit.start();
        let mut replay = Replay::begin(Start::default(), &game);
        for input in random_inputs(&mut Rng::new(seed), 700) {
            game.tick(input);
            replay.push(input, &game);
        }
        replay.seal(&game);
        kit.write("a.replay", replay.to_text());
        for _ in 0..2 {
            assert_eq!(kit.with(Options::new().replay(kit.path("a.replay"))).state(), game.state());
        }
    }
}

#[test]
fn rewinding_meets_every_earlier_hash_and_playing_on_meets_the_later_ones() {
    for seed in 0..12 {
        let mut game = random_game(seed, true).start();
        let mut rewind = Rewind::default();
        let inputs = random_inputs(&mut Rng::new(seed), 500);
        rewind.note(&game.sim, 0);
        let forward = hashes(&mut game, &inputs, |game| rewind.note(&game.sim, game.sim.world.tick as usize));
        for played in (300..500).rev() {
            assert!(rewind.step_back(&mut game.sim, &inputs[..=played]));
            assert_eq!(game.hash(), forward[played - 1], "seed {seed}, tick {played}");
        }
        assert_eq!(hashes(&mut game, &inputs[300..], |_| ()), forward[300..]);
    }
}

#[test]
fn saving_loading_and_going_on_equals_never_having_stopped() {
    let mut talks = 0;
    let mut journeys = 0;
    for seed in 0..30 {
        let project = random_game(seed, true).project();
        let mut steady = Game::with(&project, &Options::new().crowd(seed as usize % 4)).unwrap();
        let mut stopping = steady.clone();
        for (tick, input) in random_inputs(&mut Rng::new(seed), 900).into_iter().enumerate() {
            if let Some(Ok(text)) = (tick % 23 == 0).then(|| save::to_text(&stopping.sim)) {
                stopping.sim = save::from_text(&project.content, &text, false, Rules::NEWEST).unwrap();
                assert_eq!(save::to_text(&stopping.sim).unwrap(), text, "seed {seed}, tick {tick}");
            }
            steady.tick(input);
            stopping.tick(input);
            assert_eq!(stopping.state(), steady.state(), "seed {seed}, tick {tick}");
            talks += i32::from(steady.state().dialogue().is_some());
            journeys += i32::from(steady.state().map() == "other");
        }
        assert_eq!(
            (stopping.frame() == steady.frame(), steady.take_error().map(|error| error.to_string())),
            (true, None)
        );
    }
    assert!(talks > 100 && journeys > 100, "{talks} {journeys}");
}
