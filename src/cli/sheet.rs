//! `tilewalk sheet`: says how a sprite sheet is read, and shows it.

use super::gif::Gif;
use super::{Outcome, args, expect_extension, print};
use crate::error::Result;
use crate::game::Art;
use crate::gfx::Surface;
use crate::import::files::{Disk, Files};
use crate::import::sheet::{self, Key, Reading};
use crate::math::{Dir, ONE, Point, TILE};
use crate::output::{self, Guard};
use crate::process::tell;
use std::path::Path;

pub fn run(args: &args::Sheet) -> Outcome {
    let spec = Art::spec(&args.file, &args.reading.options())?;
    let mut guard = Guard::default();
    guard.protect([&spec.file]);
    for (path, extension) in [(&args.strip, "png"), (&args.preview, "gif")] {
        path.iter().try_for_each(|path| guard.claim(path).and(expect_extension(path, &[extension])))?;
    }
    let reading = sheet::read(&mut Files::new(&Disk), Path::new(&spec.file), &spec)?;
    args.strip.iter().try_for_each(|path| output::write_png(path, &reading.strip()))?;
    args.preview.iter().try_for_each(|path| preview(&reading, path))?;

    let Reading { layout, cell, characters, key, scale, warnings, facings } = &reading;
    let key = key.map(|key| Key(Some(key)).to_string());
    if args.json {
        return print(
            serde_json::json!({ "layout": layout.name(), "cell": cell, "characters": characters, "key": key, "warnings": warnings }),
        );
    }
    warnings.iter().for_each(|warning| tell(format!("warning: {}: {warning}", spec.file)));
    let transparency = key.map_or("its own alpha".to_owned(), |key| format!("the colour {key}"));
    print(format!(
        "layout        {}\ncell          {}x{}, drawn at {scale}x\ncharacters    {characters}\nwalk          {} frames\ntransparency  {transparency}",
        layout.name(),
        cell.x,
        cell.y,
        facings[0].walk.len()
    ))
}

/// The four facings side by side, each walking at the game's pace and then standing.
fn preview(reading: &Reading, path: &Path) -> Result<()> {
    const GAP: i32 = 16;
    const GRASS: [u8; 3] = [0x70, 0xb6, 0x50];
    const WALK_TICKS: i32 = 64;
    const REST_TICKS: i32 = 16;
    let sheet = reading.sheet();
    let step =
        Point::new(reading.cell.x * reading.scale as i32 + GAP, reading.cell.y * reading.scale as i32 + GAP);
    let size = Point::new(4 * step.x + GAP, step.y + GAP);
    crate::limits::check_image(size.x as u64, size.y as u64).map_err(|error| error.in_file(path))?;
    let (mut gif, mut surface) = (Gif::create(path, size)?, Surface::new(size.x as u32, size.y as u32));
    for tick in 1..=WALK_TICKS + REST_TICKS {
        surface.clear(GRASS);
        for (place, dir) in (0..).zip(Dir::ALL) {
            surface.blit(
                sheet.sprite(dir, (tick <= WALK_TICKS).then_some(tick * 4 * ONE % (2 * TILE))),
                GAP + place * step.x,
                GAP,
            );
        }
        gif.push(&surface)?;
    }
    gif.finish()
}
