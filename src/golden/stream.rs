//! Reads a golden in pieces, since `serde_yaml` holds many times the size of what it is given.
//!
//! A piece ends before a line that starts an item of `cases`. A cut anywhere else, as within
//! quotes, would leave the piece invalid, so no cut can change what is read.

use std::collections::HashSet;
use std::path::Path;

#[cfg(feature = "oracle")]
use rayon::prelude::*;

use super::read::{Document, Listed};
use super::{Case, Golden, Origin};
use crate::input::Error;

/// A piece ends with the case that takes it past this size.
const PIECE_BYTES: usize = 1 << 18;
/// How much text is parsed at once, on several threads.
const BATCH_BYTES: usize = 16 * PIECE_BYTES;

/// A YAML document with some of a golden's cases.
#[derive(Default)]
struct Piece {
    text: String,
    /// The lines of the file that come before the text's first.
    lines_before: usize,
    /// The line of the file on which each case starts.
    starts: Vec<usize>,
}

impl Piece {
    fn parse(self, file: &Path) -> Result<(Document, Vec<usize>), Error> {
        // An error names lines in its text too, so it is made again with the piece in its place.
        let in_place = |_| Document::from_yaml(&("\n".repeat(self.lines_before) + &self.text));
        let document = Document::from_yaml(&self.text).or_else(in_place).map_err(|error| {
            let (line, column) = error.location().map_or((1, 1), |at| (at.line(), at.column()));
            let cause =
                error.to_string().replacen(&format!(" at line {line} column {column}"), "", 1);
            // The index in `cases[7].digits: ...` counts from the start of the piece.
            let within = cause.strip_prefix("cases[").and_then(|rest| rest.split_once(']'));
            let cause =
                within.map_or(&*cause, |(_, rest)| rest.trim_start_matches(['.', ':', ' ']));
            Error::at(file, line, cause)
        })?;
        Ok((document, self.starts))
    }
}

/// Where a line stands with respect to the list `cases`.
enum Place {
    Outside,
    Opening,
    Within { indent: usize },
}

impl Place {
    /// Moves on by a line, and says whether that starts a case.
    fn starts_case(&mut self, line: &str) -> bool {
        let content = line.trim_start_matches(' ');
        let own = line.len() - content.len();
        let is_item = content.starts_with("- ") || content.trim_end() == "-";
        *self = match *self {
            _ if content.trim_end().is_empty() || content.starts_with('#') => return false,
            _ if line.trim_end() == "cases:" => Self::Opening,
            Self::Opening if is_item => Self::Within { indent: own },
            Self::Within { indent } if own > 0 || is_item => Self::Within { indent },
            _ => Self::Outside,
        };
        is_item && matches!(*self, Self::Within { indent } if indent == own)
    }
}

/// A golden so far.
#[derive(Default)]
pub(super) struct Assembly {
    has_format: bool,
    suite: Option<String>,
    title: Option<String>,
    has_cases: bool,
    ids: HashSet<String>,
    passed_over: Vec<super::PassedOver>,
}

impl Assembly {
    /// Takes in a piece, and returns its cases. A fault comes with the index of its case, if any.
    pub fn add(&mut self, piece: Document) -> Result<Vec<Case>, (Option<usize>, String)> {
        for (key, held, new) in
            [("suite", &mut self.suite, piece.suite), ("title", &mut self.title, piece.title)]
        {
            if new.is_some_and(|new| held.replace(new).is_some()) {
                return Err((None, format!("the key `{key}` is repeated")));
            }
        }
        self.has_format |= piece.format.is_some();
        self.has_cases |= piece.cases.is_some();
        let mut cases = Vec::new();
        for (index, listed) in piece.cases.into_iter().flatten().enumerate() {
            let id = match listed {
                Listed::Case(case) => &cases.push_mut(*case).id,
                Listed::PassedOver(case) => &self.passed_over.push_mut(case).id,
            };
            if !self.ids.insert(id.clone()) {
                return Err((Some(index), format!("the id `{id}` is repeated")));
            }
        }
        Ok(cases)
    }

    pub fn finish(self, cases: Vec<Case>, origin: Origin) -> Result<Golden, String> {
        if !self.has_format && !self.has_cases && self.suite.is_none() {
            return Err(
                "the file is empty, or has none of the keys `format`, `suite` and `cases`".into()
            );
        }
        let missing = |key| format!("the top-level key `{key}` is missing or empty");
        self.has_format.then_some(()).ok_or_else(|| missing("format"))?;
        self.has_cases.then_some(()).ok_or_else(|| missing("cases"))?;
        let suite = self.suite.ok_or_else(|| missing("suite"))?;
        Ok(Golden { suite, title: self.title, cases, passed_over: self.passed_over, origin })
    }
}

impl Golden {
    /// Hands each case of a text to `each`, and returns the suite without its cases.
    pub(crate) fn scan(
        origin: Origin,
        text: &str,
        each: impl FnMut(Case) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        Self::from_lines(origin, text.split_inclusive('\n').map(Ok), |_, _| Ok(()), each)
    }

    /// The same for a file, of which it holds little whatever the size.
    #[cfg(feature = "oracle")]
    pub(crate) fn stream(
        origin: Origin,
        each: impl FnMut(Case) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        use crate::input::{MAX_PIECE_BYTES, lines, too_large};

        let Origin::File(file) = &origin else {
            return Self::scan(origin.clone(), &origin.read(&super::CORPUS)?, each);
        };
        let check_size = |line, bytes| match bytes > MAX_PIECE_BYTES {
            true => Err(Error::at(
                file,
                line,
                too_large("case") + "; ask for fewer quantities or digits in each",
            )),
            false => Ok(()),
        };
        Self::from_lines(origin.clone(), lines(file)?, check_size, each)
    }

    /// `check_size` is told each line's number, and the bytes of its case so far.
    fn from_lines(
        origin: Origin,
        lines: impl Iterator<Item = Result<impl AsRef<str>, Error>>,
        check_size: impl Fn(usize, usize) -> Result<(), Error>,
        mut each: impl FnMut(Case) -> Result<(), Error>,
    ) -> Result<Self, Error> {
        let (file, mut assembly) = (origin.path(), Assembly::default());
        let mut read = |batch: Vec<Piece>| {
            #[cfg(feature = "oracle")]
            let batch = batch.into_par_iter();
            #[cfg(not(feature = "oracle"))]
            let batch = batch.into_iter();
            batch.map(|piece| piece.parse(file)).collect::<Vec<_>>().into_iter().try_for_each(
                |parsed| {
                    let (document, starts) = parsed?;
                    let cases = assembly.add(document).map_err(|(index, cause)| Error {
                        line: index.and_then(|index| starts.get(index).copied()),
                        ..Error::new(file, cause)
                    })?;
                    cases.into_iter().try_for_each(&mut each)
                },
            )
        };
        let (mut batch, mut piece, mut place) = (Vec::new(), Piece::default(), Place::Outside);
        let mut case_bytes = 0;
        for (line, number) in lines.zip(1..) {
            let line = line?;
            if place.starts_case(line.as_ref()) {
                if piece.text.len() >= PIECE_BYTES && !piece.starts.is_empty() {
                    let text = "cases:\n".to_owned();
                    let next = Piece { text, lines_before: number - 2, starts: Vec::new() };
                    batch.push(std::mem::replace(&mut piece, next));
                    if batch.iter().map(|piece| piece.text.len()).sum::<usize>() >= BATCH_BYTES {
                        read(std::mem::take(&mut batch))?;
                    }
                }
                piece.starts.push(number);
                case_bytes = 0;
            }
            case_bytes += line.as_ref().len();
            check_size(number, case_bytes)?;
            piece.text.push_str(line.as_ref());
        }
        batch.push(piece);
        read(batch)?;
        assembly.finish(Vec::new(), origin.clone()).map_err(|cause| Error::at(file, 1, cause))
    }
}
