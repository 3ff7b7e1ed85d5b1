//! The art of a battle whose author has given none: a landscape, and a blob for each foe.

use crate::content::sheet::Pose;
use crate::gfx::Sprite;
use crate::math::{Hasher, Point};
use std::sync::OnceLock;

/// The size of the art's pixels on the screen.
const PIXEL: u32 = 2;
const BAYER: [[i32; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
const SKY: [u32; 5] = [0x3868b8, 0x5084d0, 0x74a8e4, 0xa0ccf0, 0xd4ecf4];
const GRASS: [u32; 5] = [0x98c868, 0x78b454, 0x5ca048, 0x488c40, 0x387438];
/// Each blob's outline, shade, body and light.
#[rustfmt::skip]
const BLOBS: [[u32; 4]; 5] = [
    [0x1c2c58, 0x3060b0, 0x5090e0, 0x90c8f8], [0x38183c, 0x783c9c, 0xa868cc, 0xd8a4f0], [0x481820, 0xb03838, 0xe06048, 0xf8a070],
    [0x483014, 0xc08828, 0xf0c040, 0xfce890], [0x143038, 0x208888, 0x40c0b0, 0x98f0d8],
];

fn opaque(rgb: u32) -> [u8; 4] {
    let [_, red, green, blue] = rgb.to_be_bytes();
    [red, green, blue, 255]
}

fn noise(x: i32, y: i32) -> i32 {
    (Hasher::default().pair([x, y]).finish() >> 40) as i32
}

/// A ridge from 0 to `height`, with a new point every `step`.
fn ridge(x: i32, step: i32, height: i32) -> i32 {
    let [left, right] = [0, 1].map(|side| noise(x / step + side, step) % (height + 1));
    left + (right - left) * (x % step) / step
}

/// The colour `part` of the way through `whole`, with the steps between colours dithered.
fn graded(colors: &[u32], part: i32, whole: i32, x: i32, y: i32) -> u32 {
    let dither = BAYER[y as usize % 4][x as usize % 4] / 3;
    colors
        [((part * 16 * colors.len() as i32 / whole + dither) / 16).clamp(0, colors.len() as i32 - 1) as usize]
}

pub fn landscape() -> &'static Sprite {
    static LANDSCAPE: OnceLock<Sprite> = OnceLock::new();
    LANDSCAPE.get_or_init(|| {
        Sprite::from_fn(640, 480, |x, y| opaque(landscape_at((x / PIXEL) as i32, (y / PIXEL) as i32)))
    })
}

fn landscape_at(x: i32, y: i32) -> u32 {
    const HORIZON: i32 = 84;
    let peak = |x: i32| HORIZON - 18 - ridge(x + 40, 34, 34) - ridge(x, 7, 3);
    let crown = (x % 11 - 5) * (x % 11 - 5) / 7;
    let wood = HORIZON - 7 - noise(x / 11, 1) % 7 + crown;
    if y >= HORIZON {
        let depth = y - HORIZON;
        // Tufts grow larger and sparser toward the viewer.
        let size = 1 + depth / 36;
        let cell = [x / (7 * size), y / (4 * size)];
        let [across, down] = [x % (7 * size) - 3 * size, y % (4 * size)];
        let is_tuft =
            noise(cell[0], cell[1]) % 6 == 0 && down <= size && [0, size - down + 1].contains(&across.abs());
        graded(&GRASS, depth + if is_tuft { 24 } else { 0 } + ridge(x + 9 * y, 40, 8), 110, x, y)
    } else if y >= wood {
        [0x4c9460, 0x347454, 0x285c4c][((y - wood + x % 11 / 4) / 4).min(2) as usize]
    } else if y >= peak(x) {
        let is_lit = peak(x + (y - peak(x)) / 2 + 3) <= peak(x + (y - peak(x)) / 2);
        let is_snow = y < 42 + noise(x / 2, 0) % 4;
        [[0x6c80b8, 0x8ca0d0], [0xc0d0ec, 0xf4f8fc]][usize::from(is_snow)][usize::from(is_lit)]
    } else {
        let is_cloud = |&(middle, base, reach): &(i32, i32, i32)| {
            let bump = 3 - (x % 10 - 5).abs() / 2;
            y <= base
                && base - y < (reach - (x - middle).abs()).min(18) / 3 + bump
                && (x - middle).abs() < reach
        };
        match [(48, 28, 30), (170, 20, 22), (262, 34, 36)].iter().find(|cloud| is_cloud(cloud)) {
            Some((_, base, _)) => {
                if base - y < 2 {
                    0xc0d8f0
                } else {
                    0xf4f8fc
                }
            }
            None => graded(&SKY, y, HORIZON - 8, x, y),
        }
    }
}

/// A foe's blob. Its colour goes by its place in `game.toml`, and its size by its hp.
pub fn blob(definition: usize, hp: i32, is_squashed: bool) -> &'static Pose {
    static POSES: [[[OnceLock<Pose>; 2]; 3]; BLOBS.len()] =
        [const { [const { [const { OnceLock::new() }; 2] }; 3] }; BLOBS.len()];
    let size = usize::from(hp >= 40) + usize::from(hp >= 150);
    POSES[definition % BLOBS.len()][size][usize::from(is_squashed)].get_or_init(|| {
        let squash = i32::from(is_squashed);
        let reach = [14, 20, 30][size] + squash;
        let height = [22, 32, 48][size] - squash;
        let colors = BLOBS[definition % BLOBS.len()];
        let pixel = |x: u32, y: u32| {
            blob_at((x / PIXEL) as i32 - reach, height - 1 - (y / PIXEL) as i32, reach, height, colors)
        };
        let sprite = Sprite::from_fn((2 * reach + 1) as u32 * PIXEL, height as u32 * PIXEL, |x, y| {
            pixel(x, y).map_or([0; 4], opaque)
        });
        Pose { feet: Point::new(sprite.width() as i32 / 2, sprite.height() as i32), sprite }
    })
}

/// `x` counts from the middle, and `y` up from the ground.
fn blob_at(x: i32, y: i32, reach: i32, height: i32, [outline, shade, body, light]: [u32; 4]) -> Option<u32> {
    let belly = height / 4;
    let within = |x: i32, y: i32, percent: i32| {
        let tall = if y < belly { belly + 2 } else { height - belly };
        let square = |side: i32| i64::from(side) * i64::from(side);
        y >= 0
            && 100 * (square(x * tall) + square((y - belly) * reach))
                < i64::from(percent) * square(reach * tall)
    };
    let eye = reach / 7;
    let is_eye = |middle: i32| (x - middle).abs() <= eye / 2 && (0..=2 * eye).contains(&(y - height * 2 / 5));
    let eyes = [reach / 8, reach * 9 / 16];
    if !within(x, y, 100) {
        None
    } else if [(1, 0), (-1, 0), (0, 1), (0, -1)].iter().any(|(right, up)| !within(x + right, y + up, 100)) {
        Some(outline)
    } else if let Some(middle) = eyes.into_iter().find(|&middle| is_eye(middle)) {
        Some(if x < middle + eye / 4 && y > height * 2 / 5 + eye { 0xfffbea } else { outline })
    } else if y == height / 4 && (reach / 4..reach / 2).contains(&x) {
        Some(outline)
    } else if within(4 * (x + reach * 2 / 5), 4 * (y - height * 2 / 3) + belly, 30) {
        Some(0xfffbea)
    } else if within(2 * x + reach / 2, 2 * y - height + belly, 80) {
        Some(light)
    } else {
        Some(if within(x + reach / 6, y - height / 7, 85) { body } else { shade })
    }
}
