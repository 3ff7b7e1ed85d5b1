//! The options of `tilewalk balance`.

use super::{Shared, parse_seconds};
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
#[command(
    mut_arg("record", |arg| arg.hide(true)),
    mut_arg("force", |arg| arg.hide(true).requires("record")),
    mut_arg("seed", |arg| arg.help("The seed of the route and of the battles [default: 0]")),
    mut_arg("input", |arg| arg.help("Take this as the route; with --troop or --level, take the party from its end")),
    mut_arg("replay", |arg| arg.help("The same for a replay")),
    mut_arg("ticks", |arg| arg.help("Cut that input or replay short after N ticks"))
)]
pub struct Balance {
    /// Measure only this troop, against the party of a new game
    #[arg(long, value_name = "TROOP")]
    pub troop: Option<String>,
    /// Put that party at this level; with no --troop, it meets every troop
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(i32).range(1..))]
    pub level: Option<i32>,
    /// Fight each troop N times with care, and N times by mashing
    #[arg(long, value_name = "N", default_value = "1000", value_parser = clap::value_parser!(u32).range(1..=1_000_000))]
    pub battles: u32,
    /// Look for the route for at most N seconds
    #[arg(long, value_name = "N", default_value = "60", value_parser = parse_seconds)]
    pub seconds: f64,
    /// Write a page of charts
    #[arg(long, value_name = "FILE.html")]
    pub report: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub start: Shared,
}
