//! `tilewalk export`: a game as one file, to give away.

use super::args::Export;
use super::{Outcome, check, print};
use crate::error::{Error, Result};
use crate::export::{self, Player};
use crate::game::Project;
use crate::import::archive::EXTENSION;
use crate::import::files::extension;
use crate::output::{self, Guard};
use std::path::Path;

pub fn run(args: &Export) -> Outcome {
    let (path, form) = (&args.output, extension(&args.output));
    let is_program = args.desktop || args.player.is_some();
    if is_program == ["html", "htm", "zip", EXTENSION].contains(&form.as_str()) {
        let error = Error::new(format!("cannot tell what to write to `{}`", path.display()));
        return Err(error
            .help("end the name in .html, .zip or .tilewalk; or in none of those, with --desktop")
            .usage()
            .into());
    }
    let project = check::passing(args.game.as_deref())?;
    let mut guard = Guard::default();
    guard.protect(project.files.iter().chain(&args.player).chain(&std::env::current_exe().ok()));
    guard.check(path)?;

    let gathered = export::gather(&project)?;
    let page = || export::page(&title_of(&project), &gathered.archive);
    let written = match form.as_str() {
        _ if is_program => write_program(args, &project, &gathered.archive, &guard)?,
        "zip" => write(path, &export::zip([("index.html", page().as_bytes())], "")?)?,
        EXTENSION => write(path, &gathered.archive)?,
        _ => write(path, page().as_bytes())?,
    };
    for file in &gathered.outside {
        print(format!("From outside the game's folder: {}", file.display()))?;
    }
    for map in &gathered.unreached {
        print(format!("Included, though nothing is known to lead there: {}", map.display()))?;
    }
    print(format!("Wrote {written}, from {} files", gathered.files))
}

/// On one line.
fn title_of(project: &Project) -> String {
    project.content.title.replace(char::is_control, " ")
}

/// Gives its name and its size.
fn write(path: &Path, bytes: &[u8]) -> Result<String> {
    output::write(path, bytes)?;
    Ok(format!("{} ({:.1} MB)", path.display(), (bytes.len() as f64 / 1e6).max(0.1)))
}

fn write_program(args: &Export, project: &Project, archive: &[u8], guard: &Guard) -> Result<String> {
    let own =
        || std::env::current_exe().map_err(|cause| Error::new(format!("cannot find this program: {cause}")));
    let player = Player::read(&args.player.clone().map_or_else(own, Ok)?)?;
    let ending_in = |end: &str| {
        if extension(&args.output) == end {
            args.output.clone()
        } else {
            args.output.with_added_extension(end)
        }
    };
    if !player.is_for_macos() {
        let path = if player.is_for_windows() { ending_in("exe") } else { args.output.clone() };
        guard.check(&path)?;
        let written = write(&path, &player.holding(archive))?;
        return make_runnable(&path).map(|()| written);
    }
    let folder = ending_in("app");
    let files = export::bundle(player, archive.to_vec(), &project.content.id, &title_of(project));
    for (name, bytes) in &files {
        let path = folder.join(name);
        output::make_folder(path.parent().unwrap_or(&folder))?;
        output::write(&path, bytes)?;
    }
    make_runnable(&folder.join(&files[0].0)).map(|()| folder.display().to_string())
}

#[cfg(unix)]
fn make_runnable(path: &Path) -> Result<()> {
    use std::os::unix::fs::PermissionsExt;
    // A device stays as it is.
    if !path.is_file() {
        return Ok(());
    }
    std::fs::set_permissions(path, PermissionsExt::from_mode(0o755))
        .map_err(|cause| Error::cannot_write(path, cause))
}

#[cfg(not(unix))]
fn make_runnable(_: &Path) -> Result<()> {
    Ok(())
}
