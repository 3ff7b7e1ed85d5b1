//! What a click and a drag do on the correction screen.

use super::grid::{self, Grip};
use super::layout::{self, Button, FEET, PICTURE, VIEW};
use super::{SheetEditor, Shown};
use crate::content::sheet::WALK;
use crate::import::sheet::Key;
use crate::import::sheet::description::{Description, Frame};
use crate::math::Point;
use crate::tools::sheet_screen::Transition;

/// Nothing changes until a drag ends. Meanwhile the screen shows what it would give.
pub enum Drag {
    /// `is_straight` says whether it has stayed in its column, and not gone round by the end of a row.
    Frames {
        from: Point,
        is_straight: bool,
        frames: Vec<Frame>,
    },
    Lines {
        grip: Grip,
        from: Point,
        grid: Description,
    },
}

impl SheetEditor {
    pub(super) fn pointed_slot(&self) -> Option<Point> {
        let is_over = VIEW.contains(self.pointer) && !self.is_confirming && !self.is_picking_key;
        self.board.slot_at(&self.draft, self.view.pixel_at(self.pointer)).filter(|_| is_over)
    }

    /// The grid's lines that the pointer holds, or would if it were pressed.
    pub(super) fn grip(&self) -> Grip {
        let has_grid = self.separate.is_none() && !self.draft.is_loose;
        match &self.drag {
            Some(Drag::Lines { grip, .. }) => *grip,
            None if has_grid
                && PICTURE.contains(self.pointer)
                && !self.is_confirming
                && !self.is_picking_key =>
            {
                grid::grip_at(&self.draft.description, self.board.size(), &self.view, self.pointer)
            }
            _ => [None; 2],
        }
    }

    pub fn point(&mut self, at: Point) {
        self.pointer = at;
        // A drag that overshoots the picture ends on its edge.
        let size = self.board.size();
        let pixel = self.view.pixel_at(Point::new(
            at.x.clamp(VIEW.min.x, VIEW.max.x - 1),
            at.y.clamp(VIEW.min.y, VIEW.max.y - 1),
        ));
        let slot = self
            .board
            .slot_at(&self.draft, Point::new(pixel.x.clamp(0, size.x - 1), pixel.y.clamp(0, size.y - 1)));
        match (&mut self.drag, slot) {
            (Some(Drag::Frames { from, is_straight, frames }), Some(to)) => {
                *is_straight &= (to.x - from.x).abs() <= 1;
                *frames = self.board.frames_between(&self.draft, *from, to, *is_straight && to.x == from.x);
            }
            (Some(Drag::Lines { grip, from, grid }), _) if *from != at => {
                *grid = grid::dragged(&self.draft.description, size, &self.view, *grip, at);
            }
            _ => {}
        }
    }

    /// A drag that has left the panel brings more of the picture into it.
    pub(super) fn scroll_with_the_drag(&mut self) {
        const PACE: i32 = 8;
        if self.drag.is_none() || VIEW.contains(self.pointer) {
            return;
        }
        let pace = self.view.zoom.back(PACE).max(1);
        let beyond = |at: i32, min: i32, max: i32| pace * (at - at.clamp(min, max - 1)).signum();
        let by = Point::new(
            beyond(self.pointer.x, VIEW.min.x, VIEW.max.x),
            beyond(self.pointer.y, VIEW.min.y, VIEW.max.y),
        );
        self.look(self.view.zoom, self.view.scroll + by);
        self.point(self.pointer);
    }

    pub fn press(&mut self) -> Transition {
        let buttons = layout::buttons(self.is_confirming);
        if let Some(&(_, button)) = buttons.iter().find(|(rect, _)| rect.contains(self.pointer)) {
            return self.apply(button);
        }
        self.release();
        self.notice = None;
        let grip = self.grip();
        if self.is_picking_key {
            self.pick_key();
        } else if grip != [None; 2] {
            self.drag =
                Some(Drag::Lines { grip, from: self.pointer, grid: super::grid_of(&self.draft.description) });
        } else if let Some(from) = self.pointed_slot() {
            self.drag = Some(Drag::Frames { from, is_straight: true, frames: Vec::new() });
            self.point(self.pointer);
        } else if FEET.contains(self.pointer) && !self.is_confirming {
            self.place_feet();
        }
        Transition::Stay
    }

    /// A pixel that is transparent already says that no colour should be.
    fn pick_key(&mut self) {
        let at = self.view.pixel_at(self.pointer);
        let pixel = self.board.image.get_pixel_checked(at.x as u32, at.y as u32);
        if let Some(&image::Rgba([red, green, blue, alpha])) = pixel.filter(|_| VIEW.contains(self.pointer)) {
            self.set_key(Key((alpha > 0).then_some([red, green, blue])));
        }
    }

    fn place_feet(&mut self) {
        let Ok(Shown { frame, zoom, .. }) = &self.shown else { return };
        let seen = self.pointer - layout::frame_corner(frame);
        let cell = self.draft.description.cell;
        let nearest = |seen: i32, most: i32| ((zoom.back(2 * seen) + 1) / 2).clamp(0, most);
        let feet = Point::new(nearest(seen.x, cell.x), nearest(seen.y, cell.y));
        self.edit(|draft| {
            draft.description.feet = Some(feet);
            draft.is_placed = true;
        });
    }

    /// This direction's frames, as they will be once a drag that is under way has ended.
    pub(super) fn frames_in_hand(&self) -> Vec<Frame> {
        let own = self.draft.description.get(&self.clip, self.dir);
        match &self.drag {
            Some(Drag::Frames { frames, .. }) if self.starts_over => frames.clone(),
            Some(Drag::Frames { frames, .. }) => [own, frames].concat(),
            _ => own.to_vec(),
        }
    }

    /// Ends a drag. If that took several frames, the editor moves on to the next direction.
    pub fn release(&mut self) {
        let all = self.frames_in_hand();
        match self.drag.take() {
            Some(Drag::Frames { frames, .. }) if frames.is_empty() => {
                self.notice = Some("Those cells are blank, so the frames stay as they were.".to_owned());
            }
            Some(Drag::Frames { frames, .. }) => {
                let clip = self.clip.clone();
                let dir = self.dir;
                if clip == WALK {
                    self.try_edit(|draft, pictures| draft.set_walk(dir, all, pictures));
                } else {
                    self.edit(|draft| draft.set_frames(&clip, dir, all));
                }
                self.starts_over = false;
                if frames.len() > 1 && self.notice.is_none() {
                    self.apply(Button::NextDirection);
                }
            }
            Some(Drag::Lines { grid, .. }) => self.set_grid(&grid),
            None => {}
        }
    }
}
