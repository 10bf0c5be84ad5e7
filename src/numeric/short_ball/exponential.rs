//! The exponential of a [`ShortBall`], from two tables and a short series.

use std::f64::consts::LN_2;
use std::sync::LazyLock;

use super::{Enclosing, ShortBall, power_of_two};
use crate::numeric::{Ball, Bound, Limbs, Positive, Real};

/// The series takes an `x` below `2^-SERIES_BITS` in size, for which this many terms serve every width.
const SERIES_BITS: i64 = 7;
const TERMS: usize = 50;
/// The tables take an `x` below `2^FAR` in size.
const FAR: i64 = 31;

const WORDS: usize = 8;

/// For `e^x = 2^(k / 2^16) e^(x - k step)`.
struct Tables {
    /// `log(2) / 2^16`.
    step: ShortBall<WORDS>,
    /// `2^(j / 2^8)` and `2^(j / 2^16)`, for `j < 2^8`.
    powers: [Vec<ShortBall<WORDS>>; 2],
    /// `1 / (2 (j + 1)!)` as word arrays, and the exponent of each.
    terms: Vec<[u64; WORDS]>,
    exponents: Vec<i64>,
}

static TABLES: LazyLock<Tables> = LazyLock::new(|| {
    // Past the widths of a short ball, so that the exponentials here are MPFR's.
    const PRECISION: u32 = 575;
    let step = Ball::ln_2(PRECISION).shifted_down(16);
    let powers = [&step * 256, step.clone()].map(Ball::exp).map(|base| {
        let powers = std::iter::successors(Some(base.int(1)), |power| Some(power * &base));
        powers.take(256).map(|power| ShortBall::of_ball(&power)).collect()
    });
    let term =
        |n| Limbs::<WORDS>::of_float((Ball::factorial(n, PRECISION) * 2).recip().midpoint(), 0);
    let (terms, exponents) =
        (1..=TERMS as u32).map(term).map(|term| (term.fixed(), term.exponent())).unzip();
    Tables { step: ShortBall::of_ball(&step), powers, terms, exponents }
});

impl<const N: usize> ShortBall<N> {
    /// `e^x - 1`, if `x` is small and the ball is narrow.
    ///
    /// It is `2 x S`, where `S = sum x^j / (2 (j + 1)!)` has a slope below 1. The terms left out come to under
    /// two ulps, which with the polynomial's own error is within the rounding of a size.
    #[inline(always)]
    pub(super) fn exp_m1_by_series(self) -> Option<Self> {
        let exponent = self.size.exponent();
        if !(exponent <= -SERIES_BITS && self.radius <= 1.0) {
            return None;
        }
        let Tables { terms, exponents, .. } = &*TABLES;
        let matters = |&j: &usize| exponents[j] + j as i64 * exponent > -64 * N as i64;
        let kept = (0..TERMS).take_while(matters).count();
        let sum = self.size.polynomial(self.negative, &terms[..kept]);
        let sum = Self::new(sum, false, self.radius * power_of_two(exponent), 0);
        Some(Self { size: sum.size.shifted(1), ..sum } * self)
    }

    pub(super) fn exponential(self) -> Self {
        if self.size.exponent() > FAR && self.negative && self.radius <= 0.25 {
            // Then `x <= -2^(FAR - 1)`, and `e^x < 2^x`.
            return Self::within(Bound::power_of_two(-(1 << (FAR - 1))), 0);
        }
        self.exp_by_tables().unwrap_or_else(|| self.through_ball(Ball::exp_by_mpfr))
    }

    #[inline(always)]
    fn exp_by_tables(self) -> Option<Self> {
        if self.size.exponent() > FAR {
            return None;
        }
        let Tables { step, powers: [coarse, fine], .. } = &*TABLES;
        // Any `k` is right, and this one leaves a rest below `2^-16` or so.
        let k = (self.rough() * (65536.0 / LN_2)) as i64;
        let rest = if k == 0 { self } else { self - step.shortened().scaled(k) };
        let power =
            coarse[((k >> 8) & 255) as usize].shortened() * fine[(k & 255) as usize].shortened();
        let scaled = power * rest.exp_m1_by_series()? + power;
        Some(Self { size: scaled.size.shifted(k >> 16), ..scaled })
    }
}
