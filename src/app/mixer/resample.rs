//! Brings a sound to the mixer's rate, by linear interpolation.

use super::{Frame, RATE, Samples};

/// `rate` is that of `frames`.
pub fn resample(frames: impl Iterator<Item = Frame> + Send + 'static, rate: u32) -> Samples {
    let mut frames = frames.fuse();
    let mut before = None;
    let mut after = None;
    // How far the next frame out lies past `before`, in parts of which a frame in has `RATE`. Whole numbers never drift.
    // It starts two frames on, so that the first call reads both.
    let mut offset = 2 * RATE;
    let resampled = std::iter::from_fn(move || {
        while offset >= RATE {
            offset -= RATE;
            before = after;
            after = frames.next();
        }
        let from: Frame = before?;
        let to = after.unwrap_or(from);
        let share = offset as f32 / RATE as f32;
        offset += rate;
        Some([0, 1].map(|side| from[side] + (to[side] - from[side]) * share))
    });
    Box::new(resampled.flatten())
}
