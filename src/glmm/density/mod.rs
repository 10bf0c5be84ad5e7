//! One group's conditional density in its random intercept, for any family: the mode, its
//! derivatives in the parameters, and the moments.
//!
//! A family enters through two traits: [`RowLikelihood`], its formulas, and [`Quadrature`], its
//! proved integrals.

mod conditional;
mod derivatives;
mod kernel;
mod log_sum;
mod mode;
mod moments;
mod quadrature;

pub(super) use conditional::Conditional;
pub(super) use derivatives::{ModeJets, ResidualAndWeight};
pub(super) use kernel::{
    Curvature, Kernel, KernelRow, PerTrial, Point, RowLikelihood, prior_height,
};
pub(super) use log_sum::LogSum;
pub(super) use moments::{Feature, Moments, Plan, Tally};
pub(super) use quadrature::{Effort, Integrals, Quadrature};
