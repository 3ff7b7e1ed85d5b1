//! Finds and loads the maps of a game.

use super::manifest::Manifest;
use super::tiled::Purpose;
use super::{Level, Loader, MANIFEST, files};
use crate::content::key;
use crate::content::map::{Class, Map};
use crate::content::value::Value;
use crate::error::{Error, Result};
use crate::limits;
use std::collections::{BTreeMap, VecDeque};
use std::path::{Path, PathBuf};

impl Loader {
    /// The first map, those that doors and warps lead to, and then the rest of the folder,
    /// each with the gravest that its faults can be: a sketch that nothing leads to does not stop the game.
    pub(super) fn maps(
        &mut self,
        manifest: &Manifest,
        folder: Option<&Path>,
        warps: Vec<String>,
    ) -> Result<Vec<(Map, Level)>> {
        let stem = |path: &Path| key(crate::content::map::stem(&files::file_name(path)));
        let others = folder
            .map(|folder| files::walk(self.files.source, folder, &["tmx", "tmj", "json"]))
            .unwrap_or_default();
        let (warped, others): (Vec<_>, Vec<_>) =
            others.into_iter().partition(|path| warps.contains(&stem(path)));
        let others = others.into_iter().filter(|path| files::extension(path) != "json");
        let level = if folder.is_some() { Level::Fatal } else { Level::Warning };
        // The flag says that a door or the manifest names this very file.
        let mut queue: VecDeque<(PathBuf, Level, bool)> =
            manifest.start.iter().map(|path| (path.clone(), level, true)).collect();
        queue.extend(
            warped
                .into_iter()
                .map(|path| (path, level, false))
                .chain(others.map(|path| (path, Level::Flaw, false))),
        );

        let mut maps = Vec::new();
        let mut seen: BTreeMap<String, PathBuf> = BTreeMap::new();
        while let Some((path, level, named)) = queue.pop_front() {
            self.gravest = level;
            if let Some(twin) = seen.get(&stem(&path)) {
                if *twin != path && (named || twin.parent() != path.parent()) {
                    let error = Error::new(format!("its name is taken by {}", twin.display()))
                        .help("rename one: saves and orders know a map by its name");
                    self.report(
                        if named || warps.contains(&stem(&path)) { Level::Fatal } else { Level::Warning },
                        error.in_file(&path),
                    );
                }
                continue;
            }
            seen.insert(stem(&path), path.clone());
            let map = match self.map(&path, Purpose::Play) {
                Err(error) if folder.is_none() && maps.is_empty() => {
                    self.gravest = Level::Fatal;
                    return Err(error);
                }
                map => self.attempt(|_| map),
            };
            let Some(map) = map else { continue };
            for door in map.objects.iter().filter(|object| object.class == Class::Door) {
                let Some(written) = door.props.get("map").and_then(Value::as_name) else { continue };
                let spellings = [written.clone(), format!("{written}.tmx"), format!("{written}.tmj")];
                let from = [Some(path.clone()), folder.map(|folder| folder.join(MANIFEST))];
                let mut places =
                    from.iter().flatten().flat_map(|from| spellings.iter().map(move |spelt| (from, spelt)));
                let mut probe = files::Files::new(self.files.source);
                if let Some(next) = places.find_map(|(from, spelt)| {
                    probe.find(from, spelt).ok().filter(|found| !probe.source.is_folder(found))
                }) {
                    queue.push_front((next, level, true));
                }
            }
            maps.push((map, level));
        }
        self.gravest = Level::Fatal;
        let npcs = maps.iter().flat_map(|(map, _)| &map.objects).filter(|object| object.class == Class::Npc);
        limits::NPCS.check("the game", npcs.count())?;
        Ok(maps)
    }
}
