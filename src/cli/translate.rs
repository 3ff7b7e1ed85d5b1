//! `tilewalk translate`: writes a language's PO file, or brings it up to date.

use super::{Outcome, print};
use crate::error::Error;
use crate::game::{Origin, Project};
use crate::import::Loader;
use crate::import::files::Disk;
use crate::import::language::FOLDER;
use crate::output;
use std::path::Path;

/// Refuses what is no code, since the code becomes the name of a file.
pub fn parse_code(text: &str) -> Result<String, &'static str> {
    let code = text.trim().trim_end_matches(".po");
    let mut parts = code.split(['_', '-', '@']);
    let is_language =
        |part: &str| (2..=3).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphabetic());
    let is_variety =
        |part: &str| (1..=12).contains(&part.len()) && part.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let is_code = parts.next().is_some_and(is_language) && parts.all(is_variety) && code.len() <= 32;
    if is_code { Ok(code.to_owned()) } else { Err("write a language's code, such as de, ja or pt_BR") }
}

pub fn run(game: &Path, code: &str) -> Outcome {
    let project = Origin::of(Some(game)).open()?;
    if project.path.is_none() || project.is_export || project.content.bare {
        let help = format!(
            "name a folder with a game.toml, beside which {FOLDER}/{code}.po can go; `tilewalk new` makes one"
        );
        return Err(Error::new(format!("`{}` is not a game's folder", game.display()))
            .help(help)
            .usage()
            .into());
    }
    let mut loader = Loader::new(&Disk);
    loader.translator.wanted = Some(code.to_owned());
    loader.translator.may_be_new = true;
    Project::read_by(&mut loader, &project.home, project.extensions.clone())?;

    let updated = loader.translator.updated();
    let path = &loader.translator.path;
    let is_unchanged = std::fs::read(path).is_ok_and(|old| old == updated.text.as_bytes());
    if !is_unchanged {
        output::make_folder(path.parent().unwrap_or(path))?;
        output::write(path, updated.text.as_bytes())?;
    }
    let verb = if is_unchanged { "up to date:" } else { "wrote" };
    let mut line = format!(
        "{verb} {}: {} translated, {} stale, {} missing",
        path.display(),
        updated.done,
        updated.stale,
        updated.missing
    );
    if updated.retired > 0 {
        line += &format!("; {} no longer in the game, and kept at the end", updated.retired);
    }
    print(line)
}
