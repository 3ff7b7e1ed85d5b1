//! Reads the `[items]` and `[words]` of `game.toml`.

use super::language::Room;
use super::manifest::{Manifest, ManifestReader, one_line};
use super::toml_file::TomlEntry;
use super::{picture, ui};
use crate::content::item::{ICON_SIDE, Item};
use crate::content::property::property_key;
use crate::error::{Error, Result};
use crate::gfx::Sprite;
use crate::limits;
use image::imageops::{self, FilterType};
use std::path::Path;
use unicode_normalization::UnicodeNormalization;

const KEYS: [&str; 7] = ["name", "text", "icon", "area", "use", "price", "sells_for"];
const NAME: &str = "The name of an item";

impl ManifestReader<'_> {
    pub(super) fn item_entry(
        &mut self,
        entry: &TomlEntry,
        home: &Path,
        manifest: &mut Manifest,
    ) -> Result<()> {
        limits::ITEMS.check("this", manifest.items.len() + 1)?;
        let variable: String = entry.name.trim().nfc().collect();
        if !crate::ink::is_name(&variable) {
            return Err(Error::new(format!("an item cannot be called `{}`", entry.name)).help(
                "it is a variable of the story: use letters, digits and `_`, and show any other `name`",
            ));
        }
        let mut item =
            Item { name: entry.key(), original_title: variable.clone(), variable, ..Item::default() };
        manifest.lines.insert(format!("items.{}", item.name), entry.line);
        let mut icon = None;
        let mut area = None;
        let entries = entry.table()?;
        self.check_spellings(&entries);
        self.check_pair(&entries, "area", "icon");
        self.each(&entries, |reader, own| {
            manifest.lines.insert(format!("items.{}.{}", item.name, own.key()), own.line);
            match own.key().as_str() {
                "name" => {
                    item.original_title = one_line(own)?;
                    item.title = reader.shown_text(own, NAME, Room::Name)?;
                }
                "text" => {
                    let about = format!("What the bag says of `{}`", item.variable);
                    item.original_text = one_line(own)?;
                    item.text = reader.shown_text(own, &about, Room::Description)?;
                }
                "icon" => icon = Some(reader.files.find(home, &own.get::<String>()?)?),
                "area" => area = Some(own.exactly()?),
                "use" => item.knot = own.value()?.as_name(),
                "price" => item.price = Some(price(own)?),
                "sells_for" => item.sells_for = Some(price(own)?),
                of_party if super::rpg::ITEM_KEYS.contains(&of_party) => {}
                _ => {
                    own.refuse_slip(&[&KEYS[..], &super::rpg::ITEM_KEYS].concat())?;
                    item.custom.insert(property_key(&own.name), own.value()?);
                }
            }
            Ok(())
        });
        if entries.iter().all(|own| own.key() != "name") {
            item.title = self.translator.setting(item.variable.clone(), entry, NAME, Room::Name);
        }
        if let Some(path) = icon {
            let icon = self.icon(&path, area);
            item.icon = self.problems.ok_or_report(icon);
            manifest.icon_files.insert(item.name.clone(), path);
        }
        manifest.items.push(item);
        Ok(())
    }

    /// Loads an item's icon. A small icon is doubled, as small tiles are, and a large one is shrunk to fit.
    fn icon(&mut self, path: &Path, area: Option<[u32; 4]>) -> Result<Sprite> {
        let mut image = ui::ui_picture(self.files, "icon", path)?;
        if let Some(area) = area {
            image = picture::area_of(&image, area, "an item's").map_err(|error| error.in_file(path))?;
        }
        let side = image.width().max(image.height()).max(1);
        if side > ICON_SIDE {
            let [width, height] = [image.width(), image.height()].map(|own| (own * ICON_SIDE / side).max(1));
            image = imageops::resize(&image, width, height, FilterType::Nearest);
        }
        Ok(picture::sprite(&image, 0, image.width(), if 2 * side <= ICON_SIDE { 2 } else { 1 }))
    }

    pub(super) fn word_entry(&mut self, entry: &TomlEntry, manifest: &mut Manifest) -> Result<()> {
        let own = one_line(entry)?;
        manifest.shown.push((own.clone(), entry.line));
        manifest.words.set(&entry.name, own)
    }
}

fn price(entry: &TomlEntry) -> Result<i32> {
    let is_whole = |number: &f64| number.fract() == 0.0 && (0.0..=f64::from(i32::MAX)).contains(number);
    let price = entry.value()?.as_number().filter(is_whole);
    price
        .map(|price| price as i32)
        .ok_or_else(|| Error::new(format!("`{}` must be a whole number, from 0 up", entry.key())))
}
