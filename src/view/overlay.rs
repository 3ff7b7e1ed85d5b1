//! The debug overlay: what is solid, doors and triggers, cells, bodies, paths and sight.

use crate::content::properties::Behavior;
use crate::gfx::font::SMALL;
use crate::gfx::{Surface, color};
use crate::math::{Area, Point, Rect, Vec2};
use crate::sim::{CharacterId, HERO, Sim};

const SOLID: u16 = color::hex(0xff2020);
const LOW: u16 = color::hex(0x20a0ff);
const ZONE: u16 = color::hex(0xd040ff);
const OCCUPIED: u16 = color::hex(0xffffff);
const BODY: u16 = color::hex(0x40ff80);
const PATH: u16 = color::hex(0xffe040);
const SIGHT: u16 = color::hex(0xffa040);
const SHADE_WEIGHT: u16 = 96;
/// A wider circle or a longer line is all off screen, or as good as.
const FARTHEST: i32 = 2048;

pub fn draw(sim: &Sim, surface: &mut Surface) {
    let map = sim.map();
    let here = &sim.world.here;
    let camera = sim.camera();
    let size = map.tile_size();
    let point = |at: Vec2| at.pixels(size) - camera;
    let rect = |area: Area| Rect { min: point(area.min), max: point(area.max) };
    let length = |fixed: i32| Vec2::new(fixed, 0).pixels(size).x;
    let seen = surface.bounds().shifted(camera);

    for tile in seen.tiles(size).overlap(map.bounds).tiles() {
        let cell = rect(tile.area());
        let is_low = here.terrain.sight_blockers(tile).next().is_none();
        for area in here.terrain.solids(tile) {
            surface.shade(rect(area), if is_low { LOW } else { SOLID }, SHADE_WEIGHT);
        }
        if map.zones_at(tile).any(|zone| here.objects[zone].active) {
            surface.shade(cell.grown(-4), ZONE, SHADE_WEIGHT);
        }
        surface.shade(Rect::new(cell.min.x, cell.min.y, size.x, 1), color::BLACK, SHADE_WEIGHT / 2);
        surface.shade(Rect::new(cell.min.x, cell.min.y, 1, size.y), color::BLACK, SHADE_WEIGHT / 2);
    }
    let mut near: Vec<CharacterId> = sim.characters_in(seen.grown(8 * size.x).tiles(size)).collect();
    near.sort_unstable();
    for id in near {
        let body = here.characters.body(id);
        let character = here.characters.get(id);
        surface.shade(rect(body.tile.area()), OCCUPIED, SHADE_WEIGHT / 2);
        surface.ring(point(body.at), length(body.radius.into()), BODY);
        let watches = character.properties.shoots > 0
            || [Behavior::Chase, Behavior::Flee, Behavior::Guard].contains(&character.properties.behavior);
        if id != HERO && watches && length(character.properties.range) < FARTHEST {
            surface.ring(
                point(body.at),
                length(character.properties.range),
                if body.alert > 0 { SOLID } else { SIGHT },
            );
        }
        let mut from = point(body.at);
        for to in character.plan.route.iter().rev().take(64).map(|tile| point(tile.centre())) {
            if (to.x - from.x).abs().max((to.y - from.y).abs()) < FARTHEST {
                surface.line(from, to, PATH);
            }
            from = to;
        }
        SMALL.draw(
            surface,
            &character.name,
            point(body.at) + Point::new(-SMALL.width(&character.name) / 2, size.y / 2),
            color::WHITE,
        );
    }
}
