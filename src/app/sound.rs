//! Hands a game's cues and music to the mixer, which a device empties.

use super::mixer::{self, Mixer};
use super::settings::LOUDEST;
use crate::content::{Content, Media};
use crate::error::Result;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// The end of the mixer that a device holds.
#[derive(Clone, Default)]
pub struct Tap(Arc<Mutex<Mixer>>);

impl Tap {
    fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// A damaged file must not take the device's thread down with it.
    pub fn fill(&self, out: &mut [f32]) {
        let mut mixer = self.lock();
        if crate::contain::contain(|| mixer.fill(out)).is_err() {
            *mixer = Mixer::default();
            out.fill(0.0);
        }
    }
}

#[derive(Default)]
pub struct Sound {
    /// With none, nothing is decoded.
    pub tap: Option<Tap>,
    playing: Option<Media>,
}

impl Sound {
    /// Brings the music into line with the world, and starts this tick's effects. A cue with no sound is silent.
    pub fn play<'a>(
        &mut self,
        content: &Content,
        music: Option<&str>,
        cues: impl Iterator<Item = &'a str>,
        volume: u8,
    ) -> Result<()> {
        let Some(tap) = &self.tap else { return Ok(()) };
        // Loudness is heard more nearly as the square.
        tap.lock().gain = (f32::from(volume) / f32::from(LOUDEST)).powi(2);
        let music: Option<&Media> = music.and_then(|name| content.music.get(name));
        // A reload makes new bytes, mostly equal to the old.
        let is_same =
            |(old, new): (&Media, &Media)| Arc::ptr_eq(&old.bytes, &new.bytes) || old.bytes == new.bytes;
        let old = std::mem::replace(&mut self.playing, music.cloned());
        if !old.as_ref().zip(music).map_or(old.is_none() && music.is_none(), is_same) {
            let samples = music.map(mixer::looped).transpose()?;
            tap.lock().set_music(samples);
        }
        for sound in cues.filter_map(|cue| content.sounds.get(cue)) {
            let effect = mixer::decode(sound)?;
            tap.lock().add_effect(effect);
        }
        Ok(())
    }
}
