//! A system's profile: its coefficients solved for at one spread. Nothing here is proved.

use super::{Equations, Evaluation, Need, Parameters, Sample};
use crate::glmm::Error;
use crate::numeric::{Ball, Matrix, dot};

/// The precision of the balls that stand in for doubles.
pub(super) const SEARCH_PRECISION: u32 = 191;

/// A group's information is what is left of moments near `trials^2`, and can be as small as
/// `1 / tau^2`. Past this product of the two, doubles keep too little of it.
const REACH_OF_DOUBLES: f64 = 1e6;

/// The share of the information that the integrals' errors may make up.
const INFORMATION_ERROR: f64 = 1.0 / 1024.0;
const MOST_BITS_FOR_SMALL_TAU: u32 = 48;

/// Steps in the coefficients are measured in units of `1 + spread / 4`, as the coefficients grow so.
const SPREAD_PER_UNIT: f64 = 4.0;
/// The longest first step, in those units. Each step may be twice as long as the one before.
const FIRST_REACH: f64 = 40.0;
/// A step this short is taken on trust, as its gain may be below the objective's noise.
const TRUSTED_STEP: f64 = 0.05;
/// A step that loses is shortened by this factor.
const BACKTRACK: f64 = 3.0;
const MAX_NEWTON_STEPS: u32 = 60;
/// From far up an exponential, a step comes down by only a factor of e. So at a spread of zero, this many
/// steps that each gain more than 1 are not counted.
const MAX_STEEP_STEPS: u32 = 350;

/// The step that is left makes an error in the pace of at most about this many times its gain.
const PACE_ERROR_PER_GAIN: f64 = 8.0;
/// How many more steps the sign of a fine pace may ask for.
const MAX_EXTRA_STEPS: u32 = 4;

/// How closely a point of the profile is computed.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Accuracy {
    /// Of the integrals.
    pub bits: u32,
    /// The longest Newton step that counts as the last.
    tolerance: f64,
    /// A step that gains under this share of the objective's magnitude is the last, however long:
    /// at a large tau, a coefficient may have next to no effect.
    least_gain: f64,
}

pub(super) const ROUGH: Accuracy = Accuracy { bits: 22, tolerance: 0.15, least_gain: 1e-7 };
pub(super) const FINE: Accuracy = Accuracy { bits: 48, tolerance: 1e-4, least_gain: 1e-13 };
/// More than doubles can give, for a root about which the data say almost nothing.
pub(super) const FINEST: Accuracy = Accuracy { bits: 90, tolerance: 1e-8, least_gain: 1e-26 };
/// Under separation the steps must go on until the direction is plain.
const FOR_GLM: Accuracy = Accuracy { tolerance: 1e-9, least_gain: 0.0, ..FINE };

/// The error of a rough pace, for each group and each unit of the objective's magnitude.
const ROUGH_NOISE: f64 = 1e-4;

/// A point of the profile, corrected for the Newton step that was left.
#[derive(Clone, Debug)]
pub(super) struct Profile {
    pub parameters: Parameters<f64>,
    /// The Newton step in the coefficients that was left, and what it adds to the objective.
    pub last_step: Vec<f64>,
    gain: f64,
    /// The derivative of the coefficients in the spread.
    drift: Vec<f64>,
    pub objective: f64,
    /// The spread's equation, and its derivative along the profile.
    pub slope: f64,
    pub curvature: f64,
    pub information: Matrix<f64>,
    pub converged: bool,
}

impl Profile {
    pub fn spread(&self) -> f64 {
        *self.parameters.spread()
    }

    /// The change of the spread that Newton's method asks for.
    pub fn newton_step(&self) -> f64 {
        -self.slope / self.curvature
    }

    /// The parameters at another spread, to first order.
    pub fn predict(&self, spread: f64) -> Parameters<f64> {
        let coefficients =
            moved(&self.parameters.coefficients, &self.drift, spread - self.spread());
        Parameters::with_spread(coefficients, spread)
    }
}

fn moved(point: &[f64], direction: &[f64], length: f64) -> Vec<f64> {
    point.iter().zip(direction).map(|(x, step)| x + length * step).collect()
}

/// A system on a sample, whose values are wanted as doubles.
#[derive(Clone, Copy)]
pub(super) struct Search<'a> {
    pub sample: &'a Sample<'a, f64>,
    /// The same sample, in balls of [`SEARCH_PRECISION`].
    in_balls: &'a Sample<'a, Ball>,
    pub equations: Equations,
    /// The trials or the count of the largest group.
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
        let groups = || sample.groups.iter();
        Self {
            sample,
            in_balls,
            equations,
            most_trials: groups().map(|group| group.size()).max().unwrap_or(1) as f64,
            groups: groups().map(|group| group.weight).sum(),
            rows: groups().map(|group| group.weight * group.rows as f64).sum(),
        }
    }

    /// The system at one point: in doubles where they serve, and otherwise from the midpoints of balls.
    pub fn evaluate(
        &self,
        parameters: &Parameters<f64>,
        need: Need,
        accuracy: Accuracy,
    ) -> Evaluation<f64> {
        let spread = *parameters.spread();
        // The integrals' errors enter the information `trials`-fold.
        let bits = accuracy
            .bits
            .max((self.most_trials * spread * spread / INFORMATION_ERROR).log2() as u32);
        if accuracy != FINEST && self.most_trials * spread.max(1.0) <= REACH_OF_DOUBLES {
            return self.equations.evaluate(self.sample, parameters, need, bits);
        }
        // In balls the nodes do not follow tau, which costs `1 / tau^2`.
        let bits = bits + ((-2.0 * spread.log2()) as u32).min(MOST_BITS_FOR_SMALL_TAU);
        let parameters = parameters.map(|&x| Ball::dyadic(x, SEARCH_PRECISION));
        self.equations.evaluate(self.in_balls, &parameters, need, bits).map(Ball::rough)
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

    /// Solves for the coefficients at the spread of `start`, by damped Newton steps.
    fn solve(&self, start: Parameters<f64>, accuracy: Accuracy) -> Option<Profile> {
        let (spread, spread_index) = (*start.spread(), start.spread_index());
        let unit = 1.0 + spread / SPREAD_PER_UNIT;
        let mut here = self.evaluate(&start, Need::Information, accuracy);
        let (mut coefficients, mut reach) = (start.coefficients, FIRST_REACH * unit);
        let (mut remaining, mut steep) =
            (MAX_NEWTON_STEPS, if spread == 0.0 { MAX_STEEP_STEPS } else { 0 });
        loop {
            let Evaluation { objective, equations, information, .. } = &here;
            let inverse = damped_inverse(&information.leading(coefficients.len()))?;
            let step = inverse.apply(&equations.coefficients);
            let size = largest(&step);
            let gain = dot(0.0, step.iter().zip(&equations.coefficients)) / 2.0;
            if !(objective + gain + equations.spread()).is_finite() {
                return None;
            }
            let after =
                |length| Parameters::with_spread(moved(&coefficients, &step, length), spread);
            let mut length = (reach / size).min(1.0);
            let converged = size <= accuracy.tolerance * unit
                || gain < accuracy.least_gain * self.magnitude(*objective);
            if gain > 1.0 && steep > 0 {
                steep -= 1
            } else {
                remaining -= 1
            }
            if converged || remaining == 0 {
                let coupling: Vec<f64> =
                    (0..step.len()).map(|i| -information[(i, spread_index)]).collect();
                let (drift, of_spread) = (inverse.apply(&coupling), information.row(spread_index));
                return Some(Profile {
                    parameters: after(length),
                    objective: objective + gain,
                    slope: equations.spread() - dot(0.0, step.iter().zip(of_spread)),
                    curvature: -(of_spread[spread_index] + dot(0.0, drift.iter().zip(of_spread))),
                    information: here.information,
                    last_step: step,
                    gain,
                    drift,
                    converged,
                });
            }
            reach *= 2.0;
            (coefficients, here) = loop {
                let trial = after(length);
                let there = self.evaluate(&trial, Need::Information, accuracy);
                if there.objective >= here.objective || length * size < TRUSTED_STEP {
                    break (trial.coefficients, there);
                }
                length /= BACKTRACK;
            };
        }
    }

    /// The profile at the spread of `start`.
    pub fn profile(&self, start: Parameters<f64>, accuracy: Accuracy) -> Option<Profile> {
        self.solve(start, accuracy).filter(|profile| profile.converged)
    }

    /// The same, as accurately as the sign of its slope needs.
    pub fn signed_profile(&self, mut start: Parameters<f64>) -> Option<Profile> {
        if let Some(rough) = self.profile(start.clone(), ROUGH) {
            let noise = ROUGH_NOISE * (self.groups + self.magnitude(rough.objective));
            if self.pace(&rough).abs() > PACE_ERROR_PER_GAIN * rough.gain + noise {
                return Some(rough);
            }
            start = rough.parameters;
        }
        let mut fine = self.profile(start, FINE)?;
        for _ in 0..MAX_EXTRA_STEPS {
            let negligible = FINE.least_gain * self.magnitude(fine.objective);
            if fine.gain < negligible.max(self.pace(&fine).abs() / PACE_ERROR_PER_GAIN) {
                break;
            }
            fine = self.profile(fine.parameters, FINE)?;
        }
        Some(fine)
    }

    /// The same at another spread, starting from a point nearby.
    pub fn signed_profile_from(&self, near: &Profile, spread: f64) -> Option<Profile> {
        let unmoved = || Parameters::with_spread(near.parameters.coefficients.clone(), spread);
        self.signed_profile(near.predict(spread)).or_else(|| self.signed_profile(unmoved()))
    }

    /// The fit with no random effects, which need not have converged.
    pub fn glm(self) -> Option<Profile> {
        let start = Parameters::with_spread(vec![0.0; self.sample.covariates.columns()], 0.0);
        Self { equations: Equations::AT_ZERO, ..self }.solve(start, FOR_GLM)
    }
}

pub(super) fn not_converged() -> Error {
    Error::NoProof("the search for an estimate did not converge; a `start` may help".into())
}
