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
use crate::sim::TICKS_PER_SECOND;
use resample::resample;
use track::Track;

/// Frames a second.
pub const RATE: u32 = 44_100;
const MOST_EFFECTS: usize = 12;
/// Samples over which old music dies away if the story asks for no fade, so that it does not end on a click.
const FADE: u64 = RATE as u64 / 2;
const SAMPLES_PER_TICK: u64 = 2 * RATE as u64 / TICKS_PER_SECOND as u64;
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
pub fn loop_warning(sound: &Media) -> Option<crate::error::Error> {
    let error = looping::points(&Track::open(sound, 0).ok()?).err()?;
    Some(error.in_file(&sound.path))
}

/// A change of volume that is under way, counted in samples.
#[derive(Clone, Copy, Default)]
struct Ramp {
    left: u64,
    length: u64,
}

impl Ramp {
    fn over(length: u64) -> Ramp {
        Ramp { left: length, length }
    }

    /// How much of it is still to come, from 1 down to 0.
    fn rest(self) -> f32 {
        if self.left == 0 { 0.0 } else { self.left as f32 / self.length as f32 }
    }

    fn step(&mut self) -> f32 {
        self.left = self.left.saturating_sub(1);
        self.rest()
    }
}

#[derive(Default)]
pub struct Mixer {
    music: Option<Samples>,
    fade_in: Ramp,
    /// The tunes that are dying away, each from the volume that it had reached.
    fading: Vec<(Samples, f32, Ramp)>,
    effects: Vec<Samples>,
    music_gain: f32,
    effects_gain: f32,
}

impl Mixer {
    pub fn set_gains(&mut self, music: f32, effects: f32) {
        self.music_gain = music;
        self.effects_gain = effects;
    }

    /// Fades from the old tune to the new one over so many ticks. With 0, the new one starts at its full volume.
    pub fn set_music(&mut self, music: Option<Samples>, ticks: u32) {
        const MOST_FADING: usize = 4;
        let length = u64::from(ticks) * SAMPLES_PER_TICK;
        let fade_out = Ramp::over(if ticks == 0 { FADE } else { length });
        // A long fade that is still under way ends with this one.
        for (_, level, fade) in self.fading.iter_mut().filter(|(.., fade)| fade.left > fade_out.left) {
            *level *= std::mem::replace(fade, fade_out).rest();
        }
        if let Some(old) = std::mem::replace(&mut self.music, music) {
            self.fading.insert(0, (old, 1.0 - self.fade_in.rest(), fade_out));
            self.fading.truncate(MOST_FADING);
        }
        self.fade_in = Ramp::over(length);
    }

    pub fn add_effect(&mut self, effect: Samples) {
        if self.effects.len() < MOST_EFFECTS {
            self.effects.push(effect);
        }
    }

    /// Fills whole frames of left and right.
    pub fn fill(&mut self, out: &mut [f32]) {
        self.fading.retain(|(.., fade)| fade.left > 0);
        for sample in out {
            let mut sum =
                self.music.as_mut().and_then(Iterator::next).unwrap_or(0.0) * (1.0 - self.fade_in.step());
            for (old, level, fade) in &mut self.fading {
                sum += old.next().unwrap_or(0.0) * *level * fade.step();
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
        mixer.set_music(Some(Box::new([0.5; 4].into_iter())), 0);
        mixer.add_effect(Box::new([0.25, -1.0].into_iter()));
        assert_eq!(mixed(&mut mixer, 6), [0.4375, -0.5, 0.25, 0.25, 0.0, 0.0]);
    }

    #[test]
    fn one_tune_fades_into_the_next_over_the_ticks_that_the_story_gives() {
        let tune = |level: f32| Some(Box::new(std::iter::repeat(level)) as Samples);
        let level_after = |mixer: &mut Mixer, ticks: u64| {
            let samples = mixed(mixer, (ticks * SAMPLES_PER_TICK) as usize);
            (samples[samples.len() - 1] * 1000.0).round()
        };
        let mut mixer = Mixer { music_gain: 1.0, ..Mixer::default() };
        mixer.set_music(tune(0.8), 0);
        assert_eq!(level_after(&mut mixer, 1), 800.0);
        mixer.set_music(tune(-0.4), 40);
        assert_eq!([10, 10].map(|ticks| level_after(&mut mixer, ticks)), [500.0, 200.0]);
        // A fade that is cut short goes on from the volumes that it has reached.
        mixer.set_music(None, 10);
        assert_eq!([5, 5, 30].map(|ticks| level_after(&mut mixer, ticks)), [100.0, 0.0, 0.0]);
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
        mixer.set_music(Some(looped(&demo.tune(&demo.content.music["boss"]).unwrap()).unwrap()), 0);
        for sound in demo.content.sounds.values() {
            mixer.add_effect(decode(sound).unwrap());
        }
        let peak = peak(&mixed(&mut mixer, 88_200));
        assert!(peak > 0.5 && peak < 1.0, "{peak}");
    }
}
