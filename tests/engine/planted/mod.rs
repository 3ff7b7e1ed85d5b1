//! Measures the explorer on generated games, against an oracle that tries every button in every state.

mod generator;
mod oracle;

use generator::{Planted, generate};
use oracle::Oracle;
use std::collections::BTreeMap;
use std::ops::Range;
use tilewalk::{DeadEndVerdict, Explorer, Game};

const RUNS: u64 = 400;

#[derive(Debug, Default)]
struct Score {
    /// For each kind of fault, how many games had a dead end, and in how many the explorer reported a true one.
    kinds: BTreeMap<&'static str, [usize; 2]>,
    sound: usize,
    cleared: usize,
    alarms: usize,
    /// The seeds of the games that were judged wrongly.
    missed: Vec<u64>,
    false_alarms: Vec<u64>,
    false_all_clears: Vec<u64>,
}

fn measure(seeds: Range<u64>) -> Score {
    let mut score = Score::default();
    for seed in seeds {
        let Planted { kit, fault, variables } = generate(seed);
        let project = kit.project();
        let oracle = Oracle { variables };
        let truth = oracle.search(&Game::new(&project, 0));
        assert!(truth.can_be_won, "game {seed} cannot be won");

        let found = Explorer::new(&project).runs(RUNS).run().unwrap();
        assert!(found.errors().is_empty(), "game {seed}: {found}");
        if let Some(ending) = found.ending() {
            assert!(oracle::is_won(ending.game()), "game {seed}: {found}");
        }
        let alarms = found.dead_ends();
        let true_alarms = alarms.iter().filter(|alarm| !oracle.search(alarm.game()).can_be_won).count();
        let is_cleared = found.dead_end_verdict() == DeadEndVerdict::Clear;
        score.alarms += alarms.len();
        if true_alarms < alarms.len() {
            score.false_alarms.push(seed);
        }
        if !truth.has_dead_end {
            score.sound += 1;
            score.cleared += usize::from(is_cleared);
            continue;
        }
        let [games, reported] = score.kinds.entry(fault.unwrap_or("unplanned")).or_default();
        *games += 1;
        if true_alarms > 0 {
            *reported += 1;
        } else {
            println!("game {seed} has a dead end ({fault:?}), but the explorer said:\n{found}");
            score.missed.push(seed);
        }
        if is_cleared {
            score.false_all_clears.push(seed);
        }
    }
    score
}

#[track_caller]
fn assert_meets_the_bar(score: &Score) {
    let faulty: usize = score.kinds.values().map(|[games, _]| games).sum();
    assert!(faulty > 0 && score.sound > 0, "{score:?}");
    assert!(score.missed.len() * 20 <= faulty, "{score:?}");
    assert!(score.false_alarms.is_empty() && score.false_all_clears.is_empty(), "{score:?}");
}

#[test]
fn the_explorer_finds_each_kind_of_planted_dead_end_and_no_other() {
    assert_meets_the_bar(&measure(0..12));
}

#[test]
#[ignore = "takes minutes; it gives the figures in docs/exploring.md"]
fn the_explorer_finds_19_of_20_planted_dead_ends_in_many_games() {
    let score = measure(1000..1180);
    println!("{score:?}");
    assert_meets_the_bar(&score);
}
