//! Where each file lies in an archive, and how the others name it there, so that no path reveals the author's disk.

use crate::content::key;
use crate::import::files::{Files, Shared, file_name, tidy};
use crate::import::sheet::{self, SheetSpec};
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Component, Path, PathBuf};

/// Holds the files from beyond the game's folder. It is hidden, so that no search for maps enters it.
const ELSEWHERE: &str = ".elsewhere";

/// What a piece of text in a file may be.
#[derive(Clone, Copy, PartialEq)]
pub enum Field {
    /// The path of a tileset, a template or a picture, which is searched for in the folders around too.
    Part,
    /// Any other path.
    Path,
    /// A setting of `game.toml`, which is a path if it leads to a file of the game.
    Setting,
    /// Words that the game may show.
    Text,
    /// Another program's own data, such as the name of a frame.
    Label,
}

pub struct ArchiveLayout {
    /// The files, by paths that count from the game's folder.
    files: Files,
    /// The game's folder on the disk.
    root: PathBuf,
    /// The place in the archive of each file, and of each folder that holds one, by its whole path.
    places: BTreeMap<PathBuf, PathBuf>,
}

impl ArchiveLayout {
    /// `used` is every path that the game asks for, whether or not a file is there.
    pub fn new(source: Shared, used: &BTreeSet<PathBuf>) -> ArchiveLayout {
        let root = tidy(&crate::output::plain(&source.resolve(Path::new(""))));
        let mut layout = ArchiveLayout { files: Files::new(source.clone()), root, places: BTreeMap::new() };
        let asked: BTreeSet<PathBuf> = used.iter().map(|path| layout.whole(path)).collect();
        let homes = (1..).map(|number: u32| Path::new(ELSEWHERE).join(format!("folder{number}")));
        let mut homes = homes.filter(|home| !source.exists(home));
        let mut home_of: BTreeMap<PathBuf, PathBuf> = BTreeMap::new();
        for path in used.iter().filter(|path| source.exists(path) && !source.is_folder(path)) {
            let whole = layout.whole(path);
            let (home, rest) = match layout.inside(&whole) {
                Some(rest) => (PathBuf::new(), rest),
                None => {
                    let base = layout.base_of(&whole, &asked);
                    let home =
                        home_of.entry(base.to_owned()).or_insert_with(|| homes.next().unwrap_or_default());
                    (home.clone(), whole.strip_prefix(base).unwrap_or(&whole))
                }
            };
            for (whole, rest) in whole.ancestors().zip(rest.ancestors()).take(rest.iter().count()) {
                layout.places.insert(whole.to_owned(), home.join(rest));
            }
        }
        layout
    }

    fn whole(&self, path: &Path) -> PathBuf {
        tidy(&self.root.join(path))
    }

    /// The way down to a path from the game's folder.
    fn inside<'a>(&self, whole: &'a Path) -> Option<&'a Path> {
        whole.strip_prefix(&self.root).ok().filter(|rest| goes_down(rest))
    }

    /// The nearest folder above a file whose name the archive can leave out. It must keep the names that a sheet is
    /// read by, as in `Walk/Down/0.png`, and that of a folder that is itself a sheet.
    fn base_of<'a>(&self, file: &'a Path, asked: &BTreeSet<PathBuf>) -> &'a Path {
        let is_above_the_game = |folder: &Path| self.root.starts_with(folder) || folder.file_name().is_none();
        let is_a_sheet = |folder: &&Path| {
            asked.contains(&folder.with_file_name(file_name(folder) + sheet::DESCRIPTION_SUFFIX))
        };
        let sheet = file
            .ancestors()
            .skip(1)
            .take_while(|folder| !is_above_the_game(folder))
            .filter(is_a_sheet)
            .last();
        let mut folders = sheet.unwrap_or(file).ancestors().skip(1);
        let base = folders.find(|folder| {
            is_above_the_game(folder) || !sheet::names_a_clip_or_direction(&file_name(folder))
        });
        base.unwrap_or(Path::new(""))
    }

    /// Where a path from the game's folder leads in the archive.
    pub fn place(&self, path: &Path) -> Option<&Path> {
        self.places.get(&self.whole(path)).map(PathBuf::as_path)
    }

    /// What the file `owner` must say in the archive in place of `written`, if that differs.
    /// A path that leads nowhere from `owner` may count from the file `fallback`.
    pub fn respell(&mut self, owner: &Path, fallback: &Path, field: Field, written: &str) -> Option<String> {
        let spelt = written.trim().replace('\\', "/");
        let is_plain = !spelt.contains('/') && field != Field::Part;
        if is_plain || spelt.is_empty() || spelt.contains('\n') {
            return None;
        }
        if matches!(field, Field::Text | Field::Label) {
            let is_in_a_home =
                spelt.get(1..3) == Some(":/") || spelt.starts_with("/home/") || spelt.starts_with("/Users/");
            let is_private = self.is_near_the_game(&spelt) || (field == Field::Label && is_in_a_home);
            return is_private.then(|| self.last_names(&spelt));
        }
        let spec = SheetSpec::from_file(&spelt);
        let number = spec.character.map(|number| format!("#{number}")).unwrap_or_default();
        for from in [owner, fallback] {
            if let Some(target) = self.target(from, field, &spec.file) {
                let is_the_same = self.place(from).and_then(Path::parent).is_some_and(|folder| {
                    let reached = tidy(&folder.join(&spec.file));
                    let is_it = |own: &Path| key(&name_of(own)) == key(&name_of(&reached));
                    is_it(&target) || is_it(&target.with_extension(""))
                });
                let way = way_between(self.place(owner)?.parent()?, &target);
                return (!is_the_same || self.leaves(from, &spec.file))
                    .then(|| way + &number)
                    .filter(|new| new != written);
            }
        }
        // The game does not read this file, so its name is enough.
        let is_private =
            if field == Field::Setting { self.is_near_the_game(&spelt) } else { self.leaves(owner, &spelt) };
        is_private.then(|| file_name(Path::new(&spelt)))
    }

    /// The end of a path: the file's name, and any names before it that a sheet goes by.
    fn last_names(&self, spelt: &str) -> String {
        let path = Path::new(spelt);
        name_of(path.strip_prefix(self.base_of(path, &BTreeSet::new())).unwrap_or(path))
    }

    /// The place of the file that `from` names.
    fn target(&mut self, from: &Path, field: Field, written: &str) -> Option<PathBuf> {
        let found = match field {
            Field::Part => self.files.find_in_project(from, written).ok(),
            // A door may leave out its map's extension.
            _ => ["", ".tmx", ".tmj"]
                .iter()
                .find_map(|end| self.files.look_for(from, &format!("{written}{end}")).ok()?),
        };
        self.place(&found?).map(Path::to_owned)
    }

    /// Whether a path in the file `from` is a whole one, or passes through a folder outside the game's.
    fn leaves(&self, from: &Path, spelt: &str) -> bool {
        let is_whole =
            spelt.starts_with(['/', '~']) || spelt.get(1..3) == Some(":/") || spelt.starts_with("file:");
        let climbs_out = || match self.inside(&self.whole(from)) {
            Some(inside) => tidy(&inside.with_file_name(spelt)).starts_with(".."),
            None => spelt.contains("../"),
        };
        is_whole || climbs_out()
    }

    /// Whether a text is a whole path that begins as the game's own does, such as with `/home/ada`.
    fn is_near_the_game(&self, spelt: &str) -> bool {
        let shared =
            Path::new(spelt).components().zip(self.root.components()).take_while(|(own, root)| own == root);
        self.root.has_root() && shared.filter(|(own, _)| matches!(own, Component::Normal(_))).count() >= 2
    }
}

fn goes_down(path: &Path) -> bool {
    path.components().all(|part| matches!(part, Component::Normal(_)))
}

/// A path as text, with `/` on every system.
pub fn name_of(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}

fn way_between(folder: &Path, target: &Path) -> String {
    let shared = folder.iter().zip(target).take_while(|(own, other)| own == other).count();
    let up = folder.iter().skip(shared).map(|_| "..".as_ref());
    let way: PathBuf = up.chain(target.iter().skip(shared)).collect();
    if way == Path::new("") { ".".to_owned() } else { name_of(&way) }
}
