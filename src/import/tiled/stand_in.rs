//! A plain picture in place of one that is missing, so that a stranger's map can still be walked in.

use super::element::Element;
use crate::error::Result;
use crate::limits;
use image::{Rgba, RgbaImage};

/// Each tile has a flat colour, and can be seen through, since it may have been a mere ornament.
pub fn picture(owner: &Element, image: &Element) -> Result<RgbaImage> {
    const USUAL_TILE: u32 = 32;
    const TILES_IF_UNSAID: u32 = 64;
    let side = |name: &str, of_tile: &str| -> Result<[u32; 2]> {
        let tile = owner.count(of_tile, Some(USUAL_TILE))?.max(1);
        let tiles = if owner.tag == "tileset" { TILES_IF_UNSAID } else { 1 };
        let said = image.count(name, Some(0))?;
        Ok([if said > 0 { said } else { tile.saturating_mul(tiles) }, tile])
    };
    let [width, across] = side("width", "tilewidth")?;
    let [height, down] = side("height", "tileheight")?;
    limits::check_image(width.into(), height.into())?;
    Ok(RgbaImage::from_fn(width, height, |x, y| {
        let number = if owner.tag == "tileset" { x / across + y / down * 7 } else { 0 };
        let shade = |step: u32| (96 + number * step % 128) as u8;
        Rgba([shade(37), shade(59), shade(83), 176])
    }))
}
