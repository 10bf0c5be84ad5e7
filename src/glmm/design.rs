//! A whole data set, as numbers.

use rug::Rational;

use super::input::check_outcome;
use super::{Error, Predictor};
use crate::catalogue::Family;
use crate::catalogue::limits::{MAX_COEFFICIENTS, MAX_ROWS};
use crate::numeric::Exact;

/// One row of a design.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Observation {
    /// The row's group, as an index into [`Design::groups`].
    pub group: usize,
    /// The successes among the trials, or the Poisson count.
    pub successes: u64,
    /// At least one, and exactly one for a count.
    pub trials: u64,
    /// The known part of the linear predictor.
    pub offset: Exact,
    /// One value for each of [`Design::columns`].
    pub covariates: Vec<Exact>,
}

/// A level of a factor, by which a message can name some rows. A reference level has no column.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Level {
    /// As in `site = a`.
    pub name: String,
    pub rows: Vec<usize>,
}

/// The numeric design of a random-intercept model, within the limits.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Design {
    family: Family,
    columns: Vec<String>,
    groups: Vec<String>,
    rows: Vec<Observation>,
    /// The levels in which every trial has the same outcome.
    one_sided_levels: Vec<Level>,
    /// Whether some entries stand for numbers with no finite decimal.
    pub(crate) is_rounded: bool,
}

impl Design {
    /// A design with the logit link.
    pub fn new(
        columns: Vec<String>,
        groups: Vec<String>,
        rows: Vec<Observation>,
    ) -> Result<Self, Error> {
        Self::of_family(Family::default(), columns, groups, rows)
    }

    /// Checks that names are distinct, that every group has a row, and that every row is whole.
    pub fn of_family(
        family: Family,
        columns: Vec<String>,
        groups: Vec<String>,
        rows: Vec<Observation>,
    ) -> Result<Self, Error> {
        let invalid = |why: String| Err(Error::Invalid(why));
        if rows.is_empty() {
            return invalid("the data have no rows".into());
        }
        if rows.len() > MAX_ROWS {
            return invalid(format!("{} rows are past the limit of {MAX_ROWS}", rows.len()));
        }
        if columns.len() > MAX_COEFFICIENTS {
            return invalid(format!(
                "{} coefficients are past the limit of {MAX_COEFFICIENTS}",
                columns.len()
            ));
        }
        for (what, names) in [("coefficients", &columns), ("groups", &groups)] {
            let mut seen = std::collections::HashSet::new();
            if let Some(name) = names.iter().find(|&name| !seen.insert(name)) {
                return invalid(format!("two {what} have the name `{name}`"));
            }
        }
        let mut used = vec![false; groups.len()];
        for (row, number) in rows.iter().zip(1..) {
            if let Err(why) = check_outcome(family, row.successes, row.trials) {
                return invalid(format!("row {number}: {why}"));
            }
            if row.covariates.len() != columns.len() || row.group >= groups.len() {
                return invalid(format!(
                    "row {number} does not match the design's columns and groups"
                ));
            }
            used[row.group] = true;
        }
        if let Some(unused) = used.iter().position(|used| !used) {
            return invalid(format!("group `{}` has no rows", groups[unused]));
        }
        Ok(Self { family, columns, groups, rows, one_sided_levels: Vec::new(), is_rounded: false })
    }

    /// Keeps those levels of a factor that could be the cause of a separation. `level_of` gives each
    /// row's place among the `labels`.
    pub(crate) fn note_factor(
        &mut self,
        factor: &str,
        labels: &[String],
        level_of: impl Fn(usize) -> usize,
    ) {
        let mut rows_of = vec![Vec::new(); labels.len()];
        (0..self.rows.len()).for_each(|row| rows_of[level_of(row)].push(row));
        for (label, rows) in labels.iter().zip(rows_of) {
            let observations = || rows.iter().map(|&row| &self.rows[row]);
            if observations().all(|row| row.successes == 0)
                || self.family.is_binomial()
                    && observations().all(|row| row.successes == row.trials)
            {
                self.one_sided_levels.push(Level { name: format!("{factor} = {label}"), rows });
            }
        }
    }

    pub(super) fn one_sided_levels(&self) -> &[Level] {
        &self.one_sided_levels
    }

    /// The response's distribution and link.
    pub fn family(&self) -> Family {
        self.family
    }

    /// The coefficients' names.
    pub fn columns(&self) -> &[String] {
        &self.columns
    }

    /// The groups' names.
    pub fn groups(&self) -> &[String] {
        &self.groups
    }

    /// Each row's predictor at these coefficients; an error if they do not fit the design, or give one past 1000.
    pub(super) fn predictors(&self, beta: &[Exact]) -> Result<Vec<Predictor>, Error> {
        if beta.len() != self.columns.len() {
            let (given, columns) = (beta.len(), self.columns.join(", "));
            return Err(Error::Invalid(format!(
                "`beta` has {given} values, and needs one for each of: {columns}"
            )));
        }
        let predictor = |row: &Observation| {
            let terms = row
                .covariates
                .iter()
                .zip(beta)
                .map(|(x, beta)| Rational::from(x.rational() * beta.rational()));
            Predictor::eta((terms.sum::<Rational>() + row.offset.rational()).into())
        };
        self.rows.iter().map(predictor).collect()
    }

    /// The rows.
    pub fn rows(&self) -> &[Observation] {
        &self.rows
    }
}
