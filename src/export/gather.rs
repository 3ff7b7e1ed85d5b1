//! Finds the files that a game uses, packs them, and proves that the pack is the same game.

use crate::error::{Error, Result};
use crate::game::{Game, Project};
use crate::import::archive::{self, About};
use crate::import::files::{Bytes, Shared, Source, file_name, tidy};
use crate::import::{self, Loader};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub struct Gathered {
    pub archive: Vec<u8>,
    pub files: usize,
    /// The files in it from beyond the game's folder.
    pub outside: Vec<PathBuf>,
    /// The maps in it that no door, edge or `warp` is known to lead to.
    pub unreached: Vec<PathBuf>,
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
    let (folder, start) = (project.home.parent().unwrap_or(Path::new("")), file_name(&project.home));
    let load = |hidden| {
        let rooted = Rooted { source: project.source.clone(), folder: folder.to_owned(), hidden };
        let mut loader = Loader::new(Shared::Owned(Arc::new(rooted)));
        loader.known_as = Some((content.id.clone(), content.title.clone()));
        (import::load(&mut loader, Path::new(&start)), loader)
    };
    let (loaded, loader) = load(BTreeSet::new());
    let has_spare_maps = !loader.spare_maps.is_empty() && !loader.may_lead_anywhere;
    let (loaded, loader) = if has_spare_maps { load(loader.spare_maps) } else { (loaded, loader) };
    let differs = |how: String| {
        Error::new(format!("this game cannot be packed as it is: {how}"))
            .help("move the files that it takes from elsewhere into its folder")
    };
    let loaded =
        loaded.ok_or_else(|| differs("some of its files are not found from its folder".to_owned()))?;

    let about = About {
        format: archive::FORMAT,
        start: start.clone(),
        id: content.id.clone(),
        title: content.title.clone(),
    };
    let mut files =
        BTreeMap::from([(archive::ABOUT.to_owned(), serde_json::to_vec(&about).map_err(Error::new)?.into())]);
    let (mut outside, source) = (Vec::new(), &loader.files.source);
    for path in loader.files.used.iter().filter(|path| source.exists(path) && !source.is_folder(path)) {
        let bytes: Bytes = source.read(path).map_err(|error| error.in_file(path))?;
        // A link may lead out of the folder too.
        let real = source.resolve(path);
        let is_outside = real.starts_with("..") || !real.starts_with(source.resolve(Path::new("")));
        if files.insert(archive::entry_name(&tidy(path)), bytes).is_none() && is_outside {
            outside.push(crate::output::plain(&real));
        }
    }
    let archive = super::zip(files.iter().map(|(name, bytes)| (name.as_str(), &**bytes)), archive::MARK)?;

    let packed = Project::of_archive(&archive).map_err(|error| differs(error.to_string()))?;
    if !packed.content.plays_like(&loaded) || Game::new(&packed, 0).frame() != Game::new(project, 0).frame() {
        return Err(differs("it would not play the same".to_owned()));
    }
    let strays = loaded.maps.iter().zip(&loaded.reached).filter(|(_, reached)| !**reached);
    let unreached = strays.map(|(map, _)| map.path.clone()).collect();
    Ok(Gathered { archive, files: files.len() - 1, outside, unreached })
}
