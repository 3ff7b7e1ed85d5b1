//! Finds the story line or the move to blame for a dead end.

use super::analysis::{Analysis, OpRole};
use super::bot::{Bot, SearchEnv};
use super::features::{self, REGION};
use super::graph::{Edge, Graph};
use super::moves::Move;
use super::rollout::PlanFollower;
use crate::content::ObjectRef;
use crate::content::map::Class;
use crate::ink::Address;
use crate::pilot::{MapTile, Phase};
use crate::sim::{Body, CharacterId, Who, World};

/// At most so many variables or characters are restored, one at a time, to see whether that makes the game winnable
/// again.
const MOST_TRIED: usize = 8;

/// The plan that won before an edge, to be tried after it. If the edge was a choice, the plan opens its dialogue again.
pub fn winning_plan(graph: &Graph, edge: &Edge) -> Vec<Move> {
    let mut plan: Vec<Move> = graph.opening_of(edge.from).iter().map(|own| own.played.action).collect();
    plan.extend(graph.plan_from(edge.from));
    plan
}

/// Describes what made `edge` a dead end. `worlds` are those before and after the edge.
pub fn closer(env: SearchEnv, graph: &Graph, edge: &Edge, worlds: [&World; 2]) -> String {
    let analysis = env.analysis;
    let from = graph.node(edge.from);
    let to = graph.node(edge.to.unwrap_or(edge.from));
    let changes = to.features.changes_since(&from.features);
    let role = |step: Address| analysis.roles[step as usize];
    let latest = || edge.effects.iter().rev().copied();
    let set = |step: Address| match role(step) {
        OpRole::Sets(variable) if changes.iter().any(|own| own.0 == u64::from(variable)) => Some(variable),
        _ => None,
    };
    let plans = [graph.plan_from(edge.from), winning_plan(graph, edge)];
    let is_open = |world: &World| plans.iter().any(|plan| wins(env, world, plan));
    let is_the_cause = |&step: &Address| {
        let mut world = worlds[1].clone();
        let Some(variable) = set(step) else { return false };
        world.memory.set(variable, worlds[0].memory.value(variable).clone());
        is_open(&world)
    };
    let proven = latest().filter(|&step| set(step).is_some()).take(MOST_TRIED).find(is_the_cause);
    if proven.is_none()
        && let Some(victim) = needed_victim(worlds, is_open)
    {
        return format!("defeating {}", analysis.object_name(victim));
    }

    let is_step = matches!(edge.played.action, Move::Go(_) | Move::Slide(..));
    let has_pushed = matches!(edge.played.action, Move::Push(..));
    let has_changed_world = changes.iter().any(|own| !features::is_story_feature(own.0) && own.0 <= REGION);
    let order = latest().find(|&step| role(step) == OpRole::Order && has_changed_world && !has_pushed);
    let variable = latest().find(|&step| set(step).is_some() && !is_step && !has_pushed);
    let choice = latest().find(|&step| role(step) == OpRole::Choice);
    match (proven.or(order).or(variable).or(choice), &analysis.content.story) {
        (Some(step), Some(story)) => analysis.line_name(story.program.place_of(step)),
        _ => describe(analysis, edge, to.spot, to.phase, worlds),
    }
}

/// Finds a character who was defeated, perhaps by a stray shot, and whose revival makes the game winnable again.
fn needed_victim([before, after]: [&World; 2], is_open: impl Fn(&World) -> bool) -> Option<ObjectRef> {
    let mut fallen = Vec::new();
    for (body, character) in before.here.characters.iter().filter(|own| own.0.active) {
        if let (Who::Object(object), Some((map, id))) = (character.who, after.find(character.who))
            && map == before.current
            && after.map(map).characters.body(id).health == Some(0)
        {
            fallen.push((object, *body, map, id));
        }
    }
    let is_missed = |&(_, body, map, id): &(ObjectRef, Body, usize, CharacterId)| {
        let mut world = after.clone();
        *world.map_mut(map).characters.body_mut(id) = body;
        is_open(&world)
    };
    fallen.into_iter().take(MOST_TRIED).find(is_missed).map(|own| own.0)
}

fn wins(env: SearchEnv, world: &World, plan: &[Move]) -> bool {
    let mut bot = Bot::new(env, world);
    let mut follower = PlanFollower::new(plan);
    while follower.failures < 2
        && let Some(action) = follower.next_move(&bot)
    {
        follower.note(bot.make_with_new_log(action).1);
    }
    bot.has_won
}

fn describe(
    analysis: &Analysis,
    edge: &Edge,
    (map, tile): MapTile,
    phase: Phase,
    [before, after]: [&World; 2],
) -> String {
    let content = &analysis.content;
    let map_name = |map: usize| &content.maps[map].name;
    let name = |who: Who| match who {
        Who::Object(object) => analysis.object_name(object),
        Who::Spawned { kind, .. } => format!("{}:{}", map_name(map), content.kind(kind).name),
        Who::Hero => "the hero".to_owned(),
    };
    match edge.played.action {
        _ if let (Phase::Scene, Some(place)) =
            (phase, after.script.as_ref().and_then(|entered_map| entered_map.place)) =>
        {
            analysis.line_name(place)
        }
        Move::Talk(who) => format!("talking to {}", name(who)),
        Move::Touch(who) => format!("touching {}", name(who)),
        Move::Fight { foe: who, .. } | Move::Shoot(who, ..) => format!("attacking {}", name(who)),
        Move::Push(who, dir) => {
            let end = after
                .here
                .characters
                .find(who)
                .map_or(tile.next(dir), |id| after.here.characters.body(id).tile);
            format!("pushing {} {} to {},{}", name(who), dir.name(), end.x, end.y)
        }
        Move::Go((entered_map, at)) => {
            let is_way = |&index: &usize| {
                before.map(entered_map).objects[index].active
                    && content.maps[entered_map].objects[index].class != Class::Sign
            };
            match content.maps[entered_map].zones_at(at).find(is_way) {
                Some(index) => {
                    format!("entering {}", analysis.object_name(ObjectRef { map: entered_map, index }))
                }
                None => format!("going to {},{} on {}", tile.x, tile.y, map_name(map)),
            }
        }
        Move::Slide(..) | Move::RandomInput(_) => {
            format!("going to {},{} on {}", tile.x, tile.y, map_name(map))
        }
        Move::Use(item, _) => format!("using {}", content.items[item].variable),
        Move::Buy(item) => format!("buying {}", content.items[item].variable),
        Move::LoseOnPurpose(_) => format!("a defeat on {}", map_name(before.current)),
        Move::LeaveShop => "leaving the shop".to_owned(),
        Move::Choose(..) => "a choice".to_owned(),
        Move::Wait(_) => format!("waiting on {}", map_name(map)),
    }
}
