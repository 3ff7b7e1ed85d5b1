//! Reads the pictures in `art/`, each a grid of palette letters, a list of drawing orders, or both.
//!
//! A picture starts at a line `@name`. A line without spaces is a row of its grid, with `|` between
//! the frames of an animation. Any other line holds orders, with `;` between them:
//!
//! | Order | Meaning |
//! |---|---|
//! | `size W H`, `size W H FRAMES` | An empty picture of so many pixels |
//! | `only FRAME...` | The rest of the line draws on these frames alone, counted from 0 |
//! | `tiles ROW...` | An empty picture of whole tiles, with a [`Role`] for each |
//! | `at X Y` | Where the next grid goes, if not at the bottom centre |
//! | `feet X Y` | The point that a sheet's picture stands on, if not its bottom centre |
//! | `pace MS` | How long each frame lasts |
//! | `property NAME VALUE` | Gives its tiles a property in Tiled |
//! | `terrain KEY=VALUE...` | The picture is a terrain's texture: see [`super::terrain`] |
//! | anything else | Drawing: see [`super::brush`] |

use super::brush;
use crate::canvas::Canvas;
use std::collections::BTreeMap;

/// The side of a tile, before doubling.
pub const TILE: i32 = 16;

/// What a tile means to someone walking by.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    /// `.` lies on the ground, and is left out where the ground is solid.
    Flat,
    /// `+` can be walked on whatever lies beneath.
    Deck,
    /// `=` stops feet but not shots.
    Low,
    /// `#` stops everything.
    Solid,
    /// `^` is drawn over characters.
    Overhead,
}

impl Role {
    pub fn parse(mark: char) -> Self {
        match mark {
            '.' => Self::Flat,
            '+' => Self::Deck,
            '=' => Self::Low,
            '#' => Self::Solid,
            '^' => Self::Overhead,
            _ => panic!("{mark:?} is not a tile's role"),
        }
    }

    pub fn blocks(self) -> bool {
        matches!(self, Self::Low | Self::Solid)
    }
}

#[derive(Clone, Default)]
pub struct Picture {
    pub frames: Vec<Canvas>,
    pub roles: Vec<Vec<Role>>,
    pub pace: Option<i32>,
    pub feet: Option<(i32, i32)>,
    pub terrain: Option<Vec<&'static str>>,
    pub properties: Vec<(&'static str, &'static str)>,
}

impl Picture {
    pub fn frame(&self, index: usize) -> &Canvas {
        &self.frames[index % self.frames.len()]
    }

    /// Repeats the frames until there are at least `count`.
    pub fn lengthen(&mut self, count: usize) {
        self.frames = (0..count.max(self.frames.len())).map(|i| self.frame(i).clone()).collect();
    }

    /// Draws the pending rows of a grid, and forgets them.
    fn take_grid(&mut self, rows: &mut Vec<&str>, at: &mut Option<(i32, i32)>) {
        let cells: Vec<Vec<&str>> = rows.drain(..).map(|row| row.split('|').collect()).collect();
        let Some(width) = cells.iter().flatten().map(|row| row.len() as i32).max() else { return };
        let height = cells.len() as i32;
        if self.frames.is_empty() {
            self.frames.push(Canvas::new(width, height));
        }
        self.lengthen(cells[0].len());
        let at = at.take();
        for (index, frame) in self.frames.iter_mut().enumerate() {
            let (left, top) = at.unwrap_or(((frame.width - width) / 2, frame.height - height));
            for (y, row) in (top..).zip(&cells) {
                for (x, letter) in (left..).zip(row[index % row.len()].chars()) {
                    brush::dab(frame, x, y, letter);
                }
            }
        }
    }
}

/// Every picture read so far, by name. A picture may use those before it.
#[derive(Default)]
pub struct Art(BTreeMap<&'static str, Picture>);

impl Art {
    pub fn get(&self, name: &str) -> &Picture {
        self.0.get(name).unwrap_or_else(|| panic!("no picture is named {name:?}"))
    }

    pub fn all(&self) -> impl Iterator<Item = (&'static str, &Picture)> {
        self.0.iter().map(|(&name, picture)| (name, picture))
    }

    pub fn add(&mut self, name: &'static str, picture: Picture) {
        assert!(self.0.insert(name, picture).is_none(), "two pictures are named {name:?}");
    }

    /// Adds a file's pictures, and returns the names of those that belong in a tileset.
    pub fn read(&mut self, text: &'static str) -> Vec<&'static str> {
        let mut names = Vec::new();
        for block in text.split("\n@").skip(1) {
            let mut lines = super::lines(block);
            let name = lines.next().expect("a name after @");
            let picture = self.draw(lines);
            if !picture.roles.is_empty() || picture.terrain.is_some() {
                names.push(name);
            }
            self.add(name, picture);
        }
        names
    }

    fn draw(&self, lines: impl Iterator<Item = &'static str>) -> Picture {
        let mut picture = Picture::default();
        let mut rows = Vec::new();
        let mut at = None;
        for line in lines {
            if !line.contains(' ') {
                rows.push(line);
                continue;
            }
            picture.take_grid(&mut rows, &mut at);
            let mut only = Vec::new();
            for order in line.split(';') {
                let words: Vec<&str> = order.split_whitespace().collect();
                let numbers = brush::numbers(&words);
                match words[0] {
                    "size" => {
                        let count = numbers.get(2).map_or(1, |&count| count as usize);
                        picture.frames = vec![Canvas::new(numbers[0], numbers[1]); count];
                    }
                    "only" => only = numbers,
                    "tiles" => {
                        let roles = words[1..].iter().map(|row| row.chars().map(Role::parse).collect());
                        picture.roles = roles.collect();
                        let columns = words[1].len() as i32;
                        let rows = words.len() as i32 - 1;
                        picture.frames = vec![Canvas::new(columns * TILE, rows * TILE)];
                    }
                    "at" => at = Some((numbers[0], numbers[1])),
                    "feet" => picture.feet = Some((numbers[0], numbers[1])),
                    "pace" => picture.pace = Some(numbers[0]),
                    "property" => picture.properties.push((words[1], words[2])),
                    "terrain" => picture.terrain = Some(words[1..].to_vec()),
                    _ => brush::obey(self, &mut picture, &words, &only),
                }
            }
        }
        picture.take_grid(&mut rows, &mut at);
        picture
    }
}
