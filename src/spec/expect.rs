//! `expect`: figures from outside that the true values must bear out.

use rug::Rational;

use super::read::quantity_name;
use crate::catalogue::limits::MAX_PLACE;
use crate::golden::Kind;
use crate::literal::Literal;
use crate::numeric::{Exact, power_of_ten};
use crate::spec::yaml::{Entry, Fault};

/// The facts that are words, and so are compared as words.
const WORDS: [&str; 3] = ["symmetric", "skew", "status"];

pub(crate) struct Expectation {
    pub line: usize,
    pub name: String,
    /// As written.
    pub text: String,
    pub expected: Expected,
}

#[derive(Debug, PartialEq)]
pub(crate) enum Expected {
    /// A fact must read as `text` does.
    Word,
    /// A value must lie between the ends, or on one if `closed`.
    Between { low: Exact, high: Exact, closed: bool },
}

impl Expectation {
    pub(super) fn read(entry: &Entry, kind: Kind) -> Result<Self, Fault> {
        let text = entry.node.text(&entry.key)?;
        let expected = if WORDS.contains(&&*entry.key) {
            Expected::Word
        } else {
            interval(text)
                .map_err(|cause| entry.node.fault(format!("expect {}: {cause}", entry.key)))?
        };
        Ok(Self {
            line: entry.line,
            name: quantity_name(&entry.key, kind),
            text: text.to_owned(),
            expected,
        })
    }
}

/// The values that `text` allows: those within a stated distance, or those that round to it.
fn interval(text: &str) -> Result<Expected, String> {
    let number = |text: &str| text.trim().parse::<Exact>().map_err(|error| error.to_string());
    let (centre, radius, closed) = match ["+-", "+/-", "±"]
        .iter()
        .find_map(|sign| text.split_once(sign))
    {
        Some((centre, distance)) => (number(centre)?, number(distance)?.rational().clone(), true),
        None if text.contains('/') => (number(text)?, Rational::new(), true),
        None => {
            let centre = number(text)?;
            let unit = power_of_ten(last_place(text).ok_or("the exponent is out of range")?);
            // A tie rounds to the even digit.
            let is_even = Rational::from(centre.rational() / &unit).numer().is_even();
            (centre, unit / 2u8, is_even)
        }
    };
    if radius.is_negative() {
        return Err("the distance after +- must not be negative".into());
    }
    let low = Rational::from(centre.rational() - &radius).into();
    Ok(Expected::Between { low, high: (radius + centre.rational()).into(), closed })
}

/// The power of ten of the last digit shown. Only a zero can have one out of range.
fn last_place(text: &str) -> Option<i64> {
    Some(Literal::scan(text.trim())?.last_place()).filter(|place| place.abs() <= MAX_PLACE)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn between(low: &str, high: &str, closed: bool) -> Result<Expected, String> {
        Ok(Expected::Between { low: low.parse().unwrap(), high: high.parse().unwrap(), closed })
    }

    #[test]
    fn the_places_shown_set_the_interval() {
        assert_eq!(interval("0.4011"), between("0.40105", "0.40115", false));
        assert_eq!(interval("0.160"), between("0.1595", "0.1605", true));
        assert_eq!(interval("-1.4e-11"), between("-1.45e-11", "-1.35e-11", true));
        assert_eq!(interval("-0.811 +- 0.001"), between("-0.812", "-0.81", true));
        assert_eq!(interval("1/3"), between("1/3", "1/3", true));
    }

    #[test]
    fn a_zero_cannot_smuggle_in_a_huge_exponent() {
        for text in
            ["0e999999999", "0e-999999999", "0e99999999999999999999", "1 +- -1", "1 +-", "+- 1"]
        {
            assert!(interval(text).is_err(), "{text}");
        }
    }

    proptest! {
        #![proptest_config(crate::spec::tests::config(4000))]

        #[test]
        fn any_text_gives_an_ordered_interval_or_an_error(text in r"([-+./eE 0-9]|\+-|±|9{9}){0,10}") {
            if let Ok(Expected::Between { low, high, .. }) = interval(&text) {
                prop_assert!(low <= high);
            }
        }
    }
}
