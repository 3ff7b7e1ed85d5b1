//! The types of an order's parameters, and how a word is read as each.

use super::{QUOTES, Word};
use crate::content::map::Map;
use crate::content::property::property_key;
use crate::content::show::{self, Rgb};
use crate::content::value::Value;
use crate::content::{bake, key};
use crate::error::Result;
use crate::limits;
use crate::math::{Dir, Tile};

/// `check` knows from the type what a word must name, so an order needs no check of its own for that.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parameter {
    /// A character.
    Actor,
    /// A character or any other object.
    Object,
    /// A tile as `X Y`, or an object.
    Place,
    Direction,
    /// An angle, a direction, or an object to aim at.
    Heading,
    /// A whole number from the first to the second.
    Number(i32, i32),
    Layer,
    Tile,
    Property,
    Value,
    Map,
    Kind,
    Knot,
    Variable,
    /// An item that has a price.
    Ware,
    /// An item that a shop would pay for.
    Valuable,
    Troop,
    Member,
    Foe,
    /// A member, or a foe of the battle.
    Fighter,
    Stat,
    /// An item that the MEMBER before it can wear.
    Gear,
    Sound,
    Music,
    Emote,
    Picture,
    Color,
    /// Any word, in small letters.
    Word,
    /// Any word, as it is written.
    Text,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Argument {
    None,
    Name(String),
    Number(i32),
    Place(Place),
    Direction(Dir),
    Heading(Heading),
    Tile(TileName),
    Value(Value),
    Color(Rgb),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Heading {
    /// Clockwise from north.
    Degrees(i32),
    Toward(String),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    Tile(Tile),
    Object(String),
}

/// A tile by the id that Tiled shows, which lasts when tilesets grow.
#[derive(Clone, Debug, PartialEq)]
pub struct TileName {
    pub tileset: Option<String>,
    pub id: u32,
}

impl Parameter {
    /// How each type is written in a form.
    pub const NAMES: [(&str, Parameter); 31] = [
        ("ACTOR", Parameter::Actor),
        ("OBJECT", Parameter::Object),
        ("PLACE", Parameter::Place),
        ("DIRECTION", Parameter::Direction),
        ("ANGLE", Parameter::Heading),
        ("TICKS", Parameter::Number(0, limits::TICKS.most as i32)),
        ("NUMBER", Parameter::Number(i32::MIN, i32::MAX)),
        ("LAYER", Parameter::Layer),
        ("TILE", Parameter::Tile),
        ("PROPERTY", Parameter::Property),
        ("VALUE", Parameter::Value),
        ("MAP", Parameter::Map),
        ("KIND", Parameter::Kind),
        ("KNOT", Parameter::Knot),
        ("VARIABLE", Parameter::Variable),
        ("WARE", Parameter::Ware),
        ("ITEM", Parameter::Valuable),
        ("TITLE", Parameter::Text),
        ("TROOP", Parameter::Troop),
        ("MEMBER", Parameter::Member),
        ("FOE", Parameter::Foe),
        ("FIGHTER", Parameter::Fighter),
        ("STAT", Parameter::Stat),
        ("GEAR", Parameter::Gear),
        ("SOUND", Parameter::Sound),
        ("MUSIC", Parameter::Music),
        ("EMOTE", Parameter::Emote),
        ("PICTURE", Parameter::Picture),
        ("COLOR", Parameter::Color),
        ("CLIP", Parameter::Word),
        ("WORD", Parameter::Word),
    ];

    /// Gives nothing if the word is not of this type, and an error if there is more to say than that.
    pub(super) fn read(self, word: &Word) -> Result<Option<Argument>> {
        let text = word.text;
        let name = |name: String| Some(Argument::Name(name));
        Ok(match self {
            Parameter::Actor
            | Parameter::Object
            | Parameter::Layer
            | Parameter::Map
            | Parameter::Knot
            | Parameter::Text => name(text.to_owned()),
            Parameter::Kind | Parameter::Sound | Parameter::Music | Parameter::Picture | Parameter::Word => {
                name(key(text))
            }
            Parameter::Variable | Parameter::Ware | Parameter::Valuable => {
                name(text.trim_end_matches(',').to_owned())
            }
            Parameter::Troop
            | Parameter::Member
            | Parameter::Foe
            | Parameter::Fighter
            | Parameter::Stat
            | Parameter::Gear => name(key(text)),
            Parameter::Property => name(property_key(text)),
            Parameter::Emote => name(emote_name(text)),
            Parameter::Place => {
                let tile = text.split_once(',').and_then(|(x, y)| Place::of_numbers(x, y));
                Some(Argument::Place(tile.unwrap_or_else(|| Place::Object(text.to_owned()))))
            }
            Parameter::Direction => Dir::parse(text).filter(|_| !word.is_quoted).map(Argument::Direction),
            Parameter::Heading => Some(Argument::Heading(Heading::read(word))),
            Parameter::Number(least, most) => {
                text.parse().ok().filter(|number| (least..=most).contains(number)).map(Argument::Number)
            }
            Parameter::Tile => TileName::parse(text).map(Argument::Tile),
            Parameter::Value if word.is_quoted => Some(Argument::Value(Value::Text(text.to_owned()))),
            Parameter::Value => Some(Argument::Value(Value::guess(text))),
            Parameter::Color => Some(Argument::Color(show::tint(text)?)),
        })
    }

    /// What a message should add about a type whose name does not say it all.
    pub(super) fn explanation(self) -> Option<&'static str> {
        match self {
            Parameter::Place => Some("a PLACE is `X Y` or an object"),
            Parameter::Direction => Some("a DIRECTION is north, east, south or west"),
            Parameter::Heading => Some("an ANGLE is degrees, a direction or an object"),
            Parameter::Tile => Some("a TILE is `ID` or `TILESET:ID`"),
            Parameter::Color => Some("a COLOR is RRGGBB, with no `#`: in ink that begins a tag"),
            _ => None,
        }
    }
}

fn emote_name(text: &str) -> String {
    key(match text {
        "!" | "！" => "exclaim",
        "?" | "？" => "question",
        "..." | "…" => "dots",
        name => name,
    })
}

impl Heading {
    fn read(word: &Word) -> Heading {
        let compass = Dir::parse(word.text).map(|dir| [180, 0, 90, 270][dir as usize]);
        let number = Value::Text(word.text.to_owned()).as_number();
        let degrees = number.map(|degrees| (degrees % 360.0).round() as i32).or(compass);
        degrees
            .filter(|_| !word.is_quoted)
            .map_or_else(|| Heading::Toward(word.text.to_owned()), Heading::Degrees)
    }
}

impl Place {
    pub(super) fn of_numbers(x: &str, y: &str) -> Option<Place> {
        let number = |text: &str| {
            text.trim_end_matches(',').parse().ok().filter(|value: &i32| value.unsigned_abs() < 1 << 20)
        };
        Some(Place::Tile(Tile::new(number(x)?, number(y)?)))
    }
}

impl TileName {
    pub fn parse(text: &str) -> Option<TileName> {
        let (tileset, id) = text.rsplit_once(':').map_or((None, text), |(tileset, id)| (Some(tileset), id));
        Some(TileName {
            tileset: tileset.map(|name| name.trim_matches(QUOTES).to_owned()),
            id: id.parse().ok()?,
        })
    }
}

impl Map {
    pub fn check_tile(&self, tile: &TileName) -> Result<()> {
        bake::picture(self.tileset_named(tile.tileset.as_deref())?, tile.id).map(drop)
    }
}
