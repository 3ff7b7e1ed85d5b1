//! Makes maps with every sort of ground, and cuts them into maps that join.
//!
//! `.` grass, `#` wall, `~` water (low), `[` a thin wall, `_` ice, `%` mud, `!` lava, `,` a tile that runs the knot `step`,
//! `|` and `-` fences to the east and south, and `>` `<` `v` `^` ledges.

use super::kit::Kit;
use image::{Rgba, RgbaImage};

const GROUND: [(char, &str); 14] = [
    ('.', ""),
    ('#', "solid=true"),
    ('~', "solid=true low=true"),
    ('[', ""),
    ('_', "slippery=true"),
    ('%', "speed=50"),
    ('!', "damage=1"),
    (',', "on_step=step"),
    ('|', "blocks=east"),
    ('-', "blocks=south"),
    ('>', "ledge=east"),
    ('<', "ledge=west"),
    ('v', "ledge=south"),
    ('^', "ledge=north"),
];

#[derive(Clone, Default)]
pub struct Land {
    pub rows: Vec<Vec<char>>,
    pub things: Vec<Thing>,
    /// The map's own properties, as `name=value ...`.
    pub properties: String,
}

#[derive(Clone)]
pub struct Thing {
    pub tile: [usize; 2],
    /// It reads `NAME CLASS name=value ...`.
    pub text: String,
}

fn properties<'a>(words: impl Iterator<Item = &'a str>) -> String {
    let property = |(name, value)| format!("<property name=\"{name}\" value=\"{value}\"/>");
    format!(
        "<properties>{}</properties>",
        words.filter_map(|word| word.split_once('=')).map(property).collect::<String>()
    )
}

impl Land {
    /// Rows are parted by spaces. `@` is the start, and a capital is grass with the object of that name on it.
    pub fn drawn(ascii: &str, objects: &[&str]) -> Land {
        let mut land =
            Land { rows: ascii.split(' ').map(|row| row.chars().collect()).collect(), ..Land::default() };
        for (y, row) in land.rows.iter_mut().enumerate() {
            for (x, sign) in row.iter_mut().enumerate() {
                for text in ["@ start"].iter().chain(objects).filter(|text| text.starts_with(*sign)) {
                    land.things.push(Thing { tile: [x, y], text: text.to_string() });
                }
            }
        }
        land
    }

    /// The parts before and from a column (axis 0) or a row (axis 1).
    pub fn cut(&self, axis: usize, at: usize) -> [Land; 2] {
        [false, true].map(|is_far| {
            let is_in = |place: usize| (place >= at) == is_far;
            let row = |row: &Vec<char>| {
                row.iter()
                    .enumerate()
                    .filter(|(x, _)| axis == 1 || is_in(*x))
                    .map(|(_, sign)| *sign)
                    .collect()
            };
            let rows = self.rows.iter().enumerate().filter(|(y, _)| axis == 0 || is_in(*y));
            let mut things: Vec<Thing> =
                self.things.iter().filter(|thing| is_in(thing.tile[axis])).cloned().collect();
            for thing in things.iter_mut().filter(|_| is_far) {
                thing.tile[axis] -= at;
            }
            Land {
                rows: rows.map(|(_, own)| row(own)).collect(),
                things,
                properties: self.properties.clone(),
            }
        })
    }

    pub fn tmx(&self) -> String {
        let gid = |sign: &char| (1 + GROUND.iter().position(|(own, _)| own == sign).unwrap_or(0)).to_string();
        let cells: Vec<String> = self.rows.iter().flatten().map(gid).collect();
        let object = |(id, Thing { tile: [x, y], text }): (u32, &Thing)| {
            let mut words = text.split(' ');
            let name = words.next().unwrap();
            let class = words.next().unwrap();
            let place = format!("x=\"{}\" y=\"{}\" width=\"32\" height=\"32\"", x * 32, y * 32);
            format!(
                "<object id=\"{id}\" name=\"{name}\" type=\"{class}\" {place}>{}</object>\n",
                properties(words)
            )
        };
        format!(
            "<map orientation=\"orthogonal\" width=\"{}\" height=\"{}\" tilewidth=\"32\" tileheight=\"32\">{}\n\
             <tileset firstgid=\"1\" source=\"land.tsx\"/>\n\
             <layer name=\"ground\"><data encoding=\"csv\">{}</data></layer>\n<objectgroup name=\"objects\">\n{}</objectgroup></map>\n",
            self.rows[0].len(),
            self.rows.len(),
            properties(self.properties.split(' ')),
            cells.join(","),
            (1..).zip(&self.things).map(object).collect::<String>(),
        )
    }

    /// A game whose one map, `main`, is this. `more` is the rest of its `game.toml`.
    pub fn game(&self, story: &str, more: &str) -> Kit {
        let kit = Kit::new();
        let shade = |x: u32, _| Rgba([(x / 32 * 18) as u8, 130, 0, 255]);
        RgbaImage::from_fn(32 * GROUND.len() as u32, 32, shade).save(kit.path("land.png")).unwrap();
        let tile = |(id, (sign, own)): (usize, &(char, &str))| {
            let thin = r#"<objectgroup><object id="1" x="0" y="0" width="8" height="32"/></objectgroup>"#;
            format!(
                "<tile id=\"{id}\">{}{}</tile>\n",
                properties(own.split(' ')),
                if *sign == '[' { thin } else { "" }
            )
        };
        let tiles: String = GROUND.iter().enumerate().map(tile).collect();
        let head = r#"<tileset name="land" tilewidth="32" tileheight="32"><image source="land.png"/>"#;
        kit.write("land.tsx", format!("{head}\n{tiles}</tileset>"));
        kit.write("main.tmx", self.tmx());
        let step = if story.contains("=== step") { "" } else { "\n=== step\n-> END" };
        kit.write("story.ink", format!("{story}{step}"));
        kit.write(
            "game.toml",
            format!("format = 2\nid = \"land\"\nstart = \"main.tmx\"\nstory = \"story.ink\"\n{more}"),
        );
        kit
    }

    /// The same game, with the map cut into `main` and `beyond`, which join. It begins on the one that has the start.
    pub fn cut_game(&self, axis: usize, at: usize, story: &str, more: &str) -> Kit {
        let [near, far] = self.cut(axis, at);
        let kit = near.game(story, more);
        kit.write("beyond.tmx", far.tmx());
        let [x, y] = [0, 1].map(|own| if own == axis { 32 * at } else { 0 });
        let maps = format!(
            r#"{{"fileName": "main.tmx", "x": 0, "y": 0}}, {{"fileName": "beyond.tmx", "x": {x}, "y": {y}}}"#
        );
        kit.write("all.world", format!(r#"{{"maps": [{maps}]}}"#));
        if far.things.iter().any(|thing| thing.text.starts_with('@')) {
            kit.edit("game.toml", "main.tmx", "beyond.tmx");
        }
        kit
    }
}
