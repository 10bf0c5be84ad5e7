//! Arithmetic on numbers that are not negative, with no ball per operation.
//!
//! Where nothing is subtracted, relative errors only add up, so one count of the roundings bounds
//! the error of a long computation. Errors here are *log errors*: a computed `x'` for `x` has log
//! error `e` when `|log(x' / x)| <= e`. A product or quotient adds its operands' log errors, and a
//! sum has at most the larger.

use std::ops::{AddAssign, MulAssign};

use rug::Float;
use rug::float::Round;

use super::{Ball, Bound, Semiring};

/// A division counts as this many roundings; a sum or a product counts as one.
pub(crate) const DIVISION_ROUNDINGS: u64 = 16;

/// A floating-point number that is not negative.
pub(crate) trait Positive: Semiring {
    /// The log error of one rounding, at a width of `bits`. Types of fixed width ignore `bits`.
    fn unit(bits: u32) -> Bound;
    /// A whole number, exactly.
    fn count(value: u64, bits: u32) -> Self;
    /// A normal, positive float, with one rounding.
    fn of_float(value: &Float, bits: u32) -> Self;
    /// Encloses the number that is held, whatever its own error.
    fn to_ball(&self, precision: u32) -> Ball;
    /// The quotient, of numbers that are not zero.
    fn over(&self, divisor: &Self) -> Self;
    /// Multiplies by a whole number, with one rounding.
    fn scale(&mut self, factor: u64);
    /// The `e` with `2^(e - 1) <= self < 2^e`; hugely negative for zero.
    fn exponent(&self) -> i64;

    /// A stand-in for every point of a positive ball, and its log error.
    fn of_ball(ball: &Ball, bits: u32) -> (Self, Bound) {
        if !ball.midpoint().is_normal() || ball.midpoint().is_sign_negative() {
            return (Self::count(1, bits), Bound::INFINITE);
        }
        let error = ball.relative_radius().over_complement() + Self::unit(bits);
        (Self::of_float(ball.midpoint(), bits), error)
    }

    /// Encloses the number that this one stands for with log error `error`.
    fn enclose(&self, error: Bound, precision: u32) -> Ball {
        let held = self.to_ball(precision);
        let spread = held.magnitude() * error.exp_m1();
        held.widened(spread)
    }
}

/// An MPFR float, for widths past those of [`Limbs`](super::Limbs).
///
/// A result outside MPFR's exponent range becomes NaN, and so does all that follows from it,
/// because an underflow has no relative bound.
#[derive(Clone, Debug)]
pub(crate) struct Wide(Float);

impl Wide {
    /// The smallest normal float is refused too, as MPFR may have rounded up to it.
    fn check_range(&mut self) {
        if self.0.get_exp().is_none_or(|exponent| exponent <= rug::float::exp_min()) {
            self.0 = Float::with_val(self.0.prec(), f64::NAN);
        }
    }
}

impl AddAssign<&Wide> for Wide {
    fn add_assign(&mut self, other: &Wide) {
        self.0 += &other.0;
    }
}

impl MulAssign<&Wide> for Wide {
    fn mul_assign(&mut self, other: &Wide) {
        let zero_factor = self.0.is_zero() || other.0.is_zero();
        self.0 *= &other.0;
        if !zero_factor {
            self.check_range();
        }
    }
}

impl Semiring for Wide {
    /// Close to 1, a few terms of the binomial series take the place of many squarings.
    ///
    /// With `|m x| <= 2^-gain <= 2^-8`, the `j`-th term of `(1 + x)^m` is at most `2^(-j gain)`. Those
    /// left out add up to less than a rounding, and so do the errors of those kept, as each has
    /// at most `4 j` roundings on a term that small. With the final sum that is 3, below `m - 1`.
    fn pow(&self, exponent: u64) -> Self {
        let bits = self.0.prec();
        let (excess, direction) = Float::with_val_round(bits, &self.0 - 1, Round::Nearest);
        let size = excess.get_exp().filter(|_| exponent >= 4 && direction.is_eq());
        let gain = size.map_or(0, |size| -size - 1 - exponent.ilog2() as i32);
        if gain < 8 || bits / gain as u32 > exponent.ilog2() {
            return self.pow_by_squaring(exponent);
        }
        let mut term = excess.clone() * exponent;
        let mut sum = term.clone();
        for j in 1..u64::from(bits / gain as u32 + 1).min(exponent) {
            term = term * &excess * (exponent - j) / (j + 1);
            sum += &term;
        }
        Self(sum + 1)
    }

    fn square_in_place(&mut self) {
        if !self.0.is_zero() {
            self.0.square_mut();
            self.check_range();
        }
    }
}

impl Positive for Wide {
    /// Rounding to nearest is off by a factor within `1 +- 2^-bits`.
    fn unit(bits: u32) -> Bound {
        Bound::power_of_two(1 - i64::from(bits))
    }

    fn count(value: u64, bits: u32) -> Self {
        Self(Float::with_val(bits.max(64), value))
    }

    fn of_float(value: &Float, bits: u32) -> Self {
        Self(Float::with_val(bits, value))
    }

    fn to_ball(&self, precision: u32) -> Ball {
        Ball::float(&self.0, precision)
    }

    fn over(&self, divisor: &Self) -> Self {
        let mut quotient = Self(Float::with_val(self.0.prec(), &self.0 / &divisor.0));
        quotient.check_range();
        quotient
    }

    fn scale(&mut self, factor: u64) {
        self.0 *= factor;
    }

    /// Hugely negative for NaN too, which ends any loop that waits for a small value.
    fn exponent(&self) -> i64 {
        self.0.get_exp().map_or(i64::MIN / 4, i64::from)
    }
}
