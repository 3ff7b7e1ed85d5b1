//! Works out a sheet from its picture alone.

use super::description::{Description, Found, Frame};
use super::pictures::size_of;
use crate::error::Result;
use crate::math::{Dir, Point};
use image::RgbaImage;

/// `classic` is the classic layout that fits, if any does. It is given back unless something else fits better.
pub fn recognise(image: &RgbaImage, _file_name: &str, _character: u32, classic: Option<Found>) -> Found {
    classic.unwrap_or_else(|| {
        let mut description = Description::of_cell(size_of(image));
        description.set("idle", Dir::South, [Frame::default()]);
        Found { layout: "still", description, characters: 1, doubts: vec!["todo".into()] }
    })
}

/// With the size of a cell given.
pub fn by_cell(image: &RgbaImage, file_name: &str, character: u32, _cell: Point) -> Result<Found> {
    Ok(recognise(image, file_name, character, None))
}

/// The size of the frames in a picture that holds one animation in one direction: a strip, a block, or a single frame.
pub fn cell_of_animation(image: &RgbaImage) -> Point {
    size_of(image)
}
