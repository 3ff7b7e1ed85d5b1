//! What starts a battle: the order `battle`, the touch of a character, or chance on the way.

use super::{BattlePhase, Encounter};
use crate::content::ObjectRef;
use crate::content::rpg::find;
use crate::content::value::Value;
use crate::error::{Error, Result};
use crate::math::{Tile, TileRect};
use crate::sim::combat::damage::touches;
use crate::sim::orders::call::OrderCall;
use crate::sim::{HERO, Sim, Wait, Who};

/// The mean number of steps between encounters, and the fewest that there ever are.
const USUAL_STEPS: u32 = 24;
const LEAST_STEPS: u32 = 4;
/// A battle's `on_end` may start another, this many deep.
const MOST_CALLERS: usize = 64;

pub fn order(call: &mut OrderCall) -> Result<Wait> {
    let troop = find(&call.sim.content.rpg()?.troops, "troop", call.order.name(0))?;
    if call.sim.world.callers.len() >= MOST_CALLERS {
        return Err(crate::ink::endless());
    }
    call.sim.begin_battle(troop, None);
    if let Some(encounter) = &mut call.sim.world.battle {
        encounter.is_ordered = true;
    }
    Ok(Wait::Battle)
}

impl Sim {
    /// `character` is the one on the map whom a win defeats.
    pub fn begin_battle(&mut self, troop: usize, character: Option<Who>) {
        let Some(rpg) = self.content.rpg.clone() else { return };
        let mut battle = self.party_alone(&rpg);
        battle.meet(troop);
        let music_before = self.world.music.clone();
        if let Some(music) = rpg.troops[troop].music.as_ref().or(rpg.settings.music.as_ref()) {
            self.world.music = Some(music.clone()).filter(|music| music != "none");
            self.world.music_fade = 0;
        }
        self.world.battle = Some(Box::new(Encounter {
            battle,
            character,
            phase: BattlePhase::Entering,
            age: 0,
            events: Vec::new(),
            commands: Vec::new(),
            last_commands: Vec::new(),
            results: Vec::new(),
            held_ticks: 0,
            is_ordered: false,
            music_before,
        }));
        self.world.input.drop_presses();
        self.play_sound("battle");
    }

    /// A property that only a game with a party has, as scripts may have changed it.
    fn battle_property(&self, who: Who, name: &str) -> Option<&Value> {
        self.content.rpg.as_ref()?;
        let written = match who {
            Who::Hero => None,
            Who::Object(object) => {
                let object = self.content.object(object);
                object.custom.get(name).or_else(|| self.content.kind(object.kind?).custom.get(name))
            }
            Who::Spawned { kind, .. } => self.content.kind(kind).custom.get(name),
        };
        self.world.overrides_of(who).find(|(own, _)| *own == name).map(|(_, value)| value).or(written)
    }

    /// Whether touching a character starts a battle.
    pub fn has_troop(&self, who: Who) -> bool {
        self.battle_property(who, "troop").and_then(Value::as_name).is_some_and(|name| name != "none")
    }

    /// The troops that may be met on a tile of this map, and the mean steps between them. An area outranks its map.
    pub fn encounters_on(&self, tile: Tile) -> Option<(&Value, u32)> {
        let map = self.map();
        let property = |name| {
            let areas = map.zones_at(tile).filter(|&index| self.world.here.objects[index].active);
            let areas = areas.map(|index| Who::Object(ObjectRef { map: self.world.current, index }));
            areas.filter_map(|area| self.battle_property(area, name)).last().or(map.custom.get(name))
        };
        let steps =
            property("encounter_steps").and_then(Value::as_number).map_or(USUAL_STEPS, |steps| steps as u32);
        Some((property("encounters")?, steps)).filter(|_| steps > 0 && self.content.rpg.is_some())
    }

    fn begin_one_of(&mut self, troops: &Value, character: Option<Who>) {
        let Some(rpg) = &self.content.rpg else { return };
        match rpg.troops_in(&troops.as_name().unwrap_or_default()) {
            Ok(troops) if troops.is_empty() => {}
            Ok(troops) => {
                let chosen = troops[self.world.rng.below(troops.len() as u32) as usize];
                self.begin_battle(chosen, character);
            }
            Err(error) => {
                self.world.party.steps = 0;
                self.world.party.touch_cooldown = super::TOUCH_COOLDOWN_TICKS;
                self.failures.push(Error::about(error, format!("on map `{}`", self.map().name)));
            }
        }
    }
}

/// Counts a step of the hero's on which nothing else has happened, and says whether it has met a troop.
pub fn step(sim: &mut Sim, tile: Tile) -> bool {
    let Some((troops, mean)) = sim.content.rpg.as_ref().and_then(|_| sim.encounters_on(tile)) else {
        return false;
    };
    let troops = troops.clone();
    let safe = (mean / 2).max(LEAST_STEPS - 1);
    let party = &mut sim.world.party;
    party.steps = party.steps.saturating_add(1);
    if party.steps > safe && sim.world.rng.below(mean.saturating_sub(safe).max(1)) == 0 {
        sim.begin_one_of(&troops, None);
    }
    sim.world.battle.is_some()
}

/// Starts the battle of a character who touches the hero.
pub fn touch(sim: &mut Sim) {
    if sim.world.is_in_scene()
        || !sim.world.calls.is_empty()
        || !sim.hero().active
        || sim.hop_of(HERO).is_some()
    {
        return;
    }
    if sim.world.party.touch_cooldown > 0 {
        sim.world.party.touch_cooldown -= 1;
        return;
    }
    let hero = sim.hero();
    let is_touching = |id: &_| {
        let body = sim.body(*id);
        sim.characters().named(*id).is_some()
            && touches(body, hero)
            && sim.terrain().in_sight(body.at, hero.at)
    };
    let near =
        sim.characters_in(TileRect::around(hero.tile, 4)).filter(is_touching).map(|id| sim.character(id).who);
    if let Some(who) = near.filter(|&who| sim.has_troop(who)).min()
        && let Some(troops) = sim.battle_property(who, "troop").cloned()
    {
        sim.begin_one_of(&troops, Some(who));
    }
}
