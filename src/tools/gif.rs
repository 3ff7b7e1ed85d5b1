//! Streams frames into a GIF at true speed, storing only what changes.

use crate::gfx::{Surface, color};
use crate::math::{Point, Rect};
use crate::output::SIGNATURE;
use crate::sim::TICKS_PER_SECOND;
use color_quant::NeuQuant;
use gif::{DisposalMethod, Encoder, EncodingError, Extension, Frame, Repeat};
use rayon::prelude::*;
use std::io::Write;

type Result<T> = std::result::Result<T, EncodingError>;

/// How hard the quantiser tries, from 1 to 30, for a frame of more than 256 colours.
const QUANTISER_SPEED: i32 = 10;
/// Frames wait until they hold this many pixels, and are then packed on every core.
const BATCH: usize = 1 << 22;
/// The code of a pixel that stays as it was. That of a colour is one more than its RGB565 value.
const CLEAR: u32 = 0;
const CODES: usize = (1 << 16) + 1;

pub struct GifWriter<W: Write> {
    encoder: Encoder<W>,
    shown: Option<Surface>,
    /// The last is held back until it is known how long it stays.
    waiting: Vec<Patch>,
    waiting_pixels: usize,
    ticks: u64,
}

/// What a frame changes.
struct Patch {
    rect: Rect,
    codes: Vec<u32>,
    delay: u16,
}

impl<W: Write> GifWriter<W> {
    pub fn new(out: W, size: Point) -> Result<GifWriter<W>> {
        let mut encoder = Encoder::new(out, size.x as u16, size.y as u16, &[])?;
        encoder.set_repeat(Repeat::Infinite)?;
        encoder.write_raw_extension(Extension::Comment.into(), &[SIGNATURE.join("\0").as_bytes()])?;
        Ok(GifWriter { encoder, shown: None, waiting: Vec::new(), waiting_pixels: 0, ticks: 0 })
    }

    /// Adds one tick.
    pub fn push(&mut self, surface: Surface) -> Result<()> {
        // A GIF counts hundredths of a second, so ticks take 3, 3 and 4.
        let hundredths = |ticks: u64| ticks * 100 / u64::from(TICKS_PER_SECOND);
        let delay = (hundredths(self.ticks + 1) - hundredths(self.ticks)) as u16;
        self.ticks += 1;
        let changed = self.shown.as_ref().map_or(Some(surface.bounds()), |shown| changes(shown, &surface));
        if let Some(last) = self.waiting.last_mut()
            && changed.is_none()
            && last.delay < u16::MAX - delay
        {
            last.delay += delay;
            return Ok(());
        }
        if self.waiting_pixels >= BATCH {
            self.flush()?;
        }
        let rect = changed.unwrap_or(Rect::new(0, 0, 1, 1));
        let codes = codes(&surface, self.shown.as_ref(), rect);
        self.waiting_pixels += codes.len();
        self.waiting.push(Patch { rect, codes, delay });
        self.shown = Some(surface);
        Ok(())
    }

    fn flush(&mut self) -> Result<()> {
        let pack = |patch: Patch| {
            let mut frame = patch.frame();
            frame.make_lzw_pre_encoded();
            frame
        };
        self.waiting_pixels = 0;
        for frame in self.waiting.par_drain(..).with_max_len(1).map(pack).collect::<Vec<Frame>>() {
            self.encoder.write_lzw_pre_encoded_frame(&frame)?;
        }
        Ok(())
    }

    pub fn finish(mut self) -> Result<W> {
        self.flush()?;
        self.encoder.into_inner()
    }
}

fn changes(old: &Surface, new: &Surface) -> Option<Rect> {
    let row = |y: u32| {
        if old.row(y) == new.row(y) {
            return None;
        }
        let differs = || old.row(y).iter().zip(new.row(y)).map(|(old, new)| old != new);
        let left = differs().position(|differs| differs)?;
        let right = differs().rposition(|differs| differs)?;
        Some(Rect::new(left as i32, y as i32, (right - left + 1) as i32, 1))
    };
    (0..new.height()).filter_map(row).reduce(Rect::union)
}

fn codes(new: &Surface, old: Option<&Surface>, rect: Rect) -> Vec<u32> {
    fn rows(surface: &Surface, rect: Rect) -> impl Iterator<Item = &[u16]> {
        (rect.min.y..rect.max.y)
            .map(move |y| &surface.row(y as u32)[rect.min.x as usize..rect.max.x as usize])
    }
    let area = (rect.size().x * rect.size().y) as usize;
    // While the view scrolls, chance matches would only break up the runs that pack well.
    let is_mostly_same = |old: &&Surface| {
        let mut same = 0;
        for (old, new) in rows(old, rect).zip(rows(new, rect)) {
            // A count in the pixels' own width, so that this is vector code.
            same += usize::from(old.iter().zip(new).map(|(old, new)| u16::from(old == new)).sum::<u16>());
        }
        same * 4 > area * 3
    };
    let mut codes = Vec::with_capacity(area);
    if let Some(old) = old.filter(is_mostly_same) {
        for (old, new) in rows(old, rect).zip(rows(new, rect)) {
            codes.extend(old.iter().zip(new).map(|(&old, &new)| if old == new { CLEAR } else { code(new) }));
        }
    } else {
        for row in rows(new, rect) {
            codes.extend(row.iter().map(|&color| code(color)));
        }
    }
    codes
}

fn code(color: u16) -> u32 {
    u32::from(color) + 1
}

fn rgba(code: u32) -> [u8; 4] {
    if code == CLEAR {
        return [0; 4];
    }
    let [r, g, b] = color::expand((code - 1) as u16);
    [r as u8, g as u8, b as u8, u8::MAX]
}

impl Patch {
    /// Makes the GIF frame. Each colour is looked up in the palette once, and the pixels then go through a table.
    fn frame(&self) -> Frame<'static> {
        let mut is_used = vec![false; CODES];
        for &code in &self.codes {
            is_used[code as usize] = true;
        }
        let used: Vec<u32> = (0..CODES as u32).filter(|&code| is_used[code as usize]).collect();
        let mut palette = Vec::new();
        let mut places = vec![0; CODES];
        if used.len() <= 256 {
            for (place, &code) in used.iter().enumerate() {
                places[code as usize] = place as u8;
                palette.extend(&rgba(code)[..3]);
            }
        } else {
            let pixels: Vec<[u8; 4]> = self.codes.iter().map(|&code| rgba(code)).collect();
            let quantiser = NeuQuant::new(QUANTISER_SPEED, 256, pixels.as_flattened());
            for &code in &used {
                places[code as usize] = quantiser.index_of(&rgba(code)) as u8;
            }
            palette = quantiser.color_map_rgb();
        }
        Frame {
            delay: self.delay,
            dispose: DisposalMethod::Keep,
            left: self.rect.min.x as u16,
            top: self.rect.min.y as u16,
            width: self.rect.size().x as u16,
            height: self.rect.size().y as u16,
            transparent: is_used[CLEAR as usize].then_some(places[CLEAR as usize]),
            palette: Some(palette),
            buffer: self.codes.iter().map(|&code| places[code as usize]).collect(),
            ..Frame::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::sim::Rng;

    #[test]
    fn a_frame_is_the_one_that_the_gif_crate_makes_a_pixel_at_a_time() {
        let mut rng = Rng::new(1);
        for (colors, clear_in) in [(1, 1), (3, 2), (255, 9), (256, 0), (256, 9), (257, 0), (3000, 2)] {
            // The ends of the range, and then any.
            let mut own: Vec<u32> =
                (0..colors).map(|index| code((index * 21 + rng.below(21)) as u16)).collect();
            own[0] = code(color::BLACK);
            own[colors as usize - 1] = code(color::WHITE);
            let pixel = |_| {
                if clear_in > 0 && rng.below(clear_in) == 0 { CLEAR } else { own[rng.below(colors) as usize] }
            };
            let patch =
                Patch { rect: Rect::new(0, 0, 90, 70), codes: (0..90 * 70).map(pixel).collect(), delay: 0 };
            let mut bytes: Vec<u8> = patch.codes.iter().flat_map(|&code| rgba(code)).collect();
            let own = patch.frame();
            let plain = Frame::from_rgba_speed(90, 70, &mut bytes, QUANTISER_SPEED);
            assert_eq!((own.transparent, own.palette), (plain.transparent, plain.palette), "{colors}");
            assert!(own.buffer == plain.buffer, "{colors}");
        }
    }

    #[test]
    fn every_tick_is_shown_in_order_across_batches() {
        let mut rng = Rng::new(2);
        let mut surface = Surface::new(640, 480);
        let mut gif = GifWriter::new(Vec::new(), Point::new(640, 480)).unwrap();
        let mut shown = Vec::new();
        for tick in 0..2 * (BATCH / (640 * 480) + 2) {
            if tick % 2 == 0 {
                surface.fill(surface.bounds(), tick as u16);
            }
            for _ in 0..3 {
                let x = rng.below(600) as i32;
                let y = rng.below(440) as i32;
                surface.fill(Rect::new(x, y, 9, 9), rng.below(1 << 16) as u16);
            }
            gif.push(surface.clone()).unwrap();
            shown.push(crate::output::image_of(&surface));
        }
        assert!(crate::import::picture::animation(&gif.finish().unwrap()).unwrap() == shown);
    }
}
