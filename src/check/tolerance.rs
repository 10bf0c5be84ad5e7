//! When a value passes, and how many of its digits are right.

use super::quantity::is_rough;
use super::{Claim, Scientific};
use crate::catalogue::limits::{NEGLIGIBLE_DIGITS, VANISHING_DIGITS};
use crate::golden::{Case, Family};

/// More correct digits than this are luck in a double.
pub(super) const DOUBLE_DIGITS: f64 = 16.0;

/// Correct digits for people. It rounds down, so that a value short of 8 digits never shows as 8.0.
pub fn show_digits(digits: f64) -> String {
    format!("{:.1}", (digits * 10.0).floor() / 10.0)
}

/// How far a value may lie from the golden one. Half a unit of the golden's last digit is always allowed.
#[derive(Clone, Debug)]
pub enum Tolerance {
    /// Nothing more is allowed.
    Exact,
    /// `atol + rtol |true|` more is allowed, or `atol + rtol` where the true value is 0.
    /// Where it is too small for a double, any value that is too small as well passes.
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
    /// Whether it is written as 0 for lying far out in a tail. Unlike a true 0, it is no sum that cancels.
    is_vanishing: bool,
}

impl Truth {
    pub(super) fn of(case: &Case, quantity: &str) -> Option<Self> {
        let written = case.values.get(quantity)?;
        let value: Scientific = written.as_str().parse().ok()?;
        let digits = i64::from(case.digits);
        let is_negligible = value.is_zero() && case.negligible.iter().any(|name| name == quantity);
        let may_cancel =
            || case.kind.quantity(quantity).is_some_and(|known| known.may_be_negligible);
        let is_vanishing =
            is_negligible && case.family() == Family::BinomialCloglog && !may_cancel();
        let rounding = if !value.is_zero() {
            Scientific::new(5, value.leading_place() - digits)
        } else if is_vanishing {
            Scientific::new(1, -digits - VANISHING_DIGITS)
        } else if is_negligible {
            Scientific::new(1, -digits - NEGLIGIBLE_DIGITS)
        } else {
            Scientific::default()
        };
        Some(Self {
            value,
            double: written.to_f64(),
            digits: digits as f64,
            rounding,
            is_vanishing,
        })
    }

    /// Whether it is 0 as far as can be told, so that an error has no size to be relative to.
    fn is_zero(&self) -> bool {
        self.value.is_zero() && !self.is_vanishing
    }

    /// Whether both are too small for a double, which may then give 0 for either.
    fn underflows_with(&self, other: &Scientific) -> bool {
        self.value.underflows() && other.underflows()
    }

    /// NIST's log relative error, from 0 to the golden's digits. It is absolute where the true value is 0.
    fn correct_digits(&self, error: &Scientific) -> f64 {
        if error.cmp_abs(&self.rounding).is_le() {
            return self.digits;
        }
        // Adding zero turns -0 into 0.
        error.places_below(&self.size()).clamp(0.0, self.digits) + 0.0
    }

    /// The common logarithm of the relative error or, past a factor of 2 either way, of that factor.
    /// Nothing is off by a factor from a value written as 0.
    pub(super) fn miss(&self, value: &Scientific) -> f64 {
        let error = self.size().places_below(&value.minus(&self.value));
        match value.places_below(&self.value).abs() {
            _ if self.value.is_zero() => error.min(0.0),
            factor if factor > std::f64::consts::LOG10_2 => error.max(factor),
            _ => error,
        }
    }

    /// What an error is relative to.
    fn size(&self) -> Scientific {
        match self.is_vanishing {
            true => self.rounding.clone(),
            false if self.is_zero() => Scientific::new(1, 0),
            false => self.value.clone(),
        }
    }

    /// The digits that another golden value has in common with this one.
    pub(super) fn shared_digits(&self, other: &Truth) -> f64 {
        let digits = if self.underflows_with(&other.value) {
            self.digits
        } else {
            self.correct_digits(&other.value.minus(&self.value))
        };
        digits.min(DOUBLE_DIGITS)
    }
}

/// How a claim stands to a golden value.
#[derive(Default)]
pub(super) struct Agreement {
    pub passes: bool,
    pub digits: f64,
    /// It passes, but the golden has too few digits to show that it is within the tolerance.
    pub coarse: bool,
}

impl Tolerance {
    /// The default `rtol` as a power of ten: at given parameters, for estimates, and for a fit's log-likelihoods.
    pub const DEFAULT_EXPONENTS: [i64; 3] = [-8, -3, -5];

    /// The `rtol` that was set for this case's values.
    pub(super) fn chosen(&self, case: &Case) -> Option<&Scientific> {
        let Self::Within { rtol, fit_rtol, .. } = self else { return None };
        fit_rtol.as_ref().filter(|_| case.kind.is_searched()).or(rtol.as_ref())
    }

    pub(super) fn compare(
        &self,
        case: &Case,
        quantity: &str,
        truth: &Truth,
        claim: &Claim,
    ) -> Agreement {
        let agreement = |passes, digits| Agreement { passes, digits, coarse: false };
        let as_a_double = agreement(true, truth.digits.min(DOUBLE_DIGITS));
        let Some(value) = &claim.finite else {
            let overflowed = !matches!(self, Self::Exact) && claim.to_f64() == truth.double;
            return if overflowed { as_a_double } else { Agreement::default() };
        };
        let error = value.minus(&truth.value);
        let digits = truth.correct_digits(&error);
        let Self::Within { atol, .. } = self else {
            return agreement(error.cmp_abs(&truth.rounding).is_le(), digits);
        };
        let digits = if value.is_long() { digits } else { digits.min(DOUBLE_DIGITS) };
        if !truth.is_zero() && truth.underflows_with(value) {
            return agreement(true, digits.max(as_a_double.digits));
        }
        let [given, estimates, objectives] = Self::DEFAULT_EXPONENTS;
        let default = match (is_rough(case, quantity), case.kind.is_searched()) {
            (true, _) => Scientific::new(1, estimates),
            (false, true) => Scientific::new(1, objectives),
            (false, false) => Scientific::new(1, given),
        };
        let allowed = self.chosen(case).unwrap_or(&default).scaled_by(&truth.size()).plus(atol);
        let passes = error.cmp_abs(&allowed.plus(&truth.rounding)).is_le();
        // A golden of n digits is fine enough for a tolerance of 10^-n, and a tolerance of 0 asks for its digits alone.
        let coarse = passes && !allowed.is_zero() && allowed.places_below(&truth.rounding) > 1.0;
        Agreement { passes, digits, coarse }
    }
}
