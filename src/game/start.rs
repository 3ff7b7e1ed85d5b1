//! The two halves of the options: how the world starts, which a replay stores, and which art is swapped, which it does not.

use super::{Options, Project};
use crate::content::map::Class;
use crate::content::order::Place;
use crate::content::properties::Movement;
use crate::content::{Content, MapTile, key};
use crate::error::{Error, Result, excerpt};
use crate::import::files::{Disk, Files};
use crate::import::sheet::{self, Key, Layout, SheetSpec};
use crate::import::tiled::{NamedLayers, ReadOptions};
use crate::math::{Dir, Tile};
use crate::save;
use crate::sim::{Rules, Sim, World};
use crate::view::ArtOverrides;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Clone, Default, PartialEq, Debug)]
pub struct Start {
    pub rules: Rules,
    pub seed: u64,
    pub movement: Option<Movement>,
    pub map: Option<String>,
    pub at: Option<Place>,
    pub set: Vec<(String, String)>,
    pub crowd: usize,
    pub layers: NamedLayers,
    /// With none, the project keeps the language that it is in. The empty code is that of the game as it is written.
    pub language: Option<String>,
    /// The text of a save, and its file unless it came inside a replay.
    pub save: Option<(String, Option<PathBuf>)>,
}

impl Start {
    pub fn from_options(options: &Options, files: &mut Files) -> Result<Start> {
        let read = |path: &PathBuf| files.text(path).map(|text| (text, Some(path.clone())));
        Ok(Start {
            rules: Start::rules_of(options)?.unwrap_or(Rules::NEWEST),
            seed: options.seed.unwrap_or(0),
            movement: options.movement.as_deref().map(Start::parse_movement).transpose()?,
            map: options.map.clone(),
            at: options.at.clone(),
            set: options
                .set
                .iter()
                .map(|(name, value)| (name.trim().to_owned(), value.trim().replace(['\r', '\n'], " ")))
                .collect(),
            crowd: options.crowd.unwrap_or(0),
            layers: options.layers.clone(),
            language: options.language.clone(),
            save: options.load.as_ref().map(read).transpose()?,
        })
    }

    pub fn rules_of(options: &Options) -> Result<Option<Rules>> {
        options.rules.map(|number| Rules::numbered(number.into())).transpose()
    }

    pub fn parse_movement(word: &str) -> Result<Movement> {
        let found = Movement::ALL.into_iter().find(|mode| mode.name() == key(word));
        found.ok_or_else(|| Error::unknown("movement", word, Movement::NAMES))
    }

    /// Reads a tile as `X,Y`, or the name of an object.
    pub fn parse_at(text: &str) -> Result<Place> {
        let text = text.trim();
        if text.starts_with(|first: char| first.is_alphabetic() || "_#".contains(first))
            && !text.contains([',', '\r', '\n'])
        {
            return Ok(Place::Object(text.to_owned()));
        }
        let tile = text
            .split_once(',')
            .and_then(|(x, y)| Some(Tile::new(x.trim().parse().ok()?, y.trim().parse().ok()?)));
        tile.map(Place::Tile).ok_or_else(|| {
            Error::new(format!("`{}` is not a tile", excerpt(text)))
                .help("write X,Y, such as 10,12, or an object's name")
        })
    }

    pub fn parse_pair(text: &str) -> Result<(String, String)> {
        let pair =
            text.split_once('=').map(|(name, value)| (name.trim().to_owned(), value.trim().to_owned()));
        pair.ok_or_else(|| Error::new(format!("`{}` has no `=`", excerpt(text))).help("write NAME=VALUE"))
    }

    /// The game with its maps read as this start asks, and in its language.
    pub fn project(&self, project: &Project) -> Result<Project> {
        let reading = ReadOptions {
            named: self.layers.clone(),
            // This correction is none of the simulation's questions, since it is made as the map is loaded.
            stored_rules: (project.content.bare && self.rules < Rules::Three).then_some(self.rules as u8),
            has_stand_ins: project.reading.has_stand_ins,
        };
        project.read_anew(reading, self.language.as_deref().unwrap_or(project.content.language.code()))
    }

    pub fn sim(&self, project: &Project) -> Result<Sim> {
        let content = &self.project(project)?.content;
        let mut sim = match &self.save {
            Some((text, Some(path))) => {
                save::from_text(content, text, false, self.rules).map_err(|error| error.in_file(path))?
            }
            Some((text, None)) => save::from_text(content, text, true, self.rules)?,
            None => Sim::new(content.clone(), World::new(content, self.seed, self.rules)),
        };
        if self.save.is_none() || self.map.is_some() || self.at.is_some() {
            let map = self.map.as_deref().map_or(Ok(sim.world.current), |name| content.map_named(name))?;
            let (map, tile) = match &self.at {
                None => (map, content.maps[map].start),
                Some(Place::Tile(tile)) => (map, *tile),
                Some(Place::Object(name)) => place_by_object(&sim, map, self.map.is_none(), name)?,
            };
            content.maps[map].check_inside(tile)?;
            if self.at.is_some() && !sim.world.map(map).terrain.is_open(tile) {
                return Err(Error::new(format!("cannot start at {},{}: that tile is solid", tile.x, tile.y))
                    .help("F3 in the window shows what is solid"));
            }
            if self.save.is_some() { sim.move_to(map, tile) } else { sim.begin(map, tile) }
        }
        if let Some(movement) = self.movement {
            sim.start_moving_by(movement);
        }
        for (name, text) in &self.set {
            content.story_for("variable", name)?.set_variable(&mut sim.world.memory, name, text)?;
        }
        if self.crowd > 0 {
            sim.add_crowd(self.crowd)?;
        }
        Ok(sim)
    }
}

/// The map and the tile at which to start for an object: its own, or one beside it if it is in the way.
fn place_by_object(sim: &Sim, first: usize, may_be_elsewhere: bool, name: &str) -> Result<MapTile> {
    let maps = &sim.content.maps;
    let others: Vec<usize> =
        (0..maps.len()).filter(|&map| may_be_elsewhere && maps[map].object_named(name).is_ok()).collect();
    let map = match others[..] {
        _ if maps[first].place_named(name).is_ok() => first,
        [_, _, ..] => {
            return Err(
                Error::new(format!("several maps have an object `{name}`")).help("say which with --map")
            );
        }
        [only] => only,
        [] => first,
    };
    let tile = maps[map].place_named(name)?;
    let state = sim.world.map(map);
    let is_free = |tile: &Tile| {
        let is_held = state.characters.npcs().any(|(body, _)| body.active && body.tile == *tile);
        state.terrain.is_clear(*tile) && !is_held && sim.zones_on(map, *tile, Class::Sign).next().is_none()
    };
    let mut near = [tile]
        .into_iter()
        .chain(Dir::ALL.map(|dir| tile.next(dir)))
        .chain(state.terrain.bounds.outward_from(tile));
    Ok((map, near.find(is_free).unwrap_or(tile)))
}

#[derive(Clone, Default)]
pub struct Art {
    pub hero: Option<SheetSpec>,
    pub named: Vec<(String, SheetSpec)>,
}

/// Reads a path as `FILE#N`, unless a file has that very name.
pub fn sheet_spec(path: &Path) -> SheetSpec {
    let whole = SheetSpec { file: path.to_string_lossy().into_owned(), ..SheetSpec::default() };
    if path.exists() { whole } else { whole.with_number_split_off() }
}

impl Art {
    pub fn from_options(options: &Options) -> Result<Art> {
        if options.hero.is_none()
            && (options.layout.is_some() || options.character.is_some() || options.key.is_some())
        {
            return Err(Error::new("`layout`, `character` and `key` say how the `hero` sheet is read")
                .help("name a sheet with --hero FILE"));
        }
        if options.hero.is_none() && options.reading.is_some() {
            return Err(Error::new("`reading` says how the `hero` sheet is read")
                .help("name a sheet with --hero FILE"));
        }
        Ok(Art {
            hero: options.hero.as_deref().map(|path| Art::spec(path, options)).transpose()?,
            named: options.sheets.iter().map(|(name, path)| (key(name), sheet_spec(path))).collect(),
        })
    }

    /// A sheet, read as the options say.
    pub fn spec(path: &Path, options: &Options) -> Result<SheetSpec> {
        let mut spec = sheet_spec(path);
        spec.character = options.character.or(spec.character);
        spec.cutting.layout = options.layout.as_deref().map(Layout::parse).transpose()?;
        spec.key = options.key.as_deref().map(Key::parse).transpose()?;
        spec.reading = options.reading.unwrap_or(0);
        Ok(spec)
    }

    /// The sheets, and whatever beside them they are read with.
    pub fn files(&self) -> Vec<PathBuf> {
        let mut files = Files::new(&Disk);
        for spec in self.hero.iter().chain(self.named.iter().map(|(_, spec)| spec)) {
            files.used.insert(spec.file.clone().into());
            // An error is reported later, when the sheet is used.
            let _ = sheet::read(&mut files, Path::new(&spec.file), spec);
        }
        files.used.into_iter().collect()
    }

    /// The sheets, and any warnings about how they were read.
    pub fn art_overrides(&self, content: &Content) -> Result<(ArtOverrides, Vec<Error>)> {
        let mut warnings = Vec::new();
        let mut read = |spec: &SheetSpec| {
            let path = Path::new(&spec.file);
            let reading = sheet::read(&mut Files::new(&Disk), path, spec)?;
            warnings.extend(reading.warnings.iter().map(|warning| Error::new(warning).in_file(path)));
            Ok(Arc::new(reading.figure.sheet()))
        };
        let mut art_overrides =
            ArtOverrides { hero: self.hero.as_ref().map(&mut read).transpose()?, ..ArtOverrides::default() };
        for (name, spec) in &self.named {
            // A bare map has no list of sheets, but its NPCs may name some.
            if !content
                .maps
                .iter()
                .flat_map(|map| &map.objects)
                .any(|object| object.properties.sheet.as_ref() == Some(name))
            {
                content.sheet_named(name)?;
            }
            art_overrides.named.insert(name.clone(), read(spec)?);
        }
        Ok((art_overrides, warnings))
    }
}
