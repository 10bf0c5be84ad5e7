//! What is integrated against a group's density: powers of `z`, and the features of a plan.

use std::f64::consts::PI;

use super::integrate::{Integrands, integrate};
use super::{Logit, Probabilities};
use crate::glmm::density::{Effort, Integrals, Moments, Plan, Point, Quadrature, Tally};
use crate::numeric::{Ball, Bound, Positive};

impl Quadrature for Logit {
    fn power_integrals(centre: &Point<Self, Ball>, top: usize, effort: Effort) -> Integrals {
        integrate(centre, &Powers(top), effort)
    }

    fn moments(centre: &Point<Self, Ball>, plan: &Plan<Ball>, bits: u32) -> Moments<Ball> {
        let trials = centre.kernel.trials();
        // The ceiling is quadratic in the trials, and the Hessian only linear.
        let effort = Effort::even(bits + trials.ilog2());
        let integrals = integrate(centre, &OnGrid { plan, trials }, effort);
        Moments::new(plan, integrals.step, integrals.values)
    }

    /// The poles are pi from the real line. Many trials make a wall, which halves the usable strip.
    fn rough_step(centre: &Point<Self, f64>, decay: f64) -> f64 {
        2.0 * PI * (1.4 + 1.5 / (centre.kernel.trials() as f64).sqrt()) / decay
    }
}

/// The powers of `z` from 0 to the one held.
pub(super) struct Powers(pub usize);

impl Integrands for Powers {
    const DEGREE: usize = 0;
    type Workspace<P: Positive> = ();

    fn powers(&self) -> Vec<usize> {
        (0..=self.0).collect()
    }

    fn ceiling(&self) -> Bound {
        Bound::ONE
    }

    /// One rounding for each power.
    fn prepare<P: Positive>(&self, bits: u32) -> ((), Bound) {
        ((), P::unit(bits) * self.0 as u64)
    }

    #[inline(always)]
    fn add<P: Positive>(
        _: &mut (),
        sums: &mut [P],
        mut term: P,
        distance: u64,
        _: &[Probabilities<P>],
    ) {
        sums[0] += &term;
        for sum in &mut sums[1..] {
            term.scale(distance);
            *sum += &term;
        }
    }
}

/// A plan whose nodes do not move, as the trapezoid rule's integrands.
pub(super) struct OnGrid<'a> {
    pub plan: &'a Plan<Ball>,
    pub trials: u64,
}

impl Integrands for OnGrid<'_> {
    const DEGREE: usize = 2;
    type Workspace<P: Positive> = (Tally<P>, u32);

    fn powers(&self) -> Vec<usize> {
        self.plan.powers()
    }

    /// No loading exceeds 3/2, so the coefficients of an expected count sum to less than twice the trials.
    fn ceiling(&self) -> Bound {
        Bound::from(2 * self.trials).pow(2)
    }

    fn prepare<P: Positive>(&self, bits: u32) -> (Self::Workspace<P>, Bound) {
        let mut load_error = Bound::ZERO;
        let convert = |load: &Ball| {
            let (value, error) = P::of_ball(load, bits);
            load_error = load_error.max(error);
            value
        };
        let plan = self.plan.map(convert);
        let roundings = 2 * plan.loads.len() as u64 + 8;
        ((Tally::new(plan, P::count(0, bits)), bits), load_error * 2 + P::unit(bits) * roundings)
    }

    #[inline]
    fn add<P: Positive>(
        (tally, bits): &mut Self::Workspace<P>,
        sums: &mut [P],
        term: P,
        distance: u64,
        probabilities: &[Probabilities<P>],
    ) {
        tally.add(sums, &term, &P::count(distance, *bits), probabilities);
    }
}
