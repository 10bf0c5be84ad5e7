//! Ranges in lists of numbers: `1..4 by 0.5`.

use rug::Rational;

use super::MAX_CASES;
use crate::catalogue::limits::as_power;
use crate::numeric::Exact;

/// Evenly spaced numbers, counted but not yet made.
#[derive(Debug)]
pub(crate) struct Span {
    first: Exact,
    step: Exact,
    /// `usize::MAX` stands for anything more.
    len: usize,
}

impl Span {
    /// Reads `A..B` or `A..B by STEP`, which goes no further than B. Other text gives `None`.
    pub fn parse(text: &str) -> Result<Option<Self>, String> {
        let Some((first, rest)) = text.split_once("..") else {
            return Ok(None);
        };
        if rest.starts_with('.') {
            return Err(format!(
                "`{text}` is ambiguous; write a range with two dots, as in 0..0.5 by 0.1"
            ));
        }
        let rest = rest.to_ascii_lowercase();
        let (last, step) = rest.split_once("by").unwrap_or((&rest, "1"));
        let number = |part: &str| {
            let number = part.trim().parse::<Exact>();
            number.map_err(|error| format!("in a range such as 1..4 by 0.5, {error}"))
        };
        let (first, last, step) = (number(first)?, number(last)?, number(step)?);
        if step.is_zero() {
            return Err(format!("the range `{text}` has a step of zero"));
        }
        let steps = Rational::from(last.rational() - first.rational()) / step.rational();
        if steps.is_negative() {
            return Err(format!("the range `{text}` is empty: its step leads away from its end"));
        }
        let len = (steps.floor() + 1u8).numer().to_usize().unwrap_or(usize::MAX);
        Ok(Some(Self { first, step, len }))
    }

    pub fn len(&self) -> usize {
        self.len
    }

    pub fn values(&self) -> impl Iterator<Item = Exact> {
        (0..self.len)
            .map(|i| (Rational::from(self.step.rational() * i) + self.first.rational()).into())
    }
}

/// How many more numbers the ranges of a spec may make outside its grids.
pub(crate) struct RangeAllowance(usize);

impl Default for RangeAllowance {
    fn default() -> Self {
        Self(MAX_CASES)
    }
}

impl RangeAllowance {
    pub(super) fn take(&mut self, count: usize) -> Result<(), String> {
        self.0 = self.0.checked_sub(count).ok_or_else(|| {
            format!("ranges are past the limit of {} numbers in all", as_power(MAX_CASES as u64))
        })?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn expand(text: &str) -> Vec<String> {
        Span::parse(text).unwrap().unwrap().values().map(|value| value.label()).collect()
    }

    #[test]
    fn ranges_are_exact_and_inclusive() {
        assert_eq!(expand("0..0.3 by 0.1"), ["0", "0.1", "0.2", "0.3"]);
        assert_eq!(expand("-1 .. 1"), ["-1", "0", "1"]);
        assert_eq!(expand("1..0 BY -1/3"), ["1", "2:3", "1:3", "0"]);
        assert_eq!(expand("0..1 by .4"), ["0", "0.4", "0.8"]);
        assert_eq!(expand("2..2"), ["2"]);
    }

    #[test]
    fn doubtful_ranges_are_refused() {
        for text in [
            "0...5",
            "1..",
            "..1",
            "1..2..3",
            "2..1",
            "1..2 by 0",
            "1..2 by",
            "0..inf",
            "0..1e9999",
        ] {
            assert!(Span::parse(text).is_err(), "{text}");
        }
    }

    #[test]
    fn a_huge_range_is_counted_without_being_made() {
        assert_eq!(Span::parse("-1e1000..1e1000 by 1e-1000").unwrap().unwrap().len(), usize::MAX);
    }

    proptest! {
        #![proptest_config(crate::spec::tests::config(4000))]

        #[test]
        fn a_range_of_any_text_runs_evenly_from_its_start(text in r"([-+./eE 0-9]|\.\.|by|é|9{20}){0,12}") {
            if let Ok(Some(span)) = Span::parse(&text) {
                let first: Exact = text.split_once("..").unwrap().0.parse().unwrap();
                prop_assert_eq!(span.values().next(), Some(first));
            }
        }

        #[test]
        fn a_range_agrees_with_integer_arithmetic(first in -99..99i64, width in 0..99i64, step in 1..20usize) {
            let expected: Vec<_> = (first..=first + width)
                .step_by(step)
                .map(|tenths| Exact::from(Rational::from((tenths, 10))).label())
                .collect();
            prop_assert_eq!(expand(&format!("{first}e-1..{}/10 by {step}e-1", first + width)), expected);
        }

        #[test]
        fn a_number_agrees_with_the_standard_parser_and_round_trips(text in r"[-+]?[0-9.]{0,22}([eE][-+]?[0-9]{0,3})?") {
            match text.parse::<Exact>() {
                Ok(number) => {
                    prop_assert_eq!(Ok(number.to_f64()), text.parse::<f64>());
                    prop_assert_eq!(number.to_string().parse(), Ok(number));
                }
                Err(_) => prop_assert!(!text.parse::<f64>().is_ok_and(f64::is_normal)),
            }
        }
    }
}
