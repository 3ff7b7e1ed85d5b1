//! Builds an object layer: what each object is, where it stands, what it covers and how it looks.

use super::element::Element;
use super::layer::LayerStyle;
use super::shape::{self, Shape, ShapeKind};
use super::start::{self, StartCandidate, StartRank};
use super::template::Instance;
use super::{MapBuilder, conventions, pixels, words};
use crate::content::bake::{self, Affine, corners};
use crate::content::cover::{self, Cover, Polygon, Run};
use crate::content::key;
use crate::content::map::{Class, Object, Picture, Scenery};
use crate::content::properties::{Behavior, Properties};
use crate::content::property::{Owner, Property};
use crate::content::value::{CustomProperties, Value};
use crate::error::{Error, Result, nearest};
use crate::import::Severity;
use crate::limits;
use crate::math::{Point, Rect, Tile};

/// What a tile object takes from its tile.
struct FromTile {
    class: String,
    custom: CustomProperties,
    outline: Shape,
    shapes: Vec<Polygon>,
    picture: Picture,
    /// The area that the tile gives a floor to, in screen pixels from its layer's origin.
    footprint: Rect,
}

/// What the name of an object layer says of the objects in it.
#[derive(Clone, Copy)]
struct LayerHints {
    /// The objects are monsters, lights or the like, and so are neither walls nor the start.
    is_of_others: bool,
    start: Option<StartRank>,
}

/// Estimates the bytes that an object holds, since a template, a tile or a class can give it many from a short file.
fn weight(object: &Object) -> usize {
    let mut bytes = object.name.len() + size_of_val(&object.route[..]);
    for (name, value) in &object.custom {
        bytes += size_of::<(String, Value)>() + name.len();
        if let Value::Text(text) = value {
            bytes += text.len();
        }
    }
    bytes + object.picture.as_ref().map_or(0, |picture| 16 * picture.look.frame_count())
}

/// Whether the words in an object's name, class or properties make it block, or stop it from blocking.
fn is_wall_by_words(object: &Object, class: &str, hints: LayerHints) -> Option<bool> {
    if words::is_sensor(&object.name, class, &object.custom) {
        return Some(false);
    }
    if hints.is_of_others {
        return None;
    }
    words::says_wall(&object.custom)
        .or((words::is_wall(class) || words::is_wall(&object.name)).then_some(true))
}

impl MapBuilder<'_, '_> {
    pub(super) fn objects(&mut self, layer: &Element, style: &LayerStyle) -> Result<Scenery> {
        let path = self.map.path.clone();
        let mut drawn = Vec::new();
        self.map.objects.reserve(layer.children.len());
        let hints = LayerHints {
            is_of_others: words::holds_others(layer.name()),
            start: start::rank_of_layer(layer),
        };
        for element in layer.all("object") {
            let instance = self.instance(element, &path, 0)?;
            let index = self.map.objects.len();
            let object = self.object(&instance, style, hints).map_err(|error| {
                error
                    .about(format!("object {}", element.get("id").unwrap_or("with no id")))
                    .on_line(element.line)
            })?;
            if object.picture.is_some() && instance.element.flag("visible", true) {
                drawn.push((instance.element.number("y", 0.0)?, index as u32));
            }
            if !object.name.is_empty() {
                self.map.names.entry(key(&object.name)).or_insert(index);
            }
            self.map.objects.push(object);
        }
        if layer.word("draworder") != "index" {
            drawn.sort_by(|a, b| a.0.total_cmp(&b.0));
        }
        let mut scenery =
            Scenery { order: drawn.into_iter().map(|(_, index)| index).collect(), ..Scenery::default() };
        for (rank, &index) in scenery.order.iter().enumerate() {
            let Some(picture) = &self.map.objects[index as usize].picture else { continue };
            let rect = picture.look.bounds.shifted(picture.at);
            let squares = rect.tiles(Scenery::SQUARE);
            self.hold(size_of::<u32>() * squares.count())?;
            for square in squares.tiles() {
                scenery.squares.entry(square).or_default().push(rank as u32);
            }
        }
        Ok(scenery)
    }

    fn object(&mut self, instance: &Instance, style: &LayerStyle, hints: LayerHints) -> Result<Object> {
        let element = &instance.element;
        let mut class = element.class();
        let mut custom = CustomProperties::new();
        let shows = style.visible && element.flag("visible", true);
        let mut footprint = None;
        let (outline, tile_shapes, picture) = match self.tile_of(instance, style)? {
            Some(tile) => {
                class = if class.is_empty() { tile.class } else { class };
                custom = tile.custom;
                footprint = shows.then(|| tile.footprint.shifted(pixels(style.offset, self.map.scale)));
                (tile.outline, tile.shapes, Some(tile.picture))
            }
            None => (Shape::read(element)?, Vec::new(), None),
        };
        element.add_custom_to(&mut custom);
        let custom = self.reader.classes.custom("object", &class, custom, &self.map.path);

        let to_tiles = Affine::shift(style.offset[0], style.offset[1]).then(self.map.scale.to_tiles());
        let farthest = limits::TILE_COORDINATE.most as f64 * 2.0;
        let tile_at = |point| {
            Tile::from(to_tiles.apply(point).map(|tiles| tiles.floor().clamp(-farthest, farthest) as i32))
        };
        let has_route = [ShapeKind::Polygon, ShapeKind::Polyline].contains(&outline.kind);
        let index = self.map.objects.len() as u32;
        let kind = self.reader.options.kinds.iter().position(|kind| kind.name == class);
        let mut object = Object {
            // An object in a very old or hand-typed map may have no id.
            id: element.count("id", Some(u32::MAX - index))?,
            name: element.name().to_owned(),
            class: if kind.is_some() { Class::Npc } else { conventions::class(&class, element.name()) },
            kind: kind.map(|index| index as _),
            layer: self.map.layers.len(),
            line: element.line,
            custom,
            tile: tile_at(outline.centre()),
            route: outline.points.iter().filter(|_| has_route).map(|&point| tile_at(point)).collect(),
            closed: outline.kind == ShapeKind::Polygon,
            picture,
            ..Object::default()
        };
        let is_wall = conventions::is_wall_class(&class) || (style.blocks && object.class == Class::Other);
        self.hold(weight(&object))?;

        object.properties = match kind {
            Some(kind) => self.reader.options.kinds[kind].properties.clone(),
            None if object.class == Class::Npc => Properties::of_character(),
            None => {
                Properties { solid: is_wall || (shows && !tile_shapes.is_empty()), ..Properties::default() }
            }
        };
        let mut rank =
            start::rank_by_whole_name(&class, &object.name).filter(|_| object.class == Class::Start);
        if self.reader.reads_words() {
            // An object with a script is a sign, whatever its name suggests.
            if object.class == Class::Other && !object.custom.contains_key("script") {
                if !hints.is_of_others && !object.custom.contains_key("solid") {
                    let own = start::rank_by_words(element, &class, &object.custom);
                    rank = own.into_iter().chain(hints.start).min();
                    // In a layer of starts, the one that is called a spawn is the first.
                    if own.is_some() && rank == Some(StartRank::LayerWords) {
                        rank = Some(StartRank::Words);
                    }
                }
                object.properties.solid =
                    is_wall_by_words(&object, &class, hints).unwrap_or(object.properties.solid);
            }
            if rank.is_some_and(|rank| rank < StartRank::Spawn) {
                object.properties.solid = false;
                object.picture = None;
                footprint = None;
            }
        }
        if let Some(footprint) = footprint {
            self.paint_under(footprint)?;
        }
        self.read_properties(&mut object, &class);
        if let Some(rank) = rank {
            self.starts.push(StartCandidate {
                rank,
                tile: object.tile,
                source: format!("the object `{}`", object.label()),
            });
        }

        match object.class {
            Class::Start | Class::Npc => {}
            Class::Other if !object.custom.contains_key("encounters") => {}
            Class::Door | Class::Sign | Class::Trigger | Class::Other => {
                let covers = self.covers(&outline.outlines(), to_tiles)?;
                let mut tiles =
                    covers.iter().filter(|run| run.cover.holds_centre()).flat_map(Run::tiles).peekable();
                let at_least = tiles.peek().is_none().then_some(object.tile);
                self.map.zones.extend(tiles.chain(at_least).map(|tile| (tile, index)));
            }
        }
        // An object that is not solid now still needs its shape if a script could make it solid later.
        let feels = object.properties.on_touch.is_some() || object.properties.on_hit.is_some();
        let may_block = object.properties.solid
            || feels
            || object.picture.is_some()
            || object.custom.contains_key("solid")
            || !object.name.is_empty();
        if may_block && ![Class::Npc, Class::Start].contains(&object.class) {
            let outlines = if tile_shapes.is_empty() { outline.outlines() } else { tile_shapes };
            let mut covers = self.covers(&outlines, to_tiles)?;
            // A point can be touched too.
            if covers.is_empty() && feels {
                covers.push(Run { first: object.tile, length: 1, cover: Cover::Full });
            }
            for run in covers {
                self.map.obstacles.add(index, run);
            }
        }
        Ok(object)
    }

    fn read_properties(&mut self, object: &mut Object, class: &str) {
        let mut properties = std::mem::take(&mut object.properties);
        let place = |error: Error| {
            error.about(format!("object `{}`", object.label())).at(&self.map.path, object.line)
        };
        for (name, value) in &object.custom {
            let own_words = &self.reader.options.own_words;
            let is_own = if object.class == Class::Npc {
                own_words.has_on_character(name)
            } else {
                own_words.has(name)
            };
            let applies = !is_own
                && Property::named(name).is_some_and(|own| own.is_read_on(Owner::Object(object.class)));
            if let Some(Err(error)) = applies.then(|| properties.set(name, value)) {
                self.reader.problems.report(Severity::Fatal, place(error));
            }
        }
        let classes = || {
            let kinds = self.reader.options.kinds.iter().map(|kind| kind.name.as_str());
            let mut names: Vec<&str> = conventions::class_names();
            names.extend(kinds);
            names
        };
        if object.class == Class::Other
            && class.len() > 2
            && let Some(near) = nearest(class, &classes())
        {
            let error = Error::new(format!("the class `{class}` means nothing to the engine"));
            self.reader.warn_of_play(place(error.help(format!("did you mean `{near}`?"))));
        }
        if object.class == Class::Other && properties.script.is_some() {
            object.class = Class::Sign;
        }
        if properties.pushable && !object.custom.contains_key("behavior") && object.kind.is_none() {
            properties.behavior = Behavior::Still;
        }
        object.properties = properties;
    }

    fn covers(&mut self, outlines: &[Polygon], to_tiles: Affine) -> Result<Vec<Run>> {
        let mut covers = Vec::new();
        for outline in outlines.iter().map(|outline| to_tiles.polygon(outline)) {
            self.spend(cover::reach(&outline, self.map.bounds).count() * outline.len().div_ceil(32))?;
            covers.extend(cover::rasterize(&outline, self.map.bounds));
        }
        Ok(covers)
    }

    fn tile_of(
        &mut self,
        Instance { element, tilesets }: &Instance,
        style: &LayerStyle,
    ) -> Result<Option<FromTile>> {
        let gid = element.count("gid", Some(0))?;
        if gid == 0 {
            return Ok(None);
        }
        let (tileset, id, flips) = tilesets.as_deref().unwrap_or(&self.tilesets).find(gid)?;
        let written = element.pair(["width", "height"], 0.0)?;
        let placement = shape::placement(element)?;
        // Gives the object's size and its transform to the layer, for a tile whose own size is `own`.
        let lay = |own: Point| {
            let size = [(written[0], own.x), (written[1], own.y)]
                .map(|(side, own)| if side > 0.0 { side } else { own.into() });
            (size, Affine::shift(-size[0] * tileset.anchor[0], -size[1] * tileset.anchor[1]).then(placement))
        };
        // The picture depends only on the fractional part of the position, so that like objects share one.
        let zoom = self.map.scale.to_screen();
        let on_screen = |own: Point| {
            let (size, to_layer) = lay(own);
            let to_screen = to_layer.then(zoom);
            let at = to_screen.apply([0.0; 2]).map(|value| value.floor().clamp(-1e8, 1e8));
            let place = move |picture: Point| {
                bake::fit(tileset, picture, flips, size).then(to_screen).then(Affine::shift(-at[0], -at[1]))
            };
            (Point::from(at.map(|value| value as i32)), place)
        };
        let (at, place) = on_screen(bake::picture(tileset, id)?.1.size());
        let look = self.reader.assets.lock().baker.look(tileset, id, style.tint_of(element)?, place)?;

        let own = bake::play_size(tileset, id)?;
        let (size, to_layer) = lay(own);
        let (corner, place) = on_screen(own);
        let info = tileset.tiles.get(&id);
        let shapes_to_layer = bake::fit(tileset, own, flips, size).then(to_layer);
        let custom =
            info.map(|info| if element.class().is_empty() { &info.custom } else { &info.own_custom });
        let mut custom = custom.map(|own| CustomProperties::clone(own)).unwrap_or_default();
        for name in ["sheet", "map"] {
            if let Some(Value::Text(written)) = custom.get_mut(name)
                && written.contains('.')
                && !matches!(self.reader.files.look_for(&self.map.path, written), Ok(Some(_)))
            {
                *written = self.reader.seen_from(&self.map.path, &tileset.path, written);
            }
        }
        Ok(Some(FromTile {
            class: info.map(|info| info.class.clone()).unwrap_or_default(),
            custom,
            footprint: bake::footprint(tileset, id, place)?.shifted(corner),
            outline: Shape { kind: ShapeKind::Filled, points: to_layer.polygon(&corners(size)) },
            shapes: info
                .iter()
                .flat_map(|info| &info.shapes)
                .map(|shape| shapes_to_layer.polygon(shape))
                .collect(),
            picture: Picture {
                look,
                at,
                mode: style.mode,
                upright: element.number("rotation", 0.0)? % 360.0 == 0.0,
            },
        }))
    }
}
