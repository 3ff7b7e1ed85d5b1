//! A battle on the screen. It plays the rules of [`crate::battle`] an action at a time, and the map stands still meanwhile.

mod ending;
pub mod start;

pub use ending::ResultLine;

use crate::battle::{Ability, Action, Battle, Command, Event, Events, FighterId, Side};
use crate::error::Result;
use crate::math::Point;
use crate::sim::screens::commands::CommandMenu;
use crate::sim::{Call, Input, Purpose, Script, Sim, Wait, Who, screens};

#[rustfmt::skip]
const FOE_PLACES: [(i32, i32); 8] = [(200, 262), (116, 214), (108, 302), (284, 212), (288, 318), (44, 258), (200, 192), (228, 340)];
/// After a battle, no touch starts another for so many ticks.
const TOUCH_COOLDOWN_TICKS: u16 = 75;
/// `action` repeats the last commands once it has been held for so many ticks.
const HOLD_TICKS: u32 = 15;

#[derive(Clone)]
pub struct Encounter {
    pub battle: Battle,
    /// The character on the map whose touch began it.
    pub character: Option<Who>,
    pub phase: BattlePhase,
    /// Ticks since the phase began.
    pub age: u32,
    /// What has happened in this phase.
    pub events: Events,
    /// The commands that have been chosen for this turn so far, by the place of each member.
    pub commands: Vec<Command>,
    /// The last command of each member, with their index among the game's members.
    last_commands: Vec<(usize, Command)>,
    pub results: Vec<ResultLine>,
    held_ticks: u32,
    /// Whether the order `battle` began it. The knot that gave the order then waits as the last of the world's `callers`.
    pub is_ordered: bool,
    music_before: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum BattlePhase {
    Entering,
    /// The knot `on_start` has run, if there is one.
    Started,
    /// So has `on_turn`.
    TurnBegun,
    Choosing,
    Acting(Action),
    /// States do their damage at the end of a turn.
    Upkeep,
    Results,
    Leaving,
}

impl Encounter {
    /// The map is covered in the first half of this, and the battle is uncovered in the second.
    pub const ENTERING_TICKS: u32 = 32;
    pub const LEAVING_TICKS: u32 = 20;
    /// The tick of an action on which it lands, and its whole length.
    pub const IMPACT: u32 = 10;
    pub const ACTION_TICKS: u32 = 30;
    const UPKEEP_TICKS: u32 = 20;

    fn begin(&mut self, phase: BattlePhase) {
        self.phase = phase;
        self.age = 0;
        self.events.clear();
    }

    /// Where a fighter's feet are on the screen while they wait.
    pub fn home(&self, id: FighterId) -> Point {
        let spread = 2 * id.index as i32 + 1 - self.battle.party.len() as i32;
        let (x, y) = if id.side == Side::Party {
            (516 + 16 * spread, 272 + 22 * spread)
        } else {
            FOE_PLACES[id.index]
        };
        Point::new(x, y)
    }

    /// The member whose command is asked for.
    pub fn chooser(&self) -> Option<FighterId> {
        let index = self.commands.len();
        (self.phase == BattlePhase::Choosing && index < self.battle.party.len())
            .then_some(FighterId { side: Side::Party, index })
    }

    /// Whether a member could be given an ability, given what the others have been told to use.
    pub fn allows(&self, member: FighterId, ability: Ability) -> bool {
        let promised = self.commands.iter().filter(|command| command.ability == ability).count() as i32;
        self.battle.can_do(member, ability)
            && !matches!(ability, Ability::Item(item) if promised >= self.battle.count_of(item))
    }

    /// Takes back the last command that the player gave in this turn, and says whether there was one.
    pub(super) fn take_back(&mut self) -> bool {
        let battle = &self.battle;
        let last = (0..self.commands.len()).rfind(|&index| battle.party[index].can_act(&battle.rpg));
        self.commands.truncate(last.unwrap_or(self.commands.len()));
        last.is_some()
    }

    /// The command that holding `action` gives a member. It is their last one, but an attack in place of an item or a flight.
    fn repeated(&self, member: FighterId) -> Command {
        let definition = self.battle.fighter(member).definition;
        let last =
            self.last_commands.iter().find(|(member, _)| *member == definition).map(|(_, command)| *command);
        let last = last.filter(|command| matches!(command.ability, Ability::Skill(_) | Ability::Guard));
        last.and_then(|command| self.battle.aimed(member, command)).unwrap_or(Command::ATTACK)
    }
}

/// Puts the knot that ordered the battle aside, so that the battle's own knots can be the scene.
pub fn set_caller_aside(sim: &mut Sim) {
    if let Some(caller) = sim.world.script.take_if(|script| matches!(script.wait, Wait::Battle)) {
        sim.world.callers.push(Script { wait: Wait::Nothing, ..caller });
    }
}

/// Runs one tick of the battle, in which none of its knots is running.
pub fn advance(sim: &mut Sim, pressed: Input) {
    screens::handle_input(sim, pressed);
    sim.world.input.drop_presses();
    let Some(mut encounter) = sim.world.battle.take() else { return };
    encounter.held_ticks =
        if sim.world.input.held.contains(Input::ACTION) { encounter.held_ticks + 1 } else { 0 };
    let mut result = Ok(());
    // A held key also doubles the pace, but it leaves time to read of a level or a find.
    for _ in 0..if encounter.held_ticks >= HOLD_TICKS && !encounter.has_news() { 2 } else { 1 } {
        if result.is_ok() && sim.world.script.is_none() {
            result = step(sim, &mut encounter, pressed);
        }
    }
    match result {
        Err(error) => ending::abandon(sim, &encounter, error),
        Ok(()) if encounter.phase == BattlePhase::Leaving && encounter.age >= Encounter::LEAVING_TICKS => {
            ending::leave(sim, &encounter)
        }
        Ok(()) => sim.world.battle = Some(encounter),
    }
}

fn step(sim: &mut Sim, encounter: &mut Encounter, pressed: Input) -> Result<()> {
    encounter.age = encounter.age.saturating_add(1);
    let rpg = encounter.battle.rpg.clone();
    let troop = &rpg.troops[encounter.battle.troop];
    match encounter.phase {
        BattlePhase::Entering if encounter.age >= Encounter::ENTERING_TICKS => {
            encounter.begin(BattlePhase::Started);
            run_knot(sim, encounter, &troop.on_start);
        }
        BattlePhase::Started => begin_turn(sim, encounter),
        BattlePhase::TurnBegun => {
            sim.copy_party_to(&mut encounter.battle);
            if encounter.battle.outcome().is_some() {
                ending::show_results(sim, encounter);
                return Ok(());
            }
            encounter.battle.check_can_end()?;
            encounter.begin(BattlePhase::Choosing);
            return choose(sim, encounter);
        }
        BattlePhase::Choosing => return choose(sim, encounter),
        BattlePhase::Acting(action) if encounter.age == Encounter::IMPACT => {
            encounter.battle.resolve(action, &mut sim.world.rng, &mut encounter.events)?;
            sim.copy_party_from(&encounter.battle);
            play_sounds(sim, encounter, encounter.battle.skill_of(action.command.ability));
        }
        BattlePhase::Acting(_) if encounter.age >= Encounter::ACTION_TICKS => return act(sim, encounter),
        BattlePhase::Upkeep if encounter.age >= Encounter::UPKEEP_TICKS || encounter.events.is_empty() => {
            begin_turn(sim, encounter)
        }
        BattlePhase::Results => ending::read_results(encounter, pressed),
        BattlePhase::Entering | BattlePhase::Acting(_) | BattlePhase::Upkeep | BattlePhase::Leaving => {}
    }
    Ok(())
}

fn run_knot(sim: &mut Sim, encounter: &Encounter, knot: &Option<String>) {
    let call = |knot: &String| Call::of(knot.clone(), encounter.character.unwrap_or(Who::Hero));
    sim.world.script = knot.as_ref().map(|knot| Script::new(call(knot), Purpose::Called));
}

fn begin_turn(sim: &mut Sim, encounter: &mut Encounter) {
    sim.copy_party_to(&mut encounter.battle);
    encounter.begin(BattlePhase::TurnBegun);
    encounter.commands.clear();
    if encounter.battle.outcome().is_none() {
        run_knot(sim, encounter, &encounter.battle.rpg.troops[encounter.battle.troop].on_turn);
    }
}

/// Opens the commands of the next member who can act, or begins the turn when all have theirs.
fn choose(sim: &mut Sim, encounter: &mut Encounter) -> Result<()> {
    while let Some(member) = encounter.chooser() {
        if encounter.held_ticks < HOLD_TICKS
            && encounter.battle.fighter(member).can_act(&encounter.battle.rpg)
        {
            if sim.world.menu.is_none() {
                sim.world.menu = Some(CommandMenu::open(encounter, member));
            }
            return Ok(());
        }
        sim.world.menu = None;
        encounter.commands.push(encounter.repeated(member));
    }
    encounter.last_commands = encounter
        .battle
        .party
        .iter()
        .map(|member| member.definition)
        .zip(encounter.commands.iter().copied())
        .collect();
    encounter.battle.begin_turn(&encounter.commands);
    act(sim, encounter)
}

/// Begins the next action, or else ends the turn.
fn act(sim: &mut Sim, encounter: &mut Encounter) -> Result<()> {
    if let Some(action) = encounter.battle.next_action(&mut sim.world.rng)? {
        encounter.begin(BattlePhase::Acting(action));
        return Ok(());
    }
    encounter.begin(BattlePhase::Upkeep);
    encounter.battle.end_turn(&mut sim.world.rng, &mut encounter.events)?;
    encounter.events.retain(|(_, event)| !matches!(event, Event::Cured(_)));
    sim.copy_party_from(&encounter.battle);
    play_sounds(sim, encounter, None);
    Ok(())
}

fn play_sounds(sim: &mut Sim, encounter: &Encounter, skill: Option<usize>) {
    if let Some(sound) = skill.and_then(|skill| encounter.battle.rpg.skills[skill].sound.clone()) {
        sim.sounds.push(sound.into());
    }
    for (fighter, event) in &encounter.events {
        sim.play_sound(match event {
            Event::Hurt { .. } if fighter.side == Side::Party => "hurt",
            Event::Hurt { .. } => "hit",
            Event::Healed(_) | Event::Restored(_) | Event::Cured(_) => "heal",
            Event::Fell => "defeat",
            Event::Missed | Event::FailedToEscape => "clang",
            Event::Afflicted(_) | Event::Appeared | Event::Escaped => continue,
        });
    }
}
