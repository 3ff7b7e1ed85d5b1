//! Attacks that are characters, such as a sword, an arrow or a fireball, and what they hit.

use crate::content::properties::{Behavior, Side};
use crate::content::{MapTile, ObjectRef};
use crate::math::{Area, ONE, TILE, Tile, Vec2};
use crate::sim::combat::Combat;
use crate::sim::combat::damage::{self, touches};
use crate::sim::edges;
use crate::sim::event::Event;
use crate::sim::visit::Visit;
use crate::sim::{Body, CharacterId, HERO, Sim, Who, lifecycle};

impl Combat {
    /// Lets everything that is not solid, or is on the hero's side, hit what it meets.
    pub fn strike(&mut self, sim: &mut Sim) {
        // Few ghosts can be hit. Listing those first keeps a swarm of projectiles from testing every pair.
        self.ghost_targets.clear();
        for id in sim.characters().npc_ids() {
            let body = sim.body(id);
            if body.ghost && body.active && damage::is_target(sim, id) {
                self.ghost_targets.push((body.tile.y, id));
            }
        }
        self.ghost_targets.sort_unstable();
        for id in sim.characters().npc_ids() {
            let body = sim.body(id);
            let character = sim.character(id);
            if !body.active || (character.properties.damage == 0 && character.state.owner.is_none()) {
                continue;
            }
            let side = character.side();
            let is_ghost = body.ghost;
            if is_ghost
                && character.is_swing()
                && let Some(owner) = character.state.owner.and_then(|owner| sim.characters().find(owner))
            {
                let at = sim.body(owner).at + character.state.offset;
                sim.store().move_to_point(id, at);
            }
            match side {
                Side::Hero => self.strike_foes(sim, id),
                Side::Foe if is_ghost && reaches(sim, id, HERO) => damage::land_blow(sim, id, HERO),
                Side::Foe => {}
            }
        }
    }

    fn strike_foes(&mut self, sim: &mut Sim, id: CharacterId) {
        let body = *sim.body(id);
        let mut victims = std::mem::take(&mut self.victims);
        let near = Area::around(body.at, i32::from(body.radius) + 3 * TILE).tiles();
        victims.clear();
        let first = self.ghost_targets.partition_point(|&(row, _)| row < near.min.y);
        let ghosts = self.ghost_targets[first..].iter().take_while(|&&(row, _)| row < near.max.y);
        let solid = sim.index.solid_in(near).filter(|&other| damage::is_target(sim, other));
        let others = solid.chain(ghosts.map(|&(_, other)| other));
        victims.extend(others.filter(|&other| reaches(sim, id, other)));
        victims.sort_unstable_by_key(|&other| {
            ((sim.body(other).at - body.at + last_step(sim, id)).length(), other)
        });
        for &victim in &victims {
            if sim.body(id).active {
                damage::land_blow(sim, id, victim);
            }
        }
        self.victims = victims;

        let character = sim.character(id);
        if !sim.body(id).active || !character.properties.is_fleeting() {
            return;
        }
        let who = character.who;
        let flies = character.properties.behavior == Behavior::Fly;
        // A sword strikes the tile that it is on, and not those that its edge is over.
        let reach = if flies { 2 * ONE } else { (i32::from(body.radius) - 12 * ONE).max(1) };
        let is_open_to_it = |sim: &Sim, tile: Tile, object: ObjectRef| {
            let is_in_sight = |from: Vec2| sim.terrain().tile_is_in_sight(from, tile);
            !sim.character(id).state.struck.contains(&Who::Object(object))
                && (!sim.world.rules.walls_stop_blows() || has_way_to(sim, id, tile, is_in_sight))
        };
        while let Some(object) =
            object_hit_at(sim, body.at, reach, |tile, object| is_open_to_it(sim, tile, object))
        {
            sim.report(Event::Hit { target: Who::Object(object), by: who });
            sim.character_mut(id).state.struck.push(Who::Object(object));
            if flies {
                return lifecycle::deactivate(sim, id);
            }
        }
        let tip = if flies { body.at + body.course().with_length(reach) } else { body.at };
        let is_in_sight = |from: Vec2| sim.terrain().tile_is_in_sight(from, tip.tile());
        if let Some(spot) = edges::beyond(sim, tip).filter(|_| has_way_to(sim, id, tip.tile(), is_in_sight)) {
            let mut struck = std::mem::take(&mut sim.character_mut(id).state.struck);
            let damage = sim.properties(id).damage;
            let victim = hit_beyond_edge(sim, spot, damage, who, &struck);
            struck.extend(victim);
            sim.character_mut(id).state.struck = struck;
        }
    }
}

/// Hits what shuts the way on the first tile of the next map, and says what that was.
pub fn hit_beyond_edge(sim: &mut Sim, spot: MapTile, damage: u16, by: Who, spared: &[Who]) -> Option<Who> {
    let (map, _) = spot;
    let who_is = |id: CharacterId| sim.world.map(map).characters.get(id).who;
    let blocker = edges::fixed_blocker(sim, spot).filter(|&id| !spared.contains(&who_is(id)));
    if let Some((id, who)) = blocker.map(|id| (id, who_is(id))) {
        let visit = Visit::begin(sim, map);
        if damage::is_target(sim, id) {
            damage::hurt(sim, id, damage, Vec2::ZERO, by);
        }
        visit.end(sim);
        return Some(who);
    }
    let target =
        edges::solid_objects(sim, spot).find(|(who, state)| state.has_on_hit && !spared.contains(who))?.0;
    sim.report(Event::Hit { target, by });
    Some(target)
}

/// Spawns a character's `attack` a tile along `way`, or just before a wall that is nearer.
pub fn attack(sim: &mut Sim, id: CharacterId, way: Vec2) {
    let from = sim.body(id).at;
    let character = sim.character(id);
    let who = character.who;
    let ahead = way.with_length(TILE);
    let kind = sim.content.kind_named(character.properties.attack.as_deref().unwrap_or_default());
    let wall = sim.terrain().first_wall(from, ahead).map(|time| from + ahead.scaled(time, TILE));
    let before_wall = wall.filter(|_| sim.world.rules.walls_stop_blows()).map(|at| at - way.with_length(ONE));
    match kind
        .and_then(|kind| lifecycle::spawn(sim, kind, before_wall.unwrap_or(from + ahead), way, Some(who)))
    {
        Ok(spawned) if sim.properties(spawned).behavior == Behavior::Fly => {
            // A projectile that would start beyond a wall starts at that wall.
            if let Some(at) = wall {
                sim.store().move_to_point(spawned, at);
                sim.character_mut(spawned).state.has_met_wall = true;
            }
        }
        Ok(spawned) if sim.character(spawned).is_swing() => sim.character_mut(spawned).state.offset = ahead,
        // A summoned character is not left in water or on a cliff.
        Ok(spawned)
            if !sim.body(spawned).ghost
                && !sim.terrain().is_open(sim.body(spawned).tile)
                && sim.world.rules.walls_stop_blows() =>
        {
            lifecycle::teleport(sim, sim.character(spawned).who, sim.body(id).tile);
        }
        Ok(_) => {}
        Err(error) => sim.failures.push(error.in_file(&sim.map().path)),
    }
}

/// The distance and direction that a flying character has moved in this tick.
fn last_step(sim: &Sim, id: CharacterId) -> Vec2 {
    let body = sim.body(id);
    let character = sim.character(id);
    if character.properties.behavior != Behavior::Fly || !body.stepped {
        return Vec2::ZERO;
    }
    body.course().with_length(character.properties.speed)
}

fn reaches(sim: &Sim, id: CharacterId, victim: CharacterId) -> bool {
    let attack = sim.body(id);
    let other = sim.body(victim);
    if !other.active || !(other.at - attack.at).shorter_than(5 * TILE) {
        return false;
    }
    let meets = if attack.ghost || other.ghost {
        overlaps(attack, last_step(sim, id), other)
    } else {
        touches(attack, other)
    };
    if !meets || sim.character(id).state.struck.contains(&sim.character(victim).who) {
        return false;
    }
    let terrain = sim.terrain();
    if !sim.world.rules.walls_stop_blows() {
        let is_in_wall =
            !terrain.is_open(attack.tile) || attack.blocked_ticks > 0 || sim.character(id).state.has_met_wall;
        return terrain.in_sight(attack.at, other.at)
            || (is_in_wall && attack.tile.steps_to(other.tile) <= 1);
    }
    // A victim may be set in a wall, as a turret is.
    has_way_to(sim, id, other.tile, |from| {
        terrain.in_sight(from, other.at)
            || (!terrain.is_open(other.tile) && terrain.tile_is_in_sight(from, other.tile))
    })
}

/// Whether no wall lies between an attack and something on `tile`. An attack may reach into a wall, so this looks from
/// where it came.
fn has_way_to(sim: &Sim, id: CharacterId, tile: Tile, is_in_sight: impl Fn(Vec2) -> bool) -> bool {
    let body = sim.body(id);
    let character = sim.character(id);
    if character.is_swing() {
        let hand = body.at - character.state.offset;
        is_in_sight(hand) || (sim.terrain().in_sight(hand, body.at) && is_in_sight(body.at))
    } else if character.state.has_met_wall {
        is_in_sight(body.at - body.course().with_length(ONE))
    } else {
        // What a script has spawned inside a statue hits those who stand against it.
        let is_in_wall = character.state.owner.is_none() && !sim.terrain().is_open(body.tile);
        is_in_sight(body.at) || (is_in_wall && body.tile.steps_to(tile) <= 1)
    }
}

/// Finds an object near a point that has an `on_hit`, is not a character, and `counts` with its tile.
pub fn object_hit_at(
    sim: &Sim,
    at: Vec2,
    reach: i32,
    counts: impl Fn(Tile, ObjectRef) -> bool,
) -> Option<ObjectRef> {
    sim.object_tiles_near(at, reach).find_map(|(tile, index)| {
        let object = ObjectRef { map: sim.world.current, index };
        (sim.world.here.objects[index].has_on_hit && counts(tile, object)).then_some(object)
    })
}

/// Whether two bodies overlap, or did at some point of the last step of `attack`.
fn overlaps(attack: &Body, last_step: Vec2, other: &Body) -> bool {
    let to_other = other.at - attack.at;
    let length = last_step.length().max(1);
    let back = (-to_other.dot(last_step) / i64::from(length)).clamp(0, length.into()) as i32;
    (to_other + last_step.scaled(back, length))
        .shorter_than(i32::from(attack.radius) + i32::from(other.radius))
}
