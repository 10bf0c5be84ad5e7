//! How large a group's density can grow off the real line, and the step that this allows.
//!
//! Write `F(d) = exp(l(c + d) - l(c)) = exp(g d - d^2 / (2 tau^2) - D(d))` about a centre `c`, where
//! `g = l'(c)`, and `D >= 0` has `D(0) = D'(0) = 0` and `D'' = W = sum m p q`. `F` is analytic for
//! `|Im d| < pi`, and for `|v| <= a < pi`
//!
//! ```text
//! |F(d + iv)| <= F(d) exp(a^2 / (2 tau^2) + kappa W(d)),    kappa = -4 log cos(a/2),
//! ```
//!
//! This holds because `|1 + e^(u+iv)|^2 = (1 + e^u)^2 (1 - 4 p q sin^2(v/2))`,
//! and `-log(1 - t s) <= -t log(1 - s)` for `t = 4 p q <= 1`, by convexity.
//!
//! Two bounds on `W` then give `kappa W(d) <= D(d) + G`:
//!
//! | bound | holds for | `G` |
//! |---|---|---|
//! | [`Regime::Trials`] | any `a` | `kappa sum m / 4` |
//! | [`Regime::Weight`] | `kappa < 1` | `-W(0) log(1 - kappa)` |
//!
//! The first is `p q <= 1/4`. For the second, `|W'| <= W`, so at distance `x` from the centre
//! `W <= W(0) e^x`, and `D >= integral of t W e^-t over 0..x = W (1 - (1 + x) e^-x)`. Hence
//! `kappa W - D <= W(0) max(0, (kappa - 1) e^x + 1 + x)`, whose maximum over `x` is `G`.
//!
//! Last, `g d <= g^2 tau^2 + d^2 / (4 tau^2)`, so
//!
//! ```text
//! |F(d + iv)| <= exp(G + a^2 / (2 tau^2) + g^2 tau^2) exp(-d^2 / (4 tau^2)).
//! ```

use std::f64::consts::LN_2;
use std::sync::OnceLock;

use super::Logit;
use crate::glmm::density::{Point, RowLikelihood};
use crate::numeric::trapezoid::{self, Envelope};
use crate::numeric::{Ball, Bound};

/// Half-widths are drawn from a table, so that their cosines and logarithms are proved only once.
const WIDEST: f64 = 3.1;
const PER_OCTAVE: f64 = 16.0;
const TABLE_SIZE: usize = 800;

/// Which bound on `W` is used.
#[derive(Clone, Copy, Debug)]
pub(super) enum Regime {
    /// By the count of trials: best where probabilities near 1/2 matter.
    Trials,
    /// By the weight at the centre: best for rare events among many trials.
    Weight,
}

/// A half-width `a`, and bounds on the constants that go with it.
struct HalfWidth {
    a: f64,
    /// `1 / cos(a/2)`.
    secant: Bound,
    /// `G / sum m` in the first regime.
    growth_per_trial: Bound,
    /// `G / W(0)` in the second; infinite where it does not hold.
    growth_per_weight: Bound,
}

fn half_width(index: usize) -> &'static HalfWidth {
    static TABLE: [OnceLock<HalfWidth>; TABLE_SIZE] = [const { OnceLock::new() }; TABLE_SIZE];
    TABLE[index].get_or_init(|| {
        // Enough to keep some digits of `log cos(a/2)` at the narrowest `a`.
        const PRECISION: u32 = 191;
        let a = WIDEST * (-(index as f64) / PER_OCTAVE).exp2();
        let secant = (Ball::dyadic(a, PRECISION) / 2).cos().recip();
        let log_secant = secant.clone().ln();
        let per_weight = (&log_secant * -4 + 1).ln();
        HalfWidth {
            a,
            secant: secant.magnitude(),
            growth_per_trial: log_secant.magnitude(),
            growth_per_weight: per_weight.magnitude(),
        }
    })
}

/// What the bounds need to know of the density at its centre, each bounded from above.
pub(super) struct Shape {
    trials: Bound,
    weight: Bound,
    score: Bound,
    tau: Bound,
    /// `1 / (2 tau^2)`.
    half_per_variance: Bound,
}

/// A strip, the step that goes with it, and the density's envelope there.
pub(super) struct Strip {
    pub step: f64,
    /// The step's error falls by `2^-decay`.
    pub decay: u32,
    /// In units of the step.
    pub envelope: Envelope,
    /// Bounds every `|p|` and `|q|` in the strip: `|1 + e^(u+iv)| >= (1 + e^u) cos(v/2)`.
    pub probability_ceiling: Bound,
}

impl Shape {
    pub fn of(centre: &Point<Logit, Ball>) -> Self {
        let tau2 = &centre.kernel.tau2;
        Self {
            trials: centre.kernel.trials().into(),
            weight: Logit::weight(centre).magnitude(),
            score: centre.score().magnitude(),
            tau: tau2.magnitude().sqrt(),
            half_per_variance: tau2.clone().recip().magnitude() * Bound::power_of_two(-1),
        }
    }

    /// Roughly the density's standard deviation, and the prior's.
    pub fn deviations(&self) -> (f64, f64) {
        ((self.weight + self.half_per_variance * 2).rough().sqrt().recip(), self.tau.rough())
    }

    /// The logarithm of the envelope's height.
    fn log_height(&self, regime: Regime, strip: &HalfWidth) -> Bound {
        let growth = match regime {
            Regime::Trials => self.trials * strip.growth_per_trial,
            Regime::Weight => self.weight * strip.growth_per_weight,
        };
        growth
            + Bound::of_f64(strip.a).pow(2) * self.half_per_variance
            + (self.score * self.tau).pow(2)
    }

    /// The strip of a regime at one entry of the table. It is valid for any `decay >= 1`.
    pub fn strip(&self, regime: Regime, index: usize, decay: u32) -> Strip {
        let strip = half_width(index);
        let step = trapezoid::step(strip.a, decay);
        let per_step = Ball::dyadic(step, 63).recip().magnitude();
        let envelope = Envelope {
            height: self.log_height(regime, strip).exp(),
            width: self.tau * per_step,
            half_width: Bound::of_f64(strip.a) * per_step,
        };
        Strip { step, decay, envelope, probability_ceiling: strip.secant }
    }

    /// The strip with about the longest step for which moments up to `power` are off by `2^-bits`
    /// of their natural size. The choice affects only the speed and the width of the result.
    pub fn best_strip(&self, bits: u32, power: usize) -> Strip {
        let (deviation, tau) = self.deviations();
        let best = |regime: Regime, weight: f64, widest: f64| {
            let bits = f64::from(bits);
            // The optimum for a Gaussian. The true growth is faster, so the best strip is no wider.
            let a = (2.0 * LN_2 * bits / (weight + tau.powi(-2))).sqrt().min(widest);
            let slack = 3.0
                + (tau / deviation).log2()
                + power as f64 * ((2.0 * tau + a) / deviation).log2();
            let decay =
                |i: usize| bits + slack + self.log_height(regime, half_width(i)).rough() / LN_2;
            let pace = |i: usize| half_width(i).a / decay(i);
            let mut index =
                (((WIDEST / a).log2() * PER_OCTAVE).ceil() as usize).min(TABLE_SIZE - 1);
            let mut current = pace(index);
            while index + 1 < TABLE_SIZE && pace(index + 1) > current {
                index += 1;
                current = pace(index);
            }
            (current, regime, index, decay(index))
        };
        let by_trials = best(Regime::Trials, self.trials.rough() / 4.0, WIDEST);
        let by_weight = best(Regime::Weight, self.weight.rough(), 1.35);
        let (_, regime, index, decay) =
            if by_weight.0 > by_trials.0 { by_weight } else { by_trials };
        self.strip(regime, index, (decay.ceil() as u32).max(1))
    }
}
