//! Reading a user's file, and saying what is wrong with it.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

/// A fault in an input file. It displays as `file:line: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// The file, as the user named it.
    pub file: PathBuf,
    /// The line, counted from 1, if one line is at fault.
    pub line: Option<usize>,
    /// What is wrong.
    pub cause: String,
}

impl Error {
    /// A fault of the file as a whole.
    pub fn new(file: impl AsRef<Path>, cause: impl fmt::Display) -> Self {
        Self { file: file.as_ref().to_owned(), line: None, cause: cause.to_string() }
    }

    /// A fault on one line, counted from 1.
    pub fn at(file: impl AsRef<Path>, line: usize, cause: impl fmt::Display) -> Self {
        Self { line: Some(line), ..Self::new(file, cause) }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.file.display())?;
        if let Some(line) = self.line {
            write!(f, ":{line}")?;
        }
        write!(f, ": {}", self.cause)
    }
}

impl std::error::Error for Error {}

/// Reads a text file: UTF-8, or UTF-16 with a byte order mark.
pub fn read_text(file: impl AsRef<Path>) -> Result<String, Error> {
    read_text_within(file.as_ref(), u64::MAX)
}

/// Like [`read_text`], for a file or a pipe of at most `limit` bytes.
pub(crate) fn read_text_within(file: &Path, limit: u64) -> Result<String, Error> {
    let too_large = || Error::new(file, format!("the file is past the limit of {limit} bytes"));
    let opened = File::open(file).map_err(unreadable(file))?;
    let size = opened.metadata().map_err(unreadable(file))?.len();
    if size > limit {
        return Err(too_large());
    }
    let mut bytes = Vec::with_capacity(size as usize);
    opened.take(limit.saturating_add(1)).read_to_end(&mut bytes).map_err(unreadable(file))?;
    if bytes.len() as u64 > limit { Err(too_large()) } else { decode(file, &bytes) }
}

/// Turns the bytes of `file` into text, without its byte order mark.
pub fn decode(file: impl AsRef<Path>, bytes: &[u8]) -> Result<String, Error> {
    let (text, encoding, malformed) = encoding_rs::UTF_8.decode(bytes);
    if malformed {
        let line = text.lines().position(|line| line.contains(char::REPLACEMENT_CHARACTER));
        return Err(Error::at(file, line.unwrap_or(0) + 1, not_valid(encoding.name())));
    }
    Ok(text.into_owned())
}

/// The most of a file that is held at once when it is read in pieces: a line, a row or a case.
#[cfg(feature = "oracle")]
pub(crate) const MAX_PIECE_BYTES: usize = 100_000_000;

#[cfg(feature = "oracle")]
pub(crate) fn too_large(piece: &str) -> String {
    format!("a {piece} is past the limit of {} MB", MAX_PIECE_BYTES / 1_000_000)
}

/// The text of [`read_text`], a line at a time. Each line keeps its end.
#[cfg(feature = "oracle")]
pub(crate) fn lines(file: &Path) -> Result<impl Iterator<Item = Result<String, Error>>, Error> {
    use std::io::{BufRead, BufReader, Read};

    let bytes = std::fs::File::open(file).map_err(unreadable(file))?;
    let mut decoder = encoding_rs_io::DecodeReaderBytesBuilder::new();
    let mut text = BufReader::new(decoder.utf8_passthru(true).strip_bom(true).build(bytes));
    Ok((1..).map_while(move |number| {
        let mut line = Vec::new();
        match text.by_ref().take(MAX_PIECE_BYTES as u64).read_until(b'\n', &mut line) {
            Ok(0) => None,
            Ok(MAX_PIECE_BYTES) => Some(Err(Error::at(file, number, too_large("line")))),
            Ok(_) => Some(
                String::from_utf8(line).map_err(|_| Error::at(file, number, not_valid("UTF-8"))),
            ),
            Err(error) => Some(Err(unreadable(file)(error))),
        }
    }))
}

fn not_valid(encoding: &str) -> String {
    format!("not valid {encoding}; save the file as UTF-8")
}

/// Lists the YAML files that `path` stands for: itself, or those directly inside a folder, sorted.
/// A folder with none is an error, which calls them `sort` files.
pub(crate) fn yaml_files(path: impl AsRef<Path>, sort: &str) -> Result<Vec<PathBuf>, Error> {
    let path = path.as_ref();
    if !path.metadata().map_err(unreadable(path))?.is_dir() {
        return Ok(vec![path.to_owned()]);
    }
    let mut files = files_in(path)?;
    files.retain(|file| is_yaml(file));
    if files.is_empty() {
        return Err(Error::new(path, format!("no {sort} files (*.yaml) in this folder")));
    }
    Ok(files)
}

/// Lists what is directly inside a folder and is no folder itself, sorted.
pub(crate) fn files_in(folder: &Path) -> Result<Vec<PathBuf>, Error> {
    let mut files = Vec::new();
    for entry in folder.read_dir().map_err(unreadable(folder))? {
        files.push(entry.map_err(unreadable(folder))?.path());
    }
    files.retain(|file| !file.is_dir());
    files.sort();
    Ok(files)
}

pub(crate) fn unreadable(path: &Path) -> impl Fn(std::io::Error) -> Error {
    move |error| Error::new(path, format!("cannot read: {error}"))
}

/// Whether the name is that of a YAML file, and not of a hidden one such as an editor's lock.
pub(crate) fn is_yaml(file: &Path) -> bool {
    let hidden = file.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."));
    let yaml = file
        .extension()
        .is_some_and(|end| end.eq_ignore_ascii_case("yaml") || end.eq_ignore_ascii_case("yml"));
    yaml && !hidden
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn byte_order_marks_choose_the_encoding() {
        assert_eq!(decode("f", b"\xEF\xBB\xBFa: 1").unwrap(), "a: 1");
        assert_eq!(decode("f", b"\xFF\xFEa\0\xE9\0").unwrap(), "a\u{e9}");
    }

    #[test]
    fn other_encodings_are_refused_with_their_line() {
        let error = decode("f.csv", b"a\ncaf\xE9\n").unwrap_err();
        let expected = "f.csv:2: not valid UTF-8; save the file as UTF-8";
        assert_eq!(error.to_string(), expected);
    }
}
