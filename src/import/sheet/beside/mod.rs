//! Reads what lies beside a picture.

use super::description::Found;
use super::pictures::Pictures;
use crate::error::{Error, Result};

/// `None` if nothing beside the picture speaks of it.
pub fn find(_pictures: &mut Pictures, _character: u32) -> Result<Option<Found>> {
    Ok(None)
}

pub fn folder(_pictures: &mut Pictures, _character: u32) -> Result<Found> {
    Err(Error::new("todo"))
}
