//! A frame with the state that it shows, and the PNG that holds both.

use crate::error::{Error, Result};
use crate::game::Game;
use crate::gfx::Surface;
use crate::output;
use image::RgbaImage;
use serde_json::Value as Json;
use std::io::Cursor;

/// The keyword of the PNG `iTXt` chunk that holds the state.
const KEYWORD: &str = "tilewalk state";
/// Only so many actors are stored, since a crowd may be a million. The state's hash covers the rest.
const MOST_ACTORS: usize = 512;
/// Other programs refuse a picture with much more text than this.
const MOST_BYTES: usize = 1 << 19;

pub struct Screenshot<'a> {
    pub image: RgbaImage,
    game: Option<&'a Game>,
}

impl<'a> Screenshot<'a> {
    #[cfg(feature = "cli")]
    pub fn of(game: &'a Game) -> Screenshot<'a> {
        Screenshot { image: output::image_of(&game.frame()), game: Some(game) }
    }

    pub fn without_state(frame: &Surface) -> Screenshot<'a> {
        Screenshot { image: output::image_of(frame), game: None }
    }

    pub fn state(&self) -> Option<Json> {
        let mut state: Json = serde_json::from_str(&self.game?.state().to_json()).ok()?;
        state["actors"].as_array_mut()?.truncate(MOST_ACTORS);
        Some(state)
    }

    pub fn png(&self) -> Result<Vec<u8>> {
        self.encode(PngEffort::Tight)
    }

    pub fn encode(&self, effort: PngEffort) -> Result<Vec<u8>> {
        let text = self.state().map(|state| state.to_string()).filter(|text| text.len() <= MOST_BYTES);
        opaque_png(&self.image, text, effort)
    }
}

#[derive(Clone, Copy)]
pub enum PngEffort {
    /// A small file, for a picture that is kept or sent on.
    Tight,
    /// Fast encoding, for a picture that is looked at and thrown away.
    Quick,
}

/// Encodes a picture as a PNG with no alpha channel.
pub fn opaque_png(image: &RgbaImage, state: Option<String>, effort: PngEffort) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = output::png_encoder(&mut bytes, image)?;
    encoder.set_color(png::ColorType::Rgb);
    match effort {
        // Pixel art packs best unfiltered.
        PngEffort::Tight => encoder.set_filter(png::Filter::NoFilter),
        PngEffort::Quick => encoder.set_compression(png::Compression::Fastest),
    }
    if let Some(text) = state {
        encoder.add_itxt_chunk(KEYWORD.to_owned(), text).map_err(Error::new)?;
    }
    // Whole pixels are copied, each over the last one's alpha.
    let pixels = image.as_chunks::<4>().0;
    let mut rgb = vec![0; 3 * pixels.len() + 1];
    for (index, pixel) in pixels.iter().enumerate() {
        rgb[3 * index..][..4].copy_from_slice(pixel);
    }
    let mut writer = encoder.write_header().map_err(Error::new)?;
    writer.write_image_data(&rgb[..3 * pixels.len()]).map_err(Error::new)?;
    writer.finish().map_err(Error::new)?;
    Ok(bytes)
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
