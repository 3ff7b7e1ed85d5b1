//! Fills in the marks of a page's HTML, which look like `@@title@@`.

use crate::content::Content;
use crate::html::escape;
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

/// All of a page but its game. The runtime cannot hold itself, so the playground's page carries these for it.
#[derive(Serialize, Deserialize)]
pub struct PageParts {
    pub template: String,
    pub scripts: String,
    /// In base64.
    pub runtime: String,
}

impl PageParts {
    /// `more` has the bytes for any other marks.
    pub fn fill(&self, content: &Content, archive: &[u8], more: &[(&str, &[u8])]) -> String {
        let words = &content.words;
        let mut page = String::new();
        // What is filled in is never searched for marks itself.
        for (index, part) in self.template.split("@@").enumerate() {
            match part {
                _ if index % 2 == 0 => page += part,
                "title" => page += &escape(&super::title_of(content)),
                "runtime" => page += &self.runtime,
                "game" => STANDARD.encode_string(archive, &mut page),
                "scripts" => page += &self.scripts,
                "browsers" => {
                    page +=
                        &escape(&words.with("It needs {} or later", "Chrome 96, Firefox 113, Safari 16.4"))
                }
                other => match more.iter().find(|(mark, _)| *mark == other) {
                    Some((_, bytes)) => STANDARD.encode_string(bytes, &mut page),
                    // These are needed when the engine is not there to translate them.
                    None => page += &escape(words.of(other)),
                },
            }
        }
        page
    }
}
