//! What each key and pad button does, in play and in the menus.

use super::Console;
use crate::import::picture;
use crate::shell::capture;
use crate::shell::keys::{self, Command};
use crate::shell::menu::{Choice, Menu, Page};
use crate::shell::settings::LOUDEST;
use crate::shell::slots::QUICK;
use crate::sim::Input;
use winit::keyboard::KeyCode;

impl Console {
    pub fn press(&mut self, key: KeyCode, repeats: bool) {
        if self.cutter.is_some() {
            return self.steer_cutter(key, repeats);
        }
        // Older settings may have given a button a key that has since got a use of its own.
        let command = keys::command(key)
            .filter(|_| key != KeyCode::F7 || keys::button(&self.settings.keys, key) == Input::NONE);
        if let Some(word) = self.menu.as_mut().filter(|_| !repeats).and_then(|menu| menu.rebinding.take()) {
            match command {
                None => keys::rebind(&mut self.settings.keys, word, key),
                Some(Command::Menu) => {}
                Some(_) => {
                    self.notices.say(self.project.content.words.with("{} has another use", keys::name(key)))
                }
            }
            return self.keep_settings();
        }
        match command {
            Some(Command::Step) => (self.paused, self.step_once) = (true, true),
            Some(Command::Help) if !repeats => self.shows_help ^= true,
            _ if self.shows_help => self.shows_help = repeats,
            None if self.menu.is_some() => {
                // The usual keys always work here, whatever has been rebound.
                let own = Some(keys::button(&self.settings.keys, key)).filter(|own| *own != Input::NONE);
                let button = own.unwrap_or_else(|| keys::button(&keys::usual_bindings(), key));
                self.steer_menu(if repeats { button.without(Input::ACTION | Input::FIRE) } else { button });
            }
            _ if repeats => {}
            None | Some(Command::Rewind) => self.held.press(key),
            Some(command) => self.obey(command),
        }
    }

    pub fn release(&mut self, key: KeyCode) {
        self.held.release(key);
    }

    /// The release of a key that is down will go to another window.
    pub fn lose_focus(&mut self) {
        self.held.release_all();
    }

    pub(super) fn read_pads(&mut self) {
        let now = self.gamepads.poll();
        let before = std::mem::replace(&mut self.pads, now);
        if now.menu && !before.menu {
            self.obey(Command::Menu);
        } else if self.menu.is_some() {
            self.steer_menu(now.input.without(before.input));
        }
    }

    fn obey(&mut self, command: Command) {
        let on_title = self.menu.as_ref().is_some_and(Menu::is_on_title);
        match command {
            Command::Menu if self.menu.is_some() => self.choose(Choice::Back),
            Command::Menu => self.open_menu(Page::Pause),
            Command::Pause => self.paused ^= true,
            Command::Overlay => self.shows_overlay ^= true,
            Command::FullScreen => self.choose(Choice::FullScreen),
            Command::NextCharacter => self.next_character(),
            Command::CorrectSheet => self.open_cutter(),
            Command::Save if !on_title => self.save(QUICK),
            Command::Load => self.load(QUICK),
            Command::Screenshot | Command::WriteCase => {
                let written = match command {
                    Command::Screenshot => capture::screenshot(&self.run, &self.folders.work),
                    _ => capture::write_case(&self.run, &self.project, &self.folders.work),
                };
                if let Some(path) = self.report(written) {
                    self.notices.say(format!("Wrote {}", path.display()));
                }
            }
            Command::Save | Command::Rewind | Command::Step | Command::Help => {}
        }
    }

    pub(super) fn open_menu(&mut self, page: Page) {
        let picture = self
            .project
            .content
            .ui
            .title
            .as_ref()
            .filter(|_| page == Page::Title)
            .map(picture::whole_sprite)
            .transpose();
        self.menu = Some(Menu::new(page, self.report(picture).flatten()));
        self.held.release_all();
        self.refresh_menu();
    }

    pub(super) fn refresh_menu(&mut self) {
        if let Some(menu) = &mut self.menu {
            menu.refresh(&self.settings, &self.slots, &self.project.content, self.has_unsaved_play);
        }
    }

    fn steer_menu(&mut self, button: Input) {
        let Some(menu) = &mut self.menu else { return };
        let choice = menu.items[menu.cursor()].choice;
        match button {
            Input::UP => menu.move_by(-1),
            Input::DOWN => menu.move_by(1),
            Input::LEFT if choice == Choice::Volume => {
                self.set_volume(self.settings.volume.saturating_sub(1))
            }
            Input::RIGHT if choice == Choice::Volume => {
                self.set_volume(LOUDEST.min(self.settings.volume + 1))
            }
            Input::ACTION => self.choose(choice),
            Input::FIRE => self.choose(Choice::Back),
            _ => return,
        }
        let sim = &self.run.game.sim;
        let clicked = self.speaker.play(
            &sim.content,
            sim.world.music.as_deref(),
            ["choice"].into_iter(),
            self.settings.volume,
        );
        self.report(clicked);
    }

    fn choose(&mut self, choice: Choice) {
        match (choice, &mut self.menu) {
            (Choice::Back, Some(menu)) => {
                menu.rebinding = None;
                if !menu.back() {
                    self.menu = None;
                }
            }
            (Choice::Open(page), Some(menu)) => menu.open(page),
            (Choice::Rebind(word), Some(menu)) => menu.rebinding = Some(word),
            (Choice::Back | Choice::Open(_) | Choice::Rebind(_), None) => {}
            (Choice::NewGame, _) => self.new_game(),
            (Choice::Save(slot), _) => {
                self.menu = None;
                self.save(slot);
            }
            (Choice::Load(slot), _) => self.load(slot),
            (Choice::UsualKeys, _) => {
                self.settings.keys = keys::usual_bindings();
                self.keep_settings();
            }
            (Choice::Volume, _) => self.set_volume((self.settings.volume + 1) % (LOUDEST + 1)),
            (Choice::FullScreen, _) => {
                self.settings.full_screen ^= true;
                self.keep_settings();
            }
            (Choice::Quit, _) => self.quit = true,
        }
        self.refresh_menu();
    }

    fn set_volume(&mut self, volume: u8) {
        self.settings.volume = volume;
        self.keep_settings();
    }

    fn keep_settings(&mut self) {
        let written = self.settings.write(&self.folders.settings());
        self.report(written);
        self.refresh_menu();
    }
}
