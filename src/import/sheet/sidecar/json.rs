//! The JSON of Aseprite, TexturePacker, Phaser and their kin.

use super::assemble::assemble;
use super::piece::{Piece, pixels};
use super::{Sidecar, atlas, exported};
use crate::error::{Error, Result, excerpt};
use crate::import::sheet::description::{Detection, ticks_of};
use crate::import::sheet::pictures::size_of;
use crate::import::sheet::runs;
use crate::import::sheet::tags::{self, Tag};
use crate::import::sheet::words::Name;
use crate::math::{Point, Rect};
use serde::Deserialize;
use serde::de::{MapAccess, SeqAccess, Visitor};

/// The whole file, or one of its `textures`.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Page {
    frames: AtlasFrames,
    textures: Vec<Page>,
    image: String,
    size: Option<Geometry>,
    meta: Meta,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Meta {
    image: String,
    size: Option<Geometry>,
    frame_tags: Vec<FrameTag>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct FrameTag {
    name: String,
    from: usize,
    to: usize,
    direction: String,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct AtlasFrame {
    #[serde(default, alias = "name")]
    filename: serde_json::Value,
    frame: Geometry,
    rotated: Option<bool>,
    trimmed: Option<bool>,
    sprite_source_size: Option<Geometry>,
    source_size: Option<Geometry>,
    pivot: Option<Geometry>,
    anchor: Option<Geometry>,
    duration: Option<f64>,
}

/// A rectangle, a size or a point.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(default)]
struct Geometry {
    x: f64,
    y: f64,
    w: f64,
    h: f64,
}

impl Geometry {
    fn rect(self) -> Result<Rect> {
        Ok(Rect::new(pixels(self.x)?, pixels(self.y)?, pixels(self.w)?, pixels(self.h)?))
    }
}

/// A list or a table of frames, in the file's own order, which is what tags count in.
#[derive(Default)]
struct AtlasFrames(Vec<AtlasFrame>);

impl<'de> Deserialize<'de> for AtlasFrames {
    fn deserialize<D: serde::Deserializer<'de>>(input: D) -> std::result::Result<AtlasFrames, D::Error> {
        input.deserialize_any(AtlasFrames::default())
    }
}

impl<'de> Visitor<'de> for AtlasFrames {
    type Value = AtlasFrames;

    fn expecting(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        out.write_str("a list or a table of frames")
    }

    fn visit_seq<A: SeqAccess<'de>>(mut self, mut list: A) -> std::result::Result<AtlasFrames, A::Error> {
        while let Some(entry) = list.next_element()? {
            self.0.push(entry);
        }
        Ok(self)
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut table: A) -> std::result::Result<AtlasFrames, A::Error> {
        while let Some((name, entry)) = table.next_entry::<String, AtlasFrame>()? {
            self.0.push(AtlasFrame { filename: name.into(), ..entry });
        }
        Ok(self)
    }
}

impl AtlasFrame {
    fn name(&self) -> String {
        self.filename.as_str().map_or_else(|| self.filename.to_string(), str::to_owned)
    }

    fn piece(&self, file: &str) -> Result<Piece> {
        let mut area = self.frame.rect()?;
        let kept = self.sprite_source_size.map(Geometry::rect).transpose()?.unwrap_or(Rect::new(
            0,
            0,
            area.size().x,
            area.size().y,
        ));
        // Aseprite counts its inner padding as part of the frame.
        let padding = area.size() - kept.size();
        if padding.x == padding.y && padding.x > 0 && padding.x % 2 == 0 && kept.size().x > 0 {
            area = area.grown(-padding.x / 2);
        }
        let mut piece =
            Piece { at: kept.min, ticks: self.duration.and_then(ticks_of), ..Piece::new(file, area) };
        if self.rotated == Some(true) {
            piece.area = Rect::new(area.min.x, area.min.y, area.size().y, area.size().x);
            piece.turn = 3;
        }
        // Some tools give an untrimmed frame's place in the whole picture, and the size of that.
        if self.trimmed == Some(false) && kept.size() == area.size() {
            piece.at = Point::ZERO;
        } else if let Some(source) = self.source_size {
            piece.size = source.rect()?.size();
        }
        // A packer's own choice, the centre or a corner, says nothing of where the ground is.
        if let Some(pivot) = self.pivot.or(self.anchor).filter(|pivot| pivot.y > 0.5) {
            let width = f64::from(piece.size.x);
            let height = f64::from(piece.size.y);
            piece.anchor = Some(Point::new(pixels(pivot.x * width)?, pixels(pivot.y * height)?));
        }
        Ok(piece)
    }
}

pub fn read(data: &mut Sidecar, character: u32) -> Result<Option<Detection>> {
    let mut root: Page = match serde_json::from_str(data.text) {
        Ok(root) => root,
        Err(cause) if data.is_home() || (data.text.contains("\"frame\"") && data.text.contains("\"w\"")) => {
            return Err(Error::new(format!("its JSON is broken: {}", excerpt(&cause.to_string()))));
        }
        Err(_) => return Ok(None),
    };
    let Meta { image, size, frame_tags } = root.meta;
    if root.textures.is_empty() {
        root.textures.push(Page { frames: root.frames, image, size, ..Page::default() });
    }
    let mut frames = Vec::new();
    for page in &root.textures {
        let file =
            if root.textures.len() == 1 { data.only_picture(&page.image) } else { data.picture(&page.image) };
        let Some(file) = file else { continue };
        if let Some(size) = page.size.filter(|size| size.w > 0.0 && file.is_empty()) {
            let said = size.rect()?.size();
            let real = size_of(&*data.pictures.first("")?);
            // Some packers write the size before they pad or crop the picture, but none is out by half.
            if real.x >= 2 * said.x && real.y >= 2 * said.y {
                return Err(Error::new(format!("it is for a picture of {}x{}", said.x, said.y)));
            }
        }
        for entry in &page.frames.0 {
            frames.push((entry, entry.piece(&file)?));
        }
    }
    if !data.concerns(frames.iter().map(|(_, piece)| piece.file.as_str())) {
        return Ok(None);
    }
    let tags: Vec<Tag> = frame_tags.into_iter().map(tag).collect();
    let names: Vec<String> = frames.iter().map(|(entry, _)| entry.name()).collect();
    let places = exported::places(&tags, &names);
    let pieces: Vec<Option<Piece>> =
        places.iter().map(|place| place.map(|at| frames[at].1.clone())).collect();
    let runs = tags::runs(&tags, &pieces)?;
    if runs::characters(&runs).is_empty() {
        let named = frames.into_iter().map(|(entry, piece)| (Name::read(&entry.name()), piece));
        return atlas::found(data, named.collect(), character);
    }
    let doubt = runs::doubt_of_choice(&runs::characters(&runs), 0);
    let mut found = assemble("aseprite-json", runs, false, data.pictures)?;
    found.doubts.extend(doubt);
    let layer = |(entry, _): &(&AtlasFrame, Piece)| {
        Some(entry.name().split_once('(')?.1.split_once(')')?.0.to_owned())
    };
    if frames.first().and_then(layer) != frames.last().and_then(layer) {
        found.doubts.push("it was exported with its layers split, and only the first is drawn".to_owned());
    }
    Ok(Some(found))
}

fn tag(FrameTag { name, from, to, direction }: FrameTag) -> Tag {
    let is_reversed = direction.ends_with("reverse");
    let is_ping_pong = direction.starts_with("pingpong");
    Tag { name, first: from, last: to, is_reversed, is_ping_pong }
}
