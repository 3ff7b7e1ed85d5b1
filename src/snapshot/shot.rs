//! A frame, and the PNG that holds it with the notes that explain it: its state, and the list of what drew it.

use super::art::Legend;
use super::draw_list::{DrawList, Lister};
use crate::error::{Error, Result};
use crate::game::Game;
use crate::gfx::Surface;
use crate::output;
use image::RgbaImage;
use png::text_metadata::ITXtChunk;
use serde_json::Value as Json;
use std::io::Cursor;

/// The keywords of the PNG `iTXt` chunks that hold the notes.
const STATE: &str = "tilewalk state";
const DRAWING: &str = "tilewalk drawing";
/// Only so many actors are stored, since a crowd may be a million. The state's hash covers the rest.
const MOST_ACTORS: usize = 512;
/// Other programs refuse a picture with much more text than this in one chunk.
const MOST_BYTES: usize = 1 << 19;

pub struct Screenshot<'a> {
    pub image: RgbaImage,
    pub game: Option<&'a Game>,
}

impl<'a> Screenshot<'a> {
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

    fn state_chunk(&self) -> Option<ITXtChunk> {
        chunk(STATE, self.state()?.to_string())
    }

    fn drawing_chunk(&self) -> Option<ITXtChunk> {
        let game = self.game?;
        let mut lister = Lister::new(game);
        let list = lister.list(game);
        let mut chunk = chunk(DRAWING, serde_json::to_string(&(&lister.legend, &list)).ok()?)?;
        chunk.compressed = true;
        Some(chunk)
    }

    /// The PNG with all of its notes.
    pub fn baseline(&self) -> Result<Vec<u8>> {
        let chunks = Vec::from_iter(self.state_chunk().into_iter().chain(self.drawing_chunk()));
        opaque_png(&self.image, &chunks, PngEffort::Tight)
    }

    pub fn png_with_state(&self, effort: PngEffort) -> Result<Vec<u8>> {
        opaque_png(&self.image, self.state_chunk().as_slice(), effort)
    }
}

fn chunk(keyword: &str, text: String) -> Option<ITXtChunk> {
    (text.len() <= MOST_BYTES).then(|| ITXtChunk::new(keyword, text))
}

#[derive(Clone, Copy, PartialEq)]
pub enum PngEffort {
    /// A small file, for a picture that is kept or sent on.
    Tight,
    /// Fast encoding, for a picture that is looked at and thrown away.
    Quick,
}

/// Encodes a picture as a PNG with no alpha channel.
pub fn opaque_png(image: &RgbaImage, chunks: &[ITXtChunk], effort: PngEffort) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut encoder = output::png_encoder(&mut bytes, image)?;
    encoder.set_color(png::ColorType::Rgb);
    match effort {
        // Pixel art packs best unfiltered.
        PngEffort::Tight => encoder.set_filter(png::Filter::NoFilter),
        PngEffort::Quick => encoder.set_compression(png::Compression::Fastest),
    }
    // Whole pixels are copied, each over the last one's alpha.
    let pixels = image.as_chunks::<4>().0;
    let mut rgb = vec![0; 3 * pixels.len() + 1];
    for (index, pixel) in pixels.iter().enumerate() {
        rgb[3 * index..][..4].copy_from_slice(pixel);
    }
    let mut writer = encoder.write_header().map_err(Error::new)?;
    for chunk in chunks {
        writer.write_text_chunk(chunk).map_err(Error::new)?;
    }
    writer.write_image_data(&rgb[..3 * pixels.len()]).map_err(Error::new)?;
    writer.finish().map_err(Error::new)?;
    Ok(bytes)
}

/// The notes of a baseline. An old one lacks some or all, as does one that another program has stripped.
#[derive(Default)]
pub struct Notes {
    pub state: Option<Json>,
    pub drawing: Option<(Legend, DrawList)>,
}

impl Notes {
    pub fn in_png(png: &[u8]) -> Notes {
        let Ok(mut reader) = png::Decoder::new(Cursor::new(png)).read_info() else { return Notes::default() };
        // An optimiser may move a chunk behind the pixels, and pack it.
        if reader.finish().is_err() {
            return Notes::default();
        }
        let text = |keyword: &str| {
            let mut chunk = reader.info().utf8_text.iter().find(|chunk| chunk.keyword == keyword)?.clone();
            chunk.decompress_text_with_limit(MOST_BYTES).ok()?;
            chunk.get_text().ok()
        };
        let state = text(STATE).and_then(|text| serde_json::from_str::<Json>(&text).ok());
        let drawing = text(DRAWING).and_then(|text| serde_json::from_str::<(Legend, DrawList)>(&text).ok());
        Notes {
            state: state.filter(|state| state["actors"].is_array()),
            drawing: drawing.filter(|(_, list)| list.is_of_this_format()),
        }
    }

    /// Whether the frame would now be stored with other notes. A baseline that has none is left as it is.
    pub fn are_stale(&self, shot: &Screenshot) -> bool {
        if shot.game.is_none() || (self.state.is_none() && self.drawing.is_none()) {
            return false;
        }
        let text_of = |chunk: Option<ITXtChunk>| chunk?.get_text().ok();
        let drawing = self.drawing.as_ref().and_then(|drawing| serde_json::to_string(drawing).ok());
        self.state.as_ref().map(Json::to_string) != text_of(shot.state_chunk())
            || drawing != text_of(shot.drawing_chunk())
    }
}
