//! Integrals against a group's density, by the trapezoid rule with no exponential at any node.
//!
//! About the centre `c`, with `s` the smaller and `f` the larger of a row's `p` and `q` there,
//!
//! ```text
//! F(d) = exp(l(c + d) - l(c)) = exp(slope d - d^2 / (2 tau^2)) / product_i (f_i + s_i e^(+-d))^m_i
//! ```
//!
//! where the sign is minus for a likely row. On the grid `d = n h` the numerator and each `s e^(+-d)`
//! follow by multiplication. Every number is positive, so each side of the grid is summed in
//! [`Positive`] arithmetic and its roundings are counted once, at the end.

use super::rows::surplus;
use super::strip::{Shape, Strip};
use super::{Logit, Probabilities};
use crate::glmm::density::{Effort, Integrals, Point};
use crate::numeric::trapezoid::{self, Cutoff};
use crate::numeric::{Ball, Bound, DIVISION_ROUNDINGS, Limbs, Positive, Wide};

/// Functions to integrate against `F`, all in one pass.
///
/// Each is a power of `z = d / h`, at most the fourth, times a polynomial in the rows' `p` and `q`
/// that has degree at most [`Self::DEGREE`] and no negative coefficient.
pub(super) trait Integrands {
    /// At most 2. At 0 the rows' probabilities are not computed.
    const DEGREE: usize;
    /// Whatever [`Self::add`] needs, in the working arithmetic.
    type Workspace<P: Positive>;

    /// Each integrand's power of `z`.
    fn powers(&self) -> Vec<usize>;
    /// A bound on the sum of the coefficients of any one polynomial.
    fn ceiling(&self) -> Bound;
    /// The workspace, and the log error that [`Self::add`] puts on a summand, given exact arguments.
    fn prepare<P: Positive>(&self, bits: u32) -> (Self::Workspace<P>, Bound);
    /// Adds to each sum `term` times its integrand at `|z| = distance`.
    fn add<P: Positive>(
        workspace: &mut Self::Workspace<P>,
        sums: &mut [P],
        term: P,
        distance: u64,
        probabilities: &[Probabilities<P>],
    );
}

/// Encloses the integrals, about a `centre` near the mode.
pub(super) fn integrate<I: Integrands>(
    centre: &Point<Logit, Ball>,
    integrands: &I,
    effort: Effort,
) -> Integrals {
    let powers = integrands.powers();
    let top_power = powers.iter().copied().max().unwrap_or(0);
    let shape = Shape::of(centre);
    let strip = shape.best_strip(effort.step, top_power);
    let step = Ball::dyadic(strip.step, centre.b.precision());

    // Inputs so loose that the envelope is unbounded would ask for an endless grid.
    if strip.envelope.height.log2_ceiling() > 1 << 24 {
        return Integrals {
            values: vec![step.clone().widened(Bound::INFINITE); powers.len()],
            step,
        };
    }

    let (deviation, tau) = shape.deviations();
    let nodes =
        tau.min(30.0 * deviation) * (1.4 * f64::from(effort.range)).sqrt() / strip.step + 1.0;
    let roundings = nodes * (nodes + centre.kernel.trials() as f64);
    let bits = effort.arithmetic + 6 + roundings.log2() as u32;
    let cutoff = Cutoff::new(deviation / strip.step, top_power, effort.range);
    let grid = Grid { centre, integrands, powers: &powers, step: &step, cutoff, bits };
    let sums = match bits.div_ceil(64) {
        ..=1 => grid.sum::<Limbs<1>>(),
        2 => grid.sum::<Limbs<2>>(),
        3 => grid.sum::<Limbs<3>>(),
        4 => grid.sum::<Limbs<4>>(),
        5..=6 => grid.sum::<Limbs<6>>(),
        7..=8 => grid.sum::<Limbs<8>>(),
        _ => grid.sum::<Wide>(),
    };

    let Strip { envelope, decay, probability_ceiling, .. } = strip;
    let ceiling = integrands.ceiling() * probability_ceiling.pow(I::DEGREE);
    let with_step_error = |(sum, &power): (Ball, &usize)| {
        sum.widened(ceiling * trapezoid::step_error(&envelope, decay, power))
    };
    Integrals { values: sums.into_iter().zip(&powers).map(with_step_error).collect(), step }
}

struct Grid<'a, I> {
    centre: &'a Point<'a, Logit, Ball>,
    integrands: &'a I,
    powers: &'a [usize],
    step: &'a Ball,
    cutoff: Cutoff,
    bits: u32,
}

/// One row's `fixed + moving`, to the power `trials`.
#[derive(Clone)]
struct Factor<P> {
    fixed: P,
    moving: P,
    trials: u64,
    likely: bool,
}

/// The start of both sides' recurrences, with bounds on the log errors of what went in.
struct Start<P> {
    factors: Vec<Factor<P>>,
    factor_error: Bound,
    /// `e^h` and `e^-h`.
    growth: [P; 2],
    growth_error: Bound,
    /// The numerator's first ratio `exp(+-slope h - h^2 / (2 tau^2))`, to the right and the left.
    ratio: [P; 2],
    ratio_error: Bound,
    /// `exp(-h^2 / tau^2)`: each ratio over the one before.
    squeeze: P,
    squeeze_error: Bound,
}

/// One side's sums as computed, and its last node.
struct Side<P> {
    sums: Vec<P>,
    last: u64,
    last_term: P,
}

impl<I: Integrands> Grid<'_, I> {
    /// Encloses the sums over all integers.
    fn sum<P: Positive>(&self) -> Vec<Ball> {
        let start = self.start::<P>();
        let (mut workspace, summand_error) = self.integrands.prepare::<P>(self.bits);
        let [right, left] = [false, true].map(|leftward| {
            let side = self.walk(&start, leftward, &mut workspace);
            self.enclose(&start, &side, summand_error)
        });
        trapezoid::join_sides(right, left, self.powers)
    }

    fn start<P: Positive>(&self) -> Start<P> {
        let Self { centre, step, bits, .. } = *self;
        let convert = |ball: &Ball, worst: &mut Bound| {
            let (value, error) = P::of_ball(ball, bits);
            *worst = worst.max(error);
            value
        };
        let [mut factor_error, mut growth_error, mut ratio_error] = [Bound::ZERO; 3];
        let factors = centre.rows().map(|(row, probability)| {
            let likely = probability.is_likely();
            let (fixed, moving) = if likely {
                (&probability.p, &probability.q)
            } else {
                (&probability.q, &probability.p)
            };
            let [fixed, moving] = [fixed, moving].map(|ball| convert(ball, &mut factor_error));
            Factor { fixed, moving, trials: row.trials, likely }
        });
        let factors = factors.collect();

        let scaled_step = step / &centre.kernel.tau2;
        let drift = (step * surplus(centre) - &scaled_step * &centre.b).exp();
        let gaussian = (scaled_step * step / -2).exp();
        let ratio =
            [&gaussian * &drift, &gaussian / drift].map(|ball| convert(&ball, &mut ratio_error));
        let (squeeze, squeeze_error) = P::of_ball(&gaussian.square(), bits);
        let up = step.clone().exp();
        let growth = [up.clone(), up.recip()].map(|ball| convert(&ball, &mut growth_error));
        Start {
            factors,
            factor_error,
            growth,
            growth_error,
            ratio,
            ratio_error,
            squeeze,
            squeeze_error,
        }
    }

    /// Sums outward from the centre, which belongs to the right side.
    fn walk<P: Positive>(
        &self,
        start: &Start<P>,
        leftward: bool,
        workspace: &mut I::Workspace<P>,
    ) -> Side<P> {
        let one = P::count(1, self.bits);
        let negligible = P::unit(self.bits).log2_ceiling() - 3;
        let mut sums = vec![P::count(0, self.bits); self.powers.len()];
        let mut factors = start.factors.clone();
        let mut probabilities = Vec::new();
        let (mut numerator, mut ratio) = (one.clone(), start.ratio[usize::from(leftward)].clone());
        let falls = |factor: &Factor<P>| factor.likely != leftward;
        let all_fall = I::DEGREE == 0 && factors.iter().all(falls);
        let mut distance = 0;
        loop {
            probabilities.clear();
            let mut denominator: Option<P> = None;
            for factor in &mut factors {
                let mut total = factor.fixed.clone();
                total += &factor.moving;
                if I::DEGREE > 0 {
                    let scale = one.over(&total);
                    let (fixed, moving) = (factor.fixed.times(&scale), factor.moving.times(&scale));
                    let (p, q) = if factor.likely { (fixed, moving) } else { (moving, fixed) };
                    probabilities.push(Probabilities { p, q });
                }
                let power = total.pow(factor.trials);
                match &mut denominator {
                    Some(product) => *product *= &power,
                    None => denominator = Some(power),
                }
            }
            let term = denominator.map_or_else(|| numerator.clone(), |d| numerator.over(&d));

            // On the flat side of a wide prior every factor ends up constant, to within a rounding.
            let settled = |factor: &Factor<P>| {
                factor.moving.exponent() - factor.fixed.exponent() < negligible
            };
            if all_fall && !factors.is_empty() && factors.iter().all(settled) {
                factors.clear();
                numerator = term.clone();
            }

            let last_term = self.cutoff.is_reached(distance, term.exponent()).then(|| term.clone());
            if distance > 0 || !leftward {
                I::add(workspace, &mut sums, term, distance, &probabilities);
            }
            if let Some(last_term) = last_term {
                return Side { sums, last: distance, last_term };
            }
            for factor in &mut factors {
                factor.moving *= &start.growth[usize::from(falls(factor))];
            }
            numerator *= &ratio;
            ratio *= &start.squeeze;
            distance += 1;
        }
    }

    /// Encloses one side's infinite sums: counts the roundings at the last node `n`, which has the
    /// most, and adds the tail. With `u` the log error of one rounding:
    ///
    /// | number | log error at most | because |
    /// |---|---|---|
    /// | a factor | `factor + n (growth + u) + 2u` | `n` products, a sum, and being taken as settled |
    /// | denominator | `sum m * (a factor + u)` | a power `m` has `m - 1` roundings, and one joins it |
    /// | numerator | `n (ratio + u) + n^2/2 (squeeze + u)` | the `j`-th ratio has `j - 1` squeezes |
    /// | a probability | `2 * a factor` + a division + `u` | part of a factor, over the factor |
    /// | a sum | that of its worst summand `+ (n + 1) u` | no summand is negative |
    fn enclose<P: Positive>(
        &self,
        start: &Start<P>,
        side: &Side<P>,
        summand_error: Bound,
    ) -> Vec<Ball> {
        let (n, unit, precision) = (side.last, P::unit(self.bits), self.step.precision());
        let division = unit * DIVISION_ROUNDINGS;
        let factor = start.factor_error + (start.growth_error + unit) * n + unit * 2;
        let denominator = (factor + unit) * self.centre.kernel.trials();
        let numerator =
            (start.ratio_error + unit) * n + (start.squeeze_error + unit) * n * n.div_ceil(2);
        let term = numerator + denominator + division;
        let probability = factor * 2 + division + unit;
        let sum = term + probability * I::DEGREE as u64 + summand_error + unit * (n + 1);

        // On the real line no probability exceeds 1, so a polynomial is at most the ceiling.
        let (last_term, ceiling) =
            (side.last_term.enclose(term, precision).magnitude(), self.integrands.ceiling());
        let tail = |power: usize| ceiling * trapezoid::tail_error(n, last_term, power);
        side.sums
            .iter()
            .zip(self.powers)
            .map(|(held, &power)| held.enclose(sum, precision).widened(tail(power)))
            .collect()
    }
}

#[cfg(test)]
mod tests;
