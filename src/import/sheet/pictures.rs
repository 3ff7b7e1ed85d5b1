//! The pictures that one sheet is cut from, each read once, with its background taken out.

use super::description::{Description, Frame, Part, ticks_of};
use super::{Key, aseprite};
use crate::error::{Error, Result};
use crate::import::files::Files;
use crate::import::picture;
use crate::limits;
use crate::math::Point;
use image::RgbaImage;
use image::imageops;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

/// Everywhere here, a `file` counts from the sheet's folder, and the empty one is the sheet's own picture.
pub struct Pictures<'a> {
    pub files: &'a mut Files,
    /// The picture or the folder that was named.
    pub home: PathBuf,
    asked_key: Option<Key>,
    /// The colour that was taken out of the first picture to have one.
    pub key: Option<[u8; 3]>,
    loaded: BTreeMap<(String, u32), Arc<RgbaImage>>,
    pixels: u64,
    is_replaced: bool,
}

pub fn size_of(image: &RgbaImage) -> Point {
    Point::new(image.width() as i32, image.height() as i32)
}

impl<'a> Pictures<'a> {
    pub fn new(files: &'a mut Files, home: &Path, asked_key: Option<Key>) -> Pictures<'a> {
        Pictures {
            files,
            home: home.to_owned(),
            asked_key,
            key: None,
            loaded: BTreeMap::new(),
            pixels: 0,
            is_replaced: false,
        }
    }

    pub fn is_folder(&self) -> bool {
        self.files.source.is_folder(&self.home)
    }

    pub fn folder(&self) -> &Path {
        if self.is_folder() { &self.home } else { self.home.parent().unwrap_or(&self.home) }
    }

    pub fn path(&mut self, file: &str) -> Result<PathBuf> {
        match file {
            "" if self.is_folder() => {
                Err(Error::new("a frame of a folder needs its `file`").help("add `file = \"NAME.png\"`"))
            }
            "" => Ok(self.home.clone()),
            _ => self.files.find(&self.folder().join("_"), file),
        }
    }

    /// The picture, or the first frame of an animation.
    pub fn first(&mut self, file: &str) -> Result<Arc<RgbaImage>> {
        self.page(file, 0)
    }

    pub fn page(&mut self, file: &str, page: u32) -> Result<Arc<RgbaImage>> {
        self.load(file, BTreeSet::from([page]))?;
        Ok(self.loaded[&(file.to_owned(), page)].clone())
    }

    /// Each whole frame of a file, with its time if the file gives one.
    pub fn pages(&mut self, file: &str) -> Result<Vec<Frame>> {
        let path = self.path(file)?;
        let bytes = self.files.bytes(&path)?;
        let durations = if aseprite::is_one(&bytes) {
            aseprite::durations(&bytes)
        } else {
            picture::timed_animation(&bytes).map(|frames| frames.into_iter().map(|(_, time)| time).collect())
        };
        let durations = durations.map_err(|error| error.in_file(&path))?;
        let frame =
            |(page, &time)| Frame { file: file.to_owned(), page, ticks: ticks_of(time), ..Frame::default() };
        Ok((0..).zip(&durations).map(frame).collect())
    }

    /// Puts another picture in the place of the sheet's own, whose background was found in another way.
    pub fn replace(&mut self, image: RgbaImage, key: [u8; 3]) {
        self.loaded.insert((String::new(), 0), Arc::new(image));
        self.key = Some(key);
        self.is_replaced = true;
    }

    /// Gives the key of a picture that has been replaced, since the corner pixel would not give it again.
    pub fn replaced_key(&self) -> Option<Key> {
        self.is_replaced.then_some(Key(self.key))
    }

    /// Reads all that a description needs, each file in one go.
    pub fn load_for(&mut self, description: &Description) -> Result<()> {
        let mut wanted: BTreeMap<&str, BTreeSet<u32>> = BTreeMap::new();
        for frame in description.frames() {
            wanted.entry(&frame.file).or_default().insert(frame.page);
        }
        for (file, pages) in wanted {
            self.load(file, pages)?;
        }
        Ok(())
    }

    fn load(&mut self, file: &str, mut pages: BTreeSet<u32>) -> Result<()> {
        pages.retain(|&page| !self.loaded.contains_key(&(file.to_owned(), page)));
        if pages.is_empty() {
            return Ok(());
        }
        let path = self.path(file)?;
        let bytes = self.files.bytes(&path)?;
        let images = self.decode(&bytes, &pages).map_err(|error| error.in_file(&path))?;
        for (page, image) in images {
            self.pixels += u64::from(image.width()) * u64::from(image.height());
            limits::CEL_PIXELS.check("the sheet", self.pixels)?;
            self.loaded.insert((file.to_owned(), page), Arc::new(image));
        }
        Ok(())
    }

    fn decode(&mut self, bytes: &[u8], pages: &BTreeSet<u32>) -> Result<BTreeMap<u32, RgbaImage>> {
        let mut images: BTreeMap<u32, RgbaImage> = if aseprite::is_one(bytes) {
            aseprite::pages(bytes, pages)?
        } else if pages.last() == Some(&0) {
            [(0, picture::decode(bytes)?)].into()
        } else {
            (0..).zip(picture::animation(bytes)?).filter(|(page, _)| pages.contains(page)).collect()
        };
        if let Some(page) = pages.iter().find(|page| !images.contains_key(page)) {
            return Err(Error::new(format!("this file has no frame {page}")).help("frames count from 0"));
        }
        let is_lossy = picture::is_lossy(bytes);
        for image in images.values_mut() {
            let [r, g, b, _] = image.get_pixel(0, 0).0;
            let is_opaque = || !aseprite::is_one(bytes) && picture::is_opaque(image);
            let Some(key) = self.asked_key.map_or_else(|| is_opaque().then_some([r, g, b]), |Key(key)| key)
            else {
                continue;
            };
            if is_lossy {
                key_out_from_edges(image, key)
            } else {
                picture::key_out(image, key)
            }
            self.key.get_or_insert(key);
        }
        Ok(images)
    }

    /// A frame as a picture of the cell's size, not yet mirrored. `shift` leads from the first character's cells to this one's.
    pub fn cut(&mut self, description: &Description, frame: &Frame, shift: Point) -> Result<RgbaImage> {
        let image = self.page(&frame.file, frame.page)?;
        let size = size_of(&image);
        let cell = description.cell;
        let (area, at, turn) = description.place_of(frame, size, shift);
        if area.min.x < 0 || area.min.y < 0 || area.max.x > size.x || area.max.y > size.y {
            let what = match frame.part {
                Part::Cell(own) => format!("the cell [{}, {}]", own.x, own.y),
                _ => format!("the frame at {},{}", area.min.x, area.min.y),
            };
            return Err(Error::new(format!("{what} is outside the picture, which is {}x{}", size.x, size.y))
                .help(
                    "a cell is [column, row], counted from 0; if the picture has changed, describe it afresh",
                ));
        }
        let [x, y, width, height] =
            [area.min.x, area.min.y, area.size().x, area.size().y].map(|own| own.max(0) as u32);
        let part = picture::crop(&image, [x, y, width, height]);
        let part = match turn % 4 {
            0 if size_of(&part) == cell && at == Point::ZERO => return Ok(part),
            0 => part,
            1 => imageops::rotate90(&part),
            2 => imageops::rotate180(&part),
            _ => imageops::rotate270(&part),
        };
        let mut whole = RgbaImage::new(cell.x as u32, cell.y as u32);
        imageops::replace(&mut whole, &part, at.x.into(), at.y.into());
        Ok(whole)
    }
}

/// Compression leaves no colour exact, so this takes what is like `key` and joined to the picture's edge.
fn key_out_from_edges(image: &mut RgbaImage, key: [u8; 3]) {
    const MOST_OFF: u32 = 96;
    let (width, height) = image.dimensions();
    let mut open: Vec<(u32, u32)> = (0..width).flat_map(|x| [(x, 0), (x, height - 1)]).collect();
    open.extend((0..height).flat_map(|y| [(0, y), (width - 1, y)]));
    while let Some((x, y)) = open.pop() {
        let Some(pixel) = image.get_pixel_mut_checked(x, y) else { continue };
        let off: u32 = (0..3).map(|channel| u32::from(pixel[channel].abs_diff(key[channel]))).sum();
        if pixel[3] > 0 && off <= MOST_OFF {
            pixel.0 = [0; 4];
            open.extend([(x + 1, y), (x.wrapping_sub(1), y), (x, y + 1), (x, y.wrapping_sub(1))]);
        }
    }
}
