//! TrueType and OpenType. The rasteriser uses only sums that IEEE 754 fixes, and no hinting, so every machine draws alike.

use super::charmap::Charmap;
use super::{Measure, TALL};
use crate::catch_panic::catch_panic;
use crate::error::{Error, Result};
use crate::gfx::Sprite;
use crate::gfx::typeface::{Face, Glyph};
use crate::math::Point;
use ab_glyph::{Font, FontVec, OutlineCurve, OutlinedGlyph, PxScaleFactor, VariableFont};

/// A glyph that reaches further than this many pixels is damaged.
const FARTHEST: f32 = 128.0;
/// Smooth letters have no empty pixel built in, so they are set a little smaller than would fit.
const AIR: f32 = 0.9;

pub struct Outlines {
    font: FontVec,
    charmap: Charmap,
    /// Pixels to a unit of the font.
    scale: f32,
    shadow: i32,
}

pub fn read(bytes: Vec<u8>, size: Option<u32>) -> Result<Outlines> {
    let damaged = || Error::new("the font is damaged").help("export or download it again");
    catch_panic(|| sized(FontVec::try_from_vec(bytes).map_err(|_| damaged())?, size))
        .map_err(|_| damaged())?
}

fn sized(mut font: FontVec, size: Option<u32>) -> Result<Outlines> {
    choose_regular_weight(&mut font);
    let charmap = Charmap::read(&font)?;
    let has_shapes = charmap.ids(&font).any(|id| font.outline(id).is_some());
    let Some(em) = font.units_per_em().filter(|_| has_shapes) else {
        return Err(Error::new("the font has no outlines of letters")
            .help("if it is of bitmaps, use its BDF; if it has been cut short, download it again"));
    };
    let measure = Measure::of(|letter| {
        let id = charmap.id(&font, letter)?;
        // The bounds have their top in `min`, though y counts upward.
        let bounds = font.outline(id).map(|outline| outline.bounds).unwrap_or_default();
        Some([font.h_advance_unscaled(id), bounds.min.y, -bounds.max.y])
    });
    // A font of odd proportions, or with none of the usual letters, still gets a size that can be read.
    let fit = measure.fit().unwrap_or(24.0 / em).clamp(8.0 / em, 64.0 / em);
    let pixel = pixel_of(&font, &charmap).filter(|pixel| em / pixel <= 64.0);
    let scale = match (size, pixel) {
        (Some(size), _) => size as f32 / em,
        (None, Some(pixel)) => (fit * pixel + 0.01).floor().max(1.0) / pixel,
        (None, None) => (fit * em * AIR).round() / em,
    };
    let shadow = pixel.map_or(2, |pixel| ((pixel * scale).round() as i32).clamp(1, 2));
    Ok(Outlines { font, charmap, scale, shadow })
}

/// A variable font may start at any weight, and Noto Sans JP starts at Thin. This takes the nearest to Regular that it has.
fn choose_regular_weight(font: &mut FontVec) {
    const LIGHT: f32 = 300.0;
    const REGULAR: f32 = 400.0;
    // An axis that stops short of Light is on a scale of its own, as in fonts that are older than OpenType's scale.
    if font.variations().iter().any(|axis| axis.tag == *b"wght" && axis.max_value >= LIGHT) {
        font.set_variation(b"wght", REGULAR);
    }
}

/// If the letters are built of squares, the side of one. Such a font is sharp only at whole multiples of that.
fn pixel_of(font: &FontVec, charmap: &Charmap) -> Option<f32> {
    let mut lengths = Vec::new();
    for letter in TALL.chars().chain("AOSaes2".chars()) {
        let outline = charmap.id(font, letter).and_then(|id| font.outline(id));
        for curve in outline.iter().flat_map(|outline| &outline.curves) {
            match curve {
                OutlineCurve::Line(from, to) if from.x == to.x || from.y == to.y => {
                    lengths.push((to.x - from.x).abs() + (to.y - from.y).abs());
                }
                _ => return None,
            }
        }
    }
    // Coordinates are rounded to whole units, so one side alone would be a little off.
    let least = lengths.iter().copied().filter(|length| *length > 2.0).reduce(f32::min)?;
    let squares: f32 = lengths.iter().map(|length| (length / least).round()).sum();
    let pixel = lengths.iter().sum::<f32>() / squares;
    lengths.iter().all(|length| (length / pixel - (length / pixel).round()).abs() < 0.1).then_some(pixel)
}

impl Outlines {
    fn rasterise(&self, letter: char) -> Option<Glyph> {
        let id = self.charmap.id(&self.font, letter)?;
        let advance = (self.font.h_advance_unscaled(id) * self.scale).round().min(FARTHEST) as i32;
        let Some(outline) = self.font.outline(id) else {
            // Some fonts list letters that they leave blank.
            let blank = Glyph { shape: Sprite::from_fn(0, 0, |_, _| [0; 4]), offset: Point::ZERO, advance };
            return letter.is_whitespace().then_some(blank);
        };
        let scale = PxScaleFactor { horizontal: self.scale, vertical: self.scale };
        let glyph = OutlinedGlyph::new(id.with_scale(1.0), outline, scale);
        let bounds = glyph.px_bounds();
        if [bounds.min.x, bounds.min.y, bounds.max.x, bounds.max.y].iter().any(|edge| edge.abs() > FARTHEST) {
            return None;
        }
        let width = bounds.width() as u32;
        let height = bounds.height() as u32;
        let mut alphas = vec![0; (width * height) as usize];
        // The faintest and the fullest pixels are made clear and solid, which keeps stems crisp.
        glyph.draw(|x, y, cover| alphas[(y * width + x) as usize] = ((cover - 0.08) * 320.0) as u8);
        let shape = Sprite::from_fn(width, height, |x, y| [255, 255, 255, alphas[(y * width + x) as usize]]);
        Some(Glyph { shape, offset: Point::new(bounds.min.x as i32, bounds.min.y as i32), advance })
    }
}

impl Face for Outlines {
    fn glyph(&self, letter: char) -> Option<Glyph> {
        catch_panic(|| self.rasterise(letter)).ok().flatten()
    }

    fn shadow(&self) -> i32 {
        self.shadow
    }
}
