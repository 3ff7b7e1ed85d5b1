//! The one list widget. The bag, shops, a dialogue's choices and the pause menu all keep their cursor and place their rows by it.

use crate::math::{Point, Rect};

#[derive(Clone, Copy, Default)]
pub struct List {
    pub len: usize,
    /// It is 0 in an empty list.
    pub cursor: usize,
}

/// Where the rows of a list are on the screen, for drawing them and for finding the one under a pointer.
#[derive(Clone, Copy)]
pub struct Rows {
    top: Rect,
    /// The index of the top row. It is above 0 when the list has scrolled.
    pub first: usize,
    pub shown: usize,
    len: usize,
}

impl List {
    /// A cursor that is past the end goes to the last row.
    pub fn new(len: usize, cursor: usize) -> List {
        List { len, cursor: cursor.min(len.saturating_sub(1)) }
    }

    /// Moves the cursor down by some rows, or up if that is negative. It goes round from one end to the other.
    pub fn step(&mut self, rows: isize) {
        if self.len > 0 {
            self.cursor = (self.cursor as isize + rows).rem_euclid(self.len as isize) as usize;
        }
    }

    /// Lays out at most `most` rows, from the rectangle `top` down. A longer list scrolls to keep the cursor in the middle.
    pub fn rows(self, top: Rect, most: usize) -> Rows {
        let shown = self.len.min(most);
        let first = self.cursor.saturating_sub(shown / 2).min(self.len - shown);
        Rows { top, first, shown, len: self.len }
    }
}

impl Rows {
    /// Each row that is shown, with its index in the list.
    pub fn iter(self) -> impl Iterator<Item = (usize, Rect)> {
        let place = move |row: usize| self.top.shifted(Point::new(0, row as i32 * self.top.size().y));
        (0..self.shown).map(move |row| (self.first + row, place(row)))
    }

    pub fn has_more_above(self) -> bool {
        self.first > 0
    }

    pub fn has_more_below(self) -> bool {
        self.first + self.shown < self.len
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_list_scrolls_and_knows_where_each_row_is() {
        let mut list = List::new(10, 0);
        list.step(-1);
        let rows = list.rows(Rect::new(5, 100, 50, 20), 3);
        let places: Vec<(usize, i32)> = rows.iter().map(|(index, rect)| (index, rect.min.y)).collect();
        assert_eq!(places, [(7, 100), (8, 120), (9, 140)]);
        assert!(rows.has_more_above() && !rows.has_more_below());
    }
}
