//! Keeps the hero to a route, finds another when that fails, and knows when to give up.

use super::destination::{Destination, is_fixed};
use super::retreat::Retreat;
use super::route::{self, RouteStep, STEP, crowds};
use super::weapon::can_hurt;
use super::{MapTile, hero_spot, steer};
use crate::content::ObjectRef;
use crate::content::map::Class;
use crate::error::{Error, Result};
use crate::math::{Dir, ONE, TILE, TileRect};
use crate::sim::{CharacterId, HERO, Input, Sim};

/// The walker gives up after so many ticks without getting nearer, plus three times the time that the route takes.
const PATIENCE: u32 = 900;
/// After so many ticks on one tile the walker tries another way. A wanderer who is pushed steps aside sooner than this.
const STUCK: u32 = 24;
/// The walker gives up when a trigger has turned the hero back, or a fixed character has blocked the way, so many
/// times.
const MOST_SETBACKS: u32 = 3;
/// The most times that the hero backs off to let someone pass.
const MOST_RETREATS: usize = 6;
/// A route to someone who moves is kept until they are this near, or have gone a quarter as far.
const CLOSE: usize = 6;

#[derive(Clone, Default)]
pub struct Walker {
    /// Where `route` leads. `from` is the tile that its next step starts on.
    destination: Option<Destination>,
    from: MapTile,
    route: Vec<RouteStep>,
    /// The next step was planned with someone in the way.
    expects_blocker: bool,
    was_interrupted: bool,
    penalties: Vec<(MapTile, u32)>,
    /// The triggers that have turned the hero back, once for each time.
    setbacks: Vec<ObjectRef>,
    refusals: u32,
    /// The tile that the walker last failed to step onto.
    barred: Option<MapTile>,
    retreat: Option<Retreat>,
    retreats: usize,
    /// `idle` counts ticks on this tile, `pause` those until a failed search is retried, and `stalled` those without
    /// progress.
    idle: u32,
    pause: u32,
    stalled: u32,
    nearest: Option<usize>,
    longest: usize,
    pub runs: bool,
    /// See [`Pilot::hurrying`](super::Pilot::hurrying).
    pub hurries: bool,
}

impl Walker {
    pub fn steps_left(&self) -> Option<usize> {
        self.destination.filter(|_| self.retreat.is_none()).map(|_| self.route.len())
    }

    pub fn avoid(&mut self, spots: impl Iterator<Item = MapTile>) {
        self.penalties.extend(spots.map(|spot| (spot, 1024 * STEP)));
    }

    /// Notes that a scene has played. It may have changed anything, so the route will be planned again.
    pub fn interrupt(&mut self) {
        self.was_interrupted = true;
    }

    /// Restarts the wait for progress after a gain that brought the hero no nearer, such as a hit on a foe.
    pub fn reset_patience(&mut self) {
        self.stalled = 0;
        self.nearest = None;
    }

    pub fn spend_tick(&mut self, sim: &Sim) -> Result<()> {
        if self.retreat.is_none() {
            self.stalled += 1;
        }
        if self.stalled
            <= PATIENCE + ticks_per_step(sim).saturating_mul(3 * self.longest as u32 + 2).min(1 << 20)
        {
            return Ok(());
        }
        let blocker = self.route.last().and_then(|step| in_the_way(sim, self.from, step.dir));
        Err(blocker.map_or_else(|| Error::new("it is getting nowhere"), |id| blocked_by(sim, id)))
    }

    /// The input for the next tick, or `None` when the hero stands where the route ends.
    pub fn next(&mut self, sim: &Sim, destination: &Destination) -> Result<Option<Input>> {
        if self.retreat.take_if(|retreat| retreat.is_over(sim, destination)).is_some() {
            self.destination = None;
        }
        match self.retreat.as_ref().map(|retreat| retreat.refuge) {
            Some(refuge) => Ok(Some(self.follow(sim, &refuge)?.unwrap_or_default())),
            None => self.follow(sim, destination),
        }
    }

    fn follow(&mut self, sim: &Sim, destination: &Destination) -> Result<Option<Input>> {
        let hero = sim.world.hero();
        let here = hero_spot(sim);
        if !hero.active
            || sim.properties(HERO).speed == 0 && destination.end_penalty(sim, here, hero.facing).is_none()
        {
            // A script in the background may yet let the hero go.
            self.idle += 1;
            let refusal = || Error::new("the hero cannot move");
            return if self.idle < 10 * STUCK { Ok(Some(Input::NONE)) } else { Err(refusal()) };
        }
        self.track_progress(sim)?;
        if self.is_stale(sim, destination) && !self.plan(sim, destination)? {
            return Ok(Some(Input::NONE));
        }
        if self.retreat.is_none() && self.nearest.is_none_or(|nearest| self.route.len() < nearest) {
            self.nearest = Some(self.route.len());
            self.stalled = 0;
        }
        let Some(&step) = self.route.last() else { return Ok(self.settle(sim)) };
        let pace = if self.runs { Input::RUN } else { Input::NONE };
        if hero.on_grid() && hero.is_moving() {
            // A new key would be remembered, and taken even if the plan had changed by the end of the step.
            let goes_on = sim.world.input.held.contains(Input::of(step.dir))
                && in_the_way(sim, here, step.dir).is_none();
            return Ok(Some(if goes_on { Input::of(step.dir) | pace } else { pace }));
        }
        self.idle += 1;
        let blocker = in_the_way(sim, here, step.dir);
        if self.idle > STUCK + if hero.on_grid() { 0 } else { 2 * ticks_per_step(sim) } {
            self.give_up_step(sim, step, blocker)?;
        }
        let mut input = if hero.on_grid() { Input::of(step.dir) | pace } else { self.glide(sim, step) };
        if let Some(blocker) = blocker {
            let properties = sim.properties(blocker);
            if properties.pushable {
                // The hero waits, since pushing a block might spoil a puzzle.
                return Ok(Some(Input::NONE));
            }
            if properties.is_hostile() && can_hurt(sim, blocker) {
                input |= Input::FIRE;
            }
        }
        Ok(Some(input))
    }

    /// Removes from the route the step that has been taken, or notes that the hero has left the route.
    fn track_progress(&mut self, sim: &Sim) -> Result<()> {
        let here = hero_spot(sim);
        let was_interrupted = std::mem::take(&mut self.was_interrupted);
        let next = self.route.last().copied();
        if here == self.from && !was_interrupted {
            return Ok(());
        }
        let from = std::mem::replace(&mut self.from, here);
        self.idle = 0;
        self.expects_blocker = false;
        if next.is_some_and(|step| step.to == here) {
            self.route.pop();
        } else if here != from && self.destination.take().is_some() {
            let was_moved = was_interrupted || here.0 != from.0 || here.1.steps_to(from.1) > 1;
            let suspects = [Some(from), next.map(|step| step.lands)].into_iter().flatten();
            // A tile whose `on_step` has moved the hero may be a pit, so later routes avoid it.
            let acts = |&(map, tile): &MapTile| {
                was_moved && sim.world.map(map).terrain.ground(tile).on_step.is_some()
            };
            for (map, tile) in suspects.clone().filter(acts) {
                self.penalties.push(((map, tile), 256 * STEP));
            }
            let trigger = suspects.flat_map(|(map, tile)| sim.zones_on(map, tile, Class::Trigger)).next();
            if let Some(trigger) = trigger.filter(|_| was_moved) {
                self.avoid_trigger(sim, trigger)?;
            }
        }
        if was_interrupted {
            self.destination = None;
        }
        Ok(())
    }

    fn avoid_trigger(&mut self, sim: &Sim, trigger: ObjectRef) -> Result<()> {
        self.setbacks.push(trigger);
        if self.setbacks.iter().filter(|&&own| own == trigger).count() as u32 >= MOST_SETBACKS {
            let name = sim.content.object(trigger).label();
            return Err(Error::new(format!("the trigger `{name}` turns the hero back")));
        }
        let zones =
            sim.content.maps[trigger.map].zones.iter().filter(|zone| zone.1 as usize == trigger.index);
        self.penalties.extend(zones.map(|zone| ((trigger.map, zone.0), 256 * STEP)));
        Ok(())
    }

    fn give_up_step(&mut self, sim: &Sim, step: RouteStep, blocker: Option<CharacterId>) -> Result<()> {
        let is_hopeless = |&id: &CharacterId| {
            is_fixed(sim.character(id)) && !(sim.properties(id).is_hostile() && can_hurt(sim, id))
        };
        if let Some(id) = blocker.filter(is_hopeless) {
            self.refusals += 1;
            if self.refusals >= MOST_SETBACKS {
                return Err(blocked_by(sim, id));
            }
        }
        // The same step has failed twice, so the hero backs off to give the blocker room.
        let is_friendly = |&id: &CharacterId| !is_fixed(sim.character(id)) && sim.body(id).alert == 0;
        if self.barred.replace(step.lands) == Some(step.lands)
            && self.retreat.is_none()
            && self.retreats < MOST_RETREATS
            && let Some(id) = blocker.filter(is_friendly)
        {
            self.retreat = Retreat::begin(sim, id, 3 + 2 * self.retreats);
            self.retreats += 1;
            self.barred = None;
        }
        self.penalties.push((step.lands, 16 * STEP));
        self.idle = 0;
        self.destination = None;
        Ok(())
    }

    fn is_stale(&self, sim: &Sim, destination: &Destination) -> bool {
        let Some(old) = &self.destination else { return true };
        let drift = old.spot.1.steps_to(destination.spot.1) as usize;
        let is_close = self.route.len() <= CLOSE.max(4 * drift);
        if old.approach != destination.approach
            || old.spot.0 != destination.spot.0
            || (old != destination && is_close)
        {
            return true;
        }
        let Some(step) = self.route.last() else {
            return destination.end_penalty(sim, self.from, sim.world.hero().facing).is_none();
        };
        route::step(sim, self.from, step.dir).is_none_or(|now| now.to != step.to)
            || (!self.expects_blocker && in_the_way(sim, self.from, step.dir).is_some())
    }

    /// Searches for a route, and returns whether there is one now.
    fn plan(&mut self, sim: &Sim, destination: &Destination) -> Result<bool> {
        if self.pause > 0 {
            self.pause -= 1;
            return Ok(false);
        }
        self.from = hero_spot(sim);
        let Some(route) = route::find(sim, destination, &self.penalties) else {
            self.route.clear();
            self.destination = None;
            let may_come =
                destination.roams && destination.spot.0 == sim.world.current && self.stalled < PATIENCE / 2;
            if !may_come {
                return Err(Error::new("there is no way there"));
            }
            self.pause = 2 * STUCK;
            return Ok(false);
        };
        self.expects_blocker =
            route.last().is_some_and(|step| in_the_way(sim, self.from, step.dir).is_some());
        self.longest = self.longest.max(route.len());
        self.route = route;
        self.destination = Some(*destination);
        Ok(true)
    }

    fn glide(&self, sim: &Sim, step: RouteStep) -> Input {
        let straight = self.route.iter().rev().take(4).take_while(|own| own.dir == step.dir).count();
        let is_held_up = self.idle >= STUCK / 2 + ticks_per_step(sim);
        steer::along(sim, step.dir, straight as i32, is_held_up, self.runs)
    }

    /// Comes to rest in the middle of the last tile, or as near to it as there is room.
    fn settle(&mut self, sim: &Sim) -> Option<Input> {
        let hero = sim.world.hero();
        if hero.on_grid() {
            return hero.is_moving().then_some(if self.runs { Input::RUN } else { Input::NONE });
        }
        self.idle += 1;
        let is_on_ice = sim.world.here.terrain.ground(hero.tile).slippery;
        if is_on_ice || steer::is_at(sim, hero.tile.centre()) || self.idle > 2 * (STUCK + ticks_per_step(sim))
        {
            return hero.stepped.then(|| steer::toward(sim, hero.at, false));
        }
        Some(steer::toward(sim, hero.tile.centre(), false))
    }
}

fn ticks_per_step(sim: &Sim) -> u32 {
    (TILE / sim.hero_pace().max(ONE / 16)) as u32
}

/// Who holds the tile that a step would take the hero onto.
fn in_the_way(sim: &Sim, (_, from): MapTile, dir: Dir) -> Option<CharacterId> {
    let tile = from.next(dir);

    let near = sim.characters_in(TileRect::around(tile, 2));
    near.filter(|&id| sim.stops_hero(id) && crowds(sim, sim.body(id), tile)).min()
}

fn blocked_by(sim: &Sim, id: CharacterId) -> Error {
    match sim.world.here.characters.named(id) {
        Some(character) => Error::new(format!("`{}` is in the way", character.name)),
        None => Error::new("the crowd is in the way"),
    }
}
