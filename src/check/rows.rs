//! A CSV file of any size whose rows belong to cases, in any order.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::Path;

use crate::data::Table;
use crate::input::{self, Error};
use crate::shelf::{Shelf, Slot};
use crate::spreadsheet::from_cell;

/// How much of the file is read as one table.
const PIECE_BYTES: usize = 2 << 20;

/// A line of the file, and the cells that were kept of it.
pub(super) type Row = (usize, Vec<String>);

/// Rows by the name of their case, which is the first of the columns.
#[derive(Default)]
pub(super) struct Rows {
    /// Each slot holds some rows, and the slot of the case's rows before them.
    shelf: Shelf,
    last: BTreeMap<String, Slot>,
}

/// The cells of a row as it is read.
pub(super) struct Cells<'a> {
    table: &'a Table,
    row: usize,
    pub line: usize,
    /// How many of the columns the file has.
    pub columns: usize,
}

impl Cells<'_> {
    pub fn text(&self, column: usize) -> &str {
        from_cell(self.table.cell(self.row, column))
    }

    /// With a decimal point for a decimal comma.
    pub fn number(&self, column: usize) -> Result<String, String> {
        let number: Cow<str> = self.table.number(self.row, column).map_err(|error| error.cause)?;
        Ok(from_cell(&number).to_owned())
    }
}

impl Rows {
    /// Reads a file that has all the columns, or the first `required`.
    /// `keep` gives the cells to keep of a row, or none to pass it over, or what is wrong with it.
    pub fn read(
        file: &Path,
        columns: &[&str],
        required: usize,
        mut keep: impl FnMut(&Cells) -> Result<Option<Vec<String>>, String>,
    ) -> Result<Self, Error> {
        let mut rows = Self::default();
        let mut present = columns.len();
        in_pieces(file, |text, first_row, lines_before| {
            let parse = |count| Table::parse(file, text, &columns[..count]);
            let table = &match parse(present) {
                Err(_) if first_row == 0 => parse(required).inspect(|_| present = required),
                table => table,
            }
            .map_err(|error| Error { line: error.line.map(|line| line + lines_before), ..error })?;
            let mut by_case = BTreeMap::<_, Vec<Row>>::new();
            for row in first_row..table.len() {
                let cells =
                    Cells { table, row, line: table.line(row) + lines_before, columns: present };
                if let Some(kept) =
                    keep(&cells).map_err(|cause| Error::at(file, cells.line, cause))?
                {
                    by_case
                        .entry(from_cell(table.cell(row, 0)))
                        .or_default()
                        .push((cells.line, kept));
                }
            }
            by_case.into_iter().try_for_each(|(case, more)| rows.add(case, &more))?;
            Ok((0..table.len().min(2)).map(|row| table.line(row)).collect())
        })?;
        Ok(rows)
    }

    pub fn add(&mut self, case: &str, rows: &[Row]) -> Result<(), Error> {
        let slot = self.shelf.put_json(&(self.last.get(case), rows))?;
        self.last.insert(case.to_owned(), slot);
        Ok(())
    }

    pub fn remove(&mut self, case: &str) {
        self.last.remove(case);
    }

    /// The names of the cases, sorted.
    pub fn cases(&self) -> impl Iterator<Item = &str> {
        self.last.keys().map(String::as_str)
    }

    /// A case's rows, in the order of the file.
    pub fn of(&self, case: &str) -> Result<Vec<Row>, Error> {
        let (mut runs, mut next) = (Vec::<Vec<Row>>::new(), self.last.get(case).copied());
        while let Some(slot) = next {
            let (before, rows) = self.shelf.get_json(slot)?;
            runs.push(rows);
            next = before;
        }
        Ok(runs.into_iter().rev().flatten().collect())
    }
}

/// Gives `each` a piece of the file, its first row that is new, and what to add to its line numbers.
/// It returns the lines on which the piece's first two rows start.
///
/// Every piece starts with the file's header and first row, from which a table learns the layout.
fn in_pieces(
    file: &Path,
    mut each: impl FnMut(&str, usize, usize) -> Result<Vec<usize>, Error>,
) -> Result<(), Error> {
    let mut lines = input::lines(file)?.peekable();
    let (mut text, mut in_quotes) = (String::new(), false);
    let (mut head_bytes, mut head_rows, mut lines_before) = (0, 0, 0);
    loop {
        while (in_quotes || text.len() < head_bytes + PIECE_BYTES)
            && let Some(line) = lines.next().transpose()?
        {
            in_quotes ^= line.matches('"').count() % 2 == 1;
            text += &line;
            if text.len() > input::MAX_PIECE_BYTES {
                return Err(Error::new(
                    file,
                    input::too_large("row") + "; is a quote (\") not closed?",
                ));
            }
        }
        let first_rows = each(&text, head_rows, lines_before)?;
        if lines.peek().is_none() {
            return Ok(());
        }
        if head_rows == 0 {
            let head_end = first_rows.get(1).and_then(|line| line_ends(&text).nth(line - 2));
            (head_bytes, head_rows) = (head_end.unwrap_or(text.len()), first_rows.len().min(1));
        }
        lines_before += line_ends(&text[head_bytes..]).count();
        text.truncate(head_bytes);
    }
}

/// The position after each line end: LF, CRLF or a lone CR.
fn line_ends(text: &str) -> impl Iterator<Item = usize> {
    let ends = text.match_indices(['\n', '\r']).map(|(at, _)| at);
    ends.filter(|at| !text[*at..].starts_with("\r\n")).map(|at| at + 1)
}
