//! Reads the maps: which characters matter, where the plates are, and which tiles each object covers.

use super::Analysis;
use crate::content::map::Class;
use crate::content::properties::{Behavior, By};
use crate::content::{ObjectRef, key};
use crate::explore::features;
use crate::sim::Who;

impl Analysis {
    /// Whether the story may ask if an object is still there.
    fn is_asked_about(&self, at: ObjectRef) -> bool {
        [Some(key(&self.content.object(at).name)), None].into_iter().any(|name| {
            let mut asked = self.asked.range((name.clone(), None)..).take_while(|entry| entry.0 == name);
            asked.any(|entry| entry.1.as_deref().is_none_or(|entry| ["active", "health"].contains(&entry)))
        })
    }

    /// Whether a character roams, has no knots, and is never asked about.
    pub(super) fn is_unimportant(&self, at: ObjectRef) -> bool {
        let properties = &self.content.object(at).properties;
        properties.knots().next().is_none()
            && properties.behavior != Behavior::Still
            && !self.is_asked_about(at)
    }

    pub(super) fn read_map(&mut self, map: usize) {
        let content = self.content.clone();
        let map_data = &content.maps[map];
        let mut blocks = Vec::new();
        for (index, object) in map_data.objects.iter().enumerate() {
            let properties = &object.properties;
            let at = ObjectRef { map, index };
            if properties.is_hostile() && self.is_unimportant(at) {
                self.minor_foes.insert(at);
            }
            if object.class == Class::Npc && properties.pushable {
                blocks.push(features::block_feature(Who::Object(at)));
            } else if object.class == Class::Npc
                && (properties.on_hit.is_some() || properties.is_hostile())
                && !self.is_asked_about(at)
                && self.are_self_contained(properties.knots())
            {
                self.self_contained.insert(at);
            }
        }
        let knots = map_data.objects.iter().flat_map(|object| object.properties.knots());
        let contexts = knots.filter_map(|knot| self.knot(knot)?.context).collect();
        self.contexts_on_map.push(contexts);
        self.plates.push(
            map_data
                .objects
                .iter()
                .filter(|entry| entry.properties.by == By::Anyone)
                .map(|entry| entry.tile)
                .collect(),
        );
        if !blocks.is_empty() {
            blocks.push(features::REGION);
            self.contexts.push(blocks);
        }
        let covered = map_data.obstacles.tiles(|_, cover| cover.holds_centre()).into_iter();
        for (tile, index) in covered.chain(map_data.zones.iter().copied()) {
            self.tiles.entry(ObjectRef { map, index: index as usize }).or_default().push(tile);
        }
    }
}
