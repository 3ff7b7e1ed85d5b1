//! A game's save slots.

use super::Host;
use crate::content::Content;
use crate::content::value::Value;
use crate::content::words::Words;
use crate::gfx::{Sprite, Surface};
use crate::math::Mix;
use crate::save;
use crate::sim::{Rules, SCREEN, TICKS_PER_SECOND};
use crate::view::{self, Cast};
use std::sync::Arc;

/// Slot 0 is the one for F5 and F9.
pub const QUICK: u8 = 0;
pub const LAST: u8 = 5;
/// The one for the order `save`.
pub const AUTO: u8 = 6;

#[derive(Clone, Copy)]
pub struct Slots<'a> {
    pub host: &'a dyn Host,
    pub content: &'a Arc<Content>,
}

impl Slots<'_> {
    pub fn file(self, slot: u8) -> String {
        let name = match slot {
            QUICK => "quick".to_owned(),
            AUTO => "auto".to_owned(),
            _ => format!("slot{slot}"),
        };
        format!("saves/{}/{name}.json", folder_name(&self.content.id))
    }

    pub fn is_used(self, slot: u8) -> bool {
        self.host.written_at(&self.file(slot)).is_some()
    }

    pub fn newest(self) -> Option<u8> {
        let times = (QUICK..=AUTO).filter_map(|slot| Some((self.host.written_at(&self.file(slot))?, slot)));
        times.max().map(|(_, slot)| slot)
    }

    pub fn name(slot: u8, words: &Words) -> String {
        match slot {
            QUICK => words.of("Quick save").to_owned(),
            AUTO => words.of("Autosave").to_owned(),
            _ => words.with("Slot {}", slot),
        }
    }

    /// The place and the time played.
    pub fn summary(self, slot: u8) -> String {
        let header =
            self.host.read(&self.file(slot)).and_then(|text| text.as_deref().map(save::header).transpose());
        match header {
            Ok(Some(header)) => {
                let seconds = header.tick / u64::from(TICKS_PER_SECOND);
                format!("{:.18}  {}:{:02}", place(self.content, &header.map), seconds / 60, seconds % 60)
            }
            Ok(None) => self.content.words.of("empty").to_owned(),
            Err(_) => self.content.words.of("damaged").to_owned(),
        }
    }

    /// The save's first frame, at a quarter of its size. A save need store no picture, since it can be drawn again.
    pub fn picture(self, slot: u8) -> Option<Sprite> {
        const STEP: u32 = 4;
        let text = self.host.read(&self.file(slot)).ok()??;
        let sim = save::from_text(self.content, &text, false, Rules::NEWEST).ok()?;
        let mut frame = Surface::new(SCREEN.x as u32, SCREEN.y as u32);
        view::draw(&sim, &Cast::default(), &mut frame);
        let small = image::imageops::thumbnail(
            &crate::output::image_of(&frame),
            frame.width() / STEP,
            frame.height() / STEP,
        );
        Some(crate::import::picture::sprite(&small, 0, small.width(), 1))
    }
}

/// A map's `place`, or else its name as people would write it.
fn place(content: &Content, map: &str) -> String {
    let own = content.map_named(map).ok().and_then(|index| content.maps[index].props.get("place"));
    // A number or a switch of that name is the author's own, and names nothing.
    own.filter(|value| matches!(value, Value::Text(_))).and_then(Value::as_name).unwrap_or_else(|| {
        let mut letters = map.chars().map(|letter| if ['_', '-'].contains(&letter) { ' ' } else { letter });
        letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
    })
}

/// An id is its author's text. Any but a plain one gets a hash in its place, so that it cannot steer a write,
/// meet another on a disk that ignores case, or be a short name that Windows keeps for a device.
fn folder_name(id: &str) -> String {
    let is_plain =
        |letter: &char| letter.is_ascii_lowercase() || letter.is_ascii_digit() || ['-', '_'].contains(letter);
    let plain: String = id.chars().filter(is_plain).take(64).collect();
    if plain == id && id.len() > 4 {
        plain
    } else {
        format!("{plain}+{:016x}", Mix::default().text(id).finish())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_id_leads_out_of_the_saves_folder_or_into_another_games() {
        let ids = ["my-game-4f9c", "My-Game-4f9c", "../../etc", "/etc", "..", "C:\\x", "con", "é", ""];
        let folders: std::collections::BTreeSet<String> = ids.iter().map(|id| folder_name(id)).collect();
        assert_eq!(folders.len(), ids.len());
        assert!(folders.iter().all(|folder| folder.len() > 4 && !folder.contains(['.', '/', '\\', ':'])));
        assert!(folders.contains("my-game-4f9c"));
    }
}
