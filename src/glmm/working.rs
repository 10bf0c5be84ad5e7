//! The kind `working`: PQL's linearisation of one row.

use super::family::{Formulas, Linearisation, with_formulas};
use super::names::Names;
use super::problem::working_precision;
use super::{Error, Problem, Row};
use crate::catalogue::{Family, Kind, OfWorking};
use crate::numeric::Enclosure;

/// The working response and weight of one row, at its predictor.
#[derive(Clone, Debug)]
pub struct Working {
    family: Family,
    row: Row,
    names: Names,
}

impl Working {
    /// The linearisation of this row.
    pub fn new(row: Row) -> Self {
        Self { family: Family::default(), row, names: Names::of(Kind::Working) }
    }
}

impl Problem for Working {
    fn names(&self) -> &Names {
        &self.names
    }

    fn enclose(&self, names: &[&str], bits: u32) -> Result<Vec<Option<Enclosure>>, Error> {
        let row = &self.row.0;
        let precision = working_precision(bits, row.trials);
        let (eta, Linearisation { probability, score, weight }) =
            with_formulas!(self.family, |family| {
                (family.eta(&row.predictor, precision), family.linearise(row, precision))
            });
        let value = |(quantity, _)| match quantity {
            OfWorking::Eta | OfWorking::ResponseMean => eta.clone(),
            OfWorking::Probability => probability.clone(),
            OfWorking::Weight => weight.clone(),
            OfWorking::Response => &eta + &score / &weight,
            OfWorking::ResponseVariance => Enclosure::from(1) / &weight,
        };
        Ok(self.names.parse(names)?.into_iter().map(value).map(Some).collect())
    }
}
