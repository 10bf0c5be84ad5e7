//! An expression as a variable of the fixed effects: columns of numbers, or a factor.

use super::coded::{BadRow, Coded};
use super::column::Factor;
use super::formula::{Expr, Function};
use super::frame::{Frame, Value};
use super::labels::{collation_key, number_as_in_r};
use super::operand::Operand;
use super::some_of;
use super::summary::Summary;

/// A variable of the fixed effects.
pub enum Variable {
    /// One column, or those of `poly()`.
    Numeric(Vec<Coded<Operand>>),
    Factor(Factor),
}

impl Frame<'_> {
    pub fn variable(&self, expr: &Expr) -> Result<Variable, BadRow> {
        let (inner, is_factor) = match Function::called_by(expr) {
            Some((Function::Poly { degree, .. }, x)) => {
                return self.poly(expr, x, degree).map(Variable::Numeric);
            }
            Some((Function::Relevel { reference }, factor)) => {
                return self.relevel(expr, factor, reference).map(Variable::Factor);
            }
            Some((Function::Factor, inner)) => (inner, true),
            _ => (expr, false),
        };
        if let Some(column) = self.column(inner) {
            let is_declared = is_factor || column.order.is_some();
            if is_declared || !(column.has_numbers() || column.has_units()) {
                return column.factor().map(Variable::Factor);
            }
            let numbers = column.covariate()?.map(|number| number.clone().into());
            return Ok(Variable::Numeric(vec![numbers]));
        }
        Ok(match self.value(inner)? {
            Value::Numbers(numbers) if !is_factor => Variable::Numeric(vec![numbers]),
            Value::Numbers(numbers) => {
                Variable::Factor(Factor::sorted(&numbers, Operand::entry, |number| {
                    number_as_in_r(&number.value)
                }))
            }
            Value::Logicals(logicals) => Variable::Factor(Factor::of_logicals(&logicals)),
            Value::Texts(texts) => {
                Variable::Factor(Factor::sorted(&texts, |text| collation_key(text), String::clone))
            }
        })
    }

    /// The levels of what R holds as a factor, unused ones too. Numbers and logicals have none.
    pub fn all_levels(&self, expr: &Expr) -> Result<Option<Vec<String>>, BadRow> {
        // Unlike `factor`, `as.factor` leaves a factor as it is.
        let listed = self.column(expr.argument_of("as.factor").unwrap_or(expr));
        if let Some(order) = listed.and_then(|column| column.order) {
            return Ok(Some(order.iter().map(|level| level.trim().to_owned()).collect()));
        }
        let is_factor = match (self.column(expr), Function::called_by(expr)) {
            (Some(column), _) => !column.has_numbers() && column.logicals().is_none(),
            (_, called) => matches!(called, Some((Function::Factor, _))),
        };
        Ok(match is_factor.then(|| self.variable(expr)).transpose()? {
            Some(Variable::Factor(factor)) => Some(factor.labels),
            _ => None,
        })
    }

    /// Each row's place among a factor's `levels`.
    pub fn places(&self, factor: &Expr, levels: &[String]) -> Result<Coded<usize>, BadRow> {
        let changed = format!("the rows that are dropped change the levels of {factor}; list them");
        let Variable::Factor(own) = self.variable(factor)? else {
            return Err(BadRow { row: 0, cause: changed });
        };
        let place_of: std::collections::HashMap<_, _> = levels.iter().zip(0..).collect();
        own.levels
            .try_map(|&level| place_of.get(&own.labels[level]).copied().ok_or(changed.clone()))
    }

    fn relevel(&self, call: &Expr, factor: &Expr, reference: &Expr) -> Result<Factor, BadRow> {
        let fault = |cause: String| BadRow { row: 0, cause: format!("{call}: {cause}") };
        let Some(Summary::Levels(levels)) = self.summaries.get(call) else {
            return Err(fault(format!("{factor} is not a factor; write factor({factor})")));
        };
        // As in R, a number is a place among the levels, and not a label.
        let first = match reference {
            Expr::Text(label) => levels.iter().position(|level| level == label),
            Expr::Number(place) => place.to_u64().and_then(|n| (n as usize).checked_sub(1)),
            _ => None,
        };
        let first = first.filter(|&first| first < levels.len()).ok_or_else(|| {
            let levels = some_of(levels.iter().map(String::as_str), 10);
            fault(format!("{reference} is not one of the levels {levels}, nor a place among them"))
        })?;
        let places = self.places(factor, levels)?;
        Ok(Factor::sorted(
            &places,
            |&place| (place != first, place),
            |&place| levels[place].clone(),
        ))
    }

    fn poly(&self, call: &Expr, x: &Expr, degree: usize) -> Result<Vec<Coded<Operand>>, BadRow> {
        if let Some(Summary::Polynomials(all)) = self.summaries.get(call) {
            let is_kept: Vec<_> =
                all.lines.iter().map(|line| self.lines.binary_search(line).is_ok()).collect();
            return Ok(all.columns.iter().map(|column| column.clone().filter(&is_kept)).collect());
        }
        let (budget, x) = (self.budget, self.numbers(x)?);
        let within = |cause: String| format!("{call}: {cause}");
        budget.foresee_columns(degree, &x, 0).map_err(|cause| BadRow { row: 0, cause })?;
        let power = |k| budget.compute(&x, |x| x.apply("^", &Operand::count(k)).map_err(within));
        (1..=degree).map(power).collect()
    }
}
