//! The end of a battle: its rewards, and the way back to the map.

use super::{BattlePhase, Encounter, TOUCH_COOLDOWN_TICKS, run_knot};
use crate::battle::Outcome;
use crate::error::Error;
use crate::sim::combat::damage;
use crate::sim::purse::Purse;
use crate::sim::{Input, Sim, Who, background};

/// One line of the results.
#[derive(Clone, Copy)]
pub enum ResultLine {
    Exp(i32),
    Money(i32),
    Found { item: usize, count: usize },
    Level { member: usize, level: i32 },
    Learnt { member: usize, skill: usize },
}

impl Encounter {
    /// The results come up a line at a time.
    pub const TICKS_PER_RESULT: u32 = 10;

    /// Whether the results have more than experience and money, such as a drop or a new level.
    pub(super) fn has_news(&self) -> bool {
        self.results.iter().any(|line| !matches!(line, ResultLine::Exp(_) | ResultLine::Money(_)))
    }

    /// How many lines of the results have come up.
    pub fn results_shown(&self) -> usize {
        ((self.age / Encounter::TICKS_PER_RESULT) as usize).min(self.results.len())
    }
}

pub(super) fn show_results(sim: &mut Sim, encounter: &mut Encounter) {
    encounter.begin(BattlePhase::Results);
    if encounter.battle.outcome() != Some(Outcome::Won) {
        return;
    }
    let rpg = encounter.battle.rpg.clone();
    let rewards = encounter.battle.rewards(&mut sim.world.rng);
    sim.play_sound("victory");
    // A fanfare would clash with the battle's tune.
    if sim.content.sounds.contains_key("victory") {
        sim.world.music = None;
    }
    encounter.results.extend((rewards.exp > 0).then_some(ResultLine::Exp(rewards.exp)));
    if let Some(purse) = sim.battle_purse().filter(|_| rewards.money > 0) {
        purse.add(sim, rewards.money);
        encounter.results.push(ResultLine::Money(rewards.money));
    }
    for alike in rewards.items.chunk_by(|one, other| one == other) {
        sim.add_items(alike[0], alike.len() as i32);
        encounter.results.push(ResultLine::Found { item: alike[0], count: alike.len() });
    }
    let members = sim.world.party.members.iter_mut().enumerate();
    for (member, state) in members.filter(|(_, state)| state.joined && state.fighter.is_standing()) {
        let before = state.fighter.level;
        state.set_exp(&rpg, state.exp.saturating_add(rewards.exp));
        let level = state.fighter.level;
        encounter.results.extend((level > before).then_some(ResultLine::Level { member, level }));
        let learnt = rpg.members[member].skills.iter().filter(|(_, at)| (before + 1..=level).contains(at));
        encounter.results.extend(learnt.map(|&(skill, _)| ResultLine::Learnt { member, skill }));
    }
    sim.copy_party_to(&mut encounter.battle);
}

impl Sim {
    /// A line of the results in the player's language.
    pub fn words_of_result(&self, line: ResultLine) -> String {
        let Some(rpg) = &self.content.rpg else { return String::new() };
        let words = &self.content.words;
        match line {
            ResultLine::Exp(exp) => words.with("{} EXP", exp),
            ResultLine::Money(money) => {
                let name =
                    self.battle_purse().and_then(|purse| purse.balance(self)).map_or("", |(name, _)| name);
                format!("{money} {name}")
            }
            ResultLine::Found { item, count: 1 } => words.with("Found {}", &self.content.items[item].title),
            ResultLine::Found { item, count } => {
                words.with("Found {}", format!("{} ×{count}", self.content.items[item].title))
            }
            ResultLine::Level { member, level } => {
                format!("{}: {}", self.name_of_member(rpg, member), words.with("Level {}", level))
            }
            ResultLine::Learnt { member, skill } => {
                format!(
                    "{}: {}",
                    self.name_of_member(rpg, member),
                    words.with("Learnt {}", &rpg.skills[skill].title)
                )
            }
        }
    }

    /// The variable that `money` under `[battle]` names.
    pub fn battle_purse(&self) -> Option<Purse> {
        Purse::named(self, self.content.rpg.as_ref()?.settings.money.as_ref()?).ok()
    }
}

/// The results close by themselves. A press brings up all their lines, and another closes them.
pub(super) fn read_results(encounter: &mut Encounter, pressed: Input) {
    /// A press in the first ticks was meant for the battle.
    const IGNORED_TICKS: u32 = 8;
    let stay = match encounter.battle.outcome() {
        Some(Outcome::Fled) => 10,
        _ if encounter.has_news() => 100,
        _ => 45,
    };
    let all_shown = encounter.results.len() as u32 * Encounter::TICKS_PER_RESULT;
    let is_pressed = pressed.contains(Input::ACTION) && encounter.age > IGNORED_TICKS;
    if encounter.age >= all_shown + stay || (is_pressed && encounter.age > all_shown) {
        encounter.begin(BattlePhase::Leaving);
    } else if is_pressed {
        encounter.age = all_shown;
    }
}

fn return_to_map(sim: &mut Sim, encounter: &Encounter, outcome: Outcome) {
    sim.remove_battle_states(&encounter.battle.rpg);
    let world = &mut sim.world;
    world.menu = None;
    world.music.clone_from(&encounter.music_before);
    world.music_fade = 0;
    world.waits_without_input = 0;
    world.fire_is_spent = world.input.held.contains(Input::FIRE);
    world.party.steps = 0;
    world.party.touch_cooldown = TOUCH_COOLDOWN_TICKS;
    world.party.last_outcome = Some(outcome);
    if let Some(caller) = world.callers.last_mut().filter(|_| encounter.is_ordered) {
        caller.battle_outcome = Some(outcome);
    }
}

pub(super) fn leave(sim: &mut Sim, encounter: &Encounter) {
    let rpg = &encounter.battle.rpg;
    let troop = &rpg.troops[encounter.battle.troop];
    let outcome = encounter.battle.outcome().unwrap_or(Outcome::Fled);
    return_to_map(sim, encounter, outcome);
    if let Some(id) = encounter.character.and_then(|who| sim.characters().find(who))
        && outcome == Outcome::Won
        && sim.body(id).active
    {
        damage::defeat(sim, id, Some(Who::Hero));
    }
    let is_final = outcome == Outcome::Lost && !troop.can_lose;
    if is_final && rpg.settings.on_defeat.is_none() {
        sim.world.ended = true;
        sim.world.is_lost = true;
    } else if outcome == Outcome::Lost {
        for member in sim.world.party.members.iter_mut().filter(|member| member.joined) {
            member.fighter.hp = 1;
        }
    }
    if !is_final {
        return run_knot(sim, encounter, &troop.on_end);
    }
    if let Some(trace) = &mut sim.trace {
        trace.defeated_at = Some(sim.world.tick);
    }
    // The story that led to the battle was written for a party that lives through it.
    for caller in std::mem::take(&mut sim.world.callers) {
        background::drop_script(sim, &caller);
    }
    run_knot(sim, encounter, &rpg.settings.on_defeat);
}

/// Ends a battle in which a formula has failed or which can never end, and the knot that ordered it.
pub(super) fn abandon(sim: &mut Sim, encounter: &Encounter, error: Error) {
    return_to_map(sim, encounter, Outcome::Fled);
    sim.world.party.keep_one_standing();
    sim.failures.push(error.in_file(&encounter.battle.rpg.file));
    if let Some(caller) = sim.world.callers.pop_if(|_| encounter.is_ordered) {
        background::drop_script(sim, &caller);
    }
}
