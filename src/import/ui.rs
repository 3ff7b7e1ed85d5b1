//! Loads the interface's pictures: the game's own where it has them, and the built-in ones otherwise.

use super::files::{BUILTIN, Bytes, Source};
use super::manifest::Manifest;
use super::{Loader, picture};
use crate::content::show::EMOTES;
use crate::content::ui::{Panel, Ui};
use crate::error::{Error, Result};
use crate::gfx::{Sprite, color};
use image::RgbaImage;
use std::path::Path;

const TEXT_COLOR: u16 = color::hex(0xfffbea);

fn builtin(name: &str) -> Result<Bytes> {
    BUILTIN.read(Path::new(&format!("{name}.png")))
}

impl Loader {
    pub(super) fn ui(&mut self, manifest: &Manifest) -> Result<Ui> {
        let title = manifest.ui_pictures.get("title").and_then(|path| self.media(path));
        let looks = &manifest.looks;
        let font = self.font(looks);
        let pictures = self.pictures(looks);
        let portraits = self.portraits(looks);
        let strip = picture::decode(&builtin("emotes")?)?;
        let emotes = frames(&strip, strip.width() / EMOTES.len() as u32);
        let mut own = |name: &str| {
            self.attempt(|loader| {
                manifest.ui_pictures.get(name).map(|path| loader.ui_picture(name, path)).transpose()
            })
            .flatten()
        };

        let mut image = |name: &str| own(name).map_or_else(|| picture::decode(&builtin(name)?), Ok);
        // Square frames side by side are an animation.
        let animation = |image: RgbaImage| {
            frames(
                &image,
                if image.width().is_multiple_of(image.height()) { image.height() } else { image.width() },
            )
        };
        let own_shot_only =
            manifest.ui_pictures.contains_key("shot") && !manifest.ui_pictures.contains_key("foe_shot");
        Ok(Ui {
            panel: Panel::new(image("box")?),
            hearts: image("hearts").map(|image| frames(&image, image.width() / 3))?,
            shot: animation(image("shot")?),
            foe_shot: animation(image(if own_shot_only { "shot" } else { "foe_shot" })?),
            puff: animation(image("puff")?),
            title,
            text_color: manifest.text_color.unwrap_or(TEXT_COLOR),
            hud: manifest.hud.clone(),
            font,
            pictures,
            portraits,
            emotes,
            has_silhouette: true,
        })
    }

    pub(super) fn ui_picture(&mut self, name: &str, path: &Path) -> Result<RgbaImage> {
        let mut image = picture::decode(&self.files.bytes(path)?).map_err(|error| error.in_file(path))?;
        if name == "hearts" && image.width() < 3 {
            return Err(Error::new("too narrow for hearts")
                .help("draw three side by side: full, half and empty")
                .in_file(path));
        }
        picture::key_out_magenta(&mut image);
        Ok(image)
    }
}

fn frames(image: &RgbaImage, width: u32) -> Vec<Sprite> {
    (0..image.width() / width).map(|index| picture::sprite(image, index * width, width, 1)).collect()
}
