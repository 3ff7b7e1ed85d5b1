//! An item: something that the hero may have several of, counted by a variable of the story.

use super::{Content, key};
use crate::error::{Error, Result};
use crate::gfx::Sprite;

/// The room that an icon has, each way.
pub const ICON_SIDE: u32 = 32;

#[derive(Default)]
pub struct Item {
    /// The item's name, as a [`key`].
    pub name: String,
    /// The variable that counts it, as the author spelt it.
    pub variable: String,
    pub title: String,
    pub text: String,
    pub icon: Option<Sprite>,
    /// The knot that runs when the item is used.
    pub knot: Option<String>,
    pub price: Option<i32>,
}

impl Item {
    #[cfg(feature = "cli")]
    pub fn plays_like(&self, other: &Item) -> bool {
        (&self.variable, &self.knot, self.price) == (&other.variable, &other.knot, other.price)
    }
}

impl Content {
    pub fn item_named(&self, name: &str) -> Result<usize> {
        let wanted = key(name);
        let found = self.items.iter().position(|item| item.name == wanted);
        found.ok_or_else(|| Error::unknown("item", name, self.items.iter().map(|item| &item.variable)))
    }

    /// An item that a shop can sell.
    pub fn ware_named(&self, name: &str) -> Result<usize> {
        let index = self.item_named(name)?;
        if self.items[index].price.is_none() {
            return Err(Error::new(format!("the item `{name}` has no price"))
                .help(format!("add `price = 3` under [items.{}]", self.items[index].variable)));
        }
        Ok(index)
    }
}
