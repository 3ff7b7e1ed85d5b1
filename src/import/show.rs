//! Reads what a game puts on show: its pictures, portraits, font and HUD, and each map's tint and weather.

use super::files::Files;
use super::manifest::ManifestReader;
use super::media::MediaReader;
use super::problems::{Problems, Severity};
use super::toml_file::TomlEntry;
use super::{font, picture};
use crate::content::keyword;
use crate::content::map::{Class, Map};
use crate::content::own_words::OwnWords;
use crate::content::show::{self, Ambience, Weather};
use crate::content::value::Value;
use crate::error::{Error, Result};
use crate::gfx::Sprite;
use crate::gfx::typeface::Typeface;
use crate::math::Point;
use image::RgbaImage;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub const UI_KEYS: [&str; 5] = ["font", "font_size", "silhouette", "hit_flash", "headroom"];
const MOST_HEADROOM: i32 = 192;
/// No picture is kept larger than the screen.
const LARGEST_PICTURE: Point = Point::new(640, 480);
const LARGEST_PORTRAIT: Point = Point::new(192, 192);
/// A portrait no larger than this is doubled, as small tiles are.
const SMALL_PORTRAIT: u32 = 64;

/// What `game.toml` says of pictures, portraits, the font, and how characters are shown.
#[derive(Default)]
pub struct Presentation {
    /// A picture whose entry is faulty is kept as `None`, so that the orders which use it are not reported too.
    pictures: BTreeMap<String, Option<PictureSource>>,
    portraits: BTreeMap<String, Option<PictureSource>>,
    pub font: Option<PathBuf>,
    font_size: Option<u32>,
    pub silhouette: Option<bool>,
    pub shows_through_characters: bool,
    pub hits_glow: bool,
    pub headroom: i32,
}

impl Presentation {
    /// Each of its files, with its table and its key in `game.toml`.
    pub fn files(&self) -> impl Iterator<Item = (&str, &str, &PathBuf)> {
        let tables = [("pictures", &self.pictures), ("portraits", &self.portraits)].into_iter();
        let pictures = tables.flat_map(|(table, all)| {
            all.iter().filter_map(move |(name, source)| Some((table, name.as_str(), &source.as_ref()?.path)))
        });
        pictures.chain(self.font.iter().map(|font| ("ui", "font", font)))
    }

    /// Gives `None` if no font is named.
    pub fn read_font(&self, files: &mut Files) -> Option<Result<Typeface>> {
        let path = self.font.as_ref()?;
        Some(
            files
                .bytes(path)
                .and_then(|bytes| font::read(bytes, self.font_size).map_err(|error| error.in_file(path))),
        )
    }
}

struct PictureSource {
    path: PathBuf,
    scale: Option<f64>,
    area: Option<[u32; 4]>,
}

impl ManifestReader<'_> {
    /// Reads an entry of `[pictures]` or `[portraits]`.
    pub(super) fn picture_entry(
        &mut self,
        table: &str,
        entry: &TomlEntry,
        manifest: &Path,
        presentation: &mut Presentation,
    ) -> Result<()> {
        if entry.key() == "none" {
            return Err(Error::new("a picture cannot be called `none`").help("that word takes one away"));
        }
        let all = if table == "portraits" { &mut presentation.portraits } else { &mut presentation.pictures };
        let source = all.entry(entry.key()).or_default();
        let mut file = None;
        let mut scale = None;
        let mut area = None;
        if entry.is_table() {
            for own in entry.table()? {
                match own.key().as_str() {
                    "file" => file = Some(own.get::<String>()?),
                    "scale" => scale = Some(own.get::<f64>()?),
                    "area" => area = Some(own.exactly()?),
                    _ => return Err(own.unknown(&["file", "scale", "area"])),
                }
            }
        } else {
            file = Some(entry.get()?);
        }
        if scale.is_some_and(|scale| !(0.01..=16.0).contains(&scale)) {
            return Err(Error::new("`scale` is out of range").help("use a number from 0.01 to 16"));
        }
        let missing =
            || Error::new(format!("`{}` has no `file`", entry.name)).help("add `file = \"NAME.png\"`");
        *source =
            Some(PictureSource { path: self.files.find(manifest, &file.ok_or_else(missing)?)?, scale, area });
        Ok(())
    }

    /// Reads an entry of `[ui]` whose key is one of [`UI_KEYS`].
    pub(super) fn presentation_entry(
        &mut self,
        entry: &TomlEntry,
        manifest: &Path,
        presentation: &mut Presentation,
    ) -> Result<()> {
        match entry.key().as_str() {
            "font" => presentation.font = Some(self.files.find(manifest, &entry.get::<String>()?)?),
            "font_size" => presentation.font_size = Some(entry.within(font::SIZES, "pixels")?),
            "headroom" => presentation.headroom = entry.within(0..=MOST_HEADROOM, "pixels")?,
            "hit_flash" => {
                let looks = [("white", false), ("glow", true)];
                presentation.hits_glow = keyword("kind of flash", &entry.get::<String>()?, &looks)?;
            }
            _ => match entry.value()? {
                Value::Text(word) => {
                    presentation.shows_through_characters = keyword("silhouette", &word, &[("always", true)])
                        .map_err(|error| error.help("use true, false or \"always\""))?;
                    presentation.silhouette = Some(true);
                }
                _ => presentation.silhouette = Some(entry.get()?),
            },
        }
        Ok(())
    }
}

impl MediaReader<'_> {
    pub(super) fn font(&mut self, presentation: &Presentation) -> Typeface {
        presentation
            .read_font(self.files)
            .and_then(|font| self.problems.ok_or_report(font))
            .unwrap_or_default()
    }

    pub(super) fn pictures(&mut self, presentation: &Presentation) -> BTreeMap<String, Sprite> {
        self.read_pictures(&presentation.pictures, LARGEST_PICTURE, 0)
    }

    pub(super) fn portraits(&mut self, presentation: &Presentation) -> BTreeMap<String, Sprite> {
        self.read_pictures(&presentation.portraits, LARGEST_PORTRAIT, SMALL_PORTRAIT)
    }

    /// Loads pictures and shrinks each to fit `room`. A picture with no side longer than `small` is doubled, unless it
    /// has a `scale`.
    fn read_pictures(
        &mut self,
        sources: &BTreeMap<String, Option<PictureSource>>,
        room: Point,
        small: u32,
    ) -> BTreeMap<String, Sprite> {
        let mut load = |PictureSource { path, scale, area }: &PictureSource| {
            let mut image = picture::decode(&self.files.bytes(path)?).map_err(|error| error.in_file(path))?;
            key_out_backdrop(&mut image);
            if let Some(area) = *area {
                image = picture::area_of(&image, area, "a picture's").map_err(|error| error.in_file(path))?;
            }
            let width = f64::from(image.width());
            let height = f64::from(image.height());
            let usual = if image.width().max(image.height()) <= small { 2.0 } else { 1.0 };
            let scale = scale.unwrap_or(usual).min(f64::from(room.x) / width).min(f64::from(room.y) / height);
            let [width, height] = [width, height].map(|side| ((side * scale).round() as u32).max(1));
            self.baker.count(width * height).map_err(|error| error.in_file(path))?;
            Ok(resized(&image, width, height))
        };
        let mut sprites = BTreeMap::new();
        for (name, source) in sources {
            let sprite = source.as_ref().and_then(|source| self.problems.ok_or_report(load(source)));
            sprites.insert(name.clone(), sprite.unwrap_or_else(|| Sprite::from_fn(0, 0, |_, _| [0; 4])));
        }
        sprites
    }
}

/// Works out a map's tint, weather and lamps. A cached map is copied only if they have changed.
pub fn set_ambience(map: &mut Arc<Map>, own_words: &OwnWords, problems: &mut Problems) {
    let value = |name: &str| map.custom.get(name).filter(|_| !own_words.has(name));
    let word = |name: &str| value(name).and_then(Value::as_name);
    // A colour such as `003344` may have been read as a number, and lost its leading zeros.
    let color = match value("tint") {
        Some(Value::Int(number @ 1..)) => Some(format!("{number:06}")),
        _ => word("tint"),
    };
    let tint = color.map(|color| show::tint(&color)).transpose();
    let weather = word("weather").filter(|word| !word.eq_ignore_ascii_case(Weather::OF_A_MAP[0]));
    let weather = weather.map(|word| Weather::parse(&word)).transpose();
    for (name, error) in [("tint", tint.clone().err()), ("weather", weather.clone().err())] {
        if let Some(error) = error {
            problems
                .report(Severity::Fatal, error.about(format!("the map's `{name}`")).at(&map.path, map.line));
        }
    }
    let is_lamp =
        |&index: &usize| map.objects[index].class != Class::Npc && map.objects[index].properties.light > 0;
    let lamps = (0..map.objects.len()).filter(is_lamp).collect();
    let ambience = Ambience { tint: tint.unwrap_or(None), weather: weather.unwrap_or(None), lamps };
    if map.ambience != ambience {
        Arc::make_mut(map).ambience = ambience;
    }
}

/// Magenta is keyed out only where it lies round something else, since a whole picture may well be of that colour.
fn key_out_backdrop(image: &mut RgbaImage) {
    let is_magenta = |pixel: &image::Rgba<u8>| pixel.0[..3] == picture::MAGENTA;
    if is_magenta(image.get_pixel(0, 0)) && !image.pixels().all(is_magenta) {
        picture::key_out_magenta(image);
    }
}

/// Each pixel is the mean of those that it covers, so magnified art keeps its hard edges.
fn resized(image: &RgbaImage, width: u32, height: u32) -> Sprite {
    let zoom = width / image.width();
    if [width, height] == [image.width() * zoom, image.height() * zoom] {
        return picture::sprite(image, 0, image.width(), zoom);
    }
    let covered =
        |at: u32, new: u32, old: u32| at * old / new..((at + 1) * old / new).max(at * old / new + 1);
    Sprite::from_fn(width, height, |x, y| {
        picture::mean(image, covered(x, width, image.width()), covered(y, height, image.height()))
    })
}
