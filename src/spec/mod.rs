//! Spec files: the cases that a user asks for, read exactly and with their lines.
//!
//! This module checks the form of a spec. [`crate::suite`] checks that each case is a valid question.

mod expect;
mod grid;
mod range;
mod read;
mod schema;
mod settings;
pub(crate) mod yaml;

use std::sync::Arc;

pub(crate) use expect::{Expectation, Expected};
pub(crate) use grid::Grid;
pub(crate) use range::RangeAllowance;
pub(crate) use read::{parse_digits, quantity_names};
pub(crate) use schema::read_settings;
pub(crate) use settings::{Setting, Settings, Value};

pub(crate) use crate::catalogue::limits::{DEFAULT_DIGITS, MAX_CASES};
use crate::golden::Kind;
use crate::numeric::Digits;

pub(crate) struct Spec {
    pub title: Option<String>,
    pub digits: Digits,
    pub cases: Vec<Template>,
}

/// An item of `cases`: one case, or one for each point of its grid.
pub(crate) struct Template {
    pub line: usize,
    pub id: String,
    pub note: Option<String>,
    pub tags: Vec<String>,
    pub digits: Option<Digits>,
    pub kind: Kind,
    pub settings: Settings,
    pub grid: Grid,
    pub quantities: Option<Quantities>,
    pub expect: Vec<Expectation>,
    pub reflect: bool,
}

/// The only quantities wanted of a case.
#[derive(Clone)]
pub(crate) struct Quantities {
    pub line: usize,
    pub names: Arc<[String]>,
}

#[cfg(test)]
mod tests {
    use proptest::test_runner::{Config, RngSeed};

    /// The same cases on every run, unless `PROPTEST_RNG_SEED` and `PROPTEST_CASES` ask for others.
    pub fn config(cases: u32) -> Config {
        Config {
            cases,
            rng_seed: RngSeed::Fixed(1),
            failure_persistence: None,
            ..Config::default()
        }
    }
}
