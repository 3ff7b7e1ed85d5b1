//! Mixes looping music and effects into stereo samples. It knows of no device.

mod container;
mod downmix;
#[cfg(test)]
mod format_tests;
mod looping;
mod resample;
mod track;
mod wav;

use crate::content::Media;
use crate::error::Result;
use resample::resample;
use track::Track;

/// Frames a second.
pub const RATE: u32 = 44_100;
const MOST_EFFECTS: usize = 12;
/// Samples over which old music dies away, so that it does not end on a click.
const FADE: u32 = RATE / 2;
/// Above this, a sum is bent toward full scale instead of being cut off there.
const KNEE: f32 = 0.8;

/// A left and a right sample.
type Frame = [f32; 2];
/// Left and right samples by turns, at [`RATE`].
pub type Samples = Box<dyn Iterator<Item = f32> + Send>;

/// The sound once, from its start to its end.
pub fn decode(sound: &Media) -> Result<Samples> {
    let track = Track::open(sound, 0)?;
    let rate = track.rate;
    Ok(resample(track, rate))
}

/// The sound over and over, with no gap, by its loop points if it has any. One with no samples ends at once.
pub fn looped(sound: &Media) -> Result<Samples> {
    let track = Track::open(sound, 0)?;
    let rate = track.rate;
    // Resampling comes last, so that it runs on unbroken over the seam.
    Ok(resample(looping::repeat(sound.clone(), track), rate))
}

/// If a tune has loop points that cannot be followed, says why. Such a tune repeats whole.
#[cfg(feature = "cli")]
pub fn loop_warning(sound: &Media) -> Option<crate::error::Error> {
    let error = looping::points(&Track::open(sound, 0).ok()?).err()?;
    Some(error.in_file(&sound.path))
}

#[derive(Default)]
pub struct Mixer {
    music: Option<Samples>,
    fading: Option<(Samples, u32)>,
    effects: Vec<Samples>,
    music_gain: f32,
    effects_gain: f32,
}

impl Mixer {
    pub fn set_gains(&mut self, music: f32, effects: f32) {
        self.music_gain = music;
        self.effects_gain = effects;
    }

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
            sum *= self.music_gain;
            self.effects
                .retain_mut(|effect| effect.next().map(|own| sum += own * self.effects_gain).is_some());
            let level = sum.abs();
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
    fn music_and_effects_add_up_at_their_own_gains_and_then_fall_silent() {
        let mut mixer = Mixer { music_gain: 0.5, effects_gain: 0.75, ..Mixer::default() };
        mixer.set_music(Some(Box::new([0.5; 4].into_iter())));
        mixer.add_effect(Box::new([0.25, -1.0].into_iter()));
        assert_eq!(mixed(&mut mixer, 6), [0.4375, -0.5, 0.25, 0.25, 0.0, 0.0]);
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
        let demo = Project::demo();
        let mut mixer = Mixer { music_gain: 1.0, effects_gain: 1.0, ..Mixer::default() };
        mixer.set_music(Some(looped(&demo.tune(&demo.content.music["boss"]).unwrap()).unwrap()));
        for sound in demo.content.sounds.values() {
            mixer.add_effect(decode(sound).unwrap());
        }
        let peak = peak(&mixed(&mut mixer, 88_200));
        assert!(peak > 0.5 && peak < 1.0, "{peak}");
    }
}
