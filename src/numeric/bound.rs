//! Upper bounds on magnitudes: the radius of a ball, and every error term.

use std::iter::Sum;
use std::ops::{Add, Mul};

use rug::Float;

/// An upper bound `mantissa * 2^exponent` on a number that is not negative.
///
/// Every operation rounds up, so a formula made of sums and products of bounds is a bound. There
/// is no subtraction and no division, which would need a bound from below.
#[derive(Clone, Copy, Debug)]
pub struct Bound {
    /// Zero, or in `2^30 ..= 2^31`.
    mantissa: u64,
    /// Within `LIMIT`, except in `ZERO` and `INFINITE`.
    exponent: i64,
}

const BITS: i64 = 31;
const LIMIT: i64 = 1 << 40;

impl Bound {
    /// Exactly zero.
    pub const ZERO: Self = Self { mantissa: 0, exponent: -2 * LIMIT };
    /// One.
    pub const ONE: Self = Self { mantissa: 1 << 30, exponent: -30 };
    /// No bound at all. It absorbs everything, zero included.
    pub const INFINITE: Self = Self { mantissa: 1 << 30, exponent: 1 << 60 };

    /// Rounds `mantissa * 2^exponent` up.
    #[inline]
    fn new(mantissa: u64, exponent: i64) -> Self {
        if exponent > LIMIT {
            return Self::INFINITE;
        }
        if mantissa == 0 {
            return Self::ZERO;
        }
        let shift = mantissa.leading_zeros();
        let aligned = mantissa << shift;
        Self {
            mantissa: (aligned >> (64 - BITS)) + u64::from(aligned << BITS != 0),
            exponent: (exponent + 64 - BITS - i64::from(shift)).max(-LIMIT),
        }
    }

    /// `2^exponent`.
    #[inline]
    pub fn power_of_two(exponent: i64) -> Self {
        Self::new(1, exponent)
    }

    /// A bound on `|x|`.
    #[inline]
    pub(super) fn of_float(x: &Float) -> Self {
        match leading_bits(x) {
            Some((leading, exponent)) => Self::new(leading + 1, exponent),
            None if x.is_zero() => Self::ZERO,
            None => Self::INFINITE,
        }
    }

    /// A bound on `1 / |x|`.
    #[inline]
    pub(super) fn of_reciprocal(x: &Float) -> Self {
        leading_bits(x).map_or(Self::INFINITE, |(leading, exponent)| {
            Self::new((1 << 63) / leading + 1, -63 - exponent)
        })
    }

    /// A bound on `|x|`, taking the double as exact.
    pub(crate) fn of_f64(x: f64) -> Self {
        if !x.is_finite() {
            return Self::INFINITE;
        }
        let (fraction, biased) = (x.to_bits() & ((1 << 52) - 1), (x.to_bits() >> 52) & 0x7ff);
        Self::new(fraction | (u64::from(biased != 0) << 52), biased.max(1) as i64 - 1075)
    }

    /// Whether the bound is exactly zero.
    #[inline]
    pub fn is_zero(self) -> bool {
        self.mantissa == 0
    }

    /// Whether it bounds nothing.
    #[inline]
    pub(crate) fn is_infinite(self) -> bool {
        self.exponent > 2 * LIMIT
    }

    /// An integer `k` with `self <= 2^k`, at most one above the least.
    #[inline]
    pub fn log2_ceiling(self) -> i64 {
        self.exponent + BITS
    }

    /// Whether this number is at most `other`, taken as exact. A mantissa is within `2^30 ..= 2^31`,
    /// so a lower exponent never belongs to a larger number.
    pub(crate) fn is_below(self, other: Self) -> bool {
        (self.exponent, self.mantissa) < (other.exponent, other.mantissa)
    }

    /// A bound on both.
    #[inline]
    pub(crate) fn max(self, other: Self) -> Self {
        if (self.exponent, self.mantissa) >= (other.exponent, other.mantissa) {
            self
        } else {
            other
        }
    }

    /// A bound on the `power`-th power.
    pub(crate) fn pow(self, power: usize) -> Self {
        (0..power).fold(Self::ONE, |product, _| product * self)
    }

    /// A bound on the square root: an even exponent is halved, and the integer root rounded up.
    pub(crate) fn sqrt(self) -> Self {
        if self.is_zero() {
            return self;
        }
        let shift = 30 + (self.exponent & 1);
        Self::new((self.mantissa << shift).isqrt() + 1, (self.exponent - shift) / 2)
    }

    /// A bound on `e^x`, from `e^x <= 2^(1.443 x)`.
    pub(crate) fn exp(self) -> Self {
        let log2 = self * Self::of_f64(1.443);
        if log2.exponent > 0 {
            return Self::INFINITE;
        }
        Self::power_of_two((log2.mantissa >> (-log2.exponent).min(63)) as i64 + 1)
    }

    /// A bound on `e^x - 1`, which is at most `x + x^2` for `x <= 1`.
    #[inline]
    pub(crate) fn exp_m1(self) -> Self {
        if self.log2_ceiling() <= 0 { self + self * self } else { self.exp() }
    }

    /// A bound on `x / (1 - x)`, which is at most `x + 2 x^2` for `x <= 1/2`; infinite beyond.
    ///
    /// A relative error of `x` in a number is at most this much in its reciprocal, and this much,
    /// absolutely, in its logarithm.
    #[inline]
    pub(crate) fn over_complement(self) -> Self {
        if self.log2_ceiling() < 0 { self + self * self * 2 } else { Self::INFINITE }
    }

    /// A bound on `-log(1 - x) / x`, which is at most `1 / sqrt(1 - x)`; infinite from 1 on. The
    /// bound is a double, and the factor covers the three roundings that follow.
    pub(crate) fn log_excess(self) -> Self {
        Self::of_f64((1.0 - self.rough()).sqrt().recip() * (1.0 + 1e-9))
    }

    /// A float that is no smaller.
    pub(super) fn to_float(self) -> Float {
        const RANGE: i64 = (1 << 30) - 100;
        if self.exponent > RANGE {
            return Float::with_val(32, f64::INFINITY);
        }
        Float::with_val(32, self.mantissa) << self.exponent.max(-RANGE) as i32
    }

    /// The bound as a double: exactly from 2^-990 to 2^990, and otherwise only roughly.
    pub(crate) fn rough(self) -> f64 {
        self.mantissa as f64 * 2f64.powi(self.exponent.clamp(-2000, 2000) as i32)
    }
}

/// The 32 leading bits of a normal float: `leading <= |x| / 2^exponent < leading + 1`.
#[inline]
fn leading_bits(x: &Float) -> Option<(u64, i64)> {
    let top = *x.get_significand()?.as_limbs().last()?;
    let leading = (top >> (gmp_mpfr_sys::gmp::LIMB_BITS - 32)) as u32;
    Some((leading.into(), i64::from(x.get_exp()?) - 32))
}

impl From<u64> for Bound {
    #[inline]
    fn from(count: u64) -> Self {
        Self::new(count, 0)
    }
}

impl Add for Bound {
    type Output = Self;

    #[inline]
    fn add(self, other: Self) -> Self {
        let (large, small) =
            if self.exponent >= other.exponent { (self, other) } else { (other, self) };
        if small.is_zero() {
            return large;
        }
        // The 1 stands for the bits of the smaller term that the shift drops.
        let shift = (large.exponent - small.exponent).min(63);
        Self::new(large.mantissa + (small.mantissa >> shift) + 1, large.exponent)
    }
}

impl Mul for Bound {
    type Output = Self;

    #[inline]
    fn mul(self, other: Self) -> Self {
        Self::new(self.mantissa * other.mantissa, self.exponent + other.exponent)
    }
}

impl Mul<u64> for Bound {
    type Output = Self;

    #[inline]
    fn mul(self, count: u64) -> Self {
        self * Self::from(count)
    }
}

impl Sum for Bound {
    fn sum<I: Iterator<Item = Self>>(terms: I) -> Self {
        terms.fold(Self::ZERO, Add::add)
    }
}
