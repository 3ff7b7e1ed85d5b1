//! The [`App`] in a web page. The crate in `web/` passes each of these calls to and from JavaScript.

use super::keys::{self, Hotkey};
use super::narration::Narration;
use super::platform::backup_of;
use super::pointer::Contact;
use super::{App, Device, Environment, MixerHandle, Pads, Platform};
use crate::error::{Error, Result};
use crate::export;
use crate::game::{Game, Options, Project, Replay, Run};
use crate::gfx::Surface;
use crate::math::Point;
use crate::pilot::{Phase, phase};
use crate::save;
use crate::sim::{Input, SCREEN};
use serde::Serialize;
use std::collections::BTreeMap;
use std::path::PathBuf;

/// What the page's script provides.
#[derive(Clone, Copy)]
pub struct Browser {
    /// The stored text of that name.
    pub read: fn(&str) -> Option<String>,
    /// Stores text under a name, and says whether it could.
    pub write: fn(&str, &str) -> bool,
    /// Milliseconds since 1970.
    pub now: fn() -> u64,
    /// A random number, to seed a new game with.
    pub random: fn() -> u32,
}

impl Browser {
    /// Stored text begins with the time of its writing, on a line of its own.
    fn store(&self, name: &str, text: &str) -> Result<()> {
        if (self.write)(name, &format!("{}\n{text}", (self.now)())) {
            return Ok(());
        }
        Err(Error::new("This could not be kept\nStorage is full or blocked"))
    }
}

impl Platform for Browser {
    fn read(&self, name: &str) -> Result<Option<String>> {
        Ok((self.read)(name).map(|kept| kept.split_once('\n').unwrap_or_default().1.to_owned()))
    }

    fn write(&self, name: &str, text: &str) -> Result<()> {
        let old = Platform::read(self, name)?;
        self.store(name, text)?;
        // A damaged save must not push out the good one before it. With room for only one, the new save has it.
        if let Some(old) = old.filter(|old| save::header(old).is_ok()) {
            let _ = self.store(&backup_of(name), &old);
        }
        Ok(())
    }

    fn back_up(&self, name: &str) -> Result<()> {
        self.store(&backup_of(name), &Platform::read(self, name)?.unwrap_or_default())
    }

    fn written_at(&self, name: &str) -> Option<u128> {
        Some((self.read)(name)?.lines().next()?.parse().unwrap_or(0))
    }

    fn path(&self, name: &str) -> PathBuf {
        name.into()
    }

    fn fresh_number(&self) -> u64 {
        (self.random)().into()
    }

    fn has_key(&self, _: &str) -> bool {
        true
    }
}

/// What the page shows round the picture.
#[derive(Serialize)]
struct Surroundings<'a> {
    /// The label of each touch button that is of use just now.
    buttons: BTreeMap<&'static str, &'a str>,
    narration: Narration,
    title: String,
    /// The code of the language that the page is in, by which a screen reader chooses its voice.
    language: String,
    is_touched: bool,
    /// Whether the directions move a cursor, and so should be four and not eight.
    is_in_list: bool,
    hides_pointer: bool,
}

/// An exported game in play.
pub struct Page {
    pub(crate) app: App,
    mixer: MixerHandle,
    /// The end of a replay, which is shown in place of the player's game until the next tick.
    replayed: Option<Game>,
    pub(crate) shows_overlay: bool,
    surface: Surface,
    rgba: Vec<u8>,
    samples: Vec<f32>,
}

impl Page {
    /// Opens the bytes of a `.tilewalk` file.
    pub fn open(archive: &[u8], browser: Browser) -> Result<Page> {
        let project = Project::from_bytes(archive, crate::Extensions::new())?;
        Page::of(&project, browser, false)
    }

    pub(crate) fn of(project: &Project, browser: Browser, is_author: bool) -> Result<Page> {
        let run = Run::new(project, &Options::new().seed(browser.fresh_number()))?;
        let mut app = App::new(
            run,
            &Options::new(),
            Box::new(browser),
            Environment { is_page: true, is_author, takes_drops: is_author, ..Environment::default() },
        )?;
        let mixer = MixerHandle::default();
        app.sound.mixer = Some(mixer.clone());
        let surface = Surface::new(SCREEN.x as u32, SCREEN.y as u32);
        Ok(Page {
            app,
            mixer,
            replayed: None,
            shows_overlay: false,
            rgba: surface.to_rgba(),
            surface,
            samples: Vec::new(),
        })
    }

    /// A key, which types `symbol`, goes down. Says whether the game has a use for it, so that the browser should have none.
    pub fn press(&mut self, key: &str, symbol: Option<char>, repeats: bool) -> bool {
        let app = &mut self.app;
        let is_used = app.hotkey_of(key, symbol).is_some()
            || (symbol.is_some() && app.spelling().is_some())
            || keys::button(&app.settings.keys, key) != Input::NONE
            || app.menu.as_ref().is_some_and(|menu| menu.rebinding.is_some());
        app.press(key, symbol, repeats);
        is_used
    }

    /// A key comes up.
    pub fn release(&mut self, key: &str) {
        self.app.release(key);
    }

    /// The keyboard's layout types `symbol` with a key.
    pub fn learn_key(&mut self, key: &str, symbol: char) {
        self.app.learn_key(key, symbol);
    }

    /// The mouse or a finger is on a pixel of the picture. `contact` is 0 to 3 for down, moved, up and cancelled.
    pub fn point(&mut self, is_finger: bool, contact: usize, x: i32, y: i32) {
        let contact = [Contact::Down, Contact::Moved, Contact::Up, Contact::Cancelled][contact.min(3)];
        let at = Point::new(x.clamp(-1, SCREEN.x), y.clamp(-1, SCREEN.y));
        if is_finger { self.app.touch(contact, at) } else { self.app.mouse(contact, at) }
    }

    /// The right button of the mouse, or its back button.
    pub fn right_click(&mut self) {
        self.app.right_click();
    }

    /// The wheel has turned by some rows, which are negative for up.
    pub fn scroll(&mut self, rows: i32) {
        self.app.scroll(rows);
    }

    /// The player has touched the screen, so the hints name its buttons.
    pub fn note_touch(&mut self) {
        self.app.use_device(Device::Touch);
    }

    /// Whether the browser asks for less motion.
    pub fn set_reduced_motion(&mut self, is_reduced: bool) {
        self.app.environment.reduces_motion = is_reduced;
        self.app.refresh_menu();
    }

    /// The browser's languages, the best first, with spaces between them.
    pub fn set_languages(&mut self, codes: &str) {
        self.app.set_system_languages(codes.split_whitespace().map(str::to_owned).collect());
    }

    /// The game's own words for each line of some English.
    pub fn translate(&self, english: &str) -> String {
        self.app.project.content.words.of_message(english)
    }

    /// The touch buttons and the text for a screen reader, as JSON.
    pub fn surroundings(&self) -> String {
        let app = &self.app;
        let content = &app.project.content;
        let phase = phase(&app.run.game.sim);
        let is_in_play = app.menu.is_none();
        let is_on_title = app.menu.as_ref().is_some_and(|menu| menu.page().is_first());
        let can_cancel = app
            .run
            .game
            .sim
            .world
            .dialogue()
            .is_some_and(|own| own.offers().iter().any(|offer| offer.is_cancel));
        let can_go_back = if is_in_play {
            matches!(phase, Phase::Menu | Phase::Battle) || app.can_leave_screen() || can_cancel
        } else {
            !is_on_title
        };
        let buttons = [
            ("cross", "Arrows", true),
            ("action", "A", true),
            ("fire", "B", can_go_back || (is_in_play && app.can_fire())),
            ("run", if app.settings.always_run { "Walk" } else { "Run" }, is_in_play),
            ("bag", "Bag", is_in_play && content.has_menu()),
            ("menu", "Menu", !is_on_title),
            ("rewind", "Rewind", is_in_play && app.offers(Hotkey::Rewind)),
        ];
        let offered = buttons.into_iter().filter(|(.., is_offered)| *is_offered);
        let surroundings = Surroundings {
            buttons: offered.map(|(id, english, _)| (id, content.words.of(english))).collect(),
            narration: app.narration(),
            title: export::title_of(content),
            language: content.language.all[content.language.chosen].code.replace('_', "-"),
            is_touched: app.devices.last_used == Device::Touch,
            is_in_list: !is_in_play || phase != Phase::Free,
            hides_pointer: app.hides_pointer(),
        };
        serde_json::to_string(&surroundings).unwrap_or_default()
    }

    /// The page is hidden or has lost the keys; or it is back.
    pub fn set_away(&mut self, is_away: bool) {
        self.app.set_away(is_away);
    }

    /// One tick. The low byte of `pads` has the bits of an [`Input`], and the next two bits are the menu and rewind.
    /// `vendor` is the USB number of the maker of the gamepad that they are held on, or `None` for the touch screen.
    pub fn tick(&mut self, pads: u32, vendor: Option<u16>) {
        self.replayed = None;
        let pads = Pads {
            input: Input::from_bits(pads as u8),
            menu: pads & 256 != 0,
            rewind: pads & 512 != 0,
            device: vendor.map_or(Device::Touch, Device::Gamepad),
        };
        let ticked = self.app.tick(pads);
        self.app.report(ticked);
    }

    /// The picture, as RGBA.
    pub fn frame(&mut self) -> &[u8] {
        // A title picture hides the game, whose first frame is slow, since it makes the map's sprites.
        let is_hidden = self.app.menu.as_ref().is_some_and(|menu| menu.picture.is_some());
        if let Some(game) = self.replayed.as_ref().or((!is_hidden).then_some(&self.app.run.game)) {
            game.draw(&mut self.surface);
        }
        if self.replayed.is_none() {
            if self.shows_overlay {
                crate::view::overlay::draw(&self.app.run.game.sim, &mut self.surface);
            }
            self.app.draw_over(&mut self.surface);
        }
        self.surface.write_rgba(&mut self.rgba);
        &self.rgba
    }

    /// The next frames of sound, left and right by turns, at 44,100 a second.
    pub fn samples(&mut self, frames: usize) -> &[f32] {
        self.samples.resize(2 * frames, 0.0);
        self.mixer.fill(&mut self.samples);
        &self.samples
    }

    /// What `--state` writes.
    pub fn state(&self) -> String {
        self.replayed.as_ref().unwrap_or(&self.app.run.game).state().to_json()
    }

    /// Plays the text of a replay to its end, or to its failure.
    pub fn replay(&mut self, text: &str) -> Result<()> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n");
        let mut run = Run::of_replay(&self.app.project, &Options::new(), Replay::parse(&text)?)?;
        let played = run.play_to_end();
        self.replayed = Some(run.game);
        played
    }

    /// Whether the player has asked for the whole screen.
    pub fn wants_full_screen(&self) -> bool {
        self.app.settings.full_screen
    }

    /// The browser has given the whole screen, or has taken it back.
    pub fn set_full_screen(&mut self, has_it: bool) {
        if self.app.settings.full_screen == has_it {
            return;
        }
        // The browser keeps the Esc that ends full screen, which the player may have meant for the menu.
        self.app.wait_for_player();
        self.app.change_settings(|settings| settings.full_screen = has_it);
    }

    /// The browser will not give the whole screen, and the player is told why.
    pub fn refuse_full_screen(&mut self, is_allowed: bool) {
        let reason =
            if is_allowed { "Full screen needs a click or a key" } else { "Full screen is not allowed here" };
        self.app.notices.say(self.app.project.content.words.of(reason));
        self.app.change_settings(|settings| settings.full_screen = false);
    }

    /// Writes the unsaved play and the saves that wait for a scene's end, since the page may not come back.
    pub fn leave(&mut self) {
        let kept = self.app.suspend();
        self.app.report(kept);
    }
}
