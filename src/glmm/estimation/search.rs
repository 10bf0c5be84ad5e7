//! The search for an estimate, in doubles. Nothing here is proved.
//!
//! At each spread the coefficients are solved for, which leaves a profile in one variable. The scan
//! walks up that profile from zero, and each fall of the last equation through zero is a candidate.

use super::equations::Evaluation;
use super::{Equations, Need, Sample};
use crate::glmm::Error;
use crate::glmm::input::MAX_TAU;
use crate::numeric::{Matrix, dot};

/// Each spread of the scan over the one before.
const RATIO: f64 = std::f64::consts::SQRT_2;

/// How closely a point of the profile is computed.
#[derive(Clone, Copy)]
struct Care {
    /// Of the integrals.
    bits: u32,
    /// The longest Newton step that counts as the last.
    tolerance: f64,
}

const SCAN: Care = Care { bits: 16, tolerance: 0.15 };
const POLISH: Care = Care { bits: 48, ..SCAN };

/// A point of the profile, corrected for the Newton step that was left.
#[derive(Clone, Debug)]
pub(super) struct Profile {
    pub theta: Vec<f64>,
    /// The Newton step in the coefficients that was left.
    pub last_step: Vec<f64>,
    /// The derivative of the coefficients in the spread.
    drift: Vec<f64>,
    objective: f64,
    /// The last equation, and minus its derivative along the profile.
    slope: f64,
    bend: f64,
    pub information: Matrix<f64>,
    pub converged: bool,
}

impl Profile {
    pub fn spread(&self) -> f64 {
        self.theta[self.theta.len() - 1]
    }

    /// `theta` at another spread, to first order.
    fn predict(&self, spread: f64) -> Vec<f64> {
        let moved = self
            .theta
            .iter()
            .zip(&self.drift)
            .map(|(x, drift)| x + drift * (spread - self.spread()));
        moved.chain([spread]).collect()
    }
}

/// The estimate that the search selects, and the spreads of the other maxima.
#[derive(Clone, Debug)]
pub(super) struct Selection {
    pub best: Profile,
    pub others: Vec<f64>,
}

pub(super) struct Search<'a> {
    pub sample: &'a Sample<'a, f64>,
    pub equations: Equations,
}

fn largest(vector: &[f64]) -> f64 {
    vector.iter().fold(0.0, |largest, x| x.abs().max(largest))
}

/// The inverse of a symmetric matrix, with as little added to the diagonal as makes it positive definite.
fn damped_inverse(matrix: &Matrix<f64>) -> Option<Matrix<f64>> {
    let scale = largest(&(0..matrix.size()).map(|i| matrix[(i, i)]).collect::<Vec<_>>());
    [0.0, 1e-12, 1e-9, 1e-6, 1e-3, 0.1, 1.0, 10.0, 1e3].iter().find_map(|damping| {
        let damped = |i, j| matrix[(i, j)] + if i == j { damping * scale } else { 0.0 };
        Matrix::from_fn(matrix.size(), damped).positive_definite_inverse()
    })
}

impl Search<'_> {
    /// Solves for the coefficients at the spread that `theta` ends with, by damped Newton steps.
    fn profile(&self, mut theta: Vec<f64>, care: Care) -> Option<Profile> {
        let columns = theta.len() - 1;
        let scale = 1.0 + theta[columns] / 4.0;
        let evaluate = |theta: &[f64]| {
            self.equations.evaluate(self.sample, theta, Need::Information, care.bits)
        };
        let moved = |theta: &[f64], step: &[f64], length: f64| -> Vec<f64> {
            theta
                .iter()
                .zip(step)
                .map(|(x, step)| x + length * step)
                .chain([theta[columns]])
                .collect()
        };
        let mut here = evaluate(&theta);
        let mut reach = 40.0 * scale;
        for remaining in (0..60).rev() {
            let Evaluation { objective, equations, information, .. } = &here;
            let inverse = damped_inverse(&information.leading(columns))?;
            let step = inverse.apply(equations);
            let size = largest(&step);
            if !(objective + equations.iter().sum::<f64>()).is_finite() {
                return None;
            }
            let converged = size <= care.tolerance * scale;
            if converged || remaining == 0 {
                let coupling: Vec<f64> = (0..columns).map(|i| -information[(i, columns)]).collect();
                let (drift, last_row) = (inverse.apply(&coupling), information.row(columns));
                return Some(Profile {
                    theta: moved(&theta, &step, 1.0),
                    objective: objective + dot(0.0, step.iter().zip(equations)) / 2.0,
                    slope: equations[columns] - dot(0.0, step.iter().zip(last_row)),
                    bend: last_row[columns] + dot(0.0, drift.iter().zip(last_row)),
                    information: here.information,
                    last_step: step,
                    drift,
                    converged,
                });
            }
            // A short step is taken on trust: its gain may be below the objective's noise.
            let mut length = (reach / size).min(1.0);
            reach *= 2.0;
            (theta, here) = loop {
                let trial = moved(&theta, &step, length);
                let there = evaluate(&trial);
                if there.objective >= here.objective || length * size < 0.05 {
                    break (trial, there);
                }
                length /= 3.0;
            };
        }
        None
    }

    fn profile_from(&self, near: &Profile, spread: f64, care: Care) -> Option<Profile> {
        self.profile(near.predict(spread), care).filter(|profile| profile.converged)
    }

    /// Logistic regression, which need not have converged.
    pub fn logistic(sample: &Sample<f64>) -> Option<Profile> {
        let search = Search { sample, equations: Equations::AT_ZERO };
        search
            .profile(vec![0.0; sample.covariates.columns() + 1], Care { tolerance: 1e-9, ..POLISH })
    }

    /// Finds the root between a point where the profile rises and one where it falls, by Newton's
    /// method inside the bracket: first roughly, then to a double's precision.
    fn refine(&self, rising: &Profile, falling: &Profile) -> Option<Profile> {
        let mut here = falling.clone();
        for (care, tolerance) in [(SCAN, 1e-2), (POLISH, 1e-10)] {
            // Rough integrals may have put an end of the bracket on the wrong side of the root.
            let (mut low, mut high) = (rising.spread() / 1.1, falling.spread() * 1.1);
            let mut last_step = f64::INFINITY;
            for attempt in 0.. {
                let newton = here.spread() + here.slope / here.bend;
                let spread = if here.bend > 0.0 && low < newton && newton < high {
                    newton
                } else {
                    f64::midpoint(low, high)
                };
                here = self.profile_from(&here, spread, care).filter(|_| attempt < 60)?;
                // While the coefficients still move more than the spread would, the slope's sign is in doubt.
                if (here.slope / here.bend).abs() > largest(&here.last_step).powi(2) * spread {
                    if here.slope > 0.0 { low = spread } else { high = spread }
                }
                let step = (here.slope / here.bend / spread)
                    .abs()
                    .max(largest(&here.last_step) / (1.0 + largest(&here.theta)));
                let at_noise = step < 1e-5 && step > last_step / 2.0;
                if here.bend > 0.0 && (step <= tolerance || at_noise) {
                    break;
                }
                if high - low < 1e-3 * tolerance * spread {
                    return None;
                }
                last_step = step;
            }
        }
        here.theta = here.predict(here.spread() + here.slope / here.bend);
        Some(here)
    }

    /// The least spread of the scan. Below it the prior outweighs every group's data, the profile
    /// is close to a quadratic in `tau^2`, and one bracket serves.
    fn least_spread(&self, glm: &Profile) -> f64 {
        let weight = |cluster| self.sample.kernel(cluster, &glm.theta, 0.0).at(0.0).weight();
        (0.05 / self.sample.clusters.iter().map(weight).fold(0.0, f64::max)).sqrt().min(0.5)
    }

    /// The profile at zero. A slope that is lost in rounding is given as zero.
    fn boundary(&self, glm: &Profile) -> Profile {
        let slope = self
            .equations
            .evaluate(self.sample, &glm.theta, Need::Equations, POLISH.bits)
            .equations[glm.theta.len() - 1];
        let weight = |cluster: &super::Cluster<f64>| {
            cluster.weight * self.sample.kernel(cluster, &glm.theta, 0.0).at(0.0).weight()
        };
        let noise = 1e-12 * self.sample.clusters.iter().map(weight).sum::<f64>();
        Profile { slope: if slope.abs() > noise { slope } else { 0.0 }, ..glm.clone() }
    }

    /// For a likelihood, the highest maximum of the scan; for PQL, its first root.
    pub fn scan(&self, glm: &Profile) -> Result<Selection, Error> {
        let mut candidates = Vec::new();
        let mut last = self.boundary(glm);
        let mut highest = last.objective;
        let mut spread = self.least_spread(glm);
        while last.spread() < f64::from(MAX_TAU) {
            let Some(next) = self.profile_from(&last, spread, SCAN) else { break };
            if last.spread() == 0.0
                && (last.slope < 0.0 || (last.slope == 0.0 && next.slope <= 0.0))
            {
                candidates.push(last.clone());
            } else if last.slope > 0.0 && next.slope <= 0.0 {
                candidates.extend(self.refine(&last, &next));
            }
            last = next;
            highest = highest.max(last.objective);
            let far_below =
                last.slope < 0.0 && last.objective < highest - 10.0 - 0.05 * highest.abs();
            if !candidates.is_empty() && (far_below || !self.equations.is_likelihood()) {
                break;
            }
            spread = (spread * RATIO).min(MAX_TAU.into());
        }
        candidates.sort_by(|a, b| b.objective.total_cmp(&a.objective));
        let mut candidates = candidates.into_iter();
        let beaten = |best: &Profile| {
            let end = || self.profile_from(&last, last.spread(), POLISH);
            self.equations.is_likelihood()
                && last.objective > best.objective - 1.0
                && end().is_some_and(|end| end.objective > best.objective && end.slope > 0.0)
        };
        match candidates.next() {
            Some(best) if !beaten(&best) => {
                Ok(Selection { best, others: candidates.map(|other| other.spread()).collect() })
            }
            _ => Err(self.ran_out(&last)),
        }
    }

    /// The root reached by following the profile from a spread, in the direction of its slope.
    pub fn climb(
        &self,
        glm: &Profile,
        coefficients: Option<&[f64]>,
        spread: f64,
    ) -> Result<Selection, Error> {
        let (boundary, least) = (self.boundary(glm), self.least_spread(glm));
        let theta = coefficients
            .unwrap_or(&glm.theta[..glm.theta.len() - 1])
            .iter()
            .copied()
            .chain([spread.max(least)]);
        let found = |best: Option<Profile>| {
            best.map(|best| Selection { best, others: Vec::new() }).ok_or_else(lost)
        };
        if spread == 0.0 && boundary.slope <= 0.0 {
            return found(Some(boundary));
        }
        let mut last = self.profile(theta.collect(), POLISH).ok_or_else(lost)?;
        loop {
            let rising = last.slope > 0.0;
            if rising && last.spread() >= f64::from(MAX_TAU) {
                return Err(self.ran_out(&last));
            }
            if !rising && last.spread() <= least {
                return found(if boundary.slope > 0.0 {
                    self.refine(&boundary, &last)
                } else {
                    Some(boundary)
                });
            }
            let spread = if rising {
                (last.spread() * RATIO).min(MAX_TAU.into())
            } else {
                last.spread() / RATIO
            };
            let next = self.profile_from(&last, spread, POLISH).ok_or_else(lost)?;
            if (next.slope > 0.0) != rising {
                return found(if rising {
                    self.refine(&last, &next)
                } else {
                    self.refine(&next, &last)
                });
            }
            last = next;
        }
    }

    /// Why a walk that ended at `last` has no estimate.
    fn ran_out(&self, last: &Profile) -> Error {
        if last.spread() < f64::from(MAX_TAU) {
            return lost();
        }
        Error::NoEstimate(if self.equations.is_likelihood() {
            format!(
                "tau is infinite, or past the limit: the likelihood still rises at tau = {MAX_TAU}"
            )
        } else {
            format!(
                "tau is infinite, or past the limit: the variance equation has no root up to tau / sigma = {MAX_TAU}"
            )
        })
    }
}

pub(super) fn lost() -> Error {
    Error::NoProof("the search for an estimate did not converge; a `start` may help".into())
}
