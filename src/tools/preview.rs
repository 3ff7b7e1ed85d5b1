//! Plays a sheet's clips one after another, with the four directions side by side and nothing drawn over them.

use crate::content::sheet::{ATTACK, DEFEAT, HURT, IDLE, Pose, RUN, Sheet, WALK, plays_once};
use crate::error::{Error, Result};
use crate::gfx::font::{CELL, SMALL};
use crate::gfx::{Surface, color};
use crate::import::sheet::Figure;
use crate::limits;
use crate::math::{Dir, ONE, Point, Rect, TICKS_PER_SECOND, TILE};
use std::sync::Arc;

/// The clips that the engine plays by itself, in the order in which they are shown.
pub const USUAL_CLIPS: [&str; 6] = [WALK, IDLE, RUN, ATTACK, HURT, DEFEAT];
/// A character walks four pixels a tick, and runs eight.
const PACE: i32 = 4 * ONE;
/// How long a clip that plays once holds its last frame.
const HOLD_TICKS: u32 = 12;
/// The space round each figure.
const GAP: i32 = 16;
const GRASS: [u8; 3] = [0x70, 0xb6, 0x50];

/// Puts the names of clips in the order in which they are shown.
pub fn in_order<'a>(clips: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let mut clips: Vec<&str> = clips.into_iter().collect();
    clips.sort_by_key(|&name| (USUAL_CLIPS.iter().position(|own| *own == name).unwrap_or(usize::MAX), name));
    clips.dedup();
    clips
}

/// How many ticks show a clip well: whole turns for about a second, or once with a pause.
pub fn ticks_to_show(sheet: &Sheet, clip: &str) -> u32 {
    let length = Dir::ALL.into_iter().filter_map(|dir| sheet.length(clip, dir)).max().unwrap_or(1);
    match clip {
        WALK => 48,
        RUN => 32,
        _ if plays_once(clip) => length.saturating_add(HOLD_TICKS),
        _ => TICKS_PER_SECOND.next_multiple_of(length),
    }
}

/// The frame of a clip on a tick, at the game's pace. A sheet that lacks the clip stands.
pub fn pose_at<'a>(sheet: &'a Sheet, clip: &str, dir: Dir, tick: u32) -> &'a Pose {
    let walked = (tick % (2 * TILE / PACE) as u32) as i32 * PACE;
    match clip {
        WALK => sheet.pose(dir, Some(walked), 0),
        RUN => sheet.running(dir, 2 * walked),
        _ => sheet.playing(clip, dir, tick.into()).unwrap_or(sheet.pose(dir, None, 0)),
    }
}

pub struct Preview {
    sheet: Arc<Sheet>,
    /// Each clip, with the ticks for which it is shown.
    clips: Vec<(String, u32)>,
    /// The box round all of those clips, counted from the feet.
    extent: Rect,
}

impl Preview {
    /// Shows one clip, or else all that the figure has.
    pub fn new(figure: &Figure, clip: Option<&str>) -> Result<Preview> {
        let mut names = in_order(figure.clips.keys().map(String::as_str));
        if let Some(clip) = clip {
            let key = crate::content::key(clip);
            if !names.contains(&key.as_str()) {
                return Err(Error::unknown("clip", clip, names));
            }
            names.retain(|name| *name == key);
        }
        Preview::of_clips(figure, Arc::new(figure.sheet()), names)
    }

    /// One for each of a figure's clips, with its name. `sheet` is the figure's.
    #[cfg(feature = "page")]
    pub fn each(figure: &Figure, sheet: &Arc<Sheet>) -> Result<Vec<(String, Preview)>> {
        let names = in_order(figure.clips.keys().map(String::as_str)).into_iter();
        names
            .map(|name| Ok((name.to_owned(), Preview::of_clips(figure, sheet.clone(), vec![name])?)))
            .collect()
    }

    /// Its first clip, over and over.
    #[cfg(feature = "page")]
    pub fn looped(&self, tick: u32) -> Surface {
        let (clip, ticks) = &self.clips[0];
        self.frame(clip, tick % ticks)
    }

    fn of_clips(figure: &Figure, sheet: Arc<Sheet>, names: Vec<&str>) -> Result<Preview> {
        let extent =
            names.iter().filter_map(|name| figure.extent(name)).reduce(Rect::union).unwrap_or_default();
        let clips = names.into_iter().map(|name| (name.to_owned(), ticks_to_show(&sheet, name))).collect();
        let preview = Preview { sheet, clips, extent };
        let size = preview.size();
        limits::check_image(size.x as u64, size.y as u64)?;
        limits::PREVIEW_TICKS
            .check("the preview", preview.clips.iter().map(|&(_, ticks)| u64::from(ticks)).sum::<u64>())?;
        Ok(preview)
    }

    /// With several clips, the name of each is written below it.
    fn has_captions(&self) -> bool {
        self.clips.len() > 1
    }

    pub fn size(&self) -> Point {
        let own = self.extent.size();
        Point::new(4 * own.x + 5 * GAP, own.y + 2 * GAP + if self.has_captions() { CELL.y / 2 } else { 0 })
    }

    /// A frame for each tick.
    pub fn frames(&self) -> impl Iterator<Item = Surface> {
        self.clips.iter().flat_map(move |(clip, ticks)| (0..*ticks).map(move |tick| self.frame(clip, tick)))
    }

    fn frame(&self, clip: &str, tick: u32) -> Surface {
        let size = self.size();
        let mut surface = Surface::new(size.x as u32, size.y as u32);
        surface.clear(GRASS);
        for (place, dir) in (0..).zip(Dir::ALL) {
            let pose = pose_at(&self.sheet, clip, dir, tick);
            let corner =
                Point::new(GAP + place * (self.extent.size().x + GAP), GAP) - self.extent.min - pose.feet;
            surface.blit(&pose.sprite, corner.x, corner.y);
        }
        if self.has_captions() {
            let at = Point::new((size.x - SMALL.width(clip)) / 2, size.y - CELL.y - 5);
            SMALL.draw(&mut surface, clip, at, color::WHITE);
        }
        surface
    }
}
