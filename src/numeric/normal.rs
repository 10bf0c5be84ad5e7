//! The standard normal distribution: its tail, its quantiles, and its function along a grid.
//!
//! With density `phi` and upper tail `Q(x) = 1 - Phi(x)`, Mills' ratio is `R(x) = Q(x) / phi(x)`.

use std::f64::consts::{FRAC_1_SQRT_2, FRAC_PI_2, LOG2_E};

use rug::Rational;

use super::{Ball, Bound, Enclosing, Real, with_enclosing};

/// `1 / sqrt(2 pi)`.
pub(crate) fn peak_density<T: Real>(precision: u32) -> T {
    T::pi(precision).scaled(2).sqrt().recip()
}

/// Mills' ratio in doubles, for `x >= 0`.
pub(super) fn rough_mills_ratio(x: f64) -> f64 {
    if x < 20.0 {
        return libm::erfc(x * FRAC_1_SQRT_2) * (x * x / 2.0).exp() * FRAC_PI_2.sqrt();
    }
    (1..=10).rev().fold(x, |rest, n| x + f64::from(n) / rest).recip()
}

impl Ball {
    /// Mills' ratio, for a ball whose midpoint is not negative.
    ///
    /// `-R'/R = 1/R - x` falls with slope above -1, from `sqrt(2/pi)` at zero, and stays positive. So
    /// within `r` of the midpoint, `log R` moves by at most `r (1 + r)`.
    pub(crate) fn mills_ratio(self) -> Self {
        let (x, precision) = (self.centre(), self.precision());
        let (squared, bits) = (x.rough().powi(2), precision + 8);
        let ratio = if squared > f64::from(bits) / 3.0 {
            with_enclosing!(bits, |B| by_fraction(B::narrowed(&x, bits), bits).to_ball(precision))
        } else {
            let bits = bits + (squared / 2.0 * LOG2_E) as u32;
            with_enclosing!(bits, |B| by_series(B::narrowed(&x, bits), bits).to_ball(precision))
        };
        let moved = (self.radius() * (self.radius() + Bound::ONE)).exp_m1();
        let spread = ratio.magnitude() * moved;
        ratio.widened(spread)
    }
}

/// `R(x) = e^(x^2/2) sqrt(pi/2) - x S_0`, where `S_n = 1 + x^2 S_(n+1) / (2n + 3)`. Once
/// `x^2 <= n`, a geometric series puts `S_n` within `[1, 2]`.
pub(super) fn by_series<B: Enclosing>(x: B, bits: u32) -> B {
    let square = x.times(&x);
    let (rough, mut last, mut log2_term) = (square.rough(), 0, 0.0);
    let least = rough / 2.0 * LOG2_E - f64::from(bits);
    while (last as f64) < rough + 1.0 || log2_term > least {
        log2_term += (rough / (2 * last + 3) as f64).log2();
        last += 1;
    }
    let (mut above, mut below) = (B::within(Bound::from(2), x.precision()), x.int(1));
    for n in (0..last).rev() {
        below = below.scaled(2 * n + 3);
        above = above * &square + &below;
    }
    let half_root = B::of_ball(&(Ball::pi(x.precision()) / 2).sqrt());
    square.halved().exp() * half_root - x * above / below
}

/// Laplace's fraction `R(x) = 1 / (x + 1 / (x + 2 / (x + ...)))`, for `x > 0`. Its terms are positive,
/// so it lies between any two neighbouring convergents. The `n`-th and the next differ by `n!`
/// over the product of their denominators.
pub(super) fn by_fraction<B: Enclosing>(x: B, bits: u32) -> B {
    let (mut earlier, mut later) = ([x.int(0), x.int(1)], [x.int(1), x.clone()]);
    let (mut n, mut factorial) = (0, Bound::ONE);
    let log2 = |value: &B| value.magnitude().log2_ceiling();
    while factorial.log2_ceiling() + i64::from(bits) > log2(&later[0]) + log2(&earlier[1]) - 4 {
        n += 1;
        factorial = factorial * n as u64;
        let next = [0, 1].map(|i| later[i].times(&x) + earlier[i].clone().scaled(n));
        earlier = std::mem::replace(&mut later, next);
    }
    let [earlier, later] = [earlier, later].map(|[above, below]| above / below);
    B::within((earlier - &later).magnitude(), x.precision()) + later
}

/// Encloses the `x` with `Phi(x) = p`, for `0 < p < 1`.
///
/// `-log Q` is convex, and its slope `1 / R` is above 1/2 from zero on. So Newton's method closes in
/// from the right, and any `x >= 0` lies within twice its residual of a root that is not negative.
pub(crate) fn normal_quantile(p: &Rational, precision: u32) -> Ball {
    let upper = Rational::from(1 - p);
    if *p < upper {
        return -normal_quantile(&upper, precision);
    }
    let target = (Ball::rational(&upper, precision) / peak_density::<Ball>(precision)).ln();
    let mut x = (Ball::rational(&upper, precision).ln() * -2).sqrt().centre();
    loop {
        let ratio = x.clone().mills_ratio();
        let residual = ratio.clone().ln() - x.square() / 2 - &target;
        if residual.magnitude().log2_ceiling() <= residual.radius().log2_ceiling() + 4 {
            return x.widened(residual.magnitude() * 2);
        }
        let next = (&x + residual * ratio).centre();
        x = if next.is_positive() { next } else { next.int(0) };
    }
}

/// The normal mass of the cells of a grid, as a polynomial:
///
/// ```text
/// Phi(m + k) - Phi(m - k) = phi(m) sum_j c_j m^(2j),    c_j = integral over (-k, k) of t^(2j) e^(-t^2/2) / (2j)!
/// ```
pub(crate) struct CellMass<B> {
    half_width: Bound,
    /// Each `c_j`, and roughly its binary logarithm.
    coefficients: Vec<(B, f64)>,
}

impl<B: Enclosing> CellMass<B> {
    /// For cells of half-width `k`, with terms enough for `bits` bits up to `|m| = reach`.
    ///
    /// By parts, `c_j = 2 k^(2j+1) e^(-k^2/2) A_j / (2j)!` with `A_j = (1 + k^2 A_(j+1)) / (2j + 1)`.
    /// And `0 < A_j <= e^(k^2/2)`.
    pub fn new(k: &B, reach: f64, bits: u32) -> Self {
        let (square, growth) = (k.times(k), (k.rough() * reach).powi(2));
        let (mut last, mut log2_term) = (0, k.rough() * reach * LOG2_E);
        while log2_term > -f64::from(bits) {
            last += 1;
            log2_term += (growth / (2 * last * (2 * last + 1)) as f64).log2();
        }
        let mut factor = B::within(square.magnitude().exp(), k.precision());
        let backward = (0..=last).rev().map(|j| {
            factor = (square.times(&factor) + k.int(1)) / k.int(2 * j + 1);
            factor.clone()
        });
        let factors: Vec<B> = backward.collect();
        let mut scale = (-square.clone().halved()).exp() * k.clone().scaled(2);
        let coefficient = |(factor, j): (B, i64)| {
            let c = factor * &scale;
            scale = scale.times(&square) / k.int((2 * j + 1) * (2 * j + 2));
            let log2 = c.magnitude().log2_ceiling() as f64;
            (c, log2)
        };
        let coefficients = factors.into_iter().rev().zip(0..).map(coefficient).collect();
        Self { half_width: k.magnitude(), coefficients }
    }

    /// The mass over `phi(m)`, to about `2^tolerance`; `None` if the terms do not suffice for that.
    ///
    /// `c_(j+i) <= c_j k^(2i) / (2i)!`, so the terms from the `j`-th on are at most it times `e^(k |m|)`.
    #[inline]
    pub fn over_density(&self, m: &B, tolerance: i64) -> Option<B> {
        let (square, rest) = (m.times(m), (m.magnitude() * self.half_width).exp());
        let (log2_square, least) =
            (square.rough().log2().max(-1e3), tolerance - rest.log2_ceiling());
        let is_faint = |&j: &usize| self.coefficients[j].1 + j as f64 * log2_square < least as f64;
        let first_left_out = (0..self.coefficients.len()).find(is_faint)?;
        let rest = B::within(self.coefficients[first_left_out].0.magnitude() * rest, m.precision());
        let kept = self.coefficients[..first_left_out].iter();
        Some(kept.rev().fold(rest, |sum, (c, _)| sum * &square + c))
    }
}
