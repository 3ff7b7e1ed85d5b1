//! The pictures and the font of the interface.

use super::speech::Speech;
use crate::gfx::Sprite;
use crate::gfx::typeface::Typeface;
use crate::math::Point;
use image::RgbaImage;
use std::collections::{BTreeMap, HashMap};
use std::sync::{Arc, Mutex, PoisonError};

pub struct Ui {
    pub panel: Panel,
    /// The full, the half and the empty heart.
    pub hearts: Vec<Sprite>,
    pub shot: Vec<Sprite>,
    pub foe_shot: Vec<Sprite>,
    pub puff: Vec<Sprite>,
    #[cfg_attr(not(any(feature = "cli", feature = "page")), expect(dead_code))]
    pub title: Option<super::Media>,
    pub text_color: u16,
    pub hud: super::hud::Hud,

    pub font: Typeface,
    /// By [`key`](super::key), as are the portraits.
    pub pictures: BTreeMap<String, Sprite>,
    pub portraits: BTreeMap<String, Sprite>,
    /// In the order of [`EMOTES`](super::show::EMOTES).
    pub emotes: Vec<Sprite>,
    /// The hero's shape shows through what covers them.
    pub has_silhouette: bool,
    /// It also shows through a character who is taller than the hero.
    pub shows_through_characters: bool,
    /// A character that is hit is brightened, instead of being drawn all white.
    pub hits_glow: bool,
    /// The pixels above the followed tile that the camera keeps in view, even beyond the top of the map.
    pub headroom: i32,
}

impl Ui {
    /// Finds the portrait to show for a line, and gives it with its name.
    pub fn portrait_of(&self, speech: &Speech) -> Option<(&String, &Sprite)> {
        speech.portraits.iter().find_map(|name| self.portraits.get_key_value(name))
    }
}

/// A nine-slice: a picture cut in thirds, whose corners stay while its edges and centre repeat.
pub struct Panel {
    image: RgbaImage,
    sizes: Mutex<HashMap<Point, Arc<Sprite>>>,
}

impl Panel {
    pub fn new(image: RgbaImage) -> Panel {
        Panel { image, sizes: Mutex::default() }
    }

    pub fn sprite(&self, size: Point) -> Arc<Sprite> {
        const MOST_KEPT: usize = 32;
        let source = |at: u32, length: u32, own: u32| {
            let corner = (own / 3).min(length / 2);
            match at {
                _ if at < corner => at,
                _ if at >= length - corner => own - (length - at),
                _ => corner + (at - corner) % (own - 2 * corner),
            }
        };
        let mut sizes = self.sizes.lock().unwrap_or_else(PoisonError::into_inner);
        if sizes.len() > MOST_KEPT {
            sizes.clear();
        }
        let width = size.x as u32;
        let height = size.y as u32;
        let image = &self.image;
        let pixel =
            |x, y| image.get_pixel(source(x, width, image.width()), source(y, height, image.height())).0;
        let make = || Sprite::from_fn(width, height, pixel).cut_from(image, u64::from(width << 16 | height));
        sizes.entry(size).or_insert_with(|| Arc::new(make())).clone()
    }

    pub fn picture_id(&self) -> usize {
        crate::gfx::picture_id(&self.image)
    }
}
