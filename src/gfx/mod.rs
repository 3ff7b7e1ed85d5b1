//! RGB565 surfaces, sprites, blits, light, the flip and text. Knows nothing of games.

mod blend_mode;
mod blit;
pub mod color;
mod flip;
pub mod font;
mod letters;
mod light;
mod recording;
mod shapes;
mod silhouette;
mod sprite;
mod surface;
pub mod typeface;

pub use blend_mode::BlendMode;
pub use light::Lights;
pub use recording::{Brush, Stroke, picture_id};
pub use silhouette::Silhouette;
pub use sprite::{Sprite, magnify};
pub use surface::Surface;

/// Pixels in one run of the blitter: a cache line, and two AVX2 registers.
const RUN: usize = 32;
type Run = [u16; RUN];
