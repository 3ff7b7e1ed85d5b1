//! Reads the parts of `game.toml` that shape the player's screens: the HUD, `[menu]`, and the letters of a name.

use super::language::{Room, Translator};
use super::manifest::Manifest;
use super::toml_file::TomlEntry;
use crate::content::hud::{Corner, HudLine};
use crate::content::{MenuEntry, key, keyword};
use crate::error::{Error, Result};
use crate::limits;
use std::sync::Arc;
use unicode_normalization::UnicodeNormalization;

pub const UI_KEYS: [&str; 3] = ["hud", "hud_in_scenes", "letters"];
const HUD_KEYS: [&str; 5] = ["text", "corner", "fades", "if", "strip"];
/// Each run of 13 is a row of the screen.
const USUAL_LETTERS: &str = "ABCDEFGHIJKLM NOPQRSTUVWXYZ abcdefghijklm nopqrstuvwxyz 0123456789-'. \
    ÁÀÄÅÇÉÈÍÑÓÖØÜ áàâãäåçéèêëíï ñóôõöøúüßœæîû";

/// Reads an entry of `[ui]` whose key is one of [`UI_KEYS`].
pub fn ui_entry(entry: &TomlEntry, manifest: &mut Manifest, translator: &mut Translator) -> Result<()> {
    match entry.key().as_str() {
        "hud" if entry.is_list() => {
            for own in entry.list() {
                manifest.hud.lines.extend(hud_lines(&own, translator).map_err(|error| own.place(error))?);
            }
        }
        "hud" => manifest.hud.lines = hud_lines(entry, translator)?,
        "hud_in_scenes" => manifest.hud.hides_in_scenes = !entry.get::<bool>()?,
        _ => manifest.letters = Some(own_letters(&entry.get::<String>()?)?),
    }
    limits::HUD_LINES.check("`hud`", manifest.hud.lines.len())
}

/// Reads a text, or a table that also says how to show it. Each line of the text becomes a line of the HUD.
fn hud_lines(entry: &TomlEntry, translator: &mut Translator) -> Result<Vec<HudLine>> {
    let mut line = HudLine::default();
    if !entry.is_table() {
        line.text = entry.get()?;
    }
    for own in if entry.is_table() { entry.table()? } else { Vec::new() } {
        match own.key().as_str() {
            "text" => line.text = own.get()?,
            "corner" => {
                line.corner =
                    keyword("corner", &own.get::<String>()?.trim().replace([' ', '_'], "-"), &Corner::NAMES)?
            }
            "fades" => {
                let refuse =
                    || Error::new("`fades` must be a number of ticks").help("use 30 to 65535, such as 120");
                line.fades =
                    Some(own.get::<u16>().ok().filter(|&ticks| ticks >= 30).ok_or_else(refuse)?.into());
            }
            "if" => line.condition = Some(own.get()?),
            "strip" => line.has_no_strip = !own.get::<bool>()?,
            _ => return Err(own.unknown(&HUD_KEYS)),
        }
    }
    if entry.is_table() && line.text.is_empty() {
        return Err(Error::new("a line of `hud` has no `text`").help("write { text = \"Gold {gold}\" }"));
    }
    let texts = line
        .text
        .lines()
        .map(|text| translator.setting(text.to_owned(), entry, "A line of the HUD", Room::Hud));
    Ok(texts.map(|text| HudLine { text, ..line.clone() }).collect())
}

pub fn usual_letters() -> Arc<[String]> {
    letters_of(USUAL_LETTERS)
}

fn letters_of(text: &str) -> Arc<[String]> {
    text.nfc().filter(|letter| !letter.is_whitespace()).map(String::from).collect()
}

pub fn own_letters(text: &str) -> Result<Arc<[String]>> {
    // With these, a player's name could be read as a tag, an order or a speaker.
    if let Some(letter) = text.chars().find(|letter| "<>:：&\"“”„".contains(*letter)) {
        return Err(
            Error::new(format!("`letters` cannot have `{letter}`")).help("it has a meaning in a line")
        );
    }
    let letters = letters_of(text);
    if letters.is_empty() {
        return Err(Error::new("`letters` is empty").help("leave it out for the Latin alphabet"));
    }
    limits::NAME_LETTERS.check("`letters`", letters.len()).map(|()| letters)
}

/// Reads an entry of `[menu]`, as `Journal = "journal"`.
pub fn menu_entry(entry: &TomlEntry, manifest: &mut Manifest, translator: &mut Translator) -> Result<()> {
    limits::MENU_ENTRIES.check("this", manifest.menu.len() + 1)?;
    let title: String = entry.name.trim().nfc().collect();
    let knot = entry.get::<String>()?.trim().to_owned();
    if title.is_empty() || knot.is_empty() {
        return Err(
            Error::new("an entry of `[menu]` needs a title and a knot").help("write Journal = \"journal\"")
        );
    }
    manifest.shown.push((title.clone(), entry.line));
    manifest.lines.insert(format!("menu.{}", key(&title)), entry.line);
    let shown = translator.setting(title.clone(), entry, "An entry of the player's menu", Room::Name);
    manifest.menu.push(MenuEntry { title: shown, original_title: title, knot });
    Ok(())
}
