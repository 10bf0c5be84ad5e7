//! A system's profile, in doubles: its coefficients solved for at one spread. Nothing here is proved.

use super::equations::Evaluation;
use super::{Equations, Need, Sample};
use crate::numeric::{Matrix, dot};

/// How closely a point of the profile is computed.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Care {
    /// Of the integrals.
    pub bits: u32,
    /// The longest Newton step that counts as the last.
    tolerance: f64,
}

pub(super) const ROUGH: Care = Care { bits: 22, tolerance: 0.15 };
pub(super) const FINE: Care = Care { bits: 48, tolerance: 1e-4 };

/// A point of the profile, corrected for the Newton step that was left.
#[derive(Clone, Debug)]
pub(super) struct Profile {
    pub theta: Vec<f64>,
    /// The Newton step in the coefficients that was left.
    pub last_step: Vec<f64>,
    /// The derivative of the coefficients in the spread.
    pub drift: Vec<f64>,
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

/// A system on a sample, in doubles.
pub(super) struct Search<'a> {
    pub sample: &'a Sample<'a, f64>,
    pub equations: Equations,
}

pub(super) fn largest(vector: &[f64]) -> f64 {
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
    pub fn profile(&self, mut theta: Vec<f64>, care: Care) -> Option<Profile> {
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

    pub fn profile_from(&self, near: &Profile, spread: f64, care: Care) -> Option<Profile> {
        self.profile(near.predict(spread), care).filter(|profile| profile.converged)
    }

    /// Logistic regression, which need not have converged.
    pub fn logistic(sample: &Sample<f64>) -> Option<Profile> {
        let search = Search { sample, equations: Equations::AT_ZERO };
        search.profile(vec![0.0; sample.covariates.columns() + 1], Care { tolerance: 1e-9, ..FINE })
    }
}
