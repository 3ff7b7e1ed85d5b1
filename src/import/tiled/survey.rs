//! Confirms or rejects what the words in layers' names suggest, by looking at the whole map.

use super::appearance::{self, Appearance};
use super::words::Walls;
use super::{guesses, start};
use crate::content::key;
use crate::content::map::{Depth, Layer, Map};
use crate::content::terrain::{Blockage, Terrain};
use crate::error::Error;
use crate::math::Tile;

/// What is known of a layer only while its map is read.
#[derive(Default)]
pub struct LayerNotes {
    pub walls: Walls,
    /// A property says that the layer does not block.
    pub is_open: bool,
    /// The layer is a roof only because of a word in its name.
    pub is_roof_by_word: bool,
    /// The layer blocks only because it is called `walkable`, so it may really be the floor.
    pub may_be_floor: bool,
    /// The appearance of each kind of tile in the layer.
    pub appearances: Vec<Appearance>,
}

/// The cells of the map in which a layer has a tile.
fn cells(map: &Map, layer: usize) -> impl Iterator<Item = Tile> {
    let tiles = map.layers[layer].tiles();
    tiles.into_iter().flat_map(|tiles| {
        map.bounds.tiles().filter(|&tile| tiles.kind(map.bounds, tile - tiles.shift).is_some())
    })
}

fn is_mostly(map: &Map, layer: usize, is_so: impl Fn(Tile) -> bool) -> bool {
    cells(map, layer).filter(|&tile| is_so(tile)).count() * 2 > cells(map, layer).count()
}

/// Whether anything but a layer's own tile gives a cell a floor.
fn has_floor_besides(map: &Map, layer: Option<usize>, tile: Tile) -> bool {
    let floors =
        |own: usize| map.layers[own].visible && !map.layers[own].marker && map.kind_at(own, tile).is_some();
    map.bounds.index(tile).is_some_and(|index| map.painted[index])
        || (0..map.layers.len()).any(|own| Some(own) != layer && floors(own))
}

/// Decides which layers of walls are drawn, and which supposed walls and roofs are neither. Pictures have a say only in
/// what is drawn, since art must not affect play.
pub fn settle_layers(map: &mut Map, notes: &[LayerNotes]) {
    for (index, note) in notes.iter().enumerate() {
        let layer = &map.layers[index];
        if layer.tiles().is_none() {
            continue;
        }
        if layer.blocks && note.walls >= Walls::Solid {
            let is_only_cover = is_mostly(map, index, |tile| !has_floor_besides(map, Some(index), tile));
            let layer = &mut map.layers[index];
            layer.drawn = appearance::is_art(note.walls, layer.tint[3], &note.appearances, is_only_cover);
            // Collision marks lie over or under art. A `walkable` layer with nothing else there is therefore the floor.
            if note.may_be_floor && is_only_cover && layer.visible {
                layer.blocks = false;
                layer.marker = false;
                layer.drawn = true;
            }
        }
        // A layer such as `Roofs` whose tiles mostly collide cannot be walked behind, so it is not drawn over the
        // characters.
        let collides = |tile| map.kind_at(index, tile).is_some_and(|kind| kind.collides);
        if note.is_roof_by_word && is_mostly(map, index, collides) {
            map.layers[index].depth = Depth::Ground;
        }
    }
}

/// Makes a layer such as `Walls` block, unless the map has its own way to say where it does. Says whether any did.
pub fn guess_walls(map: &mut Map, notes: &[LayerNotes], terrain: &Terrain, start: Option<Tile>) -> bool {
    let mut has_guessed = false;
    for (index, note) in notes.iter().enumerate() {
        let layer = &map.layers[index];
        if note.walls != Walls::Likely || layer.blocks || layer.depth == Depth::Foreground {
            continue;
        }
        let is_its_outline =
            |other: &Layer| other.blocks && other.tiles().is_none() && key(&other.name) == key(&layer.name);
        if map.layers.iter().any(is_its_outline) {
            continue;
        }
        let is_free = |tile| map.kind_at(index, tile).is_none();
        let leaves_room = map.bounds.tiles().any(|tile| terrain.is_open(tile) && is_free(tile));
        if leaves_room && start.is_none_or(is_free) && is_mostly(map, index, |tile| terrain.is_clear(tile)) {
            map.layers[index].blocks = true;
            has_guessed = true;
        }
    }
    has_guessed
}

/// Takes layers such as `Trees` and `Buildings` for likely walls, unless later layers cover most of their tiles, as land
/// covers the sea. This is the last resort on a map with no other walls.
pub fn suspect_scenery(map: &Map, notes: &mut [LayerNotes]) {
    for (index, note) in notes.iter_mut().enumerate() {
        let is_over = |later: usize, tile| {
            map.layers[later].depth == Depth::Ground && map.kind_at(later, tile).is_some()
        };
        let is_covered = |tile| (index + 1..map.layers.len()).any(|later| is_over(later, tile));
        let is_scenery = guesses::is_scenery(&map.layers[index].name) && cells(map, index).next().is_some();
        if is_scenery && !note.is_open && !is_mostly(map, index, is_covered) {
            note.walls = Walls::Likely;
        }
    }
}

/// Gives the terrain with a wall in every cell that shows only blank tiles, so that the hero does not start there. It
/// gives `None` if there are no blank tiles, or too little room would be left.
pub fn without_blanks(map: &Map, notes: &[LayerNotes], terrain: &Terrain) -> Option<Terrain> {
    // If less room than this is left, the blank tiles are a dark floor and the others are its ornaments.
    const SMALLEST_ROOM: usize = 9;
    if !notes.iter().any(|note| note.appearances.contains(&Appearance::Blank)) {
        return None;
    }
    let shows = |layer: usize, tile: Tile| {
        let own = &map.layers[layer];
        let tiles = own.tiles().filter(|_| own.visible && own.drawn && own.depth != Depth::Foreground)?;
        let number = tiles.cells[map.bounds.index(tile - tiles.shift)?].checked_sub(1)?;
        Some(notes[layer].appearances[number as usize] != Appearance::Blank)
    };
    let is_seen = |tile: Tile| {
        map.bounds.index(tile).is_some_and(|index| map.painted[index])
            || (0..map.layers.len()).any(|layer| shows(layer, tile) == Some(true))
    };
    let is_open = |tile: Tile| terrain.is_open(tile) && is_seen(tile);
    let groups = map.bounds.tiles().map(|tile| u32::from(is_open(tile))).collect();
    let seen =
        Terrain::new(
            map.bounds,
            groups,
            |tile| if is_open(tile) { Blockage::default() } else { Blockage::WALL },
        );
    (start::largest_area(&seen).len() >= SMALLEST_ROOM).then_some(seen)
}

/// Gives a warning if nothing but empty cells stops the hero.
pub fn lack_of_walls(map: &Map, terrain: &Terrain) -> Option<Error> {
    const MOST_LISTED: usize = 12;
    let is_wall = |tile| !terrain.is_clear(tile) && has_floor_besides(map, None, tile);
    let marks_some = |layer: usize| map.layers[layer].blocks && cells(map, layer).next().is_some();
    if map.bounds.tiles().any(is_wall) || (0..map.layers.len()).any(marks_some) {
        return None;
    }
    let names = map.layers.iter().filter(|layer| !layer.name.is_empty()).take(MOST_LISTED);
    let names: Vec<String> = names.map(|layer| format!("`{}`", layer.name)).collect();
    let mut help = "name their layer with --walls LAYER, or give their tiles the property `solid`".to_owned();
    if !names.is_empty() {
        help += &format!("; the layers are {}", names.join(", "));
    }
    Some(
        Error::new("no walls were found, so the hero walks through everything").in_file(&map.path).help(help),
    )
}

/// Says which layers of scenery were taken for the walls.
pub fn guessed_walls(map: &Map) -> Error {
    let guessed = map.layers.iter().filter(|layer| layer.blocks && guesses::is_scenery(&layer.name));
    let names: Vec<String> = guessed.map(|layer| format!("`{}`", layer.name)).collect();
    Error::new(format!("nothing marks the walls, so that {} should block is a guess", names.join(" and ")))
        .in_file(&map.path)
        .help("name their layer with --walls LAYER, or give their tiles the property `solid`")
}
