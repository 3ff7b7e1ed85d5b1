//! Finds the pixels of an indexed picture that use its palette's first entry, which RPG Maker 2000 leaves out.

use super::grid::Grid;
use crate::import::picture;
use crate::math::Dir;
use image::{ImageFormat, RgbaImage};

/// The picture without the pixels of its first entry, and their colour. `image` is what `bytes` decode to.
pub fn without_first_entry(bytes: &[u8], image: &RgbaImage) -> Option<(RgbaImage, [u8; 3])> {
    // The decoders give colours and no indices, but these are the pixels that change when the entry does.
    let mut keyed = picture::decode(&with_first_entry_changed(bytes)?).ok()?;
    let mut color = None;
    for (pixel, own) in keyed.pixels_mut().zip(image.pixels()) {
        if pixel != own {
            pixel.0 = [0; 4];
            color = Some([own[0], own[1], own[2]]);
        }
    }
    Some((keyed, color?))
}

fn with_first_entry_changed(bytes: &[u8]) -> Option<Vec<u8>> {
    let four = |at: usize| bytes.get(at..)?.first_chunk::<4>().copied();
    let change = |at: usize| {
        let mut changed = bytes.to_vec();
        *changed.get_mut(at)? ^= 0xFF;
        Some(changed)
    };
    match image::guess_format(bytes).ok()? {
        ImageFormat::Png => {
            // A chunk is its length, its name, its data and a checksum of the last two.
            let mut at = 8;
            while four(at + 4)? != *b"PLTE" {
                at += 12 + u32::from_be_bytes(four(at)?) as usize;
            }
            let end = at + 8 + u32::from_be_bytes(four(at)?) as usize;
            let mut changed = change(at + 8)?;
            let mut checksum = flate2::Crc::new();
            checksum.update(changed.get(at + 4..end)?);
            changed.get_mut(end..end + 4)?.copy_from_slice(&checksum.sum().to_be_bytes());
            Some(changed)
        }
        ImageFormat::Bmp => {
            // The palette follows a header that begins with its own size. The oldest kind has 12 bytes.
            let header = u32::from_le_bytes(four(14)?) as usize;
            let bits_a_pixel = *bytes.get(if header == 12 { 24 } else { 28 })?;
            if bits_a_pixel <= 8 { change(14 + header) } else { None }
        }
        ImageFormat::Gif if bytes.get(10)? & 0x80 != 0 => change(13),
        _ => None,
    }
}

/// Whether what was taken out of `keyed` surrounds the figures, and the colour `corner` does not.
/// A tool that sorts the palette may have put an outline's colour first.
pub fn is_backdrop(keyed: &RgbaImage, grid: &Grid, corner: [u8; 3]) -> bool {
    let mut all = 0_u64;
    let mut clear = 0;
    let mut like_corner = 0;
    let mut count = |x: i32, y: i32| {
        let Some(pixel) = keyed.get_pixel_checked(x as u32, y as u32) else { return };
        all += 1;
        if pixel[3] == 0 {
            clear += 1;
        } else if pixel.0[..3] == corner {
            like_corner += 1;
        }
    };
    for character in 0..grid.characters {
        for dir in Dir::ALL {
            for frame in 0..grid.frames {
                let at = grid.corner(character, dir, frame);
                for x in at.x..at.x + grid.cell.x {
                    count(x, at.y);
                }
                for y in at.y..at.y + grid.cell.y {
                    count(at.x, y);
                    count(at.x + grid.cell.x - 1, y);
                }
            }
        }
    }
    clear * 2 > all && like_corner * 4 < clear
}
