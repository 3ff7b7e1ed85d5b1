//! Sheets for what is spawned or lies about: each is a picture and the `.sheet.toml` that describes it.

use super::art::{Art, TILE};
use crate::canvas::Canvas;
use std::path::Path;

pub fn paint(art: &Art, folder: &Path, names: &[&str]) {
    for &name in names {
        let (sheet, description) = if name == "sword" { sword() } else { row_of(art, name) };
        sheet.save(folder.join(name).with_extension("png"));
        super::write(&folder.join(name).with_extension("sheet.toml"), &description);
    }
}

/// A picture's frames side by side, standing on their bottom centre.
fn row_of(art: &Art, name: &str) -> (Canvas, String) {
    let picture = art.get(name);
    let Canvas { width, height, .. } = picture.frames[0];
    let mut sheet = Canvas::new(width * picture.frames.len() as i32, height);
    for (column, frame) in (0..).zip(&picture.frames) {
        sheet.stamp(frame, column * width, 0);
    }
    let ticks = picture.pace.map_or(String::new(), |pace| format!("ticks = {}\n", pace * 30 / 1000));
    let cell = [2 * width, 2 * height];
    let feet = [width, 2 * height];
    (
        sheet,
        format!(
            "cell = {cell:?}\nfeet = {feet:?}\nscale = 1\n\n[clips.idle]\n{ticks}south = {{ row = 0 }}\n"
        ),
    )
}

/// The sword's own tile is in the middle of a cell, and the hand that swings it is on the tile before.
fn sword() -> (Canvas, String) {
    const CELL: i32 = 3 * TILE;
    // Its name, its bearing in degrees, the way of the swing, and where the hand is.
    let views = [
        ("south", 90.0, -1.0, (24.0, 10.0)),
        ("north", -90.0, -1.0, (24.0, 29.0)),
        ("east", 0.0, 1.0, (9.0, 21.0)),
    ];
    let mut sheet = Canvas::new(3 * CELL, 3 * CELL);
    let mut description = format!(
        "cell = {:?}\nfeet = {:?}\nscale = 1\n\n[clips.idle]\nticks = 2\n",
        [2 * CELL; 2],
        [CELL, 4 * TILE]
    );
    for (row, (name, bearing, way, hand)) in (0..).zip(views) {
        for (column, (turn, trail)) in (0..).zip([(-45.0, 25.0), (10.0, 75.0), (55.0, 95.0)]) {
            let frame = Canvas::from_fn(CELL, CELL, |x, y| {
                let (x, y): (f64, f64) = (f64::from(x) + 0.5 - hand.0, f64::from(y) + 0.5 - hand.1);
                let behind = ((bearing + way * turn - y.atan2(x).to_degrees()) * way + 540.0) % 360.0 - 180.0;
                swing(x.hypot(y), behind, trail)
            });
            sheet.stamp(&frame, column * CELL, row * CELL);
        }
        description += &format!("{name} = {{ row = {row} }}\n");
    }
    (sheet, description)
}

/// The colour at a distance from the hand, so many degrees behind the blade, which has a trail of so many.
fn swing(distance: f64, behind: f64, trail: f64) -> char {
    const TIP: f64 = 23.0;
    let along = distance * behind.to_radians().cos();
    let across = distance * behind.to_radians().sin();
    let breadth = (TIP - along).min(3.0) * 0.5;
    let depth = 9.0 * (1.0 - behind / trail);
    if (9.0..TIP).contains(&along) && across.abs() <= breadth {
        if across < 0.3 { '7' } else { '4' }
    } else if (7.2..9.0).contains(&along) && across.abs() <= 3.2 {
        if across < 0.0 { 'z' } else { 'y' }
    } else if (4.5..7.2).contains(&along) && across.abs() <= 1.0 {
        'j'
    } else if ((9.0..TIP + 1.0).contains(&along) && across.abs() <= breadth + 1.0)
        || ((6.2..10.0).contains(&along) && across.abs() <= 4.2)
    {
        '1'
    } else if behind > 0.0 && (TIP - depth..TIP).contains(&distance) {
        ['7', 't', 's'][((TIP - distance) / depth * 3.0) as usize % 3]
    } else {
        '.'
    }
}
