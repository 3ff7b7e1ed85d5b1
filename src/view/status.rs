//! Draws the hero's hearts, the HUD, and the health bars of bosses.

use super::Preferences;
use super::characters::is_flashing;
use super::hud::{self, MARGIN, STRIP_COLOR};
use super::interface::{ROW, fill_rounded};
use super::text::Pen;
use crate::gfx::{Surface, color};
use crate::math::{Point, Rect};
use crate::sim::{CharacterId, HERO, SCREEN, Sim, Who};

const MOST_BARS: usize = 4;

pub fn draw(sim: &Sim, preferences: &Preferences, surface: &mut Surface) {
    if sim.is_hud_hidden() {
        return;
    }
    let hearts_end = draw_hearts(sim, surface);
    hud::draw(Pen { sim, preferences }, hearts_end, surface);
    draw_bars(sim, preferences, surface);
}

/// Draws the hero's hearts, and gives the bottom right corner of the room that they take.
fn draw_hearts(sim: &Sim, surface: &mut Surface) -> Point {
    const HEARTS_ACROSS: i32 = 10;
    const MOST_HEARTS: i32 = 30;
    let ui = &sim.content.ui;
    let world = &sim.world;
    let mut end = Point::new(MARGIN + 1, MARGIN);
    if let (Some(health), Some(full)) =
        (world.hero().health, world.here.characters.get(HERO).properties.full_health())
    {
        let step = Point::new(ui.hearts[0].width() as i32 + 2, ui.hearts[0].height() as i32 + 2);
        // A heart is two points.
        for heart in 0..i32::from(full.div_ceil(2)).min(MOST_HEARTS) {
            let at =
                Point::new(MARGIN + heart % HEARTS_ACROSS * step.x, MARGIN + heart / HEARTS_ACROSS * step.y);
            surface.blit(&ui.hearts[2 - (i32::from(health) - 2 * heart).clamp(0, 2) as usize], at.x, at.y);
            end = Point::new(end.x.max(at.x + step.x), at.y + step.y);
        }
    }
    end
}

/// Draws the health bars of the characters on or near the screen, side by side along its bottom edge.
fn draw_bars(sim: &Sim, preferences: &Preferences, surface: &mut Surface) {
    const NEAR: i32 = 160;
    const WIDEST: i32 = 400;
    const GAP: i32 = 16;
    let here = &sim.world.here;
    // Characters are found in no set order, so this keeps the first few by `Who`. Each newcomer is sorted in from the
    // spare slot.
    let mut shown: [Option<(Who, CharacterId)>; MOST_BARS + 1] = [None; MOST_BARS + 1];
    for id in
        sim.characters_in(surface.bounds().shifted(sim.camera()).grown(NEAR).tiles(sim.map().tile_size()))
    {
        let character = here.characters.get(id);
        if character.properties.bar.is_some() && here.characters.body(id).health.is_some() {
            shown[MOST_BARS] = Some((character.who, id));
            shown.sort_unstable_by_key(|own| (own.is_none(), *own));
        }
    }
    let shown = || shown[..MOST_BARS].iter().flatten();
    let count = shown().count() as i32;
    for (place, &(_, id)) in (0..).zip(shown()) {
        let step = ((SCREEN.x - GAP) / count).min(WIDEST + GAP);
        let left = (SCREEN.x - count * step + GAP) / 2 + place * step;
        let properties = sim.properties(id);
        let rect = Rect::new(left, SCREEN.y - 32, step - GAP, 20);
        let body = here.characters.body(id);
        let flashes = is_flashing(body) && !preferences.reduces_motion;
        draw_bar(rect, body.health.unwrap_or(0), properties.full_health().unwrap_or(0), flashes, surface);
        let ui = &sim.content.ui;
        let name = &*sim.content.language.phrases.translate(properties.bar.as_deref().unwrap_or_default());
        let width = ui.font.width(name).min(rect.size().x - 14);
        let plate = Rect::new(left + 2, rect.min.y - ROW - 2, width + 12, ROW + 2);
        surface.shade(plate, STRIP_COLOR, 168);
        let room = Rect::new(plate.min.x + 6, plate.min.y, width, ROW);
        ui.font.draw_within(surface, name, room, ui.text_color);
    }
}

fn draw_bar(rect: Rect, health: u16, full: u16, flashes: bool, surface: &mut Surface) {
    /// The colours of the bar's stripes from the top, each two pixels high.
    const FILL: [u32; 4] = [0xe87044, 0xc44440, 0xc44440, 0x8c2a3e];
    const FLASHING_FILL: [u32; 4] = [0xfffbea, 0xfffbea, 0xf8e8b8, 0xf8a848];
    fill_rounded(surface, rect, color::hex(0x38222e));
    fill_rounded(surface, rect.grown(-2), color::hex(0xf8a848));
    surface.fill(Rect::new(rect.min.x + 4, rect.min.y + 2, rect.size().x - 8, 2), color::hex(0xfcdc64));
    surface.fill(rect.grown(-4), STRIP_COLOR);
    let well = rect.grown(-6);
    surface.fill(well, color::hex(0x2c2743));
    // The last point of health still shows.
    let health = u32::from(health.min(full));
    let width = (well.size().x as u32 * health).div_ceil(u32::from(full.max(1))) as i32;
    let colors = if flashes { FLASHING_FILL } else { FILL };
    for (row, color) in (0..).zip(colors) {
        surface.fill(Rect::new(well.min.x, well.min.y + 2 * row, width, 2), color::hex(color));
    }
}
