//! Turns a plan from `plans/` into a Tiled map.
//!
//! Lines that start with `|` chart the land: each letter is the top left corner of a tile, and the
//! last row and column close the map. The other lines are orders, where `NAMES` is one picture or
//! several to choose from, with commas between them:
//!
//! | Order | Meaning |
//! |---|---|
//! | `terrain NAME LETTERS [LAYER]` | Lays a terrain over the corners with those letters; `*` is all |
//! | `put NAMES X,Y...` | Stands a picture with its foot on each tile; `X` and `Y` may be ranges like `3-9` |
//! | `plant NAMES LETTERS` | Fills that land with staggered columns of trees |
//! | `scatter NAMES LETTERS PERCENT` | Strews a share of the bare tiles of that land |
//! | `remove X,Y...` | Takes away the pictures that stand on those tiles so far |
//! | `simple layers` | Flat pictures share the layer `things`, for a map in which none overlap |
//! | `property NAME VALUE` | Gives the map a property, such as `music` |
//! | `object ...` | See [`super::objects`] |

use super::art::Role;
use super::terrain::FULL;
use super::tileset::{Cell, Tileset};
use super::{objects, scramble};
use std::collections::{BTreeMap, BTreeSet};

/// The letter of water, in which no tree is planted.
const WATER: &str = "~";

type Place = (i32, i32);
type Layer = BTreeMap<Place, i32>;

/// The tilesets that a map draws on, which take their global ids in the order of first use.
pub struct Shelf<'a> {
    all: &'a [Tileset],
    used: Vec<&'a Tileset>,
}

impl<'a> Shelf<'a> {
    /// A picture's tileset, and its tiles with their global ids.
    pub fn find(&mut self, name: &str) -> (&'a Tileset, Vec<Cell>) {
        let set = self.all.iter().find(|set| set.pieces.contains_key(name));
        let set = set.unwrap_or_else(|| panic!("no tileset has {name:?}"));
        if !self.used.iter().any(|used| used.name == set.name) {
            self.used.push(set);
        }
        let before: i32 =
            self.used.iter().take_while(|used| used.name != set.name).map(|used| used.count()).sum();
        (set, set.pieces[name].iter().map(|cell| Cell { id: 1 + before + cell.id, ..*cell }).collect())
    }
}

struct Map<'a> {
    shelf: Shelf<'a>,
    chart: Vec<&'a [u8]>,
    width: i32,
    height: i32,
    terrains: Vec<(String, Layer)>,
    /// Tiles whose terrain blocks.
    blocked: BTreeSet<Place>,
    /// Tiles that a picture has taken at ground level.
    taken: BTreeSet<Place>,
    standing: Vec<(Place, Vec<Cell>)>,
    is_simple: bool,
}

/// The TMX text of a plan.
pub fn build(plan: &str, tilesets: &[Tileset], scale: i32) -> String {
    let chart: Vec<&[u8]> =
        plan.lines().filter_map(|line| line.strip_prefix('|')).map(str::as_bytes).collect();
    assert!(chart.iter().all(|row| row.len() == chart[0].len()), "the chart's rows differ in length");
    let width = chart[0].len() as i32 - 1;
    let height = chart.len() as i32 - 1;
    let (terrains, blocked, taken, standing) = Default::default();
    let shelf = Shelf { all: tilesets, used: Vec::new() };
    let mut map = Map { shelf, chart, width, height, terrains, blocked, taken, standing, is_simple: false };
    let mut properties = Vec::new();
    let mut objects = String::new();
    let mut last_id = 0;
    for line in super::lines(plan).filter(|line| !line.starts_with('|')) {
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["terrain", name, letters] => map.lay(name, letters, name),
            ["terrain", name, letters, layer] => map.lay(name, letters, layer),
            ["put", names, ref areas @ ..] => {
                areas.iter().flat_map(|area| places(area)).for_each(|at| map.put(names, at))
            }
            ["remove", ref areas @ ..] => {
                let gone: Vec<Place> = areas.iter().flat_map(|area| places(area)).collect();
                map.standing.retain(|(at, _)| !gone.contains(at));
            }
            ["simple", "layers"] => map.is_simple = true,
            ["plant", names, letters] => map.plant(names, letters),
            ["scatter", names, letters, percent] => {
                map.scatter(names, letters, percent.parse().expect("a percentage"))
            }
            ["property", name, ..] => {
                properties.push((name, line.splitn(3, ' ').nth(2).expect("a property's value")))
            }
            ["object", id, ref words @ ..] => {
                let id = id.parse().expect("an object's id");
                objects += &objects::xml(id, words, &mut map.shelf, scale);
                last_id = last_id.max(id);
            }
            _ => panic!("{line:?} is not an order"),
        }
    }
    map.xml(&properties, &objects, last_id + 1, super::art::TILE * scale)
}

fn places(area: &str) -> impl Iterator<Item = Place> {
    let range = |text: &str| {
        let (from, to) = text.split_once('-').unwrap_or((text, text));
        from.parse::<i32>().expect("a tile")..=to.parse().expect("a tile")
    };
    let (columns, rows) = area.split_once(',').expect("X,Y");
    let columns = range(columns);
    range(rows).flat_map(move |y| columns.clone().map(move |x| (x, y)))
}

impl Map<'_> {
    /// The tiles of the map, and of a margin round it.
    fn tiles(&self, margin: i32) -> Vec<Place> {
        let columns = -margin..self.width + margin;
        (-margin..self.height + margin).flat_map(|y| columns.clone().map(move |x| (x, y))).collect()
    }

    /// Which of a tile's corners have one of these letters.
    fn corners(&self, (x, y): Place, letters: &str) -> u8 {
        let letter = |bit: i32| {
            self.chart[(y + bit / 2).clamp(0, self.height) as usize]
                [(x + bit % 2).clamp(0, self.width) as usize]
        };
        (0..4)
            .filter(|&bit| letters == "*" || letters.contains(letter(bit) as char))
            .map(|bit| 1 << bit)
            .sum()
    }

    fn lay(&mut self, name: &str, letters: &str, layer_name: &str) {
        let (_, cells) = self.shelf.find(name);
        let mut layer = Layer::new();
        for at in self.tiles(0) {
            let corners = self.corners(at, letters);
            let fitting: Vec<&Cell> = cells.iter().filter(|cell| cell.corners == corners).collect();
            let Some(cell) = fitting.get(scramble(at.0, at.1, 3) % fitting.len().max(1)) else { continue };
            layer.insert(at, cell.id);
            if cell.role.blocks() {
                self.blocked.insert(at);
            }
            if corners == FULL {
                self.terrains.iter_mut().skip(1).for_each(|(_, hidden)| _ = hidden.remove(&at));
            }
        }
        match self.terrains.iter_mut().find(|(name, _)| name == layer_name) {
            Some((_, shared)) => shared.extend(layer),
            None => self.terrains.push((layer_name.to_owned(), layer)),
        }
    }

    fn put(&mut self, names: &str, (x, y): Place) {
        let names: Vec<&str> = names.split(',').collect();
        let (_, cells) = self.shelf.find(names[scramble(x, y, 4) % names.len()]);
        let low = cells.iter().filter(|cell| cell.role != Role::Overhead);
        self.taken.extend(low.map(|cell| (x + cell.offset.0, y + cell.offset.1)));
        self.standing.push(((x, y), cells));
    }

    fn plant(&mut self, names: &str, letters: &str) {
        for (x, y) in self.tiles(3) {
            let is_edge = self.corners((x, y + 1), letters) & 3 != 3 || self.corners((x, y), letters) != FULL;
            let in_row = x % 2 == 0 && (is_edge || (y + x / 2) % 2 == 0);
            let has_root = self.corners((x, y), letters) & 3 == 3 && self.corners((x, y), WATER) == 0;
            if in_row && has_root && !self.taken.contains(&(x, y)) {
                self.put(names, (x, y));
            }
        }
    }

    fn scatter(&mut self, names: &str, letters: &str, percent: usize) {
        let salt = self.standing.len() as i32;
        for at in self.tiles(0) {
            let is_bare = self.corners(at, letters) == FULL && !self.taken.contains(&at);
            if is_bare && scramble(at.0, at.1, salt) % 100 < percent {
                self.put(names, at);
            }
        }
    }

    /// Sorts the pictures into as few layers as show the nearer in front, with all that blocks above
    /// all that does not.
    fn layers(&mut self) -> Vec<(String, Layer)> {
        let mut stacks: [Vec<Layer>; 3] = Default::default();
        self.standing.sort_by_key(|&((_, y), _)| y);
        for ((x, y), cells) in &self.standing {
            for cell in cells {
                let at = (x + cell.offset.0, y + cell.offset.1);
                let stack = match cell.role {
                    _ if !(0..self.width).contains(&at.0) || !(0..self.height).contains(&at.1) => continue,
                    Role::Flat if self.blocked.contains(&at) => continue,
                    Role::Flat if !self.is_simple => &mut stacks[0],
                    Role::Overhead => &mut stacks[2],
                    _ => &mut stacks[1],
                };
                let depth = stack.iter().take_while(|layer| layer.contains_key(&at)).count();
                stack.resize(stack.len().max(depth + 1), Layer::new());
                stack[depth].insert(at, cell.id);
            }
        }
        let mut layers = std::mem::take(&mut self.terrains);
        for (name, stack) in ["details", "things", "foreground"].into_iter().zip(stacks) {
            let name = |number| if number == 1 { name.to_owned() } else { format!("{name}{number}") };
            layers.extend((1..).map(name).zip(stack));
        }
        layers
    }

    fn xml(mut self, properties: &[(&str, &str)], objects: &str, next_object: i32, side: i32) -> String {
        let width = self.width;
        let height = self.height;
        let layers = self.layers();
        let mut xml = format!(
            "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<map version=\"1.8\" orientation=\"orthogonal\" \
             renderorder=\"right-down\" width=\"{width}\" height=\"{height}\" tilewidth=\"{side}\" tileheight=\"{side}\" \
             infinite=\"0\" nextlayerid=\"{}\" nextobjectid=\"{next_object}\">\n",
            layers.len() + 2
        );
        xml += &super::properties_xml(properties, " ");
        let mut first = 1;
        for set in &self.shelf.used {
            xml += &format!(" <tileset firstgid=\"{first}\" source=\"../tiles/{}.tsx\"/>\n", set.name);
            first += set.count();
        }
        let mut overhead = String::new();
        for (id, (name, layer)) in (2..).zip(&layers) {
            let is_overhead = name.starts_with("foreground");
            let part = if is_overhead { &mut overhead } else { &mut xml };
            *part += &format!(" <layer id=\"{id}\" name=\"{name}\" width=\"{width}\" height=\"{height}\">\n");
            if is_overhead {
                *part += &super::properties_xml(&[("foreground", "true")], "  ");
            }
            let row = |y| {
                (0..width).map(|x| layer.get(&(x, y)).unwrap_or(&0).to_string()).collect::<Vec<_>>().join(",")
            };
            let rows: Vec<String> = (0..height).map(row).collect();
            *part += &format!("  <data encoding=\"csv\">\n{}\n</data>\n </layer>\n", rows.join(",\n"));
        }
        format!("{xml} <objectgroup id=\"1\" name=\"objects\">\n{objects} </objectgroup>\n{overhead}</map>\n")
    }
}
