//! The laws that hold after every tick of a mixed game.

use crate::content::ObjectRef;
use crate::content::map::Class;
use crate::content::properties::By;
use crate::content::terrain::Terrain;
use crate::content::value::Value;
use crate::math::{Dir, Tile};
use crate::sim::{Body, Character, HERO, Mode, Sim, Who};
use std::collections::BTreeMap;
use std::sync::Arc;

pub struct Watch {
    /// The number of the room that each tile of this terrain is in. Only walls part rooms.
    rooms: BTreeMap<Tile, usize>,
    terrain: Arc<Terrain>,
    /// The tile of each character a tick ago, and what must have been the same then for that to count.
    tiles_before: BTreeMap<Who, Tile>,
    stage: (usize, Option<Value>),
}

fn variable(sim: &Sim, name: &str) -> Option<Value> {
    sim.variables().find(|(own, _)| *own == name).map(|(_, value)| value)
}

fn is_set(sim: &Sim, who: Who, property: &str) -> bool {
    sim.world.overrides.get(&(who, property.to_owned())) == Some(&Value::Bool(true))
}

fn solid(sim: &Sim, map: usize) -> impl Iterator<Item = (&Body, &Character)> {
    let characters = sim.world.map(map).characters.iter().skip(usize::from(map != sim.world.current));
    characters.filter(|(body, _)| body.active && !body.ghost)
}

fn rooms_of(terrain: &Terrain) -> BTreeMap<Tile, usize> {
    let is_wall = |tile: Tile| {
        terrain.sight_blockers(tile).any(|area| area == tile.area()) && terrain.ground(tile).ledge.is_empty()
    };
    let mut rooms = BTreeMap::new();
    for (room, first) in terrain.bounds.tiles().enumerate() {
        let mut open = vec![first];
        while let Some(tile) = open.pop() {
            if !is_wall(tile) && !rooms.contains_key(&tile) {
                rooms.insert(tile, room);
                open.extend(Dir::ALL.map(|dir| tile.next(dir)));
            }
        }
    }
    rooms
}

fn law(holds: bool, broken: impl FnOnce() -> String) -> Result<(), String> {
    if holds { Ok(()) } else { Err(broken()) }
}

impl Watch {
    pub fn new(sim: &Sim) -> Watch {
        let terrain = sim.terrain().clone();
        Watch { rooms: rooms_of(&terrain), terrain, tiles_before: BTreeMap::new(), stage: (0, None) }
    }

    pub fn check(&mut self, sim: &mut Sim) -> Result<(), String> {
        for error in std::mem::take(&mut sim.failures) {
            // The story walks and spawns without knowing whether there is a way or room, and those errors are its own.
            let error = error.to_string();
            law(error.contains("cannot walk to") || error.contains("no room left"), || {
                format!("a script fails: {error}")
            })?;
        }
        let broken = variable(sim, "broken").map(|value| value.to_string()).unwrap_or_default();
        law(broken.is_empty(), || broken)?;
        self.check_walls(sim)?;
        check_bodies(sim)?;
        check_party(sim)?;
        if sim.world.mode() == Mode::Play && sim.world.calls.is_empty() {
            check_triggers(sim)?;
            check_mourning(sim)?;
        }
        Ok(())
    }

    fn is_full(&self, sim: &Sim, room: usize) -> bool {
        let map = sim.world.current;
        let is_taken = |tile: Tile| {
            !sim.terrain().is_clear(tile)
                || sim.has_door_or_trigger(tile)
                || solid(sim, map).any(|(body, _)| body.overlaps(tile.area()))
        };
        self.rooms.iter().all(|(&tile, &own)| own != room || is_taken(tile))
    }

    fn check_walls(&mut self, sim: &Sim) -> Result<(), String> {
        let map = sim.world.current;
        let stage = (map, variable(sim, "jumps"));
        // A defeat with no `on_defeat` takes the hero back at once.
        if std::mem::replace(&mut self.stage, stage) != self.stage
            || sim.sounds.iter().any(|sound| sound == "defeat")
            || sim.world.transition.is_some()
        {
            self.tiles_before.clear();
        }
        // The story may take a wall away, which joins two rooms.
        if !Arc::ptr_eq(&self.terrain, sim.terrain()) {
            self.terrain = sim.terrain().clone();
            self.rooms = rooms_of(&self.terrain);
        }
        let mut now = BTreeMap::new();
        for (body, character) in solid(sim, map).filter(|(_, character)| character.state.hop.is_none()) {
            let name = &character.name;
            let fits = if body.on_grid() {
                sim.terrain().is_open(body.tile)
            } else {
                sim.terrain().fits(body.at, body.radius.into())
            };
            // The story may spawn something inside a solid object on purpose, and that one may take its time to come out.
            let is_new = character.is_spawned()
                && character.state.owner.is_none()
                && !self.tiles_before.contains_key(&character.who);
            // A follower with no room shares the hero's tile, even one that is partly solid.
            let has_no_room = character.follows() && body.is_centred() && sim.terrain().is_open(body.tile);
            // The story may also build a wall on the hero where the whole map has no room left.
            let is_walled_in =
                || character.who == Who::Hero && self.rooms.values().all(|&room| self.is_full(sim, room));
            law(fits || is_new || has_no_room || is_walled_in(), || {
                format!("`{name}` is in a wall: {body:?}")
            })?;
            let Some(&room) = self.rooms.get(&body.tile).filter(|_| fits) else { continue };
            // Someone who has to be moved out of a full room goes to another, sooner than vanish.
            let stays = |&before: &usize| before == room || self.is_full(sim, before);
            law(
                self.tiles_before.get(&character.who).and_then(|tile| self.rooms.get(tile)).is_none_or(stays),
                || format!("`{name}` is beyond a wall: {body:?}"),
            )?;
            now.insert(character.who, body.tile);
        }
        self.tiles_before = now;
        Ok(())
    }
}

fn check_bodies(sim: &Sim) -> Result<(), String> {
    let map = sim.world.current;
    let is_party = |character: &Character| character.who == Who::Hero || character.follows();
    for (index, (body, character)) in solid(sim, map).enumerate() {
        for (other_body, other) in solid(sim, map).skip(index + 1) {
            let shares = body.on_grid() && other_body.on_grid() && body.tile == other_body.tile;
            law(!shares || (is_party(character) && is_party(other)), || {
                format!("`{}` and `{}` share a tile", character.name, other.name)
            })?;
        }
        if let Who::Object(object) = character.who
            && character.properties.pushable
        {
            let was_put_there = is_way_out(sim, sim.content.object(object).tile);
            law(!is_way_out(sim, body.tile) || was_put_there, || {
                format!("`{}` rests on a way out", character.name)
            })?;
        }
    }
    law(sim.body(HERO).active, || "the hero has vanished".to_owned())
}

fn check_party(sim: &Sim) -> Result<(), String> {
    let Some(rpg) = &sim.content.rpg else { return Ok(()) };
    let world = &sim.world;
    for member in &world.party.members {
        let fighter = &member.fighter;
        let [most_hp, most_mp, ..] = fighter.stats.0;
        let is_sound = (0..=most_hp).contains(&fighter.hp)
            && (0..=most_mp).contains(&fighter.mp)
            && fighter.stats == member.stats_with(rpg, None)
            && (world.battle.is_some() || fighter.states.iter().all(|own| rpg.states[own.state].lasts));
        law(is_sound, || format!("a member is out of bounds: {member:?}"))?;
    }
    let stands = world.party.joined().any(|member| member.fighter.is_standing());
    law(stands || world.battle.is_some(), || "the whole party is down outside a battle".to_owned())?;
    law((0..rpg.gear.len()).all(|item| rpg.gear[item].skill.is_none() || sim.item_count(item) >= 0), || {
        "an item is spent twice".to_owned()
    })?;
    law(world.callers.is_empty() || world.is_in_scene(), || {
        "a knot waits for a battle that is over".to_owned()
    })
}

fn is_way_out(sim: &Sim, tile: Tile) -> bool {
    let map = sim.world.current;
    // The story may have opened an edge beside a block, by changing a tile or hiding a solid object.
    let is_as_drawn = sim
        .world
        .maps()
        .all(|map| map.tiles.is_empty() && map.objects.iter().all(|own| own.active || !own.solid));
    let leads_off = |dir| {
        is_as_drawn && !sim.map().bounds.contains(tile.next(dir)) && sim.step_from(map, tile, dir).is_some()
    };
    let has_plate =
        sim.zones_here(tile, Class::Trigger).any(|own| sim.content.object(own).properties.by == By::Anyone);
    !has_plate && (sim.zones_here(tile, Class::Door).next().is_some() || Dir::ALL.into_iter().any(leads_off))
}

/// The story marks a trigger as `inside` from its `script` until its `on_leave`.
fn check_triggers(sim: &Sim) -> Result<(), String> {
    for (map, own) in sim.content.maps.iter().enumerate() {
        for (index, object) in
            own.objects.iter().enumerate().filter(|(_, object)| object.class == Class::Trigger)
        {
            // A knot at the end of this tick may have moved someone, which a plate notices in the next.
            let is_held = sim.world.map(map).objects[index].held_by.is_some();
            let may_be_held = map == sim.world.current
                || (object.properties.by == By::Anyone
                    && solid(sim, map).any(|(body, _)| body.at.tile() == object.tile));
            let is_inside = is_set(sim, Who::Object(ObjectRef { map, index }), "inside");
            law(!is_inside || (is_held && may_be_held), || {
                format!("`{}` was entered and never left", object.name)
            })?;
        }
    }
    Ok(())
}

/// A character is marked for as long as the knot that its `on_defeat` started is running.
fn check_mourning(sim: &Sim) -> Result<(), String> {
    for (_, character) in sim.characters().iter().filter(|(_, own)| is_set(sim, own.who, "is_mourned")) {
        let mut knots = sim.world.background.iter().flatten();
        let goes_on = knots.any(|own| own.call.this == character.who && own.was_started_as("mourn"));
        law(goes_on, || format!("a knot that the `on_defeat` of `{}` started has ended", character.name))?;
    }
    Ok(())
}
