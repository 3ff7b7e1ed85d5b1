//! Finds the files that a stroke's art was read from, and keeps the legend that a draw list's marks refer to.

use crate::content::sheet::Sheet;
use crate::content::tileset::Tileset;
use crate::game::Game;
use crate::gfx::{Sprite, Stroke, picture_id};
use crate::import::files::{Disk, Source, file_name};
use crate::math::Hasher;
use crate::view::{Credit, Painter};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The key of art that no file of the game holds, and of the painter of effects, which has no name.
pub const NONE: u32 = 0;

/// The kinds are in the order in which a reviewer should look at them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    Interface,
    Object,
    Map,
    Art,
}

/// What the keys of marks stand for. A key is a hash of a name, so it means the same in every legend.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Legend {
    /// A map's name here is that of its file.
    pub painters: BTreeMap<u32, (Kind, String)>,
    /// The picture comes first, and then the files that say how it is cut.
    pub arts: BTreeMap<u32, Vec<String>>,
    /// A checksum of each of those files.
    pub files: BTreeMap<String, u32>,
    /// The art of the letters.
    pub font: u32,
}

impl Legend {
    pub fn files_of(&self, art: u32) -> &[String] {
        self.arts.get(&art).map_or(&[], Vec::as_slice)
    }

    /// Whether a file is known to differ. One that only one of the legends has is not.
    pub fn has_changed(&self, other: &Legend, file: &str) -> bool {
        self.files.get(file).zip(other.files.get(file)).is_some_and(|(own, other)| own != other)
    }
}

fn key_of(name: &str) -> u32 {
    (Hasher::default().text(name).finish() as u32).max(NONE + 1)
}

/// Remembers which art each picture, sheet and sprite of one game is.
pub struct ArtIndex {
    /// The sprites of the interface by their ids, each with its key in `game.toml` and its number under that key.
    interface: BTreeMap<usize, (String, usize)>,
    /// Arts, by the address of the picture, sheet or sprite that they were found for.
    found: BTreeMap<usize, u32>,
}

impl ArtIndex {
    pub fn new(game: &Game) -> ArtIndex {
        let content = &game.sim.content;
        let ui = &content.ui;
        let mut interface = BTreeMap::new();
        let mut add = |key: String, sprites: &[Sprite]| {
            for (number, sprite) in sprites.iter().enumerate() {
                interface.insert(sprite.id(), (key.clone(), number));
            }
        };
        let has_own_foe_shot = content.art_files.interface.contains_key("ui.foe_shot");
        add("ui.hearts".into(), &ui.hearts);
        add("ui.shot".into(), &ui.shot);
        add(if has_own_foe_shot { "ui.foe_shot" } else { "ui.shot" }.into(), &ui.foe_shot);
        add("ui.puff".into(), &ui.puff);
        for (table, sprites) in [("pictures", &ui.pictures), ("portraits", &ui.portraits)] {
            for (name, sprite) in sprites {
                add(format!("{table}.{name}"), std::slice::from_ref(sprite));
            }
        }
        for item in &content.items {
            add(format!("items.{}", item.name), item.icon.as_slice());
        }
        ArtIndex { interface, found: BTreeMap::new() }
    }

    pub fn painter(&self, game: &Game, painter: Painter, legend: &mut Legend) -> u32 {
        let (kind, name) = match painter {
            Painter::Map => (Kind::Map, add_file(game, &*game.home.source, &game.sim.map().path, legend)),
            Painter::Object(name) => (Kind::Object, name.to_owned()),
            Painter::Interface(name) => (Kind::Interface, name.to_owned()),
            Painter::MapEffect | Painter::ScreenEffect => return NONE,
        };
        let key = key_of(&name) ^ kind as u32;
        legend.painters.entry(key).or_insert((kind, name));
        key
    }

    /// Gives a stroke's art, and a hash of the part of it that is shown.
    pub fn art(&mut self, game: &Game, stroke: &Stroke, credit: &Credit, legend: &mut Legend) -> (u32, u64) {
        /// No address is this low.
        const FONT: usize = 1;
        let source = &*game.home.source;
        let interface_file =
            |key: &str| Vec::from_iter(game.sim.content.art_files.interface.get(key).cloned());
        let Some(sprite) = stroke.sprite else { return (NONE, 0) };
        if let Some(cut) = stroke.cut {
            let find = || add_art(game, source, &picture_files(game, cut.picture), legend);
            let art = *self.found.entry(cut.picture).or_insert_with(find);
            return (art, cut.part ^ u64::from(art));
        }
        if let Some((key, number)) = self.interface.get(&sprite) {
            let art = *self
                .found
                .entry(sprite)
                .or_insert_with(|| add_art(game, source, &interface_file(key), legend));
            return (art, Hasher::default().text(key).number(*number as u64).finish());
        }
        if let Some(figure) = credit.figure {
            let address = std::ptr::from_ref(figure.sheet).addr();
            return (
                *self.found.entry(address).or_insert_with(|| add_sheet(game, figure.sheet, legend)),
                figure.pose,
            );
        }
        if stroke.is_stencil {
            let find = || add_art(game, source, &interface_file("ui.font"), legend);
            legend.font = *self.found.entry(FONT).or_insert_with(find);
            return (legend.font, stroke.paint);
        }
        (NONE, 0)
    }
}

/// The file of a picture that sprites were cut from, and those of the tilesets that cut it.
fn picture_files(game: &Game, picture: usize) -> Vec<PathBuf> {
    let content = &game.sim.content;
    if picture == content.ui.panel.picture_id() {
        return Vec::from_iter(content.art_files.interface.get("ui.box").cloned());
    }
    let Some(file) = content.art_files.map_pictures.get(&picture) else { return Vec::new() };
    let cuts_it = |tileset: &Tileset| {
        let of_tiles = tileset.tiles.values().filter_map(|tile| Some(&tile.picture.as_ref()?.0));
        tileset.atlas.iter().map(|atlas| &atlas.image).chain(of_tiles).any(|own| picture_id(own) == picture)
    };
    let mut files = vec![file.clone()];
    for tileset in content.maps.iter().flat_map(|map| &map.tilesets).filter(|tileset| tileset.is_shared) {
        if !files.contains(&tileset.path) && cuts_it(tileset) {
            files.push(tileset.path.clone());
        }
    }
    files
}

fn add_sheet(game: &Game, sheet: &Sheet, legend: &mut Legend) -> u32 {
    let own = &game.sim.content.art_files.sheets;
    // A sheet that a case swaps in is on the disk even if the game is not.
    for (sheets, source) in [(own, &*game.home.source), (&game.home.swapped_sheets, &Disk as &dyn Source)] {
        if let Some((_, files)) = sheets.iter().find(|(own, _)| std::ptr::eq(&**own, sheet)) {
            return add_art(game, source, files, legend);
        }
    }
    NONE
}

fn add_art(game: &Game, source: &dyn Source, files: &[PathBuf], legend: &mut Legend) -> u32 {
    let names: Vec<String> = files.iter().map(|file| add_file(game, source, file, legend)).collect();
    let Some(key) = names.first().map(|name| key_of(name)) else { return NONE };
    legend.arts.insert(key, names);
    key
}

/// Notes a file's checksum, and gives its name.
fn add_file(game: &Game, source: &dyn Source, file: &Path, legend: &mut Legend) -> String {
    let name = name_of(game, file);
    if !legend.files.contains_key(&name)
        && let Ok(bytes) = source.read(file)
    {
        // Git may give a text file other line ends on another machine.
        let mut checksum = crc32fast::Hasher::new();
        bytes.split(|&byte| byte == b'\r').for_each(|part| checksum.update(part));
        legend.files.insert(name.clone(), checksum.finalize());
    }
    name
}

/// A file's name from the game's folder.
fn name_of(game: &Game, file: &Path) -> String {
    let folder = &game.home.folder;
    let is_inside = |rest: &&Path| rest.is_relative() && !rest.starts_with("..");
    match file.strip_prefix(folder).ok().filter(is_inside) {
        Some(rest) if game.home.is_on_disk || game.home.source.exists(file) => {
            rest.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/")
        }
        _ if game.home.is_on_disk => crate::output::relative(file, &Path::new(".").join(folder)),
        _ => file_name(file),
    }
}
