//! The few coefficients that one group's rows depend on.

use super::{Covariates, WeightedGroup};
use crate::glmm::density::{KernelRow, Plan};
use crate::numeric::{Real, Sparse};

/// A group's predictors in as few *local coefficients* as possible: `eta = offset + L gamma`,
/// where `gamma` is `lift` times the coefficients.
pub(super) struct LocalBasis<T> {
    /// The rows of `L`. Every loading is within `(0, 3/2)`.
    pub loadings: Vec<Sparse<T>>,
    pub lift: Vec<Sparse<T>>,
    /// The loadings of this many first coefficients add up to 1 in every row.
    pub intercepts: usize,
}

impl<T: Real> LocalBasis<T> {
    /// Either one coefficient for each row, or an intercept and one for each column that varies
    /// within the group. A column with negative entries is raised by 1.
    pub fn of(covariates: &Covariates, group: &WeightedGroup<T>, one: &T) -> Self {
        let precision = one.precision();
        let patterns: Vec<_> =
            group.cells.iter().map(|cell| &covariates.patterns[cell.pattern]).collect();
        let varies = |&column: &usize| {
            let entry = |row: usize| patterns[row].entry(column).map(|x| &x.unscaled);
            (1..patterns.len()).any(|row| entry(row) != entry(0))
        };
        let varying: Vec<usize> = (0..covariates.columns()).filter(varies).collect();
        if patterns.len() <= varying.len() + 1 {
            return Self {
                loadings: (0..patterns.len()).map(|row| vec![(row, one.clone())]).collect(),
                lift: patterns.iter().map(|pattern| pattern.entries_as(precision)).collect(),
                intercepts: patterns.len(),
            };
        }
        let mut shared = patterns[0].entries_as(precision);
        shared.retain(|(column, _)| !varying.contains(column));
        shared.extend(
            varying
                .iter()
                .filter(|&&column| covariates.signed[column])
                .map(|&column| (column, -one.clone())),
        );
        let loadings = patterns.iter().map(|pattern| {
            let loading = |(&column, a): (&usize, usize)| {
                let x = pattern.entry(column).map(|x| T::constant(x, precision));
                let raised = if covariates.signed[column] {
                    x.map_or_else(|| one.clone(), |x| x + one)
                } else {
                    x?
                };
                Some((a, raised))
            };
            [(0, one.clone())]
                .into_iter()
                .chain(varying.iter().zip(1..).filter_map(loading))
                .collect()
        });
        let lift =
            [shared].into_iter().chain(varying.iter().map(|&column| vec![(column, one.clone())]));
        Self { loadings: loadings.collect(), lift: lift.collect(), intercepts: 1 }
    }

    /// How many local coefficients there are.
    pub fn len(&self) -> usize {
        self.lift.len()
    }

    /// `sum_i L_ia y_i` for each local coefficient `a`.
    pub fn observed(&self, rows: &[KernelRow<T>], zero: &T) -> Vec<T> {
        let mut sums = vec![zero.clone(); self.len()];
        for (row, loadings) in rows.iter().zip(&self.loadings) {
            loadings.iter().for_each(|(a, loading)| sums[*a].add_product(loading, &row.successes));
        }
        sums
    }

    /// The sums that derivatives of this order need.
    pub fn plan(&self, rows: &[KernelRow<T>], moving: bool, order: usize) -> Plan<T> {
        let loads = self.loadings.iter().zip(rows).map(|(loadings, row)| {
            let load = |(a, loading): &(usize, T)| {
                let is_one = *a < self.intercepts && row.trials == 1;
                (*a, (!is_one).then(|| loading.clone().scaled(row.trials as i64)))
            };
            loadings.iter().map(load).collect()
        });
        Plan {
            loads: loads.collect(),
            coefficients: self.lift.len(),
            intercept: 0..self.intercepts,
            moving,
            order,
        }
    }
}
