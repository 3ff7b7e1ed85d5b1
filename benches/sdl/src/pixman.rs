//! pixman, which has no colour key: a sprite with holes is composited by its alpha, and any other is copied.

use crate::Rival;
use crate::scene::Scene;
use image::RgbaImage;
use pixman::{FormatCode, Operation};

type Image = pixman::Image<'static, 'static>;

fn source(picture: &RgbaImage, format: FormatCode) -> (Operation, Image) {
    let premultiplied = picture.pixels().map(|pixel| {
        let [r, g, b] =
            [0, 1, 2].map(|channel| (u32::from(pixel[channel]) * u32::from(pixel[3]) / 255) as u8);
        u32::from_be_bytes([pixel[3], r, g, b])
    });
    let words = premultiplied.collect::<Vec<_>>().leak();
    let [width, height] = [picture.width(), picture.height()].map(|side| side as usize);
    let loaded = Image::from_slice_mut(FormatCode::A8R8G8B8, width, height, words, width * 4, false).unwrap();
    if picture.pixels().any(|pixel| pixel[3] != 255) {
        return (Operation::Over, loaded);
    }
    let mut converted = Image::new(format, width, height, true).unwrap();
    draw(Operation::Src, &loaded, &mut converted, 0, 0);
    (Operation::Src, converted)
}

fn draw(operation: Operation, source: &Image, target: &mut pixman::Image<'_, 'static>, x: i32, y: i32) {
    let size = (source.width() as i32, source.height() as i32);
    target.composite32(operation, source, None, (0, 0), (0, 0), (x, y), size);
}

struct Pixman {
    sources: Vec<(Operation, Image)>,
    /// Absent when drawing goes straight to the screen.
    back: Option<Image>,
    screen: Image,
}

pub fn rivals(scene: &Scene) -> Vec<Box<dyn Rival>> {
    let rival = |has_back: bool| -> Box<dyn Rival> {
        let format = if has_back { FormatCode::R5G6B5 } else { FormatCode::X8R8G8B8 };
        Box::new(Pixman {
            sources: scene.pictures.iter().map(|picture| source(picture, format)).collect(),
            back: has_back.then(|| Image::new(format, 640, 480, true).unwrap()),
            screen: Image::new(FormatCode::X8R8G8B8, 640, 480, true).unwrap(),
        })
    };
    [false, true].map(rival).into()
}

impl Rival for Pixman {
    fn name(&self) -> String {
        format!("pixman, {}", if self.back.is_some() { "RGB565" } else { "XRGB8888" })
    }

    fn draw(&mut self, scene: &Scene) {
        let target = self.back.as_mut().unwrap_or(&mut self.screen);
        for &(picture, x, y) in &scene.list {
            let (operation, source) = &self.sources[picture];
            draw(*operation, source, target, x, y);
        }
        if let Some(back) = &self.back {
            draw(Operation::Src, back, &mut self.screen, 0, 0);
        }
    }

    fn screen(&mut self) -> Vec<u8> {
        let mut words = vec![0; 640 * 480];
        let copy = pixman::Image::from_slice_mut(FormatCode::X8R8G8B8, 640, 480, &mut words, 640 * 4, false);
        draw(Operation::Src, &self.screen, &mut copy.unwrap(), 0, 0);
        words.into_iter().flat_map(u32::to_le_bytes).collect()
    }
}
