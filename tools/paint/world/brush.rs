//! The drawing orders of the art files.
//!
//! | Order | Meaning |
//! |---|---|
//! | `put NAME X Y...` | Another picture, at each place; `flip` mirrors it, `lag=N` shifts its frames and `frame=N` takes just one |
//! | `rect PAINT X Y W H...`, `oval PAINT X Y W H...` | Filled shapes |
//! | `poly PAINT X Y...`, `line PAINT X Y...` | A filled polygon, a line through points |
//! | `gable PAINT X Y REACH DEPTH` | Two roof slopes that fall from a ridge starting at X Y |
//! | `box LETTERS X Y W H...` | A raised panel: outline, lit edge, face, shaded edge |
//! | `leaves RAMP X Y RADIUS...`, `needles RAMP X Y REACH HEIGHT...` | See [`super::foliage`] |
//! | `ball RAMP X Y W H...`, `cog RAMP X Y RADIUS TEETH DEGREES...` | See [`super::solids`] |
//! | `outline LETTER` | A line round everything so far |
//! | `arch RISE` | Bends everything so far upwards in the middle |
//! | `mirror X` | What is left of X, mirrored over what is right of it |
//! | `swap abc>def` | Other colours for everything so far |
//!
//! `PAINT` is a letter, a picture to repeat, `dark` or `light` for one step along the ramp, `same` for
//! what is there already, or `clear`. A word `abc>def` recolours what an order draws.

use super::art::{Art, Picture};
use super::{foliage, solids};
use crate::canvas::Canvas;

/// The palette's ramps, each led by the colour that its darkest shade falls to.
const RAMPS: [&str; 8] =
    ["01234567", "0abcdefg", "0hijklmn", "0opqrst", "huvwxyz", "iABCD", "1EFGHI", "aJKL"];

/// The colour `steps` lighter than `letter`, or darker when negative.
pub fn shade(letter: char, steps: isize) -> char {
    let shifted = RAMPS.iter().find_map(|ramp| {
        let index = ramp[1..].find(letter)? + 1;
        ramp.chars().nth(index.saturating_add_signed(steps).min(ramp.len() - 1))
    });
    shifted.unwrap_or(letter)
}

/// Sets one pixel. A shadow darkens paint that is already there.
pub fn dab(canvas: &mut Canvas, x: i32, y: i32, letter: char) {
    match (letter, canvas.get(x, y)) {
        ('.', _) => {}
        ('_', under) if under != '.' => canvas.set(x, y, shade(under, -1)),
        _ => canvas.set(x, y, letter),
    }
}

pub fn numbers(words: &[&str]) -> Vec<i32> {
    words.iter().filter_map(|word| word.parse().ok()).collect()
}

fn recolour(words: &[&str], letter: char) -> char {
    let mut swaps = words.iter().filter_map(|word| word.split_once('>'));
    swaps.find_map(|(from, to)| to.chars().nth(from.find(letter)?)).unwrap_or(letter)
}

fn points(width: i32, height: i32) -> impl Iterator<Item = (i32, i32)> {
    (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
}

/// Carries out one order on the frames `only`, or on every frame if there are none.
pub fn obey(art: &Art, picture: &mut Picture, words: &[&str], only: &[i32]) {
    let is_shape = matches!(words[0], "put" | "rect" | "oval" | "poly" | "line" | "gable");
    let is_named = words[1].len() > 1 && !matches!(words[1], "dark" | "light" | "same" | "clear");
    let source = (is_shape && is_named).then(|| art.get(words[1]));
    let number = |key| super::setting(words, key).map(|n| n.parse::<usize>().expect("a number of frames"));
    let lag = number("lag").unwrap_or(0);
    let frame = number("frame");
    if let Some(source) = source.filter(|_| frame.is_none()) {
        picture.lengthen(source.frames.len());
        picture.pace = picture.pace.or(source.pace);
    }
    for (index, canvas) in picture.frames.iter_mut().enumerate() {
        if only.is_empty() || only.contains(&(index as i32)) {
            let source = source.map(|source| source.frame(frame.unwrap_or(index + lag)));
            Brush { canvas, words, source }.draw();
        }
    }
}

struct Brush<'a> {
    canvas: &'a mut Canvas,
    words: &'a [&'a str],
    source: Option<&'a Canvas>,
}

impl Brush<'_> {
    fn draw(&mut self) {
        let paint = self.words[1];
        let n = numbers(&self.words[2..]);
        match self.words[0] {
            "put" => n.chunks(2).for_each(|n| self.put(n[0], n[1])),
            "rect" => n.chunks(4).for_each(|n| self.fill(n, |_, _| true)),
            "oval" => n.chunks(4).for_each(|n| self.oval(n)),
            "poly" => self.polygon(&n),
            "line" => n.windows(4).step_by(2).for_each(|n| self.line(n)),
            "gable" => self.gable(n[0], n[1], n[2], n[3]),
            "box" => n.chunks(4).for_each(|n| self.panel(n)),
            "leaves" => foliage::leaves(self.canvas, paint, &n),
            "needles" => n.chunks(4).for_each(|n| foliage::needles(self.canvas, paint, n)),
            "ball" => n.chunks(4).for_each(|n| solids::ball(self.canvas, paint, n)),
            "cog" => n.chunks(5).for_each(|n| solids::cog(self.canvas, paint, n)),
            "outline" => self.outline(),
            "arch" => {
                let flat = self.canvas.clone();
                let width = self.canvas.width;
                let rise = |x| numbers(self.words)[0] * 5 * x * (width - 1 - x) / (width * width);
                *self.canvas = Canvas::from_fn(width, flat.height, |x, y| flat.get(x, y + rise(x)));
            }
            "mirror" => {
                let axis = numbers(self.words)[0];
                let left = self.canvas.crop(0, 0, axis, self.canvas.height);
                self.canvas.stamp(&left.mirrored(), axis, 0);
            }
            "swap" => {
                for (x, y) in points(self.canvas.width, self.canvas.height) {
                    self.canvas.set(x, y, recolour(self.words, self.canvas.get(x, y)));
                }
            }
            order => panic!("{order:?} is not a drawing order"),
        }
    }

    /// Paints the pixel at `x`, `y` from the place `u`, `v` in the paint.
    fn paint(&mut self, x: i32, y: i32, u: i32, v: i32) {
        let under = self.canvas.get(x, y);
        let letter = match (self.source, self.words[1]) {
            (Some(source), _) => source.get(u.rem_euclid(source.width), v.rem_euclid(source.height)),
            (None, "dark") => return self.canvas.set(x, y, shade(under, -1)),
            (None, "light") => return self.canvas.set(x, y, shade(under, 1)),
            (None, "same") => under,
            (None, "clear") => return self.canvas.set(x, y, '.'),
            (None, letter) => letter.chars().next().expect("a letter"),
        };
        dab(self.canvas, x, y, recolour(self.words, letter));
    }

    fn put(&mut self, left: i32, top: i32) {
        let source = self.source.expect("a picture to put");
        let flip = self.words.contains(&"flip");
        for (x, y) in points(source.width, source.height) {
            self.paint(left + x, top + y, if flip { -1 - x } else { x }, y);
        }
    }

    fn fill(&mut self, area: &[i32], inside: impl Fn(i32, i32) -> bool) {
        for (x, y) in points(area[2], area[3]).filter(|&(x, y)| inside(x, y)) {
            self.paint(area[0] + x, area[1] + y, x, y);
        }
    }

    fn oval(&mut self, area: &[i32]) {
        let square = |n: i32| i64::from(n).pow(2);
        let w = area[2];
        let h = area[3];
        self.fill(area, |x, y| square((2 * x + 1 - w) * h) + square((2 * y + 1 - h) * w) <= square(w * h));
    }

    fn polygon(&mut self, n: &[i32]) {
        let corners: Vec<(i32, i32)> = n.chunks(2).map(|n| (2 * n[0], 2 * n[1])).collect();
        for (x, y) in points(self.canvas.width, self.canvas.height) {
            let px = 2 * x + 1;
            let py = 2 * y + 1;
            let sides = corners.iter().zip(corners.iter().cycle().skip(1));
            let crossed = sides.filter(|&(&(ax, ay), &(bx, by))| {
                (ay > py) != (by > py) && ((px - ax) * (by - ay) < (bx - ax) * (py - ay)) == (by > ay)
            });
            if crossed.count() % 2 == 1 {
                self.paint(x, y, x - n[0], y - n[1]);
            }
        }
    }

    fn line(&mut self, n: &[i32]) {
        let steps = (n[2] - n[0]).abs().max((n[3] - n[1]).abs()).max(1);
        for step in 0..=steps {
            let along = |from: i32, to: i32| from + (2 * (to - from) * step + steps).div_euclid(2 * steps);
            self.paint(along(n[0], n[2]), along(n[1], n[3]), step, 0);
        }
    }

    /// The slopes drop three pixels in four, and the one that faces away from the light is darker.
    fn gable(&mut self, ridge: i32, top: i32, reach: i32, depth: i32) {
        for (out, along) in points(reach, depth) {
            let y = top + along + out * 3 / 4;
            self.paint(ridge - 1 - out, y, along, out);
            self.paint(ridge + out, y, along, out);
            dab(self.canvas, ridge + out, y, '_');
        }
    }

    fn panel(&mut self, area: &[i32]) {
        let letters: Vec<char> = self.words[1].chars().collect();
        for (x, y) in points(area[2], area[3]) {
            let part = match (x.min(y), (area[2] - 1 - x).min(area[3] - 1 - y)) {
                (0, _) | (_, 0) => 0,
                (_, 1) => 3,
                (1, _) => 1,
                _ => 2,
            };
            dab(self.canvas, area[0] + x, area[1] + y, letters[part]);
        }
    }

    fn outline(&mut self) {
        let before = self.canvas.clone();
        let painted = |x, y| !matches!(before.get(x, y), '.' | '_');
        for (x, y) in points(before.width, before.height).filter(|&(x, y)| !painted(x, y)) {
            if painted(x - 1, y) || painted(x + 1, y) || painted(x, y - 1) || painted(x, y + 1) {
                self.paint(x, y, x, y);
            }
        }
    }
}
