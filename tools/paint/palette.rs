//! The one palette of the demo. Each colour has a letter, so that a picture can be typed as a grid.

/// Ramps run from a cool shadow to a warm highlight.
#[rustfmt::skip]
const PALETTE: &[(char, u32)] = &[
    // Night to paper: outlines, stone, steel.
    ('0', 0x181425), ('1', 0x2c2743), ('2', 0x464466), ('3', 0x66688a), ('4', 0x8f91a8), ('5', 0xbcbcc4), ('6', 0xe6e2d8), ('7', 0xfffbea),
    // Leaves and grass.
    ('a', 0x173238), ('b', 0x1f5245), ('c', 0x2f7748), ('d', 0x4b9a4a), ('e', 0x70b650), ('f', 0xa2d25e), ('g', 0xd8ec86),
    // Wood, earth and sand.
    ('h', 0x38222e), ('i', 0x5c3636), ('j', 0x85523c), ('k', 0xad7848), ('l', 0xcfa064), ('m', 0xe8c88a), ('n', 0xf8e8b8),
    // Water and ice.
    ('o', 0x1e2a60), ('p', 0x284a94), ('q', 0x3474c0), ('r', 0x4aa2dc), ('s', 0x86d2ec), ('t', 0xccf4f4),
    // Roof tiles, fire and gold.
    ('u', 0x541c3c), ('v', 0x8c2a3e), ('w', 0xc44440), ('x', 0xe87044), ('y', 0xf8a848), ('z', 0xfcdc64),
    // Skin.
    ('A', 0x9c5a50), ('B', 0xd48c6c), ('C', 0xf4bc90), ('D', 0xfce0bc),
    // Plum to blossom.
    ('E', 0x3c2460), ('F', 0x684094), ('G', 0x9c68c0), ('H', 0xe088b8), ('I', 0xf8c0d0),
    // Teal cloth and slate.
    ('J', 0x1c5c6c), ('K', 0x2c8c8c), ('L', 0x60c4a8),
];

/// The RGBA value of a letter. `.` is empty, `_` is a see-through shadow, and `*` and `+` are see-through light.
pub fn colour(letter: char) -> [u8; 4] {
    match letter {
        '.' => [0; 4],
        '_' => [0x18, 0x14, 0x38, 0x50],
        '*' => [0xff, 0xd0, 0x58, 0x30],
        '+' => [0xff, 0xe0, 0x78, 0x58],
        _ => {
            let found = PALETTE.iter().find(|(name, _)| *name == letter);
            let (_, rgb) = found.unwrap_or_else(|| panic!("the palette has no {letter:?}"));
            let [_, r, g, b] = rgb.to_be_bytes();
            [r, g, b, 0xff]
        }
    }
}
