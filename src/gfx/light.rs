//! A tint over a whole surface, with pools of light in it.
//! Every sum is in 16 bits and whole runs, which the compiler turns into vector code that gives the same pixels as any other.

use super::sprite::AlignedRun;
use super::{RUN, Run, Surface};
use crate::math::Point;

/// The darkness of a pixel that no light reaches.
const DARK: u16 = 128;
/// Distances are squared, and scaled so that a light's radius comes to this. Half of it then comes to a quarter.
const RIM: u16 = 21_856;
/// From there the light fades over this much, which ends just short of the rim.
const FADE: u16 = DARK * DARK;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Light {
    y: i32,
    x: i32,
    radius: i32,
    /// [`RIM`] over the square of the radius, with 32 bits of fraction, since dividing is slow.
    scale: u64,
    /// The first run of the surface that it touches, and how many it does.
    first: usize,
    runs: usize,
}

/// The lights of one frame, and room to work in that is kept for the next.
pub struct Lights {
    lights: Vec<Light>,
    /// For each light in turn, how far across from it each pixel of its runs is.
    across: Vec<AlignedRun>,
    /// The darkness of each pixel of the two rows that are being drawn.
    darkness: Vec<AlignedRun>,
}

impl Lights {
    pub fn new() -> Lights {
        Lights { lights: Vec::with_capacity(256), across: Vec::with_capacity(1024), darkness: Vec::new() }
    }

    /// The light is full out to half of `radius`, and fades from there.
    pub fn add(&mut self, surface: &Surface, Point { x, y }: Point, radius: i32) {
        let size = surface.bounds().max;
        let left = (x - radius).max(0);
        let right = (x + radius).min(size.x);
        if left < right && y + radius > 0 && y - radius < size.y {
            let first = left as usize / RUN;
            let runs = (right as usize).div_ceil(RUN) - first;
            let scale = (u64::from(RIM) << 32).div_ceil((radius as u64).pow(2));
            self.lights.push(Light { x, y, radius, scale, first, runs });
        }
    }

    /// Multiplies the surface by `tint` wherever there is no light, and forgets the lights.
    pub fn apply(&mut self, surface: &mut Surface, tint: [u8; 3]) {
        // Products are rounded, so their order must not depend on how the lights were found.
        self.lights.sort_unstable();
        self.across.clear();
        for light in &self.lights {
            for run in light.first..light.first + light.runs {
                let left = (run * RUN) as i32 - light.x;
                self.across.push(AlignedRun(std::array::from_fn(|lane| light.squared(left + lane as i32))));
            }
        }
        self.darkness.resize((surface.width() as usize).div_ceil(RUN), AlignedRun([DARK; RUN]));
        // What the tint takes from each channel, of 256.
        let loss = tint.map(|channel| 256 - (u16::from(channel) + u16::from(channel >> 7)));
        darken(surface, &self.lights, &self.across, &mut self.darkness, loss);
        self.lights.clear();
    }
}

impl Light {
    /// The square of a distance, on the scale of [`RIM`] and no more than that.
    #[inline(always)]
    fn squared(&self, distance: i32) -> u16 {
        let distance = u64::from(distance.unsigned_abs().min(self.radius as u32));
        ((distance * distance * self.scale) >> 32) as u16
    }
}

#[cfg_attr(vectors = "512", multiversion::multiversion(targets("x86_64+avx512bw+avx512vl", "x86_64+avx2")))]
#[cfg_attr(vectors = "256", multiversion::multiversion(targets("x86_64+avx2")))]
fn darken(
    surface: &mut Surface,
    lights: &[Light],
    across: &[AlignedRun],
    darkness: &mut [AlignedRun],
    loss: [u16; 3],
) {
    // Rows go in pairs, which halves the work and cannot be seen in so soft an edge. The surface has a row to spare.
    let stride = surface.stride;
    let height = surface.height() as i32;
    for (y, pair) in (0..height).step_by(2).zip(surface.pixels[RUN..].chunks_exact_mut(2 * stride)) {
        darkness.fill(AlignedRun([DARK; RUN]));
        let mut rest = across;
        for light in lights {
            let (own, others) = rest.split_at(light.runs);
            rest = others;
            let distance = (y - light.y).abs().min((y + 1 - light.y).abs());
            if distance < light.radius {
                let down = light.squared(distance);
                for (dark, across) in darkness[light.first..].iter_mut().zip(own) {
                    shine(&mut dark.0, &across.0, down);
                }
            }
        }
        // The last run may reach into the gutter.
        let (upper, lower) = pair.as_chunks_mut().0.split_at_mut(stride / RUN);
        for ((upper, lower), dark) in upper.iter_mut().zip(lower).zip(&*darkness) {
            let kept = [kept(&dark.0, loss[0]), kept(&dark.0, loss[1]), kept(&dark.0, loss[2])];
            multiply(upper, &kept);
            multiply(lower, &kept);
        }
    }
}

// Nothing in these can overflow, and a check for that would keep them from vector code.

#[inline(always)]
fn shine(darkness: &mut Run, across: &Run, down: u16) {
    let mut result = *darkness;
    for lane in 0..RUN {
        let out = across[lane].wrapping_add(down).saturating_sub(RIM / 4).min(FADE) / DARK;
        // It slows toward the rim, which would otherwise show as a ring.
        let eased = out.wrapping_mul((2 * DARK).wrapping_sub(out)) / DARK;
        result[lane] = result[lane].wrapping_mul(eased) / DARK;
    }
    *darkness = result;
}

/// What is left of a channel at each pixel, of 256.
#[inline(always)]
fn kept(darkness: &Run, loss: u16) -> Run {
    let mut result = *darkness;
    for dark in &mut result {
        *dark = 256_u16.wrapping_sub(loss.wrapping_mul(*dark) / DARK);
    }
    result
}

#[inline(always)]
fn multiply(pixels: &mut Run, [red, green, blue]: &[Run; 3]) {
    let mut result = *pixels;
    for lane in 0..RUN {
        let pixel = result[lane];
        result[lane] = dimmed(pixel >> 11, red[lane]) << 11
            | dimmed(pixel >> 5 & 63, green[lane]) << 5
            | dimmed(pixel & 31, blue[lane]);
    }
    *pixels = result;
}

#[inline(always)]
fn dimmed(channel: u16, kept: u16) -> u16 {
    channel.wrapping_mul(kept).wrapping_add(128) >> 8
}
