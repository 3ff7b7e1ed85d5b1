//! Compares the draw lists of two frames, to say what drew the changed pixels and has itself changed.
//!
//! A mark that only one list has is a suspect. It is a cause if a changed pixel lies in it, and nothing opaque lies over
//! that pixel. A changed pixel that no cause accounts for is never guessed at: the causes are then incomplete.

use super::art::{Kind, Legend, NONE};
use super::draw_list::{DrawList, Mark};
use crate::gfx::Surface;
use crate::math::{Hasher, Point, Rect};
use crate::sim::SCREEN;
use image::RgbaImage;
use std::collections::{BTreeMap, HashMap, HashSet};
use std::hash::BuildHasherDefault;

const WHOLE_SCREEN: Rect = Rect::new(0, 0, SCREEN.x, SCREEN.y);

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Cause {
    pub kind: Kind,
    pub name: String,
}

/// Where a cause shows.
#[derive(Clone, Copy, Default)]
pub struct Place {
    /// Holds all of its changed pixels.
    pub area: Rect,
    /// A point that lies in one of them, or near.
    #[cfg_attr(not(feature = "cli"), expect(dead_code))]
    pub focus: Point,
}

#[derive(Clone, Default)]
pub struct Causes {
    pub known: BTreeMap<Cause, Place>,
    /// The known causes account for every changed pixel.
    pub is_complete: bool,
}

impl Causes {
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.known.keys().map(|cause| cause.name.as_str())
    }

    pub fn is_only_art(&self) -> bool {
        self.is_complete && self.known.keys().all(|cause| cause.kind == Kind::Art)
    }

    /// The line that lists them in a failure's message, if any is known.
    pub fn line(&self) -> Option<String> {
        let rest = if self.is_complete { "" } else { ", and something that is not known" };
        (!self.known.is_empty())
            .then(|| format!("caused by {}{rest}", Vec::from_iter(self.names()).join(", ")))
    }
}

/// A frame's list, with the legend that it refers to.
#[derive(Clone, Copy)]
pub struct Listed<'a> {
    pub legend: &'a Legend,
    pub list: &'a DrawList,
}

pub struct Suspect<'a> {
    /// This is `None` if what changed the mark is not known.
    pub cause: Option<(Kind, &'a str)>,
    /// Where the mark is on the new screen, and the index of the new mark at whose depth it lies.
    rect: Rect,
    depth: usize,
    /// The mark moves with the camera, and the camera has moved, so its pixels cannot be compared in place.
    has_slid: bool,
}

/// One of the two frames, indexed. Places are those on the new screen.
struct Side<'a> {
    legend: &'a Legend,
    list: &'a DrawList,
    /// Takes what lies on the map from this frame's screen to the new one.
    shift: Point,
    /// The index of each mark, by its pixels and where they are.
    by_pixels: HashMap<u64, usize, BuildHasherDefault<Hasher>>,
    /// The same, by what it shows and where that stands.
    by_pose: HashMap<u64, usize, BuildHasherDefault<Hasher>>,
    sprites: HashSet<u64, BuildHasherDefault<Hasher>>,
}

impl<'a> Side<'a> {
    fn new(Listed { legend, list }: Listed<'a>, shift: Point) -> Side<'a> {
        let table = || HashMap::with_capacity_and_hasher(list.marks.len(), BuildHasherDefault::default());
        let mut side =
            Side { legend, list, shift, by_pixels: table(), by_pose: table(), sprites: HashSet::default() };
        for (index, mark) in list.marks.iter().enumerate() {
            side.by_pixels.insert(side.pixels_key(mark), index);
            side.by_pose.insert(side.pose_key(mark), index);
            side.sprites.insert(sprite_key(mark));
        }
        side
    }

    fn shift_of(&self, mark: &Mark) -> Point {
        if mark.is_fixed { Point::ZERO } else { self.shift }
    }

    fn pixels_key(&self, mark: &Mark) -> u64 {
        Hasher::default().number(mark.paint.into()).pair(mark.rect.min + self.shift_of(mark)).finish()
    }

    fn pose_key(&self, mark: &Mark) -> u64 {
        let what = u64::from(mark.painter) << 32 | u64::from(mark.look);
        Hasher::default().number(what).pair(mark.place + self.shift_of(mark)).finish()
    }
}

fn sprite_key(mark: &Mark) -> u64 {
    u64::from(mark.art) << 32 | u64::from(mark.paint)
}

/// Lists the marks that differ. It looks at no pixel, and so is quick enough for every frame of a film.
pub fn suspects<'a>(old: Listed<'a>, new: Listed<'a>) -> Vec<Suspect<'a>> {
    let way =
        |axis: usize| old.list.camera[axis].saturating_sub(new.list.camera[axis]).clamp(-1 << 20, 1 << 20);
    let shift = Point::new(way(0), way(1));
    let shared = WHOLE_SCREEN.shifted(shift).within(WHOLE_SCREEN).filter(|_| old.list.map == new.list.map);
    let sides = [Side::new(old, shift), Side::new(new, Point::ZERO)];
    let [old, new] = &sides;
    let mut suspects = Vec::new();
    for (own, other, is_new) in [(old, new, false), (new, old, true)] {
        let mut depth = 0;
        for (index, mark) in own.list.marks.iter().enumerate() {
            let same = other.by_pixels.get(&own.pixels_key(mark));
            let twin = || other.by_pose.get(&own.pose_key(mark));
            // A mark that is gone lay just over the last one that is still there.
            depth = if is_new { index } else { same.or_else(twin).copied().unwrap_or(depth) };
            if same.is_some() {
                continue;
            }
            // What only one of the cameras sees cannot be compared.
            let room = if mark.is_fixed { Some(WHOLE_SCREEN) } else { shared };
            let Some(rect) = room.and_then(|room| mark.rect.shifted(own.shift_of(mark)).within(room)) else {
                continue;
            };
            let has_slid = !mark.is_fixed && shift != Point::ZERO;
            let change =
                Change { own, other, mark, twin: twin().map(|&index| &other.list.marks[index]), is_new };
            change.blame(|cause| suspects.push(Suspect { cause, rect, depth, has_slid }));
        }
    }
    if shift != Point::ZERO || shared.is_none() {
        // The camera follows the hero. If the hero has not moved, what has moved the camera is not known.
        let hero = Some((Kind::Object, crate::content::HERO));
        let cause = hero.filter(|_| suspects.iter().any(|suspect| suspect.cause == hero));
        suspects.push(Suspect { cause, rect: WHOLE_SCREEN, depth: usize::MAX, has_slid: false });
    }
    suspects
}

/// A mark of one frame whose pixels the other frame lacks.
struct Change<'a, 'b> {
    own: &'b Side<'a>,
    other: &'b Side<'a>,
    mark: &'a Mark,
    /// The mark of the other frame that shows the same thing in the same place.
    twin: Option<&'a Mark>,
    is_new: bool,
}

impl<'a> Change<'a, '_> {
    fn blame(&self, mut blame: impl FnMut(Option<(Kind, &'a str)>)) {
        let painter =
            self.own.legend.painters.get(&self.mark.painter).map(|(kind, name)| (*kind, name.as_str()));
        let art = self.changed_art(painter.map(|(kind, _)| kind));
        if let Some(file) = art {
            blame(Some((Kind::Art, file)));
            if self.twin.is_some() {
                return;
            }
        }
        match painter {
            Some((Kind::Map, file)) => blame(self.changed_map(file)),
            // A new font moves all of the interface about, so only other words show that it has changed too.
            Some((Kind::Interface, name)) if let Some(font) = self.changed_font() => {
                blame(Some((Kind::Art, font)));
                if self.own.list.words.get(name) != self.other.list.words.get(name) {
                    blame(painter);
                }
            }
            // Arrows, cursors and waving letters move with the time, so the same words at another tick are no cause.
            Some((Kind::Interface, name))
                if self.own.list.tick != self.other.list.tick
                    && self.own.list.words.get(name) == self.other.list.words.get(name) =>
            {
                blame(None)
            }
            _ => blame(painter),
        }
    }

    fn first_changed(&self, files: &'a [String]) -> Option<&'a str> {
        files.iter().map(String::as_str).find(|file| self.own.legend.has_changed(self.other.legend, file))
    }

    fn changed_art(&self, painter: Option<Kind>) -> Option<&'a str> {
        let files = self.own.legend.files_of(self.mark.art);
        match self.twin {
            // The same character wears another file, which is the cause whichever side this is.
            Some(twin) if twin.art != self.mark.art => {
                let worn = if self.is_new { files } else { self.other.legend.files_of(twin.art) };
                worn.first().map(String::as_str)
            }
            Some(_) => self.first_changed(files),
            // A tile that was not there before says nothing of which of its tileset's many tiles were repainted.
            None if painter == Some(Kind::Map) => None,
            // A sprite that has only moved is no new art.
            None if self.is_new && !self.other.sprites.contains(&sprite_key(self.mark)) => {
                self.first_changed(files.get(..1)?)
            }
            None => None,
        }
    }

    fn changed_font(&self) -> Option<&'a str> {
        let new = if self.is_new { self.own.legend } else { self.other.legend };
        self.first_changed(new.files_of(new.font)).filter(|_| new.font != NONE)
    }

    /// The map's file or a tileset's. Time, the camera and scripts change tiles too, so none of them may differ.
    fn changed_map(&self, file: &'a str) -> Option<(Kind, &'a str)> {
        let moment = |list: &'a DrawList| (&list.map, list.tick, list.camera, list.script_tiles);
        if moment(self.own.list) != moment(self.other.list) {
            return None;
        }
        if self.own.legend.has_changed(self.other.legend, file) {
            return Some((Kind::Map, file));
        }
        let tileset = self.first_changed(self.own.legend.files_of(self.mark.art).get(1..)?);
        tileset.map(|file| (Kind::Art, file))
    }
}

/// Keeps the suspects that show in changed pixels. `cover` is that of the new frame.
pub fn confirm(suspects: &[Suspect], cover: &Surface, expected: &RgbaImage, actual: &RgbaImage) -> Causes {
    if expected.dimensions() != actual.dimensions() {
        return Causes::default();
    }
    let pairs = expected.as_chunks::<4>().0.iter().zip(actual.as_chunks::<4>().0);
    let is_changed: Vec<bool> = pairs.map(|(old, new)| old != new).collect();
    let mut is_unexplained = is_changed.clone();
    let mut causes = Causes { known: BTreeMap::new(), is_complete: true };
    for suspect in suspects {
        let Rect { min, max } = suspect.rect;
        let mut area: Option<Rect> = None;
        for y in min.y..max.y {
            let start = (y * SCREEN.x) as usize;
            let covers = cover.row(y as u32);
            let mut ends = None;
            for x in min.x as usize..max.x as usize {
                if usize::from(covers[x]) <= suspect.depth && (is_changed[start + x] || suspect.has_slid) {
                    is_unexplained[start + x] = false;
                    ends.get_or_insert([x, x])[1] = x;
                }
            }
            if let Some([left, right]) = ends {
                let row = Rect::new(left as i32, y, (right + 1 - left) as i32, 1);
                area = Some(area.map_or(row, |area| area.union(row)));
            }
        }
        let Some(area) = area else { continue };
        match suspect.cause {
            Some((kind, name)) => {
                let focus = Point::new(area.min.x.midpoint(area.max.x), area.min.y.midpoint(area.max.y));
                let place = causes
                    .known
                    .entry(Cause { kind, name: name.to_owned() })
                    .or_insert(Place { area, focus });
                place.area = place.area.union(area);
            }
            None => causes.is_complete = false,
        }
    }
    causes.is_complete &= !is_unexplained.contains(&true);
    causes
}

/// Whether any pixel of the mark with this index can be seen.
pub fn shows(mark: &Mark, index: usize, cover: &Surface) -> bool {
    let Some(Rect { min, max }) = mark.rect.within(WHOLE_SCREEN) else { return false };
    let row = |y: i32| &cover.row(y as u32)[min.x as usize..max.x as usize];
    (min.y..max.y).any(|y| row(y).iter().any(|&top| usize::from(top) <= index))
}
