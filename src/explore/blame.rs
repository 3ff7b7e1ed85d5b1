//! Finds the story line or the move to blame for a dead end.

use super::analysis::{Analysis, OpRole};
use super::battle_moves::Stance;
use super::bot::{Bot, Position, SearchEnv};
use super::edge_moves::Reach;
use super::features::{self, REGION};
use super::graph::{Edge, Graph};
use super::moment::Moment;
use super::moves::{Move, rows};
use super::rollout::PlanFollower;
use crate::content::ObjectRef;
use crate::content::map::Class;
use crate::ink::{Address, Place};
use crate::math::Dir;
use crate::pilot::Phase;
use crate::sim::{Body, CharacterId, Screen, Sim, Who, World};

/// At most so many variables or characters are restored, one at a time, to see whether that makes the game winnable
/// again.
const MOST_TRIED: usize = 8;

/// What a dead end is put down to.
pub struct Blame {
    /// The line or the move, in words that can follow "dead end after".
    pub text: String,
    pub line: Option<Place>,
    pub moment: Moment,
}

impl Blame {
    fn of_move(text: String) -> Blame {
        Blame { text, line: None, moment: Moment::End }
    }

    fn of_line(analysis: &Analysis, place: Place, moment: Moment) -> Blame {
        Blame { text: analysis.line_name(place), line: Some(place), moment }
    }

    /// Blames a push, which has left the world as `after`.
    pub fn of_push(analysis: &Analysis, block: Who, dir: Dir, after: &World) -> Blame {
        let characters = &after.here.characters;
        let end = characters.find(block).map_or(after.hero().tile.next(dir), |id| characters.body(id).tile);
        let name = name_of(analysis, after.current, block);
        Blame::of_move(format!("pushing {name} {} to {},{}", dir.name(), end.x, end.y))
    }
}

fn name_of(analysis: &Analysis, map: usize, who: Who) -> String {
    let content = &analysis.content;
    match who {
        Who::Object(object) => analysis.object_name(object),
        Who::Spawned { kind, .. } => format!("{}:{}", content.maps[map].name, content.kind(kind).name),
        Who::Hero => "the hero".to_owned(),
    }
}

/// The plan that won before an edge, to be tried after it. If the edge was a choice, the plan opens its dialogue again.
pub fn winning_plan(graph: &Graph, edge: &Edge) -> Vec<Move> {
    let mut plan: Vec<Move> = graph.opening_of(edge.from).iter().map(|own| own.played.action).collect();
    plan.extend(graph.plan_from(edge.from));
    plan
}

/// Describes what made `edge` a dead end. `positions` are those before and after the edge.
pub fn find_cause(env: SearchEnv, graph: &Graph, edge: &Edge, positions: [&Position; 2]) -> Blame {
    let worlds = positions.map(|position| &position.world);
    let analysis = env.analysis;
    let changes = graph.changes_of(edge);
    let role = |op: Address| analysis.roles[op as usize];
    let latest = || edge.effects.iter().rev().copied();
    let set = |op: Address| match role(op) {
        OpRole::Sets(variable) if changes.iter().any(|own| own.0 == u64::from(variable)) => Some(variable),
        _ => None,
    };
    let plans = [graph.plan_from(edge.from), winning_plan(graph, edge)];
    let is_open =
        |world: &World| plans.iter().any(|plan| wins(Bot::new(env, world, &positions[1].watch), plan));
    let is_the_cause = |&op: &Address| {
        let mut world = worlds[1].clone();
        let Some(variable) = set(op) else { return false };
        world.memory.set(variable, worlds[0].memory.value(variable).clone());
        is_open(&world)
    };
    let proven = latest().filter(|&op| set(op).is_some()).take(MOST_TRIED).find(is_the_cause);
    if proven.is_none()
        && let Some(victim) = needed_victim(worlds, is_open)
    {
        return Blame::of_move(format!("defeating {}", analysis.object_name(victim)));
    }

    let is_step = matches!(edge.played.action, Move::Go(_) | Move::Slide(..));
    let has_pushed = matches!(edge.played.action, Move::Push(..));
    let has_changed_world = changes.iter().any(|own| !features::is_story_feature(own.0) && own.0 <= REGION);
    let order = latest().find(|&op| role(op) == OpRole::Order && has_changed_world && !has_pushed);
    let variable = latest().find(|&op| set(op).is_some() && !is_step && !has_pushed);
    let choice = latest().find(|&op| role(op) == OpRole::Choice);
    match (proven.or(order).or(variable).or(choice), &analysis.content.story) {
        (Some(op), Some(story)) => Blame::of_line(analysis, story.program.place_of(op), Moment::Op(op)),
        _ => describe(analysis, edge, graph.node_after(edge).phase, worlds),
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

fn wins(mut bot: Bot, plan: &[Move]) -> bool {
    let mut follower = PlanFollower::new(plan);
    while follower.failures < 2
        && let Some(action) = follower.next_move(&bot)
    {
        follower.note(bot.make_with_new_log(action).1);
    }
    bot.has_won
}

fn describe(analysis: &Analysis, edge: &Edge, phase: Phase, [before, after]: [&World; 2]) -> Blame {
    let content = &analysis.content;
    let map_name = |map: usize| &content.maps[map].name;
    let name = |who: Who| name_of(analysis, after.current, who);
    let tile = after.hero().tile;
    let going = || format!("going to {},{} on {}", tile.x, tile.y, map_name(after.current));
    if let (Phase::Scene, Some(place)) = (phase, after.script.as_ref().and_then(|script| script.place)) {
        return Blame::of_line(analysis, place, Moment::End);
    }
    Blame::of_move(match edge.played.action {
        Move::Talk(who) => format!("talking to {}", name(who)),
        Move::Touch(who) => format!("touching {}", name(who)),
        Move::Fight { foe: who, .. } | Move::Shoot(who, ..) => format!("attacking {}", name(who)),
        Move::Across((map, from), dir, reach) => {
            let verb = match reach {
                Reach::Talk => "talking",
                Reach::Lean => "pushing",
                Reach::Attack => "attacking",
            };
            format!("{verb} {} across the edge from {},{} on {}", dir.name(), from.x, from.y, map_name(map))
        }
        Move::Swing => format!("an attack on {}", map_name(before.current)),
        Move::Push(who, dir) => return Blame::of_push(analysis, who, dir, after),
        Move::Go((map, at)) => {
            let is_way = |&index: &usize| {
                before.map(map).objects[index].active && content.maps[map].objects[index].class != Class::Sign
            };
            let Some(index) = content.maps[map].zones_at(at).find(is_way) else {
                return Blame::of_move(going());
            };
            let way = ObjectRef { map, index };
            let text = format!("entering {}", analysis.object_name(way));
            return Blame { text, line: None, moment: Moment::Entering(way) };
        }
        Move::Slide(..) | Move::RandomInput(_) => going(),
        Move::Use(item, _) | Move::UseOn(item, _) => format!("using {}", content.items[item].variable),
        Move::Pick(row) => describe_row(&Sim::new(content.clone(), before.clone()), row),
        Move::LoseOnPurpose(_) => format!("a defeat on {}", map_name(before.current)),
        Move::OpenEntry(entry) => format!("choosing {} in the menu", content.menu[entry].title),
        Move::Meet(who) => format!("fighting {}", name(who)),
        Move::Battle(stance) => describe_battle(before, stance),
        Move::SeekBattle(_) | Move::Train | Move::Earn(_) => {
            format!("battles on {}", map_name(after.current))
        }
        Move::Prepare => "equipping the party".to_owned(),
        Move::Refit => "shopping and resting".to_owned(),
        Move::CloseMenu => "closing a menu".to_owned(),
        Move::Choose(..) => "a choice".to_owned(),
        Move::Wait(_) => format!("waiting on {}", map_name(after.current)),
    })
}

fn describe_battle(before: &World, stance: Stance) -> String {
    let troop = before.battle.as_ref().map_or("a troop", |own| &own.battle.rpg.troops[own.battle.troop].id);
    match stance {
        Stance::Win(_) => format!("the battle with {troop}"),
        Stance::Flee => format!("fleeing from {troop}"),
        Stance::Yield => format!("losing to {troop}"),
    }
}

fn describe_row(sim: &Sim, row: u64) -> String {
    let (Some(menu), Some(index)) = (&sim.world.menu, rows(sim).iter().position(|&own| own == row)) else {
        return "a choice".to_owned();
    };
    let verb = match menu.screen {
        Screen::Shop(_) => "buying",
        Screen::Sale(_) => "selling",
        _ => "choosing",
    };
    format!("{verb} {}", menu.screen.as_list().row(sim, index).id)
}
