//! The moves that make a party stronger: resting, shopping, and fighting for exp or money.
//!
//! Nothing says what a knot gives, or which answer gets it. So each errand is first tried on a copy of the game, and is
//! run in earnest only if the party has come out of it better off.

use super::battle_moves::Stance;
use super::bot::Bot;
use super::moves::{self, Move};
use super::run_move::MoveOutcome;
use crate::battle::{Member, Outcome};
use crate::content::rpg::{Rpg, Stat};
use crate::math::Tile;
use crate::pilot::care::gain_from;
use crate::pilot::{Goal, Phase, phase};
use crate::sim::{Screen, Sim};
use std::collections::VecDeque;

/// A dialogue is looked into for so many choices in a row, each with at most so many answers.
const DEEPEST: u32 = 3;
const MOST_ANSWERS: usize = 8;
/// How many of each remedy are worth carrying.
const STOCK: i32 = 4;
/// The most battles, or other errands, of one spell of training.
const MOST_BATTLES: usize = 60;
const MOST_PACING: usize = 200;
/// Below these shares of its health, in percent, a party rests: before a hard battle, and between common ones.
const FRESH: i64 = 95;
const WEARY: i64 = 55;

/// The most ticks of an errand that is run in passing, and of any other.
pub const CLOSE_BY: usize = 1200;
pub const ANYWHERE: usize = 30_000;

/// What an errand is meant to gain.
#[derive(Clone, Copy, PartialEq)]
enum Resource {
    Health,
    Goods,
    Exp,
    Money,
}

pub fn money(sim: &Sim) -> i64 {
    sim.battle_purse().map_or(0, |purse| purse.amount(sim).into())
}

pub fn total_exp(sim: &Sim) -> i64 {
    sim.world.party.joined().map(|member| i64::from(member.exp)).sum()
}

/// In percent. A member's hp count for two thirds of it, their mp for the rest, and each state takes a tenth.
fn health(sim: &Sim) -> i64 {
    let of = |member: &Member| {
        let own = &member.fighter;
        let share = |left: i32, stat| i64::from((left + 1) * 100 / (own.stats[stat] + 1));
        (2 * share(own.hp, Stat::Hp) + share(own.mp, Stat::Mp)) / 3 - 10 * own.states.len() as i64
    };
    let party = &sim.world.party;
    party.joined().map(of).sum::<i64>() / party.joined().count().max(1) as i64
}

fn is_remedy(rpg: &Rpg, item: usize) -> bool {
    rpg.gear[item].skill.is_some_and(|skill| rpg.skills[skill].heal.is_some())
}

/// What the party has, in a measure that its level does not change.
fn goods(sim: &Sim) -> i64 {
    let Some(rpg) = &sim.content.rpg else { return 0 };
    let of = |member: &Member| {
        let bare =
            Member { equipment: vec![None; rpg.slots.len()], ..Member::new(rpg, member.fighter.definition) };
        let worn: i32 = member.equipment.iter().flatten().map(|&item| gain_from(rpg, &bare, item)).sum();
        1000 + i64::from(worn) + 20 * i64::from(member.extra.0.iter().sum::<i32>())
    };
    let usable = (0..rpg.gear.len()).filter(|&item| rpg.gear[item].skill.is_some());
    let stock: i32 = usable.map(|item| sim.item_count(item).min(STOCK)).sum();
    sim.world.party.joined().map(of).sum::<i64>() + 10 * i64::from(stock)
}

impl Resource {
    fn worth(self, sim: &Sim) -> i64 {
        match self {
            Resource::Health => health(sim),
            Resource::Goods => goods(sim),
            Resource::Exp => total_exp(sim),
            Resource::Money => money(sim),
        }
    }
}

impl<'a> Bot<'a> {
    /// Plays on a copy of the game, at this bot's cost.
    pub fn trial(&mut self, play: impl FnOnce(&mut Bot<'a>)) -> Bot<'a> {
        let mut copy = Bot::new(self.env, &self.sim.world, &self.watch);
        play(&mut copy);
        self.work += copy.work + 20;
        copy
    }

    /// Plays in earnest what a trial has played.
    fn adopt(&mut self, trial: &Bot) {
        for &input in &trial.log.inputs {
            self.tick(input);
        }
    }

    /// Whether a trial has lost no battle, and has left the player in control.
    fn has_gone_well(&self) -> bool {
        !self.is_over() && self.log.lost_to().is_none() && phase(&self.sim) == Phase::Free
    }

    fn try_errand(&mut self, action: Move, resource: Resource, most_ticks: usize) -> Option<Bot<'a>> {
        if !self.can_make(action) || self.is_over() {
            return None;
        }
        let trial = self.trial(|bot| {
            bot.most_ticks = most_ticks;
            bot.make(action);
            bot.answer_for(resource, DEEPEST);
        });
        trial.has_gone_well().then_some(trial)
    }

    /// Plays what has been opened to its end, with the answers that gain the most of a resource.
    fn answer_for(&mut self, resource: Resource, depth: u32) {
        for _ in 0..DEEPEST {
            match phase(&self.sim) {
                Phase::Battle => self.make(Move::Battle(Stance::Win(0))),
                Phase::Menu => {
                    if resource == Resource::Goods {
                        self.shop();
                    }
                    self.make(Move::CloseMenu)
                }
                _ => break,
            };
        }
        if depth == 0 || phase(&self.sim) != Phase::Choice {
            return;
        }
        let answers = moves::open_choices(&self.sim).into_iter().take(MOST_ANSWERS);
        let trials = answers.map(|answer| {
            self.trial(|bot| {
                bot.make(answer);
                bot.answer_for(resource, depth - 1);
            })
        });
        let rank =
            |own: &Bot| (resource.worth(&own.sim), money(&own.sim), std::cmp::Reverse(own.log.inputs.len()));
        if let Some(best) = trials.filter(Bot::has_gone_well).max_by_key(rank) {
            self.adopt(&best);
        }
    }

    /// In a shop, buys the equipment that does the most good first, and then remedies.
    fn shop(&mut self) {
        let content = self.sim.content.clone();
        let Some(rpg) = &content.rpg else { return };
        let mut members: Vec<Member> = self.sim.world.party.joined().cloned().collect();
        while let Some(menu) =
            self.sim.world.menu.as_ref().filter(|menu| matches!(menu.screen, Screen::Shop(_)))
        {
            let is_affordable =
                |(row, _): &(usize, &usize)| !menu.screen.as_list().row(&self.sim, *row).is_too_expensive;
            let wares: Vec<usize> =
                menu.items().iter().enumerate().filter(is_affordable).map(|(_, &item)| item).collect();
            let pairs = wares.iter().flat_map(|&item| (0..members.len()).map(move |member| (member, item)));
            let gain = |&(member, item): &(usize, usize)| gain_from(rpg, &members[member], item);
            let gear = pairs.filter(|pair| gain(pair) > 0).max_by_key(gain);
            if let Some((member, item)) = gear
                && let Some(slot) = rpg.gear[item].slot
            {
                members[member].wear(rpg, slot, Some(item));
            }
            let lacking = wares
                .iter()
                .copied()
                .filter(|&item| is_remedy(rpg, item) && self.sim.item_count(item) < STOCK);
            let remedy = lacking.min_by_key(|&item| self.sim.item_count(item));
            let Some(item) = gear.map(|(_, item)| item).or(remedy) else { return };
            let had = self.sim.item_count(item);
            self.work_screen(Goal::Buy(content.items[item].variable.clone()));
            if self.sim.item_count(item) <= had {
                return;
            }
        }
    }

    fn has_been_on(&self, map: usize) -> bool {
        map == self.sim.world.current || !self.env.reached.tiles[map].is_empty()
    }

    /// Goes to the nearest place that does the party's health any good, if that is below `percent`.
    fn rest(&mut self, percent: i64, most_ticks: usize) {
        let before = health(&self.sim);
        let has_fallen = self.sim.world.party.joined().any(|member| !member.fighter.is_standing());
        if before >= percent && !has_fallen {
            return;
        }
        let inns = self.env.analysis.party.errands.iter().filter(|errand| errand.offers.rest);
        let trials: Vec<Bot> =
            inns.filter_map(|inn| self.try_errand(inn.action, Resource::Health, most_ticks)).collect();
        let better = trials.iter().filter(|own| health(&own.sim) > before);
        if let Some(nearest) = better.min_by_key(|own| (health(&own.sim) < FRESH, own.log.inputs.len())) {
            self.adopt(nearest);
        }
    }

    /// Takes what is given away close by, and then shops and rests wherever that takes at most `most_ticks`.
    pub fn refit(&mut self, most_ticks: usize) -> MoveOutcome {
        self.prepare(true);
        let home = self.sim.world.current;
        let errands = self.env.analysis.party.errands.iter().filter(|errand| !errand.offers.battle);
        let gifts = errands.clone().filter(|errand| errand.offers.gift && !errand.offers.shop);
        for errand in gifts.chain(errands.filter(|errand| errand.offers.shop)) {
            let most_ticks = if errand.offers.shop { most_ticks } else { CLOSE_BY };
            let Some(trial) = self.try_errand(errand.action, Resource::Goods, most_ticks) else { continue };
            let is_peaceful = trial.log.battles.is_empty();
            let is_richer = is_peaceful && money(&trial.sim) > money(&self.sim);
            // What lies beyond a battle on another map is not close by.
            let is_in_reach = is_peaceful || errand.map == home || most_ticks > CLOSE_BY;
            if is_in_reach
                && trial.sim.world.current == errand.map
                && (goods(&trial.sim) > goods(&self.sim) || is_richer)
            {
                self.adopt(&trial);
            }
        }
        self.rest(FRESH, most_ticks);
        MoveOutcome::Done
    }

    /// Fights until the leader has a new level, and then refits.
    pub fn train(&mut self) -> MoveOutcome {
        let level = |sim: &Sim| sim.world.party.joined().next().map_or(0, |member| member.fighter.level);
        let highest = self.sim.content.rpg.as_ref().map_or(0, |rpg| rpg.max_level());
        let wanted = highest.min(level(&self.sim) + 1);
        let outcome = self.gain(Resource::Exp, |sim| level(sim) >= wanted);
        self.refit(ANYWHERE);
        outcome
    }

    /// Fights or works until the purse holds more than `sum`.
    pub fn earn(&mut self, sum: i64) -> MoveOutcome {
        self.gain(Resource::Money, |sim| money(sim) > sum)
    }

    /// The moves that may bring exp or money, the likeliest first.
    fn sources(&self, resource: Resource) -> VecDeque<Move> {
        let party = &self.env.analysis.party;
        let mut areas: Vec<usize> = (0..party.encounter_areas.len())
            .filter(|&own| self.has_been_on(party.encounter_areas[own].map))
            .collect();
        areas.sort_by_key(|&own| -party.encounter_areas[own].exp);
        let characters =
            self.sim.characters().npcs().filter(|(body, own)| body.active && self.sim.has_troop(own.who));
        let errands = party.errands.iter().filter(|errand| {
            self.has_been_on(errand.map)
                && (errand.offers.battle || (resource == Resource::Money && errand.offers.gift))
        });
        let fights =
            areas.into_iter().map(Move::SeekBattle).chain(characters.map(|(_, own)| Move::Meet(own.who)));
        fights.chain(errands.map(|errand| errand.action)).collect()
    }

    fn gain(&mut self, resource: Resource, is_enough: impl Fn(&Sim) -> bool) -> MoveOutcome {
        let mut sources = self.sources(resource);
        let mut battles = 0;
        while !is_enough(&self.sim) {
            let Some(source) = sources.pop_front().filter(|_| battles < MOST_BATTLES && !self.is_over())
            else {
                return MoveOutcome::Failed;
            };
            let Some(trial) = self.try_errand(source, resource, ANYWHERE) else { continue };
            if resource.worth(&trial.sim) > resource.worth(&self.sim) {
                sources.push_front(source);
            } else if trial.log.battles.iter().any(|(_, outcome)| *outcome == Outcome::Fled) {
                sources.push_back(source);
            } else {
                continue;
            }
            self.adopt(&trial);
            battles += 1;
            self.rest(WEARY, ANYWHERE);
        }
        MoveOutcome::Done
    }

    /// Two tiles of an encounter area in the hero's region, near the hero and a few steps apart.
    fn tiles_to_pace(&self, area: usize) -> Option<[Tile; 2]> {
        let analysis = self.env.analysis;
        let area = &analysis.party.encounter_areas[area];
        let rpg = self.sim.content.rpg.as_ref().filter(|_| area.map == self.sim.world.current)?;
        let region = self.region();
        let mut tiles: Vec<Tile> = match area.object {
            Some(object) => analysis.tiles_of(object).to_vec(),
            None => self.sim.map().bounds.tiles().collect(),
        };
        tiles.retain(|&tile| region.contains(tile));
        tiles.sort_by_key(|tile| tile.steps_to(self.sim.hero().tile));
        let has_troops = |tile: &Tile| {
            let names = self.sim.encounters_on(*tile).and_then(|(troops, _)| troops.as_name());
            rpg.troops_in(&names.unwrap_or_default()).is_ok_and(|troops| !troops.is_empty())
        };
        let first = tiles.iter().copied().find(has_troops)?;
        let apart = |steps| tiles.iter().copied().filter(move |tile| tile.steps_to(first) >= steps);
        Some([first, apart(4).find(has_troops).or_else(|| apart(1).next())?])
    }

    /// A few tiles of an encounter area on which the hero has stood at some time.
    fn known_tiles(&self, area: usize) -> Vec<Tile> {
        let analysis = self.env.analysis;
        let area = &analysis.party.encounter_areas[area];
        let bounds = analysis.content.maps[area.map].bounds;
        let stood = &self.env.reached.tiles[area.map];
        let mut tiles =
            area.object.map_or_else(|| bounds.tiles().collect(), |object| analysis.tiles_of(object).to_vec());
        tiles.retain(|&tile| bounds.index(tile).is_some_and(|cell| stood.get(cell) == Some(&true)));
        [2, 1, 3].iter().filter_map(|quarter| tiles.get(tiles.len() * quarter / 4).copied()).collect()
    }

    /// Walks to an encounter area, and to and fro in it, until a battle has been fought.
    pub fn seek_battle(&mut self, area: usize) -> MoveOutcome {
        let own = &self.env.analysis.party.encounter_areas[area];
        self.log.odds = own.odds;
        let before = self.log.battles.len();
        let has_fought = |bot: &Bot| bot.log.battles.len() > before;
        let walk =
            |bot: &mut Self, tile| bot.pursue(Goal::GoToTile(own.map, tile), &|bot, _| has_fought(bot));
        let mut ends = self.tiles_to_pace(area);
        for tile in self.known_tiles(area) {
            if ends.is_none() && !has_fought(self) && walk(self, tile) == MoveOutcome::Done {
                ends = self.tiles_to_pace(area);
            }
        }
        for tile in ends.iter().flatten().cycle().take(MOST_PACING) {
            if has_fought(self) || self.is_over() {
                break;
            }
            match walk(self, *tile) {
                MoveOutcome::Done => {}
                other => return other,
            }
        }
        // The move has not failed if the story has made the area safe, or if it lies out of reach.
        MoveOutcome::Done
    }
}
