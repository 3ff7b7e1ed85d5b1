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
        if let Some((_, own)) = self.pages.last_mut() {
            *own = list.cursor;
        }
    }

    pub fn move_to(&mut self, row: usize) {
        self.move_by(List::new(self.items.len(), row).cursor as isize - self.cursor() as isize);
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
        let content = &app.project.content;
        let slots = Slots { platform: &*app.platform, content };
        let words = &content.words;
        let item = |label: &str, value: String, action| MenuItem {
            label: words.of(label).to_owned(),
            value,
            action,
        };
        let plain = |label: &str, action| item(label, String::new(), action);
        let slot = |slot: u8, action| MenuItem {
            label: Slots::name(slot, words),
            value: slots.summary(slot),
            action,
        };
        let page = self.page();
        let mut items = Vec::new();
        let mut autosaves = slots.newest_first(slots::AUTOSAVES);
        // In the middle of a game with save points, these would be a way to save anywhere.
        if content.saves_by_script && !self.is_on_title() {
            autosaves.clear();
        }
        let has_saves = !autosaves.is_empty() || (slots::QUICK..=slots::AUTO).any(|slot| slots.is_used(slot));
        let load = has_saves.then(|| plain("Load", MenuAction::Open(MenuPage::Load)));
        match page {
            MenuPage::Games => {
                for (index, game) in app.games.iter().enumerate() {
                    let label = game.content.title.clone();
                    items.push(MenuItem { label, value: String::new(), action: MenuAction::Play(index) });
                }
            }
            MenuPage::Title => {
                items.extend(slots.can_continue().then(|| plain("Continue", MenuAction::Continue)));
                items.push(plain("New game", MenuAction::NewGame));
                items.extend(load);
                items.extend((!app.games.is_empty()).then(|| plain("Other game", MenuAction::OtherGame)));
            }
            MenuPage::GameOver => {
                items.extend(slots.can_continue().then(|| plain("Load the last save", MenuAction::Continue)));
                items.extend(load);
                items.push(plain("New game", MenuAction::NewGame));
            }
            MenuPage::Pause => {
                items.push(plain("Continue", MenuAction::Back));
                if !content.saves_by_script {
                    items.push(plain("Save", MenuAction::Open(MenuPage::Save)));
                }
                items.extend(load);
                items.push(plain("New game", MenuAction::Open(MenuPage::Restart)));
            }
            MenuPage::Restart => {
                items =
                    vec![plain("Keep playing", MenuAction::Back), plain("Start again", MenuAction::NewGame)]
            }
            MenuPage::Quit => {
                items = vec![
                    plain("Keep playing", MenuAction::Back),
                    plain("Quit anyway", MenuAction::QuitAnyway),
                ]
            }
            MenuPage::Replace(slot) => {
                items = vec![
                    item("Keep it", slots.summary(slot), MenuAction::Back),
                    plain("Replace it", MenuAction::Save(slot)),
                ];
            }
            MenuPage::Save => {
                for number in 1..=slots::LAST {
                    let is_used = slots.is_used(number);
                    items.push(slot(
                        number,
                        if is_used {
                            MenuAction::Open(MenuPage::Replace(number))
                        } else {
                            MenuAction::Save(number)
                        },
                    ));
                }
            }
            MenuPage::Load => {
                for number in slots::QUICK..=slots::AUTO {
                    if slots.is_used(number) || (number != slots::AUTO && !content.saves_by_script) {
                        items.push(slot(number, MenuAction::Load(number)));
                    }
                }
                if !autosaves.is_empty() {
                    let label = format!("{} 1-{}", words.of("Autosave"), slots::AUTOSAVES.len());
                    items.push(MenuItem {
                        label,
                        value: "...".to_owned(),
                        action: MenuAction::Open(MenuPage::Autosaves),
                    });
                }
            }
            MenuPage::Autosaves => {
                items.extend(autosaves.iter().map(|&own| slot(own, MenuAction::Load(own))))
            }
            MenuPage::Options => {
                for (index, row) in OPTIONS.iter().enumerate().filter(|(_, row)| (row.is_offered)(app)) {
                    items.push(item(row.label, (row.value)(app), MenuAction::Change(index)));
                }
                items.push(plain("Controls", MenuAction::Open(MenuPage::Controls)));
            }
            MenuPage::Controls => {
                for (word, _) in BUTTONS.into_iter().filter(|(word, _)| *word != "bag" || content.has_menu())
                {
                    let is_asked = self.rebinding == Some(word);
                    let keys = if is_asked {
                        words.of("press a key").to_owned()
                    } else {
                        app.devices.key_names(word, &app.settings.keys, words).join(", ")
                    };
                    items.push(item(
                        &(word[..1].to_uppercase() + &word[1..]),
                        keys,
                        MenuAction::Rebind(word),
                    ));
                }
                items.push(plain("Usual keys", MenuAction::UsualKeys));
            }
        }
        if [MenuPage::Save, MenuPage::Load, MenuPage::Autosaves, MenuPage::Options, MenuPage::Controls]
            .contains(&page)
        {
            items.push(plain("Back", MenuAction::Back));
        }
        if [MenuPage::Title, MenuPage::GameOver, MenuPage::Pause].contains(&page) {
            items.push(plain("Options", MenuAction::Open(MenuPage::Options)));
            // A page is left by closing it.
            if !app.environment.is_page {
                items.push(plain("Quit", MenuAction::Quit));
            }
        }
        self.items = items;
        self.slot_picture = match (page, self.items[self.cursor()].action) {
            (MenuPage::Replace(slot), _)
            | (MenuPage::Save, MenuAction::Open(MenuPage::Replace(slot)))
            | (_, MenuAction::Load(slot)) => slots.picture(slot),
            _ => None,
        };
    }
}
