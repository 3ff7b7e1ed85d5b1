//! What a search has found, each thing with the replay that shows it.

use super::graph::Way;
use super::hunt::{DeadEnd, Hunt};
use super::lore::Lore;
use super::shorten::identity;
use crate::content::ObjectRef;
use crate::content::map::Class;
use crate::error::{Error, Result};
use crate::game::{Game, Replay, Start};
use crate::ink::{Address, Place};
use crate::sim::Input;
use rayon::prelude::*;
use std::collections::{BTreeMap, BTreeSet};

/// How far back from a replay's end its picture may be taken.
const LAST_TICKS: usize = 150;

/// What an [`Explorer`](crate::Explorer) has found. As text, it is what `tilewalk explore` prints.
#[derive(Clone)]
pub struct Findings {
    pub(super) ending: Option<Finding>,
    pub(super) errors: Vec<Finding>,
    pub(super) dead_ends: Vec<Finding>,
    pub(super) knots: Vec<String>,
    pub(super) lines: Vec<String>,
    pub(super) objects: Vec<String>,
    /// What was looked for, in words, and whether the game has it.
    pub(crate) goal: String,
    pub(super) has_goal: bool,
    /// Moves after which the goal was not found again, but the search did not run dry either.
    pub(super) unsettled: usize,
    pub(super) is_complete: bool,
    pub(super) played: u64,
    /// For the page: the game at its start, the story's files, whether each line was reached, and the same of tiles and objects.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(crate) game: Game,
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(super) files: Vec<String>,
    pub(super) story: BTreeMap<Place, bool>,
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(super) tiles: Vec<Vec<bool>>,
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(super) missed: Vec<ObjectRef>,
}

/// An ending, an error or a dead end.
#[derive(Clone)]
pub struct Finding {
    pub(super) text: String,
    pub(crate) help: Option<String>,
    replay: String,
    ticks: u64,
    game: Game,
    /// The same, or if the screen is black by then, as it was at the last line.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(super) view: Game,
    /// The hero's tile whenever it changed, with the map.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(super) route: Vec<crate::pilot::Spot>,
}

/// What every replay begins with.
pub struct Beginning {
    pub game: Game,
    pub start: Start,
    pub inputs: Vec<Input>,
}

impl Beginning {
    /// Plays a way from the very start, as a replay will be. Also gives the error that it ends in.
    fn record(&self, way: &Way, text: String) -> Result<(Finding, Option<Error>)> {
        let mut game = self.game.clone();
        let mut replay = Replay::begin(self.start.clone(), &game);
        let mut route = Vec::new();
        let mut failure = None;
        let mut view = None;
        crate::limits::TICKS.check("the replay of a finding", self.inputs.len() + way.inputs.len())?;
        let length = self.inputs.len() + way.inputs.len();
        for &input in self.inputs.iter().chain(&way.inputs) {
            let world = &game.sim.world;
            let is_last_word =
                world.dialogue().is_some_and(|own| own.is_typed()) && input.contains(Input::ACTION);
            if length - replay.inputs.len() < LAST_TICKS
                && world.fade.level == 0
                && (is_last_word || view.is_none())
            {
                view = Some(game.clone());
            }
            game.tick(input);
            route.push((game.sim.world.current, game.sim.world.hero().tile));
            failure = game.take_error();
            replay.push(input, &game);
            if failure.is_some() {
                break;
            }
        }
        replay.seal(&game);
        let ticks = replay.inputs.len() as u64;
        let mut replay = replay.to_text();
        if failure.is_some() {
            // With no hash after it, the replay still plays once the error is mended.
            replay.truncate(replay.rfind("hash ").unwrap_or(replay.len()));
        }
        route.dedup();
        let view = view
            .filter(|_| game.sim.world.fade.level > 0 || game.sim.world.ended)
            .unwrap_or_else(|| game.clone());
        Ok((Finding { text, help: None, replay, ticks, game, view, route }, failure))
    }
}

fn astray(what: &str) -> Error {
    Error::new(format!("the way to {what} did not replay"))
        .help("this is a fault in tilewalk; please report it")
}

fn message(lore: &Lore, error: &Error) -> String {
    let detail = error.detail();
    match (&detail.file, detail.line) {
        (Some(file), Some(line)) => format!("{}:{line}: {}", lore.file_name(file), detail.cause),
        (Some(file), None) => format!("{}: {}", lore.file_name(file), detail.cause),
        (None, _) => detail.cause.clone(),
    }
}

impl Findings {
    pub(super) fn of(
        hunt: &Hunt,
        beginning: Beginning,
        lines: &BTreeMap<Place, Vec<Address>>,
        until: Option<&(String, String)>,
        is_complete: bool,
    ) -> Result<Findings> {
        let lore = hunt.shared.lore;
        let reached = &hunt.shared.reached;
        let goal = until.map_or("the ending".to_owned(), |(name, value)| format!("{name}={value}"));
        let ending = hunt.ending.as_ref().map(|own| match beginning.record(&own.best, goal.clone())? {
            (finding, None) if lore.is_goal(&finding.game.sim) => Ok(finding),
            _ => Err(astray(&goal)),
        });
        let mut errors: Vec<_> = hunt.errors.iter().collect();
        errors.sort_by_key(|(_, (error, _))| (error.detail().file.clone(), error.detail().line));
        let errors = errors.into_par_iter().map(|(key, (_, own))| {
            match beginning.record(&own.best, String::new())? {
                (finding, Some(error)) if identity(&error) == *key => {
                    Ok(Finding { text: message(lore, &error), help: error.detail().help.clone(), ..finding })
                }
                _ => Err(astray(key)),
            }
        });
        // A later walk may have found a way on after all.
        let dead_ends = hunt.dead_ends.par_iter().filter(|own| !hunt.graph.wins(own.node));
        let dead_ends = dead_ends.map(|DeadEnd { after, shortener, .. }| {
            match beginning.record(&shortener.best, after.clone())? {
                (finding, None) => Ok(finding),
                _ => Err(astray(after)),
            }
        });

        let has_run = |step: &Address| reached.steps[*step as usize];
        let story: BTreeMap<Place, bool> =
            lines.iter().map(|(&place, steps)| (place, steps.iter().any(has_run))).collect();
        let missed = missed_objects(lore, &reached.objects);
        Ok(Findings {
            ending: ending.transpose()?,
            errors: errors.collect::<Result<_>>()?,
            dead_ends: dead_ends.collect::<Result<_>>()?,
            knots: missed_knots(lore, &reached.steps),
            lines: story.iter().filter(|own| !own.1).map(|(&place, _)| lore.line_name(place)).collect(),
            objects: missed.iter().map(|&object| lore.object_name(object)).collect(),
            has_goal: lore.has_goal,
            goal,
            unsettled: hunt.suspects.unsettled(&hunt.graph),
            is_complete,
            played: hunt.work,
            game: beginning.game.clone(),
            files: lore
                .content
                .story
                .iter()
                .flat_map(|own| own.program.files())
                .map(|file| lore.file_name(file))
                .collect(),
            story,
            tiles: reached.tiles.clone(),
            missed,
        })
    }

    /// The shortest way to the ending, or to the goal, that was found.
    pub fn ending(&self) -> Option<&Finding> {
        self.ending.as_ref()
    }

    /// The scripts that failed, once for each line.
    pub fn errors(&self) -> &[Finding] {
        &self.errors
    }

    /// The lines and moves after which the goal could no longer be reached.
    pub fn dead_ends(&self) -> &[Finding] {
        &self.dead_ends
    }

    /// The knots that never ran.
    pub fn unreached_knots(&self) -> &[String] {
        &self.knots
    }

    /// The lines that never ran, as `story.ink:40`.
    pub fn unreached_lines(&self) -> &[String] {
        &self.lines
    }

    /// The doors, signs, triggers and characters that were never met, as `cave:chest`.
    pub fn unreached_objects(&self) -> &[String] {
        &self.objects
    }

    /// There is no error and no dead end, and the goal was reached if the game has one.
    pub fn passed(&self) -> bool {
        self.errors.is_empty() && self.dead_ends.is_empty() && (self.ending.is_some() || !self.has_goal)
    }
}

fn missed_knots(lore: &Lore, steps: &[bool]) -> Vec<String> {
    let Some(story) = &lore.content.story else { return Vec::new() };
    let mut knots: BTreeMap<&str, bool> = BTreeMap::new();
    for address in story.program.addresses() {
        *knots.entry(story.program.knot_of(address)).or_default() |= steps[address as usize];
    }
    knots
        .into_iter()
        .filter(|&(name, has_run)| !has_run && !name.is_empty())
        .map(|(name, _)| name.to_owned())
        .collect()
}

/// Scenery and marks have nothing to reach.
fn missed_objects(lore: &Lore, reached: &BTreeSet<ObjectRef>) -> Vec<ObjectRef> {
    let mut missed = Vec::new();
    for (map, own) in lore.content.maps.iter().enumerate() {
        for (index, object) in own.objects.iter().enumerate() {
            let is_of_note = matches!(object.class, Class::Npc | Class::Door)
                || object.properties.knots().next().is_some();
            if is_of_note && !reached.contains(&ObjectRef { map, index }) {
                missed.push(ObjectRef { map, index });
            }
        }
    }
    missed
}

impl Finding {
    /// An error's message, or the line or move after which there is a dead end.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// How long its replay is.
    pub fn ticks(&self) -> u64 {
        self.ticks
    }

    /// The text of a replay file that leads to it.
    pub fn replay(&self) -> &str {
        &self.replay
    }

    /// The game as that replay leaves it.
    pub fn game(&self) -> &Game {
        &self.game
    }
}
