//! Rain and snow. Where each drop is follows from its number and the tick, so nothing is stored and no random numbers
//! are used.

use crate::content::show::Weather;
use crate::gfx::{Sprite, Surface};
use crate::math::{Hasher, Point};
use crate::sim::SCREEN;
use std::sync::LazyLock;

/// Drops keep their place on the map, in a pattern that repeats just beyond the edges of the screen.
const MARGIN: i32 = 32;
const FIELD: Point = Point::new(SCREEN.x + 2 * MARGIN, SCREEN.y + 2 * MARGIN);

const DROPS: u64 = 210;
const FALL_TICKS: u64 = 8;
/// How far a drop moves in a tick, which is also the slant of its streak.
const FALL: Point = Point::new(-6, 24);
const FLAKES: u64 = 300;

/// `#` is the most opaque, and `.` is clear. Each is two pixels, as in doubled art.
fn sprite(rows: &[&str], [red, green, blue]: [u8; 3]) -> Sprite {
    Sprite::from_fn(2 * rows[0].len() as u32, 2 * rows.len() as u32, |x, y| {
        let alpha = match rows[y as usize / 2].as_bytes()[x as usize / 2] {
            b'#' => 240,
            b'*' => 176,
            b'+' => 116,
            b'-' => 64,
            _ => 0,
        };
        [red, green, blue, alpha]
    })
}

const WATER: [u8; 3] = [0xcc, 0xe4, 0xf8];
static STREAKS: LazyLock<[Sprite; 2]> = LazyLock::new(|| {
    let near = ["..-", "..-", "..+", ".+.", ".+.", ".*.", ".*.", "*..", "*..", "#.."];
    [&near[..], &[".-", ".-", ".-", "+.", "+.", "+."]].map(|rows| sprite(rows, WATER))
});
static SPLASH: LazyLock<[Sprite; 3]> = LazyLock::new(|| {
    [
        [".......", ".......", "..*.*..", "...*..."],
        [".......", ".*...*.", ".......", "..+++.."],
        ["+.....+", ".......", ".-...-.", "..---.."],
    ]
    .map(|rows| sprite(&rows, WATER))
});
/// From the furthest to the nearest.
static SNOW: LazyLock<[Sprite; 3]> = LazyLock::new(|| {
    [&["*"][..], &["##", "##"], &["-#-", "###", "-#-"]].map(|rows| sprite(rows, [0xff, 0xff, 0xff]))
});

pub fn draw(weather: Weather, tick: u64, camera: Point, surface: &mut Surface) {
    match weather {
        Weather::Clear => {}
        Weather::Rain => rain(tick, camera, surface),
        Weather::Snow => snow(tick, camera, surface),
    }
}

fn rain(tick: u64, camera: Point, surface: &mut Surface) {
    let life = FALL_TICKS + SPLASH.len() as u64;
    for drop in 0..DROPS {
        let round = (tick + drop) / life;
        let age = (tick + drop) % life;
        let landing = somewhere(Hasher::default().number(drop).number(round).finish());
        let to_go = FALL_TICKS.saturating_sub(age) as i32;
        let at = on_screen(landing - Point::new(FALL.x * to_go, FALL.y * to_go) - camera);
        let look = match age.checked_sub(FALL_TICKS) {
            None => &STREAKS[drop as usize % STREAKS.len()],
            Some(since) => &SPLASH[since as usize],
        };
        surface.blit(look, at.x - look.width() as i32 / 2, at.y - look.height() as i32);
    }
}

fn snow(tick: u64, camera: Point, surface: &mut Surface) {
    /// Ticks from one side of a sway to the other.
    const SWAY: u64 = 48;
    for flake in 0..FLAKES {
        let depth = [0, 1, 0, 1, 2][flake as usize % 5];
        let chance = Hasher::default().number(flake).finish();
        // In quarters of a pixel.
        let sink = 4 + 3 * depth + chance % 3;
        let drift = 1 + (chance >> 2) % (2 + depth);
        let phase = (tick + (chance >> 8) % (2 * SWAY)) % (2 * SWAY);
        let swing = ((phase % SWAY) * (SWAY - phase % SWAY) * (depth + 2) / 160) as i32;
        let way = Point::new(
            if phase < SWAY { swing } else { -swing } - (tick * drift / 4 % FIELD.x as u64) as i32,
            (tick * sink / 4 % FIELD.y as u64) as i32,
        );
        let at = on_screen(somewhere(chance) + way - camera);
        surface.blit(&SNOW[depth as usize], at.x, at.y);
    }
}

fn somewhere(chance: u64) -> Point {
    Point::new((chance >> 16 & 0xffff) as i32 % FIELD.x, (chance >> 32 & 0xffff) as i32 % FIELD.y)
}

fn on_screen(at: Point) -> Point {
    Point::new(at.x.rem_euclid(FIELD.x) - MARGIN, at.y.rem_euclid(FIELD.y) - MARGIN)
}
