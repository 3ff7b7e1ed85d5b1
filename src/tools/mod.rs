//! The author's tools that a window and a page can share. Pointer and key events go in, and surfaces and bytes come
//! out. Nothing here knows a window, a clock or a disk.

mod framing;
mod gif;
mod preview;

pub use framing::Framing;
pub use gif::GifWriter;
pub use preview::Preview;
