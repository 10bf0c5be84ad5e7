//! Weighted clusters: what an estimating equation sums over.

use indexmap::IndexSet;
use rayon::prelude::*;
use rug::Rational;

use super::Covariates;
use crate::glmm::Design;
use crate::glmm::logit::{Kernel, KernelRow};
use crate::numeric::{Ball, Real};

/// A sum over clusters is split into at most this many parts, whatever the number of threads.
pub(super) const PARTS: usize = 8;

/// The rows of a cluster that share a pattern, merged.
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
pub(crate) struct Cluster<T> {
    pub weight: T,
    pub successes: u64,
    /// The rows before merging.
    pub rows: usize,
    pub cells: Vec<Cell<T>>,
}

impl<T> Cluster<T> {
    pub fn trials(&self) -> u64 {
        self.cells.iter().map(|cell| cell.trials).sum()
    }
}

impl Cluster<Ball> {
    pub fn rough(&self) -> Cluster<f64> {
        let cell = |cell: &Cell<Ball>| Cell {
            pattern: cell.pattern,
            trials: cell.trials,
            successes: cell.successes.estimate(),
            scatter: cell.scatter.estimate(),
        };
        let cells = self.cells.iter().map(cell).collect();
        Cluster {
            weight: self.weight.estimate(),
            successes: self.successes,
            rows: self.rows,
            cells,
        }
    }
}

/// Clusters with their covariates, in one arithmetic.
pub(crate) struct Sample<'a, T> {
    pub covariates: &'a Covariates,
    pub clusters: &'a [Cluster<T>],
}

impl<T: Real> Sample<'_, T> {
    /// A cluster's kernel, at the coefficients that `theta` starts with.
    pub(super) fn kernel(&self, cluster: &Cluster<T>, theta: &[T], tau2: T) -> Kernel<T> {
        let row = |cell: &Cell<T>| KernelRow {
            successes: cell.successes.clone(),
            trials: cell.trials,
            eta: self.covariates.patterns[cell.pattern].eta(theta, tau2.precision()),
        };
        Kernel { rows: cluster.cells.iter().map(row).collect(), successes: cluster.successes, tau2 }
    }

    /// Sums over the clusters in parallel. The order of the additions does not depend on the
    /// threads, so neither does a search in doubles.
    pub(super) fn sum<S: Send>(
        &self,
        zero: impl Fn() -> S + Sync,
        add: impl Fn(&mut S, &Cluster<T>) + Sync,
        merge: impl Fn(S, S) -> S,
    ) -> S {
        let part = |clusters: &[Cluster<T>]| {
            let mut sum = zero();
            clusters.iter().for_each(|cluster| add(&mut sum, cluster));
            sum
        };
        let parts: Vec<S> = self
            .clusters
            .par_chunks(self.clusters.len().div_ceil(PARTS).max(8))
            .map(part)
            .collect();
        parts.into_iter().reduce(merge).unwrap_or_else(&zero)
    }
}

/// A row as `(pattern, successes, trials)`.
type Outcome = (usize, u64, u64);

/// A design's groups, with those that have the same rows taken once.
#[derive(Clone, Debug)]
pub(crate) struct Pooled {
    /// The sorted rows of each distinct group.
    pub distinct: Vec<Vec<Outcome>>,
    /// How many groups each stands for.
    pub counts: Vec<u64>,
    /// For each group of the design, its place among the distinct ones.
    pub place_of: Vec<usize>,
}

impl Pooled {
    pub fn of(design: &Design) -> (Covariates, Self) {
        let rows = design.rows().iter().map(|row| (&row.offset, &row.covariates[..]));
        let (mut covariates, pattern_of) = Covariates::collect(design.columns(), rows);
        for level in design.one_sided_levels() {
            let patterns = level.rows.iter().map(|&row| pattern_of[row]).collect();
            covariates.one_sided_levels.push((level.name.clone(), patterns));
        }
        let mut groups = vec![Vec::new(); design.groups().len()];
        for (row, pattern) in design.rows().iter().zip(pattern_of) {
            groups[row.group].push((pattern, row.successes, row.trials));
        }
        let mut distinct = IndexSet::new();
        let place = |mut rows: Vec<Outcome>| {
            rows.sort_unstable();
            distinct.insert_full(rows).0
        };
        let place_of: Vec<usize> = groups.into_iter().map(place).collect();
        let mut counts = vec![0; distinct.len()];
        place_of.iter().for_each(|&place| counts[place] += 1);
        (covariates, Self { distinct: distinct.into_iter().collect(), counts, place_of })
    }

    /// The trials of the largest group.
    pub fn most_trials(&self) -> u64 {
        self.distinct.iter().map(|rows| rows.iter().map(|row| row.2).sum()).max().unwrap_or(0)
    }

    pub fn clusters(&self, precision: u32) -> Vec<Cluster<Ball>> {
        let cell = |rows: &[Outcome]| {
            let (successes, trials) =
                rows.iter().fold((0, 0), |(y, m), row| (y + row.1, m + row.2));
            let scatter = if rows.len() == 1 {
                Ball::integer(0, precision)
            } else {
                let squares: Rational =
                    rows.iter().map(|&(_, y, m)| Rational::from((y * y, m))).sum();
                Ball::rational(&(squares * trials - u128::from(successes).pow(2)), precision)
            };
            Cell {
                pattern: rows[0].0,
                trials,
                successes: Ball::integer(successes as i64, precision),
                scatter,
            }
        };
        let cluster = |(rows, &count): (&Vec<Outcome>, &u64)| Cluster {
            weight: Ball::integer(count as i64, precision),
            successes: rows.iter().map(|row| row.1).sum(),
            rows: rows.len(),
            cells: rows.chunk_by(|a, b| a.0 == b.0).map(cell).collect(),
        };
        self.distinct.iter().zip(&self.counts).map(cluster).collect()
    }
}
