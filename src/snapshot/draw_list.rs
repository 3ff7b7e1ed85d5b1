//! A list of all that is drawn in a frame, which says for each thing what drew it and from which file.

use super::art::{ArtIndex, Legend};
use crate::game::Game;
use crate::gfx::{Stroke, Surface};
use crate::math::{Hasher, Point, Rect};
use crate::sim::{SCREEN, Sim};
use crate::view::{Credit, Painter};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

/// The number changes whenever a mark of an earlier release would no longer compare equal to the same mark now.
const FORMAT: u32 = 1;

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct DrawList {
    format: u32,
    pub tick: u64,
    pub map: String,
    pub camera: [i32; 2],
    /// A hash of the tiles that scripts have laid on this map.
    pub script_tiles: u32,
    /// For each part of the interface, a hash of its text and its icons, whatever the font is.
    pub words: BTreeMap<String, u32>,
    /// From the bottom to the top.
    pub marks: Vec<Mark>,
}

/// One blit or fill.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(from = "PackedMark", into = "PackedMark")]
pub struct Mark {
    /// Its keys in [`Legend::painters`] and [`Legend::arts`].
    pub painter: u32,
    pub art: u32,
    /// A hash of the tile or the pose that is shown. New colours do not change it, nor do they change `place`.
    pub look: u32,
    pub place: Point,
    /// A hash of the pixels.
    pub paint: u32,
    pub rect: Rect,
    /// It stays where it is on the screen when the camera moves.
    pub is_fixed: bool,
}

/// What many marks share comes first, so that a list of them compresses well.
type PackedMark = ([u32; 4], u8, [i16; 6]);

impl From<Mark> for PackedMark {
    fn from(mark: Mark) -> PackedMark {
        let Rect { min, max } = mark.rect;
        let size = max - min;
        let offset = mark.place - min;
        let numbers = [size.x, size.y, offset.x, offset.y, min.y, min.x];
        ([mark.painter, mark.art, mark.look, mark.paint], mark.is_fixed.into(), numbers.map(|own| own as i16))
    }
}

impl From<PackedMark> for Mark {
    fn from(([painter, art, look, paint], is_fixed, numbers): PackedMark) -> Mark {
        let [width, height, across, down, y, x] = numbers.map(i32::from);
        let place = Point::new(x + across, y + down);
        Mark {
            painter,
            art,
            look,
            place,
            paint,
            rect: Rect::new(x, y, width, height),
            is_fixed: is_fixed != 0,
        }
    }
}

impl DrawList {
    pub fn is_of_this_format(&self) -> bool {
        self.format == FORMAT
    }
}

/// Makes the lists of any number of frames of one game.
pub struct Lister {
    pub legend: Legend,
    arts: ArtIndex,
    recorder: Surface,
}

impl Lister {
    pub fn new(game: &Game) -> Lister {
        let arts = ArtIndex::new(game);
        Lister { legend: Legend::default(), arts, recorder: Surface::recorder(SCREEN, false) }
    }

    pub fn list(&mut self, game: &Game) -> DrawList {
        self.list_and_cover(game).0
    }

    /// Also gives, for each pixel, the index of the last mark that hides all that lies under it.
    pub fn list_with_cover(&mut self, game: &Game) -> (DrawList, Surface) {
        self.recorder = Surface::recorder(SCREEN, true);
        let (list, cover) = self.list_and_cover(game);
        (list, cover.expect("this recorder keeps a cover"))
    }

    fn list_and_cover(&mut self, game: &Game) -> (DrawList, Option<Surface>) {
        let frame = game.record(&mut self.recorder);
        let mut marks = Vec::with_capacity(frame.strokes.len());
        let mut words = BTreeMap::from_iter(frame.words);
        for run in frame.strokes.chunk_by(|(_, one), (_, next)| one.painter == next.painter) {
            let painter = self.arts.painter(game, run[0].1.painter, &mut self.legend);
            for (stroke, credit) in run {
                let mark = self.mark(game, painter, stroke, credit);
                if let Painter::Interface(name) = credit.painter
                    && stroke.cut.is_none()
                    && !stroke.is_stencil
                {
                    let sum = words.entry(name).or_default();
                    *sum = sum.wrapping_add(mark.look.into());
                }
                marks.push(mark);
            }
        }
        let sim = &game.sim;
        let list = DrawList {
            format: FORMAT,
            tick: sim.world.tick,
            map: sim.map().name.clone(),
            camera: sim.camera().into(),
            script_tiles: script_tiles(sim),
            words: words.into_iter().map(|(name, sum)| (name.to_owned(), sum as u32)).collect(),
            marks,
        };
        (list, frame.cover)
    }

    fn mark(&mut self, game: &Game, painter: u32, stroke: &Stroke, credit: &Credit) -> Mark {
        /// A larger mark is cut down to this far round the screen, so that its numbers fit in a [`PackedMark`].
        const ROOM: i32 = 8192;
        let screen = self.recorder.bounds();
        let (art, look) = self.arts.art(game, stroke, credit, &mut self.legend);
        let place = credit.figure.map_or(stroke.corner, |figure| figure.place);
        let is_on_screen = matches!(credit.painter, Painter::Interface(_) | Painter::ScreenEffect);
        Mark {
            painter,
            art,
            look: look as u32,
            place: Point::new(place.x.clamp(-ROOM, ROOM), place.y.clamp(-ROOM, ROOM)),
            paint: Hasher::default().number(stroke.paint).finish() as u32,
            rect: stroke.rect.within(screen.grown(ROOM)).unwrap_or_default(),
            is_fixed: is_on_screen || (stroke.sprite.is_none() && stroke.rect.size() == SCREEN),
        }
    }
}

fn script_tiles(sim: &Sim) -> u32 {
    let mut hasher = Hasher::default();
    for (&(layer, tile), placed) in sim.world.here.tiles.iter() {
        hasher = hasher.number(layer as u64).pair(tile).text(placed.as_ref().map_or("", |own| &own.name));
    }
    hasher.finish() as u32
}
