//! The replay file: a header, the start, and then for each second a line of input and a line with the state's hash.

use super::{Game, Start};
use crate::content::order::Place;
use crate::content::{PATH_ID, key};
use crate::error::{Error, Result, excerpt};
use crate::import::toml_file::check_format;
use crate::limits;
use crate::sim::{Input, Rules, TICKS_PER_SECOND, parse_input};
use std::fmt::Write;

/// The number after this is that of the rules.
const HEADER: &str = "tilewalk replay";
const WORDS: [&str; 13] = [
    "game", "seed", "movement", "map", "at", "set", "crowd", "walls", "roofs", "language", "save", "input",
    "hash",
];

#[derive(Clone, Default)]
pub struct Replay {
    /// The `id` of the game that it was recorded in.
    pub game: Option<String>,
    pub start: Start,
    pub inputs: Vec<Input>,
    /// After so many inputs, the state had this hash.
    pub hashes: Vec<(usize, u64)>,
}

impl Replay {
    pub fn begin(start: Start, game: &Game) -> Replay {
        let content = &game.sim.content;
        let id = Some(&content.id).filter(|id| !id.starts_with(PATH_ID));
        let start = Start { language: Some(content.language.code().to_owned()), ..start };
        Replay { game: id.map(|id| one_line(id)), start, inputs: Vec::new(), hashes: vec![(0, game.hash())] }
    }

    /// Notes an input that `game` has just been given.
    pub fn push(&mut self, input: Input, game: &Game) {
        self.inputs.push(input);
        if self.inputs.len().is_multiple_of(TICKS_PER_SECOND as usize) {
            self.seal(game);
        }
    }

    /// Notes the hash of the latest tick.
    pub fn seal(&mut self, game: &Game) {
        if self.hashes.last().is_none_or(|(tick, _)| *tick < self.inputs.len()) {
            self.hashes.push((self.inputs.len(), game.hash()));
        }
    }

    /// Adds a hint to an error if the replay was recorded in another game. That alone is no error, since a copy of the
    /// game can play it.
    pub fn or_other_game(&self, id: &str, error: Error) -> Error {
        match &self.game {
            Some(own) if own != id => error.help(format!(
                "it was recorded in the game `{own}`, and this is `{id}`; name that game's folder"
            )),
            _ => error,
        }
    }

    /// The length in ticks. A hash may stand after the last input.
    pub fn length(&self) -> usize {
        self.inputs.len().max(self.hashes.last().map_or(0, |(tick, _)| *tick))
    }

    #[cfg(any(feature = "cli", feature = "page"))]
    pub fn truncate(&mut self, ticks: usize) {
        self.inputs.truncate(ticks);
        self.hashes.truncate(self.hashes.partition_point(|(tick, _)| *tick <= ticks));
    }

    pub fn header(&self) -> String {
        let Start { rules, seed, movement, map, at, set, crowd, layers, language, save } = &self.start;
        let mut lines = vec![format!("{HEADER} {}", *rules as u8)];
        lines.extend(self.game.iter().map(|game| format!("game {game}")));
        lines.push(format!("seed {seed}"));
        lines.extend(movement.map(|movement| format!("movement {}", movement.name())));
        lines.extend(map.iter().map(|map| format!("map {map}")));
        lines.extend(at.iter().map(|at| match at {
            Place::Tile(tile) => format!("at {},{}", tile.x, tile.y),
            Place::Object(name) if name.chars().all(|letter| letter.is_alphabetic() || letter == '_') => {
                format!("at {name}")
            }
            // Any other name could be read as a tile or a comment.
            Place::Object(name) => format!("at {}", serde_json::Value::from(name.as_str())),
        }));
        lines.extend(set.iter().map(|(name, value)| format!("set {name}={value}")));
        lines.extend((*crowd > 0).then(|| format!("crowd {crowd}")));
        lines.extend(layers.walls.iter().map(|layer| format!("walls {}", one_line(layer))));
        lines.extend(layers.roofs.iter().map(|layer| format!("roofs {}", one_line(layer))));
        lines.extend(
            language
                .iter()
                .filter(|code| !code.is_empty())
                .map(|code| format!("language {}", one_line(code))),
        );
        // JSON has line ends only between its values.
        lines.extend(save.iter().map(|(text, _)| format!("save {}", text.trim().replace('\n', " "))));
        lines.join("\n") + "\n"
    }

    /// The lines that lead up to one of `hashes`.
    pub fn stretch(&self, index: usize) -> String {
        let from = index.checked_sub(1).map_or(0, |before| self.hashes[before].0);
        let (to, hash) = self.hashes[index];
        let mut words = String::new();
        for run in self.inputs[from..to].chunk_by(Input::eq) {
            let _ = if run.len() == 1 {
                write!(words, " {}", run[0])
            } else {
                write!(words, " {}*{}", run[0], run.len())
            };
        }
        if words.is_empty() {
            format!("hash {to} {hash:016x}\n")
        } else {
            format!("input{words}\nhash {to} {hash:016x}\n")
        }
    }

    pub fn to_text(&self) -> String {
        std::iter::once(self.header())
            .chain((0..self.hashes.len()).map(|index| self.stretch(index)))
            .collect()
    }

    pub fn parse(text: &str) -> Result<Replay> {
        let mut lines = (1..)
            .zip(text.split_inclusive('\n'))
            .filter(|(_, line)| !line.trim().is_empty() && !line.trim().starts_with('#'));
        let first = lines.next().map(|(_, line)| key(&line.split_whitespace().collect::<Vec<_>>().join(" ")));
        let format = first
            .as_ref()
            .and_then(|line| line.strip_prefix(HEADER)?.trim().parse().ok())
            .ok_or_else(|| {
                Error::new(format!("this is not a replay: it does not begin with `{HEADER}` and a number"))
                    .help("make one with --record")
            })?;
        check_format("replay", format, Rules::NEWEST as u64)?;
        let mut replay = Replay::default();
        replay.start.rules = Rules::numbered(format)?;
        replay.start.language = Some(String::new());
        for (number, line) in lines {
            match replay.read_line(line.trim()) {
                // A crash may cut the last line short.
                Err(_) if !line.ends_with('\n') && !replay.hashes.is_empty() && is_cut_short(line) => {}
                result => result.map_err(|error| error.on_line(number))?,
            }
        }
        Ok(replay)
    }

    fn read_line(&mut self, line: &str) -> Result<()> {
        let (word, rest) =
            line.split_once(char::is_whitespace).map_or((line, ""), |(word, rest)| (word, rest.trim()));
        let unreadable =
            || Error::new(format!("cannot read `{}`", excerpt(line))).help("record the replay again");
        let plain = rest.split('#').next().unwrap_or_default().trim();
        match key(word).as_str() {
            "game" => self.game = Some(rest.to_owned()),
            "seed" => self.start.seed = plain.parse().map_err(|_| unreadable())?,
            "movement" => self.start.movement = Some(Start::parse_movement(plain)?),
            "map" => self.start.map = Some(rest.to_owned()),
            "at" if rest.starts_with('"') => {
                let name =
                    serde_json::Deserializer::from_str(rest).into_iter().next().and_then(|name| name.ok());
                self.start.at = Some(Place::Object(name.ok_or_else(unreadable)?));
            }
            "at" => self.start.at = Some(Start::parse_at(plain)?),
            "set" => self.start.set.push(Start::parse_pair(rest)?),
            "crowd" => self.start.crowd = plain.parse().map_err(|_| unreadable())?,
            "walls" => self.start.layers.walls.push(rest.to_owned()),
            "roofs" => self.start.layers.roofs.push(rest.to_owned()),
            "language" => self.start.language = Some(plain.to_owned()),
            "save" => self.start.save = Some((rest.to_owned(), None)),
            "input" => {
                self.inputs.extend(parse_input(rest)?);
                limits::TICKS.check("the replay", self.inputs.len())?;
            }
            "hash" => {
                let (tick, digits) = plain.split_once(char::is_whitespace).ok_or_else(unreadable)?;
                let hash = u64::from_str_radix(digits.trim(), 16).ok().filter(|_| digits.trim().len() == 16);
                let (tick, hash) = tick.parse().ok().zip(hash).ok_or_else(unreadable)?;
                limits::TICKS.check("the replay", tick)?;
                if self.hashes.last().is_some_and(|(before, _)| *before >= tick) {
                    return Err(Error::new(format!("the hash of tick {tick} is out of order"))
                        .help("record the replay again"));
                }
                self.hashes.push((tick, hash));
            }
            _ => return Err(Error::unknown("line", word, WORDS)),
        }
        Ok(())
    }
}

fn one_line(text: &str) -> String {
    text.replace(['\r', '\n'], " ")
}

fn is_cut_short(line: &str) -> bool {
    ["input ", "hash "].iter().any(|word| line.starts_with(word) || word.starts_with(line))
}
