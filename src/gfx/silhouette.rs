//! Shows the shape of a character through the scenery, or the larger character, that covers it.

use super::color::{self, KEY, OPAQUE};
use super::sprite::Transparency;
use super::{RUN, Sprite, Surface};
use crate::math::{Point, Rect};

const CHARACTER: u8 = 1;
const COVERED: u8 = 2;
const BEHIND_FIGURE: u8 = 4;
/// A pixel that is fainter than this, such as a shadow's, neither hides anything nor is part of a shape.
const SOLID: u16 = OPAQUE * 3 / 4;
/// A pale rim shows on any roof, and the character's own colours inside it tell who it is.
const RIM: (u16, u16) = (color::hex(0xfffbea), 200);
const INSIDE_WEIGHT: u16 = 144;
/// A figure is busier than a roof and may be as pale as the rim, so the character shows through one almost whole.
const THROUGH_FIGURE_WEIGHT: u16 = 224;
const RIM_WIDTH: i32 = 2;

/// What lies on each pixel of a character's rectangle. It is kept between frames so that a frame allocates nothing.
pub struct Silhouette {
    area: Rect,
    /// Empty until something reaches into the area.
    cells: Vec<u8>,
}

impl Silhouette {
    pub fn new() -> Silhouette {
        Silhouette { area: Rect::default(), cells: Vec::with_capacity(128 * 128) }
    }

    /// Begins with a character that nothing covers, and gives the part of the surface that it is in.
    pub fn begin(&mut self, surface: &Surface, character: &Sprite, at: Point) -> Rect {
        self.area = overlap(bounds(character, at), surface.bounds());
        self.cells.clear();
        self.area
    }

    pub fn cover(&mut self, sprite: &Sprite, at: Point) {
        self.mark(sprite, at, COVERED);
    }

    pub fn cover_with_figure(&mut self, sprite: &Sprite, at: Point) {
        self.mark(sprite, at, BEHIND_FIGURE);
    }

    fn mark(&mut self, sprite: &Sprite, at: Point, bit: u8) {
        let size = self.area.size();
        let shared = overlap(bounds(sprite, at), self.area);
        if shared.min.x == shared.max.x || shared.min.y == shared.max.y {
            return;
        }
        self.cells.resize((size.x * size.y) as usize, 0);
        for y in shared.min.y..shared.max.y {
            for x in shared.min.x..shared.max.x {
                if solid_pixel(sprite, Point::new(x, y) - at).is_some() {
                    self.cells[((y - self.area.min.y) * size.x + x - self.area.min.x) as usize] |= bit;
                }
            }
        }
    }

    /// The silhouette fades in while from a quarter to a half of the character is hidden, so that long grass does not
    /// show it.
    pub fn draw(&mut self, surface: &mut Surface, character: &Sprite, at: Point) {
        if self.cells.iter().all(|&cell| cell == 0) {
            return;
        }
        self.mark(character, at, CHARACTER);
        let whole = self.cells.iter().filter(|&cell| cell & CHARACTER != 0).count();
        let hidden = self.cells.iter().filter(|&&cell| is_hidden(cell)).count();
        let strength = ((4 * hidden).saturating_sub(whole) * 256 / whole.max(1)).min(256) as u32;
        let size = self.area.size();
        let cell = |x: i32, y: i32| {
            let is_inside = (0..size.x).contains(&x) && (0..size.y).contains(&y);
            if is_inside { self.cells[(y * size.x + x) as usize] } else { 0 }
        };
        for y in 0..size.y {
            let row = &mut surface.row_mut((self.area.min.y + y) as u32)[self.area.min.x as usize..];
            for x in (0..size.x).filter(|&x| is_hidden(cell(x, y))) {
                let around = [(-RIM_WIDTH, 0), (RIM_WIDTH, 0), (0, -RIM_WIDTH), (0, RIM_WIDTH)];
                let is_rim = around.iter().any(|(across, down)| cell(x + across, y + down) & CHARACTER == 0);
                let (color, weight) = match solid_pixel(character, self.area.min + Point::new(x, y) - at) {
                    Some(own) if cell(x, y) & COVERED == 0 => (own, THROUGH_FIGURE_WEIGHT),
                    Some(own) if !is_rim => (own, INSIDE_WEIGHT),
                    _ => RIM,
                };
                let weight = (u32::from(weight) * strength / 256) as u16;
                row[x as usize] = color::blend(color, row[x as usize], weight);
            }
        }
    }
}

fn is_hidden(cell: u8) -> bool {
    cell & CHARACTER != 0 && cell != CHARACTER
}

fn bounds(sprite: &Sprite, at: Point) -> Rect {
    Rect::new(at.x, at.y, sprite.width() as i32, sprite.height() as i32)
}

/// The part of `rect` that is inside `outer`. The result lies within `outer` even if it is empty.
fn overlap(rect: Rect, outer: Rect) -> Rect {
    let clamp =
        |at: Point| Point::new(at.x.clamp(outer.min.x, outer.max.x), at.y.clamp(outer.min.y, outer.max.y));
    Rect { min: clamp(rect.min), max: clamp(rect.max) }
}

fn solid_pixel(sprite: &Sprite, at: Point) -> Option<u16> {
    let index = at.x as usize / RUN;
    let lane = at.x as usize % RUN;
    let column = if index == 0 { &sprite.first } else { &sprite.rest[index - 1] };
    let row = usize::try_from(at.y - column.top).ok()?;
    let color = column.rows.get(row)?.0[lane];
    match &column.transparency {
        Transparency::Blended(weights) => (weights[row].0[lane] >= SOLID).then_some(color),
        _ => (color != KEY).then_some(color),
    }
}
