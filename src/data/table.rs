//! CSV as R, pandas and spreadsheets write it.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use indexmap::IndexSet;

use super::coded::Coded;
use super::header::Header;
use super::notation::Notation;
use super::records::Records;
use crate::input::Error;

/// Chosen columns of a CSV file, as text, with the line of each row.
///
/// The header is the first line that names all those columns, in any order and letter case, so a title may
/// stand above it. Fields are separated by commas, semicolons, tabs or bars. Blank rows are skipped.
///
/// ```
/// use glmm_oracle::data::Table;
///
/// let table = Table::parse("dose.csv", "Trial 7\r\n\r\nID;Dose\r\na;0,5\r\n", &["dose", "id"])?;
/// assert_eq!((table.line(0), table.cell(0, 1)), (4, "a"));
/// assert_eq!(table.number(0, 0)?, "0.5");
/// # Ok::<(), glmm_oracle::input::Error>(())
/// ```
#[derive(Debug)]
pub struct Table {
    file: PathBuf,
    pub(super) columns: Vec<Coded<Box<str>>>,
    lines: Vec<usize>,
    pub(super) notation: Notation,
    /// Whether the last row, and no other, starts with a word like "Total".
    pub(super) ends_in_total: bool,
}

impl Table {
    /// Reads the `wanted` columns of `text`, and numbers them in that order. `file` is for messages.
    pub fn parse(file: impl AsRef<Path>, text: &str, wanted: &[&str]) -> Result<Table, Error> {
        Self::parse_at_most(file.as_ref(), text, wanted, u32::MAX as usize)
    }

    pub(super) fn parse_at_most(
        file: &Path,
        text: &str,
        wanted: &[&str],
        max_rows: usize,
    ) -> Result<Table, Error> {
        let header = Header::find(file, text, wanted)?;
        let mut records = Records::new(text, header.separator);
        while records.advance() && records.line() < header.line {}

        let mut columns = vec![(IndexSet::<Box<str>>::new(), Vec::new()); wanted.len()];
        let (mut lines, mut totals, mut skip) = (Vec::new(), Vec::new(), None);
        while records.advance() {
            let fault = |cause| Error::at(file, records.line(), cause);
            if lines.len() == max_rows {
                return Err(fault(format!("the data is past the limit of {max_rows} rows")));
            }
            let skip = *skip.get_or_insert_with(|| usize::from(has_row_name(&records, &header)));
            check_shape(&records, header.width + skip, header.line).map_err(fault)?;
            for ((values, codes), position) in columns.iter_mut().zip(&header.positions) {
                let cell = records.field(position + skip);
                codes.push(
                    values.get_index_of(cell).unwrap_or_else(|| values.insert_full(cell.into()).0)
                        as u32,
                );
            }
            if records.fields().find(|field| !field.is_empty()).is_some_and(is_total) {
                totals.push(lines.len());
            }
            lines.push(records.line());
        }

        let columns: Vec<_> = columns
            .into_iter()
            .map(|(values, codes)| Coded::new(values.into_iter().collect(), codes))
            .collect();
        let notation =
            Notation::of(columns.iter().flat_map(|column| column.values()).map(AsRef::as_ref));
        let ends_in_total = totals.first().is_some_and(|row| row + 1 == lines.len());
        Ok(Table { file: file.to_owned(), columns, lines, notation, ends_in_total })
    }

    /// The number of rows.
    pub fn len(&self) -> usize {
        self.lines.len()
    }

    /// Whether the header has no row below it.
    pub fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    /// The line of the file on which a row starts, counted from 1.
    pub fn line(&self, row: usize) -> usize {
        self.lines[row]
    }

    /// A cell, without the spaces round it.
    pub fn cell(&self, row: usize, column: usize) -> &str {
        self.columns[column].get(row)
    }

    /// A cell with a decimal point for its decimal comma. Text that is no number, such as `NaN`, stays as it is.
    ///
    /// A thousands separator is an error, and so is a cell like `1,234` unless the other cells show what it means.
    pub fn number(&self, row: usize, column: usize) -> Result<Cow<'_, str>, Error> {
        self.notation.plain(self.cell(row, column)).map_err(|cause| self.fault(row, cause))
    }

    pub(super) fn fault(&self, row: usize, cause: String) -> Error {
        Error::at(&self.file, self.line(row), cause)
    }
}

/// Whether the first row starts with a name that the header has no field for, as R's `write.table` leaves it.
///
/// Without quotes, one more field between commas could as well come from a decimal comma.
fn has_row_name(first_row: &Records, header: &Header) -> bool {
    let quoted = first_row.raw().starts_with('"');
    first_row.width() == header.width + 1
        && (quoted || (header.separator != b',' && first_row.field(0) == "1"))
}

fn check_shape(row: &Records, width: usize, header_line: usize) -> Result<(), String> {
    if row.has_open_quote() {
        return Err("a quote (\") is not closed".into());
    }
    let (fields, hint) = if row.len() < width {
        (row.len(), "")
    } else if row.width() > width {
        (row.width(), "; name every column, and quote a cell that holds the separator")
    } else {
        return Ok(());
    };
    let noun = if fields == 1 { "field" } else { "fields" };
    Err(format!(
        "this row has {fields} {noun}, but the header on line {header_line} calls for {width}{hint}"
    ))
}

fn is_total(cell: &str) -> bool {
    ["total", "totals", "grand total", "sum"]
        .iter()
        .any(|word| cell.trim_end_matches(':').eq_ignore_ascii_case(word))
}
