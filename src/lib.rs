//! Proven reference values for logistic random-intercept models.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

pub mod golden;
pub mod input;

#[cfg(feature = "oracle")]
pub mod check;
#[cfg(feature = "oracle")]
#[doc(hidden)]
pub mod cli;
#[cfg(feature = "oracle")]
pub mod data;
#[cfg(feature = "oracle")]
pub mod glmm;
#[cfg(feature = "oracle")]
pub mod numeric;
#[cfg(feature = "oracle")]
mod report;
#[cfg(feature = "oracle")]
pub mod spec;
#[cfg(feature = "oracle")]
pub mod suite;

#[cfg(feature = "oracle")]
pub use glmm::{Bias, Design, Fit, Method, Model, Error, Group, Marginal, Predictor, Problem, Proof, Row, Spread, Working};
#[cfg(feature = "oracle")]
pub use numeric::{Decimal, Digits, Exact};
