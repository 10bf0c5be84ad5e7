//! Answers from a CSV file.

use std::path::Path;

use super::answer::{Claims, excerpt, place, scan};
use super::rows::Rows;
use super::{Answer, Corpus, Entry, Implementation, Problems, RunError};
use crate::input::Error;

/// A CSV with the columns `case`, `quantity` and `value`.
pub struct Results<'a> {
    file: &'a Path,
    rows: Rows,
    problems: Problems,
}

impl<'a> Results<'a> {
    /// Reads the file. Rows of cases that are not selected are passed over.
    pub fn read(file: &'a Path, corpus: &Corpus) -> Result<Self, Error> {
        let mut problems = Problems::default();
        let rows = Rows::read(file, &["case", "quantity", "value"], 3, |cells| {
            match corpus.is_selected(cells.text(0)) {
                Some(true) => {
                    let value = cells.number(2)?;
                    scan(&value)?;
                    return Ok(Some(vec![cells.text(1).to_owned(), value]));
                }
                Some(false) => {}
                None => {
                    let cause = format!(
                        "unknown case `{}`; a case is named <suite>/<id>, and goldens of your own need --golden",
                        excerpt(cells.text(0))
                    );
                    problems.push(Error::at(file, cells.line, cause));
                }
            }
            Ok(None)
        })?;
        Ok(Self { file, rows, problems })
    }
}

impl Implementation for Results<'_> {
    fn ask(&mut self, entry: &Entry) -> Result<Answer, RunError> {
        let mut claims = Claims::new();
        for (line, cells) in self.rows.of(entry.name)? {
            let placed =
                cells[1].parse().and_then(|claim| place(&mut claims, entry, &cells[0], claim));
            if let Err(cause) = placed {
                self.problems.push(Error::at(self.file, line, cause));
            }
        }
        Ok(Answer::Values(claims))
    }

    fn finish(self) -> Result<Problems, RunError> {
        Ok(self.problems)
    }
}
