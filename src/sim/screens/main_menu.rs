//! The player's own menu, in a game that has more to offer than the bag.

use crate::content::{Content, key};
use crate::sim::event::Event;
use crate::sim::screens::bag::Bag;
use crate::sim::screens::party::{PartyPage, PartyScreen};
use crate::sim::screens::{After, ListScreen};
use crate::sim::{Row, Screen, Sim};

#[derive(Clone)]
pub struct MainMenu {
    pub entries: Vec<MainMenuRow>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum MainMenuRow {
    Bag,
    Party(PartyPage),
    /// An entry of `[menu]`.
    Own(usize),
}

impl MainMenuRow {
    /// Its id, its title, and that title before any translation.
    pub fn names(self, content: &Content) -> [&str; 3] {
        let (id, english) = match self {
            MainMenuRow::Bag => ("bag", "Bag"),
            MainMenuRow::Party(PartyPage::WhoseSkills) => ("skills", "Skills"),
            MainMenuRow::Party(PartyPage::WhoseEquipment) => ("equipment", "Equipment"),
            MainMenuRow::Party(_) => ("status", "Status"),
            MainMenuRow::Own(entry) => {
                let entry = &content.menu[entry];
                return [&entry.knot, &entry.title, &entry.original_title];
            }
        };
        [id, content.words.of(english), content.language.original_words.of(english)]
    }
}

impl MainMenu {
    pub fn row_of_bag(&self) -> usize {
        self.entries.iter().position(|entry| *entry == MainMenuRow::Bag).unwrap_or(0)
    }

    /// What the `bag` button opens, which is the bag itself if there is nothing else.
    pub fn of(sim: &Sim) -> Screen {
        let bag = Some(MainMenuRow::Bag).filter(|_| !sim.content.items.is_empty());
        let pages = sim.content.rpg.iter().flat_map(|rpg| {
            let skills =
                rpg.members.iter().any(|member| !member.skills.is_empty()).then_some(PartyPage::WhoseSkills);
            [skills, (!rpg.slots.is_empty()).then_some(PartyPage::WhoseEquipment), Some(PartyPage::Status)]
        });
        // An entry of the author's takes the place of a page that has the same title.
        let is_replaced = |page: &PartyPage| {
            sim.content.menu.iter().any(|entry| key(&entry.original_title) == key(page.title()))
        };
        let pages = pages.flatten().filter(|page| !is_replaced(page)).map(MainMenuRow::Party);
        let own = (0..sim.content.menu.len()).map(MainMenuRow::Own);
        let entries: Vec<MainMenuRow> = bag.into_iter().chain(pages).chain(own).collect();
        if entries.iter().all(|entry| *entry == MainMenuRow::Bag) {
            Bag::of(sim)
        } else {
            Screen::Main(MainMenu { entries })
        }
    }
}

impl ListScreen for MainMenu {
    fn title(&self) -> &'static str {
        "Menu"
    }

    fn count_rows(&self) -> usize {
        self.entries.len()
    }

    fn row<'a>(&'a self, sim: &'a Sim, index: usize) -> Row<'a> {
        let [id, title, _] = self.entries[index].names(&sim.content);
        Row { id, title, ..Row::default() }
    }

    fn submenu(&self, sim: &Sim, index: usize) -> Option<Screen> {
        match self.entries[index] {
            MainMenuRow::Bag => Some(Bag::of(sim)),
            MainMenuRow::Party(page) => PartyScreen::of(sim, page),
            MainMenuRow::Own(_) => None,
        }
    }

    fn choose(&mut self, sim: &mut Sim, index: usize) -> After {
        if let MainMenuRow::Own(entry) = self.entries[index] {
            sim.report(Event::ChoseEntry(entry));
        }
        After::Close
    }
}
