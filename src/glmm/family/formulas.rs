//! All that a family gives to the kinds of question, beyond a group's density.

use rug::Rational;

use super::{GivenRow, Scale};
use crate::glmm::density::{Kernel, KernelRow, Quadrature};
use crate::numeric::{Ball, Enclosure, Exact};

/// A group in exact terms: rows sorted by predictor, no two with the same, and `tau^2 > 0`.
#[derive(Clone, Copy)]
pub(crate) struct ExactKernel<'a> {
    pub rows: &'a [GivenRow],
    pub tau2: &'a Rational,
}

/// Those derivatives of `l` that are rational at some point.
#[derive(Default)]
pub(crate) struct ExactDerivatives {
    pub score: Option<Rational>,
    pub curvature: Option<Rational>,
    pub third_derivative: Option<Rational>,
}

/// One row at its own predictor, with no random intercept.
pub(crate) struct Linearisation {
    pub probability: Enclosure,
    /// The score in eta, and Fisher's weight.
    pub score: Enclosure,
    pub weight: Enclosure,
}

/// The marginal mean `m(eta)` at one predictor, exactly or by an approximation.
#[derive(Clone)]
pub(crate) struct Averaged {
    pub probability: Enclosure,
    /// The link of `m`, less eta.
    pub shift: Enclosure,
    /// The derivative of the link of `m` in eta.
    pub slope_factor: Enclosure,
}

/// Outcomes of a cluster that share their log density in `b`, up to a constant.
pub(crate) struct OutcomeClass {
    /// The successes in all rows.
    pub total: u64,
    /// For each row, the mean of its successes and of their square over the class.
    pub moments: Vec<[Ball; 2]>,
    /// The class's probability, over the likelihood of a kernel with those mean successes.
    pub multiplicity: Ball,
}

/// A response distribution with its link.
pub(crate) trait Formulas: Quadrature {
    /// The link of a probability, if that is rational.
    fn rational_link(&self, probability: &Rational) -> Option<Exact>;
    /// Encloses the link of a probability.
    fn link(&self, probability: &Rational, precision: u32) -> Ball;

    /// The part of the log-likelihood that depends on the `(successes, trials)` alone.
    fn constant(&self, counts: impl Iterator<Item = (u64, u64)>, precision: u32) -> Ball;
    /// The highest log-likelihood that any predictors give, with that constant.
    fn saturated(&self, counts: impl Iterator<Item = (u64, u64)>, precision: u32) -> Ball;

    /// The point about which the density is symmetric. It is a proved fact, so `None` must mean
    /// that there is none.
    fn symmetry_point(&self, kernel: ExactKernel) -> Option<Rational>;
    /// The derivatives at `b` that are known to be rational. No ball settles a zero or a tie, so
    /// a case that is missed can cost a proof, but never a digit.
    fn exact_derivatives(&self, kernel: ExactKernel, b: &Rational) -> ExactDerivatives;

    fn linearise(&self, row: &GivenRow, precision: u32) -> Linearisation;

    /// `m(eta)` for tau above zero, and the variance over `b` of the conditional mean.
    fn marginal(&self, at: &Scale, tau2: &Rational, bits: u32) -> (Averaged, Enclosure);
    /// `m(eta)` to second order in tau.
    fn taylor(&self, at: &Scale, tau2: &Rational, precision: u32) -> Averaged;
    /// The series for `m(eta)` through `tau^order`.
    fn series(&self, at: &Scale, tau2: &Rational, order: u32, precision: u32) -> Enclosure;

    /// All outcomes of rows with these trials and predictors.
    fn outcome_classes(&self, rows: &[KernelRow<Ball>]) -> Vec<OutcomeClass>;

    fn eta_ball(&self, predictor: &Scale, precision: u32) -> Ball {
        match predictor {
            Scale::Eta(eta) => Ball::rational(eta.rational(), precision),
            Scale::Probability(p) => self.link(p.rational(), precision),
        }
    }

    /// Eta, exactly where it is rational.
    fn eta(&self, predictor: &Scale, precision: u32) -> Enclosure {
        match predictor {
            Scale::Eta(eta) => eta.into(),
            Scale::Probability(p) => self.link(p.rational(), precision).into(),
        }
    }

    /// The kernel of these rows.
    fn kernel(&self, rows: &[GivenRow], tau2: &Rational, precision: u32) -> Kernel<Self, Ball> {
        let row = |row: &GivenRow| KernelRow {
            successes: Ball::integer(row.successes as i64, precision),
            trials: row.trials,
            eta: self.eta_ball(&row.predictor, precision),
        };
        Kernel {
            family: *self,
            rows: rows.iter().map(row).collect(),
            successes: rows.iter().map(|row| row.successes).sum(),
            tau2: Ball::rational(tau2, precision),
        }
    }
}
