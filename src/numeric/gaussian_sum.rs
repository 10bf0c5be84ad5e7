//! Sums of a wide Gaussian over a half-line of integers, by the Euler-Maclaurin formula.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use super::trapezoid::MAX_POWER;
use super::{Ball, Bound, Enclosing, Real, dot};

const MOST_TERMS: usize = 96;
const TABLE_PRECISION: u32 = 639;

/// `zeta(-m)`, which is zero for an even `m` above zero.
///
/// `zeta(1 - 2n) = (-1)^n (2n - 1)! c_n`, where `c_n = |B_2n| / (2n)!` obeys Euler's
/// `(2n + 1) c_n = sum c_k c_(n-k)` from `c_1 = 1/12`.
static ZETA: LazyLock<Vec<Ball>> = LazyLock::new(|| {
    let zero = Ball::integer(0, TABLE_PRECISION);
    let (mut zeta, mut c) = (vec![zero.int(-1) / 2], vec![zero.int(1) / 12]);
    for n in 1..=MOST_TERMS / 2 {
        let size = &c[n - 1] * Ball::factorial(2 * n as u32 - 1, TABLE_PRECISION);
        zeta.extend([if n % 2 == 1 { -size } else { size }, zero.clone()]);
        c.push(dot(zero.clone(), c.iter().zip(c.iter().rev())) / (2 * n as i64 + 3));
    }
    zeta
});

/// The function `g(t) = exp(-slope t - per_variance t^2 / 2)`.
#[derive(Clone)]
pub(crate) struct WideGaussian<B> {
    pub slope: B,
    pub per_variance: B,
}

impl<B: Enclosing> WideGaussian<B> {
    /// Encloses the sum of `t^k g(t)` over `t = 1, 2, ...`, for each `k <= top`, to about `bits` bits.
    /// `None` unless the slope is positive, and `g` is smooth enough for that.
    ///
    /// With `g(t) = sum a_j t^j`, it is the integral over `t > 0`, plus the sum of `a_j zeta(-j - k)` over
    /// `j + k < M`, for an even `M`, to within [`Self::remainder`].
    pub fn sums(&self, top: usize, bits: u32) -> Option<Vec<B>> {
        let Self { slope, per_variance } = self;
        let pace =
            |terms: usize| slope.rough() + (3.0 * terms as f64 * per_variance.rough()).sqrt();
        let suffices =
            |&terms: &usize| terms as f64 * (TAU / pace(terms)).log2() > f64::from(bits + 16);
        let terms = (2..=MOST_TERMS).step_by(2).find(suffices)?;
        if !slope.is_positive() || bits + 64 > TABLE_PRECISION {
            return None;
        }

        // `g' = -(slope + t / variance) g` gives the recurrences of the integrals and of the `a_j`.
        let (one, variance) = (slope.int(1), per_variance.clone().recip());
        let deviation = variance.clone().sqrt();
        let mut sums = vec![slope.times(&deviation).mills_ratio() * &deviation];
        for k in 0..top {
            let by_parts = if k == 0 { one.clone() } else { sums[k - 1].clone().scaled(k as i64) };
            sums.push((by_parts - slope.times(&sums[k])) * &variance);
        }
        let (mut earlier, mut a) = (one.int(0), one.clone());
        for j in 0..terms {
            for (sum, zeta) in
                sums.iter_mut().zip(&ZETA[j..terms]).filter(|(_, zeta)| !zeta.is_zero())
            {
                sum.add_product(&a, &B::narrowed(zeta, one.precision()));
            }
            let next = (slope.times(&a) + earlier * per_variance) / one.int(-(j as i64) - 1);
            earlier = std::mem::replace(&mut a, next);
        }
        let radius = terms as f64 / pace(terms);
        let with_remainder =
            |(k, sum)| B::within(self.remainder(k, terms, radius), one.precision()) + sum;
        Some(sums.into_iter().enumerate().map(with_remainder).collect())
    }

    /// The remainder for `f = t^k g` is at most `4 / (2 pi)^M` times the integral of `|f^(M)|`.
    ///
    /// By Cauchy's inequality on circles of any radius `r`, with `s` the deviation and
    /// `t r <= t^2 / 4 + r^2`, `|f^(M)(t)| <= (M! / r^M) (t + r)^k exp(slope r + 3 r^2 / (2 s^2) - t^2 / (4 s^2))`.
    /// And as in [`step_error`](super::trapezoid::step_error), `(t + r)^k exp(-t^2 / (4 s^2))` integrates
    /// to at most `2 s (2 s + r)^k`.
    fn remainder(&self, k: usize, terms: usize, radius: f64) -> Bound {
        assert!(k <= MAX_POWER);
        let (r, s) = (Bound::of_f64(radius), self.per_variance.clone().recip().magnitude().sqrt());
        let bend = r.pow(2) * self.per_variance.magnitude() * Bound::of_f64(1.5);
        let on_circle = (self.slope.magnitude() * r + bend).exp();
        // 0.16 is above `1 / (2 pi)` by far more than the division's rounding.
        let each = Bound::of_f64(0.16 / radius);
        let cauchy = (1..=terms as u64).fold(Bound::ONE, |product, j| product * each * j);
        cauchy * on_circle * s * 8 * (s * 2 + r).pow(k)
    }
}
