//! A surface that draws nothing, and lists what it was asked to draw. Snapshot tests use it to say what drew a pixel.

use super::color::{KEY, OPAQUE};
use super::sprite::{Column, Transparency};
use super::{RUN, Sprite, Surface};
use crate::math::{Hasher, Point, Rect};
use image::RgbaImage;
use std::sync::OnceLock;

/// What a recording needs to know of a sprite. It is boxed, to stay out of the blitter's cache lines.
#[derive(Clone, Default)]
pub(super) struct SpriteNotes {
    cut: Option<Cut>,
    outline: OnceLock<Outline>,
}

/// Where a sprite was cut from.
#[derive(Clone, Copy)]
pub struct Cut {
    /// The [`picture_id`] of the picture.
    pub picture: usize,
    /// Stands for the part of the picture and how it was laid, whatever its colours are.
    pub part: u64,
}

#[derive(Clone, Copy)]
struct Outline {
    checksum: u32,
    /// The smallest rectangle that holds all of the sprite that shows.
    bounds: Rect,
}

/// One blit or fill.
#[derive(Clone, Copy)]
pub struct Stroke {
    /// It changes no pixel outside this, which may reach off the surface.
    pub rect: Rect,
    /// The sprite's own top left corner, which does not depend on what is drawn in it.
    pub corner: Point,
    /// Stands for the pixels, and for how they are laid on.
    pub paint: u64,
    /// The [`Sprite::id`] of the sprite. A fill has none.
    pub sprite: Option<usize>,
    pub cut: Option<Cut>,
    /// Only the sprite's shape was used, as for a letter.
    pub is_stencil: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Brush {
    Plain,
    /// The sprite is mixed with what lies under it, in the blend mode of this number.
    Mixed(u8),
    Stencil(u16),
}

#[derive(Clone)]
pub struct Recording {
    pub strokes: Vec<Stroke>,
    /// For each pixel, the index of the last stroke that hides all that lies under it.
    pub cover: Option<Surface>,
    words: Hasher,
}

/// Tells a picture from every other that is in memory with it.
pub fn picture_id(picture: &RgbaImage) -> usize {
    picture.as_ptr().addr()
}

impl Sprite {
    /// Tells a sprite from every other that is in memory with it.
    pub(crate) fn id(&self) -> usize {
        std::ptr::from_ref(&*self.notes).addr()
    }

    pub(crate) fn cut_from(mut self, picture: &RgbaImage, part: u64) -> Sprite {
        self.notes.cut = Some(Cut { picture: picture_id(picture), part });
        self
    }

    /// Each column, with the x of its left edge.
    fn placed_columns(&self) -> impl Iterator<Item = (i32, &Column)> {
        (0..).step_by(RUN).zip(std::iter::once(&self.first).chain(&self.rest))
    }

    fn outline(&self) -> Outline {
        *self.notes.outline.get_or_init(|| {
            let mut checksum = crc32fast::Hasher::new();
            let mut bounds: Option<Rect> = None;
            for (left, column) in self.placed_columns() {
                checksum.update(&column.top.to_le_bytes());
                for (y, row) in (column.top..).zip(&column.rows) {
                    checksum.update(bytemuck::cast_slice(&row.0));
                    let Some(first) = row.0.iter().position(|&pixel| pixel != KEY) else { continue };
                    let last = row.0.iter().rposition(|&pixel| pixel != KEY).unwrap_or(first);
                    let shown = Rect::new(left + first as i32, y, (last + 1 - first) as i32, 1);
                    bounds = Some(bounds.map_or(shown, |bounds| bounds.union(shown)));
                }
                if let Transparency::Blended(weights) = &column.transparency {
                    weights.iter().for_each(|row| checksum.update(bytemuck::cast_slice(&row.0)));
                }
            }
            Outline { checksum: checksum.finalize(), bounds: bounds.unwrap_or_default() }
        })
    }
}

impl Surface {
    /// A surface that records. Keeping the [`Recording::cover`] takes far longer than keeping the strokes.
    pub(crate) fn recorder(size: Point, keeps_cover: bool) -> Surface {
        let blank = || Surface::new(size.x as u32, size.y as u32);
        let mut surface = blank();
        surface.recording = Some(Box::new(Recording {
            strokes: Vec::new(),
            cover: keeps_cover.then(blank),
            words: Hasher::default(),
        }));
        surface
    }

    #[inline]
    pub(crate) fn is_recording(&self) -> bool {
        self.recording.is_some()
    }

    pub(crate) fn count_strokes(&self) -> usize {
        self.recording.as_ref().map_or(0, |recording| recording.strokes.len())
    }

    /// Takes out what has been recorded, and leaves the surface ready to record again with no cover.
    pub(crate) fn take_recording(&mut self) -> Recording {
        let empty = Box::new(Recording {
            strokes: Vec::with_capacity(self.count_strokes()),
            cover: None,
            words: Hasher::default(),
        });
        *std::mem::replace(self.recording.get_or_insert_with(|| empty.clone()), empty)
    }

    #[cold]
    pub(crate) fn record_sprite(&mut self, sprite: &Sprite, corner: Point, brush: Brush) {
        // This also keeps the sums below from overflowing.
        let is_near = |at: i32, size: u32, room: u32| (-(size as i32)..room as i32).contains(&at);
        if !is_near(corner.x, sprite.width(), self.width())
            || !is_near(corner.y, sprite.height(), self.height())
        {
            return;
        }
        let Outline { checksum, bounds } = sprite.outline();
        let manner = match brush {
            Brush::Plain => 0,
            Brush::Mixed(mode) => 1 << 16 | u64::from(mode),
            Brush::Stencil(color) => 2 << 16 | u64::from(color),
        };
        let stroke = Stroke {
            rect: bounds.shifted(corner),
            corner,
            paint: manner << 32 | u64::from(checksum),
            sprite: Some(sprite.id()),
            cut: sprite.notes.cut,
            is_stencil: matches!(brush, Brush::Stencil(_)),
        };
        if let Some((cover, index)) = self.record(stroke).filter(|_| !matches!(brush, Brush::Mixed(_))) {
            cover_with(cover, sprite, corner, index);
        }
    }

    /// Records that something acts on all of a rectangle. `paint` stands for what it does there.
    #[cold]
    pub(crate) fn record_area(&mut self, rect: Rect, paint: u64, is_opaque: bool) {
        let paint = Hasher::default().number(paint).pair(rect.size()).finish();
        let stroke = Stroke { rect, corner: rect.min, paint, sprite: None, cut: None, is_stencil: false };
        if let Some((cover, index)) = self.record(stroke).filter(|_| is_opaque) {
            cover.fill(rect, index);
        }
    }

    /// Notes some text that is about to be drawn, apart from its letters' shapes and places.
    pub(super) fn record_words(&mut self, text: &str, color: u16) {
        if let Some(recording) = &mut self.recording {
            recording.words = recording.words.text(text).number(color.into());
        }
    }

    /// A number that stands for the text that has been drawn since the last call.
    pub(crate) fn take_words(&mut self) -> u64 {
        self.recording.as_mut().map_or(0, |recording| std::mem::take(&mut recording.words).finish())
    }

    /// Records that all of the picture has moved a little.
    #[cold]
    pub(super) fn record_nudge(&mut self, by: Point) {
        let Some(recording) = &mut self.recording else { return };
        for stroke in &mut recording.strokes {
            stroke.rect = stroke.rect.union(stroke.rect.shifted(by));
        }
        if let Some(cover) = &mut recording.cover {
            cover.nudge(by);
        }
        self.record_area(self.bounds(), Hasher::default().pair(by).finish(), false);
    }

    /// Keeps a stroke that is on the surface. Gives the cover, if that is kept, and the stroke's index for it.
    fn record(&mut self, stroke: Stroke) -> Option<(&mut Surface, u16)> {
        stroke.rect.within(self.bounds())?;
        let recording = self.recording.as_mut()?;
        let index = u16::try_from(recording.strokes.len()).unwrap_or(u16::MAX);
        recording.strokes.push(stroke);
        Some((recording.cover.as_mut()?, index))
    }
}

fn cover_with(cover: &mut Surface, sprite: &Sprite, corner: Point, index: u16) {
    for (left, column) in sprite.placed_columns() {
        let whole = Rect::new(corner.x + left, corner.y + column.top, RUN as i32, column.rows.len() as i32);
        let Some(Rect { min, max }) = whole.within(cover.bounds()) else { continue };
        let first_lane = (min.x - whole.min.x) as usize;
        for y in min.y..max.y {
            let row = (y - whole.min.y) as usize;
            let under = &mut cover.row_mut(y as u32)[min.x as usize..max.x as usize];
            match &column.transparency {
                Transparency::Opaque => under.fill(index),
                Transparency::Keyed => {
                    for (under, &color) in under.iter_mut().zip(&column.rows[row].0[first_lane..]) {
                        *under = if color == KEY { *under } else { index };
                    }
                }
                Transparency::Blended(weights) => {
                    for (under, &weight) in under.iter_mut().zip(&weights[row].0[first_lane..]) {
                        *under = if weight == OPAQUE { index } else { *under };
                    }
                }
            }
        }
    }
}
