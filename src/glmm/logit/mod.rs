//! Everything that is particular to the logit link: one group's log density, its mode, and its
//! integrals.

mod chance;
mod derivatives;
mod integrate;
mod kernel;
mod mode;
mod rational;
mod strip;
#[cfg(test)]
pub(super) mod tests;

pub(super) use chance::Chance;
pub(super) use derivatives::{ModeJets, Working};
pub(super) use integrate::{Effort, Integrals, Integrands, integrate};
pub(super) use kernel::{
    Kernel, KernelRow, LogSum, Point, binomial_constant, saturated_log_likelihood,
};
pub(super) use rational::ExactKernel;
