//! The one page that holds a game and all that it takes to play it.

use crate::html::escape;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;

/// The engine, built from `web/`.
const RUNTIME: &[u8] = include_bytes!("page/runtime.wasm.gz");
const TEMPLATE: &str = include_str!("page/page.html");
const SCRIPTS: [&str; 4] = [
    include_str!("page/runtime.js"),
    include_str!("page/pads.js"),
    include_str!("page/speaker.js"),
    include_str!("page/page.js"),
];

pub fn page(title: &str, archive: &[u8]) -> String {
    let mut page = String::new();
    // What is filled in is never searched for marks itself.
    for (index, part) in TEMPLATE.split("@@").enumerate() {
        match part {
            _ if index % 2 == 0 => page += part,
            "title" => page += &escape(title),
            "runtime" => STANDARD.encode_string(RUNTIME, &mut page),
            "game" => STANDARD.encode_string(archive, &mut page),
            _ => page += &SCRIPTS.concat(),
        }
    }
    page
}
