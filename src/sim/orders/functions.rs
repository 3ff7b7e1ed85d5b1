//! The functions that a story can call without declaring them.

use crate::content::property::property_key;
use crate::content::value::Value;
use crate::error::{Error, Result};
use crate::math::{Area, ONE, Tile, TileRect, Vec2};
use crate::sim::ai::navigation;
use crate::sim::orders::names;
use crate::sim::{CharacterId, Context, passage};

pub fn get(context: &mut Context) -> Result<Value> {
    let [object, name] = [0, 1].map(|index| context.argument(index).to_string());
    let content = &context.sim.content;
    context.property(&object, &name).or_else(|error| {
        let item = content.item_called(&object).ok_or(error)?;
        Ok(item.property(&property_key(&name)))
    })
}

pub fn current_map(context: &mut Context) -> Result<Value> {
    Ok(Value::Text(context.sim.map().name.clone()))
}

/// The name of what the order `spawn` has last made, such as `coin:3`. It is empty before the first.
pub fn last_spawned(context: &mut Context) -> Result<Value> {
    let name = |(kind, number)| context.sim.content.kind(kind).name_of_spawned(number);
    Ok(Value::Text(context.sim.world.last_spawned.map(name).unwrap_or_default()))
}

pub fn roll(context: &mut Context) -> Result<Value> {
    match context.argument(0).into_written() {
        Value::Int(sides @ 1..) => Ok(Value::Int(context.roll(sides.unsigned_abs()) as i32)),
        _ => Err(Error::new("write roll(sides), with sides from 1 up")),
    }
}

pub fn blocked(context: &mut Context) -> Result<Value> {
    let [Value::Int(x), Value::Int(y)] = [0, 1].map(|index| context.argument(index).into_written()) else {
        return Err(Error::new("write blocked(x, y), with whole numbers of tiles"));
    };
    let sim = &*context.sim;
    let tile = Tile::new(x, y);
    let is_held =
        || sim.index.solid_in(TileRect::around(tile, 2)).any(|other| sim.body(other).overlaps(tile.area()));
    Ok(Value::Bool(!sim.terrain().bounds.contains(tile) || !sim.terrain().is_open(tile) || is_held()))
}

fn actor(context: &Context, argument: usize) -> Result<CharacterId> {
    names::actor(context.sim, context.call, &context.argument(argument).to_string())
}

fn position(context: &Context, argument: usize) -> Result<Vec2> {
    names::position(context.sim, context.call, &context.argument(argument).to_string())
}

pub fn distance(context: &mut Context) -> Result<Value> {
    Ok(Value::Int((position(context, 1)? - position(context, 0)?).length() / ONE))
}

pub fn is_alert(context: &mut Context) -> Result<Value> {
    Ok(Value::Bool(context.sim.body(actor(context, 0)?).alert > 0))
}

/// A body slides past what it only grazes, so the way is tried with half its width.
pub fn can_dash(context: &mut Context) -> Result<Value> {
    let id = actor(context, 0)?;
    let goal = position(context, 1)?;
    let sim = &*context.sim;
    let body = sim.body(id);
    let radius = i32::from(body.radius);
    let way = goal - body.at;
    let end = body.at + way.at_most((way.length() - radius).max(0));
    let is_clear = |at: Vec2| {
        let mut others = passage::in_the_way(sim, id, Area::around(at, radius / 2));
        sim.terrain().fits(at, radius / 2) && others.all(|other| sim.body(other).at == goal)
    };
    Ok(Value::Bool(navigation::along(body, end).all(is_clear)))
}
