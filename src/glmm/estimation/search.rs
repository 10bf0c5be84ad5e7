//! The search for an estimate, in doubles. Nothing here is proved.
//!
//! At each spread the coefficients are solved for, which leaves a profile in one variable. The scan
//! walks up that profile from zero, and each fall of the last equation through zero is a candidate.

use super::profile::{Care, FINE, Profile, ROUGH, Search, largest};
use super::{Equations, Need};
use crate::glmm::Error;
use crate::glmm::input::MAX_TAU;

/// Each spread of the scan over the one before.
const RATIO: f64 = std::f64::consts::SQRT_2;

/// The estimate that the search selects, and the spreads of the other maxima.
#[derive(Clone, Debug)]
pub(super) struct Selection {
    pub best: Profile,
    pub others: Vec<f64>,
}

impl Search<'_> {
    /// Newton's method on the profile, inside the bracket of two points. It gives its last point,
    /// and whether the step from there is within `tolerance`, relatively.
    fn close_in(
        &self,
        mut here: Profile,
        bracket: [&Profile; 2],
        care: Care,
        tolerance: f64,
    ) -> Option<(Profile, bool)> {
        // Rough integrals may have put an end of the bracket on the wrong side of the root.
        let (mut low, mut high) = (bracket[0].spread() / 1.1, bracket[1].spread() * 1.1);
        let mut last_step = f64::INFINITY;
        for _ in 0..if care == ROUGH { 4 } else { 60 } {
            let newton = here.spread() + here.slope / here.bend;
            let trusted = here.bend > 0.0 && low < newton && newton < high;
            let spread = if trusted { newton } else { f64::midpoint(low, high) };
            here = self.profile_from(&here, spread, care)?;
            if here.slope > 0.0 {
                low = spread
            } else {
                high = spread
            }
            let in_coefficients = largest(&here.last_step) / (1.0 + largest(&here.theta));
            let step = (here.slope / here.bend / spread).abs().max(in_coefficients);
            let at_noise = step < 1e-2 && step > last_step / 2.0;
            if here.bend > 0.0 && (step <= tolerance || at_noise) {
                return Some((here, true));
            }
            if high - low < 1e-13 * spread {
                break;
            }
            last_step = step;
        }
        Some((here, false))
    }

    /// The root between a point where the profile rises and one where it falls, to a double's precision.
    fn refine(&self, rising: &Profile, falling: &Profile) -> Option<Profile> {
        let (near, _) = self.close_in(falling.clone(), [rising, falling], ROUGH, 1e-2)?;
        let (mut root, found) = self.close_in(near, [rising, falling], FINE, 1e-10)?;
        root.theta = root.predict(root.spread() + root.slope / root.bend);
        found.then_some(root)
    }

    /// The least spread of the scan. Below it the prior outweighs every group's data, the profile
    /// is close to a quadratic in `tau^2`, and one bracket serves.
    fn least_spread(&self, glm: &Profile) -> f64 {
        let weight = |cluster| self.sample.kernel(cluster, &glm.theta, 0.0).at(0.0).weight();
        (0.05 / self.sample.clusters.iter().map(weight).fold(0.0, f64::max)).sqrt().min(0.5)
    }

    /// The profile at zero. A slope that is lost in rounding is given as zero.
    fn boundary(&self, glm: &Profile) -> Profile {
        let slope =
            self.equations.evaluate(self.sample, &glm.theta, Need::Equations, FINE.bits).equations
                [glm.theta.len() - 1];
        let weight = |cluster: &super::Cluster<f64>| {
            cluster.weight * self.sample.kernel(cluster, &glm.theta, 0.0).at(0.0).weight()
        };
        let noise = 1e-12 * self.sample.clusters.iter().map(weight).sum::<f64>();
        Profile { slope: if slope.abs() > noise { slope } else { 0.0 }, ..glm.clone() }
    }

    /// For a likelihood, the highest maximum of the scan; for PQL, its first root.
    pub fn scan(&self, glm: &Profile) -> Result<Selection, Error> {
        match self.scan_with(glm, ROUGH) {
            // On a flat profile, rough slopes can have the wrong sign.
            Err(Error::NoProof(_)) => self.scan_with(glm, FINE),
            outcome => outcome,
        }
    }

    fn scan_with(&self, glm: &Profile, care: Care) -> Result<Selection, Error> {
        let mut candidates = Vec::new();
        let mut last = self.boundary(glm);
        let mut highest = last.objective;
        let mut spread = self.least_spread(glm);
        while last.spread() < f64::from(MAX_TAU) {
            let next = match self.profile_from(&last, spread, care) {
                Some(next) => next,
                None if care == FINE && last.slope < 0.0 && last.spread() > 0.0 => break,
                None => return Err(lost()),
            };
            if self.equations == Equations::Exact && levels_off(glm, &last, &next) {
                if candidates.iter().any(|other: &Profile| other.objective > next.objective) {
                    break;
                }
                return Err(Error::NoEstimate(format!(
                    "tau is infinite, as far as doubles can tell: the likelihood rises, and is level from tau = {spread:.0} on"
                )));
            }
            let is_flat_then_falls = last.slope == 0.0 && next.slope <= 0.0;
            if last.spread() == 0.0 && (last.slope < 0.0 || is_flat_then_falls) {
                candidates.push(last.clone());
            } else if last.slope > 0.0 && next.slope <= 0.0 {
                candidates.push(self.refine(&last, &next).ok_or_else(lost)?);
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
        let best = candidates.first().map_or(f64::NEG_INFINITY, |best| best.objective);
        let may_be_beaten = self.equations.is_likelihood()
            && last.spread() >= f64::from(MAX_TAU)
            && last.objective > best - 1.0;
        if candidates.is_empty() || may_be_beaten {
            let end = self.profile_from(&last, last.spread(), FINE).ok_or_else(lost)?;
            if end.objective > best {
                return Err(self.ran_out(&end));
            }
        }
        let mut candidates = candidates.into_iter();
        let best = candidates.next().ok_or_else(lost)?;
        Ok(Selection { best, others: candidates.map(|other| other.spread()).collect() })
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
        let mut last = self.profile(theta.collect(), FINE).ok_or_else(lost)?;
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
            let next = self.profile_from(&last, spread, FINE).ok_or_else(lost)?;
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
        if last.spread() < f64::from(MAX_TAU) || last.slope <= 0.0 {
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

/// Whether a log-likelihood that has risen well above `glm`'s has stopped moving. It nears its limit
/// like a high power of `1 / tau`, and from here on the sign of its slope would be noise.
fn levels_off(glm: &Profile, last: &Profile, next: &Profile) -> bool {
    let scale = next.objective.abs();
    let pace = |point: &Profile| (point.slope * point.spread() / scale).abs();
    next.spread() > 10.0
        && next.objective - glm.objective > 1e-6 * scale
        && pace(last) < 1e-7
        && pace(next) < 1e-9
}

pub(super) fn lost() -> Error {
    Error::NoProof("the search for an estimate did not converge; a `start` may help".into())
}
