//! The bag: the items that the hero has.

use crate::sim::event::Event;
use crate::sim::screens::ListScreen;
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
        let item = self.items[index];
        Row { number: Some(("×", sim.item_count(item))), ..Row::of_item(sim, item) }
    }

    fn choose(&mut self, sim: &mut Sim, index: usize) -> bool {
        let item = self.items[index];
        if sim.content.items[item].knot.is_none() {
            sim.play_sound("refuse");
            return true;
        }
        sim.report(Event::UsedItem(item));
        false
    }
}
