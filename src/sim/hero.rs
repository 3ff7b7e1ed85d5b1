//! Turns the player's buttons into the hero's intent, and the hero's place into doors and scripts.

use super::movement::motion::Intent;
use super::{Actor, Call, HERO, Input, Sim, Who};
use crate::content::ObjectRef;
use crate::content::map::Class;
use crate::content::properties::By;
use crate::math::{Area, Dir, ONE, TILE, Tile};

/// What the buttons have done lately.
#[derive(Clone, Copy)]
pub struct Pad {
    pub held: Input,
    /// The newest press first.
    pub order: [Dir; 4],
    /// Presses made during a step, which are taken when it ends.
    pub turn: Option<Dir>,
    pub act: bool,
    /// The tile whose doors and triggers have had their turn.
    pub standing_on: Tile,
}

impl Default for Pad {
    fn default() -> Pad {
        Pad { held: Input::NONE, order: Dir::ALL, turn: None, act: false, standing_on: Tile::ZERO }
    }
}

impl Pad {
    /// Returns the buttons that have just gone down.
    pub(super) fn update(&mut self, input: Input) -> Input {
        let pressed = input.without(std::mem::replace(&mut self.held, input));
        for dir in Dir::ALL.into_iter().filter(|&dir| pressed.contains(Input::of(dir))) {
            let place = self.order.iter().position(|own| *own == dir).unwrap_or(3);
            self.order[..=place].rotate_right(1);
            self.order[0] = dir;
            self.turn = Some(dir);
        }
        self.act |= pressed.contains(Input::ACTION);
        pressed
    }

    pub(super) fn drop_presses(&mut self) {
        self.turn = None;
        self.act = false;
    }

    pub(super) fn intent(&mut self) -> Intent {
        let turn = self.turn.take();
        let held =
            self.order.into_iter().filter(|&dir| self.held.contains(Input::of(dir)) && Some(dir) != turn);
        let mut dirs = turn.into_iter().chain(held);
        // A press of `action` that waits for the step to end must not be walked past.
        dirs.next().filter(|_| !self.act).map_or(Intent::Rest, |first| Intent::Go(first, dirs.next()))
    }
}

impl Sim {
    pub(super) fn hero_acts(&mut self) {
        if self.world.is_busy() || !self.world.hero().active {
            self.world.pad.drop_presses();
            return;
        }
        self.world.unattended = 0;
        let hero = self.world.hero();
        if hero.on_grid() && hero.is_moving() {
            return;
        }
        if !self.hero_arrives() && std::mem::take(&mut self.world.pad.act) {
            self.talk();
        }
        self.run_scripts();
    }

    /// The ground just ahead of the hero.
    fn faced_area(hero: &Actor, dir: Dir, depth: i32) -> Area {
        if hero.on_grid() {
            return hero.tile.next(dir).area();
        }
        let half = depth / 2;
        Area::around(hero.at + dir.times(i32::from(hero.radius) + half), half)
    }

    /// The character that `action` would turn, and the script that it would run.
    pub(super) fn addressed_by(&self, hero: Actor) -> (Option<usize>, Option<Call>) {
        const ARMS_LENGTH: i32 = 20 * ONE;
        let here = &self.world.here;
        let area = Sim::faced_area(&hero, hero.facing, ARMS_LENGTH);
        let npc_in = |area: Area| {
            let near = self.characters_in(area.grown(self.widest_body).tiles());
            let talkers = near.filter(|&other| {
                other != HERO && here.actors[other].overlaps(area) && here.properties(other).script.is_some()
            });
            talkers.min_by_key(|&other| ((here.actors[other].at - hero.at).length(), other))
        };
        let mut tiles: Vec<Tile> = area.grown(-1).tiles().tiles().collect();
        tiles.sort_by_key(|tile| (tile.centre() - hero.at - hero.facing.times(TILE)).length());
        let sign = tiles
            .iter()
            .flat_map(|&tile| self.active_zones(tile, Class::Sign))
            .find_map(|sign| self.call_of(sign));
        // A counter or a fence can be talked across.
        let across = hero.tile.next(hero.facing);
        let is_low = !here.terrain.is_open(across) && here.terrain.sight_blockers(across).next().is_none();
        let npc = npc_in(area)
            .or_else(|| npc_in(across.next(hero.facing).area()).filter(|_| is_low && sign.is_none()));

        let call = npc.and_then(|npc| {
            Some(Call {
                knot: here.properties(npc).script.clone()?,
                this: here.role(npc).who,
                other: Some(Who::Hero),
            })
        });
        (npc, call.or(sign))
    }

    fn talk(&mut self) {
        let hero = *self.world.hero();
        let (npc, call) = self.addressed_by(hero);
        self.world.calls.extend(call);
        if let Some(npc) = npc.map(|npc| &mut self.world.here.actors[npc]) {
            let stop = if npc.on_grid() { npc.tile.centre() } else { npc.at };
            npc.facing = Dir::toward(hero.at - stop).0;
        }
    }

    pub(super) fn active_zones(&self, tile: Tile, class: Class) -> impl Iterator<Item = ObjectRef> + '_ {
        let zones = self.map().zones_at(tile).filter(move |&index| self.map().objects[index].class == class);
        zones
            .filter(|&index| self.world.here.switches[index].active)
            .map(|index| ObjectRef { map: self.world.current, index })
    }

    /// Whether a door or a trigger is on a tile.
    pub fn is_threshold(&self, tile: Tile) -> bool {
        [Class::Door, Class::Trigger].into_iter().any(|class| self.active_zones(tile, class).next().is_some())
    }

    fn call_of(&self, object: ObjectRef) -> Option<Call> {
        Some(Call {
            knot: self.named_by(object, "script")?,
            this: Who::Object(object),
            other: Some(Who::Hero),
        })
    }

    /// Fires what the hero has just walked into, and says whether anything fired.
    pub(super) fn hero_arrives(&mut self) -> bool {
        let tile = self.world.hero().tile;
        // A step that a script has caught halfway has its turn afterwards. A scripted walk fires nothing.
        if (self.world.is_busy() && !self.hero_is_led()) || self.world.hop.is_some() {
            return false;
        }
        let before = std::mem::replace(&mut self.world.pad.standing_on, tile);
        if before == tile || self.world.is_busy() {
            return false;
        }
        let entered = |class| {
            self.active_zones(tile, class)
                .filter(|zone| !self.map().zones_at(before).any(|index| index == zone.index))
        };
        let is_heros = |zone: &ObjectRef| self.content.object(*zone).properties.by == By::Hero;
        let triggers = entered(Class::Trigger).filter(is_heros).filter_map(|trigger| self.call_of(trigger));
        let calls: Vec<Call> = self.step_knot().into_iter().chain(triggers).collect();
        let door = entered(Class::Door).next();
        let fired = !calls.is_empty() || door.is_some();
        self.world.calls.extend(calls);
        if let Some(door) = door {
            self.open_door(door);
        }
        // A knot that neither speaks nor waits stops nothing. One that does takes the presses itself.
        if fired && (door.is_some() || !self.world.rules.triggers_keep_presses(&self.content)) {
            self.world.pad.drop_presses();
        }
        fired
    }

    /// Lets whoever the hero is walking against feel it.
    pub(super) fn hero_pushes(&mut self, dir: Dir) {
        if self.world.here.terrain.is_fenced(self.world.hero().tile, dir) {
            return;
        }
        let area = Sim::faced_area(self.world.hero(), dir, 4 * ONE);
        if let Some(other) = self.in_the_way(HERO, area).min() {
            self.push(other, HERO, dir);
        }
    }
}
