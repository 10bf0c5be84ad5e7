//! The kind `working`: PQL's linearisation of one row.

use super::problem::{unknown_quantity, working_precision};
use super::{Error, Problem, Row};
use crate::numeric::Number;

const NAMES: [&str; 6] =
    ["eta", "probability", "weight", "response", "response_mean", "response_variance"];

/// The working response and weight of one row, at its predictor.
#[derive(Clone, Debug)]
pub struct Working(Row);

impl Working {
    /// The linearisation of this row.
    pub fn new(row: Row) -> Self {
        Self(row)
    }
}

impl Problem for Working {
    fn quantities(&self) -> Vec<String> {
        NAMES.map(String::from).into()
    }

    fn enclose(&self, names: &[&str], bits: u32) -> Result<Vec<Option<Number>>, Error> {
        let Row { successes, trials, predictor } = &self.0;
        let precision = working_precision(bits, *trials);
        let (eta, [p, q]) = (predictor.eta_number(precision), predictor.chances(precision));
        let weight = &p * &q * *trials as i64;
        // `y - m p`, in a form that keeps a tiny p or q whole.
        let residual = &q * *successes as i64 - &p * (trials - successes) as i64;
        let value = |&name: &&str| {
            Ok(Some(match name {
                "eta" | "response_mean" => eta.clone(),
                "probability" => p.clone(),
                "weight" => weight.clone(),
                "response" => &eta + &residual / &weight,
                "response_variance" => Number::from(1) / &weight,
                _ => return Err(unknown_quantity(name)),
            }))
        };
        names.iter().map(value).collect()
    }
}
