//! The mathematics through the public API, against identities, closed forms and other programs.
#![cfg(feature = "oracle")]

mod bias;
mod families;
mod fits;
mod groups;
mod marginals;

use glmm_oracle::{Digits, Exact, Predictor, Problem, Spread};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};
use rug::Float;

/// The same cases on every run.
fn seeded(cases: u32) -> Config {
    Config { cases, rng_seed: RngSeed::Fixed(2027), failure_persistence: None, ..Config::default() }
}

fn exact(text: impl ToString) -> Exact {
    text.to_string().parse().unwrap()
}

fn digits(count: u64) -> Digits {
    Digits::new(count).unwrap()
}

fn eta(value: impl ToString) -> Predictor {
    Predictor::eta(exact(value)).unwrap()
}

fn tau(value: impl ToString) -> Spread {
    Spread::tau(exact(value)).unwrap()
}

/// Multiples of 1/16, whose sums and squares are exact in doubles and print exactly.
fn sixteenths(low: i32, high: i32) -> impl Strategy<Value = f64> {
    (low..=high).prop_map(|n| f64::from(n) / 16.0)
}

fn text(problem: &impl Problem, name: &str, count: u64) -> String {
    problem.value(name, digits(count)).unwrap().to_string()
}

fn real(value: impl ToString) -> Float {
    Float::with_val(4000, Float::parse(value.to_string()).unwrap())
}

/// A value at 50 digits, for arithmetic.
fn value(problem: &impl Problem, name: &str) -> Float {
    real(text(problem, name, 50))
}

/// Equality to the 40 decimals that 50-digit values leave after some arithmetic.
#[track_caller]
fn assert_close(left: Float, right: Float) {
    assert!(
        (left.clone() - &right).abs() < 1e-40 * (1 + right.clone().abs()),
        "{left:.50} against {right:.50}"
    );
}
