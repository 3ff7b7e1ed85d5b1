//! Records a frame in place of drawing it, and credits each stroke to what drew it.

use super::characters::{ArtOverrides, is_flashing};
use super::scene::{FramePart, draw_in_parts};
use crate::content;
use crate::content::map::Class;
use crate::content::sheet::Sheet;
use crate::gfx::{Stroke, Surface};
use crate::math::{Hasher, ONE, Point, Rect, Vec2};
use crate::sim::{CharacterId, HERO, Sim};
use std::collections::BTreeMap;

#[derive(Clone, Copy, PartialEq)]
pub enum Painter<'a> {
    Map,
    /// A character or a tile object, by its name.
    Object(&'a str),
    /// `dialogue`, `menu` or `hud`.
    Interface(&'static str),
    /// Something with no name that lies on the map, such as a shot or the rain.
    MapEffect,
    /// A picture, a flash or a fade.
    ScreenEffect,
}

#[derive(Clone, Copy)]
pub struct Credit<'a> {
    pub painter: Painter<'a>,
    pub figure: Option<Figure<'a>>,
}

/// How a character is shown, apart from the pixels of its sheet.
#[derive(Clone, Copy)]
pub struct Figure<'a> {
    pub sheet: &'a Sheet,
    pub pose: u64,
    /// Where it stands on the screen.
    pub place: Point,
}

pub struct CreditedFrame<'a> {
    pub strokes: Vec<(Stroke, Credit<'a>)>,
    /// For each pixel, the index of the last stroke that hides all that lies under it, if the recorder keeps that.
    pub cover: Option<Surface>,
    /// Each part of the interface, with a number that stands for its text whatever the font is.
    pub words: Vec<(&'static str, u64)>,
}

/// `recorder` is a surface that [`Surface::recorder`] has made.
pub fn record<'a>(
    sim: &'a Sim,
    art: &'a ArtOverrides,
    recorder: &mut Surface,
    on_map: &dyn Fn(&mut Surface),
) -> CreditedFrame<'a> {
    let mut credits = Vec::new();
    let mut words = Vec::new();
    draw_in_parts(sim, art, recorder, on_map, &mut |part, recorder| {
        let mut credit = |recorder: &Surface, painter, figure| {
            credits.resize(recorder.count_strokes(), Credit { painter, figure });
        };
        match part {
            FramePart::Map => credit(recorder, Painter::Map, None),
            FramePart::Character(id) => credit(recorder, character(sim, id), Some(figure(sim, art, id))),
            FramePart::Corpse(index) => credit(recorder, Painter::MapEffect, Some(corpse(sim, art, index))),
            FramePart::Companion(member) => {
                let name = sim.content.rpg.as_ref().map_or("", |rpg| &rpg.members[member].id);
                credit(recorder, Painter::Object(name), companion(sim, art, member));
            }
            FramePart::Fighter(id) => {
                if let Some(arena) = super::battle::on_screen(sim, art) {
                    credit(recorder, Painter::Object(arena.encounter.battle.id_of(id)), arena.figure(id));
                }
            }
            FramePart::MapEffect => credit(recorder, Painter::MapEffect, None),
            FramePart::Tint => {
                for (painter, area, paint) in lighting(sim, recorder.bounds()) {
                    recorder.record_area(area, paint, false);
                    credit(recorder, painter, None);
                }
            }
            FramePart::ScreenEffect => credit(recorder, Painter::ScreenEffect, None),
            FramePart::Interface(name) => {
                credit(recorder, Painter::Interface(name), None);
                words.push((name, recorder.take_words()));
            }
        }
    });
    let recording = recorder.take_recording();
    let named = named_scenery(sim);
    for (stroke, credit) in recording.strokes.iter().zip(&mut credits) {
        if credit.painter == Painter::Map
            && let Some(name) = stroke.sprite.and_then(|sprite| named.get(&(sprite, stroke.corner.into())))
        {
            credit.painter = Painter::Object(name);
        }
    }
    CreditedFrame {
        strokes: recording.strokes.into_iter().zip(credits).collect(),
        cover: recording.cover,
        words,
    }
}

fn character(sim: &Sim, id: CharacterId) -> Painter<'_> {
    let Some(character) = sim.characters().named(id) else { return Painter::Object("crowd") };
    // What is spawned goes by its kind, since a play may have a thousand sparks with a number each.
    let kind = character.kind.filter(|_| character.is_spawned());
    Painter::Object(kind.map_or(&character.name, |kind| &sim.content.kind(kind).name))
}

fn on_screen(sim: &Sim, at: Vec2) -> Point {
    sim.footprint(at) - sim.camera()
}

fn figure<'a>(sim: &'a Sim, art: &'a ArtOverrides, id: CharacterId) -> Figure<'a> {
    let body = sim.body(id);
    let character = sim.character(id);
    let flags = [body.facing as u8, body.frame(), is_flashing(body).into(), 0];
    let pose = Hasher::default()
        .text(character.properties.sheet.as_deref().unwrap_or_default())
        .text(sim.clip_of(id))
        .number(u32::from_le_bytes(flags).into());
    Figure {
        sheet: art.sheet(sim, character, id == HERO),
        pose: pose.finish(),
        place: on_screen(sim, body.at) + sim.drawn_offset(id),
    }
}

fn companion<'a>(sim: &'a Sim, art: &'a ArtOverrides, member: usize) -> Option<Figure<'a>> {
    let (_, at, _) = super::party::companions(sim, art).find(|(own, ..)| *own == member)?;
    let pose = Hasher::default().number(sim.hero().frame().into()).finish();
    Some(Figure { sheet: super::party::sheet_of(sim, art, member), pose, place: on_screen(sim, at) })
}

fn corpse<'a>(sim: &'a Sim, art: &'a ArtOverrides, index: u32) -> Figure<'a> {
    let corpse = &sim.world.corpses[index as usize];
    Figure {
        sheet: art.sheet_named(&sim.content, corpse.sheet.as_deref(), content::VILLAGER),
        pose: Hasher::default().number(corpse.facing as u64).number(corpse.age.into()).finish(),
        place: on_screen(sim, corpse.at),
    }
}

/// The tint and each light, with the area that it acts on and a number that stands for it. They are no blits, so the
/// recorder does not see them by itself.
fn lighting(sim: &Sim, screen: Rect) -> Vec<(Painter<'_>, Rect, u64)> {
    let Some(tint) = sim.tint() else { return Vec::new() };
    let map = sim.map();
    let painter = if map.ambience.tint == Some(tint) { Painter::Map } else { Painter::ScreenEffect };
    let mut lights = vec![(painter, screen, u32::from_le_bytes([tint[0], tint[1], tint[2], 0]).into())];
    let size = map.tile_size();
    let mut add = |painter, source: Rect, light: i32| {
        lights.push((painter, source.grown(light / ONE + size.x.max(size.y)), light as u64));
    };
    let cell = |corner: Point| Rect { min: corner, max: corner + size };
    for id in sim.characters().ids().filter(|&id| sim.body(id).active && sim.properties(id).light > 0) {
        let corner = on_screen(sim, sim.body(id).at) + sim.drawn_offset(id);
        add(character(sim, id), cell(corner), sim.properties(id).light);
    }
    for (object, state) in map.objects.iter().zip(sim.world.here.objects.iter()) {
        if object.class != Class::Npc && state.active && state.light > 0 {
            let shape = match &object.picture {
                Some(picture) => picture.look.bounds.shifted(picture.at + map.layers[object.layer].offset),
                None => cell(map.corner(object.tile)),
            };
            let painter = if object.name.is_empty() { Painter::Map } else { Painter::Object(&object.name) };
            add(painter, shape.shifted(Point::ZERO - sim.camera()), state.light);
        }
    }
    lights
}

/// The names of the map's tile objects, by the sprite that each shows now and its corner on the screen.
fn named_scenery(sim: &Sim) -> BTreeMap<(usize, [i32; 2]), &str> {
    let map = sim.map();
    let viewport = super::scene::viewport(sim, Rect::default());
    let mut named = BTreeMap::new();
    for object in map.objects.iter().filter(|object| !object.name.is_empty()) {
        if let Some(picture) = &object.picture {
            let shown = picture.look.at(viewport.tick);
            let corner = viewport.origin(object.layer) + picture.at + shown.offset;
            named.insert((shown.sprite.id(), corner.into()), object.name.as_str());
        }
    }
    named
}
