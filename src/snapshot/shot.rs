//! A frame with the state that it shows, and the PNG that holds both.

use crate::error::{Error, Result};
use crate::game::Game;
use crate::gfx::Surface;
use crate::output;
use image::{DynamicImage, RgbaImage};
use serde_json::Value as Json;
use std::io::Cursor;

/// That of the `iTXt` chunk.
const KEYWORD: &str = "tilewalk state";
/// A crowd may be a million. The state's hash stands for the rest.
const MOST_ACTORS: usize = 512;
/// Other programs refuse a picture with much more text than this.
const MOST_BYTES: usize = 1 << 19;

pub struct Shot<'a> {
    pub image: RgbaImage,
    game: Option<&'a Game>,
}

impl<'a> Shot<'a> {
    pub fn of(game: &'a Game) -> Shot<'a> {
        Shot { image: output::image_of(&game.frame()), game: Some(game) }
    }

    pub fn without_state(frame: &Surface) -> Shot<'a> {
        Shot { image: output::image_of(frame), game: None }
    }

    pub fn state(&self) -> Option<Json> {
        let mut state: Json = serde_json::from_str(&self.game?.state().to_json()).ok()?;
        state["actors"].as_array_mut()?.truncate(MOST_ACTORS);
        Some(state)
    }

    pub fn png(&self) -> Result<Vec<u8>> {
        let Some(text) = self.state().map(|state| state.to_string()).filter(|text| text.len() <= MOST_BYTES)
        else {
            return output::png(&self.image);
        };
        let mut bytes = Vec::new();
        let mut encoder = png::Encoder::new(&mut bytes, self.image.width(), self.image.height());
        encoder.set_color(png::ColorType::Rgb);
        // Pixel art packs best unfiltered.
        encoder.set_filter(png::Filter::NoFilter);
        encoder.add_itxt_chunk(KEYWORD.to_owned(), text).map_err(Error::new)?;
        let mut writer = encoder.write_header().map_err(Error::new)?;
        writer.write_image_data(&DynamicImage::from(self.image.clone()).into_rgb8()).map_err(Error::new)?;
        writer.finish().map_err(Error::new)?;
        Ok(bytes)
    }
}

/// The state that a baseline holds. An old one has none, nor has one that another program has stripped.
pub fn state_in(png: &[u8]) -> Option<Json> {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().ok()?;
    // An optimiser may move the chunk behind the pixels, and pack it.
    reader.finish().ok()?;
    let mut chunk = reader.info().utf8_text.iter().find(|chunk| chunk.keyword == KEYWORD)?.clone();
    chunk.decompress_text_with_limit(MOST_BYTES).ok()?;
    serde_json::from_str(&chunk.get_text().ok()?).ok().filter(|state: &Json| state["actors"].is_array())
}
