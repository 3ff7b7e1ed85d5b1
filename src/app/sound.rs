//! Hands a game's cues and music to the mixer, which a device empties.

use super::mixer::{self, Mixer};
use super::settings::LOUDEST;
use crate::content::{Content, Media};
use crate::error::Result;
use crate::game::Project;
use crate::sim::World;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, Weak};

/// The end of the mixer that a device holds.
#[derive(Clone, Default)]
pub struct MixerHandle(Arc<Mutex<Mixer>>);

impl MixerHandle {
    fn lock(&self) -> MutexGuard<'_, Mixer> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// Fills a device's buffer. A panic on a damaged file is caught, so that it does not end the device's thread.
    pub fn fill(&self, out: &mut [f32]) {
        let mut mixer = self.lock();
        if crate::catch_panic::catch_panic(|| mixer.fill(out)).is_err() {
            *mixer = Mixer::default();
            out.fill(0.0);
        }
    }
}

/// Each is from 0 to [`LOUDEST`].
#[derive(Clone, Copy, Default)]
pub struct Volumes {
    pub music: u8,
    pub sound: u8,
}

#[derive(Default)]
pub struct Sound {
    /// Without a mixer there is no device, and nothing is read or decoded.
    pub mixer: Option<MixerHandle>,
    /// The tune that was last asked for, and in which load of the game.
    asked: (Option<PathBuf>, Weak<Content>),
    playing: Option<Media>,
}

impl Sound {
    /// Brings the music into line with the world, and starts this tick's effects. A cue with no sound is silent.
    pub fn play<'a>(
        &mut self,
        project: &Project,
        world: &World,
        cues: impl Iterator<Item = &'a str>,
        volumes: Volumes,
    ) -> Result<()> {
        let Some(handle) = &self.mixer else { return Ok(()) };
        // Squaring makes the steps of the volume sound more even.
        let gain = |volume: u8| (f32::from(volume) / f32::from(LOUDEST)).powi(2);
        handle.lock().set_gains(gain(volumes.music), gain(volumes.sound));
        let content = &project.content;
        let path = world.music.as_ref().and_then(|name| content.music.get(name));
        if self.asked.0.as_ref() != path || self.asked.1.as_ptr() != Arc::as_ptr(content) {
            self.asked = (path.cloned(), Arc::downgrade(content));
            let tune = path.map(|path| project.tune(path)).transpose()?;
            // After a reload the tune is usually the same, and then it plays on without a restart.
            if tune.as_ref().map(|own| &own.bytes) != self.playing.as_ref().map(|own| &own.bytes) {
                self.playing = tune;
                let samples = self.playing.as_ref().map(mixer::looped).transpose()?;
                handle.lock().set_music(samples, world.music_fade);
            }
        }
        for sound in cues.filter_map(|cue| content.sounds.get(cue)) {
            let effect = mixer::decode(sound)?;
            handle.lock().add_effect(effect);
        }
        Ok(())
    }
}
