//! What a user may say about a sheet: in `game.toml`, in a `.sheet.toml`, or with flags.

use super::fit::Scale;
use super::key::Key;
use super::written::{self, Cutting, point};
use crate::error::Result;
use crate::import::files;
use crate::import::toml_file::{self, TomlEntry};
use crate::math::Point;
use std::path::Path;

const KEYS: [&str; 15] = [
    "file",
    "character",
    "layout",
    "key",
    "scale",
    "feet",
    "cell",
    "margin",
    "spacing",
    "block",
    "clips",
    "directions",
    "frames",
    "stand",
    "walk",
];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct SheetSpec {
    pub file: String,
    pub character: Option<u32>,
    pub key: Option<Key>,
    pub scale: Option<Scale>,
    pub feet: Option<Point>,
    pub cutting: Cutting,
    /// If set, the picture is recognised afresh with cells of this size, and any description is ignored.
    pub trial: Option<Point>,
    /// Which of the ways to read the sheet is wanted. 0 is the best.
    pub reading: u32,
}

impl SheetSpec {
    /// Reads `FILE` or `FILE#N`.
    pub fn from_file(text: &str) -> SheetSpec {
        SheetSpec { file: text.to_owned(), ..SheetSpec::default() }.with_number_split_off()
    }

    pub fn with_number_split_off(mut self) -> SheetSpec {
        if let Some((file, Ok(number))) =
            self.file.rsplit_once('#').map(|(file, number)| (file, number.parse()))
        {
            self.file = file.to_owned();
            self.character.get_or_insert(number);
        }
        self
    }

    /// Whether `file` is a path, and not the name of an entry of `[sheets]`.
    pub fn names_a_file(&self) -> bool {
        super::EXTENSIONS.contains(&files::extension(Path::new(&self.file)).as_str())
    }

    pub fn character(&self) -> u32 {
        self.character.unwrap_or(0)
    }

    /// Reads a table of `[sheets]`, or with `is_description` the whole of a `.sheet.toml`.
    pub fn from_entries(entries: &[TomlEntry], is_description: bool) -> Result<SheetSpec> {
        let mut spec = SheetSpec::default();
        for entry in entries {
            let cutting = &mut spec.cutting;
            match entry.key().as_str() {
                "format" if is_description => toml_file::check_format("description", entry.get()?, 2)
                    .map_err(|error| entry.place(error))?,
                "file" if !is_description => spec.file = entry.get()?,
                "character" if !is_description => spec.character = Some(entry.get()?),
                "key" => spec.key = Some(entry.get()?),
                "scale" => spec.scale = Some(entry.get()?),
                "feet" => spec.feet = Some(point(entry.exactly::<i16, 2>()?)),
                "layout" => cutting.layout = Some(entry.get()?),
                "cell" => cutting.cell = Some(point(entry.exactly::<u16, 2>()?)),
                "block" => cutting.block = Some(point(entry.exactly::<u16, 2>()?)),
                "margin" => cutting.margin = Some(one_or_two(entry)?),
                "spacing" => cutting.spacing = Some(one_or_two(entry)?),
                "clips" => cutting.clips = written::clips(entry)?,
                "directions" => cutting.directions = Some(entry.exactly()?),
                "frames" => cutting.frames = Some(entry.get()?),
                "stand" => cutting.stand = Some(entry.get()?),
                "walk" => cutting.walk = Some(entry.get()?),
                _ => return Err(entry.unknown(if is_description { &KEYS[2..] } else { &KEYS })),
            }
        }
        Ok(spec)
    }

    /// The keys that it gives, and that a description therefore cannot change.
    #[cfg(feature = "cli")]
    pub fn overriding_keys(&self) -> Vec<&'static str> {
        let keys = [
            ("key", self.key.is_some()),
            ("scale", self.scale.is_some()),
            ("feet", self.feet.is_some()),
            ("clips", !self.cutting.clips.is_empty()),
        ];
        keys.into_iter().filter_map(|(name, is_given)| is_given.then_some(name)).collect()
    }

    /// Merges in the sheet's `.sheet.toml`. That file decides how the picture is cut, unless this spec has clips of its
    /// own.
    pub fn with_description(&self, own: SheetSpec) -> SheetSpec {
        let keeps_cutting = !self.cutting.clips.is_empty() || own.cutting == Cutting::default();
        SheetSpec {
            key: self.key.or(own.key),
            scale: self.scale.or(own.scale),
            feet: self.feet.or(own.feet),
            cutting: if keeps_cutting { self.cutting.clone() } else { own.cutting },
            ..self.clone()
        }
    }
}

fn one_or_two(entry: &TomlEntry) -> Result<Point> {
    if entry.is_list() {
        entry.exactly::<u16, 2>().map(point)
    } else {
        entry.get::<u16>().map(|both| point([both; 2]))
    }
}
