//! The one question of passage: may this character go there?
//!
//! [`crossing`] answers for the ground alone, on any map, and [`may_enter`] for a character among the others on this one.

use crate::content::MapTile;
use crate::content::map::Class;
use crate::content::properties::{Behavior, By};
use crate::content::terrain::Terrain;
use crate::math::{Area, Dir, TILE, Tile, TileRect, Vec2};
use crate::sim::collision::Obstacle;
use crate::sim::{CharacterId, HERO, Sim, Who};
use std::iter::successors;

/// The most tiles of a cliff that one hop clears.
pub const TALLEST_LEDGE: i32 = 4;

/// How the hero gets from one tile to the next that they can stand on, which may be on another map.
#[derive(Clone, Copy)]
pub struct Crossing {
    pub to: MapTile,
    /// It is 1 for a step, and more for a hop.
    pub tiles: i32,
}

impl Crossing {
    pub fn is_hop(self) -> bool {
        self.tiles > 1
    }

    fn leaves(self, map: usize) -> bool {
        self.to.0 != map
    }
}

/// How a character would come onto a tile.
#[derive(Clone, Copy)]
pub enum Arrival {
    /// By a step of its own, a slide or a knock-back.
    Step(Dir),
    /// By a step that a wanderer takes of its own accord.
    Stroll,
    /// As a block that is pushed.
    Push(Dir),
    /// At the end of a hop.
    Landing,
    /// By being put there, since it had no room where it was.
    Placement,
    /// By being put on a tile with others of the party, as the hero or a follower is sooner than beyond a wall.
    Sharing,
}

/// The way from a tile in one direction, if there is one. Characters and doors are not looked at.
pub fn crossing(sim: &Sim, (map, from): MapTile, dir: Dir) -> Option<Crossing> {
    let (next_map, next) = sim.next_tile((map, from), dir);
    let is_fenced = sim.terrain_of(map).ground(from).blocks.has(dir);
    if !is_fenced && sim.terrain_of(next_map).may_step(next.next(dir.opposite()), dir) {
        return Some(Crossing { to: (next_map, next), tiles: 1 });
    }
    let ahead = successors(Some((next_map, next)), |&spot| Some(sim.next_tile(spot, dir)));
    let tiles = hop_length(dir, ahead.clone().map(|(map, tile)| (sim.terrain_of(map), tile)))?;
    let hop = Crossing { to: ahead.take(tiles as usize).last()?, tiles };
    (!hop.leaves(map) || sim.world.rules.edges_are_steps()).then_some(hop)
}

/// Where a hop that stays on one map comes down, if a ledge lies that way. A free mover of this `radius` may be too wide
/// to stand beside the ledge, and then takes off a tile before.
pub fn landing(terrain: &Terrain, from: Tile, dir: Dir, radius: u16) -> Option<Tile> {
    let takes_a_run = i32::from(radius) > TILE / 2 && terrain.may_step(from, dir);
    let from = if takes_a_run { from.next(dir) } else { from };
    let ahead = successors(Some(from.next(dir)), |tile| Some(tile.next(dir)));
    let tiles = hop_length(dir, ahead.clone().map(|tile| (terrain, tile)))?;
    ahead.take(tiles as usize).last()
}

/// How many of the tiles ahead a hop covers, if they begin with a ledge that has open ground beyond it.
fn hop_length<'a>(dir: Dir, ahead: impl Iterator<Item = (&'a Terrain, Tile)>) -> Option<i32> {
    let mut ahead = (1..=TALLEST_LEDGE + 1).zip(ahead);
    let (tiles, (terrain, tile)) =
        ahead.find(|(_, (terrain, tile))| !terrain.ground(*tile).ledge.has(dir))?;
    (tiles > 1 && terrain.is_open(tile)).then_some(tiles)
}

#[inline]
pub fn may_enter(sim: &Sim, id: CharacterId, tile: Tile, arrival: Arrival) -> bool {
    let body = sim.body(id);
    let is_fenced = |dir: Dir| sim.terrain().is_fenced(body.tile, dir);
    match arrival {
        Arrival::Step(dir) => {
            is_free(sim, id, tile) && !is_fenced(dir) && !would_plug_a_way_out(sim, id, tile)
        }
        Arrival::Push(dir) => {
            sim.zones_here(tile, Class::Door).next().is_none() && may_enter(sim, id, tile, Arrival::Step(dir))
        }
        Arrival::Stroll => {
            !is_fenced(Dir::toward(tile.centre() - body.at).0)
                && is_free(sim, id, tile)
                && (body.on_grid() || sim.terrain().fits(tile.centre(), body.radius.into()))
                && (sim.properties(id).is_hostile() || !sim.has_door_or_trigger(tile))
        }
        Arrival::Landing => is_free(sim, id, tile),
        Arrival::Placement => {
            sim.index.solid_in(TileRect::around(tile, 0)).all(|other| other == id)
                && (if body.on_grid() { is_free(sim, id, tile) } else { body_fits(sim, id, tile.centre()) })
                && (id == HERO || !sim.has_door_or_trigger(tile))
                && !(is_block(sim, id) && is_way_out(sim, sim.here(tile)))
        }
        Arrival::Sharing => {
            sim.terrain().is_open(tile)
                && sim.terrain().fits(tile.centre(), body.radius.into())
                && others_in(sim, id, tile.area()).all(|other| sim.is_in_party(other))
        }
    }
}

/// Whether a character is a block that has to keep off the ways out. A script may lead one anywhere.
#[inline]
pub fn is_block(sim: &Sim, id: CharacterId) -> bool {
    let character = sim.character(id);
    character.properties.pushable
        && character.walk.is_none()
        && id != HERO
        && sim.world.rules.blocks_keep_off_ways_out()
}

#[inline]
pub fn would_plug_a_way_out(sim: &Sim, id: CharacterId, tile: Tile) -> bool {
    // A block that its author has put at a joined edge may still be moved along it.
    let leaves_edge_free =
        || !is_way_out(sim, sim.here(tile)) || is_way_out(sim, sim.here(sim.body(id).tile));
    is_block(sim, id) && (sim.zones_here(tile, Class::Door).next().is_some() || !leaves_edge_free())
}

/// Whether a tile has a door, or leads onto another map. One with a pressure plate is meant for a block, and does not count.
pub fn is_way_out(sim: &Sim, (map, tile): MapTile) -> bool {
    let zones = |class| sim.zones_on(map, tile, class);
    let leads_off = |dir| crossing(sim, (map, tile), dir).is_some_and(|crossing| crossing.leaves(map));
    (zones(Class::Door).next().is_some() || Dir::ALL.into_iter().any(leads_off))
        && zones(Class::Trigger).all(|trigger| sim.content.object(trigger).properties.by == By::Hero)
}

impl Sim {
    /// Where a hero who steps from a tile comes to rest, if no character or door were in the way.
    pub fn step_from(&self, map: usize, from: Tile, dir: Dir) -> Option<MapTile> {
        let first = crossing(self, (map, from), dir)?;
        let may_slide_on = |(other, _): MapTile| other == map || self.world.rules.edges_are_steps();
        let slide = |&(map, tile): &MapTile| {
            let slips = !first.is_hop() && self.terrain_of(map).ground(tile).slippery;
            let next = crossing(self, (map, tile), dir).filter(|next| slips && !next.is_hop())?;
            Some(next.to).filter(|&to| may_slide_on((map, tile)) && may_slide_on(to))
        };
        successors(Some(first.to), slide).last()
    }

    /// Whether a character of this map stops the hero.
    pub fn stops_hero(&self, id: CharacterId) -> bool {
        let body = self.body(id);
        body.active && !body.ghost && stops(self, id, HERO)
    }
}

/// Whether a tile is open, and has nobody on it who would stop this mover.
pub fn is_free(sim: &Sim, id: CharacterId, tile: Tile) -> bool {
    sim.terrain().is_open(tile) && in_the_way(sim, id, tile.area()).next().is_none()
}

/// Everyone else who reaches into an area and would stop this mover.
#[inline]
pub fn in_the_way(sim: &Sim, id: CharacterId, area: Area) -> impl Iterator<Item = CharacterId> + '_ {
    others_in(sim, id, area).filter(move |&other| stops(sim, other, id))
}

/// The other solid characters that reach into an area.
#[inline]
pub fn others_in(sim: &Sim, id: CharacterId, area: Area) -> impl Iterator<Item = CharacterId> + '_ {
    solid_in_area(sim, area).filter(move |&other| other != id)
}

#[inline]
pub fn solid_in_area(sim: &Sim, area: Area) -> impl Iterator<Item = CharacterId> + '_ {
    let near = sim.index.solid_in(area.grown(sim.index.widest_body() - 1).tiles());
    near.filter(move |&other| sim.body(other).overlaps(area))
}

/// Whether `other` is an obstacle to `mover`. A follower never stops the hero: on the grid the two trade places,
/// and where either moves freely they pass through one another.
#[inline]
pub fn stops(sim: &Sim, other: CharacterId, mover: CharacterId) -> bool {
    let waits_its_turn = || mover != HERO && sim.body(mover).on_grid() && sim.body(other).on_grid();
    mover != other
        && !sim.body(mover).ghost
        && (!sim.is_in_party(mover) || !sim.is_in_party(other) || waits_its_turn())
        && !squeezes_past(sim, other, mover)
}

/// Whether a walker that has been held up too long goes past this character.
fn squeezes_past(sim: &Sim, other: CharacterId, mover: CharacterId) -> bool {
    let walk = || sim.world.here.characters.named(mover).and_then(|character| character.walk);
    sim.world.is_in_scene() && walk().is_some_and(|walk| walk.squeezes) && !is_fixture(sim, other)
}

/// Whether a character stands still where its author put it, as a guard or a statue does. Such a one counts as part of the map.
pub fn is_fixture(sim: &Sim, id: CharacterId) -> bool {
    let character = sim.character(id);
    let Who::Object(object) = character.who else { return false };
    (character.properties.behavior == Behavior::Still || character.properties.speed == 0)
        && object.map == sim.world.current
        && sim.content.object(object).tile == sim.body(id).tile
}

/// Whether a free mover would be clear of walls and of everyone else at this point.
pub fn body_fits(sim: &Sim, id: CharacterId, at: Vec2) -> bool {
    let radius = sim.body(id).radius.into();
    let near = sim.index.solid_in(Area::around(at, radius + sim.index.widest_outline()).tiles());
    let mut outlines = near.filter(|&other| other != id).map(|other| sim.body(other).outline());
    sim.terrain().fits(at, radius)
        && !outlines.any(|(area, margin)| area.gap_to(at).shorter_than(radius + margin))
}

/// Collects the walls and characters that a free mover could meet within an area.
pub fn gather_obstacles(sim: &Sim, id: CharacterId, area: Area, obstacles: &mut Vec<Obstacle>) {
    obstacles.clear();
    sim.terrain()
        .for_each_solid(area.tiles(), |area| obstacles.push(Obstacle { area, margin: 0, is_wall: true }));
    let mover = sim.body(id);
    let walls = obstacles.len();
    let near = sim.index.solid_in(area.grown(sim.index.widest_outline()).tiles());
    for other in near.filter(|&other| stops(sim, other, id)) {
        let (area, margin) = sim.body(other).outline();
        let gap = area.gap_to(mover.at);
        let radius = i32::from(mover.radius);
        // Two that overlap already, as after a change of mode, may part but come no closer.
        let margin = if gap.shorter_than(radius + margin) { gap.length() - radius } else { margin };
        obstacles.push(Obstacle { area, margin, is_wall: false });
    }
    obstacles[walls..].sort_unstable_by_key(|Obstacle { area, margin, .. }| {
        (area.min.x, area.min.y, area.max.x, area.max.y, *margin)
    });
}
