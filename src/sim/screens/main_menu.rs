//! The player's own menu, in a game that has more to offer than the bag.

use crate::sim::event::Event;
use crate::sim::screens::ListScreen;
use crate::sim::screens::bag::Bag;
use crate::sim::{Row, Screen, Sim};

#[derive(Clone)]
pub struct MainMenu {
    pub entries: Vec<Entry>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Entry {
    Bag,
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
        let entries: Vec<Entry> =
            bag.into_iter().chain((0..sim.content.menu.len()).map(Entry::Own)).collect();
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
            Entry::Own(entry) => (&*sim.content.menu[entry].knot, &*sim.content.menu[entry].title),
        };
        Row { id, title, ..Row::default() }
    }

    fn submenu(&self, sim: &Sim, index: usize) -> Option<Screen> {
        (self.entries[index] == Entry::Bag).then(|| Bag::of(sim))
    }

    fn choose(&mut self, sim: &mut Sim, index: usize) -> bool {
        if let Entry::Own(entry) = self.entries[index] {
            sim.report(Event::ChoseEntry(entry));
        }
        false
    }
}
