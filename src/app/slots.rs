//! A game's save slots.

use super::Platform;
use super::platform::backup_of;
use crate::content::Content;
use crate::content::map::name_for_people;
use crate::content::words::Words;
use crate::gfx::{Sprite, Surface};
use crate::math::Hasher;
use crate::save;
use crate::sim::{Rules, SCREEN, TICKS_PER_SECOND};
use crate::view::{self, ArtOverrides};
use std::cmp::Reverse;
use std::ops::RangeInclusive;
use std::sync::Arc;

/// Slot 0 is the one for F5 and F9.
pub const QUICK: u8 = 0;
pub const LAST: u8 = 5;
/// The slot for the order `save`.
pub const AUTO: u8 = 6;
/// The autosaves for play that was unsaved when its window or page closed.
pub const CLOSED: RangeInclusive<u8> = 7..=9;
/// The autosaves for play that a load or a new game replaced. They are apart so that many loads push out none of [`CLOSED`].
pub const DISCARDED: RangeInclusive<u8> = 10..=12;
pub const AUTOSAVES: RangeInclusive<u8> = *CLOSED.start()..=*DISCARDED.end();
pub const ALL: RangeInclusive<u8> = QUICK..=*AUTOSAVES.end();

#[derive(Clone, Copy)]
pub struct Slots<'a> {
    pub platform: &'a dyn Platform,
    pub content: &'a Arc<Content>,
}

impl Slots<'_> {
    pub fn file(self, slot: u8) -> String {
        let name = match slot {
            QUICK => "quick".to_owned(),
            AUTO => "auto".to_owned(),
            1..=LAST => format!("slot{slot}"),
            _ => format!("auto{}", slot - AUTO),
        };
        format!("saves/{}/{name}.json", folder_name(&self.content.id))
    }

    pub fn is_used(self, slot: u8) -> bool {
        self.platform.written_at(&self.file(slot)).is_some()
    }

    /// `None` if the slot is empty or cannot be read.
    pub fn text(self, slot: u8) -> Option<String> {
        self.platform.read(&self.file(slot)).ok()?
    }

    pub fn holds(self, slot: u8, text: &str) -> bool {
        self.text(slot).is_some_and(|own| own.trim_end() == text.trim_end())
    }

    /// Those of `slots` that are in use. Of two that were written at once, an autosave counts as the older.
    pub fn newest_first(self, slots: RangeInclusive<u8>) -> Vec<u8> {
        let mut used: Vec<u8> = slots.filter(|&slot| self.is_used(slot)).collect();
        used.sort_by_cached_key(|&slot| Reverse(self.platform.written_at(&self.file(slot))));
        used
    }

    /// The files that Continue tries in turn, each with its slot: the saves from the newest, and then their backups.
    pub fn files_to_continue(self) -> Vec<(u8, String)> {
        let saves = self.newest_first(ALL).into_iter().map(|slot| (slot, self.file(slot)));
        let backups = saves.clone().map(|(slot, file)| (slot, backup_of(&file)));
        saves.chain(backups.filter(|(_, file)| self.platform.written_at(file).is_some())).collect()
    }

    pub fn can_continue(self) -> bool {
        let is_a_save = |file: &str| {
            self.platform.read(file).ok().flatten().is_some_and(|text| save::header(&text).is_ok())
        };
        self.files_to_continue().iter().map(|(_, file)| file.as_str()).any(is_a_save)
    }

    /// The one of `slots` to write next: an empty one, or else the oldest, but never the one with the most time played.
    pub fn least_needed(self, slots: RangeInclusive<u8>, spared: Option<u8>) -> u8 {
        let ticks = |&slot: &u8| Some(save::header(&self.text(slot)?).ok()?.tick);
        let longest = slots.clone().max_by_key(ticks).filter(|&slot| self.is_used(slot));
        let first = *slots.start();
        let others = slots.filter(|&slot| Some(slot) != longest && Some(slot) != spared);
        others.min_by_key(|&slot| self.platform.written_at(&self.file(slot))).unwrap_or(first)
    }

    pub fn name(slot: u8, words: &Words) -> String {
        match slot {
            QUICK => words.of("Quick save").to_owned(),
            AUTO => words.of("Autosave").to_owned(),
            1..=LAST => words.with("Slot {}", slot),
            _ => format!("{} {}", words.of("Autosave"), slot - AUTO),
        }
    }

    /// Describes a slot's save by its place and the time played.
    pub fn summary(self, slot: u8) -> String {
        let header = self
            .platform
            .read(&self.file(slot))
            .and_then(|text| text.as_deref().map(save::header).transpose());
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
        let text = self.text(slot)?;
        let sim = save::from_text(self.content, &text, false, Rules::NEWEST).ok()?;
        let mut frame = Surface::new(SCREEN.x as u32, SCREEN.y as u32);
        view::draw(&sim, &ArtOverrides::default(), &mut frame, &|_| ());
        let small = image::imageops::thumbnail(
            &crate::output::image_of(&frame),
            frame.width() / STEP,
            frame.height() / STEP,
        );
        Some(crate::import::picture::sprite(&small, 0, small.width(), 1))
    }
}

/// A message such as `{} written`, with a slot's name in it.
pub fn message(english: &str, slot: u8, words: &Words) -> String {
    words.with(english, Slots::name(slot, words))
}

/// The name of a save's map, which the game may no longer have.
fn place(content: &Content, map: &str) -> String {
    let place =
        content.map_named(map).map_or_else(|_| name_for_people(map), |index| content.maps[index].place());
    content.language.phrases.translate(&place).into_owned()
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
        format!("{plain}+{:016x}", Hasher::default().text(id).finish())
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
