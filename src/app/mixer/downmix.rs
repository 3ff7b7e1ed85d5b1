//! Mixes any set of speakers down to two, as ITU-R BS.775 does for 5.1.

use super::Frame;
use std::f32::consts::FRAC_1_SQRT_2;
use symphonia::core::audio::Channels;

/// How much of each channel goes to the left and to the right.
/// A decoder gives the channels in the order of their flags, whatever their order in the file.
pub fn gains(layout: Channels) -> Vec<Frame> {
    if layout.count() == 1 {
        return vec![[1.0, 1.0]];
    }
    layout.iter().map(gain).collect()
}

fn gain(speaker: Channels) -> Frame {
    match speaker {
        Channels::FRONT_LEFT | Channels::FRONT_LEFT_CENTRE | Channels::FRONT_LEFT_WIDE => [1.0, 0.0],
        Channels::FRONT_RIGHT | Channels::FRONT_RIGHT_CENTRE | Channels::FRONT_RIGHT_WIDE => [0.0, 1.0],
        Channels::FRONT_CENTRE => [FRAC_1_SQRT_2, FRAC_1_SQRT_2],
        Channels::SIDE_LEFT
        | Channels::REAR_LEFT
        | Channels::REAR_LEFT_CENTRE
        | Channels::TOP_FRONT_LEFT
        | Channels::TOP_REAR_LEFT
        | Channels::FRONT_LEFT_HIGH => [FRAC_1_SQRT_2, 0.0],
        Channels::SIDE_RIGHT
        | Channels::REAR_RIGHT
        | Channels::REAR_RIGHT_CENTRE
        | Channels::TOP_FRONT_RIGHT
        | Channels::TOP_REAR_RIGHT
        | Channels::FRONT_RIGHT_HIGH => [0.0, FRAC_1_SQRT_2],
        Channels::LFE1 | Channels::LFE2 => [0.0, 0.0],
        // What is left lies in the middle, behind or above the listener.
        _ => [0.5, 0.5],
    }
}

/// `samples` has one for each channel.
pub fn mix(samples: &[f32], gains: &[Frame]) -> Frame {
    [0, 1].map(|side| samples.iter().zip(gains).map(|(sample, gain)| sample * gain[side]).sum())
}
