//! Walks the chunks of an Aseprite file. The loader crate parses the single chunks that matter. Its own walk
//! fails on large palettes, and makes a table of every layer by every frame before any limit can be checked.

use super::damaged;
use crate::error::Result;
use crate::limits;
use aseprite_loader::binary::chunks::cel::{CelChunk, parse_cel_chunk};
use aseprite_loader::binary::chunks::layer::{LayerChunk, LayerType, parse_layer_chunk};
use aseprite_loader::binary::chunks::old_palette::parse_old_palette_chunk;
use aseprite_loader::binary::chunks::palette::parse_palette_entry;
use aseprite_loader::binary::chunks::tags::{Tag, parse_tags_chunk};
use aseprite_loader::binary::header::{Header, parse_header};
use std::collections::BTreeMap;
use std::rc::Rc;

/// A pixel is one byte, so it can name no later entry.
pub type Palette = [[u8; 4]; 256];

pub struct Document<'a> {
    pub header: Header,
    pub layers: Vec<DocumentLayer<'a>>,
    pub frames: Vec<DocumentFrame<'a>>,
    pub tags: Vec<Tag<'a>>,
}

pub struct DocumentLayer<'a> {
    pub chunk: LayerChunk<'a>,
    pub group: Option<usize>,
    /// The layer and all its groups are visible, and none of them is a reference layer.
    pub shows: bool,
}

pub struct DocumentFrame<'a> {
    /// The frame's cels, by the index of their layer.
    pub cels: BTreeMap<usize, CelChunk<'a>>,
    /// A frame's changes to the palette last until the next.
    pub palette: Option<Rc<Palette>>,
    pub milliseconds: u16,
}

const OLD_PALETTE: u16 = 0x0004;
const SIX_BIT_PALETTE: u16 = 0x0011;
const LAYER: u16 = 0x2004;
const CEL: u16 = 0x2005;
const TAGS: u16 = 0x2018;
const PALETTE: u16 = 0x2019;

fn field<const SIZE: usize>(bytes: &[u8], at: usize) -> Result<[u8; SIZE]> {
    bytes.get(at..).and_then(|rest| rest.first_chunk().copied()).ok_or_else(|| damaged("it is cut short"))
}

/// Takes a frame or a chunk, which begins with its own size, off the front of `rest`.
fn take<'a>(rest: &mut &'a [u8], least: usize) -> Result<&'a [u8]> {
    let size = u32::from_le_bytes(field(rest, 0)?) as usize;
    rest.split_off(..size).filter(|_| size >= least).ok_or_else(|| damaged("it is cut short"))
}

fn count_chunks(frame: &[u8]) -> Result<u32> {
    Ok(match u32::from_le_bytes(field(frame, 12)?) {
        0 => u16::from_le_bytes(field(frame, 6)?).into(),
        chunks => chunks,
    })
}

fn parsed<T, E>(what: &str, result: std::result::Result<(&[u8], T), E>) -> Result<T> {
    result.map(|(_, value)| value).map_err(|_| damaged(format!("{what} is broken")))
}

impl<'a> Document<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Document<'a>> {
        let (mut rest, header) = parse_header(bytes).map_err(|_| damaged("its header is broken"))?;
        limits::check_image(header.width.into(), header.height.into())?;
        let pixels = u64::from(header.width) * u64::from(header.height) * u64::from(header.frames);
        limits::IMAGE_PIXELS.check("the animation", pixels)?;
        if pixels == 0 {
            return Err(damaged("it has no picture"));
        }
        let mut document = Document { header, layers: Vec::new(), frames: Vec::new(), tags: Vec::new() };
        let mut palette = None;
        let mut has_new_palette = false;
        let mut count = 0_u64;
        for _ in 0..header.frames {
            let frame = take(&mut rest, 16)?;
            if field(frame, 4)? != [0xFA, 0xF1] {
                return Err(damaged("a frame is broken"));
            }
            let chunks = count_chunks(frame)?;
            count += u64::from(chunks);
            limits::ELEMENTS.check("the animation", count)?;
            let mut body = &frame[16..];
            let mut cels = BTreeMap::new();
            for _ in 0..chunks {
                let chunk = take(&mut body, 6)?;
                let data = &chunk[6..];
                match u16::from_le_bytes(field(chunk, 4)?) {
                    LAYER => document.add_layer(parsed("a layer", parse_layer_chunk(data))?)?,
                    CEL => {
                        let cel = parsed("a cel", parse_cel_chunk(data))?;
                        cels.insert(usize::from(cel.layer_index), cel);
                    }
                    TAGS => {
                        document.tags.extend(parsed("a tag", parse_tags_chunk(data))?.tags);
                        limits::ELEMENTS.check("the animation", document.tags.len())?;
                    }
                    PALETTE => {
                        has_new_palette = true;
                        read_palette(data, editable(&mut palette))?;
                    }
                    OLD_PALETTE if !has_new_palette => read_old_palette(data, 255, editable(&mut palette))?,
                    SIX_BIT_PALETTE if !has_new_palette => {
                        read_old_palette(data, 63, editable(&mut palette))?
                    }
                    _ => {}
                }
            }
            let milliseconds = u16::from_le_bytes(field(frame, 8)?);
            document.frames.push(DocumentFrame { cels, palette: palette.clone(), milliseconds });
        }
        Ok(document)
    }

    /// The document's own `bytes` with only the chunks that are read, and no cel of a layer that does not show.
    #[cfg(any(feature = "cli", feature = "page"))]
    pub fn shown_part(&self, mut bytes: &[u8]) -> Result<Vec<u8>> {
        let mut kept = field::<128>(bytes, 0)?.to_vec();
        bytes = &bytes[kept.len()..];
        for _ in &self.frames {
            let frame = take(&mut bytes, 16)?;
            let start = kept.len();
            kept.extend(&frame[..16]);
            let mut body = &frame[16..];
            let mut count = 0_u32;
            for _ in 0..count_chunks(frame)? {
                let chunk = take(&mut body, 6)?;
                let is_read = match u16::from_le_bytes(field(chunk, 4)?) {
                    CEL => {
                        let layer = usize::from(u16::from_le_bytes(field(chunk, 6)?));
                        self.layers.get(layer).is_none_or(|layer| layer.shows)
                    }
                    kind => [LAYER, TAGS, PALETTE, OLD_PALETTE, SIX_BIT_PALETTE].contains(&kind),
                };
                if is_read {
                    kept.extend(chunk);
                    count += 1;
                }
            }
            let head = &mut kept[start..];
            let size = head.len() as u32;
            head[..4].copy_from_slice(&size.to_le_bytes());
            head[6..8].copy_from_slice(&u16::try_from(count).unwrap_or(u16::MAX).to_le_bytes());
            head[12..16].copy_from_slice(&count.to_le_bytes());
        }
        let size = kept.len() as u32;
        kept[..4].copy_from_slice(&size.to_le_bytes());
        Ok(kept)
    }

    fn add_layer(&mut self, chunk: LayerChunk<'a>) -> Result<()> {
        const VISIBLE: u16 = 1;
        // The crate's constant for this is wrong.
        const REFERENCE: u16 = 64;
        limits::NESTING.check("a group", chunk.child_level)?;
        let mut group = self.layers.len().checked_sub(1);
        while let Some(index) = group
            && self.layers[index].chunk.child_level >= chunk.child_level
        {
            group = self.layers[index].group;
        }
        let shows = chunk.flags.bits() & (VISIBLE | REFERENCE) == VISIBLE
            && group.is_none_or(|group| self.layers[group].shows);
        match chunk.layer_type {
            LayerType::Tilemap if shows => Err(damaged(format!("`{}` is a tilemap layer", chunk.name))
                .help("convert it to a plain layer, hide it, or export a PNG sheet")),
            LayerType::Unknown(_) if shows => {
                Err(damaged(format!("`{}` is an unknown kind of layer", chunk.name)))
            }
            _ => {
                self.layers.push(DocumentLayer { chunk, group, shows });
                Ok(())
            }
        }
    }
}

fn editable(palette: &mut Option<Rc<Palette>>) -> &mut Palette {
    Rc::make_mut(palette.get_or_insert_with(|| Rc::new([[0; 4]; 256])))
}

fn read_palette(data: &[u8], palette: &mut Palette) -> Result<()> {
    let first = u32::from_le_bytes(field(data, 4)?) as usize;
    let last = u32::from_le_bytes(field(data, 8)?) as usize;
    let mut rest = data.get(20..).unwrap_or_default();
    for color in palette.iter_mut().take(last.saturating_add(1)).skip(first) {
        let (after, entry) = parse_palette_entry(rest).map_err(|_| damaged("a palette is broken"))?;
        *color = [entry.color.red, entry.color.green, entry.color.blue, entry.color.alpha];
        rest = after;
    }
    Ok(())
}

/// `full` is the value of a channel at its brightest.
fn read_old_palette(data: &[u8], full: u16, palette: &mut Palette) -> Result<()> {
    let scale = |value: u8| (u16::from(value).min(full) * 255 / full) as u8;
    let mut index = 0;
    for packet in parsed("a palette", parse_old_palette_chunk(data))?.packets {
        index += usize::from(packet.entries_to_skip);
        for (entry, color) in palette.iter_mut().skip(index).zip(&packet.colors) {
            *entry = [scale(color.red), scale(color.green), scale(color.blue), 255];
        }
        index += packet.colors.len();
    }
    Ok(())
}
