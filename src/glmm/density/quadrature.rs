//! What a family must prove of the integrals over the random intercept.

use super::{Moments, Plan, Point, RowLikelihood};
use crate::numeric::Ball;

/// How small to make each of the three errors, in bits. Any effort gives a true enclosure.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Effort {
    pub step: u32,
    pub range: u32,
    pub arithmetic: u32,
}

impl Effort {
    pub fn even(bits: u32) -> Self {
        Self { step: bits, range: bits, arithmetic: bits }
    }
}

/// The integrals over `z` of each integrand times `exp(l(centre + step z) - l(centre))`.
pub(crate) struct Integrals {
    pub step: Ball,
    pub values: Vec<Ball>,
}

/// A family's integrals against a group's density, about an exact `centre` near the mode.
///
/// Each enclosure must hold for every point of the kernel's balls, with the errors of the step, the
/// tails and the arithmetic all bounded.
pub(crate) trait Quadrature: RowLikelihood {
    /// The integrals of `z^0` to `z^top`, for `top <= 4`.
    fn power_integrals(centre: &Point<Self, Ball>, top: usize, effort: Effort) -> Integrals;
    /// The moments of a plan whose nodes do not move, to about `bits` bits. A product of two features
    /// and the rows' weights need only be right together, as a Hessian combines them.
    fn moments(centre: &Point<Self, Ball>, plan: &Plan<Ball>, bits: u32) -> Moments<Ball>;
    /// About the longest step at which the link's singularities put an error of `exp(-decay)` on
    /// the trapezoid rule. Only the search uses it.
    fn rough_step(centre: &Point<Self, f64>, decay: f64) -> f64;
}
