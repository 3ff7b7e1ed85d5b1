//! Getting somewhere: asking for a route, keeping to it, and sorting it out with whoever is in the way.

use super::path::{Aim, DETOUR, Request, Search};
use crate::content::properties::{Behavior, Movement};
use crate::math::{Area, Dir, ONE, TILE, Tile, TileRect, Vec2};
use crate::sim::movement::motion::Intent;
use crate::sim::{Actor, HERO, Sim};

/// Ticks of being blocked before it plans again.
const PATIENCE: u8 = 4;
/// Ticks before it looks again for a way that was not there.
const RETRY_PAUSE: u16 = 30;
/// A short search stays within this many tiles, and looks at no more than so many.
const SHORT_REACH: i32 = 24;
const SHORT_WORK: u32 = 512;
const FLEE_WORK: u32 = 96;
/// A free mover need only pass this near the middle of a tile on its way.
const NEAR_ENOUGH: i32 = 4 * ONE;

impl Sim {
    /// Walks to `goal` by a shortest path, or as near as there is a way.
    pub(super) fn errand(&mut self, index: usize, goal: Tile) -> Intent {
        let actor = self.world.here.actors[index];
        if actor.at == goal.centre() {
            self.world.here.roles[index].plan.forget();
            return Intent::Rest;
        }
        self.tick_off_route(index);
        let plan = &mut self.world.here.roles[index].plan;
        plan.pause = plan.pause.saturating_sub(1);
        let blocked = actor.stuck >= PATIENCE;
        let searching = self.world.search.as_ref().is_some_and(|search| search.actor == index);
        if searching || plan.goal != Some(goal) || (plan.pause == 0 && (blocked || plan.route.is_empty())) {
            if !self.plan_errand(index, goal, blocked) {
                return Intent::Rest;
            }
            if blocked {
                self.sort_out(index);
            }
        }
        if actor.stuck > 0 && self.world.is_busy() && self.world.rules.people_make_way() {
            self.clear_the_way(index);
        }
        if actor.stuck > 0
            && let Some((other, dir)) = self.blocker(index)
        {
            self.push(other, index, dir);
        }
        self.next_waypoint(index)
    }

    /// Works on the one long search, and says whether this character has its route.
    fn plan_errand(&mut self, index: usize, goal: Tile, blocked: bool) -> bool {
        const NOTICED: i32 = 12;
        let bounds = self.map().bounds;
        let tile = self.world.here.actors[index].tile;
        // A search that its owner has stopped working on is dropped by the next one to ask.
        let owner_waits = |search: &Search| search.actor != index && search.worked_at + 2 >= self.world.tick;
        if self.paths.long.budget == 0 || self.world.search.as_ref().is_some_and(owner_waits) {
            return false;
        }
        let own = |search: &Search| {
            search.actor == index && search.request.from == tile && search.request.aim == Aim::To(goal)
        };
        match self.world.search.take().filter(own) {
            Some(search) if self.paths.long.spent == Some(search.spent) => {}
            Some(search) => {
                self.paths.long.request = search.request;
                self.paths.long.begin(bounds);
                self.paths.long.work(&self.world.here.terrain, search.spent);
            }
            None => {
                let mut request = std::mem::replace(&mut self.paths.long.request, Request::EMPTY);
                let stays = |other: usize| {
                    !self.world.here.actors[other].stepped
                        && (self.world.is_busy() || !self.is_strolling(other))
                };
                let at_hand =
                    |other: usize| blocked && self.world.here.actors[other].tile.steps_to(tile) <= 3;
                self.fill(&mut request, index, Aim::To(goal), NOTICED, |other| {
                    stays(other) || at_hand(other)
                });
                if self.world.is_busy() && self.world.rules.people_make_way() {
                    self.mark_fixtures(&mut request, index);
                }
                self.paths.long.request = Request { detour: DETOUR, ..request };
                self.paths.long.begin(bounds);
            }
        }
        let finder = &mut self.paths.long;
        let before = finder.spent.unwrap_or(0);
        let done = finder.work(&self.world.here.terrain, finder.budget);
        let spent = finder.spent.unwrap_or(0);
        finder.budget = finder
            .budget
            .saturating_sub(spent - before + finder.request.avoid.len() as u32 + NOTICED.pow(2) as u32);
        if !done {
            self.world.search = Some(Search {
                actor: index,
                request: finder.request.clone(),
                spent,
                worked_at: self.world.tick,
            });
            return false;
        }
        let plan = &mut self.world.here.roles[index].plan;
        plan.goal = Some(goal);
        plan.falls_short = !finder.is_solved();
        // The dearer a search was, the longer others get before it is tried again.
        plan.pause = (spent / 512) as u16 + if plan.falls_short || blocked { RETRY_PAUSE } else { 0 };
        finder.finish(&mut plan.route);
        self.start_route(index, 32);
        true
    }

    /// Heads for or away from something near that keeps moving.
    pub(super) fn dash(&mut self, index: usize, aim: Aim) -> Intent {
        const NOTICED: i32 = 3;
        const SHORT_DETOUR: u16 = 4;
        let (Aim::To(tile) | Aim::From(tile)) = aim else { return Intent::Rest };
        let actor = self.world.here.actors[index];
        self.tick_off_route(index);
        let plan = &mut self.world.here.roles[index].plan;
        plan.pause = plan.pause.saturating_sub(1);
        let stale =
            plan.goal != Some(tile) || (plan.pause == 0 && (plan.route.is_empty() || actor.stuck > 0));
        if stale && self.paths.short.budget > 0 {
            let mut request = std::mem::replace(&mut self.paths.short.request, Request::EMPTY);
            self.fill(&mut request, index, aim, NOTICED, |_| true);
            self.search_near(
                Request { detour: SHORT_DETOUR, ..request },
                if aim == Aim::To(tile) { SHORT_WORK } else { FLEE_WORK },
            );
            let plan = &mut self.world.here.roles[index].plan;
            plan.goal = Some(tile);
            plan.falls_short = aim == Aim::To(tile) && !self.paths.short.is_solved();
            plan.pause = 2 * u16::from(PATIENCE);
            self.paths.short.finish(&mut plan.route);
            self.start_route(index, 4);
        } else if stale && plan.route.is_empty() && aim == Aim::To(tile) {
            // This tick's budget is spent, so it goes by eye.
            return Intent::Reach(tile.centre());
        }
        self.next_waypoint(index)
    }

    fn search_near(&mut self, request: Request, most: u32) {
        let finder = &mut self.paths.short;
        let window = TileRect::around(request.from, SHORT_REACH);
        finder.request = request;
        finder.begin(window);
        finder.work(&self.world.here.terrain, most);
        finder.budget = finder.budget.saturating_sub(finder.spent.unwrap_or(0) + SHORT_REACH as u32);
    }

    /// Makes a request that avoids those within `reach` tiles whom `counts` picks.
    pub(in crate::sim) fn fill(
        &self,
        request: &mut Request,
        index: usize,
        aim: Aim,
        reach: i32,
        counts: impl Fn(usize) -> bool,
    ) {
        let actors = &self.world.here.actors;
        let actor = &actors[index];
        request.from = actor.tile;
        request.aim = aim;
        request.radius = if actor.on_grid() { 0 } else { actor.radius };
        request.marked.clear();
        request.avoid.clear();
        for other in self
            .characters
            .within(TileRect::around(actor.tile, reach))
            .filter(|&other| self.stops(other, index) && counts(other))
        {
            let other = &actors[other];
            request.avoid.extend(
                TileRect::around(other.tile, if other.on_grid() { 0 } else { 1 })
                    .tiles()
                    .filter(|tile| other.overlaps(tile.area())),
            );
        }
        request.avoid.sort_unstable();
    }

    fn start_route(&mut self, index: usize, lookahead: usize) {
        let actor = &mut self.world.here.actors[index];
        actor.stuck = 0;
        let actor = *actor;
        let route = &mut self.world.here.roles[index].plan.route;
        // A free mover may be anywhere in its tile, and the route is sure only from the middle.
        if !actor.is_centred() && self.world.here.terrain.fits(actor.tile.centre(), actor.radius.into()) {
            route.push(actor.tile);
            if let [.., next, _] = route[..]
                && self.has_clear_run(index, next.centre())
            {
                self.world.here.roles[index].plan.route.pop();
            }
        }
        self.cut_corners(index, lookahead);
    }

    /// Drops the tiles of its route that it has reached, and a route that it has been knocked off.
    fn tick_off_route(&mut self, index: usize) {
        let actor = &self.world.here.actors[index];
        let plan = &mut self.world.here.roles[index].plan;
        let Some(next) = plan.route.last() else { return };
        let near_enough =
            if plan.route.len() > 1 && self.world.here.terrain.is_clear(*next) { NEAR_ENOUGH } else { 1 };
        if (next.centre() - actor.at).shorter_than(near_enough) {
            plan.route.pop();
            self.cut_corners(index, 8);
        } else if actor.on_grid() && actor.tile.steps_to(*next) != 1 {
            plan.forget();
        }
    }

    /// A vector mover goes straight at the farthest tile that it can, and a pixel mover takes diagonals.
    fn cut_corners(&mut self, index: usize, lookahead: usize) {
        let actor = &self.world.here.actors[index];
        let route = &self.world.here.roles[index].plan.route;
        let most = match actor.movement {
            Movement::Grid => return,
            Movement::Pixel => 1,
            Movement::Vector => lookahead,
        };
        let skips =
            std::iter::successors(Some(most.min(route.len().saturating_sub(1))), |skip| Some(skip / 2));
        let skip = skips
            .take_while(|&skip| skip > 0)
            .find(|skip| self.has_clear_run(index, route[route.len() - 1 - skip].centre()));
        let kept = route.len() - skip.unwrap_or(0);
        self.world.here.roles[index].plan.route.truncate(kept);
    }

    /// Whether a free mover could go straight to a point. Whoever stands on the point itself does not count.
    pub(super) fn has_clear_run(&self, index: usize, to: Vec2) -> bool {
        let actor = &self.world.here.actors[index];
        let radius = i32::from(actor.radius);
        along(actor, to).all(|at| {
            let mut others = self.in_the_way(index, Area::around(at, radius * 3 / 4));
            self.world.here.terrain.fits(at, radius)
                && others.all(|other| self.world.here.actors[other].tile == to.tile())
        })
    }

    fn next_waypoint(&self, index: usize) -> Intent {
        self.world.here.roles[index]
            .plan
            .route
            .last()
            .map_or(Intent::Rest, |tile| Intent::Reach(tile.centre()))
    }

    /// Who is in the way of its next move, and in which direction.
    pub(in crate::sim) fn blocker(&self, index: usize) -> Option<(usize, Dir)> {
        let actor = &self.world.here.actors[index];
        let next = self.world.here.roles[index].plan.route.last()?;
        let way = next.centre() - actor.at;
        let ahead = if actor.on_grid() {
            next.area()
        } else {
            Area::around(actor.at + way.with_length(TILE / 4), actor.radius.into())
        };
        Some((self.in_the_way(index, ahead).min()?, Dir::toward(way).0))
    }

    /// With no way round the one who blocks it, one of the two makes room: the other if it can, else this one.
    fn sort_out(&mut self, index: usize) {
        let here = &self.world.here;
        let route = &here.roles[index].plan.route;
        let ahead = route.iter().rev().take(3).flat_map(|tile| self.in_the_way(index, tile.area()));
        let Some(other) = ahead.min().filter(|&other| other != HERO && other < here.roles.len()) else {
            return;
        };
        let role = &here.roles[other];
        let at_rest = here.roles[other].plan.route.is_empty();
        // Nobody is turned out of the very place that both want.
        let both_want = role.properties.behavior == Behavior::Target
            && at_rest
            && route.first() == Some(&here.actors[other].tile);
        let fixed =
            role.properties.behavior == Behavior::Still || role.properties.speed == 0 || role.plan.giving_way;
        if self.world.is_busy() || fixed || both_want {
            return;
        }
        let has_made_room = self.give_way(other, index);
        if !has_made_room && !at_rest {
            self.give_way(index, other);
        }
    }

    /// Sends a character to the nearest tile off `other`'s route, to wait there until `other` should have passed.
    pub(in crate::sim) fn give_way(&mut self, index: usize, other: usize) -> bool {
        let mut request = std::mem::replace(&mut self.paths.short.request, Request::EMPTY);
        self.fill(&mut request, index, Aim::Aside, SHORT_REACH / 2, |_| true);
        let passer = &self.world.here.actors[other];
        let route = &self.world.here.roles[other].plan.route;
        request.marked.extend(route.iter().chain([&request.from]));
        request
            .marked
            .extend(route.last().into_iter().flat_map(|next| along(passer, next.centre())).map(Vec2::tile));
        if self.world.is_busy() {
            // Nobody is left standing in a door or on a trigger.
            let near = TileRect::around(request.from, SHORT_REACH / 2).tiles();
            request.marked.extend(near.filter(|&tile| self.is_threshold(tile)));
        }
        request.marked.sort_unstable();
        self.search_near(request, SHORT_WORK);
        if !self.paths.short.is_solved() {
            return false;
        }
        let slowest =
            self.world.here.properties(index).speed.min(self.world.here.properties(other).speed).max(1);
        let plan = &mut self.world.here.roles[index].plan;
        plan.forget();
        self.paths.short.finish(&mut plan.route);
        plan.giving_way = true;
        plan.pause = ((plan.route.len() as i32 + 4) * TILE / slowest).min(u16::MAX.into()) as u16;
        self.world.here.actors[index].steps = 0;
        self.start_route(index, 0);
        true
    }

    /// What a character does while it makes room for another, if it is.
    pub(in crate::sim) fn giving_way(&mut self, index: usize) -> Option<Intent> {
        let actor = &self.world.here.actors[index];
        let plan = &mut self.world.here.roles.get_mut(index)?.plan;
        if !plan.giving_way {
            return None;
        }
        // A grid mover is asked only between steps.
        let step = if actor.on_grid() && actor.stepped {
            TILE / self.world.here.roles[index].properties.speed.max(ONE / 4)
        } else {
            1
        };
        let plan = &mut self.world.here.roles[index].plan;
        plan.pause = plan.pause.saturating_sub(step.max(1) as u16);
        if plan.pause == 0 {
            plan.forget();
            return None;
        }
        self.tick_off_route(index);
        Some(self.next_waypoint(index))
    }
}

/// Points on the line from a character to `to`, close enough together that no wall hides between them.
fn along(actor: &Actor, to: Vec2) -> impl Iterator<Item = Vec2> + use<> {
    let from = actor.at;
    let way = to - actor.at;
    let count = way.length() / i32::from(actor.radius / 2).clamp(ONE, TILE / 4) + 1;
    (1..=count).map(move |step| from + way.scaled(step, count))
}
