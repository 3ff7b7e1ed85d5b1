//! The larger part of a character: who it is, its properties, and what it is busy with.

use crate::content::kind::KindId;
use crate::content::properties::{Behavior, Properties, Side};
use crate::content::{self, Content, ObjectRef, key};
use crate::error::Result;
use crate::math::{Dir, Tile, Vec2};
use crate::sim::{Body, Hop, Rules};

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
pub struct Character {
    pub who: Who,
    pub name: String,
    pub properties: Properties,
    /// What its properties name as its `target` and its `path`, once they have been found.
    pub target: Option<Who>,
    pub path: Option<ObjectRef>,
    pub plan: Plan,
    pub kind: Option<KindId>,
    /// Where a script has sent it.
    pub walk: Option<Walk>,
    pub state: CharacterState,
}

impl Character {
    /// An NPC as its author has put it on a map.
    pub fn placed(content: &Content, object: ObjectRef) -> (Body, Character) {
        let npc = content.object(object);
        let mut character = Character {
            who: Who::Object(object),
            name: npc.label(),
            kind: npc.kind,
            properties: npc.properties.clone(),
            ..Character::default()
        };
        // In a bare map, `target` and `path` may name nothing, and then the NPC just stands.
        let _ = character.find_goals(content, object.map);
        (Body::new(&npc.properties, content.maps[object.map].bounds.clamp(npc.tile)), character)
    }

    pub fn spawned(
        content: &Content,
        kind: KindId,
        number: u32,
        owner: Option<Who>,
        rules: Rules,
    ) -> Character {
        let definition = content.kind(kind);
        let mut properties = definition.properties.clone();
        // An attack is never solid, since it has to overlap its victim. One that a script spawns is known by lying still.
        let is_blast = properties.behavior == Behavior::Still
            && properties.full_health().is_none()
            && rules.walls_stop_blows();
        if (owner.is_some() || is_blast) && properties.lifetime > 0 && properties.damage > 0 {
            properties.solid = false;
        }
        Character {
            who: Who::Spawned { kind, number },
            name: definition.name_of_spawned(number),
            kind: Some(kind),
            properties,
            state: CharacterState { owner, ..CharacterState::default() },
            ..Character::default()
        }
    }

    /// Finds the objects that its `target` and `path` name on a map.
    pub fn find_goals(&mut self, content: &Content, map: usize) -> Result<()> {
        let object = |index: usize| ObjectRef { map, index };
        let target = |name: &String| match key(name) == content::HERO {
            true => Ok(Who::Hero),
            false => content.maps[map].object_named(name).map(object).map(Who::Object),
        };
        let target = self.properties.target.as_ref().map(target);
        let path = self.properties.path.as_ref().map(|name| content.maps[map].route_named(name));
        self.target = target.clone().and_then(Result::ok);
        self.path = path.clone().and_then(Result::ok).map(object);
        target.transpose().and(path.transpose()).map(drop)
    }

    #[inline]
    pub fn follows(&self) -> bool {
        self.properties.behavior == Behavior::Follow
    }

    pub fn is_spawned(&self) -> bool {
        matches!(self.who, Who::Spawned { .. })
    }

    /// Whether it needs looking at on every tick, as one with a routine or a lifetime does.
    pub fn is_dynamic(&self) -> bool {
        let properties = &self.properties;
        let has_knots = properties.routine.is_some() || properties.on_touch.is_some();
        let is_timed = properties.lifetime > 0 || self.state.clip.is_some();
        self.is_spawned() || has_knots || is_timed || properties.is_ghost() || properties.side.is_some()
    }

    pub fn side(&self) -> Side {
        self.properties.side.unwrap_or(if self.state.owner == Some(Who::Hero) {
            Side::Hero
        } else {
            Side::Foe
        })
    }

    /// Whether it is a short attack, which goes along with its owner. A longer one, such as a mine, stays where it is.
    pub fn is_swing(&self) -> bool {
        const LONGEST_SWING: u16 = 15;
        let properties = &self.properties;
        self.state.owner.is_some()
            && properties.behavior == Behavior::Still
            && (1..=LONGEST_SWING).contains(&properties.lifetime)
            && properties.damage > 0
    }
}

/// Where a character is going.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Plan {
    /// The tiles ahead, the next one last.
    pub route: Vec<Tile>,
    /// The tile that the route was planned to. The route may end short of it.
    pub goal: Option<Tile>,
    /// Whether no route leads all the way to the goal.
    pub falls_short: bool,
    /// Ticks before it looks for another route.
    pub pause: u16,
    /// Whether the route only leads out of someone's way.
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
pub struct CharacterState {
    /// Ticks since it appeared, if it is spawned or has a `lifetime`.
    pub age: u32,
    /// The attacker, if this character is an attack.
    pub owner: Option<Who>,
    /// Where a swing is, counted from its owner.
    pub offset: Vec2,
    /// Whether it has flown into a wall in this tick, and so is removed at the end of it.
    pub has_met_wall: bool,
    /// Those whom it has hit, and will not hit again.
    pub struck: Vec<Who>,
    /// The direction of a knock-back on the grid, and the tiles that remain after the current one.
    pub recoil: Option<(Dir, u16)>,
    /// The direction in which it is sliding on the grid.
    pub slide: Option<Dir>,
    pub hop: Option<Hop>,
    /// The distance that the hero could still have walked in the tick in which they reached a tile with a knot.
    pub spare: u16,
    pub clip: Option<Playing>,
    pub routine: Routine,
    /// Whether the map's own `script` has spawned it, which does not run again after a defeat.
    pub comes_with_map: bool,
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
    /// A routine that has failed is not restarted, or it would fail on every tick.
    Failed,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Walk {
    /// Whether a scene ordered the walk, so that others make way. Any other walk advances only between scenes.
    pub in_scene: bool,
    pub goal: Tile,
    /// Whether the walker has given up waiting, and now swaps places with or passes through all but fixtures.
    pub squeezes: bool,
    /// `blocked` counts the ticks since the walker last moved, and `held_up` all the ticks for which it has been
    /// blocked.
    pub blocked: u32,
    pub held_up: u32,
    pub ticks: u32,
}
