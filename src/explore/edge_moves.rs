//! The moves against someone or something that stands on the first tile of a joined map.

use super::bot::Bot;
use super::moves::Move;
use super::run_move::{LONG_TICKS, MoveOutcome, SHORT_TICKS};
use crate::content::map::Class;
use crate::math::{Dir, Tile};
use crate::pilot::{Goal, MapTile, landing};
use crate::sim::{HERO, Input, Sim};

/// What the hero does across an edge.
#[derive(Clone, Copy, PartialEq)]
pub enum Reach {
    Talk,
    /// Walks against it, to touch or push it.
    Lean,
    Attack,
}

/// What is worth trying from a tile against whatever shuts the edge there.
pub fn edge_moves(sim: &Sim, from: Tile, dir: Dir) -> Vec<Move> {
    let from = (sim.world.current, from);
    let (map, tile) = sim.next_tile(from, dir);
    let state = sim.world.map(map);
    let mut talks = sim.zones_on(map, tile, Class::Sign).next().is_some();
    let mut yields = false;
    let mut breaks = false;
    for (body, character) in state.characters.npcs() {
        if body.active && !body.ghost && body.overlaps(tile.area()) {
            let properties = &character.properties;
            talks |= properties.script.is_some();
            yields |= properties.pushable || properties.on_touch.is_some();
            breaks |= body.health.is_some() || properties.on_hit.is_some();
        }
    }
    let objects = sim.content.maps[map].obstacles.at(tile).map(|(index, _)| state.objects[index]);
    for object in objects.filter(|object| object.active && object.solid) {
        yields |= object.has_on_touch;
        breaks |= object.has_on_hit;
    }
    breaks &= sim.properties(HERO).may_fire();
    let reaches = [(talks, Reach::Talk), (yields, Reach::Lean), (breaks, Reach::Attack)];
    reaches.into_iter().filter(|own| own.0).map(|(_, reach)| Move::Across(from, dir, reach)).collect()
}

impl Bot<'_> {
    pub fn reach_across(&mut self, from: MapTile, dir: Dir, reach: Reach) -> MoveOutcome {
        let outcome = self.pursue(Goal::GoToTile(from.0, from.1), &|_, _| false);
        if outcome != MoveOutcome::Done {
            return outcome;
        }
        let is_open = |bot: &Self| landing(&bot.sim, from, dir).is_some();
        let ticks = if reach == Reach::Lean { 2 * SHORT_TICKS } else { SHORT_TICKS / 4 };
        self.hold(Input::of(dir), ticks, is_open);
        match reach {
            Reach::Talk => self.hold(Input::ACTION, 1, is_open),
            Reach::Lean => self.hold(Input::NONE, SHORT_TICKS, is_open),
            Reach::Attack => self.hold(Input::FIRE, LONG_TICKS, is_open),
        };
        MoveOutcome::Done
    }
}
