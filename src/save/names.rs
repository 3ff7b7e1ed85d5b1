//! The names by which a save knows things, and what they mean in the game that it is laid over.

use super::record::Name;
use crate::content::{Content, ObjectRef, key};
use crate::sim::{Who, World};
use std::cell::OnceCell;
use std::collections::BTreeMap;

/// What stands before a kind's name, in the place of a map's.
const KIND_MARK: &str = "kind:";

pub fn name_of(content: &Content, who: Who) -> Name {
    match who {
        Who::Hero => None,
        Who::Object(object) => Some((content.maps[object.map].name.clone(), content.object(object).id)),
        Who::Spawned { kind, number } => Some((format!("{KIND_MARK}{}", content.kind(kind).name), number)),
    }
}

/// A world that a save is being laid over.
pub struct Restorer<'a> {
    pub content: &'a Content,
    /// For the [`key`] of each map's name: its index, and a table from Tiled ids to object indices that is built on
    /// first use.
    maps: BTreeMap<String, (usize, OnceCell<BTreeMap<u32, usize>>)>,
    pub world: World,
}

impl Restorer<'_> {
    pub fn new(content: &Content, world: World) -> Restorer<'_> {
        let maps =
            content.maps.iter().enumerate().map(|(index, map)| (key(&map.name), (index, OnceCell::new())));
        Restorer { content, maps: maps.collect(), world }
    }

    pub fn who(&self, name: &Name) -> Option<Who> {
        let Some((map, id)) = name else { return Some(Who::Hero) };
        let spawned = || {
            let kind = self.content.kind_named(map.strip_prefix(KIND_MARK)?).ok()?;
            Some(Who::Spawned { kind, number: *id })
        };
        let placed = || {
            let (map, ids) = self.maps.get(&key(map))?;
            let objects = self.content.maps[*map].objects.iter().enumerate();
            let ids = ids.get_or_init(|| objects.map(|(index, object)| (object.id, index)).collect());
            Some(Who::Object(ObjectRef { map: *map, index: *ids.get(id)? }))
        };
        placed().or_else(spawned)
    }
}
