//! Plays a game's cues and music on the sound device. With no device there is silence, and no error.

use super::mixer::{self, CHANNELS, Mixer, RATE};
use super::settings::LOUDEST;
use crate::content::{Content, Media};
use crate::error::Result;
use std::any::Any;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

#[derive(Default)]
pub struct Speaker {
    mixer: Arc<Mutex<Mixer>>,
    /// Sound stops when this is dropped.
    device: Option<Box<dyn Any>>,
    playing: Option<Media>,
}

fn lock(mixer: &Mutex<Mixer>) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A damaged file must not take the device's thread down with it.
fn fill(mixer: &Mutex<Mixer>, out: &mut [f32]) {
    let mut mixer = lock(mixer);
    if crate::contain::contain(|| mixer.fill(out)).is_err() {
        *mixer = Mixer::default();
        out.fill(0.0);
    }
}

impl Speaker {
    pub fn open() -> Speaker {
        let speaker = Speaker::default();
        Speaker { device: open_device(speaker.mixer.clone()), ..speaker }
    }

    /// Brings the music into line with the world, and starts this tick's effects. A cue with no sound is silent.
    pub fn play<'a>(
        &mut self,
        content: &Content,
        music: Option<&str>,
        cues: impl Iterator<Item = &'a str>,
        volume: u8,
    ) -> Result<()> {
        if self.device.is_none() {
            return Ok(());
        }
        // Loudness is heard more nearly as the square.
        lock(&self.mixer).gain = (f32::from(volume) / f32::from(LOUDEST)).powi(2);
        let music: Option<&Media> = music.and_then(|name| content.music.get(name));
        // A reload makes new bytes, mostly equal to the old.
        let is_same =
            |(old, new): (&Media, &Media)| Arc::ptr_eq(&old.bytes, &new.bytes) || old.bytes == new.bytes;
        let old = std::mem::replace(&mut self.playing, music.cloned());
        if !old.as_ref().zip(music).map_or(old.is_none() && music.is_none(), is_same) {
            let samples = music.map(mixer::looped).transpose()?;
            lock(&self.mixer).set_music(samples);
        }
        for sound in cues.filter_map(|cue| content.sounds.get(cue)) {
            let effect = mixer::decode(sound)?;
            lock(&self.mixer).add_effect(effect);
        }
        Ok(())
    }
}

#[cfg(target_os = "linux")]
fn open_device(mixer: Arc<Mutex<Mixer>>) -> Option<Box<dyn Any>> {
    use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};
    // ALSA prints a page of complaints on a machine with no sound card.
    let _quiet = gag::Gag::stderr();
    let mut builder = DeviceBuilder::playback().f32();
    builder.playback_channels(CHANNELS.get().into()).sample_rate(RATE.get().try_into().ok()?);
    let mut device = builder.with_callback(move |_, out| fill(&mixer, out)).ok()?;
    device.device_start().ok()?;
    Some(Box::new(device))
}

#[cfg(not(target_os = "linux"))]
fn open_device(mixer: Arc<Mutex<Mixer>>) -> Option<Box<dyn Any>> {
    let mut device = rodio::DeviceSinkBuilder::open_default_sink().ok()?;
    device.log_on_drop(false);
    let blocks = std::iter::repeat_with(move || {
        let mut block = vec![0.0; 1024];
        fill(&mixer, &mut block);
        rodio::buffer::SamplesBuffer::new(CHANNELS, RATE, block)
    });
    device.mixer().add(rodio::source::from_iter(blocks));
    Some(Box::new(device))
}
