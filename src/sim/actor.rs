//! A character: the small part that every tick touches, and the larger part that says what it is for.

use crate::content::kind::KindId;
use crate::content::properties::{Behavior, Movement, Properties};
use crate::content::{Content, ObjectRef};
use crate::math::{Area, Dir, TILE, Tile, Vec2};

/// Kept to one cache line, since there may be a million.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Actor {
    /// The centre of its footprint.
    pub at: Vec2,
    /// The tile that a grid mover holds, or the one under a free mover.
    pub tile: Tile,
    pub velocity: Vec2,
    /// The tile that a wanderer is making for.
    pub goal: Tile,
    pub shove: Vec2,
    pub health: Option<u16>,
    pub radius: u16,
    /// Distance through the walk cycle.
    pub walked: u16,
    /// Tiles of a stroll still to begin or finish.
    pub steps: u16,
    /// Ticks until it may shoot.
    pub cooldown: u16,
    pub movement: Movement,
    pub facing: Dir,
    /// The way of a stroll, or of a push that it feels.
    pub heading: Dir,
    pub active: bool,
    /// It changed place in the last tick.
    pub stepped: bool,
    /// Ticks for which it still minds the hero.
    pub alert: u8,
    /// Ticks for which it has tried to move in vain.
    pub stuck: u8,
    /// Ticks for which someone has pushed against it, or for which the hero has against a follower.
    pub pushed: u8,
    /// Ticks left of the flash after a hit; the hero is safe meanwhile.
    pub flash: u8,
    /// Ticks left of a knock-back.
    pub shoved: u8,
    /// It is not solid.
    pub ghost: bool,
}

const _: () = assert!(size_of::<Actor>() <= 64);

impl Actor {
    pub fn new(properties: &Properties, tile: Tile) -> Actor {
        Actor {
            at: tile.centre(),
            tile,
            health: properties.first_health(),
            radius: properties.radius as u16,
            movement: properties.way_of_moving(),
            ghost: properties.is_ghost(),
            active: properties.active && properties.first_health() != Some(0),
            ..Actor::default()
        }
    }

    pub fn on_grid(&self) -> bool {
        self.movement == Movement::Grid
    }

    pub fn is_centred(&self) -> bool {
        self.at == self.tile.centre()
    }

    pub fn is_moving(&self) -> bool {
        if self.on_grid() { !self.is_centred() } else { self.stepped }
    }

    /// How far through its walk cycle it is, unless it is at rest.
    pub fn stride(&self) -> Option<i32> {
        self.stepped.then_some(self.walked.into())
    }

    /// Its frame in the twelve-frame order.
    pub fn frame(&self) -> u8 {
        const POSES: [u8; 4] = [0, 1, 0, 2];
        self.facing as u8 * 3 + self.stride().map_or(0, |walked| POSES[(walked % TILE * 4 / TILE) as usize])
    }

    /// What it keeps free movers out of: an area, and a distance round that.
    /// A grid mover claims its tile and whatever of the last one it has yet to leave.
    pub fn outline(&self) -> (Area, i32) {
        if self.on_grid() {
            (self.tile.area().union(Area::around(self.at, TILE / 2)), 0)
        } else {
            (Area::around(self.at, 0), self.radius.into())
        }
    }

    /// Whether its body, or the tile that it holds, reaches into an area.
    pub fn overlaps(&self, area: Area) -> bool {
        if self.on_grid() {
            let own = self.tile.area();
            own.min.x < area.max.x
                && area.min.x < own.max.x
                && own.min.y < area.max.y
                && area.min.y < own.max.y
        } else {
            area.gap_to(self.at).shorter_than(self.radius.into())
        }
    }

    /// Whether two are in the same place, so that one has to move.
    pub fn meets(&self, other: &Actor) -> bool {
        match (self.on_grid(), other.on_grid()) {
            (true, true) => self.tile == other.tile,
            (true, false) => other.meets(self),
            (false, _) => {
                let (area, margin) = other.outline();
                area.gap_to(self.at).shorter_than(i32::from(self.radius) + margin)
            }
        }
    }

    /// Turns toward `way`, but not for a slight change, which would make it flicker on a diagonal.
    pub fn turn_toward(&mut self, way: Vec2) {
        if self.facing.times(3).dot(way) < 2 * i64::from(way.length()) {
            self.facing = Dir::toward(way).0;
        }
    }
}

/// The hero, an object of some map, or something that has been spawned.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Who {
    #[default]
    Hero,
    Object(ObjectRef),
    Spawned {
        kind: KindId,
        number: u32,
    },
}

#[derive(Clone, Default, PartialEq)]
pub struct Role {
    pub who: Who,
    pub name: String,
    pub properties: Properties,
    /// What `traits` name, once found.
    pub target: Option<Who>,
    pub path: Option<ObjectRef>,
    pub plan: Plan,
    pub kind: Option<KindId>,
    /// Where a script has sent it.
    pub walk: Option<Walk>,
    pub life: Life,
}

impl Role {
    /// An NPC as its author has put it on a map.
    pub fn placed(content: &Content, object: ObjectRef) -> (Actor, Role) {
        let npc = content.object(object);
        let mut role = Role {
            who: Who::Object(object),
            name: npc.label(),
            kind: npc.kind,
            properties: npc.properties.clone(),
            ..Role::default()
        };
        // In a stranger's map these may name nothing, and then the NPC just stands.
        let _ = role.find_goals(content, object.map);
        (Actor::new(&npc.properties, content.maps[object.map].bounds.clamp(npc.tile)), role)
    }

    pub fn follows(&self) -> bool {
        self.properties.behavior == Behavior::Follow
    }
}

/// Where a character is going.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    /// The tiles ahead, the next one last.
    pub route: Vec<Tile>,
    /// What the route was found for. It may end short of this.
    pub goal: Option<Tile>,
    /// No route leads all the way.
    pub falls_short: bool,
    /// Ticks before it looks for another route.
    pub pause: u16,
    /// The route leads out of someone's way.
    pub giving_way: bool,
    /// Which stretch of its patrol it is on.
    pub leg: u32,
}

impl Plan {
    pub fn forget(&mut self) {
        self.route.clear();
        self.goal = None;
        self.falls_short = false;
        self.pause = 0;
        self.giving_way = false;
    }
}

/// What a character has going on besides its body and its plan.
#[derive(Clone, Default, PartialEq)]
pub struct Life {
    /// Ticks since it appeared, if it is spawned or has a `lifetime`.
    pub age: u32,
    /// Whose attack it is.
    pub owner: Option<Who>,
    /// Those whom it has hit, and will not hit again.
    pub struck: Vec<Who>,
    /// The way and the tiles of a knock-back on the grid, beyond the tile that it is on its way to.
    pub recoil: Option<(Dir, u16)>,
    /// The way in which it slides on, on the grid.
    pub slide: Option<Dir>,
    /// What the hero had left of a tick's walk on reaching a tile with a knot.
    pub spare: u16,
    pub clip: Option<Playing>,
    pub routine: Routine,
}

/// A clip that a script has asked for.
#[derive(Clone, PartialEq)]
pub struct Playing {
    pub name: String,
    pub age: u32,
    pub ticks: u32,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Routine {
    #[default]
    Due,
    Running,
    /// It is not begun again, or it would fail on every tick.
    Failed,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Walk {
    /// It is a scene's, for which people make way. Any other goes on between scenes.
    pub in_scene: bool,
    pub goal: Tile,
    /// It trades places with, or passes through, all who could have made way.
    pub squeezes: bool,
    /// Ticks for which it has stood blocked: of late, and in all.
    pub blocked: u32,
    pub held_up: u32,
    pub ticks: u32,
}
