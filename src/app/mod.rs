//! A game as a player meets it, with its menus, keys, saves and sound: keys and ticks in, frames and samples out.
//! It knows no window, clock or disk, so a desktop and a page share it.

mod checkpoint;
mod controls;
mod debounce;
mod devices;
mod games;
mod help;
mod hints;
mod intervention;
mod keyboard;
pub mod keys;
mod language;
pub mod menu;
pub mod mixer;
#[cfg(any(test, feature = "page"))]
mod narration;
pub mod notices;
mod options;
mod pace;
#[cfg(feature = "page")]
mod page;
mod pause;
mod platform;
mod pointer;
#[cfg(feature = "cli")]
mod recent;
mod saver;
mod saving;
mod screens;
pub mod settings;
pub mod slots;
mod sound;
mod steering;
#[cfg(test)]
mod tests;
mod typing;

pub use devices::{Device, Pads};
pub use intervention::LogEntry;
#[cfg(feature = "page")]
pub use page::{Browser, Page};
pub use platform::{Environment, Platform};
#[cfg(feature = "cli")]
pub use pointer::Contact;
pub use sound::MixerHandle;

use crate::error::Result;
use crate::game::{Options, Project, Rewind, Run, Start};
use crate::gfx::Surface;
use crate::limits;
use crate::pilot::{InputScript, Phase, phase};
use crate::sim::{Input, Sim};
use checkpoint::SceneCheckpoint;
use debounce::Debounce;
use devices::Devices;
use help::Help;
use intervention::Log;
use keys::Hotkey;
use language::LanguagePreference;
use menu::{MenuPage, SystemMenu};
use notices::Notices;
use pace::TextPace;
use pause::Pause;
use pointer::Pointer;
use saver::SaveStatus;
use settings::{Settings, TextSpeed};
use sound::{Sound, Volumes};
use steering::Steering;

const DIRECTIONS: Input = Input::from_bits(0b1111);

pub struct App {
    pub project: Project,
    /// The games that the player may choose among, if there is more than this one.
    pub games: Vec<Project>,
    pub run: Run,
    pub environment: Environment,
    pub platform: Box<dyn Platform>,
    pub settings: Settings,
    pub menu: Option<SystemMenu>,
    pub notices: Notices,
    pub sound: Sound,
    pub pause: Pause,
    pub has_quit: bool,
    /// The seed that was asked for; without one, each new game has a fresh one.
    seed: Option<u64>,
    rewind: Rewind,
    checkpoint: SceneCheckpoint,
    debounce: Debounce,
    save_status: SaveStatus,
    devices: Devices,
    /// Whether the last tick's input came from a replay or from input text, or the run stops at a given tick.
    is_scripted: bool,
    help: Option<Help>,
    pointer: Pointer,
    steering: Steering,
    pace: TextPace,
    language: LanguagePreference,
    pub log: Log,
    /// What is left of the input text that was typed into the inspector.
    typed_input: Option<InputScript>,
}

impl App {
    pub fn new(
        mut run: Run,
        options: &Options,
        platform: Box<dyn Platform>,
        environment: Environment,
    ) -> Result<App> {
        run.keep_history();
        let start = run.history.as_ref().map(|history| history.start.clone()).unwrap_or_default();
        let save_status = SaveStatus::new(&start, &run.game.sim);
        let mut notices = Notices::default();
        let settings =
            Settings::read(&*platform).inspect_err(|error| notices.show_error(error)).unwrap_or_default();
        if let Some(shortfall) = Rewind::shortfall(&run.game.sim).filter(|_| environment.is_author) {
            notices.say(shortfall);
        }
        let mut devices = Devices::default();
        devices.keyboard.printed.clone_from(&settings.printed);
        let skips_title = run.project.content.bare
            || Options { seed: None, language: None, ..options.clone() } != Options::new();
        let mut app = App {
            project: run.project.clone(),
            games: Vec::new(),
            run,
            environment,
            platform,
            settings,
            menu: None,
            notices,
            sound: Sound::default(),
            pause: Pause::default(),
            has_quit: false,
            seed: options.seed,
            rewind: Rewind::default(),
            checkpoint: SceneCheckpoint::default(),
            debounce: Debounce::default(),
            save_status,
            devices,
            is_scripted: false,
            help: None,
            pointer: Pointer::default(),
            steering: Steering::Idle,
            pace: TextPace::default(),
            language: LanguagePreference::new(options),
            log: Log::default(),
            typed_input: None,
        };
        app.follow_language();
        app.name_buttons();
        if !skips_title {
            app.open_menu(MenuPage::Title);
        }
        Ok(app)
    }

    pub fn is_over(&self) -> bool {
        self.has_quit || self.run.ticks.is_some_and(|ticks| self.run.played >= ticks)
    }

    pub fn offers(&self, hotkey: Hotkey) -> bool {
        hotkey.is_offered(self.environment, self.project.content.allows_rewind)
    }

    /// Runs one tick. An error is fatal: a replay has diverged, or a goal cannot be met.
    pub fn tick(&mut self, pads: Pads) -> Result<()> {
        self.notices.age();
        self.pointer.age();
        // The button that closes a menu or ends a pause is not also one of the game's.
        if self.read_pads(pads) {
            self.devices.ignore_pad_buttons();
        }
        let (buttons, rewinds) = self.devices.take_buttons(&self.settings.keys);
        let input = self.debounce.filter(buttons);
        self.bring_play_into_language();
        self.run.game.sim.sounds.clear();
        if self.menu.is_none() && self.help.is_none() && !self.is_over() {
            if rewinds && self.offers(Hotkey::Rewind) {
                self.step_back();
            } else if self.pause.allows_tick() {
                self.play_on(input)?;
                for _ in 1..typing::TICKS_AT_ONCE {
                    if self.steering.has_letters() && !self.is_over() {
                        self.play_on(input)?;
                    }
                }
            }
        }
        let reduces_motion = self.reduces_motion();
        let preferences = &mut self.run.game.art_overrides.preferences;
        preferences.reduces_motion = reduces_motion;
        preferences.most_letters = self.pace.most_letters(&self.run.game.sim);
        let sim = &self.run.game.sim;
        let cues = sim.sounds.iter().map(AsRef::as_ref);
        let played = self.sound.play(&self.project, &sim.world, cues, self.volumes());
        self.report(played);
        Ok(())
    }

    fn volumes(&self) -> Volumes {
        if self.is_waiting() {
            return Volumes::default();
        }
        Volumes { music: self.settings.music, sound: self.settings.sound }
    }

    fn is_waiting(&self) -> bool {
        self.pause.needs_player && !self.is_scripted && self.menu.is_none()
    }

    /// Whether play stands still, with no menu to show for it.
    fn is_halted(&self) -> bool {
        self.pause.is_on || self.is_waiting() || self.help.is_some()
    }

    /// What the game gets of the player's buttons and pointer, by their options.
    fn player_input(&mut self, buttons: Input) -> Input {
        let mut input = buttons | self.pointer_input(buttons);
        if input != Input::NONE {
            self.save_status.note_input();
        }
        let sim = &self.run.game.sim;
        let walks = input.within(DIRECTIONS) != Input::NONE || sim.hero().is_moving();
        // The pilot sets its own pace.
        let is_piloted = matches!(self.steering, Steering::Walk { .. });
        if self.settings.always_run && walks && !is_piloted && phase(sim) == Phase::Free {
            input = if input.contains(Input::RUN) { input.without(Input::RUN) } else { input | Input::RUN };
        }
        self.pace.filter(input, self.settings.text_speed, sim)
    }

    fn play_on(&mut self, buttons: Input) -> Result<()> {
        let scripted = self.run.scripted_input()?;
        self.is_scripted = scripted.is_some() || self.run.ticks.is_some();
        if self.is_waiting() {
            return Ok(());
        }
        if scripted.is_some() {
            self.steering = Steering::Idle;
        }
        let input = scripted.or_else(|| self.next_typed_input(buttons));
        let input = input.unwrap_or_else(|| self.player_input(buttons));
        self.step(input)?;
        // Watching a replay must not cost a player their save.
        if self.run.game.wants_save() && scripted.is_none() {
            self.save_status.pending.insert(slots::AUTO);
            self.save_if_due();
        }
        Ok(())
    }

    fn step(&mut self, input: Input) -> Result<()> {
        let was_recording = self.run.recorder.is_some();
        let was_spelling = self.run.game.sim.spelling().is_some();
        if self.offers(Hotkey::Rewind) {
            self.rewind.note(&self.run.game.sim, self.run.played);
        }
        self.checkpoint.note(&self.run);
        self.run.game.sim.given_orders = self.environment.is_author.then(Vec::new);
        let stepped = self.run.step(input);
        self.log.take_orders(&mut self.run.game.sim);
        match stepped {
            // A full disk ends the recording, but need not end the game.
            Err(error) if was_recording && self.run.recorder.is_none() => self.notices.show_error(&error),
            result => result?,
        }
        while let Some(error) = self.run.game.take_error() {
            self.note_failure(&error);
        }
        if self.run.played as u64 == limits::TICKS.most {
            self.close_recording();
        }
        self.save_if_due();
        if !was_spelling {
            self.offer_suggested_name();
        }
        let sim = &self.run.game.sim;
        self.pace.watch(if self.is_scripted { TextSpeed::Normal } else { self.settings.text_speed }, sim);
        self.debounce.watch(&sim.world, self.pace.most_letters(sim).is_some());
        if self.run.game.sim.world.ended && self.run.ticks.is_none() {
            self.open_menu(if self.run.game.sim.world.is_lost {
                MenuPage::GameOver
            } else {
                MenuPage::Title
            });
            self.debounce.game_has_ended();
        }
        Ok(())
    }

    fn step_back(&mut self) {
        let Some(history) = &mut self.run.history else { return };
        if self.rewind.step_back(&mut self.run.game.sim, &history.inputs) {
            self.run.played -= 1;
            history.truncate(self.run.played);
            self.run.drop_script();
            self.typed_input = None;
            self.steering = Steering::Idle;
            let written = self.run.write_recording();
            self.report(written);
            self.checkpoint.forget_from(self.run.played);
            self.save_status.note_rewind();
            self.save_if_due();
        } else if let Some(shortfall) = Rewind::shortfall(&self.run.game.sim) {
            self.notices.say(shortfall);
        }
    }

    /// The world as it was just before the scene that is under way.
    pub fn before_the_scene(&self) -> Result<Sim> {
        self.checkpoint.latest(&self.run, &self.project)
    }

    /// How a run starts that goes on from a save of the game in play, by the same rules.
    pub fn start_from(&self, save: Option<String>) -> Start {
        Start {
            rules: self.run.game.sim.world.rules,
            layers: self.project.reading.named.clone(),
            save: save.map(|text| (text, None)),
            ..Start::default()
        }
    }

    /// Continues from another world. The replay history and rewind start afresh there.
    /// The pending saves must have been written.
    pub fn restart(&mut self, start: Start, sim: Sim) {
        self.close_recording();
        self.run.restart(start, sim);
        self.typed_input = None;
        self.rewind = Rewind::default();
        self.checkpoint = SceneCheckpoint::default();
        self.debounce = Debounce::default();
        self.steering = Steering::Idle;
        self.name_buttons();
    }

    fn close_recording(&mut self) {
        let closed = self.run.close_recording();
        if let Some(path) = self.report(closed).flatten() {
            self.notices.say(format!("The recording ends here: {}", path.display()));
        }
    }

    /// Every way out of the window comes through here. A second call writes nothing twice.
    #[cfg(feature = "cli")]
    pub fn close(&mut self) -> Result<()> {
        let saved = self.suspend();
        self.save_status.pending.clear();
        let closed = self.run.close_recording();
        saved.and(closed.map(drop))
    }

    pub fn report<T>(&mut self, result: Result<T>) -> Option<T> {
        let words = &self.project.content.words;
        result.inspect_err(|error| self.notices.warn(words.of_message(&error.to_string()))).ok()
    }

    /// Draws all that lies over the game's frame.
    pub fn draw_over(&self, surface: &mut Surface) {
        let shows_pause = self.menu.is_none() && (self.pause.is_on || self.is_waiting());
        if let Some(menu) = &self.menu {
            self.draw_menu(menu, surface);
        } else if shows_pause {
            self.draw_pause(surface);
        } else {
            self.draw_pointing(surface);
        }
        self.draw_hints(surface);
        if let Some(help) = self.help {
            self.draw_help(help, surface);
        }
        let ui = &self.project.content.ui;
        if shows_pause {
            self.notices.draw_from(screens::PAUSE_BOTTOM + 4, ui, surface);
        } else {
            self.notices.draw(ui, surface);
        }
    }
}
