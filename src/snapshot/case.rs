//! Reads a snapshot case, and writes one from play.

use super::expect;
use super::play::{Play, PlayFiles};
use crate::content::key;
use crate::error::{Error, Result};
use crate::game::{Art, Options, Origin, Project, Start, built_in};
use crate::import::MANIFEST;
use crate::import::files::{Disk, Files, tidy};
use crate::import::sheet::SheetSpec;
use crate::import::toml_file::{self, TomlEntry};
use crate::output::relative;
use crate::pilot::InputScript;
use serde_json::Value as Json;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

const FORMAT: u64 = 1;
/// The keys of a case that may hold a table. `PLAIN_KEYS` are the rest.
pub const TABLE_KEYS: [&str; 4] = ["sheet", "set", "expect", "snaps"];
#[rustfmt::skip]
pub const PLAIN_KEYS: [&str; 20] = [
    "game", "seed", "input", "ticks", "replay", "load", "hero", "layout", "character", "key", "movement", "map", "at",
    "crowd", "rules", "walls", "roofs", "language", "reading", "format",
];

/// Other tools have such keys too, so they tell a case only when they are true or false.
pub const FLAG_KEYS: [&str; 2] = ["picture", "film"];

pub struct Case {
    pub game: Origin,
    pub options: Options,
    pub files: PlayFiles,
    /// The names of the input's checkpoints.
    checkpoints: Vec<String>,
    expect: Json,
    /// What is expected at checkpoints, by the [`key`] of their names.
    snaps: BTreeMap<String, Json>,
}

impl Case {
    pub fn read(path: &Path) -> Result<Case> {
        Case::read_among(path, &mut GameFinder::default())
    }

    /// Reads one of many cases, which share the search for their games.
    pub fn read_among(path: &Path, games: &mut GameFinder) -> Result<Case> {
        let mut files = Files::new(&Disk);
        let text = files.text(path)?;
        let entries = toml_file::parse(&text, path)?;
        let mut case = Case {
            game: Origin::of(None),
            options: Options::new(),
            files: PlayFiles { stem: path.with_extension(""), has_pictures: true, has_film: false },
            checkpoints: Vec::new(),
            expect: serde_json::json!({}),
            snaps: BTreeMap::new(),
        };
        let first = |key: &'static str| entries.iter().filter(move |entry| entry.key() == key);
        for entry in first("format").chain(first("input")).chain(&entries) {
            case.take(entry, path, &mut files, games).map_err(|error| entry.place(error))?;
        }
        if !entries.iter().any(|entry| entry.key() == "game") {
            let missing = || {
                Error::new("the case names no game, and is not inside one")
                    .in_file(path)
                    .help("add game = \"path/to/game\", or game = \"demo\"")
            };
            case.game = Origin::Path(games.around(path).ok_or_else(missing)?);
        }
        Ok(case)
    }

    fn take(
        &mut self,
        entry: &TomlEntry,
        path: &Path,
        files: &mut Files,
        games: &mut GameFinder,
    ) -> Result<()> {
        let options = &mut self.options;
        let mut file = |written: &str| files.find(path, written);
        let mut sheet = |written: &str| {
            let spec = SheetSpec::from_file(written);
            let numbered = |found: PathBuf| {
                spec.character.map_or(found.clone(), |number| format!("{}#{number}", found.display()).into())
            };
            file(written).or_else(|_| file(&spec.file).map(numbered))
        };
        let text = || entry.get::<String>();
        match entry.key().as_str() {
            "format" => toml_file::check_format("case", entry.get()?, FORMAT)?,
            "game" => self.game = games.named(path, &text()?)?,
            "seed" => options.seed = Some(entry.get()?),
            "rules" => options.rules = Some(entry.get()?),
            "input" => {
                let text = text()?;
                self.checkpoints = InputScript::parse(&text)?.snaps().cloned().collect();
                options.input = Some(text);
            }
            "ticks" => options.ticks = Some(entry.get()?),
            "replay" => options.replay = Some(files.find(path, &text()?)?),
            "load" => options.load = Some(files.find(path, &text()?)?),
            "hero" => options.hero = Some(sheet(&text()?)?),
            "sheet" | "sheets" => {
                options.sheets = pairs(entry)?
                    .into_iter()
                    .map(|(name, file)| Ok((name, sheet(&file)?)))
                    .collect::<Result<_>>()?
            }
            "layout" => options.layout = Some(text()?),
            "character" => options.character = Some(entry.get()?),
            "key" => options.key = Some(text()?),
            "reading" => options.reading = Some(entry.get()?),
            "language" => options.language = Some(text()?),
            "movement" => options.movement = Some(text()?),
            "map" => options.map = Some(text()?),
            "at" => {
                options.at = Some(text().map_or_else(
                    |_| entry.get::<[i32; 2]>().map(|tile| crate::content::order::Place::Tile(tile.into())),
                    |text| Start::parse_at(&text),
                )?)
            }
            "set" => options.set = pairs(entry)?,
            "crowd" => options.crowd = Some(entry.get()?),
            "walls" => options.layers.walls = entry.texts()?,
            "roofs" => options.layers.roofs = entry.texts()?,
            "picture" => {
                let help = "write `picture = false` for a case with no baseline";
                self.files.has_pictures = entry.get().map_err(|error| error.help(help))?
            }
            "film" => {
                let help = "write `film = true` to compare every frame";
                self.files.has_film = entry.get().map_err(|error| error.help(help))?
            }
            "snaps" => {
                for snap in entry.table()? {
                    self.take_snap(&snap).map_err(|error| snap.place(error))?;
                }
            }
            "expect" => self.expect = entry.table().and(entry.get())?,
            "record" => {
                return Err(Error::new("a case cannot `record`")
                    .help("record with `tilewalk play --record`, and name the file in `replay`"));
            }
            _ => return Err(entry.unknown(&[&PLAIN_KEYS[..], &FLAG_KEYS, &TABLE_KEYS].concat())),
        }
        Ok(())
    }

    fn take_snap(&mut self, snap: &TomlEntry) -> Result<()> {
        let name = key(&snap.name);
        if !self.checkpoints.iter().any(|own| key(own) == name) {
            let error = Error::unknown("checkpoint", &snap.name, &self.checkpoints);
            let help = format!("put `snap {}` in the `input`", snap.name);
            return Err(if self.checkpoints.is_empty() { error.help(help) } else { error });
        }
        match self.snaps.insert(name, snap.table().and(snap.get())?) {
            Some(_) => {
                Err(Error::new(format!("the checkpoint `{}` has two tables", snap.name)).help("join them"))
            }
            None => Ok(()),
        }
    }

    /// The baselines and the film that the case has, or would have with its pictures switched on.
    pub fn baselines(&self) -> Vec<PathBuf> {
        let pictures = self.checkpoints.iter().map(|name| self.files.picture(Some(name)));
        pictures
            .chain([self.files.picture(None)])
            .chain(self.files.has_film.then(|| self.files.film()))
            .collect()
    }

    /// Whether its `[expect]` names any value. Tables with nothing in them prove nothing.
    pub fn has_expect(&self) -> bool {
        expect::has_value(&self.expect)
    }

    /// A line for each expectation that the play does not meet. A play that has failed has no end to compare.
    pub fn unmet(&self, play: &Play) -> Vec<String> {
        let mut faults = Vec::new();
        for (name, game) in &play.checkpoints {
            let unmet =
                self.snaps.get(&key(name)).map(|wanted| expect::unmet(wanted, game)).unwrap_or_default();
            faults.extend(unmet.into_iter().map(|fault| format!("at `snap {name}`: {fault}")));
        }
        if play.failure.is_none() {
            faults.extend(expect::unmet(&self.expect, &play.game));
        }
        faults
    }
}

/// A table, or `NAME=VALUE` as on the command line, alone or in a list.
fn pairs(entry: &TomlEntry) -> Result<Vec<(String, String)>> {
    if entry.is_table() {
        return entry
            .table()?
            .iter()
            .map(|pair| Ok((pair.name.clone(), pair.value()?.to_string())))
            .collect();
    }
    entry.texts()?.iter().map(|text| Start::parse_pair(text)).collect()
}

/// Finds the games of cases. A search may list the case's whole folder, so each is made once for a folder.
#[derive(Default)]
pub struct GameFinder {
    named: BTreeMap<(PathBuf, String), Result<Origin>>,
    around: BTreeMap<PathBuf, Option<PathBuf>>,
}

impl GameFinder {
    fn named(&mut self, case: &Path, game: &str) -> Result<Origin> {
        let find = || {
            let found = Files::new(&Disk).find(case, &format!("{game}/."));
            match built_in::files_of(game) {
                // Released cases mean the first demo by its name, whatever lies beside them.
                Ok((name, _)) if name == built_in::FIRST || !found.as_deref().is_ok_and(is_game) => {
                    Ok(Origin::BuiltIn(name))
                }
                _ => found.map(Origin::Path),
            }
        };
        self.named.entry((case.with_file_name(""), game.to_owned())).or_insert_with(find).clone()
    }

    fn around(&mut self, case: &Path) -> Option<PathBuf> {
        self.around.entry(case.with_file_name("")).or_insert_with(|| enclosing_game(case)).clone()
    }
}

fn enclosing_game(case: &Path) -> Option<PathBuf> {
    let depth = crate::output::real(case).ancestors().count();
    let folders = std::iter::successors(Some(case.to_owned()), |path| Some(tidy(&path.join(".."))));
    folders.skip(1).take(depth).find(|folder| is_game(folder))
}

fn is_game(folder: &Path) -> bool {
    Files::new(&Disk).find(&folder.join(MANIFEST), MANIFEST).is_ok()
}

/// The text of a case in `folder` that plays a replay, which is named as the case will see it.
pub fn text_for(project: &Project, art: &Art, replay: &str, folder: &Path) -> String {
    let numbered = |spec: &SheetSpec| {
        let file = relative(Path::new(&spec.file), folder);
        spec.character.map_or(file.clone(), |number| format!("{file}#{number}"))
    };
    let mut case = toml::Table::new();
    let game = project.path.as_deref().map(|game| relative(game, folder));
    case.insert("game".into(), game.as_deref().or(project.built_in).unwrap_or_default().into());
    case.insert("replay".into(), replay.into());
    if let Some(hero) = &art.hero {
        case.insert("hero".into(), numbered(hero).into());
        if let Some(layout) = hero.cutting.layout {
            case.insert("layout".into(), layout.name().into());
        }
        if let Some(key) = hero.key {
            case.insert("key".into(), key.to_string().into());
        }
        if hero.reading > 0 {
            case.insert("reading".into(), hero.reading.into());
        }
    }
    if !art.named.is_empty() {
        let sheets = art.named.iter().map(|(name, spec)| (name.clone(), numbered(spec).into()));
        case.insert("sheet".into(), sheets.collect::<toml::Table>().into());
    }
    case.to_string()
}
