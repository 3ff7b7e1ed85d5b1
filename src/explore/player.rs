//! A copy of the game in play, with a note of all that happens in it.

use super::facts::Facts;
use super::lore::{Lore, Mark};
use super::region::{Region, Regions};
use crate::content::ObjectRef;
use crate::content::map::Class;
use crate::error::Error;
use crate::ink::Address;
use crate::pilot::Spot;
use crate::sim::{Input, Sim, Trace, Who, World};
use std::collections::BTreeSet;
use std::sync::Arc;

/// What a move costs besides its ticks, in ticks.
const WORK_OF_A_MOVE: u64 = 20;
const MOST_EFFECTS: usize = 24;

/// What all players share, and none changes.
#[derive(Clone, Copy)]
pub struct Table<'a> {
    pub lore: &'a Lore,
    pub regions: &'a Regions,
    pub reached: &'a Reached,
    pub stop: &'a (dyn Fn() -> bool + Sync),
}

/// What has been reached so far.
pub struct Reached {
    pub steps: Vec<bool>,
    /// For each map, for each cell; empty until the hero has been there.
    pub tiles: Vec<Vec<bool>>,
    pub objects: BTreeSet<ObjectRef>,
}

/// What one player has added to that.
#[derive(Default)]
pub struct News {
    steps: BTreeSet<Address>,
    tiles: BTreeSet<Spot>,
    objects: BTreeSet<ObjectRef>,
}

/// What has happened in one move.
#[derive(Default)]
pub struct Log {
    pub inputs: Vec<Input>,
    /// The steps that changed something, in a scene and in the background, the latest last.
    pub scene_effects: Vec<Address>,
    pub background_effects: Vec<Address>,
    /// One in how many its luck was, and the parts of its longest sequence.
    pub odds: u32,
    pub cycle: u32,
    pub has_new_steps: bool,
    /// For each knot that has been set off, its `self` and where the hero was.
    pub calls: Vec<(Who, Spot)>,
    pub defeats: u32,
    pub failure: Option<Error>,
}

pub struct Player<'a> {
    pub table: Table<'a>,
    pub sim: Sim,
    pub log: Log,
    pub news: News,
    pub work: u64,
    pub has_won: bool,
    is_stopped: bool,
    spot: Option<Spot>,
}

impl Reached {
    pub fn nothing(lore: &Lore) -> Reached {
        Reached {
            steps: vec![false; lore.marks.len()],
            tiles: vec![Vec::new(); lore.content.maps.len()],
            objects: BTreeSet::new(),
        }
    }

    /// Says whether any of the story was new.
    pub fn add(&mut self, lore: &Lore, news: News) -> bool {
        for &step in &news.steps {
            self.steps[step as usize] = true;
        }
        for (map, tile) in news.tiles {
            let bounds = lore.content.maps[map].bounds;
            self.tiles[map].resize(bounds.count(), false);
            if let Some(cell) = bounds.index(tile) {
                self.tiles[map][cell] = true;
            }
        }
        self.objects.extend(news.objects);
        !news.steps.is_empty()
    }
}

impl<'a> Player<'a> {
    pub fn new(table: Table<'a>, world: &World) -> Player<'a> {
        let mut sim = Sim::new(table.lore.content.clone(), world.clone());
        sim.trace = Some(Trace::default());
        let has_won = table.lore.is_goal(&sim);
        let log = Log::default();
        let news = News::default();
        Player { table, sim, log, news, work: 0, has_won, is_stopped: false, spot: None }
    }

    pub fn region(&self) -> Arc<Region> {
        self.table.regions.around_hero(&self.sim, self.table.lore)
    }

    pub fn facts(&mut self) -> Facts {
        let region = self.region();
        self.work += WORK_OF_A_MOVE + region.size as u64 / 64;
        Facts::of(&self.sim, self.table.lore, region.id)
    }

    pub fn hero_spot(&self) -> Spot {
        (self.sim.world.current, self.sim.world.hero().tile)
    }

    /// Nothing more is to be played.
    pub fn is_over(&self) -> bool {
        self.has_won || self.is_stopped || self.sim.world.ended || self.log.failure.is_some()
    }

    pub fn tick(&mut self, input: Input) {
        if self.is_over() {
            return;
        }
        let health = self.sim.world.hero().health;
        self.sim.tick(input);
        self.log.inputs.push(input);
        self.work += 1;
        self.is_stopped = self.work % 16 == 1 && (self.table.stop)();
        // With no `on_defeat`, the hero is whole again within the tick.
        let heard = |sound: &str| self.sim.sounds.iter().any(|cue| cue == sound);
        let now = self.sim.world.hero().health;
        if heard("defeat") && heard("hurt") && (now == Some(0) || now >= health) {
            self.log.defeats += 1;
        }
        if self.read_trace() {
            self.look_at_people();
        }
        self.look_around();
        self.log.failure = self.sim.failures.drain(..).next();
        self.has_won = self.log.failure.is_none() && self.table.lore.is_goal(&self.sim);
    }

    /// Says whether an order has been given that may have shown someone.
    fn read_trace(&mut self) -> bool {
        let Some(trace) = &mut self.sim.trace else { return false };
        let mut has_order = false;
        for (is_background, steps) in [(false, &mut trace.scene), (true, &mut trace.background)] {
            for step in steps.drain(..) {
                if !self.table.reached.steps[step as usize] {
                    self.log.has_new_steps |= self.news.steps.insert(step);
                }
                has_order |= self.table.lore.marks[step as usize] == Mark::Order;
                match self.table.lore.marks[step as usize] {
                    Mark::Plain => {}
                    Mark::Luck(_) | Mark::Cycle(_) if is_background => {}
                    Mark::Luck(odds) => self.log.odds = self.log.odds.max(1).saturating_mul(odds.max(2)),
                    Mark::Cycle(parts) => self.log.cycle = self.log.cycle.max(parts),
                    Mark::Sets(_) | Mark::Order | Mark::Choice => {
                        let effects = if is_background {
                            &mut self.log.background_effects
                        } else {
                            &mut self.log.scene_effects
                        };
                        effects.retain(|&own| own != step);
                        if effects.len() == MOST_EFFECTS {
                            effects.remove(0);
                        }
                        effects.push(step);
                    }
                }
            }
        }
        for (who, spot) in trace.calls.drain(..) {
            if let Who::Object(object) = who {
                self.news.objects.insert(object);
            }
            self.log.calls.push((who, spot));
        }
        has_order
    }

    pub fn look_around(&mut self) {
        let (map, tile) = self.hero_spot();
        let is_new_map = self.spot.is_none_or(|before| before.0 != map);
        if self.spot.replace((map, tile)) == Some((map, tile)) {
            return;
        }
        let own = self.sim.map();
        let reached = self.table.reached;
        if own.bounds.index(tile).is_some_and(|cell| reached.tiles[map].get(cell) != Some(&true)) {
            self.news.tiles.insert((map, tile));
        }
        for class in [Class::Door, Class::Trigger] {
            self.news
                .objects
                .extend(self.sim.zones_on(map, tile, class).filter(|own| !reached.objects.contains(own)));
        }
        if is_new_map {
            self.look_at_people();
        }
    }

    /// Someone with nothing to say or do has been reached once they have been seen.
    fn look_at_people(&mut self) {
        let here = &self.sim.world.here;
        for (body, character) in here.characters.iter() {
            if let Who::Object(object) = character.who
                && body.active
                && !self.table.reached.objects.contains(&object)
                && character
                    .properties
                    .knots()
                    .all(|knot| Some(knot) == character.properties.routine.as_ref())
            {
                self.news.objects.insert(object);
            }
        }
    }
}
