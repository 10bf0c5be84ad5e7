//! The kind `marginal`: `m(eta) = E p(eta + b)`, and its Taylor approximations in tau.

use std::cell::LazyCell;

use super::family::{Averaged, Formulas, with_formulas};
use super::input::check_distinct;
use super::names::{Asked, Names};
use super::problem::working_precision;
use super::{Error, Predictor, Problem, Spread};
use crate::catalogue::limits::MAX_TAYLOR_ORDER;
use crate::catalogue::{Family, Index, Kind, OfMarginal};
use crate::numeric::{Enclosure, Exact};

/// The five quantities that have both an exact value and a Taylor approximation.
#[derive(Clone)]
struct Curve {
    probability: Enclosure,
    logit: Enclosure,
    shift: Enclosure,
    slope_factor: Enclosure,
    slope: Enclosure,
}

/// The population-averaged probability at one predictor.
///
/// ```
/// use glmm_oracle::{Marginal, Predictor, Problem, Spread};
///
/// let marginal = Marginal::new(Predictor::probability("0.2".parse()?)?, Spread::tau2("0.36".parse()?)?);
/// assert_eq!(marginal.nearest_f64("taylor_shift")?, 0.108);
/// # Ok::<(), glmm_oracle::Error>(())
/// ```
#[derive(Clone, Debug)]
pub struct Marginal {
    family: Family,
    predictor: Predictor,
    spread: Spread,
    beta1: Exact,
    orders: Vec<u32>,
    names: Names,
}

impl Marginal {
    /// The marginal curve at `predictor`, with the logit link and a conditional slope of 1.
    pub fn new(predictor: Predictor, spread: Spread) -> Self {
        Self::of_family(Family::default(), predictor, spread)
            .expect("every predictor suits the logit")
    }

    /// The same in any family.
    pub fn of_family(family: Family, predictor: Predictor, spread: Spread) -> Result<Self, Error> {
        Ok(Self {
            family,
            predictor: predictor.in_family(family)?,
            spread,
            beta1: 1.into(),
            orders: Vec::new(),
            names: Names::of(Kind::Marginal, family),
        })
    }

    /// Sets the conditional slope.
    pub fn with_slope(self, beta1: Exact) -> Self {
        Self { beta1, ..self }
    }

    /// Adds `taylor_probability[k]`, the series through `tau^k`, for each even `k`.
    pub fn with_orders(self, orders: Vec<u32>) -> Result<Self, Error> {
        if let Some(order) = orders.iter().find(|&&k| k % 2 == 1 || k > MAX_TAYLOR_ORDER) {
            return Err(Error::Invalid(format!(
                "a Taylor order is even and at most {MAX_TAYLOR_ORDER}, not {order}"
            )));
        }
        check_distinct("orders", &orders)?;
        Ok(Self { names: self.names.with(Index::Order, &orders), orders, ..self })
    }

    fn curve(&self, family: impl Formulas, eta: &Enclosure, averaged: Averaged) -> Curve {
        let logit = family.averaged_link(eta, &averaged);
        let Averaged { probability, shift, slope_factor } = averaged;
        let slope = &slope_factor * Enclosure::from(&self.beta1);
        Curve { probability, logit, shift, slope, slope_factor }
    }

    fn values(
        &self,
        family: impl Formulas,
        asked: &[Asked<OfMarginal>],
        bits: u32,
    ) -> Vec<Option<Enclosure>> {
        // The Taylor errors are small differences.
        let bits = bits + 12;
        let (at, tau2, precision) =
            (&self.predictor.0, self.spread.variance(), working_precision(bits, 1));
        let eta = family.eta(at, precision);
        let taylor = self.curve(family, &eta, family.taylor(at, tau2, precision));
        let exact = LazyCell::new(|| {
            if self.spread.is_zero() {
                return (taylor.clone(), 0.into());
            }
            let (averaged, variance) = family.marginal(at, tau2, bits);
            (self.curve(family, &eta, averaged), variance)
        });
        let error = |part: fn(&Curve) -> &Enclosure| {
            if self.spread.is_zero() { 0.into() } else { part(&taylor) - part(&exact.0) }
        };
        let value = |&(quantity, order): &Asked<OfMarginal>| match quantity {
            OfMarginal::Probability => exact.0.probability.clone(),
            OfMarginal::Logit => exact.0.logit.clone(),
            OfMarginal::Shift => exact.0.shift.clone(),
            OfMarginal::SlopeFactor => exact.0.slope_factor.clone(),
            OfMarginal::Slope => exact.0.slope.clone(),
            OfMarginal::ConditionalProbability => family.series(at, tau2, 0, precision),
            OfMarginal::ProbabilityVariance => exact.1.clone(),
            OfMarginal::TaylorProbability => taylor.probability.clone(),
            OfMarginal::TaylorShift => taylor.shift.clone(),
            OfMarginal::TaylorLogit => taylor.logit.clone(),
            OfMarginal::TaylorSlopeFactor => taylor.slope_factor.clone(),
            OfMarginal::TaylorSlope => taylor.slope.clone(),
            OfMarginal::ProbabilityError => error(|curve| &curve.probability),
            // Eta cancels from the logit's error, and leaving it out keeps an exact zero exact.
            OfMarginal::ShiftError | OfMarginal::LogitError => error(|curve| &curve.shift),
            OfMarginal::SlopeFactorError => error(|curve| &curve.slope_factor),
            OfMarginal::SlopeError => error(|curve| &curve.slope),
            OfMarginal::Series => family.series(at, tau2, self.orders[order], precision),
        };
        asked.iter().map(value).map(Some).collect()
    }
}

impl Problem for Marginal {
    fn names(&self) -> &Names {
        &self.names
    }

    fn enclose(&self, names: &[&str], bits: u32) -> Result<Vec<Option<Enclosure>>, Error> {
        let asked = self.names.parse(names)?;
        Ok(with_formulas!(self.family, |family| self.values(family, &asked, bits)))
    }
}
