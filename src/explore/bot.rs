//! A bot plays a copy of the game, and logs all that happens in it.

use super::analysis::{Analysis, OpRole};
use super::battle_moves::just_decided;
use super::features::{Features, PROMPT};
use super::game_over::{GameOverWatch, was_hero_defeated};
use super::region::{Region, RegionCache};
use crate::battle::Outcome;
use crate::content::ObjectRef;
use crate::content::map::Class;
use crate::error::Error;
use crate::ink::Address;
use crate::pilot::{MapTile, hero_spot};
use crate::sim::{Input, Sim, Trace, Who, World};
use std::collections::BTreeSet;
use std::sync::Arc;

/// The overhead of one move, counted as so many ticks.
const WORK_OF_A_MOVE: u64 = 20;
const MOST_EFFECTS: usize = 24;

/// What all bots share, read-only.
#[derive(Clone, Copy)]
pub struct SearchEnv<'a> {
    pub analysis: &'a Analysis,
    /// The analysis without shortcuts, which may be the same one.
    pub thorough: &'a Analysis,
    pub regions: &'a RegionCache,
    pub reached: &'a Coverage,
    pub stop: &'a (dyn Fn() -> bool + Sync),
}

/// All that a bot needs to play on from some point.
#[derive(Clone)]
pub struct Position {
    pub world: World,
    pub watch: GameOverWatch,
}

/// What has been reached so far.
pub struct Coverage {
    pub ops: Vec<bool>,
    /// Whether the hero has stood on each cell of each map. A map's list is empty until the hero has been there.
    pub tiles: Vec<Vec<bool>>,
    pub objects: BTreeSet<ObjectRef>,
}

/// What one bot has reached that the shared [`Coverage`] lacks.
#[derive(Clone, Default)]
pub struct NewCoverage {
    ops: BTreeSet<Address>,
    tiles: BTreeSet<MapTile>,
    objects: BTreeSet<ObjectRef>,
}

/// What has happened in one move.
#[derive(Clone, Default)]
pub struct MoveLog {
    pub inputs: Vec<Input>,
    /// The ops that changed something, in a scene and in background scripts, with the latest last.
    pub scene_effects: Vec<Address>,
    pub background_effects: Vec<Address>,
    /// The move's random draws had a chance of one in `odds`. `cycle` is the length of the longest sequence that it
    /// ran.
    pub odds: u32,
    pub cycle: u32,
    pub has_new_ops: bool,
    /// For each knot that has been set off, its `self` and where the hero was.
    pub calls: Vec<(Who, MapTile)>,
    /// How often the hero was beaten by blows or in battle, rather than by the story.
    pub defeats: u32,
    /// Each battle that has been decided, by its troop.
    pub battles: Vec<(usize, Outcome)>,
    pub failure: Option<Error>,
}

impl MoveLog {
    /// The first troop that has beaten the party.
    pub fn lost_to(&self) -> Option<usize> {
        self.battles.iter().find(|(_, outcome)| *outcome == Outcome::Lost).map(|(troop, _)| *troop)
    }
}

#[derive(Clone)]
pub struct Bot<'a> {
    pub env: SearchEnv<'a>,
    pub sim: Sim,
    pub watch: GameOverWatch,
    pub log: MoveLog,
    pub new_coverage: NewCoverage,
    pub work: u64,
    pub has_won: bool,
    /// The bot stops once its log is so many ticks long.
    pub most_ticks: usize,
    /// The bot means to be hurt, and so does not dodge.
    pub is_reckless: bool,
    is_stopped: bool,
    spot: Option<MapTile>,
}

impl Coverage {
    pub fn nothing(analysis: &Analysis) -> Coverage {
        Coverage {
            ops: vec![false; analysis.roles.len()],
            tiles: vec![Vec::new(); analysis.content.maps.len()],
            objects: BTreeSet::new(),
        }
    }

    /// Adds a bot's coverage, and returns whether it reached any new op of the story.
    pub fn add(&mut self, analysis: &Analysis, new_coverage: NewCoverage) -> bool {
        for &op in &new_coverage.ops {
            self.ops[op as usize] = true;
        }
        for (map, tile) in new_coverage.tiles {
            let bounds = analysis.content.maps[map].bounds;
            self.tiles[map].resize(bounds.count(), false);
            if let Some(cell) = bounds.index(tile) {
                self.tiles[map][cell] = true;
            }
        }
        self.objects.extend(new_coverage.objects);
        !new_coverage.ops.is_empty()
    }
}

impl<'a> Bot<'a> {
    pub fn new(env: SearchEnv<'a>, world: &World, watch: &GameOverWatch) -> Bot<'a> {
        let mut sim = Sim::new(env.analysis.content.clone(), world.clone());
        sim.trace = Some(Trace::default());
        let has_won = env.analysis.is_goal(&sim, watch.is_game_over);
        Bot {
            env,
            sim,
            watch: watch.clone(),
            log: MoveLog::default(),
            new_coverage: NewCoverage::default(),
            work: 0,
            has_won,
            most_ticks: usize::MAX,
            is_reckless: false,
            is_stopped: false,
            spot: None,
        }
    }

    pub fn at(env: SearchEnv<'a>, position: &Position) -> Bot<'a> {
        Bot::new(env, &position.world, &position.watch)
    }

    pub fn position(&self) -> Position {
        Position { world: self.sim.world.clone(), watch: self.watch.clone() }
    }

    /// A copy to [`Bot::rewind`] to.
    pub fn checkpoint(&mut self) -> Bot<'a> {
        let new_coverage = std::mem::take(&mut self.new_coverage);
        let copy = self.clone();
        self.new_coverage = new_coverage;
        copy
    }

    /// Undoes all play since a checkpoint. The work and what has been reached still count.
    pub fn rewind(&mut self, checkpoint: &Bot<'a>) {
        let has_new_ops = self.log.has_new_ops;
        *self = Bot {
            new_coverage: std::mem::take(&mut self.new_coverage),
            work: self.work,
            ..checkpoint.clone()
        };
        self.log.has_new_ops = has_new_ops;
    }

    /// Whether a blow or the ground has hurt the hero in the last tick.
    pub fn was_hurt(&self) -> bool {
        self.sim.sounds.iter().any(|sound| sound == "hurt")
    }

    pub fn region(&self) -> Arc<Region> {
        self.env.regions.around_hero(&self.sim, self.env.analysis)
    }

    pub fn features(&mut self) -> Features {
        let region = self.region();
        self.work += WORK_OF_A_MOVE + region.size as u64 / 64;
        let mut features = Features::of(&self.sim, self.env.analysis, region.id);
        // The same choice may lead to a game over after a defeat, and to the ending otherwise.
        if let Some((PROMPT, prompt)) = features.0.last_mut().filter(|_| self.watch.is_down()) {
            *prompt ^= 2;
        }
        features
    }

    /// A key of the state that also tells apart what the shortcuts ignore.
    pub fn exact_key(&self) -> u64 {
        Features::of(&self.sim, self.env.thorough, self.region().id).key()
    }

    pub fn hero_spot(&self) -> MapTile {
        hero_spot(&self.sim)
    }

    /// Whether the bot must stop: the game is won, over or failed, or the explorer was interrupted.
    pub fn is_over(&self) -> bool {
        self.has_won || self.is_stopped || self.sim.world.ended || self.log.failure.is_some()
    }

    pub fn tick(&mut self, input: Input) {
        if self.is_over() {
            return;
        }
        self.sim.tick(input);
        self.log.inputs.push(input);
        self.work += 1;
        self.is_stopped =
            self.log.inputs.len() >= self.most_ticks || (self.work % 16 == 1 && (self.env.stop)());
        self.watch.observe(&self.sim, &self.env.analysis.end_orders, input);
        if self.was_hurt() && was_hero_defeated(&self.sim) {
            self.log.defeats += 1;
        }
        if let Some((troop, outcome)) = just_decided(&self.sim) {
            self.log.battles.push((troop, outcome));
            self.log.defeats += u32::from(outcome == Outcome::Lost);
        }
        if self.read_trace() {
            self.note_characters();
        }
        self.note_position();
        self.log.failure = self.sim.failures.drain(..).next();
        self.has_won =
            self.log.failure.is_none() && self.env.analysis.is_goal(&self.sim, self.watch.is_game_over);
    }

    /// Logs the ops that ran in this tick, and returns whether one was an order, which may have revealed a character.
    fn read_trace(&mut self) -> bool {
        let Some(trace) = &mut self.sim.trace else { return false };
        let mut has_order = false;
        for (is_background, ops) in [(false, &mut trace.scene), (true, &mut trace.background)] {
            for op in ops.drain(..) {
                if !self.env.reached.ops[op as usize] {
                    self.log.has_new_ops |= self.new_coverage.ops.insert(op);
                }
                has_order |= self.env.analysis.roles[op as usize] == OpRole::Order;
                match self.env.analysis.roles[op as usize] {
                    OpRole::Plain => {}
                    OpRole::Luck(_) | OpRole::Cycle(_) if is_background => {}
                    OpRole::Luck(odds) => self.log.odds = self.log.odds.max(1).saturating_mul(odds.max(2)),
                    OpRole::Cycle(parts) => self.log.cycle = self.log.cycle.max(parts),
                    OpRole::Sets(_) | OpRole::Order | OpRole::Choice => {
                        let effects = if is_background {
                            &mut self.log.background_effects
                        } else {
                            &mut self.log.scene_effects
                        };
                        effects.retain(|&own| own != op);
                        if effects.len() == MOST_EFFECTS {
                            effects.remove(0);
                        }
                        effects.push(op);
                    }
                }
            }
        }
        for (who, spot) in trace.calls.drain(..) {
            if let Who::Object(object) = who {
                self.new_coverage.objects.insert(object);
            }
            self.log.calls.push((who, spot));
        }
        has_order
    }

    pub fn note_position(&mut self) {
        let (map, tile) = self.hero_spot();
        let is_new_map = self.spot.is_none_or(|before| before.0 != map);
        if self.spot.replace((map, tile)) == Some((map, tile)) {
            return;
        }
        let area = self.sim.map();
        let reached = self.env.reached;
        if area.bounds.index(tile).is_some_and(|cell| reached.tiles[map].get(cell) != Some(&true)) {
            self.new_coverage.tiles.insert((map, tile));
        }
        for class in [Class::Door, Class::Trigger] {
            self.new_coverage
                .objects
                .extend(self.sim.zones_on(map, tile, class).filter(|area| !reached.objects.contains(area)));
        }
        if is_new_map {
            self.note_characters();
        }
    }

    /// Marks characters that have no knot but a routine as reached, since being seen is all that they can do.
    fn note_characters(&mut self) {
        let here = &self.sim.world.here;
        for (body, character) in here.characters.iter() {
            if let Who::Object(object) = character.who
                && body.active
                && !self.env.reached.objects.contains(&object)
                && character
                    .properties
                    .knots()
                    .all(|knot| Some(knot) == character.properties.routine.as_ref())
            {
                self.new_coverage.objects.insert(object);
            }
        }
    }
}
