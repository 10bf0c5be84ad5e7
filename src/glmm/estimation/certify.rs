//! From an approximate root to a proved one.

use super::equations::Evaluation;
use super::search::Profile;
use super::{Equations, Need, Sample};
use crate::glmm::Error;
use crate::numeric::{Ball, Matrix, NewtonStep, Real};

/// Bits that are lost between one cluster's integrals and a Newton step for the whole sample.
const STEP_GUARD_BITS: u32 = 22;
/// A step from a root in doubles cannot gain more than this, so the first is computed no better.
const FIRST_STEP_BITS: u32 = 70;

/// An exact point near a root, and a matrix near the inverse of the information there.
///
/// On the boundary the spread is exactly zero, and the matrix covers the coefficients alone.
#[derive(Clone, Debug)]
pub(super) struct Approximation {
    pub theta: Vec<Ball>,
    pub preconditioner: Matrix<Ball>,
    /// Whether both come from doubles.
    is_rough: bool,
}

/// A root that is proved to be the only one in a small box.
#[derive(Clone, Debug)]
pub(super) struct Root {
    pub theta: Vec<Ball>,
    /// Encloses the system over the whole box.
    pub evaluation: Evaluation<Ball>,
}

impl Approximation {
    pub fn from_search(found: &Profile) -> Self {
        let exactly = |&x: &f64| Ball::dyadic(x, 127);
        Self::new(
            &found.theta.iter().map(exactly).collect::<Vec<_>>(),
            &found.information.map(exactly),
            true,
        )
    }

    pub fn from_root(root: &Root) -> Self {
        Self::new(&root.theta, &root.evaluation.information, false)
    }

    fn new(theta: &[Ball], information: &Matrix<Ball>, is_rough: bool) -> Self {
        let unknowns = theta.len() - usize::from(theta.last().is_some_and(Ball::is_zero));
        let (inverse, _) = information.leading(unknowns).map(Ball::centre).inverse_and_pivots();
        Self {
            theta: theta.iter().map(Ball::centre).collect(),
            preconditioner: inverse.map(Ball::centre),
            is_rough,
        }
    }

    /// Takes Newton steps with the fixed matrix until one is about `2^-bits` long or is mere noise,
    /// then applies Krawczyk's test. `None` where more bits may help.
    pub fn certify(
        &self,
        equations: Equations,
        sample: &Sample<Ball>,
        bits: u32,
    ) -> Result<Option<Root>, Error> {
        let precision = sample.clusters[0].weight.precision();
        let theta: Vec<_> =
            self.theta.iter().map(|x| x.with_precision(precision).centre()).collect();
        let (unknowns, fixed) = theta.split_at(self.preconditioner.size());
        let evaluate = |unknowns: &[Ball], need, bits| {
            equations.evaluate(sample, &[unknowns, fixed].concat(), need, bits)
        };
        let scale = theta.iter().map(|x| x.magnitude().log2_ceiling() - 4).fold(0, i64::max);
        let step_from = |point: &[Ball], bits: u32| {
            let equations = evaluate(point, Need::Equations, bits + STEP_GUARD_BITS).equations;
            NewtonStep::new(point.to_vec(), &self.preconditioner, &equations)
        };

        let (mut point, mut last_size) = (unknowns.to_vec(), scale);
        if self.is_rough && bits > FIRST_STEP_BITS {
            point = step_from(&point, FIRST_STEP_BITS).next_point();
        }
        loop {
            let newton = step_from(&point, bits);
            let size = newton.size().log2_ceiling();
            let is_noise = newton.step.iter().any(|step| step.radius().log2_ceiling() + 2 >= size);
            if is_noise || size <= scale - i64::from(bits) {
                if size > scale - 16 {
                    return Ok(None);
                }
                let evaluation = evaluate(&newton.trial_box(), Need::Information, bits);
                let root = newton.root(&evaluation.information.leading(point.len()));
                return Ok(root.map(|root| Root { theta: [&root, fixed].concat(), evaluation }));
            }
            if size > last_size - 2 {
                return Err(Error::NoProof("no proof: Newton's method does not close in on the estimate, which may be degenerate".into()));
            }
            last_size = size;
            point = newton.next_point();
        }
    }
}
