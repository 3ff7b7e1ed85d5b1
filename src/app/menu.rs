//! What the title screen and the pause menu offer, and moving about in them.

use super::App;
use super::keys::BUTTONS;
use super::options::OPTIONS;
use super::slots::{self, Slots};
use crate::gfx::Sprite;
use crate::list::List;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuPage {
    /// The choice among several games, which comes before their title screens.
    Games,
    Title,
    /// Takes the place of the title screen after the order `end lost`.
    GameOver,
    Pause,
    Save,
    Load,
    /// Lists the play that was kept when the player left it.
    Autosaves,
    Options,
    Controls,
    /// Asks before a game in play is thrown away.
    Restart,
    /// Asks before quitting loses play that cannot be kept.
    Quit,
    /// Asks before the save in a slot is written over.
    Replace(u8),
}

impl MenuPage {
    /// Whether there is no game in play behind it to go back to.
    pub fn is_first(self) -> bool {
        [MenuPage::Games, MenuPage::Title, MenuPage::GameOver].contains(&self)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum MenuAction {
    Back,
    Open(MenuPage),
    Continue,
    NewGame,
    OtherGame,
    /// Goes to the title screen of the game with this index in [`App::games`].
    Play(usize),
    Save(u8),
    Load(u8),
    Rebind(&'static str),
    UsualKeys,
    /// The row of [`OPTIONS`] with this index.
    Change(usize),
    Quit,
    QuitAnyway,
}

pub struct MenuItem {
    pub label: String,
    pub value: String,
    pub action: MenuAction,
}

pub struct SystemMenu {
    /// The pages that are open, each with its cursor.
    pages: Vec<(MenuPage, usize)>,
    pub items: Vec<MenuItem>,
    /// The button that the next key is for.
    pub rebinding: Option<&'static str>,
    /// The title screen's picture, if the game has one.
    pub picture: Option<Sprite>,
    /// The thumbnail of the save under the cursor.
    pub slot_picture: Option<Sprite>,
    /// The title picture of each game that is on offer.
    pub banners: Vec<Option<Sprite>>,
}

impl SystemMenu {
    pub fn new(page: MenuPage, picture: Option<Sprite>) -> SystemMenu {
        SystemMenu {
            pages: vec![(page, 0)],
            items: Vec::new(),
            rebinding: None,
            picture,
            slot_picture: None,
            banners: Vec::new(),
        }
    }

    pub fn page(&self) -> MenuPage {
        self.pages[self.pages.len() - 1].0
    }

    pub fn is_on_title(&self) -> bool {
        self.pages[0].0.is_first()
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
        self.move_to(list.cursor);
    }

    pub fn move_to(&mut self, row: usize) {
        if let Some((_, cursor)) = self.pages.last_mut() {
            *cursor = List::new(self.items.len(), row).cursor;
        }
    }

    pub fn open(&mut self, page: MenuPage) {
        self.pages.push((page, 0));
    }

    /// Goes back a page, and says whether the menu is still open. The title has no way back.
    pub fn back(&mut self) -> bool {
        if !self.page().is_first() {
            self.pages.pop();
        }
        !self.pages.is_empty()
    }

    /// Rebuilds the items. Call it after anything that they show may have changed.
    pub fn refresh(&mut self, app: &App) {
        let slots = Slots { platform: &*app.platform, content: &app.project.content };
        self.items = self.items_of_page(app, slots);
        self.slot_picture = match (self.page(), self.items[self.cursor()].action) {
            (MenuPage::Replace(slot), _)
            | (MenuPage::Save, MenuAction::Open(MenuPage::Replace(slot)))
            | (_, MenuAction::Load(slot)) => slots.picture(slot),
            _ => None,
        };
    }

    fn items_of_page(&self, app: &App, slots: Slots) -> Vec<MenuItem> {
        use MenuAction::{Back, Continue, NewGame, Open};
        let content = slots.content;
        let words = &content.words;
        let mut list = ItemList { items: Vec::new(), slots };
        // In the middle of a game with save points, these would be a way to save anywhere.
        let offers_autosaves = !content.saves_by_script || self.is_on_title();
        let autosaves = if offers_autosaves { slots.newest_first(slots::AUTOSAVES) } else { Vec::new() };
        let has_saves = !autosaves.is_empty() || (slots::QUICK..=slots::AUTO).any(|slot| slots.is_used(slot));

        match self.page() {
            MenuPage::Games => {
                for (index, game) in app.games.iter().enumerate() {
                    list.push(game.content.title.clone(), String::new(), MenuAction::Play(index));
                }
            }
            MenuPage::Title => {
                list.add_if(slots.can_continue(), "Continue", Continue);
                list.add("New game", NewGame);
                list.add_if(has_saves, "Load", Open(MenuPage::Load));
                list.add_if(!app.games.is_empty(), "Other game", MenuAction::OtherGame);
            }
            MenuPage::GameOver => {
                list.add_if(slots.can_continue(), "Load the last save", Continue);
                list.add_if(has_saves, "Load", Open(MenuPage::Load));
                list.add("New game", NewGame);
            }
            MenuPage::Pause => {
                list.add("Continue", Back);
                list.add_if(!content.saves_by_script, "Save", Open(MenuPage::Save));
                list.add_if(has_saves, "Load", Open(MenuPage::Load));
                list.add("New game", Open(MenuPage::Restart));
            }
            MenuPage::Restart => {
                list.add("Keep playing", Back);
                list.add("Start again", NewGame);
            }
            MenuPage::Quit => {
                list.add("Keep playing", Back);
                list.add("Quit anyway", MenuAction::QuitAnyway);
            }
            MenuPage::Replace(slot) => {
                list.add_with_value("Keep it", slots.summary(slot), Back);
                list.add("Replace it", MenuAction::Save(slot));
            }
            MenuPage::Save => {
                for slot in 1..=slots::LAST {
                    let action = if slots.is_used(slot) {
                        Open(MenuPage::Replace(slot))
                    } else {
                        MenuAction::Save(slot)
                    };
                    list.add_slot(slot, action);
                }
            }
            MenuPage::Load => {
                for slot in slots::QUICK..=slots::AUTO {
                    if slots.is_used(slot) || (slot != slots::AUTO && !content.saves_by_script) {
                        list.add_slot(slot, MenuAction::Load(slot));
                    }
                }
                if !autosaves.is_empty() {
                    let label = format!("{} 1-{}", words.of("Autosave"), slots::AUTOSAVES.len());
                    list.push(label, "...".to_owned(), Open(MenuPage::Autosaves));
                }
            }
            MenuPage::Autosaves => {
                for slot in autosaves {
                    list.add_slot(slot, MenuAction::Load(slot));
                }
            }
            MenuPage::Options => {
                for (index, row) in OPTIONS.iter().enumerate().filter(|(_, row)| (row.is_offered)(app)) {
                    list.add_with_value(row.label, (row.value)(app), MenuAction::Change(index));
                }
                list.add("Controls", Open(MenuPage::Controls));
            }
            MenuPage::Controls => {
                for (word, _) in BUTTONS.into_iter().filter(|(word, _)| *word != "bag" || content.has_menu())
                {
                    let keys = if self.rebinding == Some(word) {
                        words.of("press a key").to_owned()
                    } else {
                        app.devices.key_names(word, &app.settings.keys, words).join(", ")
                    };
                    list.add_with_value(
                        &(word[..1].to_uppercase() + &word[1..]),
                        keys,
                        MenuAction::Rebind(word),
                    );
                }
                list.add("Usual keys", MenuAction::UsualKeys);
            }
        }
        match self.page() {
            MenuPage::Save
            | MenuPage::Load
            | MenuPage::Autosaves
            | MenuPage::Options
            | MenuPage::Controls => list.add("Back", Back),
            MenuPage::Title | MenuPage::GameOver | MenuPage::Pause => {
                list.add("Options", Open(MenuPage::Options));
                // A page is left by closing it.
                list.add_if(!app.environment.is_page, "Quit", MenuAction::Quit);
            }
            MenuPage::Games | MenuPage::Restart | MenuPage::Quit | MenuPage::Replace(_) => {}
        }
        list.items
    }
}

/// The items of a page as they are being listed. Each `english` label is put into the game's own words.
struct ItemList<'a> {
    items: Vec<MenuItem>,
    slots: Slots<'a>,
}

impl ItemList<'_> {
    fn push(&mut self, label: String, value: String, action: MenuAction) {
        self.items.push(MenuItem { label, value, action });
    }

    fn add_with_value(&mut self, english: &str, value: String, action: MenuAction) {
        self.push(self.slots.content.words.of(english).to_owned(), value, action);
    }

    fn add(&mut self, english: &str, action: MenuAction) {
        self.add_with_value(english, String::new(), action);
    }

    fn add_if(&mut self, is_offered: bool, english: &str, action: MenuAction) {
        if is_offered {
            self.add(english, action);
        }
    }

    fn add_slot(&mut self, slot: u8, action: MenuAction) {
        self.push(Slots::name(slot, &self.slots.content.words), self.slots.summary(slot), action);
    }
}
