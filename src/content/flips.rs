//! How a tile is turned over where it is laid.

/// The top bits of a Tiled tile number.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Flips {
    pub across: bool,
    pub down: bool,
    pub diagonal: bool,
}
