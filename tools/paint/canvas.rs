//! A picture made of palette letters, and the few things that the painter does to one.

use crate::palette;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use std::collections::BTreeMap;
use std::path::Path;

/// Art is placed on a 16-pixel grid and doubled when saved.
const SCALE: u32 = 2;

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Canvas {
    pub width: i32,
    pub height: i32,
    letters: Vec<char>,
}

impl Canvas {
    pub fn new(width: i32, height: i32) -> Self {
        Self { width, height, letters: vec!['.'; (width * height) as usize] }
    }

    /// Reads a file of named grids: a line `@name`, then rows of letters. `#` starts a comment line.
    pub fn parse_all(text: &str) -> BTreeMap<String, Canvas> {
        let mut grids = BTreeMap::new();
        for block in text.split('@').skip(1) {
            let mut lines = block.lines().map(str::trim).filter(|l| !l.is_empty() && !l.starts_with('#'));
            let name = lines.next().expect("a name after @");
            let rows: Vec<&str> = lines.collect();
            let width = rows[0].len();
            for (y, row) in rows.iter().enumerate() {
                assert_eq!(row.len(), width, "row {y} of {name} has the wrong length");
            }
            let letters = rows.concat().chars().collect();
            grids.insert(name.to_owned(), Self { width: width as i32, height: rows.len() as i32, letters });
        }
        grids
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        ((0..self.width).contains(&x) && (0..self.height).contains(&y)).then(|| (y * self.width + x) as usize)
    }

    pub fn get(&self, x: i32, y: i32) -> char {
        self.index(x, y).map_or('.', |i| self.letters[i])
    }

    pub fn set(&mut self, x: i32, y: i32, letter: char) {
        if let Some(i) = self.index(x, y) {
            self.letters[i] = letter;
        }
    }

    pub fn from_fn(width: i32, height: i32, mut letter: impl FnMut(i32, i32) -> char) -> Self {
        let letters = (0..width * height).map(|i| letter(i % width, i / width)).collect();
        Self { width, height, letters }
    }

    /// Draws `top` over this picture; its empty pixels change nothing.
    pub fn stamp(&mut self, top: &Canvas, left: i32, upper: i32) {
        for y in 0..top.height {
            for x in (0..top.width).filter(|&x| top.get(x, y) != '.') {
                self.set(left + x, upper + y, top.get(x, y));
            }
        }
    }

    pub fn crop(&self, left: i32, top: i32, width: i32, height: i32) -> Self {
        Self::from_fn(width, height, |x, y| self.get(left + x, top + y))
    }

    pub fn mirrored(&self) -> Self {
        Self::from_fn(self.width, self.height, |x, y| self.get(self.width - 1 - x, y))
    }

    pub fn save(&self, path: impl AsRef<Path>) {
        self.save_at(path.as_ref(), SCALE);
    }

    pub fn save_at(&self, path: &Path, scale: u32) {
        let image =
            image::RgbaImage::from_fn(self.width as u32 * scale, self.height as u32 * scale, |x, y| {
                image::Rgba(palette::colour(self.get((x / scale) as i32, (y / scale) as i32)))
            });
        std::fs::create_dir_all(path.parent().expect("a folder")).expect("a writable folder");
        // Unfiltered, pixel art is smaller and quicker to load.
        let file = std::io::BufWriter::new(std::fs::File::create(path).expect("a writable file"));
        image
            .write_with_encoder(PngEncoder::new_with_quality(
                file,
                CompressionType::Best,
                FilterType::NoFilter,
            ))
            .expect("room on the disk");
    }
}
