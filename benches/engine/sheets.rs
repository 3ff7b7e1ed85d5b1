//! How long a large sheet takes to be read and recognised.

use crate::kit::Kit;
use crate::race;
use image::RgbaImage;
use image::imageops::{FilterType, crop_imm, replace, resize};
use tilewalk::{Game, Options};

const SIDE: u32 = 1024;

/// The built-in hero, enlarged, in square cells. `place` gives the frame of its strip for a column and a row.
fn sheet(cell: u32, place: fn(u32, u32) -> u32) -> RgbaImage {
    let hero = image::load_from_memory(include_bytes!("../../assets/builtin/hero.png")).unwrap().into_rgba8();
    let mut image = RgbaImage::new(SIDE, SIDE);
    for row in 0..SIDE / cell {
        for column in 0..SIDE / cell {
            let frame = crop_imm(&hero, place(column, row) * 32, 0, 32, 64).to_image();
            let frame = resize(&frame, cell / 2, cell, FilterType::Nearest);
            replace(&mut image, &frame, (column * cell + cell / 4).into(), (row * cell).into());
        }
    }
    image
}

pub fn recognition() {
    let kit = Kit::game("@", &[], "");
    let project = kit.project();
    let options = Options::new().hero(kit.path("large.png"));
    for (name, image) in [
        ("4x4 large figures", sheet(256, |column, row| row * 3 + column % 3)),
        ("16x16 in four directions", sheet(64, |column, row| row % 4 * 3 + column % 3)),
        // With no directions to be found, every way of reading it is tried.
        ("16x16 from one side", sheet(64, |column, _| 6 + column % 3)),
    ] {
        image.save(kit.path("large.png")).unwrap();
        let [time] = race(11, [&mut || drop(Game::with(&project, &options).unwrap())]);
        println!("a 1024x1024 sheet of {name} is read and recognised in {:.0} ms", time * 1e3);
    }
}
