//! The rows' log-likelihood, `sum [ y u - m log(1 + e^u) ]` at `u = eta + b`, and its derivatives.

use super::Probabilities;
use crate::catalogue::Family;
use crate::glmm::density::{Kernel, KernelRow, LogSum, Point, RowLikelihood};
use crate::numeric::{Ball, Bound, Real};

/// Past a shift in `b` this long, doubles would saturate, so a point is computed afresh.
const MAX_SHIFT: f64 = 300.0;

/// The binomial family with the logit link.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Logit;

/// The sum over rows of `m` times a function of the row's probabilities.
fn over_trials<T: Real>(point: &Point<Logit, T>, term: impl Fn(&Probabilities<T>) -> T) -> T {
    let terms = point.rows().map(|(row, fitted)| term(fitted).scaled(row.trials as i64));
    terms.reduce(|sum, term| sum + term).unwrap_or_else(|| point.b.int(0))
}

/// The successes, less all trials of the likely rows.
pub(super) fn surplus<T: Real>(point: &Point<Logit, T>) -> i64 {
    let likely = point.rows().filter(|(_, fitted)| fitted.is_likely()).map(|(row, _)| row.trials);
    point.kernel.successes as i64 - likely.sum::<u64>() as i64
}

impl RowLikelihood for Logit {
    const FAMILY: Family = Family::BinomialLogit;
    const HAS_SUCCESSES_APART: bool = true;
    type Fitted<T: Real> = Probabilities<T>;

    fn fitted<T: Real>(&self, _: &KernelRow<T>, u: T) -> Probabilities<T> {
        Probabilities::of(u)
    }

    /// One exponential serves, however many rows there are.
    fn shifted<T: Real>(point: &Point<Self, T>, shift: T) -> Vec<Probabilities<T>> {
        if shift.rough().abs() > MAX_SHIFT {
            return point.kernel.at(shift + &point.b).fitted;
        }
        let growth = shift.exp();
        point.fitted.iter().map(|fitted| fitted.tilted(&growth).0).collect()
    }

    /// A row is `y u + m log q`, or if likely `(y - m) u + m log p`. Either way the logarithm is of
    /// a number near or above 1/2.
    fn log_likelihood<T: Real>(point: &Point<Self, T>) -> LogSum<T> {
        let mut linear = point.b.int(0);
        for (row, fitted) in point.rows() {
            let count = row.successes.clone()
                - point.b.int(if fitted.is_likely() { row.trials as i64 } else { 0 });
            linear.add_product(&count, &(row.eta.clone() + &point.b));
        }
        let larger = point.rows().map(|(row, fitted)| {
            (if fitted.is_likely() { &fitted.p } else { &fitted.q }.clone(), row.trials)
        });
        LogSum::of_powers(linear, larger, 1.0)
    }

    /// `sum (y - m p)`. A likely row enters as `(y - m) + m q`, which keeps a tiny `q` whole.
    fn residual<T: Real>(point: &Point<Self, T>) -> T {
        let rest = over_trials(point, |f| if f.is_likely() { f.q.clone() } else { -f.p.clone() });
        rest + point.b.int(surplus(point))
    }

    /// `sum m p q`.
    fn weight<T: Real>(point: &Point<Self, T>) -> T {
        over_trials(point, Probabilities::variance)
    }

    fn third_derivative<T: Real>(point: &Point<Self, T>) -> T {
        over_trials(point, |fitted| fitted.variance() * (fitted.p.clone() - &fitted.q))
    }

    /// The ratio is `exp(slope d - d^2 / (2 tau^2))`, times the `m`-th power of the factor by which
    /// each row's larger probability has changed.
    fn ratios<T: Real>(point: &Point<Self, T>) -> impl Fn(T) -> (T, Vec<Probabilities<T>>) {
        let per_variance = point.kernel.tau2.clone().recip();
        let slope = point.b.int(surplus(point)) - point.b.times(&per_variance);
        let half_per_variance = per_variance.halved();
        move |shift| {
            let size = shift.rough().abs();
            if size > MAX_SHIFT {
                let moved = point.moved(shift);
                return (moved.log_kernel().ratio(&point.log_kernel()), moved.fitted);
            }
            let exponent = (slope.clone() - half_per_variance.times(&shift)) * &shift;
            let growth = shift.exp();
            let mut moved = Vec::with_capacity(point.fitted.len());
            let changes = point.rows().map(|(row, fitted)| {
                let (tilted, q_change) = fitted.tilted(&growth);
                moved.push(tilted);
                (if fitted.is_likely() { q_change * &growth } else { q_change }, row.trials)
            });
            let LogSum { log, factor } = LogSum::of_powers(exponent, changes, 1.0 + size);
            (log.exp() * factor, moved)
        }
    }

    /// `(p q)' = p q (q - p)`, and `(p q)'' = p q (1 - 6 p q)`.
    fn row_derivatives<T: Real>(
        &self,
        row: &KernelRow<T>,
        fitted: &Probabilities<T>,
        order: usize,
    ) -> (T, Vec<T>) {
        let (Probabilities { p, q }, variance) = (fitted, fitted.variance());
        let trials = p.int(row.trials as i64);
        let score = row.successes.times(q) - (trials.clone() - &row.successes) * p;
        let mut weights = vec![trials * &variance];
        weights.extend((order >= 1).then(|| (q.clone() - p) * &weights[0]));
        weights.extend((order >= 2).then(|| (variance.scaled(-6) + p.int(1)) * &weights[0]));
        (score, weights)
    }

    /// `b = tau^2 sum (y - m p)` at the mode.
    fn mode_bracket(kernel: &Kernel<Self, f64>) -> (f64, f64) {
        let reach = kernel.reach();
        let (successes, trials) = (kernel.successes as f64, kernel.trials() as f64);
        ((kernel.tau2 * (successes - trials)).max(-reach), (kernel.tau2 * successes).min(reach))
    }

    /// `|(p q)'| <= p q`.
    fn curvature_rate(_: &Point<Self, Ball>) -> Bound {
        Bound::ONE
    }
}
