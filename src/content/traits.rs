//! The properties that the engine acts on, and the values that each accepts.
//! Tiled, `game.toml` and the `set` order all go through [`Traits::set`].

use super::value::Value;
use super::{key, keyword};
use crate::error::{Error, Result, excerpt};
use crate::math::{ONE, TILE};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Movement {
    #[default]
    Grid,
    Pixel,
    Vector,
}

impl Movement {
    pub const NAMES: [(&str, Movement); 3] =
        [("grid", Movement::Grid), ("pixel", Movement::Pixel), ("vector", Movement::Vector)];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Behavior {
    Still,
    Wander,
    Target,
    Chase,
    Flee,
    Follow,
    Patrol,
}

impl Behavior {
    pub const NAMES: [(&str, Behavior); 7] = [
        ("still", Behavior::Still),
        ("wander", Behavior::Wander),
        ("target", Behavior::Target),
        ("chase", Behavior::Chase),
        ("flee", Behavior::Flee),
        ("follow", Behavior::Follow),
        ("patrol", Behavior::Patrol),
    ];
}

#[rustfmt::skip]
pub const PROPERTIES: [&str; 19] = [
    "sheet", "behavior", "movement", "speed", "radius", "odds", "stride", "range", "target", "path", "active",
    "solid", "health", "max_health", "damage", "shoots", "script", "on_defeat", "can_fire",
];

const MOST_RADIUS: i32 = 48;

/// Lengths are in fixed point.
#[derive(Clone, Debug, PartialEq)]
pub struct Traits {
    pub sheet: Option<String>,
    pub behavior: Behavior,
    pub movement: Movement,
    pub speed: i32,
    pub radius: i32,
    pub odds: u32,
    pub stride: u16,
    pub range: i32,
    pub target: Option<String>,
    pub path: Option<String>,
    pub active: bool,
    pub solid: bool,
    pub health: Option<u16>,
    pub max_health: Option<u16>,
    pub damage: u16,
    /// Ticks between shots; 0 for none.
    pub shoots: u16,
    pub script: Option<String>,
    pub on_defeat: Option<String>,
    pub can_fire: bool,
}

impl Default for Traits {
    fn default() -> Traits {
        Traits {
            sheet: None,
            behavior: Behavior::Wander,
            movement: Movement::Grid,
            speed: 4 * ONE,
            radius: 12 * ONE,
            odds: 128,
            stride: 1,
            range: 160 * ONE,
            target: None,
            path: None,
            active: true,
            solid: false,
            health: None,
            max_health: None,
            damage: 0,
            shoots: 0,
            script: None,
            on_defeat: None,
            can_fire: false,
        }
    }
}

/// The [`key`] of a property's name, with the British spelling let in.
pub fn property_key(name: &str) -> String {
    let name = key(name);
    if name == "behaviour" { "behavior".to_owned() } else { name }
}

impl Traits {
    /// Takes one property. One that the engine does not know is the author's own, and changes nothing.
    pub fn set(&mut self, name: &str, value: &Value) -> Result<()> {
        let refuse = |accepted: String| {
            Error::new(format!("`{name}` cannot be `{}`", excerpt(&value.to_string())))
                .help(format!("use {accepted}"))
        };
        let yes_or_no = || value.as_bool().ok_or_else(|| refuse("true or false".to_owned()));
        let whole = |least: u32, most: u32| {
            let fits = |number: &f64| number.fract() == 0.0 && (least.into()..=most.into()).contains(number);
            let number = value.as_number().filter(fits).map(|number| number as u32);
            number.ok_or_else(|| refuse(format!("a whole number from {least} to {most}")))
        };
        let count = |least: u32| whole(least, u16::MAX.into()).map(|count| count as u16);
        let pixels = |least: i32, most: i32| {
            let number = value.as_number().filter(|number| (least.into()..=most.into()).contains(number));
            let fixed = number.map(|number| (number * f64::from(ONE)).round() as i32);
            fixed.ok_or_else(|| refuse(format!("a number of pixels from {least} to {most}")))
        };
        match name {
            "sheet" => self.sheet = value.as_name().map(|name| key(&name)),
            "behavior" => self.behavior = keyword(name, &value.to_string(), &Behavior::NAMES)?,
            "movement" => self.movement = keyword(name, &value.to_string(), &Movement::NAMES)?,
            "speed" => self.speed = pixels(0, TILE / ONE)?,
            "radius" => self.radius = pixels(1, MOST_RADIUS)?,
            "odds" => self.odds = whole(1, i32::MAX as u32)?,
            "stride" => self.stride = count(1)?,
            "range" => self.range = pixels(0, 1 << 20)?,
            "target" => self.target = value.as_name(),
            "path" => self.path = value.as_name(),
            "active" => self.active = yes_or_no()?,
            "solid" => self.solid = yes_or_no()?,
            "health" => self.health = Some(count(0)?),
            "max_health" => self.max_health = Some(count(1)?),
            "damage" => self.damage = count(0)?,
            "shoots" => self.shoots = count(0)?,
            "script" => self.script = value.as_name(),
            "on_defeat" => self.on_defeat = value.as_name(),
            "can_fire" => self.can_fire = yes_or_no()?,
            _ => {}
        }
        Ok(())
    }

    /// The value of a property that the engine knows, set or not.
    pub fn get(&self, name: &str) -> Option<Value> {
        let text = |text: &Option<String>| Value::Text(text.clone().unwrap_or_default());
        let pixels = |fixed: i32| Value::guess(&(f64::from(fixed) / f64::from(ONE)).to_string());
        Some(match name {
            "sheet" => text(&self.sheet),
            "behavior" => Value::Text(Behavior::NAMES[self.behavior as usize].0.to_owned()),
            "movement" => Value::Text(Movement::NAMES[self.movement as usize].0.to_owned()),
            "speed" => pixels(self.speed),
            "radius" => pixels(self.radius),
            "odds" => Value::Int(self.odds as i32),
            "stride" => Value::Int(self.stride.into()),
            "range" => pixels(self.range),
            "target" => text(&self.target),
            "path" => text(&self.path),
            "active" => Value::Bool(self.active),
            "solid" => Value::Bool(self.solid),
            "health" => Value::Int(self.health.unwrap_or(0).into()),
            "max_health" => Value::Int(self.full_health().unwrap_or(0).into()),
            "damage" => Value::Int(self.damage.into()),
            "shoots" => Value::Int(self.shoots.into()),
            "script" => text(&self.script),
            "on_defeat" => text(&self.on_defeat),
            "can_fire" => Value::Bool(self.can_fire),
            _ => return None,
        })
    }

    pub fn full_health(&self) -> Option<u16> {
        self.max_health.or(self.health)
    }

    pub fn first_health(&self) -> Option<u16> {
        self.health.or(self.max_health).min(self.full_health())
    }

    pub fn is_hostile(&self) -> bool {
        self.damage > 0 || self.shoots > 0
    }
}
