//! What each behaviour wants.

use super::path::Aim;
use crate::content::map::Class;
use crate::content::properties::{Behavior, Movement};
use crate::math::{Dir, ONE, TILE, Tile};
use crate::sim::movement::motion::Intent;
use crate::sim::{HERO, Sim};

/// Ticks for which a chaser keeps on after losing sight, and a runaway after getting clear.
const CHASE_MEMORY: u8 = 90;
const FLEE_MEMORY: u8 = 20;
/// Ticks of pushing before a wanderer steps aside: long enough to stop and talk instead.
const PUSH_PATIENCE: u8 = 14;
/// Ticks after which a free mover gives up a stroll that is blocked.
const STROLL_PATIENCE: u8 = 3;

impl Sim {
    pub(in crate::sim) fn intent(&mut self, index: usize) -> Intent {
        let is_busy = self.world.is_busy();
        if let Some(walk) = self
            .world
            .here
            .roles
            .get(index)
            .and_then(|role| role.walk)
            .filter(|walk| walk.in_scene == is_busy)
        {
            return self.errand(index, walk.goal);
        }
        if is_busy {
            let makes_way = self.world.scene_has_walk() && self.world.rules.people_make_way();
            return if makes_way { self.giving_way(index).unwrap_or(Intent::Rest) } else { Intent::Rest };
        }
        if index == HERO {
            return self.world.pad.intent();
        }
        if let Some(intent) = self.giving_way(index) {
            return intent;
        }
        let alert = self.world.here.actors[index].alert > 0;
        match self.world.here.properties(index).behavior {
            Behavior::Still | Behavior::Fly => Intent::Rest,
            Behavior::Chase if alert => self.close_in(index, ONE),
            Behavior::Flee if alert => self.flee(index),
            Behavior::Wander | Behavior::Chase | Behavior::Flee => self.wander(index),
            Behavior::Follow => self.follow(index),
            Behavior::Target => self.seek_target(index),
            Behavior::Patrol => self.patrol(index),
        }
    }

    pub(in crate::sim) fn sees_hero(&self, index: usize) -> bool {
        self.is_near_hero(index)
            && self.world.here.terrain.in_sight(self.world.here.actors[index].at, self.world.hero().at)
    }

    fn is_near_hero(&self, index: usize) -> bool {
        let here = &self.world.here;
        let hero = self.world.hero();
        hero.active && (hero.at - here.actors[index].at).shorter_than(here.properties(index).range + 1)
    }

    /// Runs on every tick, also in the middle of a step.
    pub(in crate::sim) fn notice_hero(&mut self, index: usize) {
        if index == HERO || self.world.is_busy() {
            return;
        }
        let memory = match self.world.here.properties(index).behavior {
            Behavior::Chase if self.sees_hero(index) => CHASE_MEMORY,
            Behavior::Flee if self.is_near_hero(index) => FLEE_MEMORY,
            _ => 0,
        };
        let actor = &mut self.world.here.actors[index];
        actor.alert = memory.max(actor.alert.saturating_sub(1));
        if actor.alert > 0 {
            actor.steps = 0;
        }
        // A push adds two, so this is a net gain while it lasts.
        actor.pushed = actor.pushed.saturating_sub(1);
    }

    /// Whether a character is idling about, and so would get out of the way if asked.
    pub(super) fn is_strolling(&self, index: usize) -> bool {
        let strolls = [Behavior::Wander, Behavior::Chase, Behavior::Flee]
            .contains(&self.world.here.properties(index).behavior);
        index != HERO
            && strolls
            && self.world.here.role(index).walk.is_none()
            && self.world.here.actors[index].alert == 0
    }

    fn wander(&mut self, index: usize) -> Intent {
        let actor = &mut self.world.here.actors[index];
        if actor.steps == 0 {
            if self.world.rng.below(self.world.here.properties(index).odds) != 0 {
                return Intent::Rest;
            }
            self.set_off(index);
        }
        let actor = self.world.here.actors[index];
        let arrived = actor.at == actor.goal.centre();
        let steps = if arrived { actor.steps.saturating_sub(1) } else { actor.steps };
        let goal = if arrived { actor.goal.next(actor.heading) } else { actor.goal };
        let astray = actor.stuck > STROLL_PATIENCE || (actor.on_grid() && actor.tile.steps_to(goal) != 1);
        let goes_on = steps > 0 && !astray && (!arrived || self.may_stroll_to(index, goal));
        let actor = &mut self.world.here.actors[index];
        actor.steps = if goes_on { steps } else { 0 };
        actor.goal = goal;
        if goes_on { Intent::Reach(goal.centre()) } else { Intent::Rest }
    }

    /// Begins a stroll. One that is blocked at once only turns.
    pub(in crate::sim) fn set_off(&mut self, index: usize) {
        let dir = Dir::ALL[self.world.rng.below(4) as usize];
        let steps = 1 + self.world.rng.below(self.world.here.properties(index).stride.into());
        self.stroll(index, dir, steps as u16);
    }

    fn stroll(&mut self, index: usize, dir: Dir, steps: u16) {
        let actor = &mut self.world.here.actors[index];
        actor.heading = dir;
        actor.facing = dir;
        actor.stuck = 0;
        actor.pushed = 0;
        let next = actor.tile.next(dir);
        let open = self.may_stroll_to(index, next);
        let actor = &mut self.world.here.actors[index];
        // A blocked stroll has one step, which it has made by being where it is.
        actor.goal = if open { next } else { actor.tile };
        actor.steps = if open { steps } else { 1 };
    }

    fn may_stroll_to(&self, index: usize, tile: Tile) -> bool {
        let here = &self.world.here;
        let actor = &here.actors[index];
        let fits = || actor.on_grid() || here.terrain.fits(tile.centre(), actor.radius.into());
        let is_fenced = here.terrain.is_fenced(actor.tile, Dir::toward(tile.centre() - actor.at).0);
        !is_fenced
            && self.is_free(index, tile)
            && fits()
            && (here.properties(index).is_hostile() || !self.is_threshold(tile))
    }

    /// `pusher` walks against a character. A friendly stroller soon steps aside, or in a dead end changes places.
    pub(in crate::sim) fn push(&mut self, index: usize, pusher: usize, dir: Dir) {
        if pusher == HERO && self.world.here.properties(index).pushable && !self.world.is_busy() {
            return self.shove_block(index, dir);
        }
        let minds =
            self.is_strolling(index) && !(pusher == HERO && self.world.here.properties(index).is_hostile());
        if !minds || self.world.is_busy() {
            return;
        }
        let actor = &mut self.world.here.actors[index];
        actor.pushed = actor.pushed.saturating_add(2);
        if actor.pushed < PUSH_PATIENCE || actor.is_moving() {
            return;
        }
        let actor = *actor;
        let other = self.world.here.actors[pusher];
        let [left, right] = dir.sides();
        match [left, right, dir].into_iter().find(|&way| self.may_stroll_to(index, actor.tile.next(way))) {
            Some(way) => self.stroll(index, way, 1),
            None if actor.on_grid()
                && other.on_grid()
                && other.is_centred()
                && !self.is_threshold(other.tile)
                && self.in_the_way(index, other.tile.area()).eq([pusher]) =>
            {
                self.send_to(index, other.tile);
                self.send_to(pusher, actor.tile);
            }
            None => {}
        }
    }

    /// Moves a pushable character a tile, if there is room.
    fn shove_block(&mut self, index: usize, dir: Dir) {
        let actor = self.world.here.actors[index];
        let next = actor.tile.next(dir);
        let is_door = self.active_zones(next, Class::Door).next().is_some();
        if actor.movement == Movement::Grid && actor.is_centred() && !is_door && self.step(index, dir) {
            self.cue("push");
        }
    }

    /// Heads for the hero, and stops within `slack` of touching.
    pub(super) fn close_in(&mut self, index: usize, slack: i32) -> Intent {
        let actor = self.world.here.actors[index];
        let hero = *self.world.hero();
        let (outline, margin) = hero.outline();
        let beside = if actor.on_grid() {
            actor.tile.steps_to(hero.tile) <= 1
        } else {
            outline.gap_to(actor.at).shorter_than(i32::from(actor.radius) + margin + slack)
        };
        if beside {
            self.world.here.actors[index].turn_toward(hero.at - actor.at);
            return Intent::Rest;
        }
        if !actor.on_grid()
            && actor.stuck == 0
            && (hero.at - actor.at).shorter_than(2 * TILE)
            && self.has_clear_run(index, hero.at)
        {
            return Intent::Reach(hero.at);
        }
        self.dash(index, Aim::To(hero.tile))
    }

    fn flee(&mut self, index: usize) -> Intent {
        self.dash(index, Aim::From(self.world.hero().tile))
    }

    fn seek_target(&mut self, index: usize) -> Intent {
        let goal = self.world.here.roles[index].target.and_then(|target| self.position_of(target));
        goal.map_or(Intent::Rest, |goal| self.errand(index, goal.tile()))
    }

    fn patrol(&mut self, index: usize) -> Intent {
        let role = &mut self.world.here.roles[index];
        let Some(path) =
            role.path.filter(|path| path.map == self.world.current).map(|path| self.content.object(path))
        else {
            return Intent::Rest;
        };
        let count = path.route.len() as u32;
        let legs = if path.closed { count } else { (2 * count - 2).max(1) };
        let corner =
            |leg: u32| path.route[if leg % legs < count { leg % legs } else { legs - leg % legs } as usize];
        let actor = &self.world.here.actors[index];
        let plan = &mut role.plan;
        let goal = corner(plan.leg);
        let as_near_as_it_gets = plan.goal == Some(goal)
            && ((plan.falls_short && plan.route.is_empty()) || (plan.route.len() == 1 && actor.stuck > 0));
        if actor.at == goal.centre() || as_near_as_it_gets {
            plan.leg = (plan.leg % legs + 1) % legs;
        }
        let goal = corner(plan.leg);
        self.errand(index, goal)
    }
}
