//! The player's own menu, in a game that has more to offer than the bag.

use crate::sim::event::Event;
use crate::sim::screens::bag::Bag;
use crate::sim::screens::party::{Page, PartyScreen};
use crate::sim::screens::{After, ListScreen};
use crate::sim::{Row, Screen, Sim};

#[derive(Clone)]
pub struct MainMenu {
    pub entries: Vec<Entry>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    Bag,
    Party(Page),
    /// An entry of `[menu]`.
    Own(usize),
}

impl MainMenu {
    pub fn row_of_bag(&self) -> usize {
        self.entries.iter().position(|entry| *entry == Entry::Bag).unwrap_or(0)
    }

    /// What the `bag` button opens, which is the bag itself if there is nothing else.
    pub fn of(sim: &Sim) -> Screen {
        let bag = Some(Entry::Bag).filter(|_| !sim.content.items.is_empty());
        let pages = sim.content.rpg.iter().flat_map(|rpg| {
            let skills =
                rpg.members.iter().any(|member| !member.skills.is_empty()).then_some(Page::WhoseSkills);
            [skills, (!rpg.slots.is_empty()).then_some(Page::WhoseEquipment), Some(Page::Status)]
        });
        let own = (0..sim.content.menu.len()).map(Entry::Own);
        let entries: Vec<Entry> =
            bag.into_iter().chain(pages.flatten().map(Entry::Party)).chain(own).collect();
        if entries.iter().all(|entry| *entry == Entry::Bag) {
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
        let (id, title) = match self.entries[index] {
            Entry::Bag => ("bag", sim.content.words.of("Bag")),
            Entry::Party(Page::WhoseSkills) => ("skills", sim.content.words.of("Skills")),
            Entry::Party(Page::WhoseEquipment) => ("equipment", sim.content.words.of("Equipment")),
            Entry::Party(_) => ("status", sim.content.words.of("Status")),
            Entry::Own(entry) => (&*sim.content.menu[entry].knot, &*sim.content.menu[entry].title),
        };
        Row { id, title, ..Row::default() }
    }

    fn submenu(&self, sim: &Sim, index: usize) -> Option<Screen> {
        match self.entries[index] {
            Entry::Bag => Some(Bag::of(sim)),
            Entry::Party(page) => PartyScreen::of(sim, page),
            Entry::Own(_) => None,
        }
    }

    fn choose(&mut self, sim: &mut Sim, index: usize) -> After {
        if let Entry::Own(entry) = self.entries[index] {
            sim.report(Event::ChoseEntry(entry));
        }
        After::Close
    }
}
