//! The kind `marginal`: `m(eta) = E expit(eta + b)`, and its Taylor approximations in tau.

use std::cell::OnceCell;

use rug::Integer;

use super::conditional::Conditional;
use super::input::check_distinct;
use super::logit::Effort;
use super::problem::{split_index, unknown_quantity, working_precision};
use super::{Error, Group, Predictor, Problem, Row, Spread};
use crate::numeric::{Exact, Number};

/// The highest order of a Taylor series.
pub const MAX_TAYLOR_ORDER: u32 = 40;

/// The five quantities that have both an exact value and a Taylor approximation.
#[derive(Clone)]
struct Curve {
    probability: Number,
    logit: Number,
    shift: Number,
    slope_factor: Number,
    slope: Number,
}

type Part = fn(&Curve) -> &Number;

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
    predictor: Predictor,
    spread: Spread,
    beta1: Exact,
    orders: Vec<u32>,
}

impl Marginal {
    /// The marginal curve at `predictor`, with a conditional slope of 1.
    pub fn new(predictor: Predictor, spread: Spread) -> Self {
        Self { predictor, spread, beta1: 1.into(), orders: Vec::new() }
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

    fn tau2(&self) -> Number {
        self.spread.variance().clone().into()
    }

    fn curve(
        &self,
        probability: Number,
        eta: &Number,
        shift: Number,
        slope_factor: Number,
    ) -> Curve {
        Curve {
            probability,
            logit: eta + &shift,
            shift,
            slope: &slope_factor * Number::from(&self.beta1),
            slope_factor,
        }
    }

    fn taylor(&self, eta: &Number, [p, q]: &[Number; 2]) -> Curve {
        let shift = self.tau2() / 2 * (q - p);
        self.curve(p + p * q * &shift, eta, shift, Number::from(1) - self.tau2() * p * q)
    }

    /// The exact curve and the variance of `expit(eta + b)`, for tau above zero.
    ///
    /// One trial with the rarer outcome has likelihood `r`, which is `m` or `1 - m`. By Stein's
    /// identity its conditional mean is `+-tau^2 m' / r`, and `m' = E p q`. So one pass gives all.
    fn exact(&self, eta: &Number, bits: u32) -> Result<(Curve, Number), Error> {
        let precision = working_precision(bits, 1);
        let upper = eta.to_ball(precision).is_positive();
        let row = Row::new(u64::from(!upper), 1, self.predictor.clone())?;
        let kernel = Group::new(vec![row], self.spread.clone())?.kernel(bits);
        let conditional = Conditional::new(&kernel, Effort::even(bits), 1);
        let likelihood = conditional.log_likelihood();
        let rare = likelihood.log.exp() * likelihood.factor;
        let common = -rare.clone() + 1;
        let sign = if upper { -1 } else { 1 };
        let relative_slope = conditional.mean() / &kernel.tau2 * sign;
        let variance = &rare * (&common - &relative_slope);
        let slope_factor = relative_slope / &common;
        let (probability, shift) = if eta.is_exact_zero() {
            (Number::from(1) / 2, 0.into())
        } else {
            let logit = (&rare / &common).ln() * sign;
            (if upper { common } else { rare }.into(), Number::from(logit) - eta)
        };
        Ok((self.curve(probability, eta, shift, slope_factor.into()), variance.into()))
    }

    /// The sum over even `j <= order` of `expit^(j)(eta) tau^j / (2^(j/2) (j/2)!)`.
    ///
    /// The `j`-th derivative is a form of degree `j + 1` in `p` and `q`, since `p' = pq = -q'`.
    fn series(&self, order: u32, [p, q]: &[Number; 2]) -> Number {
        // `form[a]` is the coefficient of `p^a q^(j + 1 - a)`.
        let mut form = vec![Integer::ZERO, Integer::from(1)];
        let (mut sum, mut moment) = (p.clone(), Number::from(1));
        for j in 1..=order {
            let mut next = vec![Integer::ZERO; form.len() + 1];
            for (a, coefficient) in form.iter().enumerate() {
                next[a] += coefficient * a as u32;
                next[a + 1] -= coefficient * (j - a as u32);
            }
            form = next;
            if j % 2 == 0 {
                moment = moment * self.tau2() / i64::from(j);
                let (mut derivative, mut p_power) = (Number::from(0), Number::from(1));
                for coefficient in &form {
                    derivative = derivative * q + &p_power * Number::Exact(coefficient.into());
                    p_power *= p;
                }
                sum += &(derivative * &moment);
            }
        }
        sum
    }
}

impl Problem for Marginal {
    fn quantities(&self) -> Vec<String> {
        let series = self.orders.iter().map(|k| format!("taylor_probability[{k}]"));
        NAMES.iter().map(|&(name, _)| name.to_owned()).chain(series).collect()
    }

    fn enclose(&self, names: &[&str], bits: u32) -> Result<Vec<Option<Number>>, Error> {
        // The Taylor errors are small differences.
        let bits = bits + 12;
        let precision = working_precision(bits, 1);
        let (eta, chances) =
            (self.predictor.eta_number(precision), self.predictor.chances(precision));
        let taylor = self.taylor(&eta, &chances);
        let cell = OnceCell::new();
        let exact = || {
            let compute = || {
                if self.spread.is_zero() {
                    Ok((taylor.clone(), 0.into()))
                } else {
                    self.exact(&eta, bits)
                }
            };
            cell.get_or_init(compute).as_ref().map_err(Error::clone)
        };
        let value = |&name: &&str| {
            Ok(Some(match self.parse(name).ok_or_else(|| unknown_quantity(name))? {
                Quantity::Exact(part) => part(&exact()?.0).clone(),
                Quantity::Taylor(part) => part(&taylor).clone(),
                Quantity::TaylorError(_) if self.spread.is_zero() => 0.into(),
                Quantity::TaylorError(part) => part(&taylor) - part(&exact()?.0),
                Quantity::ConditionalProbability => chances[0].clone(),
                Quantity::ProbabilityVariance => exact()?.1.clone(),
                Quantity::Series(order) => self.series(order, &chances),
            }))
        };
        names.iter().map(value).collect()
    }
}
