//! What a tile does to those who walk on it, besides stopping them.

use super::flips::Flips;
use super::own_words::OwnWords;
use super::property::{CheckedValue, Property, Type};
use super::value::CustomProperties;
use crate::error::{Error, Result};
use crate::math::Dir;
use std::sync::Arc;

pub const USUAL_SPEED: u16 = 100;

const fn of_tiles(name: &'static str, kind: Type) -> Property {
    Property { name, kind, owners: &[], is_field: false }
}

/// These are apart from the properties of objects, where `speed` and `damage` mean something else.
pub static PROPERTIES: [Property; 6] = [
    of_tiles("speed", Type::Whole(1, 400)),
    of_tiles("damage", Type::Whole(0, u16::MAX as i32)),
    of_tiles("slippery", Type::Flag),
    of_tiles("blocks", Type::Name),
    of_tiles("ledge", Type::Name),
    of_tiles("on_step", Type::Knot),
];

/// A set of directions.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Sides(u8);

impl Sides {
    pub fn has(self, dir: Dir) -> bool {
        self.0 >> dir as u8 & 1 == 1
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn add(&mut self, other: Sides) {
        self.0 |= other.0;
    }

    fn parse(name: &str, text: &str) -> Result<Sides> {
        let mut sides = Sides::default();
        for word in text.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()) {
            let word = super::key(word);
            let dir = match word.as_str() {
                "top" => Some(Dir::North),
                "bottom" => Some(Dir::South),
                _ => Dir::parse(&word),
            };
            let unknown =
                || Error::unknown("side", &word, Dir::ALL.map(Dir::name)).about(format!("`{name}`"));
            sides.0 |= 1 << dir.ok_or_else(unknown)? as u8;
        }
        Ok(sides)
    }

    /// Tiled flips along the diagonal first.
    fn flipped(self, flips: Flips) -> Sides {
        let mut sides = Sides::default();
        for mut dir in Dir::ALL.into_iter().filter(|&dir| self.has(dir)) {
            if flips.diagonal {
                dir = dir.sides()[0];
            }
            let is_mirrored = if dir.step().x != 0 { flips.across } else { flips.down };
            if is_mirrored {
                dir = dir.opposite();
            }
            sides.0 |= 1 << dir as u8;
        }
        sides
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ground {
    /// The walking speed, as a percentage of the usual.
    pub speed: u16,
    pub damage: u16,
    pub slippery: bool,
    pub blocks: Sides,
    /// The one way in which it can be hopped, if it is a ledge.
    pub ledge: Sides,
    pub on_step: Option<String>,
}

impl Ground {
    pub const PLAIN: Ground = Ground {
        speed: USUAL_SPEED,
        damage: 0,
        slippery: false,
        blocks: Sides(0),
        ledge: Sides(0),
        on_step: None,
    };

    /// Reads a tile's properties. Plain ground gives `None`.
    pub fn read(custom: &CustomProperties, own_words: &OwnWords) -> Result<Option<Arc<Ground>>> {
        let mut ground = Ground::PLAIN;
        for property in PROPERTIES.iter().filter(|property| !own_words.has_on_tile(property.name)) {
            let Some(value) = custom.get(property.name) else { continue };
            match (property.name, property.read(value)?) {
                ("speed", CheckedValue::Number(share)) => ground.speed = share as u16,
                ("damage", CheckedValue::Number(points)) => ground.damage = points as u16,
                ("slippery", CheckedValue::Number(flag)) => ground.slippery = flag != 0,
                ("blocks", CheckedValue::Name(sides)) => ground.blocks = Sides::parse("blocks", &sides)?,
                ("ledge", CheckedValue::Name(way)) => ground.ledge = Sides::parse("ledge", &way)?,
                ("on_step", CheckedValue::Name(knot)) => ground.on_step = Some(knot),
                _ => {}
            }
        }
        if ground.ledge.0.count_ones() > 1 {
            return Err(Error::new("a `ledge` is hopped in one way only").help("name one, such as south"));
        }
        Ok((ground != Ground::PLAIN).then(|| Arc::new(ground)))
    }

    pub fn flipped(&self, flips: Flips) -> Ground {
        Ground { blocks: self.blocks.flipped(flips), ledge: self.ledge.flipped(flips), ..self.clone() }
    }
}
