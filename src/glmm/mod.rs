//! The logistic random-intercept model.

mod design;
mod error;
mod input;
mod logit;
mod method;

pub use design::{Design, MAX_COEFFICIENTS, MAX_ROWS, Observation};
pub use error::Error;
pub use input::{MAX_AGQ_POINTS, MAX_TRIALS, Predictor, Row, Spread};
pub use method::Method;
