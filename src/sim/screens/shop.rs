//! A shop, which the order `shop` opens.

use crate::error::{Error, Result};
use crate::ink;
use crate::sim::orders::call::OrderCall;
use crate::sim::screens::ListScreen;
use crate::sim::{Menu, Row, Screen, Sim, Wait};

#[derive(Clone)]
pub struct Shop {
    /// The story variable that pays.
    purse: u32,
    /// Indices of the game's items.
    pub items: Vec<usize>,
}

/// The order `shop VARIABLE WARE...`.
pub fn open(call: &mut OrderCall) -> Result<Wait> {
    let OrderCall { sim, order, .. } = call;
    let Some(story) = &sim.content.story else { return Ok(Wait::Nothing) };
    let purse = story.variable(order.name(0))?;
    if !matches!(sim.world.memory.value(purse), ink::Value::Int(_) | ink::Value::Float(_)) {
        return Err(Error::new(format!("`{}` is no number, so nothing can be paid with it", order.name(0))));
    }
    let wares = (1..order.arguments.len()).map(|index| sim.content.ware_named(order.name(index)));
    let shop = Shop { purse, items: wares.collect::<Result<_>>()? };
    sim.world.menu = Some(Menu::new(Screen::Shop(shop), 0));
    Ok(Wait::Menu)
}

impl ListScreen for Shop {
    fn title(&self) -> &'static str {
        "Shop"
    }

    fn count_rows(&self) -> usize {
        self.items.len()
    }

    fn row<'a>(&'a self, sim: &'a Sim, index: usize) -> Row<'a> {
        let item = self.items[index];
        let price = sim.content.items[item].price.unwrap_or(0);
        Row {
            number: Some(("", price)),
            held: Some(sim.item_count(item)),
            is_too_expensive: price > sim.amount(self.purse),
            ..Row::of_item(sim, item)
        }
    }

    fn choose(&self, sim: &mut Sim, index: usize) -> bool {
        let item = self.items[index];
        let price = sim.content.items[item].price.unwrap_or(0);
        let Some(counter) = sim.item_variable(item).filter(|_| sim.amount(self.purse) >= price) else {
            sim.play_sound("refuse");
            return true;
        };
        let left = match sim.world.memory.value(self.purse) {
            ink::Value::Float(money) => ink::Value::Float(money - price as f32),
            _ => ink::Value::Int(sim.amount(self.purse) - price),
        };
        sim.world.memory.set(self.purse, left);
        let count = sim.amount(counter).saturating_add(1);
        sim.world.memory.set(counter, ink::Value::Int(count));
        sim.play_sound("buy");
        true
    }

    /// Money that is an item goes by that item's title.
    fn balance<'a>(&'a self, sim: &'a Sim) -> Option<(&'a str, i32)> {
        let mut variables = sim.content.story.as_ref()?.program.variables().iter();
        let (name, _) = variables.find(|(_, index)| **index == self.purse)?;
        let item = sim.content.items.iter().find(|item| item.variable == *name);
        Some((item.map_or(name, |item| &item.title), sim.amount(self.purse)))
    }
}
