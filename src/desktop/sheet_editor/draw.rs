//! Draws the sheet editor.

use super::layout::{self, Button, FEET, FIELDS, NumberField, PICTURE, QUESTION};
use super::{IDLE, RUN, SheetEditor, WALK};
use crate::gfx::font::SMALL;
use crate::gfx::{Surface, color};
use crate::import::files::file_name;
use crate::import::sheet::description::Part;
use crate::import::sheet::size_of;
use crate::math::{Dir, ONE, Point, Rect, TILE};
use crate::view::interface::HIGHLIGHT;

const NIGHT: u16 = color::hex(0x181425);
const CHECKS: [u16; 2] = [color::hex(0x4a4d68), color::hex(0x555a78)];
const KEY_CAP: u16 = color::hex(0x3a4466);
const GRASS: [u16; 2] = [color::hex(0x4b8a4a), color::hex(0x63a555)];
const FAINT: u16 = color::hex(0xbcbcc4);
const ALARM: u16 = color::hex(0xff8a7a);
/// In the order of [`Dir`].
const COLORS: [u16; 4] =
    [color::hex(0xffd541), color::hex(0x5ad8ff), color::hex(0xff7ac8), color::hex(0x8cff7a)];

fn outline(surface: &mut Surface, Rect { min, max }: Rect, color: u16) {
    let size = max - min;
    for side in [
        [min.x, min.y, size.x, 1],
        [min.x, max.y - 1, size.x, 1],
        [min.x, min.y, 1, size.y],
        [max.x - 1, min.y, 1, size.y],
    ] {
        surface.fill(Rect::new(side[0], side[1], side[2], side[3]), color);
    }
}

fn centred(surface: &mut Surface, text: &str, rect: Rect, color: u16) {
    let spare = rect.size() - Point::new(SMALL.width(text), 13);
    SMALL.draw(surface, text, rect.min + Point::new(spare.x / 2, spare.y / 2), color);
}

/// Draws on a surface of a panel's own, so that nothing spills out of it.
fn within(surface: &mut Surface, rect: Rect, draw: impl FnOnce(&mut Surface)) {
    let mut own = Surface::new(rect.size().x as u32, rect.size().y as u32);
    draw(&mut own);
    surface.paste(&own, rect.min);
}

fn checkerboard(surface: &mut Surface) {
    for tile in surface.bounds().tiles(Point::new(8, 8)).tiles() {
        surface.fill(Rect::new(8 * tile.x, 8 * tile.y, 8, 8), CHECKS[(tile.x + tile.y) as usize % 2]);
    }
}

impl SheetEditor {
    pub fn draw(&self, surface: &mut Surface) {
        surface.fill(surface.bounds(), NIGHT);
        SMALL.draw(surface, &file_name(self.spec.file.as_ref()), Point::new(8, 7), color::WHITE);
        within(surface, PICTURE, |own| self.draw_picture(own));
        for dir in Dir::ALL {
            within(surface, layout::preview(dir), |own| self.draw_preview(own, dir));
        }
        SMALL.draw(surface, "Click the feet", FEET.min - Point::new(0, 15), FAINT);
        within(surface, FEET, |own| self.draw_feet(own));
        self.draw_fields(surface);
        self.draw_buttons(surface, false);

        let task = format!(
            "Drag along the frames of `{}` that face {}, or click them in turn.",
            self.clip,
            self.dir.name()
        );
        let (text, color) =
            self.shown.fault.as_ref().map_or((&task, COLORS[self.dir as usize]), |fault| (fault, ALARM));
        SMALL.draw(surface, text, Point::new(8, 431), color);
        SMALL.draw(
            surface,
            "Arrows: columns and rows   Tab: direction   C: clip   + -: zoom",
            Point::new(8, 447),
            FAINT,
        );
        SMALL.draw(
            surface,
            "Wheel, W A S D: scroll   A side with no frames mirrors the other.",
            Point::new(8, 461),
            FAINT,
        );
        if self.is_confirming {
            surface.shade(surface.bounds(), NIGHT, 160);
            surface.fill(QUESTION, NIGHT);
            outline(surface, QUESTION, HIGHLIGHT);
            let question = format!("There is a {} already. Replace it?", file_name(&self.target));
            centred(
                surface,
                &question,
                Rect { max: QUESTION.max - Point::new(0, 36), ..QUESTION },
                color::WHITE,
            );
            self.draw_buttons(surface, true);
        }
    }

    fn seen(&self, area: Rect) -> Rect {
        let point =
            |at: Point| Point::new(self.zoom.of(at.x - self.scroll.x), self.zoom.of(at.y - self.scroll.y));
        Rect { min: point(area.min), max: point(area.max) }
    }

    fn draw_picture(&self, surface: &mut Surface) {
        checkerboard(surface);
        if let Some(picture) = &self.shown.picture {
            surface.blit(picture, 0, 0);
        }
        let own = &self.description;
        let shift = self.shift();
        let cells = own.cells_in(size_of(&self.image));
        let whole = self.seen(own.area_of(Point::ZERO).union(own.area_of(cells - Point::new(1, 1))));
        // Lines any closer would hide the picture.
        if self.zoom.of(own.cell.x.min(own.cell.y)) >= 4 {
            for index in 0..cells.x.max(cells.y) {
                let cell = self.seen(own.area_of(Point::new(index.min(cells.x - 1), index.min(cells.y - 1))));
                for (x, y) in [(cell.min.x, cell.min.y), (cell.max.x, cell.max.y)] {
                    surface.fill(Rect::new(x, whole.min.y, 1, whole.size().y), NIGHT);
                    surface.fill(Rect::new(whole.min.x, y, whole.size().x, 1), NIGHT);
                }
            }
        }
        for dir in Dir::ALL.into_iter().filter(|dir| *dir != self.dir).chain([self.dir]) {
            let frames = own.get(self.clip, dir).iter().enumerate();
            for (index, frame) in frames.filter(|(_, frame)| frame.file.is_empty() && !frame.mirrored) {
                let area = match frame.part {
                    Part::Cell(cell) => self.seen(own.area_of(cell + shift)),
                    Part::Area { area, .. } => self.seen(area),
                    Part::Whole => continue,
                };
                outline(surface, area, COLORS[dir as usize]);
                if dir == self.dir {
                    outline(surface, area.grown(-1), COLORS[dir as usize]);
                    surface.fill(Rect::new(area.min.x + 2, area.min.y + 2, 8, 11), NIGHT);
                    SMALL.draw(
                        surface,
                        &(index + 1).to_string(),
                        area.min + Point::new(3, 0),
                        COLORS[dir as usize],
                    );
                }
            }
        }
        if let Some(cell) = self.pointed_cell() {
            surface.shade(self.seen(own.area_of(cell + shift)), color::WHITE, 48);
        }
    }

    /// The character on one tile of grass, at the game's size and pace.
    fn draw_preview(&self, surface: &mut Surface, dir: Dir) {
        let ground = Point::new(surface.width() as i32 / 2, surface.height() as i32 - 8);
        surface.fill(surface.bounds(), GRASS[0]);
        surface.fill(Rect::new(ground.x - 16, ground.y - 32, 32, 32), GRASS[1]);
        if let Some(sheet) = &self.shown.sheet {
            let walked = (self.tick % 16) as i32 * 4 * ONE;
            let pose = match self.clip {
                WALK => sheet.pose(dir, Some(walked), 0),
                RUN => sheet.running(dir, 2 * walked % (2 * TILE)),
                IDLE => sheet.pose(dir, None, self.tick),
                clip => sheet.playing(clip, dir, self.tick % 45).unwrap_or(sheet.pose(dir, None, 0)),
            };
            surface.blit(&pose.sprite, ground.x - pose.feet.x, ground.y - pose.feet.y);
        }
        let label = match self.description.get(self.clip, dir).len() {
            0 => dir.name().to_owned(),
            count => format!("{}: {count}", dir.name()),
        };
        SMALL.draw(surface, &label, Point::new(5, 3), COLORS[dir as usize]);
        if dir == self.dir {
            for inset in [0, -1] {
                outline(surface, surface.bounds().grown(inset), COLORS[dir as usize]);
            }
        }
    }

    fn draw_feet(&self, surface: &mut Surface) {
        checkerboard(surface);
        let Some((sprite, zoom)) = &self.shown.frame else { return };
        let corner = layout::frame_corner(sprite) - FEET.min;
        let cell = self.description.cell;
        surface.blit(sprite, corner.x, corner.y);
        let feet = self.description.feet.unwrap_or(Point::new(cell.x / 2, cell.y));
        let at = corner + Point::new(zoom.of(feet.x), zoom.of(feet.y));
        surface.fill(Rect::new(at.x - 12, at.y - 1, 24, 2), HIGHLIGHT);
        surface.fill(Rect::new(at.x - 1, at.y - 5, 2, 10), HIGHLIGHT);
    }

    fn draw_fields(&self, surface: &mut Surface) {
        let own = &self.description;
        let cells = own.cells_in(size_of(&self.image));
        for (row, (field, name)) in FIELDS.into_iter().enumerate() {
            let value = match field {
                NumberField::Columns => cells.x.to_string(),
                NumberField::Rows => cells.y.to_string(),
                NumberField::Width => own.cell.x.to_string(),
                NumberField::Height => own.cell.y.to_string(),
                NumberField::Left => own.margin.x.to_string(),
                NumberField::Top => own.margin.y.to_string(),
                NumberField::Gap => own.spacing.x.to_string(),
                NumberField::Scale => self.scale.to_string().chars().take(4).collect(),
                NumberField::Zoom => self.zoom.to_string().chars().take(4).collect(),
            };
            let at = layout::field_label(row);
            SMALL.draw(surface, name, at, FAINT);
            SMALL.draw(surface, &value, at + Point::new(68 - SMALL.width(&value), 0), color::WHITE);
        }
    }

    fn draw_buttons(&self, surface: &mut Surface, is_confirming: bool) {
        for (rect, button) in layout::buttons(is_confirming) {
            let label = match button {
                Button::Direction(_) | Button::NextDirection => continue,
                Button::NextClip => &format!("Clip: {}", self.clip),
                Button::Clear => &format!("Clear {}", self.dir.name()),
                Button::Change(_, ..0) => "-",
                Button::Change(..) => "+",
                Button::Save => "Save (Enter)",
                Button::Replace => "Replace it (Y)",
                Button::Leave if is_confirming => "Keep it (Esc)",
                Button::Leave => "Leave (Esc)",
            };
            surface.fill(rect, KEY_CAP);
            centred(surface, label, rect, if rect.contains(self.pointer) { HIGHLIGHT } else { color::WHITE });
        }
    }
}
