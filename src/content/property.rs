//! What a property is: its type, who may have it, and how its value is read and checked.
//! The table of them is in [`super::properties`].

use super::key;
use super::value::Value;
use crate::error::{Error, Result, excerpt};
use crate::math::ONE;

pub struct Property {
    pub name: &'static str,
    pub kind: Type,
    /// The owners on which the property has an effect.
    pub owners: &'static [Owner],
    /// The property is a field of [`super::properties::Properties`]. The others are looked up by name when they are
    /// needed.
    pub is_field: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Type {
    Flag,
    /// A whole number from the first to the second.
    Whole(i32, i32),
    /// A length from the first number to the second. It may have a fraction, and is held in fixed point.
    Pixels(i32, i32),
    Choice(&'static [&'static str]),
    Sheet,
    Knot,
    Kind,
    /// An object of the same map.
    Object,
    MapFile,
    Color,
    Name,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Class {
    Start,
    Npc,
    Door,
    Sign,
    Trigger,
    #[default]
    Other,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Owner {
    Hero,
    Map,
    Object(Class),
}

/// A value that suits its property's type.
pub enum CheckedValue {
    Unset,
    Number(i32),
    Name(String),
}

/// The [`key`] of a property's name, with the British spelling let in.
pub fn property_key(name: &str) -> String {
    let name = key(name);
    if name == "behaviour" { "behavior".to_owned() } else { name }
}

/// The warning for two names that have one [`property_key`].
pub fn same_property(first: &str, second: &str) -> Error {
    let [first, second] = [first, second].map(excerpt);
    Error::new(format!("`{first}` and `{second}` are the same property, so only `{second}` counts"))
        .help("remove one")
}

impl Property {
    pub fn is_for(&self, owner: Owner) -> bool {
        self.owners.contains(&owner)
    }

    /// Whether a value that is written on this owner is checked and kept, even if it has no effect there.
    pub fn is_read_on(&self, owner: Owner) -> bool {
        let of_any_object = self.owners.contains(&Owner::Object(Class::Sign));
        let is_character = matches!(owner, Owner::Hero | Owner::Object(Class::Npc));
        self.is_field && (is_character || of_any_object || self.owners.contains(&owner))
    }

    pub fn read(&self, value: &Value) -> Result<CheckedValue> {
        let refuse = |accepted: String| {
            Error::new(format!("`{}` cannot be `{}`", self.name, excerpt(&value.to_string())))
                .help(format!("use {accepted}"))
        };
        let within = |least: i32, most: i32| {
            value.as_number().filter(|number| (f64::from(least)..=f64::from(most)).contains(number))
        };
        match self.kind {
            Type::Flag => match value.as_bool() {
                Some(flag) => Ok(CheckedValue::Number(flag.into())),
                None => Err(refuse("true or false".to_owned())),
            },
            Type::Whole(least, most) => match within(least, most) {
                Some(number) if number.fract() == 0.0 => Ok(CheckedValue::Number(number as i32)),
                _ => Err(refuse(format!("a whole number from {least} to {most}"))),
            },
            Type::Pixels(least, most) => match within(least, most) {
                Some(number) => Ok(CheckedValue::Number((number * f64::from(ONE)).round() as i32)),
                None => Err(refuse(format!("a number of pixels from {least} to {most}"))),
            },
            Type::Choice(names) => {
                let word = value.to_string();
                match names.iter().position(|name| *name == key(&word)) {
                    Some(index) => Ok(CheckedValue::Number(index as i32)),
                    None => Err(Error::unknown(self.name, &word, names)),
                }
            }
            Type::Sheet | Type::Kind => {
                Ok(value.as_name().map_or(CheckedValue::Unset, |name| CheckedValue::Name(key(&name))))
            }
            Type::Knot | Type::Object | Type::MapFile | Type::Color | Type::Name => {
                Ok(value.as_name().map_or(CheckedValue::Unset, CheckedValue::Name))
            }
        }
    }

    /// Gives a value as scripts and Tiled see it. An unset value is 0, false or empty.
    pub fn show(&self, checked: CheckedValue) -> Value {
        let number = checked.number();
        match self.kind {
            Type::Flag => Value::Bool(number != 0),
            Type::Whole(..) => Value::Int(number),
            Type::Pixels(..) => Value::guess(&(f64::from(number) / f64::from(ONE)).to_string()),
            Type::Choice(names) => Value::Text(names[number as usize].to_owned()),
            _ => Value::Text(checked.name().unwrap_or_default()),
        }
    }
}

impl CheckedValue {
    pub(super) fn name(self) -> Option<String> {
        if let CheckedValue::Name(name) = self { Some(name) } else { None }
    }

    pub(super) fn number(&self) -> i32 {
        if let CheckedValue::Number(number) = self { *number } else { 0 }
    }
}
