//! The one page that holds a game and all that it takes to play it.

use super::template::PageParts;
use crate::content::Content;
use crate::output::head_of;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use std::fs::File;
use std::io::Read;
use std::path::Path;

/// The engine, built from `web/`.
const RUNTIME: &[u8] = include_bytes!("page/runtime.wasm.gz");
const TEMPLATE: &str = include_str!("page/page.html");
const SCRIPTS: [&str; 7] = [
    include_str!("page/common.js"),
    include_str!("page/runtime.js"),
    include_str!("page/layout.js"),
    include_str!("page/pads.js"),
    include_str!("page/pointer.js"),
    include_str!("page/speaker.js"),
    include_str!("page/page.js"),
];

pub fn is_page(path: &Path) -> bool {
    File::open(path).is_ok_and(holds_runtime)
}

/// Whether a file is a zip of a page and nothing else.
pub fn is_zipped_page(path: &Path) -> bool {
    let zip = File::open(path).ok().and_then(|file| zip::ZipArchive::new(file).ok());
    zip.is_some_and(|mut zip| zip.len() == 1 && zip.by_index(0).is_ok_and(holds_runtime))
}

fn holds_runtime(page: impl Read) -> bool {
    head_of(page).is_ok_and(|head| head.contains(r#"<script type="text/plain" id="runtime">"#))
}

pub(super) fn parts() -> PageParts {
    PageParts { template: TEMPLATE.to_owned(), scripts: SCRIPTS.concat(), runtime: STANDARD.encode(RUNTIME) }
}

pub fn page(content: &Content, archive: &[u8]) -> String {
    parts().fill(content, archive, &[])
}
