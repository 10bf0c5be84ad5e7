//! Proven reference values for random-intercept models: logit, probit, cloglog and Poisson.
//!
//! Every number is the true value, correctly rounded, or there is an error and no number.
//!
//! ```
//! # #[cfg(feature = "oracle")] {
//! use glmm_oracle::{Digits, Group, Problem};
//!
//! let group = Group::binomial(1, 1, "0", "1")?; // successes, trials, eta, tau
//! assert_eq!(group.nearest_f64("mode")?, 0.401058137541547);
//! assert_eq!(group.value("mean", Digits::new(20)?)?.to_string(), "0.41324192828381407452");
//! # }
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | module | holds |
//! |---|---|
//! | `glmm` | the six kinds of question, and the trait `Problem` that answers them |
//! | `numeric` | exact inputs, balls and correctly rounded decimals |
//! | `data` | CSV files and formulas, read into a design |
//! | [`golden`] | the reader of golden files, and the built-in corpus |
//! | [`input`] | the error of a file, with its line |
//! | `rug` | the crate whose rationals and floats `numeric` takes and gives |
//!
//! With `default-features = false` only [`golden`], [`input`] and [`Family`] are left, and GMP is not needed.

#![forbid(unsafe_code)]
#![warn(missing_docs)]

mod catalogue;
pub mod golden;
pub mod input;
mod literal;
mod spreadsheet;

#[cfg(feature = "oracle")]
mod check;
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
mod shelf;
#[cfg(feature = "oracle")]
mod spec;
#[cfg(feature = "oracle")]
mod suite;

pub use catalogue::Family;
#[cfg(feature = "oracle")]
pub use glmm::{
    Bias, Design, Error, Fit, Group, Marginal, Method, Model, Predictor, Problem, Proof, Row,
    Spread, Working,
};
#[cfg(feature = "oracle")]
pub use numeric::{Decimal, Digits, Exact};
#[cfg(feature = "oracle")]
pub use rug;

/// Runs the examples of the library's page as tests.
#[cfg(all(doctest, feature = "oracle"))]
#[doc = include_str!("../docs/library.md")]
struct LibraryPage;
