//! Benchmarks of the whole engine, through its public calls: `cargo bench`, or `cargo bench -- crowds` for one group.

#[expect(dead_code, reason = "the kit is that of tests/engine, which uses all of it")]
#[path = "../../tests/engine/kit.rs"]
mod kit;

mod action;
mod battles;
mod drawing;
mod exploring;
mod films;
mod large;
mod presentation;
mod sheets;
mod simulation;
mod stories;

use std::time::Instant;

fn seconds(work: impl FnOnce()) -> f64 {
    let began = Instant::now();
    work();
    began.elapsed().as_secs_f64()
}

/// The median time of each contender. They take turns, so that a noisy machine treats them alike.
fn race<const N: usize>(rounds: usize, mut contenders: [&mut dyn FnMut(); N]) -> [f64; N] {
    let mut times = [const { Vec::new() }; N];
    for _ in 0..rounds {
        for (times, contender) in times.iter_mut().zip(&mut contenders) {
            times.push(seconds(contender));
        }
    }
    times.map(|mut times| {
        times.sort_by(f64::total_cmp);
        times[rounds / 2]
    })
}

/// A figure from the kernel's account of this process, such as `VmHWM`, its peak memory.
fn memory(figure: &str) -> String {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let kilobytes = status
        .lines()
        .find_map(|line| line.strip_prefix(figure)?.split_whitespace().nth(1)?.parse::<f64>().ok());
    kilobytes.map_or("unknown".to_owned(), |kilobytes| format!("{:.1} MB", kilobytes / 1024.0))
}

/// This build's program, and then any other that `TILEWALK_RIVAL` names, such as a release's.
fn programs() -> Vec<String> {
    let own = option_env!("CARGO_BIN_EXE_tilewalk").map(str::to_owned);
    own.into_iter().chain(std::env::var("TILEWALK_RIVAL").ok()).collect()
}

fn main() {
    // Those that report memory come first, from the smallest up.
    let groups: [(&str, fn()); 21] = [
        ("start", drawing::first_frame),
        ("endurance", simulation::endurance),
        ("million", simulation::million),
        ("crowds", simulation::crowds),
        ("maze", simulation::maze),
        ("modes", simulation::modes),
        ("swarm", action::swarm),
        ("frames", drawing::frames),
        ("night", presentation::night),
        ("maps", drawing::large_maps),
        ("cases", drawing::snapshot_cases),
        ("films", films::check_against_draw),
        ("gif", drawing::gif),
        ("towns", large::towns),
        ("reload", large::reload),
        ("covered", large::covered),
        ("tunes", large::tunes),
        ("sheets", sheets::recognition),
        ("ink", stories::lines),
        ("explore", exploring::demo),
        ("battles", battles::three_against_three),
    ];
    let wanted: Vec<String> = std::env::args().skip(1).filter(|word| !word.starts_with('-')).collect();
    for (name, run) in groups {
        if wanted.is_empty() || wanted.iter().any(|word| word == name) {
            run();
        }
    }
}
