//! The author's tools that a window and a page can share. Pointer and key events go in, and surfaces and bytes come
//! out. Nothing here knows a window, a clock or a disk.

mod framing;
mod gif;
mod paint;
mod picker;
mod preview;
mod sheet_editor;
mod sheet_screen;
mod subject;
#[cfg(test)]
mod tests;

pub use framing::Framing;
pub use gif::GifWriter;
pub use preview::Preview;
pub use sheet_screen::{Kept, Outcome, SheetScreen};
