//! The successes and the trials of each row, from a formula's left side and its weights.

use rug::Rational;

use super::coded::{BadRow, Coded};
use super::column::FOR_COUNTS;
use super::formula::{Expr, Response};
use super::frame::Frame;
use super::operand::Operand;
use crate::catalogue::limits::MAX_TRIALS;
use crate::numeric::Exact;

/// A proportion times its trials may miss a whole number by this much, as in R's `binomial()`.
const COUNT_TOLERANCE: (u32, u32) = (1, 1000);

impl Frame<'_> {
    /// Whether each row has a trial. The proportion of one that has none may be 0/0, and is not looked at.
    pub fn has_trials(&self, response: &Response) -> Result<Coded<bool>, BadRow> {
        Ok(match response {
            Response::Single(_) => Coded::repeat(true, self.rows()),
            Response::Proportion { trials, .. } => self.counts(trials, "weights")?.map(|&n| n > 0),
            Response::Counts { .. } => self.response(response, None)?.map(|&(_, n)| n > 0),
        })
    }

    /// What R takes for a success in a factor of two levels, unless the values say so themselves.
    pub fn second_level(&self, response: &Response) -> Option<String> {
        let (Response::Single(outcome) | Response::Proportion { outcome, .. }) = response else {
            return None;
        };
        let column = self.column(outcome).filter(|column| column.outcomes().is_err())?;
        let [_, second] = column.factor().ok()?.labels.try_into().ok()?;
        Some(second)
    }

    /// The successes and the trials of each row.
    pub fn response(
        &self,
        response: &Response,
        success: Option<&str>,
    ) -> Result<Coded<(u64, u64)>, BadRow> {
        self.budget.briefly(|| match response {
            Response::Single(outcome) => {
                Ok(self.outcomes(outcome, success)?.map(|&success| (u64::from(success), 1)))
            }
            Response::Proportion { outcome, trials } => {
                let trials = self.counts(trials, "weights")?;
                self.proportions(outcome, success)?.zip(&trials).try_map(
                    |&(proportion, &trials)| {
                        let successes = successes_of(proportion, trials);
                        Ok((
                            successes.map_err(|why| format!("the response {outcome} {why}"))?,
                            trials,
                        ))
                    },
                )
            }
            Response::Counts { successes, failures } => {
                let (successes, failures) =
                    (self.counts(successes, "successes")?, self.counts(failures, "failures")?);
                successes.zip(&failures).try_map(|&(&successes, &failures)| {
                    match successes + failures {
                        trials @ ..=MAX_TRIALS => Ok((successes, trials)),
                        trials => {
                            Err(format!("{trials} trials are past the limit of {MAX_TRIALS} a row"))
                        }
                    }
                })
            }
        })
    }

    /// The count of each row, as the successes of one trial, which is how a design holds it.
    pub fn poisson_counts(&self, count: &Expr) -> Result<Coded<(u64, u64)>, BadRow> {
        self.budget.briefly(|| Ok(self.counts(count, "counts")?.map(|&count| (count, 1))))
    }

    fn outcomes(&self, outcome: &Expr, success: Option<&str>) -> Result<Coded<bool>, BadRow> {
        match (self.column(outcome), success) {
            (Some(column), Some(success)) => column.equals(success),
            (Some(column), None) => column.outcomes(),
            (None, _) => self.numbers(outcome)?.try_map(|number| match number.value.to_u64() {
                Some(count @ (0 | 1)) => Ok(count == 1),
                _ => Err(format!(
                    "the response {outcome} is {}, not 0 or 1; {FOR_COUNTS}",
                    number.entry()
                )),
            }),
        }
    }

    fn proportions(&self, outcome: &Expr, success: Option<&str>) -> Result<Coded<Operand>, BadRow> {
        if success.is_some() || self.column(outcome).is_some_and(|column| !column.has_numbers()) {
            let outcomes =
                self.outcomes(outcome, success).map_err(|BadRow { row, cause }| BadRow {
                    row,
                    cause: format!("{cause}; write a proportion as a plain number from 0 to 1"),
                })?;
            return Ok(outcomes.map(|&success| success.into()));
        }
        self.numbers(outcome)
    }

    fn counts(&self, expr: &Expr, role: &str) -> Result<Coded<u64>, BadRow> {
        self.numbers(expr)?.try_map(|number| {
            let count = number.value.to_u64().filter(|&count| count <= MAX_TRIALS);
            count.ok_or_else(|| {
                format!(
                    "the {role}, {expr}, come to {}: not a whole number from 0 to {MAX_TRIALS}",
                    number.entry()
                )
            })
        })
    }
}

fn successes_of(proportion: &Operand, trials: u64) -> Result<u64, String> {
    let share = proportion.value.rational();
    if share.is_negative() || *share > 1 {
        return Err(format!(
            "is {}, but with weights it is a proportion, from 0 to 1",
            proportion.entry()
        ));
    }
    let product = Rational::from(share * trials);
    let (miss, whole) = product.clone().fract_round(rug::Integer::new());
    whole.to_u64().filter(|_| miss.abs() <= Rational::from(COUNT_TOLERANCE)).ok_or_else(|| {
        format!(
            "is {}, which of {trials} trials is {} successes: not within 0.001 of a whole number; give more decimals, or the counts with cbind()",
            proportion.entry(),
            Exact::from(product).to_f64()
        )
    })
}
