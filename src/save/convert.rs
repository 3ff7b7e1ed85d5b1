//! Between the live game's small parts and their records.
//! Each is taken apart with no `..`, so that a new field cannot be forgotten.

use super::record;
use crate::content::properties::Movement;
use crate::content::value::Value;
use crate::math::{Dir, Tile, Vec2};
use crate::sim::{Actor, Aim, Entry, Fade, Input, Pad, Plan, Puff, Request, Search, Shot};

/// Like `From`, but it reaches into lists and options too.
pub trait Convert<T> {
    fn convert(self) -> T;
}

macro_rules! as_they_are {
    ($($from:ty => $to:ty),*) => {$(
        impl Convert<$to> for $from {
            fn convert(self) -> $to {
                self.into()
            }
        }
    )*};
}

/// Converts both ways between two structs that have just these fields.
macro_rules! structs {
    ($($live:ident <=> $stored:ident { $($field:ident),* })*) => {$(
        structs!(@one $live, record::$stored, $($field),*);
        structs!(@one record::$stored, $live, $($field),*);
    )*};
    (@one $from:path, $to:path, $($field:ident),*) => {
        impl Convert<$to> for $from {
            fn convert(self) -> $to {
                let Self { $($field),* } = self;
                $to { $($field: $field.convert()),* }
            }
        }
    };
}

/// The same, for two enums.
macro_rules! enums {
    ($($live:ident <=> $stored:ident { $($variant:ident $(($inner:ident))?),* })*) => {$(
        impl Convert<record::$stored> for $live {
            fn convert(self) -> record::$stored {
                match self { $(Self::$variant $(($inner))? => record::$stored::$variant $(($inner.convert()))?),* }
            }
        }

        impl Convert<$live> for record::$stored {
            fn convert(self) -> $live {
                match self { $(Self::$variant $(($inner))? => $live::$variant $(($inner.convert()))?),* }
            }
        }
    )*};
}

as_they_are!(
    bool => bool, u8 => u8, u16 => u16, u32 => u32, u64 => u64, usize => usize, i32 => i32, String => String,
    Tile => record::Pair, record::Pair => Tile, Vec2 => record::Pair, record::Pair => Vec2
);

structs! {
    Actor <=> Body {
        at, tile, velocity, goal, shove, health, radius, walked, steps, cooldown, movement, facing, heading, active,
        stepped, alert, stuck, pushed, flash, shoved, ghost
    }
    Plan <=> Plan { route, goal, falls_short, pause, giving_way, leg }
    Entry <=> Entry { tile, facing }
    Pad <=> Pad { held, order, turn, act, standing_on }
    Shot <=> Shot { at, velocity, by_hero }
    Puff <=> Puff { at, age }
    Search <=> Search { actor, request, spent, worked_at }
    Request <=> Request { from, aim, radius, avoid, detour, marked }
    Fade <=> Fade { level, out }
}

enums! {
    Movement <=> Mode { Grid, Pixel, Vector }
    Dir <=> Way { South, North, East, West }
    Aim <=> Aim { To(tile), From(tile), Aside }
    Value <=> Value { Bool(flag), Int(number), Text(text) }
}

impl Convert<u8> for Input {
    fn convert(self) -> u8 {
        self.bits()
    }
}

impl Convert<Input> for u8 {
    fn convert(self) -> Input {
        Input::from_bits(self)
    }
}

impl<A: Convert<B>, B> Convert<Option<B>> for Option<A> {
    fn convert(self) -> Option<B> {
        self.map(A::convert)
    }
}

impl<A: Convert<B>, B> Convert<Vec<B>> for Vec<A> {
    fn convert(self) -> Vec<B> {
        self.into_iter().map(A::convert).collect()
    }
}

impl<A: Convert<B>, B> Convert<[B; 4]> for [A; 4] {
    fn convert(self) -> [B; 4] {
        self.map(A::convert)
    }
}
