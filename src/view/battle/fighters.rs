//! Draws the fighters: where each stands, how they step and strike, and what is seen on those who are hit.

use super::stand_ins;
use crate::battle::{Ability, Action, Event, FighterId, Outcome, Side};
use crate::content::rpg::{self, Skill, Stat};
use crate::content::sheet::{ATTACK, DEFEAT, HURT, IDLE, Pose, Sheet};
use crate::gfx::{Surface, color};
use crate::math::{Dir, Hasher, ONE, Point, Rect, Vec2};
use crate::sim::{BattlePhase, Encounter, Sim};
use crate::view::ArtOverrides;
use crate::view::credits::Figure;
use crate::view::interface::{NIGHT, with_opacity};
use crate::view::scene::FramePart;

/// The clip for a skill or an item that is not dealt by hand.
const CAST: &str = "cast";
const STEP: i32 = 36;
/// The ticks of an action in which the actor goes forward, and the tick from which they go back.
const GOING: u32 = 8;
const RETURNING: u32 = Encounter::ACTION_TICKS - GOING;

#[derive(Clone, Copy)]
pub struct Arena<'a> {
    pub sim: &'a Sim,
    pub art: &'a ArtOverrides,
    pub encounter: &'a Encounter,
}

impl<'a> Arena<'a> {
    fn sheet(self, id: FighterId) -> Option<&'a Sheet> {
        let definition = self.encounter.battle.fighter(id).definition;
        if id.side == Side::Party {
            return Some(crate::view::party::sheet_of(self.sim, self.art, definition));
        }
        let foe = &self.encounter.battle.rpg.foes[definition];
        let name = foe.sheet.as_ref().unwrap_or(&foe.id);
        self.art.named.get(name).or_else(|| self.sim.content.sheets.get(name)).map(|sheet| &**sheet)
    }

    fn standing_pose(self, id: FighterId, tick: u64) -> &'a Pose {
        let fighter = self.encounter.battle.fighter(id);
        match self.sheet(id) {
            Some(sheet) => {
                let mut states =
                    fighter.states.iter().map(|own| &self.encounter.battle.rpg.states[own.state].id);
                let in_state = states.find_map(|state| sheet.playing(state, facing(id), tick));
                in_state.unwrap_or_else(|| sheet.pose(facing(id), None, tick))
            }
            None => stand_ins::blob(fighter.definition, fighter.stats[Stat::Hp], tick / 12 % 2 == 1),
        }
    }

    /// The part of the screen that a waiting fighter takes.
    pub fn area(self, id: FighterId) -> Rect {
        let Pose { sprite, feet } = self.standing_pose(id, 0);
        let height = (feet.y - sprite.headroom()).clamp(24, 180);
        let width = (sprite.width() as i32).clamp(32, height.max(48));
        let home = self.encounter.home(id);
        Rect::new(home.x - width / 2, home.y - height, width, height)
    }

    /// The ticks since this phase's events have happened.
    pub fn since_impact(self) -> u32 {
        if self.action().is_some() {
            self.encounter.age.saturating_sub(Encounter::IMPACT)
        } else {
            self.encounter.age
        }
    }

    pub fn action(self) -> Option<Action> {
        if let BattlePhase::Acting(action) = self.encounter.phase { Some(action) } else { None }
    }

    pub fn skill(self) -> Option<&'a Skill> {
        Some(
            &self.encounter.battle.rpg.skills
                [self.encounter.battle.skill_of(self.action()?.command.ability)?],
        )
    }

    pub fn events_of(self, id: FighterId) -> impl Iterator<Item = Event> {
        self.encounter.events.iter().filter(move |(own, _)| *own == id).map(|(_, event)| *event)
    }

    fn has_element_of_attack(self, skill: &Skill) -> bool {
        skill.element.is_some() && skill.element == self.encounter.battle.rpg.skills[rpg::ATTACK].element
    }

    /// Whether an action is dealt by hand: it hurts one foe, and is free or of the plain attack's element.
    fn is_blow(self, action: Action) -> bool {
        let Ability::Skill(skill) = action.command.ability else { return false };
        let skill = &self.encounter.battle.rpg.skills[skill];
        (skill.cost == 0 || self.has_element_of_attack(skill))
            && skill.damage.is_some()
            && skill.scope == rpg::Scope::Foe
    }

    /// Where an actor goes: up to the target of a blow, and otherwise one step.
    fn goal(self, action: Action) -> Point {
        let Action { actor, command } = action;
        let forward = -outward(actor);
        if self.is_blow(action) {
            let target = FighterId { side: actor.side.other(), index: command.target };
            let gap = (self.area(target).size().x + self.area(actor).size().x) / 2 + 4;
            return self.encounter.home(target) + Point::new(-forward * gap, 2);
        }
        self.encounter.home(actor)
            + Point::new(if command.ability == Ability::Flee { -forward } else { forward } * STEP, 0)
    }

    /// Where a fighter's feet are now, and whether they are on the move.
    fn feet(self, id: FighterId) -> (Point, bool) {
        let home = self.encounter.home(id);
        let age = self.encounter.age;
        match self.encounter.phase {
            BattlePhase::Entering => {
                (home + Point::new(outward(id) * 10 * (Encounter::ENTERING_TICKS - age) as i32, 0), true)
            }
            BattlePhase::Acting(action) if action.actor == id => {
                let part = age.min(Encounter::ACTION_TICKS - age).min(GOING) as i32;
                let way = self.goal(action) - home;
                (
                    home + Point::new(way.x * part / GOING as i32, way.y * part / GOING as i32),
                    !(GOING..RETURNING).contains(&age),
                )
            }
            BattlePhase::Results | BattlePhase::Leaving
                if id.side == Side::Party && self.encounter.battle.outcome() == Some(Outcome::Fled) =>
            {
                let ticks = if self.encounter.phase == BattlePhase::Results { age } else { 99 };
                (home + Point::new(16 * ticks as i32, 0), true)
            }
            _ if self.encounter.chooser() == Some(id) => (home - Point::new(STEP / 2, 0), false),
            _ => (home, false),
        }
    }

    fn pose(self, id: FighterId, is_moving: bool) -> &'a Pose {
        let standing = self.standing_pose(id, self.sim.world.tick + 5 * id.index as u64);
        let Some(sheet) = self.sheet(id) else { return standing };
        let battle = &self.encounter.battle;
        let age = self.encounter.age;
        let has_fallen_now = self.events_of(id).any(|event| event == Event::Fell);
        let is_acting = self.action().is_some_and(|action| action.actor == id);
        let is_fleeing = id.side == Side::Party
            && (battle.outcome() == Some(Outcome::Fled)
                || (is_acting && self.action().is_some_and(|own| own.command.ability == Ability::Flee)));
        let dir = if is_fleeing { Dir::East } else { facing(id) };
        let own = if !battle.fighter(id).is_standing() {
            sheet.playing(DEFEAT, dir, if has_fallen_now { self.since_impact().into() } else { u64::MAX })
        } else if is_moving {
            Some(sheet.pose(dir, Some(age as i32 * 8 * ONE), 0))
        } else if let Some(action) = self.action().filter(|_| is_acting && self.skill().is_some()) {
            let skill =
                battle.skill_of(action.command.ability).map_or(ATTACK, |skill| &battle.rpg.skills[skill].id);
            let clips = [skill, if self.is_blow(action) { ATTACK } else { CAST }, ATTACK];
            let strike = clips
                .into_iter()
                .find_map(|clip| sheet.playing_within(clip, dir, age - GOING, RETURNING - GOING));
            // A sheet with none of those lunges with the widest step of its walk.
            strike.or(Some(sheet.pose(dir, Some(8 * ONE), 0)))
        } else if self.is_hurt(id) {
            sheet.playing(HURT, dir, self.since_impact().into())
        } else if id.side == Side::Party && battle.outcome() == Some(Outcome::Won) && self.action().is_none()
        {
            sheet.playing(IDLE, Dir::South, age.into())
        } else {
            None
        };
        own.unwrap_or(standing)
    }

    /// How a fighter is shown, for naming the cause of a changed frame. A blob has no sheet to blame.
    pub(in crate::view) fn figure(self, id: FighterId) -> Option<Figure<'a>> {
        let (place, is_moving) = self.feet(id);
        let flags = [
            is_moving,
            self.is_hurt(id),
            self.encounter.battle.fighter(id).is_standing(),
            self.action().is_some_and(|own| own.actor == id),
        ];
        let pose = Hasher::default()
            .number(u32::from_le_bytes(flags.map(u8::from)).into())
            .number(self.encounter.age.into());
        Some(Figure { sheet: self.sheet(id)?, pose: pose.finish(), place })
    }

    fn is_hurt(self, id: FighterId) -> bool {
        self.events_of(id).any(|event| matches!(event, Event::Hurt { amount: 1.., .. }))
    }

    pub(super) fn draw_all(self, surface: &mut Surface, done: &mut impl FnMut(FramePart, &mut Surface)) {
        let mut order: Vec<FighterId> = self.encounter.battle.everyone().collect();
        order.sort_by_key(|&id| self.feet(id).0.y);
        for &id in &order {
            self.draw(id, surface);
            done(FramePart::Fighter(id), surface);
        }
        for id in order {
            self.draw_effect(id, surface);
        }
    }

    fn draw(self, id: FighterId, surface: &mut Surface) {
        let fighter = self.encounter.battle.fighter(id);
        let since = self.since_impact() as i32;
        let lasts = (Encounter::ACTION_TICKS - Encounter::IMPACT) as i32;
        let has = |wanted: Event| self.events_of(id).any(|event| event == wanted);
        let (mut feet, is_moving) = self.feet(id);
        let pose = self.pose(id, is_moving);
        let has_defeat = self.sheet(id).is_some_and(|sheet| sheet.length(DEFEAT, Dir::West).is_some());
        let weight = match (fighter.is_standing(), id.side) {
            (true, _) if has(Event::Appeared) => 256 * since / lasts,
            (true, _) => 256,
            (false, Side::Foes) if has(Event::Fell) => (512 * (lasts - since) / lasts).min(256),
            (false, Side::Foes) => return,
            (false, Side::Party) if has_defeat => 256,
            (false, Side::Party) => 96,
        };
        draw_shadow(feet, self.area(id).size().x, weight, surface);
        if self.is_hurt(id) && since < 8 {
            feet.x += [6, 6, -4, -4, 4, 4, -2, -2][since as usize] * outward(id);
        }
        if has(Event::Missed) {
            feet.x += since.min(lasts - since).min(4) * 5 * outward(id);
        }
        let cheers = self.encounter.phase == BattlePhase::Results
            && self.encounter.battle.outcome() == Some(Outcome::Won)
            && fighter.is_standing();
        if cheers {
            feet.y -= [0, 6, 10, 10, 6, 0, 0, 0][(self.encounter.age as usize / 2 + 3 * id.index) % 8];
        }
        let corner = feet - pose.feet;
        let flashes = self.is_hurt(id) && since < 2 && !self.art.preferences.reduces_motion;
        with_opacity(
            surface,
            corner.y..corner.y + pose.sprite.height() as i32,
            weight.max(0) as u16,
            |surface| {
                surface.blit(&pose.sprite, corner.x, corner.y);
                if flashes {
                    surface.stencil(&pose.sprite, corner.x, corner.y, color::WHITE);
                }
            },
        );
    }

    /// Plays the skill's own sheet on a target, or else a slash, a burst or a glitter.
    fn draw_effect(self, id: FighterId, surface: &mut Surface) {
        let since = self.since_impact() as i32;
        let Some(skill) = self
            .skill()
            .filter(|_| self.events_of(id).any(|event| !matches!(event, Event::Missed | Event::Appeared)))
        else {
            return;
        };
        let area = self.area(id);
        let middle = Point::new(area.min.x.midpoint(area.max.x), area.min.y.midpoint(area.max.y));
        if let Some(name) = &skill.effect {
            let sheet = self.art.sheet_named(&self.sim.content, Some(name), name);
            let clip = if sheet.length(ATTACK, Dir::South).is_some() { ATTACK } else { IDLE };
            if let Some(pose) =
                sheet.playing_within(clip, Dir::South, since as u32, 16).filter(|_| since < 16)
            {
                surface.blit(
                    &pose.sprite,
                    middle.x - pose.sprite.width() as i32 / 2,
                    middle.y - pose.sprite.height() as i32 / 2,
                );
            }
        } else if skill.damage.is_none() {
            draw_glitter(area, since, if skill.scope.is_hostile() { 0xc094f0 } else { 0x98f0a0 }, surface);
        } else if (skill.element.is_some() || skill.cost > 0) && !self.has_element_of_attack(skill) {
            draw_burst(middle, since, color_of(skill.element.as_deref()), surface);
        } else {
            draw_slash(middle, since, surface);
        }
    }
}

fn facing(id: FighterId) -> Dir {
    if id.side == Side::Party { Dir::West } else { Dir::East }
}

/// The sign of a move along x that takes a fighter away from the other side.
fn outward(id: FighterId) -> i32 {
    if id.side == Side::Party { 1 } else { -1 }
}

fn color_of(element: Option<&str>) -> u32 {
    match element.unwrap_or_default() {
        "fire" | "flame" | "heat" => 0xf87830,
        "ice" | "frost" | "cold" | "water" => 0x78d0f8,
        "poison" | "earth" | "wind" => 0x8cd868,
        "dark" | "shadow" => 0xa060e0,
        _ => 0xfcdc64,
    }
}

fn draw_shadow(feet: Point, width: i32, weight: i32, surface: &mut Surface) {
    for (top, inset) in [(-6, 8), (-4, 2), (-2, 0), (0, 2), (2, 8)] {
        let row = Rect::new(feet.x - width / 2 + inset, feet.y + top, (width - 2 * inset).max(0), 2);
        surface.shade(row, NIGHT, (weight.max(0) / 4) as u16);
    }
}

fn dot(at: Point, size: i32, rgb: u32, surface: &mut Surface) {
    surface.fill(Rect::new((at.x - size / 2) & !1, (at.y - size / 2) & !1, size, size), color::hex(rgb));
}

fn draw_slash(middle: Point, since: i32, surface: &mut Surface) {
    for along in (6 * since - 30).max(-12)..(8 * since - 2).min(13) {
        let at = middle + Point::new(-2 * along + along * along / 16, 2 * along);
        dot(at, if along.abs() < 7 { 6 } else { 4 }, 0xfffbea, surface);
    }
}

fn draw_burst(middle: Point, since: i32, rgb: u32, surface: &mut Surface) {
    for spark in (0..24).filter(|_| since < 14) {
        let reach = (since * (28 - since) / 4 + 4) * (2 + spark % 3) / 4;
        let way = Vec2::at_angle(15 * spark + 7 * (spark % 3)).with_length(reach * ONE);
        let at = middle + Point::new(way.x / ONE, way.y / ONE - since);
        let size = 2 * ((14 - since) / 3 + 1);
        dot(at, size, rgb, surface);
        dot(at, size - 4, 0xfffbea, surface);
    }
}

fn draw_glitter(area: Rect, since: i32, rgb: u32, surface: &mut Surface) {
    for star in 0..9 {
        let age = since - star;
        let at =
            Point::new(area.min.x + (star * 37 + 5) % area.size().x, area.max.y - 4 * age - star * 11 % 20);
        if (0..12).contains(&age) {
            let arm = [2, 4, 6, 4][age as usize / 3];
            surface.fill(Rect::new(at.x - arm, at.y, 2 * arm + 2, 2), color::hex(rgb));
            surface.fill(Rect::new(at.x, at.y - arm, 2, 2 * arm + 2), color::hex(rgb));
            dot(at, 2, 0xfffbea, surface);
        }
    }
}
