//! Measures how hard each troop is, by fighting it many times with the party as it arrives.
//!
//! `arrival` finds those parties, `runner` fights one battle, and `measure` sums many up.

mod arrival;
mod measure;
mod page;
mod runner;
mod text;
mod usage;

pub use arrival::Arrival;

use crate::content::rpg::Rpg;
use crate::error::Result;
use crate::explore::Route;
use crate::sim::Sim;
use measure::Figures;
use runner::Style;
use serde::Serialize;
use usage::Usage;

/// A troop is a wall if both styles win less often than this.
const WALL: f64 = 0.5;
/// A party is ready for a troop once careful play wins so often.
const READY: f64 = 0.8;
/// A troop is a pushover if mashing wins so often, and at the cost of less than this share of the party's hp.
const PUSHOVER_WINS: f64 = 0.99;
const PUSHOVER_COST: f64 = 0.1;
/// The most battles that are fought at each level, in the search for one that is ready.
const BATTLES_FOR_A_LEVEL: u32 = 200;

/// How many battles are fought in each style, and the seed of their luck.
#[derive(Clone, Copy, Serialize)]
pub struct Sample {
    pub battles: u32,
    pub seed: u64,
}

/// The result, with the names that `--json` prints.
#[derive(Serialize)]
pub struct Report {
    #[serde(skip)]
    title: String,
    #[serde(flatten)]
    sample: Sample,
    /// Where the parties came from, as a sentence.
    #[serde(skip)]
    source: String,
    troops: Vec<Match>,
    never_worth_using: Vec<String>,
    /// Skills and items that the party had in none of the battles. Only a route lists them.
    never_had: Vec<String>,
    never_met: Vec<String>,
    /// How often a careful party uses each skill and item, in a battle in which it has it.
    #[serde(skip)]
    uses: Vec<(String, f64)>,
}

/// One troop against one party.
#[derive(Serialize)]
struct Match {
    name: String,
    /// That of the first member.
    level: i32,
    map: Option<String>,
    is_detour: bool,
    careful: Figures,
    mashing: Figures,
    verdict: Option<Verdict>,
    /// What makes a wall passable, if anything does.
    needs: Option<Need>,
}

#[derive(Clone, Copy, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
enum Verdict {
    Wall,
    Pushover,
}

#[derive(Serialize)]
struct Need {
    /// The level at which a rested party is ready.
    level: i32,
    grinding: Option<Grinding>,
}

/// The battles that give a level, with the most rewarding troop that has been met by chance and is safely beaten.
#[derive(Serialize)]
struct Grinding {
    troop: String,
    battles: i32,
}

impl Report {
    /// Sets one party against each of some troops.
    pub fn of_matches(sim: &Sim, troops: &[usize], level: Option<i32>, sample: Sample) -> Result<Report> {
        let mut arrivals: Vec<Arrival> = troops.iter().map(|&troop| Arrival::new(sim, troop, None)).collect();
        if let Some(level) = level {
            arrivals = arrivals.iter().map(|arrival| arrival.rested(|_| level)).collect();
        }
        Report::of(sim, &arrivals, Usage::in_battle(), sample)
    }

    /// Measures each troop with the party that first meets it on a route, which begins at `start`.
    pub fn of_route(start: &Sim, route: &Route, sample: Sample) -> Result<Report> {
        let rpg = start.content.rpg()?;
        let arrivals = arrival::along(start, route)?;
        let mut report = Report::of(start, &arrivals, Usage::on_the_way(rpg), sample)?;
        let is_met = |troop: &usize| arrivals.iter().any(|arrival| arrival.troop == *troop);
        let unmet = (0..rpg.troops.len()).filter(|troop| !is_met(troop));
        report.never_met = unmet.map(|troop| rpg.troops[troop].id.clone()).collect();
        if let Some(error) = route.error.clone().filter(|_| !report.never_met.is_empty()) {
            let unmet = report.never_met.join(", ");
            return Err(error.help(format!("this may be why the route never meets {unmet}")));
        }
        report.source = format!("Each party is the one that first meets the troop {}.", route.description);
        Ok(report)
    }

    fn of(sim: &Sim, arrivals: &[Arrival], mut usage: Usage, sample: Sample) -> Result<Report> {
        let rpg = sim.content.rpg()?;
        let mut troops = Vec::new();
        let mut best_to_grind: Option<usize> = None;
        for arrival in arrivals {
            measure::check_ends(arrival, sample)?;
            let careful = Figures::of(arrival, Style::Careful, sample)?;
            let mashing = Figures::of(arrival, Style::Mashing, sample)?;
            usage.note(arrival, &careful);
            let verdict = Verdict::of(&careful, &mashing, rpg.troops[arrival.troop].can_lose);
            let is_wall = verdict == Some(Verdict::Wall);
            let needs = if is_wall { Need::of(arrival, best_to_grind, sample)? } else { None };
            if arrival.is_by_chance && careful.wins >= READY {
                best_to_grind =
                    best_to_grind.into_iter().chain([arrival.troop]).max_by_key(|&troop| exp_of(rpg, troop));
            }
            troops.push(Match {
                name: rpg.troops[arrival.troop].id.clone(),
                level: arrival.level(),
                map: arrival.map.clone(),
                is_detour: arrival.is_detour,
                careful,
                mashing,
                verdict,
                needs,
            });
        }
        Ok(Report {
            title: sim.content.title.clone(),
            sample,
            source: String::new(),
            troops,
            never_worth_using: usage.never_worth_using(&sim.content),
            never_had: usage.never_had(&sim.content),
            never_met: Vec::new(),
            uses: usage.uses(&sim.content),
        })
    }
}

impl Verdict {
    /// A battle that may be lost stops nobody, and so is no wall.
    fn of(careful: &Figures, mashing: &Figures, can_lose: bool) -> Option<Verdict> {
        if mashing.wins >= PUSHOVER_WINS && mashing.hp_cost < PUSHOVER_COST {
            Some(Verdict::Pushover)
        } else {
            (careful.wins.max(mashing.wins) < WALL && !can_lose).then_some(Verdict::Wall)
        }
    }
}

fn exp_of(rpg: &Rpg, troop: usize) -> i32 {
    rpg.troops[troop].foes.iter().fold(0, |sum, &foe| sum.saturating_add(rpg.foes[foe].exp))
}

impl Need {
    fn of(arrival: &Arrival, best_to_grind: Option<usize>, sample: Sample) -> Result<Option<Need>> {
        let rpg = &arrival.rpg;
        let sample = Sample { battles: sample.battles.min(BATTLES_FOR_A_LEVEL), ..sample };
        let is_ready = |rise: i32| {
            Figures::of(&arrival.rested(|level| level + rise), Style::Careful, sample)
                .map(|own| own.wins >= READY)
        };
        // The rise doubles until it is enough, since a formula need not hold at levels far beyond the troop's.
        let most = rpg.max_level() - arrival.level();
        let mut too_few = -1;
        let mut enough = 0;
        while !is_ready(enough)? {
            if enough == most {
                return Ok(None);
            }
            too_few = enough;
            enough = (2 * enough).clamp(1, most);
        }
        while enough - too_few > 1 {
            let middle = too_few.midpoint(enough);
            if is_ready(middle)? {
                enough = middle;
            } else {
                too_few = middle;
            }
        }
        let level = arrival.level() + enough;
        let lacking = rpg.exp_for(level) - arrival.exp();
        let grinding = best_to_grind.filter(|&troop| lacking > 0 && exp_of(rpg, troop) > 0).map(|troop| {
            Grinding { troop: rpg.troops[troop].id.clone(), battles: (lacking - 1) / exp_of(rpg, troop) + 1 }
        });
        Ok(Some(Need { level, grinding }))
    }
}
