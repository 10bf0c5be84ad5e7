//! The file that records what an implementation covers, and how well.

use std::path::{Path, PathBuf};

use super::marks::{LOST_COVERAGE, Mark, Marks, WHOLE_CASE, marks_of};
use super::rows::Rows;
use super::{Change, Changes, Corpus, Judged, Status};
use crate::catalogue::limits::MAX_DIGITS;
use crate::input::Error;
use crate::spreadsheet::to_cell;
use crate::suite;

/// Version 0.1 wrote the first four.
const COLUMNS: [&str; 5] = ["case", "quantity", "status", "digits", "value"];

/// Stands for a wrong value that version 0.1 recorded.
const UNRECORDED: &str = "unrecorded";

/// The status and whole correct digits of every value that an implementation gave, and each wrong value itself.
pub struct Baseline {
    file: PathBuf,
    /// With all the columns but the first.
    rows: Rows,
    /// How many of the rows that were recorded again got worse.
    pub newly_accepted: usize,
}

fn mark(quantity: &str, status: &str, digits: &str, value: &str) -> Result<Mark, String> {
    let known = [Status::Pass, Status::Wrong, Status::Errored];
    let status = (known.into_iter().find(|known| known.name().eq_ignore_ascii_case(status)))
        .ok_or_else(|| format!("the status `{status}` is not pass, wrong or errored"))?;
    if (status == Status::Errored) != (quantity == WHOLE_CASE) {
        return Err("the status `errored` and the quantity `*` go only with each other".to_owned());
    }
    let digits = (digits.parse().ok().filter(|digits| *digits <= MAX_DIGITS))
        .ok_or_else(|| format!("`{digits}` is not a whole number of digits"))?;
    let value = match (status, value) {
        (Status::Wrong, "") => return Err("a wrong value needs its `value`".to_owned()),
        (Status::Wrong, value) if value != UNRECORDED => Some(value.parse()?),
        _ => None,
    };
    Ok(Mark { status, digits, value })
}

fn cells_of(quantity: &str, mark: &Mark) -> Vec<String> {
    let value = match (&mark.value, mark.status) {
        (Some(value), _) => value.spelling(),
        (None, Status::Wrong) => UNRECORDED,
        (None, _) => "",
    };
    [quantity, mark.status.name(), &mark.digits.to_string(), value].map(str::to_owned).into()
}

impl Baseline {
    /// Reads a baseline file.
    pub fn read(file: &Path) -> Result<Self, Error> {
        let rows = Rows::read(file, &COLUMNS, 4, |cells| {
            let [quantity, status, digits] = [1, 2, 3].map(|column| cells.text(column).to_owned());
            let value = if cells.columns > 4 { cells.number(4)? } else { UNRECORDED.to_owned() };
            Ok(Some(vec![quantity, status, digits, value]))
        })?;
        let baseline = Self { file: file.to_owned(), rows, newly_accepted: 0 };
        baseline.rows.cases().try_for_each(|case| baseline.marks(case).map(drop))?;
        Ok(baseline)
    }

    /// Reads a file that is to be written again, and may be missing or empty.
    pub fn read_to_update(file: &Path) -> Result<Self, Error> {
        if !file.metadata().is_ok_and(|found| found.len() > 0) {
            return Ok(Self { file: file.to_owned(), rows: Rows::default(), newly_accepted: 0 });
        }
        Self::read(file).map_err(|error| {
            let cause = format!(
                "will not be overwritten: it is not a baseline ({}); if it is a damaged one, delete it",
                error.cause
            );
            Error::new(file, cause)
        })
    }

    fn marks(&self, case: &str) -> Result<Marks, Error> {
        let mut marks = Marks::new();
        for (line, cells) in self.rows.of(case)? {
            let (quantity, fault) = (&cells[0], |cause| Error::at(&self.file, line, cause));
            let mark = mark(quantity, &cells[1], &cells[2], &cells[3]).map_err(fault)?;
            if marks.insert(quantity.clone(), mark).is_some() {
                return Err(fault(format!("`{quantity}` of {case} is listed twice")));
            }
        }
        Ok(marks)
    }

    /// What has changed in a case.
    pub(super) fn changes(&self, case: &Judged) -> Result<Changes, Error> {
        Ok(Changes::since(self.marks(case.entry.name)?, case))
    }

    /// The recorded cases that the goldens no longer have.
    pub fn lost_cases(&self, corpus: &Corpus) -> impl Iterator<Item = Change> {
        self.rows.cases().filter(|case| corpus.misses(case)).map(|case| Change {
            case: case.to_owned(),
            quantity: WHOLE_CASE.to_owned(),
            what: format!("{LOST_COVERAGE}: the goldens have no such case"),
            moved: None,
        })
    }

    /// Records a case in place of what was held of it.
    pub fn record(&mut self, case: &Judged) -> Result<(), Error> {
        let before = self.marks(case.entry.name)?;
        if !before.is_empty() {
            self.newly_accepted += Changes::since(before, case).worse.len();
        }
        let rows: Vec<_> =
            marks_of(case).iter().map(|(quantity, mark)| (0, cells_of(quantity, mark))).collect();
        self.rows.remove(case.entry.name);
        self.rows.add(case.entry.name, &rows)
    }

    /// Writes the file, sorted by case and quantity, without the cases that are gone. Returns how many those are.
    pub fn write(&self, corpus: &Corpus) -> Result<usize, Error> {
        let rows_of = |case: &str| {
            let mut writer = csv::Writer::from_writer(Vec::new());
            for (quantity, mark) in self.marks(case)? {
                let cells = [vec![case.to_owned()], cells_of(&quantity, &mark)].concat();
                let written =
                    writer.write_record(cells.iter().map(|text| to_cell(text).into_owned()));
                written.map_err(|error| Error::new(&self.file, error))?;
            }
            writer.into_inner().map_err(|error| Error::new(&self.file, error))
        };
        let header = Ok((COLUMNS.join(",") + "\n").into_bytes());
        let kept = self.rows.cases().filter(|case| !corpus.has_dropped(case));
        suite::write_in_pieces(&self.file, std::iter::once(header).chain(kept.map(rows_of)))?;
        Ok(self.rows.cases().filter(|case| corpus.has_dropped(case)).count())
    }
}
