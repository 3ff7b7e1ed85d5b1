//! The command line, and its help.

mod balance;
mod render;
mod sheet;
mod test;

pub use balance::Balance;
pub use render::Render;
pub use sheet::{Reading, Sheet};
pub use test::Test;

use crate::desktop::Presenter;
use crate::error::Error;
use crate::game::{Options, Origin, Replay, Start, built_in};
use crate::import::files::{Disk, Files};
use crate::import::tiled::NamedLayers;
use clap::{Args, Parser, Subcommand};
use std::path::PathBuf;

/// A 16-bit-style tile RPG, drawn in software. The same game, seed and input give the same pixels everywhere.
#[derive(Parser)]
#[command(
    name = "tilewalk",
    version,
    args_conflicts_with_subcommands = true,
    after_help = "\
Examples:
  tilewalk                      Play a built-in game
  tilewalk town.tmx             Walk around in a Tiled map
  tilewalk --hero knight.png    Play as your own sprite sheet
  tilewalk new my-game          Start a game"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: Play,
}

#[derive(Subcommand)]
pub enum Command {
    /// Play in a window; F1 shows the keys
    #[command(after_help = "Example:\n  tilewalk play my-game --zoom 2 --record run.replay")]
    Play(Play),
    /// Run with no window, as fast as possible
    #[command(after_help = "Example:\n  tilewalk render --input \"right*16 up*8\" -o frame.png --state -")]
    Render(Render),
    /// Run snapshot cases
    #[command(after_help = "Example:\n  tilewalk test my-game --report report.html")]
    Test(Test),
    /// Play a game by itself, to find its ending, its errors and its dead ends
    #[command(after_help = "Example:\n  tilewalk explore my-game -o my-game/found --report report.html")]
    Explore(Explore),
    /// Fight each troop many times, to see how hard it is
    #[command(
        after_help = "Examples:\n  tilewalk balance my-game --report balance.html\n  tilewalk balance my-game --troop queen --level 4"
    )]
    Balance(Balance),
    /// Say how a sprite sheet is read
    #[command(after_help = "Example:\n  tilewalk sheet people.png --character 2 --preview walk.gif")]
    Sheet(Sheet),
    /// Draw a whole map as Tiled shows it
    #[command(after_help = "Example:\n  tilewalk map town.tmx -o town.png")]
    Map(Map),
    /// Report every problem in a game at once
    #[command(after_help = "Example:\n  tilewalk check my-game")]
    Check {
        /// A folder with a game.toml, a Tiled map, a .tilewalk file, demo, demo-2 or demo-3 [default: demo]
        game: Option<PathBuf>,
        #[command(flatten)]
        layers: Layers,
    },
    /// Write a game as one file: a page, an archive or a program
    #[command(after_help = "Example:\n  tilewalk export my-game -o game.html")]
    Export(Export),
    /// Write or update lang/LANGUAGE.po, the file that a translator fills in
    #[command(after_help = "Example:\n  tilewalk translate my-game de")]
    Translate {
        /// A folder with a game.toml
        game: PathBuf,
        /// A language's code, such as de or pt_BR
        #[arg(value_parser = super::translate::parse_code)]
        language: String,
    },
    /// Write a small working game
    #[command(after_help = "Example:\n  tilewalk new my-game")]
    New {
        /// A folder that is empty or not there yet
        dir: PathBuf,
        /// Write a copy of a built-in game instead
        #[arg(long, value_name = "GAME", value_parser = built_in::ALL, ignore_case = true)]
        from: Option<String>,
        /// The same as --from demo
        #[arg(long, conflicts_with = "from")]
        demo: bool,
    },
    /// Bring an old game's game.toml up to date, without changing how it plays
    #[command(after_help = "Example:\n  tilewalk upgrade my-game")]
    Upgrade {
        /// A folder with a game.toml
        game: PathBuf,
    },
    /// Print a script that completes commands in a shell
    #[command(after_help = "Example:\n  source <(tilewalk completions bash)")]
    Completions { shell: clap_complete::Shell },
}

#[derive(Args)]
pub struct Play {
    /// Scale the window by a whole number [default: the largest that fits]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=12))]
    pub zoom: Option<u32>,
    /// How frames reach the screen
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    pub presenter: Presenter,
    /// Play no sound
    #[arg(long)]
    pub mute: bool,
    #[command(flatten)]
    pub start: Shared,
}

#[derive(Args)]
pub struct Shared {
    /// A folder with a game.toml, a Tiled map, a .tilewalk file, demo, demo-2 or demo-3 [default: demo]
    pub game: Option<PathBuf>,
    /// The seed of all chance [default: 0 in render, fresh in play]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,

    /// Buttons and goals to play, such as "right*16 up+run*4 action" or "talk elder choose Yes goto inn"
    #[arg(long, value_name = "TEXT")]
    input: Option<String>,
    /// Stop after N ticks, at 30 a second
    #[arg(long, value_name = "N")]
    ticks: Option<u64>,
    /// Write a replay
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// Let --record replace an existing file
    #[arg(long)]
    force: bool,
    /// Run a replay, and fail if the game no longer matches it
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// Start from a save
    #[arg(long, value_name = "FILE")]
    load: Option<PathBuf>,
    /// Swap the hero's sheet; FILE#N picks a character
    #[arg(long, value_name = "FILE")]
    hero: Option<PathBuf>,
    /// Swap a sheet that the game names
    #[arg(long, value_name = "NAME=FILE", value_parser = |text: &str| Start::parse_pair(text))]
    sheet: Vec<(String, String)>,
    #[command(flatten)]
    reading: Reading,
    /// The hero's mode: grid, pixel or vector
    #[arg(long, value_name = "MODE", value_parser = checked(Start::parse_movement))]
    movement: Option<String>,
    /// Start on this map
    #[arg(long, value_name = "NAME")]
    map: Option<String>,
    /// Start on this tile, or at this object
    #[arg(long, value_name = "X,Y|OBJECT", allow_hyphen_values = true, value_parser = |text: &str| Start::parse_at(text))]
    at: Option<crate::content::order::Place>,
    /// Start with a story variable set
    #[arg(long, value_name = "NAME=VALUE", value_parser = |text: &str| Start::parse_pair(text))]
    set: Vec<(String, String)>,
    /// Play in this language, which is that of lang/CODE.po
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
    /// Add N wandering NPCs on free tiles
    #[arg(long, value_name = "N")]
    crowd: Option<usize>,
    #[command(flatten)]
    layers: Layers,
}

#[derive(Args)]
pub struct Layers {
    /// Make everything in this layer block; may be repeated
    #[arg(long, value_name = "LAYER")]
    walls: Vec<String>,
    /// Draw this layer over the characters; may be repeated
    #[arg(long, value_name = "LAYER")]
    roofs: Vec<String>,
}

#[derive(Args)]
#[command(
    mut_arg("record", |arg| arg.hide(true)),
    mut_arg("force", |arg| arg.hide(true).requires("record")),
    mut_arg("seed", |arg| arg.help("The seed of the game's chance and of the search [default: 0]")),
    mut_arg("input", |arg| arg.help("Play this first, and explore from where it ends")),
    mut_arg("replay", |arg| arg.help("Play this replay first, and explore from where it ends")),
    mut_arg("ticks", |arg| arg.help("Cut that input or replay short after N ticks"))
)]
pub struct Explore {
    /// Take at most N seconds, all told
    #[arg(long, value_name = "N", default_value = "30", value_parser = parse_seconds)]
    pub seconds: f64,
    /// Play at most N minutes of the game instead, for a result that repeats exactly
    #[arg(long, value_name = "N", conflicts_with = "seconds", value_parser = clap::value_parser!(u64).range(1..))]
    pub runs: Option<u64>,
    /// Look for a story variable to have a value, in place of the ending
    #[arg(long, value_name = "NAME=VALUE", value_parser = |text: &str| Start::parse_pair(text))]
    pub until: Option<(String, String)>,
    /// Write a replay and a case of each finding into this folder
    #[arg(short, long, value_name = "DIR")]
    pub output: Option<PathBuf>,
    /// Write a page that shows the findings, the maps and the story
    #[arg(long, value_name = "FILE.html")]
    pub report: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub start: Shared,
}

#[derive(Args)]
pub struct Export {
    /// A folder with a game.toml, a Tiled map, a .tilewalk file, demo, demo-2 or demo-3 [default: demo]
    pub game: Option<PathBuf>,
    /// FILE.html is a page, FILE.zip that page for itch.io, and FILE.tilewalk the game's files
    #[arg(short, long, value_name = "FILE")]
    pub output: PathBuf,
    /// Put the author's tools in the page, so that it plays sheets, maps and games that are dropped on it
    #[arg(long)]
    pub playground: bool,
    /// Write a program for this system, with the game inside
    #[arg(long)]
    pub desktop: bool,
    /// Make that program from another system's tilewalk
    #[arg(long, value_name = "FILE")]
    pub player: Option<PathBuf>,
}

#[derive(Args)]
pub struct Map {
    /// A Tiled map, in XML or JSON
    pub map: PathBuf,
    /// The picture to write
    #[arg(short, long, value_name = "FILE.png")]
    pub output: PathBuf,
    /// What shows where there is no tile [default: the map's colour, or black]
    #[arg(long, value_name = "RRGGBB", value_parser = |text: &str| crate::gfx::color::parse(text).ok_or("use RRGGBB, such as 000000"))]
    pub background: Option<[u8; 3]>,
}

/// Refuses a wrong value as a wrong call, and otherwise keeps its text for [`Options`].
fn checked<T>(parse: fn(&str) -> Result<T, Error>) -> impl Fn(&str) -> Result<String, Error> + Clone {
    move |text| parse(text).map(|_| text.to_owned())
}

impl Cli {
    /// The command's `GAME`, if it takes one.
    pub fn game(&mut self) -> Option<&mut Option<PathBuf>> {
        match &mut self.command {
            None => Some(&mut self.play.start.game),
            Some(Command::Play(Play { start, .. }) | Command::Render(Render { start, .. })) => {
                Some(&mut start.game)
            }
            Some(Command::Check { game, .. }) => Some(game),
            Some(Command::Explore(args)) => Some(&mut args.start.game),
            Some(Command::Balance(args)) => Some(&mut args.start.game),
            Some(Command::Export(args)) => Some(&mut args.game),
            Some(_) => None,
        }
    }
}

impl Layers {
    pub fn named(&self) -> NamedLayers {
        NamedLayers { walls: self.walls.clone(), roofs: self.roofs.clone() }
    }
}

impl Shared {
    /// A replay of a built-in game needs no `GAME`.
    pub fn origin(&self) -> Origin {
        // A replay that cannot be read is reported when it is run.
        let text = self
            .replay
            .as_ref()
            .filter(|_| self.game.is_none())
            .and_then(|path| Files::new(&Disk).text(path).ok());
        let id = text.and_then(|text| Replay::parse(&text).ok()?.game);
        match id.as_deref().and_then(|id| id.strip_prefix("tilewalk-")) {
            Some(built_in::SECOND) => Origin::BuiltIn(built_in::SECOND),
            Some(built_in::THIRD) => Origin::BuiltIn(built_in::THIRD),
            _ => Origin::of(self.game.as_deref()),
        }
    }

    pub fn options(&self) -> Options {
        Options {
            seed: self.seed,
            rules: None,
            input: self.input.clone(),
            ticks: self.ticks,
            record: self.record.clone(),
            force: self.force,
            replay: self.replay.clone(),
            load: self.load.clone(),
            hero: self.hero.clone(),
            sheets: self.sheet.iter().map(|(name, file)| (name.clone(), file.into())).collect(),
            movement: self.movement.clone(),
            map: self.map.clone(),
            at: self.at.clone(),
            set: self.set.clone(),
            crowd: self.crowd,
            language: self.language.clone(),
            layers: self.layers.named(),
            ..self.reading.options()
        }
    }
}

fn parse_seconds(text: &str) -> std::result::Result<f64, &'static str> {
    let seconds = text.trim().parse().ok().filter(|seconds| *seconds > 0.0 && *seconds < 1e9);
    seconds.ok_or("write a number of seconds above 0, such as 30")
}
