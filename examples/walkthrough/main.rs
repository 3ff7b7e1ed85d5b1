//! Plays `tests/demo/route.txt`, records `walkthrough.replay`, and moves the snapshot cases to their new ticks.
//!
//! Run `cargo run --release --example walkthrough`, then `cargo run --release -- test tests/demo --update`.

mod bot;

use bot::{Bot, Result};
use std::fs;
use std::path::Path;
use tilewalk::{Game, Options, Project};

fn main() -> Result {
    let root = Path::new(env!("CARGO_MANIFEST_DIR"));
    let (project, cases) = (Project::load(root.join("assets/demo"))?, root.join("tests/demo"));
    let mut bot = Bot::new(Game::new(&project, 0));
    bot.follow(&fs::read_to_string(cases.join("route.txt"))?)?;
    if !bot.game.state().ended() {
        return Err("the route stops short of the ending".into());
    }

    let input: String = bot.inputs.iter().map(|input| format!("{input} ")).collect();
    Game::with(&project, &Options::new().input(input).record(cases.join("walkthrough.replay")).force(true))?;
    for (name, tick) in &bot.snaps {
        set_ticks(&cases.join(name).with_extension("toml"), *tick)?;
    }
    let seconds = bot.inputs.len() / 30;
    println!("recorded {} ticks ({}:{:02})", bot.inputs.len(), seconds / 60, seconds % 60);
    Ok(())
}

/// Rewrites the `ticks` of a case, which is begun if there is none.
fn set_ticks(case: &Path, ticks: usize) -> Result {
    const NEW: &str = "game = \"demo\"\nreplay = \"walkthrough.replay\"\nticks = 0\n";
    let text = if case.exists() { fs::read_to_string(case)? } else { NEW.to_owned() };
    let line = |line: &str| {
        if line.starts_with("ticks =") { format!("ticks = {ticks}\n") } else { format!("{line}\n") }
    };
    Ok(fs::write(case, text.lines().map(line).collect::<String>())?)
}
