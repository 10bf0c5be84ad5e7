//! A value that stays exact for as long as it can.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::ops::{AddAssign, DivAssign, MulAssign, Neg, SubAssign};

use rug::Rational;

use super::ball::operators;
use super::{Ball, Decimal, Digits, Exact};

/// A rational known exactly, or a ball.
///
/// No ball settles a zero or a tie, so a formula whose value may be one is evaluated in this type:
/// the result is exact where all its inputs are, and where a factor is exactly zero.
#[derive(Clone, Debug)]
pub enum Enclosure {
    /// The value itself.
    Exact(Rational),
    /// An enclosure of the value.
    Enclosed(Ball),
}

impl Enclosure {
    /// Encloses the value; an exact one with `precision` bits.
    pub fn to_ball(&self, precision: u32) -> Cow<'_, Ball> {
        match self {
            Self::Exact(value) => Cow::Owned(Ball::rational(value, precision)),
            Self::Enclosed(ball) => Cow::Borrowed(ball),
        }
    }

    /// `e^x`, which is rational only at zero.
    pub(crate) fn exp_of(x: &Rational, precision: u32) -> Self {
        if x.is_zero() { 1.into() } else { Ball::rational(x, precision).exp().into() }
    }

    /// The square root of a number that is not negative.
    pub(crate) fn sqrt_of(x: &Rational, precision: u32) -> Self {
        if x.numer().is_perfect_square() && x.denom().is_perfect_square() {
            Rational::from((x.numer().clone().sqrt(), x.denom().clone().sqrt())).into()
        } else {
            Ball::rational(x, precision).sqrt().into()
        }
    }

    /// The correctly rounded value, if it is decided.
    ///
    /// Rounding is monotone, so where both ends of a ball round alike, so does all between.
    pub fn round(&self, digits: Digits) -> Option<Decimal> {
        match self {
            Self::Exact(value) => Some(Decimal::of_rational(value, digits)),
            Self::Enclosed(ball) => {
                let (lower, upper) = ball.ends()?;
                let rounded = Decimal::of_float(&lower, digits);
                (rounded == Decimal::of_float(&upper, digits)).then_some(rounded)
            }
        }
    }

    /// The nearest double, if it is decided.
    pub fn nearest_f64(&self) -> Option<f64> {
        match self {
            Self::Exact(value) => Some(super::exact::nearest_f64(value)),
            Self::Enclosed(ball) => {
                let (lower, upper) = ball.ends()?;
                (lower.to_f64() == upper.to_f64()).then(|| upper.to_f64())
            }
        }
    }

    /// How the value compares with a rational, if that is decided.
    pub fn compare(&self, other: &Rational) -> Option<Ordering> {
        match self {
            Self::Exact(value) => Some(value.cmp(other)),
            Self::Enclosed(ball) => {
                let (lower, upper) = ball.ends()?;
                lower.partial_cmp(other).filter(|&order| Some(order) == upper.partial_cmp(other))
            }
        }
    }

    pub(crate) fn is_exact_zero(&self) -> bool {
        matches!(self, Self::Exact(value) if value.is_zero())
    }

    fn combine(
        &mut self,
        other: &Self,
        exact: fn(&mut Rational, &Rational),
        enclosed: fn(&mut Ball, &Ball),
    ) {
        match (&mut *self, other) {
            (Self::Exact(left), Self::Exact(right)) => exact(left, right),
            (Self::Enclosed(left), _) => enclosed(left, &other.to_ball(left.precision())),
            (Self::Exact(left), Self::Enclosed(right)) => {
                let mut left = Ball::rational(left, right.precision());
                enclosed(&mut left, right);
                *self = left.into();
            }
        }
    }
}

impl From<Ball> for Enclosure {
    fn from(ball: Ball) -> Self {
        Self::Enclosed(ball)
    }
}

impl From<Rational> for Enclosure {
    fn from(value: Rational) -> Self {
        Self::Exact(value)
    }
}

impl From<&Exact> for Enclosure {
    fn from(value: &Exact) -> Self {
        Self::Exact(value.rational().clone())
    }
}

impl From<i64> for Enclosure {
    fn from(value: i64) -> Self {
        Self::Exact(value.into())
    }
}

impl AddAssign<&Enclosure> for Enclosure {
    fn add_assign(&mut self, other: &Enclosure) {
        self.combine(other, |a, b| *a += b, |a, b| *a += b);
    }
}

impl SubAssign<&Enclosure> for Enclosure {
    fn sub_assign(&mut self, other: &Enclosure) {
        self.combine(other, |a, b| *a -= b, |a, b| *a -= b);
    }
}

impl MulAssign<&Enclosure> for Enclosure {
    fn mul_assign(&mut self, other: &Enclosure) {
        if self.is_exact_zero() || other.is_exact_zero() {
            *self = 0.into();
        } else {
            self.combine(other, |a, b| *a *= b, |a, b| *a *= b);
        }
    }
}

impl DivAssign<&Enclosure> for Enclosure {
    /// Panics on an exact zero, as integer division does.
    fn div_assign(&mut self, other: &Enclosure) {
        self.combine(other, |a, b| *a /= b, |a, b| *a /= b);
    }
}

impl Neg for Enclosure {
    type Output = Enclosure;

    fn neg(self) -> Enclosure {
        match self {
            Self::Exact(value) => Self::Exact(-value),
            Self::Enclosed(ball) => Self::Enclosed(-ball),
        }
    }
}

operators!(Enclosure, |_, n: i64| Enclosure::from(n));
