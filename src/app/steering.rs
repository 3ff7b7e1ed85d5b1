//! Turns what the player has pointed at into ordinary buttons, so that a replay holds nothing else.

use crate::content::map::Class;
use crate::math::{Dir, Point, Rect, TILE, Tile, TileRect, Vec2};
use crate::pilot::{self, Goal, Phase, Pilot, phase, press};
use crate::sim::{CharacterId, HERO, Input, Sim, Who};
use crate::view::pointer::rows_on_screen;
use std::collections::VecDeque;

/// No row on the screen is more presses than this from the cursor.
const MOST_PRESSES: usize = 32;

#[derive(Default)]
pub enum Steering {
    #[default]
    Idle,
    Taps(VecDeque<Input>),
    /// Brings the cursor to a row, and then perhaps chooses it.
    Row {
        row: usize,
        chooses: bool,
        presses_left: usize,
    },
    /// Chooses each of these keys of the screen that asks for a name.
    Spell(VecDeque<usize>),
    /// `tile` is what was clicked.
    Walk {
        pilot: Box<Pilot>,
        map: usize,
        tile: Tile,
    },
}

impl Steering {
    pub fn to_row(row: usize, chooses: bool) -> Steering {
        Steering::Row { row, chooses, presses_left: MOST_PRESSES }
    }

    /// Presses a button once, after any others that wait.
    pub fn tap(&mut self, button: Input) {
        match self {
            Steering::Taps(taps) if taps.len() < MOST_PRESSES => taps.push_back(button),
            _ => *self = Steering::Taps([button].into()),
        }
    }

    pub fn spell(&mut self, key: usize) {
        match self {
            Steering::Spell(keys) => keys.push_back(key),
            _ => *self = Steering::Spell([key].into()),
        }
    }

    pub fn has_letters(&self) -> bool {
        matches!(self, Steering::Spell(keys) if !keys.is_empty())
    }

    /// Whether a mere hover may take its place.
    pub fn gives_way(&self) -> bool {
        matches!(self, Steering::Idle | Steering::Spell(_) | Steering::Row { chooses: false, .. })
            && !self.has_letters()
    }

    /// What a click on the map asks for. A place that cannot be reached asks for nothing.
    pub fn to_point(sim: &Sim, at: Point, runs: bool) -> Steering {
        let tile = tile_at(sim, at);
        let map = sim.world.current;
        let goals = match target_at(sim, at) {
            Some(Who::Hero) => return Steering::Taps([Input::ACTION].into()),
            Some(who) => vec![Goal::TalkTo(who)],
            None => goals_near(sim, tile),
        };
        let pilots =
            goals.into_iter().map(Pilot::new).map(|pilot| if runs { pilot.running() } else { pilot });
        let mut able = pilots.filter(|pilot| pilot.clone().next(sim).is_ok());
        able.next().map_or(Steering::Idle, |pilot| Steering::Walk { pilot: Box::new(pilot), map, tile })
    }

    /// The buttons for this tick, which must be played before the next call.
    pub fn next(&mut self, sim: &Sim) -> Input {
        let input = self.work(sim);
        if input.is_none() {
            *self = Steering::Idle;
        }
        input.unwrap_or_default()
    }

    fn work(&mut self, sim: &Sim) -> Option<Input> {
        match self {
            Steering::Idle => None,
            Steering::Taps(taps) => {
                let input = press(sim, *taps.front()?);
                taps.pop_front_if(|_| input != Input::NONE);
                Some(input)
            }
            Steering::Row { row, chooses, presses_left } => {
                rows_on_screen(sim).first()?;
                let Some(button) = sim.button_toward_row(*row) else {
                    *self = Steering::Taps(chooses.then_some(Input::ACTION).into_iter().collect());
                    return self.work(sim);
                };
                let input = press(sim, button);
                *presses_left = presses_left.checked_sub(usize::from(input != Input::NONE))?;
                Some(input)
            }
            Steering::Spell(keys) => {
                sim.spelling()?;
                let input = keys.front().map_or(Input::NONE, |&key| pilot::take_row(sim, key));
                keys.pop_front_if(|_| input == Input::ACTION);
                Some(input)
            }
            // Left alone, the pilot would skip the lines of a scene, and walk on through a door.
            Steering::Walk { map, .. } if *map != sim.world.current || sim.world.is_in_scene() => None,
            Steering::Walk { .. } if phase(sim) == Phase::Menu => None,
            Steering::Walk { pilot, .. } => pilot.next(sim).ok()?,
        }
    }

    /// Where on the screen the tile is that the hero has been sent to.
    pub fn marked_tile(&self, sim: &Sim) -> Option<Rect> {
        let Steering::Walk { tile, .. } = self else { return None };
        Some(footprint(sim, tile.centre()))
    }
}

/// Whether a row would still be where it is once the cursor was on it. A long list scrolls with its cursor.
pub fn stays_in_place(sim: &Sim, row: usize, place: Rect) -> bool {
    let mut trial = sim.clone();
    let mut steering = Steering::to_row(row, false);
    // Each press takes a tick to go down and one to come up.
    for _ in 0..2 * MOST_PRESSES {
        if trial.button_toward_row(row).is_none() {
            return rows_on_screen(&trial).contains(&(row, place));
        }
        let input = steering.next(&trial);
        trial.tick(input);
    }
    false
}

/// The directions from the hero to a point of the screen.
pub fn toward(sim: &Sim, at: Point) -> Input {
    let feet = footprint(sim, sim.hero().at);
    if feet.contains(at) {
        return Input::NONE;
    }
    let way = Vec2::new(2 * at.x - feet.min.x - feet.max.x, 2 * at.y - feet.min.y - feet.max.y);
    let (nearest, other) = Dir::toward(way);
    let is_diagonal = 2 * way.x.abs().min(way.y.abs()) > way.x.abs().max(way.y.abs());
    let other = other.filter(|_| is_diagonal && !sim.hero().on_grid());
    Input::of(nearest) | other.map_or(Input::NONE, Input::of)
}

fn tile_at(sim: &Sim, at: Point) -> Tile {
    Rect::new(at.x, at.y, 1, 1).shifted(sim.camera()).tiles(sim.map().tile_size()).min
}

/// The tile-sized rectangle of the screen on which something stands.
fn footprint(sim: &Sim, at: Vec2) -> Rect {
    let corner = sim.footprint(at) - sim.camera();
    Rect { min: corner, max: corner + sim.map().tile_size() }
}

/// Whom or which sign a click means. Feet come before heads, since a head may cover what stands behind it.
fn target_at(sim: &Sim, at: Point) -> Option<Who> {
    let tile = tile_at(sim, at);
    let size = sim.map().tile_size();
    let is_target = |&id: &CharacterId| {
        id != HERO && (sim.properties(id).script.is_some() || !(sim.body(id).ghost || sim.is_in_party(id)))
    };
    let character_within = |headroom: i32| {
        let is_hit = |&id: &CharacterId| {
            let body = sim.body(id);
            let mut rect =
                footprint(sim, body.at).grown((i32::from(body.radius) - TILE / 2).max(0) * size.x / TILE);
            rect.min.y -= headroom;
            rect.contains(at)
        };
        let hit = sim.characters_in(TileRect::around(tile, 4)).filter(is_target).filter(is_hit);
        let front = hit.max_by_key(|&id| (sim.body(id).at.y, id))?;
        Some(sim.characters().named(front)?.who)
    };
    let sign = || sim.zones_here(tile, Class::Sign).find(|&sign| sim.named_by(sign, "script").is_some());
    let hero = || footprint(sim, sim.hero().at).contains(at).then_some(Who::Hero);
    character_within(0)
        .or_else(|| sign().map(Who::Object))
        .or_else(hero)
        .or_else(|| character_within(size.y * 3 / 4))
}

/// Where to walk for a click on a tile, the best first.
fn goals_near(sim: &Sim, tile: Tile) -> Vec<Goal> {
    let map = sim.world.current;
    let tile = sim.map().bounds.clamp(tile);
    // The camera shows nothing beyond a joined edge, so a click on the edge means the other side.
    let steps = Dir::ALL.into_iter().map(|dir| sim.next_tile((map, tile), dir));
    let mut spots: Vec<_> = steps.filter(|spot| spot.0 != map && sim.terrain().is_open(tile)).collect();
    if sim.terrain().is_open(tile) {
        spots.push((map, tile));
    } else {
        spots.extend(Dir::ALL.map(|dir| (map, tile.next(dir))));
        spots.sort_by_key(|spot| spot.1.steps_to(sim.hero().tile));
    }
    spots.into_iter().map(|(map, tile)| Goal::GoToTile(map, tile)).collect()
}
