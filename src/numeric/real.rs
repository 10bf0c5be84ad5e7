//! The arithmetic that lets one formula serve both the search, in doubles, and the proof, in balls.

use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Neg, Sub};

use rug::Rational;

use super::{Ball, Exact};

/// The exact number `unscaled / 2^shift`, which the search reads many times, with a double kept
/// beside it. It shares its digits with `unscaled`.
#[derive(Clone, Debug)]
pub(crate) struct Constant {
    pub unscaled: Exact,
    pub shift: i32,
    pub rough: f64,
}

impl Constant {
    pub fn new(unscaled: Exact, shift: i32) -> Self {
        let rough = Rational::from(unscaled.rational() >> shift).to_f64();
        Self { unscaled, shift, rough }
    }

    /// The product with a rational.
    pub fn times(&self, factor: &Rational) -> Rational {
        Rational::from(self.unscaled.rational() * factor) >> self.shift
    }
}

/// Sums and products.
pub(crate) trait Semiring:
    Clone + for<'a> AddAssign<&'a Self> + for<'a> MulAssign<&'a Self>
{
    /// The product, leaving both factors as they are.
    #[inline]
    fn times(&self, other: &Self) -> Self {
        let mut product = self.clone();
        product *= other;
        product
    }

    /// Squares the number.
    #[inline]
    fn square_in_place(&mut self) {
        *self = self.times(self);
    }

    /// Adds `a * b`.
    #[inline]
    fn add_product(&mut self, a: &Self, b: &Self) {
        *self += &a.times(b);
    }

    /// The power, for `exponent >= 1`, with the error of at most `exponent - 1` roundings.
    #[inline]
    fn pow(&self, exponent: u64) -> Self {
        self.pow_by_squaring(exponent)
    }

    /// Its roundings, each counted with the power that it is raised to, come to `exponent - 1`.
    #[inline]
    fn pow_by_squaring(&self, exponent: u64) -> Self {
        let mut power = self.clone();
        for bit in (0..exponent.ilog2()).rev() {
            power.square_in_place();
            if (exponent >> bit) & 1 == 1 {
                power *= self;
            }
        }
        power
    }
}

/// A real number: `f64`, which proves nothing, or [`Ball`].
///
/// A `precision` is in bits, and doubles ignore it.
pub(crate) trait Real:
    Semiring
    + Send
    + Sync
    + Neg<Output = Self>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
    + for<'a> Add<&'a Self, Output = Self>
    + for<'a> Sub<&'a Self, Output = Self>
    + for<'a> Mul<&'a Self, Output = Self>
    + for<'a> Div<&'a Self, Output = Self>
{
    fn constant(value: &Constant, precision: u32) -> Self;
    fn of_ball(ball: &Ball) -> Self;
    /// The binary fraction that a double holds.
    fn dyadic(value: f64, precision: u32) -> Self;
    fn pi(precision: u32) -> Self;
    fn precision(&self) -> u32;
    /// A double near the value, to guide a choice that no proof depends on.
    fn rough(&self) -> f64;
    /// Whether the value is above zero; for a ball, provably so.
    fn is_positive(&self) -> bool;
    /// Whether the value is exactly zero.
    fn is_zero(&self) -> bool;
    fn exp(self) -> Self;
    /// `e^x - 1`.
    fn exp_m1(self) -> Self;
    /// The normal distribution's upper tail over its density, where [`Self::rough`] is not negative.
    fn mills_ratio(self) -> Self;
    fn ln(self) -> Self;
    fn sqrt(self) -> Self;
    fn recip(self) -> Self;
    /// An integer, at this value's precision.
    fn int(&self, value: i64) -> Self;

    /// `e^-x`, which in doubles may vanish.
    #[inline]
    fn exp_minus(self) -> Self {
        (-self).exp()
    }

    /// The value times an integer.
    #[inline]
    fn scaled(self, factor: i64) -> Self {
        if factor == 1 { self } else { self.int(factor) * self }
    }

    /// Half the value.
    #[inline]
    fn halved(self) -> Self {
        Self::dyadic(0.5, self.precision()) * self
    }
}

impl Semiring for f64 {}

impl Real for f64 {
    fn constant(value: &Constant, _: u32) -> Self {
        value.rough
    }

    fn of_ball(ball: &Ball) -> Self {
        ball.rough()
    }

    fn dyadic(value: f64, _: u32) -> Self {
        value
    }

    fn pi(_: u32) -> Self {
        std::f64::consts::PI
    }

    fn precision(&self) -> u32 {
        Self::MANTISSA_DIGITS
    }

    fn rough(&self) -> f64 {
        *self
    }

    fn is_positive(&self) -> bool {
        *self > 0.0
    }

    fn is_zero(&self) -> bool {
        *self == 0.0
    }

    /// Saturates, so that a product of two results neither overflows nor vanishes.
    fn exp(self) -> Self {
        self.clamp(-350.0, 350.0).exp()
    }

    /// The C library is slow to report an underflow.
    fn exp_minus(self) -> Self {
        if self > 700.0 { 0.0 } else { (-self).exp() }
    }

    fn exp_m1(self) -> Self {
        self.exp_m1()
    }

    fn mills_ratio(self) -> Self {
        super::normal::rough_mills_ratio(self)
    }

    fn ln(self) -> Self {
        self.ln()
    }

    fn sqrt(self) -> Self {
        self.sqrt()
    }

    fn recip(self) -> Self {
        self.recip()
    }

    fn int(&self, value: i64) -> Self {
        value as f64
    }
}

impl Semiring for Ball {
    #[inline]
    fn add_product(&mut self, a: &Self, b: &Self) {
        self.add_product(a, b);
    }
}

impl Real for Ball {
    fn constant(value: &Constant, precision: u32) -> Self {
        Self::rational(value.unscaled.rational(), precision).shifted_down(value.shift)
    }

    fn of_ball(ball: &Ball) -> Self {
        ball.clone()
    }

    fn dyadic(value: f64, precision: u32) -> Self {
        Self::dyadic(value, precision)
    }

    fn pi(precision: u32) -> Self {
        Self::pi(precision)
    }

    fn precision(&self) -> u32 {
        self.precision()
    }

    fn rough(&self) -> f64 {
        self.rough()
    }

    fn is_positive(&self) -> bool {
        self.is_positive()
    }

    fn is_zero(&self) -> bool {
        self.midpoint().is_zero() && self.radius().is_zero()
    }

    fn exp(self) -> Self {
        self.exp()
    }

    fn exp_m1(self) -> Self {
        self.exp_m1()
    }

    fn mills_ratio(self) -> Self {
        self.mills_ratio()
    }

    fn ln(self) -> Self {
        self.ln()
    }

    fn sqrt(self) -> Self {
        self.sqrt()
    }

    fn recip(self) -> Self {
        self.recip()
    }

    fn int(&self, value: i64) -> Self {
        Self::integer(value, self.precision())
    }
}
