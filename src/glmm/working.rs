//! The kind `working`: PQL's linearisation of one row.

use super::family::{Formulas, Linearisation, with_formulas};
use super::problem::{unknown_quantity, working_precision};
use super::{Error, Problem, Row};
use crate::catalogue::Family;
use crate::numeric::Enclosure;

const NAMES: [&str; 6] =
    ["eta", "probability", "weight", "response", "response_mean", "response_variance"];

/// The working response and weight of one row, at its predictor.
#[derive(Clone, Debug)]
pub struct Working {
    family: Family,
    row: Row,
}

impl Working {
    /// The linearisation of this row.
    pub fn new(row: Row) -> Self {
        Self { family: Family::default(), row }
    }
}

impl Problem for Working {
    fn quantities(&self) -> Vec<String> {
        NAMES.map(String::from).into()
    }

    fn enclose(&self, names: &[&str], bits: u32) -> Result<Vec<Option<Enclosure>>, Error> {
        let row = &self.row.0;
        let precision = working_precision(bits, row.trials);
        let (eta, Linearisation { probability, score, weight }) =
            with_formulas!(self.family, |family| {
                (family.eta(&row.predictor, precision), family.linearise(row, precision))
            });
        let value = |&name: &&str| {
            Ok(Some(match name {
                "eta" | "response_mean" => eta.clone(),
                "probability" => probability.clone(),
                "weight" => weight.clone(),
                "response" => &eta + &score / &weight,
                "response_variance" => Enclosure::from(1) / &weight,
                _ => return Err(unknown_quantity(name)),
            }))
        };
        names.iter().map(value).collect()
    }
}
