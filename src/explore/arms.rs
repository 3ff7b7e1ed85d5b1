//! The moves that use a weapon, the bag or a shop.

use super::errand::{MOMENT, Outcome, WHILE};
use super::facts::{self, Facts};
use super::lore::Mark;
use super::moves;
use super::player::Player;
use crate::math::Dir;
use crate::pilot::{Goal, Phase, Spot, is_immune, phase};
use crate::sim::{HERO, Input, Who};
use std::cell::Cell;

impl Player<'_> {
    fn health_of(&self, who: Who) -> Option<u16> {
        self.sim
            .world
            .find(who)
            .and_then(|(map, index)| self.sim.world.map(map).characters.body(index).health)
    }

    fn story_so_far(&self) -> u64 {
        Facts::of(&self.sim, self.table.lore, 0).digest(facts::is_of_story)
    }

    pub fn fight(&mut self, foe: Who, heals: bool) -> Outcome {
        let mut pilot = self.pilot(Goal::FightWho(foe));
        let health = self.health_of(foe);
        let remedy = |player: &Self| {
            let left = player.sim.world.hero().health?;
            let full = player.sim.properties(HERO).full_health()?;
            let is_needed =
                heals && left < full && left <= (full / 3).max(2) && phase(&player.sim) == Phase::Free;
            is_needed.then(|| moves::healing_item(&player.sim, player.table.lore))?
        };
        // A foe behind armour is left alone once it has kept that up for long, or once its wounds have moved the story on.
        let story = self.story_so_far();
        let armoured_for = Cell::new(0);
        let is_enough = |player: &Self, _| {
            let here = &player.sim.world.here;
            let is_armoured = here.characters.find(foe).is_some_and(|index| is_immune(&player.sim, index));
            armoured_for.set(if is_armoured { armoured_for.get() + 1 } else { 0 });
            let has_moved_on = || player.health_of(foe) < health && player.story_so_far() != story;
            remedy(player).is_some()
                || armoured_for.get() > 2 * WHILE
                || (armoured_for.get() == MOMENT && has_moved_on())
        };
        let mut outcome = self.follow(&mut pilot, true, is_enough);
        for _ in 0..MOMENT {
            let Some(item) = remedy(self).filter(|_| !self.is_over()) else { break };
            self.use_beside(item, None);
            outcome = self.follow(&mut pilot, true, is_enough);
        }
        if health.is_none() {
            // A blow may have a second part, such as a spark that the swing throws.
            self.hold(Input::NONE, MOMENT, |player| {
                let mut roles = player.sim.world.here.characters.iter().map(|(_, character)| character);
                player.has_called(foe) && roles.all(|character| character.state.owner != Some(Who::Hero))
            });
        }
        // A foe whose knot makes good each blow has been tried fairly.
        let is_mended = self.has_called(foe) && self.log.defeats == 0 && self.health_of(foe) >= health;
        if outcome == Outcome::Failed && is_mended { Outcome::Done } else { outcome }
    }

    pub fn shoot(&mut self, who: Who, from: Spot, dir: Dir) -> Outcome {
        let outcome = self.step_from(from, dir, |player| player.sim.world.hero().facing == dir);
        if outcome != Outcome::Done {
            return outcome;
        }
        let Some(mut health) = self.health_of(who) else {
            self.hold(Input::FIRE, 1, |_| false);
            self.hold(Input::NONE, WHILE, |player| player.has_called(who));
            return Outcome::Done;
        };
        loop {
            self.hold(Input::FIRE, WHILE, |player| player.health_of(who).is_none_or(|now| now < health));
            match self.health_of(who) {
                Some(now) if 0 < now && now < health => health = now,
                _ => return Outcome::Done,
            }
        }
    }

    pub fn use_beside(&mut self, item: usize, near: Option<Who>) -> Outcome {
        if let Some(who) = near {
            let is_open = self.sim.world.find(who).is_none()
                && self.tile_of(who).is_some_and(|tile| self.sim.world.here.terrain.is_open(tile));
            let is_about_to_talk =
                |player: &Self, input| input == Input::ACTION && phase(&player.sim) == Phase::Free;
            let goal = if is_open { Goal::GoToWho } else { Goal::TalkTo };
            let outcome = self.with(who, |player, who| player.fly(goal(who), is_about_to_talk));
            self.settle();
            if outcome != Outcome::Done || phase(&self.sim) != Phase::Free {
                return if outcome == Outcome::Done { Outcome::Interrupted } else { outcome };
            }
        }
        self.tap(Input::BAG);
        let outcome = self.pick(item);
        if self.sim.world.menu.as_ref().is_some_and(|menu| menu.is_bag()) {
            self.tap(Input::BAG);
        }
        self.settle();
        // What it has lit or thrown takes its course.
        if near.is_some() {
            self.hold(Input::NONE, 2 * WHILE, |player| {
                !player
                    .sim
                    .world
                    .here
                    .characters
                    .iter()
                    .map(|(_, character)| character)
                    .any(|character| character.is_spawned() && character.properties.is_fleeting())
            });
        }
        outcome
    }

    /// Takes an item of the open bag or shop.
    pub fn pick(&mut self, item: usize) -> Outcome {
        while let Some(menu) =
            self.sim.world.menu.as_ref().filter(|menu| menu.items().contains(&item) && !self.is_over())
        {
            if menu.items()[menu.list.cursor] == item {
                let is_shop = !menu.is_bag();
                self.tap(Input::ACTION);
                if is_shop {
                    self.note_purchase();
                }
                return Outcome::Done;
            }
            self.tap(Input::DOWN);
        }
        Outcome::Failed
    }

    /// No step of the story makes a purchase, so it is put down to the order that opened the shop.
    fn note_purchase(&mut self) {
        let (Some(story), Some(script)) = (&self.sim.content.story, &self.sim.world.script) else { return };
        let is_it = |&step: &u32| {
            self.table.lore.marks[step as usize] == Mark::Choice
                && Some(story.program.place_of(step)) == script.place
        };
        self.log.scene_effects.extend(story.program.addresses().find(is_it));
    }

    pub fn succumb(&mut self, foe: Option<Who>) -> Outcome {
        const MOST_TICKS: usize = 2400;
        let is_beaten = |player: &Self| player.log.defeats > 0;
        while !is_beaten(self) && !self.is_over() && self.log.inputs.len() < MOST_TICKS {
            let goal = match foe {
                Some(foe) => self.find(foe).map(Goal::GoToWho),
                None => self.region().harmful.map(|tile| Goal::GoToTile(self.sim.world.current, tile)),
            };
            match goal.map_or(Outcome::Failed, |goal| self.fly(goal, |player, _| is_beaten(player))) {
                Outcome::Done => {}
                other => return other,
            }
            // A hero who moves freely has to lean on a foe that stands still.
            let way = foe
                .and_then(|foe| self.tile_of(self.find(foe)?))
                .filter(|_| !self.sim.world.hero().on_grid());
            let lean = way.map_or(Input::NONE, |tile| {
                Input::of(Dir::toward(tile.centre() - self.sim.world.hero().at).0)
            });
            let before = self.log.inputs.len();
            self.hold(lean, 2, is_beaten);
            self.hold(Input::NONE, MOMENT, is_beaten);
            self.settle();
            if self.log.inputs.len() == before {
                break;
            }
        }
        Outcome::Done
    }
}
