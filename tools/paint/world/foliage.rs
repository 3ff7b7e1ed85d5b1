//! Grows the crowns of trees and bushes, lit from the top left.

use super::scramble;
use crate::canvas::Canvas;

/// One clump of leaves, as steps along the ramp: 2 is lighter, 1 the clump's own tone and 0 darker.
const CLUMP: [&str; 5] = [".221..", "221111", "111110", "01010.", ".0.0.."];

fn tone(ramp: &str, step: i32) -> char {
    ramp.as_bytes()[step.clamp(0, ramp.len() as i32 - 1) as usize] as char
}

/// Covers round lobes (x, y and radius each, the farthest first) with overlapping clumps.
pub fn leaves(canvas: &mut Canvas, ramp: &str, lobes: &[i32]) {
    let top = lobes.chunks(3).map(|lobe| lobe[1] - lobe[2]).min().expect("a lobe");
    let bottom = lobes.chunks(3).map(|lobe| lobe[1] + lobe[2]).max().expect("a lobe");
    let middle = lobes.chunks(3).map(|lobe| lobe[0]).sum::<i32>() / (lobes.len() as i32 / 3);
    for lobe in lobes.chunks(3) {
        let cx = lobe[0];
        let cy = lobe[1];
        let radius = lobe[2];
        let within = |x: i32, y: i32, radius: i32| x * x + y * y < radius * radius;
        for y in -radius..radius {
            for x in (-radius..radius).filter(|&x| within(x, y, radius)) {
                canvas.set(cx + x, cy + y + 1, tone(ramp, i32::from(y < radius / 2)));
            }
        }
        for row in (-radius / 3..=radius / 3).rev() {
            for column in -radius / 4 - 1..=radius / 4 {
                let jitter = scramble(cx + column, cy + row, 1) as i32;
                let x = column * 5 + (row & 1) * 2 + jitter % 2;
                let y = row * 3 + jitter / 2 % 2;
                if !within(x, y, radius - 1) {
                    continue;
                }
                let on_lobe = -(x * 45 + y * 105) / radius;
                let on_crown =
                    -((cx + x - middle) * 130 + (cy + y - (top + bottom) / 2) * 220) / (bottom - top);
                let step = ((285 + on_lobe + on_crown) / 100).clamp(1, ramp.len() as i32 - 2);
                for (v, marks) in (-2..).zip(CLUMP) {
                    for (u, mark) in (-3..).zip(marks.chars()) {
                        if let Some(lift) = mark.to_digit(3) {
                            canvas.set(cx + x + u, cy + y + v, tone(ramp, step + lift as i32 - 1));
                        }
                    }
                }
            }
        }
    }
}

/// One tier of a conifer: a cone (x, y, reach and height) with a hem of drooping points.
pub fn needles(canvas: &mut Canvas, ramp: &str, tier: &[i32]) {
    let cx = tier[0];
    let top = tier[1];
    let reach = tier[2];
    let height = tier[3];
    for x in -reach..reach {
        let out = x.max(-1 - x);
        let point = [3, 2, 0, 1, 2][(out + reach) as usize % 5];
        let hem = height - 3 + point - out * out * 3 / (reach * reach);
        let start = out * (height - 4) / reach;
        for y in start..=hem {
            let light = 2 - (x * 3 + reach).div_euclid(reach * 2);
            let streak = (out * height / (y + 4) + reach) % 5;
            let step = light + i32::from(streak < 2 && y > hem - 6) - i32::from(streak == 3);
            canvas.set(cx + x, top + y, tone(ramp, step + i32::from(y == start && x < 0)));
        }
        for y in top + hem + 1..top + hem + 3 {
            if !matches!(canvas.get(cx + x, y), '.' | '_') {
                canvas.set(cx + x, y, tone(ramp, 0));
            }
        }
    }
}
