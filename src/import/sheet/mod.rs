//! Reads a sprite sheet in any known layout.

mod aseprite;
mod grid;
mod palette;
mod recognise;
mod spec;

pub use grid::Layout;
pub use spec::{Key, SheetSpec};

use super::files::{self, Files};
use super::picture;
use crate::content::sheet::{Facing, Sheet};
use crate::error::{Error, Result};

use crate::limits;
use crate::math::Point;
use grid::Grid;
use image::RgbaImage;
use std::path::Path;

/// One character of a sheet, and how the sheet was understood.
pub struct Reading {
    pub layout: Layout,
    pub cell: Point,
    pub characters: u32,
    pub key: Option<[u8; 3]>,
    pub scale: u32,
    pub warnings: Vec<String>,
    pub facings: [Facing<RgbaImage>; 4],
}

pub fn read(files: &mut Files, path: &Path, spec: &SheetSpec) -> Result<Reading> {
    let bytes = files.bytes(path)?;
    decode(&bytes, &files::file_name(path), spec).map_err(|error| error.in_file(path))
}

pub fn decode(bytes: &[u8], file_name: &str, spec: &SheetSpec) -> Result<Reading> {
    picture::check_not_lfs(bytes)?;
    let reading = match (aseprite::is_one(bytes), spec.layout) {
        (true, None | Some(Layout::Aseprite)) => aseprite::read(bytes, spec)?,
        (false, layout) if layout != Some(Layout::Aseprite) => cut(bytes, file_name, spec)?,
        _ => {
            return Err(Error::new(
                "the layout `aseprite` is for Aseprite's own files, and they have no other",
            )
            .help("leave the layout out"));
        }
    };
    if spec.character() >= reading.characters {
        let last = reading.characters - 1;
        return Err(Error::new(format!("there is no character {}", spec.character()))
            .help(format!("this sheet has characters 0 to {last}")));
    }
    Ok(reading)
}

/// The magnification of a character, once its `frames` are known to be within the limits at that size.
fn checked_scale(cell: Point, frames: usize, spec: &SheetSpec) -> Result<u32> {
    let scale = spec.scale.unwrap_or(if cell.x < 32 { 2 } else { 1 });
    if !(1..=16).contains(&scale) {
        return Err(Error::new(format!("`scale` cannot be {scale}")).help("use a whole number from 1 to 16"));
    }
    let [width, height] = [cell.x, cell.y].map(|side| side as u64 * u64::from(scale));
    limits::check_image(width, height)?;
    // A sprite takes whole runs of 32 pixels, at half the bytes of a picture.
    limits::IMAGE_PIXELS.check("the character", width.max(32) * height * frames as u64 / 2)?;
    Ok(scale)
}

/// A picture with its background taken out, and how it divides.
struct Keyed {
    image: RgbaImage,
    key: Option<[u8; 3]>,
    grid: Grid,
    warnings: Vec<String>,
}

fn keyed(bytes: &[u8], file_name: &str, spec: &SheetSpec) -> Result<Keyed> {
    let divide = |image: RgbaImage, key| -> Result<Keyed> {
        let size = Point::new(image.width() as i32, image.height() as i32);
        let (grid, warnings) = match spec.described_grid(size)? {
            Some(grid) => (grid, Vec::new()),
            None => recognise::choose(&image, file_name, spec.layout)?,
        };
        Ok(Keyed { image, key, grid, warnings })
    };
    let mut image = picture::decode(bytes)?;
    let [r, g, b, _] = image.get_pixel(0, 0).0;
    let opaque = image.pixels().all(|pixel| pixel[3] == u8::MAX);
    if opaque
        && spec.key.is_none()
        && let Some((image, key)) = palette::without_first_entry(bytes, &image)
        && let Ok(keyed) = divide(image, Some(key))
        && keyed.grid.layout == Layout::RpgMaker2000
        && palette::is_backdrop(&keyed.image, &keyed.grid, [r, g, b])
    {
        return Ok(keyed);
    }
    let key = spec.key.map_or(opaque.then_some([r, g, b]), |Key(key)| key);
    if let Some(key) = key {
        picture::key_out(&mut image, key);
    }
    divide(image, key)
}

fn cut(bytes: &[u8], file_name: &str, spec: &SheetSpec) -> Result<Reading> {
    let Keyed { image, key, grid, mut warnings } = keyed(bytes, file_name, spec)?;
    let size = Point::new(image.width() as i32, image.height() as i32);
    let scale = checked_scale(grid.cell, 4 * (grid.walk.len() + 1), spec)?;
    let character = spec.character().min(grid.characters - 1);
    let frame = |dir, column: u32| {
        let at = grid.corner(character, dir, column);
        let row = |y: i32| &image.as_raw()[4 * (y * size.x + at.x) as usize..][..4 * grid.cell.x as usize];
        let rows: Vec<&[u8]> = (at.y..at.y + grid.cell.y).map(row).collect();
        RgbaImage::from_raw(grid.cell.x as u32, grid.cell.y as u32, rows.concat()).unwrap_or_default()
    };
    let facings = crate::math::Dir::ALL.map(|dir| Facing {
        stand: frame(dir, grid.stand),
        walk: grid.walk.iter().map(|&column| frame(dir, column)).collect(),
    });
    if facings.iter().all(|facing| facing.stand.pixels().all(|pixel| pixel[3] == 0)) {
        warnings
            .push(format!("character {character} is empty; choose another with --character, or set --key"));
    }
    Ok(Reading {
        layout: grid.layout,
        cell: grid.cell,
        characters: grid.characters,
        key,
        scale,
        warnings,
        facings,
    })
}

impl Reading {
    pub fn sheet(&self) -> Sheet {
        let scale = self.scale;
        let sprite = |frame: &RgbaImage| picture::sprite(frame, 0, frame.width(), scale);
        Sheet { facings: self.facings.each_ref().map(|facing| facing.map(sprite)) }
    }

    /// The twelve frames in the native order. The strides are the poses a quarter and three quarters through the walk.
    pub fn strip(&self) -> RgbaImage {
        let frames = self
            .facings
            .iter()
            .flat_map(|Facing { stand, walk }| [stand, &walk[walk.len() / 4], &walk[walk.len() * 3 / 4]]);
        let mut strip = RgbaImage::new(self.cell.x as u32 * 12, self.cell.y as u32);
        for (index, frame) in frames.enumerate() {
            image::imageops::replace(&mut strip, frame, index as i64 * i64::from(self.cell.x), 0);
        }
        strip
    }
}
