//! When a value passes, and how many of its digits are right.

use super::quantity::is_searched;
use super::{Claim, Scientific};
use crate::golden::Case;

/// More correct digits than this are luck in a double.
pub(super) const DOUBLE_DIGITS: f64 = 16.0;

/// How far a value may lie from the golden one. Half a unit of the golden's last digit is always allowed.
#[derive(Clone, Debug)]
pub enum Tolerance {
    /// Nothing more is allowed.
    Exact,
    /// `atol + rtol |true|` more is allowed, or `atol + rtol` where the true value is too small for a double.
    Within {
        /// Relative. By default 1e-8; in a `fit` or `bias` case, 1e-5 for a log-likelihood and 1e-3 for the rest.
        rtol: Option<Scientific>,
        /// Replaces `rtol` in `fit` and `bias` cases.
        fit_rtol: Option<Scientific>,
        /// Absolute.
        atol: Scientific,
    },
}

impl Default for Tolerance {
    fn default() -> Self {
        Self::Within { rtol: None, fit_rtol: None, atol: Scientific::default() }
    }
}

/// A golden value.
pub(super) struct Truth {
    value: Scientific,
    double: f64,
    digits: f64,
    /// How far the true value can be from the written one.
    rounding: Scientific,
}

impl Truth {
    pub(super) fn of(case: &Case, quantity: &str) -> Option<Self> {
        let written = case.values.get(quantity)?;
        let value: Scientific = written.as_str().parse().ok()?;
        let digits = i64::from(case.digits);
        let rounding = if !value.is_zero() {
            Scientific::new(5, value.leading_place() - digits)
        } else if case.negligible.iter().any(|name| name == quantity) {
            Scientific::new(1, -digits - 40)
        } else {
            Scientific::default()
        };
        Some(Self { value, double: written.to_f64(), digits: digits as f64, rounding })
    }

    fn underflows(&self) -> bool {
        self.double.abs() < f64::MIN_POSITIVE
    }

    /// NIST's log relative error, from 0 to the golden's digits.
    fn correct_digits(&self, error: &Scientific, absolute: bool) -> f64 {
        if error.cmp_abs(&self.rounding).is_le() {
            return self.digits;
        }
        let one = Scientific::new(1, 0);
        // Adding zero turns -0 into 0.
        error.places_below(if absolute { &one } else { &self.value }).clamp(0.0, self.digits) + 0.0
    }

    /// The digits that another golden value has in common with this one.
    pub(super) fn shared_digits(&self, other: &Truth) -> f64 {
        self.correct_digits(&other.value.minus(&self.value), self.underflows()).min(DOUBLE_DIGITS)
    }
}

impl Tolerance {
    /// Whether the claim passes, and its correct digits.
    pub(super) fn compare(
        &self,
        case: &Case,
        quantity: &str,
        truth: &Truth,
        claim: &Claim,
    ) -> (bool, f64) {
        let Some(value) = &claim.finite else {
            let overflowed = !matches!(self, Self::Exact) && claim.to_f64() == truth.double;
            return (overflowed, if overflowed { truth.digits.min(DOUBLE_DIGITS) } else { 0.0 });
        };
        let error = value.minus(&truth.value);
        let Self::Within { rtol, fit_rtol, atol } = self else {
            return (
                error.cmp_abs(&truth.rounding).is_le(),
                truth.correct_digits(&error, truth.value.is_zero()),
            );
        };
        let (chosen, default) = match (is_searched(case), quantity) {
            (false, _) => (rtol.as_ref(), -8),
            (true, "objective" | "log_likelihood") => (fit_rtol.as_ref().or(rtol.as_ref()), -5),
            (true, _) => (fit_rtol.as_ref().or(rtol.as_ref()), -3),
        };
        let default = Scientific::new(1, default);
        let rtol = chosen.unwrap_or(&default);
        let relative = if truth.underflows() { rtol.clone() } else { rtol.scaled_by(&truth.value) };
        let passes = error.cmp_abs(&relative.plus(atol).plus(&truth.rounding)).is_le();
        let digits = truth.correct_digits(&error, truth.underflows());
        (passes, if value.is_long() { digits } else { digits.min(DOUBLE_DIGITS) })
    }
}
