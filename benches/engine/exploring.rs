//! How soon the explorer finishes the demo on one core, and how much of its story it reaches.

use std::time::Duration;
use tilewalk::{Explorer, Findings, Options, Project};

const SEEDS: u64 = 10;

fn on_one_core(seed: u64, seconds: u64) -> Findings {
    let explorer = Explorer::new(&Project::demo()).options(Options::new().seed(seed));
    let pool = rayon::ThreadPoolBuilder::new().num_threads(1).build().unwrap();
    pool.install(|| explorer.time(Duration::from_secs(seconds)).run()).unwrap()
}

pub fn demo() {
    let mut ticks: Vec<u64> =
        (0..SEEDS).filter_map(|seed| Some(on_one_core(seed, 2).ending()?.ticks())).collect();
    ticks.sort_unstable();
    println!(
        "explore the demo for 2 s on one core: the ending on {} seeds of {SEEDS}, in {ticks:?} ticks",
        ticks.len()
    );

    let found = on_one_core(0, 30);
    println!(
        "for 30 s: the ending in {:?} ticks, {}, peak memory {}",
        found.ending().map(tilewalk::Finding::ticks),
        found.to_string().lines().last().unwrap_or_default(),
        crate::memory("VmHWM")
    );
}
