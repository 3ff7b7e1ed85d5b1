//! Moves those who are in the way when a script changes a tile, or shows a gate or a door.

use crate::content::ObjectRef;
use crate::content::map::Class;
use crate::math::{Tile, TileRect};
use crate::sim::placement::{find_room, move_to_room, stands_validly};
use crate::sim::visit::Visit;
use crate::sim::{Body, Character, CharacterId, Sim, Who};
use std::collections::BTreeSet;

/// Works out again what some cells block, and moves whoever is now inside a wall.
pub fn update_cells(sim: &mut Sim, map: usize, cells: Vec<Tile>) {
    let mut shut = BTreeSet::new();
    for cell in cells {
        let was_open = sim.world.map(map).terrain.is_open(cell);
        sim.world.map_mut(map).update_cell(&sim.content.maps[map], cell);
        if map == sim.world.current {
            sim.world.search = None;
            let mut near: Vec<CharacterId> = sim.index.solid_in(TileRect::around(cell, 2)).collect();
            near.sort_unstable();
            near.retain(|&id| !stands_validly(sim, id));
            for id in near {
                find_room(sim, id);
            }
        }
        if was_open && !sim.world.map(map).terrain.is_open(cell) {
            shut.insert(cell);
        }
    }
    if shut.is_empty() || !sim.world.rules.new_walls_move_npcs() {
        return;
    }
    // A gate that the map was drawn with may shut again on an NPC, who would then seem to be set in it on purpose.
    // So would one who has fallen there, and is shown again later.
    let content = sim.content.clone();
    let has_strayed = |body: &Body, character: &Character| {
        !content.maps[map].terrain.is_open(body.tile)
            && !matches!(character.who, Who::Object(own) if own.map == map && content.object(own).tile == body.tile)
    };
    move_aside(sim, map, |body, character| {
        body.on_grid() && shut.contains(&body.tile) && (body.active || has_strayed(body, character))
    });
}

/// Moves any block off a door that has just appeared under it.
pub fn clear_door(sim: &mut Sim, door: ObjectRef) {
    let map = sim.content.maps[door.map].clone();
    let is_door =
        map.objects[door.index].class == Class::Door && sim.world.map(door.map).objects[door.index].active;
    if is_door && sim.world.rules.blocks_keep_off_ways_out() {
        let is_on_it = |body: &Body| map.zones_at(body.tile).any(|zone| zone == door.index);
        move_aside(sim, door.map, |body, character| {
            body.active && character.properties.pushable && is_on_it(body)
        });
    }
}

/// Moves some of the solid NPCs of any map, each to the nearest tile where it has room.
fn move_aside(sim: &mut Sim, map: usize, must_move: impl Fn(&Body, &Character) -> bool) {
    let characters = &sim.world.map(map).characters;
    let solid = characters.npc_ids().filter(|&id| !characters.body(id).ghost);
    let movers: Vec<CharacterId> =
        solid.filter(|&id| must_move(characters.body(id), characters.get(id))).collect();
    let visit = (map != sim.world.current && !movers.is_empty()).then(|| Visit::begin(sim, map));
    for id in movers {
        move_to_room(sim, id);
    }
    if let Some(visit) = visit {
        visit.end(sim);
    }
}
