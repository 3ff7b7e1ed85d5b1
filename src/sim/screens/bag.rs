//! The bag: the items that the hero has.

use crate::sim::event::Event;
use crate::sim::screens::{After, ListScreen};
use crate::sim::{Row, Screen, Sim};

#[derive(Clone)]
pub struct Bag {
    /// Indices of the game's items.
    pub items: Vec<usize>,
}

impl Bag {
    pub fn of(sim: &Sim) -> Screen {
        Screen::Bag(Bag {
            items: (0..sim.content.items.len()).filter(|&item| sim.item_count(item) > 0).collect(),
        })
    }
}

impl ListScreen for Bag {
    fn title(&self) -> &'static str {
        "Bag"
    }

    fn count_rows(&self) -> usize {
        self.items.len()
    }

    fn row<'a>(&'a self, sim: &'a Sim, index: usize) -> Row<'a> {
        Row::of_held_item(sim, self.items[index])
    }

    fn submenu(&self, sim: &Sim, index: usize) -> Option<Screen> {
        super::party::PartyScreen::of_item(sim, self.items[index])
    }

    fn choose(&mut self, sim: &mut Sim, index: usize) -> After {
        let item = self.items[index];
        if sim.content.items[item].knot.is_none() {
            sim.play_sound("refuse");
            return After::Stay;
        }
        sim.report(Event::UsedItem(item));
        After::Close
    }
}
