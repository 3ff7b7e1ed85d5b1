//! One character's frames as pixels: cut out, stood on the ground, and made ready to draw.

use super::description::{Description, Frame};
use super::fit::{self, Scale};
use super::pictures::Pictures;
use crate::content::sheet::{Clip, IDLE, Pose, Sheet, WALK};
use crate::error::Result;
use crate::limits;
use crate::math::{Dir, Point};
use image::RgbaImage;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::sync::Arc;

const USUAL_TICKS: u32 = 4;
const IDLE_TICKS: u32 = 6;

#[derive(Clone)]
pub struct Figure {
    pub cell: Point,
    /// With `None`, the figure stands on the cell's bottom centre.
    pub feet: Option<Point>,
    pub scale: Scale,
    /// Every clip has all four directions, and `idle` and `walk` are always there.
    pub clips: BTreeMap<String, Clip<Cut>>,
    images: Vec<Arc<RgbaImage>>,
}

/// An index of a figure's images.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Cut {
    image: usize,
    mirrored: bool,
}

impl Figure {
    /// Cuts out the frames, unscaled. `shift` is the offset in cells from the first character to this one.
    pub fn cut(description: &Description, shift: Point, pictures: &mut Pictures) -> Result<Figure> {
        let cell = description.cell;
        let mut figure = Figure {
            cell,
            feet: description.feet,
            scale: Scale::ONE,
            clips: BTreeMap::new(),
            images: Vec::new(),
        };
        limits::SHEET_FRAMES.check("the sheet", description.frames().count())?;
        let names: BTreeSet<&str> =
            description.clips.keys().map(String::as_str).chain([IDLE, WALK]).collect();
        let in_all = |name: &&str| Dir::ALL.map(|dir| description.nearest(name, dir).len());
        figure.check_size(names.iter().flat_map(in_all).sum())?;
        pictures.load_for(description)?;

        let mut known: HashMap<Frame, usize> = HashMap::new();
        for name in names {
            let usual = if name == IDLE { IDLE_TICKS } else { USUAL_TICKS };
            let ticks = description.clips.get(name).and_then(|clip| clip.ticks).unwrap_or(usual);
            let mut clip = Clip { facings: Default::default(), ends: Default::default() };
            for dir in Dir::ALL {
                for frame in description.nearest(name, dir) {
                    let ends = &mut clip.ends[dir as usize];
                    ends.push(ends.last().unwrap_or(&0).saturating_add(frame.ticks.unwrap_or(ticks)));
                    let plain = Frame { mirrored: false, ticks: None, ..frame.clone() };
                    if !known.contains_key(&plain) {
                        figure.images.push(Arc::new(pictures.cut(description, &plain, shift)?));
                        known.insert(plain.clone(), figure.images.len() - 1);
                    }
                    clip.facings[dir as usize].push(Cut { image: known[&plain], mirrored: frame.mirrored });
                }
            }
            figure.clips.insert(name.to_owned(), clip);
        }
        Ok(figure)
    }

    fn check_size(&self, frames: usize) -> Result<()> {
        let [width, height] = [self.cell.x, self.cell.y].map(|side| self.scale.of(side) as u64);
        limits::check_image(width, height)?;
        // A sprite takes whole runs of 32 pixels, at half the bytes of a picture.
        limits::IMAGE_PIXELS.check("the character", width.max(32) * height * frames as u64 / 2)
    }

    pub fn set_scale(&mut self, scale: Scale) -> Result<()> {
        self.scale = scale;
        self.check_size(self.clips.values().flat_map(|clip| &clip.facings).map(Vec::len).sum())
    }

    pub fn image(&self, cut: Cut) -> RgbaImage {
        let mut image = RgbaImage::clone(&self.images[cut.image]);
        if cut.mirrored {
            let width = image.width().max(1) as usize;
            image.as_chunks_mut::<4>().0.chunks_exact_mut(width).for_each(<[_]>::reverse);
        }
        image
    }

    /// The first frame at rest in each direction, as it is drawn in the file.
    pub fn standing(&self) -> [&RgbaImage; 4] {
        self.clips[IDLE].facings.each_ref().map(|frames| &*self.images[frames[0].image])
    }

    /// Whether each of the two walks in the frames of the other, or in its poses at rest.
    pub fn walks_like(&self, other: &Figure) -> bool {
        let poses = |figure: &Figure, names: &[&str], dir: Dir| -> Vec<RgbaImage> {
            let cuts = names.iter().flat_map(|name| &figure.clips[*name].facings[dir as usize]);
            cuts.map(|&cut| fit::trimmed(&figure.image(cut))).collect()
        };
        let is_within = |own: &Figure, other: &Figure, dir| {
            let all = poses(other, &[WALK, IDLE], dir);
            poses(own, &[WALK], dir).iter().all(|pose| all.contains(pose))
        };
        Dir::ALL.into_iter().all(|dir| is_within(self, other, dir) && is_within(other, self, dir))
    }

    pub fn sheet(&self) -> Sheet {
        const MOST_DEFERRED_PIXELS: i64 = 4 << 20;
        let mut cuts = Vec::new();
        let mut indices: HashMap<Cut, usize> = HashMap::new();
        let mut index_of = |cut: &Cut| {
            *indices.entry(*cut).or_insert_with(|| {
                cuts.push(*cut);
                cuts.len() - 1
            })
        };
        let mut clips = BTreeMap::new();
        for (name, clip) in &self.clips {
            let facings = clip.facings.each_ref().map(|cuts| cuts.iter().map(&mut index_of).collect());
            clips.insert(name.clone(), Clip { facings, ends: clip.ends.clone() });
        }
        let size = self.scale.of_size(self.cell);
        let reach = |cut: &Cut| {
            let feet = self.drawn_feet(*cut);
            feet.x.max(feet.y).max(size.x - feet.x).max(size.y - feet.y)
        };
        let reach = cuts.iter().map(reach).max().unwrap_or(0);
        let pixels =
            i64::from(size.x.max(self.cell.x)) * i64::from(size.y.max(self.cell.y)) * cuts.len() as i64;
        let figure = self.clone();
        let sheet = Sheet::new(
            clips,
            reach,
            Box::new(move || cuts.into_iter().map(|cut| figure.pose(cut)).collect()),
        );
        // The poses of a large figure, or of one that is shrunk, would hold up a frame, so they are made at once.
        if pixels > MOST_DEFERRED_PIXELS || self.scale < Scale::ONE {
            sheet.pose(Dir::South, None, 0);
        }
        sheet
    }

    /// The scale and the feet that the figure alone suggests, whatever its layout says.
    #[cfg(any(feature = "cli", feature = "page"))]
    pub fn best_fit(&self) -> (Scale, Point) {
        let scale = fit::scale(self.standing());
        let feet = fit::feet(self.standing(), self.cell, scale);
        (scale, feet.unwrap_or(Point::new(self.cell.x / 2, self.cell.y)))
    }

    /// The box round all that a clip shows, as it is drawn and counted from the feet.
    #[cfg(any(feature = "cli", feature = "page"))]
    pub fn extent(&self, clip: &str) -> Option<crate::math::Rect> {
        let feet = self.feet.unwrap_or(Point::new(self.cell.x / 2, self.cell.y));
        let extent = |cut: &Cut| {
            let own = fit::bounds(&self.images[cut.image], 1)?.shifted(Point::ZERO - feet);
            let [left, right] = if cut.mirrored { [-own.max.x, -own.min.x] } else { [own.min.x, own.max.x] };
            let scaled = |x: i32, y: i32| Point::new(self.scale.of(x), self.scale.of(y));
            Some(crate::math::Rect { min: scaled(left, own.min.y), max: scaled(right, own.max.y) })
        };
        self.clips.get(clip)?.facings.iter().flatten().filter_map(extent).reduce(crate::math::Rect::union)
    }

    fn pose(&self, cut: Cut) -> Pose {
        Pose { sprite: self.scale.sprite(&self.image(cut)), feet: self.drawn_feet(cut) }
    }

    fn drawn_feet(&self, cut: Cut) -> Point {
        let size = self.scale.of_size(self.cell);
        match self.feet {
            None => Point::new(size.x / 2, size.y),
            // A mirrored figure turns on its feet.
            Some(Point { x, y }) => {
                Point::new(self.scale.of(if cut.mirrored { self.cell.x - x } else { x }), self.scale.of(y))
            }
        }
    }

    /// The twelve frames in the native order. The strides are the poses a quarter and three quarters through the walk.
    #[cfg(any(feature = "cli", feature = "page"))]
    pub fn strip(&self) -> RgbaImage {
        let mut strip = RgbaImage::new(self.cell.x as u32 * 12, self.cell.y as u32);
        let mut left = 0;
        for (idle, walk) in self.clips[IDLE].facings.iter().zip(&self.clips[WALK].facings) {
            for cut in [idle[0], walk[walk.len() / 4], walk[walk.len() * 3 / 4]] {
                image::imageops::replace(&mut strip, &self.image(cut), left, 0);
                left += i64::from(self.cell.x);
            }
        }
        strip
    }
}
