//! Chooses where the hero starts on a map.

use super::element::Element;
use super::{conventions, words};
use crate::content::map::stem;
use crate::content::terrain::Terrain;
use crate::content::value::CustomProperties;
use crate::math::{Dir, Tile, TileRect};

const LITTLE_WAY: i32 = 6;

/// Why something may be the start. The surest reason is first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum StartRank {
    Class(usize),
    Name(usize),
    /// The first tile of a layer named `start`.
    TileLayer,
    /// The words in the object's name, class, template or properties say so.
    Words,
    /// The words in its layer's name say so.
    LayerWords,
    /// It is called just `spawn`, which as often marks where monsters appear.
    Spawn,
}

pub struct StartCandidate {
    pub rank: StartRank,
    pub tile: Tile,
    /// Describes the object or the layer, for `check` to print.
    pub source: String,
}

pub fn rank_by_whole_name(class: &str, name: &str) -> Option<StartRank> {
    conventions::start_rank(class)
        .map(StartRank::Class)
        .or(conventions::start_rank(name).map(StartRank::Name))
}

/// Ranks a layer's objects by the layer's name. A `Player` layer that holds scenery only says at what depth the player
/// is drawn.
pub fn rank_of_layer(layer: &Element) -> Option<StartRank> {
    let has_scenery =
        layer.all("object").count() > 1 && layer.all("object").any(|own| own.get("gid").is_some());
    if has_scenery {
        None
    } else if words::is_start(layer.name()) {
        Some(StartRank::LayerWords)
    } else {
        words::is_spawn(layer.name()).then_some(StartRank::Spawn)
    }
}

pub fn rank_by_words(object: &Element, class: &str, custom: &CustomProperties) -> Option<StartRank> {
    let template = stem(object.get("template").unwrap_or_default()).split('.').next().unwrap_or_default();
    let names = [object.name(), class, template];
    if names.into_iter().any(words::is_start) || words::says_start(custom) {
        Some(StartRank::Words)
    } else {
        names.into_iter().any(words::is_spawn).then_some(StartRank::Spawn)
    }
}

/// Leaves out a `spawn` that is one of several, and a guess that is off the map.
pub fn drop_doubtful(marks: &mut Vec<StartCandidate>, bounds: TileRect) {
    let spawns = marks.iter().filter(|mark| mark.rank == StartRank::Spawn).count();
    marks.retain(|mark| {
        (mark.rank != StartRank::Spawn || spawns == 1)
            && (mark.rank < StartRank::Words || bounds.contains(mark.tile))
    });
}

/// The open tile nearest to the marked one, or with no mark the middle of the largest walkable area.
pub fn choose(terrain: &Terrain, marked: Option<Tile>, is_overhung: impl Fn(Tile) -> bool) -> Tile {
    let bounds = terrain.bounds;
    let found = match marked {
        Some(_) if !terrain.has_open_tile() => None,
        Some(tile) => bounds.outward_from(bounds.clamp(tile)).find(|&tile| terrain.is_open(tile)),
        None => middle(&largest_area(terrain), is_overhung),
    };
    found
        .or(marked.map(|tile| bounds.clamp(tile)))
        .unwrap_or(bounds.min + Tile::new(bounds.width() / 2, bounds.height() / 2))
}

pub fn largest_area(terrain: &Terrain) -> Vec<Tile> {
    let bounds = terrain.bounds;
    let mut unseen: Vec<bool> = bounds.tiles().map(|tile| terrain.is_open(tile)).collect();
    let mut take = |tile: Tile| bounds.index(tile).is_some_and(|index| std::mem::take(&mut unseen[index]));
    let mut largest = Vec::new();
    let mut area = Vec::new();
    for seed in bounds.tiles() {
        area.clear();
        if take(seed) {
            area.push(seed);
        }
        let mut next = 0;
        while let Some(&tile) = area.get(next) {
            area.extend(Dir::ALL.map(|dir| tile.next(dir)).into_iter().filter(|&tile| take(tile)));
            next += 1;
        }
        if area.len() > largest.len() {
            std::mem::swap(&mut area, &mut largest);
        }
    }
    largest
}

/// Finds the tile nearest to an area's middle, but prefers one a little way off to one where a roof would hide the
/// hero.
fn middle(area: &[Tile], is_overhung: impl Fn(Tile) -> bool) -> Option<Tile> {
    let count = area.len().max(1) as i64;
    let mean = |axis: fn(&Tile) -> i32| {
        (area.iter().map(|tile| i64::from(axis(tile))).sum::<i64>() + count / 2).div_euclid(count) as i32
    };
    let centre = Tile::new(mean(|tile| tile.x), mean(|tile| tile.y));
    let distance = |tile: Tile| (tile.x - centre.x).pow(2) + (tile.y - centre.y).pow(2);
    let nearest = area.iter().map(|&tile| distance(tile)).min()?;
    let near = area.iter().copied().filter(|&tile| distance(tile) <= nearest + LITTLE_WAY.pow(2));
    near.min_by_key(|&tile| (is_overhung(tile) || is_overhung(tile.next(Dir::North)), distance(tile), tile))
}
