//! lme4's formulas, for one random intercept.

mod syntax;
mod terms;

use std::fmt;
use std::str::FromStr;

use indexmap::IndexSet;
use thiserror::Error;

use super::labels::composed;

pub(super) use syntax::Expr;
pub(super) use terms::{Term, Terms};

const FUNCTIONS: [&str; 6] = ["I", "log", "factor", "as.factor", "offset", "cbind"];

/// Why a text is not a formula that the oracle supports.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("{0}")]
pub struct FormulaError(String);

/// A model formula, such as `cbind(y, n - y) ~ dose * site + (1 | batch)`. It displays as it was written.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Formula {
    text: String,
    pub(super) response: Response,
    pub(super) terms: Terms,
}

/// The left side of a formula.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(super) enum Response {
    Binary(Expr),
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
                [successes, failures] => {
                    Response::Counts { successes: successes.clone(), failures: failures.clone() }
                }
                _ => {
                    return Err(FormulaError(
                        "cbind() takes two arguments: successes and failures".into(),
                    ));
                }
            },
            _ => Response::Binary(left_side.factor_argument().unwrap_or(left_side).clone()),
        };
        response.parts().into_iter().try_for_each(check_value)?;
        Ok(response)
    }

    fn parts(&self) -> Vec<&Expr> {
        match self {
            Response::Binary(outcome) => vec![outcome],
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
        let (Response::Binary(outcome) | Response::Proportion { outcome, .. }) = self.response
        else {
            return Err(FormulaError(
                "cbind() gives the trials already; weights go with a proportion or a 0/1 response"
                    .into(),
            ));
        };
        let trials = Expr::Column(composed(column.trim().trim_matches('`')).into());
        Ok(Formula { response: Response::Proportion { outcome, trials }, ..self })
    }

    /// The names of the columns that the formula mentions.
    pub(super) fn columns(&self) -> IndexSet<&str> {
        fn collect<'a>(expr: &'a Expr, names: &mut IndexSet<&'a str>) {
            if let Expr::Column(name) = expr {
                names.insert(name);
            }
            expr.children().into_iter().for_each(|child| collect(child, names));
        }
        let Terms { variables, offsets, grouping, .. } = &self.terms;
        let mut names = IndexSet::new();
        for expr in
            self.response.parts().into_iter().chain(variables).chain(offsets).chain(grouping)
        {
            collect(expr, &mut names);
        }
        names
    }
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
        Ok(Formula { text: text.to_owned(), response, terms })
    }
}

impl fmt::Display for Formula {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.text)
    }
}

fn check_function(name: &str) -> Result<(), FormulaError> {
    if FUNCTIONS.contains(&name) {
        return Ok(());
    }
    Err(FormulaError(format!(
        "{name}() is not supported in a formula; there are I(), log(), factor(), offset() and cbind()"
    )))
}

fn extra_argument(function: &str) -> FormulaError {
    FormulaError(match function {
        "factor" | "as.factor" => {
            "factor() takes one argument; set the order with `levels` or --levels".into()
        }
        "cbind" => "cbind() takes no named arguments".into(),
        _ => format!("{function}() takes one argument"),
    })
}

/// Accepts a value, or `factor()` of one.
fn check_variable(expr: &Expr) -> Result<(), FormulaError> {
    check_value(expr.factor_argument().unwrap_or(expr))
}

/// Accepts what can be computed row by row: arithmetic, comparisons, logic and logarithms.
fn check_value(expr: &Expr) -> Result<(), FormulaError> {
    match expr {
        Expr::Call(function, arguments) if function != "cbind" && arguments.len() > 1 => {
            Err(extra_argument(function))
        }
        Expr::Call(function, _) if function != "I" && function != "log" => {
            Err(FormulaError(format!("{expr} is not supported in this place")))
        }
        Expr::Infix(_, "~", _) => Err(FormulaError("the formula has more than one ~".into())),
        Expr::Infix(_, operator @ (":" | "||" | "&&" | "%in%" | "%%"), _) => {
            Err(FormulaError(format!("{operator} is not supported in {expr}")))
        }
        _ => expr.children().into_iter().try_for_each(check_value),
    }
}
