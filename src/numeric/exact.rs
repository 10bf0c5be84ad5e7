//! Inputs, exactly as written.

use std::fmt;
use std::ops::Neg;
use std::str::FromStr;
use std::sync::{Arc, LazyLock};

use rug::float::Round;
use rug::{Float, Integer, Rational};
use thiserror::Error;

use super::decimal::power_of_ten;
use super::{Ball, Decimal, Digits, Enclosure};
use crate::catalogue::limits::{MAX_DIGITS, MAX_EXPONENT, MAX_LITERAL_DIGITS, MAX_PLACE};
use crate::literal::Literal;

/// Why a number is refused.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum NumberError {
    /// The text is no number.
    #[error(
        "`{0}` is not a number: write a decimal such as 0.25 or 1e-3, or a fraction such as 1/3"
    )]
    Malformed(String),
    /// NaN or an infinity.
    #[error("`{0}` is not a finite number")]
    NotFinite(String),
    /// A fraction over zero.
    #[error("`{0}` divides by zero")]
    ZeroDenominator(String),
    /// Too many digits.
    #[error("a number may have at most {MAX_LITERAL_DIGITS} digits, and this one has {0}")]
    TooLong(usize),
    /// Too large, or too near zero.
    #[error(
        "`{0}` is out of range: a number is 0, or within 1e-{MAX_EXPONENT}..1e{MAX_EXPONENT} in size"
    )]
    OutOfRange(String),
    /// A count of significant digits past the limit.
    #[error("digits must be within 1..{MAX_DIGITS}, not {0}")]
    Digits(u64),
}

/// A rational number: `0.1` is one tenth. Clones share their digits.
///
/// It parses from a decimal (`-1.5`, `.5`, `+2`, `1e-400`) or a fraction (`1/3`), and displays as
/// its shortest exact decimal or, having none, as a fraction.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Exact(Arc<Rational>);

impl Exact {
    /// The value.
    pub fn rational(&self) -> &Rational {
        &self.0
    }

    /// Whether the value is zero.
    pub fn is_zero(&self) -> bool {
        self.0.is_zero()
    }

    /// The value, if it is a whole number that fits.
    pub fn to_u64(&self) -> Option<u64> {
        self.0.numer().to_u64().filter(|_| self.0.is_integer())
    }

    /// The nearest double.
    pub fn to_f64(&self) -> f64 {
        nearest_f64(&self.0)
    }

    /// Whether a finite decimal holds the value.
    pub fn has_finite_decimal(&self) -> bool {
        Decimal::terminating(&self.0).is_some()
    }

    /// The value, rounded half to even.
    pub fn round(&self, digits: Digits) -> Decimal {
        Decimal::of_rational(&self.0, digits)
    }

    /// The one spelling that ids and indices use: as displayed, with `1:3` for a third.
    pub fn label(&self) -> String {
        self.to_string().replace('/', ":")
    }
}

/// Rounds a value that is no tie and no zero, or else is enclosed with no radius, so that the loop ends.
pub(crate) fn round_irrational(digits: Digits, enclose: impl Fn(u32) -> Ball) -> Decimal {
    let mut precision = digits.get() * 10 / 3 + 32;
    loop {
        if let Some(rounded) = Enclosure::from(enclose(precision)).round(digits) {
            return rounded;
        }
        precision *= 2;
    }
}

/// Rounds once: below the normal range the second step is told which way the first went.
pub(super) fn nearest_f64(value: &Rational) -> f64 {
    let (mut float, direction) = Float::with_val_round(53, value, Round::Nearest);
    float.subnormalize_ieee_round(direction, Round::Nearest);
    float.to_f64()
}

/// A literal's digits as a whole number, with its sign.
pub(crate) fn significand(literal: &Literal) -> Integer {
    let digits = literal.digits();
    let size = match digits.parse::<u128>() {
        Ok(small) => Integer::from(small),
        Err(_) => digits.parse().expect("a literal has digits"),
    };
    if literal.negative { -size } else { size }
}

/// Reads one decimal; `whole` is the text that it is part of, for messages.
fn parse_decimal(text: &str, whole: &str) -> Result<Rational, NumberError> {
    let text = text.trim();
    let Some(literal) = Literal::scan(text) else {
        let word = text.trim_start_matches(['+', '-', '.']).to_ascii_lowercase();
        return Err(match word.as_str() {
            "nan" | "inf" | "infinity" => NumberError::NotFinite(excerpt(whole)),
            _ => NumberError::Malformed(excerpt(whole)),
        });
    };
    if literal.digit_count() > MAX_LITERAL_DIGITS {
        return Err(NumberError::TooLong(literal.digit_count()));
    }
    let integer = significand(&literal);
    match literal.last_place() {
        place if place == 0 || integer.is_zero() => Ok(integer.into()),
        place if place.abs() > MAX_PLACE => Err(NumberError::OutOfRange(excerpt(whole))),
        place => Ok(power_of_ten(place) * integer),
    }
}

/// The start of a text that may be too long to quote.
fn excerpt(text: &str) -> String {
    match text.char_indices().nth(60) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

impl FromStr for Exact {
    type Err = NumberError;

    fn from_str(text: &str) -> Result<Self, NumberError> {
        static RANGE: LazyLock<[Rational; 2]> =
            LazyLock::new(|| [power_of_ten(-MAX_EXPONENT), power_of_ten(MAX_EXPONENT)]);
        let value = match text.split_once('/') {
            None => parse_decimal(text, text)?,
            Some((above, below)) => {
                let (above, below) = (parse_decimal(above, text)?, parse_decimal(below, text)?);
                if below.is_zero() {
                    return Err(NumberError::ZeroDenominator(excerpt(text)));
                }
                above / below
            }
        };
        if !value.is_zero() && (*value.as_abs() < RANGE[0] || *value.as_abs() > RANGE[1]) {
            return Err(NumberError::OutOfRange(excerpt(text)));
        }
        Ok(value.into())
    }
}

impl fmt::Display for Exact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match Decimal::terminating(&self.0) {
            Some(decimal) => decimal.fmt(f),
            None => f.pad(&self.0.to_string()),
        }
    }
}

impl From<Rational> for Exact {
    fn from(value: Rational) -> Self {
        Self(Arc::new(value))
    }
}

impl TryFrom<f64> for Exact {
    type Error = NumberError;

    /// The binary fraction that the double holds: for `0.1`, not one tenth.
    fn try_from(value: f64) -> Result<Self, NumberError> {
        Rational::from_f64(value)
            .map(Self::from)
            .ok_or_else(|| NumberError::NotFinite(value.to_string()))
    }
}

impl From<i32> for Exact {
    fn from(value: i32) -> Self {
        Rational::from(value).into()
    }
}

impl From<i64> for Exact {
    fn from(value: i64) -> Self {
        Rational::from(value).into()
    }
}

impl From<u64> for Exact {
    fn from(value: u64) -> Self {
        Rational::from(value).into()
    }
}

impl Neg for &Exact {
    type Output = Exact;

    fn neg(self) -> Exact {
        Rational::from(-self.rational()).into()
    }
}

impl Neg for Exact {
    type Output = Exact;

    fn neg(self) -> Exact {
        -&self
    }
}
