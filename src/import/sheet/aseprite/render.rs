//! Lays the cels of a frame on one another, as Aseprite does when it exports.

use super::damaged;
use super::document::{Document, DocumentFrame};
use crate::error::Result;
use crate::limits;
use aseprite_loader::binary::blend_mode::BlendMode;
use aseprite_loader::binary::chunks::cel::{CelChunk, CelContent};
use aseprite_loader::binary::chunks::layer::LayerType;
use aseprite_loader::binary::color_depth::ColorDepth;
use aseprite_loader::binary::file::File;
use aseprite_loader::binary::image::Image;
use aseprite_loader::loader::{self, AsepriteFile, FrameCel, LayerSelection};
use image::RgbaImage;
use std::collections::{BTreeMap, BTreeSet};

/// Flags of the header: layers have an opacity; groups are put together first, and have an opacity and a mode.
const LAYERS_FADE: u32 = 1;
const GROUPS_BLEND: u32 = 2;

/// What to draw in each group, or with `None` on the frame itself: the place in the order, the z-index and the layer.
type Stacks = BTreeMap<Option<usize>, BTreeSet<(i64, i16, usize)>>;

impl Document<'_> {
    /// Draws some frames, once all the work is known to be within the limits.
    pub fn render(&self, frames: &BTreeSet<usize>) -> Result<BTreeMap<usize, RgbaImage>> {
        let canvas = u64::from(self.header.width) * u64::from(self.header.height);
        let mut pixels = 0;
        for frame in frames.iter().map(|&index| &self.frames[index]) {
            for &(.., layer) in self.stacks(frame)?.values().flatten() {
                pixels += match self.cel(frame, layer) {
                    Some(cel) => {
                        self.image(cel).map(|image| u64::from(image.width) * u64::from(image.height))?
                    }
                    None => canvas,
                };
            }
            limits::CEL_PIXELS.check("the animation", pixels)?;
        }
        let mut images = BTreeMap::new();
        for &index in frames {
            let frame = &self.frames[index];
            images.insert(index, self.flatten(frame, &self.stacks(frame)?, None)?);
        }
        Ok(images)
    }

    fn cel<'b, 'c>(&self, frame: &'b DocumentFrame<'c>, layer: usize) -> Option<&'b CelChunk<'c>> {
        frame.cels.get(&layer).filter(|_| self.layers[layer].chunk.layer_type != LayerType::Group)
    }

    fn stacks(&self, frame: &DocumentFrame) -> Result<Stacks> {
        let group_of =
            |layer: usize| self.layers[layer].group.filter(|_| self.header.flags & GROUPS_BLEND != 0);
        let mut stacks = Stacks::new();
        for (&index, cel) in &frame.cels {
            let layer = self.layers.get(index).ok_or_else(|| damaged("a cel has no layer"))?;
            if !layer.shows || layer.chunk.layer_type == LayerType::Group {
                continue;
            }
            let place = index as i64 + i64::from(cel.z_index);
            stacks.entry(group_of(index)).or_default().insert((place, cel.z_index, index));
            let mut inner = index;
            while let Some(group) = group_of(inner) {
                stacks.entry(group_of(group)).or_default().insert((group as i64, 0, group));
                inner = group;
            }
        }
        Ok(stacks)
    }

    fn flatten(&self, frame: &DocumentFrame, stacks: &Stacks, group: Option<usize>) -> Result<RgbaImage> {
        let mut canvas = RgbaImage::new(self.header.width.into(), self.header.height.into());
        for &(.., index) in stacks.get(&group).into_iter().flatten() {
            let layer = &self.layers[index].chunk;
            if let BlendMode::Unknown(_) = layer.blend_mode {
                return Err(damaged(format!("the layer `{}` has an unknown blend mode", layer.name)));
            }
            let opacity =
                if self.header.flags & (LAYERS_FADE | GROUPS_BLEND) == 0 { 255 } else { layer.opacity };
            let (picture, at, opacity) = match self.cel(frame, index) {
                Some(cel) => {
                    let opacity = (u16::from(opacity) * u16::from(cel.opacity) / 255) as u8;
                    (self.pixels(frame, self.image(cel)?)?, (cel.x, cel.y), opacity)
                }
                None => (self.flatten(frame, stacks, Some(index))?, (0, 0), opacity),
            };
            self.blend(&mut canvas, &picture, at, layer.blend_mode, opacity)?;
        }
        Ok(canvas)
    }

    /// A cel's own picture, or that of the cel to which it is linked.
    fn image<'b>(&'b self, cel: &'b CelChunk<'b>) -> Result<&'b Image<'b>> {
        let holder = match cel.content {
            CelContent::LinkedCel { frame_position } => {
                let frame = self.frames.get(usize::from(frame_position));
                frame.and_then(|frame| frame.cels.get(&usize::from(cel.layer_index)))
            }
            _ => Some(cel),
        };
        let Some(CelContent::Image(image)) = holder.map(|cel| &cel.content) else {
            return Err(damaged("a cel has no picture"));
        };
        limits::check_image(image.width.into(), image.height.into())?;
        Ok(image)
    }

    fn pixels(&self, frame: &DocumentFrame, image: &Image) -> Result<RgbaImage> {
        let size = match self.header.color_depth {
            ColorDepth::Rgba => 4,
            ColorDepth::Grayscale => 2,
            ColorDepth::Indexed => 1,
            ColorDepth::Unknown(_) => return Err(damaged("it has an unknown colour mode")),
        };
        let mut bytes = vec![0; usize::from(image.width) * usize::from(image.height) * size];
        if image.compressed {
            loader::decompress(image.data, &mut bytes).map_err(|_| damaged("a cel is broken"))?;
        } else {
            let data = image.data.get(..bytes.len()).ok_or_else(|| damaged("a cel is cut short"))?;
            bytes.copy_from_slice(data);
        }
        let rgba = match self.header.color_depth {
            ColorDepth::Grayscale => {
                bytes.as_chunks().0.iter().flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect()
            }
            ColorDepth::Indexed => {
                let mut palette = *frame.palette.as_deref().ok_or_else(|| damaged("it has no palette"))?;
                palette[usize::from(self.header.transparent_index)][3] = 0;
                bytes.iter().flat_map(|&index| palette[usize::from(index)]).collect()
            }
            _ => bytes,
        };
        Ok(RgbaImage::from_raw(image.width.into(), image.height.into(), rgba).unwrap_or_default())
    }

    /// The crate has Aseprite's blend modes only as part of drawing a file, so this is a file of one cel.
    fn blend(
        &self,
        canvas: &mut RgbaImage,
        picture: &RgbaImage,
        origin: (i16, i16),
        blend_mode: BlendMode,
        opacity: u8,
    ) -> Result<()> {
        let width = picture.width() as u16;
        let height = picture.height() as u16;
        let mut header = self.header;
        header.color_depth = ColorDepth::Rgba;
        let layer_type = LayerType::Normal;
        let cel = FrameCel { origin, size: (width, height), layer_index: 0, image_index: 0 };
        let file = AsepriteFile {
            file: File {
                header,
                palette: None,
                layers: vec![],
                frames: vec![],
                tags: vec![],
                slices: vec![],
            },
            layers: vec![loader::Layer {
                name: String::new(),
                opacity,
                blend_mode,
                visible: true,
                layer_type,
            }],
            frames: vec![loader::Frame { duration: 0, origin: (0, 0), cels: vec![cel] }],
            tags: vec![],
            images: vec![Image { width, height, data: picture.as_raw(), compressed: false }],
        };
        file.render_frame(0, canvas, &LayerSelection::All).map_err(damaged)
    }
}
