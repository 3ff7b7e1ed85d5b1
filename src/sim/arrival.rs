//! What happens when a grid mover claims a tile, and when the hero enters one. Every kind of move comes through here.

use crate::content::ObjectRef;
use crate::content::map::Class;
use crate::content::properties::By;
use crate::math::{Tile, TileRect};
use crate::sim::event::Event;
use crate::sim::passage::Arrival;
use crate::sim::transition::Transition;
use crate::sim::{CharacterId, HERO, Sim, Who, battles, passage, placement, plates};

/// Claims the next tile for a grid mover, and says whether it could.
pub fn step(sim: &mut Sim, id: CharacterId, arrival: Arrival) -> bool {
    let (Arrival::Step(dir) | Arrival::Push(dir)) = arrival else { return false };
    let from = sim.body(id).tile;
    let to = from.next(dir);
    if !passage::may_enter(sim, id, to, arrival) {
        return false;
    }
    // A character that is on the tile but does not stop this mover, such as a follower, swaps places with it.
    let mut swapped = None;
    while (id == HERO || sim.world.is_in_scene())
        && !sim.body(id).ghost
        && let Some(other) = holder_of(sim, to)
    {
        send_to(sim, other, from);
        swapped = Some(other);
        if other == HERO {
            sim.world.input.standing_on = from;
        }
    }
    sim.store().set_tile(id, to);
    if let Some(other) = swapped.filter(|&other| !may_stay_after_swap(sim, other, to)) {
        placement::move_to_room(sim, other);
    }
    if sim.slips(id) {
        sim.character_mut(id).state.slide = Some(dir);
    } else if sim.world.is_in_scene() {
        end_slide(sim, id);
    }
    true
}

/// A walker who squeezes past may have come from a door, or from a tile that it shared with others of the party.
fn may_stay_after_swap(sim: &Sim, id: CharacterId, came_from: Tile) -> bool {
    let tile = sim.body(id).tile;
    let is_way_out = |tile| passage::is_way_out(sim, sim.here(tile));
    let plugs_way_out = passage::is_block(sim, id) && is_way_out(tile) && !is_way_out(came_from);
    let mut others = sim.index.solid_in(TileRect::around(tile, 0));
    let is_shared = others.any(|other| other != id && sim.body(other).on_grid());
    sim.is_in_party(id) || !sim.world.rules.the_displaced_go_last() || !(plugs_way_out || is_shared)
}

/// A character that a scene has moved does not go on with the slide that the scene paused.
fn end_slide(sim: &mut Sim, id: CharacterId) {
    if sim.world.rules.slides_outlast_scenes()
        && let Some(character) = sim.world.here.characters.named_mut(id)
    {
        character.state.slide = None;
    }
}

fn holder_of(sim: &Sim, tile: Tile) -> Option<CharacterId> {
    sim.index.solid_in(TileRect::around(tile, 0)).filter(|&other| sim.body(other).on_grid()).min()
}

/// Makes a grid mover walk to a tile that it did not choose, as when two swap places.
pub fn send_to(sim: &mut Sim, id: CharacterId, tile: Tile) {
    let body = sim.body_mut(id);
    body.turn_toward(tile.centre() - body.at);
    // `Mover::move_everyone` skips idle members of the crowd, and must not skip this one.
    body.steps = 0;
    body.stepped = true;
    end_slide(sim, id);
    sim.store().set_tile(id, tile);
}

/// Fires the `on_step`, the triggers and the door of a tile that the hero has just entered. Says whether any of them
/// does something.
pub fn enter_tile(sim: &mut Sim) -> bool {
    let tile = sim.hero().tile;
    // If a scene began in the middle of a step, the tile fires after that scene. A scripted walk fires nothing.
    if (sim.world.is_in_scene() && !hero_is_led(sim)) || sim.hop_of(HERO).is_some() {
        return false;
    }
    let before = std::mem::replace(&mut sim.world.input.standing_on, tile);
    if before == tile || sim.world.is_in_scene() {
        return false;
    }
    let map = sim.world.current;
    // A script may have moved the hero to `before` since the plates last looked.
    let mut has_knot = plates::release_off(sim, before);
    has_knot |= plates::follow_hero(sim);
    if sim.terrain().ground(tile).on_step.is_some() {
        has_knot = true;
        sim.events.push(Event::SteppedOn(tile));
    }
    let mut door = None;
    let layout = &sim.content.maps[map];
    for index in layout.zones_at(tile) {
        let zone = ObjectRef { map, index };
        let object = &layout.objects[index];
        if !sim.world.here.objects[index].active || layout.zones_at(before).any(|own| own == index) {
            continue;
        }
        if object.class == Class::Door {
            door = door.or(Some(zone));
        } else if object.class == Class::Trigger && object.properties.by == By::Hero {
            has_knot |= sim.named_by(zone, "script").is_some();
            sim.events.push(Event::Entered { trigger: zone, by: Who::Hero });
        }
    }
    let fired = has_knot || door.is_some();
    if let Some(door) = door {
        open_door(sim, door);
    }
    if !fired && battles::start::step(sim, tile) {
        return true;
    }
    // Buffered presses survive a trigger. If its knot speaks or waits, the scene drops them itself.
    if fired && (door.is_some() || !sim.world.rules.triggers_keep_presses(&sim.content)) {
        sim.world.input.drop_presses();
    }
    fired
}

/// Whether a script, and not the player, is moving the hero.
fn hero_is_led(sim: &Sim) -> bool {
    sim.character(HERO).walk.is_some_and(|walk| walk.in_scene) || sim.character(HERO).plan.giving_way
}

fn open_door(sim: &mut Sim, door: ObjectRef) {
    let [map, to] = ["map", "to"].map(|name| sim.named_by(door, name));
    match sim.content.door_target(sim.map(), map.as_deref(), to.as_deref()) {
        Ok((map, tile)) => sim.world.transition = Some(Transition::Leaving { map, tile }),
        // A bare map may have doors that lead nowhere, and loading has already warned of them.
        Err(_) if sim.content.bare => {}
        Err(error) => sim.failures.push(error.at(&sim.map().path, sim.content.object(door).line)),
    }
}
