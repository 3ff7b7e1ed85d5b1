//! `tilewalk export`: a game as one file, to give away.

use super::args::Export;
use super::{Outcome, check, print};
use crate::error::{Error, Result, tell};
use crate::export::{self, Executable};
use crate::game::Project;
use crate::import::archive::{self, EXTENSION};
use crate::import::files::extension;
use crate::output::{self, Guard, OutputKind};
use std::path::Path;

/// The most that itch.io takes of one file in a game for the browser. Its other limits cannot be met by a single file.
const ITCH_FILE_BYTES: usize = 200_000_000;
/// An archive, or a program with one inside.
const PACKED: OutputKind = OutputKind::Other(|path| archive::place_in_program(path).is_some());

pub fn run(args: &Export) -> Outcome {
    let path = &args.output;
    let form = extension(&args.output);
    let is_program = args.desktop || args.player.is_some();
    if is_program == ["html", "htm", "zip", EXTENSION].contains(&form.as_str()) {
        let error = Error::new(format!("cannot tell what to write to `{}`", path.display()));
        return Err(error
            .help("end the name in .html, .zip or .tilewalk; or in none of those, with --desktop")
            .usage()
            .into());
    }
    if args.playground && (is_program || form == EXTENSION) {
        return Err(Error::new("the playground is a page")
            .help("end the name in .html or .zip")
            .usage()
            .into());
    }
    let project = check::passing(args.game.as_deref())?;
    super::warn_of_files(&project);
    let mut guard = Guard::default();
    guard.protect(project.files.iter().chain(&args.player).chain(&std::env::current_exe().ok()));
    match form.as_str() {
        // Its name depends on the system that it is for.
        _ if is_program => {}
        "zip" => guard.check(path, OutputKind::Other(export::is_zipped_page))?,
        EXTENSION => guard.check(path, PACKED)?,
        _ => guard.check(path, OutputKind::Other(export::is_page))?,
    }

    let gathered = export::gather(&project)?;
    let page = || -> Result<String> {
        let page = if args.playground {
            let starter = super::new::starter_files()?;
            export::playground(&project.content, &gathered.archive, &starter)?
        } else {
            export::page(&project.content, &gathered.archive)
        };
        if let Some(warning) = too_large_for_itch(page.len()) {
            tell(warning);
        }
        Ok(page)
    };
    let written = match form.as_str() {
        _ if is_program => write_program(args, &project, &gathered.archive, &guard)?,
        "zip" => write(path, &export::zip([("index.html", page()?.as_bytes())], "")?)?,
        EXTENSION => write(path, &gathered.archive)?,
        _ => write(path, page()?.as_bytes())?,
    };
    match project.keep_id() {
        Ok(Some(file)) => print(format!("Keep {} with the game: its saves are found by it", file.display()))?,
        Ok(None) => {}
        Err(error) => tell(format!("warning: {error}")),
    }
    for file in &gathered.left_out {
        print(format!("Left out, since play never comes to it: {}", file.display()))?;
    }
    for file in &gathered.outside {
        print(format!("From outside the game's folder: {}", file.display()))?;
    }
    for map in &gathered.unreached {
        print(format!("Included, since the story may need it: {}", map.display()))?;
    }
    print(format!("Wrote {written}, from {} files", gathered.files))
}

fn too_large_for_itch(page_bytes: usize) -> Option<String> {
    (page_bytes > ITCH_FILE_BYTES).then(|| {
        format!(
            "warning: the page is {} MB, and itch.io refuses a file over 200 MB, even in a zip\n  \
             help: make the music smaller, or offer the game as a download with --desktop",
            page_bytes.div_ceil(1_000_000)
        )
    })
}

/// Writes a file, and gives its name and size for a message.
fn write(path: &Path, bytes: &[u8]) -> Result<String> {
    output::write(path, bytes)?;
    Ok(format!("{} ({:.1} MB)", path.display(), (bytes.len() as f64 / 1e6).max(0.1)))
}

fn write_program(args: &Export, project: &Project, archive: &[u8], guard: &Guard) -> Result<String> {
    let own =
        || std::env::current_exe().map_err(|cause| Error::new(format!("cannot find this program: {cause}")));
    let player = Executable::read(&args.player.clone().map_or_else(own, Ok)?)?;
    let ending_in = |end: &str| {
        if extension(&args.output) == end {
            args.output.clone()
        } else {
            args.output.with_added_extension(end)
        }
    };
    if !player.is_for_macos() {
        let path = if player.is_for_windows() { ending_in("exe") } else { args.output.clone() };
        guard.check(&path, PACKED)?;
        let written = write(&path, &player.holding(archive))?;
        return make_runnable(&path).map(|()| written);
    }
    let folder = ending_in("app");
    let files =
        export::bundle(player, archive.to_vec(), &project.content.id, &export::title_of(&project.content));
    // An application is replaced as a whole, so the game in it speaks for all its files.
    let is_own = files.iter().any(|(name, _)| archive::place_in_program(&folder.join(name)).is_some());
    for (name, _) in &files {
        guard.check(&folder.join(name), OutputKind::Other(if is_own { |_| true } else { |_| false }))?;
    }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_page_past_the_limit_of_itch_is_told_of() {
        assert_eq!(too_large_for_itch(200_000_000), None);
        assert!(too_large_for_itch(200_000_001).unwrap().contains("is 201 MB, and itch.io refuses"));
    }
}
