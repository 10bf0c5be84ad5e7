//! The CSV that stands for a design beside its golden: its text and its name.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::glmm::{Design, Observation};
use crate::golden::{DesignRow, DesignTable, Number};
use crate::spreadsheet;

const SUFFIX: &str = ".design.csv";

/// A design, and what a golden says of it.
pub(crate) struct Data {
    pub design: Arc<Design>,
    /// The name of its CSV.
    pub file: String,
    /// The data file that it was read from.
    pub source: PathBuf,
    /// Rows with a missing value or with no trials.
    pub dropped_rows: usize,
}

impl Data {
    pub(super) fn to_csv(&self) -> String {
        self.csv_pieces().collect()
    }

    /// The CSV in pieces, since a table of all its numbers as text is many times the design's size.
    pub(super) fn csv_pieces(&self) -> impl Iterator<Item = String> {
        const ROWS_A_PIECE: usize = 1024;
        let design = &self.design;
        let row = |row: &Observation| DesignRow {
            group: design.groups()[row.group].clone(),
            successes: row.successes,
            trials: row.trials,
            offset: Number::of(&row.offset),
            covariates: row.covariates.iter().map(Number::of).collect(),
        };
        let text = move |rows: &[Observation]| {
            let rows = rows.iter().map(row).collect();
            let has_counts = !design.family().is_binomial();
            DesignTable { columns: design.columns().to_vec(), rows, has_counts }.to_csv()
        };
        let header = text(&[]);
        let body_start = header.len();
        let body =
            design.rows().chunks(ROWS_A_PIECE).map(move |rows| text(rows).split_off(body_start));
        std::iter::once(header).chain(body)
    }
}

/// Whether a stored line of a design CSV says what a fresh one does. The apostrophe that keeps a
/// group's label from being a formula is optional in the format.
pub(super) fn is_same_line(stored: &str, fresh: &str) -> bool {
    let (quote, cells) = fresh.split_at(usize::from(fresh.starts_with('"')));
    stored == fresh || stored.strip_prefix(quote) == Some(spreadsheet::from_cell(cells))
}

/// Hands out the names of one suite's design files.
#[derive(Default)]
pub(super) struct FileNames {
    /// How many designs have each stem, in lower case as some file systems see it.
    stems: HashMap<String, usize>,
}

impl FileNames {
    /// `<suite>.<stem>.design.csv`, then `<stem>-2` and so on. A stem has no `.` or `-` of its own,
    /// so no two designs, of one suite or of two, can share a name.
    pub fn next(&mut self, suite: &str, data: &Path) -> String {
        let stem = data.file_stem().unwrap_or_default().to_string_lossy();
        let stem: String = stem
            .chars()
            .take(64)
            .map(|c| if c.is_ascii_alphanumeric() { c } else { '_' })
            .collect();
        match self.stems.entry(stem.to_lowercase()).and_modify(|count| *count += 1).or_insert(1) {
            1 => format!("{suite}.{stem}{SUFFIX}"),
            count => format!("{suite}.{stem}-{count}{SUFFIX}"),
        }
    }
}

/// The suite that a file belongs to, if it is named as a design.
pub(super) fn suite_of(file: &str) -> Option<&str> {
    Some(file.strip_suffix(SUFFIX)?.rsplit_once('.')?.0)
}
