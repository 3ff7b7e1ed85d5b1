//! `tilewalk sheet`: says how a sprite sheet is read, and shows it.

use super::gif::Gif;
use super::{Outcome, args, expect_extension, print};
use crate::content::sheet::WALK;
use crate::error::{Result, tell};
use crate::game::Art;
use crate::gfx::Surface;
use crate::import::files::{Disk, Files};
use crate::import::sheet::{self, Figure, Key, Reading};
use crate::math::{Dir, ONE, Point, TILE};
use crate::output::{self, Guard, OutputKind};
use std::path::Path;

/// The space round each figure of a preview.
const GAP: i32 = 16;

pub fn run(args: &args::Sheet) -> Outcome {
    let mut spec = Art::spec(&args.file, &args.reading.options())?;
    spec.trial = args.cell.map(|[width, height]| Point::new(width.into(), height.into()));
    let mut files = Files::new(&Disk);
    let reading = sheet::read(&mut files, Path::new(&spec.file), &spec)?;
    let mut guard = Guard::default();
    guard.protect(&files.used);
    let strip = args.strip.as_ref().map(|path| (path, reading.figure.strip()));
    if let Some((path, strip)) = &strip {
        guard
            .claim(path, OutputKind::Picture(sheet::size_of(strip)))
            .and(expect_extension(path, &["png"]))?;
    }
    if let Some(path) = &args.preview {
        guard
            .claim(path, OutputKind::Picture(preview_size(&reading.figure)))
            .and(expect_extension(path, &["gif"]))?;
    }
    if let Some((path, strip)) = &strip {
        output::write_png(path, strip)?;
    }
    if let Some(path) = &args.preview {
        preview(&reading.figure, path)?;
    }

    let Reading { layout, characters, key, asked_key, warnings, description, scale, figure, .. } = &reading;
    let cell = figure.cell;
    let key = key.map(|key| Key(Some(key)).to_string());
    let clips: Vec<&str> = description.clips.keys().map(String::as_str).collect();
    if args.json {
        return print(serde_json::json!({
            "layout": layout, "cell": cell, "characters": characters, "key": key, "warnings": warnings, "clips": clips,
            "readings": reading.readings, "unsure": reading.is_unsure,
        }));
    }
    for warning in warnings {
        tell(format!("warning: {}: {warning}", spec.file));
    }
    if args.describe {
        return print(sheet::to_toml(description, *scale, *asked_key).trim_end());
    }
    let transparency = key.map_or("its own alpha".to_owned(), |key| format!("the colour {key}"));
    print(format!(
        "layout        {layout}\ncell          {}x{}, drawn at {}x\ncharacters    {characters}\nwalk          {} frames\n\
         clips         {}\ntransparency  {transparency}",
        cell.x,
        cell.y,
        figure.scale,
        figure.clips[WALK].facings[0].len(),
        clips.join(", ")
    ))
}

fn preview_size(figure: &Figure) -> Point {
    Point::new(4 * figure.scale.of(figure.cell.x) + 5 * GAP, figure.scale.of(figure.cell.y) + 2 * GAP)
}

/// The four facings side by side, each walking at the game's pace and then standing.
fn preview(figure: &Figure, path: &Path) -> Result<()> {
    const GRASS: [u8; 3] = [0x70, 0xb6, 0x50];
    const WALK_TICKS: i32 = 64;
    const REST_TICKS: i32 = 16;
    let sheet = figure.sheet();
    let feet = sheet.pose(Dir::South, None, 0).feet;
    let size = preview_size(figure);
    let step = (size.x - GAP) / 4;
    crate::limits::check_image(size.x as u64, size.y as u64).map_err(|error| error.in_file(path))?;
    let mut gif = Gif::create(path, size)?;
    let mut surface = Surface::new(size.x as u32, size.y as u32);
    for tick in 1..=WALK_TICKS + REST_TICKS {
        surface.clear(GRASS);
        for (place, dir) in (0..).zip(Dir::ALL) {
            let pose =
                sheet.pose(dir, (tick <= WALK_TICKS).then_some(tick * 4 * ONE % (2 * TILE)), tick as u64);
            let corner = Point::new(GAP + place * step, GAP) + feet - pose.feet;
            surface.blit(&pose.sprite, corner.x, corner.y);
        }
        gif.push(surface.clone())?;
    }
    gif.finish()
}
