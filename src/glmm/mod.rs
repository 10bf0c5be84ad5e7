//! The logistic random-intercept model.

mod error;

pub use error::Error;
