//! Chooses each character's intent, from a script's walk, the player's buttons or its behavior.

use crate::content::properties::Behavior;
use crate::math::{ONE, TILE};
use crate::sim::ai::{Ai, Intent, giving_way, navigation, wander};
use crate::sim::{CharacterId, HERO, Input, InputState, PathGoal, Sim};

impl Ai {
    pub fn intent(&mut self, sim: &mut Sim, id: CharacterId) -> Intent {
        let is_in_scene = sim.world.is_in_scene();
        let character = sim.character(id);
        let behavior = character.properties.behavior;
        let is_giving_way = character.plan.giving_way;
        if let Some(walk) = character.walk.filter(|walk| walk.in_scene == is_in_scene) {
            return self.walk_to(sim, id, walk.goal);
        }
        if is_in_scene {
            let makes_way = is_giving_way && sim.world.scene_has_walk() && sim.world.rules.people_make_way();
            return if makes_way {
                giving_way::intent(sim, id).unwrap_or(Intent::Rest)
            } else {
                Intent::Rest
            };
        }
        if id == HERO {
            return player_intent(&mut sim.world.input);
        }
        if is_giving_way && let Some(intent) = giving_way::intent(sim, id) {
            return intent;
        }
        let alert = sim.body(id).alert > 0;
        match behavior {
            Behavior::Still | Behavior::Fly => Intent::Rest,
            Behavior::Chase if alert => self.close_in(sim, id, ONE),
            Behavior::Flee if alert => self.flee(sim, id),
            Behavior::Wander | Behavior::Chase | Behavior::Flee => wander::wander(sim, id),
            Behavior::Follow => self.follow(sim, id),
            Behavior::Target => self.seek_target(sim, id),
            Behavior::Patrol => self.patrol(sim, id),
            Behavior::Guard => self.guard(sim, id),
        }
    }

    /// A guard stands while it plays a clip, so that its routine can wind up an attack or leave it stunned.
    fn guard(&mut self, sim: &mut Sim, id: CharacterId) -> Intent {
        let character = sim.character(id);
        if character.state.clip.is_some() {
            Intent::Rest
        } else if sim.body(id).alert > 0 {
            self.close_in(sim, id, ONE)
        } else if character.path.is_some() {
            self.patrol(sim, id)
        } else {
            wander::wander(sim, id)
        }
    }

    /// Heads for the hero, and stops within `slack` of touching them.
    pub fn close_in(&mut self, sim: &mut Sim, id: CharacterId, slack: i32) -> Intent {
        let body = *sim.body(id);
        let hero = *sim.hero();
        let (outline, margin) = hero.outline();
        let is_adjacent = if body.on_grid() {
            body.tile.steps_to(hero.tile) <= 1
        } else {
            outline.gap_to(body.at).shorter_than(i32::from(body.radius) + margin + slack)
        };
        if is_adjacent {
            sim.body_mut(id).turn_toward(hero.at - body.at);
            return Intent::Rest;
        }
        if !body.on_grid()
            && body.blocked_ticks == 0
            && (hero.at - body.at).shorter_than(2 * TILE)
            && navigation::has_clear_run(sim, id, hero.at)
        {
            return Intent::Reach(hero.at);
        }
        self.head_for(sim, id, PathGoal::To(hero.tile))
    }

    fn flee(&mut self, sim: &mut Sim, id: CharacterId) -> Intent {
        self.head_for(sim, id, PathGoal::From(sim.hero().tile))
    }

    fn seek_target(&mut self, sim: &mut Sim, id: CharacterId) -> Intent {
        let goal = sim.character(id).target.and_then(|target| sim.position_of(target));
        goal.map_or(Intent::Rest, |goal| self.walk_to(sim, id, goal.tile()))
    }

    fn patrol(&mut self, sim: &mut Sim, id: CharacterId) -> Intent {
        let (body, character) = sim.world.here.characters.both_mut(id);
        let Some(path) =
            character.path.filter(|path| path.map == sim.world.current).map(|path| sim.content.object(path))
        else {
            return Intent::Rest;
        };
        let count = path.route.len() as u32;
        let legs = if path.closed { count } else { (2 * count - 2).max(1) };
        let corner =
            |leg: u32| path.route[if leg % legs < count { leg % legs } else { legs - leg % legs } as usize];

        let plan = &mut character.plan;
        let goal = corner(plan.leg);
        let as_near_as_it_gets = plan.goal == Some(goal)
            && ((plan.falls_short && plan.route.is_empty())
                || (plan.route.len() == 1 && body.blocked_ticks > 0));
        if body.at == goal.centre() || as_near_as_it_gets {
            plan.leg = (plan.leg % legs + 1) % legs;
        }
        let goal = corner(plan.leg);
        self.walk_to(sim, id, goal)
    }
}

fn player_intent(input: &mut InputState) -> Intent {
    let turn = input.turn.take();
    let held =
        input.order.into_iter().filter(|&dir| input.held.contains(Input::of(dir)) && Some(dir) != turn);
    let mut dirs = turn.into_iter().chain(held);
    // If `action` was pressed during the last step, the hero stops here so that it takes effect.
    dirs.next().filter(|_| !input.act).map_or(Intent::Rest, |first| Intent::Go(first, dirs.next()))
}
