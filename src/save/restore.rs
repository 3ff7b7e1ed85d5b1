//! Lays a save over a new game. What the game no longer has is left out, and what it has gained starts fresh.

use super::damaged;
use super::record::{Body, Character, MapRecord, Name, Save, View, design_of};
use crate::content::order::TileName;
use crate::content::traits::Traits;
use crate::content::{Content, ObjectRef, key};
use crate::error::Result;
use crate::limits;
use crate::math::{Point, TILE, Tile, Vec2};
use crate::sim::{Actor, Camera, Fade, HERO, Puff, Role, Sim, Who, World};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Moves a game in play onto edited content. A script that is running is dropped.
pub fn carry_over(sim: &Sim, content: &Arc<Content>) -> Result<Sim> {
    let mut save = Save::of(sim);
    if sim.world.is_busy() {
        (save.camera, save.fade) = (View::Follow(None), Fade::default());
    }
    restore(content, save)
}

struct Names(BTreeMap<(String, u32), ObjectRef>);

impl Names {
    fn new(content: &Content) -> Names {
        let objects = content.maps.iter().enumerate().flat_map(|(map, own)| {
            own.objects
                .iter()
                .enumerate()
                .map(move |(index, object)| ((key(&own.name), object.id), ObjectRef { map, index }))
        });
        Names(objects.collect())
    }

    fn who(&self, name: &Name) -> Option<Who> {
        name.as_ref()
            .map_or(Some(Who::Hero), |(map, id)| self.0.get(&(key(map), *id)).copied().map(Who::Object))
    }
}

pub fn restore(content: &Arc<Content>, save: Save) -> Result<Sim> {
    check(&save)?;
    let names = Names::new(content);
    let mut sim = Sim::new(content.clone(), World::new(content, 0));
    // With its map gone, the hero goes back to the start.
    let current = content.map_named(&save.map).ok();
    sim.world.switch_map(current.unwrap_or(0));
    sim.settle(false);

    let maps: Vec<(usize, MapRecord)> = save
        .maps
        .into_iter()
        .filter_map(|(name, record)| Some((content.map_named(&name).ok()?, record)))
        .collect();
    for (map, record) in &maps {
        for tile in record.tiles.iter().filter(|tile| content.maps[*map].bounds.contains(tile.at)) {
            if let Ok(layer) = content.maps[*map].tile_layer_named(&tile.layer) {
                // A tile that its tileset has lost leaves the cell as the map has it.
                let _ = sim.change_tile(
                    *map,
                    layer,
                    tile.at,
                    tile.tile.as_deref().and_then(TileName::parse).as_ref(),
                );
            }
        }
    }

    seat_characters(&mut sim, &names, &maps);
    for property in save.properties {
        names
            .who(&property.object)
            .into_iter()
            .for_each(|who| sim.set_again(who, property.name.clone(), property.value.clone()));
    }
    let mut places: BTreeMap<Who, (usize, usize)> = BTreeMap::from([(Who::Hero, (sim.world.current, HERO))]);
    for (map, state) in sim.world.maps().enumerate() {
        places.extend(state.roles.iter().enumerate().skip(1).map(|(index, role)| (role.who, (map, index))));
    }
    let mut characters = vec![save.hero];
    for (map, record) in maps {
        characters.extend(record.characters);
        let state = sim.world.map_mut(map);
        state.crowd.traits = Traits {
            movement: record.crowd.first().map(|body| body.0.movement).unwrap_or_default(),
            ..Traits::default()
        };
        state.actors.extend(record.crowd.into_iter().map(|Body(actor)| actor));
    }
    for saved in characters {
        if let Some(&(map, index)) = names.who(&saved.object).and_then(|who| places.get(&who)) {
            let state = sim.world.map_mut(map);
            revive(content, saved, &mut state.actors[index], &mut state.roles[index]);
            let _ = state.roles[index].find_goals(content, map);
        }
    }

    if let Some((story, saved)) = content.story.as_ref().zip(save.story) {
        sim.world.memory = story.recall(&saved).map_err(|error| damaged(&error.detail().cause))?;
    }
    let world = &mut sim.world;
    world.drop_due_scripts();
    let still_there = |knot: &str| content.story.as_ref().is_some_and(|story| story.knot(knot).is_ok());
    for (knot, name) in save.due.into_iter().filter(|(knot, _)| still_there(knot)) {
        world.call(knot, names.who(&name).unwrap_or_default());
    }
    (world.tick, world.dice, world.entry, world.pad) = (save.tick, save.dice, save.entry, save.pad);
    (world.shots, world.puffs, world.fade, world.music, world.ended) =
        (save.shots, save.puffs, save.fade, save.music, save.ended);
    world.search = save.search.filter(|search| world.here.terrain.bounds.contains(search.request.from));
    world.camera = match save.camera {
        View::Follow(name) => Camera::Follow(names.who(&name).unwrap_or_default()),
        View::Rest(to) => Camera::Pan { from: Point::ZERO, to, ticks: 0, elapsed: 0 },
    };
    match current {
        Some(_) => sim.settle(true),
        None => sim.begin(0, content.maps[0].start),
    }
    sim.cues.clear();
    Ok(sim)
}

/// Puts each saved character on its saved map, in its saved order, after any that are new.
fn seat_characters(sim: &mut Sim, names: &Names, maps: &[(usize, MapRecord)]) {
    let seats =
        maps.iter().flat_map(|(map, record)| record.characters.iter().map(move |saved| (*map, saved)));
    let seats: BTreeMap<Who, (usize, usize)> = seats
        .enumerate()
        .filter_map(|(rank, (map, saved))| Some((names.who(&saved.object)?, (map, rank + 1))))
        .collect();
    let mut everyone = Vec::new();
    for map in 0..sim.content.maps.len() {
        let state = sim.world.map_mut(map);
        let npcs = state.actors.drain(1..).zip(state.roles.drain(1..));
        everyone.extend(
            npcs.map(|(actor, role)| (seats.get(&role.who).copied().unwrap_or((map, 0)), actor, role)),
        );
    }
    everyone.sort_by_key(|(seat, ..)| *seat);
    for ((map, _), actor, role) in everyone {
        let state = sim.world.map_mut(map);
        state.actors.push(actor);
        state.roles.push(role);
    }
    sim.settle(false);
}

fn revive(content: &Content, saved: Character, actor: &mut Actor, role: &mut Role) {
    let Body(body) = saved.body;
    if saved.design == design_of(content, role.who) {
        (*actor, role.plan, role.traits.health, role.traits.movement) =
            (body, saved.plan, saved.full_health, body.movement);
        return;
    }
    if role.who == Who::Hero || role.follows() {
        let health = body
            .health
            .filter(|_| body.health < saved.full_health)
            .or(actor.health)
            .min(role.traits.full_health());
        *actor = Actor { at: body.tile.centre(), tile: body.tile, facing: body.facing, health, ..*actor };
    } else if body.health == Some(0) {
        (actor.active, actor.health) = (false, Some(0));
    }
}

/// Refuses numbers that play could not have made, since they could overflow.
fn check(save: &Save) -> Result<()> {
    let farthest = 4 * limits::TILE_COORDINATE.most as u32;
    let tile = |tile: Tile| tile.x.unsigned_abs().max(tile.y.unsigned_abs()) <= farthest;
    let speed = |way: Vec2| way.x.unsigned_abs().max(way.y.unsigned_abs()) <= 4 * TILE as u32;
    let body = |Body(actor): &Body| {
        let near = || {
            actor.at.tile().steps_to(actor.tile)
                <= if actor.on_grid() { 2 * limits::MAP_SIDE.most as i32 } else { 0 }
        };
        let sized = (256..=TILE * 2).contains(&actor.radius.into()) && i32::from(actor.walked) < 2 * TILE;
        tile(actor.tile)
            && tile(actor.at.tile())
            && tile(actor.goal)
            && near()
            && speed(actor.velocity)
            && speed(actor.shove)
            && sized
    };
    let character = |own: &Character| {
        body(&own.body) && own.plan.route.iter().chain(&own.plan.goal).all(|&own| tile(own))
    };
    let sound = character(&save.hero)
        && save.maps.values().all(|map| map.characters.iter().all(character) && map.crowd.iter().all(body))
        && save
            .shots
            .iter()
            .all(|shot| tile(shot.at.tile()) && speed(shot.velocity) && shot.velocity != Vec2::ZERO)
        && save.puffs.iter().all(|puff| tile(puff.at.tile()) && puff.age < Puff::LIFE)
        && save.search.iter().all(|search| search.request.tiles().all(tile) && search.worked_at <= save.tick)
        && tile(save.entry.tile)
        && !matches!(save.camera, View::Rest(to) if !tile(to))
        && save.tick < 1 << 48;
    limits::NPCS.check("the crowd", save.maps.values().map(|map| map.crowd.len()).sum::<usize>())?;
    if sound { Ok(()) } else { Err(damaged("it holds a position or a speed that cannot be")) }
}
