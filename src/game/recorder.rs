//! Keeps a replay on disk as play goes on, a second at a time.

use super::Replay;
use crate::error::{Error, Result};
use crate::output::{self, Guard, OutputKind};
use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

pub struct Recorder {
    path: PathBuf,
    /// The file that is being written. If `path` holds a file already, this is beside it until the recording is
    /// finished.
    working_path: PathBuf,
    file: File,
    /// The length of the file after its header, and after each stretch.
    lengths: Vec<u64>,
}

impl Recorder {
    /// With `force` it replaces any file that is not in use.
    pub fn create(path: &Path, replay: &Replay, force: bool, guard: &mut Guard) -> Result<Recorder> {
        guard.claim(path, OutputKind::Other(|_| true))?;
        let mut working_path = path.to_owned();
        if path.is_file() {
            if !force {
                return Err(Error::new("this file exists already")
                    .in_file(path)
                    .help("choose another name, or add --force to replace it"));
            }
            working_path.add_extension("unfinished");
            guard.claim(&working_path, OutputKind::Replay)?;
        }
        let header = replay.header();
        output::write(&working_path, header.as_bytes())?;
        let open = || {
            File::options()
                .write(true)
                .open(&working_path)
                .and_then(|mut file| file.seek(SeekFrom::End(0)).map(|_| file))
        };
        let file = open().map_err(|cause| Error::cannot_write(path, cause))?;
        let mut recorder =
            Recorder { path: path.to_owned(), working_path, file, lengths: vec![header.len() as u64] };
        recorder.sync_with(replay).map(|()| recorder)
    }

    /// Makes the file match the replay, which may have grown or been rewound. Call it after every change.
    pub fn sync_with(&mut self, replay: &Replay) -> Result<()> {
        self.write(replay).map_err(|cause| Error::cannot_write(&self.path, cause))
    }

    /// Gives the recording its name, in place of the file that had it, and says where it is.
    pub fn finish(mut self, replay: &Replay) -> Result<PathBuf> {
        self.sync_with(replay)?;
        if self.working_path != self.path {
            output::write(&self.path, replay.to_text().as_bytes())?;
            self.remove_unfinished()?;
        }
        Ok(self.path)
    }

    /// Ends the recording of a run that has failed. It replaces nothing, but stays if anything was played.
    pub fn abandon(mut self, replay: &Replay) -> Result<()> {
        self.sync_with(replay)?;
        if self.working_path != self.path && replay.inputs.is_empty() {
            self.remove_unfinished()?;
        }
        Ok(())
    }

    fn remove_unfinished(&self) -> Result<()> {
        std::fs::remove_file(&self.working_path)
            .map_err(|cause| Error::cannot_write(&self.working_path, cause))
    }

    fn write(&mut self, replay: &Replay) -> io::Result<()> {
        if let Some(&length) =
            self.lengths.get(replay.hashes.len()).filter(|_| self.lengths.len() > replay.hashes.len() + 1)
        {
            self.lengths.truncate(replay.hashes.len() + 1);
            self.file.set_len(length)?;
            self.file.seek(SeekFrom::Start(length))?;
        }
        for index in self.lengths.len() - 1..replay.hashes.len() {
            let stretch = replay.stretch(index);
            self.file.write_all(stretch.as_bytes())?;
            self.lengths.push(self.lengths[index] + stretch.len() as u64);
        }
        Ok(())
    }
}
