//! Finds the files that a game uses, packs them, and proves that the pack is the same game.

use super::layout::{ArchiveLayout, Field, name_of};
use super::{drafts, metadata, scrub};
use crate::content::Content;
use crate::content::sheet::Sheet;
use crate::error::{Error, Result};
use crate::game::{Game, Project};
use crate::gfx::Surface;
use crate::import::archive::{self, About};
use crate::import::files::{Bytes, Files, Shared, Source, extension, file_name, tidy};
use crate::import::{self, Loader};
use crate::math::{Dir, TILE};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[cfg_attr(not(feature = "cli"), expect(dead_code))]
pub struct Gathered {
    pub archive: Vec<u8>,
    pub files: usize,
    /// The files in it from beyond the game's folder.
    pub outside: Vec<PathBuf>,
    /// The maps in it that no door, edge or `warp` is known to lead to.
    pub unreached: Vec<PathBuf>,
    /// The maps and worlds of the game's folder that are not in it.
    pub left_out: Vec<PathBuf>,
}

/// A source as it looks from a game's folder, so that each file is asked for just as it will be in the archive.
struct Rooted {
    source: Shared,
    folder: PathBuf,
    hidden: BTreeSet<PathBuf>,
}

impl Rooted {
    fn whole(&self, path: &Path) -> PathBuf {
        tidy(&self.folder.join(path))
    }
}

impl Source for Rooted {
    fn read(&self, path: &Path) -> Result<Bytes> {
        self.source.read(&self.whole(path))
    }

    fn exists(&self, path: &Path) -> bool {
        !self.hidden.contains(path) && self.source.exists(&self.whole(path))
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.source.is_folder(&self.whole(path))
    }

    fn list(&self, folder: &Path) -> Vec<(PathBuf, bool)> {
        let entries = self.source.list(&self.whole(folder)).into_iter();
        let entries = entries.map(|(path, is_folder)| (folder.join(file_name(&path)), is_folder));
        entries.filter(|(path, _)| !self.hidden.contains(path)).collect()
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        self.source.resolve(&self.whole(path))
    }
}

pub fn gather(project: &Project) -> Result<Gathered> {
    let content = &project.content;
    let folder = project.home.parent().unwrap_or(Path::new(""));
    let start = PathBuf::from(file_name(&project.home));
    let rooted = |hidden| {
        Shared::Owned(Arc::new(Rooted { source: project.source.clone(), folder: folder.to_owned(), hidden }))
    };
    let load = |source: Shared| {
        let mut loader = Loader::new(source);
        loader.known_as = Some((content.id.clone(), content.title.clone()));
        let loaded = import::load(&mut loader, &start, project.content.vocabulary.clone());
        let cause = loader.problems.first().map(|(_, error)| error.to_string()).unwrap_or_default();
        loaded.map(|loaded| (loaded, loader)).ok_or_else(|| cannot_pack(&cause))
    };
    let source = rooted(BTreeSet::new());
    let (mut loaded, mut loader) = load(source.clone())?;
    let mut left_out = drafts::candidates(&source, &loaded);
    let drafts = if loader.may_lead_anywhere { BTreeSet::new() } else { drafts::find(&source, &loaded) };
    if !drafts.is_empty() {
        (loaded, loader) = load(rooted(drafts))?;
    }
    left_out.retain(|path| !loader.files.used.contains(path));

    let about = About {
        format: archive::FORMAT,
        start: name_of(&start),
        id: content.id.clone(),
        title: content.title.clone(),
    };
    let mut packer =
        Packer { layout: ArchiveLayout::new(source.clone(), &loader.files.used), has_respelt_a_path: false };
    let mut files = BTreeMap::new();
    let mut outside = Vec::new();
    for path in &loader.files.used {
        let Some(name) = packer.layout.place(path).filter(|_| !source.is_folder(path)).map(name_of) else {
            continue;
        };
        let bytes = packer.contents(&source, path, &start, &loaded).map_err(|error| error.in_file(path))?;
        // A link may lead out of the folder too.
        let real = source.resolve(path);
        let is_outside = real.starts_with("..") || !real.starts_with(source.resolve(Path::new("")));
        if files.insert(name, bytes).is_none() && is_outside {
            outside.push(crate::output::plain(&real));
        }
    }
    let count = files.len();
    files.insert(archive::ABOUT.to_owned(), serde_json::to_vec(&about).map_err(Error::new)?.into());
    let archive = super::zip(files.iter().map(|(name, bytes)| (name.as_str(), &**bytes)), archive::MARK)?;

    let unreached = loaded.maps.iter().zip(&loaded.reached).filter(|(_, reached)| !**reached);
    let unreached = unreached.map(|(map, _)| map.path.clone()).collect();
    let packed = Project::from_bytes(&archive, crate::Extensions::new())
        .map_err(|error| cannot_pack(&error.to_string()))?;
    // The story's hash counts its `TODO` lines, and a property that names a file may now spell it in another way.
    loaded.story.clone_from(&packed.content.story);
    let plays_the_same = (packer.has_respelt_a_path || packed.content.plays_like(&loaded))
        && has_the_same_parts(&packed.content, &loaded)
        && Game::new(&packed, 0).hash() == Game::new(project, 0).hash()
        && Game::new(&packed, 0).frame() == Game::new(project, 0).frame();
    if !plays_the_same {
        return Err(cannot_pack("it would not play the same"));
    }
    Ok(Gathered { archive, files: count, outside, unreached, left_out: left_out.into_iter().collect() })
}

fn cannot_pack(cause: &str) -> Error {
    Error::new(format!("this game cannot be packed as it is: {cause}"))
        .help("move the files that it takes from elsewhere into its folder")
}

struct Packer {
    layout: ArchiveLayout,
    /// Some path that the game holds as a property is spelt anew.
    has_respelt_a_path: bool,
}

impl Packer {
    /// A file as it goes into the archive. `start` is the game's `game.toml` or bare map.
    fn contents(&mut self, source: &Shared, path: &Path, start: &Path, content: &Content) -> Result<Bytes> {
        let story = content.story.as_ref();
        // A story or a map may have any extension, so only the content tells them from a picture or a sound.
        let Ok(text) = Files::new(source.clone()).text(path) else {
            return source.read(path).map(|bytes| metadata::stripped(&bytes).map_or(bytes, Into::into));
        };
        let story = story.filter(|story| story.texts.contains(&text));
        let fallback = story.map_or(start, |story| &story.path);
        let respell = &mut |field: Field, written: &str| {
            let respelt = self.layout.respell(path, fallback, field, written);
            self.has_respelt_a_path |= respelt.is_some() && field != Field::Part && story.is_none();
            respelt
        };
        let scrubbed = match (extension(path).as_str(), text.trim_start().chars().next()) {
            _ if story.is_some() => {
                Ok(crate::ink::without_comments(&text, |file| respell(Field::Path, file)))
            }
            ("po", _) => import::language::without_notes(&text),
            ("toml", _) => Ok(scrub::toml(&text, respell)),
            ("tiled-project", _) => scrub::tiled_project(&text, respell),
            ("tscn" | "tres" | "dat", _) => Ok(scrub::quoted(&text, respell)),
            ("atlas", _) => Ok(scrub::lines(&text, respell)),
            (_, Some('<')) => scrub::xml(&text, respell),
            (_, Some('{')) => scrub::json(&text, respell),
            _ => return source.read(path),
        };
        // The game has loaded, so a file that cannot be read as what it seems is one that the game passed over.
        scrubbed.map(|text| text.into_bytes().into()).or_else(|_| source.read(path))
    }
}

/// Whether the two have the same maps, and their sheets were cut alike from wherever their files now lie.
fn has_the_same_parts(one: &Content, other: &Content) -> bool {
    let maps = |content: &Content| -> BTreeSet<_> {
        content.maps.iter().map(|map| (map.name.clone(), map.objects.len(), map.joins.len())).collect()
    };
    let sheets =
        |content: &Content| -> BTreeSet<_> { content.sheets.values().map(|sheet| looks_of(sheet)).collect() };
    maps(one) == maps(other) && sheets(one) == sheets(other)
}

/// The pixels of a sheet's walk, with the reach of all its clips.
fn looks_of(sheet: &Sheet) -> (i32, Vec<u8>) {
    let mut pixels = Vec::new();
    for dir in Dir::ALL {
        for walked in [None, Some(0), Some(TILE / 2)] {
            let sprite = &sheet.pose(dir, walked, 0).sprite;
            let mut surface = Surface::new(sprite.width(), sprite.height());
            surface.blit(sprite, 0, 0);
            pixels.extend(surface.to_rgba());
        }
    }
    (sheet.reach, pixels)
}
