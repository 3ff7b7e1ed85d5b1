//! The flip: from 16 bits a pixel to 32, by shifts and masks that stay in 16-bit lanes.

use super::{Surface, color};

#[cfg_attr(not(no_avx2), multiversion::multiversion(targets("x86_64+avx512bw+avx512vl", "x86_64+avx2")))]
pub(super) fn to_rgba(surface: &Surface, bytes: &mut [u8]) {
    let (pixels, _) = bytes.as_chunks_mut::<4>();
    for (y, row) in pixels.chunks_exact_mut(surface.width().max(1) as usize).enumerate() {
        for (out, &pixel) in row.iter_mut().zip(surface.row(y as u32)) {
            let [r, g, b] = color::expand(pixel);
            out[..2].copy_from_slice(&(r | g << 8).to_le_bytes());
            out[2..].copy_from_slice(&(b | 0xFF00).to_le_bytes());
        }
    }
}

#[cfg_attr(not(no_avx2), multiversion::multiversion(targets("x86_64+avx512bw+avx512vl", "x86_64+avx2")))]
pub(super) fn to_xrgb(row: &[u16], zoom: usize, words: &mut [u32]) {
    let word = |pixel: u16| {
        let [r, g, b] = color::expand(pixel);
        u32::from(r) << 16 | u32::from(g << 8 | b)
    };
    match zoom {
        1 => words.iter_mut().zip(row).for_each(|(out, &pixel)| *out = word(pixel)),
        2 => words.as_chunks_mut().0.iter_mut().zip(row).for_each(|(out, &pixel)| *out = [word(pixel); 2]),
        _ => words.chunks_exact_mut(zoom).zip(row).for_each(|(out, &pixel)| out.fill(word(pixel))),
    }
}
