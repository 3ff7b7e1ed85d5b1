//! Draws a battle, in a side view: the foes at the left, and the party at the right.

mod fighters;
mod panels;
mod stand_ins;

pub use fighters::Arena;

use super::ArtOverrides;
use super::scene::FramePart;
use crate::gfx::{Surface, color};
use crate::math::{Point, Rect};
use crate::sim::{BattlePhase, Encounter, SCREEN, Sim};

/// How far the blinds between the map and the battle have closed, out of `SHUT`, and whether the battle is behind them.
fn blinds(encounter: &Encounter) -> (u32, bool) {
    let (ticks, comes) = match encounter.phase {
        BattlePhase::Entering => (Encounter::ENTERING_TICKS, true),
        BattlePhase::Leaving => (Encounter::LEAVING_TICKS, false),
        _ => return (0, true),
    };
    (2 * SHUT * encounter.age.min(ticks - encounter.age) / ticks, (2 * encounter.age >= ticks) == comes)
}

const SHUT: u32 = 32;

/// The battle, if it has the whole screen, so that the map need not be drawn.
pub fn on_screen<'a>(sim: &'a Sim, art: &'a ArtOverrides) -> Option<Arena<'a>> {
    sim.world.battle.as_deref().filter(|encounter| blinds(encounter).1).map(|encounter| Arena {
        sim,
        art,
        encounter,
    })
}

pub(super) fn draw(arena: Arena, surface: &mut Surface, done: &mut impl FnMut(FramePart, &mut Surface)) {
    let rpg = &arena.encounter.battle.rpg;
    let name = rpg.troops[arena.encounter.battle.troop].backdrop.as_ref().or(rpg.settings.backdrop.as_ref());
    match name.and_then(|name| arena.sim.content.ui.pictures.get(name)) {
        Some(picture) => {
            surface.fill(surface.bounds(), color::BLACK);
            surface.blit(picture, (SCREEN.x - picture.width() as i32) / 2, 0);
        }
        None => {
            surface.blit(stand_ins::landscape(), 0, 0);
            // The landscape takes on the night or the cave that the map has.
            if let Some(tint) = arena.sim.tint() {
                surface.shade(surface.bounds(), color::pack(tint.map(|own| own / 3)), 130);
            }
        }
    }
    done(FramePart::ScreenEffect, surface);
    arena.draw_all(surface, done);
    super::effects::draw_shake(arena.sim, arena.art, surface);
    done(FramePart::ScreenEffect, surface);
    arena.draw_panels(surface);
    done(FramePart::Interface("menu"), surface);
}

/// Slats close from the left and the right in turn, and open again.
pub fn draw_blinds(sim: &Sim, surface: &mut Surface) {
    const SLAT: i32 = 24;
    let Some((closed @ 1.., _)) = sim.world.battle.as_deref().map(blinds) else { return };
    for slat in 0..SCREEN.y / SLAT {
        let lag = (slat - SCREEN.y / SLAT / 2).abs() * 16;
        let width = ((SCREEN.x + 200) * closed as i32 / SHUT as i32 - lag).clamp(0, SCREEN.x);
        let left = if slat % 2 == 0 { 0 } else { SCREEN.x - width };
        surface.fill(Rect::new(left, 0, width, SLAT).shifted(Point::new(0, slat * SLAT)), color::BLACK);
    }
}
