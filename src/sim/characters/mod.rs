//! The characters of one map, each known by an id.

mod body;
mod character;
pub mod store;

pub use body::Body;
pub use character::{Character, CharacterState, Plan, Playing, Routine, Walk, Who};

use crate::content::properties::{Movement, Properties};
use std::collections::BTreeMap;

/// A character's place in the list of its map. Removing one changes the id of another, so a [`Who`] is what lasts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct CharacterId(u32);

pub const HERO: CharacterId = CharacterId(0);

/// The hero comes first, then the NPCs, and then any crowd. Away from the current map, the hero's place holds a stand-in.
#[derive(Clone, Default)]
pub struct Characters {
    bodies: Vec<Body>,
    /// There is one for each body before the crowd, whose members have no names and share `crowd`.
    named: Vec<Character>,
    crowd: Character,
    /// A cache for [`Characters::find`]. An entry may be stale, so it is checked before use.
    last_seen: BTreeMap<Who, CharacterId>,
}

impl CharacterId {
    /// Saves and the state list characters in this order.
    #[inline]
    pub fn from_index(index: usize) -> CharacterId {
        CharacterId(index as u32)
    }

    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

fn ids(from: usize, to: usize) -> impl DoubleEndedIterator<Item = CharacterId> + use<> {
    (from as u32..to as u32).map(CharacterId)
}

impl Characters {
    /// Counts the hero, the NPCs and the crowd.
    #[inline]
    pub fn count(&self) -> usize {
        self.bodies.len()
    }

    pub fn ids(&self) -> impl DoubleEndedIterator<Item = CharacterId> + use<> {
        ids(0, self.bodies.len())
    }

    /// The hero and the NPCs.
    pub fn named_ids(&self) -> impl DoubleEndedIterator<Item = CharacterId> + use<> {
        ids(0, self.named.len())
    }

    pub fn npc_ids(&self) -> impl DoubleEndedIterator<Item = CharacterId> + use<> {
        ids(1, self.named.len())
    }

    /// The hero and the NPCs.
    pub fn iter(&self) -> impl Iterator<Item = (&Body, &Character)> + Clone {
        self.bodies.iter().zip(&self.named)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = (&mut Body, &mut Character)> {
        self.bodies.iter_mut().zip(&mut self.named)
    }

    pub fn npcs(&self) -> impl Iterator<Item = (&Body, &Character)> + Clone {
        self.iter().skip(1)
    }

    #[inline]
    pub fn crowd(&self) -> &[Body] {
        &self.bodies[self.named.len()..]
    }

    /// What all the members of the crowd share.
    pub fn crowd_properties(&self) -> &Properties {
        &self.crowd.properties
    }

    #[inline]
    pub fn body(&self, id: CharacterId) -> &Body {
        &self.bodies[id.index()]
    }

    /// On the current map, a change of `tile`, `active` or `ghost` must go through the [`store`].
    #[inline]
    pub fn body_mut(&mut self, id: CharacterId) -> &mut Body {
        &mut self.bodies[id.index()]
    }

    #[inline]
    pub fn get(&self, id: CharacterId) -> &Character {
        self.named(id).unwrap_or(&self.crowd)
    }

    /// Panics for a member of the crowd.
    #[inline]
    pub fn get_mut(&mut self, id: CharacterId) -> &mut Character {
        &mut self.named[id.index()]
    }

    /// Panics for a member of the crowd.
    #[inline]
    pub fn both_mut(&mut self, id: CharacterId) -> (&mut Body, &mut Character) {
        (&mut self.bodies[id.index()], &mut self.named[id.index()])
    }

    /// Gives nothing for a member of the crowd.
    #[inline]
    pub fn named(&self, id: CharacterId) -> Option<&Character> {
        self.named.get(id.index())
    }

    #[inline]
    pub fn named_mut(&mut self, id: CharacterId) -> Option<&mut Character> {
        self.named.get_mut(id.index())
    }

    pub fn find(&self, who: Who) -> Option<CharacterId> {
        let is_it = |id: &CharacterId| self.named(*id).is_some_and(|character| character.who == who);
        let search =
            || self.named.iter().position(|character| character.who == who).map(CharacterId::from_index);
        self.last_seen.get(&who).copied().filter(is_it).or_else(search)
    }

    /// The approximate size of a copy, in bytes.
    pub fn bytes(&self) -> usize {
        let routes: usize = self.named.iter().map(|own| size_of_val(&own.plan.route[..]) + 128).sum();
        size_of_val(&self.bodies[..]) + size_of_val(&self.named[..]) + routes
    }
}

/// These change the list without updating the index. They are for another map than the current one, or for just before
/// the index is rebuilt.
impl Characters {
    pub fn with_capacity(count: usize) -> Characters {
        Characters {
            bodies: Vec::with_capacity(count),
            named: Vec::with_capacity(count),
            ..Characters::default()
        }
    }

    /// Adds a character after the last NPC.
    pub fn push(&mut self, body: Body, character: Character) -> CharacterId {
        let id = CharacterId::from_index(self.named.len());
        self.bodies.insert(id.index(), body);
        self.named.push(character);
        id
    }

    /// Removes a character, and keeps the others in their order.
    pub fn take(&mut self, id: CharacterId) -> (Body, Character) {
        (self.bodies.remove(id.index()), self.named.remove(id.index()))
    }

    pub fn take_npcs(&mut self) -> impl Iterator<Item = (Body, Character)> {
        self.bodies.drain(1..self.named.len()).zip(self.named.drain(1..))
    }

    pub fn replace(&mut self, id: CharacterId, body: Body, character: Character) {
        self.bodies[id.index()] = body;
        self.named[id.index()] = character;
    }

    pub fn add_crowd(&mut self, bodies: Vec<Body>, movement: Movement) {
        self.crowd.properties = Properties { movement, ..Properties::of_character() };
        self.bodies.reserve_exact(bodies.len());
        self.bodies.extend(bodies);
    }
}
