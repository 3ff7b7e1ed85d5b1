//! Makes the game's font from the grids in `font.txt`.

use crate::canvas::Canvas;
use crate::world::bdf;

const SPACE: i32 = 4;

pub fn text() -> String {
    let mut letters = vec![(' ', Canvas::new(SPACE, 1))];
    // The first paragraph describes the file.
    for band in include_str!("font.txt").split("\n\n").skip(1) {
        let (names, rows) = band.split_once('\n').expect("rows under the names");
        let rows: Vec<Vec<&str>> = rows.lines().map(|row| row.split_whitespace().collect()).collect();
        for (index, letter) in names.chars().filter(|&name| name != ' ').enumerate() {
            // One more column parts it from the next letter.
            let picture = Canvas::from_fn(rows[0][index].len() as i32 + 1, rows.len() as i32, |x, y| {
                rows[y as usize][index].chars().nth(x as usize).unwrap_or('.')
            });
            letters.push((letter, picture));
        }
    }
    letters.sort_by_key(|&(letter, _)| letter);
    bdf::font("saltwick", &letters)
}
