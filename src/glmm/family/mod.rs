//! The families. Each has a folder that holds all that is particular to it, and implements
//! [`Formulas`]. The rest of `glmm` is generic over that trait, so a family costs nothing at run time.

mod binomial;
mod formulas;
mod given;
mod logit;

pub(super) use formulas::{
    Averaged, ExactDerivatives, ExactKernel, Formulas, Linearisation, OutcomeClass,
};
pub(super) use given::{GivenRow, Scale};
pub(super) use logit::Logit;

/// Evaluates an expression with the [`Formulas`] of a [`Family`](crate::catalogue::Family). This is
/// the one place where a family's name is tied to its mathematics.
macro_rules! with_formulas {
    ($family:expr, |$formulas:ident| $body:expr) => {
        match $family {
            $crate::catalogue::Family::BinomialLogit => {
                let $formulas = $crate::glmm::family::Logit;
                $body
            }
        }
    };
}

pub(super) use with_formulas;
