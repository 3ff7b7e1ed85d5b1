//! The records of the visual effects.

use super::Name;
use serde::{Deserialize, Serialize};

pub type Rgb = [u8; 3];
/// The tick on which it began, and its length.
pub type Span = (u64, u32);
/// From what, and to what.
pub type Tinting = (Rgb, Rgb, Span);

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Stage {
    pub tint: Option<Tinting>,
    pub weather: Weather,
    pub tint_here: Option<Tinting>,
    pub weather_here: Option<Weather>,
    pub shake: Option<(Span, u8)>,
    pub flash: Option<(Span, Rgb)>,
    pub picture: Option<String>,
    pub emotes: Vec<Emote>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub hud_ages: Vec<(u64, u32)>,
}

#[derive(Clone, Copy, Default, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Weather {
    #[default]
    None,
    Rain,
    Snow,
}

#[derive(Serialize, Deserialize)]
pub struct Emote {
    pub who: Name,
    pub name: String,
    pub span: Span,
    pub awaits_line: bool,
}
