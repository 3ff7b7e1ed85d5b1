//! Shots, touches, hits and defeats.

use super::motion::SHOVE_SPEED;
use super::script::Call;
use super::{Actor, Fade, HERO, Input, Role, Sim, Who};
use crate::content::Format;
use crate::content::traits::{Side, USUAL_KNOCKBACK};
use crate::math::{Area, Dir, ONE, TILE, Vec2};

/// Shots are few, so their cells are eight tiles a side.
pub const SHOT_CELL_SHIFT: u32 = 3;
const HERO_SHOT_SPEED: i32 = 12 * ONE;
const FOE_SHOT_SPEED: i32 = 5 * ONE;
const SHOT_RADIUS: i32 = 4 * ONE;
const HERO_COOLDOWN: u16 = 10;
const SAFE_TICKS: u8 = 48;
const FLASH_TICKS: u8 = 6;
const SHOVE_TICKS: u8 = 3;
/// Bodies this near count as touching.
pub const TOUCH: i32 = 5 * ONE;

#[derive(Clone, Copy)]
pub struct Shot {
    pub at: Vec2,
    /// No more than a tile.
    pub velocity: Vec2,
    pub by_hero: bool,
}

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

/// What a character is seen to do besides standing and walking, and for how many ticks it has.
#[derive(Clone, Copy, PartialEq)]
pub enum Deed {
    None,
    Running,
    Attacking(u16),
    Hurt(u16),
    Fallen,
}

impl Role {
    pub(super) fn defeat_call(&self) -> Option<Call> {
        Some(Call::of(self.traits.on_defeat.clone()?, self.who))
    }
}

impl Sim {
    /// The clip that is asked of a character, whatever its sheet has.
    pub fn clip_of(&self, index: usize) -> &str {
        use crate::content::sheet::{ATTACK, DEFEAT, HURT, IDLE, RUN, WALK};
        let playing = self.world.here.roles.get(index).and_then(|role| role.life.clip.as_ref());
        match (playing, self.deed(index), self.world.here.actors[index].stepped) {
            (Some(clip), ..) => &clip.name,
            _ if self.world.here.actors[index].health == Some(0) => DEFEAT,
            (_, Deed::Hurt(_), _) => HURT,
            (_, Deed::Attacking(_), _) => ATTACK,
            (_, Deed::Running, true) => RUN,
            (.., true) => WALK,
            _ => IDLE,
        }
    }

    #[inline]
    pub fn deed(&self, index: usize) -> Deed {
        const HURT_TICKS: u8 = 8;
        let actor = &self.world.here.actors[index];
        if index != HERO && actor.flash == 0 && actor.cooldown == 0 {
            return Deed::None;
        }
        let (flash, cooldown) = match index {
            HERO => (SAFE_TICKS, HERO_COOLDOWN),
            _ => (FLASH_TICKS, self.world.here.traits(index).shoots),
        };
        let (since_hit, since_shot) =
            (flash.saturating_sub(actor.flash), cooldown.saturating_sub(actor.cooldown));
        if actor.health == Some(0) {
            Deed::Fallen
        } else if actor.flash > 0 && since_hit < HURT_TICKS {
            Deed::Hurt(since_hit.into())
        } else if self.world.is_busy() {
            Deed::None
        } else if actor.cooldown > 0 && since_shot < HERO_COOLDOWN {
            Deed::Attacking(since_shot)
        } else if index == HERO && self.world.pad.held.contains(Input::RUN) {
            Deed::Running
        } else {
            Deed::None
        }
    }

    pub(super) fn fight(&mut self) {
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

    pub(super) fn register_shots(&mut self) {
        for (index, shot) in self.world.shots.iter().enumerate() {
            self.shots.insert(index, shot.at.tile());
        }
    }

    fn shoot(&mut self, index: usize) {
        let actor = &mut self.world.here.actors[index];
        actor.cooldown = actor.cooldown.saturating_sub(1);
        let (actor, traits) = (*actor, self.world.here.traits(index));
        let (velocity, cooldown) = match index {
            _ if actor.cooldown > 0 || !actor.active => return,
            HERO if traits.may_fire()
                && self.world.pad.held.contains(Input::FIRE)
                && !self.world.fire_is_spent =>
            {
                (self.hero_aim(), HERO_COOLDOWN)
            }
            1.. if traits.shoots > 0 && self.sees_hero(index) => {
                let way = self.world.hero().at - actor.at;
                (
                    if way == Vec2::ZERO { actor.facing.times(ONE) } else { way }.with_length(FOE_SHOT_SPEED),
                    traits.shoots,
                )
            }
            _ => return,
        };
        let shooter = &mut self.world.here.actors[index];
        shooter.cooldown = cooldown;
        if !shooter.stepped && index != HERO {
            shooter.turn_toward(velocity);
        }
        if self.world.here.traits(index).attack.is_some() {
            self.attack(index, velocity);
            return self.cue("attack");
        }
        self.world.shots.push(Shot { at: actor.at, velocity, by_hero: index == HERO });
        self.cue("shot");
    }

    /// Straight ahead; or, if the foes in front that are near enough to bite are all off that line, at one of them.
    fn hero_aim(&self) -> Vec2 {
        let (hero, actors) = (self.world.hero(), &self.world.here.actors);
        let straight = hero.facing.times(HERO_SHOT_SPEED);
        if !self.world.rules.biters_can_be_shot() {
            return straight;
        }
        let along = |other: usize, dir: Dir| (actors[other].at - hero.at).dot(dir.times(1));
        let aside = |other: usize| along(other, hero.facing.sides()[0]).abs();
        let in_front = self.biters().filter(|&other| 2 * along(other, hero.facing) >= aside(other));
        let miss = |other: usize| aside(other) - i64::from(i32::from(actors[other].radius) + SHOT_RADIUS);
        match in_front.min_by_key(|&other| (miss(other), other)) {
            Some(other) if miss(other) >= 0 => (actors[other].at - hero.at).with_length(HERO_SHOT_SPEED),
            _ => straight,
        }
    }

    /// Moves a shot, and says whether it flies on.
    fn fly(&mut self, shot: &mut Shot) -> bool {
        let here = &self.world.here;
        let wall = here.terrain.first_wall(shot.at, shot.velocity);
        let meets = |index: usize| Some((meeting(shot, &here.actors[index])?, index));
        let foe = if shot.by_hero {
            let reach = shot.velocity.length() + SHOT_RADIUS + self.widest_body.max(2 * TILE);
            self.characters_in(Area::around(shot.at, reach).tiles())
                .filter(|&index| self.is_target(index))
                .filter_map(meets)
                .min()
        } else {
            meets(HERO).filter(|_| here.actors[HERO].active)
        };
        // A wide shot grazes what its line misses, but never through a wall.
        let foe = foe.filter(|&(time, index)| {
            wall.is_none_or(|wall| time <= wall)
                && here.terrain.in_sight(shot.at + shot.velocity.scaled(time, TILE), here.actors[index].at)
        });
        if let Some((_, index)) = foe {
            self.hurt(index, 1, shot.velocity, Who::Hero);
        } else if shot.by_hero && self.content.format >= Format::Two {
            let end = shot.at + wall.map_or(shot.velocity, |time| shot.velocity.scaled(time, TILE));
            if let Some(object) = self.object_hit_at(end, 2 * ONE, &[]) {
                self.hook(Who::Object(object), "on_hit", Who::Hero);
                return false;
            }
        }
        shot.at = shot.at + shot.velocity;
        foe.is_none() && wall.is_none()
    }

    /// The harmful characters that touch the hero.
    fn biters(&self) -> impl Iterator<Item = usize> + '_ {
        let (here, hero) = (&self.world.here, self.world.hero());
        let near =
            self.characters.within(Area::around(hero.at, 2 * self.widest_body.max(TILE) + TILE).tiles());
        let harmful = near.filter(|&other| {
            other != HERO
                && here.traits(other).damage > 0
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
        if let Some((_, other)) = self.biters().map(|other| (here.traits(other).damage, other)).max() {
            self.land_blow(other, HERO);
        }
    }

    /// `by` is what has struck.
    pub(super) fn hurt(&mut self, index: usize, damage: u16, way: Vec2, by: Who) {
        if index == HERO && (self.world.hero().flash > 0 || self.world.grace > 0) {
            return;
        }
        let role = self.world.here.role(index);
        let (who, hit_stop, feels) = (role.who, role.traits.hit_stop, role.traits.on_hit.is_some());
        if damage > 0 && damage <= role.traits.armor {
            return self.turn_blow(index, feels, by);
        }
        let damage = damage.saturating_sub(role.traits.armor);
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
        let is_bite = here.index_of(by).is_some_and(|own| own != HERO && !here.traits(own).is_fleeting());
        if is_bite || (index == HERO && by == Who::Hero) {
            return;
        }
        self.cue("clang");
        if feels {
            self.hook(self.world.here.role(index).who, "on_hit", by);
        }
    }

    fn knock_back(&mut self, index: usize, way: Vec2) {
        let length = self.world.here.traits(index).knockback;
        self.fling(index, way, length, ((length + SHOVE_SPEED - 1) / SHOVE_SPEED) as u8);
    }

    /// Sends a character straight along `way`. On the grid it goes whole tiles, at a pace of its own.
    pub(super) fn fling(&mut self, index: usize, way: Vec2, length: i32, ticks: u8) {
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

    pub(super) fn defeat(&mut self, index: usize, by: Option<Who>) {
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
            let (at, facing, role) = (actor.at, actor.facing, self.world.here.role(index));
            let sheet = role.traits.sheet.clone();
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

/// How far through this tick's flight, out of [`TILE`], a shot first meets a body.
fn meeting(shot: &Shot, actor: &Actor) -> Option<i32> {
    let (to_body, reach) = (actor.at - shot.at, i32::from(actor.radius) + SHOT_RADIUS);
    let speed = i64::from(shot.velocity.length().max(1));
    let nearest = to_body.dot(shot.velocity) / speed;
    let inside = i64::from(reach).pow(2) - (to_body.dot(to_body) - nearest * nearest);
    let entry = nearest - inside.max(0).isqrt();
    (inside > 0 && nearest >= 0 && entry <= speed).then(|| (entry.max(0) * i64::from(TILE) / speed) as i32)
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
