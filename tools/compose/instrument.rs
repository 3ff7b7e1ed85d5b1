//! Turns a note into samples.

use crate::RATE;
use crate::score::Note;
use std::f64::consts::{PI, TAU};

/// No partial is higher than this, so nothing aliases.
const HIGHEST_HERTZ: f64 = 10_000.0;

#[derive(Clone, Copy)]
enum Wave {
    /// The part of each cycle that is high.
    Pulse(f64),
    Triangle,
    /// A sawtooth whose harmonics are each this much softer again than the one below.
    Saw(f64),
    /// Multiples of the pitch, and their volumes.
    Partials(&'static [(f64, f64)]),
    /// Noise in a band around the pitch.
    Noise,
}

#[derive(Clone, Copy)]
pub struct Instrument {
    wave: Wave,
    /// Seconds to rise, and to fall silent after the note ends.
    attack: f64,
    release: f64,
    /// How fast the note dies away, and how much faster for each higher harmonic.
    decay: f64,
    damping: f64,
    /// The depth of vibrato, and the detuning of a second copy, as parts of the pitch.
    vibrato: f64,
    chorus: f64,
}

const PLAIN: Instrument = Instrument {
    wave: Wave::Triangle,
    attack: 0.003,
    release: 0.012,
    decay: 0.0,
    damping: 0.0,
    vibrato: 0.0,
    chorus: 0.0,
};
const FLUTE: Wave = Wave::Partials(&[(1.0, 1.0), (2.0, 0.3), (3.0, 0.16), (4.0, 0.05), (5.0, 0.03)]);
const BELL: Wave = Wave::Partials(&[(1.0, 1.0), (2.0, 0.3), (4.0, 0.25), (5.4, 0.08), (8.0, 0.04)]);
const WOOD: Wave = Wave::Partials(&[(1.0, 1.0), (3.9, 0.35), (9.2, 0.1)]);
/// Partials that are no harmonics, so that it rings without a clear pitch.
const METAL: Wave =
    Wave::Partials(&[(1.0, 1.0), (1.48, 0.7), (2.09, 0.8), (2.76, 0.6), (3.93, 0.4), (5.4, 0.3)]);
const TIMPANI: Wave = Wave::Partials(&[(1.0, 1.0), (1.5, 0.5), (1.99, 0.4), (2.44, 0.2), (2.97, 0.12)]);
/// A cast bell: the hum an octave below, the minor third, and close pairs that beat.
#[rustfmt::skip]
const BRONZE: Wave = Wave::Partials(&[
    (0.5, 0.3), (1.0, 0.8), (1.004, 0.3), (1.19, 0.5), (1.5, 0.2), (2.0, 0.9), (2.007, 0.3), (3.0, 0.45), (4.1, 0.3), (5.4, 0.2),
]);

impl Instrument {
    #[rustfmt::skip]
    pub fn named(name: &str) -> Option<Self> {
        use Wave::{Noise, Pulse, Saw};
        Some(match name {
            "triangle" => PLAIN,
            "pulse" => Self { wave: Pulse(0.25), decay: 6.0, damping: 1.5, ..PLAIN },
            "flute" => Self { wave: FLUTE, attack: 0.03, release: 0.1, decay: 0.35, vibrato: 0.005, ..PLAIN },
            "reed" => Self { wave: Pulse(0.42), attack: 0.03, release: 0.1, decay: 0.4, damping: 0.3, vibrato: 0.003, ..PLAIN },
            "brass" => Self { wave: Saw(0.86), attack: 0.015, release: 0.07, decay: 0.6, damping: 0.1, vibrato: 0.005, chorus: 0.002 },
            "pad" => Self { wave: Saw(0.72), attack: 0.25, release: 0.35, decay: 0.1, vibrato: 0.002, chorus: 0.004, ..PLAIN },
            "bell" => Self { wave: BELL, release: 0.6, decay: 2.0, damping: 1.2, ..PLAIN },
            "pluck" => Self { wave: Saw(0.85), release: 0.25, decay: 4.0, damping: 2.2, ..PLAIN },
            "bass" => Self { wave: Saw(0.8), attack: 0.006, release: 0.05, decay: 1.0, damping: 0.8, ..PLAIN },
            "drum" => Self { attack: 0.001, decay: 18.0, damping: 8.0, ..PLAIN },
            "snare" => Self { wave: Noise, attack: 0.001, decay: 20.0, ..PLAIN },
            "hat" => Self { wave: Noise, attack: 0.002, decay: 55.0, ..PLAIN },
            "wind" => Self { wave: Noise, attack: 0.04, release: 0.1, decay: 3.0, ..PLAIN },
            "accordion" => Self { wave: Pulse(0.21), attack: 0.03, release: 0.07, decay: 0.2, chorus: 0.007, ..PLAIN },
            "strings" => Self { wave: Saw(0.85), attack: 0.05, release: 0.16, decay: 0.2, vibrato: 0.005, chorus: 0.003, ..PLAIN },
            "horn" => Self { wave: Saw(0.68), attack: 0.035, release: 0.12, decay: 0.3, vibrato: 0.002, ..PLAIN },
            "harpsichord" => Self { wave: Pulse(0.13), release: 0.09, decay: 5.0, damping: 0.4, ..PLAIN },
            "marimba" => Self { wave: WOOD, attack: 0.002, release: 0.15, decay: 9.0, damping: 6.0, ..PLAIN },
            "block" => Self { wave: METAL, attack: 0.001, decay: 60.0, damping: 25.0, ..PLAIN },
            "metal" => Self { wave: METAL, attack: 0.001, release: 0.1, decay: 13.0, damping: 2.5, ..PLAIN },
            "bronze" => Self { wave: BRONZE, attack: 0.002, release: 0.8, decay: 1.3, damping: 0.7, ..PLAIN },
            "timpani" => Self { wave: TIMPANI, release: 0.3, decay: 4.5, damping: 2.5, ..PLAIN },
            "crash" => Self { wave: Noise, attack: 0.002, release: 0.2, decay: 5.0, ..PLAIN },
            "swish" => Self { wave: Noise, attack: 0.05, release: 0.06, decay: 7.0, ..PLAIN },
            "surf" => Self { wave: Noise, attack: 0.4, release: 0.9, decay: 1.2, ..PLAIN },
            _ => return None,
        })
    }

    pub fn play(&self, note: &Note) -> Vec<f64> {
        let times = (0..((note.length + self.release) * RATE) as usize).map(|i| i as f64 / RATE);
        let pitches = times.clone().map(|time| self.pitch(note, time));
        let samples = match self.wave {
            Wave::Noise => noise(pitches),
            _ => self.tone(pitches, HIGHEST_HERTZ / note.from.max(note.to)),
        };
        samples.into_iter().zip(times).map(|(sample, time)| sample * self.envelope(note, time)).collect()
    }

    fn pitch(&self, note: &Note, time: f64) -> f64 {
        let slid = note.from * (note.to / note.from).powf((time / note.length).min(1.0));
        let depth = self.vibrato * ((time - 0.15) * 4.0).clamp(0.0, 1.0);
        slid * (1.0 + depth * (TAU * 5.3 * time).sin())
    }

    fn envelope(&self, note: &Note, time: f64) -> f64 {
        let released = ((time - note.length) / self.release).clamp(0.0, 1.0);
        (time / self.attack).min(1.0) * (-self.decay * time).exp() * (1.0 - released).powi(2)
    }

    /// Adds up sine waves to the `highest` multiple of the pitch.
    fn tone(&self, pitches: impl Iterator<Item = f64>, highest: f64) -> Vec<f64> {
        let mut partials = self.wave.partials();
        partials.retain(|&(multiple, volume)| multiple <= highest && volume.abs() > 0.004);
        let fades: Vec<f64> =
            partials.iter().map(|(n, _)| (-self.damping * (n - 1.0) / RATE).exp()).collect();
        let mut phase = 0.0;
        let sample = |pitch: f64| {
            phase += TAU * pitch / RATE;
            let mut sum = 0.0;
            for ((multiple, volume), fade) in partials.iter_mut().zip(&fades) {
                sum += *volume * (phase * *multiple).sin();
                if self.chorus > 0.0 {
                    sum += 0.4 * *volume * (phase * *multiple * (1.0 + self.chorus)).sin();
                }
                *volume *= fade;
            }
            sum
        };
        pitches.map(sample).collect()
    }
}

impl Wave {
    fn partials(self) -> Vec<(f64, f64)> {
        let harmonics =
            |volume: &dyn Fn(f64) -> f64| (1..=16).map(f64::from).map(|n| (n, volume(n))).collect();
        match self {
            Self::Pulse(duty) => harmonics(&|n| (PI * n * duty).sin() / n * 0.88_f64.powf(n - 1.0)),
            Self::Triangle => harmonics(&|n| (PI * n / 2.0).sin() / (n * n)),
            Self::Saw(softer) => harmonics(&|n| softer.powf(n - 1.0) / n),
            Self::Partials(partials) => partials.to_vec(),
            Self::Noise => Vec::new(),
        }
    }
}

/// White noise through a state-variable band-pass filter, about as loud at any pitch.
fn noise(pitches: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut low = 0.0;
    let mut band = 0.0;
    let mut seed = 1_u32;
    let sample = |pitch: f64| {
        seed = seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
        let white = f64::from(seed as i32) / f64::from(i32::MAX);
        let tuning = (2.0 * (PI * pitch / RATE).sin()).min(0.95);
        low += tuning * band;
        band += tuning * (white - low - band);
        band / tuning.sqrt()
    };
    pitches.map(sample).collect()
}
