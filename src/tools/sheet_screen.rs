//! The screen on which an artist settles how a sheet is read: the picker of readings, or the correction screen.

use super::picker::Picker;
use super::sheet_editor::SheetEditor;
use super::sheet_source::SheetSource;
use crate::app::keys;
use crate::error::Result;
use crate::gfx::Surface;
use crate::import::files::Shared;
use crate::import::sheet::SheetSpec;
use crate::math::Point;
use std::path::PathBuf;

/// A description for the caller to store.
pub struct Correction {
    pub target: PathBuf,
    pub text: String,
    /// The sheet to wear once it is stored.
    pub spec: SheetSpec,
}

/// How the artist wants to end the screen. It stays usable, in case the caller cannot store what was kept.
pub enum ScreenOutcome {
    Leave,
    Keep(Box<Correction>),
}

/// What an event has led to, on either screen.
pub(super) enum Transition {
    Stay,
    End(ScreenOutcome),
    Show(OpenScreen),
}

pub(super) enum OpenScreen {
    Picker(Box<Picker>),
    Editor(Box<SheetEditor>),
}

/// A key that has gone down, by the names that browsers and winit share, such as `KeyW`.
pub(super) struct Keystroke<'a> {
    /// The key by its place, and by what it types.
    pub place: &'a str,
    pub typed: &'a str,
    pub repeats: bool,
}

/// It draws on a surface of 640 by 480, and its pointer counts in the pixels of that.
pub struct SheetScreen {
    shown: OpenScreen,
    /// The correction screen that opened the picker. Leaving the picker goes back to it.
    behind: Option<Box<SheetEditor>>,
    pointer: Point,
}

impl SheetScreen {
    /// Opens on the sheet's best readings, side by side.
    #[cfg(feature = "cli")]
    pub fn pick(source: Shared, spec: SheetSpec) -> Result<SheetScreen> {
        let key = spec.key;
        let picker = Picker::open(SheetSource::new(source, spec), key)?;
        Ok(SheetScreen::of(OpenScreen::Picker(Box::new(picker))))
    }

    /// Opens on the correction screen.
    pub fn correct(source: Shared, spec: SheetSpec) -> Result<SheetScreen> {
        let source = SheetSource::new(source, spec);
        let reading = source.read(&source.spec)?;
        Ok(SheetScreen::of(OpenScreen::Editor(Box::new(SheetEditor::open(source, &reading)?))))
    }

    fn of(shown: OpenScreen) -> SheetScreen {
        SheetScreen { shown, behind: None, pointer: Point::new(-1, -1) }
    }

    pub fn tick(&mut self) {
        match &mut self.shown {
            OpenScreen::Picker(picker) => picker.tick(),
            OpenScreen::Editor(editor) => editor.tick(),
        }
    }

    pub fn draw(&self, surface: &mut Surface) {
        match &self.shown {
            OpenScreen::Picker(picker) => picker.draw(surface),
            OpenScreen::Editor(editor) => editor.draw(surface),
        }
    }

    /// The pointer is on this pixel, or beyond the surface's edge.
    pub fn point(&mut self, at: Point) {
        /// A pointer that is further off than this does nothing more.
        const FAR: i32 = 1 << 12;
        self.pointer = Point::new(at.x.clamp(-FAR, FAR), at.y.clamp(-FAR, FAR));
        match &mut self.shown {
            OpenScreen::Picker(picker) => picker.point(self.pointer),
            OpenScreen::Editor(editor) => editor.point(self.pointer),
        }
    }

    /// The pointer's button goes down, or up.
    pub fn click(&mut self, is_down: bool) -> Option<ScreenOutcome> {
        let transition = match &mut self.shown {
            OpenScreen::Picker(picker) if is_down => picker.press(),
            OpenScreen::Editor(editor) if is_down => editor.press(),
            OpenScreen::Picker(_) => Transition::Stay,
            OpenScreen::Editor(editor) => {
                editor.release();
                Transition::Stay
            }
        };
        self.take(transition)
    }

    /// The wheel turns by whole notches.
    pub fn scroll(&mut self, by: Point) {
        if let OpenScreen::Editor(editor) = &mut self.shown {
            editor.scroll(by);
        }
    }

    /// A key goes down. `symbol` is what the keyboard's layout types with it.
    pub fn type_key(&mut self, key: &str, symbol: Option<char>, repeats: bool) -> Option<ScreenOutcome> {
        let stroke = Keystroke { place: key, typed: &keys::shortcut(key, symbol), repeats };
        let transition = match &mut self.shown {
            OpenScreen::Picker(picker) => picker.type_key(&stroke),
            OpenScreen::Editor(editor) => editor.type_key(&stroke),
        };
        self.take(transition)
    }

    fn take(&mut self, transition: Transition) -> Option<ScreenOutcome> {
        let shown = match transition {
            Transition::Stay => return None,
            Transition::Show(shown) => shown,
            Transition::End(ScreenOutcome::Leave) if self.behind.is_some() => {
                OpenScreen::Editor(self.behind.take()?)
            }
            Transition::End(outcome) => return Some(outcome),
        };
        self.behind = match std::mem::replace(&mut self.shown, shown) {
            OpenScreen::Editor(editor) => Some(editor),
            OpenScreen::Picker(_) => None,
        };
        self.point(self.pointer);
        None
    }
}
