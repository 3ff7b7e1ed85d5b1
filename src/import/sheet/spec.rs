//! What a user may say about a sheet, in `game.toml` or with flags.

use super::grid::{Flow, Grid, Layout};
use crate::content::key;
use crate::error::{Error, Result, excerpt};
use crate::gfx::color;
use crate::math::{Dir, Point};
use serde::Deserialize;

/// The colour to key out, or none.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Key(pub Option<[u8; 3]>);

impl Key {
    pub fn parse(text: &str) -> Result<Key> {
        match color::parse(text) {
            None if key(text) != "none" => {
                Err(Error::new(format!("`{}` is not a key colour", excerpt(text)))
                    .help("use RRGGBB, such as ff00ff, or none"))
            }
            color => Ok(Key(color)),
        }
    }
}

impl TryFrom<String> for Key {
    type Error = Error;
    fn try_from(text: String) -> Result<Key> {
        Key::parse(&text)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SheetSpec {
    pub file: String,
    pub character: Option<u32>,
    pub layout: Option<Layout>,
    pub key: Option<Key>,
    pub scale: Option<u32>,
    cell: Option<[u16; 2]>,
    margin: Option<u16>,
    spacing: Option<u16>,
    directions: Option<[String; 4]>,
    frames: Option<u16>,
    stand: Option<u16>,
    walk: Option<Vec<u16>>,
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
            (self.file, self.character) = (file.to_owned(), self.character.or(Some(number)));
        }
        self
    }

    pub fn character(&self) -> u32 {
        self.character.unwrap_or(0)
    }

    /// The grid that `cell` and its companions describe. With a `layout` too, that fills in the rest.
    pub(super) fn described_grid(&self, picture: Point) -> Result<Option<Grid>> {
        let Some([width, height]) = self.cell else {
            let describes = self.margin.or(self.spacing).or(self.frames).or(self.stand).is_some()
                || self.directions.is_some()
                || self.walk.is_some();
            return if describes {
                Err(Error::new("a described grid needs `cell`").help("add `cell = [width, height]`"))
            } else {
                Ok(None)
            };
        };
        let mut grid =
            Grid::of(self.layout.unwrap_or(Layout::Custom), Point::new(width.into(), height.into()));
        let margin = self.margin.unwrap_or(0).into();
        (grid.origin, grid.spacing) = (Point::new(margin, margin), self.spacing.unwrap_or(0).into());
        let fit = |length: i32, cell: i32| {
            if cell == 0 {
                0
            } else {
                ((length - margin + grid.spacing) / (cell + grid.spacing)).max(0) as u32
            }
        };
        let (columns, rows) = (fit(picture.x, grid.cell.x), fit(picture.y, grid.cell.y));
        if self.layout.is_none() && rows >= 4 {
            grid.flow = Flow::Rows;
        }
        let groups_across = if grid.flow == Flow::Rows { 1 } else { 4 };
        if self.layout.is_none() || self.frames.is_some() {
            grid.frames = self.frames.map_or(columns / groups_across, u32::from);
            grid.walk = (0..grid.frames).collect();
        }
        grid.stand = self.stand.map_or(grid.stand, u32::from);
        if let Some(walk) = &self.walk {
            grid.walk = walk.iter().copied().map(u32::from).collect();
        }
        if let Some(words) = &self.directions {
            let order = words.each_ref().map(|word| Dir::parse(word));
            if !Dir::ALL.iter().all(|dir| order.contains(&Some(*dir))) {
                return Err(Error::new("`directions` must name south, north, east and west, once each"));
            }
            grid.order = order.map(Option::unwrap_or_default);
        }
        let abreast = columns.checked_div(grid.frames * groups_across).unwrap_or(0);
        grid.abreast = if grid.flow == Flow::Rows { abreast } else { abreast.min(1) };
        grid.characters = grid.abreast * (rows * groups_across / 4);
        if grid.characters == 0 {
            let (x, y) = (picture.x, picture.y);
            return Err(Error::new(format!(
                "a picture of {x}x{y} holds {columns} by {rows} such cells, too few for four directions"
            ))
            .help("check `cell`, `margin`, `spacing` and `frames`"));
        }
        if grid.walk.is_empty() || grid.walk.iter().chain([&grid.stand]).any(|&frame| frame >= grid.frames) {
            return Err(Error::new(format!(
                "`stand` and `walk` must name frames from 0 to {}",
                grid.frames - 1
            )));
        }
        Ok(Some(grid))
    }
}

impl std::fmt::Display for Key {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.0 {
            Some([r, g, b]) => write!(out, "{r:02x}{g:02x}{b:02x}"),
            None => out.write_str("none"),
        }
    }
}
