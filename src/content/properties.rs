//! The one table of the properties that the engine acts on. A new property is one line of it, and the code that uses
//! the field. Loading, `get`, `set`, saves, `check` and the Tiled project all follow the table.

use super::property::{CheckedValue, Class, Owner, Property, Type};
use super::value::Value;
use crate::error::Result;
use crate::math::ONE;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Movement {
    #[default]
    Grid,
    Pixel,
    Vector,
}

impl Movement {
    pub const ALL: [Movement; 3] = [Movement::Grid, Movement::Pixel, Movement::Vector];
    pub const NAMES: [&str; 3] = ["grid", "pixel", "vector"];

    pub fn name(self) -> &'static str {
        Movement::NAMES[self as usize]
    }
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
    Fly,
    Guard,
}

impl Behavior {
    pub const ALL: [Behavior; 9] = {
        use Behavior::*;
        [Still, Wander, Target, Chase, Flee, Follow, Patrol, Fly, Guard]
    };
    pub const NAMES: [&str; 9] =
        ["still", "wander", "target", "chase", "flee", "follow", "patrol", "fly", "guard"];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Side {
    Foe,
    Hero,
}

/// Who sets a trigger off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum By {
    Hero,
    Anyone,
}

/// The default knockback is three ticks of eight pixels, which comes to one tile on the grid.
pub const USUAL_KNOCKBACK: i32 = 24 * ONE;

/// Makes [`Properties`], its defaults and [`PROPERTIES`] from one list.
macro_rules! properties {
    (
        held { $($(#[$doc:meta])* $name:ident: $held:ty = $default:expr, $kind:expr, $owners:expr;)* }
        looked_up { $($other:ident: $other_kind:expr, $other_owners:expr;)* }
    ) => {
        /// A character's or an object's properties. Lengths are in fixed point.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Properties {
            $($(#[$doc])* pub $name: $held,)*
        }

        impl Default for Properties {
            fn default() -> Properties {
                Properties { $($name: $default,)* }
            }
        }

        impl Properties {
            fn checked(&self, name: &str) -> Option<CheckedValue> {
                match name {
                    $(stringify!($name) => Some(self.$name.to_checked()),)*
                    _ => None,
                }
            }

            /// Gives each property of a type that is set, with what it names: `("attack", "arrow")` for [`Type::Kind`].
            /// `check` finds what to look up through this, so a new property needs no check of its own.
            pub fn names_of(&self, wanted: Type) -> impl Iterator<Item = (&'static str, &String)> {
                let mut names = Vec::new();
                $(if let Some(name) = self.$name.as_name() && $kind == wanted {
                    names.push((stringify!($name), name));
                })*
                names.into_iter()
            }

            fn hold(&mut self, name: &str, checked: CheckedValue) {
                match name {
                    $(stringify!($name) => self.$name = PropertyField::from_checked(checked),)*
                    _ => {}
                }
            }
        }

        static PROPERTIES: &[Property] = &[
            $(Property {
                name: stringify!($name),
                kind: $kind,
                owners: $owners,
                is_field: true,
            },)*
            $(Property {
                name: stringify!($other),
                kind: $other_kind,
                owners: $other_owners,
                is_field: false,
            },)*
        ];
    };
}

const HERO: Owner = Owner::Hero;
const MAP: Owner = Owner::Map;
const NPC: Owner = Owner::Object(Class::Npc);
const DOOR: Owner = Owner::Object(Class::Door);
const SIGN: Owner = Owner::Object(Class::Sign);
const TRIGGER: Owner = Owner::Object(Class::Trigger);
const START: Owner = Owner::Object(Class::Start);
const OTHER: Owner = Owner::Object(Class::Other);
const MOST: i32 = u16::MAX as i32;

// Each line reads `name: Rust type = default, property type, owners;`.
properties! {
    held {
        sheet: Option<String> = None, Type::Sheet, &[HERO, NPC];
        behavior: Behavior = Behavior::Wander, Type::Choice(&Behavior::NAMES), &[NPC];
        movement: Movement = Movement::Grid, Type::Choice(&Movement::NAMES), &[HERO, NPC];
        speed: i32 = 4 * ONE, Type::Pixels(0, 32), &[HERO, NPC];
        radius: i32 = 12 * ONE, Type::Pixels(1, 48), &[HERO, NPC];
        odds: u32 = 128, Type::Whole(1, i32::MAX), &[NPC];
        stride: u16 = 1, Type::Whole(1, MOST), &[NPC];
        range: i32 = 160 * ONE, Type::Pixels(0, 1 << 20), &[NPC];
        target: Option<String> = None, Type::Object, &[NPC];
        path: Option<String> = None, Type::Object, &[NPC];
        active: bool = true, Type::Flag, &[HERO, NPC, DOOR, SIGN, TRIGGER, START, OTHER];
        solid: bool = false, Type::Flag, &[NPC, DOOR, SIGN, TRIGGER, OTHER];
        health: Option<u16> = None, Type::Whole(0, MOST), &[HERO, NPC];
        max_health: Option<u16> = None, Type::Whole(1, MOST), &[HERO, NPC];
        damage: u16 = 0, Type::Whole(0, MOST), &[NPC];
        /// Ticks between shots; 0 for none.
        shoots: u16 = 0, Type::Whole(0, MOST), &[NPC];
        script: Option<String> = None, Type::Knot, &[NPC, SIGN, TRIGGER, MAP];
        on_defeat: Option<String> = None, Type::Knot, &[HERO, NPC];
        can_fire: Option<bool> = None, Type::Flag, &[HERO];
        attack: Option<String> = None, Type::Kind, &[HERO, NPC];
        lifetime: u16 = 0, Type::Whole(0, MOST), &[NPC];
        side: Option<Side> = None, Type::Choice(&["foe", "hero"]), &[NPC];
        knockback: i32 = USUAL_KNOCKBACK, Type::Pixels(0, 1024), &[HERO, NPC];
        /// Ticks for which the world stands still when it is hit.
        hit_stop: u16 = 0, Type::Whole(0, 30), &[HERO, NPC];
        /// Points taken off each blow.
        armor: u16 = 0, Type::Whole(0, MOST), &[HERO, NPC];
        /// Ticks of play for which nothing hurts the hero who has just come to a place.
        grace: u16 = 0, Type::Whole(0, MOST), &[HERO];
        pushable: bool = false, Type::Flag, &[NPC];
        returns: bool = false, Type::Flag, &[NPC];
        bar: Option<String> = None, Type::Name, &[NPC];
        routine: Option<String> = None, Type::Knot, &[HERO, NPC];
        tap_turns: bool = false, Type::Flag, &[HERO];
        on_touch: Option<String> = None, Type::Knot, &[NPC, DOOR, SIGN, TRIGGER, OTHER];
        on_hit: Option<String> = None, Type::Knot, &[HERO, NPC, DOOR, SIGN, TRIGGER, OTHER];
        by: By = By::Hero, Type::Choice(&["hero", "anyone"]), &[TRIGGER];
        on_leave: Option<String> = None, Type::Knot, &[TRIGGER];
        light: i32 = 0, Type::Pixels(0, 1024), &[HERO, NPC, DOOR, SIGN, TRIGGER, OTHER];
    }
    looked_up {
        map: Type::MapFile, &[DOOR];
        to: Type::Name, &[DOOR];
        music: Type::Name, &[MAP];
        place: Type::Name, &[MAP];
        tint: Type::Color, &[MAP];
        weather: Type::Choice(&super::show::Weather::OF_A_MAP), &[MAP];
    }
}

impl Property {
    /// The engine's property of this name. Any other is the author's own.
    pub fn named(name: &str) -> Option<&'static Property> {
        // The first letter rules most of them out, with no call to compare the rest.
        let first = name.bytes().next();
        Property::all().find(|property| property.name.bytes().next() == first && property.name == name)
    }

    pub fn all() -> impl Iterator<Item = &'static Property> {
        PROPERTIES.iter()
    }

    pub fn default(&self) -> Value {
        self.default_in(&Properties::default())
    }

    pub fn default_in(&self, properties: &Properties) -> Value {
        self.show(properties.checked(self.name).unwrap_or(CheckedValue::Unset))
    }
}

impl Properties {
    /// A character is solid unless it says otherwise, and any other object is not.
    pub fn of_character() -> Properties {
        Properties { solid: true, ..Properties::default() }
    }

    /// Sets one property. A name that the engine does not know is the author's own, and changes nothing here.
    pub fn set(&mut self, name: &str, value: &Value) -> Result<()> {
        if let Some(property) = Property::named(name)
            && property.is_field
        {
            self.hold(name, property.read(value)?);
        }
        Ok(())
    }

    /// The value of a property that the engine knows, set or not.
    pub fn get(&self, name: &str) -> Option<Value> {
        let property = Property::named(name)?;
        let checked = if name == "max_health" {
            self.full_health().to_checked()
        } else if name == "can_fire" {
            self.may_fire().to_checked()
        } else {
            self.checked(name)?
        };
        Some(property.show(checked))
    }

    pub fn full_health(&self) -> Option<u16> {
        self.max_health.or(self.health)
    }

    pub fn first_health(&self) -> Option<u16> {
        self.health.or(self.max_health).min(self.full_health())
    }

    #[inline]
    pub fn is_hostile(&self) -> bool {
        (self.damage > 0 || self.shoots > 0) && self.side != Some(Side::Hero)
    }

    pub fn may_fire(&self) -> bool {
        self.can_fire.unwrap_or(self.attack.is_some())
    }

    /// Whether this is a shot, a swing or the like, which hurts each victim once and is removed when the hero leaves
    /// the map.
    pub fn is_fleeting(&self) -> bool {
        self.lifetime > 0 || self.behavior == Behavior::Fly
    }

    /// Whether the character passes through others, and they through it.
    pub fn is_ghost(&self) -> bool {
        !self.solid || self.behavior == Behavior::Fly
    }

    /// Gives the movement that really applies. A pushable block keeps to the grid, and a non-solid thing that lies
    /// still or flies does not.
    pub fn way_of_moving(&self) -> Movement {
        match self.behavior {
            _ if self.pushable => Movement::Grid,
            Behavior::Still | Behavior::Fly if self.is_ghost() && self.movement == Movement::Grid => {
                Movement::Pixel
            }
            _ => self.movement,
        }
    }

    /// Gives each knot that these properties name.
    pub fn knots(&self) -> impl Iterator<Item = &String> {
        self.names_of(Type::Knot).map(|(_, knot)| knot)
    }
}

/// A type that a field of [`Properties`] may have. [`Property::read`] has already made sure that the value fits it.
trait PropertyField {
    fn from_checked(checked: CheckedValue) -> Self;
    fn to_checked(&self) -> CheckedValue;

    fn as_name(&self) -> Option<&String> {
        None
    }
}

macro_rules! held_as_number {
    ($($type:ty: $from:expr),*) => {$(
        impl PropertyField for $type {
            fn from_checked(checked: CheckedValue) -> Self {
                $from(checked.number())
            }

            fn to_checked(&self) -> CheckedValue {
                CheckedValue::Number(*self as i32)
            }
        }
    )*};
}

held_as_number!(
    bool: |number| number != 0,
    u16: |number| number as u16,
    u32: |number| number as u32,
    i32: |number| number,
    Behavior: |number| Behavior::ALL[number as usize],
    By: |number| [By::Hero, By::Anyone][number as usize],
    Side: |number| [Side::Foe, Side::Hero][number as usize],
    Movement: |number| Movement::ALL[number as usize]
);

macro_rules! held_if_set {
    ($($type:ty),*) => {$(
        impl PropertyField for Option<$type> {
            fn from_checked(checked: CheckedValue) -> Self {
                Some(<$type>::from_checked(checked))
            }

            fn to_checked(&self) -> CheckedValue {
                self.as_ref().map_or(CheckedValue::Unset, PropertyField::to_checked)
            }
        }
    )*};
}

held_if_set!(u16, u32, i32, bool, Side);

impl PropertyField for Option<String> {
    fn from_checked(checked: CheckedValue) -> Self {
        checked.name()
    }

    fn to_checked(&self) -> CheckedValue {
        self.clone().map_or(CheckedValue::Unset, CheckedValue::Name)
    }

    fn as_name(&self) -> Option<&String> {
        self.as_ref()
    }
}
