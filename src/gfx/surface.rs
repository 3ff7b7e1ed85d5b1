//! The back buffer.

use super::recording::{Brush, Recording};
use super::{RUN, Sprite, blit, color, flip};
use crate::math::{Point, Rect};

/// A picture in RGB565 to draw on: the back buffer.
#[derive(Clone)]
pub struct Surface {
    width: u32,
    height: u32,
    /// Each row has a gutter of a whole run on either side, shared with its neighbour,
    /// so that no blit is ever clipped sideways.
    pub(super) pixels: Vec<u16>,
    pub(super) stride: usize,
    /// While it has a recording, blits and fills go there and draw nothing.
    pub(super) recording: Option<Box<Recording>>,
}

impl Surface {
    /// A black surface. A game's frame is 640 by 480.
    ///
    /// # Panics
    /// If there is not memory for it, at two bytes a pixel.
    pub fn new(width: u32, height: u32) -> Surface {
        let stride = (width as usize).next_multiple_of(RUN) + RUN;
        // The spare row lets the blitter take whole strides from anywhere in the last one.
        let pixels = vec![color::BLACK; stride * (height as usize + 1) + RUN];
        Surface { width, height, pixels, stride, recording: None }
    }

    /// The width in pixels.
    pub fn width(&self) -> u32 {
        self.width
    }

    /// The height in pixels.
    pub fn height(&self) -> u32 {
        self.height
    }

    /// The RGB565 value at a position, or `None` outside the surface.
    pub fn pixel(&self, x: u32, y: u32) -> Option<u16> {
        (x < self.width && y < self.height).then(|| self.row(y)[x as usize])
    }

    /// Fills the whole surface with one colour, given as red, green and blue.
    pub fn clear(&mut self, rgb: [u8; 3]) {
        self.pixels.fill(color::pack(rgb));
    }

    /// Fills a rectangle, given by its top left corner and its size, with a colour. What lies off the surface is cut away.
    pub fn fill_rect(&mut self, x: i32, y: i32, width: u32, height: u32, rgb: [u8; 3]) {
        let max = Point::new(x.saturating_add_unsigned(width), y.saturating_add_unsigned(height));
        self.fill(Rect { min: Point::new(x, y), max }, color::pack(rgb));
    }

    /// Draws a sprite with its top left corner at `x`, `y`, clipped to the surface.
    #[inline]
    pub fn blit(&mut self, sprite: &Sprite, x: i32, y: i32) {
        if self.is_recording() {
            return self.record_sprite(sprite, Point::new(x, y), Brush::Plain);
        }
        blit::blit(self, sprite, x, y);
    }

    /// The flip: expands every pixel to RGBA8, row by row.
    ///
    /// # Panics
    /// If `bytes` is not `width * height * 4` long.
    pub fn write_rgba(&self, bytes: &mut [u8]) {
        let needed = self.width as usize * self.height as usize * 4;
        assert_eq!(bytes.len(), needed, "write_rgba needs four bytes for each pixel of the surface");
        flip::to_rgba(self, bytes);
    }

    pub(crate) fn to_rgba(&self) -> Vec<u8> {
        let mut bytes = vec![0; self.width as usize * self.height as usize * 4];
        self.write_rgba(&mut bytes);
        bytes
    }

    /// The CRC-32 that a film stores for a frame. It covers each row with the gutter before it, which is cleared first,
    /// since one long run of bytes is summed much faster than many short ones.
    pub(crate) fn checksum(&mut self) -> u32 {
        let rows = &mut self.pixels[..self.stride * self.height as usize];
        for row in rows.chunks_exact_mut(self.stride) {
            row[..RUN].fill(0);
            row[RUN + self.width as usize..].fill(0);
        }
        crc32fast::hash(bytemuck::cast_slice(rows))
    }

    /// The flip for a window's own memory: one row as `0RGB` words, each pixel `zoom` times.
    #[cfg(feature = "cli")]
    pub(crate) fn write_xrgb_row(&self, y: u32, zoom: usize, words: &mut [u32]) {
        flip::to_xrgb(self.row(y), zoom, words);
    }

    #[inline]
    pub(crate) fn row(&self, y: u32) -> &[u16] {
        &self.pixels[RUN + y as usize * self.stride..][..self.width as usize]
    }

    pub(super) fn row_mut(&mut self, y: u32) -> &mut [u16] {
        &mut self.pixels[RUN + y as usize * self.stride..][..self.width as usize]
    }
}

impl PartialEq for Surface {
    fn eq(&self, other: &Surface) -> bool {
        (self.width, self.height) == (other.width, other.height)
            && (0..self.height).all(|y| self.row(y) == other.row(y))
    }
}

impl Eq for Surface {}

impl std::fmt::Debug for Surface {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "Surface({}x{})", self.width, self.height)
    }
}
