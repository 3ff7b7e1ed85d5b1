//! Moves a game in play onto edited content, by way of a save.

use super::capture::capture;
use super::{record, restore, restore_text, text_without};
use crate::content::Content;
use crate::error::Result;
use crate::sim::{Rules, Sim, Who, World};
use std::collections::BTreeSet;
use std::sync::Arc;

/// A game before and after an edit, each with a new world. Those are slow to make, and can be made ahead on any thread.
pub struct Edit {
    before: (Arc<Content>, World),
    after: (Arc<Content>, World),
}

impl Edit {
    pub fn new(before: &Arc<Content>, after: &Arc<Content>) -> Edit {
        let begin = |content: &Arc<Content>| (content.clone(), World::new(content, 0, Rules::NEWEST));
        let (before, after) = rayon::join(|| begin(before), || begin(after));
        Edit { before, after }
    }

    /// The text of the save, and the game that loading it gives. A script that is running is dropped.
    pub fn carry_over(&self, sim: &Sim) -> Result<(String, Sim)> {
        let left_out = self.untouched_maps(sim);
        let mut save = capture(&sim.content, &sim.world, &left_out);
        // A routine that failed is tried again, since the edit may have mended it.
        for own in save.maps.values_mut().flat_map(|map| &mut map.characters).chain([&mut save.hero]) {
            own.life.routine_failed = false;
        }
        if sim.world.is_in_scene() {
            save.camera = record::View::Follow(None);
            save.fade = record::Fade::default();
            save.more.pan = None;
            save.more.stage.picture = None;
        }
        let (content, new) = &self.after;
        let new = || World { rules: sim.world.rules, ..new.clone() };
        let text = text_without(&restore::restore(content, save, new())?, &left_out)?;
        let loaded = restore_text(content, &text, true, new)?;
        Ok((text, loaded))
    }

    /// The maps that neither play nor the edit has touched. Most maps of a large game are untouched, and need no
    /// carrying over.
    fn untouched_maps(&self, sim: &Sim) -> BTreeSet<&str> {
        let (content, new) = &self.before;
        let mut names = BTreeSet::new();
        if !Arc::ptr_eq(content, &sim.content) {
            return names;
        }
        let kept: BTreeSet<_> = self.after.0.maps.iter().map(Arc::as_ptr).collect();
        let mut set_on = BTreeSet::new();
        for (who, _) in sim.world.overrides.keys() {
            if let Who::Object(object) = who {
                set_on.insert(object.map);
            }
        }
        for (index, map) in content.maps.iter().enumerate() {
            if index != sim.world.current
                && kept.contains(&Arc::as_ptr(map))
                && !set_on.contains(&index)
                && sim.world.map(index).is_untouched(new.map(index))
            {
                names.insert(map.name.as_str());
            }
        }
        names
    }
}
