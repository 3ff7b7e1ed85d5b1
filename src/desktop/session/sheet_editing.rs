//! Opens the picker of readings and the correction screen, passes them the keys and the mouse, and writes what they keep.
//! The inspector gets the mouse while neither is open.

use super::Session;
use crate::error::Result;
use crate::import::files::{Disk, Files, Shared};
use crate::import::sheet::{self, SheetSpec};
use crate::math::Point;
use crate::output;
use crate::tools::{Correction, ScreenOutcome, SheetScreen};
use std::path::Path;

impl Session {
    pub(super) fn open_sheet_editor(&mut self) {
        if let Some(spec) = self.hero_sheet() {
            self.open_sheet_screen(SheetScreen::correct(Shared::from(&Disk), spec));
        }
    }

    /// Shows the readings of a sheet that has just been put on, if the best is a guess and none was asked for.
    pub(super) fn offer_readings(&mut self, spec: SheetSpec) {
        let reading = sheet::read(&mut Files::new(&Disk), Path::new(&spec.file), &spec);
        if spec.reading == 0 && spec.cutting.layout.is_none() && reading.is_ok_and(|own| own.is_unsure) {
            self.open_sheet_screen(SheetScreen::pick(Shared::from(&Disk), spec));
        }
    }

    fn open_sheet_screen(&mut self, screen: Result<SheetScreen>) {
        self.app.release_all();
        self.app.notices.clear();
        self.sheet_screen = self.app.report(screen);
    }

    pub fn needs_pointer(&self) -> bool {
        self.sheet_screen.is_some() || self.inspector.has_focus
    }

    /// The pointer is on this pixel of the frame, or beyond its edge.
    pub fn point(&mut self, at: Point) {
        if let Some(screen) = &mut self.sheet_screen {
            screen.point(at);
        }
        self.inspector.point(at);
    }

    pub fn click(&mut self, is_down: bool) {
        if self.sheet_screen.is_none() && is_down {
            return self.inspector.click(&mut self.app);
        }
        let outcome = self.sheet_screen.as_mut().and_then(|screen| screen.click(is_down));
        self.end_sheet_screen(outcome);
    }

    pub fn scroll(&mut self, by: Point) {
        match &mut self.sheet_screen {
            Some(screen) => screen.scroll(by),
            None => self.inspector.scroll(by.y),
        }
    }

    pub(super) fn end_sheet_screen(&mut self, outcome: Option<ScreenOutcome>) {
        match outcome {
            Some(ScreenOutcome::Leave) => self.sheet_screen = None,
            Some(ScreenOutcome::Keep(kept)) => {
                let written = self.write_description(*kept);
                self.app.report(written);
            }
            None => {}
        }
    }

    fn write_description(&mut self, Correction { target, text, spec }: Correction) -> Result<()> {
        output::write(&target, text.as_bytes())?;
        self.app.notices.say(format!("Wrote {}", target.display()));
        self.sheet_screen = None;
        let entry = self.app.project.hero_sheet.as_ref().filter(|entry| entry.file == spec.file);
        let overriding = entry.map(SheetSpec::overriding_keys).unwrap_or_default();
        self.use_hero_sheet(spec)?;
        if !overriding.is_empty() {
            let keys = overriding.join("` and `");
            self.app
                .notices
                .say(format!("Remove `{keys}` from its entry in [sheets], which wins at the next start"));
        }
        Ok(())
    }
}
