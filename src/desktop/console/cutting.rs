//! Opens the correction screen, passes it the keys and the mouse, and writes what it has made.

use super::Console;
use crate::desktop::cutter::{Button, Cutter, Field};
use crate::error::Result;
use crate::import::sheet::SheetSpec;
use crate::math::Point;
use crate::output;
use winit::keyboard::KeyCode::{self, *};

impl Console {
    pub(super) fn open_cutter(&mut self) {
        if let Some(spec) = self.worn_sheet() {
            self.app.release_all();
            self.app.notices.forget();
            self.cutter = self.app.report(Cutter::open(spec));
        }
    }

    pub fn needs_pointer(&self) -> bool {
        self.cutter.is_some()
    }

    /// The pointer is on this pixel of the frame, or beyond its edge.
    pub fn point(&mut self, at: Point) {
        if let Some(cutter) = &mut self.cutter {
            cutter.point(at);
        }
    }

    pub fn click(&mut self, is_down: bool) {
        let Some(cutter) = &mut self.cutter else { return };
        if !is_down {
            cutter.release();
        } else if let Some(button) = cutter.press() {
            self.press_button(button);
        }
    }

    pub fn scroll(&mut self, by: Point) {
        if let Some(cutter) = &mut self.cutter {
            cutter.scroll(by);
        }
    }

    pub(super) fn steer_cutter(&mut self, key: KeyCode, repeats: bool) {
        let asks = self.cutter.as_ref().is_some_and(|cutter| cutter.asks);
        let button = match key {
            Escape | F7 if !repeats => Button::Leave,
            KeyY if asks => Button::Replace,
            _ if asks => return,
            Enter | NumpadEnter if !repeats => Button::Save,
            Tab => Button::NextDirection,
            KeyC => Button::NextClip,
            Backspace | Delete => Button::Clear,
            ArrowLeft => Button::Change(Field::Columns, -1),
            ArrowRight => Button::Change(Field::Columns, 1),
            ArrowUp => Button::Change(Field::Rows, -1),
            ArrowDown => Button::Change(Field::Rows, 1),
            Minus | NumpadSubtract => Button::Change(Field::Zoom, -1),
            Equal | NumpadAdd => Button::Change(Field::Zoom, 1),
            KeyW => return self.scroll(Point::new(0, -1)),
            KeyS => return self.scroll(Point::new(0, 1)),
            KeyA => return self.scroll(Point::new(-1, 0)),
            KeyD => return self.scroll(Point::new(1, 0)),
            _ => return,
        };
        self.press_button(button);
    }

    fn press_button(&mut self, button: Button) {
        let Some(cutter) = &mut self.cutter else { return };
        match button {
            Button::Leave if cutter.asks => cutter.asks = false,
            Button::Leave => self.cutter = None,
            Button::Save if cutter.target.symlink_metadata().is_ok() => cutter.asks = true,
            Button::Save | Button::Replace => {
                let written = self.write_description();
                self.app.report(written);
            }
            _ => cutter.obey(button),
        }
    }

    fn write_description(&mut self) -> Result<()> {
        let Some(cutter) = &mut self.cutter else { return Ok(()) };
        cutter.asks = false;
        output::write(&cutter.target, cutter.text()?.as_bytes())?;
        self.app.notices.say(format!("Wrote {}", cutter.target.display()));
        let file = cutter.spec.file.clone();
        let character = Some(cutter.character()).filter(|&own| own > 0);
        self.cutter = None;
        self.wear(SheetSpec { file, character, ..SheetSpec::default() })
    }
}
