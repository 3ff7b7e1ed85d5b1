//! A new walk for one direction, and what that says of the clips, the scale and the feet that were only guessed.

use super::{Draft, grid_of};
use crate::content::sheet::{IDLE, WALK};
use crate::error::Result;
use crate::import::sheet::description::{Clip, Description, Frame, Part};
use crate::import::sheet::{Figure, Pictures, Scale, unlikeness};
use crate::math::{Dir, Point};
use image::RgbaImage;
use image::imageops::flip_horizontal;

impl Draft {
    /// Gives a direction another walk. The guessed clips of whichever direction looked like it then turn this way too.
    pub fn set_walk(&mut self, dir: Dir, frames: Vec<Frame>, pictures: &mut Pictures) -> Result<()> {
        let Some(first) = frames.first().cloned() else { return Ok(()) };
        let rests_in_its_walk = self.rests_in_its_walk();
        let fit_before = self.cut(pictures).ok().map(|(figure, corner)| best_fit(&figure, corner));
        self.set_frames(WALK, dir, frames.clone());

        let guessed = Description { clips: self.guesses.clone(), ..grid_of(&self.description) };
        let new = image_of(&guessed, &first, pictures)?;
        let mut unlike = |way: Dir| least_unlikeness(&guessed, &guessed.nearest(WALK, way), &new, pictures);
        let source = Dir::ALL.into_iter().min_by_key(|&way| (unlike(way), way != dir));
        let source = source.unwrap_or(dir);
        for name in self.guesses.keys().filter(|name| *name != WALK && !is_drawn_once(&self.guesses[*name])) {
            let is_there = source == dir || !guessed.get(name, source).is_empty();
            let frames =
                if is_there { guessed.get(name, source).to_vec() } else { guessed.nearest(name, source) };
            self.description.set(name, dir, frames);
        }

        // These frames may have been taken for another direction's pose at rest.
        for way in Dir::ALL.into_iter().filter(|&way| way != dir && self.guesses.contains_key(IDLE)) {
            if self.description.get(IDLE, way).first().is_some_and(|own| frames.contains(own)) {
                self.description.set(IDLE, way, self.description.get(WALK, way).first().cloned());
            }
        }
        let rest = self.description.nearest(IDLE, dir);
        let is_outdated = match &rest[..] {
            [only] if frames.contains(only) => false,
            _ if rests_in_its_walk => true,
            _ => self.guesses.contains_key(IDLE) && !self.is_rest_of(dir, &rest, pictures)?,
        };
        if is_outdated && self.description.clips.contains_key(IDLE) {
            self.description.set(IDLE, dir, [first]);
        }

        if is_side(dir) && self.contradicts(dir.opposite(), &new, pictures) {
            self.clear(WALK, dir.opposite());
        }

        let (figure, corner) = self.cut(pictures)?;
        let (scale, feet) = best_fit(&figure, corner);
        let is_as_before = fit_before.is_some_and(|(old_scale, old_feet)| {
            old_scale == scale && (old_feet.x - feet.x).abs().max((old_feet.y - feet.y).abs()) <= 1
        });
        if !self.is_placed && !is_as_before {
            self.scale = scale;
            self.description.feet = Some(feet);
        }
        Ok(())
    }

    /// Whether a side is still as it was guessed, and is no mirror of this frame of the other side.
    fn contradicts(&self, side: Dir, other: &RgbaImage, pictures: &mut Pictures) -> bool {
        const MOST_UNLIKE: u64 = 40;
        let own = self.description.get(WALK, side);
        let is_guessed = self.guesses.get(WALK).is_some_and(|walk| walk.facings[side as usize] == own);
        is_guessed
            && least_unlikeness(&self.description, own, &flip_horizontal(other), pictures) > MOST_UNLIKE
    }

    /// Whether these frames look like a direction's pose at rest. A guess may have taken a walk for that, or something
    /// that faces another way.
    fn is_rest_of(&self, dir: Dir, rest: &[Frame], pictures: &mut Pictures) -> Result<bool> {
        /// In hundredths: how unlike its walk a pose may be, and by how much another walk may be nearer to it.
        const MOST_UNLIKE: u64 = 65;
        const LEEWAY: u64 = 8;
        let own = &self.description;
        let Some(first) = rest.first() else { return Ok(false) };
        let pose = image_of(own, first, pictures)?;
        let unlike = Dir::ALL.map(|way| least_unlikeness(own, own.get(WALK, way), &pose, pictures));
        let is_walked =
            Dir::ALL.into_iter().flat_map(|way| own.get(WALK, way)).any(|walked| walked.part == first.part);
        let is_nearest = unlike.iter().all(|other| other.saturating_add(LEEWAY) >= unlike[dir as usize]);
        Ok(!is_walked && is_nearest && unlike[dir as usize] <= MOST_UNLIKE)
    }

    /// Clears a direction. A side of the walk takes that side of the guessed clips with it, if the other can be mirrored.
    pub fn clear(&mut self, clip: &str, dir: Dir) {
        let rests_in_its_walk = self.rests_in_its_walk();
        self.set_frames(clip, dir, Vec::new());
        for (name, own) in self.description.clips.iter_mut().filter(|_| clip == WALK) {
            let is_mirrored = is_side(dir) && !own.facings[dir.opposite() as usize].is_empty();
            if (is_mirrored && self.guesses.contains_key(name)) || (name == IDLE && rests_in_its_walk) {
                own.facings[dir as usize].clear();
            }
        }
    }
}

fn is_side(dir: Dir) -> bool {
    matches!(dir, Dir::East | Dir::West)
}

/// Whether a clip has only the one view for every direction, as a fall often has.
fn is_drawn_once(clip: &Clip) -> bool {
    clip.facings[Dir::North as usize..].iter().all(Vec::is_empty)
}

fn best_fit(figure: &Figure, corner: Point) -> (Scale, Point) {
    let (scale, feet) = figure.best_fit();
    (scale, feet - corner)
}

/// A frame by itself, as it faces.
fn image_of(grid: &Description, frame: &Frame, pictures: &mut Pictures) -> Result<RgbaImage> {
    let image = match frame.part {
        Part::Area { area, turn: 0, .. } => {
            let alone = Frame { part: Part::Area { area, at: Point::ZERO, turn: 0 }, ..frame.clone() };
            pictures.cut(&Description::of_cell(area.size()), &alone, Point::ZERO)?
        }
        _ => pictures.cut(grid, frame, Point::ZERO)?,
    };
    Ok(if frame.mirrored { flip_horizontal(&image) } else { image })
}

/// How unlike an image the nearest of these frames is.
fn least_unlikeness(grid: &Description, frames: &[Frame], image: &RgbaImage, pictures: &mut Pictures) -> u64 {
    let images = frames.iter().filter_map(|frame| image_of(grid, frame, pictures).ok());
    images.map(|own| unlikeness(&own, image)).min().unwrap_or(u64::MAX)
}
