//! The one table of the properties that the engine acts on.
//! It feeds the loader, `get`, `set`, `check` and the Tiled project.

use super::Format;
use super::map::Class;
use super::property::{Field, Held, Owner, Property, Type};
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
}

impl Behavior {
    pub const ALL: [Behavior; 8] = {
        use Behavior::*;
        [Still, Wander, Target, Chase, Flee, Follow, Patrol, Fly]
    };
    pub const NAMES: [&str; 8] = ["still", "wander", "target", "chase", "flee", "follow", "patrol", "fly"];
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

/// That of the first release: three ticks of eight pixels, or one tile on the grid.
pub const USUAL_KNOCKBACK: i32 = 24 * ONE;

/// Makes [`Traits`], its defaults and [`PROPERTIES`] from one list.
macro_rules! properties {
    (
        held { $($(#[$doc:meta])* $name:ident: $held:ty = $default:expr, $kind:expr, $owners:expr, $format:ident;)* }
        looked_up { $($other:ident: $other_kind:expr, $other_owners:expr, $other_format:ident;)* }
    ) => {
        /// A character's or an object's properties. Lengths are in fixed point.
        #[derive(Clone, Debug, PartialEq)]
        pub struct Traits {
            /// That of its game, which says what properties there are.
            pub format: Format,
            $($(#[$doc])* pub $name: $held,)*
        }

        impl Default for Traits {
            fn default() -> Traits {
                Traits { format: Format::One, $($name: $default,)* }
            }
        }

        pub static PROPERTIES: &[Property] = &[
            $(Property {
                name: stringify!($name),
                kind: $kind,
                owners: $owners,
                format: Format::$format,
                field: Some(Field {
                    get: |traits| traits.$name.to_setting(),
                    set: |traits, setting| traits.$name = Held::from_setting(setting),
                }),
            },)*
            $(Property {
                name: stringify!($other),
                kind: $other_kind,
                owners: $other_owners,
                format: Format::$other_format,
                field: None,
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

// name: held as = default, type, owners, first format;
properties! {
    held {
        sheet: Option<String> = None, Type::Sheet, &[HERO, NPC], One;
        behavior: Behavior = Behavior::Wander, Type::Choice(&Behavior::NAMES), &[NPC], One;
        movement: Movement = Movement::Grid, Type::Choice(&Movement::NAMES), &[HERO, NPC], One;
        speed: i32 = 4 * ONE, Type::Pixels(0, 32), &[HERO, NPC], One;
        radius: i32 = 12 * ONE, Type::Pixels(1, 48), &[HERO, NPC], One;
        odds: u32 = 128, Type::Whole(1, i32::MAX), &[NPC], One;
        stride: u16 = 1, Type::Whole(1, MOST), &[NPC], One;
        range: i32 = 160 * ONE, Type::Pixels(0, 1 << 20), &[NPC], One;
        target: Option<String> = None, Type::Object, &[NPC], One;
        path: Option<String> = None, Type::Object, &[NPC], One;
        active: bool = true, Type::Flag, &[HERO, NPC, DOOR, SIGN, TRIGGER, START, OTHER], One;
        solid: bool = false, Type::Flag, &[DOOR, SIGN, TRIGGER, OTHER], One;
        health: Option<u16> = None, Type::Whole(0, MOST), &[HERO, NPC], One;
        max_health: Option<u16> = None, Type::Whole(1, MOST), &[HERO, NPC], One;
        damage: u16 = 0, Type::Whole(0, MOST), &[NPC], One;
        /// Ticks between shots; 0 for none.
        shoots: u16 = 0, Type::Whole(0, MOST), &[NPC], One;
        script: Option<String> = None, Type::Knot, &[NPC, SIGN, TRIGGER, MAP], One;
        on_defeat: Option<String> = None, Type::Knot, &[HERO, NPC], One;
        can_fire: Option<bool> = None, Type::Flag, &[HERO], One;
        attack: Option<String> = None, Type::Kind, &[HERO, NPC], Two;
        lifetime: u16 = 0, Type::Whole(0, MOST), &[NPC], Two;
        side: Option<Side> = None, Type::Choice(&["foe", "hero"]), &[NPC], Two;
        knockback: i32 = USUAL_KNOCKBACK, Type::Pixels(0, 1024), &[HERO, NPC], Two;
        /// Ticks for which the world stands still when it is hit.
        hit_stop: u16 = 0, Type::Whole(0, 30), &[HERO, NPC], Two;
        /// Points taken off each blow.
        armor: u16 = 0, Type::Whole(0, MOST), &[HERO, NPC], Two;
        /// Ticks of play for which nothing hurts the hero who has just come to a place.
        grace: u16 = 0, Type::Whole(0, MOST), &[HERO], Two;
        pushable: bool = false, Type::Flag, &[NPC], Two;
        returns: bool = false, Type::Flag, &[NPC], Two;
        bar: Option<String> = None, Type::Name, &[NPC], Two;
        routine: Option<String> = None, Type::Knot, &[HERO, NPC], Two;
        tap_turns: bool = false, Type::Flag, &[HERO], Two;
        on_touch: Option<String> = None, Type::Knot, &[NPC, DOOR, SIGN, TRIGGER, OTHER], Two;
        on_hit: Option<String> = None, Type::Knot, &[HERO, NPC, DOOR, SIGN, TRIGGER, OTHER], Two;
        by: By = By::Hero, Type::Choice(&["hero", "anyone"]), &[TRIGGER], Two;
        on_leave: Option<String> = None, Type::Knot, &[TRIGGER], Two;
        light: i32 = 0, Type::Pixels(0, 1024), &[HERO, NPC, DOOR, SIGN, TRIGGER, OTHER], Two;
    }
    looked_up {
        map: Type::MapFile, &[DOOR], One;
        to: Type::Name, &[DOOR], One;
        music: Type::Name, &[MAP], One;
        place: Type::Name, &[MAP], Two;
        tint: Type::Color, &[MAP], Two;
        weather: Type::Choice(&super::show::Weather::OF_A_MAP), &[MAP], Two;
    }
}

impl Traits {
    pub fn of_object(format: Format) -> Traits {
        Traits { format, ..Traits::default() }
    }

    /// In format 1 `solid` does nothing on a character, and reads as false.
    pub fn of_character(format: Format) -> Traits {
        Traits { solid: format >= Format::Two, ..Traits::of_object(format) }
    }

    /// Takes one property. One that the engine does not know is the author's own, and changes nothing.
    pub fn set(&mut self, name: &str, value: &Value) -> Result<()> {
        if let Some(property) = Property::named(name, self.format)
            && let Some(field) = &property.field
        {
            let before = self.behavior;
            (field.set)(self, property.read(value)?);
            if self.behavior == Behavior::Fly && self.format < Format::Two {
                self.behavior = before;
                return Err(super::wants_format_2("the behavior `fly`"));
            }
        }
        Ok(())
    }

    /// The value of a property that the engine knows, set or not.
    pub fn get(&self, name: &str) -> Option<Value> {
        let property = Property::named(name, self.format)?;
        let setting = if name == "max_health" {
            self.full_health().to_setting()
        } else if name == "can_fire" {
            self.may_fire().to_setting()
        } else {
            (property.field.as_ref()?.get)(self)
        };
        Some(property.show(setting))
    }

    pub fn full_health(&self) -> Option<u16> {
        self.max_health.or(self.health)
    }

    pub fn first_health(&self) -> Option<u16> {
        self.health.or(self.max_health).min(self.full_health())
    }

    pub fn is_hostile(&self) -> bool {
        (self.damage > 0 || self.shoots > 0) && self.side != Some(Side::Hero)
    }

    pub fn may_fire(&self) -> bool {
        self.can_fire.unwrap_or(self.attack.is_some())
    }

    /// It hurts each victim once, and does not outlast the hero's leaving.
    pub fn is_fleeting(&self) -> bool {
        self.lifetime > 0 || self.behavior == Behavior::Fly
    }

    /// Nobody is stopped by it, and it by nobody.
    pub fn is_ghost(&self) -> bool {
        self.format >= Format::Two && (!self.solid || self.behavior == Behavior::Fly)
    }

    /// A block moves from tile to tile, and what only lies or flies there keeps to no grid.
    pub fn way_of_moving(&self) -> Movement {
        match self.behavior {
            _ if self.pushable => Movement::Grid,
            Behavior::Still | Behavior::Fly if self.is_ghost() && self.movement == Movement::Grid => {
                Movement::Pixel
            }
            _ => self.movement,
        }
    }

    /// Each knot that it names.
    pub fn knots(&self) -> impl Iterator<Item = &String> {
        [&self.script, &self.on_defeat, &self.routine, &self.on_touch, &self.on_hit, &self.on_leave]
            .into_iter()
            .flatten()
    }
}
