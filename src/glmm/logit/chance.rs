//! A probability and its complement.

use crate::numeric::Real;

/// `p = expit(u)` and `q = 1 - p`, each to full relative precision: neither is found by subtraction.
#[derive(Clone, Debug)]
pub(crate) struct Chance<T> {
    pub p: T,
    pub q: T,
}

impl<T: Real> Chance<T> {
    /// The chance with log odds `u`.
    pub fn of(u: T) -> Self {
        let odds = u.exp();
        let q = (odds.int(1) + &odds).recip();
        Self { p: odds * &q, q }
    }

    /// The chance whose odds are `growth` times these, and the factor by which `q` changes.
    pub fn tilted(&self, growth: &T) -> (Self, T) {
        let p = self.p.times(growth);
        let scale = (p.clone() + &self.q).recip();
        (Self { p: p * &scale, q: self.q.times(&scale) }, scale)
    }

    /// Whether `p` looks the larger. Formulas use it to pick the better of two equal forms, so
    /// either answer is right.
    pub fn is_likely(&self) -> bool {
        self.p.estimate() > 0.5
    }

    /// The variance of one trial, `p q`.
    pub fn variance(&self) -> T {
        self.p.times(&self.q)
    }
}
