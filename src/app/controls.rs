//! What each key and pad button does, in play and in the menus.

use super::App;
use super::help::Help;
use super::keys::{self, Command, Pads};
use super::menu::{Choice, Menu, Page};
use super::settings::{Fill, LOUDEST, Settings};
use super::slots::{QUICK, Slots};
#[cfg(feature = "cli")]
use crate::game::Project;
use crate::import::picture;
use crate::sim::Input;

impl App {
    /// The command that a key gives. `symbol` is what the keyboard's layout types with it.
    pub fn command_of(&self, key: &str, symbol: Option<char>) -> Option<Command> {
        // A button's key may be a command's too: on another layout, or in settings from before that command.
        let is_a_button = keys::button(&self.settings.keys, key) != Input::NONE;
        let command = keys::command(&keys::shortcut(key, symbol))?;
        let gives_way = matches!(command, Command::CorrectSheet | Command::Pause | Command::Step);
        (self.offers(command) && !(is_a_button && gives_way)).then_some(command)
    }

    /// A key goes down. A command that needs a disk or the author's tools is given back.
    pub fn press(&mut self, key: &str, symbol: Option<char>, repeats: bool) -> Option<Command> {
        let command = self.command_of(key, symbol);
        if let Some(word) = self.menu.as_mut().filter(|_| !repeats).and_then(|menu| menu.rebinding.take()) {
            // The settings serve every game, so a key that is a command in any is none to bind.
            let shortcut = keys::shortcut(key, symbol);
            match keys::command(&shortcut) {
                None => self.change_settings(|settings| keys::rebind(&mut settings.keys, word, key)),
                Some(Command::Menu) => {}
                Some(_) => self
                    .notices
                    .say(self.project.content.words.with("{} has another use", keys::name(&shortcut))),
            }
            self.refresh_menu();
            return None;
        }
        match command {
            Some(Command::Step) => {
                self.paused = true;
                self.step_once = true;
            }
            Some(Command::Help) if !repeats => {
                self.help = match self.help {
                    None => Some(Help::Keys),
                    Some(Help::Keys) if self.seat.is_author => Some(Help::Tools),
                    Some(_) => None,
                }
            }
            _ if self.help.is_some() && repeats => {}
            _ if self.help.is_some() => self.help = None,
            None if self.menu.is_some() => {
                // The usual keys always work here, whatever has been rebound.
                let own = Some(keys::button(&self.settings.keys, key)).filter(|own| *own != Input::NONE);
                let button = own.unwrap_or_else(|| keys::button(&keys::usual_bindings(), key));
                let button = self.haste.filter(button);
                self.steer_menu(if repeats { button.without(Input::ACTION | Input::FIRE) } else { button });
            }
            _ if repeats => {}
            None | Some(Command::Rewind) => self.held.press(key),
            Some(command) => return self.obey(command),
        }
        None
    }

    pub fn release(&mut self, key: &str) {
        self.held.release(key);
    }

    /// The release of a key that is down will go elsewhere.
    pub fn release_all(&mut self) {
        self.held.release_all();
    }

    /// Play waits while the player is away, unless its input is scripted.
    pub fn set_away(&mut self, is_away: bool) {
        self.is_away = is_away;
        if is_away {
            self.release_all();
        }
    }

    pub(super) fn read_pads(&mut self, now: Pads) {
        let before = std::mem::replace(&mut self.pads, now);
        let pressed = now.input.without(before.input);
        if now.menu && !before.menu {
            self.obey(Command::Menu);
        } else if self.menu.is_some() && pressed != Input::NONE {
            let pressed = self.haste.filter(pressed);
            self.steer_menu(pressed);
        }
    }

    fn obey(&mut self, command: Command) -> Option<Command> {
        match command {
            Command::Menu if self.menu.is_some() => self.choose(Choice::Back),
            Command::Menu => self.open_menu(Page::Pause),
            Command::Pause => self.paused ^= true,
            Command::FullScreen => self.choose(Choice::FullScreen),
            Command::Save if self.menu.as_ref().is_some_and(Menu::is_on_title) => {}
            Command::Save => self.save(QUICK),
            Command::Load => self.load(QUICK),
            _ => return Some(command),
        }
        None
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

    /// Puts another game on the title screen.
    #[cfg(feature = "cli")]
    pub fn offer(&mut self, other_game: Project) {
        self.other_game = Some(other_game);
        self.refresh_menu();
    }

    pub(super) fn refresh_menu(&mut self) {
        if let Some(menu) = &mut self.menu {
            let slots = Slots { host: &*self.host, content: &self.project.content };
            let other_game = self.other_game.as_ref().map(|other| other.content.title.as_str());
            menu.refresh(&self.settings, slots, self.seat, other_game);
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
        if button == Input::UP || button == Input::DOWN {
            self.refresh_menu();
        }
        let sim = &self.run.game.sim;
        let clicked = self.sound.play(
            &self.project,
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
            (Choice::Continue, _) => self.continue_game(),
            (Choice::NewGame, _) => self.new_game(),
            (Choice::OtherGame, _) => {
                if let Some(other) = &mut self.other_game {
                    std::mem::swap(other, &mut self.project);
                    self.new_game();
                    self.open_menu(Page::Title);
                }
            }
            (Choice::Save(slot), _) => {
                self.menu = None;
                self.save(slot);
            }
            (Choice::Load(slot), _) => self.load(slot),
            (Choice::UsualKeys, _) => self.change_settings(|settings| settings.keys = keys::usual_bindings()),
            (Choice::Volume, _) => self.set_volume((self.settings.volume + 1) % (LOUDEST + 1)),
            (Choice::FullScreen, _) => {
                let full_screen = !self.settings.full_screen;
                self.change_settings(|settings| settings.full_screen = full_screen);
            }
            (Choice::Fill, _) => {
                let fill = match self.settings.fill {
                    Fill::FullScreen => Fill::Always,
                    Fill::Always => Fill::Never,
                    Fill::Never => Fill::FullScreen,
                };
                self.change_settings(|settings| settings.fill = fill);
            }
            (Choice::Quit, _) => {
                if !self.quit_if_kept() {
                    self.choose(Choice::Open(Page::Quit));
                }
            }
            (Choice::QuitAnyway, _) => self.has_quit = true,
        }
        self.refresh_menu();
    }

    fn set_volume(&mut self, volume: u8) {
        self.change_settings(|settings| settings.volume = volume);
    }

    fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        let written = self.settings.change(&*self.host, change);
        self.report(written);
        self.run.game.cast.keys = keys::renamed(&self.settings.keys);
        self.refresh_menu();
    }
}
