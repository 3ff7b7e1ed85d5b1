//! The world and its tick. No clock, I/O or hash-map order gets in here, and it does no sums in floats.
//! It has `content` read a `set` order's number and prepare a `tile` order's tile, just as at load.

mod actor;
mod camera;
mod cells;
mod fights;
mod hero;
mod input;
mod menu;
mod minds;
mod movement;
mod outlook;
#[cfg(feature = "cli")]
mod redress;
mod rules;
mod scripts;
mod spawn;
pub mod stage;
mod travel;
mod world;

pub use crate::math::{Rng, TICKS_PER_SECOND};
pub use actor::{Actor, Life, Plan, Playing, Role, Routine, Walk, Who};
pub use camera::{Camera, Fade, SCREEN};
pub use fights::deed::Deed;
pub use fights::hits::{Puff, Remains};
pub use fights::shots::Shot;
pub use hero::Pad;
pub use input::{Input, Word, parse_input, words};
pub use menu::Menu;
pub use minds::path::{Aim, Request, Search};
pub use movement::ground::Hop;
pub use rules::Rules;
pub use scripts::running::{Call, Dialogue, Next, Purpose, Running, Trace, Wait};
pub use world::{Entry, MapState, World};

use crate::content::Content;
use crate::content::map::Map;
use crate::content::value::Value;
use crate::error::Error;
use crate::math::{Tile, TileRect};
use cells::Cells;
use fights::shots::SHOT_CELL_SHIFT;
use minds::path::Finders;
use movement::slide::Obstacle;
use scripts::run::STEPS_PER_TICK;
use std::borrow::Cow;
use std::sync::Arc;

/// The hero's place among a map's actors.
pub const HERO: usize = 0;

/// A world in play. All but `world` can be made again from it, and so is neither saved nor rewound.
#[derive(Clone)]
pub struct Sim {
    pub content: Arc<Content>,
    pub world: World,
    /// The sounds of the last tick, by name.
    pub cues: Vec<Cow<'static, str>>,
    /// Scripts that failed, until the caller takes them.
    pub failures: Vec<Error>,
    /// What the story has done, if the caller wants to know, and until the caller takes it.
    pub trace: Option<Trace>,
    /// The last tick was one at which the story wants the game saved.
    pub wants_save: bool,
    /// Those that are solid, and those that are not.
    characters: Cells,
    ghosts: Cells,
    /// How many on this map are spawned, and whether any needs work on every tick, as a routine or a lifetime does.
    spawned: usize,
    is_lively: bool,
    /// The triggers that mind who stands on them, with their tiles.
    plates: Vec<(usize, Tile)>,
    /// Lists that are kept between ticks so that none allocates.
    found: Vec<usize>,
    /// Those that are not solid and can be hit, by the row of their tile.
    airy_targets: Vec<(i32, usize)>,
    touched: Vec<Who>,
    shots: Cells,
    /// The largest radius of a free mover here; 0 if all are on the grid.
    widest_body: i32,
    /// How far anyone here reaches out of their tile. A grid mover trails a whole tile behind it.
    widest_outline: i32,
    paths: Finders,
    obstacles: Vec<Obstacle>,
    /// What is left of this tick's budget for the story.
    story_steps: u32,
    /// An endless loop has used that up.
    has_looped: bool,
}

impl Sim {
    pub fn new(content: Arc<Content>, world: World) -> Sim {
        let mut sim = Sim {
            content,
            world,
            cues: Vec::with_capacity(16),
            failures: Vec::new(),
            trace: None,
            wants_save: false,
            characters: Cells::new(0),
            ghosts: Cells::new(SHOT_CELL_SHIFT - 1),
            spawned: 0,
            is_lively: false,
            plates: Vec::new(),
            found: Vec::new(),
            airy_targets: Vec::new(),
            touched: Vec::new(),
            shots: Cells::new(SHOT_CELL_SHIFT),
            widest_body: 0,
            widest_outline: 0,
            paths: Finders::default(),
            obstacles: Vec::with_capacity(64),
            story_steps: 0,
            has_looped: false,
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

    pub fn map(&self) -> &Map {
        &self.content.maps[self.world.current]
    }

    /// The story's variables, in the order of their names.
    pub fn variables(&self) -> impl Iterator<Item = (&String, Value)> {
        let by_name = self.world.rules.targets_print_their_names();
        self.content.story.iter().flat_map(move |story| story.variables(&self.world.memory, by_name))
    }

    pub fn tick(&mut self, input: Input) {
        self.cues.clear();
        self.wants_save = false;
        self.world.tick += 1;
        if self.world.ended {
            return;
        }
        self.paths.refill();
        self.story_steps = STEPS_PER_TICK;
        self.has_looped = false;
        let pressed = self.world.pad.update(input);
        self.world.fire_is_spent &= input.contains(Input::FIRE);
        if self.bag_takes_tick(pressed) {
            return self.offer_save();
        }
        if self.world.hit_stop > 0 {
            self.world.hit_stop -= 1;
            return;
        }
        if self.is_lively {
            self.age_things();
        }
        self.pass_through_door();
        self.await_script(pressed);
        self.run_scripts();
        self.hero_acts();
        self.tick_background();
        self.move_everyone();
        self.fight();
        if !self.world.is_busy() {
            self.feel_touches();
            self.watch_plates();
        }
        self.run_scripts();
        self.run_background();
        self.age_emotes();
        if self.is_lively {
            self.sweep();
        }
        self.world.fade.advance(self.world.door.is_some());
        self.offer_save();
    }

    fn offer_save(&mut self) {
        if self.world.save_is_due && !self.world.is_busy() && !self.world.ended {
            self.world.save_is_due = false;
            self.wants_save = true;
        }
    }

    /// The active characters whose tile is in `tiles`, in no set order. Some that are not solid may be just beyond.
    pub fn characters_in(&self, tiles: TileRect) -> impl Iterator<Item = usize> + '_ {
        self.characters.within(tiles).chain(self.ghosts.within(tiles))
    }

    /// The shots in `tiles`, and some near them, in no set order.
    pub fn shots_in(&self, tiles: TileRect) -> impl Iterator<Item = usize> + '_ {
        self.shots.within(tiles)
    }

    fn cue(&mut self, name: &'static str) {
        if !self.cues.iter().any(|cue| cue == name) {
            self.cues.push(name.into());
        }
    }
}
