//! The story variable that holds the player's money.

use crate::error::{Error, Result};
use crate::ink::Value;
use crate::sim::Sim;

#[derive(Clone, Copy, PartialEq)]
pub struct Purse(pub(super) u32);

impl Purse {
    pub fn named(sim: &Sim, name: &str) -> Result<Purse> {
        let variable = sim.content.story_for("variable", name)?.variable(name)?;
        if !matches!(sim.world.memory.value(variable), Value::Int(_) | Value::Float(_)) {
            return Err(Error::new(format!("`{name}` is no number, so nothing can be paid with it")));
        }
        Ok(Purse(variable))
    }

    pub fn amount(self, sim: &Sim) -> i32 {
        sim.amount(self.0)
    }

    pub fn add(self, sim: &mut Sim, change: i32) {
        let sum = match sim.world.memory.value(self.0) {
            Value::Float(money) => Value::Float(money + change as f32),
            _ => Value::Int(self.amount(sim).saturating_add(change)),
        };
        sim.world.memory.set(self.0, sum);
    }

    /// Its name and its amount. Money that is an item goes by that item's title.
    pub fn balance(self, sim: &Sim) -> Option<(&str, i32)> {
        let mut variables = sim.content.story.as_ref()?.program.variables().iter();
        let (name, _) = variables.find(|(_, index)| **index == self.0)?;
        let item = sim.content.items.iter().find(|item| item.variable == *name);
        let title =
            item.map_or_else(|| sim.content.language.phrases.translate_whole(name), |item| &item.title);
        Some((title, self.amount(sim)))
    }
}
