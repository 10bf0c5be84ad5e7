//! The file that records what an implementation covers, and how well.

use std::collections::BTreeMap;
use std::path::Path;

use super::corpus::Place;
use super::marks::{Mark, Marks, WHOLE_CASE, marks_of};
use super::{Change, Changes, Corpus, Outcome, Status};
use crate::data::Table;
use crate::input::{self, Error};
use crate::spreadsheet::{from_cell, to_cell};

/// Version 0.1 wrote the first four.
const COLUMNS: [&str; 5] = ["case", "quantity", "status", "digits", "value"];

/// Stands for a wrong value that version 0.1 recorded.
const UNRECORDED: &str = "unrecorded";

/// The status and whole correct digits of every value that an implementation gave, and each wrong value itself.
#[derive(Clone, Debug, Default)]
pub struct Baseline(BTreeMap<String, Marks>);

fn mark(quantity: &str, status: &str, digits: &str, value: &str) -> Result<Mark, String> {
    let known = [Status::Pass, Status::Wrong, Status::Errored];
    let status = (known.into_iter().find(|known| known.name().eq_ignore_ascii_case(status)))
        .ok_or_else(|| format!("the status `{status}` is not pass, wrong or errored"))?;
    if (status == Status::Errored) != (quantity == WHOLE_CASE) {
        return Err("the status `errored` and the quantity `*` go only with each other".to_owned());
    }
    let digits = (digits.parse().ok().filter(|digits| *digits <= 1000))
        .ok_or_else(|| format!("`{digits}` is not a whole number of digits"))?;
    let value = match (status, value) {
        (Status::Wrong, "") => return Err("a wrong value needs its `value`".to_owned()),
        (Status::Wrong, value) if value != UNRECORDED => Some(value.parse()?),
        _ => None,
    };
    Ok(Mark { status, digits, value })
}

impl Baseline {
    /// Records an outcome in place of what is held of its cases. Those that the goldens have lost are dropped.
    pub fn update(&mut self, corpus: &Corpus, outcome: &Outcome) {
        self.0.retain(|case, _| {
            !matches!(corpus.place(case), Place::Unknown) || !corpus.selection.matches_name(case)
        });
        self.0.extend(outcome.cases.iter().map(|case| (case.entry.name.clone(), marks_of(case))));
    }

    /// Reads a baseline file.
    pub fn read(file: &Path) -> Result<Self, Error> {
        let text = input::read_text(file)?;
        let (table, has_values) = match Table::parse(file, &text, &COLUMNS) {
            Ok(table) => (table, true),
            Err(_) => (Table::parse(file, &text, &COLUMNS[..4])?, false),
        };
        let mut baseline = Self::default();
        for row in 0..table.len() {
            let fault = |cause: String| Error::at(file, table.line(row), cause);
            let [case, quantity, status, digits] =
                [0, 1, 2, 3].map(|column| from_cell(table.cell(row, column)));
            let value = if has_values { table.number(row, 4)? } else { UNRECORDED.into() };
            let mark = mark(quantity, status, digits, from_cell(&value)).map_err(fault)?;
            let marks = baseline.0.entry(case.to_owned()).or_default();
            if marks.insert(quantity.to_owned(), mark).is_some() {
                return Err(fault(format!("`{quantity}` of {case} is listed twice")));
            }
        }
        Ok(baseline)
    }

    /// The file: a CSV sorted by case and quantity.
    pub fn to_csv(&self) -> Vec<u8> {
        let write = || -> Result<Vec<u8>, Box<dyn std::error::Error>> {
            let mut writer = csv::Writer::from_writer(Vec::new());
            writer.write_record(COLUMNS)?;
            for (case, marks) in &self.0 {
                for (quantity, mark) in marks {
                    let value = match (&mark.value, mark.status) {
                        (Some(value), _) => value.spelling(),
                        (None, Status::Wrong) => UNRECORDED,
                        (None, _) => "",
                    };
                    let row = [case, quantity, mark.status.name(), &mark.digits.to_string(), value];
                    writer.write_record(row.map(|text| to_cell(text).into_owned()))?;
                }
            }
            Ok(writer.into_inner()?)
        };
        write().expect("writing text to memory cannot fail")
    }

    /// What has changed in the selected cases.
    pub fn changes(&self, corpus: &Corpus, outcome: &Outcome) -> Changes {
        let mut changes = Changes::default();
        for case in &outcome.cases {
            let before = self.0.get(&case.entry.name).cloned().unwrap_or_default();
            let Changes { worse, better, unbounded } = Changes::since(before, case);
            changes.worse.extend(worse);
            changes.better.extend(better);
            changes.unbounded += unbounded;
        }
        for case in self.0.keys() {
            if matches!(corpus.place(case), Place::Unknown) && corpus.selection.matches_name(case) {
                let what = "lost coverage: the goldens have no such case".to_owned();
                changes.worse.push(Change {
                    case: case.clone(),
                    quantity: WHOLE_CASE.to_owned(),
                    what,
                });
            }
        }
        changes
    }
}
