//! What any method's equations give at one point.

use super::Parameters;
use crate::numeric::Matrix;

/// How much of an [`Evaluation`] is wanted. Its number is the order of the objective's derivatives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Need {
    Objective = 0,
    Equations = 1,
    Information = 2,
}

/// A system of equations at one point. What was not needed is left zero or empty.
#[derive(Clone, Debug)]
pub(crate) struct Evaluation<T> {
    /// Without the family's constant. For PQL it is the penalized log-likelihood, which the
    /// coefficients maximise at any fixed spread.
    pub objective: T,
    /// One for each parameter. That of a covariance term is positive where the term should grow.
    pub equations: Parameters<T>,
    /// Minus the Jacobian of the equations.
    pub information: Matrix<T>,
    /// `sigma^2`, which is 1 except for `pql-mass`.
    pub dispersion: T,
}

impl<T> Evaluation<T> {
    pub fn map<U>(&self, function: impl Fn(&T) -> U) -> Evaluation<U> {
        Evaluation {
            objective: function(&self.objective),
            equations: self.equations.map(&function),
            information: self.information.map(&function),
            dispersion: function(&self.dispersion),
        }
    }
}
