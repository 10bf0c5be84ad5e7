//! Finding a table's header, and with it the separator, by the names that it must hold.

use std::path::Path;

use super::labels::composed;
use super::names::as_read_by_r;
use super::records::{Records, Separator};
use super::some_of;
use crate::input::Error;

/// R's `write.table` quotes the names, and may leave a cell empty between two spaces.
const WRITE_TABLE: Separator = Separator::Byte(b' ');
const SEPARATORS: [Separator; 6] = [
    Separator::Byte(b','),
    Separator::Byte(b';'),
    Separator::Byte(b'\t'),
    Separator::Byte(b'|'),
    WRITE_TABLE,
    Separator::Blanks,
];
const MAX_TITLE_LINES: usize = 100;

/// The header line of a table.
pub struct Header {
    pub separator: Separator,
    pub line: usize,
    /// The number of fields, up to the last that has a name.
    pub width: usize,
    /// The field of each wanted column.
    pub positions: Vec<usize>,
    /// A sentence for each wanted name that several columns have. It stands for the first of them.
    pub repeats: Vec<String>,
}

/// A line that may be the header.
struct Candidate {
    separator: Separator,
    line: usize,
    names: Vec<String>,
    names_in_r: Vec<String>,
    /// For each wanted column, the fields that it may mean.
    matches: Vec<Vec<usize>>,
}

/// A name without what people change in one: letter case, and spaces, dots and dashes.
fn folded(name: &str) -> String {
    name.to_lowercase().replace([' ', '\u{a0}', '_', '-'], ".")
}

impl Candidate {
    fn new(records: &Records, separator: Separator, wanted: &[&str]) -> Self {
        let names: Vec<String> =
            records.fields().take(records.width()).map(|name| composed(name).into()).collect();
        let names_in_r = as_read_by_r(&names);
        let loose: Vec<String> = names.iter().map(|name| folded(name)).collect();
        let find = |names: &[String], name: &str| {
            (0..names.len()).filter(|&at| names[at] == name).collect::<Vec<_>>()
        };
        let fields_for = |name: &&str| {
            let exact = find(&names, name);
            if !exact.is_empty() {
                return exact;
            }
            let (in_r, mut alike) = (find(&names_in_r, name), find(&loose, &folded(name)));
            if in_r.iter().any(|at| alike.contains(at)) {
                return in_r;
            }
            // A name that matches only loosely must not take the column of another.
            alike.retain(|&at| !wanted.contains(&&*names[at]));
            [in_r, alike].concat()
        };
        let matches = wanted.iter().map(fields_for).collect();
        Candidate { separator, line: records.line(), names, names_in_r, matches }
    }

    fn found(&self) -> usize {
        self.matches.iter().filter(|fields| !fields.is_empty()).count()
    }

    fn into_header(self, wanted: &[&str]) -> Result<Header, String> {
        let (mut positions, mut repeats) = (Vec::new(), Vec::new());
        for (name, fields) in wanted.iter().zip(&self.matches) {
            let among = |names: &[String]| some_of(fields.iter().map(|&at| &*names[at]), 5);
            match fields[..] {
                [at] if !positions.contains(&at) => positions.push(at),
                [] | [_] => {
                    return Err(format!("no column {name:?}; the header has {}", self.listed()));
                }
                [first, ..] if self.names[first] == *name => {
                    positions.push(first);
                    let (count, in_r) = (fields.len(), among(&self.names_in_r));
                    repeats.push(format!("{count} columns are named {name:?} ({in_r} in R)"));
                }
                _ => {
                    let columns = among(&self.names);
                    return Err(format!(
                        "{name:?} could be any of the columns {columns}; rename one"
                    ));
                }
            }
        }
        let Candidate { separator, line, names, .. } = self;
        Ok(Header { separator, line, width: names.len(), positions, repeats })
    }

    fn listed(&self) -> String {
        let names = self.names.iter().filter(|name| !name.is_empty()).map(String::as_str);
        some_of(names, 30)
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
                let is_quoted = |index| records.is_quoted(index);
                if separator == WRITE_TABLE && !(0..records.width()).all(is_quoted) {
                    continue;
                }
                let candidate = Candidate::new(&records, separator, wanted);
                let complete = candidate.found() == wanted.len();
                // Blanks split any title into words, so they alone do not make a line a header.
                let merit = |candidate: &Candidate| {
                    let is_split = candidate.names.len() > 1;
                    (
                        candidate.found(),
                        is_split && candidate.separator != Separator::Blanks,
                        is_split,
                    )
                };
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
