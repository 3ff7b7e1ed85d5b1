//! Writes the objects of a plan: `object ID NAME CLASS X,Y KEY=VALUE...`.
//!
//! `X,Y` is the top left tile, and the class `-` is none. Saves refer to ids, so an object keeps its
//! own for good. Every key becomes a Tiled property, but for these three:
//!
//! | Key | Meaning |
//! |---|---|
//! | `size=W,H` | The tiles that it covers, if more than one |
//! | `tile=NAME` | It is a tile object showing that picture, at the picture's size |
//! | `polygon=X,Y/X,Y/...` | It is a polygon from its own tile's centre through those of the others |

use super::art::TILE;
use super::plan::Shelf;
use super::setting;

fn pixels(tiles: &str, side: i32) -> (i32, i32) {
    let (x, y) = tiles.split_once(',').expect("two numbers with a comma");
    let scale = |n: &str| n.parse::<i32>().expect("a number of tiles") * side;
    (scale(x), scale(y))
}

pub fn xml(id: i32, words: &[&str], shelf: &mut Shelf, scale: i32) -> String {
    let side = TILE * scale;
    let pixels = |tiles: &str| pixels(tiles, side);
    let [name, class, place, settings @ ..] = words else {
        panic!("object {id} needs a name, class and place")
    };
    let (x, y) = pixels(place);
    let mut head = format!("  <object id=\"{id}\" name=\"{name}\"");
    if *class != "-" {
        head += &format!(" type=\"{class}\"");
    }
    let mut properties: Vec<_> =
        settings.iter().map(|word| word.split_once('=').expect("KEY=VALUE")).collect();
    properties.retain(|(key, _)| !matches!(*key, "size" | "tile" | "polygon"));
    properties.sort_unstable();
    let mut body = super::properties_xml(&properties, "   ");
    if let Some(picture) = setting(settings, "tile") {
        let (set, cells) = shelf.find(picture);
        let gid = cells[0].id;
        let width = set.size.0 * scale;
        let height = set.size.1 * scale;
        head +=
            &format!(" gid=\"{gid}\" x=\"{x}\" y=\"{}\" width=\"{width}\" height=\"{height}\"", y + height);
    } else if let Some(corners) = setting(settings, "polygon") {
        let points: String =
            corners.split('/').map(pixels).map(|(u, v)| format!(" {},{}", u - x, v - y)).collect();
        head += &format!(" x=\"{}\" y=\"{}\"", x + side / 2, y + side / 2);
        body += &format!("   <polygon points=\"0,0{points}\"/>\n");
    } else {
        let (width, height) = pixels(setting(settings, "size").unwrap_or("1,1"));
        head += &format!(" x=\"{x}\" y=\"{y}\" width=\"{width}\" height=\"{height}\"");
    }
    if body.is_empty() { format!("{head}/>\n") } else { format!("{head}>\n{body}  </object>\n") }
}
