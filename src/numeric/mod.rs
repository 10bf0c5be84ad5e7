//! Rigorous numerics, with no statistics.
//!
//! Inputs are [`Exact`], work is done in [`Ball`]s that contain the truth, and results are
//! [`Decimal`]s, correctly rounded.

mod ball;
mod bound;
mod decimal;
mod enclosing;
mod enclosure;
mod exact;
mod gaussian_sum;
mod hermite;
mod jet;
mod krawczyk;
mod limbs;
mod matrix;
mod normal;
mod positive;
mod real;
mod short_ball;
#[cfg(test)]
pub(crate) mod tests;
pub(crate) mod trapezoid;

pub use ball::Ball;
pub use bound::Bound;
pub use decimal::{Decimal, Digits};
pub use enclosure::Enclosure;
pub use exact::{Exact, NumberError};

pub(crate) use decimal::power_of_ten;
pub(crate) use enclosing::{Enclosing, with_enclosing};
pub(crate) use exact::{round_irrational, significand};
pub(crate) use gaussian_sum::WideGaussian;
pub(crate) use hermite::{Node, gauss_hermite};
pub(crate) use jet::{Jet, Sparse, triangle_index, triangle_size};
pub(crate) use krawczyk::{Cube, NewtonStep};
pub(crate) use limbs::Limbs;
pub(crate) use matrix::{Matrix, dot};
pub(crate) use normal::{CellMass, normal_quantile, peak_density};
pub(crate) use positive::{DIVISION_ROUNDINGS, Positive, Wide};
pub(crate) use real::{Constant, Real, Semiring};
pub(crate) use short_ball::ShortBall;
