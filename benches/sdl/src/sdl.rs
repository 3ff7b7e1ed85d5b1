//! SDL's software surfaces. SDL2 and SDL3 export the same names, so a build has one or the other.

use crate::Rival;
use crate::scene::Scene;
use image::RgbaImage;
use library::pixels::Color;
use library::rect::Rect;
use library::render::BlendMode;
use library::surface::Surface;
#[cfg(not(feature = "sdl3"))]
use sdl2::{self as library, pixels::PixelFormatEnum as Format};
#[cfg(feature = "sdl3")]
use sdl3::{self as library, pixels::PixelFormat as Format};

/// SDL2's name for XRGB8888.
#[cfg(not(feature = "sdl3"))]
const XRGB: Format = Format::RGB888;
#[cfg(feature = "sdl3")]
const XRGB: Format = Format::XRGB8888;

/// A source as SDL likes it best: in the screen's own format, and run-length coded.
fn source(picture: &RgbaImage, format: Format, rle: bool) -> Surface<'static> {
    let blended = picture.pixels().any(|pixel| pixel[3] % 255 != 0);
    let mut bytes: Vec<u8> = picture
        .pixels()
        .flat_map(|pixel| if pixel[3] == 0 && !blended { [255, 0, 255, 255] } else { pixel.0 })
        .collect();
    let (width, height) = picture.dimensions();
    let loaded = Surface::from_data(&mut bytes, width, height, width * 4, Format::RGBA32).unwrap();
    let mut source = loaded.convert_format(if blended { Format::ARGB8888 } else { format }).unwrap();
    source.set_blend_mode(if blended { BlendMode::Blend } else { BlendMode::None }).unwrap();
    source.set_color_key(!blended, Color::MAGENTA).unwrap();
    if rle {
        source.enable_RLE();
    }
    source
}

struct Sdl {
    rle: bool,
    sources: Vec<Surface<'static>>,
    /// Absent when drawing goes straight to the screen.
    back: Option<Surface<'static>>,
    screen: Surface<'static>,
}

pub fn rivals(scene: &Scene) -> Vec<Box<dyn Rival>> {
    let rival = |(format, rle)| -> Box<dyn Rival> {
        Box::new(Sdl {
            rle,
            sources: scene.pictures.iter().map(|picture| source(picture, format, rle)).collect(),
            back: (format != XRGB).then(|| Surface::new(640, 480, format).unwrap()),
            screen: Surface::new(640, 480, XRGB).unwrap(),
        })
    };
    [(XRGB, true), (Format::RGB565, true), (XRGB, false)].map(rival).into()
}

impl Rival for Sdl {
    fn name(&self) -> String {
        let format = if self.back.is_some() { "RGB565" } else { "XRGB8888" };
        format!("SDL {}, {format}{}", library::version::version(), if self.rle { ", RLE" } else { "" })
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

    fn screen(&mut self) -> Vec<u8> {
        self.screen.with_lock(<[u8]>::to_vec)
    }
}
