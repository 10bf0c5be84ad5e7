//! The data sets of a suite, and the design CSVs that stand for them beside its golden.

use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexMap;

use super::plan::SPECS;
use crate::data::{self, Coding, Formula};
use crate::glmm::{Design, Observation};
use crate::golden::yaml::Fault;
use crate::golden::{DesignRow, DesignTable, Number, Origin};
use crate::spec::{Settings, Value};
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
            DesignTable { columns: design.columns().to_vec(), rows }.to_csv()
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

/// All that a design depends on.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Source {
    data: String,
    formula: String,
    weights: Option<String>,
    coding: Coding,
    reflected: bool,
}

impl Source {
    fn of(settings: &Settings, reflected: bool) -> Result<Self, Fault> {
        Ok(Self {
            data: settings.required("data", Settings::text)?.to_owned(),
            formula: settings.required("formula", Settings::text)?.to_owned(),
            weights: settings.text("weights").map(str::to_owned),
            coding: coding(settings),
            reflected,
        })
    }
}

fn coding(settings: &Settings) -> Coding {
    let texts =
        |levels: &Value| levels.items().iter().filter_map(Value::text).map(str::to_owned).collect();
    let columns =
        settings.get("levels").and_then(Value::map).map_or(&[][..], |levels| &levels.entries);
    Coding {
        levels: columns
            .iter()
            .map(|column| (column.key.to_string(), texts(&column.value)))
            .collect(),
        success: settings.text("success").map(str::to_owned),
    }
}

/// Each design of a suite, read once however many cases share it.
#[derive(Default)]
pub(super) struct Designs {
    by_source: IndexMap<Source, Data>,
    /// How many designs have each stem, in lower case as some file systems see it.
    stems: HashMap<String, usize>,
}

impl Designs {
    /// Reads the design that `settings` name, unless that is done.
    pub fn load(
        &mut self,
        spec: &Origin,
        suite: &str,
        settings: &Settings,
        reflected: bool,
    ) -> Result<(), Fault> {
        let source = Source::of(settings, reflected)?;
        if self.by_source.contains_key(&source) {
            return Ok(());
        }
        let formula: Formula =
            source.formula.parse().map_err(|error| settings.fault("formula", error))?;
        let formula = (formula.with_weights(source.weights.as_deref()))
            .map_err(|error| settings.fault("weights", error))?;
        let origin = spec.beside(&source.data);
        let dataset = match &origin {
            Origin::File(file) => data::read(file, &formula, &source.coding),
            Origin::Builtin(name) => (origin.read(&SPECS))
                .and_then(|text| data::parse(name, &text, &formula, &source.coding)),
        };
        let dataset = dataset.map_err(|error| settings.fault("data", error))?;
        let design =
            if reflected { super::reflect::design(&dataset.design) } else { Ok(dataset.design) };
        let data = Data {
            design: Arc::new(design.map_err(|error| settings.fault("data", error))?),
            file: self.file_name(suite, origin.path()),
            source: origin.path().to_owned(),
            dropped_rows: dataset.dropped_missing + dataset.dropped_without_trials,
        };
        self.by_source.insert(source, data);
        Ok(())
    }

    pub fn get(&self, settings: &Settings, reflected: bool) -> Option<&Data> {
        settings.get("data")?;
        self.by_source.get(&Source::of(settings, reflected).ok()?)
    }

    pub fn iter(&self) -> impl Iterator<Item = &Data> {
        self.by_source.values()
    }

    /// `<suite>.<stem>.design.csv`, then `<stem>-2` and so on. A stem has no `.` or `-` of its own,
    /// so no two designs, of one suite or of two, can share a name.
    fn file_name(&mut self, suite: &str, data: &Path) -> String {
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

    /// Those of `files` that are named as designs of this suite, but that no case of it writes or reads.
    pub fn unused<'f>(&self, suite: &str, files: &'f [String]) -> impl Iterator<Item = &'f String> {
        let names = |data: &Data| {
            let source = data.source.file_name().unwrap_or_default().to_string_lossy();
            [data.file.to_lowercase(), source.to_lowercase()]
        };
        let used: HashSet<_> = self.iter().flat_map(names).collect();
        files.iter().filter(move |file| {
            suite_of(file) == Some(suite) && !used.contains(&file.to_lowercase())
        })
    }
}

/// The suite that a file belongs to, if it is named as a design.
pub(super) fn suite_of(file: &str) -> Option<&str> {
    Some(file.strip_suffix(SUFFIX)?.rsplit_once('.')?.0)
}
