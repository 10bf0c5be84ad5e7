//! The one scanner of decimal text, such as `-1.50e-7`. It does no arithmetic, and needs no GMP.

// The golden reader alone asks only whether a text is a decimal.
#![cfg_attr(not(feature = "oracle"), allow(dead_code))]

/// A larger exponent is read as this one, so that sums of exponents cannot overflow.
const MAX_EXPONENT: i64 = 1 << 50;

/// A decimal as it was written.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Literal<'a> {
    pub negative: bool,
    whole: &'a str,
    fraction: &'a str,
    exponent: i64,
}

fn split_sign(text: &str) -> (bool, &str) {
    (text.starts_with('-'), text.strip_prefix(['+', '-']).unwrap_or(text))
}

impl<'a> Literal<'a> {
    /// Takes digits with an optional sign, point and exponent, and nothing else: no space, and no word.
    pub fn scan(text: &'a str) -> Option<Self> {
        let (negative, unsigned) = split_sign(text);
        let (significand, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
        let (whole, fraction) = significand.split_once('.').unwrap_or((significand, ""));
        let (below_one, power) = split_sign(exponent);
        let is_digits = |part: &str| part.bytes().all(|byte| byte.is_ascii_digit());
        let is_complete = whole.len() + fraction.len() > 0 && !power.is_empty();
        (is_complete && [whole, fraction, power].into_iter().all(is_digits)).then(|| {
            let power = power.parse().unwrap_or(MAX_EXPONENT).min(MAX_EXPONENT);
            Self { negative, whole, fraction, exponent: if below_one { -power } else { power } }
        })
    }

    /// Every digit before the exponent, without the point.
    pub fn digits(&self) -> String {
        [self.whole, self.fraction].concat()
    }

    pub fn digit_count(&self) -> usize {
        self.whole.len() + self.fraction.len()
    }

    /// The power of ten of the last digit shown: -2 for 1.50.
    pub fn last_place(&self) -> i64 {
        self.exponent - self.fraction.len() as i64
    }

    /// The power of ten of the first significant digit: 2 for 123.4. Zero has none.
    pub fn leading_place(&self) -> Option<i64> {
        let zeros = self.whole.bytes().chain(self.fraction.bytes()).position(|d| d != b'0')?;
        Some(self.exponent + self.whole.len() as i64 - 1 - zeros as i64)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    #[test]
    fn places_follow_the_point_and_the_exponent() {
        let parts = |text| {
            let literal = Literal::scan(text).unwrap();
            (literal.negative, literal.digits(), literal.leading_place(), literal.last_place())
        };
        assert_eq!(parts("-012.50e+3"), (true, "01250".into(), Some(4), 1));
        assert_eq!(parts("+.007"), (false, "007".into(), Some(-3), -3));
        assert_eq!(parts("0.E-2"), (false, "0".into(), None, -2));
        assert_eq!(parts("1e-99999999999999999999").3, -MAX_EXPONENT);
    }

    proptest! {
        #[test]
        fn the_grammar_is_that_of_a_finite_double(text in "[-+ ]?[-+.eE017]{0,6}") {
            prop_assert_eq!(Literal::scan(&text).is_some(), text.parse::<f64>().is_ok());
        }
    }
}
