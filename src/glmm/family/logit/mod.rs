//! Everything that is particular to the binomial family with the logit link.

mod formulas;
mod integrands;
mod integrate;
mod marginal;
mod outcomes;
mod probabilities;
mod rational;
mod rows;
mod strip;
#[cfg(test)]
mod tests;

use probabilities::Probabilities;
pub(crate) use rows::Logit;
