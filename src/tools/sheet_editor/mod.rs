//! The screen on which an artist corrects how a sheet is cut: what it holds, and what each button and key does to that.

mod board;
mod draft;
mod draw;
mod grid;
mod layout;
mod pointer;
mod view;

use super::paint::{next_scale, scale_to_fit};
use super::picker::Picker;
use super::preview::{USUAL_CLIPS, in_order};
use super::sheet_screen::{Keystroke, OpenScreen, ScreenOutcome, Transition};
use super::sheet_source::SheetSource;
use crate::content::sheet::{Sheet, WALK};
use crate::error::Result;
use crate::gfx::Sprite;
use crate::import::sheet::description::{Description, Frame};
use crate::import::sheet::{Key, Pictures, Reading, Scale, SheetSpec, size_of};
use crate::math::{Dir, Point};
use board::Board;
use draft::{Composed, Draft, grid_of};
use layout::{Button, NumberField};
use pointer::Drag;
use view::PictureView;

pub struct SheetEditor {
    source: SheetSource,
    draft: Draft,
    /// The draft that it opened with, and its frames if they are no parts of one picture.
    first: Draft,
    separate: Option<Vec<Frame>>,
    undos: Vec<Draft>,
    redos: Vec<Draft>,
    board: Board,
    view: PictureView,
    clip: String,
    dir: Dir,
    /// Whether the next click replaces this direction's frames, rather than adding to them.
    starts_over: bool,
    drag: Option<Drag>,
    pointer: Point,
    /// Whether the next click on the picture picks the transparent colour.
    is_picking_key: bool,
    /// Whether it is asking if the existing file may be replaced.
    pub is_confirming: bool,
    /// Why the last thing that was asked for could not be done, or what it cost.
    notice: Option<String>,
    tick: u32,
    /// The parts of the picture that are in view, each with its place.
    parts: Vec<(Sprite, Point)>,
    /// The character as the draft has it, or why there is none.
    shown: Result<Shown>,
}

struct Shown {
    sheet: Sheet,
    /// The standing frame in the draft's cell, as large as its panel allows.
    frame: Sprite,
    zoom: Scale,
}

impl Shown {
    fn of(draft: &Draft, pictures: &mut Pictures) -> Result<Shown> {
        let (figure, corner) = draft.cut(pictures)?;
        let cell = draft.description.cell;
        let zoom = scale_to_fit(cell, layout::FEET.size());
        let [x, y, width, height] = [corner.x, corner.y, cell.x, cell.y].map(|own| own as u32);
        let standing = image::imageops::crop_imm(figure.standing()[0], x, y, width, height).to_image();
        Ok(Shown { sheet: figure.sheet(), frame: zoom.sprite(&standing), zoom })
    }
}

impl SheetEditor {
    pub fn open(source: SheetSource, reading: &Reading) -> Result<SheetEditor> {
        source.with_pictures(reading.asked_key, |pictures| {
            let separate = board::separate_frames(&reading.description, pictures)?;
            let picture = if separate.is_some() { Point::ZERO } else { size_of(&*pictures.first("")?) };
            let draft = Draft::new(reading, source.spec.character(), picture, pictures)?;
            let board = Board::new(&draft.description, separate.as_deref(), pictures)?;
            let mut editor = SheetEditor {
                source: source.clone(),
                shown: Shown::of(&draft, pictures),
                view: PictureView::fitting(board.size(), board.grid(&draft), draft.scale),
                clip: draft.gait().to_owned(),
                first: draft.clone(),
                draft,
                separate,
                undos: Vec::new(),
                redos: Vec::new(),
                board,
                dir: Dir::South,
                starts_over: true,
                drag: None,
                pointer: Point::ZERO,
                is_picking_key: false,
                is_confirming: false,
                notice: None,
                tick: 0,
                parts: Vec::new(),
            };
            editor.look_at_the_walk();
            Ok(editor)
        })
    }

    pub fn tick(&mut self) {
        self.tick = self.tick.wrapping_add(1);
        self.scroll_with_the_drag();
    }

    pub fn type_key(&mut self, key: &Keystroke) -> Transition {
        // The screen names most keys by what they type. Those that scroll it go by their place.
        let button = match (key.typed, key.place) {
            ("Escape" | "F7", _) if !key.repeats => Button::Leave,
            ("KeyY", _) if self.is_confirming => Button::Replace,
            _ if self.is_confirming => return Transition::Stay,
            ("Tab", _) => Button::NextDirection,
            ("KeyC", _) => Button::NextClip,
            ("KeyZ", _) => Button::Undo,
            ("KeyY", _) => Button::Redo,
            ("ArrowLeft", _) => Button::Change(NumberField::Columns, -1),
            ("ArrowRight", _) => Button::Change(NumberField::Columns, 1),
            ("ArrowUp", _) => Button::Change(NumberField::Rows, -1),
            ("ArrowDown", _) => Button::Change(NumberField::Rows, 1),
            ("Minus" | "NumpadSubtract", _) => Button::Change(NumberField::Zoom, -1),
            ("Equal" | "NumpadAdd", _) => Button::Change(NumberField::Zoom, 1),
            ("Enter" | "NumpadEnter", _) if !key.repeats => Button::Save,
            ("Backspace" | "Delete", _) => Button::Clear,
            ("KeyF", _) if !key.repeats => Button::Flip,
            ("KeyK", _) if !key.repeats => Button::PickKey,
            ("KeyG", _) if !key.repeats => Button::Grid,
            ("KeyR", _) if !key.repeats => Button::Readings,
            (_, place) => {
                let ways = [("KeyW", [0, -1]), ("KeyS", [0, 1]), ("KeyA", [-1, 0]), ("KeyD", [1, 0])];
                if let Some((_, way)) = ways.into_iter().find(|(own, _)| *own == place) {
                    self.scroll(way.into());
                }
                return Transition::Stay;
            }
        };
        self.apply(button)
    }

    fn apply(&mut self, button: Button) -> Transition {
        self.release();
        self.notice = None;
        let was_picking_key = self.is_picking_key;
        if was_picking_key || button == Button::PickKey {
            self.is_picking_key = !was_picking_key;
            self.refresh_board();
        }
        let clip = self.clip.clone();
        let dir = self.dir;
        match button {
            Button::PickKey => {}
            Button::Leave if was_picking_key => {}
            Button::Leave if self.is_confirming => self.is_confirming = false,
            Button::Leave => return Transition::End(ScreenOutcome::Leave),
            Button::Save if self.shown.is_ok() && self.source.has_description() => self.is_confirming = true,
            Button::Save | Button::Replace => return self.try_transition(SheetEditor::save),
            Button::Readings => return self.try_transition(SheetEditor::show_readings),
            Button::Direction(dir) => self.choose(&clip, dir),
            Button::NextDirection => self.choose(&clip, Dir::ALL[(dir as usize + 1) % 4]),
            Button::NextClip => {
                let clips = self.clips();
                let index = clips.iter().position(|own| *own == clip).unwrap_or(0);
                self.choose(&clips[(index + 1) % clips.len()], Dir::South);
            }
            Button::Clear => self.edit(|draft| draft.clear(&clip, dir)),
            Button::Flip => self.edit(|draft| draft.flip(&clip)),
            Button::Undo | Button::Redo => self.undo_or_redo(button == Button::Undo),
            Button::Change(NumberField::Zoom, by) => self.zoom(by),
            Button::Change(NumberField::Scale, by) => self.edit(|draft| {
                draft.scale = next_scale(draft.scale, by);
                draft.is_placed = true;
            }),
            _ if self.separate.is_some() => {
                self.notice =
                    Some("These frames are pictures of their own, so there is no grid to change.".to_owned());
            }
            Button::Grid => self.edit(|draft| draft.is_loose ^= true),
            Button::Change(field, by) => {
                self.set_grid(&grid::stepped(&self.draft.description, self.board.size(), field, by));
            }
        }
        Transition::Stay
    }

    /// If it fails, the screen stays open and shows why.
    fn try_transition(&mut self, work: fn(&SheetEditor) -> Result<Transition>) -> Transition {
        self.is_confirming = false;
        work(self).unwrap_or_else(|error| {
            self.notice = Some(error.detail().cause.clone());
            Transition::Stay
        })
    }

    fn save(&self) -> Result<Transition> {
        self.shown.as_ref().map_err(Clone::clone)?;
        let Composed { description, character, .. } =
            self.source.with_pictures(self.draft.key, |pictures| self.draft.compose(pictures))?;
        let correction = self.source.correction(&description, self.draft.scale, self.draft.key, character);
        Ok(Transition::End(ScreenOutcome::Keep(Box::new(correction))))
    }

    fn show_readings(&self) -> Result<Transition> {
        Ok(Transition::Show(OpenScreen::Picker(Box::new(Picker::open(self.source.clone(), self.draft.key)?))))
    }

    /// The clips that the engine plays, and any others that the sheet has.
    fn clips(&self) -> Vec<String> {
        let own = self.draft.description.clips.keys().map(String::as_str);
        in_order(own.chain(USUAL_CLIPS)).into_iter().map(str::to_owned).collect()
    }

    fn choose(&mut self, clip: &str, dir: Dir) {
        self.clip = clip.to_owned();
        self.dir = dir;
        self.starts_over = true;
    }

    fn edit(&mut self, change: impl FnOnce(&mut Draft)) {
        self.try_edit(|draft, _| {
            change(draft);
            Ok(())
        });
    }

    /// Makes one change that can be undone. If it fails, the draft stays as it was.
    fn try_edit(&mut self, change: impl FnOnce(&mut Draft, &mut Pictures) -> Result<()>) {
        const MOST_UNDOS: usize = 256;
        let mut draft = self.draft.clone();
        match self.source.with_pictures(draft.key, |pictures| change(&mut draft, pictures)) {
            Err(error) => self.notice = Some(error.detail().cause.clone()),
            Ok(()) if draft == self.draft => {}
            Ok(()) => {
                let old = self.show(draft);
                self.undos.push(old);
                self.undos.drain(..self.undos.len().saturating_sub(MOST_UNDOS));
                self.redos.clear();
            }
        }
    }

    fn undo_or_redo(&mut self, is_undo: bool) {
        let Some(draft) = (if is_undo { self.undos.pop() } else { self.redos.pop() }) else { return };
        let old = self.show(draft);
        // The frames that are picked next most likely take the place of those that have changed.
        let has_changed =
            |&dir: &Dir| old.description.get(&self.clip, dir) != self.draft.description.get(&self.clip, dir);
        self.dir = Dir::ALL.into_iter().find(has_changed).unwrap_or(self.dir);
        self.starts_over = true;
        if is_undo { self.redos.push(old) } else { self.undos.push(old) }
    }

    /// Takes up a draft, and gives back the one before.
    fn show(&mut self, draft: Draft) -> Draft {
        let old = std::mem::replace(&mut self.draft, draft);
        self.shown = self.source.with_pictures(self.draft.key, |pictures| Shown::of(&self.draft, pictures));
        if old.key != self.draft.key {
            self.refresh_board();
        }
        self.look(self.view.zoom, self.view.scroll);
        old
    }

    /// While the key is being picked, the picture shows every colour that it has.
    fn refresh_board(&mut self) {
        let key = if self.is_picking_key { Some(Key(None)) } else { self.draft.key };
        let read =
            |pictures: &mut Pictures| Board::new(&self.first.description, self.separate.as_deref(), pictures);
        match self.source.with_pictures(key, read) {
            Ok(board) if board.size() == self.board.size() => self.board = board,
            Ok(_) => {
                self.notice = Some("The picture has changed its size. Leave, and open it again.".to_owned())
            }
            Err(error) => self.notice = Some(error.detail().cause.clone()),
        }
        self.look(self.view.zoom, self.view.scroll);
    }

    fn look(&mut self, zoom: Scale, scroll: Point) {
        self.view = PictureView::new(self.board.size(), self.board.grid(&self.draft), zoom, scroll);
        self.parts = self.view.parts(&self.board.image);
    }

    fn look_at_the_walk(&mut self) {
        let first = self.draft.description.nearest(WALK, Dir::South);
        let area = first.first().and_then(|frame| self.board.area_of(&self.draft, frame)).unwrap_or_default();
        let span = self.view.window().size();
        let start = |min: i32, max: i32, span: i32| if max <= span / 2 { 0 } else { min - span / 4 };
        self.look(
            self.view.zoom,
            Point::new(start(area.min.x, area.max.x, span.x), start(area.min.y, area.max.y, span.y)),
        );
    }

    /// What is under the pointer stays there.
    fn zoom(&mut self, by: i32) {
        let zoom = next_scale(self.view.zoom, by);
        let fixed = if layout::VIEW.contains(self.pointer) { self.pointer } else { layout::VIEW.min };
        let from_corner = fixed - layout::VIEW.min;
        self.look(
            zoom,
            self.view.pixel_at(fixed) - Point::new(zoom.back(from_corner.x), zoom.back(from_corner.y)),
        );
    }

    pub fn scroll(&mut self, by: Point) {
        const STRIDE: i32 = 48;
        let pixels = |notches: i32| self.view.zoom.back(notches.clamp(-99, 99) * STRIDE);
        self.look(self.view.zoom, self.view.scroll + Point::new(pixels(by.x), pixels(by.y)));
    }

    /// Reads the sheet again as the `spec` says, since the right grid or the right key often reveals the rest.
    fn guess(&self, spec: SheetSpec) -> Option<Draft> {
        let spec = SheetSpec { file: self.source.spec.file.clone(), ..spec };
        let own = SheetSpec { character: self.source.spec.character, ..spec.clone() };
        let (reading, character) = match self.source.read(&own) {
            Ok(reading) => (reading, own.character()),
            Err(_) => (self.source.read(&spec).ok()?, 0),
        };
        let draft = |pictures: &mut Pictures| Draft::new(&reading, character, self.draft.picture, pictures);
        self.source.with_pictures(spec.key, draft).ok()
    }

    fn set_grid(&mut self, grid: &Description) {
        let is_grid_of = |draft: &Draft| {
            let own = grid_of(&draft.description);
            !draft.is_loose && (own.cell, own.margin, own.spacing) == (grid.cell, grid.margin, grid.spacing)
        };
        if is_grid_of(&self.draft) {
            return;
        }
        if !self.draft.needs_a_guess_for(grid) {
            return self.try_edit(|draft, pictures| draft.nudge_grid(grid, pictures));
        }
        let key = self.draft.key;
        let guess = if is_grid_of(&self.first) {
            let mut first = self.first.clone();
            first.key = key;
            Some(first)
        } else {
            self.guess(SheetSpec { key, trial: Some(grid.cell), ..SheetSpec::default() }).filter(is_grid_of)
        };
        let before = self.draft.description.clips.clone();
        self.try_edit(|draft, pictures| draft.replace_grid(grid, guess, pictures));
        self.choose(WALK, Dir::South);
        let is_lost = |name: &&String| {
            !USUAL_CLIPS[..2].contains(&name.as_str()) && !self.draft.description.clips.contains_key(*name)
        };
        let lost: Vec<&str> = before.keys().filter(is_lost).map(String::as_str).collect();
        if !lost.is_empty() {
            self.notice = Some(format!("This grid has no guess at {}. Z undoes it.", lost.join(", ")));
        }
    }

    fn set_key(&mut self, key: Key) {
        let key = Some(key);
        let is_untouched = self.separate.is_none() && self.draft.is_only_guessed();
        let guess = is_untouched.then(|| self.guess(SheetSpec { key, ..SheetSpec::default() })).flatten();
        self.is_picking_key = false;
        self.edit(|draft| match guess {
            Some(guess) => *draft = guess,
            None => draft.key = key,
        });
        self.refresh_board();
    }
}
