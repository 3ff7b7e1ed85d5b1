//! RGB565 surfaces, sprites, blits, the flip and text. Knows nothing of games.

mod blit;
pub mod color;
mod flip;
pub mod font;
mod letters;
mod mode;
mod shapes;
mod sprite;
mod surface;

pub use mode::Mode;
pub use sprite::Sprite;
pub use surface::Surface;

/// Pixels in one run of the blitter: a cache line, and two AVX2 registers.
const RUN: usize = 32;
type Run = [u16; RUN];
