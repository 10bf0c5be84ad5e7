//! The two errors of the trapezoid rule on the whole line: its step, and its cut-off tails.
//!
//! The rule is the plain sum of `z^k F(z)` over the integers, so lengths here are in steps, except
//! in [`step`] itself.

use super::{Ball, Bound};

/// The highest power of `z` that the bounds cover.
pub(crate) const MAX_POWER: usize = 4;

/// A term may be the last only if it is at most `2^LAST_TERM_EXPONENT` times the one at zero.
const LAST_TERM_EXPONENT: i64 = -8;

/// A step `h` with `exp(2 pi a / h) >= 2^decay`, for a strip of half-width `a`.
///
/// 9.06 is below `2 pi / log 2 = 9.0647...` by far more than the two roundings here.
pub(crate) fn step(half_width: f64, decay: u32) -> f64 {
    9.06 * half_width / f64::from(decay)
}

/// What is known of `F` in its strip: `|F(x + iv)| <= height * exp(-x^2 / (4 width^2))` for all
/// `|v| <= half_width`.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Envelope {
    pub height: Bound,
    pub width: Bound,
    pub half_width: Bound,
}

/// Bounds the distance between the integral of `z^power F(z)` and its sum over all integers, where
/// the step came from [`step`] with this `decay >= 1`.
///
/// If the integral of the absolute value along every line in the strip is at most `K`, the error is
/// at most `2 K / (2^decay - 1) <= 4 K 2^-decay` (Trefethen and Weideman 2014, theorem 5.1).
///
/// The envelope is a normal density with deviation `s = sqrt(2) width`, times `s sqrt(2 pi) <= 4
/// width`. And `|z| <= |x| + half_width`, so by Minkowski's inequality, with `E x^4 = 3 s^4 <=
/// (2 width)^4`, `K <= height * 4 width * (2 width + half_width)^power` for powers up to 4.
pub(crate) fn step_error(envelope: &Envelope, decay: u32, power: usize) -> Bound {
    assert!(power <= MAX_POWER && decay >= 1);
    let Envelope { height, width, half_width } = *envelope;
    let line_integral = height * width * 4 * (width * 2 + half_width).pow(power);
    line_integral * 4 * Bound::power_of_two(-i64::from(decay))
}

/// Bounds the sum of `n^power F(n)` over `n > last`, for a log-concave `F` with `F(0) = 1` and
/// `F(last) <= last_term`. Infinite unless that term is small enough.
///
/// With `F(last) = exp(-B)`, concavity gives `F(last + j) <= F(last) exp(-B j / last)`, and
/// `(last + j)^power <= last^power exp(power j / last)`. The geometric series that remains is below
/// `last / (B - power)`, and `B - power >= 1` as soon as `F(last) <= 2^-7.3`.
pub(crate) fn tail_error(last: u64, last_term: Bound, power: usize) -> Bound {
    assert!(power <= MAX_POWER && last >= 1);
    if last_term.log2_ceiling() > LAST_TERM_EXPONENT {
        return Bound::INFINITE;
    }
    Bound::from(last).pow(power + 1) * last_term
}

/// The sums over all integers, from those of the two sides in `|z|`, which has these powers in them.
pub(crate) fn join_sides(right: Vec<Ball>, left: Vec<Ball>, powers: &[usize]) -> Vec<Ball> {
    let sides = right.into_iter().zip(left).zip(powers);
    sides
        .map(|((right, left), power)| if power % 2 == 0 { right + left } else { right - left })
        .collect()
}

/// When a side of the grid may end: once [`tail_error`] is about `2^exponent`.
#[derive(Clone, Copy)]
pub(crate) struct Cutoff {
    pub exponent: i64,
    pub power: i64,
}

impl Cutoff {
    /// For moments up to `power` that are off by `2^-bits`, where the density is `deviation` steps wide.
    pub fn new(deviation: f64, power: usize, bits: u32) -> Self {
        let exponent = (deviation.log2() * (power + 1) as f64) as i64 - i64::from(bits);
        Self { exponent, power: power as i64 }
    }

    #[inline]
    pub fn is_reached(self, distance: u64, term_exponent: i64) -> bool {
        // The 2 leaves room for the term's own rounding error.
        distance > 0
            && term_exponent <= LAST_TERM_EXPONENT - 2
            && term_exponent + (self.power + 1) * i64::from(distance.ilog2() + 1) <= self.exponent
    }
}
