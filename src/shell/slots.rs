//! Save slots, kept for each game in the user's data folder.

use crate::content::words::Words;
use crate::import::files::{Disk, Files};
use crate::math::Mix;
use crate::save;
use crate::sim::TICKS_PER_SECOND;
use std::path::{Path, PathBuf};

/// Slot 0 is the one for F5 and F9.
pub const QUICK: u8 = 0;
pub const LAST: u8 = 5;
/// The one for the order `save`.
pub const AUTO: u8 = 6;

pub struct Slots {
    pub folder: PathBuf,
}

impl Slots {
    pub fn new(data: &Path, game_id: &str) -> Slots {
        Slots { folder: data.join("saves").join(folder_name(game_id)) }
    }

    pub fn path(&self, slot: u8) -> PathBuf {
        self.folder.join(match slot {
            QUICK => "quick.json".to_owned(),
            AUTO => "auto.json".to_owned(),
            _ => format!("slot{slot}.json"),
        })
    }

    pub fn newest(&self) -> Option<u8> {
        (QUICK..=AUTO)
            .filter_map(|slot| Some((self.path(slot).metadata().ok()?.modified().ok()?, slot)))
            .max()
            .map(|(_, slot)| slot)
    }

    pub fn name(slot: u8, words: &Words) -> String {
        match slot {
            QUICK => words.of("Quick save").to_owned(),
            AUTO => words.of("Autosave").to_owned(),
            _ => words.with("Slot {}", slot),
        }
    }

    /// The map and the time played.
    pub fn summary(&self, slot: u8, words: &Words) -> String {
        let path = self.path(slot);
        match Files::new(&Disk).text(&path).and_then(|text| save::header(&text)) {
            Ok(header) => {
                let seconds = header.tick / u64::from(TICKS_PER_SECOND);
                format!("{:.16}  {}:{:02}", header.map, seconds / 60, seconds % 60)
            }
            Err(_) => words.of(if path.exists() { "damaged" } else { "empty" }).to_owned(),
        }
    }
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
        format!("{plain}.{:016x}", Mix::default().text(id).finish()).replacen('.', "+", 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_id_leads_out_of_the_saves_folder_or_into_another_games() {
        let ids = ["my-game-4f9c", "My-Game-4f9c", "../../etc", "/etc", "..", "C:\\x", "con", "é", ""];
        let folders: std::collections::BTreeSet<PathBuf> =
            ids.iter().map(|id| Slots::new(Path::new("data"), id).folder).collect();
        assert_eq!(folders.len(), ids.len());
        assert!(
            folders.iter().all(
                |folder| folder.parent() == Some(Path::new("data/saves")) && folder.file_name().is_some()
            )
        );
        assert!(folders.contains(Path::new("data/saves/my-game-4f9c")));
    }
}
