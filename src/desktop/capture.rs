//! Screenshots, and snapshot cases made from play. Neither ever writes over a file.

use crate::error::{Error, Result};
use crate::game::{Project, Run};
use crate::import::files::{Disk, Source};
use crate::output::{self, relative};
use crate::snapshot::case;
use crate::snapshot::shot::Screenshot;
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

/// Writes the play so far into `tests`, in the game's folder or else in `elsewhere`.
pub fn write_case(run: &Run, project: &Project, elsewhere: &Path) -> Result<PathBuf> {
    let mut take = run.history.clone().ok_or_else(|| Error::new("nothing has been played"))?;
    take.seal(&run.game);
    let home = project.path.as_deref().filter(|_| !project.content.bare);
    let home = home.and_then(|path| if Disk.is_folder(path) { Some(path) } else { path.parent() });
    let folder = home.unwrap_or(elsewhere).join("tests");
    output::make_folder(&folder)?;

    let name = free_name(&folder, "play", &["toml", "replay", "png"]);
    let replay = name.with_extension("replay");
    let text = case::text_for(project, &run.art, &relative(&replay, &folder), &folder);
    output::write(&replay, take.to_text().as_bytes())?;
    output::write(&name.with_extension("png"), &Screenshot::of(&run.game).png()?)?;
    output::write(&name.with_extension("toml"), text.as_bytes()).map(|()| name.with_extension("toml"))
}
