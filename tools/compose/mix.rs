//! Mixes a score's voices into a stereo loop or a mono effect.

use crate::RATE;
use crate::score::Score;
use std::collections::HashMap;
use std::f64::consts::{FRAC_PI_4, PI};

const ECHOES: usize = 4;
/// The samples on either side of a loop's seam that may be adjusted.
const SEAM: usize = 600;

/// Whatever rings past the end is heard at the start.
pub fn music(score: &Score) -> [Vec<f64>; 2] {
    let length = (score.seconds * RATE).round() as usize;
    let mut channels = [-1.0, 1.0].map(|side| {
        let mut looped = vec![0.0; length];
        for (i, sample) in channel(score, side).into_iter().enumerate() {
            looped[i % length] += sample;
        }
        remove_offset(&mut looped);
        looped
    });
    close_seam(&mut channels);
    normalise(&mut channels, score.peak);
    channels
}

pub fn effect(score: &Score) -> Vec<f64> {
    let mut channels = [channel(score, 0.0)];
    normalise(&mut channels, 1.0);
    if score.drive > 0.0 {
        channels[0].iter_mut().for_each(|sample| *sample = (*sample * score.drive).tanh());
    }
    let audible = channels[0].iter().rposition(|sample| sample.abs() > 0.002).map_or(0, |last| last + 1);
    channels[0].truncate(audible);
    for (i, sample) in channels[0].iter_mut().rev().take(100).enumerate() {
        *sample *= i as f64 / 100.0;
    }
    remove_offset(&mut channels[0]);
    normalise(&mut channels, score.peak);
    let [samples] = channels;
    samples
}

/// What a speaker hears on the left (-1), in the middle (0) or on the right (1).
fn channel(score: &Score, side: f64) -> Vec<f64> {
    let mut mixed = Vec::new();
    for voice in &score.voices {
        let gain = voice.volume * (FRAC_PI_4 * (1.0 + voice.pan * side)).sin();
        let mut played = HashMap::new();
        for note in &voice.notes {
            let sound = [note.length, note.from, note.to].map(f64::to_bits);
            let samples = played.entry(sound).or_insert_with(|| voice.instrument.play(note));
            add(&mut mixed, samples, note.start, gain);
        }
    }
    // Each echo is duller than the last and leans to the other side. None has bass, which would blur.
    let mut echo: Vec<f64> = mixed.iter().zip(low_pass(&mixed, 300.0)).map(|(all, low)| all - low).collect();
    for repeat in 1..=ECHOES {
        echo = low_pass(&echo, 3500.0);
        let lean = 1.0 + 0.4 * side * if repeat % 2 == 0 { 1.0 } else { -1.0 };
        add(
            &mut mixed,
            &echo,
            score.echo_delay * repeat as f64,
            lean * score.echo_strength.powi(repeat as i32),
        );
    }
    mixed
}

fn add(mixed: &mut Vec<f64>, samples: &[f64], seconds: f64, gain: f64) {
    let start = (seconds * RATE).round() as usize;
    mixed.resize(mixed.len().max(start + samples.len()), 0.0);
    mixed[start..].iter_mut().zip(samples).for_each(|(sum, sample)| *sum += sample * gain);
}

fn low_pass(samples: &[f64], hertz: f64) -> Vec<f64> {
    let rate = 1.0 - (-2.0 * PI * hertz / RATE).exp();
    let mut level = 0.0;
    let follow = |sample: &f64| {
        level += rate * (sample - level);
        level
    };
    samples.iter().map(follow).collect()
}

/// Takes away the mean as an arch, which leaves both ends where they are.
fn remove_offset(samples: &mut [f64]) {
    let length = samples.len() as f64;
    let mean = samples.iter().sum::<f64>() / length;
    for (i, sample) in samples.iter_mut().enumerate() {
        *sample -= mean * (1.0 - (2.0 * PI * i as f64 / length).cos());
    }
}

/// Starts the loop at the stillest moment just before its first beat, and bends that moment to zero.
fn close_seam(channels: &mut [Vec<f64>; 2]) {
    let length = channels[0].len();
    let unrest = |at: usize| channels.iter().flat_map(|c| &c[at - 4..at + 4]).map(|s| s * s).sum::<f64>();
    let start = (length - SEAM..length - 4).min_by(|&a, &b| unrest(a).total_cmp(&unrest(b))).unwrap_or(0);
    for channel in channels {
        channel.rotate_left(start);
        let level = channel[0];
        for i in 0..2 * SEAM {
            channel[(length - SEAM + i) % length] -=
                level * (1.0 - (PI * i as f64 / SEAM as f64).cos()) / 2.0;
        }
    }
}

fn normalise(channels: &mut [Vec<f64>], peak: f64) {
    let loudest = channels.iter().flatten().fold(f64::MIN_POSITIVE, |most, sample| sample.abs().max(most));
    channels.iter_mut().flatten().for_each(|sample| *sample *= peak / loudest);
}
