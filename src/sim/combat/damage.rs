//! What a hit does: damage, armor, knock-back and defeat.

use crate::content::properties::{Behavior, Side};
use crate::math::{Area, Dir, ONE, TILE, Vec2};
use crate::sim::ai::perception;
use crate::sim::event::Event;
use crate::sim::movement::knockback;
use crate::sim::{Body, CharacterId, HERO, Sim, TimedClip, Who, background, edges, lifecycle};

pub const SAFE_TICKS: u8 = 48;
pub const FLASH_TICKS: u8 = 6;
/// Bodies this near count as touching.
pub const TOUCH: i32 = 5 * ONE;

/// The smoke that a defeat leaves.
#[derive(Clone, Copy)]
pub struct Puff {
    pub at: Vec2,
    pub age: u8,
}

impl Puff {
    pub const TICKS: u8 = 12;
}

/// A defeated character, which is remembered for as long as any `defeat` clip is shown.
#[derive(Clone)]
pub struct Corpse {
    pub at: Vec2,
    pub facing: Dir,
    pub sheet: Option<String>,
    pub age: u8,
}

impl Corpse {
    pub const TICKS: u8 = 250;
}

impl Sim {
    /// Whether the hero's attacks hit a character of this map.
    pub fn can_be_hit(&self, id: CharacterId) -> bool {
        self.body(id).active && is_target(self, id)
    }
}

/// Whether the hero's attacks hit this character when it is active.
pub fn is_target(sim: &Sim, id: CharacterId) -> bool {
    let body = sim.body(id);
    let character = sim.character(id);
    let reacts = body.health.is_some() || character.properties.on_hit.is_some();
    id != HERO
        && !character.follows()
        && character.side() == Side::Foe
        && (reacts || (!body.ghost && character.properties.is_hostile()))
}

/// The harmful characters that touch the hero.
pub fn harmful_in_contact(sim: &Sim) -> impl Iterator<Item = CharacterId> + '_ {
    let hero = sim.hero();
    let near =
        sim.index.solid_in(Area::around(hero.at, 2 * sim.index.widest_body().max(TILE) + TILE).tiles());
    let harmful = near.filter(|&other| {
        other != HERO
            && sim.properties(other).damage > 0
            && sim.character(other).side() == Side::Foe
            && !sim.character(other).state.struck.contains(&Who::Hero)
            && hero.active
    });
    harmful.filter(|&other| {
        touches(sim.body(other), hero) && sim.terrain().in_sight(sim.body(other).at, hero.at)
    })
}

pub fn take_contact_damage(sim: &mut Sim) {
    if let Some((_, other)) = harmful_in_contact(sim).map(|other| (sim.properties(other).damage, other)).max()
    {
        land_blow(sim, other, HERO);
    }
    let harmful_beyond_edge = Dir::ALL.into_iter().find_map(|dir| {
        let (map, tile) = edges::against(sim, sim.hero(), dir, TOUCH)?;
        let foe = sim.world.map(map).characters.get(edges::fixed_blocker(sim, (map, tile))?);
        (foe.properties.damage > 0 && foe.side() == Side::Foe && sim.hero().active).then_some((
            dir,
            foe.properties.damage,
            foe.who,
        ))
    });
    if let Some((dir, damage, by)) = harmful_beyond_edge
        && damage > sim.properties(HERO).armor
    {
        hurt(sim, HERO, damage, dir.opposite().times(TILE), by);
    }
}

/// Stepping on spikes is no blow, so no guard hears it and armor absorbs it in silence.
pub fn take_ground_damage(sim: &mut Sim) {
    let hero = sim.hero();
    let damage = sim.terrain().ground(hero.at.tile()).damage.saturating_sub(sim.properties(HERO).armor);
    if damage > 0 && hero.active && sim.hop_of(HERO).is_none() && !hero_is_invulnerable(sim) {
        take_damage(sim, HERO, damage, Vec2::ZERO, Who::Hero);
    }
}

pub fn land_blow(sim: &mut Sim, id: CharacterId, victim: CharacterId) {
    let character = sim.character(id);
    let body = sim.body(id);
    let other = sim.body(victim);
    let who = character.who;
    let damage = character.properties.damage;
    let flies = character.properties.behavior == Behavior::Fly;
    let is_spared = other.flash > 0 && (victim == HERO || !character.properties.is_fleeting());
    if !is_spared {
        let way = match character.state.owner {
            _ if flies && body.velocity != Vec2::ZERO => body.velocity,
            Some(_) if character.is_swing() => character.state.offset,
            _ => other.at - body.at,
        };
        if character.properties.is_fleeting() {
            let struck = sim.character(victim).who;
            sim.character_mut(id).state.struck.push(struck);
        }
        hurt(sim, victim, damage, way, who);
    }
    if flies {
        lifecycle::deactivate(sim, id);
    }
}

fn hero_is_invulnerable(sim: &Sim) -> bool {
    sim.hero().flash > 0 || sim.world.grace > 0
}

/// Deals a blow to a character, and knocks it back along `way`. `by` is what has struck it, or the hero for any built-in shot.
pub fn hurt(sim: &mut Sim, id: CharacterId, damage: u16, way: Vec2, by: Who) {
    if id == HERO && hero_is_invulnerable(sim) {
        return;
    }
    // Cutting grass is no fight.
    if sim.body(id).health.is_some() {
        perception::hear_blow(sim, id);
    }
    let armor = sim.properties(id).armor;
    if damage > 0 && damage <= armor {
        deflect(sim, id, by);
    } else {
        take_damage(sim, id, damage.saturating_sub(armor), way, by);
    }
}

/// `damage` is what armor has let through.
fn take_damage(sim: &mut Sim, id: CharacterId, damage: u16, way: Vec2, by: Who) {
    let character = sim.character(id);
    let who = character.who;
    let hit_stop = character.properties.hit_stop;
    let has_hook = character.properties.on_hit.is_some();
    let body = sim.body_mut(id);
    let health = body.health.filter(|_| damage > 0);
    if health.is_none() && !has_hook {
        return;
    }
    body.flash = if id == HERO { SAFE_TICKS } else { FLASH_TICKS };
    sim.world.clip_timers.start(who, TimedClip::Hurt);
    sim.world.hit_stop = sim.world.hit_stop.max(hit_stop);
    sim.play_sound(if id == HERO { "hurt" } else { "hit" });
    if has_hook {
        sim.report(Event::Hit { target: who, by });
    }
    let Some(health) = health else { return };
    sim.body_mut(id).health = Some(health.saturating_sub(damage));
    if way != Vec2::ZERO {
        knockback::knock_back(sim, id, way);
    }
    if health <= damage && id != HERO {
        defeat(sim, id, Some(by));
    }
}

/// Armor has absorbed the whole blow, so `clang` plays and `on_hit` still runs. Contact damage is left out, since it comes on every tick.
fn deflect(sim: &mut Sim, id: CharacterId, by: Who) {
    let is_lasting = |attacker| attacker != HERO && !sim.properties(attacker).is_fleeting();
    if sim.characters().find(by).is_some_and(is_lasting) {
        return;
    }
    sim.play_sound("clang");
    let is_shot_of_foe = id == HERO && by == Who::Hero;
    if sim.properties(id).on_hit.is_some() && (!is_shot_of_foe || sim.world.rules.absorbed_shots_are_hits()) {
        sim.report(Event::Hit { target: sim.character(id).who, by });
    }
}

pub fn defeat(sim: &mut Sim, id: CharacterId, by: Option<Who>) {
    sim.report(Event::Defeated { who: sim.character(id).who, by });
    sim.play_sound("defeat");
    if id == HERO {
        sim.world.clip_timers.start(Who::Hero, TimedClip::Fall);
    } else {
        sim.store().unregister(id);
        let body = sim.body_mut(id);
        body.active = false;
        body.stepped = false;
        body.knockback_ticks = 0;
        body.flash = 0;
        let at = body.at;
        let facing = body.facing;
        let character = sim.character(id);
        let sheet = character.properties.sheet.clone();
        sim.world.puffs.push(Puff { at, age: 0 });
        sim.world.corpses.push(Corpse { at, facing, sheet, age: 0 });
        background::stop_routine_of(sim, sim.world.current, id);
    }
}

pub fn touches(npc: &Body, hero: &Body) -> bool {
    let gap_to_square = |square: &Body, round: &Body| {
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
