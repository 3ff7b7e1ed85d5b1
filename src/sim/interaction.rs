//! Talking and touching.

use crate::content::map::Class;
use crate::content::{MapTile, ObjectRef};
use crate::math::{Area, Dir, ONE, TILE, Tile, TileRect};
use crate::sim::combat::damage::{TOUCH, touches};
use crate::sim::event::Event;
use crate::sim::plates::Plates;
use crate::sim::{Body, CharacterId, HERO, Sim, Who, arrival, edges};

/// The state of the checks that run on every tick.
#[derive(Clone, Default)]
pub struct Sensors {
    plates: Plates,
    /// This buffer is kept between ticks so that no tick allocates.
    touched: Vec<Who>,
}

impl Sensors {
    pub fn tick(&mut self, sim: &mut Sim) {
        if sim.world.is_in_scene() {
            return;
        }
        self.report_touches(sim);
        self.plates.tick(sim);
    }

    /// Reports whatever has an `on_touch`, and touches the hero now but did not a tick ago.
    fn report_touches(&mut self, sim: &mut Sim) {
        let mut now = std::mem::take(&mut self.touched);
        now.clear();
        let hero = sim.hero();
        if hero.active {
            for other in sim
                .characters_in(TileRect::around(hero.tile, 4))
                .filter(|_| sim.index.has_dynamic_characters())
            {
                let body = sim.body(other);
                let character = sim.character(other);
                let overlaps =
                    || (body.at - hero.at).shorter_than(i32::from(body.radius) + i32::from(hero.radius));
                if other != HERO
                    && character.properties.on_touch.is_some()
                    && if body.ghost { overlaps() } else { touches(body, hero) }
                    && sim.terrain().in_sight(body.at, hero.at)
                {
                    now.push(character.who);
                }
            }
            let outline = if hero.on_grid() { TILE / 2 + ONE } else { i32::from(hero.radius) + TOUCH };
            for (reach, solid) in [(outline, true), (hero.radius.min(12 * ONE as u16).into(), false)] {
                let is_it = |index: &usize| {
                    sim.world.here.objects[*index].has_on_touch
                        && sim.world.here.objects[*index].solid == solid
                };
                let objects = sim.objects_near(hero.at, reach).filter(is_it);
                now.extend(objects.map(|index| Who::Object(ObjectRef { map: sim.world.current, index })));
            }
            let beyond = Dir::ALL.into_iter().filter_map(|dir| edges::against(sim, hero, dir, TOUCH));
            now.extend(beyond.flat_map(|spot| edges::touchable(sim, spot)));
        }
        now.sort_unstable();
        now.dedup();
        for &who in &now {
            if sim.world.touching.binary_search(&who).is_err() {
                sim.report(Event::Touched(who));
            }
        }
        sim.world.touching.clone_from(&now);
        self.touched = now;
    }
}

impl Sim {
    /// Whose script `action` would run, if the hero stood like this.
    pub fn listener(&self, hero: Body) -> Option<Who> {
        addressed_by(self, hero).1
    }
}

/// Between steps, lets the hero enter the tile that they stand on, or talk.
pub fn hero_acts(sim: &mut Sim) {
    if sim.world.is_in_scene() || !sim.hero().active {
        sim.world.input.drop_presses();
        return;
    }
    sim.world.waits_without_input = 0;
    let hero = sim.hero();
    if hero.on_grid() && hero.is_moving() {
        return;
    }
    if !arrival::enter_tile(sim) && std::mem::take(&mut sim.world.input.act) {
        talk(sim);
    }
}

fn talk(sim: &mut Sim) {
    let hero = *sim.hero();
    let (npc, listener) = addressed_by(sim, hero);
    sim.events.extend(listener.map(Event::Addressed));
    if let Some(npc) = npc {
        let npc = sim.body_mut(npc);
        let stop = if npc.on_grid() { npc.tile.centre() } else { npc.at };
        npc.facing = Dir::toward(hero.at - stop).0;
    }
}

/// The character that `action` would turn, and the character or sign whose script it would run.
fn addressed_by(sim: &Sim, hero: Body) -> (Option<CharacterId>, Option<Who>) {
    const ARMS_LENGTH: i32 = 20 * ONE;
    let area = hero.area_ahead(hero.facing, ARMS_LENGTH);
    let npc_in = |area: Area| {
        let near = sim.characters_in(area.grown(sim.index.widest_body()).tiles());
        let talkers = near.filter(|&other| {
            other != HERO && sim.body(other).overlaps(area) && sim.properties(other).script.is_some()
        });
        talkers.min_by_key(|&other| ((sim.body(other).at - hero.at).length(), other))
    };
    let mut tiles: Vec<Tile> = area.grown(-1).tiles().tiles().collect();
    tiles.sort_by_key(|tile| (tile.centre() - hero.at - hero.facing.times(TILE)).length());
    let sign = tiles
        .iter()
        .flat_map(|&tile| sim.zones_here(tile, Class::Sign))
        .find(|&sign| sim.named_by(sign, "script").is_some());
    // A counter or a fence can be talked across.
    let across = hero.tile.next(hero.facing);
    let is_counter = is_low(sim, sim.here(across));
    let npc = npc_in(area)
        .or_else(|| npc_in(across.next(hero.facing).area()).filter(|_| is_counter && sign.is_none()));

    let beyond = || {
        let first = edges::against(sim, &hero, hero.facing, ARMS_LENGTH);
        let counter = sim.next_tile(sim.here(hero.tile), hero.facing);
        let second = Some(sim.next_tile(counter, hero.facing)).filter(|_| is_low(sim, counter));
        let second = second
            .filter(|&(map, _)| map != sim.world.current)
            .and_then(|spot| edges::talking_character(sim, spot));
        first.and_then(|spot| edges::talker(sim, spot)).or(second)
    };
    (npc, npc.map(|npc| sim.character(npc).who).or(sign.map(Who::Object)).or_else(beyond))
}

fn is_low(sim: &Sim, (map, tile): MapTile) -> bool {
    let terrain = sim.terrain_of(map);
    !terrain.is_open(tile) && terrain.sight_blockers(tile).next().is_none()
}
