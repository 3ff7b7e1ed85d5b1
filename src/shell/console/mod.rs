//! Everything that the window does, short of being a window: keys in, frames out.

mod calm;
mod controls;
mod cutting;
mod reload;
mod saving;
#[cfg(test)]
mod tests;

use super::cutter::Cutter;
use super::gamepad::{Gamepads, Pads};
use super::keys::Held;
use super::menu::{Menu, Page};
use super::notices::{self, Notices};
use super::screens;
use super::settings::Settings;
use super::slots::Slots;
use super::speaker::Speaker;
use super::watch::Watch;
use crate::error::{Error, Result};
use crate::game::{Options, Project, Start};
use crate::gfx::{Surface, color};
use crate::limits;
use crate::replay::{Rewind, Run};
use crate::sim::{Input, Rules, SCREEN, Sim};
use crate::view::overlay;
use calm::Calm;
use std::collections::BTreeSet;
use std::path::PathBuf;
use std::time::{Duration, Instant};

/// Where the window keeps what it writes.
pub struct Folders {
    pub config: PathBuf,
    pub data: PathBuf,
    /// For screenshots, and for cases of a game with no folder.
    pub work: PathBuf,
}

impl Folders {
    pub fn of_user() -> Result<Folders> {
        let dirs = directories::ProjectDirs::from("", "", "tilewalk")
            .ok_or_else(|| Error::new("there is no home folder for saves").help("set HOME"))?;
        Ok(Folders {
            config: dirs.config_dir().to_owned(),
            data: dirs.data_dir().to_owned(),
            work: PathBuf::new(),
        })
    }

    fn settings(&self) -> PathBuf {
        self.config.join("settings.toml")
    }
}

pub struct Console {
    project: Project,
    run: Run,
    /// The seed that was asked for; without one, each new game has a fresh one.
    seed: Option<u64>,
    /// Those of new games and loaded ones.
    rules: Rules,
    rewind: Rewind,
    folders: Folders,
    settings: Settings,
    slots: Slots,
    /// The slots whose saves wait for the scene to end.
    promised: BTreeSet<u8>,
    calm: Calm,
    /// The player has done something since the last save, load or new game.
    has_unsaved_play: bool,
    menu: Option<Menu>,
    cutter: Option<Cutter>,
    notices: Notices,
    held: Held,
    gamepads: Gamepads,
    pads: Pads,
    speaker: Speaker,
    watch: Watch,
    paused: bool,
    step_once: bool,
    shows_help: bool,
    shows_overlay: bool,
    tick_time: Duration,
    quit: bool,
}

impl Console {
    /// A run with a fresh seed, unless the options give one.
    pub fn prepare(project: &Project, options: &Options) -> Result<Run> {
        let seed = options.seed.or_else(|| options.replay.is_none().then(crate::process::fresh_number));
        Run::new(project, &Options { seed, ..options.clone() })
    }

    pub fn new(
        project: Project,
        mut run: Run,
        options: &Options,
        folders: Folders,
        mute: bool,
    ) -> Result<Console> {
        run.record_if_asked(options, &mut Run::guard(&project, options))?;
        run.keep_take();
        let mut notices = Notices::default();
        let settings = Settings::read(&folders.settings())
            .inspect_err(|error| notices.complain(error))
            .unwrap_or_default();
        Rewind::shortfall(&run.game.sim).into_iter().for_each(|shortfall| notices.say(shortfall));
        let mut watch = Watch::new();
        watch.add(project.files.iter().cloned().chain(run.art.files()));
        let skips_title =
            project.content.bare || Options { seed: None, rules: None, ..options.clone() } != Options::new();
        let mut console = Console {
            slots: Slots::new(&folders.data, &project.content.id),
            speaker: if mute { Speaker::default() } else { Speaker::open() },
            seed: options.seed,
            rules: Start::rules_of(options)?.unwrap_or(Rules::NEWEST),
            project: run.project.clone(),
            run,
            rewind: Rewind::default(),
            folders,
            settings,
            promised: BTreeSet::new(),
            calm: Calm::default(),
            has_unsaved_play: false,
            menu: None,
            cutter: None,
            notices,
            held: Held::default(),
            gamepads: Gamepads::open(),
            pads: Pads::default(),
            watch,
            paused: false,
            step_once: false,
            shows_help: false,
            shows_overlay: false,
            tick_time: Duration::ZERO,
            quit: false,
        };
        if !skips_title {
            console.open_menu(Page::Title);
        }
        Ok(console)
    }

    pub fn title(&self) -> String {
        let title: String =
            self.project.content.title.chars().filter(|letter| !letter.is_control()).collect();
        format!("{title} - tilewalk{}", if self.paused { " (paused)" } else { "" })
    }

    pub fn is_paused(&self) -> bool {
        self.paused
    }

    pub fn wants_full_screen(&self) -> bool {
        self.settings.full_screen
    }

    pub fn has_quit(&self) -> bool {
        self.quit || self.run.ticks.is_some_and(|ticks| self.run.played >= ticks)
    }

    /// A thirtieth of a second. An error closes the window: a replay has diverged, or a goal cannot be met.
    pub fn tick(&mut self) -> Result<()> {
        self.notices.age();
        if self.watch.has_changed() {
            self.reload();
        }
        self.read_pads();
        let (keys, rewinds) = self.held.take(&self.settings.keys);
        self.run.game.sim.cues.clear();
        if let Some(cutter) = &mut self.cutter {
            cutter.tick();
        } else if self.menu.is_none() && !self.shows_help && !self.has_quit() {
            if rewinds || self.pads.rewind {
                self.step_back();
            } else if !self.paused || std::mem::take(&mut self.step_once) {
                let scripted = self.run.scripted_input()?;
                self.step(scripted.unwrap_or(keys | self.pads.input))?;
                // Watching a replay must not cost a player their save.
                if self.run.game.wants_save() && scripted.is_none() {
                    self.promised.insert(super::slots::AUTO);
                    self.save_if_due();
                }
            }
        }
        let sim = &self.run.game.sim;
        let played = self.speaker.play(
            &sim.content,
            sim.world.music.as_deref(),
            sim.cues.iter().map(AsRef::as_ref),
            self.settings.volume,
        );
        self.report(played);
        Ok(())
    }

    fn step(&mut self, input: Input) -> Result<()> {
        let (began, was_recording) = (Instant::now(), self.run.recorder.is_some());
        self.rewind.note(&self.run.game.sim, self.run.played);
        self.calm.note(&self.run);
        if input != Input::NONE {
            self.has_unsaved_play = true;
        }
        match self.run.step(input) {
            // A full disk ends the recording, but need not end the game.
            Err(error) if was_recording && self.run.recorder.is_none() => self.notices.complain(&error),
            result => result?,
        }
        self.tick_time = began.elapsed();
        while let Some(error) = self.run.game.take_error() {
            self.notices.complain(&error);
        }
        if self.run.played as u64 == limits::TICKS.most {
            self.close_recording();
        }
        self.save_if_due();
        if self.run.game.sim.world.ended && self.run.ticks.is_none() {
            self.open_menu(Page::Title);
        }
        Ok(())
    }

    fn step_back(&mut self) {
        let Some(take) = &mut self.run.take else { return };
        if self.rewind.step_back(&mut self.run.game.sim, &take.inputs) {
            self.run.played -= 1;
            take.truncate(self.run.played);
            self.run.drop_script();
            let written = self.run.write_recording();
            self.report(written);
            self.calm.forget_from(self.run.played);
            self.has_unsaved_play = true;
            self.save_if_due();
        } else if let Some(shortfall) = Rewind::shortfall(&self.run.game.sim) {
            self.notices.say(shortfall);
        }
    }

    /// Goes on from another world, which nothing before can be replayed or rewound into.
    /// Promised saves must have been written.
    fn restart(&mut self, start: Start, sim: Sim) {
        self.close_recording();
        self.run.restart(start, sim);
        self.rewind = Rewind::default();
        self.calm = Calm::default();
    }

    fn close_recording(&mut self) {
        let closed = self.run.close_recording();
        if let Some(path) = self.report(closed).flatten() {
            self.notices.say(format!("The recording ends here: {}", path.display()));
        }
    }

    /// Every way out of the program comes through here. A second call does nothing.
    pub fn close(&mut self) -> Result<()> {
        let saved = self.keep_promises();
        let closed = self.run.close_recording();
        saved.and(closed.map(drop))
    }

    fn report<T>(&mut self, result: Result<T>) -> Option<T> {
        result.inspect_err(|error| self.notices.complain(error)).ok()
    }

    pub fn draw(&self, surface: &mut Surface) {
        if let Some(cutter) = &self.cutter {
            cutter.draw(surface);
            return self.notices.draw(surface);
        }
        let (began, sim) = (Instant::now(), &self.run.game.sim);
        self.run.game.draw(surface);
        if self.shows_overlay {
            let [tick, frame] = [self.tick_time, began.elapsed()].map(|time| time.as_secs_f64() * 1000.0);
            overlay::draw(sim, surface);
            let (tile, count) = (sim.world.hero().tile, sim.world.here.actors.len());
            let text = format!(
                "tick {}  {} {},{}  {count} characters\ntick {tick:.3} ms  frame {frame:.3} ms",
                sim.world.tick,
                sim.map().name,
                tile.x,
                tile.y
            );
            notices::draw_box(surface, &text, SCREEN.y - 40, color::BLACK);
        }
        self.menu
            .iter()
            .for_each(|menu| screens::draw_menu(menu, &sim.content, &self.settings.keys, surface));
        if self.shows_help {
            screens::draw_help(&sim.content, &self.settings.keys, surface);
        }
        self.notices.draw(surface);
    }
}
