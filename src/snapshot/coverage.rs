//! The lines, objects and maps of a game that its cases reach.

use crate::content::map::{Class, Object};
use crate::content::{Content, ObjectRef};
use crate::game::Game;
use crate::ink::Address;
use crate::sim::Who;
use std::collections::BTreeSet;
use std::path::Path;

#[derive(Default)]
pub struct Reached {
    steps: BTreeSet<Address>,
    objects: BTreeSet<ObjectRef>,
    maps: BTreeSet<usize>,
}

/// What no case reaches of one kind of thing.
pub struct Missed {
    pub names: Vec<String>,
    /// How many there are, reached or not.
    pub total: usize,
}

impl Reached {
    /// Call this at the start and after each tick.
    pub fn watch(&mut self, game: &mut Game) {
        let sim = &mut game.sim;
        let trace = sim.trace.get_or_insert_default();
        self.steps.extend(trace.scene.drain(..).chain(trace.background.drain(..)));
        for (who, _) in trace.calls.drain(..) {
            if let Who::Object(object) = who {
                self.objects.insert(object);
            }
        }
        let map = sim.world.current;
        self.maps.insert(map);
        for class in [Class::Door, Class::Trigger] {
            self.objects.extend(sim.zones_on(map, sim.hero().tile, class));
        }
        for (body, character) in sim.characters().iter() {
            // To be there is all that a character can do who has no knot but a routine.
            let properties = &character.properties;
            if let Who::Object(object) = character.who
                && body.active
                && properties.knots().all(|knot| Some(knot) == properties.routine.as_ref())
            {
                self.objects.insert(object);
            }
        }
    }

    pub fn add(&mut self, other: &Reached) {
        self.steps.extend(&other.steps);
        self.objects.extend(&other.objects);
        self.maps.extend(&other.maps);
    }

    /// Lines are named as `story.ink:40`, from the game's `folder`.
    pub fn missed_lines(&self, content: &Content, folder: &Path) -> Missed {
        let Some(story) = &content.story else { return Missed::among(std::iter::empty()) };
        Missed::among(story.program.lines().into_iter().map(|(place, steps)| {
            let file = &story.program.files()[place.file as usize];
            let file = file.strip_prefix(folder).unwrap_or(file).to_string_lossy().replace('\\', "/");
            (format!("{file}:{}", place.line), steps.iter().any(|step| self.steps.contains(step)))
        }))
    }

    /// Objects are named as `cave:chest`. Scenery and markers do nothing, and so are not counted.
    pub fn missed_objects(&self, content: &Content) -> Missed {
        let acts = |object: &Object| {
            matches!(object.class, Class::Npc | Class::Door) || object.properties.knots().next().is_some()
        };
        Missed::among(content.maps.iter().enumerate().flat_map(|(map, own)| {
            own.objects.iter().enumerate().filter(move |(_, object)| acts(object)).map(
                move |(index, object)| {
                    (
                        format!("{}:{}", own.name, object.label()),
                        self.objects.contains(&ObjectRef { map, index }),
                    )
                },
            )
        }))
    }

    pub fn missed_maps(&self, content: &Content) -> Missed {
        Missed::among(
            content
                .maps
                .iter()
                .enumerate()
                .map(|(index, map)| (map.name.clone(), self.maps.contains(&index))),
        )
    }
}

impl Missed {
    /// Takes each thing's name, with whether it was reached.
    fn among(things: impl Iterator<Item = (String, bool)>) -> Missed {
        let mut missed = Missed { names: Vec::new(), total: 0 };
        for (name, is_reached) in things {
            missed.total += 1;
            missed.names.extend((!is_reached).then_some(name));
        }
        missed
    }
}
