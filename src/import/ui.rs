//! Loads the interface's pictures: the game's own where it has them, and the built-in ones otherwise.

use super::files::{BUILTIN, Bytes, Files, Source};
use super::manifest::Manifest;
use super::media::MediaReader;
use super::picture;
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

impl MediaReader<'_> {
    pub(super) fn ui(&mut self, manifest: &Manifest) -> Result<Ui> {
        let title = manifest.ui_pictures.get("title").and_then(|path| self.media(path));
        let presentation = &manifest.presentation;
        let font = self.font(presentation);
        let pictures = self.pictures(presentation);
        let portraits = self.portraits(presentation);
        let strip = picture::decode(&builtin("emotes")?)?;
        let emotes = frames(&strip, strip.width() / EMOTES.len() as u32);
        let mut own = |name: &str| {
            let path = manifest.ui_pictures.get(name)?;
            self.problems.ok_or_report(ui_picture(self.files, name, path))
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
            shows_through_characters: manifest.presentation.shows_through_characters,
            hits_glow: manifest.presentation.hits_glow,
            headroom: manifest.presentation.headroom,
        })
    }
}

fn frames(image: &RgbaImage, width: u32) -> Vec<Sprite> {
    (0..image.width() / width).map(|index| picture::sprite(image, index * width, width, 1)).collect()
}

pub(super) fn ui_picture(files: &mut Files, name: &str, path: &Path) -> Result<RgbaImage> {
    let mut image = picture::decode(&files.bytes(path)?).map_err(|error| error.in_file(path))?;
    if name == "hearts" && image.width() < 3 {
        return Err(Error::new("too narrow for hearts")
            .help("draw three side by side: full, half and empty")
            .in_file(path));
    }
    picture::key_out_magenta(&mut image);
    Ok(image)
}
