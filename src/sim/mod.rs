//! The world and its tick. It uses no clock, I/O, hash-map order or floating-point arithmetic.
//!
//! [`Sim`] holds a world and answers questions about it. The systems that change it each own their state, and report
//! [`Event`]s, which `hooks` turns into knots. `tick` runs them in order.

// Each group of modules calls only the groups above it. `World` and `Sim` do hold types from further down, since a type
// such as `Shot` is kept beside its system. `orders` and `screens` use each other, since a screen holds its own order.
mod collision;
mod input;
mod rules;
mod spatial_grid;

mod characters;

mod dialogue;
mod event;
mod script;

mod world;

mod background;
mod hud;
mod mode;
mod party;
mod purse;
mod queries;
mod transition;

mod camera;
mod edges;
pub mod effects;
mod visit;

mod passage;

mod plates;

mod placement;

mod arrival;

mod hop;
mod lifecycle;
mod map_changes;

mod ground;

mod ai;
mod travel;

mod hooks;
mod movement;

mod combat;

mod battles;
mod interaction;
mod properties;

mod orders;
mod screens;

mod scripts;

#[cfg(any(feature = "cli", feature = "page"))]
mod inspect;
mod setup;
mod tick;

pub use crate::math::{Rng, TICKS_PER_SECOND};
pub use ai::path::{PathGoal, PathRequest, PathSearch};
pub use battles::{BattlePhase, Encounter, ResultLine};
pub use camera::{Camera, Fade, SCREEN};
pub use characters::{
    Body, Character, CharacterId, CharacterState, Characters, HERO, Plan, Playing, Routine, Walk, Who,
};
pub use combat::activity::Activity;
pub use combat::clip_timers::{ClipTimer, ClipTimers, TimedClip};
pub use combat::damage::{Corpse, Puff};
pub use combat::shots::Shot;
pub use dialogue::{Dialogue, Offer};
pub use hop::Hop;
pub use input::{Input, InputState, InputWord, parse_input, words};
pub use mode::Mode;
pub use orders::Commands;
pub use orders::context::Context;
pub use party::{Party, Trail};
pub use passage::is_way_out;
pub use rules::Rules;
pub use screens::commands::{CommandMenu, CommandRow, CommandStep};
pub use screens::main_menu::MainMenuRow;
pub use screens::party::{PartyPage, PartyScreen};
pub use screens::{Menu, Row, Screen, Spelling};
pub use script::{Call, Next, Purpose, Script, Trace, Wait};
pub use world::{MapState, RespawnPoint, World};

use crate::content::Content;
use crate::content::map::Map;
use crate::content::properties::Properties;
use crate::content::terrain::Terrain;
use crate::error::Error;
use crate::sim::characters::store::{CharacterIndex, Store};
use crate::sim::event::Event;
use crate::sim::spatial_grid::SpatialGrid;
use crate::sim::tick::Systems;
use std::borrow::Cow;
use std::sync::Arc;

/// A world in play. Only `world` is saved and rewound, since the rest can be rebuilt from it.
#[derive(Clone)]
pub struct Sim {
    pub content: Arc<Content>,
    pub world: World,
    /// The sounds of the last tick, by name.
    pub sounds: Vec<Cow<'static, str>>,
    /// The errors of scripts that failed. They pile up until the caller takes them.
    pub failures: Vec<Error>,
    /// What the story has done. It is recorded only if the caller sets this to `Some`.
    pub trace: Option<Trace>,
    /// The orders that have been given, each with its line. They too are recorded only if this is `Some`.
    pub given_orders: Option<Vec<(String, Option<crate::ink::Place>)>>,
    /// Whether the story asked for a save in the last tick.
    pub wants_save: bool,
    index: CharacterIndex,
    shot_grid: SpatialGrid,
    /// The indices of the objects that [`plates::follow_hero`] has to watch.
    plates_of_hero: Vec<usize>,
    /// The events that `hooks` has not yet dispatched.
    events: Vec<Event>,
    /// The systems are taken out during a tick, so that each can borrow the rest of `Sim`.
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
            given_orders: None,
            wants_save: false,
            index: CharacterIndex::new(),
            shot_grid: SpatialGrid::new(SHOT_CELL_SHIFT),
            plates_of_hero: Vec::with_capacity(4),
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

    /// Rebuilds everything that is derived from the world.
    fn reindex(&mut self) {
        self.clear_index();
        for id in self.characters().ids() {
            self.store().register(id);
        }
    }

    /// Resets the index for the current map. The caller must register the characters again.
    fn clear_index(&mut self) {
        let bounds = self.map().bounds;
        self.store().reset(bounds);
        self.shot_grid.reset(bounds);
        self.register_shots();
        plates::index_plates_of_hero(self);
    }

    fn register_shots(&mut self) {
        for (index, shot) in self.world.shots.iter().enumerate() {
            self.shot_grid.insert(index, shot.at.tile());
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

/// Shorthands for the current map and its characters.
impl Sim {
    #[inline]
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
