//! The party as it stands when it meets a troop.

use crate::battle::{Battle, Member};
use crate::content::rpg::Rpg;
use crate::error::Result;
use crate::explore::Route;
use crate::pilot::{Phase, phase};
use crate::sim::{Input, Sim, Who};
use std::collections::BTreeMap;
use std::sync::Arc;

#[derive(Clone)]
pub struct Arrival {
    pub rpg: Arc<Rpg>,
    /// The world with nothing going on in it, so that the battle can begin at once.
    pub sim: Sim,
    pub troop: usize,
    pub character: Option<Who>,
    /// The map on which a route has met the troop.
    pub map: Option<String>,
    pub is_by_chance: bool,
    /// The route itself passes the troop by.
    pub is_detour: bool,
}

impl Arrival {
    /// The game must have a party.
    pub fn new(sim: &Sim, troop: usize, character: Option<Who>) -> Arrival {
        let mut sim = sim.clone();
        let world = &mut sim.world;
        world.script = None;
        world.menu = None;
        world.battle = None;
        world.transition = None;
        world.calls.clear();
        world.callers.clear();
        world.ended = false;
        world.is_lost = false;
        world.party.keep_one_standing();
        let rpg = sim.content.rpg.clone().unwrap_or_default();
        Arrival { rpg, sim, troop, character, map: None, is_by_chance: false, is_detour: false }
    }

    /// The same party in full health, with each member at the level that `level` makes of their own.
    pub fn rested(&self, level: impl Fn(i32) -> i32) -> Arrival {
        let mut arrival = self.clone();
        for member in &mut arrival.sim.world.party.members {
            member.set_level(&self.rpg, level(member.fighter.level));
            member.rest();
        }
        arrival
    }

    fn leader(&self) -> Option<&Member> {
        self.sim.world.party.joined().next()
    }

    pub fn level(&self) -> i32 {
        self.leader().map_or(1, |member| member.fighter.level)
    }

    pub fn exp(&self) -> i32 {
        self.leader().map_or(0, |member| member.exp)
    }

    /// The battle before any of its knots has run.
    pub fn battle(&self) -> Battle {
        let mut battle = self.sim.party_alone(&self.rpg);
        battle.meet(self.troop);
        battle
    }
}

/// The first meeting with each troop: those of the route in their order, and each detour's where its exp puts it.
pub fn along(start: &Sim, route: &Route) -> Result<Vec<Arrival>> {
    let mut arrivals = Vec::new();
    follow(start, &route.inputs, &route.grinds, &mut arrivals)?;
    let on_route = arrivals.len();
    for inputs in &route.detours {
        follow(start, inputs, &BTreeMap::new(), &mut arrivals)?;
    }
    for mut detour in arrivals.split_off(on_route) {
        detour.is_detour = on_route > 0;
        let place = arrivals.iter().rposition(|own| own.exp() <= detour.exp()).map_or(0, |index| index + 1);
        arrivals.insert(place, detour);
    }
    Ok(arrivals)
}

/// Plays some input, and adds the troops that `arrivals` lacks. `grinds` is as in a [`Route`].
fn follow(
    start: &Sim,
    inputs: &[Input],
    grinds: &BTreeMap<usize, usize>,
    arrivals: &mut Vec<Arrival>,
) -> Result<()> {
    let rpg = start.content.rpg()?;
    let mut sim = start.clone();
    let mut before_grinding: BTreeMap<usize, Vec<Member>> = BTreeMap::new();
    for (tick, &input) in inputs.iter().enumerate() {
        if let Some(&troop) = grinds.get(&tick) {
            before_grinding.entry(troop).or_insert_with(|| sim.world.party.members.clone());
        }
        sim.tick(input);
        // Every troop of an encounter area counts as met with the first step there, whichever one chance brings.
        let ground = sim.encounters_on(sim.hero().tile).and_then(|(troops, _)| troops.as_name());
        let roaming = rpg.troops_in(&ground.unwrap_or_default())?;
        let met = match &sim.world.battle {
            Some(own) => vec![own.battle.troop],
            None if phase(&sim) == Phase::Free => roaming.clone(),
            None => continue,
        };
        for troop in met {
            if arrivals.iter().any(|arrival| arrival.troop == troop) {
                continue;
            }
            let mut arrival =
                Arrival::new(&sim, troop, sim.world.battle.as_ref().and_then(|own| own.character));
            arrival.map = Some(sim.map().name.clone());
            arrival.is_by_chance = roaming.contains(&troop);
            // A wall shows only to the party as it was before it began to grind.
            let members = arrival.sim.world.party.members.iter_mut();
            for (member, before) in members.zip(before_grinding.get(&troop).into_iter().flatten()) {
                if before.joined {
                    member.set_exp(rpg, before.exp);
                }
            }
            arrivals.push(arrival);
        }
    }
    Ok(())
}
