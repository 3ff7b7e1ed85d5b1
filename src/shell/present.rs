//! Puts the back buffer on the screen: through `pixels` where there is a GPU, and through `softbuffer` where not.

use crate::contain::contain;
use crate::error::{Error, Result};
use crate::gfx::Surface;
use crate::math::{Point, Rect};
use crate::sim::SCREEN;
use pixels::{Pixels, ScalingMode, SurfaceTexture, wgpu};
use std::num::NonZeroU32;
use std::sync::Arc;
use winit::dpi::PhysicalSize;
use winit::window::Window;

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
pub enum Presenter {
    /// The GPU if there is a real one
    #[default]
    Auto,
    Pixels,
    Softbuffer,
}

pub enum Screen {
    Gpu(Box<Pixels<'static>>, PhysicalSize<u32>),
    Cpu(softbuffer::Surface<Arc<Window>, Arc<Window>>),
}

impl Screen {
    pub fn open(window: &Arc<Window>, presenter: Presenter) -> Result<Screen> {
        if presenter == Presenter::Softbuffer {
            return Screen::cpu(window);
        }
        let size = window.inner_size();
        let texture = SurfaceTexture::new(size.width.max(1), size.height.max(1), window.clone());
        match contain(|| {
            Pixels::new(SCREEN.x as u32, SCREEN.y as u32, texture).map_err(|cause| cause.to_string())
        })
        .flatten()
        {
            // A GPU made of software is many times slower than none.
            Ok(pixels)
                if presenter == Presenter::Pixels
                    || pixels.adapter().get_info().device_type != wgpu::DeviceType::Cpu =>
            {
                return Ok(Screen::Gpu(Box::new(pixels), PhysicalSize::new(0, 0)));
            }
            Err(cause) if presenter == Presenter::Pixels => {
                crate::process::tell(format!("warning: pixels failed, so softbuffer is used: {cause}"))
            }
            _ => {}
        }
        Screen::cpu(window)
    }

    pub fn cpu(window: &Arc<Window>) -> Result<Screen> {
        let surface = softbuffer::Context::new(window.clone())
            .and_then(|context| softbuffer::Surface::new(&context, window.clone()));
        surface.map(Screen::Cpu).map_err(cannot_draw)
    }

    pub fn show(&mut self, frame: &Surface, size: PhysicalSize<u32>) -> Result<()> {
        let (Some(width), Some(height)) = (NonZeroU32::new(size.width), NonZeroU32::new(size.height)) else {
            return Ok(());
        };
        match self {
            Screen::Gpu(pixels, known) => {
                let show = || {
                    if std::mem::replace(known, size) != size {
                        // Pixel-perfect scaling would crop a window that is too small.
                        pixels.set_scaling_mode(if zoom(size) > 0 {
                            ScalingMode::PixelPerfect
                        } else {
                            ScalingMode::Fill
                        });
                        pixels.resize_surface(size.width, size.height).map_err(cannot_draw)?;
                    }
                    frame.write_rgba(pixels.frame_mut());
                    pixels.render().map_err(cannot_draw)
                };
                contain(show).map_err(cannot_draw)?
            }
            Screen::Cpu(surface) => {
                surface.resize(width, height).map_err(cannot_draw)?;
                let mut buffer = surface.buffer_mut().map_err(cannot_draw)?;
                scale(frame, size, &mut buffer);
                buffer.present().map_err(cannot_draw)
            }
        }
    }
}

fn cannot_draw(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("cannot draw in the window: {cause}")).help("`tilewalk render` needs no window")
}

/// The largest whole scale that fits; 0 if none does.
fn zoom(window: PhysicalSize<u32>) -> i32 {
    (window.width as i32 / SCREEN.x).min(window.height as i32 / SCREEN.y)
}

/// Where the picture goes: centred, at a whole scale, or shrunk to fit.
fn viewport(window: PhysicalSize<u32>) -> Rect {
    let (across, down) = (window.width as i32, window.height as i32);
    let (width, height) = match zoom(window) {
        0 => (across.min(down * SCREEN.x / SCREEN.y).max(1), down.min(across * SCREEN.y / SCREEN.x).max(1)),
        zoom => (SCREEN.x * zoom, SCREEN.y * zoom),
    };
    Rect::new((across - width) / 2, (down - height) / 2, width, height)
}

/// The frame's pixel at a point of the window.
pub fn frame_point(window: PhysicalSize<u32>, x: f64, y: f64) -> Point {
    let view = viewport(window);
    let along = |at: f64, start: i32, seen: i32, whole: i32| {
        ((at - f64::from(start)) * f64::from(whole) / f64::from(seen)).floor().clamp(-1.0, whole.into())
            as i32
    };
    Point::new(along(x, view.min.x, view.size().x, SCREEN.x), along(y, view.min.y, view.size().y, SCREEN.y))
}

fn scale(frame: &Surface, window: PhysicalSize<u32>, words: &mut [u32]) {
    let (view, zoom, stride) = (viewport(window), zoom(window) as usize, window.width as usize);
    let (left, right) = (view.min.x as usize, view.max.x as usize);
    let mut whole_row = [0; SCREEN.x as usize];
    for (y, row) in (-view.min.y..).zip(words.chunks_exact_mut(stride)) {
        if !(0..view.size().y).contains(&y) {
            row.fill(0);
            continue;
        }
        row[..left].fill(0);
        row[right..].fill(0);
        let source = (y * SCREEN.y / view.size().y) as u32;
        if zoom > 0 {
            frame.write_xrgb_row(source, zoom, &mut row[left..right]);
        } else {
            frame.write_xrgb_row(source, 1, &mut whole_row);
            row[left..right]
                .iter_mut()
                .enumerate()
                .for_each(|(x, word)| *word = whole_row[x * whole_row.len() / (right - left)]);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_picture_is_whole_and_centred_in_any_window() {
        let mut frame = Surface::new(640, 480);
        frame.clear([255; 3]);
        for (width, height, expected) in [
            (640, 480, Rect::new(0, 0, 640, 480)),
            (800, 600, Rect::new(80, 60, 640, 480)),
            (1920, 1080, Rect::new(320, 60, 1280, 960)),
            (2000, 1500, Rect::new(40, 30, 1920, 1440)),
            (320, 900, Rect::new(0, 330, 320, 240)),
            (1, 1, Rect::new(0, 0, 1, 1)),
        ] {
            let (size, mut words) = (PhysicalSize::new(width, height), vec![7; (width * height) as usize]);
            scale(&frame, size, &mut words);
            let white = (expected.size().x * expected.size().y) as usize;
            assert_eq!(viewport(size), expected);
            assert_eq!(
                [0xff_ffff, 0].map(|word| words.iter().filter(|own| **own == word).count()),
                [white, words.len() - white]
            );
        }
    }
}
