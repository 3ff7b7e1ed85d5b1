//! Says what to press, on whatever the player last used. A hint with a [`Shortcut`] can also be clicked.

use super::App;
use super::devices::Device;
use super::keyboard::us_name;
use super::keys::{BUTTONS, Hotkey};
use super::menu::{MenuPage, SystemMenu};
use super::screens::FAINT;
use super::steering::Steering;
use crate::gfx::{Surface, color};
use crate::math::{Point, Rect};
use crate::pilot::{Phase, phase};
use crate::sim::{HERO, Input, SCREEN};
use crate::view::interface::{HIGHLIGHT, NIGHT, ROW};

/// The space on each side of a hint, and that between its key and its verb.
const MARGIN: i32 = 12;
const GAP: i32 = 8;
/// Where the hints of a menu are.
pub const STRIP: Rect = Rect::new(0, SCREEN.y - ROW - 8, SCREEN.x, ROW + 8);

/// What a click on a hint does.
#[derive(Clone, Copy, PartialEq)]
pub enum Shortcut {
    Back,
    Bag,
    Hotkey(Hotkey),
}

pub struct Hint<'a> {
    /// It is empty if the verb says it all.
    pub key: String,
    pub verb: &'a str,
    pub shortcut: Option<Shortcut>,
}

impl App {
    /// What the player presses for a button, which is given by its word in input text.
    pub(super) fn button_name(&self, word: &str) -> String {
        self.devices.button_name(word, &self.settings.keys, &self.project.content.words)
    }

    /// Tells the view the names of the buttons, for the game's own hints.
    pub(super) fn name_buttons(&mut self) {
        let named = Input::WORDS.iter().filter(|(_, button)| *button != Input::NONE);
        let buttons = named.map(|&(word, button)| (button, self.button_name(word))).collect();
        let lettered = BUTTONS.iter().filter_map(|(word, usual)| Some((word, usual[0].strip_prefix("Key")?)));
        let renamed = lettered.map(|(word, letter)| (letter.to_owned(), self.button_name(word)));
        let keys = renamed.filter(|(letter, name)| letter != name && !name.is_empty()).collect();
        let preferences = &mut self.run.game.art_overrides.preferences;
        preferences.buttons = buttons;
        preferences.keys = keys;
    }

    pub(super) fn can_fire(&self) -> bool {
        self.run.game.sim.properties(HERO).may_fire()
    }

    fn hint(&self, key: String, verb: &'static str, shortcut: Option<Shortcut>) -> Hint<'_> {
        let verb = self.project.content.words.of(verb);
        Hint { key: if key == verb { String::new() } else { key }, verb, shortcut }
    }

    /// The buttons that a new player needs in play.
    pub(super) fn play_hints(&self) -> Vec<Hint<'_>> {
        let words = &self.project.content.words;
        let walk = ["up", "left", "down", "right"].map(|word| self.button_name(word));
        let has_arrows = walk == ["Up", "Left", "Down", "Right"].map(|arrow| words.of(arrow));
        let walk = if has_arrows { words.of("Arrows").to_owned() } else { walk.join(" ") };
        let mut hints =
            vec![self.hint(walk, "Walk", None), self.hint(self.button_name("action"), "Talk", None)];
        if self.can_fire() {
            hints.push(self.hint(self.button_name("fire"), "Fire", None));
        }
        if self.project.content.has_menu() {
            hints.push(self.hint(self.button_name("bag"), "Bag", None));
        }
        hints.push(self.hint(self.button_name("run"), "Run", None));
        hints
    }

    fn choose_hint(&self) -> Hint<'_> {
        self.hint(self.button_name("action"), "Choose", None)
    }

    fn escape_name(&self) -> String {
        us_name("Escape", &self.project.content.words)
    }

    fn back_hint(&self) -> Hint<'_> {
        let key = if self.devices.last_used == Device::Keyboard {
            self.escape_name()
        } else {
            self.button_name("fire")
        };
        self.hint(key, "Back", Some(Shortcut::Back))
    }

    fn menu_hints(&self, menu: &SystemMenu) -> Vec<Hint<'_>> {
        if menu.rebinding.is_some() {
            return vec![self.back_hint()];
        }
        let mut hints = vec![self.choose_hint()];
        if !menu.page().is_first() {
            hints.push(self.back_hint());
        } else if self.devices.last_used != Device::Touch && menu.page() != MenuPage::Games {
            hints.extend(self.play_hints().into_iter().filter(|hint| hint.key != self.button_name("action")));
        }
        let has_help = self.devices.last_used == Device::Keyboard;
        let help = has_help.then(|| self.hint("F1".to_owned(), "Help", Some(Shortcut::Hotkey(Hotkey::Help))));
        // What does not fit is in the help.
        while hints.len() > 2 && self.width_of(hints.iter().chain(&help)) > SCREEN.x {
            hints.pop();
        }
        hints.extend(help);
        hints
    }

    /// A keyboard's letters type here, so they are no buttons.
    fn spelling_hints(&self) -> Vec<Hint<'_>> {
        let words = &self.project.content.words;
        let name = |key, word| {
            if self.devices.last_used == Device::Keyboard {
                us_name(key, words)
            } else {
                self.button_name(word)
            }
        };
        let has_typed = matches!(self.steering, Steering::Spell(_));
        vec![
            self.hint(name("Enter", "action"), if has_typed { "Done" } else { "Choose" }, None),
            self.hint(name("Backspace", "fire"), "Delete", Some(Shortcut::Back)),
        ]
    }

    /// With these, a mouse alone reaches the bag and the menu.
    fn mouse_hints(&self) -> Vec<Hint<'_>> {
        let has_bag = self.project.content.has_menu() && phase(&self.run.game.sim) == Phase::Free;
        let bag = has_bag.then(|| self.hint(self.button_name("bag"), "Bag", Some(Shortcut::Bag)));
        let menu = self.hint(self.escape_name(), "Menu", Some(Shortcut::Hotkey(Hotkey::Menu)));
        bag.into_iter().chain([menu]).collect()
    }

    fn width_of<'a>(&self, hints: impl IntoIterator<Item = &'a Hint<'a>>) -> i32 {
        let font = &self.project.content.ui.font;
        let key_width = |hint: &Hint| if hint.key.is_empty() { 0 } else { font.width(&hint.key) + GAP };
        hints.into_iter().map(|hint| key_width(hint) + font.width(hint.verb) + 2 * MARGIN).sum()
    }

    /// The hints that are on the screen, with their places: under a menu, or else in the top right corner.
    pub(super) fn placed_hints(&self) -> Vec<(Hint<'_>, Rect)> {
        let phase = phase(&self.run.game.sim);
        let hints = match &self.menu {
            Some(menu) => self.menu_hints(menu),
            None if self.is_halted() || self.is_scripted => Vec::new(),
            None if self.spelling().is_some() => self.spelling_hints(),
            // A battle has the order of its turn along the top edge, which leaves room for one hint.
            None if self.can_leave_screen() && phase == Phase::Battle => vec![self.back_hint()],
            None if self.can_leave_screen() && self.rows_on_screen().is_empty() => vec![self.back_hint()],
            None if self.can_leave_screen() => vec![self.choose_hint(), self.back_hint()],
            None if self.devices.last_used == Device::Keyboard && self.pointer.is_awake() => {
                self.mouse_hints()
            }
            None => Vec::new(),
        };
        let width = self.width_of(&hints);
        let mut bar = match self.menu {
            Some(_) => Rect::new((SCREEN.x - width) / 2, STRIP.min.y, width, STRIP.size().y),
            None => Rect::new(SCREEN.x - width, 0, width, ROW),
        };
        // A dialogue box may be at the top, so in a scene they show only under the pointer.
        let is_in_scene =
            self.menu.is_none() && matches!(phase, Phase::Scene | Phase::Choice) && !self.can_leave_screen();
        if is_in_scene && !self.pointer.is_in(bar) {
            return Vec::new();
        }
        let place = |hint| {
            let rect = Rect::new(bar.min.x, bar.min.y, self.width_of([&hint]), bar.size().y);
            bar.min.x = rect.max.x;
            (hint, rect)
        };
        hints.into_iter().map(place).collect()
    }

    pub(super) fn draw_hints(&self, surface: &mut Surface) {
        let font = &self.project.content.ui.font;
        if self.menu.is_some() {
            surface.shade(STRIP, NIGHT, 200);
        }
        for (hint, rect) in self.placed_hints() {
            if self.menu.is_none() {
                surface.shade(rect, NIGHT, 200);
            }
            if hint.shortcut.is_some() && self.pointer.is_in(rect) {
                surface.shade(rect, color::WHITE, 40);
            }
            let mut at = rect.min + Point::new(MARGIN, (rect.size().y - ROW) / 2 - 1);
            if !hint.key.is_empty() {
                at = font.draw(surface, &hint.key, at, HIGHLIGHT) + Point::new(GAP, 0);
            }
            font.draw(surface, hint.verb, at, FAINT);
        }
    }

    /// What a halted game says under "Paused".
    pub(super) fn how_to_go_on(&self) -> String {
        let words = &self.project.content.words;
        match self.devices.last_used {
            Device::Touch => words.of("Tap to go on").to_owned(),
            Device::Gamepad(_) if !self.pause.is_away => {
                words.with("Press {} to go on", self.button_name("action"))
            }
            Device::Keyboard if self.pause.is_on => words.with("Click or press {} to go on", "P"),
            _ => words.with("Click or press {} to go on", self.button_name("action")),
        }
    }
}
