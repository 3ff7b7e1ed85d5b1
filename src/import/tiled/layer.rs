//! Flattens groups into a list of layers, and builds the tile and image layers.

use super::MapReader;
use super::data::{self, Chunk};
use super::element::Element;
use super::guesses;
use super::reading::{NamedLayers, is_among};
use super::start::{StartCandidate, StartRank};
use super::survey::LayerNotes;
use super::tileset::ID_BITS;
use super::words::{self, Walls};
use super::{MapBuilder, appearance, check_size, conventions, pixels, unsupported};
use crate::content::bake::{TileKind, Tint, UNTINTED};
use crate::content::cells::Cells;
use crate::content::map::{Depth, Layer, LayerContent, NO_PARALLAX, Tiles};
use crate::content::value::{CustomProperties, flag};
use crate::error::{Error, Result};
use crate::gfx::BlendMode;
use crate::limits;
use crate::math::{Point, Rect, Tile, TileRect};
use std::collections::HashMap;
use std::path::Path;
use std::sync::Arc;

/// What a layer takes from itself and the groups round it.
#[derive(Clone, Copy)]
pub struct LayerStyle {
    pub visible: bool,
    marker: bool,
    pub blocks: bool,
    /// What the words in the layer's name say of walls.
    walls: Walls,
    /// A property says that it does not block.
    is_open: bool,
    may_be_floor: bool,
    depth: Depth,
    is_roof_by_word: bool,
    pub offset: [f64; 2],
    parallax: [f64; 2],
    tint: [f64; 4],
    pub mode: BlendMode,
}

impl LayerStyle {
    const PLAIN: LayerStyle = LayerStyle {
        visible: true,
        marker: false,
        blocks: false,
        walls: Walls::Unsaid,
        is_open: false,
        may_be_floor: false,
        depth: Depth::Ground,
        is_roof_by_word: false,
        offset: [0.0; 2],
        parallax: [1.0; 2],
        tint: [1.0; 4],
        mode: BlendMode::Normal,
    };

    fn inside(self, element: &Element, custom: &CustomProperties) -> Result<LayerStyle> {
        let name = element.name();
        let offset = element.pair(["offsetx", "offsety"], 0.0)?;
        let parallax = element.pair(["parallaxx", "parallaxy"], 1.0)?;
        let mut tint =
            element.color("tintcolor")?.unwrap_or(UNTINTED).map(|channel| f64::from(channel) / 255.0);
        tint[3] *= element.number("opacity", 1.0)?.clamp(0.0, 1.0);
        let marker = element.tag != "objectgroup" && conventions::marks_walls(name);
        let of_shapes = element.tag == "objectgroup" && conventions::holds_wall_shapes(name);
        let blocks = marker
            || of_shapes
            || conventions::is_blocking(name)
            || conventions::is_wall_class(&element.class());
        let named_depth = conventions::depth(name).unwrap_or(self.depth);
        Ok(LayerStyle {
            visible: self.visible && element.flag("visible", true),
            marker: self.marker || marker || (element.tag == "layer" && conventions::marks_start(name)),
            blocks: flag(custom, "solid").unwrap_or(self.blocks || blocks),
            depth: match flag(custom, "foreground") {
                Some(true) => Depth::Foreground,
                Some(false) if named_depth == Depth::Foreground => Depth::Ground,
                _ => named_depth,
            },
            offset: [0, 1].map(|axis| self.offset[axis] + offset[axis]),
            parallax: [0, 1].map(|axis| (self.parallax[axis] * parallax[axis]).clamp(-100.0, 100.0)),
            tint: [0, 1, 2, 3].map(|channel| self.tint[channel] * tint[channel]),
            mode: match unsupported::mode(element).unwrap_or_default() {
                BlendMode::Normal => self.mode,
                own => own,
            },
            ..self
        })
    }

    /// Adds what the words in the layer's name and properties say. The properties `solid` and `foreground` override
    /// them.
    fn read_words(&mut self, element: &Element, custom: &CustomProperties, follows_guesses: bool) {
        let name = element.name();
        let class = element.get("class").unwrap_or_default();
        let mut named = words::walls(name).max(words::walls(class));
        if follows_guesses && named == Walls::Unsaid {
            named = guesses::walls(element);
        }
        let is_roof =
            words::is_roof(name) || words::is_roof(class) || (follows_guesses && guesses::is_roof(name));
        let said = flag(custom, "solid").or_else(|| words::says_wall(custom));
        self.is_open = said.map_or(self.is_open, |blocks| !blocks);
        self.walls = if self.is_open { Walls::Unsaid } else { self.walls.max(named) };
        self.may_be_floor = said.is_none() && words::is_walkable(name);
        if self.marker && self.blocks {
            self.walls = Walls::Marked;
        }
        // Shapes and hidden tiles are never seen, so a `Walls` layer of them can only be meant to block.
        let is_unseen = match &*element.tag {
            "objectgroup" => element.all("object").all(|object| object.get("gid").is_none()),
            tag => tag == "layer" && !self.visible,
        };
        let is_named = self.walls >= Walls::Solid || (self.walls == Walls::Likely && is_unseen);
        self.blocks = said.unwrap_or(self.blocks || is_named);

        if flag(custom, "foreground").is_some() || conventions::depth(name).is_some() {
            self.is_roof_by_word = false;
        } else if words::says_roof(custom) {
            self.depth = Depth::Foreground;
        } else if self.depth == Depth::Ground && is_roof {
            self.depth = Depth::Foreground;
            self.is_roof_by_word = true;
        }
    }

    pub fn tint(&self) -> Tint {
        self.tint.map(|share| (share * 255.0).round() as u8)
    }

    /// The tint of an object, which has an opacity of its own.
    pub fn tint_of(mut self, object: &Element) -> Result<Tint> {
        self.tint[3] *= object.number("opacity", 1.0)?.clamp(0.0, 1.0);
        Ok(self.tint())
    }
}

pub struct LayerPlan<'a> {
    element: &'a Element<'a>,
    style: LayerStyle,
    chunks: Vec<Chunk>,
}

/// The number that a layer gives each global id, or 0. Nearly all ids are small, and need no hashing.
#[derive(Default)]
struct KindNumbers {
    small: Vec<u32>,
    large: HashMap<u32, u32>,
}

impl KindNumbers {
    fn of(&mut self, gid: u32) -> &mut u32 {
        const MOST_SMALL: usize = 8192;
        let index = gid as usize;
        if index >= MOST_SMALL {
            return self.large.entry(gid).or_default();
        }
        if index >= self.small.len() {
            self.small.resize((index + 1).next_power_of_two(), 0);
        }
        &mut self.small[index]
    }
}

/// Puts the number of its kind in place of each cell's global id. Also gives each kind's global id and first cell.
fn number_kinds(gids: Vec<u32>) -> (Cells, Vec<(u32, usize)>) {
    let mut numbers = KindNumbers::default();
    let mut used = Vec::new();
    let cells = Cells::new(gids, |index, gid| {
        let number = numbers.of(gid);
        if *number == 0 && gid & ID_BITS != 0 {
            used.push((gid, index));
            *number = used.len() as u32;
        }
        *number
    });
    (cells, used)
}

fn about<'a>(layer: &'a Element) -> impl Fn(Error) -> Error + use<'a> {
    let name = layer.name();
    let line = layer.line;
    move |error| error.about(format!("layer `{name}`")).on_line(line)
}

/// Lists the map's layers from the bottom up, with groups flattened.
pub fn plan<'a>(root: &'a Element, reader: &mut MapReader, path: &Path) -> Result<Vec<LayerPlan<'a>>> {
    let mut plans = Vec::new();
    // What is left of each open group, and the style that it passes on.
    let mut open = vec![(root.children.iter(), LayerStyle::PLAIN)];
    while let Some((children, outer)) = open.last_mut() {
        let Some(element) = children.next() else {
            open.pop();
            continue;
        };
        if !["group", "layer", "objectgroup", "imagelayer"].contains(&&*element.tag) {
            continue;
        }
        let custom = reader.classes.custom("layer", &element.class(), element.custom(), path);
        let mut style = outer.inside(element, &custom)?;
        if reader.reads_words() {
            style.read_words(element, &custom, reader.follows_guesses());
        }
        if reader.options.reading.named != NamedLayers::default() {
            *reader.layer_names.entry(element.name().to_owned()).or_default() |= element.tag != "imagelayer";
        }
        if is_among(&reader.options.reading.named.walls, element.name()) {
            style.blocks = true;
            style.may_be_floor = false;
        }
        if is_among(&reader.options.reading.named.roofs, element.name()) {
            style.depth = Depth::Foreground;
            style.is_roof_by_word = false;
        }

        let is_like_walls = || {
            guesses::walls(element) != Walls::Unsaid
                || (reader.options.is_bare && guesses::has_idle_shapes(element))
        };
        if reader.reads_words() && !style.blocks && !style.is_open && is_like_walls() {
            let warning =
                Error::new(format!("the layer `{}` looks like walls, but does not block", element.name()))
                    .help("give it the property `solid`, true or false, or name it with --walls");
            reader.warn_of_play(warning.at(path, element.line));
        }
        if element.tag == "group" {
            limits::NESTING.check("this group", open.len()).map_err(|error| error.on_line(element.line))?;
            open.push((element.children.iter(), style));
        } else {
            plans.push(LayerPlan { element, style, chunks: Vec::new() });
        }
    }
    Ok(plans)
}

/// Decodes every tile layer, once all that they declare is known to be within the limits, and gives the map's bounds.
pub fn decode(plans: &mut [LayerPlan], size: [u32; 2], infinite: bool) -> Result<TileRect> {
    let layers = plans.iter().filter(|plan| plan.element.tag != "objectgroup").count();
    let mut plans: Vec<&mut LayerPlan> =
        plans.iter_mut().filter(|plan| plan.element.tag == "layer").collect();
    if !infinite {
        check_size(size, layers)?;
    }
    let declared =
        plans.iter().map(|plan| data::declared(plan.element, size, infinite).map_err(about(plan.element)));
    let declared = declared.collect::<Result<Vec<_>>>()?;
    limits::MAP_CELLS
        .check("the map", declared.iter().flatten().map(|(_, rect)| rect.count() as u64).sum::<u64>())?;
    for (plan, holders) in plans.iter_mut().zip(declared) {
        let Some(data) = plan.element.child("data") else { continue };
        let chunks = holders.into_iter().map(|(holder, rect)| data::decode(data, holder, rect));
        plan.chunks = chunks.collect::<Result<_>>().map_err(about(plan.element))?;
    }
    if !infinite {
        return Ok(TileRect { min: Tile::ZERO, max: Tile::new(size[0] as i32, size[1] as i32) });
    }
    let extent = data::used_tiles(plans.iter().flat_map(|plan| &plan.chunks));
    let bounds = data::whole_blocks(extent);
    check_size([bounds.width() as u32, bounds.height() as u32], layers).map(|()| extent)
}

impl MapBuilder<'_, '_> {
    pub(super) fn add_layer(&mut self, LayerPlan { element, mut style, chunks }: LayerPlan) -> Result<()> {
        let offset = pixels(style.offset, self.map.scale);
        let mut note = LayerNotes {
            walls: style.walls,
            is_open: style.is_open,
            is_roof_by_word: style.is_roof_by_word,
            may_be_floor: style.may_be_floor,
            appearances: Vec::new(),
        };
        let body = match &*element.tag {
            "layer" => self
                .tiles(element, chunks, &mut style, offset, &mut note)
                .map(|tiles| Some(LayerContent::Tiles(tiles))),
            "imagelayer" => self.image(element, &style, offset),
            _ => self.objects(element, &style).map(|scenery| Some(LayerContent::Objects(scenery))),
        };
        let Some(body) = body.map_err(about(element))? else { return Ok(()) };
        self.notes.push(note);
        self.map.layers.push(Layer {
            name: element.name().to_owned(),
            visible: style.visible,
            marker: style.marker,
            drawn: !style.marker,
            blocks: style.blocks,
            depth: style.depth,
            offset,
            parallax: style.parallax.map(|factor| (factor * f64::from(NO_PARALLAX)).round() as i32),
            tint: style.tint(),
            mode: style.mode,
            body,
        });
        Ok(())
    }

    /// Ranks a tile layer as a mark of the start. A layer with more tiles than one figure needs is scenery.
    fn start_rank(&self, name: &str, tiles: &Tiles, style: &LayerStyle) -> Option<StartRank> {
        const MOST_TILES: usize = 4;
        if conventions::marks_start(name) {
            return Some(StartRank::TileLayer);
        }
        let is_named = self.reader.reads_words() && !style.blocks && words::is_start(name);
        let count = || tiles.cells.iter().filter(|&&cell| cell != 0).count();
        (is_named && (1..=MOST_TILES).contains(&count())).then_some(StartRank::LayerWords)
    }

    fn tiles(
        &mut self,
        element: &Element,
        chunks: Vec<Chunk>,
        style: &mut LayerStyle,
        offset: Point,
        note: &mut LayerNotes,
    ) -> Result<Tiles> {
        let bounds = self.map.bounds;
        let size = self.map.tile_size();
        let cell = Rect::new(0, 0, size.x, size.y);
        let shift = cell.shifted(offset + Point::new(size.x / 2, size.y / 2)).tiles(size).min;
        let (cells, used) = number_kinds(data::flatten(chunks, bounds));
        let mut tiles = Tiles { cells, shift, ..Tiles::default() };
        tiles.kinds = self.kinds(&used, style.tint())?;
        // Only walls and bare maps are judged by their looks.
        if self.reader.reads_words() && (self.reader.options.is_bare || style.blocks) {
            for &(gid, _) in &used {
                let (tileset, id, _) = self.tilesets.find(gid)?;
                note.appearances.push(appearance::of_tile(tileset, id));
            }
        }
        tiles.overhang = tiles.kinds.iter().map(|kind| kind.look.bounds).fold(cell, Rect::union);
        tiles.spill = tiles
            .kinds
            .iter()
            .flat_map(|kind| &kind.shapes)
            .map(|(at, _)| *at)
            .filter(|at| *at != Tile::ZERO)
            .collect();
        tiles.spill.sort_unstable();
        tiles.spill.dedup();

        let spills = |kind: &Arc<TileKind>| cell.union(kind.footprint) != cell;
        if let Some(rank) = self.start_rank(element.name(), &tiles, style) {
            style.marker = true;
            self.starts.extend(tiles.cells.iter().position(|&cell| cell != 0).map(|index| StartCandidate {
                rank,
                tile: bounds.tile(index) + shift,
                source: format!("the layer `{}`", element.name()),
            }));
        } else if style.visible && !style.marker && tiles.kinds.iter().any(spills) {
            let mut painted = Ok(());
            tiles.cells.for_each_filled(|index, number| {
                let footprint = tiles.kinds[number as usize - 1].footprint;
                if footprint != cell && painted.is_ok() {
                    let corner = self.map.corner(bounds.tile(index));
                    painted = self.paint_under(footprint.shifted(corner + offset));
                }
            });
            painted?;
        }
        Ok(tiles)
    }

    /// Makes the kinds of tile that [`number_kinds`] has found.
    fn kinds(&mut self, used: &[(u32, usize)], tint: Tint) -> Result<Vec<Arc<TileKind>>> {
        let mut kinds = Vec::with_capacity(used.len());
        let mut assets = self.reader.assets.lock();
        for &(gid, cell) in used {
            let (tileset, id, flips) = self.tilesets.find(gid).map_err(|error| {
                let tile = self.map.bounds.tile(cell);
                error.about(format!("at {},{}", tile.x, tile.y))
            })?;
            let kind = assets.baker.shared_tile(tileset, id, flips, self.map.scale, tint)?;
            self.hold(size_of::<TileKind>() + 16 * kind.look.frame_count() + 160 * kind.shapes.len())?;
            kinds.push(kind);
        }
        Ok(kinds)
    }

    fn image(
        &mut self,
        element: &Element,
        style: &LayerStyle,
        offset: Point,
    ) -> Result<Option<LayerContent>> {
        let Some(image) = self.reader.image_of(element, &self.map.path)? else { return Ok(None) };
        let look = self.reader.assets.lock().baker.image(&image, self.map.scale, style.tint())?;
        let repeat = [element.flag("repeatx", false), element.flag("repeaty", false)];
        // An image with parallax is a backdrop, and gives no floor.
        let is_floor = style.visible && style.parallax == [1.0; 2] && style.depth != Depth::Foreground;
        if is_floor && self.reader.options.conventions.stated_sizes {
            // A picture's size must not affect play. So an image under all the tiles floors the whole map, and one over
            // them floors nothing.
            let has_tiles = |layer: &Layer| layer.tiles().is_some_and(|tiles| !tiles.kinds.is_empty());
            let is_ground =
                |layer: &Layer| layer.visible && !layer.marker && layer.depth != Depth::Foreground;
            if !self.map.layers.iter().any(|layer| is_ground(layer) && has_tiles(layer)) {
                self.map.painted.fill(true);
            }
        } else if is_floor {
            let own = look.bounds.shifted(offset).tiles(self.map.tile_size());
            let all = self.map.bounds;
            let [across, down] = repeat.map(|repeats| if repeats { all } else { own });
            self.paint(TileRect {
                min: Tile::new(across.min.x, down.min.y),
                max: Tile::new(across.max.x, down.max.y),
            });
        }
        Ok(Some(LayerContent::Image { look, repeat }))
    }

    /// Paints the cells whose centres a picture lies over.
    pub(super) fn paint_under(&mut self, picture: Rect) -> Result<()> {
        let size = self.map.tile_size();
        let centres = picture.shifted(Point::new(-size.x / 2, -size.y / 2));
        let tiles = TileRect {
            min: Rect { min: centres.min, max: centres.min }.tiles(size).max,
            max: centres.tiles(size).max,
        };
        // Painting a cell is far cheaper than outlining one.
        self.spend(tiles.overlap(self.map.bounds).count() / 32)?;
        self.paint(tiles);
        Ok(())
    }

    pub(super) fn spend(&mut self, cells: usize) -> Result<()> {
        self.covered += cells as u64;
        limits::COVERED_CELLS.check("the map", self.covered)
    }
}
