//! Converts between the live game's small structs and their records.
//! Each is destructured with no `..`, so that a new field cannot be forgotten.

use super::record;
use crate::content::properties::Movement;
use crate::content::value::Value;
use crate::math::{Dir, Tile, Vec2};
use crate::sim::{
    Body, CharacterId, Fade, Input, InputState, PathGoal, PathRequest, PathSearch, Plan, Puff, RespawnPoint,
    Shot,
};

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

/// Converts both ways between two structs that have just these fields. `live: stored` is one that a save names otherwise.
macro_rules! structs {
    ($($live:ident <=> $stored:ident { $($field:ident),* $(; $($live_field:ident: $stored_field:ident),*)? })*) => {$(
        structs!(@one $live, record::$stored, $($field $field,)* $($($live_field $stored_field,)*)?);
        structs!(@one record::$stored, $live, $($field $field,)* $($($stored_field $live_field,)*)?);
    )*};
    (@one $from:path, $to:path, $($from_field:ident $to_field:ident,)*) => {
        impl Convert<$to> for $from {
            fn convert(self) -> $to {
                let Self { $($from_field),* } = self;
                $to { $($to_field: $from_field.convert()),* }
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
    bool => bool, u8 => u8, u16 => u16, u32 => u32, u64 => u64, i32 => i32, String => String,
    Tile => record::Pair, record::Pair => Tile, Vec2 => record::Pair, record::Pair => Vec2
);

structs! {
    Body <=> Body {
        at, tile, velocity, goal, health, radius, walked, steps, cooldown, movement, facing, heading, active, stepped,
        alert, flash, ghost; knockback: shove, knockback_ticks: shoved, blocked_ticks: stuck, pushed_ticks: pushed
    }
    Plan <=> Plan { route, goal, falls_short, pause, giving_way, leg }
    RespawnPoint <=> Entry { tile, facing }
    Shot <=> Shot { at, velocity, by_hero }
    Puff <=> Puff { at, age }
    PathSearch <=> Search { request, worked_at; character: actor, expanded: spent }
    PathRequest <=> Request { from, radius, avoid, detour, marked, hops; goal: aim }
    Fade <=> Fade { level, out }
}

enums! {
    Movement <=> Mode { Grid, Pixel, Vector }
    Dir <=> Way { South, North, East, West }
    PathGoal <=> Aim { To(tile), From(tile), Aside }
}

impl Convert<record::Value> for Value {
    fn convert(self) -> record::Value {
        match self {
            Value::Bool(flag) => record::Value::Bool(flag),
            Value::Int(number) => record::Value::Int(number),
            Value::Fraction(_) | Value::Text(_) => record::Value::Text(self.to_string()),
        }
    }
}

impl Convert<Value> for record::Value {
    fn convert(self) -> Value {
        match self {
            record::Value::Bool(flag) => Value::Bool(flag),
            record::Value::Int(number) => Value::Int(number),
            record::Value::Text(text) => Value::Text(text),
        }
    }
}

/// A save keeps `turn_ticks` in the hero's body.
impl Convert<record::Pad> for InputState {
    fn convert(self) -> record::Pad {
        let InputState { held, order, turn, act, standing_on, turn_ticks: _ } = self;
        record::Pad {
            held: held.convert(),
            order: order.convert(),
            turn: turn.convert(),
            act,
            standing_on: standing_on.convert(),
        }
    }
}

impl Convert<InputState> for record::Pad {
    fn convert(self) -> InputState {
        let record::Pad { held, order, turn, act, standing_on } = self;
        InputState {
            held: held.convert(),
            order: order.convert(),
            turn: turn.convert(),
            act,
            standing_on: standing_on.convert(),
            turn_ticks: 0,
        }
    }
}

impl Convert<usize> for CharacterId {
    fn convert(self) -> usize {
        self.index()
    }
}

impl Convert<CharacterId> for usize {
    fn convert(self) -> CharacterId {
        CharacterId::from_index(self)
    }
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
