//! The bag and shops. The world stands still while either is open.

use super::{Call, Input, Sim, Who};
use crate::error::{Error, Result};
use crate::ink::Value;

#[derive(Clone)]
pub struct Menu {
    /// In a shop, the variable that pays.
    pub purse: Option<u32>,
    /// Indices of the game's items.
    pub items: Vec<usize>,
    pub cursor: usize,
}

impl Sim {
    /// A flag counts as one or none.
    pub fn amount(&self, variable: u32) -> i32 {
        match self.world.memory.value(variable) {
            Value::Int(number) => *number,
            Value::Float(number) => *number as i32,
            Value::Bool(flag) => i32::from(*flag),
            _ => 0,
        }
    }

    fn counter(&self, item: usize) -> Option<u32> {
        self.content.story.as_ref()?.variable(&self.content.items[item].variable).ok()
    }

    /// How many of an item the hero has.
    pub fn count(&self, item: usize) -> i32 {
        self.counter(item).map_or(0, |variable| self.amount(variable))
    }

    pub fn open_bag(&mut self, cursor: usize) {
        let items: Vec<usize> = (0..self.content.items.len()).filter(|&item| self.count(item) > 0).collect();
        let cursor = cursor.min(items.len().saturating_sub(1));
        self.world.menu = Some(Menu { purse: None, items, cursor });
    }

    pub(super) fn open_shop(&mut self, purse: &str, wares: &[String]) -> Result<()> {
        let Some(story) = &self.content.story else { return Ok(()) };
        let variable = story.variable(purse)?;
        if !matches!(self.world.memory.value(variable), Value::Int(_) | Value::Float(_)) {
            return Err(Error::new(format!("`{purse}` is no number, so nothing can be paid with it")));
        }
        let items = wares.iter().map(|name| self.content.ware_named(name)).collect::<Result<_>>()?;
        self.world.menu = Some(Menu { purse: Some(variable), items, cursor: 0 });
        Ok(())
    }

    /// One tick of the bag, if it is open or is now opened. Says whether it has taken the tick.
    pub(super) fn bag_takes_tick(&mut self, pressed: Input) -> bool {
        if self.world.is_busy() {
            return false;
        }
        if self.world.menu.is_some() {
            self.steer_menu(pressed);
            // An item's knot begins at once, before any foe has moved.
            self.run_scripts();
        } else if pressed.contains(Input::BAG) && !self.content.items.is_empty() {
            self.open_bag(0);
            self.cue("bag");
        } else {
            return false;
        }
        self.world.pad.drop_presses();
        true
    }

    pub(super) fn steer_menu(&mut self, pressed: Input) {
        let Some(menu) = &mut self.world.menu else { return };
        self.world.unattended = 0;
        if pressed.contains(Input::BAG) || pressed.contains(Input::FIRE) {
            self.world.menu = None;
            self.world.fire_is_spent = pressed.contains(Input::FIRE);
            return self.cue("bag");
        }
        let rows = menu.items.len();
        if rows == 0 {
            return;
        }
        let moves = pressed.contains(Input::UP) != pressed.contains(Input::DOWN);
        if moves {
            menu.cursor = (menu.cursor + if pressed.contains(Input::UP) { rows - 1 } else { 1 }) % rows;
        }
        let item = menu.items[menu.cursor];
        let purse = menu.purse;
        match purse {
            _ if !pressed.contains(Input::ACTION) => {}
            Some(purse) => self.buy(item, purse),
            None => self.use_item(item),
        }
        if moves {
            self.cue("choice");
        }
    }

    fn use_item(&mut self, item: usize) {
        let Some(knot) = self.content.items[item].knot.clone() else { return self.cue("refuse") };
        self.world.menu = None;
        self.world.calls.push_back(Call::of(knot, Who::Hero));
    }

    fn buy(&mut self, item: usize, purse: u32) {
        let price = self.content.items[item].price.unwrap_or(0);
        let Some(counter) = self.counter(item).filter(|_| self.amount(purse) >= price) else {
            return self.cue("refuse");
        };
        let left = match self.world.memory.value(purse) {
            Value::Float(money) => Value::Float(money - price as f32),
            _ => Value::Int(self.amount(purse) - price),
        };
        self.world.memory.set(purse, left);
        let count = self.amount(counter).saturating_add(1);
        self.world.memory.set(counter, Value::Int(count));
        self.cue("buy");
    }
}
