//! Weighted groups: what an estimating equation sums over.

use rayon::prelude::*;

use super::Covariates;
use crate::catalogue::Family;
use crate::glmm::density::{Kernel, KernelRow};
use crate::numeric::{Ball, Real};

/// How many groups make one part of a sum: at least 8, in at most 8 parts, whatever the threads.
pub(super) fn part_size(groups: usize) -> usize {
    groups.div_ceil(8).max(8)
}

/// The rows of a group that share a pattern, merged.
#[derive(Clone, Debug)]
pub(crate) struct Cell<T> {
    pub pattern: usize,
    pub trials: u64,
    pub successes: T,
    /// `trials * sum y^2 / m - successes^2` over the merged rows: what merging takes from the
    /// numerator of their Pearson statistic.
    pub scatter: T,
}

/// A group's rows, and how much they count.
#[derive(Clone, Debug)]
pub(crate) struct WeightedGroup<T> {
    pub weight: T,
    pub successes: u64,
    /// The rows before merging.
    pub rows: usize,
    pub cells: Vec<Cell<T>>,
}

impl<T> WeightedGroup<T> {
    pub fn trials(&self) -> u64 {
        self.cells.iter().map(|cell| cell.trials).sum()
    }

    /// The trials, or the count if that is more.
    pub fn size(&self) -> u64 {
        self.trials().max(self.successes)
    }
}

impl WeightedGroup<Ball> {
    pub fn rough(&self) -> WeightedGroup<f64> {
        let cell = |cell: &Cell<Ball>| Cell {
            pattern: cell.pattern,
            trials: cell.trials,
            successes: cell.successes.rough(),
            scatter: cell.scatter.rough(),
        };
        let cells = self.cells.iter().map(cell).collect();
        WeightedGroup {
            weight: self.weight.rough(),
            successes: self.successes,
            rows: self.rows,
            cells,
        }
    }
}

/// Groups with their covariates, in one arithmetic.
pub(crate) struct Sample<'a, T> {
    pub family: Family,
    pub covariates: &'a Covariates,
    pub groups: &'a [WeightedGroup<T>],
}

impl<T: Real> Sample<'_, T> {
    /// A group's kernel, with the formulas of the sample's family.
    pub(super) fn kernel<F>(
        &self,
        family: F,
        group: &WeightedGroup<T>,
        coefficients: &[T],
        tau2: T,
    ) -> Kernel<F, T> {
        let row = |cell: &Cell<T>| KernelRow {
            successes: cell.successes.clone(),
            trials: cell.trials,
            eta: self.covariates.patterns[cell.pattern].eta(coefficients, tau2.precision()),
        };
        Kernel {
            family,
            rows: group.cells.iter().map(row).collect(),
            successes: group.successes,
            tau2,
        }
    }

    /// Sums over the groups in parallel. The order of the additions does not depend on the
    /// threads, so neither does a search in doubles.
    pub(super) fn sum<S: Send>(
        &self,
        zero: impl Fn() -> S + Sync,
        add: impl Fn(&mut S, &WeightedGroup<T>) + Sync,
        merge: impl Fn(S, S) -> S,
    ) -> S {
        let part = |groups: &[WeightedGroup<T>]| {
            let mut sum = zero();
            groups.iter().for_each(|group| add(&mut sum, group));
            sum
        };
        let parts: Vec<S> =
            self.groups.par_chunks(part_size(self.groups.len())).map(part).collect();
        parts.into_iter().reduce(merge).unwrap_or_else(&zero)
    }
}
