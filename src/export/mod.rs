//! Packs a game to be given away: as an archive, a page, or a program.

mod drafts;
mod gather;
mod layout;
mod metadata;
#[cfg(feature = "cli")]
mod page;
#[cfg(feature = "cli")]
mod playground;
#[cfg(feature = "cli")]
mod program;
mod scrub;
mod template;

pub use gather::gather;
pub use layout::name_of;
#[cfg(feature = "cli")]
pub use page::{is_page, is_zipped_page, page};
#[cfg(feature = "cli")]
pub use playground::playground;
#[cfg(feature = "cli")]
pub use program::{Executable, bundle, own_game};
#[cfg(feature = "page")]
pub use template::PageParts;

use crate::error::{Error, Result};
use std::io::{Cursor, Write};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, DateTime, System, ZipWriter};

/// The game's title, on one line.
pub fn title_of(content: &crate::content::Content) -> String {
    content.title.replace(char::is_control, " ")
}

/// The same files give the same bytes, whenever and wherever.
pub fn zip<'a>(files: impl IntoIterator<Item = (&'a str, &'a [u8])>, comment: &str) -> Result<Vec<u8>> {
    let write = || {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        zip.set_comment(comment)?;
        for (name, bytes) in files {
            let is_packed = [".png", ".ogg", ".mp3", ".jpg", ".webp"].iter().any(|end| name.ends_with(end));
            let options = SimpleFileOptions::default()
                .compression_method(if is_packed {
                    CompressionMethod::Stored
                } else {
                    CompressionMethod::Deflated
                })
                .last_modified_time(DateTime::default())
                .system(System::Unix)
                .unix_permissions(0o644);
            zip.start_file(name, options)?;
            zip.write_all(bytes)?;
        }
        zip.finish()
    };
    write().map(Cursor::into_inner).map_err(Error::new)
}
