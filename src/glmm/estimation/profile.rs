//! A system's profile: its coefficients solved for at one spread. Nothing here is proved.

use super::equations::Evaluation;
use super::{Equations, Need, Sample};
use crate::numeric::{Ball, Matrix, dot};

/// The precision of the balls that stand in for doubles.
pub(super) const SEARCH_PRECISION: u32 = 191;

/// A cluster's information is what is left of moments near `trials^2`, and can be as small as
/// `1 / tau^2`. Past this product of the two, doubles keep too little of it.
const REACH_OF_DOUBLES: f64 = 1e6;

/// How closely a point of the profile is computed.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Care {
    /// Of the integrals.
    pub bits: u32,
    /// The longest Newton step that counts as the last.
    tolerance: f64,
    /// A step that gains under this share of the objective's magnitude is the last, however long:
    /// at a large tau, a coefficient may have next to no effect.
    least_gain: f64,
}

pub(super) const ROUGH: Care = Care { bits: 22, tolerance: 0.15, least_gain: 1e-7 };
pub(super) const FINE: Care = Care { bits: 48, tolerance: 1e-4, least_gain: 1e-13 };
/// More than doubles can give, for a root about which the data say almost nothing.
pub(super) const FINEST: Care = Care { bits: 90, tolerance: 1e-8, least_gain: 1e-26 };
/// Under separation the steps must go on until the direction is plain.
const FOR_GLM: Care = Care { tolerance: 1e-9, least_gain: 0.0, ..FINE };

/// The error of a rough pace, for each group and each unit of the objective's magnitude.
const ROUGH_NOISE: f64 = 1e-4;

/// A point of the profile, corrected for the Newton step that was left.
#[derive(Clone, Debug)]
pub(super) struct Profile {
    pub theta: Vec<f64>,
    /// The Newton step in the coefficients that was left, and what it adds to the objective.
    pub last_step: Vec<f64>,
    gain: f64,
    /// The derivative of the coefficients in the spread.
    drift: Vec<f64>,
    pub objective: f64,
    /// The last equation, and minus its derivative along the profile.
    pub slope: f64,
    pub bend: f64,
    pub information: Matrix<f64>,
    pub converged: bool,
}

impl Profile {
    pub fn spread(&self) -> f64 {
        self.theta[self.theta.len() - 1]
    }

    pub fn coefficients(&self) -> &[f64] {
        &self.theta[..self.theta.len() - 1]
    }

    /// `theta` at another spread, to first order.
    pub fn predict(&self, spread: f64) -> Vec<f64> {
        let moved = self
            .theta
            .iter()
            .zip(&self.drift)
            .map(|(x, drift)| x + drift * (spread - self.spread()));
        moved.chain([spread]).collect()
    }
}

/// A system on a sample, whose values are wanted as doubles.
#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub sample: &'a Sample<'a, f64>,
    /// The same sample, in balls of [`SEARCH_PRECISION`].
    in_balls: &'a Sample<'a, Ball>,
    pub equations: Equations,
    /// The trials of the largest cluster.
    most_trials: f64,
    /// The weighted counts of groups and of rows.
    pub groups: f64,
    rows: f64,
}

pub(super) fn largest(vector: &[f64]) -> f64 {
    vector.iter().fold(0.0, |largest, x| x.abs().max(largest))
}

/// The inverse of a symmetric matrix, with as little added to the diagonal as makes it positive definite.
fn damped_inverse(matrix: &Matrix<f64>) -> Option<Matrix<f64>> {
    let scale = largest(&(0..matrix.size()).map(|i| matrix[(i, i)]).collect::<Vec<_>>());
    [0.0, 1e-15, 1e-12, 1e-9, 1e-6, 1e-3, 0.1, 1.0, 10.0, 1e3].iter().find_map(|damping| {
        let damped = |i, j| matrix[(i, j)] + if i == j { damping * scale } else { 0.0 };
        Matrix::from_fn(matrix.size(), damped).positive_definite_inverse()
    })
}

impl<'a> Search<'a> {
    pub fn new(
        sample: &'a Sample<'a, f64>,
        in_balls: &'a Sample<'a, Ball>,
        equations: Equations,
    ) -> Self {
        let clusters = || sample.clusters.iter();
        Self {
            sample,
            in_balls,
            equations,
            most_trials: clusters().map(|cluster| cluster.trials()).max().unwrap_or(1) as f64,
            groups: clusters().map(|cluster| cluster.weight).sum(),
            rows: clusters().map(|cluster| cluster.weight * cluster.rows as f64).sum(),
        }
    }

    /// The system at `theta`: in doubles where they serve, and otherwise from the midpoints of balls.
    pub fn evaluate(&self, theta: &[f64], need: Need, care: Care) -> Evaluation<f64> {
        let spread = theta[theta.len() - 1];
        // The integrals' errors enter the information `trials`-fold.
        let bits = care.bits.max((1024.0 * self.most_trials * spread * spread).log2() as u32);
        if care != FINEST && self.most_trials * spread.max(1.0) <= REACH_OF_DOUBLES {
            return self.equations.evaluate(self.sample, theta, need, bits);
        }
        // In balls the nodes do not follow tau, which costs `1 / tau^2`.
        let bits = bits + ((-2.0 * spread.log2()) as u32).min(48);
        let theta: Vec<_> = theta.iter().map(|&x| Ball::dyadic(x, SEARCH_PRECISION)).collect();
        self.equations.evaluate(self.in_balls, &theta, need, bits).map(Ball::estimate)
    }

    /// The size against which a change of the objective is large or small. The objective itself
    /// grows with the trials, though its differences along the profile do not.
    pub fn magnitude(&self, objective: f64) -> f64 {
        objective.abs().min(self.rows)
    }

    /// The slope of the log-likelihood in `log tau`, or what stands for it in PQL.
    pub fn pace(&self, point: &Profile) -> f64 {
        point.slope * point.spread().powi(if self.equations.is_likelihood() { 1 } else { 2 })
    }

    /// Solves for the coefficients at the spread that `theta` ends with, by damped Newton steps.
    fn solve(&self, mut theta: Vec<f64>, care: Care) -> Option<Profile> {
        let columns = theta.len() - 1;
        let scale = 1.0 + theta[columns] / 4.0;
        let evaluate = |theta: &[f64]| self.evaluate(theta, Need::Information, care);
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
            let (size, gain) = (largest(&step), dot(0.0, step.iter().zip(equations)) / 2.0);
            if !(objective + gain + equations[columns]).is_finite() {
                return None;
            }
            let mut length = (reach / size).min(1.0);
            let converged = size <= care.tolerance * scale
                || gain < care.least_gain * self.magnitude(*objective);
            if converged || remaining == 0 {
                let coupling: Vec<f64> = (0..columns).map(|i| -information[(i, columns)]).collect();
                let (drift, last_row) = (inverse.apply(&coupling), information.row(columns));
                return Some(Profile {
                    theta: moved(&theta, &step, length),
                    objective: objective + gain,
                    slope: equations[columns] - dot(0.0, step.iter().zip(last_row)),
                    bend: last_row[columns] + dot(0.0, drift.iter().zip(last_row)),
                    information: here.information,
                    last_step: step,
                    gain,
                    drift,
                    converged,
                });
            }
            reach *= 2.0;
            // A short step is taken on trust: its gain may be below the objective's noise.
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

    pub fn profile(&self, theta: Vec<f64>, care: Care) -> Option<Profile> {
        self.solve(theta, care).filter(|profile| profile.converged)
    }

    /// The profile, with as much care as the sign of its slope needs. The step that is left makes
    /// an error in the pace of the order of its gain.
    pub fn signed_profile(&self, mut theta: Vec<f64>) -> Option<Profile> {
        if let Some(rough) = self.profile(theta.clone(), ROUGH) {
            let noise = ROUGH_NOISE * (self.groups + self.magnitude(rough.objective));
            if self.pace(&rough).abs() > 8.0 * rough.gain + noise {
                return Some(rough);
            }
            theta = rough.theta;
        }
        let mut fine = self.profile(theta, FINE)?;
        for _ in 0..4 {
            let negligible = FINE.least_gain * self.magnitude(fine.objective);
            if fine.gain < negligible.max(self.pace(&fine).abs() / 8.0) {
                break;
            }
            fine = self.profile(fine.theta, FINE)?;
        }
        Some(fine)
    }

    /// The same at another spread, starting from a point nearby.
    pub fn signed_profile_from(&self, near: &Profile, spread: f64) -> Option<Profile> {
        self.signed_profile(near.predict(spread))
            .or_else(|| self.signed_profile([near.coefficients(), &[spread]].concat()))
    }

    /// Logistic regression, which need not have converged.
    pub fn logistic(self) -> Option<Profile> {
        let search = Self { equations: Equations::AT_ZERO, ..self };
        search.solve(vec![0.0; self.sample.covariates.columns() + 1], FOR_GLM)
    }
}
