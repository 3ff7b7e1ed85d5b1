//! Spawns, ages and removes characters.

use crate::content::kind::KindId;
use crate::content::map::Class;
use crate::content::properties::Behavior;
use crate::error::{Error, Result};
use crate::limits;
use crate::math::{Dir, TILE, Tile, Vec2};
use crate::sim::{Body, Character, CharacterId, HERO, Sim, Who, background, placement};

const RUNAWAY_SPAWN_HELP: &str = "look for a kind that spawns itself, or give it a `lifetime`";

/// Spawns a character of a kind. It faces along `way`, and flies that way if it flies.
pub fn spawn(sim: &mut Sim, kind: KindId, at: Vec2, way: Vec2, owner: Option<Who>) -> Result<CharacterId> {
    let name = &sim.content.kind(kind).name;
    limits::SPAWNED
        .check(&format_args!("spawning `{name}`"), sim.index.count_spawned() + 1)
        .map_err(|error| error.help(RUNAWAY_SPAWN_HELP))?;
    let number = &mut sim.world.spawn_counts[usize::from(kind)];
    *number = number.wrapping_add(1);
    let mut character = Character::spawned(&sim.content, kind, *number, owner, sim.world.rules);
    // Its `target` and `path` may name nothing on this map, and then it stands still.
    let _ = character.find_goals(&sim.content, sim.world.current);
    let mut body = Body { facing: Dir::toward(way).0, ..Body::new(&character.properties, at.tile()) };
    if !body.on_grid() {
        body.at = at;
    }
    if character.properties.behavior == Behavior::Fly {
        body.velocity = way.with_length(TILE);
    }
    let id = sim.store().add(body, character);
    placement::find_room(sim, id);
    if body.active && !sim.body(id).active {
        let cause = format!("there is no room left on the map for `{}`", sim.content.kind(kind).name);
        return Err(Error::new(cause).help(RUNAWAY_SPAWN_HELP));
    }
    Ok(id)
}

/// Moves a character at once to a tile of this map, from wherever it is.
pub fn teleport(sim: &mut Sim, who: Who, tile: Tile) -> Option<()> {
    let (map, mut id) = sim.world.find(who)?;
    if map != sim.world.current {
        let (body, mut character) = sim.world.map_mut(map).characters.take(id);
        let _ = character.find_goals(&sim.content, sim.world.current);
        id = sim.store().add(body, character);
    }
    sim.store().unregister(id);
    let velocity = sim.body(id).velocity;
    placement::stand_on(sim, id, tile);
    if sim.properties(id).behavior == Behavior::Fly {
        sim.body_mut(id).velocity = velocity;
    }
    placement::find_room(sim, id);
    Some(())
}

/// Takes a character out of play. It stays in the list, so a story can still ask about it.
pub fn deactivate(sim: &mut Sim, id: CharacterId) {
    sim.store().unregister(id);
    let body = sim.body_mut(id);
    body.active = false;
    body.stepped = false;
    body.blocked_ticks = 0;
    sim.character_mut(id).state.has_met_wall = false;
    background::stop_routine_of(sim, sim.world.current, id);
}

/// Counts the ticks of each clip and each lifetime, and ends those that are over.
pub fn age(sim: &mut Sim) {
    if !sim.index.has_dynamic_characters() {
        return;
    }
    for id in sim.characters().named_ids() {
        let (body, character) = sim.world.here.characters.both_mut(id);
        if let Some(clip) = &mut character.state.clip {
            clip.age += 1;
        }
        character.state.clip.take_if(|clip| clip.age >= clip.ticks);
        let lifetime = u32::from(character.properties.lifetime);
        if body.active && (lifetime > 0 || character.is_spawned()) {
            character.state.age = character.state.age.saturating_add(1);
            if lifetime > 0 && character.state.age >= lifetime && id != HERO {
                deactivate(sim, id);
            }
        }
    }
}

/// Ends the flights that have met a wall, and removes inactive spawned characters that no knot can still refer to.
pub fn sweep(sim: &mut Sim) {
    if !sim.index.has_dynamic_characters() {
        return;
    }
    let mut mentioned = None;
    for id in sim.characters().npc_ids().rev() {
        let body = sim.body(id);
        let character = sim.character(id);
        let who = character.who;
        let is_spawned = character.is_spawned();
        if body.active && character.state.has_met_wall && character.properties.behavior == Behavior::Fly {
            deactivate(sim, id);
        }
        if is_spawned
            && !sim.body(id).active
            && !mentioned.get_or_insert_with(|| sim.world.mentioned_by_scripts()).contains(&who)
        {
            background::stop_routine_of(sim, sim.world.current, id);
            remove(sim, id);
            sim.world.forget(who);
        }
    }
}

/// Removes a character. A path search under way is dropped with its character, or follows the one whose id changes.
fn remove(sim: &mut Sim, id: CharacterId) {
    let renumbered = sim.store().remove(id);
    sim.world.search.take_if(|search| search.character == id);
    if let Some(search) = sim.world.search.as_mut().filter(|search| search.character == renumbered) {
        search.character = id;
    }
}

/// Deactivates every spawned character that flies or has a lifetime, other than followers.
pub fn remove_projectiles(sim: &mut Sim) {
    for id in sim.characters().npc_ids() {
        let character = sim.character(id);
        if character.is_spawned() && character.properties.is_fleeting() && !character.follows() {
            deactivate(sim, id);
        }
    }
}

/// Removes the spawned foes that have `returns`, since the map has none of them, and what spawned them may do so again.
pub fn dismiss_summoned_foes(sim: &mut Sim, is_leaving: bool) {
    for id in sim.characters().npc_ids() {
        let character = sim.character(id);
        let properties = &character.properties;
        let fights = properties.is_hostile() || sim.body(id).health.is_some() || properties.on_hit.is_some();
        let is_foe = fights && !properties.pushable && !character.follows();
        let is_summoned = character.is_spawned() && properties.returns && sim.body(id).active;
        if is_foe
            && is_summoned
            && (is_leaving || !character.state.comes_with_map)
            && sim.world.rules.summoned_foes_leave()
        {
            background::stop_knots_of(sim, character.who);
            deactivate(sim, id);
        }
    }
}

/// Resets the NPCs that have the property `returns` to how the map has them, but for one whose place is `spared`, where
/// the hero walks in. The caller rebuilds the index.
pub fn reset_returning_npcs(sim: &mut Sim, spared: Option<Tile>) {
    for id in sim.characters().npc_ids() {
        let character = sim.character(id);
        let Who::Object(object) = character.who else { continue };
        if character.properties.returns
            && object.map == sim.world.current
            && sim.content.object(object).class == Class::Npc
            && Some(sim.content.object(object).tile) != spared
        {
            let who = character.who;
            let (body, character) = Character::placed(&sim.content, object);
            sim.world.here.characters.replace(id, body, character);
            sim.world.forget(who);
        }
    }
}
