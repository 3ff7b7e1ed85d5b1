//! The arguments of `render`.

use super::Shared;
use super::sheet::parse_size;
use crate::math::Point;
use crate::sim::SCREEN;
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
pub struct Render {
    /// Write the last frame as FILE.png, or all of them as FILE.gif
    #[arg(short, long, value_name = "FILE")]
    pub output: Option<PathBuf>,
    /// Keep only this much of each frame, round the hero
    #[arg(long, value_name = "WxH", value_parser = parse_crop, requires = "output")]
    pub crop: Option<Point>,
    /// Enlarge each frame by a whole number
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=12), requires = "output")]
    pub zoom: Option<u32>,
    /// Leave out the hearts, the HUD and the bars of bosses
    #[arg(long, requires = "output")]
    pub no_hud: bool,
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

fn parse_crop(text: &str) -> Result<Point, &'static str> {
    let size = Point::from(parse_size(text)?.map(i32::from));
    if size.x <= SCREEN.x && size.y <= SCREEN.y { Ok(size) } else { Err("the whole screen is 640x480") }
}
