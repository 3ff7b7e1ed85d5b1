//! Arriving on a map: at the start, by a door, by a warp, and after a defeat.

use super::{Call, Camera, Entry, HERO, Sim, Who};
use crate::content::value::Value;
use crate::content::{ObjectRef, key};
use crate::math::{Dir, Point, Tile, Vec2};

/// A door in use: the screen fades out, the map changes, and it fades in.
#[derive(Clone, Copy)]
pub enum Doorway {
    Leaving {
        map: usize,
        tile: Tile,
    },
    Arriving,
    /// The hero has walked off the map, toward a tile of one that joins it.
    Edge {
        map: usize,
        tile: Tile,
        dir: Dir,
    },
    Scrolling(Scroll),
}

impl Doorway {
    pub fn is_arriving(self) -> bool {
        matches!(self, Doorway::Arriving | Doorway::Scrolling(_))
    }
}

/// The screen on its way from one map to the next. The hero is on the new one already.
#[derive(Clone, Copy)]
pub struct Scroll {
    /// The map that is left, and where its origin is in the new one's pixels.
    pub map: usize,
    pub shift: Point,
    /// Where the camera and the hero were, counted from where they will be.
    pub camera_from: Point,
    pub hero_from: Point,
    age: i64,
}

impl Scroll {
    const TICKS: i64 = 16;

    /// What remains of a way, which eases in and out.
    pub fn left_of(self, way: Point) -> Point {
        let left = Scroll::TICKS - self.age;
        let part = |length: i32| {
            i64::from(length) * left * left * (3 * Scroll::TICKS - 2 * left) / Scroll::TICKS.pow(3)
        };
        Point::new(part(way.x) as i32, part(way.y) as i32)
    }
}

impl Sim {
    /// Starts a new game on a map.
    pub fn begin(&mut self, map: usize, tile: Tile) {
        self.world.switch_map(map);
        self.enter(tile);
    }

    /// Takes a loaded game to another place, as `--map` and `--at` ask.
    pub fn move_to(&mut self, map: usize, tile: Tile) {
        if map == self.world.current {
            self.return_to(tile);
        } else if self.world.rules.followers_are_never_lost() {
            self.travel(map, tile);
        } else {
            self.begin(map, tile);
        }
    }

    pub(super) fn open_door(&mut self, door: ObjectRef) {
        let [map, to] = ["map", "to"].map(|name| self.named_by(door, name));
        match self.content.door_target(self.map(), map.as_deref(), to.as_deref()) {
            Ok((map, tile)) => self.world.door = Some(Doorway::Leaving { map, tile }),
            // A stranger's doors were warned of at load.
            Err(_) if self.content.bare => {}
            Err(error) => self.failures.push(error.at(&self.map().path, self.content.object(door).line)),
        }
    }

    pub(super) fn pass_through_door(&mut self) {
        // A trigger on the same tile has its say first.
        if self.world.script.is_some() {
            return;
        }
        match self.world.door {
            Some(Doorway::Leaving { .. }) if !self.world.fade.out => {
                self.world.fade.out = true;
                self.cue("door");
            }
            Some(Doorway::Leaving { map, tile }) if self.world.fade.is_done() => {
                self.travel(map, tile);
                self.world.door = Some(Doorway::Arriving);
                self.world.fade.out = false;
            }
            Some(Doorway::Arriving) if self.world.fade.is_done() => self.world.door = None,
            Some(Doorway::Edge { map, tile, dir }) => self.cross_edge(map, tile, dir),
            Some(Doorway::Scrolling(scroll)) => {
                let scroll = Some(Scroll { age: scroll.age + 1, ..scroll });
                self.world.door = scroll.filter(|scroll| scroll.age < Scroll::TICKS).map(Doorway::Scrolling);
            }
            _ => {}
        }
    }

    pub fn scroll(&self) -> Option<Scroll> {
        if let Some(Doorway::Scrolling(scroll)) = self.world.door { Some(scroll) } else { None }
    }

    fn cross_edge(&mut self, map: usize, tile: Tile, dir: Dir) {
        let join = self.map().joins.iter().find(|join| join.map == map);
        let shift = join.map_or(Tile::ZERO, |join| join.shift);
        let left = self.world.current;
        let camera = self.camera();
        let was_at = self.world.hero().at + shift.corner();
        self.world.here.actors[HERO].facing = dir;
        self.world.stage.tint_behind = self.tint();
        self.travel(map, tile);
        // A free mover keeps to its line, if there is room on that.
        let hero = *self.world.hero();
        let in_line =
            if dir.step().x == 0 { Vec2::new(was_at.x, hero.at.y) } else { Vec2::new(hero.at.x, was_at.y) };
        if !hero.on_grid() && in_line.tile() == hero.tile && self.body_fits(HERO, in_line) {
            self.world.here.actors[HERO].at = in_line;
        }
        let shift = self.map().corner(shift);
        let camera_from = camera + shift - self.camera();
        let hero_from = self.footprint(was_at) - self.footprint(self.world.hero().at);
        self.world.door =
            Some(Doorway::Scrolling(Scroll { map: left, shift, camera_from, hero_from, age: 0 }));
    }

    /// Takes the hero and any followers to a tile of a map.
    pub(super) fn travel(&mut self, map: usize, tile: Tile) {
        if self.is_lively {
            self.clear_away();
        }
        let here = &mut self.world.here;
        let comes = |index: &usize| here.roles[*index].follows() && here.actors[*index].active;
        let leaving: Vec<usize> = (HERO + 1..here.roles.len()).rev().filter(comes).collect();
        let party: Vec<_> =
            leaving.into_iter().map(|index| (here.actors.remove(index), here.roles.remove(index))).collect();
        self.world.switch_map(map);
        let facing = self.world.hero().facing;
        let first = self.world.here.roles.len();
        for (actor, mut role) in party {
            // Its `target` or `path` may name nothing here.
            let _ = role.find_goals(&self.content, map);
            role.walk = None;
            self.world.here.actors.insert(first, super::Actor { facing, ..actor });
            self.world.here.roles.insert(first, role);
            self.put(first, tile);
        }
        self.enter(tile);
    }

    fn enter(&mut self, tile: Tile) {
        self.bring_back();
        self.world.stage.enter_map();
        self.stand_hero_on(tile);
        self.world.entry = Entry { tile: self.world.hero().tile, facing: self.world.hero().facing };
        let name = |property: &str| self.map().custom.get(property).and_then(Value::as_name);
        let script = name("script");
        let music = name("music");
        self.world.calls.extend(self.world.here.due.drain(..));
        self.world.calls.extend(script.map(|knot| Call::of(knot, Who::Hero)));
        if let Some(music) = music {
            self.world.music = Some(key(&music)).filter(|music| music != "none");
        }
    }

    /// Takes the hero to another tile of this map, which is no arrival.
    fn return_to(&mut self, tile: Tile) {
        if self.world.rules.followers_are_never_lost() {
            self.gather_followers(tile);
        }
        self.stand_hero_on(tile);
    }

    fn stand_hero_on(&mut self, tile: Tile) {
        self.world.shots.clear();
        self.world.puffs.clear();
        self.world.remains.clear();
        self.world.grace = self.world.here.properties(HERO).grace;
        self.world.here.roles[HERO].walk = None;
        self.world.pad.drop_presses();
        self.world.search = None;
        self.world.camera = Camera::default();
        self.world.door = None;
        self.put(HERO, tile);
        self.settle(false);
    }

    /// The hero starts again where they entered the map, and living foes are healed.
    pub(super) fn respawn(&mut self) {
        self.clear_the_air();
        let here = &mut self.world.here;
        for (actor, role) in here
            .actors
            .iter_mut()
            .zip(&here.roles)
            .filter(|(actor, role)| actor.active || role.who == Who::Hero)
        {
            actor.health = role.properties.full_health();
            actor.alert = 0;
        }
        here.actors[HERO].facing = self.world.entry.facing;
        self.return_to(self.world.entry.tile);
    }
}
