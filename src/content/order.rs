//! The grammar of orders: the lines of a story that start with `>>>`.

use super::map::Map;
use super::property::property_key;
use super::show::Show;
use super::value::Value;
use super::{key, keyword};
use crate::error::{Error, Result, excerpt};
use crate::limits;
use crate::math::{Dir, ONE, TILE, Tile};

pub const MARK: &str = ">>>";

#[derive(Clone, Debug, PartialEq)]
pub enum Order {
    Walk {
        actor: String,
        to: Place,
    },
    Face {
        actor: String,
        dir: Dir,
    },
    FaceObject {
        actor: String,
        object: String,
    },
    Wait(u32),
    CameraTo {
        place: Place,
        ticks: u32,
    },
    CameraOn(String),
    Tile {
        layer: String,
        at: Place,
        tile: Option<TileName>,
    },
    Set {
        object: String,
        property: String,
        value: Value,
    },
    Warp {
        map: String,
        place: Place,
    },
    Respawn,
    Show(Show),
    Fade {
        out: bool,
    },
    Sound(String),
    /// `None` is silence.
    Music(Option<String>),
    End,
    Spawn {
        kind: String,
        at: Place,
        aim: Option<Aim>,
    },
    Put {
        object: String,
        to: Place,
    },
    Dash {
        actor: String,
        aim: Aim,
        /// In fixed point, and no more than a tile for each tick.
        length: i32,
        ticks: u8,
    },
    WaitForAll,
    Shop {
        purse: String,
        wares: Vec<String>,
    },
    Save,
    Start(String),
    Stop(String),
    Play {
        actor: String,
        clip: String,
        /// With none, it plays until another does.
        ticks: Option<u32>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub enum Aim {
    /// Clockwise from north.
    Degrees(i32),
    At(String),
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

const FORMS: &[(&str, &str)] = &[
    ("walk", "walk ACTOR X Y"),
    ("face", "face ACTOR north|east|south|west|OBJECT"),
    ("wait", "wait TICKS"),
    ("camera", "camera X Y TICKS, or camera ACTOR"),
    ("tile", "tile LAYER X Y ID|TILESET:ID|none"),
    ("set", "set OBJECT PROPERTY VALUE"),
    ("show", "show OBJECT"),
    ("hide", "hide OBJECT"),
    ("warp", "warp MAP PLACE"),
    ("respawn", "respawn"),
    ("fade", "fade in|out"),
    ("sound", "sound NAME"),
    ("music", "music NAME|none"),
    ("end", "end"),
    ("shop", "shop VARIABLE ITEM..."),
    ("save", "save"),
    ("emote", "emote ACTOR NAME|none [TICKS]"),
    ("picture", "picture NAME|none"),
    ("tint", "tint RRGGBB|none TICKS"),
    ("shake", "shake TICKS [PIXELS, 1 to 32]"),
    ("flash", "flash [RRGGBB] TICKS"),
    ("weather", "weather rain|snow|none"),
    ("spawn", "spawn KIND PLACE [ANGLE|OBJECT]"),
    ("put", "put OBJECT PLACE"),
    ("dash", "dash ACTOR ANGLE|OBJECT PIXELS TICKS, with 1 to 255 ticks and 1 to 32 pixels for each"),
    ("start", "start KNOT"),
    ("stop", "stop KNOT"),
    ("play", "play ACTOR CLIP|none [TICKS]"),
];

impl Order {
    /// Reads what follows the mark, and says whether the story waits for it, which it does unless it ends in `&`.
    pub fn parse(text: &str) -> Result<(Order, bool)> {
        let unawaited = text.trim_end().strip_suffix('&');
        let words = words(unawaited.unwrap_or(text))?;
        let (verb, rest) = words.split_first().map_or(("", &[][..]), |(verb, rest)| (verb.text, rest));
        let form = Order::form(verb)?;
        let mut order = Order::from_words(&key(verb), rest);
        if order.is_none() {
            let texts: Vec<&str> = rest.iter().map(|word| word.text).collect();
            order = Show::parse(&key(verb), &texts)?.map(Order::Show);
        }
        match order {
            Some(order) => Ok((order, unawaited.is_none())),

            None => Err(Error::new(format!("cannot read the order `{}`", excerpt(text.trim())))
                .help(format!("write `>>> {form}`; a name with spaces goes in double quotes"))),
        }
    }

    /// Whether it names a place or an object, and so would mean something else on another map.
    pub fn needs_its_map(&self) -> bool {
        use Order::{CameraOn, CameraTo, Dash, Face, FaceObject, Play, Put, Set, Spawn, Tile, Walk};
        match self {
            Set { object, .. } => !["hero", "self", "other"].contains(&&*key(object)),
            Order::Show(super::show::Show::Emote { actor, .. }) | Play { actor, .. } | Face { actor, .. } => {
                key(actor) != "hero"
            }
            Walk { .. }
            | FaceObject { .. }
            | CameraTo { .. }
            | CameraOn(_)
            | Tile { .. }
            | Spawn { .. }
            | Dash { .. }
            | Put { .. } => true,
            _ => false,
        }
    }

    /// How the order with this verb is written.
    pub fn form(verb: &str) -> Result<&'static str> {
        keyword("order", verb, FORMS)
    }

    fn from_words(verb: &str, words: &[Word]) -> Option<Order> {
        let set = |object: &Word, property: &str, value| Order::Set {
            object: object.name(),
            property: property_key(property),
            value,
        };
        Some(match (verb, words) {
            ("walk", [actor, to @ ..]) => Order::Walk { actor: actor.name(), to: Place::parse(to)? },
            ("face", [actor, way]) => match Dir::parse(way.text).filter(|_| !way.quoted) {
                Some(dir) => Order::Face { actor: actor.name(), dir },
                None => Order::FaceObject { actor: actor.name(), object: way.name() },
            },
            ("wait", [all]) if key(all.text) == "all" => Order::WaitForAll,
            ("wait", [ticks]) => Order::Wait(ticks.ticks()?),
            ("camera", [actor]) => Order::CameraOn(actor.name()),
            ("camera", [place @ .., ticks]) => {
                Order::CameraTo { place: Place::parse(place)?, ticks: ticks.ticks()? }
            }
            ("tile", [layer, at @ .., tile]) => {
                let tile = if key(tile.text) == "none" { None } else { Some(TileName::parse(tile.text)?) };
                Order::Tile { layer: layer.name(), at: Place::parse(at)?, tile }
            }
            ("set", [object, property, value]) => set(
                object,
                property.text,
                if value.quoted { Value::Text(value.name()) } else { Value::guess(value.text) },
            ),
            ("show" | "hide", [object]) => set(object, "active", Value::Bool(verb == "show")),
            ("warp", [map, place @ ..]) => Order::Warp { map: map.name(), place: Place::parse(place)? },
            ("respawn", []) => Order::Respawn,
            ("fade", [way]) => {
                Order::Fade { out: keyword("fade", way.text, &[("in", false), ("out", true)]).ok()? }
            }
            ("sound", [name]) => Order::Sound(key(name.text)),
            ("music", [name]) => Order::Music(Some(key(name.text)).filter(|name| name != "none")),
            ("end", []) => Order::End,
            ("spawn", [kind, rest @ ..]) => {
                let is_tile = |words: &[Word]| matches!(Place::parse(words), Some(Place::Tile(_)));
                let (at, aim) =
                    rest.split_at_checked(if rest.get(..2).is_some_and(is_tile) { 2 } else { 1 })?;
                let aim = match aim {
                    [] => None,
                    [aim] => Some(aim.aim()),
                    _ => return None,
                };
                Order::Spawn { kind: key(kind.text), at: Place::parse(at)?, aim }
            }
            ("shop", [purse, wares @ ..]) if !wares.is_empty() => {
                let name = |word: &Word| word.text.trim_end_matches(',').to_owned();
                Order::Shop { purse: name(purse), wares: wares.iter().map(name).collect() }
            }
            ("save", []) => Order::Save,
            ("put", [object, to @ ..]) => Order::Put { object: object.name(), to: Place::parse(to)? },
            ("dash", [actor, aim, pixels, ticks]) => {
                let ticks: u8 = ticks.text.parse().ok()?;
                let fits = i32::from(ticks.max(1))..=i32::from(ticks) * TILE / ONE;
                let pixels = pixels.text.parse().ok().filter(|pixels| fits.contains(pixels))?;
                Order::Dash { actor: actor.name(), aim: aim.aim(), length: pixels * ONE, ticks }
            }
            ("start", [knot]) => Order::Start(knot.name()),
            ("stop", [knot]) => Order::Stop(knot.name()),
            ("play", [actor, clip]) => Order::Play { actor: actor.name(), clip: key(clip.text), ticks: None },
            ("play", [actor, clip, ticks]) => {
                Order::Play { actor: actor.name(), clip: key(clip.text), ticks: Some(ticks.ticks()?) }
            }
            _ => return None,
        })
    }
}

impl Place {
    fn parse(words: &[Word]) -> Option<Place> {
        let tile = |x: &str, y: &str| {
            let number = |text: &str| {
                text.trim_end_matches(',').parse().ok().filter(|value: &i32| value.unsigned_abs() < 1 << 20)
            };
            Some(Place::Tile(Tile::new(number(x)?, number(y)?)))
        };
        match words {
            [x, y] => tile(x.text, y.text),
            [one] => {
                one.text.split_once(',').and_then(|(x, y)| tile(x, y)).or(Some(Place::Object(one.name())))
            }
            _ => None,
        }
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
        super::bake::picture(self.tileset_named(tile.tileset.as_deref())?, tile.id).map(drop)
    }
}

/// Editors curl quotes as they are typed.
const QUOTES: [char; 4] = ['"', '“', '”', '„'];

struct Word<'a> {
    text: &'a str,
    quoted: bool,
}

impl Word<'_> {
    fn name(&self) -> String {
        self.text.to_owned()
    }

    fn aim(&self) -> Aim {
        let compass = Dir::parse(self.text).map(|dir| [180, 0, 90, 270][dir as usize]);
        let number = Value::Text(self.name()).as_number().map(|degrees| (degrees % 360.0).round() as i32);
        number.or(compass).filter(|_| !self.quoted).map_or_else(|| Aim::At(self.name()), Aim::Degrees)
    }

    fn ticks(&self) -> Option<u32> {
        self.text.parse().ok().filter(|&ticks| u64::from(ticks) <= limits::TICKS.most)
    }
}

fn words(text: &str) -> Result<Vec<Word<'_>>> {
    if text.matches(QUOTES).count() % 2 == 1 {
        return Err(Error::new(format!("the order `{}` has an unclosed quote", excerpt(text.trim())))
            .help("add the closing `\"`"));
    }
    let mut in_quotes = false;
    let words = text.split(move |letter: char| {
        in_quotes ^= QUOTES.contains(&letter);
        letter.is_whitespace() && !in_quotes
    });
    let unquote = |word| {
        let inner = str::strip_prefix(word, QUOTES).and_then(|word| word.strip_suffix(QUOTES));
        Word { text: inner.unwrap_or(word), quoted: inner.is_some() }
    };
    Ok(words.filter(|word| !word.is_empty()).map(unquote).collect())
}
