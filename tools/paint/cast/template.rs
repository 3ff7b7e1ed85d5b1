//! The labelled blank strip that artists draw over.

use super::people::VILLAGER;
use crate::canvas::Canvas;
use image::{Rgba, RgbaImage};
use std::path::Path;

const CELL: (u32, u32) = (32, 64);
const EDGE: Rgba<u8> = Rgba([0x80, 0x88, 0xa0, 0x90]);
const FOOT_LINE: Rgba<u8> = Rgba([0xe8, 0x70, 0x44, 0xb0]);
const GHOST: [u8; 3] = [0x80, 0x98, 0xc8];
const LABEL: Rgba<u8> = Rgba([0x34, 0x84, 0xd8, 0xff]);

pub fn paint(path: &Path) {
    let (width, height) = CELL;
    let ghost = VILLAGER.strip();
    let mut image = RgbaImage::from_fn(width * 12, height, |x, y| {
        let [red, green, blue] = GHOST;
        match ghost.get(x as i32 / 2, y as i32 / 2) {
            _ if y == height - 1 => FOOT_LINE,
            _ if x % width == 0 || x == width * 12 - 1 || y == 0 => EDGE,
            // The dashes mark the top of the tile that the character occupies.
            _ if y == height - width && x % 4 < 2 => EDGE,
            '.' => Rgba([0; 4]),
            '0' | '1' | 'a' | 'h' | 'u' => Rgba([red, green, blue, 0xb0]),
            _ => Rgba([red, green, blue, 0x40]),
        }
    });

    let font = Canvas::parse_all(include_str!("font.txt"));
    for cell in 0..12 {
        let label = format!("{} {}", ["S", "N", "E", "W"][cell / 3], ["stand", "R", "L"][cell % 3]);
        let mut left = cell as u32 * width + 2;
        for word in label.split(' ').map(|word| &font[word]) {
            for (x, y) in (0..word.height).flat_map(|y| (0..word.width).map(move |x| (x, y))) {
                if word.get(x, y) != '.' {
                    image.put_pixel(left + x as u32, 2 + y as u32, LABEL);
                }
            }
            left += word.width as u32 + 3;
        }
    }
    std::fs::create_dir_all(path.parent().expect("a folder")).expect("a writable folder");
    image.save(path).expect("a writable file");
}
