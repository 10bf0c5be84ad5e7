//! From a bracket on the profile to the root inside it. Nothing here is proved.

use super::profile::{Accuracy, FINE, FINEST, Profile, ROUGH, Search, largest, not_converged};
use crate::glmm::Error;

/// How far Newton's method goes at one accuracy.
#[derive(Clone, Copy)]
struct Stage {
    accuracy: Accuracy,
    max_steps: u32,
    /// A relative step this short is the last.
    tolerance: f64,
}

const APPROACH: Stage = Stage { accuracy: ROUGH, max_steps: 4, tolerance: 1e-2 };
const IN_DOUBLES: Stage = Stage { accuracy: FINE, max_steps: 60, tolerance: 1e-10 };
const IN_BALLS: Stage = Stage { accuracy: FINEST, ..IN_DOUBLES };

/// A relative step this short that is no longer halving is the noise of the equations.
const NOISY_STEP: f64 = 1e-2;
/// A bracket this narrow, relatively, has closed on something that is no root.
const NARROWEST: f64 = 1e-13;

impl Search<'_> {
    /// The root between a point where the profile rises and one where it falls, to a double's precision.
    pub fn refine(&self, rising: &Profile, falling: &Profile) -> Result<Profile, Error> {
        let bracket = [rising.spread(), falling.spread()];
        let near = self.close_in(falling.clone(), bracket, APPROACH);
        let near = near.map_or_else(|| falling.clone(), |(near, _)| near);
        let close_in = |stage| self.close_in(near.clone(), bracket, stage);
        let found =
            [IN_DOUBLES, IN_BALLS].into_iter().filter_map(close_in).find(|(_, found)| *found);
        let (mut root, _) = found.ok_or_else(not_converged)?;
        root.parameters = root.predict(root.spread() + root.newton_step());
        Ok(root)
    }

    /// Newton's method on the profile, with bisection where it would leave the bracket. It gives its
    /// last point, and whether that is the root.
    fn close_in(
        &self,
        mut here: Profile,
        [mut low, mut high]: [f64; 2],
        stage: Stage,
    ) -> Option<(Profile, bool)> {
        let mut last_step = f64::INFINITY;
        for _ in 0..stage.max_steps {
            let newton = here.spread() + here.newton_step();
            let trusted = here.curvature < 0.0 && (low..=high).contains(&newton) && newton > 0.0;
            let spread = if trusted { newton } else { f64::midpoint(low, high) };
            here = self.profile(here.predict(spread), stage.accuracy)?;
            if here.slope > 0.0 {
                low = spread
            } else {
                high = spread
            }
            let size = 1.0 + largest(&here.parameters.coefficients).max(spread);
            let step = (here.newton_step() / spread).abs().max(largest(&here.last_step) / size);
            let at_noise = step < NOISY_STEP && step > last_step / 2.0;
            if here.curvature < 0.0 && (step <= stage.tolerance || at_noise) {
                return Some((here, true));
            }
            if high - low < NARROWEST * spread {
                break;
            }
            last_step = step;
        }
        Some((here, false))
    }
}
