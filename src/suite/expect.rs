//! Judges `expect` against the true values, not against their rounded digits.

use std::cmp::Ordering;

use rug::Rational;

use crate::glmm::{self, Problem, Proof};
use crate::numeric::{Decimal, Digits, Exact, power_of_ten};
use crate::spec::{Expectation, Expected};

/// Says how the truth contradicts the expectation, if it does.
pub(super) fn contradiction(
    expectation: &Expectation,
    problem: &dyn Problem,
    proof: &Proof,
    digits: Digits,
) -> Result<Option<String>, glmm::Error> {
    let Expectation { name, text, expected, .. } = expectation;
    let fact = proof.facts.iter().find(|(own, _)| own == name).map(|(_, fact)| fact.to_string());
    let truth = match (expected, fact) {
        (Expected::Word, Some(fact)) => (!fact.eq_ignore_ascii_case(text)).then_some(fact),
        (Expected::Word, None) => Some("not stated for this case".into()),
        (Expected::Between { low, high, closed }, Some(fact)) => {
            let inside = fact
                .parse::<Exact>()
                .is_ok_and(|point| admits(point.cmp(low), point.cmp(high), *closed));
            (!inside).then_some(fact)
        }
        (Expected::Between { low, high, closed }, None) => {
            let value = proof.get(name).cloned().map_or_else(|| problem.value(name, digits), Ok)?;
            let side =
                |end| side(&value, digits, end).map_or_else(|| problem.compare(name, end), Ok);
            match admits(side(low)?, side(high)?, *closed) {
                true => None,
                false => Some(shown(problem, name, value, digits, text)),
            }
        }
    };
    Ok(truth.map(|truth| format!("expected {name} {text}, but it is {truth}")))
}

fn admits(to_low: Ordering, to_high: Ordering, closed: bool) -> bool {
    if closed { to_low.is_ge() && to_high.is_le() } else { to_low.is_gt() && to_high.is_lt() }
}

/// How the true value compares with `end`, where its rounded digits settle that.
/// A zero is exact, or negligible and so taken as written.
fn side(value: &Decimal, digits: Digits, end: &Exact) -> Option<Ordering> {
    let gap = Rational::from(value.to_exact().rational() - end.rational());
    (value.is_zero() || *gap.as_abs() > half_unit(value, digits)).then(|| gap.cmp0())
}

/// The value with enough digits to be seen to differ from the figure expected.
fn shown(
    problem: &dyn Problem,
    name: &str,
    value: Decimal,
    digits: Digits,
    expected: &str,
) -> String {
    let more = Digits::new(expected.len() as u64 + 2).ok().filter(|more| *more > digits);
    more.and_then(|more| problem.value(name, more).ok()).unwrap_or(value).to_string()
}

/// The most by which rounding to `digits` can have moved this value.
pub(super) fn half_unit(value: &Decimal, digits: Digits) -> Rational {
    let last_place = value.leading_place().map(|first| first + 1 - i64::from(digits.get()));
    last_place.map_or_else(Rational::new, |place| power_of_ten(place) / 2u8)
}
