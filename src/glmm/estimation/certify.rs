//! From an approximate root to a proved one.

use super::profile::Profile;
use super::{Equations, Evaluation, Need, Parameters, Sample};
use crate::glmm::Error;
use crate::numeric::{Ball, Cube, Matrix, NewtonStep, Real};

/// Bits that are lost between one group's integrals and a Newton step for the whole sample.
const STEP_GUARD_BITS: u32 = 22;
/// A step from a root in doubles cannot gain more than this, so the first is computed no better.
const FIRST_STEP_BITS: u32 = 70;

/// The precision in which the information in doubles is inverted.
const FIRST_MATRIX_BITS: u32 = 127;
/// A matrix is kept while each step gains this many bits. A step that is still this large beside
/// the point is no use to Krawczyk's test.
const LEAST_GAIN_BITS: i64 = 16;

/// How often the matrix of the Newton steps may be computed afresh.
const MAX_RENEWALS: u32 = 8;

/// An exact point near a root, and a matrix near the inverse of the information there.
///
/// On the boundary the spread is exactly zero, and the matrix covers the coefficients alone.
#[derive(Clone, Debug)]
pub(super) struct Approximation {
    pub parameters: Parameters<Ball>,
    pub preconditioner: Matrix<Ball>,
    /// Whether both come from doubles.
    is_rough: bool,
}

/// A root that is proved to be the only one in a small box.
#[derive(Clone, Debug)]
pub(super) struct Root {
    pub parameters: Parameters<Ball>,
    /// Encloses the system over the whole box.
    pub evaluation: Evaluation<Ball>,
    /// Where it is the only root, with the spread left out on the boundary.
    alone_in: Cube,
}

impl Root {
    /// Whether `other`, a root of the same equations, is proved to be this one.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.alone_in.holds(other.parameters.iter()) || other.alone_in.holds(self.parameters.iter())
    }
}

impl Approximation {
    pub fn from_search(found: &Profile) -> Self {
        let exactly = |&x: &f64| Ball::dyadic(x, FIRST_MATRIX_BITS);
        Self::new(&found.parameters.map(exactly), &found.information.map(exactly), true)
    }

    pub fn from_root(root: &Root) -> Self {
        Self::new(&root.parameters, &root.evaluation.information, false)
    }

    fn new(parameters: &Parameters<Ball>, information: &Matrix<Ball>, is_rough: bool) -> Self {
        let unknowns = if parameters.spread().is_zero() {
            parameters.coefficients.len()
        } else {
            parameters.len()
        };
        let (inverse, _) = information.leading(unknowns).map(Ball::centre).inverse_and_pivots();
        Self {
            parameters: parameters.map(Ball::centre),
            preconditioner: inverse.map(Ball::centre),
            is_rough,
        }
    }

    /// Takes Newton steps until one is about `2^-bits` long or is mere noise, then applies Krawczyk's
    /// test. `None` where more bits may help.
    pub fn certify(
        mut self,
        equations: Equations,
        sample: &Sample<Ball>,
        precision: u32,
        bits: u32,
    ) -> Result<Option<Root>, Error> {
        let start = self.parameters.map(|x| x.with_precision(precision).centre());
        let scale = start.iter().map(|x| x.magnitude().log2_ceiling() - 4).fold(0, i64::max);
        let mut point: Vec<_> = start.iter().take(self.preconditioner.size()).cloned().collect();
        let whole =
            |unknowns: &[Ball]| start.each(|j| unknowns.get(j).unwrap_or(&start[j]).clone());
        let evaluate = |unknowns: &[Ball], need, bits| {
            equations.evaluate(sample, &whole(unknowns), need, bits)
        };
        let residuals = |point: &[Ball], bits: u32| {
            let equations = evaluate(point, Need::Equations, bits + STEP_GUARD_BITS).equations;
            equations.iter().cloned().collect::<Vec<_>>()
        };

        if self.is_rough && bits > FIRST_STEP_BITS {
            let first =
                NewtonStep::new(&point, &self.preconditioner, &residuals(&point, FIRST_STEP_BITS));
            // A wild step could land where the integrals would take for ever.
            if first.size().log2_ceiling() <= scale {
                point = first.next_point();
            }
        }
        let (mut last_size, mut renewals) = (scale, 0);
        loop {
            let newton = NewtonStep::new(&point, &self.preconditioner, &residuals(&point, bits));
            let size = newton.size().log2_ceiling();
            let is_noise = newton.step.iter().any(|step| step.radius().log2_ceiling() + 2 >= size);
            if is_noise || size <= scale - i64::from(bits) {
                if size > scale - LEAST_GAIN_BITS {
                    return Ok(None);
                }
                let alone_in = newton.trial_box();
                let evaluation = evaluate(&alone_in.balls(), Need::Information, bits);
                let root = newton.root(&evaluation.information.leading(point.len()));
                return Ok(root.map(|root| Root {
                    parameters: whole(&root),
                    evaluation,
                    alone_in,
                }));
            }
            // The matrix is kept for as long as it serves. On a badly conditioned problem, doubles give a poor one.
            if size <= last_size - LEAST_GAIN_BITS {
                (point, last_size) = (newton.next_point(), size);
                continue;
            }
            renewals += 1;
            if renewals > MAX_RENEWALS || size > scale {
                return Err(Error::NoProof("no proof: Newton's method does not close in on the estimate, which may be degenerate".into()));
            }
            self = Self::new(
                &whole(&point),
                &evaluate(&point, Need::Information, bits).information,
                false,
            );
            last_size = i64::MAX;
        }
    }
}
