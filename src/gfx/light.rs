//! A tint over a whole surface, with pools of light in it.
//! Every sum is in 16 bits and whole runs, which the compiler turns into vector code that gives the same pixels as any other.

use super::sprite::Row;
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
    /// The first run of the surface that it touches, and how many it does.
    first: usize,
    runs: usize,
}

/// The lights of one frame, and room to work in that is kept for the next.
pub struct Lights {
    lights: Vec<Light>,
    /// For each light in turn, how far across from it each pixel of its runs is.
    across: Vec<Row>,
    /// Of the row at hand.
    darkness: Vec<Row>,
}

impl Lights {
    pub fn new() -> Lights {
        Lights { lights: Vec::with_capacity(256), across: Vec::with_capacity(1024), darkness: Vec::new() }
    }

    /// The light is full out to half of `radius`, and fades from there.
    pub fn add(&mut self, surface: &Surface, Point { x, y }: Point, radius: i32) {
        let size = surface.bounds().max;
        let (left, right) = ((x - radius).max(0), (x + radius).min(size.x));
        if left < right && y + radius > 0 && y - radius < size.y {
            let first = left as usize / RUN;
            self.lights.push(Light { x, y, radius, first, runs: (right as usize).div_ceil(RUN) - first });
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
                self.across.push(Row(std::array::from_fn(|lane| light.squared(left + lane as i32))));
            }
        }
        self.darkness.resize((surface.width() as usize).div_ceil(RUN), Row([DARK; RUN]));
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
        (distance * distance * u64::from(RIM) / (self.radius as u64).pow(2)) as u16
    }
}

#[cfg_attr(not(no_avx2), multiversion::multiversion(targets("x86_64+avx512bw+avx512vl", "x86_64+avx2")))]
fn darken(surface: &mut Surface, lights: &[Light], across: &[Row], darkness: &mut [Row], loss: [u16; 3]) {
    for y in 0..surface.height() {
        darkness.fill(Row([DARK; RUN]));
        let mut rest = across;
        for light in lights {
            let (own, others) = rest.split_at(light.runs);
            rest = others;
            if (y as i32 - light.y).abs() < light.radius {
                let down = light.squared(y as i32 - light.y);
                for (dark, across) in darkness[light.first..].iter_mut().zip(own) {
                    shine(&mut dark.0, &across.0, down);
                }
            }
        }
        // The last run may reach into the gutter.
        let (runs, _) = surface.pixels[RUN + y as usize * surface.stride..].as_chunks_mut();
        for (pixels, dark) in runs.iter_mut().zip(&*darkness) {
            multiply(pixels, &dark.0, loss);
        }
    }
}

// Nothing in these two can overflow, and a check for that would keep them from vector code.

#[inline(always)]
fn shine(darkness: &mut Run, across: &Run, down: u16) {
    let mut result = *darkness;
    for lane in 0..RUN {
        let out = across[lane].wrapping_add(down).saturating_sub(RIM / 4).min(FADE) / DARK;
        // An S-curve, so that neither end of the fade shows as a ring.
        let eased = (out.wrapping_mul(out) / DARK).wrapping_mul((3 * DARK).wrapping_sub(out << 1)) / DARK;
        result[lane] = result[lane].wrapping_mul(eased) / DARK;
    }
    *darkness = result;
}

#[inline(always)]
fn multiply(pixels: &mut Run, darkness: &Run, [red, green, blue]: [u16; 3]) {
    let mut result = *pixels;
    for lane in 0..RUN {
        let (pixel, dark) = (result[lane], darkness[lane]);
        result[lane] = dimmed(pixel >> 11, red, dark) << 11
            | dimmed(pixel >> 5 & 63, green, dark) << 5
            | dimmed(pixel & 31, blue, dark);
    }
    *pixels = result;
}

#[inline(always)]
fn dimmed(channel: u16, loss: u16, dark: u16) -> u16 {
    let kept = 256_u16.wrapping_sub(loss.wrapping_mul(dark) / DARK);
    channel.wrapping_mul(kept).wrapping_add(128) >> 8
}
