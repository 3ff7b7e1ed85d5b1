//! Blend modes, as the SVG compositing specification defines them over an opaque backdrop.
//! They are worked out in whole numbers, so that every machine draws them alike.

use super::color::{self, OPAQUE};
use std::sync::OnceLock;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum BlendMode {
    #[default]
    Normal,
    Add,
    Multiply,
    Screen,
    Overlay,
    Darken,
    Lighten,
    ColorDodge,
    ColorBurn,
    HardLight,
    SoftLight,
    Difference,
    Exclusion,
}

/// A channel at full strength.
const FULL: i64 = 1 << 16;

/// What a mode makes of each pair of channel values, by source and then by backdrop.
pub(super) struct BlendTable {
    mode: BlendMode,
    five_bits: [[u8; 32]; 32],
    six_bits: [[u8; 64]; 64],
}

impl BlendMode {
    pub const NAMES: [(&str, BlendMode); 13] = [
        ("normal", BlendMode::Normal),
        ("add", BlendMode::Add),
        ("multiply", BlendMode::Multiply),
        ("screen", BlendMode::Screen),
        ("overlay", BlendMode::Overlay),
        ("darken", BlendMode::Darken),
        ("lighten", BlendMode::Lighten),
        ("color-dodge", BlendMode::ColorDodge),
        ("color-burn", BlendMode::ColorBurn),
        ("hard-light", BlendMode::HardLight),
        ("soft-light", BlendMode::SoftLight),
        ("difference", BlendMode::Difference),
        ("exclusion", BlendMode::Exclusion),
    ];

    pub(super) fn blend_table(self) -> &'static BlendTable {
        static TABLES: [OnceLock<BlendTable>; BlendMode::NAMES.len()] =
            [const { OnceLock::new() }; BlendMode::NAMES.len()];
        TABLES[self as usize].get_or_init(|| BlendTable {
            mode: self,
            five_bits: self.table(),
            six_bits: self.table(),
        })
    }

    fn table<const LEVELS: usize>(self) -> [[u8; LEVELS]; LEVELS] {
        let most = LEVELS as i64 - 1;
        let mut table = [[0; LEVELS]; LEVELS];
        for (source, row) in (0..).zip(&mut table) {
            for (under, entry) in (0..).zip(row) {
                let mixed = self.channel(source * FULL / most, under * FULL / most);
                *entry = ((mixed.clamp(0, FULL) * most + FULL / 2) / FULL) as u8;
            }
        }
        table
    }

    fn channel(self, source: i64, under: i64) -> i64 {
        match self {
            BlendMode::Normal => source,
            BlendMode::Add => source + under,
            BlendMode::Multiply => source * under / FULL,
            BlendMode::Screen => source + under - source * under / FULL,
            BlendMode::Overlay => BlendMode::HardLight.channel(under, source),
            BlendMode::Darken => source.min(under),
            BlendMode::Lighten => source.max(under),
            BlendMode::ColorDodge => under * FULL / (FULL - source).max(1),
            BlendMode::ColorBurn => FULL - (FULL - under) * FULL / source.max(1),
            BlendMode::HardLight if 2 * source <= FULL => BlendMode::Multiply.channel(2 * source, under),
            BlendMode::HardLight => BlendMode::Screen.channel(2 * source - FULL, under),
            BlendMode::SoftLight => soft_light(source, under),
            BlendMode::Difference => (source - under).abs(),
            BlendMode::Exclusion => source + under - 2 * source * under / FULL,
        }
    }
}

fn soft_light(source: i64, under: i64) -> i64 {
    let push = 2 * source - FULL;
    let room = if push <= 0 {
        under * (FULL - under) / FULL
    } else if 4 * under <= FULL {
        ((16 * under - 12 * FULL) * under / FULL + 3 * FULL) * under / FULL
    } else {
        (under * FULL).isqrt() - under
    };
    under + push * room / FULL
}

impl BlendTable {
    /// `source` on `under`, at a `weight` from 0 to [`OPAQUE`].
    #[inline]
    pub fn mix(&self, source: u16, under: u16, weight: u16) -> u16 {
        if self.mode == BlendMode::Add && weight != OPAQUE {
            // Faint light is dimmed before it is added, and so can still reach white.
            return self.look_up(color::blend(source, color::BLACK, weight), under);
        }
        color::blend(self.look_up(source, under), under, weight)
    }

    #[inline]
    fn look_up(&self, source: u16, under: u16) -> u16 {
        let source = usize::from(source);
        let under = usize::from(under);
        let red = self.five_bits[source >> 11][under >> 11];
        let green = self.six_bits[source >> 5 & 63][under >> 5 & 63];
        let blue = self.five_bits[source & 31][under & 31];
        u16::from(red) << 11 | u16::from(green) << 5 | u16::from(blue)
    }
}
