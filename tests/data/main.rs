//! Tests of formulas and data files.

#![cfg(feature = "oracle")]

mod against_r;
mod counts;
mod files;
mod formulas;
mod functions;
mod values;
mod weights;

use glmm_oracle::data::{self, Coding, Dataset};
use glmm_oracle::glmm::Design;

fn read_with(text: &str, formula: &str, coding: &Coding) -> Result<Dataset, String> {
    let formula = formula.parse().map_err(|error| format!("{error}"))?;
    data::parse("d.csv".as_ref(), text, &formula, coding).map_err(|error| error.to_string())
}

#[track_caller]
fn design(text: &str, formula: &str) -> Design {
    read_with(text, formula, &Coding::default()).unwrap().design
}

#[track_caller]
fn assert_refused(result: Result<Dataset, String>, message: &str) {
    let error = result.expect_err(message);
    assert!(error.contains(message), "{error:?} does not say {message:?}");
}

/// Asserts that reading fails, with an error that holds `message`.
#[track_caller]
fn refused(text: &str, formula: &str, message: &str) {
    assert_refused(read_with(text, formula, &Coding::default()), message);
}
