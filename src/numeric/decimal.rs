//! Correctly rounded decimals, and how they are written.

use std::fmt;
use std::ops::Neg;

use rug::ops::Pow;
use rug::{Float, Integer, Rational};

use super::{Exact, NumberError};
use crate::catalogue::limits::MAX_DIGITS;

/// A number of significant digits, from 1 to 1000.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Digits(u32);

impl Digits {
    /// Checks the limit.
    pub const fn new(digits: u64) -> Result<Self, NumberError> {
        if 1 <= digits && digits <= MAX_DIGITS as u64 {
            Ok(Self(digits as u32))
        } else {
            Err(NumberError::Digits(digits))
        }
    }

    /// The count.
    pub const fn get(self) -> u32 {
        self.0
    }
}

/// A decimal with no trailing zeros.
///
/// It displays as golden files hold it: plainly, or as `1.5e-434` below 1e-5 and from 1e15 up.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Decimal {
    negative: bool,
    /// Empty for zero; otherwise neither the first nor the last is `0`.
    digits: String,
    /// The power of ten of the first digit.
    exponent: i64,
}

/// `10^exponent`.
pub(crate) fn power_of_ten(exponent: i64) -> Rational {
    let power = Rational::from(Integer::from(10).pow(exponent.unsigned_abs() as u32));
    if exponent < 0 { power.recip() } else { power }
}

impl Decimal {
    /// Zero.
    pub const ZERO: Self = Self { negative: false, digits: String::new(), exponent: 0 };

    fn new(negative: bool, mut digits: String, exponent: i64) -> Self {
        digits.truncate(digits.trim_end_matches('0').len());
        if digits.is_empty() { Self::ZERO } else { Self { negative, digits, exponent } }
    }

    /// `integer * 10^scale`, exactly.
    fn scaled(integer: &Integer, scale: i64) -> Self {
        let digits = integer.as_abs().to_string_radix(10);
        let exponent = digits.len() as i64 - 1 + scale;
        Self::new(integer.is_negative(), digits, exponent)
    }

    /// Rounds a finite float, half to even, as MPFR's `mpfr_get_str` does.
    pub(super) fn of_float(value: &Float, digits: Digits) -> Self {
        let (negative, text, point) = value.to_sign_string_exp(10, Some(digits.0 as usize));
        point.map_or(Self::ZERO, |point| Self::new(negative, text, i64::from(point) - 1))
    }

    /// The rational itself, if its denominator has no factor but 2 and 5.
    pub(super) fn terminating(value: &Rational) -> Option<Self> {
        if value.is_integer() {
            return Some(Self::scaled(value.numer(), 0));
        }
        let twos = value.denom().find_one(0)?;
        let (rest, fives) = Integer::from(value.denom() >> twos).remove_factor(&Integer::from(5));
        (rest == 1).then(|| {
            let places = twos.max(fives);
            let factor = Integer::from(Integer::u_pow_u(5, places - fives)) << (places - twos);
            Self::scaled(&(factor * value.numer()), -i64::from(places))
        })
    }

    /// Rounds a rational, half to even.
    pub(super) fn of_rational(value: &Rational, digits: Digits) -> Self {
        if let Some(short) =
            Self::terminating(value).filter(|d| d.digits.len() <= digits.0 as usize)
        {
            return short;
        }
        // A quotient of numbers of a and b digits has its first digit at place a - b or a - b - 1.
        let length = |integer: &Integer| integer.as_abs().to_string_radix(10).len() as i64;
        let mut first = length(value.numer()) - length(value.denom());
        if *value.as_abs() < power_of_ten(first) {
            first -= 1;
        }
        let last = first + 1 - i64::from(digits.0);
        let (rest, mut nearest) = (value * power_of_ten(-last)).fract_round(Integer::new());
        // `fract_round` takes a tie away from zero.
        if *rest.denom() == 2 && nearest.is_odd() {
            nearest += rest.numer();
        }
        Self::scaled(&nearest, last)
    }

    /// Whether the decimal is zero.
    pub fn is_zero(&self) -> bool {
        self.digits.is_empty()
    }

    /// The power of ten of the first digit. Zero has none.
    pub(crate) fn leading_place(&self) -> Option<i64> {
        (!self.is_zero()).then_some(self.exponent)
    }

    /// Whether the decimal is below zero.
    pub fn is_negative(&self) -> bool {
        self.negative
    }

    /// The double nearest to this decimal. For the one nearest to the true value, see
    /// [`Problem::nearest_f64`](crate::glmm::Problem::nearest_f64).
    pub fn to_f64(&self) -> f64 {
        self.to_string().parse().expect("a decimal is written as a float literal")
    }

    /// The decimal as an exact number.
    pub fn to_exact(&self) -> Exact {
        let integer = self.digits.parse::<Integer>().unwrap_or_default();
        let value = power_of_ten(self.exponent + 1 - self.digits.len() as i64) * integer;
        Exact::from(if self.negative { -value } else { value })
    }
}

impl Neg for Decimal {
    type Output = Self;

    fn neg(self) -> Self {
        Self { negative: !self.negative && !self.is_zero(), ..self }
    }
}

impl fmt::Display for Decimal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const ZEROS: &str = "00000000000000";
        let mut text = String::with_capacity(self.digits.len() + 24);
        if self.negative {
            text.push('-');
        }
        let mut push_split = |before: usize| {
            let (whole, fraction) = self.digits.split_at(before.min(self.digits.len()));
            let point = if fraction.is_empty() { "" } else { "." };
            text.extend([whole, &ZEROS[..before - whole.len()], point, fraction]);
        };
        match self.exponent {
            0..15 => push_split(self.exponent as usize + 1),
            -5..0 => text.extend(["0.", &ZEROS[..(-self.exponent - 1) as usize], &self.digits]),
            _ => {
                push_split(1);
                text.extend(["e", &self.exponent.to_string()]);
            }
        }
        f.pad(&text)
    }
}
