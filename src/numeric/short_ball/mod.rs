//! Balls of a few machine words, for inner loops that subtract, and so cannot count their roundings
//! as [`Positive`] arithmetic does.

mod exponential;

use std::ops::{Add, AddAssign, Div, Mul, MulAssign, Neg, Sub};

use super::{
    Ball, Bound, Constant, DIVISION_ROUNDINGS, Enclosing, Limbs, Positive, Real, Semiring,
};

/// The numbers within `radius * 2^e` of `+-size`, where `size` is in `[1/2, 1) * 2^e`.
///
/// The size is never zero, and products keep `e` within range. The radius is at least [`Self::UNIT`], so it
/// never underflows. If it is infinite or NaN the ball is unbounded, and so is all that follows from it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct ShortBall<const N: usize> {
    size: Limbs<N>,
    negative: bool,
    radius: f64,
}

/// Past the exponents of a [`Bound`].
const MOST_EXPONENT: i64 = 1 << 45;
/// A wider radius says nothing of the midpoint, and squaring it might overflow.
const WIDEST: f64 = 1e100;

/// A radius is computed with at most 8 roundings to nearest, of numbers that are not negative. This
/// factor more than makes up for them.
const ROUND_UP: f64 = 1.0 + 16.0 * f64::EPSILON;

/// At least `2^exponent`, and exactly that in the range that matters.
#[inline(always)]
const fn power_of_two(exponent: i64) -> f64 {
    match exponent {
        1001.. => f64::INFINITY,
        ..-1000 => f64::from_bits(23 << 52),
        _ => f64::from_bits(((exponent + 1023) as u64) << 52),
    }
}

impl<const N: usize> ShortBall<N> {
    /// The bits that one operation keeps.
    pub const BITS: u32 = 64 * N as u32 - 6;
    /// [`Positive::unit`]: it bounds one rounding of a size below 1.
    const UNIT: f64 = power_of_two(-(Self::BITS as i64));

    /// From a size with one rounding, and the spread of its operands in units of `2^scale`.
    #[inline(always)]
    fn new(size: Limbs<N>, negative: bool, spread: f64, scale: i64) -> Self {
        let radius = (spread * power_of_two(scale - size.exponent()) + Self::UNIT) * ROUND_UP;
        Self { size, negative, radius }
    }

    /// A ball that keeps only how large this one may be, with its exponent and radius in range.
    #[cold]
    #[inline(never)]
    fn by_size_alone(self) -> Self {
        Self::within(self.magnitude(), 0)
    }

    /// The same numbers, in no more words than it has.
    #[inline(always)]
    fn shortened<const M: usize>(&self) -> ShortBall<M> {
        ShortBall::new(self.size.shortened(), self.negative, self.radius, self.size.exponent())
    }

    fn through_ball(self, function: impl FnOnce(Ball) -> Ball) -> Self {
        Self::of_ball(&function(self.to_ball(64 * N as u32)))
    }
}

impl<const N: usize> Enclosing for ShortBall<N> {
    fn narrowed(ball: &Ball, _: u32) -> Self {
        Self::of_ball(ball)
    }

    fn to_ball(&self, precision: u32) -> Ball {
        let ball = self.size.to_ball(precision).widened(self.radius());
        if self.negative { -ball } else { ball }
    }

    #[inline(always)]
    fn magnitude(&self) -> Bound {
        Bound::of_f64((self.size.fraction() + self.radius) * ROUND_UP)
            * Bound::power_of_two(self.size.exponent())
    }

    #[inline(always)]
    fn radius(&self) -> Bound {
        Bound::of_f64(self.radius) * Bound::power_of_two(self.size.exponent())
    }

    /// `2^(e - 1) +- 2^e` holds all that is at most `2^(e - 1)` in size.
    #[inline(always)]
    fn within(size: Bound, _: u32) -> Self {
        let (exponent, spread) =
            if size.is_infinite() { (0, f64::INFINITY) } else { (size.log2_ceiling(), 1.0) };
        let power = Limbs::count(1, 0).shifted(exponent);
        Self::new(power, false, spread, power.exponent())
    }
}

impl<const N: usize> MulAssign<&Self> for ShortBall<N> {
    /// `|(a + d)(b + e) - ab| <= (|a| + |d|) |e| + |b| |d|`.
    #[inline(always)]
    fn mul_assign(&mut self, other: &Self) {
        let spread = (self.size.fraction() + self.radius) * other.radius
            + other.size.fraction() * self.radius;
        let scale = self.size.exponent() + other.size.exponent();
        *self =
            Self::new(self.size.times(&other.size), self.negative != other.negative, spread, scale);
        if scale.abs() > MOST_EXPONENT || self.radius > WIDEST {
            *self = self.by_size_alone();
        }
    }
}

impl<const N: usize> AddAssign<&Self> for ShortBall<N> {
    /// A difference is off by a rounding of the larger operand, however small the result.
    #[inline(always)]
    fn add_assign(&mut self, other: &Self) {
        let scale = self.size.exponent().max(other.size.exponent());
        let aligned = |x: &Self| x.radius * power_of_two(x.size.exponent() - scale);
        let spread = aligned(self) + aligned(other);
        *self = if self.negative == other.negative {
            self.size += &other.size;
            Self::new(self.size, self.negative, spread, scale)
        } else {
            let (size, other_is_larger) = self.size.distance(&other.size);
            Self::new(size, self.negative != other_is_larger, spread + Self::UNIT, scale)
        };
    }
}

impl<const N: usize> Neg for ShortBall<N> {
    type Output = Self;

    #[inline(always)]
    fn neg(self) -> Self {
        Self { negative: !self.negative, ..self }
    }
}

macro_rules! operator {
    ($trait:ident, $method:ident, $assign:tt, $operand:expr) => {
        impl<const N: usize> $trait for ShortBall<N> {
            type Output = Self;
            #[inline(always)]
            #[allow(clippy::suspicious_arithmetic_impl, reason = "it adds the negative, or multiplies by the reciprocal")]
            fn $method(mut self, other: Self) -> Self {
                self $assign &$operand(other);
                self
            }
        }
        impl<const N: usize> $trait<&Self> for ShortBall<N> {
            type Output = Self;
            #[inline(always)]
            fn $method(self, other: &Self) -> Self {
                self.$method(*other)
            }
        }
    };
}

operator!(Add, add, +=, std::convert::identity);
operator!(Sub, sub, +=, Self::neg);
operator!(Mul, mul, *=, std::convert::identity);
operator!(Div, div, *=, Self::recip);

impl<const N: usize> Semiring for ShortBall<N> {
    #[inline(always)]
    fn times(&self, other: &Self) -> Self {
        *self * other
    }
}

impl<const N: usize> Real for ShortBall<N> {
    fn constant(value: &Constant, _: u32) -> Self {
        Self::of_ball(&Ball::constant(value, 64 * N as u32))
    }

    /// The size is below 1 in its own units, so a relative radius bounds the radius.
    fn of_ball(ball: &Ball) -> Self {
        let relative = ball.relative_radius();
        if relative.log2_ceiling() > 0 {
            return Self::within(ball.magnitude(), 0);
        }
        let size = Limbs::of_float(ball.midpoint(), 0);
        Self::new(size, ball.midpoint().is_sign_negative(), relative.rough(), size.exponent())
    }

    fn dyadic(value: f64, _: u32) -> Self {
        Self::of_ball(&Ball::dyadic(value, 63))
    }

    fn pi(_: u32) -> Self {
        Self::of_ball(&Ball::pi(64 * N as u32))
    }

    fn precision(&self) -> u32 {
        Self::BITS
    }

    #[inline(always)]
    fn rough(&self) -> f64 {
        let size = self.size.fraction() * power_of_two(self.size.exponent());
        if self.negative { -size } else { size }
    }

    fn is_positive(&self) -> bool {
        !self.negative && self.radius < 0.5
    }

    /// No radius is zero.
    fn is_zero(&self) -> bool {
        false
    }

    #[inline]
    fn exp(self) -> Self {
        self.exponential()
    }

    #[inline]
    fn exp_m1(self) -> Self {
        self.exp_m1_by_series().unwrap_or_else(|| self.exponential() - self.int(1))
    }

    fn ln(self) -> Self {
        self.through_ball(Ball::ln)
    }

    fn sqrt(self) -> Self {
        self.through_ball(Ball::sqrt)
    }

    /// The relative radius `t` is at most twice the radius, and `|1 / (1 + t) - 1| <= 2 |t|` up to 1/2.
    #[inline]
    fn recip(self) -> Self {
        let size = Limbs::count(1, 0).over(&self.size);
        let moved = if self.radius <= 0.25 { 4.0 * self.radius } else { f64::INFINITY };
        let rounding = 2.0 * DIVISION_ROUNDINGS as f64 * Self::UNIT;
        Self::new(size, self.negative, moved + rounding, size.exponent())
    }

    fn mills_ratio(self) -> Self {
        self.through_ball(Ball::mills_ratio)
    }

    #[inline(always)]
    fn scaled(mut self, factor: i64) -> Self {
        if factor == 0 {
            return self.int(0) * self;
        }
        let (scale, times) = (self.size.exponent(), factor.unsigned_abs());
        self.size.scale(times);
        Self::new(self.size, self.negative != (factor < 0), self.radius * times as f64, scale)
    }

    #[inline(always)]
    fn halved(self) -> Self {
        Self { size: self.size.shifted(-1), ..self }
    }

    #[inline(always)]
    fn int(&self, value: i64) -> Self {
        if value == 0 {
            return Self::within(Bound::ZERO, 0);
        }
        Self {
            size: Limbs::count(value.unsigned_abs(), 0),
            negative: value < 0,
            radius: Self::UNIT,
        }
    }
}
