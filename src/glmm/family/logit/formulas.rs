//! The logit's part in each kind of question.

use rug::Rational;

use super::probabilities::at_predictor;
use super::{Logit, marginal, outcomes, rational};
use crate::glmm::density::KernelRow;
use crate::glmm::family::{
    Averaged, ExactDerivatives, ExactKernel, Formulas, GivenRow, Linearisation, OutcomeClass,
    Scale, binomial,
};
use crate::glmm::problem::working_precision;
use crate::numeric::{Ball, Enclosure, Exact};

impl Formulas for Logit {
    /// The logit of any rational but one half is transcendental.
    fn rational_link(&self, probability: &Rational) -> Option<Exact> {
        (*probability.denom() == 2).then(|| 0.into())
    }

    fn link(&self, probability: &Rational, precision: u32) -> Ball {
        Ball::rational(&(probability / Rational::from(1 - probability)), precision).ln()
    }

    fn symmetry_point(&self, kernel: ExactKernel) -> Option<Rational> {
        rational::symmetry_point(kernel)
    }

    fn exact_derivatives(&self, kernel: ExactKernel, b: &Rational) -> ExactDerivatives {
        rational::derivatives(kernel, b)
    }

    fn linearise(&self, row: &GivenRow, precision: u32) -> Linearisation {
        let [p, q] = at_predictor(&row.predictor, precision);
        binomial::linearise(row, [p.clone(), q], &p)
    }

    fn marginal(&self, at: &Scale, tau2: &Rational, bits: u32) -> (Averaged, Enclosure) {
        let precision = working_precision(bits, 1);
        let one_trial = |successes| {
            self.kernel(
                &[GivenRow { successes, trials: 1, predictor: at.clone() }],
                tau2,
                precision,
            )
        };
        marginal::exact(&self.eta(at, precision), one_trial, bits)
    }

    fn taylor(&self, at: &Scale, tau2: &Rational, precision: u32) -> Averaged {
        marginal::taylor(&at_predictor(at, precision), &tau2.clone().into())
    }

    fn even_derivatives(&self, at: &Scale, order: u32, precision: u32) -> Vec<Enclosure> {
        marginal::even_derivatives(&at_predictor(at, precision), order)
    }

    fn outcome_classes(&self, rows: &[KernelRow<Ball>]) -> Vec<OutcomeClass> {
        outcomes::by_total(rows)
    }
}
