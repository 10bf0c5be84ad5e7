//! Finding a table's header, and with it the separator, by the names that it must hold.

use std::path::Path;

use super::labels::composed;
use super::records::Records;
use crate::input::Error;

/// The space is that of R's `write.table`.
const SEPARATORS: [u8; 5] = *b",;\t| ";
const MAX_TITLE_LINES: usize = 100;

/// The header line of a table.
pub struct Header {
    pub separator: u8,
    pub line: usize,
    /// The number of fields, up to the last that has a name.
    pub width: usize,
    /// The field of each wanted column.
    pub positions: Vec<usize>,
}

/// A line that may be the header.
struct Candidate {
    separator: u8,
    line: usize,
    names: Vec<String>,
    /// For each wanted column, the fields that have its name.
    matches: Vec<Vec<usize>>,
}

/// A name without what people and R's `read.csv` change in one: letter case, and spaces, dots and dashes.
fn folded(name: &str) -> String {
    name.to_lowercase().replace([' ', '\u{a0}', '_', '-'], ".")
}

impl Candidate {
    fn new(records: &Records, separator: u8, wanted: &[&str]) -> Self {
        let names: Vec<String> =
            records.fields().take(records.width()).map(|name| composed(name).into()).collect();
        let loose: Vec<String> = names.iter().map(|name| folded(name)).collect();
        let find = |names: &[String], name: &str| {
            (0..names.len()).filter(|&at| names[at] == name).collect::<Vec<_>>()
        };
        let matches = wanted.iter().map(|name| match find(&names, name) {
            exact if exact.is_empty() => find(&loose, &folded(name)),
            exact => exact,
        });
        Candidate { separator, line: records.line(), matches: matches.collect(), names }
    }

    fn found(&self) -> usize {
        self.matches.iter().filter(|fields| !fields.is_empty()).count()
    }

    fn into_header(self, wanted: &[&str]) -> Result<Header, String> {
        let mut positions = Vec::new();
        for (name, fields) in wanted.iter().zip(&self.matches) {
            // A name that matches only loosely must not take the column of another.
            let taken = |at: usize| {
                positions.contains(&at)
                    || (self.names[at] != *name && wanted.contains(&&*self.names[at]))
            };
            match fields[..] {
                [at] if !taken(at) => positions.push(at),
                [] | [_] => {
                    return Err(format!("no column {name:?}; the header has {}", self.listed()));
                }
                _ => return Err(format!("{} columns are named {name:?}", fields.len())),
            }
        }
        Ok(Header {
            separator: self.separator,
            line: self.line,
            width: self.names.len(),
            positions,
        })
    }

    fn listed(&self) -> String {
        let names = self.names.iter().filter(|name| !name.is_empty()).map(String::as_str);
        super::some_of(names, 30)
    }
}

impl Header {
    /// Finds the first line that names all the `wanted` columns.
    pub fn find(file: &Path, text: &str, wanted: &[&str]) -> Result<Header, Error> {
        let mut best: Option<Candidate> = None;
        'search: for separator in SEPARATORS {
            let mut records = Records::new(text, separator);
            for _ in 0..MAX_TITLE_LINES {
                if !records.advance() {
                    break;
                }
                if separator == b' ' && !records.raw().starts_with('"') {
                    continue;
                }
                let candidate = Candidate::new(&records, separator, wanted);
                let complete = candidate.found() == wanted.len();
                let merit = |candidate: &Candidate| (candidate.found(), candidate.names.len() > 1);
                if best.as_ref().is_none_or(|best| merit(&candidate) > merit(best)) {
                    best = Some(candidate);
                }
                if complete {
                    break 'search;
                }
            }
        }
        let best = best.ok_or_else(|| Error::new(file, "the file is empty"))?;
        let line = best.line;
        best.into_header(wanted).map_err(|cause| Error::at(file, line, cause))
    }
}
