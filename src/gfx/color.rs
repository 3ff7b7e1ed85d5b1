//! Sixteen-bit colour: five bits of red, six of green, five of blue.

/// Magenta, which a keyed blit skips.
pub const KEY: u16 = 0xF81F;
pub const BLACK: u16 = 0;
pub const WHITE: u16 = 0xFFFF;
/// The weight at which [`blend`] gives the source alone.
pub const OPAQUE: u16 = 256;

/// The nearest 5/6/5 value. Paint that lands on the key moves one green step, to stay visible.
pub const fn pack([r, g, b]: [u8; 3]) -> u16 {
    let r = (r as u16 * 31 + 127) / 255;
    let g = (g as u16 * 63 + 127) / 255;
    let b = (b as u16 * 31 + 127) / 255;
    let color = r << 11 | g << 5 | b;
    if color == KEY { KEY | 1 << 5 } else { color }
}

pub const fn hex(rgb: u32) -> u16 {
    let [_, r, g, b] = rgb.to_be_bytes();
    pack([r, g, b])
}

/// Reads `RRGGBB`, with or without `#`.
pub fn parse(text: &str) -> Option<[u8; 3]> {
    let digits = text.trim().trim_start_matches('#');
    let [_, r, g, b] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    (digits.len() == 6 && !digits.starts_with('+')).then_some([r, g, b])
}

/// Eight bits a channel, by bit replication, so that white stays white.
#[inline(always)]
pub fn expand(color: u16) -> [u16; 3] {
    [
        (color >> 8) & 0xF8 | color >> 13,
        (color >> 3) & 0xFC | (color >> 9) & 3,
        (color << 3) & 0xF8 | (color >> 2) & 7,
    ]
}

/// `source` over `under`, at a `weight` from 0 to [`OPAQUE`]. Nothing here outgrows 16 bits.
#[inline(always)]
pub fn blend(source: u16, under: u16, weight: u16) -> u16 {
    let mix = |shift: u32, mask: u16| {
        let source = (source >> shift) & mask;
        let under = (under >> shift) & mask;
        (source * weight + under * (OPAQUE - weight) + OPAQUE / 2) >> 8 << shift
    };
    mix(11, 31) | mix(5, 63) | mix(0, 31)
}
