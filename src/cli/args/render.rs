//! The arguments of `render`.

use super::Shared;
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
pub struct Render {
    /// Write the last frame as FILE.png, or all of them as FILE.gif
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Write the last tick's state as JSON; - is standard output
    #[arg(long, value_name = "FILE")]
    pub state: Option<PathBuf>,
    /// Write the state of every tick, one a line; - is standard output
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,
    /// Write a save at the end
    #[arg(long, value_name = "FILE")]
    pub save: Option<PathBuf>,
    #[command(flatten)]
    pub start: Shared,
}
