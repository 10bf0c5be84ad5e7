//! Infinitely many clusters of one type, as a few weighted groups.
//!
//! The family sorts a cluster's outcomes into classes that share their log density in `b`. The
//! estimating equations are otherwise linear in each `y` and `y^2`, so one group, with the class's
//! probability for its weight, stands for all its outcomes.

use rug::Rational;

use super::density::{Conditional, Effort};
use super::estimation::{Cell, WeightedGroup};
use super::family::{Formulas, GivenRow, OutcomeClass};
use crate::numeric::Ball;

/// A type of cluster, with the rows that share a pattern merged.
pub(super) struct ClusterType {
    /// Its part of the population's total weight.
    pub share: Rational,
    /// The merged rows with their true predictors. Their successes are not read.
    pub merged: Vec<GivenRow>,
    /// For each of those, its pattern, and how many rows of equal trials it stands for.
    pub patterns: Vec<(usize, u64)>,
}

impl ClusterType {
    /// One weighted group for each class of outcomes.
    pub fn outcomes(
        &self,
        family: impl Formulas,
        tau2: &Rational,
        precision: u32,
    ) -> Vec<WeightedGroup<Ball>> {
        let mut kernel = family.kernel(&self.merged, tau2, precision);
        let classes = family.outcome_classes(&kernel.rows);
        let group = |OutcomeClass { total, moments, multiplicity }| {
            let merged = self.merged.iter().zip(&self.patterns).zip(moments);
            let cells: Vec<_> = merged
                .map(|((row, &(pattern, rows)), moments)| cell(pattern, rows, row.trials, moments))
                .collect();
            kernel.successes = total;
            for (row, cell) in kernel.rows.iter_mut().zip(&cells) {
                row.successes = cell.successes.clone();
            }
            let likelihood =
                Conditional::new(&kernel, Effort::even(precision - 16), 0).log_likelihood();
            let probability = likelihood.log.exp() * likelihood.factor * multiplicity;
            WeightedGroup {
                weight: probability * Ball::rational(&self.share, precision),
                successes: total,
                rows: self.patterns.iter().map(|&(_, rows)| rows as usize).sum(),
                cells,
            }
        };
        classes.into_iter().map(group).collect()
    }
}

/// Given their count `k` of `M` trials, merged rows are hypergeometric, and `M sum y^2 / m` has mean
/// `k^2 + (rows - 1) k (M - k) / (M - 1)`.
fn cell(pattern: usize, rows: u64, trials: u64, [mean, square]: [Ball; 2]) -> Cell<Ball> {
    let within = (&mean * trials as i64 - &square) * (rows as i64 - 1) / (trials as i64 - 1).max(1);
    Cell { pattern, trials, scatter: within + square - mean.square(), successes: mean }
}
