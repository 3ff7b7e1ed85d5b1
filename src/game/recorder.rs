//! Keeps a replay on disk as play goes on, a second at a time.

use super::Replay;
use crate::error::{Error, Result};
use crate::output;
use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

pub struct Recorder {
    pub path: PathBuf,
    file: File,
    /// The length of the file after its header, and after each stretch.
    lengths: Vec<u64>,
}

impl Recorder {
    pub fn check_free(path: &Path, force: bool) -> Result<()> {
        if path.is_file() && !force {
            return Err(Error::new("this file exists already")
                .in_file(path)
                .help("choose another name, or add --force to replace it"));
        }
        Ok(())
    }

    pub fn create(path: &Path, replay: &Replay) -> Result<Recorder> {
        let header = replay.header();
        output::write(path, header.as_bytes())?;
        let open = || {
            File::options()
                .write(true)
                .open(path)
                .and_then(|mut file| file.seek(SeekFrom::End(0)).map(|_| file))
        };
        let file = open().map_err(|cause| Error::cannot_write(path, cause))?;
        let mut recorder = Recorder { path: path.to_owned(), file, lengths: vec![header.len() as u64] };
        recorder.follow(replay).map(|()| recorder)
    }

    /// Makes the file match the replay, which may have grown or been rewound. Call it after every change.
    pub fn follow(&mut self, replay: &Replay) -> Result<()> {
        self.write(replay).map_err(|cause| Error::cannot_write(&self.path, cause))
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
