//! The files that a game's art was read from, so that a snapshot test can name the one that drew a pixel.

use super::sheet::Sheet;
use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::Arc;

#[derive(Clone, Default)]
pub struct ArtFiles {
    /// The pictures of tilesets and image layers, by their `picture_id`.
    pub map_pictures: BTreeMap<usize, PathBuf>,
    /// Each sheet has the file that the game names first, and then the others that it was read with.
    pub sheets: Vec<(Arc<Sheet>, Vec<PathBuf>)>,
    /// These go by their keys in `game.toml`, such as `ui.box`, `portraits.elder` or `items.potion`.
    pub interface: BTreeMap<String, PathBuf>,
}
