//! libGDX's `.atlas`, in its older syntax and its newer.

use super::piece::{Piece, parse_pixels};
use super::{Sidecar, atlas};
use crate::error::{Error, Result};
use crate::import::sheet::description::Detection;
use crate::import::sheet::words::Name;
use crate::limits;
use crate::math::{Point, Rect};
use std::collections::BTreeMap;

/// A page or a region: a name on a line of its own, and then lines of `key: values`.
struct Block<'a> {
    name: &'a str,
    is_page: bool,
    fields: BTreeMap<&'a str, &'a str>,
}

pub fn read(data: &mut Sidecar, character: u32) -> Result<Option<Detection>> {
    let mut blocks = Vec::<Block>::new();
    let mut is_page = true;
    for line in data.text.lines().map(str::trim) {
        if line.is_empty() {
            is_page = true;
        } else if let Some((key, value)) = line.split_once(':') {
            if let Some(block) = blocks.last_mut() {
                block.fields.insert(key.trim(), value.trim());
            }
        } else {
            limits::SHEET_FRAMES.check("the atlas", blocks.len())?;
            blocks.push(Block { name: line, is_page, fields: BTreeMap::new() });
            is_page = false;
        }
    }
    let is_alone = blocks.iter().filter(|block| block.is_page).count() == 1;
    let mut file = None;
    let mut frames = Vec::new();
    for block in &blocks {
        if block.is_page {
            file = if is_alone { data.only_picture(block.name) } else { data.picture(block.name) };
        } else if let Some(file) = &file {
            let mut name = Name::read(block.name);
            name.numbers.extend(block.fields.get("index").and_then(|index| index.parse::<u32>().ok()));
            frames.push((name, block.piece(file)?));
        }
    }
    atlas::found(data, frames, character)
}

impl Block<'_> {
    /// Two numbers from the older key for them, or from their place under the newer.
    fn pair(&self, older: &str, newer: &str, skip: usize) -> Result<Option<Point>> {
        let under = |key: &str, skip: usize| Some(self.fields.get(key)?.split(',').skip(skip));
        let Some(mut values) = under(newer, skip).or_else(|| under(older, 0)) else { return Ok(None) };
        let mut next = || parse_pixels(values.next().unwrap_or_default());
        Ok(Some(Point::new(next()?, next()?)))
    }

    fn piece(&self, file: &str) -> Result<Piece> {
        let corner = self.pair("xy", "bounds", 0)?;
        let size = self.pair("size", "bounds", 2)?;
        let Some((corner, size)) = corner.zip(size) else {
            return Err(Error::new(format!(
                "the region `{}` has no bounds",
                crate::error::excerpt(self.name)
            )));
        };
        // libGDX stores a rotated region turned anticlockwise.
        let turn = match self.fields.get("rotate").copied() {
            Some("true" | "90") => 1,
            Some("180") => 2,
            Some("270") => 3,
            _ => 0,
        };
        let [width, height] = if turn % 2 == 1 { [size.y, size.x] } else { [size.x, size.y] };
        let whole = self.pair("orig", "offsets", 2)?.filter(|whole| *whole != Point::ZERO).unwrap_or(size);
        // The offset counts from the bottom left.
        let offset = self.pair("offset", "offsets", 0)?.unwrap_or_default();
        let at = Point::new(offset.x, whole.y - size.y - offset.y);
        Ok(Piece { turn, size: whole, at, ..Piece::new(file, Rect::new(corner.x, corner.y, width, height)) })
    }
}
