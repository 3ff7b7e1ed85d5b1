//! Mixes looping music and effects into stereo samples. It knows of no device.

use crate::content::Media;
use crate::error::{Error, Result};
use crate::import::files::refuse_lfs_pointer;
use rodio::conversions::{ChannelCountConverter, SampleRateConverter};
use rodio::{ChannelCount, Decoder, SampleRate, Source};
use std::io::Cursor;

pub const CHANNELS: ChannelCount = ChannelCount::new(2).unwrap();
pub const RATE: SampleRate = SampleRate::new(44_100).unwrap();
const MOST_EFFECTS: usize = 12;
/// Samples over which old music dies away, so that it does not end on a click.
const FADE: u32 = RATE.get() / 2;
/// Above this, a sum is bent toward full scale instead of being cut off there.
const KNEE: f32 = 0.8;

pub type Samples = Box<dyn Iterator<Item = f32> + Send>;

pub fn decode(sound: &Media) -> Result<Samples> {
    refuse_lfs_pointer(sound.as_ref()).map_err(|error| error.in_file(&sound.path))?;
    let decoder = crate::contain::contain(|| {
        // Only a decoder that can seek knows where an Ogg's padding begins, which would be a gap in a loop.
        let builder = Decoder::builder().with_byte_len(sound.as_ref().len() as u64).with_seekable(true);
        builder.with_data(Cursor::new(sound.clone())).build().map_err(|cause| cause.to_string())
    })
    .flatten();
    let decoder = decoder.map_err(|cause| {
        Error::new(format!("cannot play this: {cause}"))
            .in_file(&sound.path)
            .help("export it as WAV or Ogg Vorbis")
    })?;
    // rodio's `UniformSourceIterator` takes a Vorbis file's empty first packet for its end.
    let (channels, rate) = (decoder.channels(), decoder.sample_rate());
    Ok(Box::new(ChannelCountConverter::new(
        SampleRateConverter::new(decoder, rate, RATE, channels),
        channels,
        CHANNELS,
    )))
}

/// The sound over and over, with no gap. One with no samples ends at once.
pub fn looped(sound: &Media) -> Result<Samples> {
    let (first, sound) = (decode(sound)?, sound.clone());
    let again = std::iter::from_fn(move || {
        let mut round = decode(&sound).ok()?.peekable();
        round.peek().is_some().then_some(round)
    });
    Ok(Box::new(first.chain(again.flatten())))
}

#[derive(Default)]
pub struct Mixer {
    music: Option<Samples>,
    fading: Option<(Samples, u32)>,
    effects: Vec<Samples>,
    pub gain: f32,
}

impl Mixer {
    pub fn set_music(&mut self, music: Option<Samples>) {
        self.fading = std::mem::replace(&mut self.music, music).map(|old| (old, FADE));
    }

    pub fn add_effect(&mut self, effect: Samples) {
        if self.effects.len() < MOST_EFFECTS {
            self.effects.push(effect);
        }
    }

    /// Fills whole frames of left and right.
    pub fn fill(&mut self, out: &mut [f32]) {
        self.fading.take_if(|(_, left)| *left == 0);
        for sample in out {
            let mut sum = self.music.as_mut().and_then(Iterator::next).unwrap_or(0.0);
            if let Some((old, left @ 1..)) = &mut self.fading {
                *left -= 1;
                sum += old.next().unwrap_or(0.0) * *left as f32 / FADE as f32;
            }
            self.effects.retain_mut(|effect| effect.next().map(|own| sum += own).is_some());
            let level = (sum * self.gain).abs();
            *sample = if level > KNEE {
                KNEE + (1.0 - KNEE) * (level - KNEE) / (level - KNEE + 1.0 - KNEE)
            } else {
                level
            }
            .copysign(sum);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Project;

    fn mixed(mixer: &mut Mixer, samples: usize) -> Vec<f32> {
        let mut out = vec![9.0; samples];
        mixer.fill(&mut out);
        out
    }

    fn peak(samples: &[f32]) -> f32 {
        samples.iter().fold(0.0, |peak, sample| sample.abs().max(peak))
    }

    #[test]
    fn music_and_effects_add_up_at_the_set_gain_and_then_fall_silent() {
        let mut mixer = Mixer { gain: 0.5, ..Mixer::default() };
        mixer.set_music(Some(Box::new([0.5; 4].into_iter())));
        mixer.add_effect(Box::new([0.25, -1.0].into_iter()));
        assert_eq!(mixed(&mut mixer, 6), [0.375, -0.25, 0.25, 0.25, 0.0, 0.0]);
    }

    #[test]
    fn each_demo_loop_repeats_exactly_with_no_click_at_the_seam() {
        let demo = Project::demo();
        assert!(demo.content.music.len() >= 3);
        for (name, path) in &demo.content.music {
            let sound = &demo.tune(path).unwrap();
            let length = decode(sound).unwrap().count();
            let played: Vec<f32> = looped(sound).unwrap().take(length + 2000).collect();
            assert_eq!(played[..2000], played[length..], "{name}");
            let steps: Vec<f32> =
                played[length - 64..length + 64].windows(3).map(|frames| frames[2] - frames[0]).collect();
            let usual: Vec<f32> =
                played[..length / 2].windows(3).map(|frames| frames[2] - frames[0]).collect();
            assert!(
                steps[62].abs().max(steps[63].abs()) < 0.02 && peak(&steps) < peak(&usual),
                "{name} clicks"
            );
        }
    }

    #[test]
    fn every_demo_effect_at_once_over_music_does_not_clip() {
        let (demo, mut mixer) = (Project::demo(), Mixer { gain: 1.0, ..Mixer::default() });
        mixer.set_music(Some(looped(&demo.tune(&demo.content.music["boss"]).unwrap()).unwrap()));
        for sound in demo.content.sounds.values() {
            mixer.add_effect(decode(sound).unwrap());
        }
        let peak = peak(&mixed(&mut mixer, 88_200));
        assert!(peak > 0.5 && peak < 1.0, "{peak}");
    }
}
