//! What each key and pad button does, in play and in the menus.

use super::App;
use super::help::Help;
use super::keys::{self, Hotkey, Pads};
use super::menu::{MenuAction, MenuPage, SystemMenu};
use super::settings::{Fill, LOUDEST, Settings};
use super::slots::{QUICK, Slots};
#[cfg(feature = "cli")]
use crate::game::Project;
use crate::import::picture;
use crate::sim::Input;

impl App {
    /// The hotkey that a key is, if any. `symbol` is what the keyboard's layout types with it.
    pub fn hotkey_of(&self, key: &str, symbol: Option<char>) -> Option<Hotkey> {
        // A button's key may be a hotkey too: on another layout, or in settings that are older than the hotkey.
        let is_a_button = keys::button(&self.settings.keys, key) != Input::NONE;
        let hotkey = keys::hotkey(&keys::shortcut(key, symbol))?;
        let gives_way = matches!(hotkey, Hotkey::EditSheet | Hotkey::Film | Hotkey::Pause | Hotkey::Step);
        (self.offers(hotkey) && !(is_a_button && gives_way)).then_some(hotkey)
    }

    /// Handles a key going down. A hotkey that needs a disk or the author's tools is returned for the caller to handle.
    pub fn press(&mut self, key: &str, symbol: Option<char>, repeats: bool) -> Option<Hotkey> {
        let hotkey = self.hotkey_of(key, symbol);
        if let Some(word) = self.menu.as_mut().filter(|_| !repeats).and_then(|menu| menu.rebinding.take()) {
            // The settings serve every game, so a key that is a hotkey in any game cannot be bound.
            let shortcut = keys::shortcut(key, symbol);
            match keys::hotkey(&shortcut) {
                None => self.change_settings(|settings| keys::rebind(&mut settings.keys, word, key)),
                Some(Hotkey::Menu) => {}
                Some(_) => self
                    .notices
                    .say(self.project.content.words.with("{} has another use", keys::name(&shortcut))),
            }
            self.refresh_menu();
            return None;
        }
        match hotkey {
            Some(Hotkey::Step) => {
                self.paused = true;
                self.step_once = true;
            }
            Some(Hotkey::Help) if !repeats => {
                self.help = match self.help {
                    None => Some(Help::Keys),
                    Some(Help::Keys) if self.environment.is_author => Some(Help::Tools),
                    Some(_) => None,
                }
            }
            _ if self.help.is_some() && repeats => {}
            _ if self.help.is_some() => self.help = None,
            None if self.menu.is_some() => {
                // The usual keys always work here, whatever has been rebound.
                let own = Some(keys::button(&self.settings.keys, key)).filter(|own| *own != Input::NONE);
                let button = own.unwrap_or_else(|| keys::button(&keys::usual_bindings(), key));
                let button = self.debounce.filter(button);
                self.navigate_menu(if repeats {
                    button.without(Input::ACTION | Input::FIRE)
                } else {
                    button
                });
            }
            _ if repeats => {}
            None | Some(Hotkey::Rewind) => self.held.press(key),
            Some(hotkey) => return self.run_hotkey(hotkey),
        }
        None
    }

    pub fn release(&mut self, key: &str) {
        self.held.release(key);
    }

    /// Lets go of every key, for when their releases will go to another window or screen.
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
            self.run_hotkey(Hotkey::Menu);
        } else if self.menu.is_some() && pressed != Input::NONE {
            let pressed = self.debounce.filter(pressed);
            self.navigate_menu(pressed);
        }
    }

    fn run_hotkey(&mut self, hotkey: Hotkey) -> Option<Hotkey> {
        match hotkey {
            Hotkey::Menu if self.menu.is_some() => self.choose(MenuAction::Back),
            Hotkey::Menu => self.open_menu(MenuPage::Pause),
            Hotkey::Pause => self.paused ^= true,
            Hotkey::FullScreen => self.choose(MenuAction::FullScreen),
            Hotkey::Save if self.menu.as_ref().is_some_and(SystemMenu::is_on_title) => {}
            Hotkey::Save => self.save(QUICK),
            Hotkey::Load => self.load(QUICK),
            _ => return Some(hotkey),
        }
        None
    }

    pub(super) fn open_menu(&mut self, page: MenuPage) {
        let picture = self
            .project
            .content
            .ui
            .title
            .as_ref()
            .filter(|_| page == MenuPage::Title)
            .map(picture::whole_sprite)
            .transpose();
        self.menu = Some(SystemMenu::new(page, self.report(picture).flatten()));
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
            let slots = Slots { platform: &*self.platform, content: &self.project.content };
            let other_game = self.other_game.as_ref().map(|other| other.content.title.as_str());
            menu.refresh(&self.settings, slots, self.environment, other_game);
        }
    }

    fn navigate_menu(&mut self, button: Input) {
        let Some(menu) = &mut self.menu else { return };
        let action = menu.items[menu.cursor()].action;
        match button {
            Input::UP => menu.move_by(-1),
            Input::DOWN => menu.move_by(1),
            Input::LEFT if action == MenuAction::Volume => {
                self.set_volume(self.settings.volume.saturating_sub(1))
            }
            Input::RIGHT if action == MenuAction::Volume => {
                self.set_volume(LOUDEST.min(self.settings.volume + 1))
            }
            Input::ACTION => self.choose(action),
            Input::FIRE => self.choose(MenuAction::Back),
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

    fn choose(&mut self, action: MenuAction) {
        match (action, &mut self.menu) {
            (MenuAction::Back, Some(menu)) => {
                menu.rebinding = None;
                if !menu.back() {
                    self.menu = None;
                }
            }
            (MenuAction::Open(page), Some(menu)) => menu.open(page),
            (MenuAction::Rebind(word), Some(menu)) => menu.rebinding = Some(word),
            (MenuAction::Back | MenuAction::Open(_) | MenuAction::Rebind(_), None) => {}
            (MenuAction::Continue, _) => self.continue_game(),
            (MenuAction::NewGame, _) => self.new_game(),
            (MenuAction::OtherGame, _) => {
                if let Some(other) = &mut self.other_game {
                    std::mem::swap(other, &mut self.project);
                    self.new_game();
                    self.open_menu(MenuPage::Title);
                }
            }
            (MenuAction::Save(slot), _) => {
                self.menu = None;
                self.save(slot);
            }
            (MenuAction::Load(slot), _) => self.load(slot),
            (MenuAction::UsualKeys, _) => {
                self.change_settings(|settings| settings.keys = keys::usual_bindings())
            }
            (MenuAction::Volume, _) => self.set_volume((self.settings.volume + 1) % (LOUDEST + 1)),
            (MenuAction::FullScreen, _) => {
                let full_screen = !self.settings.full_screen;
                self.change_settings(|settings| settings.full_screen = full_screen);
            }
            (MenuAction::Fill, _) => {
                let fill = match self.settings.fill {
                    Fill::FullScreen => Fill::Always,
                    Fill::Always => Fill::Never,
                    Fill::Never => Fill::FullScreen,
                };
                self.change_settings(|settings| settings.fill = fill);
            }
            (MenuAction::Quit, _) => {
                if !self.quit_if_saved() {
                    self.choose(MenuAction::Open(MenuPage::Quit));
                }
            }
            (MenuAction::QuitAnyway, _) => self.has_quit = true,
        }
        self.refresh_menu();
    }

    fn set_volume(&mut self, volume: u8) {
        self.change_settings(|settings| settings.volume = volume);
    }

    fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        let written = self.settings.change(&*self.platform, change);
        self.report(written);
        self.run.game.art_overrides.preferences.keys = keys::renamed(&self.settings.keys);
        self.refresh_menu();
    }
}
