//! How a group's mode, residuals and weights move with the parameters.

use super::Point;
use crate::numeric::{Jet, Real};

/// One row's `y - m p` and `m p q`.
pub(crate) struct RowJets<T> {
    pub residual: Jet<T>,
    pub weight: Jet<T>,
}

/// The mode, and what depends on it, as functions of the parameters.
pub(crate) struct ModeJets<T> {
    pub mode: Jet<T>,
    pub rows: Vec<RowJets<T>>,
    /// The sum of the rows' residuals.
    pub residual: Jet<T>,
    /// `W`, the sum of the rows' weights.
    pub weight: Jet<T>,
}

impl<T: Real> Point<'_, T> {
    /// Differentiates through the mode, which this point must be (or enclose). `etas` and `tau2`
    /// are the kernel's own, with their derivatives.
    ///
    /// The mode is a fixed point of `b + (tau^2 sum (y - m p) - b) / (1 + tau^2 W)` with the divisor
    /// held constant, and there that map has slope zero in `b`. So each application to a jet with
    /// the right value makes one more order of derivatives right.
    pub fn mode_jets(&self, etas: &[Jet<T>], tau2: &Jet<T>) -> ModeJets<T> {
        let mut mode = tau2.constant(self.b.clone());
        let gain = (self.weight() * &tau2.value + self.b.int(1)).recip();
        for _ in 0..tau2.order() {
            let residual = self
                .residuals(etas, &mode)
                .fold(mode.constant(self.b.int(0)), |sum, row| sum + &row);
            mode.add_scaled(&gain, &(tau2 * &residual - &mode));
            mode.value = self.b.clone();
        }
        let rows = self.residuals(etas, &mode).zip(self.weights(etas, &mode));
        let rows: Vec<_> = rows.map(|(residual, weight)| RowJets { residual, weight }).collect();
        let total = |part: fn(&RowJets<T>) -> &Jet<T>| {
            rows.iter().fold(mode.constant(self.b.int(0)), |sum, row| sum + part(row))
        };
        ModeJets {
            residual: total(|row| &row.residual),
            weight: total(|row| &row.weight),
            mode,
            rows,
        }
    }

    /// `(y - m p)' = -m p q`, and `(p q)' = p q (q - p)`.
    fn residuals(&self, etas: &[Jet<T>], b: &Jet<T>) -> impl Iterator<Item = Jet<T>> {
        self.rows().zip(etas).map(move |((row, chance), eta)| {
            let trials = self.b.int(row.trials as i64);
            let failures = trials.clone() - &row.successes;
            let value = row.successes.times(&chance.q) - failures * &chance.p;
            let weight = || chance.variance() * &trials;
            (eta.clone() + b).map(value, || -weight(), || weight() * (chance.p.clone() - &chance.q))
        })
    }

    /// `(p q)'' = p q (1 - 6 p q)`.
    fn weights(&self, etas: &[Jet<T>], b: &Jet<T>) -> impl Iterator<Item = Jet<T>> {
        self.rows().zip(etas).map(move |((row, chance), eta)| {
            let weight = chance.variance().scaled(row.trials as i64);
            let first = || (chance.q.clone() - &chance.p) * &weight;
            let second = || (chance.variance().scaled(-6) + self.b.int(1)) * &weight;
            (eta.clone() + b).map(weight.clone(), first, second)
        })
    }
}
