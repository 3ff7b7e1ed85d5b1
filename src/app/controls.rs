//! What each key and pad button does, in play and in the menus.

use super::App;
use super::devices::{Device, Pads};
use super::games::title_picture;
use super::help::Help;
use super::keyboard::us_name;
use super::keys::{self, ENTERS, Hotkey};
use super::menu::{MenuAction, MenuPage, SystemMenu};
use super::options::{Adjustment, OPTIONS};
use super::settings::Settings;
use super::slots::QUICK;
use super::steering::Steering;
use crate::content::speech::Layout;
use crate::pilot::{Phase, phase};
use crate::sim::{Dialogue, Input};

impl App {
    /// The hotkey that a key is, if any. `symbol` is what the keyboard's layout types with it.
    pub fn hotkey_of(&self, key: &str, symbol: Option<char>) -> Option<Hotkey> {
        // A button's key may be a hotkey too: on another layout, or in settings that are older than the hotkey.
        let is_a_button = keys::button(&self.settings.keys, key) != Input::NONE;
        let hotkey = keys::hotkey(keys::swap_for(self.environment, &keys::shortcut(key, symbol)))?;
        let gives_way = matches!(
            hotkey,
            Hotkey::Inspector
                | Hotkey::EditSheet
                | Hotkey::Film
                | Hotkey::Pause
                | Hotkey::Step
                | Hotkey::Save
        );
        (self.offers(hotkey) && !(is_a_button && gives_way)).then_some(hotkey)
    }

    /// Handles a key going down. A hotkey that needs a disk or the author's tools is returned for the caller to handle.
    pub fn press(&mut self, key: &str, symbol: Option<char>, repeats: bool) -> Option<Hotkey> {
        let hotkey = self.hotkey_of(key, symbol);
        self.devices.is_shifted |= key.starts_with("Shift");
        if let Some(symbol) = symbol.filter(|symbol| symbol.is_alphabetic() || !self.devices.is_shifted) {
            self.learn_key(key, symbol);
        }
        self.use_device(Device::Keyboard);
        if let Some(word) = self.menu.as_mut().filter(|_| !repeats).and_then(|menu| menu.rebinding.take()) {
            self.rebind(word, key, symbol);
            return None;
        }
        if self.type_into_name(key, symbol, repeats) {
            return None;
        }
        let button = keys::button(&self.settings.keys, key);
        // Shift may be the last of the keys that brought the player back to the window.
        let acts = !repeats && (hotkey.is_some() || button.without(Input::RUN) != Input::NONE);
        let has_woken = acts && self.wake();
        match hotkey {
            Some(Hotkey::Step) => self.pause.step(),
            Some(Hotkey::Help) if !repeats => return self.run_hotkey(Hotkey::Help),
            _ if self.help.is_some() && repeats => {}
            _ if self.help.is_some() => self.help = None,
            None if self.menu.is_some() => {
                // The usual keys always work here, whatever has been rebound.
                let own = Some(button).filter(|own| *own != Input::NONE && !ENTERS.contains(&key));
                let button = own.unwrap_or_else(|| keys::button(&keys::usual_bindings(), key));
                let button = self.debounce.filter(button);
                self.navigate_menu(if repeats {
                    button.without(Input::ACTION | Input::FIRE)
                } else {
                    button
                });
            }
            _ if repeats => {}
            // The key that ends a pause does not also shoot or turn a page.
            None if has_woken && button.within(super::DIRECTIONS) == Input::NONE => {}
            Some(Hotkey::Pause) if has_woken && !self.pause.is_on => {}
            Some(Hotkey::Menu) if self.escape_closes_screen() => self.steering.tap(Input::FIRE),
            None | Some(Hotkey::Rewind) => self.devices.held.press(key),
            Some(hotkey) => return self.run_hotkey(hotkey),
        }
        None
    }

    /// Whether `fire` would leave a screen of the game's own, such as the bag or a panel.
    pub(super) fn can_leave_screen(&self) -> bool {
        let sim = &self.run.game.sim;
        let is_panel = |own: &Dialogue| own.speech.layout == Layout::Panel && own.choices().is_empty();
        let is_in_submenu = sim.world.menu.as_ref().is_some_and(|menu| menu.parent.is_some());
        is_in_submenu
            || sim.world.dialogue().is_some_and(is_panel)
            || (phase(sim) == Phase::Menu && sim.spelling().is_none())
    }

    fn escape_closes_screen(&self) -> bool {
        self.menu.is_none() && !self.is_halted() && !self.is_scripted && self.can_leave_screen()
    }

    /// Notes what the keyboard's layout types with a key, without Shift.
    pub fn learn_key(&mut self, key: &str, symbol: char) {
        let known = self.devices.keyboard.printed.get(key).copied();
        self.devices.keyboard.learn(key, symbol);
        if self.devices.keyboard.printed.get(key).copied() != known {
            self.name_buttons();
            self.refresh_menu();
        }
    }

    pub fn use_device(&mut self, device: Device) {
        if std::mem::replace(&mut self.devices.last_used, device) != device {
            self.name_buttons();
        }
    }

    fn rebind(&mut self, word: &'static str, key: &str, symbol: Option<char>) {
        let words = &self.project.content.words;
        let shortcut = keys::shortcut(key, symbol);
        // The settings serve every game, so a key that is a hotkey in any game cannot be bound.
        let hotkey = keys::hotkey(&shortcut).or(keys::hotkey(keys::swap_for(self.environment, &shortcut)));
        let is_the_systems = ["Alt", "Meta", "Super", "OS"].iter().any(|start| key.starts_with(start))
            || (self.environment.is_page && key.starts_with("Control"));
        if hotkey == Some(Hotkey::Menu) {
            return self.refresh_menu();
        }
        let refusal = if hotkey.is_some() {
            words.with("{} has another use", us_name(&shortcut, words))
        } else if is_the_systems {
            words.of("That key belongs to the system").to_owned()
        } else if ENTERS.contains(&key) && word != "action" {
            words.with("{} always chooses", us_name(key, words))
        } else {
            let printed = self.devices.keyboard.printed.get(key).map(|&symbol| (key.to_owned(), symbol));
            return self.change_settings(|settings| {
                keys::rebind(&mut settings.keys, word, key);
                settings.printed.extend(printed.clone());
            });
        };
        self.notices.say(refusal);
        self.refresh_menu();
    }

    pub fn release(&mut self, key: &str) {
        self.devices.release(key);
    }

    /// Lets go of every key and of the mouse, for when their releases will go to another window or screen.
    pub fn release_all(&mut self) {
        self.devices.release_all();
        self.pointer.let_go();
        self.steering = Steering::Idle;
    }

    /// Play waits while the player is away, and then until they act, unless its input is scripted.
    pub fn set_away(&mut self, is_away: bool) {
        self.pause.is_away = is_away;
        if is_away {
            self.wait_for_player();
        }
    }

    pub(super) fn wait_for_player(&mut self) {
        self.pause.needs_player = true;
        self.release_all();
    }

    /// The player has acted. Says whether play was waiting for that.
    fn wake(&mut self) -> bool {
        let was_waiting = self.is_waiting();
        self.pause.wake();
        was_waiting
    }

    /// Ends whatever waits for any click or button: a pause, the help, or the wait for a key. Says whether there was one.
    pub(super) fn dismiss(&mut self) -> bool {
        let has_woken = self.wake();
        // The click that brings the window back leaves a pause that the player asked for.
        let was_paused = self.menu.is_none() && !has_woken && std::mem::take(&mut self.pause.is_on);
        let was_rebinding = self.menu.as_mut().and_then(|menu| menu.rebinding.take()).is_some();
        if was_rebinding {
            self.refresh_menu();
        }
        self.help.take().is_some() || has_woken || was_paused || was_rebinding
    }

    /// Says whether the pads' buttons were for something other than play.
    pub(super) fn read_pads(&mut self, now: Pads) -> bool {
        let before = std::mem::replace(&mut self.devices.pads, now);
        let was_in_menu = self.menu.is_some();
        let mut pressed = now.input.without(before.input);
        let opens_menu = now.menu && !before.menu;
        if pressed == Input::NONE && !opens_menu {
            return was_in_menu;
        }
        self.use_device(now.device);
        let has_dismissed = self.dismiss();
        // A thumb or a stick that is a little off the upright still means up or down.
        if now.input.rows_down() != 0 {
            pressed = pressed.without(Input::LEFT | Input::RIGHT);
        }
        if opens_menu {
            self.run_hotkey(Hotkey::Menu);
        } else if was_in_menu && !has_dismissed {
            let pressed = self.debounce.filter(pressed);
            self.navigate_menu(pressed);
        }
        was_in_menu || (has_dismissed && now.input.within(super::DIRECTIONS) == Input::NONE)
    }

    pub(super) fn run_hotkey(&mut self, hotkey: Hotkey) -> Option<Hotkey> {
        match hotkey {
            Hotkey::Help => {
                self.help = match self.help {
                    None => Some(Help::Keys),
                    Some(Help::Keys) if self.environment.is_author => Some(Help::Tools),
                    Some(_) => None,
                }
            }
            Hotkey::Menu if self.menu.is_some() => self.choose(MenuAction::Back),
            Hotkey::Menu => self.open_menu(MenuPage::Pause),
            Hotkey::Pause => self.pause.is_on ^= true,
            Hotkey::FullScreen => self.toggle_full_screen(),
            Hotkey::Save if self.menu.as_ref().is_some_and(SystemMenu::is_on_title) => {}
            Hotkey::Save => self.save(QUICK),
            Hotkey::Load => self.load(QUICK),
            _ => return Some(hotkey),
        }
        None
    }

    pub(super) fn open_menu(&mut self, page: MenuPage) {
        let picture = if page == MenuPage::Title { title_picture(&self.project) } else { Ok(None) };
        self.menu = Some(SystemMenu::new(page, self.report(picture).flatten()));
        self.release_all();
        self.refresh_menu();
    }

    pub(super) fn refresh_menu(&mut self) {
        if let Some(mut menu) = self.menu.take() {
            menu.refresh(self);
            self.menu = Some(menu);
        }
    }

    /// Moves the menu's cursor, as a pointer does.
    pub(super) fn point_at_item(&mut self, row: usize) {
        let is_free = |menu: &&mut SystemMenu| menu.rebinding.is_none() && menu.cursor() != row;
        if let Some(menu) = self.menu.as_mut().filter(is_free).filter(|_| self.help.is_none()) {
            menu.move_to(row);
            self.refresh_menu();
        }
    }

    pub(super) fn navigate_menu(&mut self, button: Input) {
        let Some(menu) = &mut self.menu else { return };
        let action = menu.items[menu.cursor()].action;
        match button {
            Input::UP => menu.move_by(-1),
            Input::DOWN => menu.move_by(1),
            Input::LEFT | Input::RIGHT => {
                let MenuAction::Change(index) = action else { return };
                (OPTIONS[index].change)(
                    self,
                    if button == Input::LEFT { Adjustment::Left } else { Adjustment::Right },
                );
            }
            Input::ACTION => self.choose(action),
            Input::FIRE => self.choose(MenuAction::Back),
            _ => return,
        }
        if button == Input::UP || button == Input::DOWN {
            self.refresh_menu();
        }
        let sim = &self.run.game.sim;
        let clicked = self.sound.play(&self.project, &sim.world, ["choice"].into_iter(), self.volumes());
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
            (MenuAction::OtherGame, _) => self.show_games(),
            (MenuAction::Play(game), _) => self.switch_game(game),
            (MenuAction::Save(slot), _) => {
                self.menu = None;
                self.save(slot);
            }
            (MenuAction::Load(slot), _) => self.load(slot),
            (MenuAction::UsualKeys, _) => {
                self.change_settings(|settings| settings.keys = keys::usual_bindings())
            }
            (MenuAction::Change(index), _) => (OPTIONS[index].change)(self, Adjustment::Cycle),
            (MenuAction::Quit, _) => {
                if !self.quit_if_saved() {
                    self.choose(MenuAction::Open(MenuPage::Quit));
                }
            }
            (MenuAction::QuitAnyway, _) => self.has_quit = true,
        }
        self.refresh_menu();
    }

    pub(super) fn change_settings(&mut self, change: impl Fn(&mut Settings)) {
        let written = self.settings.change(&*self.platform, change);
        self.report(written);
        self.name_buttons();
        self.refresh_menu();
    }
}
