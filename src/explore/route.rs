//! Finds the way through a game with a party that `balance` measures.
//!
//! The shortest way to the ending is nobody's, since it skips every chest, shop and inn that luck lets it. So that plan is
//! played again by a party that takes what each map offers, and grinds only after it has lost.

use super::bot::{Bot, MoveLog, Position, SearchEnv};
use super::errands::CLOSE_BY;
use super::graph::{START, Trajectory};
use super::moves::Move;
use super::retry::Retry;
use super::rollout::PlanFollower;
use super::scheduler::Scheduler;
use super::shorten::{ShortenTarget, Shortener};
use super::{Budget, Explorer, SHORTENING_WORK};
use crate::error::{Error, Result};
use crate::pilot::Phase;
use crate::sim::Input;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;

/// After the ending, the search looks for the remaining troops for as long again, and at least for so many ticks.
const LEAST_FOR_DETOURS: u64 = 500_000;

#[derive(Default)]
pub struct Route {
    /// Its input, from the game's start.
    pub inputs: Vec<Input>,
    /// Each tick at which it begins to grind, with the troop that has been too strong.
    pub grinds: BTreeMap<usize, usize>,
    /// Other ways from the start, which lead to troops that it passes by.
    pub detours: Vec<Vec<Input>>,
    /// What it is, in words that can follow "meets the troop".
    pub description: String,
    /// An error that the search has met. It has seen nothing of what lies beyond that.
    pub error: Option<Error>,
}

impl Explorer {
    pub(crate) fn route(&self) -> Result<Route> {
        let began = Instant::now();
        let (first, history) = self.begin()?;
        let mut quick = self.analyse(&first.sim, false)?;
        let mut thorough = self.analyse(&first.sim, true)?;
        quick.party.always_fights = true;
        thorough.party.always_fights = true;
        let is_searching = AtomicBool::new(true);
        let is_late = || matches!(self.budget, Budget::Time(time) if began.elapsed() >= time);
        let stop = || is_searching.load(Ordering::Relaxed) && is_late();
        let start = Position { world: first.sim.world.clone(), watch: Default::default() };
        let (mut scheduler, opening) =
            Scheduler::new(&quick, &thorough, &start, &history.inputs, history.start.seed, &stop);
        scheduler.find_troops(first.sim.content.rpg()?.troops.len());
        let was_cut_short = is_late();
        is_searching.store(false, Ordering::Relaxed);

        let env = scheduler.shared.env();
        let start = scheduler.worlds.position(env, &scheduler.graph, START);
        let play = |way: &Trajectory| {
            let mut player = Player::new(env, &start, &opening);
            player.follow(way);
            player
        };
        let as_found = |way: &Trajectory| [&opening[..], &way.inputs].concat();
        let mut route = Route::default();
        let mut met = BTreeSet::new();
        let play_to_win = |way: &Trajectory| {
            let direct = play(&without_grinding(env, &start, way, scheduler.worlds.room(env)));
            if direct.bot.has_won { direct } else { play(way) }
        };
        let way = match scheduler.ending.as_ref().map(|own| (&own.best, play_to_win(&own.best))) {
            Some((_, player)) if player.bot.has_won => {
                route = player.route;
                met = player.met;
                "on the explorer's way to the ending"
            }
            Some((way, _)) => {
                route.inputs = as_found(way);
                "on the explorer's quickest way to the ending, with no stop that it can do without"
            }
            None if quick.has_goal => "as the explorer plays, though it has found no way to the ending",
            None => "as the explorer plays",
        };
        route.description =
            format!("{way}{}", if was_cut_short { " (the search ran out of --seconds)" } else { "" });
        route.error = scheduler.errors.values().next().map(|(error, _)| error.clone());
        let mut meetings: Vec<_> =
            scheduler.meetings.iter().filter(|(troop, _)| !met.contains(troop)).collect();
        meetings.sort_by_key(|(_, way)| way.inputs.len());
        for (troop, way) in meetings {
            let player = play(way);
            route.detours.push(if player.met.contains(troop) { player.route.inputs } else { as_found(way) });
        }
        Ok(route)
    }
}

/// Shortens a way to the ending for a party of the highest level. A detour that only brought battles to grow by is then
/// left out, since it would hide a wall.
fn without_grinding(env: SearchEnv, start: &Position, way: &Trajectory, room: usize) -> Trajectory {
    let mut start = start.clone();
    if let Some(rpg) = &env.analysis.content.rpg {
        for member in &mut start.world.party.members {
            member.set_level(rpg, rpg.max_level());
        }
    }
    // The way's own input is the weak party's, so it is first played again as an alternative.
    let mut shortener = Shortener::new(ShortenTarget::Goal, way.clone(), Some(way.plan()));
    let mut work = shortener.advance(env, &start, room).1;
    while shortener.best.inputs.len() < way.inputs.len() && !shortener.is_done() && work < SHORTENING_WORK {
        work += shortener.advance(env, &start, room).1;
    }
    shortener.best
}

impl Scheduler<'_> {
    /// Searches until the ending and all the troops are found, or until more is unlikely to be.
    fn find_troops(&mut self, troops: usize) {
        let has_goal = self.shared.analysis.has_goal;
        while has_goal && self.ending.is_none() && !self.must_stop() && self.round(true) {}
        let limit = self.work + SHORTENING_WORK;
        while !self.must_stop() && self.work < limit && self.shorten() {}
        let limit = self.work + self.work.max(LEAST_FOR_DETOURS);
        let may_go_on = |own: &Self| {
            if has_goal { own.work < limit } else { !own.search.has_no_novelty() || own.work < limit }
        };
        while self.meetings.len() < troops && may_go_on(self) && !self.must_stop() && self.round(true) {}
    }
}

/// Plays a plan as a sensible player would.
struct Player<'a> {
    bot: Bot<'a>,
    route: Route,
    met: BTreeSet<usize>,
}

impl<'a> Player<'a> {
    fn new(env: SearchEnv<'a>, start: &Position, opening: &[Input]) -> Player<'a> {
        Player {
            bot: Bot::at(env, start),
            route: Route { inputs: opening.to_vec(), ..Route::default() },
            met: BTreeSet::new(),
        }
    }

    fn keep_log(&mut self) {
        let MoveLog { inputs, battles, .. } = &mut self.bot.log;
        self.route.inputs.append(inputs);
        self.met.extend(battles.drain(..).map(|(troop, _)| troop));
    }

    fn follow(&mut self, way: &Trajectory) {
        let moves: Vec<_> =
            way.moves.iter().filter(|played| !matches!(played.action, Move::Refit | Move::Train)).collect();
        let mut last_map = None;
        for interaction in moves.chunk_by(|_, next| next.action.phase() != Phase::Free) {
            let map = Some(self.bot.sim.world.current);
            if self.bot.can_make(Move::Refit) && std::mem::replace(&mut last_map, map) != map {
                self.bot.refit(CLOSE_BY);
                self.keep_log();
            }
            let plan: Vec<Move> = interaction.iter().map(|played| played.action).collect();
            if interaction.iter().any(|played| played.lost_to.is_some()) {
                self.play_as_it_comes(&plan);
            } else {
                self.win(&plan);
            }
        }
    }

    fn play_as_it_comes(&mut self, plan: &[Move]) {
        let mut follower = PlanFollower::new(plan);
        while follower.failures < 2
            && let Some(action) = follower.next_move(&self.bot)
        {
            follower.note(self.bot.make_with_new_log(action).1);
            self.keep_log();
        }
    }

    fn win(&mut self, plan: &[Move]) {
        let mut retry = Retry::new(plan, &self.bot);
        while let Some(action) = retry.next_move(&mut self.bot) {
            if let Some(troop) = retry.obstacle.filter(|_| action == Move::Train) {
                self.route.grinds.insert(self.route.inputs.len(), troop);
            }
            self.bot.make_with_new_log(action);
            self.keep_log();
        }
    }
}
