//! lme4's formulas, for one random intercept.

mod function;
mod syntax;
mod terms;

use std::fmt;
use std::str::FromStr;

use indexmap::IndexSet;
use thiserror::Error;

use super::labels::composed;
use crate::catalogue::Family;

pub(super) use function::{Function, members};
pub(super) use syntax::Expr;
pub(super) use terms::{Term, Terms};

/// Why a text is not a formula that the oracle supports.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{0}")]
pub struct FormulaError(String);

/// A model formula, such as `cbind(y, n - y) ~ dose * site + (1 | batch)`. It displays as it was written.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Formula {
    text: String,
    pub(super) family: Family,
    pub(super) response: Response,
    /// Whether the response is written in `factor()`.
    pub(super) has_factor_response: bool,
    pub(super) terms: Terms,
}

/// The left side of a formula.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Response {
    /// One value: an outcome, or for Poisson a count.
    Single(Expr),
    /// The share of `trials`, the weights, that are successes.
    Proportion {
        outcome: Expr,
        trials: Expr,
    },
    Counts {
        successes: Expr,
        failures: Expr,
    },
}

impl Response {
    fn new(left_side: &Expr) -> Result<Response, FormulaError> {
        let response = match left_side {
            Expr::Call(function, arguments) if function == "cbind" => match arguments.as_slice() {
                _ if arguments.iter().any(|argument| matches!(argument, Expr::Named(..))) => {
                    return Err(FormulaError("cbind() takes no named arguments".into()));
                }
                [successes, failures] => {
                    Response::Counts { successes: successes.clone(), failures: failures.clone() }
                }
                _ => {
                    return Err(FormulaError(
                        "cbind() takes two arguments: successes and failures".into(),
                    ));
                }
            },
            _ => Response::Single(left_side.factor_argument().unwrap_or(left_side).clone()),
        };
        response.parts().into_iter().try_for_each(check_value)?;
        Ok(response)
    }

    fn parts(&self) -> Vec<&Expr> {
        match self {
            Response::Single(outcome) => vec![outcome],
            Response::Proportion { outcome, trials } => vec![outcome, trials],
            Response::Counts { successes, failures } => vec![successes, failures],
        }
    }
}

impl Formula {
    /// Takes each row's trials from a column, if one is named, as `glmer` takes `weights`. The response is then the
    /// proportion of them that are successes.
    pub fn with_weights(self, column: Option<&str>) -> Result<Formula, FormulaError> {
        let Some(column) = column else { return Ok(self) };
        let (Response::Single(outcome) | Response::Proportion { outcome, .. }) = self.response
        else {
            return Err(FormulaError(
                "cbind() gives the trials already; weights go with a proportion or a 0/1 response"
                    .into(),
            ));
        };
        let trials = Expr::Column(composed(column.trim().trim_matches('`')).into());
        Formula { response: Response::Proportion { outcome, trials }, ..self }.checked()
    }

    /// Sets the family of its designs, which is otherwise `binomial-logit`. For `poisson-log` the response is a count.
    pub fn with_family(self, family: Family) -> Result<Formula, FormulaError> {
        Formula { family, ..self }.checked()
    }

    /// Refuses a response that the family does not take.
    fn checked(self) -> Result<Formula, FormulaError> {
        let fault = match self.response {
            _ if self.family.is_binomial() => return Ok(self),
            Response::Single(_) if !self.has_factor_response => return Ok(self),
            Response::Single(_) => "not a factor",
            Response::Counts { .. } => "not cbind(); successes and failures need a binomial family",
            Response::Proportion { .. } => {
                "with no weights; write an exposure as + offset(log(exposure))"
            }
        };
        Err(FormulaError(format!("the response of {} is one count a row, {fault}", self.family)))
    }

    /// Every expression that is evaluated.
    pub(super) fn parts(&self) -> impl Iterator<Item = &Expr> {
        let Terms { variables, offsets, grouping, .. } = &self.terms;
        self.response.parts().into_iter().chain(variables).chain(offsets).chain(grouping)
    }

    /// The names of the columns that the formula mentions.
    pub(super) fn columns(&self) -> IndexSet<&str> {
        columns_outside(self.parts(), |_| false)
    }
}

/// The columns that are mentioned, other than within the parts that are `passed_over`.
fn columns_outside<'a>(
    exprs: impl IntoIterator<Item = &'a Expr>,
    passed_over: fn(&Expr) -> bool,
) -> IndexSet<&'a str> {
    let names = |expr: &'a Expr| match expr {
        Expr::Column(name) => IndexSet::from([name.as_str()]),
        _ => columns_outside(expr.children(), passed_over),
    };
    exprs.into_iter().filter(|expr| !passed_over(expr)).flat_map(names).collect()
}

fn is_statistic(expr: &Expr) -> bool {
    matches!(Function::called_by(expr), Some((Function::Mean { .. } | Function::Sd { .. }, _)))
}

/// The columns in which a missing value leaves a row without a value of these expressions.
pub(super) fn needed_columns<'a>(exprs: impl IntoIterator<Item = &'a Expr>) -> IndexSet<&'a str> {
    columns_outside(exprs, |expr| is_statistic(expr) || matches!(expr, Expr::Infix(_, "%in%", _)))
}

impl FromStr for Formula {
    type Err = FormulaError;

    fn from_str(text: &str) -> Result<Formula, FormulaError> {
        let Expr::Infix(left_side, "~", right_side) = syntax::parse(text)? else {
            return Err(FormulaError(
                "the formula has no ~; write it as y ~ x + (1 | group)".into(),
            ));
        };
        let (response, terms) = (Response::new(&left_side)?, Terms::new(&right_side)?);
        if terms.variables.contains(&left_side) {
            return Err(FormulaError(format!(
                "the response {left_side} is also on the right side"
            )));
        }
        let has_factor_response = left_side.factor_argument().is_some();
        Ok(Formula {
            text: text.to_owned(),
            family: Family::default(),
            response,
            has_factor_response,
            terms,
        })
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

/// Accepts a value, `poly()` of one, or a factor.
fn check_variable(expr: &Expr) -> Result<(), FormulaError> {
    match Function::of(expr)? {
        Some((Function::Poly { .. }, x)) => check_varies(expr, x).and_then(|()| check_value(x)),
        Some((Function::Relevel { .. }, factor)) => check_factor(factor),
        _ => check_factor(expr),
    }
}

/// Accepts a value, or `factor()` of one.
fn check_factor(expr: &Expr) -> Result<(), FormulaError> {
    check_value(expr.factor_argument().unwrap_or(expr))
}

/// To R a constant is one number, and not one for each row, so it has no spread.
fn check_varies(call: &Expr, argument: &Expr) -> Result<(), FormulaError> {
    if columns_outside([argument], is_statistic).is_empty() {
        return Err(FormulaError(format!("in {call}, {argument} is one number, not a column")));
    }
    Ok(())
}

/// Accepts what has one number, logical or text in each row.
fn check_value(expr: &Expr) -> Result<(), FormulaError> {
    match (expr, Function::of(expr)?) {
        (_, Some((Function::AsNumeric, argument))) => return check_factor(argument),
        (_, Some((Function::Sd { .. } | Function::Scale { .. }, x))) => check_varies(expr, x)?,
        (
            _,
            Some((
                Function::Poly { .. }
                | Function::Factor
                | Function::Relevel { .. }
                | Function::Offset,
                _,
            )),
        ) => return Err(function::misplaced(expr)),
        (Expr::Infix(_, "~", _), _) => {
            return Err(FormulaError("the formula has more than one ~".into()));
        }
        (Expr::Infix(value, "%in%", list), _) => {
            let wanted = "%in% takes a list of numbers, or of texts, as in c(1, 2)";
            members(list).ok_or_else(|| FormulaError(format!("in {expr}, {wanted}")))?;
            return check_value(value);
        }
        (Expr::Infix(_, operator @ (":" | "||" | "&&" | "%%"), _), _) => {
            return Err(FormulaError(format!("{operator} is not supported in {expr}")));
        }
        _ => {}
    }
    expr.children().into_iter().try_for_each(check_value)
}
