//! The world and its tick. No clock, I/O or hash-map order gets in here, and it does no sums in floats.
//!
//! [`Sim`] holds a world and answers questions about it. The systems that change it each own their state, and report
//! [`Event`]s, which `hooks` turns into knots. `tick` runs them in order. Each module below uses only those above it.

mod cells;
mod input;
mod rules;

use crate::content::Content;
use crate::content::map::Map;
use crate::content::properties::Properties;
use crate::content::terrain::Terrain;
use crate::error::Error;
use crate::sim::characters::store::{CharacterIndex, Store};
use crate::sim::event::Event;
use crate::sim::tick::Systems;
use std::borrow::Cow;
use std::sync::Arc;

mod characters;
mod script;
mod world;

mod camera;
mod event;
mod mode;
mod queries;

mod ai;
mod arrival;
mod background;
mod collision;
mod combat;
pub mod effects;
mod ground;
mod hooks;
mod interaction;
mod lifecycle;
mod movement;
mod passage;
mod placement;
mod screens;
mod travel;

mod orders;
mod properties;
mod scripts;

mod setup;
mod tick;

pub use crate::math::{Rng, TICKS_PER_SECOND};
pub use ai::path::{PathGoal, PathRequest, PathSearch};
pub use camera::{Camera, Fade, SCREEN};
pub use characters::{
    Body, Character, CharacterId, CharacterState, Characters, HERO, Plan, Playing, Routine, Walk, Who,
};
pub use combat::activity::Activity;
pub use combat::damage::{Corpse, Puff};
pub use combat::shots::Shot;
pub use ground::Hop;
pub use input::{Input, InputState, InputWord, parse_input, words};
pub use mode::Mode;
pub use orders::Commands;
pub use orders::context::Context;
pub use rules::Rules;
pub use screens::{Menu, Row, Screen};
pub use script::{Call, Dialogue, Next, Purpose, Script, Trace, Wait};
pub use world::{MapState, RespawnPoint, World};

use cells::Cells;

/// A world in play. All but `world` can be made again from it, and so is neither saved nor rewound.
#[derive(Clone)]
pub struct Sim {
    pub content: Arc<Content>,
    pub world: World,
    /// The sounds of the last tick, by name.
    pub sounds: Vec<Cow<'static, str>>,
    /// Scripts that failed, until the caller takes them.
    pub failures: Vec<Error>,
    /// What the story has done, if the caller wants to know, and until the caller takes it.
    pub trace: Option<Trace>,
    /// The last tick was one at which the story wants the game saved.
    pub wants_save: bool,
    index: CharacterIndex,
    shot_cells: Cells,
    /// What has happened since `hooks` last looked.
    events: Vec<Event>,
    /// They are taken out for the length of a tick, so that each can borrow all the rest.
    systems: Option<Box<Systems>>,
}

impl Sim {
    pub fn new(content: Arc<Content>, world: World) -> Sim {
        /// Shots are few, so their cells are eight tiles a side.
        const SHOT_CELL_SHIFT: u32 = 3;
        let mut sim = Sim {
            content,
            world,
            sounds: Vec::with_capacity(16),
            failures: Vec::new(),
            trace: None,
            wants_save: false,
            index: CharacterIndex::new(),
            shot_cells: Cells::new(SHOT_CELL_SHIFT),
            events: Vec::with_capacity(64),
            systems: Some(Box::default()),
        };
        sim.reindex();
        sim
    }

    /// Goes back to an earlier world of the same game.
    #[cfg(any(test, feature = "cli", feature = "page"))]
    pub fn restore(&mut self, world: &World) {
        self.world.clone_from(world);
        self.reindex();
    }

    /// Makes again all that is derived from the world.
    fn reindex(&mut self) {
        self.clear_index();
        for id in self.characters().ids() {
            self.store().register(id);
        }
    }

    /// Leaves every character unregistered.
    fn clear_index(&mut self) {
        let bounds = self.map().bounds;
        self.store().reset(bounds);
        self.shot_cells.reset(bounds);
        self.register_shots();
    }

    fn register_shots(&mut self) {
        for (index, shot) in self.world.shots.iter().enumerate() {
            self.shot_cells.insert(index, shot.at.tile());
        }
    }

    /// The one way to add, remove or move a character of the current map.
    #[inline]
    fn store(&mut self) -> Store<'_> {
        Store::new(&mut self.world.here.characters, &mut self.index)
    }

    fn report(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Plays one of the engine's own sounds, at most once in a tick.
    fn play_sound(&mut self, name: &'static str) {
        if !self.sounds.iter().any(|sound| sound == name) {
            self.sounds.push(name.into());
        }
    }
}

/// The current map, and those who are on it.
impl Sim {
    pub fn map(&self) -> &Map {
        &self.content.maps[self.world.current]
    }

    #[inline]
    pub fn terrain(&self) -> &Arc<Terrain> {
        &self.world.here.terrain
    }

    #[inline]
    pub fn characters(&self) -> &Characters {
        &self.world.here.characters
    }

    #[inline]
    pub fn hero(&self) -> &Body {
        self.body(HERO)
    }

    #[inline]
    pub fn body(&self, id: CharacterId) -> &Body {
        self.characters().body(id)
    }

    #[inline]
    fn body_mut(&mut self, id: CharacterId) -> &mut Body {
        self.world.here.characters.body_mut(id)
    }

    #[inline]
    pub fn character(&self, id: CharacterId) -> &Character {
        self.characters().get(id)
    }

    #[inline]
    fn character_mut(&mut self, id: CharacterId) -> &mut Character {
        self.world.here.characters.get_mut(id)
    }

    #[inline]
    pub fn properties(&self, id: CharacterId) -> &Properties {
        &self.character(id).properties
    }
}
