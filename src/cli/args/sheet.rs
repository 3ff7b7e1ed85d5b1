//! The arguments of `sheet`, and those that say how to read a sheet in any command.

use super::checked;
use crate::game::Options;
use crate::import::sheet::{Key, Layout};
use clap::Args;
use std::path::PathBuf;

#[derive(Args)]
pub struct Sheet {
    /// A picture, an Aseprite file or a folder of frames; FILE#N picks a character
    pub file: PathBuf,
    /// Print the report as JSON
    #[arg(long)]
    pub json: bool,
    /// Print the reading in the form of a NAME.sheet.toml
    #[arg(long, conflicts_with = "json")]
    pub describe: bool,
    /// Try cells of this size
    #[arg(long, value_name = "WxH", value_parser = parse_size, conflicts_with = "layout")]
    pub cell: Option<[u16; 2]>,
    /// Write the twelve frames in the native order
    #[arg(long, value_name = "FILE.png")]
    pub strip: Option<PathBuf>,
    /// Write the character playing every clip, facing four ways
    #[arg(long, value_name = "FILE.gif")]
    pub preview: Option<PathBuf>,
    /// Show only this clip in the preview
    #[arg(long, value_name = "NAME", requires = "preview")]
    pub clip: Option<String>,
    #[command(flatten)]
    pub reading: Reading,
}

#[derive(Args)]
pub struct Reading {
    /// The sheet's layout: strip, rpgmaker-2000, rpgmaker-xp, rpgmaker-vx, lpc, aseprite, or another that `sheet` reports
    #[arg(long, value_name = "NAME", value_parser = checked(Layout::parse))]
    layout: Option<String>,
    /// Which character of the sheet, from 0
    #[arg(long, value_name = "N")]
    character: Option<u32>,
    /// The sheet's transparent colour
    #[arg(long, value_name = "RRGGBB|none", value_parser = checked(Key::parse))]
    key: Option<String>,
    /// Another way to read the sheet, from 0 for the best to 3
    #[arg(long, value_name = "N")]
    reading: Option<u32>,
}

impl Reading {
    pub fn options(&self) -> Options {
        Options {
            layout: self.layout.clone(),
            character: self.character,
            key: self.key.clone(),
            reading: self.reading,
            ..Options::new()
        }
    }
}

pub(super) fn parse_size(text: &str) -> std::result::Result<[u16; 2], &'static str> {
    let side = |text: &str| text.trim().parse().ok().filter(|&side| side > 0);
    let (width, height) = text.split_once(['x', 'X', '×', ',']).unwrap_or((text, text));
    side(width).zip(side(height)).map(Into::into).ok_or("write the width and the height, such as 16x32")
}
