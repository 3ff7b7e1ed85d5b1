//! The one piece of code that moves everyone. The player, behaviours and scripts all give it an [`Intent`].

use super::slide::{self, Obstacle};
use crate::content::properties::{Behavior, Movement};
use crate::math::{Area, Dir, ONE, TILE, Tile, TileRect, Vec2};
use crate::sim::{HERO, Input, Sim};

#[derive(Clone, Copy, PartialEq)]
pub enum Intent {
    Rest,
    /// As keys do: the newer direction, and perhaps another.
    Go(Dir, Option<Dir>),
    /// Toward a point, and to stop on it.
    Reach(Vec2),
}

/// The square root of a half, out of [`ONE`].
const DIAGONAL: i32 = 181;
/// Ticks that a vector mover takes to reach its speed, and to coast to a stop.
const ACCELERATION_TICKS: i32 = 8;
const COAST_TICKS: i32 = 16;
pub const SHOVE_SPEED: i32 = 8 * ONE;

impl Sim {
    pub(in crate::sim) fn move_everyone(&mut self) {
        let named = self.world.here.roles.len();
        for index in 0..named {
            self.move_one(index);
        }
        let busy = self.world.is_busy();
        let odds = self.world.here.crowd.properties.odds;
        for index in named..self.world.here.actors.len() {
            // Most of a crowd is idle and stays so. This is what `move_one` would do for them, without the calls.
            let actor = &self.world.here.actors[index];
            if actor.stepped || actor.steps != 0 || actor.pushed != 0 {
                self.move_one(index);
            } else if !busy && self.world.rng.below(odds) == 0 {
                self.set_off(index);
                self.move_one(index);
            }
        }
    }

    fn move_one(&mut self, index: usize) {
        let actor = &mut self.world.here.actors[index];
        if !actor.active {
            return;
        }
        let before = actor.at;
        let on_grid = actor.on_grid();
        actor.flash = actor.flash.saturating_sub(1);
        let speed = if index == HERO {
            self.hero_speed()
        } else if self.world.here.role(index).follows() {
            self.follower_speed(index)
        } else {
            self.world.here.properties(index).speed
        };
        let speed = self.pace(index, speed);
        self.notice_hero(index);
        if let Some(hop) = self.world.hop.filter(|_| index == HERO) {
            self.hop_on(hop)
        } else if self.world.here.actors[index].ghost
            && self.world.here.properties(index).behavior == Behavior::Fly
        {
            self.fly_on(index, speed)
        } else if on_grid {
            self.move_on_grid(index, speed)
        } else {
            self.move_freely(index, speed.min(TILE))
        }
        let actor = &mut self.world.here.actors[index];
        actor.stepped = actor.at != before;
    }

    pub(in crate::sim) fn hero_speed(&self) -> i32 {
        let speed = self.world.here.properties(HERO).speed;
        if self.world.pad.held.contains(Input::RUN) && !self.world.is_busy() { 2 * speed } else { speed }
    }

    /// What is left of the speed when a step ends goes into the next, so any speed is steady.
    fn move_on_grid(&mut self, index: usize, speed: i32) {
        let spare = if index == HERO { self.spare_step() } else { 0 };
        if self.world.here.actors[index].shoved > 0 && self.reels(index) {
            return;
        }
        let mut left = if self.world.here.actors[index].shoved > 0 { SHOVE_SPEED } else { speed + spare };
        loop {
            if self.world.here.actors[index].is_centred() && !self.begin_step(index, left) {
                return;
            }
            let actor = &mut self.world.here.actors[index];
            // One with no speed still finishes the step that it is in.
            let least = if speed == 0 { ONE } else { 0 };
            let way = (actor.tile.centre() - actor.at).at_most(left.max(least));
            let length = way.length();
            actor.at = actor.at + way;
            actor.walked = ((i32::from(actor.walked) + length) % (2 * TILE)) as u16;
            left -= length;
            if !actor.is_centred() {
                return;
            }
            actor.walked = actor.walked.next_multiple_of(TILE as u16) % (2 * TILE as u16);
            let was_shoved = actor.shoved > 0 && actor.shove == Vec2::ZERO;
            if was_shoved {
                actor.shoved = 0;
                self.recoil_on(index);
            }
            if index == HERO && self.hero_arrives() {
                if self.world.rules.triggers_keep_the_stride(&self.content) && !was_shoved {
                    self.world.here.roles[HERO].life.spare = left.clamp(0, TILE) as u16;
                }
                return;
            }
            if was_shoved || left <= 0 {
                return;
            }
        }
    }

    /// The hero stops on a tile until its knots have run. If they made no scene, the rest of that step is made up.
    fn spare_step(&mut self) -> i32 {
        let spare = std::mem::take(&mut self.world.here.roles[HERO].life.spare);
        if self.world.is_busy() { 0 } else { spare.into() }
    }

    /// A long knock-back goes on a tile at a time.
    fn recoil_on(&mut self, index: usize) {
        let Some(role) = self.world.here.roles.get_mut(index) else { return };
        if let Some((dir, tiles @ 1..)) = role.life.recoil.take() {
            role.life.recoil = Some((dir, tiles - 1));
            let actor = &mut self.world.here.actors[index];
            actor.shove = dir.times(SHOVE_SPEED);
            actor.shoved = 1;
        }
    }

    /// Turns a grid mover that is hit between tiles the way of the blow. With no room there it is stopped for
    /// a moment instead, and then this is true.
    fn reels(&mut self, index: usize) -> bool {
        let actor = self.world.here.actors[index];
        if !self.world.rules.hits_recoil_at_once() || actor.is_centred() || actor.shove == Vec2::ZERO {
            return false;
        }
        let dir = Dir::toward(actor.shove).0;
        let under = actor.at.tile();
        let way = under.centre() - actor.at;
        // Back to the middle of the tile that it is over, if that lies straight the way of the blow; then one more.
        let returns = Dir::toward(way) == (dir, None) && way != Vec2::ZERO;
        let to = if returns { under } else { under.next(dir) };
        let swept = Area::around(actor.at, TILE / 2).union(to.area());
        // It may still be leaving a tile that someone else has taken, or that is solid.
        let is_behind = |tile: Tile| (tile.centre() - under.centre()).dot(dir.times(1)) < 0;
        let here = &self.world.here;
        let is_clear =
            swept.grown(-1).tiles().tiles().all(|tile| is_behind(tile) || here.terrain.is_open(tile))
                && self
                    .others_in(index, swept)
                    .all(|other| here.actors[other].on_grid() && is_behind(here.actors[other].tile));
        if to == actor.tile || (is_clear && (returns || !here.terrain.is_fenced(under, dir))) {
            self.set_tile(index, to);
            if !returns {
                self.world.here.actors[index].shove = Vec2::ZERO;
            }
            return false;
        }
        let actor = &mut self.world.here.actors[index];
        actor.shoved -= 1;
        if actor.shoved == 0 {
            actor.shove = Vec2::ZERO;
        }
        true
    }

    fn begin_step(&mut self, index: usize, speed: i32) -> bool {
        let actor = &mut self.world.here.actors[index];
        if actor.shoved > 0 {
            let dir = Dir::toward(std::mem::take(&mut actor.shove)).0;
            let moved = self.step(index, dir);
            self.world.here.actors[index].shoved = if moved { 1 } else { 0 };
            if !moved && let Some(role) = self.world.here.roles.get_mut(index) {
                role.life.recoil = None;
            }
            return moved;
        }
        if self.slides_on(index) {
            return true;
        }
        let intent = self.intent(index);
        if index == HERO
            && let Some(dir) = self.pauses_at_follower(intent)
        {
            self.world.here.actors[HERO].facing = dir;
            return false;
        }
        let (first, second) = match intent {
            Intent::Go(first, second) => (first, second),
            Intent::Reach(goal) if goal != self.world.here.actors[index].at => {
                Dir::toward(goal - self.world.here.actors[index].at)
            }
            Intent::Rest | Intent::Reach(_) => return false,
        };
        let taken =
            [Some(first), second].into_iter().flatten().find(|&dir| speed > 0 && self.step(index, dir));
        let actor = &mut self.world.here.actors[index];
        actor.facing = taken.unwrap_or(first);
        actor.stuck = if taken.is_some() { 0 } else { actor.stuck.saturating_add(1) };
        if index == HERO && taken.is_none() && !(speed > 0 && self.hero_goes_over(first)) {
            self.hero_pushes(first);
        }
        taken.is_some()
    }

    /// Takes the next tile, if it is free.
    pub(in crate::sim) fn step(&mut self, index: usize, dir: Dir) -> bool {
        let from = self.world.here.actors[index].tile;
        let to = from.next(dir);
        if !self.is_free(index, to) || self.world.here.terrain.is_fenced(from, dir) {
            return false;
        }
        // Whoever holds it and does not stop this mover takes the tile that it leaves.
        while (index == HERO || self.world.is_busy())
            && !self.world.here.actors[index].ghost
            && let Some(other) = self.holder_of(to)
        {
            self.send_to(other, from);
            if other == HERO {
                self.world.pad.standing_on = from;
            }
        }
        self.set_tile(index, to);
        self.note_slide(index, dir);
        true
    }

    fn holder_of(&self, tile: Tile) -> Option<usize> {
        self.characters
            .within(TileRect::around(tile, 0))
            .filter(|&other| self.world.here.actors[other].on_grid())
            .min()
    }

    /// Gives a grid mover another tile to walk to, out of turn.
    pub(in crate::sim) fn send_to(&mut self, index: usize, tile: Tile) {
        let actor = &mut self.world.here.actors[index];
        actor.turn_toward(tile.centre() - actor.at);
        // The crowd's shortcut must not take it for idle.
        actor.steps = 0;
        actor.stepped = true;
        self.set_tile(index, tile);
    }

    pub(in crate::sim) fn set_tile(&mut self, index: usize, tile: Tile) {
        let actor = &mut self.world.here.actors[index];
        let before = std::mem::replace(&mut actor.tile, tile);
        if actor.active && before != tile {
            let cells = if actor.ghost { &mut self.ghosts } else { &mut self.characters };
            cells.shift(index, before, tile);
        }
    }

    /// Whether a grid mover may take a tile.
    pub(in crate::sim) fn is_free(&self, index: usize, tile: Tile) -> bool {
        self.world.here.terrain.is_open(tile) && self.in_the_way(index, tile.area()).next().is_none()
    }

    /// Everyone else who reaches into an area and would stop this mover.
    pub(in crate::sim) fn in_the_way(&self, index: usize, area: Area) -> impl Iterator<Item = usize> + '_ {
        self.others_in(index, area).filter(move |&other| self.stops(other, index))
    }

    fn others_in(&self, index: usize, area: Area) -> impl Iterator<Item = usize> + '_ {
        let near = self.characters.within(area.grown(self.widest_body - 1).tiles());
        near.filter(move |&other| other != index && self.world.here.actors[other].overlaps(area))
    }

    /// A follower never stops the hero. On the grid the two trade places;
    /// where either moves freely, the hero and followers pass through one another.
    pub(in crate::sim) fn stops(&self, other: usize, mover: usize) -> bool {
        let here = &self.world.here;
        let waits_its_turn = || mover != HERO && here.actors[mover].on_grid() && here.actors[other].on_grid();
        mover != other
            && !here.actors.get(mover).is_some_and(|actor| actor.ghost)
            && (!self.is_in_party(mover) || !self.is_in_party(other) || waits_its_turn())
            && !self.squeezes_past(other, mover)
    }

    fn move_freely(&mut self, index: usize, speed: i32) {
        let shoved = self.world.here.actors[index].shoved > 0;
        if let Some(way) = self.skid(index, speed).filter(|_| !shoved) {
            self.glide(index, way, None);
            self.world.pad.turn = None;
            self.hero_arrives();
            return;
        }
        let intent = if shoved { Intent::Rest } else { self.intent(index) };
        let busy = self.world.is_busy();
        let actor = &mut self.world.here.actors[index];
        let wish = match intent {
            Intent::Rest => Vec2::ZERO,
            Intent::Go(first, Some(second)) if second != first.opposite() => {
                (first.times(speed) + second.times(speed)).scaled(DIAGONAL, ONE)
            }
            Intent::Go(first, _) => first.times(speed),
            Intent::Reach(goal) if actor.movement == Movement::Pixel => eight_ways(goal - actor.at, speed),
            Intent::Reach(goal) => (goal - actor.at).at_most(speed),
        };
        let way = match intent {
            _ if shoved => actor.shove,
            Intent::Go(..) | Intent::Rest if index == HERO && actor.movement == Movement::Vector && !busy => {
                let ticks = if intent == Intent::Rest { COAST_TICKS } else { ACCELERATION_TICKS };
                actor.velocity + (wish - actor.velocity).at_most((speed / ticks).max(ONE / 16))
            }
            _ => wish,
        };
        actor.shoved = actor.shoved.saturating_sub(1);
        match intent {
            Intent::Go(first, _) => actor.facing = first,
            Intent::Reach(goal) => actor.turn_toward(goal - actor.at),
            Intent::Rest => {}
        }
        if way == Vec2::ZERO && wish == Vec2::ZERO {
            actor.velocity = Vec2::ZERO;
            actor.walked = 0;
            if intent != Intent::Rest {
                actor.stuck = actor.stuck.saturating_add(1);
            }
            return;
        }
        let easing = if let Intent::Go(dir, None) = intent { Some((dir, speed)) } else { None };
        self.glide(index, way, easing);
        if index == HERO {
            if let Intent::Go(dir, _) = intent {
                self.hero_pushes(dir);
            }
            if !self.hero_arrives()
                && let Intent::Go(first, second) = intent
                && !self.hero_goes_over(first)
                && let Some(second) = second
            {
                self.hero_goes_over(second);
            }
        }
    }

    fn glide(&mut self, index: usize, way: Vec2, easing: Option<(Dir, i32)>) {
        let from = self.world.here.actors[index].at;
        let radius = self.world.here.actors[index].radius.into();
        let farthest = way.length() + easing.map_or(0, |(_, speed)| speed + slide::EASE_REACH + radius);
        self.gather_obstacles(index, Area::around(from, radius + farthest + ONE));
        let slid = slide::slide(&self.obstacles, from, radius, way);
        let to = easing.map_or(slid, |(dir, speed)| {
            slide::ease(&self.obstacles, slid, radius, dir, speed - (slid - from).length())
        });

        let actor = &mut self.world.here.actors[index];
        actor.at = to;
        actor.velocity = if actor.shoved == 0 && way == actor.shove { Vec2::ZERO } else { slid - from };
        actor.walked = ((i32::from(actor.walked) + (to - from).length()) % (2 * TILE)) as u16;
        actor.stuck = if (to - from).dot(way) * 4 > way.dot(way) { 0 } else { actor.stuck.saturating_add(1) };
        self.set_tile(index, to.tile());
    }

    /// Collects the walls and characters that a free mover could meet within an area.
    pub(super) fn gather_obstacles(&mut self, index: usize, area: Area) {
        let mut obstacles = std::mem::take(&mut self.obstacles);
        let here = &self.world.here;
        obstacles.clear();
        for tile in area.tiles().tiles() {
            obstacles.extend(here.terrain.solids(tile).map(|area| Obstacle {
                area,
                margin: 0,
                is_wall: true,
            }));
        }
        let mover = &here.actors[index];
        let walls = obstacles.len();
        let near = self.characters.within(area.grown(self.widest_outline).tiles());
        // `for_each` runs the grid's nested lists as plain loops; `extend` would resume them for every item.
        near.filter(|&other| self.stops(other, index)).for_each(|other| {
            let (area, margin) = here.actors[other].outline();
            let gap = area.gap_to(mover.at);
            let radius = i32::from(mover.radius);
            // Two that overlap already, as after a change of mode, may part but come no closer.
            let margin = if gap.shorter_than(radius + margin) { gap.length() - radius } else { margin };
            obstacles.push(Obstacle { area, margin, is_wall: false });
        });
        obstacles[walls..].sort_unstable_by_key(|Obstacle { area, margin, .. }| {
            (area.min.x, area.min.y, area.max.x, area.max.y, *margin)
        });
        self.obstacles = obstacles;
    }
}

/// The move of a pixel mover toward a point: diagonal until it is in line, then straight.
fn eight_ways(way: Vec2, speed: i32) -> Vec2 {
    let most = if way.x != 0 && way.y != 0 { (speed * DIAGONAL / ONE).max(speed.min(1)) } else { speed };
    Vec2::new(way.x.clamp(-most, most), way.y.clamp(-most, most))
}
