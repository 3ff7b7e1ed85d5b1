//! A draw list: 21x16 ground tiles off the grid, 25% detail, characters, and 15% foreground.

use image::{Rgba, RgbaImage};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Art {
    /// Solid silhouettes, which suit run-length coding.
    Plain,
    Demo,
    /// The demo's, with everything but the ground partly transparent.
    Blended,
}

pub struct Scene {
    pub pictures: Vec<RgbaImage>,
    pub list: Vec<(usize, i32, i32)>,
}

fn cut(file: &str, height: u32) -> Vec<RgbaImage> {
    let sheet =
        image::open(format!("{}/../../assets/demo/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap().into_rgba8();
    // The demo's tiles are stored at half size.
    let zoom = if file.starts_with("tiles") { 2 } else { 1 };
    let sheet = image::imageops::resize(
        &sheet,
        sheet.width() * zoom,
        sheet.height() * zoom,
        image::imageops::FilterType::Nearest,
    );
    let corners = (0..sheet.height() / height)
        .flat_map(|row| (0..sheet.width() / 32).map(move |column| (column * 32, row * height)));
    corners.map(|(x, y)| image::imageops::crop_imm(&sheet, x, y, 32, height).to_image()).collect()
}

fn oval(width: u32, height: u32, shade: u8) -> RgbaImage {
    RgbaImage::from_fn(32, height, |x, y| {
        let across = (f64::from(x) - 15.5) * 2.0 / f64::from(width);
        let down = (f64::from(y) + 0.5) * 2.0 / f64::from(height) - 1.0;
        Rgba(if across.hypot(down) <= 1.0 { [shade, x as u8 * 8, y as u8 * 4, 255] } else { [0; 4] })
    })
}

/// Ground, scenery and character frames.
fn pictures(art: Art) -> [Vec<RgbaImage>; 3] {
    if art == Art::Plain {
        return [(999, 32, 16), (30, 32, 16), (26, 64, 48)].map(|(width, height, count)| {
            let full =
                |shade| RgbaImage::from_fn(32, 32, |x, y| Rgba([shade, x as u8 * 8, y as u8 * 8, 255]));
            (0..count)
                .map(|shade| if width > 32 { full(shade * 5) } else { oval(width, height, shade * 5) })
                .collect()
        });
    }
    let is = |test: fn(u8) -> bool| move |tile: &RgbaImage| tile.pixels().all(|pixel| test(pixel[3]));
    let opaque = is(|alpha| alpha == 255);
    let empty = is(|alpha| alpha == 0);
    let keyed = is(|alpha| alpha % 255 == 0);
    let ground = cut("tiles/land.png", 32).into_iter().filter(opaque).take(16).collect();
    let scenery = cut("tiles/plants.png", 32)
        .into_iter()
        .filter(|tile| keyed(tile) && !opaque(tile) && !empty(tile))
        .take(16)
        .collect();
    let people = ["hero", "elder", "guard", "farmer"]
        .iter()
        .flat_map(|name| cut(&format!("sheets/{name}.png"), 64))
        .collect();
    let mut pictures: [Vec<RgbaImage>; 3] = [ground, scenery, people];
    if art == Art::Blended {
        for picture in pictures[1..].iter_mut().flatten() {
            for pixel in picture.pixels_mut() {
                pixel[3] /= 2;
            }
        }
    }
    pictures
}

impl Scene {
    pub fn new(art: Art, characters: usize) -> Scene {
        let pictures = pictures(art);
        let mut dice = Xoshiro256PlusPlus::seed_from_u64(1);
        let mut below = |count: usize| dice.next_u32() as usize % count;
        let [ground, scenery, people] = pictures.each_ref().map(Vec::len);
        let mut layer = |percent: usize, first: usize, count: usize| {
            let cells = (0..21 * 16).map(|cell| (cell % 21 * 32 - 13, cell / 21 * 32 - 7));
            let filled: Vec<_> = cells.filter(|_| below(100) < percent).collect();
            filled.into_iter().map(|(x, y)| (first + below(count), x, y)).collect::<Vec<_>>()
        };
        let floor = layer(100, 0, ground);
        let detail = layer(25, ground, scenery);
        let overhead = layer(15, ground, scenery);
        let mut crowd: Vec<_> = (0..characters)
            .map(|_| (ground + scenery + below(people), below(640) as i32 - 16, below(480) as i32 - 32))
            .collect();
        crowd.sort_by_key(|&(_, _, y)| y);
        Scene { pictures: pictures.concat(), list: [floor, detail, crowd, overhead].concat() }
    }
}
