//! Opens the sheet editor, passes it the keys and the mouse, and writes what it has made.

use super::Session;
use crate::desktop::sheet_editor::{Button, NumberField, SheetEditor};
use crate::error::Result;
use crate::import::sheet::SheetSpec;
use crate::math::Point;
use crate::output;
use winit::keyboard::KeyCode::{self, *};

impl Session {
    pub(super) fn open_sheet_editor(&mut self) {
        if let Some(spec) = self.hero_sheet() {
            self.app.release_all();
            self.app.notices.forget();
            self.sheet_editor = self.app.report(SheetEditor::open(spec));
        }
    }

    pub fn needs_pointer(&self) -> bool {
        self.sheet_editor.is_some()
    }

    /// The pointer is on this pixel of the frame, or beyond its edge.
    pub fn point(&mut self, at: Point) {
        if let Some(sheet_editor) = &mut self.sheet_editor {
            sheet_editor.point(at);
        }
    }

    pub fn click(&mut self, is_down: bool) {
        let Some(sheet_editor) = &mut self.sheet_editor else { return };
        if !is_down {
            sheet_editor.release();
        } else if let Some(button) = sheet_editor.press() {
            self.press_button(button);
        }
    }

    pub fn scroll(&mut self, by: Point) {
        if let Some(sheet_editor) = &mut self.sheet_editor {
            sheet_editor.scroll(by);
        }
    }

    pub(super) fn sheet_editor_key(&mut self, key: KeyCode, repeats: bool) {
        let is_confirming = self.sheet_editor.as_ref().is_some_and(|sheet_editor| sheet_editor.is_confirming);
        let button = match key {
            Escape | F7 if !repeats => Button::Leave,
            KeyY if is_confirming => Button::Replace,
            _ if is_confirming => return,
            Enter | NumpadEnter if !repeats => Button::Save,
            Tab => Button::NextDirection,
            KeyC => Button::NextClip,
            Backspace | Delete => Button::Clear,
            ArrowLeft => Button::Change(NumberField::Columns, -1),
            ArrowRight => Button::Change(NumberField::Columns, 1),
            ArrowUp => Button::Change(NumberField::Rows, -1),
            ArrowDown => Button::Change(NumberField::Rows, 1),
            Minus | NumpadSubtract => Button::Change(NumberField::Zoom, -1),
            Equal | NumpadAdd => Button::Change(NumberField::Zoom, 1),
            KeyW => return self.scroll(Point::new(0, -1)),
            KeyS => return self.scroll(Point::new(0, 1)),
            KeyA => return self.scroll(Point::new(-1, 0)),
            KeyD => return self.scroll(Point::new(1, 0)),
            _ => return,
        };
        self.press_button(button);
    }

    fn press_button(&mut self, button: Button) {
        let Some(sheet_editor) = &mut self.sheet_editor else { return };
        match button {
            Button::Leave if sheet_editor.is_confirming => sheet_editor.is_confirming = false,
            Button::Leave => self.sheet_editor = None,
            Button::Save if sheet_editor.target.symlink_metadata().is_ok() => {
                sheet_editor.is_confirming = true
            }
            Button::Save | Button::Replace => {
                let written = self.write_description();
                self.app.report(written);
            }
            _ => sheet_editor.apply(button),
        }
    }

    fn write_description(&mut self) -> Result<()> {
        let Some(sheet_editor) = &mut self.sheet_editor else { return Ok(()) };
        sheet_editor.is_confirming = false;
        output::write(&sheet_editor.target, sheet_editor.text()?.as_bytes())?;
        self.app.notices.say(format!("Wrote {}", sheet_editor.target.display()));
        let file = sheet_editor.spec.file.clone();
        let character = Some(sheet_editor.character()).filter(|&own| own > 0);
        self.sheet_editor = None;
        self.use_hero_sheet(SheetSpec { file, character, ..SheetSpec::default() })
    }
}
