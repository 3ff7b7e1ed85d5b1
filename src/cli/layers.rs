//! What `tilewalk check` says of a bare map: what each layer was taken for, and where the hero starts.

use crate::content::bake::TileKind;
use crate::content::map::{Depth, LayerContent, Map};
use crate::error::{excerpt, printable};

pub fn describe(map: &Map) -> String {
    let name = |layer: usize| match map.layers[layer].name.as_str() {
        "" => "(no name)".to_owned(),
        name => printable(&excerpt(name)),
    };
    let width = (0..map.layers.len()).map(|layer| name(layer).chars().count()).max().unwrap_or(0);
    let mut text = "Layers, from the bottom:\n".to_owned();
    for layer in 0..map.layers.len() {
        text += &format!("  {:width$}  {}\n", name(layer), describe_layer(map, layer));
    }
    let why = map
        .start_mark
        .as_ref()
        .map_or("since nothing marks a start".to_owned(), |mark| format!("by {}", printable(mark)));
    text + &format!("The hero starts at {},{}, {why}.\n\n", map.start.x, map.start.y)
}

fn describe_layer(map: &Map, index: usize) -> String {
    let layer = &map.layers[index];
    let mut parts = Vec::new();
    match &layer.body {
        LayerContent::Tiles(_) if layer.blocks => parts.push("walls".to_owned()),
        LayerContent::Tiles(_) if !layer.drawn => parts.push("marks".to_owned()),
        LayerContent::Tiles(_) if layer.depth == Depth::Foreground => {}
        LayerContent::Tiles(_) => {
            let blocks =
                |kind: &&TileKind| kind.solid.unwrap_or(kind.collides || kind.low || !kind.shapes.is_empty());
            let count = map.bounds.tiles().filter_map(|tile| map.kind_at(index, tile)).filter(blocks).count();
            parts.push("ground".to_owned());
            parts.extend((count > 0).then(|| format!("with walls in {count} of its tiles")));
        }
        LayerContent::Image { .. } => parts.push("a picture".to_owned()),
        LayerContent::Objects(_) => {
            let objects = || map.objects.iter().filter(|object| object.layer == index);
            parts.push(match objects().filter(|object| object.properties.solid).count() {
                0 => "objects".to_owned(),
                solid => format!("walls in {solid} of {} objects", objects().count()),
            });
        }
    }
    match layer.depth {
        Depth::Foreground => parts.push("roofs".to_owned()),
        Depth::Fringe => parts.push("sorted with the characters".to_owned()),
        Depth::Ground => {}
    }
    if !layer.visible || !layer.drawn {
        parts.push("not drawn".to_owned());
    }
    parts.join(", ")
}
