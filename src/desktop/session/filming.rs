//! Writes the last seconds of play as a GIF, on another thread, so that play goes on meanwhile.

use super::{Session, join, spawn};
use crate::desktop::{Gif, capture};
use crate::error::Result;
use crate::sim::{SCREEN, TICKS_PER_SECOND};
use std::path::PathBuf;
use std::thread::JoinHandle;

const SECONDS: usize = 10;

/// The GIF that is being written. Closing the window waits for it.
#[derive(Default)]
pub(super) struct Filming(Option<JoinHandle<Result<PathBuf>>>);

impl Drop for Filming {
    fn drop(&mut self) {
        if let Some(Ok(Err(error))) = self.0.take().map(JoinHandle::join) {
            crate::error::tell(format!("error: {error}"));
        }
    }
}

impl Session {
    pub(super) fn film(&mut self) {
        if self.filming.0.is_some() {
            return self.app.notices.say("The last GIF is still being written");
        }
        let begun = self.begin_filming();
        self.filming.0 = self.app.report(begun);
    }

    fn begin_filming(&mut self) -> Result<JoinHandle<Result<PathBuf>>> {
        let frames = self.app.recent_frames(SECONDS * TICKS_PER_SECOND as usize)?;
        let path = capture::free_name(&self.work, "tilewalk", &["gif"]).with_extension("gif");
        let gif = Gif::create(&path, SCREEN)?;
        self.app.notices.say("Writing the last ten seconds as a GIF");
        spawn(move || gif.finish_with(frames).map(|()| path))
    }

    /// Says so once the GIF is written.
    pub(super) fn watch_filming(&mut self) {
        let Some(thread) = self.filming.0.take_if(|thread| thread.is_finished()) else { return };
        if let Some(path) = self.app.report(join(thread)) {
            self.app.notices.say(format!("Wrote {}", path.display()));
        }
    }
}
