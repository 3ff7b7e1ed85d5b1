//! The cells of a tile layer, in every encoding that Tiled writes.

use super::element::Element;
use crate::error::{Error, Result, excerpt};
use crate::limits;
use crate::math::{Tile, TileRect};
use base64::Engine;
use std::io::Read;

/// A rectangle of global tile ids. A finite layer is one chunk.
pub struct Chunk {
    pub rect: TileRect,
    pub gids: Vec<u32>,
}

/// The elements that hold a layer's cells, each with the rectangle that it declares.
pub fn declared<'a>(
    layer: &'a Element,
    map_size: [u32; 2],
    infinite: bool,
) -> Result<Vec<(&'a Element<'a>, TileRect)>> {
    let data = layer.child("data");
    let chunks: Vec<&Element> = data.iter().flat_map(|data| data.all("chunk")).collect();
    if !chunks.is_empty() || (infinite && data.is_none_or(|data| data.text.trim().is_empty())) {
        return chunks.into_iter().map(|chunk| Ok((chunk, rect(chunk, [None; 2])?))).collect();
    }
    Ok(vec![(data.ok_or_else(|| layer.error("it has no data"))?, rect(layer, map_size.map(Some))?)])
}

fn rect(element: &Element, default: [Option<u32>; 2]) -> Result<TileRect> {
    let width = element.count("width", default[0])?;
    let height = element.count("height", default[1])?;
    limits::MAP_SIDE.check(&format_args!("a size of {width}x{height}"), width.max(height))?;
    let [x, y] = element.pair(["x", "y"], 0.0)?.map(|value| value as i32);
    limits::TILE_COORDINATE.check(&format_args!("the place {x},{y}"), x.abs().max(y.abs()))?;
    Ok(TileRect { min: Tile::new(x, y), max: Tile::new(x + width as i32, y + height as i32) })
}

/// Decodes `holder`'s text, as `data` says that it is encoded.
pub fn decode(data: &Element, holder: &Element, rect: TileRect) -> Result<Chunk> {
    let count = rect.count();
    // One cell more than is needed shows that there are too many, and stops a compression bomb there.
    let gids = match data.word("encoding").as_str() {
        "" | "csv" => plain_csv(&holder.text, count + 1).map_or_else(|| csv(&holder.text, count + 1), Ok),
        "base64" => binary(&holder.text, &data.word("compression"), count + 1),
        other => Err(Error::unknown("encoding", other, ["csv", "base64"])),
    };
    let gids = gids.map_err(|error| error.on_line(holder.line))?;
    let [width, height] = [rect.width(), rect.height()];
    let size = format_args!("{width}x{height} needs {count}");
    let cause = match gids.len() {
        found if found < count => format!("its data is too short: {found} tiles, where {size}"),
        found if found > count => format!("its data is too long: over {count} tiles, where {size}"),
        _ => return Ok(Chunk { rect, gids }),
    };
    Err(holder.error(cause).help("save the map again from Tiled"))
}

/// Reads CSV as Tiled writes it, quickly. Anything else is left to [`csv`], which knows what to say of it.
fn plain_csv(text: &str, most: usize) -> Option<Vec<u32>> {
    const ZEROS: u128 = u128::from_le_bytes(*b"0,0,0,0,0,0,0,0,");
    let mut gids = vec![0; most.min(text.len() / 2 + 1)];
    let mut count = 0;
    let mut rest = text.as_bytes();
    while let Some((&byte, tail)) = rest.split_first() {
        // Most cells are empty, so up to eight of those are counted in one step.
        let ahead = rest.first_chunk().map_or(0, |bytes| u128::from_le_bytes(*bytes));
        let empty = (ahead ^ ZEROS).trailing_zeros() as usize / 16;
        if empty > 0 {
            count += empty;
            rest = &rest[2 * empty..];
        } else if byte.is_ascii_digit() {
            let mut gid = 0_u32;
            while let [digit @ b'0'..=b'9', tail @ ..] = rest {
                gid = gid.checked_mul(10)?.checked_add(u32::from(digit - b'0'))?;
                rest = tail;
            }
            *gids.get_mut(count)? = gid;
            count += 1;
            rest = rest.strip_prefix(b",").unwrap_or(rest);
        } else if matches!(byte, b',' | b'\n' | b' ' | b'\t') {
            rest = tail;
        } else {
            return None;
        }
    }
    gids.truncate(count);
    (count < most).then_some(gids)
}

fn csv(text: &str, most: usize) -> Result<Vec<u32>> {
    let words =
        text.split(|letter: char| letter == ',' || letter.is_whitespace()).filter(|word| !word.is_empty());
    let number =
        |word: &str| word.parse().map_err(|_| Error::new(format!("`{}` is not a tile id", excerpt(word))));
    words.take(most).map(number).collect()
}

pub fn base64(text: &str) -> Result<Vec<u8>> {
    let digits: Vec<u8> = text.bytes().filter(|byte| !byte.is_ascii_whitespace()).collect();
    base64::prelude::BASE64_STANDARD
        .decode(digits)
        .map_err(|cause| Error::new(format!("broken base64 data: {cause}")))
}

fn binary(text: &str, compression: &str, most: usize) -> Result<Vec<u32>> {
    let packed = base64(text)?;
    let broken = |cause: &dyn std::fmt::Display| Error::new(format!("broken {compression} data: {cause}"));
    let reader: Box<dyn Read> = match compression {
        "" => Box::new(&packed[..]),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(&packed[..])),
        "gzip" => Box::new(flate2::read::GzDecoder::new(&packed[..])),
        "zstd" => {
            Box::new(ruzstd::decoding::StreamingDecoder::new(&packed[..]).map_err(|cause| broken(&cause))?)
        }
        other => return Err(Error::unknown("compression", other, ["zlib", "gzip", "zstd"])),
    };
    let mut bytes = Vec::new();
    reader.take(most as u64 * 4).read_to_end(&mut bytes).map_err(|cause| broken(&cause))?;
    Ok(bytes.as_chunks().0.iter().map(|&gid| u32::from_le_bytes(gid)).collect())
}

/// The 16x16 blocks that hold tiles, which is what Tiled shows of an infinite map.
pub fn whole_blocks(tiles: TileRect) -> TileRect {
    const BLOCK: i32 = 16;
    let corner = |tile: Tile| Tile::new(tile.x.div_euclid(BLOCK) * BLOCK, tile.y.div_euclid(BLOCK) * BLOCK);
    TileRect { min: corner(tiles.min), max: corner(tiles.max + Tile::new(BLOCK - 1, BLOCK - 1)) }
}

/// The least rectangle that holds every tile of these chunks.
pub fn used_tiles<'a>(chunks: impl Iterator<Item = &'a Chunk>) -> TileRect {
    let only = |tile: Tile| TileRect { min: tile, max: tile + Tile::new(1, 1) };
    let cells = chunks.flat_map(|chunk| chunk.rect.tiles().zip(&chunk.gids));
    let used = cells.filter(|(_, gid)| **gid != 0).map(|(tile, _)| only(tile));
    used.reduce(TileRect::union).unwrap_or(only(Tile::ZERO))
}

/// Lays chunks into one array that covers `bounds`.
pub fn flatten(mut chunks: Vec<Chunk>, bounds: TileRect) -> Vec<u32> {
    if let [whole] = &mut chunks[..]
        && whole.rect == bounds
    {
        return std::mem::take(&mut whole.gids);
    }
    let mut cells = vec![0; bounds.count()];
    for (tile, &gid) in chunks.iter().flat_map(|chunk| chunk.rect.tiles().zip(&chunk.gids)) {
        if let Some(index) = bounds.index(tile) {
            cells[index] = gid;
        }
    }
    cells
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;

    const PIECES: [&str; 10] = ["0,0,0,0,", "0", ",", ",", "\n", " ", "17", "4294967295", "+", "x"];

    proptest! {
        #[test]
        fn the_quick_reader_agrees_with_the_thorough_one(
            pieces in prop::collection::vec(prop::sample::select(&PIECES[..]), 0..12),
            most in 1..24_usize,
        ) {
            let text = pieces.concat();
            let thorough = csv(&text, most).ok().filter(|gids| gids.len() < most && !text.contains('+'));
            prop_assert_eq!(plain_csv(&text, most), thorough);
        }
    }
}
