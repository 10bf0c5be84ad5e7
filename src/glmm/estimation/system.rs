//! A method's equations on one sample, at any precision.

use super::{Covariates, Equations, Footprint, Sample, WeightedGroup};
use crate::catalogue::Family;
use crate::glmm::problem::working_precision;
use crate::glmm::{Error, Method};
use crate::numeric::Ball;

/// The trapezoid rule's recurrences magnify the rounding of what they start from by about this many bits.
const GRID_GUARD_BITS: u32 = 24;

/// The groups of a sample, in balls of any precision.
type Groups = Box<dyn Fn(u32) -> Vec<WeightedGroup<Ball>> + Send + Sync>;

/// All that defines an estimate, but for the choice among roots.
pub(crate) struct System {
    pub family: Family,
    pub method: Method,
    pub covariates: Covariates,
    pub groups: Groups,
    /// The trials or the count of the largest group.
    pub most_trials: u64,
    pub footprint: Footprint,
}

impl System {
    pub(super) fn equations(&self) -> Equations {
        Equations::of(self.method)
    }

    /// Bits that are lost between a root and the values computed on its box. A group's Hessian is a
    /// difference of moments near `trials^2`, each widened `trials`-fold by the box.
    pub(super) fn guard_bits(&self) -> u32 {
        (3 * self.most_trials.max(1).ilog2() + 8).max(20)
    }

    /// The precision of balls fit for results of `bits` bits, if the sample fits in memory at it.
    pub(super) fn precision(&self, bits: u32) -> Result<u32, Error> {
        let guard = if self.method == Method::Exact { GRID_GUARD_BITS } else { 0 };
        let precision = working_precision(bits + guard, 1);
        self.footprint.admit(precision).map(|()| precision)
    }

    pub(super) fn sample<'a, T>(&'a self, groups: &'a [WeightedGroup<T>]) -> Sample<'a, T> {
        Sample { family: self.family, covariates: &self.covariates, groups }
    }

    /// Runs `work` on the sample and its precision, in balls fit for results of `bits` bits.
    pub(super) fn with_sample<R>(
        &self,
        bits: u32,
        work: impl FnOnce(&Sample<Ball>, u32) -> R,
    ) -> Result<R, Error> {
        let precision = self.precision(bits)?;
        Ok(work(&self.sample(&(self.groups)(precision)), precision))
    }
}
