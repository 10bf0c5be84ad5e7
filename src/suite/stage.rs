//! Replacing files so that a kill or a full disk leaves each one whole.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::{NamedTempFile, TempDir};

use crate::input::Error;

const HIDDEN: &str = ".glmm-oracle-";

/// A hidden folder inside the destination, where files are completed before any is moved out.
/// Dropping it discards them.
#[derive(Debug)]
pub struct Stage {
    destination: PathBuf,
    folder: TempDir,
    names: Vec<PathBuf>,
    /// The files that must not change, by their canonical paths.
    inputs: HashSet<PathBuf>,
}

impl Stage {
    /// Creates the destination if it is missing.
    pub fn new(destination: impl AsRef<Path>) -> Result<Self, Error> {
        let destination = destination.as_ref().to_owned();
        let folder = fs::create_dir_all(&destination)
            .and_then(|()| tempfile::Builder::new().prefix(HIDDEN).tempdir_in(&destination))
            .map_err(|error| unwritable(&destination, &error))?;
        Ok(Self { destination, folder, names: Vec::new(), inputs: HashSet::new() })
    }

    /// The hidden folder, for a signal handler to remove.
    pub fn scratch(&self) -> &Path {
        self.folder.path()
    }

    pub(super) fn destination(&self) -> &Path {
        &self.destination
    }

    /// Marks files as inputs, which are neither replaced nor removed.
    pub(crate) fn protect<'a>(&mut self, inputs: impl Iterator<Item = &'a Path>) {
        self.inputs.extend(inputs.filter_map(|file| file.canonicalize().ok()));
    }

    pub(super) fn is_input(&self, file: &Path) -> bool {
        file.canonicalize().is_ok_and(|file| self.inputs.contains(&file))
    }

    /// Starts the file that will replace `name`, with the same permissions.
    pub(super) fn create(&mut self, name: impl AsRef<Path>) -> Result<Staged, Error> {
        let target = self.destination.join(&name);
        if target.is_dir() {
            return Err(Error::new(target, "cannot write: it is a folder"));
        }
        let create = || {
            let file = File::create(self.scratch().join(&name))?;
            if fs::exists(&target)? {
                file.set_permissions(target.metadata()?.permissions())?;
            }
            Ok(file)
        };
        let file = create().map_err(|error| unwritable(&target, &error))?;
        self.names.push(name.as_ref().to_owned());
        Ok(Staged { target, file: io::BufWriter::with_capacity(1 << 18, file) })
    }

    /// Moves every file into place, in the order of their creation. A link stays, and the file
    /// that it leads to is replaced.
    pub(super) fn commit(self) -> Result<(), Error> {
        let prepare = |name: &PathBuf| {
            let (staged, link) = (self.scratch().join(name), self.destination.join(name));
            let target = behind_links(&link).map_err(|error| unwritable(&link, &error))?;
            // A link may lead to another file system, which no rename reaches.
            let copy = (target != link).then(|| copy_beside(&staged, &target)).transpose();
            Ok((copy.map_err(|error| unwritable(&target, &error))?, staged, target))
        };
        let moves: Vec<_> = self.names.iter().map(prepare).collect::<Result<_, Error>>()?;
        moves.into_iter().try_for_each(|(copy, staged, target)| {
            let moved = match copy {
                Some(copy) => copy.persist(&target).map(drop).map_err(io::Error::from),
                None => fs::rename(staged, &target),
            };
            moved.map_err(|error| unwritable(&target, &error))
        })
    }
}

/// Where a chain of links ends, whether or not a file is there yet.
fn behind_links(file: &Path) -> io::Result<PathBuf> {
    // A chain that is a loop is an error here.
    fs::exists(file)?;
    let mut file = file.to_owned();
    while file.is_symlink() {
        file = file.with_file_name(file.read_link()?);
    }
    Ok(file)
}

fn folder_of(file: &Path) -> &Path {
    file.parent().filter(|folder| !folder.as_os_str().is_empty()).unwrap_or(Path::new("."))
}

/// A hidden copy of `file` in the folder of `target`, on disk.
fn copy_beside(file: &Path, target: &Path) -> io::Result<NamedTempFile> {
    let copy = NamedTempFile::with_prefix_in(HIDDEN, folder_of(target))?;
    fs::copy(file, &copy)?;
    copy.as_file().sync_data()?;
    Ok(copy)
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

/// Replaces one file, or leaves it as it was. It keeps its permissions, a link is followed, and a
/// device or pipe is just written to.
pub fn write_atomically(file: impl AsRef<Path>, bytes: impl AsRef<[u8]>) -> Result<(), Error> {
    write_in_pieces(file.as_ref(), std::iter::once(Ok(bytes)))
}

/// Like [`write_atomically`], for contents that are too large to hold at once.
pub fn write_in_pieces(
    file: &Path,
    mut pieces: impl Iterator<Item = Result<impl AsRef<[u8]>, Error>>,
) -> Result<(), Error> {
    if file.metadata().is_ok_and(|existing| !existing.is_file()) {
        let fault = |error| unwritable(file, &error);
        let mut device = File::create(file).map_err(fault)?;
        return pieces.try_for_each(|piece| device.write_all(piece?.as_ref()).map_err(fault));
    }
    let file = &behind_links(file).map_err(|error| unwritable(file, &error))?;
    let name =
        file.file_name().ok_or_else(|| Error::new(file, "cannot write: not the name of a file"))?;
    let mut stage = Stage::new(folder_of(file))?;
    let mut staged = stage.create(name)?;
    pieces.try_for_each(|piece| staged.write(piece?.as_ref()))?;
    staged.finish()?;
    stage.commit()
}

fn unwritable(file: &Path, error: &io::Error) -> Error {
    Error::new(file, format!("cannot write: {error}"))
}
