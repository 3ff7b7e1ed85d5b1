//! Everything that the window does, short of being a window: the [`App`], its devices, and the author's tools.

mod filming;
mod reload;
mod sheet_editing;
#[cfg(test)]
mod tests;

use super::gamepad::Gamepads;
use super::speaker::Speaker;
use super::watch::FileWatcher;
use super::{Folders, capture};
use crate::app::keys::Hotkey;
use crate::app::settings::Fill;
use crate::app::{App, Environment, MixerHandle, notices};
use crate::error::{Error, Result};
use crate::game::{Options, Project, Run};
use crate::gfx::{Surface, color};
use crate::sim::{Mode, SCREEN};
use crate::tools::{SheetScreen, inspector};
use crate::view::overlay;
use std::path::PathBuf;
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};
use winit::keyboard::KeyCode;

pub struct Session {
    pub app: App,
    /// For screenshots, and for cases of a game with no folder.
    work: PathBuf,
    sheet_screen: Option<SheetScreen>,
    inspector: inspector::Panel,
    filming: filming::Filming,
    gamepads: Gamepads,
    is_pad_held: bool,
    speaker: Option<Speaker>,
    watch: FileWatcher,
    reading: Option<JoinHandle<reload::Reread>>,
    /// Whether a file has changed since the last reload began.
    is_outdated: bool,
    shows_overlay: bool,
    tick_time: Duration,
}

/// Starts a thread that loads or plays a game, and so needs as much stack as the main thread has.
fn spawn<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> Result<JoinHandle<T>> {
    thread::Builder::new().stack_size(8 << 20).spawn(work).map_err(Error::new)
}

/// Waits for a thread's result, and passes on its panic.
fn join<T>(thread: JoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

impl Session {
    /// A run with a fresh seed, unless the options give one.
    pub fn prepare(project: &Project, options: &Options) -> Result<Run> {
        let seed = options.seed.or_else(|| options.replay.is_none().then(crate::process::fresh_number));
        Run::new(project, &Options { seed, ..options.clone() })
    }

    pub fn new(mut run: Run, options: &Options, folders: Folders, mute: bool) -> Result<Session> {
        run.record_if_asked(options, &mut Run::guard(&run.project, options))?;
        let is_author = !run.project.is_export;
        let mut watch = FileWatcher::new();
        if is_author {
            watch.add(run.project.files.iter().cloned().chain(run.art.files()));
        }
        let work = folders.work.clone();
        let mixer = MixerHandle::default();
        let environment = Environment { is_author, takes_drops: is_author, ..Environment::default() };
        let mut app = App::new(run, options, Box::new(folders), environment)?;
        app.set_system_languages(sys_locale::get_locales().collect());
        let speaker = if mute { None } else { Speaker::open(mixer.clone()) };
        app.sound.mixer = speaker.is_some().then_some(mixer);
        let mut session = Session {
            app,
            work,
            sheet_screen: None,
            inspector: Default::default(),
            filming: Default::default(),
            gamepads: Gamepads::open(),
            is_pad_held: false,
            speaker,
            watch,
            reading: None,
            is_outdated: false,
            shows_overlay: false,
            tick_time: Duration::ZERO,
        };
        // Play that is scripted must not wait for a click.
        let is_scripted = options.input.is_some() || options.replay.is_some() || options.ticks.is_some();
        if let Some(spec) = session.app.run.art.hero.clone().filter(|_| is_author && !is_scripted) {
            session.offer_readings(spec);
        }
        Ok(session)
    }

    pub fn title(&self) -> String {
        let title = crate::export::title_of(&self.app.project.content);
        let engine = if self.app.environment.is_author { " - tilewalk" } else { "" };
        let paused = format!(" ({})", self.app.project.content.words.of("Paused").to_lowercase());
        format!("{title}{engine}{}", if self.app.pause.is_on { &paused } else { "" })
    }

    /// Whether the picture is stretched to the window's edge, even if that is not a whole scale.
    pub fn fills(&self) -> bool {
        let settings = &self.app.settings;
        settings.fill == Fill::Always || (settings.fill == Fill::FullScreen && settings.full_screen)
    }

    /// Runs one tick. An error closes the window.
    pub fn tick(&mut self) -> Result<()> {
        self.reload_changed_files();
        self.watch_filming();
        if let Some(speaker) = &mut self.speaker {
            speaker.follow_default_device();
        }
        let pads = self.gamepads.poll();
        self.is_pad_held = pads.input != crate::sim::Input::NONE || pads.menu || pads.rewind;
        let began = Instant::now();
        if let Some(screen) = &mut self.sheet_screen {
            screen.tick();
            self.app.notices.age();
            return Ok(());
        }
        let ticked = self.app.tick(pads);
        self.tick_time = began.elapsed();
        self.inspector.tick(&self.app);
        ticked
    }

    /// Whether the game is paused or in a menu, and no button of a gamepad is held.
    pub fn is_idle(&self) -> bool {
        let is_in_bag = self.app.run.game.sim.world.mode() == Mode::Bag;
        (self.app.pause.is_on || self.app.menu.is_some() || is_in_bag) && !self.is_pad_held
    }

    /// A key goes down. `symbol` is what the keyboard's layout types with it.
    pub fn type_key(&mut self, key: KeyCode, symbol: Option<char>, repeats: bool) {
        let name = format!("{key:?}");
        if let Some(screen) = &mut self.sheet_screen {
            let outcome = screen.type_key(&name, symbol, repeats);
            return self.end_sheet_screen(outcome);
        }
        if self.inspector.has_focus {
            return self.inspector.type_key(&mut self.app, &name, symbol, repeats);
        }
        let written = match self.app.press(&name, symbol, repeats) {
            Some(Hotkey::Overlay) => return self.shows_overlay ^= true,
            Some(Hotkey::Inspector) => return self.inspector.toggle(&mut self.app),
            Some(Hotkey::NextCharacter) => return self.next_character(),
            Some(Hotkey::EditSheet) => return self.open_sheet_editor(),
            Some(Hotkey::Film) => return self.film(),
            Some(Hotkey::Screenshot) => capture::screenshot(&self.app.run, &self.work),
            Some(Hotkey::WriteCase) if !self.app.is_replayable() => {
                Err(Error::new("no test can start in the middle of the scene that the inspector changed")
                    .help("save with F5, load with F9, and play on from there"))
            }
            Some(Hotkey::WriteCase) => capture::write_case(&self.app.run, &self.app.project, &self.work),
            _ => return,
        };
        if let Some(path) = self.app.report(written) {
            self.app.notices.say(self.app.project.content.words.with("Wrote {}", path.display()));
        }
    }

    pub fn release(&mut self, key: KeyCode) {
        self.app.release(&format!("{key:?}"));
    }

    pub fn draw(&self, surface: &mut Surface) {
        if let Some(screen) = &self.sheet_screen {
            screen.draw(surface);
            return self.app.notices.draw(&self.app.project.content.ui, surface);
        }
        let began = Instant::now();
        let sim = &self.app.run.game.sim;
        self.app.run.game.draw(surface);
        if self.shows_overlay {
            let [tick, frame] = [self.tick_time, began.elapsed()].map(|time| time.as_secs_f64() * 1000.0);
            overlay::draw(sim, surface);
            let tile = sim.world.hero().tile;
            let count = sim.world.here.characters.count();
            let text = format!(
                "tick {}  {} {},{}  {count} characters\ntick {tick:.3} ms  frame {frame:.3} ms",
                sim.world.tick,
                sim.map().name,
                tile.x,
                tile.y
            );
            notices::draw_box(surface, &text, SCREEN.y - 40, color::BLACK);
        }
        self.app.draw_over(surface);
        self.inspector.draw(surface);
    }
}
