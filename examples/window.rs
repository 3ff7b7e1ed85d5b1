//! The stock window on a game of your own: `cargo run --example window -- my-game`.

use tilewalk::{Error, Project};

fn main() -> Result<(), Error> {
    let folder = std::env::args().nth(1).unwrap_or("assets/starter".into());
    tilewalk::play(&Project::load(folder)?)
}
