//! The author's tools that a window and a page can share. Pointer and key events go in, and surfaces and bytes come
//! out. Nothing here knows a window, a clock or a disk.

pub mod findings;
#[cfg(feature = "cli")]
mod framing;
mod gif;
pub mod inspector;
mod new_game;
mod paint;
mod picker;
mod preview;
mod reload;
mod sheet_editor;
mod sheet_screen;
mod sheet_source;
#[cfg(test)]
mod tests;

#[cfg(feature = "cli")]
pub use framing::Framing;
pub use gif::GifWriter;
pub use new_game::personalise;
pub use preview::Preview;
pub use reload::{Reload, open_game};
pub use sheet_screen::{Correction, ScreenOutcome, SheetScreen};
