//! What is done to a game from outside a tick: starting it, applying options, and swapping its art.

use crate::content::properties::{Movement, Properties};
use crate::error::{Error, Result};
use crate::limits;
use crate::math::Tile;
use crate::sim::{Body, Call, HERO, Sim, Who, hooks, passage, placement, travel};

impl Sim {
    /// Starts a new game on a map.
    pub fn begin(&mut self, map: usize, tile: Tile) {
        self.world.switch_map(map);
        travel::enter_map(self, tile);
        hooks::dispatch(self);
    }

    /// Takes a loaded game to another place, as `--map` and `--at` ask.
    pub fn move_to(&mut self, map: usize, tile: Tile) {
        if map == self.world.current {
            travel::return_to(self, tile);
        } else if self.world.rules.followers_are_never_lost() {
            travel::go_to(self, map, tile);
            hooks::dispatch(self);
        } else {
            self.begin(map, tile);
        }
    }

    /// Sets the hero's movement from an option. Unlike a script's `set`, this is not recorded as an override.
    pub fn start_moving_by(&mut self, movement: Movement) {
        self.character_mut(HERO).properties.movement = movement;
        placement::change_movement(self, HERO, movement);
    }

    /// Adds wanderers on free tiles, chosen evenly and in reading order, which keeps neighbours close in memory.
    pub fn add_crowd(&mut self, count: usize) -> Result<()> {
        let npcs: usize = self.world.maps().map(|map| map.characters.count() - 1).sum();
        limits::NPCS.check(&format!("a crowd of {count}"), count.saturating_add(npcs))?;
        let bounds = self.map().bounds;
        let movement = self.hero().movement;
        let properties = Properties { movement, ..Properties::of_character() };
        let has_room = |tile: Tile| {
            self.terrain().is_clear(tile)
                && passage::solid_in_area(self, tile.area()).next().is_none()
                && !self.has_door_or_trigger(tile)
        };
        let free: Vec<bool> = bounds.tiles().map(|tile| count > 0 && has_room(tile)).collect();
        let mut room = free.iter().filter(|free| **free).count();
        if room < count {
            let cause =
                format!("a crowd of {count} does not fit: map `{}` has {room} free tiles", self.map().name);
            return Err(Error::new(cause).help("ask for fewer, or use a larger map"));
        }
        let mut crowd = Vec::with_capacity(count);
        for (tile, _) in bounds.tiles().zip(free).filter(|(_, free)| *free) {
            let wanted = count - crowd.len();
            if (self.world.rng.below(room as u32) as usize) < wanted {
                crowd.push(Body::new(&properties, tile));
            }
            room -= 1;
        }
        let first_new = self.characters().count();
        self.world.here.characters.add_crowd(crowd, movement);
        for id in self.characters().ids().skip(first_new) {
            self.store().register(id);
        }
        Ok(())
    }

    /// Switches to content that differs only in its art.
    #[cfg(any(feature = "cli", feature = "page"))]
    pub fn swap_art(&mut self, content: std::sync::Arc<crate::content::Content>) {
        self.content = content.clone();
        for (map, drawn) in content.maps.iter().enumerate() {
            if self.world.map(map).tiles.is_empty() {
                continue;
            }
            for (&(layer, _), placed) in &mut self.world.map_mut(map).tiles {
                let fresh = placed.as_ref().and_then(|old| {
                    super::world::PlacedTile::new(
                        drawn,
                        layer,
                        &crate::content::order::TileName::parse(&old.name)?,
                    )
                    .ok()
                });
                *placed = fresh.or(placed.take());
            }
        }
    }

    /// Finds room for those who have none after a load, as when a wall has been drawn where they stood.
    pub fn settle_after_load(&mut self) {
        placement::settle(self, true);
    }

    /// Queues a knot as a scene, with the hero as its `self`.
    pub fn start_scene(&mut self, knot: &str) -> Result<()> {
        self.content.story_for("knot", knot)?.knots.named(knot)?;
        self.world.calls.push_back(Call::of(knot.to_owned(), Who::Hero));
        Ok(())
    }
}
