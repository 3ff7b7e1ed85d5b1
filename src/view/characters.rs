//! How each character looks: its sheet, its pose, and where it stands on screen.

use super::Preferences;
use super::layers::Viewport;
use super::poses::{is_falling, pose_of};
use crate::content::map::Picture;
use crate::content::sheet::Sheet;
use crate::content::{self, Content};
use crate::gfx::{BlendMode, Sprite, Surface, color};
use crate::math::{Point, Vec2};
use crate::sim::{Body, Character, CharacterId, HERO, Sim, Who};
use std::collections::BTreeMap;
use std::sync::Arc;

/// Shots fly at the height of a hand.
pub(super) const SHOT_HEIGHT: i32 = 8;

/// Sheets that stand in for the game's own. They never touch the simulation.
#[derive(Clone, Default)]
pub struct ArtOverrides {
    pub hero: Option<Arc<Sheet>>,
    pub named: BTreeMap<String, Arc<Sheet>>,
    pub preferences: Preferences,
    /// The hearts, the HUD and the bars of bosses are left out.
    pub hides_hud: bool,
}

impl ArtOverrides {
    /// If the party's first member is away, the next one stands in the hero's place.
    pub(super) fn sheet<'a>(&'a self, sim: &'a Sim, character: &Character, is_hero: bool) -> &'a Sheet {
        match sim.world.party.joined().next().map(|leader| leader.fighter.definition) {
            Some(leader @ 1..) if is_hero => super::party::sheet_of(sim, self, leader),
            _ => self.own_sheet(&sim.content, character, is_hero),
        }
    }

    pub(super) fn own_sheet<'a>(
        &'a self,
        content: &'a Content,
        character: &Character,
        is_hero: bool,
    ) -> &'a Sheet {
        let usual = if is_hero { content::HERO } else { content::VILLAGER };
        let swapped =
            self.hero.as_deref().filter(|_| is_hero && character.properties.sheet == content.hero.sheet);
        swapped.unwrap_or_else(|| self.sheet_named(content, character.properties.sheet.as_deref(), usual))
    }

    pub(super) fn sheet_named<'a>(
        &'a self,
        content: &'a Content,
        name: Option<&str>,
        usual: &str,
    ) -> &'a Sheet {
        let name = name.unwrap_or(usual);
        self.named.get(name).or_else(|| content.sheets.get(name)).unwrap_or_else(|| &content.sheets[usual])
    }
}

/// The bottom centre, on screen, of a footprint.
pub(super) fn feet(sim: &Sim, viewport: &Viewport, at: Vec2) -> Point {
    let size = viewport.map.tile_size();
    sim.footprint(at) - viewport.camera + Point::new(size.x / 2, size.y)
}

/// Where a character's feet are drawn, which may be off the ground.
pub(super) fn feet_of(sim: &Sim, viewport: &Viewport, id: CharacterId) -> Point {
    feet(sim, viewport, sim.body(id).at) + sim.drawn_offset(id)
}

/// The frames of a shot, for a kind that is not solid and has no sheet or tile of its own.
pub(super) fn shot_frames(sim: &Sim, id: CharacterId) -> Option<&[Sprite]> {
    let character = sim.world.here.characters.named(id).filter(|_| sim.body(id).ghost)?;
    let has_tile =
        matches!(character.who, Who::Object(object) if sim.content.object(object).picture.is_some());
    let is_foe = character.properties.damage > 0 && character.side() == content::properties::Side::Foe;
    let ui = &sim.content.ui;
    (character.kind.is_some() && character.properties.sheet.is_none() && !has_tile).then_some(if is_foe {
        &ui.foe_shot
    } else {
        &ui.shot
    })
}

/// An NPC placed as a tile, with no sheet, wears that tile.
fn worn_tile<'a>(content: &'a Content, character: &Character) -> Option<&'a Picture> {
    match character.who {
        Who::Object(object) if character.properties.sheet.is_none() => {
            content.object(object).picture.as_ref()
        }
        _ => None,
    }
}

/// The top of a character's head on screen. It goes by how they stand, so that it does not bob as they walk.
pub(super) fn head(sim: &Sim, art: &ArtOverrides, viewport: &Viewport, id: CharacterId) -> Point {
    let body = sim.body(id);
    let character = sim.character(id);
    let height = if let Some(picture) = worn_tile(&sim.content, character) {
        let sprite = &picture.look.at(0).sprite;
        sprite.height() as i32 - sprite.headroom()
    } else if let Some(frames) = shot_frames(sim, id) {
        (viewport.map.tile_size().y + frames[0].height() as i32) / 2 + SHOT_HEIGHT
    } else {
        let pose = art.sheet(sim, character, id == HERO).pose(body.facing, None, 0);
        pose.feet.y - pose.sprite.headroom()
    };
    feet_of(sim, viewport, id) - Point::new(0, height)
}

/// The point of the screen that is half way up the hero as they stand.
#[cfg(feature = "cli")]
pub fn middle_of_hero(sim: &Sim, art: &ArtOverrides) -> Point {
    let viewport = super::scene::viewport(sim, Default::default());
    let feet = feet(sim, &viewport, sim.hero().at);
    let pose = art.sheet(sim, sim.character(HERO), true).pose(crate::math::Dir::South, None, 0);
    feet - Point::new(0, (pose.feet.y - pose.sprite.headroom()) / 2)
}

/// A character's picture on this tick, its blend mode, and its top left on screen.
pub(super) fn figure<'a>(
    sim: &'a Sim,
    art: &'a ArtOverrides,
    viewport: &Viewport,
    id: CharacterId,
) -> (&'a Sprite, BlendMode, Point) {
    let character = sim.character(id);
    let feet = feet_of(sim, viewport, id);
    if let Some(picture) = worn_tile(&sim.content, character) {
        let sprite = &picture.look.at(viewport.tick).sprite;
        return (sprite, picture.mode, feet - Point::new(sprite.width() as i32 / 2, sprite.height() as i32));
    }
    let pose = pose_of(sim, art.sheet(sim, character, id == HERO), id);
    (&pose.sprite, BlendMode::Normal, feet - pose.feet)
}

pub(super) fn draw_character(
    sim: &Sim,
    art: &ArtOverrides,
    viewport: &Viewport,
    id: CharacterId,
    surface: &mut Surface,
) {
    let body = sim.body(id);
    let (sprite, mode, corner) = figure(sim, art, viewport, id);
    let sheet = || art.sheet(sim, sim.character(id), id == HERO);
    let flashes = is_flashing(body) && !art.preferences.reduces_motion && !is_falling(sim, sheet(), body);
    if flashes && !sim.content.ui.hits_glow {
        return surface.stencil(sprite, corner.x, corner.y, color::WHITE);
    }
    surface.blit_in(mode, sprite, corner.x, corner.y);
    if flashes {
        surface.glow(sprite, corner.x, corner.y);
    }
}

/// Whether the hero's silhouette shows through this character. A passing effect, such as a swing, is meant to cover them.
pub(super) fn towers_over_hero(sim: &Sim, art: &ArtOverrides, viewport: &Viewport, id: CharacterId) -> bool {
    let height = |id| feet_of(sim, viewport, id).y - head(sim, art, viewport, id).y;
    !sim.properties(id).is_fleeting() && shot_frames(sim, id).is_none() && height(id) > height(HERO)
}

/// A character that has been hit flashes on two ticks in six.
pub(super) fn is_flashing(body: &Body) -> bool {
    body.flash > 0 && [0, 5].contains(&(body.flash % 6))
}
