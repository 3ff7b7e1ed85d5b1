//! `tilewalk check`: every problem in a game, each with its line and a way out.

use super::{Outcome, conclude};
use crate::error::{Error, Result, printable, tell};
use crate::game::{Origin, Project};
use crate::import::files::Files;
use crate::import::tiled::{NamedLayers, ReadOptions};
use crate::import::{Loader, Severity};
use crate::tools::findings;
use annotate_snippets::{AnnotationKind, Group, Renderer, Snippet};
use std::path::Path;

/// Loads a game, and also tries what only the window would use.
fn examine(game: Option<&Path>, named: NamedLayers) -> (Result<Project>, Loader) {
    let (project, mut loader) = Origin::of(game).read(ReadOptions { named, ..ReadOptions::default() });
    if let Ok(project) = &project {
        loader.problems.extend(findings::after_loading(project));
    }
    (project, loader)
}

/// The game, if `check` would pass it.
pub fn passing(game: Option<&Path>) -> Result<Project> {
    let (project, loader) = examine(game, NamedLayers::default());
    let project = project?;
    let errors: Vec<_> =
        loader.problems.iter().filter(|(severity, _)| *severity != Severity::Warning).collect();
    for (_, error) in &errors {
        tell(format!("error: {error}"));
    }
    if errors.is_empty() {
        return Ok(project);
    }
    Err(Error::new("the game fails `tilewalk check`").help("mend that first, so that no player meets it"))
}

pub fn run(game: Option<&Path>, named: NamedLayers) -> Outcome {
    let (project, mut loader) = examine(game, named);
    let mut text = match &project {
        Ok(project) if project.content.bare => super::layers::describe(&project.content.maps[0]),
        _ => String::new(),
    };
    for (severity, error) in loader.problems.iter() {
        text += &(describe(*severity, error, &mut loader.files) + "\n\n");
    }
    let warnings = loader.problems.iter().filter(|(severity, _)| *severity == Severity::Warning).count();
    let errors = loader.problems.len() - warnings;
    let count = |count: usize, noun: &str| format!("{count} {noun}{}", if count == 1 { "" } else { "s" });
    text += &match (errors, warnings) {
        (0, 0) => "no problems found".to_owned(),
        _ => format!("{}, {}", count(errors, "error"), count(warnings, "warning")),
    };
    conclude(&text, errors == 0)
}

fn describe(severity: Severity, error: &Error, files: &mut Files) -> String {
    let detail = error.detail();
    let kind = if severity == Severity::Warning {
        annotate_snippets::Level::WARNING
    } else {
        annotate_snippets::Level::ERROR
    };
    let cause = printable(&detail.cause);
    let mut group = Group::with_title(kind.primary_title(&cause));
    let path = detail.file.as_ref().map(|path| printable(&path.to_string_lossy()));
    let source = findings::quoted_line(error, files).zip(detail.line);
    if let Some((text, line)) = &source {
        // Point at the word that the message quotes, or else at the whole line.
        let word = cause
            .split('`')
            .skip(1)
            .step_by(2)
            .filter_map(|word| text.find(word).map(|at| at..at + word.len()))
            .last();
        let span = word.unwrap_or(text.len() - text.trim_start().len()..text.len());
        group = group.element(
            Snippet::source(text)
                .line_start(*line)
                .path(path.as_ref())
                .annotation(AnnotationKind::Primary.span(span)),
        );
    } else if let Some(path) = &path {
        let mut origin = annotate_snippets::Origin::path(path);
        if let Some(line) = detail.line {
            origin = origin.line(line);
        }
        group = group.element(origin);
    }
    Renderer::styled().render(&[group
        .elements(detail.help.iter().map(|help| annotate_snippets::Level::HELP.message(printable(help))))])
}
