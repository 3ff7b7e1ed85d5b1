//! The vectorised blitter against a plain per-pixel reference.

use crate::kit::picture;
use proptest::prelude::*;
use tilewalk::{Sprite, Surface};

const MOST: [u32; 3] = [31, 63, 31];

fn reference_channels(rgb: &[u8]) -> [u32; 3] {
    let channels = [0, 1, 2].map(|i| (f64::from(rgb[i]) * f64::from(MOST[i]) / 255.0).round() as u32);
    if channels == [31, 0, 31] { [31, 1, 31] } else { channels }
}

fn reference_blit(screen: &mut [Vec<[u32; 3]>], width: usize, pixels: &[[u8; 4]], [left, top]: [i32; 2]) {
    for (index, pixel) in pixels.iter().enumerate() {
        let x = i64::from(left) + (index % width) as i64;
        let y = i64::from(top) + (index / width) as i64;
        if let Some(under) = screen.get_mut(y as usize).and_then(|row| row.get_mut(x as usize)) {
            let paint = reference_channels(pixel);
            let weight = u32::from(pixel[3]) + u32::from(pixel[3] / 128);
            *under = [0, 1, 2].map(|i| (paint[i] * weight + under[i] * (256 - weight) + 128) / 256);
        }
    }
}

fn sprites() -> impl Strategy<Value = (usize, Vec<[u8; 4]>, [i32; 2])> {
    let place = |near: i32| prop_oneof![12 => -near..near, 1 => Just(i32::MIN), 1 => Just(i32::MAX), 1 => any::<i32>()];
    (prop_oneof![1..70_usize, Just(32), Just(64)], 1..12_usize, 0..3_usize).prop_flat_map(
        move |(width, height, kind)| {
            let pixel =
                any::<[u8; 4]>().prop_map(move |[r, g, b, a]| [r, g, b, [255, a / 128 * 255, a][kind]]);
            (Just(width), prop::collection::vec(pixel, width * height), [place(90), place(20)])
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 150, rng_seed: prop::test_runner::RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn the_blitter_equals_the_reference_at_any_size_and_place(width in 0..100_u32, height in 0..30_u32, sprites in prop::collection::vec(sprites(), 1..6)) {
        let mut surface = Surface::new(width, height);
        let mut expected = vec![vec![[0; 3]; width as usize]; height as usize];
        for (own_width, pixels, at) in sprites {
            let sprite = Sprite::from_rgba(own_width as u32, (pixels.len() / own_width) as u32, pixels.as_flattened()).unwrap();
            surface.blit(&sprite, at[0], at[1]);
            reference_blit(&mut expected, own_width, &pixels, at);
        }
        let flipped = expected.concat().into_iter().flat_map(|[r, g, b]| [r << 3 | r >> 2, g << 2 | g >> 4, b << 3 | b >> 2, 255].map(|byte| byte as u8));
        prop_assert_eq!(picture(&surface).into_raw(), flipped.collect::<Vec<u8>>());
    }
}

#[test]
fn white_stays_white_and_magenta_paint_stays_visible() {
    let mut surface = Surface::new(3, 1);
    surface.blit(
        &Sprite::from_rgba(3, 1, &[255, 255, 255, 255, 255, 0, 255, 255, 255, 0, 255, 0]).unwrap(),
        0,
        0,
    );
    assert_eq!([0, 1, 2, 3].map(|x| surface.pixel(x, 0)), [Some(0xFFFF), Some(0xF83F), Some(0), None]);
    assert_eq!(picture(&surface).get_pixel(0, 0).0, [255; 4]);
}

#[test]
fn a_sprite_with_the_wrong_number_of_bytes_is_refused() {
    assert_eq!(
        Sprite::from_rgba(2, 2, &[0; 15]).unwrap_err().to_string(),
        "a 2x2 sprite needs 16 bytes of RGBA, not 15"
    );
}
