//! Midpoint-radius arithmetic.

use std::cmp::Ordering;
use std::ops::{AddAssign, DivAssign, MulAssign, Neg, SubAssign};

use rug::float::{
    Constant,
    Round::{self, Nearest},
};
use rug::ops::{AddAssignRound, AssignRound, DivAssignRound, MulAssignRound, SubAssignRound};
use rug::{Float, Integer, Rational};

use super::{Bound, Enclosing, Real, ShortBall, with_enclosing};

/// A real number known to lie within `radius` of `midpoint`.
///
/// Every operation returns a ball that contains the true result for all points of its operands,
/// at the greater of their precisions. Where there is no finite bound, as on dividing by a ball
/// that touches zero, the radius is infinite and stays so.
#[derive(Clone, Debug)]
pub struct Ball {
    midpoint: Float,
    radius: Bound,
}

/// MPFR's least exponent: a result that underflows is off by less than `2^MIN_EXPONENT`.
const MIN_EXPONENT: i64 = 1 - (1 << 30);

/// Bounds the error of a result that MPFR rounded to nearest: half a unit in the last place.
#[inline]
fn rounding_error(result: &Float, direction: Ordering) -> Bound {
    if !result.is_finite() {
        return Bound::INFINITE;
    }
    if direction == Ordering::Equal {
        return Bound::ZERO;
    }
    let half_unit = result.get_exp().map(|e| i64::from(e) - i64::from(result.prec()) - 1);
    Bound::power_of_two(half_unit.map_or(MIN_EXPONENT, |e| e.max(MIN_EXPONENT)))
}

impl Ball {
    #[inline]
    fn rounded<T>(value: T, precision: u32) -> Self
    where
        Float: AssignRound<T, Round = Round, Ordering = Ordering>,
    {
        let (midpoint, direction) = Float::with_val_round(precision, value, Nearest);
        Self { radius: rounding_error(&midpoint, direction), midpoint }
    }

    /// Encloses a rational, with a midpoint of `precision` bits.
    pub(crate) fn rational(value: &Rational, precision: u32) -> Self {
        if value.is_integer() {
            Self::rounded(value.numer(), precision)
        } else {
            Self::rounded(value, precision)
        }
    }

    /// The ball over `2^shift`, which is exact for any shift that keeps it within MPFR's range.
    pub(crate) fn shifted_down(mut self, shift: i32) -> Self {
        self.midpoint >>= shift;
        self.radius = self.radius * Bound::power_of_two(-i64::from(shift));
        self
    }

    /// Encloses an integer.
    pub(crate) fn integer(value: i64, precision: u32) -> Self {
        Self::rounded(value, precision)
    }

    /// Encloses the binary fraction that a double holds: for a freely chosen point, never an input.
    pub(crate) fn dyadic(value: f64, precision: u32) -> Self {
        Self::rounded(value, precision)
    }

    /// Encloses a float.
    pub(super) fn float(value: &Float, precision: u32) -> Self {
        Self::rounded(value, precision)
    }

    /// Encloses `integer * 2^exponent`. Far outside MPFR's range only its size is kept.
    pub(super) fn scaled_integer(integer: &Integer, exponent: i64, precision: u32) -> Self {
        let mut ball = Self::rounded(integer, precision);
        let scale = Bound::power_of_two(exponent);
        if exponent.abs() > -MIN_EXPONENT / 2 {
            return Self::integer(0, precision).widened(ball.magnitude() * scale);
        }
        ball.midpoint <<= exponent as i32;
        ball.radius = ball.radius * scale;
        ball
    }

    /// Encloses pi.
    pub(crate) fn pi(precision: u32) -> Self {
        Self::rounded(Constant::Pi, precision)
    }

    /// Encloses `log 2`.
    pub(crate) fn ln_2(precision: u32) -> Self {
        Self::rounded(Constant::Log2, precision)
    }

    /// Encloses `n!`.
    pub(crate) fn factorial(n: u32, precision: u32) -> Self {
        Self::rounded(Float::factorial(n), precision)
    }

    /// Encloses `log(n!)`, for `n < 2^32 - 1`.
    pub(crate) fn ln_factorial(n: u32, precision: u32) -> Self {
        if n <= 2000 {
            return Self::rounded(Integer::from(Integer::factorial(n)), precision).ln();
        }
        Self::rounded(Float::with_val(32, n + 1).ln_gamma_ref(), precision)
    }

    /// Encloses the logarithm of the binomial coefficient, for `k <= n < 2^32 - 1`.
    pub(crate) fn ln_binomial(n: u32, k: u32, precision: u32) -> Self {
        if k.min(n - k) <= 5000 {
            return Self::rounded(Integer::from(Integer::binomial_u(n, k)), precision).ln();
        }
        let ln_factorial = |n| Self::ln_factorial(n, precision);
        ln_factorial(n) - ln_factorial(k) - ln_factorial(n - k)
    }

    /// The bits in the midpoint.
    #[inline]
    pub fn precision(&self) -> u32 {
        self.midpoint.prec()
    }

    /// Encloses the same numbers with a midpoint of `precision` bits.
    pub(crate) fn with_precision(&self, precision: u32) -> Self {
        Self::rounded(&self.midpoint, precision).widened(self.radius)
    }

    /// The greatest distance from the midpoint.
    #[inline]
    pub fn radius(&self) -> Bound {
        self.radius
    }

    pub(super) fn midpoint(&self) -> &Float {
        &self.midpoint
    }

    /// The midpoint as an exact point. It does not contain the truth.
    pub(crate) fn centre(&self) -> Self {
        Self::rounded(&self.midpoint, self.precision())
    }

    /// The ball with `error` added to its radius.
    #[inline]
    pub(crate) fn widened(mut self, error: Bound) -> Self {
        self.radius = self.radius + error;
        self
    }

    /// A bound on the absolute value of every point.
    #[inline]
    pub(crate) fn magnitude(&self) -> Bound {
        Bound::of_float(&self.midpoint) + self.radius
    }

    /// A bound on the radius over the absolute value of the midpoint.
    #[inline]
    pub(crate) fn relative_radius(&self) -> Bound {
        self.radius * Bound::of_reciprocal(&self.midpoint)
    }

    /// A float at or below every point, and one at or above; `None` if the ball is unbounded.
    pub fn ends(&self) -> Option<(Float, Float)> {
        let (radius, precision) = (self.radius.to_float(), self.precision());
        let (lower, _) = Float::with_val_round(precision, &self.midpoint - &radius, Round::Down);
        let (upper, _) = Float::with_val_round(precision, &self.midpoint + &radius, Round::Up);
        (lower.is_finite() && upper.is_finite()).then_some((lower, upper))
    }

    /// The sign that all points share, or `None` where the ball cannot decide it.
    pub fn sign(&self) -> Option<Ordering> {
        let (lower, upper) = self.ends()?;
        lower.cmp0().filter(|&sign| Some(sign) == upper.cmp0())
    }

    /// Whether every point is proved to be above zero.
    pub fn is_positive(&self) -> bool {
        self.sign() == Some(Ordering::Greater)
    }

    /// The midpoint as a double, to guide a choice that no proof depends on.
    #[inline]
    pub(crate) fn rough(&self) -> f64 {
        self.midpoint.to_f64()
    }

    /// Applies a correctly rounded MPFR operation to the midpoint, and leaves only its rounding error.
    #[inline]
    fn apply(&mut self, precision: u32, operation: impl FnOnce(&mut Float) -> Ordering) {
        if precision > self.precision() {
            self.midpoint.set_prec(precision);
        }
        let direction = operation(&mut self.midpoint);
        self.radius = rounding_error(&self.midpoint, direction);
    }

    /// Applies a function whose value moves by at most `relative` times itself over the ball.
    #[inline]
    fn map_relative(
        mut self,
        relative: Bound,
        function: impl FnOnce(&mut Float) -> Ordering,
    ) -> Self {
        self.apply(0, function);
        let moved = self.magnitude() * relative;
        self.widened(moved)
    }

    /// `e^x`. At the widths of a short ball, that is several times faster than MPFR.
    pub(crate) fn exp(self) -> Self {
        let (precision, size) = (self.precision(), self.midpoint.get_exp());
        let bits = size.filter(|&size| size < 24).map(|size| precision + 6 + size.max(0) as u32);
        let Some(bits) = bits.filter(|&bits| bits <= ShortBall::<8>::BITS) else {
            return self.exp_by_mpfr();
        };
        with_enclosing!(bits, |B| Real::exp(B::of_ball(&self)).to_ball(precision))
    }

    /// `e^x`, since `|e^(m + d) - e^m| <= e^m (e^r - 1)` for `|d| <= r`. A wide ball keeps
    /// only the size at its upper end, which may be tiny however wide it is.
    pub(super) fn exp_by_mpfr(self) -> Self {
        if self.radius.log2_ceiling() > 4
            && let Some((_, upper)) = self.ends()
        {
            let size = Self::float(&upper, self.precision()).exp_by_mpfr().magnitude();
            return Self::integer(0, self.precision()).widened(size);
        }
        let relative = self.radius.exp_m1();
        self.map_relative(relative, |x| x.exp_round(Nearest))
    }

    /// `e^x - 1`, which moves as `e^x` does.
    pub(crate) fn exp_m1(mut self) -> Self {
        let relative = self.radius.exp_m1();
        self.apply(0, |x| x.exp_m1_round(Nearest));
        let moved = (self.magnitude() + Bound::ONE) * relative;
        self.widened(moved)
    }

    /// `log(1 + x)`, whose slope is `1 / (1 + x)`.
    pub(crate) fn ln_1p(mut self) -> Self {
        let moved = self.radius * (&self + 1).recip().magnitude();
        self.apply(0, |x| x.ln_1p_round(Nearest));
        self.widened(moved)
    }

    /// The square root, since `|sqrt(1 + t) - 1| <= |t|` for `t >= -1`.
    pub(crate) fn sqrt(self) -> Self {
        let relative = self.relative_radius().over_complement();
        self.map_relative(relative, |x| x.sqrt_round(Nearest))
    }

    /// `1 / x`, since `|1 / (1 + t) - 1| <= |t| / (1 - |t|)`.
    pub(crate) fn recip(self) -> Self {
        let relative = self.relative_radius().over_complement();
        self.map_relative(relative, |x| x.recip_round(Nearest))
    }

    /// The natural logarithm, since `|log(1 + t)| <= |t| / (1 - |t|)`.
    pub(crate) fn ln(mut self) -> Self {
        let moved = self.relative_radius().over_complement();
        self.apply(0, |x| x.ln_round(Nearest));
        self.widened(moved)
    }

    /// The cosine, whose slope is at most 1.
    pub(crate) fn cos(mut self) -> Self {
        let moved = self.radius;
        self.apply(0, |x| x.cos_round(Nearest));
        self.widened(moved)
    }

    /// `x^2`.
    pub(crate) fn square(&self) -> Self {
        self * self
    }

    /// Bounds `|(a + d)(b + e) - ab| <= |a + d| |e| + |b| |d|`.
    #[inline]
    fn product_spread(&self, other: &Self) -> Bound {
        self.magnitude() * other.radius + Bound::of_float(&other.midpoint) * self.radius
    }

    /// Adds `a * b`, with one rounding and no temporary.
    #[inline]
    pub(crate) fn add_product(&mut self, a: &Self, b: &Self) {
        let spread = self.radius + a.product_spread(b);
        let precision = a.precision().max(b.precision());
        self.apply(precision, |x| x.add_assign_round(&a.midpoint * &b.midpoint, Nearest));
        self.radius = self.radius + spread;
    }
}

impl AddAssign<&Ball> for Ball {
    #[inline]
    fn add_assign(&mut self, other: &Ball) {
        let spread = self.radius + other.radius;
        self.apply(other.precision(), |x| x.add_assign_round(&other.midpoint, Nearest));
        self.radius = self.radius + spread;
    }
}

impl SubAssign<&Ball> for Ball {
    #[inline]
    fn sub_assign(&mut self, other: &Ball) {
        let spread = self.radius + other.radius;
        self.apply(other.precision(), |x| x.sub_assign_round(&other.midpoint, Nearest));
        self.radius = self.radius + spread;
    }
}

impl MulAssign<&Ball> for Ball {
    #[inline]
    #[expect(clippy::suspicious_op_assign_impl, reason = "the radius has a formula of its own")]
    fn mul_assign(&mut self, other: &Ball) {
        let spread = self.product_spread(other);
        self.apply(other.precision(), |x| x.mul_assign_round(&other.midpoint, Nearest));
        self.radius = self.radius + spread;
    }
}

impl DivAssign<&Ball> for Ball {
    /// With `t = |e / b|`: `|(a + d)/(b + e) - a/b| <= |d/b| + (|a/b| + |d/b|) t / (1 - t)`.
    #[inline]
    fn div_assign(&mut self, other: &Ball) {
        let reciprocal = Bound::of_reciprocal(&other.midpoint);
        let relative = (other.radius * reciprocal).over_complement();
        let spread = (self.radius + self.magnitude() * relative) * reciprocal;
        self.apply(other.precision(), |x| x.div_assign_round(&other.midpoint, Nearest));
        self.radius = self.radius + spread;
    }
}

impl Neg for Ball {
    type Output = Ball;

    #[inline]
    fn neg(self) -> Ball {
        Ball { midpoint: -self.midpoint, radius: self.radius }
    }
}

/// Derives the binary operators of a type, on values, references and integers, from `op=`.
macro_rules! operators {
    ($type:ty, $integer:expr) => {
        operators!($type, $integer, Add, add, +=);
        operators!($type, $integer, Sub, sub, -=);
        operators!($type, $integer, Mul, mul, *=);
        operators!($type, $integer, Div, div, /=);
    };
    ($type:ty, $integer:expr, $trait:ident, $method:ident, $assign:tt) => {
        impl std::ops::$trait<&$type> for $type {
            type Output = $type;
            #[inline]
            fn $method(mut self, other: &$type) -> $type {
                self $assign other;
                self
            }
        }
        impl std::ops::$trait<$type> for $type {
            type Output = $type;
            #[inline]
            fn $method(self, other: $type) -> $type {
                self.$method(&other)
            }
        }
        impl std::ops::$trait<i64> for $type {
            type Output = $type;
            #[inline]
            fn $method(self, other: i64) -> $type {
                let other = $integer(&self, other);
                self.$method(&other)
            }
        }
        impl<T> std::ops::$trait<T> for &$type
        where
            $type: std::ops::$trait<T, Output = $type>,
        {
            type Output = $type;
            #[inline]
            fn $method(self, other: T) -> $type {
                <$type as std::ops::$trait<T>>::$method(self.clone(), other)
            }
        }
    };
}
pub(super) use operators;

operators!(Ball, |like: &Ball, n| Ball::integer(n, like.precision()));
