//! The playground: a page that holds a game and the author's tools.

use super::template::PageParts;
use super::{name_of, page, zip};
use crate::content::Content;
use crate::error::{Error, Result};
use crate::import::files::Bytes;
use std::path::PathBuf;

const TEMPLATE: &str = include_str!("playground/playground.html");
const SCRIPTS: [&str; 12] = [
    include_str!("page/common.js"),
    include_str!("page/runtime.js"),
    include_str!("page/pads.js"),
    include_str!("page/pointer.js"),
    include_str!("page/speaker.js"),
    include_str!("playground/tools.js"),
    include_str!("playground/files.js"),
    include_str!("playground/stage.js"),
    include_str!("playground/sheet.js"),
    include_str!("playground/correction.js"),
    include_str!("playground/inspector.js"),
    include_str!("playground/playground.js"),
];

/// `starter` has the files of a new game, for the page to offer as a download.
pub fn playground(content: &Content, archive: &[u8], starter: &[(PathBuf, Bytes)]) -> Result<String> {
    let names: Vec<String> = starter.iter().map(|(path, _)| name_of(path)).collect();
    let starter = zip(names.iter().zip(starter).map(|(name, (_, bytes))| (name.as_str(), &**bytes)), "")?;
    // A page that is exported from the playground gets the playground's own copy of the runtime.
    let mut for_players = page::parts();
    let runtime = std::mem::take(&mut for_players.runtime);
    let for_players = serde_json::to_vec(&for_players).map_err(Error::new)?;
    let parts = PageParts { template: TEMPLATE.to_owned(), scripts: SCRIPTS.concat(), runtime };
    Ok(parts.fill(content, archive, &[("starter", &starter), ("player", &for_players)]))
}
