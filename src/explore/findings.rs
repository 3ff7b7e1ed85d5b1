//! What a search has found, each thing with the replay that shows it.

use super::analysis::Analysis;
use super::dead_ends::DeadEnd;
use super::graph::Trajectory;
use super::moment::Moment;
use super::scheduler::Scheduler;
use super::scope::{DeadEndVerdict, Scope};
use super::shorten::error_key;
use crate::content::ObjectRef;
use crate::content::map::Class;
use crate::content::story::Story;
use crate::error::{Error, Result};
use crate::game::{Game, Replay, Start};
use crate::ink::{Address, Place};
use crate::sim::{Fade, Input};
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
    /// The goal in words. `has_goal` says whether the game has one at all.
    pub(crate) goal: String,
    pub(super) has_goal: bool,
    pub(crate) scope: Scope,
    pub(super) is_complete: bool,
    pub(super) played: u64,
    /// The game at its start. This field and those after it are for the report page.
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
    /// The line of the story that is at fault.
    pub(super) line: Option<Place>,
    /// The game at the moment of the fault. For an ending, this is the game at any last line of dialogue.
    pub(super) view: Game,
    /// The hero's tile whenever it changed, with the map.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub(super) route: Vec<crate::pilot::MapTile>,
}

/// What every replay begins with.
pub struct ReplayPrefix {
    pub game: Game,
    pub start: Start,
    pub inputs: Vec<Input>,
}

impl ReplayPrefix {
    /// Plays a trajectory from the very start and records its replay. Also returns the error that it ends in.
    fn record(&self, trajectory: &Trajectory, text: String) -> Result<(Finding, Option<Error>)> {
        let mut game = self.game.clone();
        let mut replay = Replay::begin(self.start.clone(), &game);
        let mut route = Vec::new();
        let mut failure = None;
        let mut view = None;
        let length = self.inputs.len() + trajectory.inputs.len();
        crate::limits::TICKS.check("the replay of a finding", length)?;
        for &input in self.inputs.iter().chain(&trajectory.inputs) {
            let world = &game.sim.world;
            let is_last_word =
                world.dialogue().is_some_and(|own| own.is_typed()) && input.contains(Input::ACTION);
            if length - replay.inputs.len() < LAST_TICKS && world.fade.level == 0 && is_last_word {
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
        let mut view = view.unwrap_or_else(|| game.clone());
        view.sim.world.fade = Fade::default();
        Ok((Finding { text, help: None, line: None, replay, ticks, game, view, route }, failure))
    }

    /// Takes a finding's picture at one moment of its trajectory.
    fn picture_at(
        &self,
        finding: Finding,
        moment: Moment,
        analysis: &Analysis,
        trajectory: &Trajectory,
    ) -> Finding {
        let inputs = [&self.inputs[..], &trajectory.inputs].concat();
        Finding { view: moment.game(analysis, &self.game, &inputs), ..finding }
    }
}

fn replay_mismatch(what: &str) -> Error {
    Error::new(format!("the way to {what} did not replay"))
        .help("this is a fault in tilewalk; please report it")
}

fn message(analysis: &Analysis, error: &Error) -> String {
    let detail = error.detail();
    match (&detail.file, detail.line) {
        (Some(file), Some(line)) => format!("{}:{line}: {}", analysis.file_name(file), detail.cause),
        (Some(file), None) => format!("{}: {}", analysis.file_name(file), detail.cause),
        (None, _) => detail.cause.clone(),
    }
}

fn line_of(analysis: &Analysis, error: &Error) -> Option<Place> {
    let detail = error.detail();
    let files = analysis.content.story.as_ref()?.program.files();
    let file = files.iter().position(|own| Some(own) == detail.file.as_ref())?;
    Some(Place { file: file.try_into().ok()?, line: detail.line?.try_into().ok()? })
}

/// The lines of one of a story's files.
pub fn source_lines(story: &Story, file: usize) -> impl Iterator<Item = &str> {
    story.texts[file].trim_end().lines().flat_map(|line| line.split('\r'))
}

/// A line of the story as it is written, without its indentation.
pub fn quote(story: &Story, place: Place) -> Option<&str> {
    source_lines(story, place.file as usize).nth((place.line as usize).checked_sub(1)?).map(str::trim)
}

impl Findings {
    pub(super) fn of(
        scheduler: &Scheduler,
        prefix: ReplayPrefix,
        lines: &BTreeMap<Place, Vec<Address>>,
        until: Option<&(String, String)>,
        is_complete: bool,
    ) -> Result<Findings> {
        let analysis = scheduler.shared.analysis;
        let reached = &scheduler.shared.reached;
        let goal = until.map_or("the ending".to_owned(), |(name, value)| format!("{name}={value}"));
        let ending = scheduler.ending.as_ref().map(|own| match prefix.record(&own.best, goal.clone())? {
            (finding, None) if analysis.is_goal(&finding.game.sim, false) => Ok(finding),
            _ => Err(replay_mismatch(&goal)),
        });
        let mut errors: Vec<_> = scheduler.errors.iter().collect();
        errors.sort_by_key(|(_, (error, _))| (error.detail().file.clone(), error.detail().line));
        let errors =
            errors.into_par_iter().map(|(key, (_, own))| match prefix.record(&own.best, String::new())? {
                (finding, Some(error)) if error_key(&error) == *key => Ok(Finding {
                    text: message(analysis, &error),
                    help: error.detail().help.clone(),
                    line: line_of(analysis, &error),
                    ..prefix.picture_at(finding, Moment::End, analysis, &own.best)
                }),
                _ => Err(replay_mismatch(key)),
            });
        let dead_ends: Vec<&DeadEnd> = scheduler.standing_dead_ends().collect();
        let dead_ends = dead_ends.into_par_iter().map(|DeadEnd { blame, shortener, .. }| {
            let (finding, None) = prefix.record(&shortener.best, blame.text.clone())? else {
                return Err(replay_mismatch(&blame.text));
            };
            Ok(Finding {
                line: blame.line,
                ..prefix.picture_at(finding, blame.moment, analysis, &shortener.best)
            })
        });

        let has_run = |op: &Address| reached.ops[*op as usize];
        let story: BTreeMap<Place, bool> =
            lines.iter().map(|(&place, ops)| (place, ops.iter().any(has_run))).collect();
        let missed = missed_objects(analysis, &reached.objects);
        Ok(Findings {
            ending: ending.transpose()?,
            errors: errors.collect::<Result<_>>()?,
            dead_ends: dead_ends.collect::<Result<_>>()?,
            knots: missed_knots(analysis, &reached.ops),
            lines: story.iter().filter(|own| !own.1).map(|(&place, _)| analysis.line_name(place)).collect(),
            objects: missed.iter().map(|&object| analysis.object_name(object)).collect(),
            has_goal: analysis.has_goal,
            goal,
            scope: Scope::of(scheduler),
            is_complete,
            played: scheduler.work,
            game: prefix.game.clone(),
            files: analysis
                .content
                .story
                .iter()
                .flat_map(|own| own.program.files())
                .map(|file| analysis.file_name(file))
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

    /// What the search can say about dead ends. An empty list of them clears the game only if this is
    /// [`DeadEndVerdict::Clear`].
    pub fn dead_end_verdict(&self) -> DeadEndVerdict {
        self.scope.verdict
    }

    /// What the search left out, in words.
    pub fn not_tried(&self) -> &[String] {
        &self.scope.untried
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

fn missed_knots(analysis: &Analysis, ops: &[bool]) -> Vec<String> {
    let Some(story) = &analysis.content.story else { return Vec::new() };
    let mut knots: BTreeMap<&str, bool> = BTreeMap::new();
    for address in story.program.addresses() {
        *knots.entry(story.program.knot_of(address)).or_default() |= ops[address as usize];
    }
    knots
        .into_iter()
        .filter(|&(name, has_run)| !has_run && !name.is_empty())
        .map(|(name, _)| name.to_owned())
        .collect()
}

/// Lists the objects that were never reached. Scenery and markers are left out, since they do nothing.
fn missed_objects(analysis: &Analysis, reached: &BTreeSet<ObjectRef>) -> Vec<ObjectRef> {
    let mut missed = Vec::new();
    for (map, own) in analysis.content.maps.iter().enumerate() {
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

    /// The line of the story that is at fault, as it is written.
    pub fn quote(&self) -> Option<&str> {
        quote(self.game.sim.content.story.as_ref()?, self.line?)
    }

    /// The map that the hero was on when the line ran or the move was made.
    pub fn map(&self) -> &str {
        &self.view.sim.map().name
    }

    /// The hero's tile at that moment.
    pub fn tile(&self) -> [i32; 2] {
        let tile = self.view.sim.world.hero().tile;
        [tile.x, tile.y]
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
