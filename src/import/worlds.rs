//! Reads Tiled's `.world` files, and joins the maps in them that touch.

use super::files::{self, Files};
use super::format1;
use super::map_files::{MapFiles, name_of};
use super::problems::{Problems, Severity};
use crate::content::key;
use crate::content::map::{EXTENSIONS, Join, Map};
use crate::error::{Error, Result};
use crate::limits;
use crate::math::{Tile, TileRect};
use serde::Deserialize;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Deserialize)]
struct WorldFile {
    #[serde(default)]
    maps: Vec<PlacedMap>,
    #[serde(default)]
    patterns: Vec<Pattern>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct PlacedMap {
    file_name: String,
    #[serde(default)]
    x: f64,
    #[serde(default)]
    y: f64,
}

/// Places each file of the world's folder by the two numbers in its name.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Pattern {
    regexp: String,
    multiplier_x: Option<f64>,
    multiplier_y: Option<f64>,
    #[serde(default)]
    offset_x: f64,
    #[serde(default)]
    offset_y: f64,
}

pub(super) struct TiledWorld {
    path: PathBuf,
    /// Each map's file, and where its origin is in Tiled's pixels.
    pub maps: Vec<(PathBuf, [f64; 2])>,
}

/// Reads every world under a game's folder. Unless worlds `are_applied` in this game, it only warns that there is one.
pub(super) fn read_all(
    files: &mut Files,
    problems: &mut Problems,
    map_files: &MapFiles,
    are_applied: bool,
) -> Vec<TiledWorld> {
    let mut paths = map_files.worlds.clone();
    // Originals come first and so get the maps. A copy's name is longer than its original's.
    paths.sort_by_key(|path| (map_files.has_copy_word(path), path.as_os_str().len()));
    if !are_applied {
        if let Some(path) = paths.first() {
            problems.report(Severity::Warning, format1::left_out("this world").in_file(path));
        }
        return Vec::new();
    }
    let mut owners: BTreeMap<String, PathBuf> = BTreeMap::new();
    let mut worlds = Vec::new();
    for path in paths {
        let read = read_world(files, &path).map_err(|error| error.in_file(&path));
        // The name alone proves nothing: `old_kingdom.world` may be the only world that a game has.
        if map_files.has_copy_word(&path) && !is_of_this_game(&read, &owners, map_files) {
            let error = Error::new("this world joins no maps, since it looks like a backup").in_file(&path);
            let help =
                "if it is one, move it to a hidden folder; if not, rename it to see what is wrong with it";
            problems.report(Severity::Warning, error.help(help));
            files.used.remove(&path);
            continue;
        }
        let Some(mut maps) = problems.ok_or_report(read) else { continue };
        maps.retain(|(map, _)| {
            let Some(owner) = owners.get(&name_of(map)) else {
                owners.insert(name_of(map), path.clone());
                return true;
            };
            if *owner != path {
                let cause = format!("{} has its place in {}", files::file_name(map), owner.display());
                problems
                    .report(Severity::Warning, Error::new(cause).in_file(&path).help("keep it in one world"));
            }
            false
        });
        worlds.push(TiledWorld { path, maps });
    }
    worlds
}

fn read_world(files: &mut Files, path: &Path) -> Result<Vec<(PathBuf, [f64; 2])>> {
    let file: WorldFile = serde_json::from_str(&files.text(path)?).map_err(|cause| {
        Error::new(format!("broken world: {cause}"))
            .at(path, cause.line().max(1))
            .help("save the world again from Tiled")
    })?;
    limits::WORLD_MAPS.check("this", file.maps.len() + 64 * file.patterns.len())?;
    let mut maps = Vec::new();
    for PlacedMap { file_name, x, y } in file.maps {
        maps.push((files.find(path, &file_name)?, [x, y]));
    }
    let beside = files.source.listing(path.parent().unwrap_or(path));
    for pattern in file.patterns {
        let regex = regex_lite::Regex::new(&pattern.regexp).ok().filter(|own| own.captures_len() == 3);
        let regex = regex.ok_or_else(|| {
            Error::new(format!("cannot use the pattern `{}`", crate::error::excerpt(&pattern.regexp)))
                .help("it is a regular expression with two groups, for x and y")
        })?;
        for (map, _) in beside.entries.iter().filter(|(own, _)| EXTENSIONS.contains(&&*files::extension(own)))
        {
            let name = files::file_name(map);
            let Some(found) = regex.captures(&name) else { continue };
            let number = |group| found.get(group).and_then(|own| own.as_str().parse::<i32>().ok());
            let x = f64::from(number(1).unwrap_or(0)) * pattern.multiplier_x.unwrap_or(1.0);
            let y = f64::from(number(2).unwrap_or(0)) * pattern.multiplier_y.unwrap_or(1.0);
            maps.push((map.clone(), [x + pattern.offset_x, y + pattern.offset_y]));
        }
    }
    // A `.tmx` file comes before any export of it, so its place is the one that counts.
    maps.sort_by_key(|(map, _)| files::extension(map) != "tmx");
    limits::WORLD_MAPS.check("this", maps.len()).map(|()| maps)
}

pub(super) fn join_maps(problems: &mut Problems, worlds: &[TiledWorld], maps: &mut [(Arc<Map>, Severity)]) {
    let by_name: BTreeMap<String, usize> =
        maps.iter().enumerate().map(|(index, (map, _))| (key(&map.name), index)).collect();
    let mut joins = vec![Vec::new(); maps.len()];
    for world in worlds {
        let placed: Vec<(usize, [f64; 2])> =
            world.maps.iter().filter_map(|(path, at)| Some((*by_name.get(&name_of(path))?, *at))).collect();
        let areas = Vec::from_iter(placed.iter().map(|&(index, at)| area_of(&maps[index].0, at)));
        for (&(index, at), near) in placed.iter().zip(neighbours(&areas)) {
            for (other, other_at) in near.into_iter().map(|place| placed[place]) {
                match shift_between(&maps[index].0, at, &maps[other].0, other_at) {
                    Ok(Some(shift)) => joins[index].push(Join { map: other, shift }),
                    Ok(None) => {}
                    Err(error) if index < other => {
                        problems.report(Severity::Flaw, error.in_file(&world.path))
                    }
                    Err(_) => {}
                }
            }
        }
    }
    for ((map, _), joins) in maps.iter_mut().zip(joins) {
        // A map may be shared with the cache, so it is copied only if its joins have changed.
        if map.joins != joins {
            Arc::make_mut(map).joins = joins;
        }
    }
}

/// Where a map starts and ends along each axis, in Tiled's pixels.
type Area = [[f64; 2]; 2];

fn area_of(map: &Map, at: [f64; 2]) -> Area {
    [0, 1].map(|axis| {
        let cell = f64::from(<[i32; 2]>::from(map.scale.cell)[axis]);
        [map.extent.min, map.extent.max].map(|edge| at[axis] + f64::from(<[i32; 2]>::from(edge)[axis]) * cell)
    })
}

/// Gives for each area, in order, the others that are near enough to touch it or to be within a tile of it.
fn neighbours(areas: &[Area]) -> impl Iterator<Item = Vec<usize>> {
    // A tile is no larger than its map, so two such areas start in the same square or in adjacent ones.
    let sides =
        [0, 1].map(|axis| 2.0 * areas.iter().map(|area| area[axis][1] - area[axis][0]).fold(1.0, f64::max));
    let square_of =
        move |area: &Area| [0, 1].map(|axis| (area[axis][0] / sides[axis]).floor().clamp(-1e15, 1e15) as i64);
    let mut squares: BTreeMap<[i64; 2], Vec<usize>> = BTreeMap::new();
    for (index, area) in areas.iter().enumerate() {
        squares.entry(square_of(area)).or_default().push(index);
    }
    areas.iter().enumerate().map(move |(index, area)| {
        let [x, y] = square_of(area);
        let around = (x - 1..=x + 1).flat_map(|x| squares.range([x, y - 1]..=[x, y + 1]));
        let mut near =
            Vec::from_iter(around.flat_map(|(_, own)| own).copied().filter(|&other| other != index));
        near.sort_unstable();
        near
    })
}

/// Whether a world places only maps that are played, and that no other world has placed.
fn is_of_this_game(
    maps: &Result<Vec<(PathBuf, [f64; 2])>>,
    owners: &BTreeMap<String, PathBuf>,
    map_files: &MapFiles,
) -> bool {
    let is_free = |(map, _): &(PathBuf, [f64; 2])| {
        let played = map_files.called(&name_of(map)).into_iter().next();
        !owners.contains_key(&name_of(map)) && played.is_some_and(|played| played.parent() == map.parent())
    };
    maps.as_ref().is_ok_and(|maps| maps.iter().all(is_free))
}

/// Gives the offset from a tile of `from` to the same place on `to`, if a step off the one map can land on the other.
fn shift_between(from: &Map, from_at: [f64; 2], to: &Map, to_at: [f64; 2]) -> Result<Option<Tile>> {
    // A gap is negative along an axis on which the maps overlap.
    let gaps = [0, 1].map(|axis| {
        let own = area_of(from, from_at)[axis];
        let other = area_of(to, to_at)[axis];
        (own[0].max(other[0]) - own[1].min(other[1])) / f64::from(<[i32; 2]>::from(from.scale.cell)[axis])
    });
    if gaps[0].max(gaps[1]) >= 1.0 || gaps[0].min(gaps[1]) >= 0.0 {
        return Ok(None);
    }
    let both = format_args!("the maps `{}` and `{}` do not join", from.name, to.name);
    if from.scale.cell != to.scale.cell {
        return Err(Error::new(format!("{both}: their tiles differ in size")).help("use a door between them"));
    }
    let cell = from.scale.cell;
    let shift = [(from_at[0] - to_at[0]) / f64::from(cell.x), (from_at[1] - to_at[1]) / f64::from(cell.y)];
    if shift.iter().any(|tiles| tiles.fract() != 0.0) {
        return Err(Error::new(format!("{both}: their tiles are out of line"))
            .help("move one with Tiled's world tool, which keeps to the grid"));
    }
    let shift = Tile::new(shift[0] as i32, shift[1] as i32);
    let there = TileRect { min: from.extent.min + shift, max: from.extent.max + shift };
    Ok(Some(shift).filter(|_| there.overlap(to.extent) != to.extent))
}
