//! A probability and its complement.

use crate::glmm::density::PerTrial;
use crate::glmm::family::Scale;
use crate::glmm::family::binomial::with_complement;
use crate::numeric::{Ball, Enclosure, Real, Semiring};

/// `p = expit(u)` and `q = 1 - p`, each to full relative precision: neither is found by subtraction.
#[derive(Clone, Debug)]
pub(crate) struct Probabilities<T> {
    pub p: T,
    pub q: T,
}

impl<T: Real> Probabilities<T> {
    /// The probabilities with log odds `u`.
    pub fn of(u: T) -> Self {
        let odds = u.exp();
        let q = (odds.int(1) + &odds).recip();
        Self { p: odds * &q, q }
    }

    /// The probabilities whose odds are `growth` times these, and the factor by which `q` changes.
    pub fn tilted(&self, growth: &T) -> (Self, T) {
        let p = self.p.times(growth);
        let scale = (p.clone() + &self.q).recip();
        (Self { p: p * &scale, q: self.q.times(&scale) }, scale)
    }

    /// Whether `p` looks the larger. Formulas use it to pick the better of two equal forms, so
    /// either answer is right.
    pub fn is_likely(&self) -> bool {
        self.p.rough() > 0.5
    }

    /// The variance of one trial, `p q`.
    pub fn variance(&self) -> T {
        self.p.times(&self.q)
    }
}

impl<S: Semiring> PerTrial<S> for Probabilities<S> {
    #[inline]
    fn mean(&self) -> &S {
        &self.p
    }

    #[inline]
    fn weight_times(&self, factor: &S) -> S {
        factor.times(&self.p).times(&self.q)
    }
}

/// `p` and `q` at a given predictor, exactly where they are rational.
pub(super) fn at_predictor(predictor: &Scale, precision: u32) -> [Enclosure; 2] {
    match predictor {
        Scale::Probability(p) => with_complement(p.rational().clone()),
        Scale::Eta(eta) if eta.is_zero() => with_complement((1, 2).into()),
        Scale::Eta(eta) => {
            let Probabilities { p, q } =
                Probabilities::of(Ball::rational(eta.rational(), precision));
            [p.into(), q.into()]
        }
    }
}
