//! Shades round things, lit from the top left. A ramp's first letter is the outline, and the rest run from dark to light.

use crate::canvas::Canvas;
use std::f64::consts::TAU;

const SIDES: [(i32, i32); 4] = [(-1, 0), (1, 0), (0, -1), (0, 1)];

/// Paints the pixels of an area that are `inside`, each with the step of the ramp that `light`, from 0 to 1, gives it.
fn shade(
    canvas: &mut Canvas,
    ramp: &str,
    area: &[i32],
    inside: impl Fn(i32, i32) -> bool,
    light: impl Fn(i32, i32) -> f64,
) {
    let ramp: Vec<char> = ramp.chars().collect();
    for y in 0..area[3] {
        for x in (0..area[2]).filter(|&x| inside(x, y)) {
            let is_edge = SIDES.iter().any(|(dx, dy)| !inside(x + dx, y + dy));
            let step = if is_edge { 0 } else { 1 + (light(x, y) * (ramp.len() as f64 - 1.6)) as usize };
            canvas.set(area[0] + x, area[1] + y, ramp[step]);
        }
    }
}

/// A glossy oval: x, y, width and height.
pub fn ball(canvas: &mut Canvas, ramp: &str, area: &[i32]) {
    let from_middle = |at: i32, size: i32| f64::from(2 * at + 1 - size) / f64::from(size);
    let normal = |x, y| (from_middle(x, area[2]), from_middle(y, area[3]));
    let inside = |x, y| {
        let (u, v) = normal(x, y);
        u * u + v * v <= 1.0
    };
    let light = |x, y| {
        let (u, v) = normal(x, y);
        let facing = -0.38 * u - 0.55 * v + 0.74 * (1.0 - u * u - v * v).sqrt();
        ((facing + 0.35) / 1.35).clamp(0.0, 1.0).powf(1.6)
    };
    shade(canvas, ramp, area, inside, light);
}

/// A toothed wheel: its middle, its radius, its teeth, and the degrees by which it has turned. A large one has spokes.
pub fn cog(canvas: &mut Canvas, ramp: &str, wheel: &[i32]) {
    let side = 2 * wheel[2];
    let radius = f64::from(wheel[2]);
    let teeth = f64::from(wheel[3]);
    let root = radius - (1.9 * radius / teeth).max(2.0);
    let polar = |x: i32, y: i32| {
        let u = f64::from(x) + 0.5 - radius;
        let v = f64::from(y) + 0.5 - radius;
        (u.hypot(v), v.atan2(u) / TAU - f64::from(wheel[4]) / 360.0)
    };
    let inside = |x, y| {
        let (out, turn) = polar(x, y);
        let from_nearest =
            |count: f64| ((turn * count + 0.5).rem_euclid(1.0) - 0.5).abs() / count * TAU * out;
        let is_tooth = out < radius && from_nearest(teeth) < 2.1 * root / teeth;
        let is_gap =
            radius > 17.0 && (0.34 * root..0.74 * root).contains(&out) && from_nearest(6.0) > 0.09 * root;
        (out < root || is_tooth) && !is_gap
    };
    let light = |x, y| match polar(x, y).0 / root {
        ..0.1 => 0.0,
        0.1..0.2 => 0.8,
        _ if !inside(x - 1, y - 2) => 1.0,
        _ if !inside(x + 1, y + 2) => 0.0,
        _ if x + y < side => 0.7,
        _ => 0.4,
    };
    shade(canvas, ramp, &[wheel[0] - wheel[2], wheel[1] - wheel[2], side, side], inside, light);
}
