//! Splitting CSV text into records, each with its line.

use csv::{Reader, ReaderBuilder, StringRecord};

/// The records of a text that are not blank.
pub struct Records<'a> {
    text: &'a str,
    reader: Reader<&'a [u8]>,
    record: StringRecord,
    /// The bytes of the current record.
    start: usize,
    end: usize,
    line: usize,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str, separator: u8) -> Self {
        let reader = ReaderBuilder::new()
            .delimiter(separator)
            .has_headers(false)
            .flexible(true)
            .from_reader(text.as_bytes());
        Records { text, reader, record: StringRecord::new(), start: 0, end: 0, line: 1 }
    }

    /// Moves to the next record, if there is one.
    pub fn advance(&mut self) -> bool {
        // Valid UTF-8 in memory, read with any number of fields, leaves the reader no way to fail.
        while self.reader.read_record(&mut self.record).unwrap_or(false) {
            // The reader counts neither a lone CR nor the empty lines that it skips.
            let end = self.reader.position().byte() as usize;
            let start = end - self.text[self.end..end].trim_start_matches(['\r', '\n']).len();
            self.line += line_ends(&self.text[self.start..start]);
            (self.start, self.end) = (start, end);
            if self.width() > 0 {
                return true;
            }
        }
        false
    }

    /// The line on which the record starts.
    pub fn line(&self) -> usize {
        self.line
    }

    /// The record as it stands in the file.
    pub fn raw(&self) -> &'a str {
        self.text[self.start..self.end].trim_end()
    }

    /// The number of fields.
    pub fn len(&self) -> usize {
        self.record.len()
    }

    /// The number of fields, up to the last that is not empty.
    pub fn width(&self) -> usize {
        (0..self.len()).rfind(|&index| !self.field(index).is_empty()).map_or(0, |last| last + 1)
    }

    /// A field without the spaces round it, or the quotes that a space hid from the reader.
    pub fn field(&self, index: usize) -> &str {
        let field = self.record.get(index).unwrap_or("");
        let quoted = field
            .strip_prefix(' ')
            .and_then(|rest| rest.trim().strip_prefix('"')?.strip_suffix('"'));
        quoted.unwrap_or(field).trim()
    }

    pub fn fields(&self) -> impl Iterator<Item = &str> {
        (0..self.len()).map(|index| self.field(index))
    }

    /// Whether a quote that is never closed has swallowed the lines after it.
    pub fn has_open_quote(&self) -> bool {
        self.raw().contains(['\r', '\n']) && self.raw().matches('"').count() % 2 == 1
    }
}

fn line_ends(text: &str) -> usize {
    let bytes = text.as_bytes();
    let ends_line =
        |at: usize| bytes[at] == b'\n' || (bytes[at] == b'\r' && bytes.get(at + 1) != Some(&b'\n'));
    (0..bytes.len()).filter(|&at| ends_line(at)).count()
}
