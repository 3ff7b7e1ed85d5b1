//! Reads a character from a picture, a folder, or the files beside a picture.

mod aseprite;
mod sidecar;

#[cfg(any(feature = "cli", feature = "page"))]
mod describe;
pub mod description;
mod figure;
mod fit;
mod key;
mod layout;
mod pictures;
mod recognise;
mod runs;
mod sides;
mod spec;
mod standard;
mod tags;
mod words;
mod written;

#[cfg(any(feature = "cli", feature = "page"))]
pub use aseprite::without_hidden_parts as aseprite_without_hidden_parts;
#[cfg(any(feature = "cli", feature = "page"))]
pub use describe::to_toml;
pub use figure::Figure;
pub use fit::Scale;
pub use key::Key;
pub use layout::Layout;
pub use pictures::{Pictures, size_of};
pub(super) use sidecar::FolderIndex;
#[cfg(any(feature = "cli", feature = "page"))]
pub use sidecar::{is_data, unlikeness};
pub use spec::SheetSpec;

use super::files::{self, Files};
use super::toml_file;
use crate::error::{Error, Result};
use crate::math::{Dir, Point};
use description::{Description, Detection};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use written::Cutting;

pub const EXTENSIONS: [&str; 8] = ["png", "bmp", "gif", "jpg", "jpeg", "webp", "aseprite", "ase"];
/// How the name of a description ends.
pub const DESCRIPTION_SUFFIX: &str = ".sheet.toml";

/// One character of a sheet, and how the sheet was understood.
#[cfg_attr(not(any(feature = "cli", feature = "page")), expect(dead_code))]
pub struct Reading {
    pub layout: &'static str,
    pub characters: u32,
    /// The colour that was made transparent, and the key that a description must state to get the same result.
    pub key: Option<[u8; 3]>,
    pub asked_key: Option<Key>,
    pub warnings: Vec<String>,
    /// How many ways there are to read the sheet, from 1 to 4. [`SheetSpec::reading`] picks one.
    pub readings: u32,
    /// Whether the best of those ways is a guess, so that the artist should see the others.
    pub is_unsure: bool,
    /// The full description, with the feet and the scale that suit the figure best.
    pub description: Description,
    pub scale: Scale,
    /// The frames that are drawn.
    pub figure: Figure,
}

/// Holds the readings of a sheet, the best first, and its reading as a standard grid if it has one.
struct Candidates {
    ranked: Vec<Detection>,
    grid: Option<Detection>,
    /// The author has named a layout or a cell.
    is_named: bool,
}

/// Whether a folder's name, such as `Walk` or `Down`, says something of the pictures in it.
#[cfg(any(feature = "cli", feature = "page"))]
pub fn names_a_clip_or_direction(name: &str) -> bool {
    words::Name::read(name).is_telling()
}

/// Where the description of a picture or a folder is, or would be.
pub fn description_path(files: &Files, path: &Path) -> PathBuf {
    let is_folder = files.source.is_folder(path);
    let path = if path.file_name().is_none() { files.source.resolve(path) } else { path.to_owned() };
    let stem = if is_folder { path.file_name() } else { path.file_stem() };
    let name = format!("{}{DESCRIPTION_SUFFIX}", stem.unwrap_or_default().to_string_lossy());
    // Like every other name of a file, it may be in other capitals.
    files.look_for(&path, &name).ok().flatten().unwrap_or_else(|| path.with_file_name(name))
}

pub fn read(files: &mut Files, path: &Path, spec: &SheetSpec) -> Result<Reading> {
    let own_path = description_path(files, path);
    // The description counts as used even if it does not exist, so that creating it causes a reload.
    files.used.insert(own_path.clone());
    let text = if files.source.exists(&own_path) { files.text(&own_path)? } else { String::new() };
    let own = SheetSpec::from_entries(&toml_file::parse(&text, &own_path)?, true)?;
    // An empty description is ignored, since `--describe > NAME.sheet.toml` creates the file before the program runs.
    let is_described = own != SheetSpec::default() && spec.trial.is_none();
    let blamed = if is_described && own.cutting != Cutting::default() { &own_path } else { path };
    let spec = if is_described { spec.with_description(own) } else { spec.clone() };
    let mut pictures = Pictures::new(files, path, spec.key);

    read_with(&mut pictures, &spec).map_err(|error| error.in_file(blamed))
}

fn read_with(pictures: &mut Pictures, spec: &SheetSpec) -> Result<Reading> {
    let Candidates { ranked, grid, is_named } = candidates(pictures, spec)?;
    let readings = ranked.len() as u32;
    let is_unsure = !ranked[0].doubts.is_empty();
    let Some(found) = ranked.into_iter().nth(spec.reading as usize) else {
        return Err(Error::new(format!("there is no reading {}", spec.reading))
            .help(format!("this sheet has readings 0 to {}", readings - 1)));
    };
    if spec.character() >= found.characters {
        return Err(Error::new(format!("there is no character {}", spec.character()))
            .help(format!("this sheet has characters 0 to {}", found.characters - 1)));
    }
    let mut figure = cut(&found, spec, pictures)?;
    let is_on_its_grid = match grid.filter(|grid| spec.character() < grid.characters) {
        // Most often the standard grid is the reading that was found.
        Some(grid) if grid.description == found.description => true,
        Some(grid) => {
            let own = cut(&grid, spec, pictures)?;
            own.cell == figure.cell && (is_named || own.walks_like(&figure))
        }
        None => false,
    };
    let placing = if is_on_its_grid { None } else { sidecar::standard_placing(&found, &figure, pictures) };
    let Detection { layout, mut description, characters, doubts, too_large } = found;

    let usual = spec.scale.unwrap_or(Scale::of_cell(figure.cell));
    // An author who gives the cell has placed the figure in it.
    let stands_as_it_is = is_on_its_grid
        && (spec.cutting.cell.is_some() || fit::stands_well(figure.standing(), figure.cell, usual));
    let scale = spec.scale.or(placing.map(|(scale, _)| scale));
    let scale = scale.unwrap_or_else(|| if stands_as_it_is { usual } else { fit::scale(figure.standing()) });
    figure.set_scale(scale)?;
    figure.feet = spec.feet.or(figure.feet).or(placing.map(|(_, feet)| feet));
    if figure.feet.is_none() && !stands_as_it_is {
        figure.feet = fit::feet(figure.standing(), figure.cell, scale);
    }
    description.feet = figure.feet;

    let own_name = files::file_name(&description_path(pictures.files, &pictures.home));
    let advice =
        format!("to correct it, press F7 in the window, or save `tilewalk sheet --describe` as {own_name}");
    let mut warnings: Vec<String> = doubts.iter().map(|doubt| format!("{doubt}; {advice}")).collect();
    for clip in too_large.iter().filter(|clip| !description.clips.contains_key(**clip)) {
        warnings.push(format!(
            "its `{clip}` was left out, because its clips have too many pixels in all; shrink the frames, or list them in {own_name}"
        ));
    }
    let has_no_grid = pictures.is_folder() || sidecar::is_data(&pictures.home);
    let grid_keys = Cutting { layout: None, ..spec.cutting.clone() };
    if has_no_grid && grid_keys.clips.is_empty() && grid_keys != Cutting::default() {
        warnings.push(
            "`cell` and the other keys of a grid do nothing for a folder or a data file that has no `clips`; \
            remove them, or list the clips"
                .to_owned(),
        );
    }
    if fit::body(figure.standing()).is_none() {
        warnings.push(format!(
            "character {} is empty; choose another with --character, or set --key",
            spec.character()
        ));
    }
    Ok(Reading {
        layout,
        characters,
        key: pictures.key,
        asked_key: spec.key.or(pictures.replaced_key()),
        warnings,
        readings,
        is_unsure,
        description,
        scale,
        figure,
    })
}

fn cut(found: &Detection, spec: &SheetSpec, pictures: &mut Pictures) -> Result<Figure> {
    let description = &found.description;
    let shift = match description.block {
        Some(_) => description.shift_to(spec.character(), size_of(&*pictures.first("")?)),
        None => Point::ZERO,
    };
    Figure::cut(description, shift, pictures)
}

/// Tries the author's description first, then sidecar files, and then what the picture shows.
fn candidates(pictures: &mut Pictures, spec: &SheetSpec) -> Result<Candidates> {
    let gridless = |ranked| Ok(Candidates { ranked, grid: None, is_named: false });
    let cutting = &spec.cutting;
    let home = pictures.home.clone();
    if let Some(Layout::Reported(layout)) = cutting.layout {
        return confirmed(layout, pictures, spec);
    }
    if !cutting.clips.is_empty() {
        let description = written::describe(cutting, pictures)?;
        let characters = match description.block {
            Some(_) => description.characters_in(size_of(&*pictures.first("")?))[1],
            None => 1,
        };
        return gridless(vec![Detection {
            layout: "described",
            description,
            characters,
            ..Detection::default()
        }]);
    }
    if let Some(cell) = spec.trial {
        return gridless(try_cell(pictures, spec, cell)?);
    }
    if pictures.is_folder() {
        return gridless(sides::both_ways(sidecar::folder(pictures, spec.character())?, pictures)?);
    }
    if sidecar::is_data(&home) {
        return gridless(sides::both_ways(sidecar::data(pictures, spec.character())?, pictures)?);
    }
    let bytes = pictures.files.bytes(&home)?;
    files::refuse_lfs_pointer(&bytes)?;
    if cutting.layout.is_some_and(|layout| (layout == Layout::Aseprite) != aseprite::is_one(&bytes)) {
        return Err(Error::new("the layout `aseprite` is for Aseprite's own files, and they have no other")
            .help("leave the layout out"));
    }
    let name = files::file_name(&home);
    if aseprite::is_one(&bytes) {
        let (found, has_plain_tags) = aseprite::read(&bytes)?;
        // Some artists draw the whole sheet on one frame.
        if *cutting == Cutting::default() && aseprite::durations(&bytes)?.len() == 1 {
            let whole = recognise::readings(&*pictures.first("")?, &name, None);
            if !whole[0].description.get("walk", Dir::North).is_empty() {
                return gridless(whole);
            }
        }
        let is_named = cutting.layout.is_some();
        let grid = (has_plain_tags || is_named).then(|| found.clone());
        let ranked = if is_named { vec![found] } else { sides::both_ways(found, pictures)? };
        return Ok(Candidates { ranked, grid, is_named });
    }
    if spec.key.is_none() && *cutting == Cutting::default() {
        clear_backdrop(pictures)?;
    }
    let choice = standard::read(pictures, spec);
    if *cutting != Cutting::default() {
        let choice = choice?;
        let ranked = vec![choice.found_in_full(pictures)?];
        return Ok(Candidates { ranked, grid: Some(choice.found()), is_named: true });
    }
    let choice = choice.ok().filter(|choice| choice.fits);
    let grid = choice.as_ref().map(|choice| choice.found());
    let mut ranked = match sidecar::find(pictures, spec.character())? {
        Some(found) => sides::both_ways(found, pictures)?,
        None => Vec::new(),
    };
    // If the files beside the picture leave a doubt, what the picture shows by itself is offered after them.
    if ranked.first().is_none_or(|found| !found.doubts.is_empty()) {
        let in_full = choice.map(|choice| choice.found_in_full(pictures)).transpose()?;
        let mut own = recognise::readings(&*pictures.first("")?, &name, in_full);
        own.retain(|own| ranked.iter().all(|found| found.description != own.description));
        ranked.extend(own);
        ranked.truncate(recognise::MOST_READINGS);
    }
    Ok(Candidates { ranked, grid, is_named: false })
}

/// Recognises the sheet's own picture in cells of this size.
fn try_cell(pictures: &mut Pictures, spec: &SheetSpec, cell: Point) -> Result<Vec<Detection>> {
    let home = pictures.home.clone();
    let has_picture = !pictures.is_folder() && !sidecar::is_data(&home);
    let is_aseprite = has_picture && aseprite::is_one(&pictures.files.bytes(&home)?);
    if !has_picture || (is_aseprite && pictures.pages("")?.len() > 1) {
        return Err(Error::new("this sheet is not one picture, so it has no grid to try")
            .help("leave --cell out, or name the picture itself"));
    }
    if spec.key.is_none() && spec.cutting == Cutting::default() && !is_aseprite {
        clear_backdrop(pictures)?;
    }
    recognise::by_cell(&*pictures.first("")?, cell)
}

/// Keeps the readings that have the layout which the author has named. They are then no longer guesses.
fn confirmed(layout: &str, pictures: &mut Pictures, spec: &SheetSpec) -> Result<Candidates> {
    let cutting = Cutting { layout: None, ..spec.cutting.clone() };
    let mut all = candidates(pictures, &SheetSpec { cutting, ..spec.clone() })?;
    let best = all.ranked[0].layout;
    all.ranked.retain(|found| found.layout == layout);
    if all.ranked.is_empty() {
        return Err(Error::new(format!("none of this sheet's readings has the layout `{layout}`"))
            .help(format!("it is read as `{best}`; press F7 in the window to correct it")));
    }
    for found in &mut all.ranked {
        found.doubts.clear();
    }
    Ok(all)
}

/// Keys out a backdrop that the usual rule misses, because a few pixels are clear or a frame's colour is in the corner.
fn clear_backdrop(pictures: &mut Pictures) -> Result<()> {
    let image = pictures.first("")?;
    let least_opaque = if pictures.key.is_some() { 70 } else { 97 };
    if let Some(key) = recognise::backdrop(&image, least_opaque) {
        let keyed = Pictures::new(pictures.files, &pictures.home, Some(Key(Some(key)))).first("")?;
        // One figure that fills its picture has a commonest colour too.
        if recognise::readings(&keyed, "", None)[0].layout != "still" {
            pictures.replace(Arc::unwrap_or_clone(keyed), key);
        }
    }
    Ok(())
}
