//! The moves that use a weapon, the bag or another list screen.

use super::analysis::OpRole;
use super::bot::Bot;
use super::features::{self, Features};
use super::moves;
use super::run_move::{LONG_TICKS, MoveOutcome, SHORT_TICKS};
use crate::math::Dir;
use crate::pilot::{Goal, MapTile, Phase, is_immune, phase};
use crate::sim::{HERO, Input, Mode, Screen, Who};
use std::cell::Cell;

impl Bot<'_> {
    fn health_of(&self, who: Who) -> Option<u16> {
        self.sim.world.find(who).and_then(|(map, id)| self.sim.world.map(map).characters.body(id).health)
    }

    fn story_so_far(&self) -> u64 {
        Features::of(&self.sim, self.env.analysis, 0).digest(features::is_story_feature)
    }

    pub fn fight(&mut self, foe: Who, heals: bool) -> MoveOutcome {
        let mut pilot = self.pilot(Goal::FightWho(foe));
        let health = self.health_of(foe);
        let remedy = |bot: &Bot| {
            let left = bot.sim.world.hero().health?;
            let full = bot.sim.properties(HERO).full_health()?;
            let is_needed =
                heals && left < full && left <= (full / 3).max(2) && phase(&bot.sim) == Phase::Free;
            is_needed.then(|| moves::healing_item(&bot.sim, bot.env.analysis))?
        };
        // The fight stops if the foe stays immune for long, or if it turns immune after its wounds have advanced the
        // story.
        let story = self.story_so_far();
        let exposed_at = Cell::new(self.sim.world.tick);
        let is_enough = |bot: &Bot, _| {
            let here = &bot.sim.world.here;
            let is_armoured = here.characters.find(foe).is_some_and(|id| is_immune(&bot.sim, id));
            // A dodge turns the clock back.
            let tick = bot.sim.world.tick;
            exposed_at.set(if is_armoured { exposed_at.get().min(tick) } else { tick });
            let armoured_for = (tick - exposed_at.get()) as u32;
            let has_moved_on = || bot.health_of(foe) < health && bot.story_so_far() != story;
            remedy(bot).is_some()
                || armoured_for > 2 * LONG_TICKS
                || (armoured_for == SHORT_TICKS && has_moved_on())
        };
        let mut outcome = self.follow(&mut pilot, true, &is_enough);
        for _ in 0..SHORT_TICKS {
            let Some(item) = remedy(self).filter(|_| !self.is_over()) else { break };
            self.use_beside(item, None);
            outcome = self.follow(&mut pilot, true, &is_enough);
        }
        if health.is_none() {
            // A blow may have a second part, such as a spark that the swing throws.
            self.stand(SHORT_TICKS, &|bot| {
                let mut characters = bot.sim.world.here.characters.iter().map(|(_, character)| character);
                bot.has_called(foe) && characters.all(|character| character.state.owner != Some(Who::Hero))
            });
        }
        // If the foe's knot heals every blow, the foe cannot be beaten, so the move counts as done and not as failed.
        let is_mended = self.has_called(foe) && self.log.defeats == 0 && self.health_of(foe) >= health;
        if outcome == MoveOutcome::Failed && is_mended { MoveOutcome::Done } else { outcome }
    }

    pub fn shoot(&mut self, who: Who, from: MapTile, dir: Dir) -> MoveOutcome {
        let outcome = self.step_from(from, dir, |bot| bot.sim.world.hero().facing == dir);
        if outcome != MoveOutcome::Done {
            return outcome;
        }
        let Some(mut health) = self.health_of(who) else {
            self.hold(Input::FIRE, 1, |_| false);
            self.stand(LONG_TICKS, &|bot| bot.has_called(who));
            return MoveOutcome::Done;
        };
        loop {
            self.hold(Input::FIRE, LONG_TICKS, |bot| bot.health_of(who).is_none_or(|now| now < health));
            match self.health_of(who) {
                Some(now) if 0 < now && now < health => health = now,
                _ => return MoveOutcome::Done,
            }
        }
    }

    pub fn use_beside(&mut self, item: usize, near: Option<Who>) -> MoveOutcome {
        if let Some(who) = near {
            let is_open = self.sim.world.find(who).is_none()
                && self.tile_of(who).is_some_and(|tile| self.sim.world.here.terrain.is_open(tile));
            let is_about_to_talk =
                |bot: &Bot, input| input == Input::ACTION && phase(&bot.sim) == Phase::Free;
            let goal = if is_open { Goal::GoToWho } else { Goal::TalkTo };
            let outcome = self.with(who, |bot, who| bot.pursue(goal(who), &is_about_to_talk));
            self.settle();
            if outcome != MoveOutcome::Done || phase(&self.sim) != Phase::Free {
                return if outcome == MoveOutcome::Done { MoveOutcome::Interrupted } else { outcome };
            }
        }
        self.tap(Input::BAG);
        if let Some(Screen::Main(main)) = self.sim.world.menu.as_ref().map(|menu| &menu.screen) {
            self.choose_row(main.row_of_bag());
        }
        let row =
            self.sim.world.menu.as_ref().and_then(|bag| bag.items().iter().position(|&own| own == item));
        let outcome = row.map_or(MoveOutcome::Failed, |row| self.choose_row(row));
        if self.sim.world.menu.as_ref().is_some_and(|menu| menu.is_bag()) {
            self.tap(Input::BAG);
        }
        self.settle();
        let knot = self.sim.content.items[item].knot.as_ref().and_then(|knot| self.env.analysis.knot(knot));
        if knot.is_some_and(|knot| knot.needs_position) {
            self.wait_for_blasts();
        }
        outcome
    }

    pub fn swing(&mut self) -> MoveOutcome {
        self.hold(Input::NONE, SHORT_TICKS, |_| false);
        self.hold(Input::FIRE, 1, |_| false);
        self.wait_for_blasts();
        MoveOutcome::Done
    }

    /// Waits for whatever an item or an attack has spawned, such as a bomb, to finish. Pickups are not waited for.
    fn wait_for_blasts(&mut self) {
        self.hold(Input::NONE, 2 * LONG_TICKS, |bot| {
            !bot.sim.world.here.characters.iter().any(|(_, character)| {
                character.is_spawned()
                    && character.properties.is_fleeting()
                    && character.properties.on_touch.is_none()
            })
        });
    }

    /// Chooses a row of the open list screen by its key.
    pub fn pick(&mut self, row: u64) -> MoveOutcome {
        let index = moves::rows(&self.sim).iter().position(|&own| own == row);
        let outcome = index.map_or(MoveOutcome::Failed, |index| self.choose_row(index));
        self.note_purchase();
        outcome
    }

    /// A name that is asked for is given as it is suggested, or else as the first letter on the screen.
    pub fn close_menu(&mut self) -> MoveOutcome {
        let Some(spelling) = self.sim.spelling() else { return self.tap(Input::FIRE) };
        let suggested = Some(spelling.name.trim()).filter(|name| !name.is_empty());
        let name = suggested.unwrap_or(&self.sim.content.letters[0]).to_owned();
        self.work_screen(Goal::Type(name))
    }

    pub fn open_entry(&mut self, entry: usize) -> MoveOutcome {
        self.tap(Input::BAG);
        match self.sim.world.menu.as_ref().map(|menu| menu.list.len) {
            // The author's entries come last.
            Some(rows) if self.sim.world.mode() == Mode::Bag => {
                self.choose_row(rows - self.sim.content.menu.len() + entry)
            }
            _ => MoveOutcome::Failed,
        }
    }

    fn choose_row(&mut self, index: usize) -> MoveOutcome {
        while let Some(menu) =
            self.sim.world.menu.as_ref().filter(|menu| index < menu.list.len && !self.is_over())
        {
            if menu.list.cursor == index {
                return self.tap(Input::ACTION);
            }
            self.tap(Input::DOWN);
        }
        MoveOutcome::Failed
    }

    /// A purchase runs no op of the story, so it is logged against the order that opened the shop.
    fn note_purchase(&mut self) {
        let (Some(story), Some(script)) = (&self.sim.content.story, &self.sim.world.script) else { return };
        let is_it = |&op: &u32| {
            self.env.analysis.roles[op as usize] == OpRole::Choice
                && Some(story.program.place_of(op)) == script.place
        };
        self.log.scene_effects.extend(story.program.addresses().find(is_it));
    }

    pub fn lose_on_purpose(&mut self, foe: Option<Who>) -> MoveOutcome {
        const MOST_TICKS: usize = 2400;
        let is_beaten = |bot: &Bot| bot.log.defeats > 0;
        while !is_beaten(self) && !self.is_over() && self.log.inputs.len() < MOST_TICKS {
            let goal = match foe {
                Some(foe) => self.find(foe).map(Goal::GoToWho),
                None => self.region().harmful.map(|tile| Goal::GoToTile(self.sim.world.current, tile)),
            };
            match goal.map_or(MoveOutcome::Failed, |goal| self.pursue(goal, &|bot, _| is_beaten(bot))) {
                MoveOutcome::Done => {}
                other => return other,
            }
            // A hero who moves freely has to lean on a foe that stands still.
            let foe_tile = foe
                .and_then(|foe| self.tile_of(self.find(foe)?))
                .filter(|_| !self.sim.world.hero().on_grid());
            let lean = foe_tile.map_or(Input::NONE, |tile| {
                Input::of(Dir::toward(tile.centre() - self.sim.world.hero().at).0)
            });
            let before = self.log.inputs.len();
            self.hold(lean, 2, is_beaten);
            self.hold(Input::NONE, SHORT_TICKS, is_beaten);
            self.settle();
            if self.log.inputs.len() == before {
                break;
            }
        }
        MoveOutcome::Done
    }
}
