//! From a CSV file and a formula to a design.

use std::collections::BTreeMap;
use std::path::Path;

use super::coded::{BadRow, Coded};
use super::column::{Column, is_missing};
use super::formula::{Expr, Formula, Response};
use super::frame::{Frame, Variable};
use super::matrix::{self, Block};
use super::{Table, some_of};
use crate::glmm::{Design, MAX_COEFFICIENTS, MAX_ROWS, MAX_TRIALS, Observation};
use crate::input::{self, Error};
use crate::numeric::Exact;

/// What a CSV file cannot say about its columns.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Coding {
    /// The levels of a column, the reference first. Listing them makes the column a factor.
    pub levels: BTreeMap<String, Vec<String>>,
    /// The value of the response that counts as a success.
    pub success: Option<String>,
}

/// The design of a data file, and the number of rows left out of it.
#[derive(Clone, Debug)]
pub struct Dataset {
    /// The rows that are kept, in the file's order. Groups are numbered as they first appear.
    pub design: Design,
    /// Rows with a missing value in a column that the formula uses.
    pub dropped_missing: usize,
    /// Rows with no trials.
    pub dropped_without_trials: usize,
}

/// Reads a CSV file into the design of `formula`.
pub fn read(file: &Path, formula: &Formula, coding: &Coding) -> Result<Dataset, Error> {
    parse(file, &input::read_text(file)?, formula, coding)
}

/// Like [`read`], for text in memory. `file` is for messages.
///
/// ```
/// use glmm_oracle::data::{self, Coding};
///
/// let text = "herd,sick,size,feed\n1,2,14,hay\n1,3,12,grass\n2,NA,9,hay\n2,0,5,grass\n";
/// let formula = "cbind(sick, size - sick) ~ feed + (1 | herd)".parse()?;
/// let herds = data::parse("herds.csv".as_ref(), text, &formula, &Coding::default())?;
/// assert_eq!(herds.design.columns(), ["(Intercept)", "feedhay"]);
/// assert_eq!(herds.dropped_missing, 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn parse(
    file: &Path,
    text: &str,
    formula: &Formula,
    coding: &Coding,
) -> Result<Dataset, Error> {
    let names: Vec<&str> = formula.columns().into_iter().collect();
    check_coding(formula, &names, coding).map_err(|cause| Error::new(file, cause))?;
    let table = Table::parse_at_most(file, text, &names, MAX_ROWS)?;
    if table.ends_in_total {
        return Err(table.fault(
            table.len() - 1,
            "the last row looks like a total, not an observation; remove it".into(),
        ));
    }
    let mut reader =
        Reader { file, kept: (0..table.len()).collect(), table, names, formula, coding };
    let dropped_missing = reader.drop_missing()?;
    let mut frame = reader.frame();
    let mut counts = reader.counts(&frame)?;
    let dropped_without_trials = reader.keep(|row| counts.get(row).1 > 0);
    if reader.kept.is_empty() {
        return Err(Error::new(file, "no row has any trials"));
    }
    if dropped_without_trials > 0 {
        frame = reader.frame();
        counts = reader.counts(&frame)?;
    }
    Ok(Dataset { design: reader.design(frame, &counts)?, dropped_missing, dropped_without_trials })
}

fn check_coding(formula: &Formula, names: &[&str], coding: &Coding) -> Result<(), String> {
    let outcome = match &formula.response {
        Response::Binary(Expr::Column(name)) => Some(name),
        _ => None,
    };
    if coding.success.is_some() && outcome.is_none() {
        return Err("`success` needs a response that is one column".into());
    }
    for (name, levels) in &coding.levels {
        if !names.contains(&name.as_str()) {
            return Err(format!(
                "there are levels for {name:?}, but the formula uses {}",
                some_of(names.iter().copied(), 30)
            ));
        }
        if outcome == Some(name) {
            return Err(format!("{name:?} is the response: give its `success`, not its levels"));
        }
        let mut seen = std::collections::HashSet::new();
        if let Some(level) = levels.iter().find(|&level| !seen.insert(level)) {
            return Err(format!("the levels of {name:?} list {level:?} twice"));
        }
    }
    Ok(())
}

struct Reader<'a> {
    file: &'a Path,
    table: Table,
    /// The names of the table's columns.
    names: Vec<&'a str>,
    /// The rows of the table that are still in use.
    kept: Vec<usize>,
    formula: &'a Formula,
    coding: &'a Coding,
}

impl<'a> Reader<'a> {
    fn levels(&self, name: &str) -> Option<&'a [String]> {
        self.coding.levels.get(name).map(Vec::as_slice)
    }

    fn locate(&self, bad: BadRow) -> Error {
        self.table.fault(self.kept[bad.row], bad.cause)
    }

    /// Keeps some of the rows in use, chosen by their place among those. Returns the number dropped.
    fn keep(&mut self, wanted: impl Fn(usize) -> bool) -> usize {
        let before = self.kept.len();
        self.kept = (0..before).filter(|&row| wanted(row)).map(|row| self.kept[row]).collect();
        before - self.kept.len()
    }

    fn drop_missing(&mut self) -> Result<usize, Error> {
        if self.table.is_empty() {
            return Err(Error::new(self.file, "there are no rows below the header"));
        }
        let mut complete = vec![true; self.table.len()];
        for (name, cells) in self.names.iter().zip(&self.table.columns) {
            let missing = cells.map(|cell| is_missing(cell, self.levels(name)));
            if !missing.values().contains(&false) {
                return Err(Error::new(self.file, format!("column {name:?} has no values")));
            }
            complete
                .iter_mut()
                .zip(missing.rows())
                .for_each(|(complete, missing)| *complete &= !missing);
        }
        if !complete.contains(&true) {
            return Err(Error::new(
                self.file,
                "every row has a missing value in a column that the formula uses",
            ));
        }
        Ok(self.keep(|row| complete[row]))
    }

    fn frame(&self) -> Frame<'a> {
        let columns = self.names.iter().zip(&self.table.columns).map(|(&name, cells)| {
            (
                name,
                Column::new(
                    name,
                    &cells.select(&self.kept),
                    self.levels(name),
                    self.table.notation,
                ),
            )
        });
        Frame { columns: columns.collect(), rows: self.kept.len() }
    }

    fn counts(&self, frame: &Frame) -> Result<Coded<(u64, u64)>, Error> {
        let within_limit = |&(successes, trials): &(u64, u64)| match trials {
            ..=MAX_TRIALS => Ok((successes, trials)),
            _ => Err(format!("{trials} trials are past the limit of {MAX_TRIALS} a row")),
        };
        let counts = frame.response(&self.formula.response, self.coding.success.as_deref());
        counts.and_then(|counts| counts.try_map(within_limit)).map_err(|bad| self.locate(bad))
    }

    fn variable(&self, frame: &Frame, expr: &Expr) -> Result<Variable, Error> {
        match frame.variable(expr).map_err(|bad| self.locate(bad))? {
            Variable::Factor(factor) if factor.labels.len() < 2 => {
                let cause = format!(
                    "{expr} is {:?} in every row that is used, and a factor needs two levels",
                    factor.labels[0]
                );
                Err(Error::new(self.file, cause))
            }
            variable => Ok(variable),
        }
    }

    fn check_width(&self, blocks: &[Block]) -> Result<usize, Error> {
        let width = blocks.iter().map(Block::width).fold(0, usize::saturating_add);
        match blocks.iter().max_by_key(|block| block.width()) {
            Some(widest) if width > MAX_COEFFICIENTS => {
                let (term, share) = (widest.term(), widest.width());
                let cause = format!(
                    "the formula gives {width} coefficients, past the limit of {MAX_COEFFICIENTS}; {term} has {share}"
                );
                Err(Error::new(self.file, cause))
            }
            _ => Ok(width),
        }
    }

    fn design(&self, frame: Frame, counts: &Coded<(u64, u64)>) -> Result<Design, Error> {
        let (terms, rows, locate) = (&self.formula.terms, frame.rows, |bad| self.locate(bad));
        let variables = terms
            .variables
            .iter()
            .map(|expr| self.variable(&frame, expr))
            .collect::<Result<Vec<_>, _>>()?;
        let blocks = matrix::blocks(terms, &variables);
        let width = self.check_width(&blocks)?;
        let groups = frame.groups(&terms.grouping).map_err(locate)?;
        let offsets = terms
            .offsets
            .iter()
            .map(|expr| frame.numbers(expr))
            .collect::<Result<Vec<_>, _>>()
            .map_err(locate)?;
        let offsets =
            matrix::combine(&offsets.iter().collect::<Vec<_>>(), "+", rows).map_err(locate)?;
        drop(frame);
        let entries = blocks
            .iter()
            .map(|block| block.entries(rows))
            .collect::<Result<Vec<_>, _>>()
            .map_err(locate)?;

        let zero = Exact::from(0_u64);
        let observation =
            |row| {
                let mut covariates = Vec::with_capacity(width);
                for (block, entries) in blocks.iter().zip(&entries) {
                    let filled = block.column_of(row);
                    covariates.extend((0..block.width()).map(|at| {
                        if filled == Some(at) { entries.get(row) } else { &zero }.clone()
                    }));
                }
                let (successes, trials) = *counts.get(row);
                Observation {
                    group: groups.code(row),
                    successes,
                    trials,
                    offset: offsets.get(row).clone(),
                    covariates,
                }
            };
        let columns = blocks.iter().flat_map(Block::names).collect();
        Design::new(columns, groups.values().to_vec(), (0..rows).map(observation).collect())
            .map_err(|error| Error::new(self.file, error))
    }
}
