//! The rows' log-likelihood and its derivatives, from their factors'.

use super::factor::{Derivatives, Factor, LOG_BASE, Value};
use crate::catalogue::Family;
use crate::glmm::density::{Kernel, KernelRow, LogSum, PerTrial, Point, RowLikelihood};
use crate::numeric::{Ball, Bound, Real, Semiring};

/// No factor's `|w'|` exceeds its `w` by more than this: see `curvature_rate`.
const THIRD_DERIVATIVE: u64 = 4;

/// A family whose row is a product of two factors.
pub(crate) trait Factored: Copy + Send + Sync {
    const FAMILY: Family;
    /// The rising factor, and the falling one.
    const FACTORS: [Factor; 2];

    /// The factors' powers. A row's successes are whole here, and so exact in a double.
    fn powers<T: Real>(row: &KernelRow<T>) -> [u64; 2] {
        let successes = row.successes.rough() as u64;
        assert!(successes as f64 == row.successes.rough(), "only the logit has expected counts");
        [successes, if Self::FAMILY.is_binomial() { row.trials - successes } else { row.trials }]
    }
}

/// A row's score is `-m mean`, and its weight `m weight`.
#[derive(Clone)]
pub(crate) struct Rates<T> {
    pub mean: T,
    pub weight: T,
}

impl<S: Semiring> PerTrial<S> for Rates<S> {
    #[inline]
    fn mean(&self) -> &S {
        &self.mean
    }

    #[inline]
    fn weight_times(&self, factor: &S) -> S {
        factor.times(&self.weight)
    }
}

/// A row at one predictor.
#[derive(Clone)]
pub(crate) struct Fitted<T> {
    u: T,
    /// Of the factors whose power is not zero.
    values: [Option<Value<T>>; 2],
    pub(super) rates: Rates<T>,
}

impl<S: Semiring> PerTrial<S> for Fitted<S> {
    fn mean(&self) -> &S {
        self.rates.mean()
    }

    fn weight_times(&self, factor: &S) -> S {
        self.rates.weight_times(factor)
    }
}

/// One factor of one row, at a point.
pub(super) struct Part<'a, T> {
    pub factor: Factor,
    pub power: u64,
    pub row: usize,
    pub u: &'a T,
    pub value: &'a Value<T>,
}

impl<T: Real> Fitted<T> {
    fn parts<F: Factored>(
        &self,
        row: &KernelRow<T>,
        at: usize,
    ) -> impl Iterator<Item = Part<'_, T>> + use<'_, F, T> {
        let sides = F::FACTORS.into_iter().zip(F::powers(row)).zip(&self.values);
        sides.filter_map(move |((factor, power), value)| {
            Some(Part { factor, power, row: at, u: &self.u, value: value.as_ref()? })
        })
    }

    /// The derivatives of both factors, even of one whose power is zero.
    fn both<F: Factored>(&self) -> [Derivatives<T>; 2] {
        [0, 1].map(|side| match &self.values[side] {
            Some(value) => value.derivatives.clone(),
            None => F::FACTORS[side].at(&self.u).derivatives,
        })
    }
}

/// Every factor of every row.
pub(super) fn parts<'a, F: Factored, T: Real>(
    point: &'a Point<F, T>,
) -> impl Iterator<Item = Part<'a, T>> {
    point.rows().enumerate().flat_map(|(at, (row, fitted))| fitted.parts::<F>(row, at))
}

/// The sum over all factors of their power times a function of them.
fn over_parts<F: Factored, T: Real>(point: &Point<F, T>, term: impl Fn(&Part<T>) -> T) -> T {
    let terms = parts(point).map(|part| term(&part).scaled(part.power as i64));
    terms.reduce(|sum, term| sum + term).unwrap_or_else(|| point.b.int(0))
}

impl<F: Factored> RowLikelihood for F {
    const FAMILY: Family = <F as Factored>::FAMILY;
    const HAS_SUCCESSES_APART: bool = false;
    type Fitted<T: Real> = Fitted<T>;

    fn fitted<T: Real>(&self, row: &KernelRow<T>, u: T) -> Fitted<T> {
        let powers = F::powers(row);
        let values = [0, 1].map(|side| (powers[side] > 0).then(|| F::FACTORS[side].at(&u)));
        let per_trial = |derivative: fn(&Derivatives<T>) -> &T| {
            let terms = values.iter().zip(powers).filter_map(|(value, power)| {
                Some(derivative(&value.as_ref()?.derivatives).clone().scaled(power as i64))
            });
            let sum = terms.reduce(|sum, term| sum + term).unwrap_or_else(|| u.int(0));
            if row.trials == 1 { sum } else { sum / u.int(row.trials as i64) }
        };
        let rates = Rates { mean: -per_trial(|at| &at.slope), weight: per_trial(|at| &at.weight) };
        Fitted { u, values, rates }
    }

    fn shifted<T: Real>(point: &Point<Self, T>, shift: T) -> Vec<Fitted<T>> {
        point.kernel.at(shift + &point.b).fitted
    }

    fn log_likelihood<T: Real>(point: &Point<Self, T>) -> LogSum<T> {
        let bases = parts(point).filter_map(|part| Some((part.value.base.clone()?, part.power)));
        // Twice the size, so that the quotient of two products does not overflow either.
        LogSum::of_powers(over_parts(point, |part| part.value.log.clone()), bases, 2.0 * LOG_BASE)
    }

    fn residual<T: Real>(point: &Point<Self, T>) -> T {
        over_parts(point, |part| part.value.derivatives.slope.clone())
    }

    fn weight<T: Real>(point: &Point<Self, T>) -> T {
        over_parts(point, |part| part.value.derivatives.weight.clone())
    }

    fn third_derivative<T: Real>(point: &Point<Self, T>) -> T {
        -over_parts(point, |part| part.factor.weights(part.u, &part.value.derivatives, 1).remove(1))
    }

    fn ratios<T: Real>(point: &Point<Self, T>) -> impl Fn(T) -> (T, Vec<Fitted<T>>) {
        let centre = point.log_kernel();
        move |shift| {
            let moved = point.moved(shift);
            let LogSum { log, factor } = moved.log_kernel();
            ((centre.log.clone() - log).exp_minus() * (factor / &centre.factor), moved.fitted)
        }
    }

    fn row_derivatives<T: Real>(
        &self,
        row: &KernelRow<T>,
        fitted: &Fitted<T>,
        order: usize,
    ) -> (T, Vec<T>) {
        let mut weights = vec![fitted.u.int(0); order + 1];
        for Part { factor, power, u, value, .. } in fitted.parts::<F>(row, 0) {
            for (sum, own) in weights.iter_mut().zip(factor.weights(u, &value.derivatives, order)) {
                *sum += &own.scaled(power as i64);
            }
        }
        (-fitted.rates.mean.clone().scaled(row.trials as i64), weights)
    }

    /// With the factors' slopes `r` and `s` it is `-m r s`: `m p'^2 / (p q)`, or `m lambda`. Each
    /// slope's derivative is minus its factor's weight.
    fn expected_weights<T: Real>(
        &self,
        row: &KernelRow<T>,
        fitted: &Fitted<T>,
        order: usize,
    ) -> Vec<T> {
        let both = fitted.both::<F>();
        let [r, s] = [0, 1].map(|side| &both[side].slope);
        let [v, w] = [0, 1]
            .map(|side| F::FACTORS[side].weights(&fitted.u, &both[side], order.saturating_sub(1)));
        let derivative = |order| match order {
            0 => -r.times(s),
            1 => v[0].times(s) + w[0].times(r),
            _ => v[1].times(s) + w[1].times(r) - v[0].times(&w[0]).scaled(2),
        };
        (0..=order).map(|order| derivative(order).scaled(row.trials as i64)).collect()
    }

    /// For `y` successes and `f` failures, `m` times it is `(y^2 + scatter) q/p + (f^2 + scatter) p/q +
    /// 2 (scatter - y f)`, where `q/p = -r/s` has the derivative `(s - r) q/p`. An outcome that did
    /// not occur adds nothing, however unlikely the other is.
    fn pearson<T: Real>(&self, row: &KernelRow<T>, fitted: &Fitted<T>, scatter: &T) -> [T; 2] {
        if !<F as Factored>::FAMILY.is_binomial() {
            return self.canonical_pearson(row, fitted, scatter);
        }
        let slopes = fitted.both::<F>().map(|at| at.slope);
        let counts = F::powers(row).map(|power| scatter.int(power as i64));
        let mut sum = (scatter.clone() - counts[0].times(&counts[1])).scaled(2);
        let mut derivative = scatter.int(0);
        for (side, count) in counts.iter().enumerate().filter(|(_, count)| !count.is_zero()) {
            let (own, other) = (&slopes[side], &slopes[1 - side]);
            let term = -(count.times(count) + scatter) * own / other;
            derivative.add_product(&term, &(other.clone() - own));
            sum += &term;
        }
        [sum, derivative].map(|total| total / scatter.int(row.trials as i64))
    }

    /// Past `reach`, every factor that pulls outward has settled.
    fn mode_bracket(kernel: &Kernel<Self, f64>) -> (f64, f64) {
        let reach = kernel.reach();
        (-reach, reach)
    }

    /// `|w'| <= w + 4` for every factor:
    ///
    /// | factor | because |
    /// |---|---|
    /// | `e^u`, `exp(-e^u)` | `w' = w` |
    /// | `Phi(x)` | `\|w'\| <= w t`, where `t = x + r` rises. That is below 0.8 for `x <= 0`, and `2 phi(x) (x + 0.8)^2 < 2` beyond |
    /// | `1 - exp(-lambda)` | `\|w'\| <= (3 + lambda) w`, and `w <= 1 / (1 + lambda^2 / 12)` |
    ///
    /// As `-l'' >= 1 / tau^2`, that makes `|l'''| <= c |l''|` with `c = 1 + 4 n tau^2`, where `n` is the
    /// sum of the powers of the last two sorts.
    fn curvature_rate(point: &Point<Self, Ball>) -> Bound {
        let curved = parts(point).filter(|part| !part.factor.is_exponential());
        let powers: u64 = curved.map(|part| part.power).sum();
        point.kernel.tau2.magnitude() * powers * THIRD_DERIVATIVE + Bound::ONE
    }
}
