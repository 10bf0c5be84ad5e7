//! Positive floats of a few machine words, for the quadrature's inner loop.
//!
//! They live in registers and always round down, which makes them several times faster than MPFR
//! at these widths. Below, a *word array* is a fraction in `[0, 1)`, least significant word first,
//! and an *ulp* is `2^(-64 N)`.

use std::array;
use std::ops::{AddAssign, MulAssign};

use rug::integer::Order;
use rug::{Float, Integer};

use super::{Ball, Bound, Positive, Semiring};

/// `words * 2^exponent`, for `N` from 1 to 8.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limbs<const N: usize> {
    /// At least one half, or zero.
    words: [u64; N],
    /// Near `ZERO_EXPONENT` for zero, so that zero is the smaller term of any sum.
    exponent: i64,
}

const ZERO_EXPONENT: i64 = -(1 << 60);

/// The product of two word arrays, low by less than `N` ulps, and the word below it.
///
/// Left out are that word and the partial products with `i + j < N - 1`. Of those, `N - 1` are
/// below an ulp each, and all of it together is below `N` ulps plus a negligible rest, which the
/// margin in [`Positive::unit`] covers.
#[inline(always)]
fn high_product<const N: usize>(a: &[u64; N], b: &[u64; N]) -> ([u64; N], u64) {
    let (mut high, mut below) = ([0; N], 0);
    for i in 0..N {
        let mut carry;
        (below, carry) = a[i].carrying_mul(b[N - 1 - i], below);
        for j in 0..i {
            (high[j], carry) = a[i].carrying_mul_add(b[N - i + j], high[j], carry);
        }
        high[i] = carry;
    }
    (high, below)
}

/// The exact product with the fraction `word / 2^64`: its `N` high words, and the word below.
#[inline(always)]
fn word_product<const N: usize>(a: &[u64; N], word: u64) -> ([u64; N], u64) {
    let (below, mut carry) = a[0].carrying_mul(word, 0);
    let mut high = [0; N];
    for i in 1..N {
        (high[i - 1], carry) = a[i].carrying_mul(word, carry);
    }
    high[N - 1] = carry;
    (high, below)
}

/// Adds `b` to `a`, and returns the carry.
#[inline(always)]
fn add_words<const N: usize>(a: &mut [u64; N], b: &[u64; N]) -> bool {
    let mut carry = false;
    for i in 0..N {
        (a[i], carry) = a[i].carrying_add(b[i], carry);
    }
    carry
}

/// The 64 bits that start `shift < 64` bits up the pair of words.
#[inline(always)]
fn shifted_down(high: u64, low: u64, shift: u32) -> u64 {
    (((u128::from(high) << 64) | u128::from(low)) >> (shift & 63)) as u64
}

/// The word above the `i`-th, which is `top` for the last.
#[inline(always)]
fn above<const N: usize>(words: &[u64; N], i: usize, top: u64) -> u64 {
    if i + 1 < N { words[i + 1] } else { top }
}

/// Shifts left by `shift < 64` bits, drawing on the word below.
#[inline(always)]
fn shifted_up<const N: usize>(words: &[u64; N], below: u64, shift: u32) -> [u64; N] {
    array::from_fn(|i| {
        let low = if i == 0 { below } else { words[i - 1] };
        ((((u128::from(words[i]) << 64) | u128::from(low)) << (shift & 63)) >> 64) as u64
    })
}

impl<const N: usize> Limbs<N> {
    const ZERO: Self = Self { words: [0; N], exponent: ZERO_EXPONENT };

    /// Shifts the leading bit to the top. The top word is zero only if the number is.
    #[inline(always)]
    fn normalised((words, below): ([u64; N], u64), exponent: i64) -> Self {
        let shift = words[N - 1].leading_zeros();
        Self { words: shifted_up(&words, below, shift), exponent: exponent - i64::from(shift) }
    }

    /// The words at an exponent that is no lower, less under an ulp; `None` if nothing is left.
    #[inline(always)]
    fn aligned(&self, exponent: i64) -> Option<[u64; N]> {
        let (mut words, mut gap) = (self.words, exponent - self.exponent);
        if gap >= 64 * N as i64 {
            return None;
        }
        while gap >= 64 {
            words = array::from_fn(|i| above(&words, i, 0));
            gap -= 64;
        }
        Some(array::from_fn(|i| shifted_down(above(&words, i, 0), words[i], gap as u32)))
    }

    /// `|self - other|` to within 2 ulps of the larger but never zero, and whether that is `other`.
    #[inline(always)]
    pub(super) fn distance(&self, other: &Self) -> (Self, bool) {
        let swapped = other.exponent > self.exponent;
        let (large, small) = if swapped { (other, self) } else { (self, other) };
        let Some(aligned) = small.aligned(large.exponent) else { return (*large, swapped) };
        // The complement is the negative less an ulp, so a carry shows which is the larger.
        let (mut words, mut exponent) = (aligned.map(|word| !word), large.exponent);
        let stays = add_words(&mut words, &large.words);
        if !stays {
            words = words.map(|word| !word);
        }
        words[0] |= 1;
        while words[N - 1] == 0 {
            words = array::from_fn(|i| if i == 0 { 0 } else { words[i - 1] });
            exponent -= 64;
        }
        (Self::normalised((words, 0), exponent), swapped == stays)
    }

    /// `sum c_j (+-x)^j` by Horner's rule on word arrays, where `x <= 1/4` is this number. The `c_j` must
    /// fall from `c_0 = 1/2`, so that no partial sum leaves `[0, 1)`, and have at least `N` words.
    ///
    /// A step is off by `N + 1` ulps for its product and by one each for `c_j` and `x`, and shrinks the
    /// earlier errors fourfold. So the sum is off by under `2 N + 4` ulps, or twice that in its own units.
    #[inline(always)]
    pub(super) fn polynomial<const M: usize>(
        &self,
        is_negated: bool,
        coefficients: &[[u64; M]],
    ) -> Self {
        let x = self.fixed();
        let step = |sum: [u64; N], coefficient: &[u64; M]| {
            let mut next: [u64; N] = array::from_fn(|i| coefficient[M - N + i]);
            let (product, _) = high_product(&sum, &x);
            if is_negated {
                let mut borrow = false;
                (0..N).for_each(|i| (next[i], borrow) = next[i].borrowing_sub(product[i], borrow));
            } else {
                add_words(&mut next, &product);
            }
            next
        };
        Self::normalised((coefficients.iter().rev().fold([0; N], step), 0), 0)
    }

    /// The word array of a number below 1, rounded down.
    pub(super) fn fixed(&self) -> [u64; N] {
        self.aligned(0).unwrap_or([0; N])
    }

    /// The number times `2^shift`.
    #[inline(always)]
    pub(super) fn shifted(self, shift: i64) -> Self {
        Self { exponent: self.exponent + shift, ..self }
    }

    /// The leading `M <= N` words: one rounding.
    #[inline(always)]
    pub(super) fn shortened<const M: usize>(&self) -> Limbs<M> {
        Limbs { words: array::from_fn(|i| self.words[N - M + i]), exponent: self.exponent }
    }

    /// The least double above the words' fraction.
    #[inline(always)]
    pub(super) fn fraction(&self) -> f64 {
        ((self.words[N - 1] >> 11) as i64 + 1) as f64 * (f64::EPSILON / 2.0)
    }
}

impl<const N: usize> MulAssign<&Self> for Limbs<N> {
    /// The product is at least 1/4, so it is low by a fraction of at most `4 N + 1` ulps.
    #[inline(always)]
    #[expect(clippy::suspicious_op_assign_impl, reason = "exponents add")]
    fn mul_assign(&mut self, other: &Self) {
        let product = high_product(&self.words, &other.words);
        *self = Self::normalised(product, self.exponent + other.exponent);
    }
}

impl<const N: usize> AddAssign<&Self> for Limbs<N> {
    /// The sum is at least 1/2 and loses under an ulp in each of two shifts: a fraction of 4 ulps.
    #[inline(always)]
    fn add_assign(&mut self, other: &Self) {
        let mut small = *other;
        if small.exponent > self.exponent {
            std::mem::swap(self, &mut small);
        }
        let Some(aligned) = small.aligned(self.exponent) else { return };
        if add_words(&mut self.words, &aligned) {
            self.words =
                array::from_fn(|i| shifted_down(above(&self.words, i, 1), self.words[i], 1));
            self.exponent += 1;
        }
    }
}

impl<const N: usize> Semiring for Limbs<N> {}

impl<const N: usize> Positive for Limbs<N> {
    /// 64 ulps, above the 33 of the worst operation, a product at `N = 8`.
    fn unit(_: u32) -> Bound {
        Bound::power_of_two(6 - 64 * N as i64)
    }

    #[inline(always)]
    fn count(value: u64, _: u32) -> Self {
        let words = array::from_fn(|i| if i == N - 1 { value } else { 0 });
        if value == 0 { Self::ZERO } else { Self::normalised((words, 0), 64) }
    }

    fn of_float(value: &Float, _: u32) -> Self {
        const LIMB_BITS: usize = gmp_mpfr_sys::gmp::LIMB_BITS as usize;
        let (Some(significand), Some(exponent)) = (value.get_significand(), value.get_exp()) else {
            return Self::ZERO;
        };
        let mut words = [0; N];
        let leading = significand.as_limbs().iter().rev().take(64 * N / LIMB_BITS);
        for (index, &limb) in leading.enumerate() {
            let position = 64 * N - (index + 1) * LIMB_BITS;
            #[allow(clippy::useless_conversion, reason = "a limb has 32 bits on some machines")]
            let limb = u64::from(limb);
            words[position / 64] |= limb << (position % 64);
        }
        Self { words, exponent: exponent.into() }
    }

    fn to_ball(&self, precision: u32) -> Ball {
        let integer = Integer::from_digits(&self.words, Order::Lsf);
        Ball::scaled_integer(&integer, self.exponent - 64 * N as i64, precision)
    }

    /// Goldschmidt's division. With `x <= 1 / (2 d)` from the top word of the divisor `d`, the
    /// defect `e = 1 - 2 d x` lies in `(0, 2^-62)`, and `a / (2 d) = a x (1 + e)(1 + e^2)(1 + e^4)...`
    ///
    /// Everything is rounded down, so the quotient stays below 1. The factors left out cost at most
    /// 256 ulps, relatively. Each of at most 4 steps costs `N + 1` ulps for its product, on a
    /// quotient above 1/4, and `N + 2` for its defect: under 200 in all. The sum is well within
    /// [`DIVISION_ROUNDINGS`](super::DIVISION_ROUNDINGS) units of 64 ulps.
    #[inline(always)]
    fn over(&self, divisor: &Self) -> Self {
        let seed = ((1 << 127) / (u128::from(divisor.words[N - 1]) + 1)) as u64;
        let (half, below) = word_product(&divisor.words, seed);
        let mut defect = shifted_up(&half, below, 1).map(|word| !word);
        let (mut quotient, _) = word_product(&self.words, seed);
        let mut correct_bits = 62;
        while correct_bits < 64 * N - 8 {
            let (correction, _) = high_product(&quotient, &defect);
            add_words(&mut quotient, &correction);
            (defect, _) = high_product(&defect, &defect);
            correct_bits *= 2;
        }
        Self::normalised((quotient, 0), self.exponent - divisor.exponent + 1)
    }

    #[inline(always)]
    fn scale(&mut self, factor: u64) {
        let Limbs { words: [word], exponent } = Limbs::<1>::count(factor, 0);
        *self = Self::normalised(
            word_product(&self.words, word),
            (self.exponent + exponent).max(ZERO_EXPONENT),
        );
    }

    #[inline(always)]
    fn exponent(&self) -> i64 {
        self.exponent
    }
}
