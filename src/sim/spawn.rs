//! Characters that come and go: spawning, flying, growing old, and the one way in and out of a map's lists.

use super::{Actor, HERO, Life, Role, Sim, Who};
use crate::content::Content;
use crate::content::kind::KindId;
use crate::content::map::Class;
use crate::content::properties::Behavior;
use crate::error::{Error, Result};
use crate::limits;
use crate::math::{Dir, TILE, Tile, Vec2};

const WITHOUT_END: &str = "look for a kind that spawns itself, or give it a `lifetime`";

impl Role {
    pub fn spawned(content: &Content, kind: KindId, number: u32, owner: Option<Who>) -> Role {
        let own = content.kind(kind);
        let who = Who::Spawned { kind, number };
        let name = format!("{}:{number}", own.name);
        let mut properties = own.properties.clone();
        // A blow has to land where its victim stands.
        if owner.is_some() && properties.lifetime > 0 && properties.damage > 0 {
            properties.solid = false;
        }
        let life = Life { owner, ..Life::default() };
        Role { who, name, kind: Some(kind), properties, life, ..Role::default() }
    }

    pub fn is_spawned(&self) -> bool {
        matches!(self.who, Who::Spawned { .. })
    }

    /// Whether anything about it needs looking at on every tick.
    pub(super) fn is_lively(&self) -> bool {
        let properties = &self.properties;
        let has_knots = properties.routine.is_some() || properties.on_touch.is_some();
        let is_timed = properties.lifetime > 0 || self.life.clip.is_some();
        self.is_spawned() || has_knots || is_timed || properties.is_ghost() || properties.side.is_some()
    }
}

impl Sim {
    /// `way` is where it faces and flies.
    pub(super) fn spawn(&mut self, kind: KindId, at: Vec2, way: Vec2, owner: Option<Who>) -> Result<usize> {
        let name = &self.content.kind(kind).name;
        limits::SPAWNED
            .check(&format_args!("spawning `{name}`"), self.spawned + 1)
            .map_err(|error| error.help(WITHOUT_END))?;
        let number = &mut self.world.born[usize::from(kind)];
        *number = number.wrapping_add(1);
        let mut role = Role::spawned(&self.content, kind, *number, owner);
        // On this map they may name nothing, and then it stands.
        let _ = role.find_goals(&self.content, self.world.current);
        let mut actor = Actor { facing: Dir::toward(way).0, ..Actor::new(&role.properties, at.tile()) };
        if !actor.on_grid() {
            actor.at = at;
        }
        if role.properties.behavior == Behavior::Fly {
            actor.velocity = way.with_length(TILE);
        }
        let index = self.add_character(actor, role);
        self.refit(index);
        if actor.active && !self.world.here.actors[index].active {
            let cause = format!("there is no room left on the map for `{}`", self.content.kind(kind).name);
            return Err(Error::new(cause).help(WITHOUT_END));
        }
        Ok(index)
    }

    pub(super) fn note_seat(&mut self, index: usize) {
        /// So few are found as quickly by looking.
        const FEW: usize = 32;
        let here = &mut self.world.here;
        if let Some(role) = here.roles.get(index).filter(|_| index >= FEW) {
            here.seats.insert(role.who, index);
        }
    }

    /// Gives its index. It is not registered yet.
    fn add_character(&mut self, actor: Actor, role: Role) -> usize {
        let index = self.world.here.roles.len();
        let last = self.world.here.actors.len();
        if role.is_spawned() {
            self.spawned += 1;
        }
        self.is_lively |= role.is_lively();
        self.world.here.roles.push(role);
        self.world.here.actors.push(Actor { active: false, ..actor });
        self.swap_bodies(index, last);
        self.world.here.actors[index] = actor;
        self.note_seat(index);
        index
    }

    /// The last character takes its index, in the cells and in a search under way too.
    fn remove_character(&mut self, index: usize) -> (Actor, Role) {
        self.unregister(index);
        let actor = self.world.here.actors[index];
        self.world.here.actors[index].active = false;
        let last_role = self.world.here.roles.len() - 1;
        let last = self.world.here.actors.len() - 1;
        self.swap_bodies(index, last_role);
        self.swap_bodies(last_role, last);
        self.world.here.actors.pop();
        self.world.search.take_if(|search| search.actor == index);
        if let Some(search) = self.world.search.as_mut().filter(|search| search.actor == last_role) {
            search.actor = index;
        }
        let role = self.world.here.roles.swap_remove(index);
        self.world.here.seats.remove(&role.who);
        self.note_seat(index);
        if role.is_spawned() {
            self.spawned -= 1;
        }
        (actor, role)
    }

    fn swap_bodies(&mut self, a: usize, b: usize) {
        if a != b {
            self.unregister(a);
            self.unregister(b);
            self.world.here.actors.swap(a, b);
            self.register(a);
            self.register(b);
        }
    }

    /// Moves a character at once to a tile of this map, from wherever it is.
    pub(super) fn fetch(&mut self, who: Who, tile: Tile) -> Option<()> {
        let (map, mut index) = self.world.find(who)?;
        if map != self.world.current {
            let there = self.world.map_mut(map);
            let actor = there.actors.remove(index);
            let mut role = there.roles.remove(index);
            let _ = role.find_goals(&self.content, self.world.current);
            index = self.add_character(actor, role);
        }
        self.unregister(index);
        let velocity = self.world.here.actors[index].velocity;
        self.put(index, tile);
        if self.world.here.properties(index).behavior == Behavior::Fly {
            self.world.here.actors[index].velocity = velocity;
        }
        self.refit(index);
        Some(())
    }

    pub(super) fn vanish(&mut self, index: usize) {
        self.unregister(index);
        let actor = &mut self.world.here.actors[index];
        actor.active = false;
        actor.stepped = false;
        actor.stuck = 0;
        self.stop_routine_of(self.world.current, index);
    }

    pub(super) fn age_things(&mut self) {
        for index in 0..self.world.here.roles.len() {
            let role = &mut self.world.here.roles[index];
            if let Some(clip) = &mut role.life.clip {
                clip.age += 1;
            }
            role.life.clip.take_if(|clip| clip.age >= clip.ticks);
            let lifetime = u32::from(role.properties.lifetime);
            if self.world.here.actors[index].active && (lifetime > 0 || role.is_spawned()) {
                role.life.age = role.life.age.saturating_add(1);
                if lifetime > 0 && role.life.age >= lifetime && index != HERO {
                    self.vanish(index);
                }
            }
        }
    }

    /// One that has met a wall is `stuck` there until it has had the chance to hit what the wall is made of.
    pub(super) fn fly_on(&mut self, index: usize, speed: i32) {
        let here = &mut self.world.here;
        let actor = &mut here.actors[index];
        let way = if actor.velocity == Vec2::ZERO { actor.facing.times(TILE) } else { actor.velocity };
        let step = way.with_length(speed.min(TILE));
        // What is spawned at a turret or a statue gets clear of that first.
        let role = &here.roles[index];
        let flown = i64::from(role.life.age.saturating_sub(1)) * i64::from(speed);
        let is_emerging = role.life.owner.is_none()
            && flown < i64::from(TILE * 3 / 4)
            && !here.terrain.is_open(actor.tile)
            && here.terrain.bounds.contains((actor.at + step).tile());
        let wall = here.terrain.first_wall(actor.at, step).filter(|_| !is_emerging);
        actor.at = actor.at + wall.map_or(step, |time| step.scaled(time, TILE));
        actor.stuck = if wall.is_some() { 1 } else { 0 };
        actor.walked = ((i32::from(actor.walked) + speed) % (2 * TILE)) as u16;
        actor.shoved = 0;
        let tile = actor.at.tile();
        self.set_tile(index, tile);
    }

    /// Ends the flights that have met a wall, and forgets what was spawned and is gone, unless a knot still speaks of it.
    pub(super) fn sweep(&mut self) {
        let mut spoken_of = None;
        for index in (HERO + 1..self.world.here.roles.len()).rev() {
            let actor = &self.world.here.actors[index];
            let role = &self.world.here.roles[index];
            let who = role.who;
            let is_spawned = role.is_spawned();
            if actor.active && actor.stuck > 0 && role.properties.behavior == Behavior::Fly {
                self.vanish(index);
            }
            if is_spawned
                && !self.world.here.actors[index].active
                && !spoken_of.get_or_insert_with(|| self.world.spoken_of()).contains(&who)
            {
                self.stop_routine_of(self.world.current, index);
                self.remove_character(index);
                self.world.forget(who);
            }
        }
    }

    /// Before the hero leaves a map: what flies or has a lifetime does not wait for their return.
    pub(super) fn clear_away(&mut self) {
        self.stop_routines();
        self.clear_the_air();
        self.sweep();
    }

    pub(super) fn clear_the_air(&mut self) {
        for index in HERO + 1..self.world.here.roles.len() {
            let role = &self.world.here.roles[index];
            if role.is_spawned() && role.properties.is_fleeting() && !role.follows() {
                self.vanish(index);
            }
        }
    }

    /// Puts those that `returns` back as their author made them. The cells are made afresh afterwards.
    pub(super) fn bring_back(&mut self) {
        for index in HERO + 1..self.world.here.roles.len() {
            let role = &self.world.here.roles[index];
            let Who::Object(object) = role.who else { continue };
            if role.properties.returns
                && object.map == self.world.current
                && self.content.object(object).class == Class::Npc
            {
                let who = role.who;
                let (actor, role) = Role::placed(&self.content, object);
                self.world.here.actors[index] = actor;
                self.world.here.roles[index] = role;
                self.world.forget(who);
            }
        }
    }
}
