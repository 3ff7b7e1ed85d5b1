//! What is solid on a map: a number for each cell, and one shape for each distinct kind of cell.

use super::cover::Cover;
use super::ground::{Ground, Sides};
use super::groups::ALONE;
use crate::math::{Area, Dir, ONE, TILE, Tile, TileRect, Vec2};
use std::collections::BTreeMap;
use std::sync::Arc;

/// What one cell stops.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Blockage {
    pub feet: Cover,
    /// The part of the cell that stops shots and sight.
    pub sight: Cover,
    /// This is `None` for plain ground.
    pub ground: Option<Arc<Ground>>,
}

impl Blockage {
    pub const WALL: Blockage = Blockage { feet: Cover::Full, sight: Cover::Full, ground: None };

    pub fn add(&mut self, cover: &Cover, low: bool) {
        self.feet.add(cover);
        if !low {
            self.sight.add(cover);
        }
    }
}

#[derive(Clone, PartialEq)]
struct CellShape {
    feet: Vec<Area>,
    sight: Vec<Area>,
    holds_centre: bool,
    ground: Option<Arc<Ground>>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Terrain {
    pub bounds: TileRect,
    /// Some cell has, or has had, ground that is not plain, such as ice. Most maps have none, and skip the checks for
    /// it.
    pub has_ground: bool,
    cells: Vec<u32>,
    /// A bit for each cell that may not be [`OPEN`]. Unlike `cells`, it stays in the cache on a large map.
    marked: Vec<u64>,
    shapes: Vec<CellShape>,
    numbers: BTreeMap<Blockage, u32>,
}

const OPEN: u32 = 0;
const WALL: u32 = 1;

/// The sides of a tile, as areas with no thickness.
fn edges(sides: Sides) -> impl Iterator<Item = Area> {
    Dir::ALL.into_iter().filter(move |&dir| sides.has(dir)).map(|dir| {
        let middle = Tile::ZERO.centre() + dir.times(TILE / 2);
        let along = dir.sides()[0].times(TILE / 2);
        Area::around(middle - along, 0).union(Area::around(middle + along, 0))
    })
}

impl Terrain {
    /// `cells` numbers the cells that are known to block alike, so that `blockage` is asked about just one of each.
    /// It is asked about every cell that is [`ALONE`].
    pub fn new(bounds: TileRect, mut cells: Vec<u32>, blockage: impl Fn(Tile) -> Blockage) -> Terrain {
        let mut terrain = Terrain { bounds, ..Terrain::default() };
        terrain.number(Blockage::default());
        terrain.number(Blockage::WALL);
        let groups = cells.iter().filter(|&&group| group != ALONE).max();
        let mut decided = vec![None; groups.map_or(0, |&most| most as usize + 1)];
        for (index, cell) in cells.iter_mut().enumerate() {
            let mut decide = || match blockage(bounds.tile(index)) {
                Blockage { feet: Cover::None, sight: Cover::None, ground: None } => OPEN,
                Blockage { feet: Cover::Full, sight: Cover::Full, ground: None } => WALL,
                other => terrain.number(other),
            };
            *cell =
                if *cell == ALONE { decide() } else { *decided[*cell as usize].get_or_insert_with(decide) };
        }
        let word =
            |cells: &[u32]| cells.iter().rev().fold(0, |word, &cell| word << 1 | u64::from(cell != OPEN));
        Terrain { marked: cells.chunks(64).map(word).collect(), cells, ..terrain }
    }

    fn number(&mut self, blockage: Blockage) -> u32 {
        *self.numbers.entry(blockage).or_insert_with_key(|Blockage { feet, sight, ground }| {
            self.has_ground |= ground.is_some();
            let mut areas = feet.areas();
            areas.extend(ground.iter().flat_map(|ground| edges(ground.blocks)));
            self.shapes.push(CellShape {
                ground: ground.clone(),
                feet: areas,
                sight: sight.areas(),
                holds_centre: feet.holds_centre(),
            });
            self.shapes.len() as u32 - 1
        })
    }

    pub fn set(&mut self, tile: Tile, blockage: Blockage) {
        if let Some(index) = self.bounds.index(tile) {
            self.cells[index] = self.number(blockage);
            self.marked[index / 64] |= 1 << (index % 64);
        }
    }

    /// Everything outside the map is wall.
    #[inline]
    fn cell(&self, tile: Tile) -> u32 {
        self.bounds.index(tile).map_or(WALL, |index| {
            if self.marked[index / 64] >> (index % 64) & 1 == 0 { OPEN } else { self.cells[index] }
        })
    }

    #[inline]
    fn shape(&self, tile: Tile) -> &CellShape {
        &self.shapes[self.cell(tile) as usize]
    }

    /// Whether a grid mover may stand on a tile.
    #[inline]
    pub fn is_open(&self, tile: Tile) -> bool {
        !self.shape(tile).holds_centre
    }

    pub fn has_open_tile(&self) -> bool {
        self.cells.iter().any(|&cell| !self.shapes[cell as usize].holds_centre)
    }

    /// Whether nothing at all is solid in a tile.
    #[inline]
    pub fn is_clear(&self, tile: Tile) -> bool {
        self.cell(tile) == OPEN || (self.has_ground && self.shape(tile).feet.is_empty())
    }

    #[inline]
    pub fn ground(&self, tile: Tile) -> &Ground {
        static PLAIN: Ground = Ground::PLAIN;
        self.shape(tile).ground.as_deref().unwrap_or(&PLAIN)
    }

    /// Whether the line between a tile and the next is closed, from either side.
    #[inline]
    pub fn is_fenced(&self, from: Tile, dir: Dir) -> bool {
        self.has_ground
            && (self.ground(from).blocks.has(dir) || self.ground(from.next(dir)).blocks.has(dir.opposite()))
    }

    /// Whether a grid mover may go on to the next tile.
    pub fn may_step(&self, from: Tile, dir: Dir) -> bool {
        self.is_open(from.next(dir)) && !self.is_fenced(from, dir)
    }

    #[inline]
    pub fn solids(&self, tile: Tile) -> impl Iterator<Item = Area> {
        self.shape(tile).feet.iter().map(move |area| area.shifted(tile.corner()))
    }

    /// Visits what is solid in some tiles, in reading order. Every free mover asks on every tick, so these are plain loops.
    #[inline]
    pub fn for_each_solid(&self, tiles: TileRect, mut visit: impl FnMut(Area)) {
        for y in tiles.min.y..tiles.max.y {
            for tile in (tiles.min.x..tiles.max.x).map(|x| Tile::new(x, y)) {
                if self.cell(tile) != OPEN {
                    self.solids(tile).for_each(&mut visit);
                }
            }
        }
    }

    pub fn sight_blockers(&self, tile: Tile) -> impl Iterator<Item = Area> {
        self.shape(tile).sight.iter().map(move |area| area.shifted(tile.corner()))
    }

    /// Whether a whole disc is clear of solids. Touching is allowed.
    pub fn fits(&self, centre: Vec2, radius: i32) -> bool {
        let mut fits = true;
        let tiles = Area::around(centre, radius).tiles();
        self.for_each_solid(tiles, |area| fits &= !area.gap_to(centre).shorter_than(radius));
        fits
    }

    /// How far along `way`, out of [`TILE`], a line no longer than a tile first meets a wall.
    pub fn first_wall(&self, from: Vec2, way: Vec2) -> Option<i32> {
        let tiles = Area::around(from, 0).union(Area::around(from + way, 0)).tiles().tiles();
        tiles.flat_map(|tile| self.sight_blockers(tile)).filter_map(|area| area.entry(from, way, TILE)).min()
    }

    pub fn in_sight(&self, from: Vec2, to: Vec2) -> bool {
        let way = to - from;
        let legs = way.x.abs().max(way.y.abs()) / TILE + 1;
        (0..legs).all(|leg| {
            let start = way.scaled(leg, legs);
            self.first_wall(from + start, way.scaled(leg + 1, legs) - start).is_none()
        })
    }

    /// Whether the near side of a tile is in sight. The tile itself may be solid.
    pub fn tile_is_in_sight(&self, from: Vec2, tile: Tile) -> bool {
        let Area { min, max } = tile.area().grown(ONE);
        self.in_sight(from, Vec2::new(from.x.clamp(min.x, max.x), from.y.clamp(min.y, max.y)))
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.cells[..])
    }
}
