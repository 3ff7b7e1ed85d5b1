//! Says which line or move closed the way.

use super::facts::{self, PLACE};
use super::graph::{Edge, Graph};
use super::job::Follower;
use super::lore::{Lore, Mark};
use super::moves::Move;
use super::player::{Player, Table};
use crate::content::ObjectRef;
use crate::content::map::Class;
use crate::ink::Address;
use crate::pilot::{Phase, Spot};
use crate::sim::{Body, CharacterId, Who, World};

/// The most variables, or people, that are put back, one at a time, to see whether that opens the way again.
const MOST_TRIED: usize = 8;

/// The plan that won before an edge, for trying after it. It begins the dialogue again.
pub fn winning_plan(graph: &Graph, edge: &Edge) -> Vec<Move> {
    let mut plan: Vec<Move> = graph.opening_of(edge.from).iter().map(|own| own.made.action).collect();
    plan.extend(graph.plan_from(edge.from));
    plan
}

/// `worlds` are those before and after the edge.
pub fn closer(table: Table, graph: &Graph, edge: &Edge, worlds: [&World; 2]) -> String {
    let lore = table.lore;
    let from = graph.node(edge.from);
    let to = graph.node(edge.to.unwrap_or(edge.from));
    let changes = to.facts.changes_since(&from.facts);
    let mark = |step: Address| lore.marks[step as usize];
    let latest = || edge.effects.iter().rev().copied();
    let set = |step: Address| match mark(step) {
        Mark::Sets(variable) if changes.iter().any(|own| own.0 == u64::from(variable)) => Some(variable),
        _ => None,
    };
    let plans = [graph.plan_from(edge.from), winning_plan(graph, edge)];
    let is_open = |world: &World| plans.iter().any(|plan| wins(table, world, plan));
    let is_the_cause = |&step: &Address| {
        let mut world = worlds[1].clone();
        let Some(variable) = set(step) else { return false };
        world.memory.set(variable, worlds[0].memory.value(variable).clone());
        is_open(&world)
    };
    let proven = latest().filter(|&step| set(step).is_some()).take(MOST_TRIED).find(is_the_cause);
    if proven.is_none()
        && let Some(victim) = missed_victim(worlds, is_open)
    {
        return format!("defeating {}", lore.object_name(victim));
    }

    let is_step = matches!(edge.made.action, Move::Go(_) | Move::Slide(..));
    let has_pushed = matches!(edge.made.action, Move::Push(..));
    let has_changed_world = changes.iter().any(|own| !facts::is_of_story(own.0) && own.0 <= PLACE);
    let order = latest().find(|&step| mark(step) == Mark::Order && has_changed_world && !has_pushed);
    let variable = latest().find(|&step| set(step).is_some() && !is_step && !has_pushed);
    let choice = latest().find(|&step| mark(step) == Mark::Choice);
    match (proven.or(order).or(variable).or(choice), &lore.content.story) {
        (Some(step), Some(story)) => lore.line_name(story.program.place_of(step)),
        _ => describe(lore, edge, to.spot, to.phase, worlds),
    }
}

/// Someone who has fallen, perhaps to a stray shot, and with whom the way would be open.
fn missed_victim([before, after]: [&World; 2], is_open: impl Fn(&World) -> bool) -> Option<ObjectRef> {
    let mut fallen = Vec::new();
    for (body, character) in before.here.characters.iter().filter(|own| own.0.active) {
        if let (Who::Object(object), Some((map, index))) = (character.who, after.find(character.who))
            && map == before.current
            && after.map(map).characters.body(index).health == Some(0)
        {
            fallen.push((object, *body, map, index));
        }
    }
    let is_missed = |&(_, body, map, index): &(ObjectRef, Body, usize, CharacterId)| {
        let mut world = after.clone();
        *world.map_mut(map).characters.body_mut(index) = body;
        is_open(&world)
    };
    fallen.into_iter().take(MOST_TRIED).find(is_missed).map(|own| own.0)
}

fn wins(table: Table, world: &World, plan: &[Move]) -> bool {
    let mut player = Player::new(table, world);
    let mut follower = Follower::new(plan);
    while follower.failures < 2
        && let Some(action) = follower.next_move(&player)
    {
        follower.note(player.make_anew(action).1);
    }
    player.has_won
}

fn describe(
    lore: &Lore,
    edge: &Edge,
    (map, tile): Spot,
    phase: Phase,
    [before, after]: [&World; 2],
) -> String {
    let content = &lore.content;
    let map_name = |map: usize| &content.maps[map].name;
    let name = |who: Who| match who {
        Who::Object(object) => lore.object_name(object),
        Who::Spawned { kind, .. } => format!("{}:{}", map_name(map), content.kind(kind).name),
        Who::Hero => "the hero".to_owned(),
    };
    match edge.made.action {
        _ if let (Phase::Scene, Some(place)) = (phase, after.script.as_ref().and_then(|own| own.place)) => {
            lore.line_name(place)
        }
        Move::Talk(who) => format!("talking to {}", name(who)),
        Move::Touch(who) => format!("touching {}", name(who)),
        Move::Fight { foe: who, .. } | Move::Shoot(who, ..) => format!("attacking {}", name(who)),
        Move::Push(who, dir) => {
            let end = after
                .here
                .characters
                .find(who)
                .map_or(tile.next(dir), |index| after.here.characters.body(index).tile);
            format!("pushing {} {} to {},{}", name(who), dir.name(), end.x, end.y)
        }
        Move::Go((own, at)) => {
            let is_way = |&index: &usize| {
                before.map(own).objects[index].active && content.maps[own].objects[index].class != Class::Sign
            };
            match content.maps[own].zones_at(at).find(is_way) {
                Some(index) => {
                    format!("entering {}", lore.object_name(ObjectRef { map: own, index }))
                }
                None => format!("going to {},{} on {}", tile.x, tile.y, map_name(map)),
            }
        }
        Move::Slide(..) | Move::Fidget(_) => format!("going to {},{} on {}", tile.x, tile.y, map_name(map)),
        Move::Use(item, _) => format!("using {}", content.items[item].variable),
        Move::Buy(item) => format!("buying {}", content.items[item].variable),
        Move::Succumb(_) => format!("a defeat on {}", map_name(before.current)),
        Move::LeaveShop => "leaving the shop".to_owned(),
        Move::Choose(..) => "a choice".to_owned(),
        Move::Wait(_) => format!("waiting on {}", map_name(map)),
    }
}
