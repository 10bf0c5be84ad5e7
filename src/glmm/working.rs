//! The kind `working`: PQL's linearisation of one row.

use super::family::{Formulas, GivenRow, Linearisation, with_formulas};
use super::names::Names;
use super::problem::working_precision;
use super::{Error, Problem, Row};
use crate::catalogue::{Family, Kind, OfWorking};
use crate::numeric::Enclosure;

/// The working response and weight of one row, at its predictor.
#[derive(Clone, Debug)]
pub struct Working {
    family: Family,
    row: GivenRow,
    names: Names,
}

impl Working {
    /// The linearisation of this row, with the canonical link: the logit, or the log for a count.
    pub fn new(row: Row) -> Self {
        let family = if row.is_count { Family::PoissonLog } else { Family::default() };
        Self::of_family(family, row).expect("a row is made within the limits of its canonical link")
    }

    /// The same in any family.
    pub fn of_family(family: Family, row: Row) -> Result<Self, Error> {
        Ok(Self { family, row: row.in_family(family)?, names: Names::of(Kind::Working, family) })
    }
}

impl Problem for Working {
    fn names(&self) -> &Names {
        &self.names
    }

    fn enclose(&self, names: &[&str], bits: u32) -> Result<Vec<Option<Enclosure>>, Error> {
        let row = &self.row;
        let precision = working_precision(bits, row.trials);
        let (eta, Linearisation { probability, weight, residual, variance }) =
            with_formulas!(self.family, |family| {
                (family.eta(&row.predictor, precision), family.linearise(row, precision))
            });
        let value = |(quantity, _)| match quantity {
            OfWorking::Eta | OfWorking::ResponseMean => Some(eta.clone()),
            OfWorking::Probability => Some(probability.clone()),
            OfWorking::Weight => Some(weight.clone()),
            OfWorking::Response => residual.as_ref().map(|residual| &eta + residual),
            OfWorking::ResponseVariance => variance.clone(),
        };
        Ok(self.names.parse(names)?.into_iter().map(value).collect())
    }
}
