//! Finds a family of pictures by their names: the files of one character, such as `hero_walk.png` and `hero_idle.png`.

use super::folder_index::{FoundPictures, NamedPicture};
use super::likeness::Model;
use super::{members, stem};
use crate::error::{Error, Result};
use crate::import::files;
use crate::import::picture;
use crate::import::sheet::description::{Description, Detection, Frame};
use crate::import::sheet::pictures::Pictures;
use crate::import::sheet::runs::{self, AnimationRun};
use crate::import::sheet::standard::{self, is_standard};
use crate::import::sheet::words::{Name, without_extension};
use crate::import::sheet::{EXTENSIONS, Figure, Scale, SheetSpec, fit, recognise, sides, size_of};
use crate::math::{Dir, Point, Rect};
use image::RgbaImage;
use std::collections::BTreeSet;

pub fn folder(pictures: &mut Pictures, character: u32) -> Result<Detection> {
    let source = &*pictures.files.source.clone();
    let found = FoundPictures::under(source, &pictures.home, 4, |_| true);
    let mut all = Vec::from_iter(found.iter());
    // Of one picture in several formats, the PNG is taken.
    all.sort_by_key(|picture| EXTENSIONS.iter().position(|own| *own == picture.extension));
    let mut seen = BTreeSet::new();
    all.retain(|picture| seen.insert(without_extension(&picture.file)));
    // The folder's own name may be the action or the direction.
    let own = files::file_name(&source.resolve(&pictures.home));
    let prefix = if Name::read(&own).words.is_empty() { format!("{own}/") } else { String::new() };
    let named =
        |NamedPicture { file, .. }: &NamedPicture| (Name::read(&format!("{prefix}{file}")), file.clone());
    let mut runs = runs::gather(all.into_iter().map(named).collect());
    if runs.is_empty() {
        return Err(Error::new("this folder has no pictures")
            .help("name a picture, or a folder with such files as walk_down_0.png"));
    }
    let characters = runs::characters(&runs);
    let chosen = |count: usize| (character as usize).min(count - 1);
    let (count, doubt) = if characters.is_empty() {
        let count = runs.len();
        runs.sort_by_key(|run| std::cmp::Reverse(run.frames.len()));
        runs = vec![AnimationRun { name: Name::read("walk"), ..runs.swap_remove(chosen(count)) }];
        let first = &runs[0].frames[0];
        (count, Some(format!("no file in it is named as a walk, so one was taken to begin with {first}")))
    } else {
        runs.retain(|run| run.name.words == characters[chosen(characters.len())]);
        (characters.len(), runs::doubt_of_choice(&characters, character))
    };
    let mut found = members::read(runs, &[], pictures)?;
    found.characters = count as u32;
    found.doubts.extend(doubt);
    Ok(found)
}

/// Reads a picture together with its family. A still picture with no family gives `None`.
pub fn of_picture(pictures: &mut Pictures) -> Result<Option<Detection>> {
    let home = pictures.home.clone();
    let (own, relatives) = relatives(pictures);
    let is_animated =
        files::extension(&home) == "gif" && pictures.pages("").is_ok_and(|pages| pages.len() > 1);
    if relatives.len() < 2 && !is_animated {
        return Ok(of_plain_picture(pictures));
    }
    let is_rival = |(name, file): &(Name, String)| name.clip() == own.clip() && !file.is_empty();
    let leads = own.is_gait() && own.dir.is_none() && !is_animated && !relatives.iter().any(is_rival);
    let follows = !own.is_gait() && relatives.iter().any(|(name, _)| name.is_gait());
    // Twelve frames of `hero_down`, beside `hero_up`, need not be a strip of all four directions.
    let has_turns =
        own.dir.is_some() && relatives.iter().any(|(name, _)| name.dir.is_some() && name.dir != own.dir);
    // A sheet in a standard layout can stand alone, whatever it is called, and then keeps all its characters.
    let is_whole = is_standard(pictures.files, &home) && (!has_turns || has_sides(pictures)?);
    if is_whole && (!(leads || follows) || super::recognised(pictures, "")?.characters > 1) {
        return Ok(None);
    }
    let is_variant = relatives.iter().any(|(name, _)| name.words.len() < own.words.len());
    let runs = runs::gather(relatives);
    if !runs::characters(&runs).is_empty()
        || runs.iter().any(|run| run.name.dir.is_some() && run.name.dir != own.dir)
    {
        let found = members::read_round_home(runs, &own, pictures)?;
        // A file that is only perhaps of the family is read alone, unless it has turned out to be one of its clips.
        return Ok(found.filter(|found| {
            (!is_whole && !is_variant) || found.description.frames().any(|own| own.file.is_empty())
        }));
    }
    if !is_animated {
        return Ok(None);
    }
    let name = Name { dir: own.dir, ..Name::read("walk") };
    let mut found = members::read(vec![AnimationRun { name, frames: vec![String::new()] }], &[], pictures)?;
    found.doubts.push("its frames were taken as one walk".to_owned());
    Ok(Some(found))
}

/// Reads `hero.png` as the walk of `hero_attack.png` and the like. The sheet must walk and stand just as it does alone,
/// and lose no clip or character, so a file can only add an action to it.
fn of_plain_picture(pictures: &mut Pictures) -> Option<Detection> {
    let own = Name::read(&files::file_name(&pictures.home));
    let plain = Name { words: own.words.clone(), ..Name::default() };
    if own != plain || own.words.is_empty() {
        return None;
    }
    let mut kin = Vec::new();
    let extension = files::extension(&pictures.home);
    for picture in FoundPictures::under(&*pictures.files.source, pictures.folder(), 0, |_| false).iter() {
        if picture.name.words == own.words && picture.extension == extension {
            kin.push((picture.name.clone(), picture.file.clone()));
        }
    }
    if kin.iter().any(|(name, _)| walks(name)) || !kin.iter().any(|(name, _)| is_action(name)) {
        return None;
    }
    // `slime_attack.png` may be only what the slime spits.
    let model = Model::new(RgbaImage::clone(&*pictures.first("").ok()?));
    kin.retain(|(name, file)| is_action(name) && pictures.first(file).is_ok_and(|own| model.is_in(&own)));
    kin.push((Name { action: Name::read("walk").action, ..plain }, String::new()));
    let found = members::read_round_home(runs::gather(kin), &own, pictures).ok()??;
    let alone = super::recognised(pictures, "").ok()?;
    let first = sides::both_ways(found.clone(), pictures).ok()?.swap_remove(0).description;
    let size = size_of(&*pictures.first("").ok()?);
    let keeps = |clip: &str| {
        Dir::ALL
            .into_iter()
            .all(|dir| areas(&first, clip, dir, size) == areas(&alone.description, clip, dir, size))
    };
    let is_kept = alone.description.clips.keys().all(|clip| keeps(clip)) && keeps("idle");
    (is_kept && alone.characters == 1).then_some(found)
}

/// Where the frames that a clip plays lie in a picture of this size, with each one's file and whether it is mirrored.
fn areas(description: &Description, clip: &str, dir: Dir, size: Point) -> Vec<(Rect, String, bool)> {
    let place =
        |frame: Frame| (description.place_of(&frame, size, Point::ZERO).0, frame.file, frame.mirrored);
    description.nearest(clip, dir).into_iter().map(place).collect()
}

/// If a family's walk is a sheet in a standard layout, gives the scale and the feet that the sheet has alone. So the
/// figure does not change with the cells of its other files, or with the file that is named.
pub fn standard_placing(
    found: &Detection,
    figure: &Figure,
    pictures: &mut Pictures,
) -> Option<(Scale, Point)> {
    let description = &found.description;
    let walks = Dir::ALL.map(|dir| description.get("walk", dir).first());
    let first = walks[0].filter(|_| found.layout == "files")?;
    if !walks.iter().all(|walk| walk.is_some_and(|own| own.file == first.file)) {
        return None;
    }
    let size = size_of(&*pictures.first(&first.file).ok()?);
    let (area, at, _) = description.place_of(first, size, Point::ZERO);
    let cell = area.size();
    let path = pictures.path(&first.file).ok()?;
    let choice =
        standard::read(&mut Pictures::new(pictures.files, &path, None), &SheetSpec::default()).ok()?;
    let [x, y, width, height] = [at.x, at.y, cell.x, cell.y].map(|own| own as u32);
    let standing = figure.standing().map(|own| picture::crop(own, [x, y, width, height]));
    let scale = Scale::of_cell(cell);
    let grid = choice.found().description;
    let faces_alike = |dir: Dir| {
        let own = areas(description, "walk", dir, size)[0].0;
        ["walk", "idle"].iter().flat_map(|clip| areas(&grid, clip, dir, size)).any(|(area, ..)| area == own)
    };
    let is_placed = choice.fits
        && Dir::ALL.into_iter().all(faces_alike)
        && fit::stands_well(standing.each_ref(), cell, scale);
    is_placed.then_some((scale, at + Point::new(cell.x / 2, cell.y)))
}

fn has_sides(pictures: &mut Pictures) -> Result<bool> {
    let description = super::recognised(pictures, "")?.description;
    Ok(recognise::has_sides(&*pictures.first("")?, &description))
}

/// What a picture's name says, and the files of its kind that differ from it only in action, direction and number.
fn relatives(pictures: &Pictures) -> (Name, Vec<(Name, String)>) {
    let source = &*pictures.files.source;
    let folder = pictures.folder();
    let file = files::file_name(&pictures.home);
    let extension = files::extension(&pictures.home);
    let is_telling = |name: &str| Name::read(name).is_telling();
    let whole = source.resolve(folder);
    let above: Vec<String> =
        whole.ancestors().take(2).map(files::file_name).take_while(|name| is_telling(name)).collect();
    for levels in (0..=above.len()).rev() {
        let down: String = above[..levels].iter().rev().map(|name| format!("{name}/")).collect();
        let up = "../".repeat(levels);
        let own = Name::read(&format!("{down}{file}"));
        if !own.is_telling() {
            break;
        }
        let found = FoundPictures::under(source, &files::tidy(&folder.join(&up)), levels, is_telling);
        let neighbours = Vec::from_iter(found.iter().filter(|picture| picture.extension == extension));
        let mut relatives = Vec::new();
        for (name, path) in kin_among(&neighbours, &own) {
            let near = path.strip_prefix(&down).map_or_else(|| format!("{up}{path}"), str::to_owned);
            relatives.push((name, if near == file { String::new() } else { near }));
        }
        // A folder called `Dead End` is taken for a clip only if the folders next to it name clips too.
        let has_fellows = relatives.iter().any(|(_, file)| file.starts_with("../"));
        if has_fellows || Name::read(&down).words.is_empty() {
            return (own, relatives);
        }
    }
    (Name::read(&stem(&pictures.home)), Vec::new())
}

fn is_action(name: &Name) -> bool {
    name.action.is_some() && !name.is_gait() && name.clip() != Some("idle")
}

fn walks(name: &Name) -> bool {
    name.is_gait() || (name.action.is_none() && name.dir.is_some())
}

/// Picks the family of the file that is named `own`. Its walk has the words of that name, or as many of them as any has.
fn kin_among<'a>(neighbours: &[&'a NamedPicture], own: &Name) -> Vec<(Name, &'a str)> {
    let is_within = |words: &[String], all: &[String]| words.iter().all(|word| all.contains(word));

    let names = || neighbours.iter().map(|picture| &picture.name);
    let mut walkers = Vec::from_iter(names().filter(|name| walks(name)).map(|name| &name.words));
    // Beside nothing else that walks, `hero.png` is the walk of `hero_attack.png`.
    let mut plain_walk = None;
    if is_action(own) && !own.words.is_empty() && !walkers.contains(&&own.words) {
        let plain = Name { words: own.words.clone(), ..Name::default() };
        plain_walk = names().position(|name| *name == plain);
        walkers.extend(plain_walk.map(|_| &own.words));
    }
    // `goblin_attack` is nothing to a plain `walk`, but `hero_attack_sword` may be the attack of `hero_walk`.
    let walker_of = |name: &Name| {
        let fitting = walkers.iter().filter(|words| !words.is_empty() && is_within(words, &name.words));
        is_action(name).then(|| fitting.max_by_key(|words| (words.len(), *words)).copied()).flatten()
    };
    let words = walker_of(own).unwrap_or(&own.words);
    let mut kin = Vec::new();
    for (index, NamedPicture { name, file, .. }) in neighbours.iter().enumerate() {
        if plain_walk == Some(index) {
            kin.push((Name { action: Name::read("walk").action, ..name.clone() }, file.as_str()));
        } else if name.is_telling()
            && is_within(words, &name.words)
            && walker_of(name).unwrap_or(&name.words) == words
        {
            kin.push((name.clone(), file.as_str()));
        }
    }
    let plain_clips: BTreeSet<Option<&str>> =
        kin.iter().filter(|(name, _)| name.words == *words).map(|(name, _)| name.clip()).collect();
    kin.retain(|(name, _)| {
        name.words == *words || name.words == own.words || !plain_clips.contains(&name.clip())
    });
    kin
}
