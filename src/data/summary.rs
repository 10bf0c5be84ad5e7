//! What a function such as `scale()` takes from a whole column.
//!
//! R evaluates a formula before it drops any row. So a summary is over every row in which its own
//! argument has a value, whether or not the design keeps that row.

use std::rc::Rc;

use super::budget::{Budget, VALUE};
use super::coded::{BadRow, Coded};
use super::column::is_missing;
use super::formula::{Expr, Function, members};
use super::frame::Frame;
use super::operand::{LONGEST_FRACTION_BITS, Operand};

/// The constants with which a function is then computed row by row, or else its values.
#[derive(Clone)]
pub enum Summary {
    Number(Operand),
    /// `(x - centre) / divisor`.
    Scaling {
        centre: Operand,
        divisor: Operand,
    },
    Polynomials(Rc<Polynomials>),
    /// A factor's levels, in order.
    Levels(Vec<String>),
    /// The lines on which `%in%` holds, in order. It is false for a missing value.
    Lines(Vec<usize>),
}

/// The columns of `poly()`, in every row of the file.
pub struct Polynomials {
    pub lines: Vec<usize>,
    pub columns: Vec<Coded<Operand>>,
}

/// A point, and two successive monic orthogonal polynomials at it.
struct Rung {
    x: Operand,
    previous: Operand,
    this: Operand,
}

impl Rung {
    /// About the most that a point and two shortened values at it take.
    const MOST_BYTES: usize = 3 * (VALUE + LONGEST_FRACTION_BITS as usize / 4);

    fn first(x: &Operand) -> Self {
        Self { x: x.clone(), previous: false.into(), this: true.into() }
    }

    /// `next = (x - shift) this - ratio previous`.
    fn climb(self, shift: &Operand, ratio: &Operand) -> Result<Self, String> {
        let grown = self.x.apply("-", shift)?.apply("*", &self.this)?;
        let next = grown.apply("-", &ratio.apply("*", &self.previous)?)?.shortened()?;
        Ok(Self { x: self.x, previous: self.this, this: next })
    }
}

/// The sum of a term over the rows.
fn sum<T>(
    values: &Coded<T>,
    term: impl Fn(&T) -> Result<Operand, String>,
) -> Result<Operand, String> {
    let mut terms = values.values().iter().zip(values.counts());
    terms.try_fold(Operand::from(false), |sum, (value, count)| {
        sum.apply("+", &term(value)?.apply("*", &Operand::count(count))?)?.shortened()
    })
}

fn mean(x: &Coded<Operand>) -> Result<Operand, String> {
    sum(x, |x| Ok(x.clone()))?.apply("/", &Operand::count(x.rows().len()))
}

/// `sqrt(sum (x - centre)^2 / (n - 1))`.
fn deviation(x: &Coded<Operand>, centre: &Operand) -> Result<Operand, String> {
    let squares = sum(x, |x| x.apply("-", centre)?.squared())?;
    squares.apply("/", &Operand::count(x.rows().len() - 1))?.elementary("sqrt")
}

fn distinct(x: &Coded<Operand>) -> usize {
    x.map(Operand::entry).merged().values().len()
}

/// Stieltjes's procedure: `shift = sum x this^2 / sum this^2`, and `ratio = sum this^2 / sum previous^2`.
fn polynomials(
    x: &Coded<Operand>,
    degree: usize,
    budget: &Budget,
) -> Result<Vec<Coded<Operand>>, String> {
    budget.foresee_columns(degree, x, Rung::MOST_BYTES)?;
    if distinct(x) <= degree {
        return Err(format!("degree {degree} needs more than {degree} distinct values"));
    }
    let (mut rungs, mut columns) = (x.map(Rung::first), Vec::new());
    let (mut squares, mut ratio) = (Operand::count(x.rows().len()), Operand::from(false));
    for _ in 0..degree {
        let shift = sum(&rungs, |rung| rung.this.squared()?.apply("*", &rung.x))?;
        let shift = shift.apply("/", &squares)?.shortened()?;
        rungs = rungs.try_into_map(|rung| rung.climb(&shift, &ratio)).map_err(|bad| bad.cause)?;
        let next_squares = sum(&rungs, |rung| rung.this.squared())?;
        let norm = next_squares.elementary("sqrt")?;
        let column = budget.compute(&rungs, |rung| rung.this.apply("/", &norm)?.shortened());
        columns.push(column.map_err(|bad| bad.cause)?);
        (ratio, squares) = (next_squares.apply("/", &squares)?.shortened()?, next_squares);
    }
    Ok(columns)
}

impl Frame<'_> {
    /// Takes the summaries within `expr`, innermost first. No row may have been dropped yet.
    pub fn summarise(&mut self, expr: &Expr) -> Result<(), BadRow> {
        expr.children().into_iter().try_for_each(|child| self.summarise(child))?;
        let (argument, remedy) = match (expr, Function::called_by(expr)) {
            (Expr::Infix(left, "%in%", _), _) => (&**left, None),
            (_, Some((Function::Mean { skips_missing } | Function::Sd { skips_missing }, x))) => {
                (x, (!skips_missing).then_some("add na.rm = TRUE"))
            }
            (_, Some((Function::Poly { is_raw: false, .. }, x))) => {
                (x, Some("remove such rows, or add raw = TRUE"))
            }
            (
                _,
                Some((Function::Scale { .. } | Function::Relevel { .. } | Function::AsNumeric, x)),
            ) => (x, None),
            _ => return Ok(()),
        };
        let within = |row, cause| BadRow { row, cause: format!("{expr}: {cause}") };
        let complete = self.complete_rows([argument]);
        if let (Some(remedy), Some(row)) = (remedy, complete.iter().position(|&has| !has)) {
            return Err(within(row, format!("{argument} is missing here; {remedy}")));
        }
        let rows: Vec<_> = (0..self.rows()).filter(|&row| complete[row]).collect();
        if rows.is_empty() {
            return Err(within(0, format!("{argument} is missing in every row")));
        }
        if matches!(Function::called_by(expr), Some((Function::AsNumeric, _)))
            && !self.may_be_factor(argument)
        {
            return Ok(());
        }
        let summary = self.budget.briefly(|| {
            let part = self.copy_for(argument).map_err(|cause| within(0, cause))?;
            let summary = part.filter(&complete).summary(expr, argument);
            summary.map_err(|bad| BadRow { row: rows[bad.row], ..bad })
        })?;
        if let Some(Summary::Polynomials(polynomials)) = &summary {
            polynomials.columns.iter().try_for_each(|column| self.budget.hold_all(column))?;
        }
        self.summaries.extend(summary.map(|summary| (expr.clone(), summary)));
        Ok(())
    }

    fn may_be_factor(&self, expr: &Expr) -> bool {
        self.column(expr).map_or(expr.factor_argument().is_some(), |column| !column.is_numeric())
    }

    fn summary(&self, expr: &Expr, argument: &Expr) -> Result<Option<Summary>, BadRow> {
        let within = |cause: String| BadRow { row: 0, cause: format!("{expr}: {cause}") };
        let Some((function, _)) = Function::called_by(expr) else {
            return self.lines_among(argument, expr.children()[1]).map(Summary::Lines).map(Some);
        };
        if matches!(function, Function::Relevel { .. } | Function::AsNumeric) {
            return Ok(self.all_levels(argument)?.map(Summary::Levels));
        }
        let x = &self.numbers(argument)?;
        let summary = || match function {
            Function::Mean { .. } => mean(x).map(Summary::Number),
            Function::Poly { degree, .. } => {
                let columns = polynomials(x, degree, self.budget)?;
                Ok(Summary::Polynomials(Rc::new(Polynomials {
                    lines: self.lines.clone(),
                    columns,
                })))
            }
            Function::Scale { centres, scales } => {
                if centres && scales && distinct(x) == 1 {
                    return Err(format!("{argument} is the same in every row"));
                }
                let centre = if centres { mean(x)? } else { false.into() };
                let divisor = if scales { deviation(x, &centre)? } else { true.into() };
                Ok(Summary::Scaling { centre, divisor })
            }
            _ => deviation(x, &mean(x)?).map(Summary::Number),
        };
        summary().map(Some).map_err(within)
    }

    fn lines_among(&self, value: &Expr, list: &Expr) -> Result<Vec<usize>, BadRow> {
        let mut holds = vec![false; self.rows()];
        for member in members(list).unwrap_or_default() {
            if let (Some(column), Expr::Text(text)) = (self.column(value), member)
                && is_missing(text, column.order)
            {
                let cause = format!(
                    "{member} is a missing value of {value}, unless it is listed among the levels"
                );
                return Err(BadRow { row: 0, cause });
            }
            let orders = self.budget.briefly(|| self.order(value, member))?;
            holds.iter_mut().zip(orders.rows()).for_each(|(holds, order)| *holds |= order.is_eq());
        }
        Ok(self
            .lines
            .iter()
            .zip(holds)
            .filter_map(|(&line, holds)| holds.then_some(line))
            .collect())
    }
}
