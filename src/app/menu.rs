//! What the title screen and the pause menu offer, and moving about in them.

use super::Seat;
use super::keys::{self, BUTTONS};
use super::settings::{Fill, LOUDEST, Settings};
use super::slots::{self, Slots};
use crate::gfx::Sprite;
use crate::list::List;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Title,
    Pause,
    Save,
    Load,
    /// Lists the play that was kept when the player left it.
    Autosaves,
    Controls,
    /// Asks before a game in play is thrown away.
    Restart,
    /// Asks before quitting loses play that cannot be kept.
    Quit,
    /// Asks before the save in a slot is written over.
    Replace(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Back,
    Open(Page),
    Continue,
    NewGame,
    OtherGame,
    Save(u8),
    Load(u8),
    Rebind(&'static str),
    UsualKeys,
    Volume,
    FullScreen,
    Fill,
    Quit,
    QuitAnyway,
}

pub struct Item {
    pub label: String,
    pub value: String,
    pub choice: Choice,
}

pub struct Menu {
    /// The pages that are open, each with its cursor.
    pages: Vec<(Page, usize)>,
    pub items: Vec<Item>,
    /// The button that the next key is for.
    pub rebinding: Option<&'static str>,
    /// The title screen's picture, if the game has one.
    pub picture: Option<Sprite>,
    /// That of the save under the cursor.
    pub slot_picture: Option<Sprite>,
}

impl Menu {
    pub fn new(page: Page, picture: Option<Sprite>) -> Menu {
        Menu { pages: vec![(page, 0)], items: Vec::new(), rebinding: None, picture, slot_picture: None }
    }

    pub fn page(&self) -> Page {
        self.pages[self.pages.len() - 1].0
    }

    pub fn is_on_title(&self) -> bool {
        self.pages[0].0 == Page::Title
    }

    pub fn cursor(&self) -> usize {
        self.list().cursor
    }

    pub fn list(&self) -> List {
        List::new(self.items.len(), self.pages[self.pages.len() - 1].1)
    }

    pub fn move_by(&mut self, rows: isize) {
        let mut list = self.list();
        list.step(rows);
        if let Some((_, own)) = self.pages.last_mut() {
            *own = list.cursor;
        }
    }

    pub fn open(&mut self, page: Page) {
        self.pages.push((page, 0));
    }

    /// Goes back a page, and says whether the menu is still open. The title has no way back.
    pub fn back(&mut self) -> bool {
        if self.page() != Page::Title {
            self.pages.pop();
        }
        !self.pages.is_empty()
    }

    /// Makes the items again, after anything that they show may have changed.
    pub fn refresh(&mut self, settings: &Settings, slots: Slots, seat: Seat, other_game: Option<&str>) {
        let content = slots.content;
        let words = &slots.content.words;
        let item =
            |label: &str, value: String, choice| Item { label: words.of(label).to_owned(), value, choice };
        let plain = |label: &str, choice| item(label, String::new(), choice);
        let slot =
            |slot: u8, choice| Item { label: Slots::name(slot, words), value: slots.summary(slot), choice };
        let page = self.page();
        let mut items = Vec::new();
        let mut autosaves = slots.newest_first(slots::AUTOSAVES);
        // In the middle of a game with save points, these would be a way to save anywhere.
        if content.saves_by_script && !self.is_on_title() {
            autosaves.clear();
        }
        let has_saves = !autosaves.is_empty() || (slots::QUICK..=slots::AUTO).any(|slot| slots.is_used(slot));
        let load = has_saves.then(|| plain("Load", Choice::Open(Page::Load)));
        match page {
            Page::Title => {
                items.extend(slots.can_continue().then(|| plain("Continue", Choice::Continue)));
                items.push(plain("New game", Choice::NewGame));
                items.extend(load);
                // Only the built-in games have this, so it is none of the words that a game translates.
                if let Some(title) = other_game {
                    items.push(Item {
                        label: "Other game".to_owned(),
                        value: title.to_owned(),
                        choice: Choice::OtherGame,
                    });
                }
            }
            Page::Pause => {
                items.push(plain("Continue", Choice::Back));
                if !content.saves_by_script {
                    items.push(plain("Save", Choice::Open(Page::Save)));
                }
                items.extend(load);
                items.push(plain("New game", Choice::Open(Page::Restart)));
            }
            Page::Restart => {
                items = vec![plain("Keep playing", Choice::Back), plain("Start again", Choice::NewGame)]
            }
            Page::Quit => {
                items = vec![plain("Keep playing", Choice::Back), plain("Quit anyway", Choice::QuitAnyway)]
            }
            Page::Replace(slot) => {
                items = vec![
                    item("Keep it", slots.summary(slot), Choice::Back),
                    plain("Replace it", Choice::Save(slot)),
                ];
            }
            Page::Save => {
                for number in 1..=slots::LAST {
                    let is_used = slots.is_used(number);
                    items.push(slot(
                        number,
                        if is_used { Choice::Open(Page::Replace(number)) } else { Choice::Save(number) },
                    ));
                }
            }
            Page::Load => {
                for number in slots::QUICK..=slots::AUTO {
                    if slots.is_used(number) || (number != slots::AUTO && !content.saves_by_script) {
                        items.push(slot(number, Choice::Load(number)));
                    }
                }
                if !autosaves.is_empty() {
                    let label = format!("{} 1-{}", words.of("Autosave"), slots::AUTOSAVES.len());
                    items.push(Item {
                        label,
                        value: "...".to_owned(),
                        choice: Choice::Open(Page::Autosaves),
                    });
                }
            }
            Page::Autosaves => items.extend(autosaves.iter().map(|&own| slot(own, Choice::Load(own)))),
            Page::Controls => {
                for (word, _) in
                    BUTTONS.into_iter().filter(|(word, _)| *word != "bag" || !content.items.is_empty())
                {
                    let is_asked = self.rebinding == Some(word);
                    let keys = if is_asked {
                        words.of("press a key").to_owned()
                    } else {
                        keys::names(&settings.keys, word)
                    };
                    items.push(item(&(word[..1].to_uppercase() + &word[1..]), keys, Choice::Rebind(word)));
                }
                items.push(plain("Usual keys", Choice::UsualKeys));
            }
        }
        if [Page::Save, Page::Load, Page::Autosaves, Page::Controls].contains(&page) {
            items.push(plain("Back", Choice::Back));
        }
        if [Page::Title, Page::Pause].contains(&page) {
            let switch = |label, word, choice| item(label, words.of(word).to_owned(), choice);
            items.push(plain("Controls", Choice::Open(Page::Controls)));
            items.push(item("Volume", format!("{} / {LOUDEST}", settings.volume), Choice::Volume));
            items.push(switch(
                "Full screen",
                if settings.full_screen { "on" } else { "off" },
                Choice::FullScreen,
            ));
            // A page always fills its frame, and is left by closing it.
            if !seat.is_page {
                let fill = match settings.fill {
                    Fill::FullScreen => "in full screen",
                    Fill::Always => "on",
                    Fill::Never => "off",
                };
                items.push(switch("Stretch", fill, Choice::Fill));
                items.push(plain("Quit", Choice::Quit));
            }
        }
        self.items = items;
        self.slot_picture = match (page, self.items[self.cursor()].choice) {
            (Page::Replace(slot), _)
            | (Page::Save, Choice::Open(Page::Replace(slot)))
            | (_, Choice::Load(slot)) => slots.picture(slot),
            _ => None,
        };
    }
}
