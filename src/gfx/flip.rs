//! The flip, which converts a frame from 16 bits a pixel to 32, by arithmetic that stays in 16-bit lanes.
//! Which form becomes good vector code was found by trial, so run the race against SDL after any change.

use super::{RUN, Surface, color};

#[cfg_attr(vectors = "512", multiversion::multiversion(targets("x86_64+avx512bw+avx512vl", "x86_64+avx2")))]
#[cfg_attr(vectors = "256", multiversion::multiversion(targets("x86_64+avx2")))]
pub(super) fn to_rgba(surface: &Surface, bytes: &mut [u8]) {
    let (pixels, _) = bytes.as_chunks_mut::<4>();
    for (y, row) in pixels.chunks_exact_mut(surface.width().max(1) as usize).enumerate() {
        let (out_runs, out_rest) = row.as_chunks_mut::<RUN>();
        let (runs, rest) = surface.row(y as u32).as_chunks::<RUN>();
        for (out, run) in out_runs.iter_mut().zip(runs) {
            // Two passes: in one, 128-bit vectors are only half filled.
            let mut red_green = [0; RUN];
            let mut blue_alpha = [0; RUN];
            for lane in 0..RUN {
                [red_green[lane], blue_alpha[lane]] = halves(run[lane]);
            }
            for lane in 0..RUN {
                out[lane][..2].copy_from_slice(&red_green[lane].to_le_bytes());
                out[lane][2..].copy_from_slice(&blue_alpha[lane].to_le_bytes());
            }
        }
        for (out, &pixel) in out_rest.iter_mut().zip(rest) {
            let [r, g, b] = color::expand(pixel);
            *out = [r as u8, g as u8, b as u8, u8::MAX];
        }
    }
}

/// Red and green, then blue and alpha. A product lays two copies of a channel's bits end to end, as
/// [`color::expand`] does by shifts. None can overflow, and a check for that would keep this from vector code.
#[inline(always)]
fn halves(pixel: u16) -> [u16; 2] {
    // Only x86 has one instruction for the upper half of a product.
    let [red, blue] =
        if cfg!(target_arch = "x86_64") { by_upper_halves(pixel) } else { by_lower_halves(pixel) };
    let green = (pixel >> 5 & 63).wrapping_mul(65 << 4) & 0xFF00;
    [red | green, blue | 0xFF00]
}

#[inline(always)]
fn by_upper_halves(pixel: u16) -> [u16; 2] {
    let widen = |top_five: u16| (u32::from(top_five).wrapping_mul(33 << 3) >> 16) as u16;
    [widen(pixel & 0xF800), widen(pixel << 11)]
}

#[inline(always)]
fn by_lower_halves(pixel: u16) -> [u16; 2] {
    [(pixel >> 11).wrapping_mul(33) >> 2, (pixel & 31).wrapping_mul(33) >> 2]
}

#[cfg_attr(vectors = "512", multiversion::multiversion(targets("x86_64+avx512bw+avx512vl", "x86_64+avx2")))]
#[cfg_attr(vectors = "256", multiversion::multiversion(targets("x86_64+avx2")))]
pub(super) fn to_xrgb(row: &[u16], zoom: usize, words: &mut [u32]) {
    let word = |pixel: u16| {
        let [r, g, b] = color::expand(pixel);
        u32::from(r) << 16 | u32::from(g << 8 | b)
    };
    match zoom {
        1 => {
            for (out, &pixel) in words.iter_mut().zip(row) {
                *out = word(pixel);
            }
        }
        2 => {
            for (out, &pixel) in words.as_chunks_mut().0.iter_mut().zip(row) {
                *out = [word(pixel); 2];
            }
        }
        _ => {
            for (out, &pixel) in words.chunks_exact_mut(zoom).zip(row) {
                out.fill(word(pixel));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_colour_is_flipped_as_it_is_expanded() {
        // Whole runs, and a few pixels over.
        let mut surface = Surface::new((1 << 16) + 5, 1);
        for (x, pixel) in surface.row_mut(0).iter_mut().enumerate() {
            *pixel = !(x as u16);
        }
        for (bytes, &pixel) in surface.to_rgba().chunks(4).zip(surface.row(0)) {
            let [r, g, b] = color::expand(pixel);
            assert_eq!(bytes, [r as u8, g as u8, b as u8, u8::MAX]);
            assert_eq!([by_upper_halves(pixel), by_lower_halves(pixel)], [[r, b]; 2]);
        }
    }
}
