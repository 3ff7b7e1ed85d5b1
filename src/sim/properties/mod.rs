//! Reading and changing the properties of objects in play, for `get` and `set`.

mod get;
mod set;

pub use get::get;
pub use set::set;

/// Where a character is and how it stands. These are read from its body, and are not stored as properties.
pub const PLACE_PROPERTIES: [&str; 3] = ["x", "y", "facing"];
