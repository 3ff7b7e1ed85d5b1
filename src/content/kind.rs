//! A kind: the properties that all its characters start with, whether they are spawned or placed in Tiled.

use super::properties::{Behavior, Properties};
use super::value::CustomProperties;
use super::{Content, key};
use crate::error::{Error, Result};

/// An index of [`Content::kinds`].
pub type KindId = u16;

#[derive(Clone, PartialEq)]
pub struct Kind {
    /// The kind's name, as a [`key`].
    pub name: String,
    pub custom: CustomProperties,
    pub properties: Properties,
}

impl Kind {
    pub fn new(name: String) -> Kind {
        let properties = Properties { behavior: Behavior::Still, ..Properties::of_character() };
        Kind { name, custom: CustomProperties::new(), properties }
    }

    /// What the spawned character with this number is called, such as `coin:3`.
    pub fn name_of_spawned(&self, number: u32) -> String {
        format!("{}:{number}", self.name)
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
