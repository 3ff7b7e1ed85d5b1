//! The tick of a fight: touches, hits, knock-backs and defeats.

use crate::content::properties::{Side, USUAL_KNOCKBACK};
use crate::math::{Area, Dir, ONE, TILE, Vec2};
use crate::sim::movement::motion::SHOVE_SPEED;
use crate::sim::{Actor, Call, Fade, HERO, Role, Sim, Who};

pub(super) const SAFE_TICKS: u8 = 48;
pub(super) const FLASH_TICKS: u8 = 6;
const SHOVE_TICKS: u8 = 3;
/// Bodies this near count as touching.
pub const TOUCH: i32 = 5 * ONE;

/// The smoke that a defeat leaves.
#[derive(Clone, Copy)]
pub struct Puff {
    pub at: Vec2,
    pub age: u8,
}

impl Puff {
    pub const LIFE: u8 = 12;
}

/// One that has fallen, for as long as its `defeat` clip is shown.
#[derive(Clone)]
pub struct Remains {
    pub at: Vec2,
    pub facing: Dir,
    pub sheet: Option<String>,
    pub age: u8,
}

impl Remains {
    pub const LIFE: u8 = 36;
}

impl Role {
    pub(in crate::sim) fn defeat_call(&self) -> Option<Call> {
        Some(Call::of(self.properties.on_defeat.clone()?, self.who))
    }
}

impl Sim {
    pub(in crate::sim) fn fight(&mut self) {
        self.world.puffs.retain_mut(|puff| {
            puff.age += 1;
            puff.age < Puff::LIFE
        });
        self.world.remains.retain_mut(|own| {
            own.age += 1;
            own.age < Remains::LIFE
        });
        for shot in &self.world.shots {
            self.shots.empty(shot.at.tile());
        }
        if self.world.is_busy() {
            // They would hang in the air for the whole scene.
            self.world.shots.clear();
            return;
        }
        let was_open_to_blows = self.world.hero().flash == 0;
        for index in 0..self.world.here.roles.len() {
            self.shoot(index);
        }
        let mut shots = std::mem::take(&mut self.world.shots);
        shots.retain_mut(|shot| self.fly(shot));
        self.world.shots = shots;
        self.register_shots();
        if self.is_lively {
            self.strike();
        }
        self.feel_touch();
        self.feel_ground();
        self.world.grace = self.world.grace.saturating_sub(1);
        let was_hit = self.world.hero().flash == SAFE_TICKS
            && (was_open_to_blows || !self.world.rules.defeats_count_once());
        if was_hit && self.world.hero().health == Some(0) {
            self.defeat(HERO, None);
        }
    }

    /// The harmful characters that touch the hero.
    pub(super) fn biters(&self) -> impl Iterator<Item = usize> + '_ {
        let here = &self.world.here;
        let hero = self.world.hero();
        let near =
            self.characters.within(Area::around(hero.at, 2 * self.widest_body.max(TILE) + TILE).tiles());
        let harmful = near.filter(|&other| {
            other != HERO
                && here.properties(other).damage > 0
                && here.role(other).side() == Side::Foe
                && !here.role(other).life.struck.contains(&Who::Hero)
                && hero.active
        });
        harmful.filter(|&other| {
            touches(&here.actors[other], hero) && here.terrain.in_sight(here.actors[other].at, hero.at)
        })
    }

    fn feel_touch(&mut self) {
        let here = &self.world.here;
        if let Some((_, other)) = self.biters().map(|other| (here.properties(other).damage, other)).max() {
            self.land_blow(other, HERO);
        }
    }

    /// `by` is what has struck.
    pub(in crate::sim) fn hurt(&mut self, index: usize, damage: u16, way: Vec2, by: Who) {
        if index == HERO && (self.world.hero().flash > 0 || self.world.grace > 0) {
            return;
        }
        let role = self.world.here.role(index);
        let who = role.who;
        let hit_stop = role.properties.hit_stop;
        let feels = role.properties.on_hit.is_some();
        if damage > 0 && damage <= role.properties.armor {
            return self.turn_blow(index, feels, by);
        }
        let damage = damage.saturating_sub(role.properties.armor);
        let actor = &mut self.world.here.actors[index];
        let health = actor.health.filter(|_| damage > 0);
        if health.is_none() && !feels {
            return;
        }
        actor.flash = if index == HERO { SAFE_TICKS } else { FLASH_TICKS };
        self.world.hit_stop = self.world.hit_stop.max(hit_stop);
        self.cue(if index == HERO { "hurt" } else { "hit" });
        if feels {
            self.hook(who, "on_hit", by);
        }
        let Some(health) = health else { return };
        self.world.here.actors[index].health = Some(health.saturating_sub(damage));
        if way != Vec2::ZERO {
            self.knock_back(index, way);
        }
        if health <= damage && index != HERO {
            self.defeat(index, Some(by));
        }
    }

    /// Armour has taken all of it. What bites on every tick would ring on every tick, so that is passed over.
    fn turn_blow(&mut self, index: usize, feels: bool, by: Who) {
        let here = &self.world.here;
        let is_bite = here.index_of(by).is_some_and(|own| own != HERO && !here.properties(own).is_fleeting());
        if is_bite || (index == HERO && by == Who::Hero) {
            return;
        }
        self.cue("clang");
        if feels {
            self.hook(self.world.here.role(index).who, "on_hit", by);
        }
    }

    fn knock_back(&mut self, index: usize, way: Vec2) {
        let length = self.world.here.properties(index).knockback;
        self.fling(index, way, length, ((length + SHOVE_SPEED - 1) / SHOVE_SPEED) as u8);
    }

    /// Sends a character straight along `way`. On the grid it goes whole tiles, at a pace of its own.
    pub(in crate::sim) fn fling(&mut self, index: usize, way: Vec2, length: i32, ticks: u8) {
        let actor = &mut self.world.here.actors[index];
        if length == 0 {
            return;
        }
        actor.shove = way.with_length(if actor.on_grid() { SHOVE_SPEED } else { length / i32::from(ticks) });
        actor.shoved = if actor.on_grid() { SHOVE_TICKS } else { ticks };
        if actor.on_grid() && length > USUAL_KNOCKBACK {
            let more = ((length + TILE / 2) / TILE - 1) as u16;
            self.world.here.roles[index].life.recoil = Some((Dir::toward(way).0, more));
        }
    }

    pub(in crate::sim) fn defeat(&mut self, index: usize, by: Option<Who>) {
        let call = self.world.here.role(index).defeat_call().filter(|_| self.content.story.is_some());
        let call = call.map(|call| Call { other: by, ..call });
        self.cue("defeat");
        if index != HERO {
            self.unregister(index);
            let actor = &mut self.world.here.actors[index];
            actor.active = false;
            actor.stepped = false;
            actor.shoved = 0;
            actor.flash = 0;
            let at = actor.at;
            let facing = actor.facing;
            let role = self.world.here.role(index);
            let sheet = role.properties.sheet.clone();
            self.world.puffs.push(Puff { at, age: 0 });
            self.world.remains.push(Remains { at, facing, sheet, age: 0 });
            self.stop_routine_of(self.world.current, index);
        } else if call.is_none() {
            self.respawn();
            self.world.fade = Fade { level: Fade::BLACK, out: false };
        }
        self.world.calls.extend(call);
    }
}

pub fn touches(npc: &Actor, hero: &Actor) -> bool {
    let gap_to_square = |square: &Actor, round: &Actor| {
        Area::around(square.at, TILE / 2).gap_to(round.at).shorter_than(i32::from(round.radius) + TOUCH)
    };
    match (npc.on_grid(), hero.on_grid()) {
        (true, true) => (npc.at - hero.at).shorter_than(TILE + ONE),
        (false, false) => (npc.at - hero.at).shorter_than(i32::from(npc.radius + hero.radius) + TOUCH),
        (false, true) => gap_to_square(hero, npc),
        // A chaser on the grid can come no nearer than the next tile, so from there it lunges.
        (true, false) => {
            gap_to_square(npc, hero)
                || (npc.alert > 0 && npc.is_centred() && hero.overlaps(npc.tile.next(npc.facing).area()))
        }
    }
}
