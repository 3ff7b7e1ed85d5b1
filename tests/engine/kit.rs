//! Makes small games from a few lines of ASCII.
//!
//! `.` grass, `#` wall, `~` water (low), `=` a bridge over water, `^` a roof over grass, `[` a tile whose left
//! quarter is solid, `*` an animated tile, a space for nothing, `@` the start. A capital is grass with an object on it.

use image::{Rgba, RgbaImage};
use std::path::{Path, PathBuf};
use tempfile::TempDir;
use tilewalk::{Game, Options, Project, Surface};

/// The colours of tiles 0 to 7. Each survives the trip through RGB565.
pub const COLORS: [[u8; 3]; 8] = [
    [0, 130, 0],
    [66, 65, 66],
    [0, 0, 255],
    [132, 65, 0],
    [255, 0, 0],
    [0, 195, 0],
    [255, 255, 0],
    [0, 255, 255],
];
pub const GRASS: [u8; 3] = COLORS[0];
pub const ROOF: [u8; 3] = COLORS[4];

pub const TILESET: &str = r#"<tileset name="tiles" tilewidth="32" tileheight="32">
 <image source="tiles.png"/>
 <tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2"><properties><property name="solid" type="bool" value="true"/><property name="low" type="bool" value="true"/></properties></tile>
 <tile id="4"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="5"><objectgroup><object id="1" x="0" y="0" width="8" height="32"/></objectgroup></tile>
 <tile id="6"><animation><frame tileid="6" duration="100"/><frame tileid="7" duration="200"/></animation></tile>
</tileset>
"#;

pub struct Kit(TempDir);

impl Kit {
    pub fn new() -> Kit {
        let kit = Kit(tempfile::tempdir().unwrap());
        let tile = |x: u32, _| {
            let [r, g, b] = COLORS[x as usize / 32];
            Rgba([r, g, b, 255])
        };
        RgbaImage::from_fn(256, 32, tile).save(kit.path("tiles.png")).unwrap();
        kit.write("tiles.tsx", TILESET);
        kit
    }

    /// A game folder with one map, `main.tmx`, a hero with 6 health who can fire, and a story.
    pub fn game(ascii: &str, objects: &[&str], story: &str) -> Kit {
        let kit = Kit::new();
        kit.write("main.tmx", tmx(ascii, objects));
        kit.write("story.ink", story);
        kit.write("game.toml", "format = 2\nid = \"test-game\"\nstart = \"main.tmx\"\nstory = \"story.ink\"\n[hero]\nhealth = 6\ncan_fire = true\n");
        kit
    }

    pub fn dir(&self) -> &Path {
        self.0.path()
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.dir().join(name)
    }

    pub fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), bytes).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn edit(&self, name: &str, old: &str, new: &str) {
        assert!(self.read(name).contains(old), "{name} has no {old}");
        self.write(name, self.read(name).replace(old, new));
    }

    pub fn project(&self) -> Project {
        Project::load(self.dir()).unwrap()
    }

    pub fn start(&self) -> Game {
        Game::new(&self.project(), 0)
    }

    pub fn with(&self, options: Options) -> Game {
        Game::with(&self.project(), &options).unwrap()
    }

    pub fn after(&self, input: &str) -> Game {
        self.with(Options::new().input(input))
    }

    /// The same game as the first release would have had it written.
    pub fn in_format_1(self) -> Kit {
        self.edit("game.toml", "format = 2\n", "");
        self
    }

    /// Writes `old.replay` as a release with these rules would have, but with no hashes, and gives options that play it.
    pub fn old_replay(&self, rules: u32, lines: &str) -> Options {
        self.write("old.replay", format!("tilewalk replay {rules}\n{lines}\n"));
        Options::new().replay(self.path("old.replay"))
    }

    /// Why the game cannot be loaded at all. A problem that it can be played with is in `project().errors()`.
    pub fn refusal(&self) -> String {
        Project::load(self.dir()).unwrap_err().to_string()
    }
}

/// Each object is `LETTER CLASS name=value ...`, and is named by its letter. One that starts with `<` is XML.
pub fn tmx(ascii: &str, objects: &[&str]) -> String {
    let rows: Vec<&str> = ascii.lines().map(str::trim).filter(|row| !row.is_empty()).collect();
    let layer = |name: &str, gid: fn(char) -> u32| {
        let cells: Vec<String> = rows.concat().chars().map(|letter| gid(letter).to_string()).collect();
        format!(" <layer name=\"{name}\"><data encoding=\"csv\">{}</data></layer>\n", cells.join(","))
    };
    let object = |(id, text): (u32, &str)| {
        if text.starts_with('<') {
            return format!("  {text}\n");
        }
        let mut words = text.split(' ');
        let name = words.next().unwrap();
        let class = words.next().unwrap_or("");
        let Some((y, x)) = rows.iter().enumerate().find_map(|(y, row)| Some((y, row.find(name)?))) else {
            return String::new();
        };
        let property = |(name, value)| format!("<property name=\"{name}\" value=\"{value}\"/>");
        let properties: String = words.filter_map(|word| word.split_once('=')).map(property).collect();
        let place = format!("x=\"{}\" y=\"{}\" width=\"32\" height=\"32\"", x * 32, y * 32);
        format!(
            "  <object id=\"{id}\" name=\"{name}\" type=\"{class}\" {place}><properties>{properties}</properties></object>\n"
        )
    };
    let objects: String = (1..).zip(["@ start"].iter().chain(objects).copied()).map(object).collect();
    format!(
        "<map orientation=\"orthogonal\" width=\"{}\" height=\"{}\" tilewidth=\"32\" tileheight=\"32\">\n <tileset firstgid=\"1\" source=\"tiles.tsx\"/>\n{}{}{} <objectgroup name=\"objects\">\n{objects} </objectgroup>\n</map>\n",
        rows[0].len(),
        rows.len(),
        layer("ground", |letter| match letter {
            ' ' => 0,
            '#' => 2,
            '~' | '=' => 3,
            '[' => 6,
            '*' => 7,
            _ => 1,
        }),
        layer("things", |letter| if letter == '=' { 4 } else { 0 }),
        layer("foreground", |letter| if letter == '^' { 5 } else { 0 }),
    )
}

/// An open field with the start on one tile.
pub fn field(width: usize, height: usize, [x, y]: [usize; 2]) -> String {
    (0..height)
        .map(|row| {
            (0..width).map(|column| if [column, row] == [x, y] { '@' } else { '.' }).collect::<String>()
                + "\n"
        })
        .collect()
}

/// Input text, a tick at a time.
pub fn ticks(input: &str) -> impl Iterator<Item = &str> {
    input.split(' ').flat_map(|word| {
        let (buttons, count) = word.split_once('*').unwrap_or((word, "1"));
        std::iter::repeat_n(buttons, count.parse().unwrap())
    })
}

pub fn tile(game: &Game, name: &str) -> [i32; 2] {
    game.state().actor(name).unwrap().tile()
}

pub fn position(game: &Game, name: &str) -> [i32; 2] {
    game.state().actor(name).unwrap().position()
}

pub fn json(game: &Game) -> serde_json::Value {
    serde_json::from_str(&game.state().to_json()).unwrap()
}

pub fn picture(surface: &Surface) -> RgbaImage {
    let mut image = RgbaImage::new(surface.width(), surface.height());
    surface.write_rgba(&mut image);
    image
}

/// The colour on screen of a pixel of the map.
pub fn seen(game: &Game, x: i32, y: i32) -> [u8; 3] {
    let [left, top] = game.state().camera();
    let [r, g, b, _] = picture(&game.frame()).get_pixel((x - left) as u32, (y - top) as u32).0;
    [r, g, b]
}

#[track_caller]
pub fn assert_mentions(text: &str, words: &[&str]) {
    for word in words {
        assert!(text.contains(word), "`{word}` is not in:\n{text}");
    }
}

#[cfg(feature = "cli")]
pub fn copy_folder(from: &Path, to: &Path) {
    std::fs::create_dir_all(to).unwrap();
    for entry in std::fs::read_dir(from).unwrap().map(Result::unwrap) {
        if entry.path().is_dir() {
            copy_folder(&entry.path(), &to.join(entry.file_name()));
        } else {
            std::fs::copy(entry.path(), to.join(entry.file_name())).unwrap();
        }
    }
}
