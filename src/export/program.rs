//! A program with a game inside.

use crate::error::{Error, Result};
use crate::html::escape;
use crate::import::archive::{self, MARK};
use crate::import::files::{Disk, Files};
use std::path::{Path, PathBuf};

/// Where the game lies in a macOS application, as seen from its program's folder.
const GAME_IN_BUNDLE: &str = "../Resources/game.tilewalk";

/// A `tilewalk` program, for any system.
pub struct Player {
    pub bytes: Vec<u8>,
}

impl Player {
    pub fn read(path: &Path) -> Result<Player> {
        let mut bytes = Files::new(&Disk).bytes(path)?.into_owned();
        // One that has a game already gives that up.
        if let Some(range) = archive::place_in_program(path) {
            bytes.truncate(range.start as usize);
        }
        let player = Player { bytes };
        let is_program =
            player.is_for_macos() || player.is_for_windows() || player.bytes.starts_with(b"\x7fELF");
        if !is_program || !player.bytes.windows(MARK.len()).any(|own| own == MARK.as_bytes()) {
            return Err(Error::new("this is no tilewalk program that can hold a game")
                .in_file(path)
                .help("name the `tilewalk` of this version, as built for the other system"));
        }
        Ok(player)
    }

    pub fn is_for_macos(&self) -> bool {
        [b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe"].iter().any(|magic| self.bytes.starts_with(*magic))
    }

    pub fn is_for_windows(&self) -> bool {
        self.bytes.starts_with(b"MZ")
    }

    pub fn holding(mut self, archive: &[u8]) -> Vec<u8> {
        /// In a Windows program: where its header's place is written, and where in that header it asks for a console.
        const HEADER_PLACE: usize = 0x3c;
        const SUBSYSTEM: usize = 92;
        const NO_CONSOLE: u8 = 2;
        if self.is_for_windows()
            && let Some(place) = self.bytes.get(HEADER_PLACE..).and_then(<[u8]>::first_chunk).copied()
            && let Some(subsystem) = self.bytes.get_mut(u32::from_le_bytes(place) as usize + SUBSYSTEM)
        {
            *subsystem = NO_CONSOLE;
        }
        self.bytes.extend(archive);
        self.bytes
    }
}

/// The files of a macOS application, the program first. macOS will not sign a program with anything added to it.
pub fn bundle(player: Player, archive: Vec<u8>, id: &str, title: &str) -> [(PathBuf, Vec<u8>); 3] {
    let id = id.replace(|letter: char| !letter.is_ascii_alphanumeric(), "-");
    let entries = [
        ("CFBundleExecutable", "game".to_owned()),
        ("CFBundleIdentifier", format!("game.tilewalk.{id}")),
        ("CFBundleName", escape(title)),
        ("CFBundlePackageType", "APPL".to_owned()),
    ];
    let entries = entries.map(|(key, value)| format!("<key>{key}</key><string>{value}</string>\n")).concat();
    let plist = format!(
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<plist version=\"1.0\"><dict>\n{entries}<key>NSHighResolutionCapable</key><true/>\n</dict></plist>\n"
    );
    [
        ("Contents/MacOS/game".into(), player.bytes),
        ("Contents/Resources/game.tilewalk".into(), archive),
        ("Contents/Info.plist".into(), plist.into_bytes()),
    ]
}

/// The game that this very program was exported with, if any.
pub fn own_game() -> Option<PathBuf> {
    let program = std::env::current_exe().ok()?;
    let in_bundle = program.parent()?.join(GAME_IN_BUNDLE);
    if cfg!(target_os = "macos") && in_bundle.is_file() {
        return Some(in_bundle);
    }
    archive::place_in_program(&program).map(|_| program)
}
