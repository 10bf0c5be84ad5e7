//! Rigorous numerics, with no statistics.
//!
//! Inputs are [`Exact`], work is done in [`Ball`]s that contain the truth, and results are
//! [`Decimal`]s, correctly rounded.

mod ball;
mod bound;
mod decimal;
mod exact;
mod number;
mod real;

pub use ball::Ball;
pub use bound::Bound;
pub(crate) use decimal::power_of_ten;
pub use decimal::{Decimal, Digits};
pub(crate) use exact::round_irrational;
pub use exact::{Exact, NumberError};
pub use number::Number;
pub(crate) use real::{Real, Semiring};
