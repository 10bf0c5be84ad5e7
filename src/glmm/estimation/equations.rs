//! Each method's estimating equations, behind one interface.

use super::moments::{Moments, Plan};
use super::{Sample, likelihood, pql};
use crate::glmm::Method;
use crate::glmm::logit::{Kernel, Point};
use crate::numeric::{Ball, Matrix, Real};

/// How much of an [`Evaluation`] is wanted.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Need {
    Objective = 0,
    Equations = 1,
    Information = 2,
}

/// A system of equations in `theta`: the coefficients, then the spread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Equations {
    /// The gradient of the exact log-likelihood. The spread is tau, above zero.
    Exact,
    /// The gradient of the adaptive Gauss-Hermite rule with this many points.
    Agq(u32),
    /// PQL's equations. The spread is `tau / sigma`, and may be zero.
    Pql(pql::Variant),
}

/// A system at one `theta`. What was not needed is left empty.
#[derive(Clone, Debug)]
pub(crate) struct Evaluation<T> {
    /// Without binomial coefficients. For PQL it is the penalized log-likelihood, which the
    /// coefficients maximise at any fixed spread.
    pub objective: T,
    /// The last is positive where the spread should grow.
    pub equations: Vec<T>,
    /// Minus the Jacobian of the equations.
    pub information: Matrix<T>,
    /// `sigma^2`, which is 1 except for `pql-mass`.
    pub dispersion: T,
}

impl<T> Evaluation<T> {
    pub fn map<U>(&self, function: impl Fn(&T) -> U) -> Evaluation<U> {
        Evaluation {
            objective: function(&self.objective),
            equations: self.equations.iter().map(&function).collect(),
            information: self.information.map(&function),
            dispersion: function(&self.dispersion),
        }
    }
}

impl Equations {
    /// At a spread of zero, the first equations are those of logistic regression. The last is
    /// `sum_j (r_j^2 - W_j)`, with `r_j` a group's residual: twice the slope in `tau^2` of the exact
    /// log-likelihood there, and of Laplace's formula and every Gauss-Hermite rule too.
    pub const AT_ZERO: Self = Self::Pql(pql::Variant::Ml);

    pub fn of(method: Method) -> Self {
        match method {
            Method::Exact => Self::Exact,
            Method::Laplace => Self::Agq(1),
            Method::Agq(points) => Self::Agq(points),
            Method::PqlMl | Method::Glm => Self::Pql(pql::Variant::Ml),
            Method::PqlReml => Self::Pql(pql::Variant::Reml),
            Method::PqlMass => Self::Pql(pql::Variant::Mass),
        }
    }

    pub fn is_likelihood(self) -> bool {
        !matches!(self, Self::Pql(_))
    }

    /// The system that stands for this one at a spread of zero.
    pub fn at_zero(self) -> Self {
        if self.is_likelihood() { Self::AT_ZERO } else { self }
    }

    /// Evaluates the system, with integrals and modes good to about `bits` bits.
    pub fn evaluate<T: Arithmetic>(
        self,
        sample: &Sample<T>,
        theta: &[T],
        need: Need,
        bits: u32,
    ) -> Evaluation<T> {
        let at_zero = theta.last().is_some_and(T::is_zero);
        match if at_zero { self.at_zero() } else { self } {
            Self::Exact => likelihood::evaluate(sample, theta, None, need, bits),
            Self::Agq(points) => likelihood::evaluate(sample, theta, Some(points), need, bits),
            Self::Pql(variant) => pql::evaluate(sample, theta, variant, need, bits),
        }
    }
}

/// The steps that doubles approximate and balls must prove.
pub(crate) trait Arithmetic: Real {
    /// The kernel at its mode.
    fn at_mode(kernel: &Kernel<Self>, bits: u32) -> Point<'_, Self>;
    /// The kernel at an exact point near its mode.
    fn centre(kernel: &Kernel<Self>) -> Point<'_, Self>;
    /// The moments under the exact integral.
    fn moments(plan: &Plan<Self>, centre: &Point<Self>, bits: u32) -> Moments<Self>;
    /// Whether the exact integral's nodes should move in proportion to tau. Fixed nodes magnify the
    /// integrals' errors by `1 / (tau^2 W)` in the derivatives, which only more bits can make up for.
    fn follows_tau(centre: &Point<Self>) -> bool;
}

impl Arithmetic for f64 {
    fn at_mode(kernel: &Kernel<f64>, _: u32) -> Point<'_, f64> {
        Self::centre(kernel)
    }

    fn centre(kernel: &Kernel<f64>) -> Point<'_, f64> {
        kernel.at(kernel.approximate_mode())
    }

    fn moments(plan: &Plan<f64>, centre: &Point<f64>, bits: u32) -> Moments<f64> {
        Moments::approximate(plan, centre, bits)
    }

    fn follows_tau(centre: &Point<f64>) -> bool {
        centre.weight() * centre.kernel.tau2 < 1.0
    }
}

impl Arithmetic for Ball {
    fn at_mode(kernel: &Kernel<Ball>, bits: u32) -> Point<'_, Ball> {
        let centre = kernel.centre();
        centre.moved(centre.distance_to_mode(bits + 16))
    }

    fn centre(kernel: &Kernel<Ball>) -> Point<'_, Ball> {
        kernel.centre()
    }

    fn moments(plan: &Plan<Ball>, centre: &Point<Ball>, bits: u32) -> Moments<Ball> {
        Moments::enclosed(plan, centre, bits)
    }

    fn follows_tau(_: &Point<Ball>) -> bool {
        false
    }
}
