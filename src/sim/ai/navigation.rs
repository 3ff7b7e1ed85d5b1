//! Plans routes for characters, and keeps them on those routes.

use crate::content::properties::Movement;
use crate::content::terrain::Terrain;
use crate::math::{Area, Dir, ONE, TILE, Tile, TileRect, Vec2};
use crate::sim::ai::path::DETOUR;
use crate::sim::ai::{Ai, Intent, wander};
use crate::sim::{Body, Character, CharacterId, PathGoal, PathRequest, PathSearch, Sim, hop, passage};
use std::sync::Arc;

/// The ticks for which a character is blocked before it plans a new route.
const PATIENCE: u8 = 4;
/// The ticks that a character waits before it retries a search that failed.
const RETRY_PAUSE: u16 = 30;
/// A short search stays within `SHORT_REACH` tiles, and expands at most `SHORT_WORK` of them.
pub const SHORT_REACH: i32 = 24;
pub const SHORT_WORK: u32 = 512;
const FLEE_WORK: u32 = 96;
/// A free mover need only pass this near the middle of a tile on its way.
const NEAR_ENOUGH: i32 = 4 * ONE;

impl Ai {
    /// Walks to `goal` by a shortest path, or as near as there is a way.
    pub fn walk_to(&mut self, sim: &mut Sim, id: CharacterId, goal: Tile) -> Intent {
        let body = *sim.body(id);
        if body.at == goal.centre() {
            sim.character_mut(id).plan.forget();
            return Intent::Rest;
        }
        drop_reached_tiles(sim, id);
        let searching = sim.world.search.as_ref().is_some_and(|search| search.character == id);
        let plan = &mut sim.character_mut(id).plan;
        plan.pause = plan.pause.saturating_sub(1);
        let blocked = body.blocked_ticks >= PATIENCE;
        if searching || plan.goal != Some(goal) || (plan.pause == 0 && (blocked || plan.route.is_empty())) {
            if !self.plan_route(sim, id, goal, blocked) {
                return Intent::Rest;
            }
            if blocked {
                self.resolve_blockage(sim, id);
            }
        }
        if body.blocked_ticks > 0 && sim.world.is_in_scene() && sim.world.rules.people_make_way() {
            self.clear_the_way(sim, id);
        }
        if body.blocked_ticks > 0
            && let Some((other, dir)) = blocker(sim, id)
        {
            wander::push(sim, other, id, dir);
        }
        next_waypoint(sim, id)
    }

    /// Works on the one long search, and says whether this character has its route.
    fn plan_route(&mut self, sim: &mut Sim, id: CharacterId, goal: Tile, blocked: bool) -> bool {
        const AVOID_REACH: i32 = 12;
        let bounds = sim.map().bounds;
        let tile = sim.body(id).tile;
        // A search that its owner has stopped working on is dropped by the next one to ask.
        let is_another_using_it =
            |search: &PathSearch| search.character != id && search.worked_at + 2 >= sim.world.tick;
        if self.long.budget == 0 || sim.world.search.as_ref().is_some_and(is_another_using_it) {
            return false;
        }
        let is_the_same = |search: &PathSearch| {
            search.character == id && search.request.from == tile && search.request.goal == PathGoal::To(goal)
        };
        match sim.world.search.take().filter(is_the_same) {
            Some(search) if self.can_resume(&search, sim.terrain()) => {}
            // After a load or a rewind, the work so far is done again.
            Some(search) => {
                self.long.request = search.request;
                self.long.begin(bounds);
                self.long.work(sim.terrain(), search.expanded);
            }
            None => {
                let mut request = std::mem::replace(&mut self.long.request, PathRequest::EMPTY);
                let stays = |other: CharacterId| {
                    !sim.body(other).stepped && (sim.world.is_in_scene() || !wander::is_strolling(sim, other))
                };
                let is_nearby = |other: CharacterId| blocked && sim.body(other).tile.steps_to(tile) <= 3;
                fill_request(sim, &mut request, id, PathGoal::To(goal), AVOID_REACH, |other| {
                    stays(other) || is_nearby(other)
                });
                if sim.world.is_in_scene() && sim.world.rules.people_make_way() {
                    mark_fixtures(sim, &mut request, id);
                }
                self.long.request = PathRequest { detour: DETOUR, ..request };
                self.long.begin(bounds);
            }
        }
        self.searched = Arc::downgrade(sim.terrain());
        let finder = &mut self.long;
        let before = finder.expanded.unwrap_or(0);
        let done = finder.work(sim.terrain(), finder.budget);
        let expanded = finder.expanded.unwrap_or(0);
        finder.budget = finder.budget.saturating_sub(
            expanded - before + finder.request.avoid.len() as u32 + AVOID_REACH.pow(2) as u32,
        );
        if !done {
            sim.world.search = Some(PathSearch {
                character: id,
                request: finder.request.clone(),
                expanded,
                worked_at: sim.world.tick,
            });
            return false;
        }
        let plan = &mut sim.character_mut(id).plan;
        plan.goal = Some(goal);
        plan.falls_short = !finder.is_solved();
        // A costly search is not repeated soon, so that other characters get their turn.
        plan.pause = (expanded / 512) as u16 + if plan.falls_short || blocked { RETRY_PAUSE } else { 0 };
        finder.finish(&mut plan.route);
        start_route(sim, id, 32);
        true
    }

    /// Heads for or away from a nearby moving target, by a short search.
    pub fn head_for(&mut self, sim: &mut Sim, id: CharacterId, goal: PathGoal) -> Intent {
        const AVOID_REACH: i32 = 3;
        const SHORT_DETOUR: u16 = 4;
        let (PathGoal::To(tile) | PathGoal::From(tile)) = goal else { return Intent::Rest };
        let body = *sim.body(id);
        drop_reached_tiles(sim, id);
        let plan = &mut sim.character_mut(id).plan;
        plan.pause = plan.pause.saturating_sub(1);
        let stale =
            plan.goal != Some(tile) || (plan.pause == 0 && (plan.route.is_empty() || body.blocked_ticks > 0));
        if stale && self.short.budget > 0 {
            let mut request = std::mem::replace(&mut self.short.request, PathRequest::EMPTY);
            fill_request(sim, &mut request, id, goal, AVOID_REACH, |_| true);
            self.search_near(
                sim,
                PathRequest { detour: SHORT_DETOUR, ..request },
                if goal == PathGoal::To(tile) { SHORT_WORK } else { FLEE_WORK },
            );
            let plan = &mut sim.character_mut(id).plan;
            plan.goal = Some(tile);
            plan.falls_short = goal == PathGoal::To(tile) && !self.short.is_solved();
            plan.pause = 2 * u16::from(PATIENCE);
            self.short.finish(&mut plan.route);
            start_route(sim, id, 4);
        } else if stale && plan.route.is_empty() && goal == PathGoal::To(tile) {
            // This tick's budget is used up, so the character heads straight for the tile.
            return Intent::Reach(tile.centre());
        }
        next_waypoint(sim, id)
    }

    pub fn search_near(&mut self, sim: &Sim, request: PathRequest, most: u32) {
        let finder = &mut self.short;
        let window = TileRect::around(request.from, SHORT_REACH);
        finder.request = request;
        finder.begin(window);
        finder.work(sim.terrain(), most);
        finder.budget = finder.budget.saturating_sub(finder.expanded.unwrap_or(0) + SHORT_REACH as u32);
    }

    /// Whether the long pathfinder is exactly where this search left it, and so can simply continue.
    fn can_resume(&self, search: &PathSearch, terrain: &Arc<Terrain>) -> bool {
        self.long.expanded == Some(search.expanded)
            && self.long.request == search.request
            && self.searched.as_ptr() == Arc::as_ptr(terrain)
    }
}

/// Fills in a request that avoids the characters within `reach` tiles for which `counts` is true.
pub fn fill_request(
    sim: &Sim,
    request: &mut PathRequest,
    id: CharacterId,
    goal: PathGoal,
    reach: i32,
    counts: impl Fn(CharacterId) -> bool,
) {
    let body = sim.body(id);
    request.from = body.tile;
    request.goal = goal;
    request.radius = body.free_radius();
    request.hops = matches!(goal, PathGoal::To(_)) && hop::may_hop(sim, id);
    request.marked.clear();
    request.avoid.clear();
    for other in sim
        .index
        .solid_in(TileRect::around(body.tile, reach))
        .filter(|&other| passage::stops(sim, other, id) && counts(other))
    {
        let other = sim.body(other);
        request.avoid.extend(
            TileRect::around(other.tile, if other.on_grid() { 0 } else { 1 })
                .tiles()
                .filter(|tile| other.overlaps(tile.area())),
        );
    }
    request.avoid.sort_unstable();
}

/// Closes the tiles of fixtures to a search.
pub fn mark_fixtures(sim: &Sim, request: &mut PathRequest, walker: CharacterId) {
    for id in sim.characters().named_ids() {
        let body = sim.body(id);
        if id != walker && body.active && passage::is_fixture(sim, id) && passage::stops(sim, id, walker) {
            request.marked.push(body.tile);
        }
    }
    request.marked.sort_unstable();
}

pub fn start_route(sim: &mut Sim, id: CharacterId, lookahead: usize) {
    let body = sim.body_mut(id);
    body.blocked_ticks = 0;
    let body = *body;
    // A free mover may be anywhere in its tile, but the route is known to be clear only from the centre.
    if !body.is_centred() && sim.terrain().fits(body.tile.centre(), body.radius.into()) {
        let route = &mut sim.character_mut(id).plan.route;
        route.push(body.tile);
        if let [.., next, _] = route[..]
            && has_clear_run(sim, id, next.centre())
        {
            sim.character_mut(id).plan.route.pop();
        }
    }
    cut_corners(sim, id, lookahead);
}

/// Drops a waypoint that the character has reached, or the whole route if it has been knocked off it.
pub fn drop_reached_tiles(sim: &mut Sim, id: CharacterId) {
    let here = &mut sim.world.here;
    let (body, Character { plan, .. }) = here.characters.both_mut(id);
    let Some(&next) = plan.route.last() else { return };
    let near_enough = if plan.route.len() > 1 && here.terrain.is_clear(next) { NEAR_ENOUGH } else { 1 };
    if (next.centre() - body.at).shorter_than(near_enough) {
        plan.route.pop();
        cut_corners(sim, id, 8);
    } else if body.on_grid() && body.tile.steps_to(next) != 1 && !hop::hops_to(sim, id, next) {
        sim.character_mut(id).plan.forget();
    }
}

/// A vector mover goes straight at the farthest tile that it can, and a pixel mover takes diagonals.
fn cut_corners(sim: &mut Sim, id: CharacterId, lookahead: usize) {
    let body = sim.body(id);
    let route = &sim.character(id).plan.route;
    let most = match body.movement {
        Movement::Grid => return,
        Movement::Pixel => 1,
        Movement::Vector => lookahead,
    };
    let skips = std::iter::successors(Some(most.min(route.len().saturating_sub(1))), |skip| Some(skip / 2));
    let skip = skips
        .take_while(|&skip| skip > 0)
        .find(|skip| has_clear_run(sim, id, route[route.len() - 1 - skip].centre()));
    let kept = route.len() - skip.unwrap_or(0);
    sim.character_mut(id).plan.route.truncate(kept);
}

/// Whether a free mover could go straight to a point. Whoever stands on the point itself does not count.
pub fn has_clear_run(sim: &Sim, id: CharacterId, to: Vec2) -> bool {
    let body = sim.body(id);
    let radius = i32::from(body.radius);
    along(body, to).all(|at| {
        let mut others = passage::in_the_way(sim, id, Area::around(at, radius * 3 / 4));
        sim.terrain().fits(at, radius) && others.all(|other| sim.body(other).tile == to.tile())
    })
}

pub fn next_waypoint(sim: &Sim, id: CharacterId) -> Intent {
    sim.character(id).plan.route.last().map_or(Intent::Rest, |tile| Intent::Reach(tile.centre()))
}

/// The character that blocks this one's next move, and the direction of that move.
pub fn blocker(sim: &Sim, id: CharacterId) -> Option<(CharacterId, Dir)> {
    let body = sim.body(id);
    let next = sim.character(id).plan.route.last()?;
    let way = next.centre() - body.at;
    let ahead = if body.on_grid() {
        next.area()
    } else {
        Area::around(body.at + way.with_length(TILE / 4), body.radius.into())
    };
    Some((passage::in_the_way(sim, id, ahead).min()?, Dir::toward(way).0))
}

/// Points on the line from a character to `to`, close enough together that no wall hides between them.
pub fn along(body: &Body, to: Vec2) -> impl Iterator<Item = Vec2> + use<> {
    let from = body.at;
    let way = to - body.at;
    let count = way.length() / i32::from(body.radius / 2).clamp(ONE, TILE / 4) + 1;
    (1..=count).map(move |step| from + way.scaled(step, count))
}
