//! A record of what an implementation covers and how well, and the changes since.

use std::collections::BTreeMap;
use std::path::Path;

use serde::Serialize;

use super::corpus::Place;
use super::quantity::is_searched;
use super::tolerance::DOUBLE_DIGITS;
use super::{Corpus, Judged, Outcome, Status};
use crate::data::Table;
use crate::input::{self, Error};

const COLUMNS: [&str; 4] = ["case", "quantity", "status", "digits"];

/// Stands for the quantity in the row of a case that errored.
const WHOLE_CASE: &str = "*";

#[derive(Clone, Copy, Debug, PartialEq)]
struct Mark {
    status: Status,
    digits: u32,
}

type Marks = BTreeMap<String, Mark>;

/// The status and whole correct digits of every value that an implementation gave.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Baseline(BTreeMap<String, Marks>);

/// One difference from a baseline.
#[derive(Clone, Debug, Serialize)]
pub struct Change {
    /// The case's full name.
    pub case: String,
    /// The quantity, or `*` for the whole case.
    pub quantity: String,
    /// What happened.
    pub what: String,
}

/// All differences from a baseline.
#[derive(Clone, Debug, Default, Serialize)]
pub struct Changes {
    /// New failures, lost digits and lost coverage.
    pub worse: Vec<Change>,
    /// Mended failures, gained digits and new coverage.
    pub better: Vec<Change>,
}

/// The digits worth recording. A double's last three are rounding noise, and past eight an optimiser was lucky.
fn credit(case: &Judged, digits: f64) -> u32 {
    let ceiling = match (digits > DOUBLE_DIGITS, is_searched(case.entry.case)) {
        (true, _) => digits,
        (false, true) => 8.0,
        (false, false) => 13.0,
    };
    digits.min(ceiling) as u32
}

/// The loss or gain of digits that is no longer noise.
fn margin(case: &Judged, status: Status) -> u32 {
    match (status, is_searched(case.entry.case)) {
        (Status::Pass, true) => 3,
        (Status::Pass, false) => 2,
        _ => 1,
    }
}

impl Baseline {
    /// Records an outcome.
    pub fn of(outcome: &Outcome) -> Self {
        let marks = |case: &Judged| -> Marks {
            if case.status == Status::Errored {
                return [(WHOLE_CASE.to_owned(), Mark { status: Status::Errored, digits: 0 })]
                    .into();
            }
            let values = case.values.iter();
            values
                .map(|v| {
                    (
                        v.quantity.to_owned(),
                        Mark { status: v.status, digits: credit(case, v.digits) },
                    )
                })
                .collect()
        };
        let cases = outcome.cases.iter().map(|case| (case.entry.name.clone(), marks(case)));
        Self(cases.filter(|(_, marks)| !marks.is_empty()).collect())
    }

    /// Reads a baseline file.
    pub fn read(file: &Path) -> Result<Self, Error> {
        let table = Table::parse(file, &input::read_text(file)?, &COLUMNS)?;
        let mut baseline = Self::default();
        for row in 0..table.len() {
            let fault = |cause: String| Error::at(file, table.line(row), cause);
            let [case, quantity, status, digits] =
                [0, 1, 2, 3].map(|column| table.cell(row, column));
            let known = [Status::Pass, Status::Wrong, Status::Errored];
            let mark = Mark {
                status: (known.into_iter().find(|known| known.name().eq_ignore_ascii_case(status)))
                    .ok_or_else(|| {
                        fault(format!("the status `{status}` is not pass, wrong or errored"))
                    })?,
                digits: digits
                    .parse()
                    .map_err(|_| fault(format!("`{digits}` is not a whole number of digits")))?,
            };
            if baseline
                .0
                .entry(case.to_owned())
                .or_default()
                .insert(quantity.to_owned(), mark)
                .is_some()
            {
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
                    writer.write_record([
                        case,
                        quantity,
                        mark.status.name(),
                        &mark.digits.to_string(),
                    ])?;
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
            changes.add(case, self.0.get(&case.entry.name).unwrap_or(&Marks::new()));
        }
        for case in self.0.keys() {
            if matches!(corpus.place(case), Place::Unknown) && corpus.selection.matches(case, &[]) {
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

impl Changes {
    fn add(&mut self, case: &Judged, before: &Marks) {
        let mut note = |better: bool, quantity: &str, what: String| {
            let list = if better { &mut self.better } else { &mut self.worse };
            list.push(Change {
                case: case.entry.name.clone(),
                quantity: quantity.to_owned(),
                what,
            });
        };
        let errored_before = before.contains_key(WHOLE_CASE);
        if case.values.is_empty() {
            match case.status {
                Status::Errored if !errored_before => {
                    note(false, WHOLE_CASE, "new failure: errored".to_owned())
                }
                Status::Skipped | Status::NotCovered if !before.is_empty() => {
                    note(false, WHOLE_CASE, format!("lost coverage: now {}", case.status.name()));
                }
                _ => {}
            }
            return;
        }
        let mut lost = before.clone();
        if lost.remove(WHOLE_CASE).is_some() && case.status == Status::Pass {
            return note(true, WHOLE_CASE, "errored, now passes".to_owned());
        }
        for value in &case.values {
            let (quantity, now) = (value.quantity, value.digits);
            match (lost.remove(quantity), value.status) {
                (None, Status::Pass) => note(true, quantity, "newly covered".to_owned()),
                // That includes a case that errored: a silently wrong value is worse than an error.
                (None | Some(Mark { status: Status::Pass, .. }), Status::Wrong) => {
                    note(
                        false,
                        quantity,
                        format!("new failure: wrong, with {now:.1} correct digits"),
                    );
                }
                (Some(Mark { status: Status::Wrong, .. }), Status::Pass) => {
                    note(true, quantity, "was wrong, now passes".to_owned());
                }
                (Some(Mark { status, digits }), _) => {
                    let margin = margin(case, status);
                    if now + f64::from(margin) <= f64::from(digits) {
                        note(false, quantity, format!("lost digits: {digits} to {now:.1}"));
                    } else if credit(case, now) > digits + margin {
                        note(true, quantity, format!("gained digits: {digits} to {now:.1}"));
                    }
                }
                (None, _) => {}
            }
        }
        for quantity in lost.keys() {
            note(false, quantity, "lost coverage: no longer given".to_owned());
        }
    }
}
