//! The colour that a user says is transparent.

use crate::content::key;
use crate::error::{Error, Result, excerpt};
use crate::gfx::color;
use serde::Deserialize;

/// The colour to key out, or none.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(try_from = "String")]
pub struct Key(pub Option<[u8; 3]>);

impl Key {
    pub fn parse(text: &str) -> Result<Key> {
        match color::parse(text) {
            None if key(text) != "none" => {
                Err(Error::new(format!("`{}` is not a key colour", excerpt(text)))
                    .help("use RRGGBB, such as ff00ff, or none"))
            }
            color => Ok(Key(color)),
        }
    }
}

impl TryFrom<String> for Key {
    type Error = Error;
    fn try_from(text: String) -> Result<Key> {
        Key::parse(&text)
    }
}

impl std::fmt::Display for Key {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self.0 {
            Some([r, g, b]) => write!(out, "{r:02x}{g:02x}{b:02x}"),
            None => out.write_str("none"),
        }
    }
}
