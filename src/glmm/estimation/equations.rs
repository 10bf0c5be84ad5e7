//! Each method's estimating equations, behind one interface.

use super::{Arithmetic, Evaluation, Need, Parameters, Sample, likelihood, pql};
use crate::glmm::Method;
use crate::glmm::density::Curvature;
use crate::glmm::family::with_formulas;

/// One equation for each coefficient, and one for the spread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Equations {
    /// The gradient of the exact log-likelihood. The spread is tau, above zero.
    Exact,
    /// The gradient of the adaptive Gauss-Hermite rule with this many points.
    Agq(u32, Curvature),
    /// PQL's equations. The spread is `tau / sigma`, and may be zero.
    Pql(pql::Variant),
}

impl Equations {
    /// At a spread of zero, the coefficients' equations are those of `glm`. The spread's is
    /// `sum_j (r_j^2 - W_j)`, with `r_j` a group's residual: twice the slope in `tau^2` of the exact
    /// log-likelihood there, and of Laplace's formula and every Gauss-Hermite rule too.
    pub const AT_ZERO: Self = Self::Pql(pql::Variant::Observed);

    pub fn of(method: Method) -> Self {
        match method {
            Method::Exact => Self::Exact,
            Method::Laplace => Self::Agq(1, Curvature::Observed),
            Method::LaplaceFisher => Self::Agq(1, Curvature::Expected),
            Method::Agq(points) => Self::Agq(points, Curvature::Observed),
            Method::AgqFisher(points) => Self::Agq(points, Curvature::Expected),
            Method::Glm => Self::AT_ZERO,
            Method::PqlMl => Self::Pql(pql::Variant::Ml),
            Method::PqlReml => Self::Pql(pql::Variant::Reml),
            Method::PqlMass => Self::Pql(pql::Variant::Mass),
        }
    }

    pub fn is_likelihood(self) -> bool {
        !matches!(self, Self::Pql(_))
    }

    /// The system that stands for this one at a spread of zero.
    ///
    /// Laplace's formula with the expected curvature has Fisher's `W`. A rule of more points integrates
    /// `b^2` exactly at any scale, and so has the observed one.
    pub fn at_zero(self) -> Self {
        match self {
            Self::Agq(1, Curvature::Expected) => Self::Pql(pql::Variant::Ml),
            Self::Exact | Self::Agq(..) => Self::AT_ZERO,
            Self::Pql(_) => self,
        }
    }

    /// Evaluates the system, with integrals and modes good to about `bits` bits.
    pub fn evaluate<T: Arithmetic>(
        self,
        sample: &Sample<T>,
        parameters: &Parameters<T>,
        need: Need,
        bits: u32,
    ) -> Evaluation<T> {
        let equations = if parameters.spread().is_zero() { self.at_zero() } else { self };
        with_formulas!(sample.family, |family| match equations {
            Self::Exact => likelihood::evaluate(family, sample, parameters, None, need, bits),
            Self::Agq(points, curvature) => likelihood::evaluate(
                family,
                sample,
                parameters,
                Some((points, curvature)),
                need,
                bits
            ),
            Self::Pql(variant) => pql::evaluate(family, sample, parameters, variant, need, bits),
        })
    }
}
