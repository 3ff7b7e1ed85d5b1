//! Makes one move, by ordinary input, and plays on until the player has a say again.

use super::facts::{self, Facts};
use super::moves::{self, Move};
use super::player::Player;
use crate::content::map::Class;
use crate::math::{Dir, Tile, TileRect};
use crate::pilot::{Goal, Phase, Pilot, Spot, phase, press};
use crate::sim::{Input, Rng, Who};

const MOST_DEFEATS: u32 = 3;
/// Ticks in which a key should have had its effect, and in which a shot or a bomb should have.
pub const MOMENT: u32 = 24;
pub const WHILE: u32 = 150;

#[derive(Clone, Copy, PartialEq)]
pub enum Outcome {
    Done,
    /// A choice or a shop came first.
    Interrupted,
    Failed,
}

impl Player<'_> {
    pub fn can_make(&self, action: Move) -> bool {
        match action {
            _ if action.phase() != phase(&self.sim) => false,
            Move::Choose(..) => moves::choices(&self.sim).contains(&action),
            Move::Buy(item) => self.sim.world.menu.as_ref().is_some_and(|menu| menu.items().contains(&item)),
            Move::Use(item, _) => self.sim.item_count(item) > 0,
            Move::Talk(who) | Move::Touch(who) | Move::Push(who, _) | Move::Shoot(who, ..) => {
                self.find(who).is_some()
            }
            Move::Fight { foe, .. } => self.find(foe).is_some(),
            _ => true,
        }
    }

    pub fn make(&mut self, action: Move) -> Outcome {
        let outcome = match action {
            Move::Talk(who) => self.with(who, |player, who| player.fly(Goal::TalkTo(who), |_, _| false)),
            Move::Touch(who) => self.with(who, Player::touch),
            Move::Fight { foe, heals } => self.with(foe, |player, foe| player.fight(foe, heals)),
            Move::Shoot(who, from, dir) => self.with(who, |player, who| player.shoot(who, from, dir)),
            Move::Push(who, dir) => self.with(who, |player, who| player.push(who, dir)),
            Move::Go(spot) => self.go(spot),
            Move::Slide(from, dir) => self.step_from(from, dir, |player| player.hero_spot() != from),
            Move::Choose(..) => {
                let index = moves::choices(&self.sim).iter().position(|&own| own == action).unwrap_or(0);
                self.fly(Goal::ChooseIndex(index), |_, _| false)
            }
            Move::Use(item, near) => self.use_beside(item, near),
            Move::Buy(item) => self.pick(item),
            Move::LeaveShop => self.tap(Input::FIRE),
            Move::Succumb(foe) => self.succumb(foe),
            Move::Wait(ticks) => self.wait(ticks),
            Move::Fidget(seed) => self.fidget(seed),
        };
        self.settle();
        outcome
    }

    /// Plays out any scene, step or slide. A scene that never ends is left as it is.
    pub fn settle(&mut self) {
        for _ in 0..4 * WHILE {
            let is_stuck = self.fly(Goal::Skip, |_, _| false) == Outcome::Failed;
            let slides = self
                .sim
                .world
                .here
                .characters
                .iter()
                .map(|(_, character)| character)
                .any(|character| character.state.slide.is_some());
            if is_stuck || self.is_over() || phase(&self.sim) != Phase::Free || !slides {
                return;
            }
            self.tick(Input::NONE);
        }
    }

    /// Who is meant, if they are about.
    pub fn find(&self, who: Who) -> Option<Who> {
        let world = &self.sim.world;
        let here = &self.sim.world.here;
        match (who, world.find(who)) {
            (_, Some((map, index))) => world.map(map).characters.body(index).active.then_some(who),
            (Who::Object(object), None) => world.map(object.map).objects[object.index].active.then_some(who),
            (Who::Spawned { kind, .. }, None) => {
                let alike = here.characters.iter().map(|(body, character)| (character, body)).filter(
                    |(character, body)| body.active && character.is_spawned() && character.kind == Some(kind),
                );
                alike
                    .min_by_key(|(_, body)| body.tile.steps_to(world.hero().tile))
                    .map(|(character, _)| character.who)
            }
            (Who::Hero, None) => None,
        }
    }

    pub fn with(&mut self, who: Who, errand: impl FnOnce(&mut Self, Who) -> Outcome) -> Outcome {
        self.find(who).map_or(Outcome::Failed, |who| errand(self, who))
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
        Pilot::new(goal).running().avoiding(exits.filter(|&spot| Some(spot) != target))
    }

    /// Follows a pilot, until `is_enough` says so of the world and the pilot's next input.
    pub fn fly(&mut self, goal: Goal, is_enough: impl Fn(&Self, Input) -> bool) -> Outcome {
        let is_walk = !matches!(goal, Goal::Skip | Goal::ChooseIndex(_));
        self.follow(&mut self.pilot(goal), is_walk, is_enough)
    }

    pub fn follow(
        &mut self,
        pilot: &mut Pilot,
        is_walk: bool,
        is_enough: impl Fn(&Self, Input) -> bool,
    ) -> Outcome {
        while !self.is_over() {
            let is_asked = is_walk && matches!(phase(&self.sim), Phase::Choice | Phase::Menu);
            match pilot.next(&self.sim) {
                Ok(None) => break,
                _ if is_asked && is_enough(self, Input::NONE) => break,
                _ if is_asked => return Outcome::Interrupted,
                Ok(Some(input)) if is_enough(self, input) => break,
                Ok(Some(input)) if !is_walk || self.log.defeats < MOST_DEFEATS => self.tick(input),
                _ => return Outcome::Failed,
            }
        }
        Outcome::Done
    }

    /// Holds a key while the player has the stage, and says whether that has done it.
    pub fn hold(&mut self, input: Input, ticks: u32, is_done: impl Fn(&Self) -> bool) -> bool {
        for _ in 0..ticks {
            if is_done(self) || self.is_over() || phase(&self.sim) != Phase::Free {
                return true;
            }
            self.tick(input);
        }
        is_done(self)
    }

    pub fn tap(&mut self, button: Input) -> Outcome {
        while press(&self.sim, button) != button && !self.is_over() {
            self.tick(Input::NONE);
        }
        self.tick(button);
        Outcome::Done
    }

    fn go(&mut self, spot: Spot) -> Outcome {
        let region = self.region();
        let hero = self.sim.world.hero().tile;
        let exit = region.exits.iter().find(|exit| exit.contains(&spot));
        let nearest = exit.and_then(|exit| exit.iter().min_by_key(|own| own.1.steps_to(hero)));
        let spot = nearest.copied().unwrap_or(spot);
        // There is no need to come to rest there, and a knot may have taken the hero away again.
        self.fly(Goal::GoToTile(spot.0, spot.1), |player, _| {
            let is_on = player.hero_spot() == spot && player.sim.world.input.standing_on == spot.1;
            let is_near = |(map, tile): Spot| map == spot.0 && tile.steps_to(spot.1) <= 1;
            let is_touched = |who: Who| match who {
                Who::Object(object) => player.sim.content.object(object).class != Class::Trigger,
                other => other != Who::Hero,
            };
            let fired = |&(who, at): &(Who, Spot)| {
                at == spot || (is_near(at) && is_touched(who) && player.stands_on(who, spot.1))
            };
            is_on || player.log.calls.iter().any(fired)
        })
    }

    fn stands_on(&self, who: Who, tile: Tile) -> bool {
        match (self.sim.characters().find(who), who) {
            (Some(index), _) => self.sim.body(index).tile == tile,
            (None, Who::Object(object)) => self.table.lore.tiles_of(object).contains(&tile),
            // It was spawned, and has been picked up.
            (None, _) => true,
        }
    }

    pub fn step_from(&mut self, (map, tile): Spot, dir: Dir, is_done: impl Fn(&Self) -> bool) -> Outcome {
        match self.fly(Goal::GoToTile(map, tile), |_, _| false) {
            Outcome::Done if self.hold(Input::of(dir), 2 * MOMENT, is_done) => Outcome::Done,
            Outcome::Done => Outcome::Failed,
            other => other,
        }
    }

    fn push(&mut self, who: Who, dir: Dir) -> Outcome {
        let place = |player: &Self| {
            let (map, index) = player.sim.world.find(who)?;
            Some((map, *player.sim.world.map(map).characters.body(index)))
        };
        let Some((map, block)) = place(self) else { return Outcome::Failed };
        let state = self.sim.world.map(map);
        let beyond = block.tile.next(dir);
        let is_walled = !state.terrain.may_step(block.tile, dir)
            || self.sim.zones_on(map, beyond, Class::Door).next().is_some()
            || state.characters.iter().any(|(body, character)| {
                body.active && !body.ghost && body.tile == beyond && crate::pilot::is_fixed(character)
            });
        if is_walled {
            return Outcome::Done;
        }
        let has_moved = |player: &Self| place(player).is_none_or(|(_, now)| now.tile != block.tile);
        let outcome = self.step_from((map, block.tile.next(dir.opposite())), dir, has_moved);
        self.hold(Input::NONE, 4 * WHILE, |player| {
            place(player).is_none_or(|(_, now)| now.is_centred() || !now.active)
        });
        outcome
    }

    pub fn tile_of(&self, who: Who) -> Option<Tile> {
        let hero = self.sim.world.hero().tile;
        match (self.sim.characters().find(who), who) {
            (Some(index), _) => Some(self.sim.body(index).tile),
            (None, Who::Object(object)) => {
                self.table.lore.tiles_of(object).iter().copied().min_by_key(|tile| tile.steps_to(hero))
            }
            (None, _) => None,
        }
    }

    fn touch(&mut self, who: Who) -> Outcome {
        // A touch is felt only when it begins.
        if self.sim.world.touching.contains(&who) {
            let region = self.region();
            let (map, hero) = self.hero_spot();
            let is_clear = |tile: Tile| self.tile_of(who).is_none_or(|own| own.steps_to(tile) > 1);
            let away =
                TileRect::around(hero, 2).tiles().filter(|&tile| region.contains(tile) && is_clear(tile));
            if let Some(tile) = away.min_by_key(|tile| tile.steps_to(hero)) {
                self.fly(Goal::GoToTile(map, tile), |_, _| false);
            }
        }
        let outcome = self.fly(Goal::GoToWho(who), |player, _| player.has_called(who));
        let Some(tile) = self.tile_of(who).filter(|_| outcome == Outcome::Done) else { return outcome };
        let toward = Dir::toward(tile.centre() - self.sim.world.hero().at).0;
        if self.hold(Input::of(toward), MOMENT, |player| player.has_called(who)) {
            Outcome::Done
        } else {
            Outcome::Failed
        }
    }

    fn wait(&mut self, ticks: u32) -> Outcome {
        const GLANCE: u32 = 6;
        let look = |player: &Self| {
            Facts::of(&player.sim, player.table.lore, player.region().id).digest(|slot| slot != facts::TALK)
        };
        let before = look(self);
        let mut waited = 0;
        while waited < ticks && !self.is_over() && phase(&self.sim) == Phase::Free {
            // It looks less often as time goes on.
            let stretch = GLANCE.max(waited / 32).min(ticks - waited);
            self.hold(Input::NONE, stretch, |_| false);
            waited += stretch;
            self.settle();
            if look(self) != before {
                break;
            }
        }
        Outcome::Done
    }

    fn fidget(&mut self, seed: u32) -> Outcome {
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
            self.hold(input, 1 + rng.below(MOMENT), |_| false);
            if rng.below(3) == 0 {
                self.hold(Input::ACTION, 1, |_| false);
            }
        }
        Outcome::Done
    }
}
