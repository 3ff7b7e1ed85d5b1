//! A kind: the properties that all its characters start with, whether they are spawned or placed in Tiled.

use super::traits::{Behavior, Traits};
use super::value::Props;
use super::{Content, key};
use crate::error::{Error, Result};

/// An index of [`Content::kinds`].
pub type KindId = u16;

#[derive(Clone, PartialEq)]
pub struct Kind {
    /// As a [`key`].
    pub name: String,
    pub props: Props,
    pub traits: Traits,
}

impl Kind {
    pub fn new(name: String) -> Kind {
        let traits = Traits { behavior: Behavior::Still, ..Traits::of_character() };
        Kind { name, props: Props::new(), traits }
    }
}

impl Content {
    pub fn kind_named(&self, name: &str) -> Result<KindId> {
        let is_it = |kind: &Kind| kind.name == name;
        let found = self
            .kinds
            .iter()
            .position(is_it)
            .or_else(|| self.kinds.iter().position(|kind| kind.name == key(name)));
        let unknown = || Error::unknown("kind", name, self.kinds.iter().map(|kind| &kind.name));
        found.map(|index| index as KindId).ok_or_else(unknown)
    }

    pub fn kind(&self, id: KindId) -> &Kind {
        &self.kinds[usize::from(id)]
    }
}
