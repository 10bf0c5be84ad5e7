//! Walks along the profile, in search of an estimate. Nothing here is proved.
//!
//! At each spread the coefficients are solved for, which leaves a profile in one variable. A walk
//! along it brackets the points where the spread's equation falls through zero: [`Search::scan`] walks
//! up from zero, and [`Search::climb`] from a given spread in the direction of the slope.

use super::pql::Variant;
use super::profile::{FINE, Profile, Search, not_converged};
use super::{Equations, Need, Parameters, WeightedGroup};
use crate::catalogue::limits::MAX_TAU;
use crate::glmm::Error;
use crate::glmm::density::RowLikelihood;
use crate::glmm::family::with_formulas;

/// Each spread of a walk over the one before, as a rule.
const STRIDE: f64 = std::f64::consts::SQRT_2;
/// The strides where a root is near, and where the profile rises steeply.
const SHORTEST_STRIDE: f64 = 1.05;
const LONGEST_STRIDE: f64 = 4.0;

/// Near a root, a climb goes this many times as far as Newton's method would.
const OVERSHOOT: f64 = 1.5;

/// A climb that goes astray halves its strides, until they are this many times shorter.
const MOST_CAUTION: u32 = 16;

/// Until `tau^2 W` reaches this in some group, the prior outweighs the data, the profile is close
/// to a quadratic in `tau^2`, and one bracket serves.
const PRIOR_OUTWEIGHS: f64 = 0.05;
/// With rare events `W` grows with tau, so a walk starts here at the latest.
const MOST_FIRST_SPREAD: f64 = 0.5;

/// The slope at the boundary is lost in rounding below this share of the total `W`.
const BOUNDARY_NOISE: f64 = 1e-12;

/// A profile is level where its slope and its curvature in `log tau` are below these shares of the
/// objective's magnitude. From there on, the sign of its slope would be noise.
const LEVEL_PACE: f64 = 1e-10;
const LEVEL_CURVATURE: f64 = 1e-5;

/// A level profile has not risen unless it differs from its start by this share of that magnitude.
const LEAST_RISE: f64 = 1e-9;

/// A scan ends once the profile is falling, and lies below its best by this much plus this share
/// of the objective's magnitude.
const FAR_BELOW: f64 = 10.0;
const FAR_BELOW_SHARE: f64 = 0.05;

/// The estimate that the search selects, and the spreads of the other maxima that it met.
#[derive(Clone, Debug)]
pub(super) struct Selection {
    pub best: Profile,
    pub others: Vec<f64>,
}

impl From<Profile> for Selection {
    fn from(best: Profile) -> Self {
        Self { best, others: Vec::new() }
    }
}

impl Search<'_> {
    /// For a likelihood, the highest maximum; for PQL, the first root.
    pub fn scan(&self, glm: &Profile) -> Result<Selection, Error> {
        let mut maxima = Vec::new();
        let mut last = self.boundary(glm);
        let mut highest = last.objective;
        let mut spread = self.least_spread(glm);
        while last.spread() < f64::from(MAX_TAU) {
            let next = match self.signed_profile_from(&last, spread) {
                Some(next) => next,
                None if last.slope < 0.0 && last.spread() > 0.0 => break,
                None => return Err(not_converged()),
            };
            let is_level = self.is_level(&next);
            let goes_on_rising = next.slope > 0.0 && !is_level;
            if last.spread() == 0.0 && (last.slope < 0.0 || last.slope == 0.0 && !goes_on_rising) {
                maxima.push(last.clone());
            } else if last.slope > 0.0 && next.slope <= 0.0 && !is_level {
                maxima.push(self.refine(&last, &next)?);
            }
            last = next;
            highest = highest.max(last.objective);
            let floor = highest - FAR_BELOW - FAR_BELOW_SHARE * self.magnitude(highest);
            let is_far_below = last.slope < 0.0 && last.objective < floor;
            if is_level || !maxima.is_empty() && (is_far_below || !self.equations.is_likelihood()) {
                break;
            }
            spread = (spread * self.stride(&last)).min(MAX_TAU.into());
        }
        maxima.sort_by(|a, b| b.objective.total_cmp(&a.objective));
        let mut maxima = maxima.into_iter();
        let best = maxima.next().ok_or_else(|| self.ran_out(glm, &last))?;
        if self.equations.is_likelihood() && (last.slope > 0.0 || self.is_level(&last)) {
            let end = self.profile(last.parameters, FINE).ok_or_else(not_converged)?;
            if end.objective > best.objective + LEVEL_PACE * self.magnitude(end.objective) {
                return Err(self.ran_out(glm, &end));
            }
        }
        Ok(Selection { best, others: maxima.map(|other| other.spread()).collect() })
    }

    /// The root reached by following the profile from a spread, in the direction of its slope.
    pub fn climb(&self, glm: &Profile, start: &[f64], spread: f64) -> Result<Profile, Error> {
        let (boundary, least) = (self.boundary(glm), self.least_spread(glm));
        if spread < least && boundary.slope <= 0.0 {
            return Ok(boundary);
        }
        let mut last = self
            .signed_profile(Parameters::with_spread(start.to_vec(), spread.max(least)))
            .ok_or_else(not_converged)?;
        let mut caution = 1;
        while caution <= MOST_CAUTION {
            let rising = last.slope > 0.0;
            if rising && (last.spread() >= f64::from(MAX_TAU) || self.is_level(&last)) {
                return Err(self.ran_out(glm, &last));
            }
            if !rising && last.spread() <= least {
                let rises_first = boundary.slope > 0.0;
                return if rises_first { self.refine(&boundary, &last) } else { Ok(boundary) };
            }
            let spread = last.spread() * self.climbing_stride(&last).powf(1.0 / f64::from(caution));
            let Some(next) = self.signed_profile_from(&last, spread.min(MAX_TAU.into())) else {
                caution *= 2;
                continue;
            };
            if (next.slope > 0.0) == rising || rising && self.is_level(&next) {
                last = next;
                continue;
            }
            if let Ok(root) =
                if rising { self.refine(&last, &next) } else { self.refine(&next, &last) }
            {
                return Ok(root);
            }
            // An approximation can have several maxima in the coefficients, and the step has gone
            // from one to another. The climb goes on from the higher.
            caution *= 2;
            if next.objective > last.objective {
                last = next;
            }
        }
        Err(not_converged())
    }

    /// A climb's next spread over its last. It ends just past where Newton's method puts the root,
    /// if that is near, so as not to step over a shallow maximum.
    fn climbing_stride(&self, last: &Profile) -> f64 {
        let to_root = (last.newton_step() / last.spread()).abs();
        let short = (1.0 + OVERSHOOT * to_root).max(SHORTEST_STRIDE);
        let stride = if last.curvature < 0.0 && short < STRIDE { short } else { self.stride(last) };
        if last.slope > 0.0 { stride } else { stride.recip() }
    }

    /// The usual stride, or a longer one where the profile rises steeply.
    ///
    /// The pace of a likelihood is `sum (E b^2 / tau^2 - 1)`, and `E b^2` grows with tau. So the
    /// profile rises at least until `tau^2` is the mean of `E b^2`.
    fn stride(&self, last: &Profile) -> f64 {
        let steep =
            if self.equations.is_likelihood() { self.pace(last) / self.groups } else { 0.0 };
        (1.0 + steep.max(0.0)).sqrt().clamp(STRIDE, LONGEST_STRIDE)
    }

    /// A group's `W` at the fit with no random effects.
    fn weight_at(&self, glm: &Profile, group: &WeightedGroup<f64>) -> f64 {
        with_formulas!(self.sample.family, |family| {
            let kernel = self.sample.kernel(family, group, &glm.parameters.coefficients, 0.0);
            RowLikelihood::weight(&kernel.at(0.0))
        })
    }

    /// The least spread of a walk, above zero.
    fn least_spread(&self, glm: &Profile) -> f64 {
        let weights = self.sample.groups.iter().map(|group| self.weight_at(glm, group));
        (PRIOR_OUTWEIGHS / weights.fold(0.0, f64::max)).sqrt().min(MOST_FIRST_SPREAD)
    }

    /// The profile at zero. A slope that is lost in rounding is given as zero.
    fn boundary(&self, glm: &Profile) -> Profile {
        let slope = *self.evaluate(&glm.parameters, Need::Equations, FINE).equations.spread();
        let weight = |group: &WeightedGroup<f64>| group.weight * self.weight_at(glm, group);
        let noise = BOUNDARY_NOISE * self.sample.groups.iter().map(weight).sum::<f64>();
        let mut boundary = glm.clone();
        boundary.slope = if slope.abs() > noise { slope } else { 0.0 };
        boundary
    }

    /// Whether a likelihood has reached the limit that it has as tau grows for ever. There is one
    /// only if the covariates order the outcomes within each group.
    fn is_level(&self, point: &Profile) -> bool {
        let magnitude = self.magnitude(point.objective);
        self.equations.is_likelihood()
            && self.pace(point).abs() < LEVEL_PACE * magnitude
            && (point.curvature * point.spread().powi(2)).abs() < LEVEL_CURVATURE * magnitude
            && self.sample.rows_out_of_order(point) == Some(0)
    }

    /// Why a walk that ended at `last` has no estimate.
    fn ran_out(&self, glm: &Profile, last: &Profile) -> Error {
        if self.is_level(last) {
            if (last.objective - glm.objective).abs() < LEAST_RISE * self.magnitude(glm.objective) {
                let why = "no proof: the likelihood is level in tau, which may not be identified";
                return Error::NoProof(why.into());
            }
            return Error::NoEstimate(format!(
                "tau is infinite, or too large to tell from that: the likelihood rises, and is level from tau = {:.0} on",
                last.spread().ceil()
            ));
        }
        if last.spread() < f64::from(MAX_TAU) || last.slope <= 0.0 {
            return not_converged();
        }
        let may_be_infinite = self.sample.rows_out_of_order(last) == Some(0);
        let verdict =
            if may_be_infinite { "infinite, or past the limit" } else { "past the limit" };
        Error::NoEstimate(match self.equations {
            Equations::Pql(variant) => {
                let spread = if variant == Variant::Mass { "tau / sigma" } else { "tau" };
                format!("{spread} is {verdict}: the variance equation has no root up to {MAX_TAU}")
            }
            _ => format!("tau is {verdict}: the likelihood still rises at tau = {MAX_TAU}"),
        })
    }
}
