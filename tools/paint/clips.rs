//! Packs the pictures named `SHEET.CLIP.DIRECTION` into sheets, a row for each, and describes them.
//!
//! A picture stands on its bottom centre, or on the point that its order `feet X Y` gives.

use crate::canvas::Canvas;
use crate::world::art::{Art, Picture};
use std::collections::BTreeMap;
use std::path::Path;

type Row<'a> = (&'a str, &'a str, &'a Picture);

pub fn paint(art: &Art, folder: &Path) {
    let mut sheets: BTreeMap<&str, Vec<Row>> = BTreeMap::new();
    for (name, picture) in art.all() {
        if let [sheet, clip, direction] = name.split('.').collect::<Vec<_>>()[..] {
            sheets.entry(sheet).or_default().push((clip, direction, picture));
        }
    }
    for (name, rows) in sheets {
        let (sheet, description) = pack(&rows);
        sheet.save_at(&folder.join(name).with_extension("png"), 1);
        crate::world::write(&folder.join(name).with_extension("sheet.toml"), &description);
    }
}

fn feet(picture: &Picture) -> (i32, i32) {
    picture.feet.unwrap_or((picture.frames[0].width / 2, picture.frames[0].height))
}

fn pack(rows: &[Row]) -> (Canvas, String) {
    // A missing side is the mirror of the other, so the feet are in the middle of a cell.
    let mut reach = 0;
    let mut above = 0;
    let mut below = 0;
    let mut columns = 0;
    for (_, _, picture) in rows {
        let (x, y) = feet(picture);
        let frame = &picture.frames[0];
        reach = reach.max(x).max(frame.width - x);
        above = above.max(y);
        below = below.max(frame.height - y);
        columns = columns.max(picture.frames.len() as i32);
    }
    let width = 2 * reach;
    let height = above + below;
    let mut sheet = Canvas::new(columns * width, rows.len() as i32 * height);
    let mut description = format!("cell = [{width}, {height}]\nfeet = [{reach}, {above}]\nscale = 2\n");
    let mut last_clip = "";
    for (row, &(clip, direction, picture)) in (0..).zip(rows) {
        let (x, y) = feet(picture);
        for (column, frame) in (0..).zip(&picture.frames) {
            sheet.stamp(frame, column * width + reach - x, row * height + above - y);
        }
        if clip != last_clip {
            description += &format!("\n[clips.{clip}]\n");
            if let Some(pace) = picture.pace {
                description += &format!("ticks = {}\n", (pace * 30 + 500) / 1000);
            }
            last_clip = clip;
        }
        let last = picture.frames.len() - 1;
        description += &format!("{direction} = {{ row = {row}, from = 0, to = {last} }}\n");
    }
    (sheet, description)
}
