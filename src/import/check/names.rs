//! Checks of one name or one text, wherever it is written.

use crate::content::Content;
use crate::content::properties::Properties;
use crate::content::property::{Property, Type};
use crate::error::{Error, Result};
use crate::import::Severity;
use crate::import::outline::Outline;
use std::collections::BTreeSet;
use unicode_normalization::UnicodeNormalization;

/// Checks that the game has every kind and every sheet that these properties name.
pub fn check_kinds_and_sheets(properties: &Properties, content: &Content) -> Result<()> {
    for (_, name) in properties.names_of(Type::Kind) {
        content.kind_named(name)?;
    }
    for (_, name) in properties.names_of(Type::Sheet) {
        content.sheet_named(name)?;
    }
    Ok(())
}

/// Checks that the engine can start a knot. It passes no arguments, so the knot must take none.
pub fn check_can_start(name: &str, outline: &Outline) -> Result<()> {
    let knot = outline.knots.named(name)?;
    if knot.parameters == 0 {
        return Ok(());
    }
    Err(Error::new(format!("the knot `{}` takes arguments, and the game gives none", knot.name))
        .help("name a knot that diverts to it"))
}

/// Reports a property that is one typo away from an engine property, since it is unlikely to be the author's own.
pub fn check_spelling(name: &str) -> Result<()> {
    if Property::named(name).is_some() {
        return Ok(());
    }
    let ours = || Property::all().map(|property| property.name).chain(["behaviour"]);
    let is_slip = |near: &&str| {
        name.len().abs_diff(near.len()) <= 1
            && strsim::osa_distance(name, near) == 1
            && (name.len() > 3 || name.starts_with(near))
    };
    // The properties of maps are left out, or an object's `hint` would be taken for a misspelt `tint`.
    match ours().filter(|own| !["tint", "weather"].contains(own)).find(is_slip) {
        Some(near) if ours().all(|own| own != name) => {
            Err(Error::new(format!("the property `{name}` means nothing to the engine"))
                .help(format!("did you mean `{near}`?")))
        }
        _ => Ok(()),
    }
}

/// A missing letter fails `check` with the built-in font, and is only a warning with a font of the game's own.
pub fn severity_of_letters(content: &Content) -> Severity {
    if content.ui.font.is_built_in() { Severity::Flaw } else { Severity::Warning }
}

pub fn check_letters(text: &str, content: &Content) -> Result<()> {
    if text.bytes().all(|byte| byte.is_ascii_graphic() || byte == b' ') {
        return Ok(());
    }
    let font = &content.ui.font;
    let lacking: BTreeSet<char> =
        text.nfc().filter(|&letter| !letter.is_ascii_graphic() && !font.has(letter)).collect();
    if lacking.is_empty() {
        return Ok(());
    }
    let names: Vec<String> =
        lacking.iter().map(|&letter| format!("`{letter}` (U+{:04X})", u32::from(letter))).collect();
    let help = if font.is_built_in() {
        "others than Latin, Greek and Cyrillic show as a box: name a `font` under [ui] that has them"
    } else {
        "so does the built-in one, and such letters show as a box: use a font that has them"
    };
    Err(Error::new(format!("the font lacks {}", names.join(", "))).help(help))
}
