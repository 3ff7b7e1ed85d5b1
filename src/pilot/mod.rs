//! Turns goals, such as `talk elder`, into input. A pilot only reads the world, and presses what a player could.

mod battles;
pub mod care;
mod destination;
mod dodge;
mod fight;
mod go;
mod items;
mod names;
mod retreat;
mod route;
mod scene;
mod script;
mod steer;
mod stride;
mod talk;
mod typing;
mod walker;
mod weapon;

pub use crate::content::MapTile;
pub use battles::MOST_TURNS;
pub use destination::is_fixed;
pub use route::crowds;
#[cfg(any(feature = "cli", feature = "page"))]
pub use scene::take_row;
pub use scene::{Phase, phase, press};
pub use script::InputScript;
pub use stride::landing;
pub use weapon::is_immune;

use crate::battle::Command;
use crate::content::order::Place;
use crate::error::{Error, Result, excerpt};
use crate::math::{Dir, TILE, Tile};
use crate::sim::{BattlePhase, Input, Mode, Sim, Who};
use fight::Fight;
use go::Go;
use scene::ChoicePick;
use std::fmt;
use talk::Talk;
use walker::Walker;

/// One hour in ticks. Walks and fights give up long before, so this limit only stops an endless scene.
const MOST_TICKS: u32 = 108_000;
/// After so many presses of `action` in one goal, the dialogue is taken to be an endless loop.
const MOST_PRESSES: u32 = 4000;

/// Below these shares of their hp, in percent, a member is healed: by `prepare`, and between the battles of a walk.
pub const HEALTHY: i32 = 75;
const HURT: i32 = 50;

#[derive(Clone, Debug, PartialEq)]
pub enum Goal {
    GoTo(Place),
    Talk(String),
    Skip,
    Choose(String),
    Fight(String),
    Buy(String),
    Sell(String),
    Use(String),
    Type(String),
    Win,
    Flee,
    /// One command in a battle: a skill, and perhaps its target.
    Act(String, Option<String>),
    /// A member and an item.
    Equip(String, String),
    /// Wears the best that the bag has, and heals the party.
    Prepare,
    /// This goal and those below it are for Rust callers such as the explorer, and cannot be written in input text.
    GoToTile(usize, Tile),
    GoToWho(Who),
    TalkTo(Who),
    ChooseIndex(usize),
    /// Fights a foe. A target with an `on_hit` but no health is struck once.
    FightWho(Who),
    /// Presses nothing for as long as the player has control.
    Stand,
    /// Fights a battle out with attacks alone.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    Mash,
}

/// Writes the goal as it is written in input text.
impl fmt::Display for Goal {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let word = |name: &str| {
            let is_plain = name.chars().all(|letter| letter.is_alphanumeric() || "_-:.".contains(letter));
            if is_plain { excerpt(name) } else { format!("\"{}\"", excerpt(name)) }
        };
        match self {
            Goal::GoTo(Place::Tile(tile)) | Goal::GoToTile(_, tile) => {
                write!(out, "goto {} {}", tile.x, tile.y)
            }
            Goal::GoTo(Place::Object(name)) => write!(out, "goto {}", word(name)),
            Goal::Talk(name) => write!(out, "talk {}", word(name)),
            Goal::Win | Goal::Mash => out.write_str("win"),
            Goal::Flee => out.write_str("flee"),
            Goal::Prepare => out.write_str("prepare"),
            Goal::Act(skill, None) => write!(out, "act {}", word(skill)),
            Goal::Act(skill, Some(target)) => write!(out, "act {} {}", word(skill), word(target)),
            Goal::Equip(member, item) => write!(out, "equip {} {}", word(member), word(item)),
            Goal::Skip => out.write_str("skip"),
            Goal::Stand => out.write_str("wait"),
            Goal::Choose(words) => write!(out, "choose \"{}\"", excerpt(words)),
            Goal::Fight(name) => write!(out, "fight {}", word(name)),
            Goal::Buy(name) => write!(out, "buy {}", word(name)),
            Goal::Sell(name) => write!(out, "sell {}", word(name)),
            Goal::Type(text) => write!(out, "type \"{}\"", excerpt(text)),
            Goal::Use(name) => write!(out, "use {}", word(name)),
            Goal::GoToWho(_) => out.write_str("goto"),
            Goal::TalkTo(_) => out.write_str("talk"),
            Goal::ChooseIndex(_) => out.write_str("choose"),
            Goal::FightWho(_) => out.write_str("fight"),
        }
    }
}

/// A goal whose names have been looked up. The lookup waits until any scene is over, since a scene may change what they
/// mean.
#[derive(Clone)]
enum ActiveGoal {
    Go(Go),
    Talk(Talk),
    Fight(Fight),
    /// Walks up to a character whose touch starts a battle.
    Meet(Go),
}

impl ActiveGoal {
    fn against(sim: &Sim, who: Who) -> ActiveGoal {
        let is_standing = names::find(sim, who).is_some_and(|own| own.is_active);
        if is_standing && sim.has_troop(who) {
            ActiveGoal::Meet(Go::to_who(who))
        } else {
            ActiveGoal::Fight(Fight::new(who))
        }
    }
}

#[derive(Clone)]
pub struct Pilot {
    goal: Goal,
    task: Option<ActiveGoal>,
    walker: Walker,
    ticks: u32,
    presses: u32,
    /// The goal is met, and the pilot only has to release `action` and come out of any door.
    is_met: bool,
    /// There has been a battle during this goal, and the character whose touch began the latest, if one did.
    fought: Option<Option<Who>>,
    /// A battle has come to its end during this goal, so any that follows is another.
    has_seen_an_end: bool,
    /// The commands that are being given in this turn of a battle.
    commands: Vec<Command>,
}

impl Pilot {
    pub fn new(goal: Goal) -> Pilot {
        Pilot {
            goal,
            task: None,
            walker: Walker::default(),
            ticks: 0,
            presses: 0,
            is_met: false,
            fought: None,
            has_seen_an_end: false,
            commands: Vec::new(),
        }
    }

    /// Holds `run` on the way.
    pub fn running(mut self) -> Pilot {
        self.walker.runs = true;
        self
    }

    /// Also runs up to a harmless target of a fight, and leaves all dodging to the caller.
    pub fn hurrying(mut self) -> Pilot {
        self.walker.hurries = true;
        self.running()
    }

    /// Steps on these tiles only if there is no other way.
    pub fn avoiding(mut self, spots: impl Iterator<Item = MapTile>) -> Pilot {
        self.walker.avoid(spots);
        self
    }

    /// The input for the next tick, or `None` once the goal is met. Each input must be played before the next call.
    pub fn next(&mut self, sim: &Sim) -> Result<Option<Input>> {
        self.ticks += 1;
        if !self.is_met {
            match self.work(sim) {
                Ok(Some(input)) => return Ok(Some(input)),
                Ok(None) => self.is_met = true,
                Err(error) => return Err(self.failure(sim, error)),
            }
        }
        // The bag stays open after an item has been used on someone.
        if matches!(self.goal, Goal::Use(_) | Goal::Equip(..)) && sim.world.mode() == Mode::Bag {
            return Ok(Some(scene::press(sim, Input::BAG)));
        }
        // `action` is released first, or an `action` that follows the goal would not count as a new press.
        let holds_action = sim.world.input.held.contains(Input::ACTION) && !sim.world.ended;
        Ok(((holds_action && self.ticks > 1) || scene::is_in_doorway(sim)).then_some(Input::NONE))
    }

    fn work(&mut self, sim: &Sim) -> Result<Option<Input>> {
        if self.ticks > MOST_TICKS || self.presses > MOST_PRESSES {
            return Err(Error::new("the scene never ends"));
        }
        let phase = scene::phase(sim);
        if let Some(battle) = &sim.world.battle {
            self.fought = Some(battle.character);
        }
        if phase != Phase::Battle {
            self.commands.clear();
        }
        let answer = match &self.goal {
            Goal::Win | Goal::Flee | Goal::Mash | Goal::Act(..) => return self.do_battle(sim, phase),
            Goal::Prepare if matches!(sim.world.mode(), Mode::Play | Mode::Bag) && phase != Phase::Scene => {
                let chore = care::best_gear(sim, |_| true).or_else(|| care::first_aid(sim, HEALTHY));
                let close = || sim.world.menu.as_ref().map(|_| scene::press(sim, Input::BAG));
                return Ok(chore.map(|chore| care::toward(sim, chore)).or_else(close));
            }
            Goal::Stand => return Ok((phase == Phase::Free).then_some(Input::NONE)),
            Goal::Skip => None,
            Goal::Choose(words) => Some(ChoicePick::Words(words)),
            Goal::ChooseIndex(index) => Some(ChoicePick::Index(*index)),
            Goal::Buy(_) | Goal::Sell(_) | Goal::Use(_) | Goal::Type(_) | Goal::Equip(..) | Goal::Prepare => {
                return self.work_screen(sim, phase).map(Some);
            }
            _ => return self.pursue(sim, phase),
        };
        match (phase, answer) {
            (Phase::Scene, _) => Ok(Some(self.advance_dialogue(sim))),
            // The step may end on a trigger.
            (Phase::Free, _) if scene::is_between_tiles(sim) => Ok(Some(Input::NONE)),
            (_, None) => Ok(None),
            (Phase::Choice, Some(answer)) => {
                let input = scene::choose(sim, answer)?;
                self.is_met = input == Input::ACTION;
                Ok(Some(input))
            }
            (Phase::Ended, _) => Err(Error::new("the game has ended")),
            (Phase::Menu, Some(answer)) if let Some(input) = scene::choose_entry(sim, answer)? => {
                self.is_met = input == Input::ACTION;
                Ok(Some(input))
            }
            (Phase::Menu, _) => Err(Error::new("a menu is open, and no choice is offered")
                .help("work it with `buy`, `sell`, `use` or `type`, or close it with `fire`")),
            (Phase::Battle, _) => {
                Err(Error::new("a battle asks for a command").help("give it with `act`, `win` or `flee`"))
            }
            (Phase::Free, _) => Err(Error::new("no choice is offered")),
        }
    }

    /// One tick of a goal that gives commands in a battle. `win` is met when the battle is over, however it has gone.
    fn do_battle(&mut self, sim: &Sim, phase: Phase) -> Result<Option<Input>> {
        let is_one_command = matches!(self.goal, Goal::Act(..));
        let is_leaving = sim.world.battle.as_ref().is_some_and(|own| own.phase == BattlePhase::Leaving);
        self.has_seen_an_end |= is_leaving;
        let is_over = sim.world.battle.is_none() || sim.world.ended || (self.has_seen_an_end && !is_leaving);
        let input = match (phase, &self.goal) {
            _ if self.fought.is_some() && !is_one_command && is_over => return Ok(None),
            (Phase::Scene, _) => return Ok(Some(self.advance_dialogue(sim))),
            (Phase::Free, _) if scene::is_between_tiles(sim) => return Ok(Some(Input::NONE)),
            (Phase::Choice, _) => return Err(scene::unanswered(sim)),
            (Phase::Ended, _) => return Err(Error::new("the game has ended")),
            (_, Goal::Act(skill, target)) => battles::act(sim, skill, target.as_deref())?,
            (_, Goal::Flee) => battles::flee(sim)?,
            (_, Goal::Mash) => battles::mash(sim)?,
            _ => battles::fight_carefully(sim, &mut self.commands)?,
        };
        self.is_met = is_one_command && scene::is_last_press(sim, input);
        Ok(Some(input))
    }

    /// One tick of a goal that works one of the screens.
    fn work_screen(&mut self, sim: &Sim, phase: Phase) -> Result<Input> {
        let input = match (phase, &self.goal) {
            (Phase::Scene, _) => return Ok(self.advance_dialogue(sim)),
            (Phase::Choice, _) => return Err(scene::unanswered(sim)),
            (Phase::Ended, _) => return Err(Error::new("the game has ended")),
            // The step may end on a trigger.
            (Phase::Free, _) if scene::is_between_tiles(sim) => Input::NONE,
            (Phase::Battle, Goal::Use(name)) => battles::act(sim, name, None)?,
            (Phase::Battle, _) => return battles::fight_carefully(sim, &mut self.commands),
            (_, Goal::Prepare) => return scene::close_menu(sim),
            (_, Goal::Equip(member, item)) => items::equip(sim, member, item)?,
            (_, Goal::Buy(name)) => items::buy(sim, phase, name)?,
            (_, Goal::Sell(name)) => items::sell(sim, name)?,
            (_, Goal::Use(name)) => items::use_from_bag(sim, name)?,
            (_, Goal::Type(text)) => typing::next_button(sim, text)?,
            _ => return Err(Error::new("it names no item")),
        };
        self.is_met = scene::is_last_press(sim, input);
        Ok(input)
    }

    /// One tick of a goal that takes the hero somewhere.
    fn pursue(&mut self, sim: &Sim, phase: Phase) -> Result<Option<Input>> {
        if self.task.is_none() && matches!(phase, Phase::Free | Phase::Ended) {
            self.task = Some(self.look_up(sim)?);
        }
        let is_met = match &mut self.task {
            Some(ActiveGoal::Go(go)) => go.has_arrived(sim, &self.walker),
            Some(ActiveGoal::Fight(fight)) => fight.is_won(sim, &mut self.walker),
            Some(ActiveGoal::Meet(go)) => sim.world.battle.is_none() && self.fought == Some(go.who()),
            Some(ActiveGoal::Talk(_)) => false,
            None if phase == Phase::Choice => {
                matches!(self.look_up(sim), Ok(ActiveGoal::Fight(fight)) if fight.is_down(sim) || fight.has_yielded(sim))
            }
            None => false,
        };
        // A battle that the story orders on arrival is left for the next goal, as a line of dialogue is.
        let is_ordered = matches!(self.task, Some(ActiveGoal::Go(_)))
            && sim.world.battle.as_ref().is_some_and(|encounter| encounter.is_ordered);
        if is_met && (sim.world.battle.is_none() || is_ordered) {
            return Ok(None);
        }
        // After a battle on the way, the party is patched up before it walks on.
        if self.fought.is_some()
            && matches!((sim.world.mode(), phase), (Mode::Bag, _) | (_, Phase::Free))
            && let Some(chore) = care::first_aid(sim, HURT)
        {
            return Ok(Some(care::toward(sim, chore)));
        }
        if phase != Phase::Free {
            self.walker.interrupt();
        }
        match (phase, &mut self.task) {
            (Phase::Ended, _) => Err(Error::new("the game has ended")),
            (Phase::Choice, _) => Err(scene::unanswered(sim)),
            (Phase::Battle, _) => battles::fight_carefully(sim, &mut self.commands).map(Some),
            (Phase::Menu, _) => scene::close_menu(sim).map(Some),
            (Phase::Scene, _) | (_, None) => Ok(Some(self.advance_dialogue(sim))),
            (Phase::Free, Some(task)) => {
                self.walker.spend_tick(sim)?;
                if sim.world.hit_stop > 0 || sim.world.fire_is_spent || sim.hero_is_carried() {
                    return Ok(Some(Input::NONE));
                }
                match task {
                    ActiveGoal::Go(go) => go.next(sim, &mut self.walker),
                    ActiveGoal::Meet(go) => {
                        let input = go.next(sim, &mut self.walker)?;
                        // A hero who moves freely stops short of a touch, and so leans on.
                        let way = go.who().and_then(|who| sim.position_of(who)).map(|at| at - sim.hero().at);
                        let lean = way.filter(|way| way.shorter_than(2 * TILE) && !sim.hero().on_grid());
                        Ok(lean.map(|way| Input::of(Dir::toward(way).0)).or(input).or(Some(Input::NONE)))
                    }
                    ActiveGoal::Fight(fight) => fight.next(sim, &mut self.walker).map(Some),
                    ActiveGoal::Talk(talk) => {
                        let input = talk.next(sim, &mut self.walker)?;
                        self.is_met = input == Input::ACTION;
                        Ok(Some(input))
                    }
                }
            }
        }
    }

    fn look_up(&self, sim: &Sim) -> Result<ActiveGoal> {
        Ok(match &self.goal {
            Goal::GoTo(Place::Tile(tile)) => ActiveGoal::Go(Go::to_tile(sim, (sim.world.current, *tile))?),
            Goal::GoTo(Place::Object(name)) => ActiveGoal::Go(Go::to_name(sim, name)?),
            Goal::GoToTile(map, tile) => ActiveGoal::Go(Go::to_tile(sim, (*map, *tile))?),
            Goal::GoToWho(who) => ActiveGoal::Go(Go::to_who(*who)),
            Goal::Talk(name) => ActiveGoal::Talk(Talk::new(names::other(sim, name)?)),
            Goal::TalkTo(who) => ActiveGoal::Talk(Talk::new(*who)),
            Goal::Fight(name) => ActiveGoal::against(sim, names::other(sim, name)?),
            Goal::FightWho(who) => ActiveGoal::against(sim, *who),
            _ => {
                return Err(Error::new("it leads nowhere"));
            }
        })
    }

    fn advance_dialogue(&mut self, sim: &Sim) -> Input {
        if sim.world.dialogue().is_none() {
            return Input::NONE;
        }
        let input = scene::press(sim, Input::ACTION);
        if input == Input::ACTION {
            self.presses += 1;
        }
        input
    }

    fn failure(&self, sim: &Sim, error: Error) -> Error {
        let detail = error.detail();
        let Tile { x, y } = sim.world.hero().tile;
        let goal = &self.goal;
        let cause = &detail.cause;
        let map = &sim.map().name;
        let sought = self.whereabouts(sim).unwrap_or_default();
        let failure =
            Error::new(format!("cannot `{goal}`: {cause}; the hero got to {x},{y} on map `{map}`{sought}"));
        match &detail.help {
            Some(help) => failure.help(help),
            None => failure,
        }
    }

    /// The end of a failure's message, which says where the thing that the goal names is now.
    fn whereabouts(&self, sim: &Sim) -> Option<String> {
        let (Goal::GoTo(Place::Object(name)) | Goal::Talk(name) | Goal::Fight(name)) = &self.goal else {
            return None;
        };
        let who = match self.task.clone().or_else(|| self.look_up(sim).ok())? {
            ActiveGoal::Go(go) | ActiveGoal::Meet(go) => go.who()?,
            ActiveGoal::Talk(talk) => talk.who,
            ActiveGoal::Fight(fight) => fight.who,
        };
        let entity = names::find(sim, who)?;
        let (map, Tile { x, y }) = entity.spot;
        let map = &sim.content.maps[map].name;
        let hidden = if entity.is_active { "" } else { "hidden " };
        Some(format!(", and `{}` is {hidden}at {x},{y} on map `{map}`", excerpt(name)))
    }
}

pub fn hero_spot(sim: &Sim) -> MapTile {
    (sim.world.current, sim.world.hero().tile)
}
