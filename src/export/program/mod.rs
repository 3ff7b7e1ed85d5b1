//! A program with a game inside.

mod application;
mod macho;

pub use application::bundle;

use crate::error::{Error, Result};
use crate::import::archive::{self, MARK};
use crate::import::files::{Disk, Files};
use macho::MachO;
use std::path::{Path, PathBuf};

/// A `tilewalk` program, for any system.
pub struct Executable {
    bytes: Vec<u8>,
    /// Only a program for macOS has this.
    macho: Option<MachO>,
}

impl Executable {
    pub fn read(path: &Path) -> Result<Executable> {
        let mut bytes = Files::new(&Disk).bytes(path)?.into_owned();
        // A program that already holds a game loses that game.
        if let Some(range) = archive::place_in_program(path) {
            bytes.truncate(range.start as usize);
        }
        let mut player = Executable { bytes, macho: None };
        let is_program =
            player.is_for_macos() || player.is_for_windows() || player.bytes.starts_with(b"\x7fELF");
        // Without `black_box` the optimiser may build the mark into instructions, and this program would not find its own.
        let mark = std::hint::black_box(MARK.as_bytes());
        if !is_program || !player.bytes.windows(mark.len()).any(|own| own == mark) {
            return Err(Error::new("this is no tilewalk program that can hold a game")
                .in_file(path)
                .help("name the `tilewalk` of this version, as built for the other system"));
        }
        if player.is_for_macos() {
            let unsignable = || {
                Error::new("this macOS program is damaged, or has no room for a signature")
                    .in_file(path)
                    .help("copy or build it again")
            };
            player.macho = Some(MachO::parse(&player.bytes).ok_or_else(unsignable)?);
        }
        Ok(player)
    }

    pub fn is_for_macos(&self) -> bool {
        [macho::THIN_MAGIC, macho::UNIVERSAL_MAGIC].iter().any(|magic| self.bytes.starts_with(magic))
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

/// The game that this very program was exported with, if any.
pub fn own_game() -> Option<PathBuf> {
    let program = std::env::current_exe().ok()?;
    let in_bundle = program.parent()?.join("..").join(application::GAME);
    if cfg!(target_os = "macos") && in_bundle.is_file() {
        return Some(in_bundle);
    }
    archive::place_in_program(&program).map(|_| program)
}
