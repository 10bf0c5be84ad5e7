//! Replacing files so that a kill or a full disk leaves each one whole.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::TempDir;

use crate::input::Error;

/// A hidden folder inside the destination, where files are completed before any is moved out.
/// Dropping it discards them.
#[derive(Debug)]
pub struct Stage {
    destination: PathBuf,
    folder: TempDir,
    names: Vec<PathBuf>,
}

impl Stage {
    /// Creates the destination if it is missing.
    pub fn new(destination: impl AsRef<Path>) -> Result<Self, Error> {
        let destination = destination.as_ref().to_owned();
        let folder = fs::create_dir_all(&destination)
            .and_then(|()| {
                tempfile::Builder::new().prefix(".glmm-oracle-").tempdir_in(&destination)
            })
            .map_err(|error| unwritable(&destination, &error))?;
        Ok(Self { destination, folder, names: Vec::new() })
    }

    /// The hidden folder, for a signal handler to remove.
    pub fn scratch(&self) -> &Path {
        self.folder.path()
    }

    pub(super) fn destination(&self) -> &Path {
        &self.destination
    }

    /// Starts the file that will replace `name`.
    pub(super) fn create(&mut self, name: impl AsRef<Path>) -> Result<Staged, Error> {
        let target = self.destination.join(&name);
        if target.is_dir() {
            return Err(Error::new(target, "cannot write: it is a folder"));
        }
        let file = File::create(self.scratch().join(&name))
            .map_err(|error| unwritable(&target, &error))?;
        self.names.push(name.as_ref().to_owned());
        Ok(Staged { target, file: io::BufWriter::with_capacity(1 << 18, file) })
    }

    pub(super) fn write(&mut self, name: impl AsRef<Path>, bytes: &[u8]) -> Result<(), Error> {
        let mut file = self.create(name)?;
        file.write(bytes)?;
        file.finish()
    }

    /// Moves every file into place, in the order of their creation.
    pub(super) fn commit(self) -> Result<(), Error> {
        self.names.iter().try_for_each(|name| {
            let target = self.destination.join(name);
            fs::rename(self.scratch().join(name), &target)
                .map_err(|error| unwritable(&target, &error))
        })
    }
}

/// A file on the stage. Errors name the file that it is to replace.
pub(super) struct Staged {
    target: PathBuf,
    file: io::BufWriter<File>,
}

impl Staged {
    pub fn write(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.file.write_all(bytes).map_err(|error| unwritable(&self.target, &error))
    }

    /// Waits for the disk, which may only now find that it is full.
    pub fn finish(mut self) -> Result<(), Error> {
        let synced = self.file.flush().and_then(|()| self.file.get_ref().sync_data());
        synced.map_err(|error| unwritable(&self.target, &error))
    }
}

/// Replaces one file, or leaves it as it was. A link is followed, and a device or pipe just written to.
pub fn write_atomically(file: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
    let file = file.as_ref();
    if file.metadata().is_ok_and(|existing| !existing.is_file()) {
        return fs::write(file, bytes).map_err(|error| unwritable(file, &error));
    }
    let resolved = file.is_symlink().then(|| file.canonicalize().ok()).flatten();
    let file = resolved.as_deref().unwrap_or(file);
    let name =
        file.file_name().ok_or_else(|| Error::new(file, "cannot write: not the name of a file"))?;
    let folder = file.parent().filter(|folder| !folder.as_os_str().is_empty());
    let mut stage = Stage::new(folder.unwrap_or(Path::new(".")))?;
    stage.write(name, bytes.as_ref())?;
    stage.commit()
}

fn unwritable(file: &Path, error: &io::Error) -> Error {
    Error::new(file, format!("cannot write: {error}"))
}
