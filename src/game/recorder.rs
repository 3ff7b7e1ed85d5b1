//! Keeps a replay on disk as play goes on, a second at a time.

use super::Replay;
use crate::error::{Error, Result};
use crate::output::{self, Guard, Kind};
use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

pub struct Recorder {
    path: PathBuf,
    /// Where it grows. That is beside `path` if a file is there, which stays until the recording is finished.
    growing: PathBuf,
    file: File,
    /// The length of the file after its header, and after each stretch.
    lengths: Vec<u64>,
}

impl Recorder {
    /// With `force` it replaces any file that is not in use.
    pub fn create(path: &Path, replay: &Replay, force: bool, guard: &mut Guard) -> Result<Recorder> {
        guard.claim(path, Kind::Other(|_| true))?;
        let mut growing = path.to_owned();
        if path.is_file() {
            if !force {
                return Err(Error::new("this file exists already")
                    .in_file(path)
                    .help("choose another name, or add --force to replace it"));
            }
            growing.add_extension("unfinished");
            guard.claim(&growing, Kind::Replay)?;
        }
        let header = replay.header();
        output::write(&growing, header.as_bytes())?;
        let open = || {
            File::options()
                .write(true)
                .open(&growing)
                .and_then(|mut file| file.seek(SeekFrom::End(0)).map(|_| file))
        };
        let file = open().map_err(|cause| Error::cannot_write(path, cause))?;
        let mut recorder =
            Recorder { path: path.to_owned(), growing, file, lengths: vec![header.len() as u64] };
        recorder.follow(replay).map(|()| recorder)
    }

    /// Makes the file match the replay, which may have grown or been rewound. Call it after every change.
    pub fn follow(&mut self, replay: &Replay) -> Result<()> {
        self.write(replay).map_err(|cause| Error::cannot_write(&self.path, cause))
    }

    /// Gives the recording its name, in place of the file that had it, and says where it is.
    pub fn finish(mut self, replay: &Replay) -> Result<PathBuf> {
        self.follow(replay)?;
        if self.growing != self.path {
            output::write(&self.path, replay.to_text().as_bytes())?;
            self.remove_unfinished()?;
        }
        Ok(self.path)
    }

    /// Ends the recording of a run that has failed. It replaces nothing, but stays if anything was played.
    pub fn abandon(mut self, replay: &Replay) -> Result<()> {
        self.follow(replay)?;
        if self.growing != self.path && replay.inputs.is_empty() {
            self.remove_unfinished()?;
        }
        Ok(())
    }

    fn remove_unfinished(&self) -> Result<()> {
        std::fs::remove_file(&self.growing).map_err(|cause| Error::cannot_write(&self.growing, cause))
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
