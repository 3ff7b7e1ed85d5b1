//! An item: something that the hero may have several of, counted by a variable of the story.

use super::value::{CustomProperties, Value};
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
    /// The name and the description that players see, in the language that was loaded.
    pub title: String,
    pub text: String,
    /// The same as they are written. The story gets these, since its values are the same in every language.
    pub original_title: String,
    pub original_text: String,
    pub icon: Option<Sprite>,
    /// The knot that runs when the item is used.
    pub knot: Option<String>,
    pub price: Option<i32>,
    pub sells_for: Option<i32>,
    /// The properties that are the author's own.
    pub custom: CustomProperties,
}

impl Item {
    /// The properties that every item has for a story's `get`.
    pub const PROPERTIES: [&str; 4] = ["name", "text", "price", "sells_for"];

    /// A property that the item does not have reads as 0.
    pub fn property(&self, name: &str) -> Value {
        match name {
            "name" => Value::Text(self.original_title.clone()),
            "text" => Value::Text(self.original_text.clone()),
            "price" => Value::Int(self.price.unwrap_or(0)),
            "sells_for" => Value::Int(self.value().unwrap_or(0)),
            own => self.custom.get(own).cloned().unwrap_or(Value::Int(0)),
        }
    }

    /// What a shop pays for it. With `sells_for = 0`, no shop buys it.
    pub fn value(&self) -> Option<i32> {
        self.sells_for.or(self.price.map(|price| price / 2)).filter(|&own| own > 0)
    }

    #[cfg(any(feature = "cli", feature = "page"))]
    pub fn plays_like(&self, other: &Item) -> bool {
        (&self.variable, &self.knot, self.price, self.sells_for)
            == (&other.variable, &other.knot, other.price, other.sells_for)
            && self.custom == other.custom
    }
}

impl Content {
    pub fn item_named(&self, name: &str) -> Result<usize> {
        let wanted = key(name);
        let found = self.items.iter().position(|item| item.name == wanted);
        found.ok_or_else(|| Error::unknown("item", name, self.items.iter().map(|item| &item.variable)))
    }

    /// The item that `get` means by a name that no object has. `items.NAME` means it in any case.
    pub fn item_called(&self, name: &str) -> Option<&Item> {
        Some(&self.items[self.item_named(name.strip_prefix("items.").unwrap_or(name)).ok()?])
    }

    /// An item that a shop can buy.
    pub fn valuable_named(&self, name: &str) -> Result<usize> {
        let index = self.item_named(name)?;
        if self.items[index].value().is_none() {
            return Err(Error::new(format!("the item `{name}` is worth nothing to a shop"))
                .help(format!("add `sells_for = 3` under [items.{}]", self.items[index].variable)));
        }
        Ok(index)
    }

    /// The picture, or else the item's icon, that `<icon=NAME>` shows. The name is in small letters.
    pub fn icon_named(&self, name: &str) -> Option<&Sprite> {
        let of_item = || self.items.iter().find(|item| item.name == name)?.icon.as_ref();
        self.ui.pictures.get(name).or_else(of_item)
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
