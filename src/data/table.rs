//! CSV as R, pandas and spreadsheets write it.

use std::borrow::Cow;
use std::path::{Path, PathBuf};

use indexmap::IndexSet;

use super::budget::{Budget, CELL, CHARACTER, VALUE};
use super::coded::Coded;
use super::column::is_missing;
use super::header::Header;
use super::notation::Notation;
use super::records::{Records, Separator};
use crate::catalogue::limits::MAX_ROWS;
use crate::input::Error;

/// Chosen columns of a CSV file, as text, with the line of each row.
///
/// The header is the first line that names all those columns, in any order and letter case, so a title may
/// stand above it. Fields are separated by commas, semicolons, tabs, bars or spaces. Blank rows are skipped.
#[derive(Debug)]
pub struct Table {
    file: PathBuf,
    pub(super) columns: Vec<Coded<Box<str>>>,
    /// For each column, whether its cells stand in quotes that mark them as text, as R writes a factor.
    pub(super) quoted: Vec<bool>,
    pub(super) lines: Vec<usize>,
    pub(super) notation: Notation,
    /// Whether the last row, and no other, starts with a word like "Total".
    pub(super) ends_in_total: bool,
}

impl Table {
    /// Reads the `wanted` columns of `text`, and numbers them in that order. `file` is for messages.
    pub fn parse(file: impl AsRef<Path>, text: &str, wanted: &[&str]) -> Result<Table, Error> {
        let header = Header::find(file.as_ref(), text, wanted)?;
        match header.repeats.first() {
            Some(repeat) => Err(Error::at(file, header.line, repeat)),
            None => Self::below(&header, file.as_ref(), text, None),
        }
    }

    /// Reads the rows below a header. With a `budget` they are a data set, and have its limits.
    pub(super) fn below(
        header: &Header,
        file: &Path,
        text: &str,
        budget: Option<&Budget>,
    ) -> Result<Table, Error> {
        let max_rows = budget.map_or(u32::MAX as usize, |_| MAX_ROWS);
        let mut records = Records::new(text, header.separator);
        while records.advance() && records.line() < header.line {}

        let mut columns = vec![Cells::default(); header.positions.len()];
        let (mut lines, mut totals, mut row_names) = (Vec::new(), Vec::new(), None);
        let mut quotes_everything = true;
        while records.advance() {
            let fault = |cause| Error::at(file, records.line(), cause);
            if lines.len() == max_rows {
                return Err(fault(format!("the data is past the limit of {max_rows} rows")));
            }
            let row_names = row_names.get_or_insert_with(|| RowNames::of(&records, header));
            let skip = row_names.fields_in(&records).map_err(fault)?;
            check_shape(&records, header.width + skip, header.line).map_err(fault)?;
            let cells = columns.iter_mut().zip(&header.positions);
            let bytes =
                cells.map(|(cells, at)| cells.push(&records, at + skip, header.separator)).sum();
            budget.map_or(Ok(()), |budget| budget.spend(bytes)).map_err(fault)?;
            quotes_everything = quotes_everything
                && (0..records.len())
                    .all(|at| records.is_quoted(at) || records.field(at).is_empty());
            if records.fields().find(|field| !field.is_empty()).is_some_and(is_total) {
                totals.push(lines.len());
            }
            lines.push(records.line());
        }

        let is_quoted = |cells: &Cells| cells.has_needless_quotes && !cells.has_bare_value;
        let quoted = columns.iter().map(|cells| is_quoted(cells) && !quotes_everything).collect();
        let columns: Vec<_> = columns
            .into_iter()
            .map(|cells| Coded::new(cells.values.into_iter().collect(), cells.codes))
            .collect();
        let notation =
            Notation::of(columns.iter().flat_map(|column| column.values()).map(AsRef::as_ref));
        let ends_in_total = totals.first().is_some_and(|row| row + 1 == lines.len());
        Ok(Table { file: file.to_owned(), columns, quoted, lines, notation, ends_in_total })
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

/// A column as it is being read.
#[derive(Clone, Default)]
struct Cells {
    values: IndexSet<Box<str>>,
    codes: Vec<u32>,
    /// Whether some cell has quotes though it holds no separator.
    has_needless_quotes: bool,
    /// Whether some cell that is not missing has no quotes.
    has_bare_value: bool,
}

impl Cells {
    /// Adds a field of `row`, and returns the bytes that it will take.
    fn push(&mut self, row: &Records, index: usize, separator: Separator) -> usize {
        let cell = row.field(index);
        if row.is_quoted(index) {
            self.has_needless_quotes = self.has_needless_quotes
                || cell.bytes().all(|byte| Separator::Byte(byte) != separator);
        } else {
            self.has_bare_value = self.has_bare_value || !is_missing(cell, None);
        }
        let (code, bytes) = match self.values.get_index_of(cell) {
            Some(code) => (code, 0),
            None => (self.values.insert_full(cell.into()).0, VALUE + CHARACTER * cell.len()),
        };
        self.codes.push(code as u32);
        CELL + bytes
    }
}

/// Whether the rows start with a name that the header has no field for, as R's `write.table` leaves it.
enum RowNames {
    Absent,
    Present,
    /// Between blanks, one more field could as well come from a label of two words. So each row's
    /// name must be a higher number than this one, the last.
    Rising(u64),
}

impl RowNames {
    fn of(first_row: &Records, header: &Header) -> Self {
        match header.separator {
            _ if first_row.width() != header.width + 1 => Self::Absent,
            _ if first_row.is_quoted(0) => Self::Present,
            // One more field between commas could as well come from a decimal comma.
            Separator::Byte(b',') => Self::Absent,
            _ if first_row.field(0) != "1" => Self::Absent,
            Separator::Byte(_) => Self::Present,
            Separator::Blanks => Self::Rising(0),
        }
    }

    /// How many fields of the next row come before its first cell.
    fn fields_in(&mut self, row: &Records) -> Result<usize, String> {
        if let Self::Rising(last) = self {
            *last = row.field(0).parse().ok().filter(|number| *number > *last).ok_or(
                "the first row has one more field than the header, but the rows are not numbered; name every column, and quote a cell that holds a space",
            )?;
        }
        Ok(usize::from(!matches!(self, Self::Absent)))
    }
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

#[cfg(test)]
mod tests {
    use super::Table;

    #[test]
    fn columns_are_found_under_a_title_in_any_order_and_case() {
        let table =
            Table::parse("dose.csv", "Trial 7\r\n\r\nID;Dose\r\na;0,5\r\n", &["dose", "id"])
                .unwrap();
        assert_eq!((table.line(0), table.cell(0, 1)), (4, "a"));
        assert_eq!(table.number(0, 0).unwrap(), "0.5");
    }

    /// Unlike a data set, a table of results has no convention to go by.
    #[test]
    fn a_repeated_name_is_refused() {
        let error =
            Table::parse("t.csv", "g,trt,y,trt\n1,1,1,none\n", &["trt"]).unwrap_err().to_string();
        assert!(error.starts_with("t.csv:1: 2 columns are named"), "{error}");
    }

    #[test]
    fn lines_are_those_of_an_editor() {
        for end in ["\n", "\r\n", "\r"] {
            let text = "Title\n\na,b\n1,\"x\ny\"\n\n\n2,z\n,\n3,z".replace('\n', end);
            let table = Table::parse("t.csv", &text, &["b", "a"]).unwrap();
            let rows: Vec<_> =
                (0..table.len()).map(|row| (table.line(row), table.cell(row, 1))).collect();
            assert_eq!(rows, [(4, "1"), (8, "2"), (10, "3")], "{end:?}");
        }
    }
}
