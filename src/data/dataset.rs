//! From a CSV file and a formula to a design.

use std::collections::BTreeMap;
use std::path::Path;

use super::budget::{Budget, CELL, ENTRY, MAX_FILE_BYTES, NONZERO_ENTRY};
use super::coded::{BadRow, Coded};
use super::column::{Column, Factor};
use super::formula::{Expr, Formula, Response};
use super::frame::Frame;
use super::header::Header;
use super::matrix::{self, Block};
use super::operand::Operand;
use super::variable::Variable;
use super::{Table, some_of};
use crate::catalogue::limits::MAX_COEFFICIENTS;
use crate::glmm::{Design, Observation};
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
    /// What a person may want to know about how the file was read.
    pub remarks: Vec<String>,
}

/// Reads a CSV file into the design of `formula`.
pub fn read(file: &Path, formula: &Formula, coding: &Coding) -> Result<Dataset, Error> {
    Reader::new(file, formula, coding)?.dataset(input::read_text_within(file, MAX_FILE_BYTES)?)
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
    Reader::new(file, formula, coding)?.dataset(text)
}

fn check_coding(formula: &Formula, names: &[&str], coding: &Coding) -> Result<(), String> {
    let outcome = match &formula.response {
        Response::Single(Expr::Column(name))
        | Response::Proportion { outcome: Expr::Column(name), .. } => Some(name),
        _ => None,
    };
    let is_count = !formula.family.is_binomial();
    if coding.success.is_some() && is_count {
        return Err(format!("the response of {} is a count, and has no `success`", formula.family));
    }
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
            let remedy = if is_count {
                "a count has no levels"
            } else {
                "give its `success`, not its levels"
            };
            return Err(format!("{name:?} is the response: {remedy}"));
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
    /// The columns that the formula uses.
    names: Vec<&'a str>,
    formula: &'a Formula,
    coding: &'a Coding,
    budget: Budget,
}

impl<'a> Reader<'a> {
    fn new(file: &'a Path, formula: &'a Formula, coding: &'a Coding) -> Result<Self, Error> {
        let names: Vec<&str> = formula.columns().into_iter().collect();
        check_coding(formula, &names, coding).map_err(|cause| Error::new(file, cause))?;
        Ok(Reader { file, names, formula, coding, budget: Budget::default() })
    }

    /// Each step frees what the one before it made, starting with the `text`.
    fn dataset(&self, text: impl AsRef<str>) -> Result<Dataset, Error> {
        let header = Header::find(self.file, text.as_ref(), &self.names)?;
        let table = Table::below(&header, self.file, text.as_ref(), Some(&self.budget))?;
        drop(text);
        if table.ends_in_total {
            return Err(table.fault(
                table.len() - 1,
                "the last row looks like a total, not an observation; remove it".into(),
            ));
        }
        if table.is_empty() {
            return Err(Error::new(self.file, "there are no rows below the header"));
        }
        let mut frame = self.frame(table)?;
        let complete = self.complete_rows(&frame)?;
        let summarised = self.formula.parts().try_for_each(|part| frame.summarise(part));
        summarised.map_err(self.locate(&frame.lines))?;
        let frame = frame.filter(&complete);
        let has_trials =
            frame.has_trials(&self.formula.response).map_err(self.locate(&frame.lines))?;
        let has_trials: Vec<bool> = has_trials.rows().copied().collect();
        if !has_trials.contains(&true) {
            return Err(Error::new(self.file, "no row has any trials"));
        }
        let frame = frame.filter(&has_trials);
        let implied = (self.formula.has_factor_response && self.coding.success.is_none())
            .then(|| frame.second_level(&self.formula.response))
            .flatten();
        let design = self.design(frame, self.coding.success.as_deref().or(implied.as_deref()))?;
        let implied = implied.map(|level| format!("the success is {level:?}, the second level"));
        let remark = |repeat| format!("{repeat}; that name stands for the first");
        Ok(Dataset {
            dropped_missing: complete.len() - has_trials.len(),
            dropped_without_trials: has_trials.len() - design.rows().len(),
            remarks: header.repeats.iter().map(remark).chain(implied).collect(),
            design,
        })
    }

    fn levels(&self, name: &str) -> Option<&'a [String]> {
        self.coding.levels.get(name).map(Vec::as_slice)
    }

    /// Turns the fault of a row into that of its line.
    fn locate(&self, lines: &[usize]) -> impl Fn(BadRow) -> Error + Copy {
        move |bad| Error::at(self.file, lines[bad.row], bad.cause)
    }

    /// Whether each row has every value that the formula needs.
    fn complete_rows(&self, frame: &Frame) -> Result<Vec<bool>, Error> {
        for (name, column) in &frame.columns {
            if !column.has_values() {
                return Err(Error::new(self.file, format!("column {name:?} has no values")));
            }
        }
        let complete = frame.complete_rows(self.formula.parts());
        if !complete.contains(&true) {
            return Err(Error::new(
                self.file,
                "every row has a missing value in a column that the formula uses",
            ));
        }
        Ok(complete)
    }

    fn frame(&self, table: Table) -> Result<Frame<'_>, Error> {
        let Table { columns, quoted, lines, notation, .. } = table;
        let budget = &self.budget;
        let columns = self.names.iter().zip(columns).zip(quoted).map(|((&name, cells), quoted)| {
            Ok((name, Column::new(name, cells, quoted, self.levels(name), notation, budget)?))
        });
        let columns = columns.collect::<Result<_, _>>().map_err(self.locate(&lines))?;
        Ok(Frame { columns, lines, summaries: Default::default(), budget })
    }

    fn spend(&self, bytes: usize) -> Result<(), Error> {
        self.budget.spend(bytes).map_err(|cause| Error::new(self.file, cause))
    }

    fn variable(&self, frame: &Frame, expr: &Expr) -> Result<Variable, Error> {
        if frame.column(expr).is_none() {
            self.spend(frame.rows() * CELL)?;
        }
        match frame.variable(expr).map_err(self.locate(&frame.lines))? {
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

    /// The entries of each block. What is sure not to fit is refused before any is computed.
    fn entries(&self, blocks: &[Block], lines: &[usize]) -> Result<Vec<Vec<Coded<Exact>>>, Error> {
        let least = blocks.iter().map(Block::least_bytes).sum();
        self.budget.foresee(least).map_err(|cause| Error::new(self.file, cause))?;
        let entries = blocks.iter().map(|block| {
            let entries = block.entries(lines.len(), &self.budget).map_err(self.locate(lines))?;
            for product in &entries {
                let is_filled =
                    |&row: &usize| block.cell_of(row).is_some() && !product.get(row).is_zero();
                self.spend((0..lines.len()).filter(is_filled).count() * NONZERO_ENTRY)?;
            }
            Ok(entries)
        });
        entries.collect()
    }

    fn design(&self, frame: Frame, success: Option<&str>) -> Result<Design, Error> {
        let (terms, rows, locate) = (&self.formula.terms, frame.rows(), self.locate(&frame.lines));
        let family = self.formula.family;
        let counts = match &self.formula.response {
            Response::Single(count) if !family.is_binomial() => frame.poisson_counts(count),
            response => frame.response(response, success),
        };
        let counts = counts.map_err(locate)?;
        let variables = terms
            .variables
            .iter()
            .map(|expr| self.variable(&frame, expr))
            .collect::<Result<Vec<_>, _>>()?;
        let blocks = matrix::blocks(terms, &variables);
        let width = self.check_width(&blocks)?;
        self.spend(rows * width * ENTRY)?;
        let groups = frame.groups(&terms.grouping).map_err(locate)?;
        let offsets = terms
            .offsets
            .iter()
            .map(|expr| frame.numbers(expr))
            .collect::<Result<Vec<_>, _>>()
            .map_err(locate)?;
        let offsets = matrix::combine(&offsets.iter().collect::<Vec<_>>(), "+", rows, &self.budget)
            .map_err(locate)?;
        drop(frame.columns);
        let entries = self.entries(&blocks, &frame.lines)?;

        let layouts: Vec<_> = blocks.iter().map(Block::layout).collect();
        let zero = Exact::from(0_u64);
        let observation = |row| {
            let mut covariates = Vec::with_capacity(width);
            for ((block, entries), layout) in blocks.iter().zip(&entries).zip(&layouts) {
                let filled = block.cell_of(row);
                covariates.extend(layout.iter().map(|&(product, cell)| {
                    if filled == Some(cell) { entries[product].get(row) } else { &zero }.clone()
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
        let rows = (0..rows).map(observation).collect();
        let mut design = Design::of_family(family, columns, groups.values().to_vec(), rows)
            .map_err(|error| Error::new(self.file, error))?;
        for (expr, variable) in terms.variables.iter().zip(&variables) {
            match variable {
                Variable::Factor(Factor { labels, levels }) => {
                    design.note_factor(&expr.to_string(), labels, |row| *levels.get(row));
                }
                Variable::Numeric(columns) => {
                    let mut values = columns.iter().flat_map(Coded::values);
                    design.is_rounded |= values.any(Operand::is_rounded);
                }
            }
        }
        Ok(design)
    }
}
