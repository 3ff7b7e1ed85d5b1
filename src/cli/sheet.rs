//! `tilewalk sheet`: says how a sprite sheet is read, and shows it.

use super::{Outcome, args, expect_extension, print};
use crate::content::sheet::WALK;
use crate::desktop::Gif;
use crate::error::tell;
use crate::game::Art;
use crate::import::files::{Disk, Files};
use crate::import::sheet::{self, Key, Reading};
use crate::math::Point;
use crate::output::{self, Guard, OutputKind};
use crate::tools::Preview;
use std::path::Path;

pub fn run(args: &args::Sheet) -> Outcome {
    let mut spec = Art::spec(&args.file, &args.reading.options())?;
    spec.trial = args.cell.map(|[width, height]| Point::new(width.into(), height.into()));
    let mut files = Files::new(&Disk);
    let reading = sheet::read(&mut files, Path::new(&spec.file), &spec)?;
    let mut guard = Guard::default();
    guard.protect(&files.used);
    let strip = args.strip.as_ref().map(|path| (path, reading.figure.strip()));
    if let Some((path, _)) = &strip {
        guard.claim(path, OutputKind::Picture).and(expect_extension(path, &["png"]))?;
    }
    let mut preview = None;
    if let Some(path) = &args.preview {
        let own = Preview::new(&reading.figure, args.clip.as_deref());
        let own = own.map_err(|error| error.in_file(Path::new(&spec.file)))?;
        guard.claim(path, OutputKind::Picture).and(expect_extension(path, &["gif"]))?;
        preview = Some((path, own));
    }
    if let Some((path, strip)) = &strip {
        output::write_png(path, strip)?;
    }
    if let Some((path, preview)) = preview {
        Gif::create(path, preview.size())?.finish_with(preview.frames())?;
    }

    let Reading { layout, characters, key, asked_key, warnings, description, scale, figure, .. } = &reading;
    let cell = figure.cell;
    let key = key.map(|key| Key(Some(key)).to_string());
    let clips: Vec<&str> = description.clips.keys().map(String::as_str).collect();
    if args.json {
        return print(reading.to_json());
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
