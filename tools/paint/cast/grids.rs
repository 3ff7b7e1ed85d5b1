//! Cuts, joins, dyes and outlines the grids of the cast.

use crate::canvas::Canvas;

/// Cuts apart pictures that are typed side by side with one space between them.
pub fn split(row: &Canvas) -> Vec<Canvas> {
    let width = (0..row.width).find(|&x| row.get(x, 0) == ' ').unwrap_or(row.width);
    (0..row.width).step_by(width as usize + 1).map(|x| row.crop(x, 0, width, row.height)).collect()
}

/// Lays frames of one size side by side.
pub fn join(frames: &[Canvas]) -> Canvas {
    let Canvas { width, height, .. } = frames[0];
    Canvas::from_fn(width * frames.len() as i32, height, |x, y| {
        frames[(x / width) as usize].get(x % width, y)
    })
}

/// Replaces each letter of `from` with the letter at the same place in `to`.
pub fn dyed(picture: &Canvas, from: &str, to: &str) -> Canvas {
    Canvas::from_fn(picture.width, picture.height, |x, y| {
        let letter = picture.get(x, y);
        from.chars().zip(to.chars()).find(|&(old, _)| old == letter).map_or(letter, |(_, new)| new)
    })
}

/// The dark colour that outlines a letter, tinted like the letter's ramp.
fn ink(letter: char) -> Option<char> {
    match letter {
        '.' | '_' => None,
        '4'..='7' => Some('1'),
        'b'..='g' | 'J'..='L' => Some('a'),
        'i'..='n' | 'y' | 'z' | 'A'..='D' => Some('h'),
        'p'..='t' => Some('o'),
        'v'..='x' | 'H' | 'I' => Some('u'),
        'F' | 'G' => Some('E'),
        _ => Some('0'),
    }
}

/// Adds a one-pixel outline all round.
pub fn outlined(picture: &Canvas) -> Canvas {
    Canvas::from_fn(picture.width, picture.height, |x, y| match picture.get(x, y) {
        '.' => [(0, 1), (1, 0), (-1, 0), (0, -1)]
            .into_iter()
            .find_map(|(dx, dy)| ink(picture.get(x + dx, y + dy)))
            .unwrap_or('.'),
        letter => letter,
    })
}
