//! What the title screen and the pause menu offer, and moving about in them.

use super::keys::{self, BUTTONS};
use super::settings::{LOUDEST, Settings};
use super::slots::{self, Slots};
use crate::content::Content;
use crate::gfx::Sprite;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Page {
    Title,
    Pause,
    Save,
    Load,
    Controls,
    /// Asks before a game in play is thrown away.
    Restart,
    /// Asks before play that is in no save is left.
    Quit,
    /// Asks before the save in a slot is written over.
    Replace(u8),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Choice {
    Back,
    Open(Page),
    NewGame,
    Save(u8),
    Load(u8),
    Rebind(&'static str),
    UsualKeys,
    Volume,
    FullScreen,
    Quit,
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
}

impl Menu {
    pub fn new(page: Page, picture: Option<Sprite>) -> Menu {
        Menu { pages: vec![(page, 0)], items: Vec::new(), rebinding: None, picture }
    }

    pub fn page(&self) -> Page {
        self.pages[self.pages.len() - 1].0
    }

    pub fn is_on_title(&self) -> bool {
        self.pages[0].0 == Page::Title
    }

    pub fn cursor(&self) -> usize {
        self.pages[self.pages.len() - 1].1.min(self.items.len() - 1)
    }

    pub fn move_by(&mut self, rows: isize) {
        let cursor = (self.cursor() as isize + rows).rem_euclid(self.items.len() as isize);
        self.pages.last_mut().into_iter().for_each(|(_, own)| *own = cursor as usize);
    }

    pub fn open(&mut self, page: Page) {
        self.pages.push((page, 0));
    }

    /// Goes back a page, and says whether the menu is still open. The title has no way back.
    pub fn back(&mut self) -> bool {
        self.pages.truncate(
            (self.pages.len() - usize::from(self.page() != Page::Title)).max(usize::from(self.is_on_title())),
        );
        !self.pages.is_empty()
    }

    /// Makes the items again, after anything that they show may have changed.
    pub fn refresh(&mut self, settings: &Settings, slots: &Slots, content: &Content, has_unsaved_play: bool) {
        let words = &content.words;
        let item =
            |label: &str, value: String, choice| Item { label: words.of(label).to_owned(), value, choice };
        let plain = |label: &str, choice| item(label, String::new(), choice);
        let slot = |slot: u8, choice| Item {
            label: Slots::name(slot, words),
            value: slots.summary(slot, words),
            choice,
        };
        let asks_first = has_unsaved_play && !self.is_on_title();
        let common = [
            plain("Controls", Choice::Open(Page::Controls)),
            item("Volume", format!("{} / {LOUDEST}", settings.volume), Choice::Volume),
            item(
                "Full screen",
                words.of(if settings.full_screen { "on" } else { "off" }).to_owned(),
                Choice::FullScreen,
            ),
            plain("Quit", if asks_first { Choice::Open(Page::Quit) } else { Choice::Quit }),
        ];
        let load = slots.newest().map(|_| plain("Load", Choice::Open(Page::Load)));
        let back = [plain("Back", Choice::Back)];
        self.items = match self.page() {
            Page::Title => {
                let resume = slots.newest().map(|slot| plain("Continue", Choice::Load(slot)));
                resume
                    .into_iter()
                    .chain([plain("New game", Choice::NewGame)])
                    .chain(load)
                    .chain(common)
                    .collect()
            }
            Page::Pause => {
                let save = (!content.saves_by_script).then(|| plain("Save", Choice::Open(Page::Save)));
                [plain("Continue", Choice::Back)]
                    .into_iter()
                    .chain(save)
                    .chain(load)
                    .chain([plain("New game", Choice::Open(Page::Restart))])
                    .chain(common)
                    .collect()
            }
            Page::Restart => vec![plain("Keep playing", Choice::Back), plain("Start again", Choice::NewGame)],
            Page::Quit => vec![plain("Keep playing", Choice::Back), plain("Quit anyway", Choice::Quit)],
            Page::Replace(slot) => {
                vec![
                    item("Keep it", slots.summary(slot, words), Choice::Back),
                    plain("Replace it", Choice::Save(slot)),
                ]
            }
            Page::Save => {
                let save = |slot: u8| {
                    if slots.path(slot).exists() {
                        Choice::Open(Page::Replace(slot))
                    } else {
                        Choice::Save(slot)
                    }
                };
                (1..=slots::LAST).map(|number| slot(number, save(number))).chain(back).collect()
            }
            Page::Load => (slots::QUICK..=slots::AUTO)
                .filter(|&number| {
                    slots.path(number).exists() || (number != slots::AUTO && !content.saves_by_script)
                })
                .map(|number| slot(number, Choice::Load(number)))
                .chain(back)
                .collect(),
            Page::Controls => {
                let keys = |word| {
                    if self.rebinding == Some(word) {
                        words.of("press a key").to_owned()
                    } else {
                        keys::names(&settings.keys, word)
                    }
                };
                let buttons = BUTTONS
                    .iter()
                    .filter(|(word, _)| *word != "bag" || !content.items.is_empty())
                    .map(|(word, _)| {
                        item(&(word[..1].to_uppercase() + &word[1..]), keys(word), Choice::Rebind(word))
                    });
                buttons.chain([plain("Usual keys", Choice::UsualKeys)]).chain(back).collect()
            }
        };
    }
}
