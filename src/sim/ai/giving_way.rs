//! Makes one character step aside when it blocks another.

use crate::content::properties::Behavior;
use crate::math::{ONE, TILE, TileRect, Vec2};
use crate::sim::ai::navigation::{self, SHORT_REACH, SHORT_WORK, along};
use crate::sim::ai::{Ai, Intent};
use crate::sim::{CharacterId, HERO, PathGoal, PathRequest, Sim, passage};

impl Ai {
    /// Asks the character that blocks this one to make room. If that one cannot, this one steps aside instead.
    pub fn resolve_blockage(&mut self, sim: &mut Sim, id: CharacterId) {
        let route = &sim.character(id).plan.route;
        let ahead = route.iter().rev().take(3).flat_map(|tile| passage::in_the_way(sim, id, tile.area()));
        let Some(other) =
            ahead.min().filter(|&other| other != HERO && sim.characters().named(other).is_some())
        else {
            return;
        };
        let character = sim.character(other);
        let at_rest = character.plan.route.is_empty();
        // A character that has reached its target keeps that tile, even if the other wants it too.
        let both_want = character.properties.behavior == Behavior::Target
            && at_rest
            && route.first() == Some(&sim.body(other).tile);
        let fixed = character.properties.behavior == Behavior::Still
            || character.properties.speed == 0
            || character.plan.giving_way;
        if sim.world.is_in_scene() || fixed || both_want {
            return;
        }
        let has_made_room = self.give_way(sim, other, id);
        if !has_made_room && !at_rest {
            self.give_way(sim, id, other);
        }
    }

    /// Sends a character to the nearest tile off `other`'s route, to wait there until `other` should have passed.
    fn give_way(&mut self, sim: &mut Sim, id: CharacterId, other: CharacterId) -> bool {
        let mut request = std::mem::replace(&mut self.short.request, PathRequest::EMPTY);
        navigation::fill_request(sim, &mut request, id, PathGoal::Aside, SHORT_REACH / 2, |_| true);
        let passer = sim.body(other);
        let route = &sim.character(other).plan.route;
        request.marked.extend(route.iter().chain([&request.from]));
        request
            .marked
            .extend(route.last().into_iter().flat_map(|next| along(passer, next.centre())).map(Vec2::tile));
        if sim.world.is_in_scene() {
            // Nobody is left standing in a door or on a trigger.
            let near = TileRect::around(request.from, SHORT_REACH / 2).tiles();
            request.marked.extend(near.filter(|&tile| sim.has_door_or_trigger(tile)));
        }
        request.marked.sort_unstable();
        self.search_near(sim, request, SHORT_WORK);
        if !self.short.is_solved() {
            return false;
        }
        let slowest = sim.properties(id).speed.min(sim.properties(other).speed).max(1);
        let plan = &mut sim.character_mut(id).plan;
        plan.forget();
        self.short.finish(&mut plan.route);
        plan.giving_way = true;
        plan.pause = ((plan.route.len() as i32 + 4) * TILE / slowest).min(u16::MAX.into()) as u16;
        sim.body_mut(id).steps = 0;
        navigation::start_route(sim, id, 0);
        true
    }

    /// Asks those who stand on the next stretch of a walker's route to step off it.
    pub fn clear_the_way(&mut self, sim: &mut Sim, walker: CharacterId) {
        let ahead = sim.character(walker).plan.route.iter().rev().take(3);
        let mut others: Vec<CharacterId> =
            ahead.flat_map(|tile| passage::in_the_way(sim, walker, tile.area())).collect();
        others.extend(navigation::blocker(sim, walker).map(|(other, _)| other));
        others.sort_unstable();
        others.dedup();
        for other in others {
            let Some(character) = sim.world.here.characters.named(other) else { continue };
            if !passage::is_fixture(sim, other)
                && !character.plan.giving_way
                && character.properties.speed > 0
                && !character.walk.is_some_and(|walk| walk.in_scene)
            {
                self.give_way(sim, other, walker);
            }
        }
    }
}

/// The intent of a character that is giving way, or `None` once its time is up.
pub fn intent(sim: &mut Sim, id: CharacterId) -> Option<Intent> {
    let body = *sim.body(id);
    // A grid mover is asked only between steps, so the ticks of a whole step have passed.
    let step = if body.on_grid() && body.stepped {
        TILE / sim.character(id).properties.speed.max(ONE / 4)
    } else {
        1
    };
    let plan = &mut sim.character_mut(id).plan;
    plan.pause = plan.pause.saturating_sub(step.max(1) as u16);
    if plan.pause == 0 {
        plan.forget();
        return None;
    }
    navigation::drop_reached_tiles(sim, id);
    Some(navigation::next_waypoint(sim, id))
}
