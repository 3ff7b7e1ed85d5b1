//! Draws a world, and changes nothing.

mod backdrop;
mod characters;
mod effects;
pub mod interface;
mod layers;
mod menu;
#[cfg(feature = "cli")]
pub mod overlay;
pub mod pointer;
mod poses;
mod preferences;
mod scene;
mod scroll;
mod status;
#[cfg(test)]
mod tests;
mod weather;
#[cfg(feature = "cli")]
mod whole_map;

pub use characters::ArtOverrides;
#[cfg(feature = "cli")]
pub use characters::middle_of_hero;
pub use preferences::Preferences;
pub use scene::draw;
#[cfg(feature = "cli")]
pub use whole_map::whole_map;
