//! Sums up many battles. Each has its own seed, and they are added in order, so the number of threads changes nothing.

use super::runner::{BattleResult, BattleRunner, Style, share};
use super::{Arrival, Sample};
use crate::battle::{Ability, Battle, Outcome, tactics};
use crate::content::rpg::Stat;
use crate::error::{Error, Result};
use crate::math::{Hasher, Rng};
use crate::pilot::{HEALTHY, MOST_TURNS};
use rayon::prelude::*;
use serde::{Serialize, Serializer};
use std::collections::{BTreeMap, BTreeSet};

/// A thread takes so many battles at a time.
const BATCH: u32 = 50;
/// A battle is taken never to end if a careful party finishes it in none of so many tries.
const TRIES_TO_END: u32 = 10;

/// Each number is a mean over all the battles, the lost ones too. Those of hp and mp are shares of the party's most.
#[derive(Default, Serialize)]
pub struct Figures {
    #[serde(serialize_with = "rounded")]
    pub wins: f64,
    #[serde(serialize_with = "rounded")]
    pub turns: f64,
    #[serde(serialize_with = "rounded")]
    pub hp_left: f64,
    #[serde(serialize_with = "rounded")]
    pub hp_cost: f64,
    #[serde(serialize_with = "rounded")]
    pub mp_cost: f64,
    /// How many items are used up.
    #[serde(serialize_with = "rounded")]
    pub items: f64,
    /// The share of battles that were given up.
    #[serde(serialize_with = "rounded")]
    pub endless: f64,
    /// How often each command is given.
    #[serde(skip)]
    pub abilities: BTreeMap<Ability, f64>,
    /// What has been worth using on the way, after a win.
    #[serde(skip)]
    pub remedies: BTreeSet<Ability>,
}

fn rounded<S: Serializer>(number: &f64, out: S) -> std::result::Result<S::Ok, S::Error> {
    // Adding 0 turns a negative zero into a plain one.
    out.serialize_f64((number * 1e4).round() / 1e4 + 0.0)
}

impl Sample {
    fn luck(self, battle: u32) -> Rng {
        Rng::new(Hasher::default().number(self.seed).number(battle.into()).finish())
    }
}

impl Figures {
    pub fn of(arrival: &Arrival, style: Style, sample: Sample) -> Result<Figures> {
        let first = arrival.battle();
        let batch = |number: u32| {
            let mut runner = BattleRunner::new(arrival, style);
            let mut sums = Figures::default();
            for battle in (number * BATCH..sample.battles).take(BATCH as usize) {
                sums.count(&first, &runner.fight(sample.luck(battle))?);
            }
            Ok(sums)
        };
        let batches: Vec<Result<Figures>> =
            (0..sample.battles.div_ceil(BATCH)).into_par_iter().map(batch).collect();
        let mut means = Figures::default();
        for sums in batches {
            means.add(sums?);
        }
        let count = f64::from(sample.battles);
        for number in means.numbers() {
            *number /= count;
        }
        for uses in means.abilities.values_mut() {
            *uses /= count;
        }
        Ok(means)
    }

    fn numbers(&mut self) -> [&mut f64; 7] {
        let Figures { wins, turns, hp_left, hp_cost, mp_cost, items, endless, .. } = self;
        [wins, turns, hp_left, hp_cost, mp_cost, items, endless]
    }

    fn add(&mut self, mut other: Figures) {
        for (own, more) in self.numbers().into_iter().zip(other.numbers()) {
            *own += *more;
        }
        for (ability, uses) in other.abilities {
            *self.abilities.entry(ability).or_default() += uses;
        }
        self.remedies.extend(other.remedies);
    }

    fn count(&mut self, first: &Battle, result: &BattleResult) {
        let last = &result.battle;
        let is_won = result.outcome == Some(Outcome::Won);
        self.wins += f64::from(is_won);
        self.endless += f64::from(result.outcome.is_none());
        self.turns += f64::from(last.turn.min(MOST_TURNS));
        self.hp_left += share(&last.party, Stat::Hp);
        self.hp_cost += share(&first.party, Stat::Hp) - share(&last.party, Stat::Hp);
        self.mp_cost += share(&first.party, Stat::Mp) - share(&last.party, Stat::Mp);
        let spent = first.stock.iter().map(|&(item, count)| f64::from((count - last.count_of(item)).max(0)));
        self.items += spent.sum::<f64>();
        for &ability in &result.abilities {
            *self.abilities.entry(ability).or_default() += 1.0;
        }
        if is_won {
            self.remedies.extend(tactics::first_aid(last, HEALTHY).map(|action| action.command.ability));
        }
    }
}

/// Fails if a careful party can neither win nor lose.
pub fn check_ends(arrival: &Arrival, sample: Sample) -> Result<()> {
    let mut runner = BattleRunner::new(arrival, Style::Careful);
    for battle in 0..TRIES_TO_END {
        if runner.fight(sample.luck(battle))?.outcome.is_some() {
            return Ok(());
        }
    }
    let troop = &arrival.rpg.troops[arrival.troop];
    let cause = format!(
        "the battle with `{}` never ends at level {}: nobody has won after {MOST_TURNS} turns",
        troop.id,
        arrival.level()
    );
    Err(Error::new(cause)
        .help("let one side do more damage than the other can heal")
        .at(&arrival.rpg.file, troop.line))
}
