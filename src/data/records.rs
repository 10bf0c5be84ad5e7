//! Splitting CSV text into records, each with its line.

use std::borrow::Cow;
use std::io::Cursor;

use csv::{Reader, ReaderBuilder, StringRecord};

/// What stands between two fields.
#[derive(Clone, Copy, PartialEq)]
pub enum Separator {
    /// One of this byte. Two in a row have an empty field between them.
    Byte(u8),
    /// Any run of spaces and tabs, as in columns that are lined up.
    Blanks,
}

/// The records of a text that are not blank.
pub struct Records<'a> {
    text: &'a str,
    separator: Separator,
    reader: Reader<Cursor<Cow<'a, [u8]>>>,
    record: StringRecord,
    /// Each field's place in `record`, and whether it stood in quotes.
    fields: Vec<(usize, bool)>,
    /// The bytes of the current record.
    start: usize,
    end: usize,
    line: usize,
}

impl<'a> Records<'a> {
    pub fn new(text: &'a str, separator: Separator) -> Self {
        let (delimiter, bytes) = match separator {
            Separator::Byte(byte) => (byte, text.as_bytes().into()),
            Separator::Blanks if !text.contains('\t') => (b' ', text.as_bytes().into()),
            Separator::Blanks => (b' ', text.replace('\t', " ").into_bytes().into()),
        };
        let reader = ReaderBuilder::new()
            .delimiter(delimiter)
            .has_headers(false)
            .flexible(true)
            .from_reader(Cursor::new(bytes));
        let (record, fields) = (StringRecord::new(), Vec::new());
        Records { text, separator, reader, record, fields, start: 0, end: 0, line: 1 }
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
            self.find_fields();
            if self.width() > 0 {
                return true;
            }
        }
        false
    }

    /// The reader does not tell which fields had quotes, so their lengths lead to them in the text.
    fn find_fields(&mut self) {
        self.fields.clear();
        let mut at = self.start;
        for (place, field) in self.record.iter().enumerate() {
            let quoted = self.text.as_bytes().get(at) == Some(&b'"');
            at += field.len() + 1 + if quoted { 2 + field.matches('"').count() } else { 0 };
            if quoted || !field.is_empty() || self.separator != Separator::Blanks {
                self.fields.push((place, quoted));
            }
        }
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
        self.fields.len()
    }

    /// The number of fields, up to the last that is not empty.
    pub fn width(&self) -> usize {
        (0..self.len()).rfind(|&index| !self.field(index).is_empty()).map_or(0, |last| last + 1)
    }

    /// A field without the spaces round it, or the quotes that a space hid from the reader.
    pub fn field(&self, index: usize) -> &str {
        let field = self.fields.get(index).map_or("", |&(place, _)| &self.record[place]);
        let quoted = field
            .strip_prefix(' ')
            .and_then(|rest| rest.trim().strip_prefix('"')?.strip_suffix('"'));
        quoted.unwrap_or(field).trim()
    }

    pub fn is_quoted(&self, index: usize) -> bool {
        self.fields.get(index).is_some_and(|&(_, quoted)| quoted)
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
