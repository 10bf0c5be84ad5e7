//! All that a family gives to the kinds of question, beyond a group's density.

use rug::Rational;

use super::{Averaged, ExactDerivatives, GivenRow, Linearisation, OutcomeClass, Scale, binomial};
use crate::glmm::density::{Conditional, Effort, Kernel, KernelRow, Quadrature};
use crate::glmm::problem::working_precision;
use crate::numeric::{Ball, Enclosure, Exact};

/// A group in exact terms: rows sorted by predictor, no two with the same, and `tau^2 > 0`.
#[derive(Clone, Copy)]
pub(crate) struct ExactKernel<'a> {
    pub rows: &'a [GivenRow],
    pub tau2: &'a Rational,
}

/// A response distribution with its link.
pub(crate) trait Formulas: Quadrature {
    /// The link of a probability, if that is rational.
    fn rational_link(&self, probability: &Rational) -> Option<Exact>;
    /// Encloses the link of a probability.
    fn link(&self, probability: &Rational, precision: u32) -> Ball;

    /// The part of the log-likelihood that depends on the `(successes, trials)` alone.
    fn constant(&self, counts: impl Iterator<Item = (u64, u64)>, precision: u32) -> Ball {
        binomial::constant(counts, precision)
    }

    /// The highest log-likelihood that any predictors give, with that constant.
    fn saturated(&self, counts: impl Iterator<Item = (u64, u64)>, precision: u32) -> Ball {
        binomial::saturated(counts, precision)
    }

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
    /// The link of `m(eta)`, exactly where it is zero.
    fn averaged_link(&self, eta: &Enclosure, averaged: &Averaged) -> Enclosure {
        eta + &averaged.shift
    }

    /// The conditional mean at eta, and its even derivatives through `order`.
    fn even_derivatives(&self, at: &Scale, order: u32, precision: u32) -> Vec<Enclosure>;

    /// The series for `m(eta)` through `tau^order`: the `2j`-th derivative has the factor `(tau^2 / 2)^j / j!`.
    fn series(&self, at: &Scale, tau2: &Rational, order: u32, precision: u32) -> Enclosure {
        let (mut sum, mut moment) = (Enclosure::from(0), Rational::from(1));
        for (derivative, j) in self.even_derivatives(at, order, precision).into_iter().zip(1..) {
            sum += &(derivative * Enclosure::from(moment.clone()));
            moment = moment * tau2 / (2 * j);
        }
        sum
    }

    /// All outcomes of binomial rows with these trials and predictors.
    fn outcome_classes(&self, rows: &[KernelRow<Ball>]) -> Vec<OutcomeClass> {
        binomial::every_outcome(rows)
    }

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

/// The log-likelihood without its constant, and the conditional mean, of one row of `[successes, trials]`.
pub(super) fn likelihood_of(
    family: impl Formulas,
    at: &Scale,
    [successes, trials]: [u64; 2],
    tau2: &Rational,
    bits: u32,
) -> (Ball, Ball) {
    let row = GivenRow { successes, trials, predictor: at.clone() };
    let kernel = family.kernel(&[row], tau2, working_precision(bits, trials));
    let conditional = Conditional::new(&kernel, Effort::even(bits), 1);
    (conditional.log_likelihood().value(), conditional.mean())
}
