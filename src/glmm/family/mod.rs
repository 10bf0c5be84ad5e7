//! The families. Each has a file or a folder that holds all that is particular to it, and implements
//! [`Formulas`]. The rest of `glmm` is generic over that trait, so a family costs nothing at run time.

mod binomial;
mod cloglog;
mod factored;
mod formulas;
mod given;
mod logit;
mod poisson;
mod probit;
mod results;

use binomial::sum_over;
pub(super) use cloglog::Cloglog;
use formulas::likelihood_of;
pub(super) use formulas::{ExactKernel, Formulas};
pub(super) use given::{GivenRow, Scale};
pub(super) use logit::Logit;
pub(super) use poisson::Poisson;
pub(super) use probit::Probit;
pub(super) use results::{Averaged, ExactDerivatives, Linearisation, OutcomeClass};

/// Evaluates an expression with the [`Formulas`] of a [`Family`](crate::catalogue::Family). This is
/// the one place where a family's name is tied to its mathematics.
macro_rules! with_formulas {
    ($family:expr, |$formulas:ident| $body:expr) => {
        with_formulas!(
            $family, $formulas, $body,
            BinomialLogit: Logit, BinomialProbit: Probit, BinomialCloglog: Cloglog, PoissonLog: Poisson
        )
    };
    ($family:expr, $formulas:ident, $body:expr, $($name:ident: $type:ident),*) => {
        match $family {
            $($crate::catalogue::Family::$name => {
                let $formulas = $crate::glmm::family::$type;
                $body
            })*
        }
    };
}

pub(super) use with_formulas;
