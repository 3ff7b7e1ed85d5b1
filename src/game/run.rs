//! A game played as its options say: the one mechanism behind `render`, `play`, snapshot cases and [`Game::with`].

use super::recorder::Recorder;
use super::{Art, Game, GameFiles, Options, Project, Replay, Start};
use crate::error::{Error, Result};
use crate::import::files::{Disk, Files};
use crate::import::tiled::NamedLayers;
use crate::limits;
use crate::output::Guard;
use crate::pilot::InputScript;
use crate::sim::Input;
#[cfg(any(feature = "cli", feature = "page"))]
use crate::sim::Sim;
use std::path::PathBuf;
use std::result::Result as StdResult;
use std::sync::Arc;

pub struct Run {
    pub game: Game,
    #[cfg_attr(not(any(feature = "cli", feature = "page")), expect(dead_code))]
    pub art: Art,
    /// The game as it was read for the run's first start.
    #[cfg_attr(not(any(feature = "cli", feature = "page")), expect(dead_code))]
    pub project: Project,
    /// Warnings about how the swapped sheets were read.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub warnings: Vec<Error>,
    /// How the run starts. For a replay, it also holds the input and the hashes that the run must match.
    script: Replay,
    /// What is left of the input text.
    text: InputScript,
    replay_file: Option<PathBuf>,
    /// Where to stop, if the options say.
    pub ticks: Option<usize>,
    pub played: usize,
    /// Whether the run stopped at a diverged replay, a failed script or a goal that cannot be met.
    pub has_failed: bool,
    /// The replay of what has been played so far. It is kept only after a call of [`Run::keep_history`].
    pub history: Option<Replay>,
    pub recorder: Option<Recorder>,
    /// The game as it was at each `snap` of the input text so far.
    pub checkpoints: Vec<(String, Game)>,
}

impl Run {
    pub fn new(project: &Project, options: &Options) -> Result<Run> {
        let mut files = Files::new(&Disk);
        let blame = |error: Error| blame(options, error);
        let mut text = InputScript::default();
        let script = match &options.replay {
            Some(path) => {
                check_alone(options)?;
                let replay = Replay::parse(&files.text(path)?).map_err(blame)?;
                if Start::rules_of(options)
                    .map_err(Error::usage)?
                    .is_some_and(|rules| rules != replay.start.rules)
                {
                    let cause =
                        format!("this replay has rules {}, and plays by no others", replay.start.rules as u8);
                    return Err(Error::new(cause).help("take `rules` out of the case").usage());
                }
                if options.layers != NamedLayers::default() && options.layers != replay.start.layers {
                    return Err(Error::new(
                        "this replay brings its own `walls` and `roofs`, and plays with no others",
                    )
                    .help("leave them out")
                    .usage());
                }
                check_language(project, options, &replay)?;
                replay
            }
            None => {
                text = InputScript::parse(options.input.as_deref().unwrap_or_default()).map_err(blame)?;
                Replay {
                    start: Start::from_options(options, &mut files).map_err(blame)?,
                    ..Replay::default()
                }
            }
        };
        Ok(Run { text, ..Run::of_replay(project, options, script)? })
    }

    /// A run of a replay that is at hand. The options give only its art, its `ticks` and the file to blame.
    pub fn of_replay(project: &Project, options: &Options, script: Replay) -> Result<Run> {
        let art = Art::from_options(options).map_err(Error::usage)?;
        limits::TICKS.check("the number of ticks", options.ticks.unwrap_or(0)).map_err(Error::usage)?;
        let (art_overrides, warnings) = art.art_overrides(&project.content).map_err(Error::usage)?;
        let blame_start = |error| blame(options, script.or_other_game(&project.content.id, error));
        let project = script.start.project(project).map_err(blame_start)?;
        let sim = script.start.sim(&project).map_err(blame_start)?;
        let named = art.named.iter().map(|(name, spec)| (art_overrides.named.get(name), spec));
        let swapped = art.hero.iter().map(|spec| (art_overrides.hero.as_ref(), spec)).chain(named);
        let swapped_sheets = swapped
            .filter_map(|(sheet, spec)| Some((sheet?.clone(), vec![PathBuf::from(&spec.file)])))
            .collect();
        let home = Arc::new(GameFiles { swapped_sheets, ..GameFiles::of(&project) });
        let game = Game { art_overrides, home, ..Game::of(&project, sim) };
        let ticks = options.ticks.map(|ticks| ticks as usize);
        let run = Run {
            game,
            art,
            project,
            warnings,
            script,
            text: InputScript::default(),
            replay_file: options.replay.clone(),
            ticks,
            played: 0,
            has_failed: false,
            history: None,
            recorder: None,
            checkpoints: Vec::new(),
        };
        run.check().map(|()| run)
    }

    /// Protects the game's files, and those that the options read.
    pub fn guard(project: &Project, options: &Options) -> Guard {
        let mut guard = Guard::default();
        guard.protect(project.files.iter());
        guard.protect(Run::files_read(options));
        guard
    }

    pub fn files_read(options: &Options) -> Vec<PathBuf> {
        let art = Art::from_options(options).unwrap_or_default();
        art.files().into_iter().chain(options.replay.clone()).chain(options.load.clone()).collect()
    }

    pub fn keep_history(&mut self) {
        self.history.get_or_insert_with(|| Replay::begin(self.script.start.clone(), &self.game));
    }

    pub fn record_if_asked(&mut self, options: &Options, guard: &mut Guard) -> Result<()> {
        let Some(path) = &options.record else { return Ok(()) };
        self.keep_history();
        self.recorder = self
            .history
            .as_ref()
            .map(|history| Recorder::create(path, history, options.force, guard))
            .transpose()?;
        Ok(())
    }

    /// The number of ticks that a run with no player takes, unless goals decide that.
    #[cfg(feature = "cli")]
    pub fn length(&self) -> Option<usize> {
        self.ticks.or_else(|| Some(self.script.length().max(self.played + self.text.length()?)))
    }

    /// What the replay or the input text holds for the next [`Run::step`]. Ask once for each.
    pub fn scripted_input(&mut self) -> Result<Option<Input>> {
        if let Some(&input) = self.script.inputs.get(self.played) {
            return Ok(Some(input));
        }
        let input = self.text.next(&self.game.sim);
        self.checkpoints.extend(self.text.passed_snaps.drain(..).map(|name| (name, self.game.clone())));
        input
    }

    /// The name of the first `snap` that play has not reached.
    pub fn next_checkpoint(&self) -> Option<&String> {
        self.text.snaps().next()
    }

    /// Leaves the rest of the script unplayed, as when the player rewinds or loads.
    #[cfg(any(feature = "cli", feature = "page"))]
    pub fn drop_script(&mut self) {
        self.script.inputs.clear();
        self.script.hashes.clear();
        self.text = InputScript::default();
    }

    /// Goes on from another start. The recording must have been closed.
    #[cfg(any(feature = "cli", feature = "page"))]
    pub fn restart(&mut self, start: Start, sim: Sim) {
        self.ticks = self.ticks.map(|ticks| ticks.saturating_sub(self.played));
        self.drop_script();
        self.game.sim = sim;
        self.script = Replay { start, ..Replay::default() };
        self.played = 0;
        self.history = None;
        self.keep_history();
    }

    /// One tick. A script's failure stays in the game; the errors here are a diverged replay and a failed recording.
    pub fn step(&mut self, input: Input) -> Result<()> {
        self.game.tick(input);
        self.played += 1;
        if let Some(history) = &mut self.history {
            history.push(input, &self.game);
        }
        self.write_recording().and(self.check())
    }

    pub fn write_recording(&mut self) -> Result<()> {
        let Some(recorder) = &mut self.recorder else { return Ok(()) };
        let Some(history) = &self.history else { return Ok(()) };
        let written = recorder.sync_with(history);
        if written.is_err() {
            self.recorder = None;
        }
        written
    }

    /// Ends the recording with the hash of the last tick, and says where it is.
    pub fn close_recording(&mut self) -> Result<Option<PathBuf>> {
        self.seal_recording().map(|(recorder, history)| recorder.finish(history)).transpose()
    }

    fn seal_recording(&mut self) -> Option<(Recorder, &Replay)> {
        let recorder = self.recorder.take()?;
        let history = self.history.as_mut()?;
        history.seal(&self.game);
        Some((recorder, history))
    }

    pub fn play_to_end(&mut self) -> Result<()> {
        self.play_out(|_| Ok(()))
    }

    /// Plays to the end, showing `watch` every tick from 0 on.
    pub fn play_out<E: From<Error>>(
        &mut self,
        mut watch: impl FnMut(&Game) -> StdResult<(), E>,
    ) -> StdResult<(), E> {
        self.play_out_with(|game| watch(game))
    }

    /// As [`Run::play_out`], for a `watch` that takes things out of the game, such as its trace.
    pub fn play_out_with<E: From<Error>>(
        &mut self,
        mut watch: impl FnMut(&mut Game) -> StdResult<(), E>,
    ) -> StdResult<(), E> {
        let mut play = || {
            watch(&mut self.game)?;
            while self.ticks.is_none_or(|ticks| self.played < ticks) {
                let input = self.scripted_input().inspect_err(|_| self.has_failed = true)?;
                if input.is_none() && self.played >= self.ticks.unwrap_or(self.script.length()) {
                    break;
                }
                let stepped = self.step(input.unwrap_or_default());
                watch(&mut self.game)?;
                self.game.take_error().map_or(stepped, Err).inspect_err(|_| self.has_failed = true)?;
            }
            if self.next_checkpoint().is_some() {
                // `ticks` may end the play just at a checkpoint. What comes after that is not played, and so cannot fail.
                let _ = self.scripted_input();
            }
            Ok(())
        };
        let played = play();
        if played.is_err() {
            let abandoned =
                self.seal_recording().map_or(Ok(()), |(recorder, history)| recorder.abandon(history));
            return played.and(abandoned.map_err(E::from));
        }
        self.close_recording()?;
        Ok(())
    }

    fn check(&self) -> Result<()> {
        let hashes = &self.script.hashes;
        let Ok(index) = hashes.binary_search_by_key(&self.played, |(tick, _)| *tick) else { return Ok(()) };
        if hashes[index].1 == self.game.hash() {
            return Ok(());
        }
        let when = match index.checked_sub(1).map_or(0, |before| hashes[before].0) {
            _ if self.played == 0 => "at tick 0, before any input".to_owned(),
            agreed => format!("between tick {agreed} and tick {}", self.played),
        };
        let error = Error::new(format!("the replay diverged {when}"))
            .help("the game has changed since it was recorded; --trace shows each tick, and `test --rehash` renews a case's hashes");
        let error = self.script.or_other_game(&self.game.sim.content.id, error);
        match &self.replay_file {
            Some(path) => Err(error.in_file(path)),
            None => Err(error),
        }
    }
}

/// Blames an error on the replay file if there is one, and otherwise on the options.
fn blame(options: &Options, error: Error) -> Error {
    match &options.replay {
        Some(path) => error.in_file(path),
        None => error.usage(),
    }
}

/// Text takes other pages and other times in another language, so a replay's buttons would go astray there.
fn check_language(project: &Project, options: &Options, replay: &Replay) -> Result<()> {
    let languages = &project.content.language;
    let Some(asked) = &options.language else { return Ok(()) };
    let own = languages
        .named(replay.start.language.as_deref().unwrap_or_default())
        .map_err(|error| blame(options, error))?;
    if languages.named(asked).map_err(Error::usage)? == own {
        return Ok(());
    }
    let cause = format!(
        "this replay was recorded in the language `{}`, and plays in no other",
        languages.all[own].code
    );
    Err(Error::new(cause).help("leave `language` out").usage())
}

fn check_alone(options: &Options) -> Result<()> {
    let others = [
        ("seed", options.seed.is_some()),
        ("input", options.input.is_some()),
        ("load", options.load.is_some()),
        ("movement", options.movement.is_some()),
        ("map", options.map.is_some()),
        ("at", options.at.is_some()),
        ("set", !options.set.is_empty()),
        ("crowd", options.crowd.is_some()),
    ];
    let Some((name, _)) = others.iter().find(|(_, given)| *given) else { return Ok(()) };
    Err(Error::new(format!("`{name}` cannot go with `replay`, which brings its own start and input"))
        .help("leave one of them out")
        .usage())
}
