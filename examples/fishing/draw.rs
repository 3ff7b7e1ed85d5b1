//! How fishing looks. It reads the game and keeps nothing, and its sums are whole, so every machine draws the same frame.

use crate::rules::{BAR, FLIGHT, LANDED, NIBBLE, REACH};
use tilewalk::{Game, Surface};

type Point = [i32; 2];
type Rgb = [u8; 3];

const INK: Rgb = [40, 28, 48];
const WHITE: Rgb = [248, 244, 224];
const RED: Rgb = [224, 56, 48];
const GOLD: Rgb = [248, 200, 72];
const GREEN: Rgb = [112, 200, 88];
const WOOD: Rgb = [168, 108, 56];
const FOAM: Rgb = [168, 216, 248];
const DEEP: Rgb = [36, 84, 156];
/// The backs of the roach, the perch and the Alderman.
const SCALES: [Rgb; 3] = [[160, 184, 200], [136, 168, 64], GOLD];

const FLOAT: &[&str] =
    &["..#g#..", "..#g#..", ".#rrr#.", "#rwrrr#", "#rrrrr#", "#wwwww#", "#wwwww#", ".#www#."];
const ALARM: &[&str] = &[".##.", "#gg#", "#gg#", "#gg#", "#gg#", ".##.", "#gg#", ".##."];
const FISH: &[&str] = &[
    ".....###......",
    "..###rrr#...##",
    ".#sssssss#.#r#",
    "#sw#ssssss#rr#",
    "#ssssssssssr#.",
    "#wwwsrwwss#rr#",
    ".#wwwwrww#.#r#",
    "..#######...##",
];
const SHADOW: [&[&str]; 2] = [
    &["..ddddd....dd", "ddddddddd.dd.", "dddddddddddd.", "ddddddddd.dd.", "..ddddd......"],
    &["..ddddd......", "ddddddddd.dd.", "dddddddddddd.", "ddddddddd.dd.", "..ddddd....dd"],
];

pub fn draw(game: &Game, surface: &mut Surface) {
    let number = |name| game.variable(name).map_or(0, |value| value.to_int());
    let phase = game.variable("phase").map(|value| value.to_string()).unwrap_or_default();
    let state = game.state();
    let tick = (state.tick() % 7200) as i32;
    let clock = number("clock");
    let scales = SCALES[number("strength").clamp(1, 3) as usize - 1];
    let shadow = SHADOW[(tick / 6 % 2) as usize];
    let hero = game.to_screen(state.hero().tile());
    let hand = offset(hero, 24, 12);
    let overhead = offset(hero, 16, -38);
    let spot = offset(game.to_screen([number("float_x"), number("float_y")]), 16, 16);
    let shore = [hero[0] + 96, spot[1]];

    let is_idle = phase == "idle";
    let swimming = 3 - number("caught") - i32::from(!is_idle && phase != "landed");
    for (index, home) in (0..swimming).zip([[14, 9], [12, 5], [15, 6]]) {
        let time = tick + 70 * index;
        let at = offset(game.to_screen(home), wave(time, 240, 40), wave(time, 90, 3));
        stamp(surface, shadow, at, time % 240 >= 120, DEEP);
    }

    let mut tip = offset(hand, 36, -36);
    let mut sag = 14;
    let sunk;
    let float = match phase.as_str() {
        "cast" => {
            tip = between(offset(hand, -16, -48), tip, clock.min(4), 4, 0);
            sunk = 0;
            between(tip, spot, clock, FLIGHT, -70)
        }
        "wait" => {
            let since = clock % NIBBLE;
            let away = if clock < NIBBLE { 2 * (NIBBLE - clock) } else { since.min(NIBBLE - since) };
            stamp(surface, shadow, offset(spot, 18 + away, 6), false, DEEP);
            ripple(surface, spot, since);
            sunk = if since < 5 { 3 } else { 1 + since / 9 % 2 };
            spot
        }
        "bite" => {
            splash(surface, spot, clock);
            stamp(surface, ALARM, overhead, false, GOLD);
            tip = offset(hand, 42, -22);
            sag = 0;
            sunk = FLOAT.len() as i32;
            spot
        }
        "reel" => {
            let out = between(offset(spot, 48, 0), shore, number("reeled"), LANDED, 0);
            let at = offset(out, 0, (number("fish") - BAR / 2) / 12);
            stamp(surface, shadow, offset(at, 24, 2), true, DEEP);
            splash(surface, at, clock % 12);
            tip = offset(hand, 40, -26 + wave(clock, 6, 2));
            sag = 0;
            sunk = 3;
            draw_bar(surface, offset(hero, 100, -92), number, scales);
            at
        }
        "leap" => {
            splash(surface, shore, clock);
            return stamp(surface, FISH, between(shore, overhead, clock, FLIGHT, -60), false, scales);
        }
        "landed" => return stamp(surface, FISH, offset(overhead, 0, wave(tick, 12, 2)), false, scales),
        "idle" => return,
        _ => {
            sag = 0;
            sunk = 0;
            offset(tip, wave(tick, 30, 3), 26)
        }
    };
    curve(surface, tip, float, sag, 1, WHITE);
    curve(surface, offset(hand, 0, 2), offset(tip, 0, 2), -5, 2, INK);
    curve(surface, hand, tip, -5, 2, WOOD);
    let dry = &FLOAT[..FLOAT.len() - sunk as usize];
    stamp(surface, dry, offset(float, 0, 2 - dry.len() as i32), false, RED);
}

/// The net, the fish, and below them how much line has been reeled in.
fn draw_bar(surface: &mut Surface, [x, y]: Point, number: impl Fn(&'static str) -> i32, scales: Rgb) {
    let along = |place: i32| 14 + place * 192 / BAR;
    let is_netted = (number("fish") - number("net")).abs() <= REACH;
    let reeled = number("reeled");
    let mut fill = |left: i32, top: i32, width: i32, height: i32, color| {
        surface.fill_rect(x + left, y + top, width as u32, height as u32, color);
    };
    fill(-4, -6, 228, 46, INK);
    fill(-6, -4, 232, 42, INK);
    fill(-4, -4, 228, 42, WOOD);
    fill(0, 0, 220, 24, DEEP);
    let net = along(number("net") - REACH) - 8;
    let width = along(2 * REACH) + 2;
    fill(net, 0, width, 24, if is_netted { WHITE } else { INK });
    fill(net + 2, 2, width - 4, 20, if is_netted { GREEN } else { [64, 128, 88] });
    fill(0, 28, 220, 6, INK);
    fill(0, 28, reeled * 220 / LANDED, 6, if reeled < LANDED / 4 { RED } else { GOLD });
    stamp(surface, FISH, [x + along(number("fish")), y + 12], number("fish_goal") > number("fish"), scales);
}

/// A broken ring that widens with its age.
fn ripple(surface: &mut Surface, centre: Point, age: i32) {
    let radius = 8 + age;
    for x in (-radius..=radius).filter(|x| age < 14 || (age < 22 && x % 4 == 0)) {
        let y = (radius * radius - x * x).isqrt() / 2;
        dot(surface, offset(centre, x, y), 2, FOAM);
        dot(surface, offset(centre, x, -y), 2, FOAM);
    }
}

fn splash(surface: &mut Surface, centre: Point, age: i32) {
    ripple(surface, centre, age);
    for side in [-3, -2, -1, 1, 2, 3].into_iter().filter(|_| age < 12) {
        let at = between(centre, offset(centre, 8 * side, 0), age, 12, 6 * side.abs() - 32);
        dot(surface, at, 4, WHITE);
    }
}

/// Draws a picture by its middle, two pixels to a letter. `own` is the colour of `s`.
fn stamp(surface: &mut Surface, rows: &[&str], middle: Point, is_mirrored: bool, own: Rgb) {
    for (y, row) in (0..).zip(rows) {
        for (x, letter) in (0..).zip(row.chars()) {
            let color = match letter {
                '#' => INK,
                'w' => WHITE,
                'r' => RED,
                'g' => GOLD,
                'd' => DEEP,
                's' => own,
                _ => continue,
            };
            let across = 2 * x + 1 - row.len() as i32;
            let at = offset(middle, if is_mirrored { -across } else { across }, 2 * y - rows.len() as i32);
            dot(surface, at, 2, color);
        }
    }
}

fn curve(surface: &mut Surface, from: Point, to: Point, sag: i32, thickness: u32, color: Rgb) {
    for step in 0..=256 {
        let [x, y] = between(from, to, step, 256, sag);
        surface.fill_rect(x, y, thickness, thickness, color);
    }
}

/// A square on the tiles' own grid of double pixels.
fn dot(surface: &mut Surface, [x, y]: Point, size: u32, color: Rgb) {
    surface.fill_rect(x & !1, y & !1, size, size, color);
}

/// A point of the way from one to another, on an arc whose middle hangs down by `sag`.
fn between(from: Point, to: Point, step: i32, steps: i32, sag: i32) -> Point {
    let straight = [0, 1].map(|axis| from[axis] + (to[axis] - from[axis]) * step / steps);
    offset(straight, 0, 4 * sag * step * (steps - step) / (steps * steps))
}

/// Goes from `size` to `-size` and back in each period.
fn wave(time: i32, period: i32, size: i32) -> i32 {
    (time % period - period / 2).abs() * 4 * size / period - size
}

fn offset([x, y]: Point, right: i32, down: i32) -> Point {
    [x + right, y + down]
}
