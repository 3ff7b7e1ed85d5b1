//! Adds, removes and moves the characters of the current map, and keeps their spatial index up to date.

use crate::math::{TILE, Tile, TileRect, Vec2};
use crate::sim::spatial_grid::SpatialGrid;
use crate::sim::{Body, Character, CharacterId, Characters, Who};

/// What is derived from the characters of the current map, so that no check has to look at them all.
#[derive(Clone)]
pub struct CharacterIndex {
    solid: SpatialGrid,
    ghosts: SpatialGrid,
    widest_body: i32,
    widest_outline: i32,
    spawned: usize,
    has_dynamic: bool,
    has_shooters: bool,
}

/// The characters and their index together, for as long as one change takes.
pub struct Store<'a> {
    characters: &'a mut Characters,
    index: &'a mut CharacterIndex,
}

fn is_shooter(body: &Body, character: &Character) -> bool {
    character.who != Who::Hero && (character.properties.shoots > 0 || body.cooldown > 0)
}

impl CharacterIndex {
    #[inline]
    pub fn new() -> CharacterIndex {
        /// Ghosts are few, so their cells are four tiles a side.
        const GHOST_CELL_SHIFT: u32 = 2;
        CharacterIndex {
            solid: SpatialGrid::new(0),
            ghosts: SpatialGrid::new(GHOST_CELL_SHIFT),
            widest_body: 0,
            widest_outline: 0,
            spawned: 0,
            has_dynamic: false,
            has_shooters: false,
        }
    }

    /// The active, solid characters whose tile is in `tiles`. No rule may depend on their order.
    #[inline]
    pub fn solid_in(&self, tiles: TileRect) -> impl Iterator<Item = CharacterId> + '_ {
        self.solid.within(tiles).map(CharacterId::from_index)
    }

    /// The same for ghosts, of which some may be just beyond `tiles`.
    pub fn ghosts_in(&self, tiles: TileRect) -> impl Iterator<Item = CharacterId> + '_ {
        self.ghosts.within(tiles).map(CharacterId::from_index)
    }

    /// The largest radius of a free mover here. It is 0 if all are on the grid.
    #[inline]
    pub fn widest_body(&self) -> i32 {
        self.widest_body
    }

    /// How far anyone here reaches out of their tile. A grid mover trails a whole tile behind it.
    #[inline]
    pub fn widest_outline(&self) -> i32 {
        self.widest_outline
    }

    pub fn count_spawned(&self) -> usize {
        self.spawned
    }

    /// Whether any character here [is dynamic](Character::is_dynamic). A map with none skips that work.
    pub fn has_dynamic_characters(&self) -> bool {
        self.has_dynamic
    }

    /// Whether any NPC here may shoot, or have a cooldown to count down.
    pub fn has_shooters(&self) -> bool {
        self.has_shooters
    }

    #[inline]
    fn grid_of(&mut self, body: &Body) -> &mut SpatialGrid {
        if body.ghost { &mut self.ghosts } else { &mut self.solid }
    }
}

impl<'a> Store<'a> {
    #[inline]
    pub fn new(characters: &'a mut Characters, index: &'a mut CharacterIndex) -> Store<'a> {
        Store { characters, index }
    }

    /// Starts the index afresh for a map of this size, with nobody registered in its cells.
    pub fn reset(&mut self, bounds: TileRect) {
        self.index.solid.reset(bounds);
        self.index.ghosts.reset(bounds);
        self.index.widest_body = 0;
        self.index.widest_outline = 0;
        self.index.spawned = self.characters.named.iter().filter(|own| own.is_spawned()).count();
        self.index.has_dynamic = self.characters.named.iter().any(Character::is_dynamic);
        self.index.has_shooters = self.characters.iter().any(|(body, character)| is_shooter(body, character));
        self.characters.last_seen.clear();
        if self.index.has_dynamic {
            for id in self.characters.named_ids() {
                self.cache_id(id);
            }
        }
    }

    /// Puts a character in the cell of its tile, if it is active.
    pub fn register(&mut self, id: CharacterId) {
        let body = self.characters.body(id);
        let index = &mut *self.index;
        if !body.active {
            return;
        }
        index.grid_of(body).insert(id.index(), body.tile);
        if !body.ghost {
            index.widest_body = index.widest_body.max(body.free_radius().into());
            index.widest_outline =
                index.widest_outline.max(if body.on_grid() { TILE } else { index.widest_body });
        }
    }

    pub fn unregister(&mut self, id: CharacterId) {
        let body = self.characters.body(id);
        self.index.grid_of(body).remove(id.index(), body.tile);
    }

    /// Call this when a character's properties or state have changed.
    pub fn note_change(&mut self, id: CharacterId) {
        let character = self.characters.get(id);
        self.index.has_dynamic |= character.is_dynamic();
        self.index.has_shooters |= is_shooter(self.characters.body(id), character);
    }

    #[inline]
    pub fn set_tile(&mut self, id: CharacterId, tile: Tile) {
        let body = self.characters.body_mut(id);
        let before = std::mem::replace(&mut body.tile, tile);
        if body.active && before != tile {
            self.index.grid_of(body).relocate(id.index(), before, tile);
        }
    }

    pub fn move_to_point(&mut self, id: CharacterId, at: Vec2) {
        self.characters.body_mut(id).at = at;
        self.set_tile(id, at.tile());
    }

    /// Adds a character after the last NPC. It is not registered yet, since it may have to find room first.
    pub fn add(&mut self, body: Body, character: Character) -> CharacterId {
        let id = CharacterId::from_index(self.characters.named.len());
        let last = CharacterId::from_index(self.characters.bodies.len());
        self.index.spawned += usize::from(character.is_spawned());
        self.characters.named.push(character);
        self.characters.bodies.push(Body { active: false, ..body });
        self.swap_bodies(id, last);
        *self.characters.body_mut(id) = body;
        self.note_change(id);
        self.cache_id(id);
        id
    }

    /// Removes a character, whose id the last NPC takes over. Gives the old id of that NPC.
    pub fn remove(&mut self, id: CharacterId) -> CharacterId {
        self.unregister(id);
        self.characters.body_mut(id).active = false;
        let last_npc = CharacterId::from_index(self.characters.named.len() - 1);
        let last = CharacterId::from_index(self.characters.bodies.len() - 1);
        self.swap_bodies(id, last_npc);
        self.swap_bodies(last_npc, last);
        self.characters.bodies.pop();
        let removed = self.characters.named.swap_remove(id.index());
        self.characters.last_seen.remove(&removed.who);
        self.cache_id(id);
        self.index.spawned -= usize::from(removed.is_spawned());
        last_npc
    }

    fn swap_bodies(&mut self, one: CharacterId, other: CharacterId) {
        if one != other {
            self.unregister(one);
            self.unregister(other);
            self.characters.bodies.swap(one.index(), other.index());
            self.register(one);
            self.register(other);
        }
    }

    fn cache_id(&mut self, id: CharacterId) {
        /// The first few are found as quickly by looking through the list.
        const FEW: usize = 32;
        if let Some(character) = self.characters.named(id).filter(|_| id.index() >= FEW) {
            self.characters.last_seen.insert(character.who, id);
        }
    }
}
