//! What the probit, the cloglog and the Poisson share. In each, a row's likelihood is a product of
//! two powers, of a rising and a falling [`Factor`] of `u = eta + b`:
//!
//! | family | rising | its power | falling | its power |
//! |---|---|---|---|---|
//! | probit | `Phi(u)` | `y` | `Phi(-u)` | `m - y` |
//! | cloglog | `1 - exp(-e^u)` | `y` | `exp(-e^u)` | `m - y` |
//! | Poisson | `e^u` | `y` | `exp(-e^u)` | `m`, the rows merged |
//!
//! A family that names its factors, with [`Factored`], has its derivatives and integrals from here.

mod factor;
mod integrate;
mod normal_walk;
mod rate_walk;
mod rows;
mod spacing;
mod strip;
#[cfg(test)]
mod tests;
mod walk;

pub(super) use factor::{Factor, complements};
pub(super) use rows::Factored;
