//! Draws the correction screen.

use super::layout::{self, Button, FEET, FIELDS, NumberField, PICTURE, QUESTION, VIEW};
use super::pointer::Drag;
use super::{SheetEditor, Shown, grid};
use crate::gfx::font::SMALL;
use crate::gfx::{Surface, color};
use crate::import::files::file_name;
use crate::import::sheet::description::{Description, Frame};
use crate::math::{Dir, Point, Rect};
use crate::tools::paint::{self, ALARM, BACKGROUND, COLORS, FAINT, centred, checkerboard, within};
use crate::view::interface::{HIGHLIGHT, outline};

const CHECKS: [u16; 2] = [color::hex(0x4a4d68), color::hex(0x555a78)];
const HINTS: [&str; 2] = [
    "Drag a line, or use the arrows, to change the grid.   Tab: direction",
    "C: clip   + -: zoom   Wheel, W A S D: scroll   An empty side is mirrored.",
];

impl SheetEditor {
    pub fn draw(&self, surface: &mut Surface) {
        surface.fill(surface.bounds(), BACKGROUND);
        self.draw_heading(surface);
        within(surface, PICTURE, |own| self.draw_picture(own));
        for dir in Dir::ALL {
            within(surface, layout::preview(dir), |own| self.draw_preview(own, dir));
        }
        SMALL.draw(surface, "Click the feet", FEET.min - Point::new(0, 14), FAINT);
        within(surface, FEET, |own| self.draw_feet(own));
        self.draw_fields(surface);
        self.draw_buttons(surface, false);

        let (text, color) = self.status();
        SMALL.draw(surface, &text, Point::new(8, 431), color);
        for (row, hint) in (0..).zip(HINTS) {
            SMALL.draw(surface, hint, Point::new(8, 447 + 14 * row), FAINT);
        }
        if self.is_confirming {
            surface.shade(surface.bounds(), BACKGROUND, 160);
            surface.fill(QUESTION, BACKGROUND);
            outline(surface, QUESTION, 1, HIGHLIGHT);
            let question = format!("There is a {} already. Replace it?", file_name(&self.source.target));
            centred(
                surface,
                &question,
                Rect { max: QUESTION.max - Point::new(0, 36), ..QUESTION },
                color::WHITE,
            );
            self.draw_buttons(surface, true);
        }
    }

    fn status(&self) -> (String, u16) {
        let fault = self.shown.as_ref().err().map(|error| &error.detail().cause);
        match self.notice.as_ref().or(fault) {
            _ if self.is_picking_key => {
                ("Click the colour that should be transparent.".to_owned(), HIGHLIGHT)
            }
            Some(notice) => (notice.clone(), ALARM),
            None => (
                format!(
                    "Drag along the frames of `{}` that face {}, or click them in turn.",
                    self.clip,
                    self.dir.name()
                ),
                COLORS[self.dir as usize],
            ),
        }
    }

    /// The sheet's name, and the clips that would be saved.
    fn draw_heading(&self, surface: &mut Surface) {
        let mut at =
            SMALL.draw(surface, &self.source.name(), Point::new(8, 6), color::WHITE) + Point::new(10, 0);
        for name in self.clips() {
            if self.draft.description.clips.get(&name).is_some_and(|clip| !clip.is_empty()) {
                let color = if name == self.clip { HIGHLIGHT } else { FAINT };
                at = SMALL.draw(surface, &name, at + Point::new(8, 0), color);
            }
        }
    }

    /// The grid as it is, or as the drag that is under way would leave it.
    fn grid_in_hand(&self) -> Option<&Description> {
        match &self.drag {
            Some(Drag::Lines { grid, .. }) => Some(grid),
            _ => self.board.grid(&self.draft),
        }
    }

    fn draw_picture(&self, surface: &mut Surface) {
        let shift = Point::ZERO - PICTURE.min;
        let seen = |area: Rect| self.view.seen(area).shifted(shift);
        checkerboard(surface, 8, VIEW.min + shift, CHECKS);
        for (part, at) in &self.parts {
            surface.blit(part, at.x + shift.x, at.y + shift.y);
        }
        if !self.is_picking_key {
            self.draw_slots(surface, shift);
        }
        if !self.is_picking_key && !matches!(self.drag, Some(Drag::Lines { .. })) {
            for dir in Dir::ALL.into_iter().filter(|dir| *dir != self.dir) {
                for area in self.areas_of(self.draft.description.get(&self.clip, dir)) {
                    outline(surface, seen(area), 1, COLORS[dir as usize]);
                }
            }
            let color = COLORS[self.dir as usize];
            for (number, area) in (1..).zip(self.areas_of(&self.frames_in_hand()).map(seen)) {
                outline(surface, area, 2, color);
                let label = format!("{number}");
                surface
                    .fill(Rect::new(area.min.x + 2, area.min.y + 2, SMALL.width(&label) + 2, 11), BACKGROUND);
                SMALL.draw(surface, &label, area.min + Point::new(3, 0), color);
            }
        }
        let slot = self.pointed_slot().filter(|_| self.grip() == [None; 2]);
        if let Some((area, _)) = slot.and_then(|slot| self.board.slot(&self.draft, slot)) {
            surface.shade(seen(area), color::WHITE, 48);
        }
        self.draw_scroll_bars(surface);
    }

    fn areas_of(&self, frames: &[Frame]) -> impl Iterator<Item = Rect> {
        frames
            .iter()
            .filter(|frame| !frame.mirrored)
            .filter_map(|frame| self.board.area_of(&self.draft, frame))
    }

    fn draw_slots(&self, surface: &mut Surface, shift: Point) {
        let Some(own) = self.grid_in_hand() else {
            let window = self.view.window();
            for area in
                self.board.figures().filter(|area| window.contains(area.min) || window.contains(area.max))
            {
                outline(surface, self.view.seen(area).shifted(shift).grown(1), 1, BACKGROUND);
            }
            return;
        };
        let lines = grid::lines(own, self.board.size(), &self.view);
        let grip = self.grip();
        for &(line, ..) in &lines {
            surface.fill(line.shifted(shift), BACKGROUND);
        }
        for &(line, ..) in lines.iter().filter(|&&(_, axis, index)| grip[axis] == Some(index)) {
            surface.fill(line.shifted(shift).grown(1), color::WHITE);
        }
    }

    /// Shows which part of the picture is in view, along each edge beyond which there is more.
    fn draw_scroll_bars(&self, surface: &mut Surface) {
        const THICKNESS: i32 = 3;
        let window = self.view.window();
        let size = self.board.size();
        let room = PICTURE.size();
        let across = [window.min.x, window.size().x].map(|own| own * room.x / size.x);
        let down = [window.min.y, window.size().y].map(|own| own * room.y / size.y);
        if window.size().x < size.x {
            surface.fill(Rect::new(0, room.y - THICKNESS, room.x, THICKNESS), BACKGROUND);
            surface.fill(Rect::new(across[0], room.y - THICKNESS, across[1], THICKNESS), FAINT);
        }
        if window.size().y < size.y {
            surface.fill(Rect::new(room.x - THICKNESS, 0, THICKNESS, room.y), BACKGROUND);
            surface.fill(Rect::new(room.x - THICKNESS, down[0], THICKNESS, down[1]), FAINT);
        }
    }

    /// The character on grass, at the game's size.
    fn draw_preview(&self, surface: &mut Surface, dir: Dir) {
        let ground = Point::new(surface.width() as i32 / 2, surface.height() as i32 - 8);
        if let Ok(shown) = &self.shown {
            paint::stage(surface, &shown.sheet, &self.clip, dir, self.tick, ground);
        }
        let label = match self.draft.description.get(&self.clip, dir).len() {
            0 => dir.name().to_owned(),
            count => format!("{}: {count}", dir.name()),
        };
        SMALL.draw(surface, &label, Point::new(5, 3), COLORS[dir as usize]);
        if dir == self.dir {
            outline(surface, surface.bounds(), 2, COLORS[dir as usize]);
        }
    }

    fn draw_feet(&self, surface: &mut Surface) {
        checkerboard(surface, 8, Point::ZERO, CHECKS);
        let Ok(Shown { frame, zoom, .. }) = &self.shown else { return };
        let corner = layout::frame_corner(frame) - FEET.min;
        surface.blit(frame, corner.x, corner.y);
        let feet = self.draft.feet();
        let at = corner + Point::new(zoom.of(feet.x), zoom.of(feet.y));
        surface.fill(Rect::new(at.x - 12, at.y - 1, 24, 2), HIGHLIGHT);
        surface.fill(Rect::new(at.x - 1, at.y - 5, 2, 10), HIGHLIGHT);
    }

    fn draw_fields(&self, surface: &mut Surface) {
        let own = self.grid_in_hand().unwrap_or(&self.draft.description);
        let cells = own.cells_in(self.board.size());
        for (row, (field, name)) in FIELDS.into_iter().enumerate() {
            let value = match field {
                NumberField::Columns => cells.x.to_string(),
                NumberField::Rows => cells.y.to_string(),
                NumberField::Width => own.cell.x.to_string(),
                NumberField::Height => own.cell.y.to_string(),
                NumberField::Left => own.margin.x.to_string(),
                NumberField::Top => own.margin.y.to_string(),
                NumberField::Gap => own.spacing.x.to_string(),
                NumberField::Scale => self.draft.scale.to_string().chars().take(4).collect(),
                NumberField::Zoom => self.view.zoom.to_string().chars().take(4).collect(),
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
                Button::NextClip => &format!("Clip: {}", self.clip.chars().take(11).collect::<String>()),
                Button::Clear => &format!("Clear {}", self.dir.name()),
                Button::Flip => "Flip (F)",
                Button::PickKey => "Key (K)",
                Button::Grid if self.draft.is_loose => "Grid (G)",
                Button::Grid => "No grid (G)",
                Button::Undo => "Undo (Z)",
                Button::Redo => "Redo (Y)",
                Button::Readings => "Others (R)",
                Button::Change(_, ..0) => "-",
                Button::Change(..) => "+",
                Button::Save => "Save (Enter)",
                Button::Replace => "Replace it (Y)",
                Button::Leave if is_confirming => "Keep it (Esc)",
                Button::Leave => "Leave (Esc)",
            };
            let is_on = button == Button::PickKey && self.is_picking_key;
            paint::button(surface, label, rect, is_on || rect.contains(self.pointer));
        }
    }
}
