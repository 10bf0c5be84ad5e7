//! Integrals against a group's density, by the trapezoid rule in balls.

use std::f64::consts::PI;

use super::factor::Factor;
use super::rows::{Factored, parts};
use super::spacing::{Spacing, Step};
use super::strip::Shape;
use super::walk::Walk;
use crate::glmm::density::{Effort, Integrals, Moments, Plan, Point, Quadrature, Tally};
use crate::numeric::trapezoid::{self, Cutoff};
use crate::numeric::{Ball, Bound, Enclosing, with_enclosing};

/// `1 - exp(-lambda)` and a normal tail lose about this many bits to subtraction.
const SUBTRACTION_BITS: u32 = 10;

/// About what the step's bound loses, for derivatives, to Cauchy's inequality.
const CAUCHY_BITS: u32 = 12;
/// Only inputs too loose to give a result would ask for more.
const MOST_GUARD_BITS: u32 = 200;
/// How often a walk asks whether its side has levelled off.
const NODES_BETWEEN_LOOKS: u64 = 32;

/// What is integrated against `F`, all in one pass.
#[derive(Clone, Copy)]
pub(super) enum Integrands<'a> {
    /// The powers of `z` from 0 to this one.
    Powers(usize),
    /// A plan with derivatives, whose nodes do not move.
    ///
    /// A slope has a pole wherever its factor is zero. The derivatives of `F` have none, and a gradient or
    /// Hessian uses the sums only as those combine them: a feature, or the product of two less the
    /// rows' weights. So each sum is given the errors of its combination.
    Derivatives(&'a Plan<Ball>),
}

impl<F: Factored> Quadrature for F {
    fn power_integrals(centre: &Point<Self, Ball>, top: usize, effort: Effort) -> Integrals {
        integrate(centre, Integrands::Powers(top), effort)
    }

    fn moments(centre: &Point<Self, Ball>, plan: &Plan<Ball>, bits: u32) -> Moments<Ball> {
        let integrands =
            if plan.order == 0 { Integrands::Powers(0) } else { Integrands::Derivatives(plan) };
        // The ceilings are quadratic in the size, and the Hessian only linear.
        let effort = Effort::even(bits + centre.kernel.size().ilog2());
        let step = effort.step + if plan.order == 0 { 0 } else { CAUCHY_BITS };
        let integrals = integrate(centre, integrands, Effort { step, ..effort });
        Moments::new(plan, integrals.step, integrals.values)
    }

    /// `exp(-e^u)` grows beyond `pi / 2` from the real line, and `n` curved factors make a wall, at
    /// `lambda = log n` or `x^2 = 2 log n`. A few normal ones are no harder than a Gaussian.
    fn rough_step(centre: &Point<Self, f64>, decay: f64) -> f64 {
        let curved = parts(centre).filter(|part| !part.factor.is_exponential());
        let n = curved.map(|part| part.power).sum::<u64>() as f64;
        let at_wall = |half_width: f64| 2.0 * PI * half_width / decay;
        match F::FACTORS[0] {
            Factor::Normal { .. } => {
                (PI * (2.0 / decay / n).sqrt()).max(at_wall(1.5 / (2.0 * (n + 1.0).ln()).sqrt()))
            }
            _ => at_wall((2.0 / (n + 1.0).ln()).min(1.35)),
        }
    }
}

/// Encloses the integrals, about a `centre` near the mode.
pub(super) fn integrate<F: Factored>(
    centre: &Point<F, Ball>,
    integrands: Integrands,
    effort: Effort,
) -> Integrals {
    let (plan, powers) = match integrands {
        Integrands::Powers(top) => (None, (0..=top).collect()),
        Integrands::Derivatives(plan) => (Some(plan), plan.powers()),
    };
    let top_power = powers.iter().copied().max().unwrap_or(0);
    let shape = Shape::of(centre);
    let (strip, (deviation, tau)) = (shape.best_strip(effort.step, top_power), shape.deviations());
    let (longest, precision) = (strip.longest_step(), centre.b.precision());
    let nodes = tau.min(30.0 * deviation) * (1.4 * f64::from(effort.range)).sqrt() / longest + 1.0;
    let roundings = nodes * (nodes + shape.size.rough());
    let bits =
        effort.arithmetic + SUBTRACTION_BITS + (roundings.log2() as u32).min(MOST_GUARD_BITS);
    let step = Step::at_most(longest, centre, precision.max(bits));
    let envelope = shape.envelope(strip, &step.length);

    // Inputs so loose that the envelope is unbounded would ask for an endless grid.
    if envelope.height.log2_ceiling() > 1 << 24 {
        let unbounded = Ball::within(Bound::INFINITE, precision);
        return Integrals { values: vec![unbounded.clone(); powers.len()], step: unbounded };
    }

    // No loading exceeds 3/2, and no weight exceeds `1 + |slope|`. So on the real line, a feature or a
    // combination of them is at most `(3/2 size rho)^2`.
    let (tail_ceiling, step_ceiling) = match plan {
        Some(_) => (shape.size.pow(2) * 3, shape.derivative_ceiling(strip)),
        None => (Bound::ONE, Bound::ONE),
    };
    let cutoff = Cutoff::new(deviation / longest, top_power, effort.range);
    let grid =
        Grid { centre, plan, powers: &powers, cutoff, range_bits: effort.range + 4, tail_ceiling };
    let sums = with_enclosing!(bits, |B| grid.sum(&Spacing::<B>::new(
        centre,
        &step,
        effort.arithmetic + 4,
        bits
    )));
    let with_step_error = |(sum, &power): (Ball, &usize)| {
        sum.widened(step_ceiling * trapezoid::step_error(&envelope, strip.decay, power))
    };
    Integrals {
        values: sums.into_iter().zip(&powers).map(with_step_error).collect(),
        step: step.length,
    }
}

struct Grid<'a, F: Factored> {
    centre: &'a Point<'a, F, Ball>,
    plan: Option<&'a Plan<Ball>>,
    /// Each integrand's power of `z`.
    powers: &'a [usize],
    cutoff: Cutoff,
    range_bits: u32,
    tail_ceiling: Bound,
}

impl<F: Factored> Grid<'_, F> {
    /// Encloses the sums over all integers.
    fn sum<B: Enclosing>(&self, spacing: &Spacing<B>) -> Vec<Ball> {
        let zero = spacing.step.int(0);
        let mut tally =
            self.plan.map(|plan| Tally::new(plan.map(|load| spacing.narrowed(load)), zero.clone()));
        let [right, left] = [false, true].map(|is_leftward| {
            let mut walk = Walk::new(self.centre, spacing, is_leftward, tally.is_some());
            let mut sums = vec![zero.clone(); self.powers.len()];
            // The centre belongs to the right side.
            if !is_leftward {
                add(&mut tally, &mut sums, zero.int(1), &walk);
            }
            let last_term = self.walk(&mut walk, &mut tally, &mut sums);
            let tail = |power| match last_term {
                Some(term) => self.tail_ceiling * trapezoid::tail_error(walk.distance, term, power),
                None => Bound::ZERO,
            };
            let enclose = |(sum, &power): (&B, &usize)| {
                sum.to_ball(self.centre.b.precision()).widened(tail(power))
            };
            sums.iter().zip(self.powers).map(enclose).collect()
        });
        trapezoid::join_sides(right, left, self.powers)
    }

    /// Sums one side, and bounds its last term; `None` if no tail is left.
    fn walk<B: Enclosing>(
        &self,
        walk: &mut Walk<B>,
        tally: &mut Option<Tally<B>>,
        sums: &mut [B],
    ) -> Option<Bound> {
        let mut last_term = Bound::ONE;
        while !self.cutoff.is_reached(walk.distance, last_term.log2_ceiling())
            && !last_term.is_infinite()
        {
            let term = walk.advance(-last_term.log2_ceiling().min(0));
            last_term = term.magnitude();
            add(tally, sums, term.clone(), walk);
            if tally.is_some() {
                // `F rho^2` is log-concave too, and 1 at zero.
                last_term = last_term * walk.steepening().pow(2);
            } else if walk.distance.is_multiple_of(NODES_BETWEEN_LOOKS)
                && let Some(rest) = self.level_rest(walk, &term)
            {
                sums.iter_mut().zip(rest).for_each(|(sum, rest)| *sum += &rest);
                return None;
            }
        }
        Some(last_term)
    }

    /// The sums of the powers over all nodes after this one, if the factors have all but levelled off.
    fn level_rest<B: Enclosing>(&self, walk: &Walk<B>, term: &B) -> Option<Vec<B>> {
        let log2 = |value: &B| value.magnitude().log2_ceiling().min(0);
        let (error, bits) = (walk.error_ahead(), i64::from(self.range_bits) + log2(term));
        if bits <= 0 || error.log2_ceiling() > -bits {
            return None;
        }
        let mut sums = Vec::new();
        for (multiple, gaussian) in walk.gaussians_ahead() {
            let own =
                gaussian.sums(self.powers.len() - 1, (bits + log2(&multiple)).max(0) as u32)?;
            if sums.is_empty() {
                sums.extend(
                    own.iter().map(|sum| B::within(sum.magnitude() * error, sum.precision())),
                );
            }
            sums.iter_mut().zip(own).for_each(|(sum, own)| sum.add_product(&multiple, &own));
        }
        // From the powers of `t` to those of `distance + t`, by Pascal's rule.
        for lowest in 1..sums.len() {
            for k in (lowest..sums.len()).rev() {
                let lower = sums[k - 1].clone().scaled(walk.distance as i64);
                sums[k] += &lower;
            }
        }
        Some(sums.into_iter().map(|sum| sum * term).collect())
    }
}

/// Adds a node's term to each sum.
#[inline(always)]
fn add<B: Enclosing>(tally: &mut Option<Tally<B>>, sums: &mut [B], mut term: B, walk: &Walk<B>) {
    let distance = walk.distance as i64;
    if let Some(tally) = tally {
        return tally.add(sums, &term, &term.int(distance), &walk.rates);
    }
    sums[0] += &term;
    for sum in &mut sums[1..] {
        term = term.scaled(distance);
        *sum += &term;
    }
}
