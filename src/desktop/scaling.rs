//! How large the window is at first, where the picture goes in it, and how it is enlarged with no GPU.

use crate::gfx::Surface;
use crate::math::{Point, Rect};
use crate::sim::SCREEN;

/// The largest whole scale that fits; 0 if none does.
fn zoom(window: Point) -> i32 {
    (window.x / SCREEN.x).min(window.y / SCREEN.y)
}

/// The largest whole scale that leaves a display room for a title bar and a task bar.
pub fn first_zoom(display: Point, scale_factor: f64) -> i32 {
    const BARS: f64 = 88.0;
    zoom(display - Point::new(0, (BARS * scale_factor) as i32)).max(1)
}

/// A window, in physical pixels, and whether the picture is to reach its edge.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Fit {
    pub window: Point,
    pub fills: bool,
}

impl Fit {
    pub fn is_whole(self) -> bool {
        !self.fills && zoom(self.window) > 0
    }

    /// Where the picture goes, which is always in the middle.
    fn viewport(self) -> Rect {
        let Point { x: across, y: down } = self.window;
        let size = if self.is_whole() {
            Point::new(SCREEN.x * zoom(self.window), SCREEN.y * zoom(self.window))
        } else {
            Point::new(
                across.min(down * SCREEN.x / SCREEN.y).max(1),
                down.min(across * SCREEN.y / SCREEN.x).max(1),
            )
        };
        Rect::new((across - size.x) / 2, (down - size.y) / 2, size.x, size.y)
    }

    /// The frame's pixel at a point of the window.
    pub fn frame_point(self, x: f64, y: f64) -> Point {
        let view = self.viewport();
        let along = |at: f64, start: i32, seen: i32, whole: i32| {
            ((at - f64::from(start)) * f64::from(whole) / f64::from(seen)).floor().clamp(-1.0, whole.into())
                as i32
        };
        Point::new(
            along(x, view.min.x, view.size().x, SCREEN.x),
            along(y, view.min.y, view.size().y, SCREEN.y),
        )
    }

    pub fn scale(self, frame: &Surface, words: &mut [u32]) {
        let view = self.viewport();
        let stride = self.window.x as usize;
        let left = view.min.x as usize;
        let right = view.max.x as usize;
        let size = view.size();
        let mut rows = (size.x % SCREEN.x != 0 || size.y % SCREEN.y != 0).then(|| Stretched::new(size.x));
        for (y, row) in (-view.min.y..).zip(words.chunks_exact_mut(stride)) {
            if !(0..size.y).contains(&y) {
                row.fill(0);
                continue;
            }
            row[..left].fill(0);
            row[right..].fill(0);
            let (source, share) = source_of(y, size.y, SCREEN.y);
            match &mut rows {
                Some(rows) => rows.write(frame, source, share, &mut row[left..right]),
                None => {
                    frame.write_xrgb_row(source as u32, (size.x / SCREEN.x) as usize, &mut row[left..right])
                }
            }
        }
    }
}

/// The frame's pixel under one of the window's, and out of 256 how much of the next one lies under it too.
/// Only a pixel that straddles two is mixed, so the picture stays sharp and its lines even.
fn source_of(at: i32, seen: i32, whole: i32) -> (usize, u32) {
    let source = at * whole / seen;
    let beyond = ((at + 1) * whole - (source + 1) * seen).clamp(0, whole);
    (source as usize, if seen > whole { (beyond * 256 / whole) as u32 } else { 0 })
}

fn mix(first: u32, second: u32, share: u32) -> u32 {
    let part = |mask: u32| (((first & mask) * (256 - share) + (second & mask) * share) >> 8) & mask;
    part(0xff_00ff) | part(0xff00)
}

/// Two rows of the frame at the window's width, each kept for as long as the window's rows need it.
struct Stretched {
    columns: Vec<(usize, u32)>,
    rows: [(Option<usize>, Vec<u32>); 2],
}

impl Stretched {
    fn new(width: i32) -> Stretched {
        let columns = (0..width).map(|x| source_of(x, width, SCREEN.x)).collect();
        Stretched { columns, rows: [(); 2].map(|()| (None, vec![0; width as usize])) }
    }

    fn prepare(&mut self, frame: &Surface, y: usize) {
        let (held, row) = &mut self.rows[y % 2];
        if held.replace(y) != Some(y) {
            let mut plain = [0; SCREEN.x as usize + 1];
            frame.write_xrgb_row(y as u32, 1, &mut plain[..SCREEN.x as usize]);
            for (word, &(x, share)) in row.iter_mut().zip(&self.columns) {
                *word = mix(plain[x], plain[x + 1], share);
            }
        }
    }

    fn write(&mut self, frame: &Surface, y: usize, share: u32, out: &mut [u32]) {
        self.prepare(frame, y);
        if share == 0 {
            return out.copy_from_slice(&self.rows[y % 2].1);
        }
        self.prepare(frame, y + 1);
        let above = &self.rows[y % 2].1;
        let below = &self.rows[(y + 1) % 2].1;
        for (word, (above, below)) in out.iter_mut().zip(above.iter().zip(below)) {
            *word = mix(*above, *below, share);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn scaled(frame: &Surface, width: i32, height: i32, fills: bool) -> (Rect, Vec<u32>) {
        let fit = Fit { window: Point::new(width, height), fills };
        let mut words = vec![7; (width * height) as usize];
        fit.scale(frame, &mut words);
        (fit.viewport(), words)
    }

    #[test]
    fn the_picture_is_whole_and_centred_in_any_window() {
        let mut frame = Surface::new(640, 480);
        frame.clear([255; 3]);
        for (width, height, fills, expected) in [
            (640, 480, false, Rect::new(0, 0, 640, 480)),
            (800, 600, false, Rect::new(80, 60, 640, 480)),
            (1920, 1080, false, Rect::new(320, 60, 1280, 960)),
            (1920, 1080, true, Rect::new(240, 0, 1440, 1080)),
            (1366, 768, true, Rect::new(171, 0, 1024, 768)),
            (320, 900, false, Rect::new(0, 330, 320, 240)),
            (1, 1, false, Rect::new(0, 0, 1, 1)),
        ] {
            let (view, words) = scaled(&frame, width, height, fills);
            let white = (expected.size().x * expected.size().y) as usize;
            assert_eq!(view, expected);
            assert_eq!(
                [0xff_ffff, 0].map(|word| words.iter().filter(|own| **own == word).count()),
                [white, words.len() - white]
            );
        }
    }

    #[test]
    fn filling_mixes_only_the_pixels_that_straddle_an_edge() {
        let mut frame = Surface::new(640, 480);
        frame.fill(Rect::new(1, 0, 1, 480), crate::gfx::color::WHITE);
        let (_, words) = scaled(&frame, 1600, 1200, true);
        assert_eq!(words[..7], [0, 0, 0x7f_7f7f, 0xff_ffff, 0xff_ffff, 0, 0]);
    }

    #[test]
    fn the_first_window_is_the_largest_that_fits() {
        let displays =
            [(1920, 1080, 1.0), (1366, 768, 1.5), (3840, 2160, 2.0), (1920, 1080, 1.5), (600, 400, 1.0)];
        assert_eq!(displays.map(|(x, y, scale)| first_zoom(Point::new(x, y), scale)), [2, 1, 4, 1, 1]);
    }
}
