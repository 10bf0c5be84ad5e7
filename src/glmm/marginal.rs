//! The kind `marginal`: `m(eta) = E p(eta + b)`, and its Taylor approximations in tau.

use std::cell::LazyCell;

use super::family::{Averaged, Formulas, with_formulas};
use super::input::check_distinct;
use super::problem::{parse_names, split_index, working_precision};
use super::{Error, Predictor, Problem, Spread};
use crate::catalogue::Family;
use crate::numeric::{Enclosure, Exact};

/// The highest order of a Taylor series.
pub const MAX_TAYLOR_ORDER: u32 = 40;

/// The five quantities that have both an exact value and a Taylor approximation.
#[derive(Clone)]
struct Curve {
    probability: Enclosure,
    logit: Enclosure,
    shift: Enclosure,
    slope_factor: Enclosure,
    slope: Enclosure,
}

type Part = fn(&Curve) -> &Enclosure;

#[derive(Clone, Copy)]
enum Quantity {
    Exact(Part),
    Taylor(Part),
    TaylorError(Part),
    ConditionalProbability,
    ProbabilityVariance,
    Series(u32),
}

const NAMES: [(&str, Quantity); 17] = [
    ("marginal_probability", Quantity::Exact(|curve| &curve.probability)),
    ("marginal_logit", Quantity::Exact(|curve| &curve.logit)),
    ("shift", Quantity::Exact(|curve| &curve.shift)),
    ("slope_factor", Quantity::Exact(|curve| &curve.slope_factor)),
    ("slope", Quantity::Exact(|curve| &curve.slope)),
    ("conditional_probability", Quantity::ConditionalProbability),
    ("probability_variance", Quantity::ProbabilityVariance),
    ("taylor_probability", Quantity::Taylor(|curve| &curve.probability)),
    ("taylor_shift", Quantity::Taylor(|curve| &curve.shift)),
    ("taylor_logit", Quantity::Taylor(|curve| &curve.logit)),
    ("taylor_slope_factor", Quantity::Taylor(|curve| &curve.slope_factor)),
    ("taylor_slope", Quantity::Taylor(|curve| &curve.slope)),
    ("taylor_probability_error", Quantity::TaylorError(|curve| &curve.probability)),
    ("taylor_shift_error", Quantity::TaylorError(|curve| &curve.shift)),
    // Eta cancels from the logit's error, and leaving it out keeps an exact zero exact.
    ("taylor_logit_error", Quantity::TaylorError(|curve| &curve.shift)),
    ("taylor_slope_factor_error", Quantity::TaylorError(|curve| &curve.slope_factor)),
    ("taylor_slope_error", Quantity::TaylorError(|curve| &curve.slope)),
];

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
}

impl Marginal {
    /// The marginal curve at `predictor`, with a conditional slope of 1.
    pub fn new(predictor: Predictor, spread: Spread) -> Self {
        Self { family: Family::default(), predictor, spread, beta1: 1.into(), orders: Vec::new() }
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
        Ok(Self { orders, ..self })
    }

    fn parse(&self, name: &str) -> Option<Quantity> {
        match split_index(name) {
            None => NAMES.iter().find(|(known, _)| *known == name).map(|&(_, quantity)| quantity),
            Some(("taylor_probability", k)) => self
                .orders
                .iter()
                .find(|known| known.to_string() == k)
                .map(|&k| Quantity::Series(k)),
            Some(_) => None,
        }
    }

    fn curve(
        &self,
        eta: &Enclosure,
        Averaged { probability, shift, slope_factor }: Averaged,
    ) -> Curve {
        let slope = &slope_factor * Enclosure::from(&self.beta1);
        Curve { probability, logit: eta + &shift, shift, slope, slope_factor }
    }

    fn values(
        &self,
        family: impl Formulas,
        quantities: &[Quantity],
        bits: u32,
    ) -> Vec<Option<Enclosure>> {
        // The Taylor errors are small differences.
        let bits = bits + 12;
        let (at, tau2, precision) =
            (&self.predictor.0, self.spread.variance(), working_precision(bits, 1));
        let eta = family.eta(at, precision);
        let taylor = self.curve(&eta, family.taylor(at, tau2, precision));
        let exact = LazyCell::new(|| {
            if self.spread.is_zero() {
                return (taylor.clone(), 0.into());
            }
            let (averaged, variance) = family.marginal(at, tau2, bits);
            (self.curve(&eta, averaged), variance)
        });
        let value = |&quantity: &Quantity| match quantity {
            Quantity::Exact(part) => part(&exact.0).clone(),
            Quantity::Taylor(part) => part(&taylor).clone(),
            Quantity::TaylorError(_) if self.spread.is_zero() => 0.into(),
            Quantity::TaylorError(part) => part(&taylor) - part(&exact.0),
            Quantity::ConditionalProbability => family.series(at, tau2, 0, precision),
            Quantity::ProbabilityVariance => exact.1.clone(),
            Quantity::Series(order) => family.series(at, tau2, order, precision),
        };
        quantities.iter().map(value).map(Some).collect()
    }
}

impl Problem for Marginal {
    fn quantities(&self) -> Vec<String> {
        let series = self.orders.iter().map(|k| format!("taylor_probability[{k}]"));
        NAMES.iter().map(|&(name, _)| name.to_owned()).chain(series).collect()
    }

    fn enclose(&self, names: &[&str], bits: u32) -> Result<Vec<Option<Enclosure>>, Error> {
        let quantities = parse_names(names, |name| self.parse(name))?;
        Ok(with_formulas!(self.family, |family| self.values(family, &quantities, bits)))
    }
}
