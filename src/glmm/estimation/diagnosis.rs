//! Why a sample may have no estimate. Doubles suggest each cause, and it is confirmed exactly.

use std::cmp::Ordering;
use std::collections::HashSet;

use rug::Rational;

use super::Sample;
use super::covariates::{Orthogonalised, exact_dot, orthogonalise_if_doubtful};
use super::profile::Profile;

/// Log odds beyond this, on the side of a pattern's only outcome, may be on their way to infinity.
const SUSPECT_MARGIN: f64 = 12.0;

impl Sample<'_, f64> {
    /// For each pattern: `Greater` if all its trials succeeded, `Less` if none did, else `Equal`.
    fn sides(&self) -> Vec<Ordering> {
        let mut seen = vec![(false, false); self.covariates.patterns.len()];
        for cell in self.clusters.iter().flat_map(|cluster| &cluster.cells) {
            let (success, failure) = &mut seen[cell.pattern];
            *success |= cell.successes > 0.0;
            *failure |= cell.successes < cell.trials as f64;
        }
        seen.iter().map(|(success, failure)| success.cmp(failure)).collect()
    }

    /// Describes a separation, if one is found: a direction of the coefficients that raises the log
    /// odds only where all trials succeeded, and lowers them only where none did. The likelihood
    /// rises along it for ever, at every value of the random intercepts.
    pub(super) fn separation(&self, glm: &Profile) -> Option<String> {
        let (covariates, sides) = (self.covariates, self.sides());
        let rows = || covariates.patterns.iter().zip(&sides);
        let overlap = rows().filter(|(pattern, side)| {
            pattern.eta(&glm.theta, 0) * f64::from(**side as i8) < SUSPECT_MARGIN
        });
        let overlap: Vec<_> = overlap.map(|(pattern, _)| pattern).collect();
        let Orthogonalised { combinations, shares } =
            orthogonalise_if_doubtful(&overlap, covariates.columns())?;
        // The dependent columns' combinations span the directions that leave the overlap alone.
        let direction = [&glm.last_step, &glm.theta].into_iter().find_map(|guess| {
            let free = shares.iter().zip(guess).map(|(share, &x)| {
                Rational::from_f64(x).filter(|_| share.is_zero()).unwrap_or_default()
            });
            let free: Vec<Rational> = free.collect();
            let entry = |i: usize| {
                combinations.iter().zip(&free).map(|(c, x)| Rational::from(&c[i] * x)).sum()
            };
            let direction: Vec<Rational> = (0..free.len()).map(entry).collect();
            let moves: Vec<_> = rows()
                .map(|(pattern, &side)| (pattern.dot(&direction).cmp0(), side))
                .filter(|(sign, _)| sign.is_ne())
                .collect();
            (!moves.is_empty() && moves.iter().all(|(sign, side)| sign == side))
                .then_some(direction)
        })?;
        let beta: Vec<_> =
            (0..direction.len()).map(|i| exact_dot(covariates.basis.row(i), &direction)).collect();
        let names = covariates.name_support(&beta);
        Some(format!(
            "separation: some outcomes are predicted perfectly by {names}, so a coefficient is infinite"
        ))
    }

    /// Whether every group is one trial, and the coefficients can give each pattern any probability.
    /// Every tau then fits equally well.
    pub(super) fn leaves_tau_unidentified(&self) -> bool {
        let single = |cluster: &super::Cluster<f64>| matches!(&cluster.cells[..], [cell] if cell.trials == 1);
        let patterns: HashSet<_> =
            self.clusters.iter().map(|cluster| cluster.cells[0].pattern).collect();
        self.clusters.iter().all(single) && patterns.len() <= self.covariates.columns()
    }

    /// Whether every group is one row, all with the same covariates and trials. At tau = 0, PQL's
    /// working model then sees only the sum of the two variances.
    pub(super) fn confounds_dispersion(&self) -> bool {
        let shape = |cluster: &super::Cluster<f64>| {
            (cluster.rows, cluster.cells[0].pattern, cluster.cells[0].trials)
        };
        self.clusters
            .iter()
            .all(|cluster| cluster.rows == 1 && shape(cluster) == shape(&self.clusters[0]))
    }

    /// Whether no group has both a success and a failure.
    pub(super) fn is_concordant(&self) -> bool {
        let trials = |cluster: &super::Cluster<f64>| {
            cluster.cells.iter().map(|cell| cell.trials).sum::<u64>()
        };
        self.clusters
            .iter()
            .all(|cluster| cluster.successes == 0 || cluster.successes == trials(cluster))
    }
}
