//! The steps that the search approximates in doubles, and that the proof must enclose in balls.

use crate::glmm::density::{Kernel, Moments, Plan, Point, Quadrature};
use crate::numeric::{Ball, Real};

/// The mode is this much more accurate than the integrals about it.
const MODE_GUARD_BITS: u32 = 16;

/// An arithmetic in which the estimating equations can be evaluated.
pub(crate) trait Arithmetic: Real {
    /// The kernel at its mode.
    fn at_mode<F: Quadrature>(kernel: &Kernel<F, Self>, bits: u32) -> Point<'_, F, Self>;
    /// The kernel at an exact point near its mode.
    fn centre<F: Quadrature>(kernel: &Kernel<F, Self>) -> Point<'_, F, Self>;
    /// The moments under the exact integral.
    fn moments<F: Quadrature>(
        plan: &Plan<Self>,
        centre: &Point<F, Self>,
        bits: u32,
    ) -> Moments<Self>;
    /// Whether the exact integral's nodes should move in proportion to tau. Fixed nodes magnify the
    /// integrals' errors by `1 / (tau^2 W)` in the derivatives, which only more bits can make up for.
    fn follows_tau<F: Quadrature>(centre: &Point<F, Self>) -> bool;
}

impl Arithmetic for f64 {
    fn at_mode<F: Quadrature>(kernel: &Kernel<F, f64>, _: u32) -> Point<'_, F, f64> {
        Self::centre(kernel)
    }

    fn centre<F: Quadrature>(kernel: &Kernel<F, f64>) -> Point<'_, F, f64> {
        kernel.at(kernel.approximate_mode())
    }

    fn moments<F: Quadrature>(plan: &Plan<f64>, centre: &Point<F, f64>, bits: u32) -> Moments<f64> {
        Moments::approximate(plan, centre, bits, |decay| F::rough_step(centre, decay))
    }

    fn follows_tau<F: Quadrature>(centre: &Point<F, f64>) -> bool {
        F::weight(centre) * centre.kernel.tau2 < 1.0
    }
}

impl Arithmetic for Ball {
    fn at_mode<F: Quadrature>(kernel: &Kernel<F, Ball>, bits: u32) -> Point<'_, F, Ball> {
        let centre = kernel.centre();
        centre.moved(centre.distance_to_mode(bits + MODE_GUARD_BITS))
    }

    fn centre<F: Quadrature>(kernel: &Kernel<F, Ball>) -> Point<'_, F, Ball> {
        kernel.centre()
    }

    fn moments<F: Quadrature>(
        plan: &Plan<Ball>,
        centre: &Point<F, Ball>,
        bits: u32,
    ) -> Moments<Ball> {
        F::moments(centre, plan, bits)
    }

    fn follows_tau<F: Quadrature>(_: &Point<F, Ball>) -> bool {
        false
    }
}
