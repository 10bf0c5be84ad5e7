//! Exact decimal arithmetic that stays cheap at any exponent.

use std::cmp::Ordering;
use std::str::FromStr;

use rug::Integer;
use rug::ops::Pow;

use crate::literal::Literal;
use crate::numeric::significand;

/// A term this many decimal places below the other's last digit is left out of a sum.
const FAR: i64 = 2_000;

/// The number `mantissa * 10^exponent`.
///
/// Unlike a rational, it holds `1e-400000`, or the `1e999999999` of a broken program, in a few bytes.
#[derive(Clone, Debug, Default)]
pub struct Scientific {
    mantissa: Integer,
    exponent: i64,
    /// The number of digits in the mantissa, or up to one more.
    length: i64,
}

impl Scientific {
    pub(super) fn new(mantissa: impl Into<Integer>, exponent: i64) -> Self {
        let mantissa = mantissa.into();
        let length =
            (f64::from(mantissa.significant_bits()) * std::f64::consts::LOG10_2).ceil() as i64;
        Self { mantissa, exponent, length }
    }

    pub(super) fn is_zero(&self) -> bool {
        self.mantissa.is_zero()
    }

    /// Whether the number is below zero.
    pub fn is_negative(&self) -> bool {
        self.mantissa.is_negative()
    }

    /// The least double that has all its digits.
    pub(super) fn least_normal() -> Self {
        Self::new(22_250_738_585_072_014_u64, -324)
    }

    /// Whether it is 0, or too small for a double to hold all its digits.
    pub(super) fn underflows(&self) -> bool {
        self.is_zero() || self.exponent < -307 && self.cmp_abs(&Self::least_normal()).is_lt()
    }

    /// Whether it was written with more digits than a double needs.
    pub(super) fn is_long(&self) -> bool {
        self.length > 18
    }

    /// The exponent of the leading digit: 2 for 123.4.
    pub(super) fn leading_place(&self) -> i64 {
        let below = Integer::from(10).pow((self.length - 1).max(0) as u32);
        self.exponent + self.length - 1 - i64::from(self.mantissa.cmp_abs(&below).is_lt())
    }

    /// The common logarithm of the magnitude, as a whole part and a small rest.
    fn log10(&self) -> (i64, f64) {
        let (fraction, bits) = self.mantissa.to_f64_exp();
        (self.exponent, fraction.abs().log10() + f64::from(bits) * std::f64::consts::LOG10_2)
    }

    /// How many powers of ten smaller in magnitude this is than `other`.
    pub(super) fn places_below(&self, other: &Self) -> f64 {
        let (own, other) = (self.log10(), other.log10());
        (other.0 - own.0) as f64 + (other.1 - own.1)
    }

    pub(super) fn plus(&self, other: &Self) -> Self {
        let (coarse, fine) =
            if self.exponent >= other.exponent { (self, other) } else { (other, self) };
        if coarse.is_zero() {
            return fine.clone();
        }
        if fine.is_zero() || fine.exponent + fine.length + FAR < coarse.exponent {
            return coarse.clone();
        }
        let scale = Integer::from(10).pow((coarse.exponent - fine.exponent) as u32);
        Self::new(scale * &coarse.mantissa + &fine.mantissa, fine.exponent)
    }

    pub(super) fn minus(&self, other: &Self) -> Self {
        self.plus(&Self::new(-other.mantissa.clone(), other.exponent))
    }

    /// The magnitude of the product.
    pub(super) fn scaled_by(&self, other: &Self) -> Self {
        Self::new(
            Integer::from(&self.mantissa * &other.mantissa).abs(),
            self.exponent + other.exponent,
        )
    }

    pub(super) fn cmp_abs(&self, other: &Self) -> Ordering {
        let magnitude = |number: &Self| Self::new(number.mantissa.clone().abs(), number.exponent);
        magnitude(self).minus(&magnitude(other)).mantissa.cmp0()
    }
}

impl FromStr for Scientific {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        literal(text).map(Self::from)
    }
}

impl From<Literal<'_>> for Scientific {
    fn from(literal: Literal) -> Self {
        Self::new(significand(&literal), literal.last_place())
    }
}

pub(super) fn literal(text: &str) -> Result<Literal<'_>, String> {
    Literal::scan(text)
        .ok_or_else(|| format!("`{}` is not a number", text.chars().take(60).collect::<String>()))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn number(text: &str) -> Scientific {
        text.parse().unwrap()
    }

    #[test]
    fn spellings_of_one_number_are_equal() {
        for text in ["+0.50", ".5", "5.e-1", "500E-3", "0.05e+01"] {
            assert!(number(text).minus(&number("0.5")).is_zero(), "{text}");
        }
        for text in ["", ".", "e5", "1e", "1/2", "0x10", "1_000", "inf", "--1", "1 2"] {
            assert!(text.parse::<Scientific>().is_err(), "{text}");
        }
    }

    #[test]
    fn the_leading_place_is_exact_around_powers_of_ten() {
        for zeros in 0..200 {
            assert_eq!(number(&format!("1{}", "0".repeat(zeros))).leading_place(), zeros as i64);
            assert_eq!(
                number(&format!("-9{}e-7", "9".repeat(zeros))).leading_place(),
                zeros as i64 - 7
            );
        }
    }

    #[test]
    fn far_exponents_cost_nothing() {
        let huge = number("1e99999999999999999999999");
        assert!(huge.minus(&number("1e-400000")).cmp_abs(&number("1e999999999")).is_gt());
        assert!(number("1e-400001").cmp_abs(&number("-1e-400000")).is_lt());
    }
}
