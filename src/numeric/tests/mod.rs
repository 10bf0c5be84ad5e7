//! The numerics against exact rationals, closed forms and MPFR at far higher precision.

mod arithmetic;
mod counted;
mod decimals;
mod gaussians;
mod methods;
mod short_balls;

use proptest::test_runner::{Config, RngSeed};

pub(crate) use counted::{Counted, UNIT};

use super::Ball;

/// The same cases on every run.
pub(crate) fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default() }
}

/// Whether `wide` is bounded and can hold what the far tighter `truth` holds.
pub(crate) fn covers(wide: &Ball, truth: &Ball) -> bool {
    let (low, high) = truth.ends().expect("the truth is bounded");
    wide.ends().is_some_and(|(lower, upper)| lower <= high && low <= upper)
}

/// The same, where being unbounded is allowed.
pub(crate) fn allows(wide: &Ball, truth: &Ball) -> bool {
    wide.ends().is_none() || covers(wide, truth)
}
