//! What the picker and the correction screen both draw with.

use super::preview::{pose_at, ticks_to_show};
use crate::content::sheet::{IDLE, RUN, Sheet, WALK};
use crate::gfx::font::SMALL;
use crate::gfx::{Surface, color};
use crate::import::sheet::Scale;
use crate::math::{Dir, Point, Rect};
use crate::view::interface::HIGHLIGHT;

pub const BACKGROUND: u16 = color::hex(0x181425);
pub const KEY_CAP: u16 = color::hex(0x3a4466);
pub const FAINT: u16 = color::hex(0xbcbcc4);
pub const ALARM: u16 = color::hex(0xff8a7a);
/// In the order of [`Dir`].
pub const COLORS: [u16; 4] =
    [color::hex(0xffd541), color::hex(0x5ad8ff), color::hex(0xff7ac8), color::hex(0x8cff7a)];
const GRASS: [u16; 2] = [color::hex(0x4b8a4a), color::hex(0x569650)];

/// The scales and zooms to choose from, as fractions from the smallest.
#[rustfmt::skip]
const SCALES: [[u32; 2]; 14] = [[1, 16], [1, 8], [1, 6], [1, 4], [1, 3], [1, 2], [2, 3], [1, 1], [3, 2], [2, 1], [3, 1], [4, 1], [6, 1], [8, 1]];

fn scales() -> [Scale; SCALES.len()] {
    SCALES.map(|[up, down]| Scale::ratio(up, down))
}

pub fn next_scale(scale: Scale, by: i32) -> Scale {
    let found = match by > 0 {
        true => scales().into_iter().find(|own| *own > scale),
        false => scales().into_iter().rfind(|own| *own < scale),
    };
    found.unwrap_or(scale)
}

/// The largest scale that `fits`, or else the smallest. One and a half is passed over, since it makes pixels uneven.
pub fn largest_scale(fits: impl Fn(Scale) -> bool) -> Scale {
    scales().into_iter().rfind(|&scale| scale != Scale::ratio(3, 2) && fits(scale)).unwrap_or(scales()[0])
}

/// The largest scale at which `size` goes into `room`.
pub fn scale_to_fit(size: Point, room: Point) -> Scale {
    largest_scale(|scale| scale.of(size.x) <= room.x && scale.of(size.y) <= room.y)
}

pub fn centred(surface: &mut Surface, text: &str, rect: Rect, color: u16) {
    let spare = rect.size() - Point::new(SMALL.width(text), 13);
    SMALL.draw(surface, text, rect.min + Point::new(spare.x / 2, spare.y / 2), color);
}

pub fn button(surface: &mut Surface, label: &str, rect: Rect, is_lit: bool) {
    surface.fill(rect, KEY_CAP);
    centred(surface, label, rect, if is_lit { HIGHLIGHT } else { color::WHITE });
}

/// Draws on a surface of a panel's own, so that nothing spills out of it.
pub fn within(surface: &mut Surface, rect: Rect, draw: impl FnOnce(&mut Surface)) {
    let mut own = Surface::new(rect.size().x as u32, rect.size().y as u32);
    draw(&mut own);
    surface.paste(&own, rect.min);
}

/// Fills a surface with squares of two colours, whose corners are at multiples of `side` from `origin`.
pub fn checkerboard(surface: &mut Surface, side: i32, origin: Point, colors: [u16; 2]) {
    for tile in surface.bounds().shifted(Point::ZERO - origin).tiles(Point::new(side, side)).tiles() {
        let square = Rect::new(side * tile.x, side * tile.y, side, side).shifted(origin);
        surface.fill(square, colors[(tile.x + tile.y).rem_euclid(2) as usize]);
    }
}

/// Fills a surface with a character who plays a clip over and over, with their feet on `ground`. A walk stops now and
/// then, to show the pose at rest. The grass goes by, so that a figure which walks backwards is seen to.
pub fn stage(surface: &mut Surface, sheet: &Sheet, clip: &str, dir: Dir, tick: u32, ground: Point) {
    const REST_TICKS: u32 = 20;
    let length = ticks_to_show(sheet, clip);
    let tick = tick % length.saturating_add(if clip == WALK { REST_TICKS } else { 0 });
    let travelled = if [WALK, RUN].contains(&clip) { 4 * tick.min(length) as i32 / 3 } else { 0 };
    let behind = dir.opposite().times(travelled);
    checkerboard(surface, 32, ground + Point::new(behind.x - 16, behind.y), GRASS);
    let pose = if tick < length { pose_at(sheet, clip, dir, tick) } else { pose_at(sheet, IDLE, dir, tick) };
    surface.blit(&pose.sprite, ground.x - pose.feet.x, ground.y - pose.feet.y);
}
