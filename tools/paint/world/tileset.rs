//! Packs pictures into a sheet, each kept whole, and writes it as a PNG with a Tiled tileset.

use super::art::{Art, Picture, Role, TILE};
use super::terrain::{FULL, Terrain};
use crate::canvas::Canvas;
use std::collections::BTreeMap;
use std::path::Path;

/// Milliseconds for each frame of a picture that names no pace.
const PACE: i32 = 200;

#[derive(Clone, Copy)]
pub struct Cell {
    pub id: i32,
    pub role: Role,
    /// For a terrain, the corners that it holds; for anything else, 0.
    pub corners: u8,
    /// The place in the picture, from its foot: the first blocking tile of the lowest row that has one.
    pub offset: (i32, i32),
}

struct Tile {
    frames: Vec<Canvas>,
    role: Role,
    pace: i32,
    properties: Vec<(&'static str, &'static str)>,
}

pub struct Tileset {
    pub name: &'static str,
    pub pieces: BTreeMap<&'static str, Vec<Cell>>,
    /// The size of a tile, before doubling.
    pub size: (i32, i32),
    columns: i32,
    tiles: BTreeMap<i32, Tile>,
    animations: BTreeMap<i32, Vec<i32>>,
}

impl Tileset {
    fn new(name: &'static str, size: (i32, i32), columns: i32) -> Self {
        let (pieces, tiles, animations) = Default::default();
        Self { name, pieces, size, columns, tiles, animations }
    }

    /// A sheet of ordinary tiles, with as many variants of each terrain's edges as fit its width.
    pub fn pack(art: &Art, name: &'static str, columns: i32, pictures: &[&'static str]) -> Self {
        let mut set = Self::new(name, (TILE, TILE), columns);
        for &name in pictures {
            let picture = art.get(name);
            let cells = match Terrain::of(picture) {
                Some(terrain) => set.add_terrain(&terrain, picture),
                None => set.add_piece(picture),
            };
            set.pieces.insert(name, cells);
        }
        set.add_frames(set.count());
        set
    }

    /// A sheet whose every tile is a whole picture, for tile objects larger than the grid.
    pub fn whole(art: &Art, name: &'static str, pictures: &[&'static str]) -> Self {
        let first = art.get(pictures[0]).frame(0);
        let columns = pictures.iter().map(|name| art.get(name).frames.len() as i32).sum();
        let mut set = Self::new(name, (first.width, first.height), columns);
        for (id, &name) in (0..).zip(pictures) {
            set.add(id, art.get(name).frames.clone(), Role::Flat, art.get(name));
            set.pieces.insert(name, vec![Cell { id, role: Role::Flat, corners: 0, offset: (0, 0) }]);
        }
        set.add_frames(pictures.len() as i32);
        set
    }

    pub fn count(&self) -> i32 {
        self.tiles.keys().last().map_or(0, |last| (last / self.columns + 1) * self.columns)
    }

    /// The id at the top left of the first free area of this size.
    fn room(&self, width: usize, height: usize) -> i32 {
        let width = width as i32;
        let height = height as i32;
        let is_free = |id: i32| {
            (0..width * height)
                .all(|i| !self.tiles.contains_key(&(id + i / width * self.columns + i % width)))
        };
        (0..i32::MAX).find(|&id| id % self.columns + width <= self.columns && is_free(id)).expect("room")
    }

    fn add(&mut self, id: i32, frames: Vec<Canvas>, role: Role, picture: &Picture) {
        let pace = picture.pace.unwrap_or(PACE);
        let properties = picture.properties.clone();
        self.tiles.insert(id, Tile { frames, role, pace, properties });
    }

    fn add_terrain(&mut self, terrain: &Terrain, picture: &Picture) -> Vec<Cell> {
        let layout = terrain.layout(self.columns / 5);
        let origin = self.room(layout[0].len(), layout.len());
        let role = terrain.role();
        let mut cells = Vec::new();
        for (y, row) in (0..).zip(layout) {
            for (id, (corners, variant)) in (origin + y * self.columns..).zip(row) {
                self.add(id, terrain.tile(corners, variant), role, picture);
                cells.push(Cell { id, role, corners, offset: (0, 0) });
            }
        }
        cells
    }

    fn add_piece(&mut self, picture: &Picture) -> Vec<Cell> {
        let rows = &picture.roles;
        let origin = self.room(rows[0].len(), rows.len());
        let foot = rows
            .iter()
            .enumerate()
            .rev()
            .find_map(|(y, row)| Some((row.iter().position(|role| role.blocks())?, y)));
        let (foot_x, foot_y) = foot.unwrap_or((0, rows.len() - 1));
        let mut cells = Vec::new();
        for (y, row) in (0..).zip(rows) {
            for (x, &role) in (0..).zip(row) {
                let id = origin + y * self.columns + x;
                let frames: Vec<Canvas> =
                    picture.frames.iter().map(|frame| frame.crop(x * TILE, y * TILE, TILE, TILE)).collect();
                if frames.iter().any(|frame| *frame != Canvas::new(TILE, TILE)) {
                    cells.push(Cell { id, role, corners: 0, offset: (x - foot_x as i32, y - foot_y as i32) });
                }
                self.add(id, frames, role, picture);
            }
        }
        cells
    }

    /// Gives the later frames of every tile that moves a place of their own, from the id `next` on.
    fn add_frames(&mut self, mut next: i32) {
        let mut later = Vec::new();
        for (&id, tile) in &self.tiles {
            if tile.frames.iter().any(|frame| *frame != tile.frames[0]) {
                let mut ids = vec![id];
                for frame in &tile.frames[1..] {
                    later.push((next, Tile { frames: vec![frame.clone()], properties: Vec::new(), ..*tile }));
                    ids.push(next);
                    next += 1;
                }
                self.animations.insert(id, ids);
            }
        }
        self.tiles.extend(later);
    }

    pub fn save(&self, folder: &Path, scale: i32) {
        let name = self.name;
        let (width, height) = self.size;
        let columns = self.columns;
        let count = self.count();
        let mut sheet = Canvas::new(columns * width, count / columns * height);
        let mut xml = format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<tileset version=\"1.8\" name=\"{name}\" \
             tilewidth=\"{}\" tileheight=\"{}\" tilecount=\"{count}\" columns=\"{columns}\">\n \
             <image source=\"{name}.png\" width=\"{}\" height=\"{}\"/>\n",
            width * scale,
            height * scale,
            sheet.width * scale,
            sheet.height * scale,
        );
        for (&id, tile) in &self.tiles {
            sheet.stamp(&tile.frames[0], id % columns * width, id / columns * height);
            xml += &self.tile_xml(id, tile);
        }
        xml += &self.terrain_xml();
        sheet.save_at(&folder.join(name).with_extension("png"), scale as u32);
        super::write(&folder.join(name).with_extension("tsx"), &(xml + "</tileset>\n"));
    }

    fn tile_xml(&self, id: i32, tile: &Tile) -> String {
        let mut xml = match tile.role {
            Role::Low => super::properties_xml(&[("low", "true"), ("solid", "true")], "  "),
            Role::Solid => super::properties_xml(&[("solid", "true")], "  "),
            _ => super::properties_xml(&tile.properties, "  "),
        };
        if let Some(frames) = self.animations.get(&id) {
            xml += "  <animation>\n";
            for frame in frames {
                xml += &format!("   <frame tileid=\"{frame}\" duration=\"{}\"/>\n", tile.pace);
            }
            xml += "  </animation>\n";
        }
        if xml.is_empty() { xml } else { format!(" <tile id=\"{id}\">\n{xml} </tile>\n") }
    }

    fn terrain_xml(&self) -> String {
        let mut xml = String::new();
        for (name, cells) in &self.pieces {
            let Some(Cell { id: icon, .. }) = cells.iter().find(|cell| cell.corners == FULL) else {
                continue;
            };
            xml += &format!("  <wangset name=\"{name}\" type=\"corner\" tile=\"{icon}\">\n");
            xml += &format!(
                "   <wangcolor name=\"{name}\" color=\"#ff7700\" tile=\"{icon}\" probability=\"1\"/>\n"
            );
            for Cell { id, corners, .. } in cells {
                let [nw, ne, sw, se] = [0, 1, 2, 3].map(|bit| corners >> bit & 1);
                xml += &format!("   <wangtile tileid=\"{id}\" wangid=\"0,{ne},0,{se},0,{sw},0,{nw}\"/>\n");
            }
            xml += "  </wangset>\n";
        }
        if xml.is_empty() { xml } else { format!(" <wangsets>\n{xml} </wangsets>\n") }
    }
}
