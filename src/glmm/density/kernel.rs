//! One group's log density in the random intercept `b`, and its derivatives:
//!
//! ```text
//! l(b) = sum_i log f(y_i | eta_i + b) - b^2 / (2 tau^2)
//! ```
//!
//! The family gives `log f`, which must be concave, and leaves out its constant.

use super::LogSum;
use crate::catalogue::Family;
use crate::numeric::{Ball, Bound, Real};

/// This far past every row's predictor, each link has settled in doubles.
const SETTLED: f64 = 80.0;

/// Which weight stands in the curvature. With the canonical link they are the same.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Curvature {
    /// Minus the second derivative of `log f`.
    Observed,
    /// Its mean over the outcomes: Fisher's weight.
    Expected,
}

impl Curvature {
    /// The observed one wherever the two are the same.
    pub fn in_family(self, family: Family) -> Self {
        if family.is_canonical() { Self::Observed } else { self }
    }
}

/// A row of a [`Kernel`].
#[derive(Clone, Debug)]
pub(crate) struct KernelRow<T> {
    /// Or the count. Not always whole with the logit, whose limit over infinitely many clusters has expected counts.
    pub successes: T,
    pub trials: u64,
    pub eta: T,
}

/// The function `l` of a group with at least one row.
#[derive(Clone, Debug)]
pub(crate) struct Kernel<F, T> {
    pub family: F,
    pub rows: Vec<KernelRow<T>>,
    /// The sum of the rows' successes, which is always whole.
    pub successes: u64,
    /// May be zero, but only for what does not involve the prior.
    pub tau2: T,
}

/// A kernel at one value of `b`.
#[derive(Clone)]
pub(crate) struct Point<'k, F: RowLikelihood, T: Real> {
    pub kernel: &'k Kernel<F, T>,
    pub b: T,
    /// Each row at `u = eta + b`.
    pub fitted: Vec<F::Fitted<T>>,
}

/// A row at one predictor `u`, for each of its trials.
///
/// Its score, the derivative of `log f` in `u`, is `y - m mean`, or else `-m mean`: see
/// [`RowLikelihood::HAS_SUCCESSES_APART`]. Its weight is minus the second derivative, `m` times that of `mean`.
pub(crate) trait PerTrial<S> {
    fn mean(&self) -> &S;
    /// `factor` times the weight of one trial.
    fn weight_times(&self, factor: &S) -> S;
}

/// A family's `log f`, summed over a group's rows, in doubles or in balls.
pub(crate) trait RowLikelihood: Copy + Send + Sync {
    const FAMILY: Family;
    /// Whether the score has the successes as a term of its own, beside the mean.
    const HAS_SUCCESSES_APART: bool;
    /// What a row keeps of its predictor, so that nothing costly is computed twice.
    type Fitted<T: Real>: Clone + PerTrial<T>;

    fn fitted<T: Real>(&self, row: &KernelRow<T>, u: T) -> Self::Fitted<T>;
    /// The rows at `b + shift`.
    fn shifted<T: Real>(point: &Point<Self, T>, shift: T) -> Vec<Self::Fitted<T>>;

    /// The sum of `log f`.
    fn log_likelihood<T: Real>(point: &Point<Self, T>) -> LogSum<T>;
    /// Its first derivative in `b`.
    fn residual<T: Real>(point: &Point<Self, T>) -> T;
    /// Minus its second, `W`.
    fn weight<T: Real>(point: &Point<Self, T>) -> T;
    /// Its third.
    fn third_derivative<T: Real>(point: &Point<Self, T>) -> T;
    /// The function from `d` to `exp(l(b + d) - l(b))` and the rows at `b + d`.
    fn ratios<T: Real>(point: &Point<Self, T>) -> impl Fn(T) -> (T, Vec<Self::Fitted<T>>);

    /// One row's score, and its weight followed by that many derivatives of it in `u`.
    fn row_derivatives<T: Real>(
        &self,
        row: &KernelRow<T>,
        fitted: &Self::Fitted<T>,
        order: usize,
    ) -> (T, Vec<T>);

    /// One row's Fisher weight, followed by that many derivatives of it in `u`.
    fn expected_weights<T: Real>(
        &self,
        row: &KernelRow<T>,
        fitted: &Self::Fitted<T>,
        order: usize,
    ) -> Vec<T> {
        self.row_derivatives(row, fitted, order).1
    }

    /// Pearson's statistic of the rows that were merged into this one, and its derivative in `u`. `scatter` is
    /// what merging took from `(y - m p)^2`.
    fn pearson<T: Real>(
        &self,
        row: &KernelRow<T>,
        fitted: &Self::Fitted<T>,
        scatter: &T,
    ) -> [T; 2] {
        self.canonical_pearson(row, fitted, scatter)
    }

    /// The same with the canonical link: `(score^2 + scatter) / w`.
    fn canonical_pearson<T: Real>(
        &self,
        row: &KernelRow<T>,
        fitted: &Self::Fitted<T>,
        scatter: &T,
    ) -> [T; 2] {
        let (score, weights) = self.row_derivatives(row, fitted, 1);
        let per_weight = weights[0].clone().recip();
        let pearson = (score.times(&score) + scatter) * &per_weight;
        let derivative = -(per_weight * &weights[1] * &pearson) - score.scaled(2);
        [pearson, derivative]
    }

    /// Two values of `b` with the mode between them, as far as doubles can tell.
    fn mode_bracket(kernel: &Kernel<Self, f64>) -> (f64, f64);
    /// Bounds `|l'''| / |l''|` at every `b`.
    fn curvature_rate(point: &Point<Self, Ball>) -> Bound;
}

impl<F: RowLikelihood, T: Real> Kernel<F, T> {
    pub fn trials(&self) -> u64 {
        self.rows.iter().map(|row| row.trials).sum()
    }

    /// The trials, or the count if that is more.
    pub fn size(&self) -> u64 {
        self.trials().max(self.successes)
    }

    /// A size of `b` past which every row has settled.
    pub fn reach(&self) -> f64 {
        SETTLED + self.rows.iter().map(|row| row.eta.rough().abs()).fold(0.0, f64::max)
    }

    pub fn at(&self, b: T) -> Point<'_, F, T> {
        let fitted =
            self.rows.iter().map(|row| self.family.fitted(row, row.eta.clone() + &b)).collect();
        Point { kernel: self, b, fitted }
    }
}

impl<F: RowLikelihood, T: Real> Point<'_, F, T> {
    /// The point at `b + shift`.
    pub fn moved(&self, shift: T) -> Self {
        Point { kernel: self.kernel, b: self.b.clone() + &shift, fitted: F::shifted(self, shift) }
    }

    pub fn rows(&self) -> impl Iterator<Item = (&KernelRow<T>, &F::Fitted<T>)> {
        self.kernel.rows.iter().zip(&self.fitted)
    }

    /// `l` itself.
    pub fn log_kernel(&self) -> LogSum<T> {
        let LogSum { log, factor } = F::log_likelihood(self);
        LogSum { log: log - (self.b.times(&self.b) / &self.kernel.tau2).halved(), factor }
    }

    /// `l'`.
    pub fn score(&self) -> T {
        F::residual(self) - self.b.clone() / &self.kernel.tau2
    }

    /// `l''`, which is below zero everywhere.
    pub fn curvature(&self) -> T {
        -(F::weight(self) + self.kernel.tau2.clone().recip())
    }

    /// `-l''`, or what stands for it with Fisher's weights.
    pub fn information(&self, curvature: Curvature) -> T {
        if curvature.in_family(F::FAMILY) == Curvature::Observed {
            return -self.curvature();
        }
        let weights = self
            .rows()
            .flat_map(|(row, fitted)| self.kernel.family.expected_weights(row, fitted, 0));
        weights.fold(self.kernel.tau2.clone().recip(), |sum, weight| sum + weight)
    }
}

/// `1 / sqrt(2 pi tau^2)`.
pub(crate) fn prior_height<T: Real>(tau2: &T) -> T {
    (T::pi(tau2.precision()).scaled(2) * tau2).sqrt().recip()
}
