//! Screenshots, and snapshot cases made from play. Neither ever writes over a file.

use crate::error::{Error, Result};
use crate::game::{Project, Run};
use crate::import::files::{Disk, Source};
use crate::output::{self, Guard, relative};
use crate::snapshot::case::{self, Case};
use crate::snapshot::play::Play;
use crate::snapshot::policy::{Accept, Policy};
use std::path::{Path, PathBuf};

/// The first `STEM-N` that is free with all of `extensions`.
pub fn free_name(folder: &Path, stem: &str, extensions: &[&str]) -> PathBuf {
    let is_free = |name: &PathBuf| {
        extensions.iter().all(|extension| name.with_extension(extension).symlink_metadata().is_err())
    };
    (1..).map(|number: u64| folder.join(format!("{stem}-{number}"))).find(is_free).unwrap_or_default()
}

pub fn screenshot(run: &Run, folder: &Path) -> Result<PathBuf> {
    let path = free_name(folder, "tilewalk", &["png"]).with_extension("png");
    output::write_png(&path, &output::image_of(&run.game.frame())).map(|()| path)
}

/// Writes the play so far, as a case with a film, into `tests`, in the game's folder or else in `elsewhere`.
pub fn write_case(run: &Run, project: &Project, elsewhere: &Path) -> Result<PathBuf> {
    let mut take = run.history.clone().ok_or_else(|| Error::new("nothing has been played"))?;
    take.seal(&run.game);
    let home = project.path.as_deref().filter(|_| !project.content.bare);
    let home = home.and_then(|path| if Disk.is_folder(path) { Some(path) } else { path.parent() });
    let folder = home.unwrap_or(elsewhere).join("tests");
    output::make_folder(&folder)?;

    let name = free_name(&folder, "play", &["toml", "replay", "png", "film"]);
    let replay = name.with_extension("replay");
    let path = name.with_extension("toml");
    let text =
        "film = true\n".to_owned() + &case::text_for(project, &run.art, &relative(&replay, &folder), &folder);
    output::write(&replay, take.to_text().as_bytes())?;
    output::write(&path, text.as_bytes())?;

    // The window keeps no frames, and draws as its player likes, so the pictures come from playing the new case.
    let case = Case::read(&path)?;
    let play = Play::of(Run::new(project, &case.options)?, true, |_| {});
    let no_older_copy = |_: &[u32]| Err(String::new());
    let verdict = play.compare(
        &case.files,
        &no_older_copy,
        &Policy::of_library(&Accept::Everything, &Guard::default()),
    );
    match play.failure.into_iter().chain(verdict.errors).next() {
        Some(error) => Err(error.about(format!("{} was written, and fails", path.display()))),
        None => Ok(path),
    }
}
