//! How large a group's density can grow off the real line, and the step that this allows.
//!
//! About a centre `u_0`, write a factor's `log f(u) = log f(u_0) + slope (u - u_0) - D(u)`, so that
//! `D >= 0` and `D''` is its weight `w`. Every factor is entire. Suppose that for `|v| <= a`
//!
//! ```text
//! log |f(u + iv)| - log f(u) <= D(u) + G    for all u.
//! ```
//!
//! Sum that over the factors, each with its power. With `g = l'(c)` and `g d <= g^2 tau^2 + d^2 / (4 tau^2)`,
//!
//! ```text
//! |F(d + iv)| <= exp(sum G + a^2 / (2 tau^2) + g^2 tau^2) exp(-d^2 / (4 tau^2)).
//! ```
//!
//! | factor | `G` | because |
//! |---|---|---|
//! | `e^u` | 0 | |
//! | `exp(-lambda)` | `-lambda_0 log cos a` | it grows by `lambda (1 - cos v)`, and that less `D` is greatest at `lambda = lambda_0 / cos a` |
//! | `1 - exp(-lambda)` | `-log cos a` | `1 - e^-z` is the integral of `z e^(-t z)` over `0 < t < 1` |
//! | `Phi(x)` | `a^2 / 2` | `\|phi(t + iv)\| = phi(t) exp(v^2 / 2)`, integrated up to `x` |
//!
//! A high power of a factor that is near 1 would make the last two useless. It has a [`Wall`].

use std::f64::consts::LN_2;

use super::factor::Factor;
use super::rows::{Factored, Part, parts};
use crate::glmm::density::{Point, RowLikelihood};
use crate::numeric::trapezoid::{self, Envelope};
use crate::numeric::{Ball, Bound, Real};

/// Half-widths are tried in steps of this ratio.
const NARROWER: f64 = 0.94;
/// No strip of a factor of `e^u` reaches `pi / 2`.
const WIDEST: f64 = 1.55;
/// The widest strip in which a wall's bound holds.
const WIDEST_AT_WALL: f64 = 0.66;
/// A smaller sum of powers gains nothing from walls.
const LEAST_POWER_FOR_WALLS: u64 = 64;
/// This share of a strip is kept for derivatives in the predictors.
const MARGIN: f64 = 1.0 / 32.0;

/// The `G` of a factor that is near 1 at the centre, and falls away to the left of some `u* <= u_0`.
///
/// Its growth `log |f(u + iv)| - log f(u)` is at most `K a^2 w(u')`, where `u'` is the point of
/// `[u_1, u*]` nearest to `u`, and on that interval `-w' <= c w`. At a distance `x` to the left of `u*`
/// then, `w <= w* e^(c x)` and `D >= w (1 - (1 + c x) e^(-c x)) / c^2`. Left of `u_1`, `D` only grows.
/// So if `K a^2 c^2 < 1`, the growth less `D` is at most `G = -(w* / c^2) log(1 - K a^2 c^2)`.
///
/// **`Phi`**, with `u* >= 1`, `u_1 = -infinity`, `K = 0.79` and `a <= 2/3`. The slope `r` and `t = u + r`
/// have `w = r t`, which falls from 1 (Sampford 1953). So `t` rises, `-w'/w = t - (1 - w)/t <= t(u*)`,
/// and `r(u*) <= 0.475 exp(-u*^2 / 2) < 0.3`. For `u <= 0` the growth is at most `a^2/2 <= (pi/4) a^2 w`.
/// For `u >= 0`, `Phi(u + iv) / Phi(u)` is `1 + i r` times the integral of `exp(s^2/2 - i u s)` up to `v`.
/// Its squared size is at most `1 + (r u + r^2) v^2 e^(v^2)`, so the growth is at most `0.78 a^2 w`.
///
/// **`p = 1 - exp(-lambda)`**, with `lambda* >= 2`, `lambda_1 = 2`, `c = lambda*` and `K = 1.5`. As
/// `|f|^2 <= p^2 + lambda^2 v^2 exp(-lambda cos v)`, the growth is at most `(a^2/2) O exp(lambda a^2/2)`,
/// where `O = lambda^2 q / p^2 <= 1` and `w = O (1 - p / lambda)`. Up to `lambda*` that exponential is below
/// 1.19, and beyond it the whole falls. `w(2) > 0.41`, and from there on `O <= 2 w`,
/// `O <= 1.34 lambda^2 q` and `-w'/w = lambda - 1 - lambda p / (lambda - p) + 2 r <= lambda`.
struct Wall {
    /// `K w*`.
    growth: Bound,
    /// `K c^2`.
    steepness: Bound,
}

impl Wall {
    /// `u*` is the centre, or else where `all` trials stop mattering.
    fn of(part: &Part<Ball>, all: u64) -> Option<Self> {
        const PRECISION: u32 = 63;
        let log_all = (all as f64).ln();
        let (x, least, settled) = match part.factor {
            Factor::Normal { sign } => (part.u * sign, 1.0, (2.0 * log_all).sqrt()),
            Factor::SomeEvent => (part.u.clone(), 0.7, (log_all + 3.0).ln()),
            Factor::NoEvent | Factor::Rate => return None,
        };
        let edge = (x.rough() - 1e-6).min(settled);
        let star = Ball::dyadic(edge, PRECISION);
        if !(edge >= least && (x - &star).is_positive()) {
            return None;
        }
        let (constant, rate, weight) = if part.factor == Factor::SomeEvent {
            let lambda = star.exp();
            let rate = lambda.magnitude();
            (1.5, rate, lambda.exp_minus().magnitude() * rate.pow(2) * Bound::of_f64(1.34))
        } else {
            let slope = (star.square() / 2).exp_minus().magnitude() * Bound::of_f64(0.475);
            let rate = star.magnitude() + slope;
            (0.79, rate, slope * rate)
        };
        let constant = Bound::of_f64(constant);
        Some(Self { growth: constant * weight, steepness: constant * rate.pow(2) })
    }

    fn growth(&self, a: f64) -> Bound {
        if a > WIDEST_AT_WALL {
            return Bound::INFINITE;
        }
        let square = Bound::of_f64(a).pow(2);
        self.growth * square * (self.steepness * square).log_excess()
    }
}

/// What the bounds need to know of the density at its centre, each bounded from above.
pub(super) struct Shape {
    /// Whether the factors are of `e^u`, or else normal.
    is_of_rate: bool,
    /// The sum of `lambda_0` and of the powers of curved factors that have no wall.
    plain: Bound,
    walls: Vec<(u64, Wall)>,
    /// The sum of `power (2 + |slope|)` over the factors.
    pub size: Bound,
    weight: Bound,
    score: Bound,
    tau: Bound,
    per_variance: Bound,
}

/// A strip's half-width, and the power of two by which the step is to make its error fall.
#[derive(Clone, Copy)]
pub(super) struct Strip {
    pub half_width: f64,
    pub decay: u32,
}

impl Strip {
    /// The rule uses all but a margin of the strip.
    pub fn longest_step(self) -> f64 {
        trapezoid::step(self.half_width * (1.0 - MARGIN), self.decay)
    }
}

impl Shape {
    pub fn of<F: Factored>(centre: &Point<F, Ball>) -> Self {
        let curved = || parts(centre).filter(|part| !part.factor.is_exponential());
        let all: u64 = curved().map(|part| part.power).sum();
        let (mut plain, mut walls, mut size) = (Bound::ZERO, Vec::new(), Bound::ZERO);
        for part in parts(centre) {
            let slope = part.value.derivatives.slope.magnitude();
            size = size + (slope + Bound::from(2)) * part.power;
            let wall = (all >= LEAST_POWER_FOR_WALLS).then(|| Wall::of(&part, all)).flatten();
            match (part.factor, wall) {
                (Factor::Rate, _) => {}
                (Factor::NoEvent, _) => plain = plain + slope * part.power,
                (_, None) => plain = plain + part.power.into(),
                (_, Some(wall)) => walls.push((part.power, wall)),
            }
        }
        let tau2 = &centre.kernel.tau2;
        Self {
            is_of_rate: F::FACTORS[1].is_exponential(),
            plain,
            walls,
            size,
            weight: F::weight(centre).magnitude(),
            score: centre.score().magnitude(),
            tau: tau2.magnitude().sqrt(),
            per_variance: tau2.clone().recip().magnitude(),
        }
    }

    /// Roughly the density's standard deviation, and the prior's.
    pub fn deviations(&self) -> (f64, f64) {
        ((self.weight + self.per_variance).rough().sqrt().recip(), self.tau.rough())
    }

    /// The logarithm of the envelope's height.
    ///
    /// `-log cos a` is the sum of `-log(1 - a^2 / z^2)` over the cosine's positive zeros `z`, whose `1 / z^2`
    /// add up to 1/2. So it is at most `a^2 / 2` times the first one's excess, and `4 / pi^2 < 0.4053`.
    fn log_height(&self, a: f64) -> Bound {
        let square = Bound::of_f64(a).pow(2);
        let half_square = square * Bound::power_of_two(-1);
        let excess = (square * Bound::of_f64(0.4053)).log_excess();
        let each = if self.is_of_rate { half_square * excess } else { half_square };
        let at_wall = |(power, wall): &(u64, Wall)| {
            let growth = wall.growth(a);
            (if growth.is_below(each) { growth } else { each }) * *power
        };
        self.walls.iter().map(at_wall).sum::<Bound>()
            + self.plain * each
            + half_square * self.per_variance
            + (self.score * self.tau).pow(2)
    }

    /// The density's envelope in a strip, in units of a step.
    pub fn envelope(&self, Strip { half_width, .. }: Strip, step: &Ball) -> Envelope {
        let per_step = step.with_precision(63).recip().magnitude();
        Envelope {
            height: self.log_height(half_width).exp(),
            width: self.tau * per_step,
            half_width: Bound::of_f64(half_width) * per_step,
        }
    }

    /// Inside the margin, the envelope times this holds for any first or second derivative in the local
    /// coefficients.
    ///
    /// Each row's predictor may move by any complex amount up to `e = 1 / (size + 1 / margin)`, which
    /// multiplies the envelope by at most `exp(size e) < 3`. No loading exceeds 3/2, so two local
    /// coefficients may move by `e / 3` each, and by Cauchy's inequality their derivatives are at most
    /// `2 (3 / e)^2` times that.
    pub fn derivative_ceiling(&self, strip: Strip) -> Bound {
        let per_margin = Ball::dyadic(strip.half_width * MARGIN, 63).recip().magnitude();
        (self.size + per_margin).pow(2) * 54
    }

    /// The strip with about the longest step for which moments up to `power` are off by `2^-bits`
    /// of their natural size. The choice affects only the speed and the width of the result.
    pub fn best_strip(&self, bits: u32, power: usize) -> Strip {
        let ((deviation, tau), bits) = (self.deviations(), f64::from(bits));
        // The optimum for a Gaussian. The true growth is faster, so the best strip is no wider.
        let gaussian = (2.0 * LN_2 * bits).sqrt() * deviation;
        let mut a = if self.is_of_rate { gaussian.min(WIDEST) } else { gaussian.min(bits) };
        let least_decay = bits
            + 3.0
            + (tau / deviation).log2()
            + power as f64 * ((2.0 * tau + a) / deviation).log2();
        let decay = |a: f64| least_decay + self.log_height(a).rough() / LN_2;
        let mut best = (a, decay(a));
        while a / least_decay > best.0 / best.1 && a > gaussian * 1e-15 {
            a *= NARROWER;
            let own = decay(a);
            if a / own > best.0 / best.1 {
                best = (a, own);
            }
        }
        Strip { half_width: best.0, decay: (best.1.ceil() as u32).max(1) }
    }
}
