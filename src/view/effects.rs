//! What a game lays over its map: tint and light, weather, emotes, a shake, a picture and a flash.

use super::characters::{ArtOverrides, feet_of, head};
use super::layers::Viewport;
use super::weather;
use crate::content::ObjectRef;
use crate::content::map::Class;
use crate::content::show::{EmoteArt, Rgb};
use crate::gfx::{Lights, Surface, color};
use crate::math::{ONE, Point, Rect};
use crate::sim::effects::Emote;
use crate::sim::{SCREEN, Sim, Who};
use std::cell::RefCell;

/// The most that `light` may be.
const LONGEST_LIGHT: i32 = 1024;
const GLINT: u16 = color::hex(0xfffbea);

thread_local! {
    static LIGHTS: RefCell<Lights> = RefCell::new(Lights::new());
}

/// Draws the effects that belong to the map, and so lie under the HUD.
pub fn draw_on_map(sim: &Sim, art: &ArtOverrides, viewport: &Viewport, surface: &mut Surface) {
    if let Some(tint) = sim.tint() {
        LIGHTS.with_borrow_mut(|lights| draw_tint(sim, viewport, tint, lights, surface));
    }
    // Under the tint, rain could hardly be seen at night.
    weather::draw(sim.weather(), viewport.tick, viewport.camera, surface);
    for emote in &sim.world.effects.emotes {
        draw_emote(sim, art, viewport, emote, surface);
    }
    draw_shake(sim, art, surface);
}

pub fn draw_shake(sim: &Sim, art: &ArtOverrides, surface: &mut Surface) {
    if let Some((span, pixels)) = sim.world.effects.shake.filter(|_| !art.preferences.reduces_motion) {
        shake(span.age(sim.world.tick), span.left(sim.world.tick), pixels.into(), surface);
    }
}

/// Draws the effects that lie over the HUD, and under a fade and the dialogue.
pub fn draw_on_screen(sim: &Sim, art: &ArtOverrides, surface: &mut Surface) {
    let effects = &sim.world.effects;
    let tick = sim.world.tick;
    if let Some(picture) = effects.picture.as_ref().and_then(|name| sim.content.ui.pictures.get(name)) {
        let corner = SCREEN - Point::new(picture.width() as i32, picture.height() as i32);
        surface.blit(picture, corner.x / 2, corner.y / 2);
    }
    if let Some((span, color)) =
        effects.flash.filter(|(span, _)| span.left(tick) > 0 && !art.preferences.reduces_motion)
    {
        let weight = u64::from(color::OPAQUE) * u64::from(span.left(tick)) / u64::from(span.ticks);
        surface.shade(surface.bounds(), color::pack(color), weight as u16);
    }
}

fn draw_tint(sim: &Sim, viewport: &Viewport, tint: Rgb, lights: &mut Lights, surface: &mut Surface) {
    let size = viewport.map.tile_size();
    // A grid mover's tile is up to two ahead of its picture.
    let near =
        viewport.screen.shifted(viewport.camera).grown(LONGEST_LIGHT + 2 * size.x.max(size.y)).tiles(size);
    for id in sim.characters_in(near) {
        let light = sim.properties(id).light;
        if light > 0 {
            lights.add(surface, feet_of(sim, viewport, id) - Point::new(0, size.y / 2), pixels(light));
        }
    }
    add_lamps(sim, sim.world.current, viewport, lights, surface);
    if let Some(scroll) = sim.scroll() {
        let behind = Viewport {
            map: &sim.content.maps[scroll.map],
            camera: viewport.camera - scroll.shift,
            ..*viewport
        };
        add_lamps(sim, scroll.map, &behind, lights, surface);
    }
    lights.apply(surface, tint);
}

fn pixels(light: i32) -> i32 {
    (light + ONE / 2) / ONE
}

/// The lights of a map's objects that are no characters.
fn add_lamps(sim: &Sim, map: usize, viewport: &Viewport, lights: &mut Lights, surface: &Surface) {
    for index in viewport.map.ambience.lamps.iter().copied().chain(lit_in_play(sim, map)) {
        let object = &viewport.map.objects[index];
        let state = &sim.world.map(map).objects[index];
        let at = match &object.picture {
            Some(picture) => {
                let Rect { min, max } =
                    picture.look.bounds.shifted(viewport.origin(object.layer) + picture.at);
                Point::new(min.x.midpoint(max.x), min.y.midpoint(max.y))
            }
            None => object.tile.centre().pixels(viewport.map.tile_size()) - viewport.camera,
        };
        if state.active {
            lights.add(surface, at, pixels(state.light));
        }
    }
}

/// The objects of a map that had no light until a script gave them one.
fn lit_in_play(sim: &Sim, map: usize) -> impl Iterator<Item = usize> {
    let first_of = |map| (Who::Object(ObjectRef { map, index: 0 }), String::new());
    let changes = sim.world.overrides.range(first_of(map)..first_of(map + 1));
    changes.filter_map(|((who, name), _)| {
        let Who::Object(object) = *who else { return None };
        let own = sim.content.object(object);
        (name == "light" && own.class != Class::Npc && own.properties.light == 0).then_some(object.index)
    })
}

fn draw_emote(sim: &Sim, art: &ArtOverrides, viewport: &Viewport, emote: &Emote, surface: &mut Surface) {
    /// How far below its place the emote is on each of its first ticks: it springs up, and settles.
    const SPRING: [i32; 5] = [10, 2, -4, -4, -2];
    let here = &sim.world.here;
    let Some(id) = here.characters.find(emote.who).filter(|&id| here.characters.body(id).active) else {
        return;
    };
    let (look, is_item) = match sim.content.emote_named(&emote.name) {
        Ok(EmoteArt::Bubble(bubble)) => (bubble, false),
        Ok(EmoteArt::Item(Some(icon))) => (icon, true),
        _ => return,
    };
    let size = Point::new(look.width() as i32, look.height() as i32);
    let head = head(sim, art, viewport, id);
    let below = SPRING.get(emote.span.age(viewport.tick) as usize).copied().unwrap_or(0);
    let mut corner = Point::new(head.x - size.x / 2, head.y - size.y - 2);
    // The emote stays in sight if its character stands at the top of the screen.
    if head.y + viewport.map.tile_size().y > 0 {
        corner.y = corner.y.max(0);
    }
    corner.y += below;
    surface.blit(look, corner.x, corner.y);
    if is_item {
        glint(Rect { min: corner, max: corner + size }.grown(4), viewport.tick, surface);
    }
}

/// Small stars that twinkle in turn round an item.
fn glint(Rect { min, max }: Rect, tick: u64, surface: &mut Surface) {
    const ARMS: [i32; 8] = [0, 2, 4, 2, 0, -1, -1, -1];
    for (star, at) in
        [(0, min), (3, Point::new(max.x - 2, min.y + 6)), (6, Point::new(min.x - 2, max.y - 14))]
    {
        let arm = ARMS[((tick / 2 + star) % ARMS.len() as u64) as usize];
        surface.fill(Rect::new(at.x - arm, at.y, 2 + 2 * arm, 2), GLINT);
        surface.fill(Rect::new(at.x, at.y - arm, 2, 2 + 2 * arm), GLINT);
    }
}

fn shake(age: u64, left: u32, pixels: i32, surface: &mut Surface) {
    /// The offset of each tick, in halves of the shake's strength. Each is on the other side from the last.
    const JOLTS: [(i32, i32); 8] = [(2, 1), (-2, -1), (1, -2), (-2, 1), (2, 0), (-1, 2), (2, -1), (-2, 0)];
    /// The shake dies down over this many ticks at its end.
    const EASING: u32 = 8;
    if left > 0 {
        let strength = (pixels * left.min(EASING) as i32 / EASING as i32).max(pixels.min(2));
        let (x, y) = JOLTS[(age % JOLTS.len() as u64) as usize];
        surface.nudge(Point::new(x * strength / 2, y * strength / 2));
    }
}
