//! Draws a world, and changes nothing.

mod backdrop;
mod battle;
mod characters;
mod choices;
mod credits;
mod effects;
mod hud;
pub mod interface;
mod layers;
mod menu;
#[cfg(any(feature = "cli", feature = "page"))]
pub mod overlay;
mod page;
mod party;
#[cfg(any(feature = "cli", feature = "page"))]
pub mod pointer;
mod poses;
mod preferences;
mod scene;
mod scroll;
mod spelling;
mod status;
#[cfg(test)]
mod tests;
mod text;
mod weather;
#[cfg(feature = "cli")]
mod whole_map;

pub use characters::ArtOverrides;
#[cfg(feature = "cli")]
pub use characters::middle_of_hero;
pub use credits::{Credit, CreditedFrame, Painter, record};
pub use preferences::Preferences;
pub use scene::draw;
#[cfg(feature = "cli")]
pub use whole_map::whole_map;
