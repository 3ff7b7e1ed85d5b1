//! One frame: ground; then characters, shots and upright scenery by the y of their feet; then foreground; then
//! the story's effects, and the interface.

use super::backdrop::Backdrop;
use super::characters::{
    ArtOverrides, SHOT_HEIGHT, draw_character, feet, feet_of, figure, shot_frames, towers_over_hero,
};
use super::layers::{Viewport, stamp};
use super::poses::{pose_of, pose_of_corpse};
use super::{battle, effects, interface, party, status};
use crate::battle::FighterId;
use crate::content;
use crate::content::bake::PlacedSprite;
use crate::content::map::{Depth, LayerContent};
use crate::gfx::{BlendMode, Brush, Silhouette, Sprite, Surface, color};
use crate::math::{Point, Rect, Tile, Vec2};
use crate::sim::{CharacterId, Fade, HERO, Puff, Sim};
use std::cell::RefCell;

/// Something that is depth-sorted by the y of its feet. At an equal y, a later variant is drawn in front.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Drawable {
    Scenery {
        layer: u32,
        place: Tile,
    },
    Corpse(u32),
    Npc(CharacterId),
    /// A member of the party: their place in the file, and their index among the game's members.
    Companion(std::cmp::Reverse<u32>, usize),
    Hero,
    Puff(u32),
    Shot(u32),
}

impl Drawable {
    fn part(self) -> FramePart {
        match self {
            Drawable::Scenery { .. } => FramePart::Map,
            Drawable::Corpse(index) => FramePart::Corpse(index),
            Drawable::Npc(id) => FramePart::Character(id),
            Drawable::Hero => FramePart::Character(HERO),
            Drawable::Companion(_, member) => FramePart::Companion(member),
            Drawable::Puff(_) | Drawable::Shot(_) => FramePart::MapEffect,
        }
    }
}

/// These are kept between frames, so that a frame allocates nothing.
struct FrameBuffers {
    backdrop: Backdrop,
    drawables: Vec<(i32, Drawable)>,
    ranks: Vec<u32>,
    silhouette: Silhouette,
}

thread_local! {
    static BUFFERS: RefCell<FrameBuffers> = RefCell::new(FrameBuffers {
        backdrop: Backdrop::new(),
        drawables: Vec::with_capacity(1024),
        ranks: Vec::with_capacity(256),
        silhouette: Silhouette::new(),
    });
}

/// A part of a frame that has just been drawn.
#[derive(Clone, Copy)]
pub(super) enum FramePart {
    Map,
    Character(CharacterId),
    Corpse(u32),
    /// A member of the party who walks behind the hero, by their index among the game's members.
    Companion(usize),
    Fighter(FighterId),
    MapEffect,
    /// The tint and the lights, which are about to be drawn.
    Tint,
    ScreenEffect,
    /// `hud`, `dialogue`, or `menu`, which is every screen that lies over the fade and under the dialogue.
    Interface(&'static str),
}

pub(super) fn viewport(sim: &Sim, screen: Rect) -> Viewport<'_> {
    Viewport {
        map: sim.map(),
        state: Some(&sim.world.here),
        camera: sim.camera(),
        screen,
        tick: sim.world.tick,
    }
}

/// `on_map` draws over the map and its characters. Light, weather and a shake then act on that too.
pub fn draw(sim: &Sim, art: &ArtOverrides, surface: &mut Surface, on_map: &dyn Fn(&mut Surface)) {
    draw_in_parts(sim, art, surface, on_map, &mut |_, _| {});
}

/// Draws a frame, and tells `done` what each part of it was. All that was drawn since its last call belongs to that part.
pub(super) fn draw_in_parts(
    sim: &Sim,
    art: &ArtOverrides,
    surface: &mut Surface,
    on_map: &dyn Fn(&mut Surface),
    done: &mut impl FnMut(FramePart, &mut Surface),
) {
    let world = &sim.world;
    if let Some(arena) = battle::on_screen(sim, art) {
        battle::draw(arena, surface, done);
        effects::draw_on_screen(sim, art, surface);
    } else {
        draw_map(sim, art, surface, on_map, done);
    }
    battle::draw_blinds(sim, surface);
    done(FramePart::ScreenEffect, surface);
    if let Some(menu) = &world.menu {
        super::menu::draw(sim, menu, art, surface);
    }
    done(FramePart::Interface("menu"), surface);
    if let Some(dialogue) = world.dialogue() {
        interface::draw_dialogue(sim, dialogue, &art.preferences, surface);
    }
    done(FramePart::Interface("dialogue"), surface);
}

/// The map with all that is on it, the HUD, and the effects that cover the screen.
fn draw_map(
    sim: &Sim,
    art: &ArtOverrides,
    surface: &mut Surface,
    on_map: &dyn Fn(&mut Surface),
    done: &mut impl FnMut(FramePart, &mut Surface),
) {
    let map = sim.map();
    map.make_sprites();
    let world = &sim.world;
    let viewport = viewport(sim, surface.bounds());
    let layers =
        || (0..map.layers.len()).filter(|&layer| map.layers[layer].visible && map.layers[layer].drawn);
    let is_overhead = |layer: &usize| map.layers[*layer].depth == Depth::Foreground;
    BUFFERS.with_borrow_mut(|buffers| {
        let mut first_uncached = 0;
        // A recording needs each tile by itself, so it cannot use the backdrop.
        if sim.scroll().is_some() || surface.is_recording() {
            surface.fill(surface.bounds(), map.background.unwrap_or(color::BLACK));
            super::scroll::draw_map_behind(sim, surface, &mut buffers.ranks);
        } else {
            let ground = layers().filter(|layer| !is_overhead(layer));
            first_uncached = buffers.backdrop.draw(&sim.content, world.current, &viewport, ground, surface);
        }
        buffers.drawables.clear();
        for layer in layers().filter(|layer| !is_overhead(layer)) {
            if layer >= first_uncached {
                viewport.draw_layer(surface, layer, &mut buffers.ranks);
            }
            if viewport.sorts(layer) {
                list_scenery(&viewport, layer, buffers);
            }
        }
        done(FramePart::Map, surface);
        list_movers(sim, art, &viewport, &mut buffers.drawables);
        buffers.drawables.sort_unstable();
        for &(_, drawable) in &buffers.drawables {
            draw_drawable(sim, art, &viewport, drawable, surface);
            done(drawable.part(), surface);
        }
        for layer in layers().filter(is_overhead) {
            viewport.draw_layer(surface, layer, &mut buffers.ranks);
        }
        done(FramePart::Map, surface);
        if sim.content.ui.has_silhouette {
            draw_silhouette(sim, art, &viewport, layers().filter(is_overhead), buffers, surface);
            done(FramePart::Character(HERO), surface);
        }
    });
    on_map(surface);
    done(FramePart::MapEffect, surface);
    done(FramePart::Tint, surface);
    effects::draw_on_map(sim, art, &viewport, surface);
    done(FramePart::MapEffect, surface);
    if !art.hides_hud {
        status::draw(sim, &art.preferences, surface);
    }
    done(FramePart::Interface("hud"), surface);
    effects::draw_on_screen(sim, art, surface);
    if world.fade.level > 0 {
        surface.shade(
            surface.bounds(),
            color::BLACK,
            color::OPAQUE * u16::from(world.fade.level.min(Fade::BLACK)) / u16::from(Fade::BLACK),
        );
    }
}

/// Shows the hero through the scenery in front of them and the layers `overhead`, and through tall characters if the
/// game asks for that.
fn draw_silhouette(
    sim: &Sim,
    art: &ArtOverrides,
    viewport: &Viewport,
    overhead: impl Iterator<Item = usize>,
    FrameBuffers { drawables, ranks, silhouette, .. }: &mut FrameBuffers,
    surface: &mut Surface,
) {
    let Some(hero) = drawables.iter().position(|(_, own)| *own == Drawable::Hero) else { return };
    let pose = pose_of(sim, art.sheet(sim, sim.character(HERO), true), HERO);
    let corner = feet_of(sim, viewport, HERO) - pose.feet;
    if surface.is_recording() {
        // Any of the hero may show through, and none of it hides what is in front.
        return surface.record_sprite(&pose.sprite, corner, Brush::Mixed(u8::MAX));
    }
    let close = Viewport { screen: silhouette.begin(surface, &pose.sprite, corner), ..*viewport };
    // What is added or multiplied is light or shade, and hides nothing.
    let hides = |layer: usize| viewport.map.layers[layer].mode == BlendMode::Normal;
    let mut cover = |own: &PlacedSprite, at: Point| silhouette.cover(&own.sprite, at + own.offset);
    for &(_, drawable) in &drawables[hero..] {
        if let Drawable::Scenery { layer, place } = drawable
            && let Some((own, at)) =
                scenery(viewport, layer as usize, place).filter(|_| hides(layer as usize))
        {
            cover(own, at);
        }
    }
    for layer in overhead.filter(|&layer| hides(layer)) {
        close.each_stamp(layer, ranks, &mut cover);
    }
    for &(_, drawable) in drawables[hero..].iter().filter(|_| sim.content.ui.shows_through_characters) {
        if let Drawable::Npc(id) = drawable
            && towers_over_hero(sim, art, viewport, id)
            && let (sprite, BlendMode::Normal, at) = figure(sim, art, viewport, id)
        {
            silhouette.cover_with_figure(sprite, at);
        }
    }
    silhouette.draw(surface, &pose.sprite, corner);
}

fn list_scenery(viewport: &Viewport, layer: usize, FrameBuffers { drawables, ranks, .. }: &mut FrameBuffers) {
    let top = viewport.origin(layer).y;
    let mut add = |feet: i32, place: Tile| {
        drawables.push((top + feet, Drawable::Scenery { layer: layer as u32, place }))
    };
    match &viewport.map.layers[layer].body {
        LayerContent::Tiles(tiles) => viewport
            .each_tile(layer, tiles, |tile, _| add(viewport.map.corner(tile + Tile::new(0, 1)).y, tile)),
        LayerContent::Objects(scenery) => viewport.each_object(layer, scenery, ranks, |rank, picture| {
            if picture.upright {
                add(picture.at.y + picture.look.bounds.max.y, Tile::new(rank as i32, 0));
            }
        }),
        LayerContent::Image { .. } => {}
    }
}

fn list_movers(sim: &Sim, art: &ArtOverrides, viewport: &Viewport, drawables: &mut Vec<(i32, Drawable)>) {
    const LEAST_REACH: i32 = 96;
    let world = &sim.world;
    let size = viewport.map.tile_size();
    let sheets = sim.content.sheets.values().chain(art.named.values()).chain(&art.hero);
    let reach =
        sheets.map(|sheet| sheet.reach).fold(LEAST_REACH.max(sim.content.largest_worn_tile), i32::max);
    // A grid mover's tile is up to two ahead of its picture.
    let tiles = viewport.screen.shifted(viewport.camera).grown(reach + 2 * size.x.max(size.y)).tiles(size);
    for id in sim.characters_in(tiles) {
        let drawable = if id == HERO { Drawable::Hero } else { Drawable::Npc(id) };
        drawables.push((feet(sim, viewport, sim.body(id).at).y, drawable));
    }
    drawables.extend(
        sim.shots_in(tiles)
            .map(|index| (feet(sim, viewport, world.shots[index].at).y, Drawable::Shot(index as u32))),
    );
    for (index, (member, at, _)) in (0..).zip(party::companions(sim, art)) {
        drawables.push((feet(sim, viewport, at).y, Drawable::Companion(std::cmp::Reverse(index), member)));
    }
    for (index, own) in (0..).zip(&world.corpses) {
        drawables.push((feet(sim, viewport, own.at).y, Drawable::Corpse(index)));
    }
    drawables.extend(
        (0..).zip(&world.puffs).map(|(index, puff)| (feet(sim, viewport, puff.at).y, Drawable::Puff(index))),
    );
}

fn draw_drawable(
    sim: &Sim,
    art: &ArtOverrides,
    viewport: &Viewport,
    drawable: Drawable,
    surface: &mut Surface,
) {
    let world = &sim.world;
    let ui = &sim.content.ui;
    let mut centred = |sprite: &Sprite, at: Vec2| {
        let centre = feet(sim, viewport, at) - Point::new(0, viewport.map.tile_size().y / 2 + SHOT_HEIGHT);
        surface.blit(sprite, centre.x - sprite.width() as i32 / 2, centre.y - sprite.height() as i32 / 2);
    };
    match drawable {
        Drawable::Hero => draw_character(sim, art, viewport, HERO, surface),
        Drawable::Npc(id) => match shot_frames(sim, id) {
            Some(frames) => {
                centred(&frames[(world.tick / 2 % frames.len() as u64) as usize], sim.body(id).at)
            }
            None => draw_character(sim, art, viewport, id, surface),
        },
        Drawable::Companion(index, _) => {
            if let Some((_, at, pose)) = party::companions(sim, art).nth(index.0 as usize) {
                let corner = feet(sim, viewport, at) - pose.feet;
                surface.blit(&pose.sprite, corner.x, corner.y);
            }
        }
        Drawable::Corpse(index) => {
            let own = &world.corpses[index as usize];
            let sheet = art.sheet_named(&sim.content, own.sheet.as_deref(), content::VILLAGER);
            if let Some(pose) = pose_of_corpse(sim, sheet, own) {
                let corner = feet(sim, viewport, own.at) - pose.feet;
                surface.blit(&pose.sprite, corner.x, corner.y);
            }
        }
        Drawable::Shot(index) => {
            let shot = &world.shots[index as usize];
            let frames = if shot.by_hero { &ui.shot } else { &ui.foe_shot };
            centred(&frames[(world.tick / 2 % frames.len() as u64) as usize], shot.at);
        }
        Drawable::Puff(index) => {
            let puff = &world.puffs[index as usize];
            centred(&ui.puff[usize::from(puff.age) * ui.puff.len() / usize::from(Puff::TICKS)], puff.at);
        }
        Drawable::Scenery { layer, place } => {
            if let Some((own, at)) = scenery(viewport, layer as usize, place) {
                stamp(surface, viewport.map.layers[layer as usize].mode, own, at);
            }
        }
    }
}

/// An upright tile or tile object, and where it goes on screen.
fn scenery<'a>(viewport: &Viewport<'a>, layer: usize, place: Tile) -> Option<(&'a PlacedSprite, Point)> {
    let (look, at) = match &viewport.map.layers[layer].body {
        LayerContent::Tiles(tiles) => (viewport.look(layer, tiles, place)?, viewport.map.corner(place)),
        LayerContent::Objects(scenery) => {
            let picture = viewport.map.objects[scenery.order[place.x as usize] as usize].picture.as_ref()?;
            (&picture.look, picture.at)
        }
        LayerContent::Image { .. } => return None,
    };
    Some((look.at(viewport.tick), viewport.origin(layer) + at))
}
