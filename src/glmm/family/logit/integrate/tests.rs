//! The count of roundings against a running tally, and the ceiling against large integrands.

use super::*;
use crate::glmm::family::logit::tests::{PRECISION, kernel};
use crate::numeric::tests::{Counted, UNIT, covers};

/// `factor`, and `factor z^2` times the first row's `p q` if the degree is 2.
struct Sampler<const DEGREE: usize> {
    factor: u64,
    /// Idle multiplications by one.
    padding: u64,
}

impl<const DEGREE: usize> Integrands for Sampler<DEGREE> {
    const DEGREE: usize = DEGREE;
    type Workspace<P: Positive> = (u64, u64);

    fn powers(&self) -> Vec<usize> {
        vec![0, 2]
    }

    fn ceiling(&self) -> Bound {
        self.factor.into()
    }

    fn prepare<P: Positive>(&self, bits: u32) -> ((u64, u64), Bound) {
        ((self.factor, self.padding), P::unit(bits) * (2 + DEGREE as u64 + self.padding))
    }

    fn add<P: Positive>(
        &mut (factor, padding): &mut (u64, u64),
        sums: &mut [P],
        mut term: P,
        distance: u64,
        probabilities: &[Probabilities<P>],
    ) {
        term.scale(factor);
        sums[0] += &term;
        if DEGREE > 0 {
            term = term.times(&probabilities[0].p).times(&probabilities[0].q);
        }
        (0..padding).for_each(|_| term.scale(1));
        term.scale(distance * distance);
        sums[1] += &term;
    }
}

fn check_count<I: Integrands>(integrands: &I) {
    // Few nodes or many, and few trials or many, so that each term of the count has its turn to matter.
    for (rows, tau, step) in [
        (vec![(1, 1, 0.0)], 0.1, 0.8),
        (vec![(1, 1, 3.0)], 30.0, 0.3),
        (vec![(300, 1000, -1.0)], 1.0, 0.05),
        (vec![(0, 900, -9.0), (1, 2, 1.0), (5, 5, 4.0)], 2.0, 0.1),
    ] {
        let kernel = kernel(&(rows, tau), PRECISION);
        let (centre, step) = (&kernel.centre(), &Ball::dyadic(step, PRECISION));
        let cutoff = Cutoff { exponent: -80, power: 2 };
        let grid = Grid { centre, integrands, powers: &[0, 2], step, cutoff, bits: 0 };
        let start = grid.start::<Counted>();
        let (mut workspace, summand_error) = integrands.prepare::<Counted>(0);
        // The tally does not see a factor being taken as settled.
        let settling = UNIT * kernel.trials() as f64;
        for leftward in [false, true] {
            let side = grid.walk(&start, leftward, &mut workspace);
            for (ball, sum) in grid.enclose(&start, &side, summand_error).iter().zip(&side.sums) {
                assert!(
                    ball.radius().rough() >= sum.value * (sum.error + settling),
                    "tau {tau}: {ball:?} for {sum:?}"
                );
            }
        }
    }
}

#[test]
fn the_count_covers_every_rounding() {
    check_count(&Sampler::<0> { factor: 1, padding: 0 });
    check_count(&Sampler::<2> { factor: 1, padding: 0 });
    check_count(&Sampler::<0> { factor: 1, padding: 500 });
}

#[test]
fn the_step_and_the_tails_grow_with_the_integrand() {
    let kernel = kernel(&(vec![(1, 3, 0.5)], 1.0), PRECISION);
    let (centre, full) = (kernel.centre(), Effort::even(130));
    let mass = |effort| {
        let Integrals { step, values } =
            integrate(&centre, &Sampler::<2> { factor: 1 << 60, padding: 0 }, effort);
        step * &values[0]
    };
    for effort in [Effort { step: 4, ..full }, Effort { range: 4, ..full }] {
        assert!(covers(&mass(effort), &mass(full)));
    }
}
