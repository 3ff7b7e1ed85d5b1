//! Races the blitter against SDL2's software surfaces, from a draw list to 32-bit pixels, with one call a sprite.

mod scene;

use image::RgbaImage;
use scene::{Art, Scene};
use sdl2::pixels::{Color, PixelFormatEnum as Format};
use sdl2::rect::Rect;
use sdl2::render::BlendMode;
use sdl2::surface::Surface as SdlSurface;
use std::time::Instant;
use tilewalk::{Sprite, Surface};

const ROUNDS: usize = 201;
/// SDL's name for XRGB8888.
const XRGB: Format = Format::RGB888;

/// A source as SDL likes it best: in the screen's own format, and run-length coded.
fn sdl_source(picture: &RgbaImage, format: Format, rle: bool) -> SdlSurface<'static> {
    let blended = picture.pixels().any(|pixel| pixel[3] % 255 != 0);
    let mut bytes: Vec<u8> = picture
        .pixels()
        .flat_map(|pixel| if pixel[3] == 0 && !blended { [255, 0, 255, 255] } else { pixel.0 })
        .collect();
    let loaded = SdlSurface::from_data(
        &mut bytes,
        picture.width(),
        picture.height(),
        picture.width() * 4,
        Format::RGBA32,
    )
    .unwrap();
    let mut source = loaded.convert_format(if blended { Format::ARGB8888 } else { format }).unwrap();
    source.set_blend_mode(if blended { BlendMode::Blend } else { BlendMode::None }).unwrap();
    source.set_color_key(!blended, Color::MAGENTA).unwrap();
    if rle {
        source.enable_RLE();
    }
    source
}

struct Sdl {
    sources: Vec<SdlSurface<'static>>,
    /// Absent when drawing goes straight to the screen.
    back: Option<SdlSurface<'static>>,
    screen: SdlSurface<'static>,
}

impl Sdl {
    fn new(scene: &Scene, format: Format, rle: bool) -> Sdl {
        Sdl {
            sources: scene.pictures.iter().map(|picture| sdl_source(picture, format, rle)).collect(),
            back: (format != XRGB).then(|| SdlSurface::new(640, 480, format).unwrap()),
            screen: SdlSurface::new(640, 480, XRGB).unwrap(),
        }
    }

    fn draw(&mut self, scene: &Scene) {
        let target = self.back.as_mut().unwrap_or(&mut self.screen);
        for &(picture, x, y) in &scene.list {
            self.sources[picture].blit(None, target, Rect::new(x, y, 1, 1)).unwrap();
        }
        if let Some(back) = &self.back {
            back.blit(None, &mut self.screen, None).unwrap();
        }
    }

    /// The largest difference in any channel from our picture.
    fn difference(&self, rgba: &[u8]) -> u8 {
        let pixels = self.screen.without_lock().unwrap().chunks(4).zip(rgba.chunks(4));
        pixels
            .flat_map(|(bgrx, rgba)| [0, 1, 2].map(|channel| bgrx[2 - channel].abs_diff(rgba[channel])))
            .max()
            .unwrap()
    }
}

fn race(art: Art, characters: usize) {
    let scene = Scene::new(art, characters);
    let sprites: Vec<Sprite> = scene
        .pictures
        .iter()
        .map(|picture| Sprite::from_rgba(picture.width(), picture.height(), picture).unwrap())
        .collect();
    let mut surface = Surface::new(640, 480);
    let mut rgba = vec![0; 640 * 480 * 4];
    let mut rivals = [(XRGB, true), (Format::RGB565, true), (XRGB, false)]
        .map(|(format, rle)| Sdl::new(&scene, format, rle));
    let mut times = [const { Vec::new() }; 4];
    for turn in (0..4).cycle().take(4 * ROUNDS) {
        // Each is timed on its second frame in a row, with its own data in the cache, as in a game.
        let mut draw = || match turn {
            0 => {
                for &(picture, x, y) in &scene.list {
                    surface.blit(&sprites[picture], x, y);
                }
                surface.write_rgba(std::hint::black_box(&mut rgba));
            }
            rival => rivals[rival - 1].draw(&scene),
        };
        draw();
        let began = Instant::now();
        draw();
        times[turn].push(began.elapsed());
    }
    // Sixteen bits round each channel, and each blend rounds again.
    let tolerance = if art == Art::Blended { 24 } else { 12 };
    for rival in &rivals {
        assert!(rival.difference(&rgba) <= tolerance, "the pictures differ by {}", rival.difference(&rgba));
    }
    let [ours, xrgb, rgb565, plain] =
        times.map(|mut times| times.select_nth_unstable(ROUNDS / 2).1.as_secs_f64() * 1e6);
    println!(
        "| {art:?} | {characters} | {ours:.0} | {xrgb:.0} | {rgb565:.0} | {plain:.0} | {:.2}x |",
        xrgb.min(rgb565).min(plain) / ours
    );
}

fn main() {
    println!("SDL {}; median microseconds a frame", sdl2::version::version());
    println!("| Art | Characters | tilewalk | XRGB8888, RLE | RGB565, RLE | XRGB8888 | Against SDL's best |");
    for art in [Art::Plain, Art::Demo, Art::Blended] {
        for characters in [30, 1000] {
            race(art, characters);
        }
    }
}
