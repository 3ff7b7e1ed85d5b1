//! Changes the art of a game in play.

use super::Sim;
use super::world::PlacedTile;
use crate::content::Content;
use crate::content::order::TileName;
use std::sync::Arc;

impl Sim {
    /// Takes up content that differs only in art.
    pub fn redress(&mut self, content: Arc<Content>) {
        self.content = content.clone();
        for (map, own) in content.maps.iter().enumerate() {
            if self.world.map(map).tiles.is_empty() {
                continue;
            }
            for (&(layer, _), placed) in &mut self.world.map_mut(map).tiles {
                let fresh = placed
                    .as_ref()
                    .and_then(|old| PlacedTile::new(own, layer, &TileName::parse(&old.name)?).ok());
                *placed = fresh.or(placed.take());
            }
        }
    }
}
