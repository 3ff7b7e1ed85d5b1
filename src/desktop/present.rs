//! Puts the back buffer on the screen: through `pixels` where there is a GPU, and through `softbuffer` where not.

use super::scaling::Fit;
use crate::catch_panic::catch_panic;
use crate::error::{Error, Result};
use crate::gfx::Surface;
use crate::sim::SCREEN;
use pixels::{Pixels, PixelsBuilder, ScalingMode, SurfaceTexture, wgpu};
use std::num::NonZeroU32;
use std::sync::Arc;
use winit::window::Window;

#[derive(Clone, Copy, Debug, Default, PartialEq, clap::ValueEnum)]
pub enum Presenter {
    /// The GPU if there is a real one
    #[default]
    Auto,
    Pixels,
    Softbuffer,
}

pub enum WindowSurface {
    Gpu(Box<Pixels<'static>>, Fit),
    Cpu(softbuffer::Surface<Arc<Window>, Arc<Window>>),
}

impl WindowSurface {
    pub fn open(window: &Arc<Window>, presenter: Presenter) -> Result<WindowSurface> {
        if presenter == Presenter::Softbuffer {
            return WindowSurface::cpu(window);
        }
        let size = window.inner_size();
        let texture = SurfaceTexture::new(size.width.max(1), size.height.max(1), window.clone());
        // The frame's bytes go to the screen as they are. By default each would be taken out of sRGB and put back.
        let builder = PixelsBuilder::new(SCREEN.x as u32, SCREEN.y as u32, texture)
            .texture_format(wgpu::TextureFormat::Rgba8Unorm)
            .surface_texture_format(wgpu::TextureFormat::Bgra8Unorm)
            .blend_state(wgpu::BlendState::REPLACE);
        match catch_panic(|| builder.build().map_err(|cause| cause.to_string())).flatten() {
            // A GPU made of software is many times slower than none.
            Ok(pixels)
                if presenter == Presenter::Pixels
                    || pixels.adapter().get_info().device_type != wgpu::DeviceType::Cpu =>
            {
                return Ok(WindowSurface::Gpu(Box::new(pixels), Fit::default()));
            }
            Err(cause) if presenter == Presenter::Pixels => {
                crate::error::tell(format!("warning: pixels failed, so softbuffer is used: {cause}"))
            }
            _ => {}
        }
        WindowSurface::cpu(window)
    }

    pub fn cpu(window: &Arc<Window>) -> Result<WindowSurface> {
        let surface = softbuffer::Context::new(window.clone())
            .and_then(|context| softbuffer::Surface::new(&context, window.clone()));
        surface.map(WindowSurface::Cpu).map_err(cannot_draw)
    }

    pub fn show(&mut self, frame: &Surface, fit: Fit) -> Result<()> {
        let [Some(width), Some(height)] =
            [fit.window.x, fit.window.y].map(|side| NonZeroU32::new(side as u32))
        else {
            return Ok(());
        };
        match self {
            WindowSurface::Gpu(pixels, known) => {
                let show = || {
                    if std::mem::replace(known, fit) != fit {
                        pixels.set_scaling_mode(if fit.is_whole() {
                            ScalingMode::PixelPerfect
                        } else {
                            ScalingMode::Fill
                        });
                        pixels.resize_surface(width.get(), height.get()).map_err(cannot_draw)?;
                    }
                    frame.write_rgba(pixels.frame_mut());
                    pixels.render().map_err(cannot_draw)
                };
                catch_panic(show).map_err(cannot_draw)?
            }
            WindowSurface::Cpu(surface) => {
                surface.resize(width, height).map_err(cannot_draw)?;
                let mut buffer = surface.buffer_mut().map_err(cannot_draw)?;
                fit.scale(frame, &mut buffer);
                buffer.present().map_err(cannot_draw)
            }
        }
    }
}

fn cannot_draw(cause: impl std::fmt::Display) -> Error {
    Error::new(format!("cannot draw in the window: {cause}")).help("`tilewalk render` needs no window")
}
