//! Runs one move through ordinary input, and plays on until the player has control again.

use super::battle_moves::Stance;
use super::bot::Bot;
use super::dodging::Dodger;
use super::errands::ANYWHERE;
use super::features::{self, Features};
use super::moves::{self, Move};
use super::region::may_push;
use crate::content::map::Class;
use crate::math::{Dir, Tile, TileRect};
use crate::pilot::{Goal, MapTile, Phase, Pilot, phase, press};
use crate::sim::{Input, Mode, Rng, Who};

const MOST_DEFEATS: u32 = 3;
/// A key should take effect within `SHORT_TICKS`, and a shot or a bomb within `LONG_TICKS`.
pub const SHORT_TICKS: u32 = 24;
pub const LONG_TICKS: u32 = 150;

/// Says from the game and the pilot's next input whether a goal need be pursued no further.
pub type IsEnough<'a> = &'a dyn Fn(&Bot, Input) -> bool;

#[derive(Clone, Copy, PartialEq)]
pub enum MoveOutcome {
    Done,
    /// A choice or a shop opened before the move was finished.
    Interrupted,
    Failed,
}

impl Bot<'_> {
    pub fn can_make(&self, action: Move) -> bool {
        match action {
            _ if action.phase() != phase(&self.sim) => false,
            Move::Choose(..) => moves::open_choices(&self.sim).contains(&action),
            Move::Pick(row) => moves::rows(&self.sim).contains(&row),
            Move::Use(item, _) | Move::UseOn(item, _) => self.sim.item_count(item) > 0,
            Move::Talk(who) | Move::Touch(who) | Move::Push(who, _) | Move::Shoot(who, ..) => {
                self.find(who).is_some()
            }
            Move::Fight { foe, .. } | Move::Meet(foe) => self.find(foe).is_some(),
            _ => true,
        }
    }

    pub fn make(&mut self, action: Move) -> MoveOutcome {
        self.is_reckless = matches!(action, Move::Touch(_) | Move::LoseOnPurpose(_));
        let outcome = match action {
            Move::Talk(who) => self.with(who, |bot, who| bot.pursue(Goal::TalkTo(who), &|_, _| false)),
            Move::Touch(who) => self.with(who, Bot::touch),
            Move::Fight { foe, heals } => self.with(foe, |bot, foe| bot.fight(foe, heals)),
            Move::Shoot(who, from, dir) => self.with(who, |bot, who| bot.shoot(who, from, dir)),
            Move::Push(who, dir) => self.with(who, |bot, who| bot.push(who, dir)),
            Move::Go(spot) => self.go(spot),
            Move::Slide(from, dir) => self.step_from(from, dir, |bot| bot.hero_spot() != from),
            Move::Choose(..) => {
                let index = moves::choices(&self.sim).iter().position(|&own| own == action).unwrap_or(0);
                self.pursue(Goal::ChooseIndex(index), &|_, _| false)
            }
            Move::Use(item, near) => self.use_beside(item, near),
            Move::UseOn(item, (map, tile)) => match self.pursue(Goal::GoToTile(map, tile), &|_, _| false) {
                MoveOutcome::Done => self.use_beside(item, None),
                other => other,
            },
            Move::Across(from, dir, reach) => self.reach_across(from, dir, reach),
            Move::Swing => self.swing(),
            Move::Pick(row) => self.pick(row),
            Move::CloseMenu => self.close_menu(),
            Move::OpenEntry(entry) => self.open_entry(entry),
            Move::LoseOnPurpose(foe) => self.lose_on_purpose(foe),
            Move::Wait(ticks) => self.wait(ticks),
            Move::RandomInput(seed) => self.random_input(seed),
            Move::Meet(who) => self.with(who, |bot, who| bot.pursue(Goal::FightWho(who), &|_, _| false)),
            Move::Battle(stance) => self.battle(stance),
            Move::Prepare => self.prepare(true),
            Move::SeekBattle(area) => self.seek_battle(area),
            Move::Refit => self.refit(ANYWHERE),
            Move::Train => self.train(),
            Move::Earn(sum) => self.earn(sum),
        };
        self.settle();
        self.prepare(false);
        outcome
    }

    /// Plays out any scene, step, slide or common battle. A scene that never ends is left as it is.
    pub fn settle(&mut self) {
        for _ in 0..4 * LONG_TICKS {
            let is_stuck = self.pursue(Goal::Skip, &|_, _| false) == MoveOutcome::Failed;
            if phase(&self.sim) == Phase::Battle
                && !is_stuck
                && !self.is_over()
                && !self.is_at_a_story_battle()
            {
                let stance = if self.should_flee() { Stance::Flee } else { Stance::Win(0) };
                if self.battle(stance) == MoveOutcome::Failed {
                    return;
                }
                continue;
            }
            let slides = self.sim.characters().iter().any(|(_, character)| character.state.slide.is_some());
            if is_stuck || self.is_over() || phase(&self.sim) != Phase::Free || !slides {
                return;
            }
            self.tick(Input::NONE);
        }
    }

    /// Finds the active character or object that `who` means. For a spawned one that is gone, the nearest of its kind
    /// will do.
    pub fn find(&self, who: Who) -> Option<Who> {
        let world = &self.sim.world;
        let here = &self.sim.world.here;
        match (who, world.find(who)) {
            (_, Some((map, id))) => world.map(map).characters.body(id).active.then_some(who),
            (Who::Object(object), None) => world.map(object.map).objects[object.index].active.then_some(who),
            (Who::Spawned { kind, .. }, None) => {
                let alike = here.characters.iter().filter(|(body, character)| {
                    body.active && character.is_spawned() && character.kind == Some(kind)
                });
                let nearest = alike.min_by_key(|(body, _)| body.tile.steps_to(world.hero().tile));
                nearest.map(|(_, character)| character.who)
            }
            (Who::Hero, None) => None,
        }
    }

    pub fn with(&mut self, who: Who, act: impl FnOnce(&mut Self, Who) -> MoveOutcome) -> MoveOutcome {
        self.find(who).map_or(MoveOutcome::Failed, |who| act(self, who))
    }

    pub fn has_called(&self, who: Who) -> bool {
        self.log.calls.iter().any(|call| call.0 == who)
    }

    pub fn pilot(&self, goal: Goal) -> Pilot {
        if matches!(goal, Goal::Skip | Goal::ChooseIndex(_)) {
            return Pilot::new(goal);
        }
        let target = if let Goal::GoToTile(map, tile) = goal { Some((map, tile)) } else { None };
        let region = self.region();
        let exits = region.exits.iter().flatten().copied();
        Pilot::new(goal).hurrying().avoiding(exits.filter(|&spot| Some(spot) != target))
    }

    /// Plays toward a goal, and stops early when `is_enough` accepts the world and the pilot's next input.
    pub fn pursue(&mut self, goal: Goal, is_enough: IsEnough) -> MoveOutcome {
        let is_walk = !matches!(goal, Goal::Skip | Goal::ChooseIndex(_));
        self.follow(&mut self.pilot(goal), is_walk, is_enough)
    }

    /// Meets a goal that takes no walking, such as a purchase or a command in a battle.
    pub fn work_screen(&mut self, goal: Goal) -> MoveOutcome {
        self.follow(&mut Pilot::new(goal), false, &|_, _| false)
    }

    /// Whether the game waits for an answer that a walk cannot give. The party's menu is the pilot's own, to heal in.
    fn is_asked(&self) -> bool {
        match phase(&self.sim) {
            Phase::Choice => true,
            Phase::Menu => self.sim.content.rpg.is_none() || self.sim.world.mode() != Mode::Bag,
            Phase::Battle => self.is_at_a_story_battle(),
            Phase::Free | Phase::Scene | Phase::Ended => false,
        }
    }

    pub fn follow(&mut self, pilot: &mut Pilot, is_walk: bool, is_enough: IsEnough) -> MoveOutcome {
        if is_walk && !self.is_reckless {
            return Dodger::default().follow(self, pilot, is_enough);
        }
        loop {
            match self.next_input(pilot, is_walk, is_enough) {
                Ok(input) => self.tick(input),
                Err(outcome) => return outcome,
            }
        }
    }

    /// The pilot's next input, or else how its goal has turned out.
    pub fn next_input(
        &mut self,
        pilot: &mut Pilot,
        is_walk: bool,
        is_enough: IsEnough,
    ) -> Result<Input, MoveOutcome> {
        if self.is_over() {
            return Err(MoveOutcome::Done);
        }
        if is_walk && self.should_flee() {
            self.battle(Stance::Flee);
        }
        let is_asked = is_walk && self.is_asked();
        match pilot.next(&self.sim) {
            Ok(None) => Err(MoveOutcome::Done),
            _ if is_asked && is_enough(self, Input::NONE) => Err(MoveOutcome::Done),
            _ if is_asked => Err(MoveOutcome::Interrupted),
            Ok(Some(input)) if is_enough(self, input) => Err(MoveOutcome::Done),
            Ok(Some(input)) if !is_walk || self.log.defeats < MOST_DEFEATS => Ok(input),
            _ => Err(MoveOutcome::Failed),
        }
    }

    /// Stands still, except to dodge, for up to `ticks` or until `is_done` or the player loses control.
    pub fn stand(&mut self, ticks: u32, is_done: &dyn Fn(&Bot) -> bool) {
        let end = self.sim.world.tick + u64::from(ticks);
        self.follow(&mut Pilot::new(Goal::Stand), true, &|bot, _| bot.sim.world.tick >= end || is_done(bot));
    }

    /// Holds keys for up to `ticks`, and returns whether `is_done` came true or the player lost control.
    pub fn hold(&mut self, input: Input, ticks: u32, is_done: impl Fn(&Self) -> bool) -> bool {
        for _ in 0..ticks {
            if is_done(self) || self.is_over() || phase(&self.sim) != Phase::Free {
                return true;
            }
            self.tick(input);
        }
        is_done(self)
    }

    pub fn tap(&mut self, button: Input) -> MoveOutcome {
        while press(&self.sim, button) != button && !self.is_over() {
            self.tick(Input::NONE);
        }
        self.tick(button);
        MoveOutcome::Done
    }

    fn go(&mut self, spot: MapTile) -> MoveOutcome {
        let region = self.region();
        let hero = self.sim.world.hero().tile;
        let exit = region.exits.iter().find(|exit| exit.contains(&spot));
        let nearest = exit.and_then(|exit| exit.iter().min_by_key(|own| own.1.steps_to(hero)));
        let spot = nearest.copied().unwrap_or(spot);
        // There is no need to come to rest there, and a knot may have taken the hero away again.
        self.pursue(Goal::GoToTile(spot.0, spot.1), &|bot, _| {
            let is_on = bot.hero_spot() == spot && bot.sim.world.input.standing_on == spot.1;
            let is_near = |(map, tile): MapTile| map == spot.0 && tile.steps_to(spot.1) <= 1;
            let is_touched = |who: Who| match who {
                Who::Object(object) => bot.sim.content.object(object).class != Class::Trigger,
                other => other != Who::Hero,
            };
            let fired = |&(who, at): &(Who, MapTile)| {
                at == spot || (is_near(at) && is_touched(who) && bot.stands_on(who, spot.1))
            };
            is_on || bot.log.calls.iter().any(fired)
        })
    }

    fn stands_on(&self, who: Who, tile: Tile) -> bool {
        match (self.sim.characters().find(who), who) {
            (Some(id), _) => self.sim.body(id).tile == tile,
            (None, Who::Object(object)) => self.env.analysis.tiles_of(object).contains(&tile),
            // The target was spawned, and has been picked up.
            (None, _) => true,
        }
    }

    pub fn step_from(
        &mut self,
        (map, tile): MapTile,
        dir: Dir,
        is_done: impl Fn(&Self) -> bool,
    ) -> MoveOutcome {
        match self.pursue(Goal::GoToTile(map, tile), &|_, _| false) {
            MoveOutcome::Done if self.hold(Input::of(dir), 2 * SHORT_TICKS, is_done) => MoveOutcome::Done,
            MoveOutcome::Done => MoveOutcome::Failed,
            other => other,
        }
    }

    fn push(&mut self, who: Who, dir: Dir) -> MoveOutcome {
        let place = |bot: &Self| {
            let (map, id) = bot.sim.world.find(who)?;
            Some((map, *bot.sim.world.map(map).characters.body(id)))
        };
        let Some((map, block)) = place(self) else { return MoveOutcome::Failed };
        let state = self.sim.world.map(map);
        let beyond = block.tile.next(dir);
        let is_walled = !may_push(&self.sim, map, block.tile, dir)
            || state.characters.iter().any(|(body, character)| {
                body.active && !body.ghost && body.tile == beyond && crate::pilot::is_fixed(character)
            });
        if is_walled {
            return MoveOutcome::Done;
        }
        let has_moved = |bot: &Self| place(bot).is_none_or(|(_, now)| now.tile != block.tile);
        let outcome = self.step_from((map, block.tile.next(dir.opposite())), dir, has_moved);
        self.hold(Input::NONE, 4 * LONG_TICKS, |bot| {
            place(bot).is_none_or(|(_, now)| now.is_centred() || !now.active)
        });
        outcome
    }

    pub fn tile_of(&self, who: Who) -> Option<Tile> {
        let hero = self.sim.world.hero().tile;
        match (self.sim.characters().find(who), who) {
            (Some(id), _) => Some(self.sim.body(id).tile),
            (None, Who::Object(object)) => {
                self.env.analysis.tiles_of(object).iter().copied().min_by_key(|tile| tile.steps_to(hero))
            }
            (None, _) => None,
        }
    }

    fn touch(&mut self, who: Who) -> MoveOutcome {
        // `on_touch` runs only when contact begins, so a hero who is already touching steps away first.
        if self.sim.world.touching.contains(&who) {
            let region = self.region();
            let (map, hero) = self.hero_spot();
            let is_clear = |tile: Tile| self.tile_of(who).is_none_or(|own| own.steps_to(tile) > 1);
            let away =
                TileRect::around(hero, 2).tiles().filter(|&tile| region.contains(tile) && is_clear(tile));
            if let Some(tile) = away.min_by_key(|tile| tile.steps_to(hero)) {
                self.pursue(Goal::GoToTile(map, tile), &|_, _| false);
            }
        }
        let outcome = self.pursue(Goal::GoToWho(who), &|bot, _| bot.has_called(who));
        let Some(tile) = self.tile_of(who).filter(|_| outcome == MoveOutcome::Done) else { return outcome };
        let toward = Dir::toward(tile.centre() - self.sim.world.hero().at).0;
        if self.hold(Input::of(toward), SHORT_TICKS, |bot| bot.has_called(who)) {
            MoveOutcome::Done
        } else {
            MoveOutcome::Failed
        }
    }

    fn wait(&mut self, ticks: u32) -> MoveOutcome {
        const CHECK_INTERVAL: u32 = 6;
        let look = |bot: &Bot| {
            Features::of(&bot.sim, bot.env.analysis, bot.region().id)
                .digest(|feature_id| feature_id != features::PROMPT)
        };
        let before = look(self);
        let began = self.sim.world.tick;
        let waited = |bot: &Bot| (bot.sim.world.tick - began) as u32;
        // Reading the features is costly, so the checks grow rarer as the wait goes on.
        let has_changed = |bot: &Bot| {
            let interval = CHECK_INTERVAL.max(waited(bot).next_power_of_two() / 64);
            waited(bot) % interval == interval - 1 && look(bot) != before
        };
        while waited(self) < ticks && !self.is_over() && phase(&self.sim) == Phase::Free {
            let tick = self.sim.world.tick;
            self.stand(ticks - waited(self), &has_changed);
            self.settle();
            if self.sim.world.tick == tick || look(self) != before {
                break;
            }
        }
        MoveOutcome::Done
    }

    fn random_input(&mut self, seed: u32) -> MoveOutcome {
        let mut rng = Rng::new(seed.into());
        for _ in 0..=rng.below(8) {
            let mut input = Input::of(Dir::ALL[rng.below(4) as usize]);
            for (button, odds) in
                [(Input::of(Dir::ALL[rng.below(4) as usize]), 3), (Input::RUN, 2), (Input::FIRE, 4)]
            {
                if rng.below(odds) == 0 {
                    input |= button;
                }
            }
            self.hold(input, 1 + rng.below(SHORT_TICKS), |_| false);
            if rng.below(3) == 0 {
                self.hold(Input::ACTION, 1, |_| false);
            }
        }
        MoveOutcome::Done
    }
}
