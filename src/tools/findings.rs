//! What `check` finds beyond the problems of loading, and the lines that it quotes.

use crate::app::mixer;
use crate::error::{Error, printable};
use crate::game::Project;
use crate::import::files::{Files, extension};
use crate::import::{Severity, picture};
use rayon::prelude::*;

/// Tries what only play would come to: the sounds, the title picture and the translations.
pub fn after_loading(project: &Project) -> Vec<(Severity, Error)> {
    let mut problems = Vec::new();
    let mut warnings = Vec::new();
    let tunes = project.content.music.values().map(|path| project.tune(path));
    let tunes = tunes.inspect(|tune| warnings.extend(tune.as_ref().ok().and_then(mixer::loop_warning)));
    for sound in project.content.sounds.values().cloned().map(Ok).chain(tunes) {
        if let Err(error) = sound.and_then(|sound| mixer::decode(&sound)) {
            problems.push((Severity::Flaw, error));
        }
    }
    problems.extend(warnings.into_iter().map(|warning| (Severity::Warning, warning)));
    if let Some(title) = &project.content.ui.title
        && let Err(error) = picture::whole_sprite(title)
    {
        problems.push((Severity::Flaw, error));
    }
    let codes: Vec<&str> = project.languages().skip(1).collect();
    problems.extend(codes.par_iter().map(|code| problems_in(project, code)).collect::<Vec<_>>().concat());
    problems
}

/// The problems of one translation. Those of the game as it is written have been found already.
fn problems_in(project: &Project, code: &str) -> Vec<(Severity, Error)> {
    let is_in_catalog =
        |error: &Error| error.detail().file.as_deref().is_some_and(|file| extension(file) == "po");
    match project.in_language(code) {
        Ok(own) => own.problems.iter().filter(|(_, error)| is_in_catalog(error)).cloned().collect(),
        Err(error) => vec![(Severity::Flaw, error)],
    }
}

/// The start of the line that an error is about, if it has one.
pub fn quoted_line(error: &Error, files: &mut Files) -> Option<String> {
    const LONGEST: usize = 160;
    let detail = error.detail();
    let index = detail.line?.checked_sub(1)?;
    let text = files.text(detail.file.as_ref()?).ok()?;
    Some(printable(&text.lines().nth(index)?.chars().take(LONGEST).collect::<String>()))
}
