//! What a function such as `scale()` takes from a whole column.
//!
//! R evaluates a formula before it drops any row. So a summary is over every row in which its own
//! argument has a value, whether or not the design keeps that row.

use super::coded::{BadRow, Coded};
use super::column::is_missing;
use super::formula::{Expr, Function, members};
use super::frame::Frame;
use super::operand::Operand;

/// The constants with which a function is then computed row by row.
#[derive(Clone)]
pub enum Summary {
    Number(Operand),
    /// `(x - centre) / divisor`.
    Scaling {
        centre: Operand,
        divisor: Operand,
    },
    Polynomials(Vec<Recurrence>),
    /// A factor's levels, in order.
    Levels(Vec<String>),
    /// The lines on which `%in%` holds, in order. It is false for a missing value.
    Lines(Vec<usize>),
}

/// One step among the monic orthogonal polynomials: `next = (x - shift) this - ratio previous`.
#[derive(Clone)]
pub struct Recurrence {
    shift: Operand,
    ratio: Operand,
    /// The root of the sum of the squares of `next`.
    pub norm: Operand,
}

/// A point, and two successive polynomials at it.
#[derive(Clone)]
pub struct Rung {
    x: Operand,
    previous: Operand,
    pub this: Operand,
}

impl Rung {
    pub fn first(x: &Operand) -> Self {
        Self { x: x.clone(), previous: false.into(), this: true.into() }
    }

    pub fn climb(&self, Recurrence { shift, ratio, .. }: &Recurrence) -> Result<Self, String> {
        let grown = self.x.apply("-", shift)?.apply("*", &self.this)?;
        let next = grown.apply("-", &ratio.apply("*", &self.previous)?)?.shortened()?;
        Ok(Self { x: self.x.clone(), previous: self.this.clone(), this: next })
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
fn polynomials(x: &Coded<Operand>, degree: usize) -> Result<Vec<Recurrence>, String> {
    if distinct(x) <= degree {
        return Err(format!("degree {degree} needs more than {degree} distinct values"));
    }
    let (mut rungs, mut steps) = (x.map(Rung::first), Vec::new());
    let (mut squares, mut ratio) = (Operand::count(x.rows().len()), Operand::from(false));
    for _ in 0..degree {
        let shift = sum(&rungs, |rung| rung.this.squared()?.apply("*", &rung.x))?;
        let shift = shift.apply("/", &squares)?.shortened()?;
        let mut step = Recurrence { shift, ratio, norm: true.into() };
        rungs = rungs.try_into_map(|rung| rung.climb(&step)).map_err(|bad| bad.cause)?;
        let next_squares = sum(&rungs, |rung| rung.this.squared())?;
        step.norm = next_squares.elementary("sqrt")?;
        steps.push(step);
        (ratio, squares) = (next_squares.apply("/", &squares)?.shortened()?, next_squares);
    }
    Ok(steps)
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
        let summary = self.budget.briefly(|| {
            let part = self.copy_for(argument).map_err(|cause| within(0, cause))?;
            let summary = part.filter(&complete).summary(expr, argument);
            summary.map_err(|bad| BadRow { row: rows[bad.row], ..bad })
        })?;
        self.summaries.extend(summary.map(|summary| (expr.clone(), summary)));
        Ok(())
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
        self.budget.foresee(x.values().len() * Operand::MOST_RUNG_BYTES).map_err(within)?;
        let summary = || match function {
            Function::Mean { .. } => mean(x).map(Summary::Number),
            Function::Poly { degree, .. } => polynomials(x, degree).map(Summary::Polynomials),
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
