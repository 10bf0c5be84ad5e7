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

const MAX_LITERAL_DIGITS: usize = 1100;
const MAX_EXPONENT: i64 = 1000;

/// Why a number is refused.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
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
    #[error("`{0}` is out of range: a number is 0, or within 1e-1000..1e1000 in size")]
    OutOfRange(String),
    /// A count of significant digits past the limit.
    #[error("digits must be within 1..1000, not {0}")]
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

    /// The natural logarithm, correctly rounded; `None` unless the value is positive.
    pub fn ln_rounded(&self, digits: Digits) -> Option<Exact> {
        self.0
            .is_positive()
            .then(|| round_irrational(digits, |bits| Ball::rational(&self.0, bits).ln()).to_exact())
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

/// Reads one decimal; `whole` is the literal that it is part of, for messages.
fn parse_decimal(text: &str, whole: &str) -> Result<Rational, NumberError> {
    fn split_sign(text: &str) -> (bool, &str) {
        (text.starts_with('-'), text.strip_prefix(['+', '-']).unwrap_or(text))
    }
    let all_digits = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());

    let (negative, unsigned) = split_sign(text.trim());
    let (significand, exponent) = unsigned.split_once(['e', 'E']).unwrap_or((unsigned, "0"));
    let (before, after) = significand.split_once('.').unwrap_or((significand, ""));
    let digits = [before, after].concat();
    if !all_digits(&digits) || !all_digits(split_sign(exponent).1) {
        let word = unsigned.trim_start_matches('.').to_ascii_lowercase();
        return Err(match word.as_str() {
            "nan" | "inf" | "infinity" => NumberError::NotFinite(excerpt(whole)),
            _ => NumberError::Malformed(excerpt(whole)),
        });
    }
    if digits.len() > MAX_LITERAL_DIGITS {
        return Err(NumberError::TooLong(digits.len()));
    }
    let integer = match digits.parse::<u64>() {
        Ok(small) => Integer::from(small),
        Err(_) => digits.parse().map_err(|_| NumberError::Malformed(excerpt(whole)))?,
    };
    if integer.is_zero() {
        return Ok(Rational::new());
    }
    // Past this exponent no digits bring the value back within range.
    let reach = MAX_EXPONENT + MAX_LITERAL_DIGITS as i64;
    let exponent = exponent.parse::<i64>().ok().filter(|e| (-reach..=reach).contains(e));
    let scale =
        exponent.ok_or_else(|| NumberError::OutOfRange(excerpt(whole)))? - after.len() as i64;
    let integer = if negative { -integer } else { integer };
    Ok(if scale == 0 { integer.into() } else { power_of_ten(scale) * integer })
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
