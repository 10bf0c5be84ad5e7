//! Why a sample may have no estimate. Doubles suggest each cause, and it is confirmed exactly.

use std::cmp::{Ordering, Reverse};
use std::collections::HashSet;

use rug::Rational;

use super::covariates::{Orthogonalised, exact_dot, orthogonalise_if_doubtful};
use super::profile::Profile;
use super::{Cell, Sample, WeightedGroup};
use crate::catalogue::Family;
use crate::glmm::density::RowLikelihood;
use crate::glmm::family::with_formulas;

/// A pattern with one outcome and a score below this in size may be on its way to infinity.
const SUSPECT_SCORE: f64 = 6e-6;

impl Sample<'_, f64> {
    /// Whether a large predictor makes the cell unlikely. It makes any count so.
    fn has_failure(&self, cell: &Cell<f64>) -> bool {
        !self.family.is_binomial() || cell.successes < cell.trials as f64
    }

    /// For each pattern: `Greater` if all its trials succeeded, `Less` if none did, else `Equal`.
    fn sides(&self) -> Vec<Ordering> {
        let mut seen = vec![(false, false); self.covariates.patterns.len()];
        for cell in self.groups.iter().flat_map(|group| &group.cells) {
            let (success, failure) = &mut seen[cell.pattern];
            *success |= cell.successes > 0.0;
            *failure |= self.has_failure(cell);
        }
        seen.iter().map(|(success, failure)| success.cmp(failure)).collect()
    }

    /// Describes a separation, if one is found: a direction of the coefficients that raises the
    /// predictor only where all trials succeeded, and lowers it only where none did. The likelihood
    /// rises along it for ever, at every value of the random intercepts.
    pub(super) fn separation(&self, glm: &Profile) -> Option<String> {
        let (covariates, sides) = (self.covariates, self.sides());
        let rows = || covariates.patterns.iter().zip(&sides);
        let mut scores = vec![0.0; sides.len()];
        for group in self.groups {
            with_formulas!(self.family, |family| {
                let kernel = self.kernel(family, group, &glm.parameters.coefficients, 0.0);
                for (cell, (row, fitted)) in group.cells.iter().zip(kernel.at(0.0).rows()) {
                    scores[cell.pattern] += family.row_derivatives(row, fitted, 0).0.abs();
                }
            });
        }
        let overlap =
            rows().zip(scores).filter(|((_, side), score)| side.is_eq() || *score > SUSPECT_SCORE);
        let overlap: Vec<_> = overlap.map(|((pattern, _), _)| pattern).collect();
        let Orthogonalised { combinations, shares } =
            orthogonalise_if_doubtful(&overlap, covariates.columns())?;
        // The dependent columns' combinations span the directions that leave the overlap alone.
        let direction =
            [&glm.last_step, &glm.parameters.coefficients].into_iter().find_map(|guess| {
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
        Some(format!(
            "separation: {}, so a coefficient is infinite",
            self.blame(&direction, &sides)
        ))
    }

    /// Names the levels whose rows a separating direction moves or, if it moves others too, its columns.
    fn blame(&self, direction: &[Rational], sides: &[Ordering]) -> String {
        let covariates = self.covariates;
        let is_moved = |pattern: &usize| !covariates.patterns[*pattern].dot(direction).is_zero();
        let mut unexplained: HashSet<usize> = (0..sides.len()).filter(is_moved).collect();
        let mut levels: Vec<_> = covariates.one_sided_levels.iter().collect();
        // The largest first, so that a level is not named beside one that holds all its rows.
        levels.sort_by_key(|(_, patterns)| Reverse(patterns.len()));
        let mut findings = Vec::new();
        for (name, patterns) in levels {
            if patterns.iter().all(is_moved) && patterns.iter().any(|at| unexplained.contains(at)) {
                patterns.iter().for_each(|pattern| _ = unexplained.remove(pattern));
                let count = if sides[patterns[0]].is_lt() { "no" } else { "every" };
                findings.push(if self.family.is_binomial() {
                    format!("{count} trial with {name} is a success")
                } else {
                    format!("every count with {name} is zero")
                });
            }
        }
        if !unexplained.is_empty() {
            let beta = (0..direction.len()).map(|i| exact_dot(covariates.basis.row(i), direction));
            let names = covariates.name_support(&beta.collect::<Vec<_>>());
            findings.push(format!("some outcomes are predicted perfectly by {names}"));
        }
        findings.join(", and ")
    }

    /// Whether every group is one trial, and the coefficients can make up for any tau: they can give each
    /// pattern any probability, or the link is the probit, which tau only rescales.
    pub(super) fn leaves_tau_unidentified(&self) -> bool {
        let single =
            |group: &WeightedGroup<f64>| matches!(&group.cells[..], [cell] if cell.trials == 1);
        let patterns: HashSet<_> = self.groups.iter().map(|group| group.cells[0].pattern).collect();
        let has_no_offset =
            || self.covariates.patterns.iter().all(|row| row.offset.unscaled.is_zero());
        self.family.is_binomial()
            && self.groups.iter().all(single)
            && (patterns.len() <= self.covariates.columns()
                || self.family == Family::BinomialProbit && has_no_offset())
    }

    /// Whether every group is one row, all with the same covariates and trials. At tau = 0, PQL's
    /// working model then sees only the sum of the two variances.
    pub(super) fn confounds_dispersion(&self) -> bool {
        let shape = |group: &WeightedGroup<f64>| {
            (group.rows, group.cells[0].pattern, group.cells[0].trials)
        };
        self.groups.iter().all(|group| group.rows == 1 && shape(group) == shape(&self.groups[0]))
    }

    /// Whether no group has both a success and a failure.
    pub(super) fn is_concordant(&self) -> bool {
        self.family.is_binomial()
            && self
                .groups
                .iter()
                .all(|group| group.successes == 0 || group.successes == group.trials())
    }

    /// How many successes have no higher predictor, offsets aside, than some failure of their group.
    /// `None` if a row has both outcomes, which no coefficients can put in order.
    ///
    /// Let tau grow with `beta = tau gamma`. In the limit a trial succeeds exactly when
    /// `x'gamma + b / tau > 0`, so a group's likelihood falls to zero unless none is out of order.
    pub(super) fn rows_out_of_order(&self, point: &Profile) -> Option<usize> {
        let eta = |cell: &Cell<f64>| {
            let pattern = &self.covariates.patterns[cell.pattern];
            pattern.eta(&point.parameters.coefficients, 0) - pattern.offset.rough
        };
        let count = |group: &WeightedGroup<f64>| {
            let failures = || group.cells.iter().filter(|cell| self.has_failure(cell));
            let highest = failures().map(eta).fold(f64::NEG_INFINITY, f64::max);
            let successes = group.cells.iter().filter(|cell| cell.successes > 0.0);
            failures()
                .all(|cell| cell.successes == 0.0)
                .then(|| successes.filter(|cell| eta(cell) <= highest).count())
        };
        self.groups.iter().map(count).sum()
    }
}
