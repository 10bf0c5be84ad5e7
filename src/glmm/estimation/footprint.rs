//! The memory that a sample's equations take in balls, reckoned before any is taken.

use super::memory::admit;
use super::sample::part_size;
use super::{Covariates, Pooled};
use crate::glmm::{Error, Method};

/// What a sample takes, on any number of threads.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Footprint {
    /// Whatever the precision.
    bytes: usize,
    balls: usize,
}

impl Footprint {
    pub fn of(covariates: &Covariates, pooled: &Pooled, method: Method) -> Self {
        let (columns, signed) =
            (covariates.columns(), covariates.signed.iter().filter(|&&x| x).count());
        // A group at work holds a few balls for each row, and for each entry of the design in it.
        // All but `glm` compute a likelihood, in which a column with negative entries has no zeros.
        let row = |pattern: usize| match (method, covariates.patterns[pattern].entries.len()) {
            (Method::Glm, entries) => 8 + 4 * entries,
            (_, entries) => 10 + 5 * (entries + signed).min(columns),
        };
        let at_work = |rows: &Vec<(usize, u64, u64)>| {
            rows.chunk_by(|a, b| a.0 == b.0).map(|cell| row(cell[0].0)).sum::<usize>()
        };
        let mut groups: Vec<usize> = pooled.distinct.iter().map(at_work).collect();
        groups.sort_unstable();
        // Each part of a sum may be at work on a thread of its own.
        let parts = groups.len().div_ceil(part_size(groups.len()));
        let largest: usize = groups.iter().rev().take(parts).sum();
        // Each part of the sum has a jet for each coefficient: of second order, or for REML one for each pair.
        let order =
            if matches!(method, Method::Glm | Method::PqlMl | Method::PqlMass) { 2 } else { 3 };
        let jets = parts * (columns + 3).pow(order);
        let rows: usize = pooled.distinct.iter().map(Vec::len).sum();
        Self {
            bytes: covariates.bytes() + 150 * rows,
            balls: 2 * rows + groups.len() + largest + jets,
        }
    }

    /// Refuses a precision at which the sample would take too much.
    pub fn admit(self, precision: u32) -> Result<(), Error> {
        // A ball is 48 bytes, and an allocation for its digits.
        admit(self.bytes + self.balls * (72 + precision as usize / 8))
    }
}
