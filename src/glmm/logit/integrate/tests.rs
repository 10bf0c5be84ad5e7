//! The count of roundings, against an arithmetic that errs by all that it is allowed.

use std::cell::Cell;
use std::ops::{AddAssign, MulAssign};

use rug::Float;

use super::*;
use crate::glmm::logit::tests::{PRECISION, kernel};
use crate::numeric::Semiring;
use crate::numeric::tests::covers;

const UNIT: f64 = 1e-9;

thread_local! {
    /// One bit for each kind of operation: whether it errs upward.
    static UPWARD: Cell<u32> = const { Cell::new(0) };
}

#[derive(Clone)]
struct Hostile(f64);

fn err(value: f64, kind: u32, roundings: u64) -> Hostile {
    let direction = if (UPWARD.get() >> kind) & 1 == 1 { 0.999 } else { -0.999 };
    Hostile(value * (direction * UNIT * roundings as f64).exp())
}

impl AddAssign<&Self> for Hostile {
    fn add_assign(&mut self, other: &Self) {
        *self = err(self.0 + other.0, 0, 1);
    }
}

impl MulAssign<&Self> for Hostile {
    fn mul_assign(&mut self, other: &Self) {
        *self = err(self.0 * other.0, 1, 1);
    }
}

impl Semiring for Hostile {}

impl Positive for Hostile {
    fn unit(_: u32) -> Bound {
        Bound::of_f64(UNIT)
    }

    fn count(value: u64, _: u32) -> Self {
        Self(value as f64)
    }

    fn of_float(value: &Float, _: u32) -> Self {
        err(value.to_f64(), 2, 1)
    }

    fn to_ball(&self, precision: u32) -> Ball {
        Ball::dyadic(self.0, precision)
    }

    fn over(&self, divisor: &Self) -> Self {
        err(self.0 / divisor.0, 3, DIVISION_ROUNDINGS)
    }

    fn scale(&mut self, factor: u64) {
        *self = err(self.0 * factor as f64, 1, 1);
    }

    fn exponent(&self) -> i64 {
        self.0.log2().floor().max(-2000.0) as i64 + 1
    }
}

/// 1, and `p q z^2` of the first row, which is then multiplied by one `PADDING` times.
struct Sampler<const DEGREE: usize, const PADDING: u64>;

impl<const DEGREE: usize, const PADDING: u64> Integrands for Sampler<DEGREE, PADDING> {
    const DEGREE: usize = DEGREE;
    type Workspace<P: Positive> = ();

    fn powers(&self) -> Vec<usize> {
        vec![0, 2]
    }

    fn ceiling(&self) -> Bound {
        Bound::ONE
    }

    fn prepare<P: Positive>(&self, bits: u32) -> ((), Bound) {
        ((), P::unit(bits) * (1 + DEGREE as u64 + PADDING))
    }

    fn add<P: Positive>(
        _: &mut (),
        sums: &mut [P],
        mut term: P,
        distance: u64,
        chances: &[Chance<P>],
    ) {
        sums[0] += &term;
        if DEGREE > 0 {
            term = term.times(&chances[0].p).times(&chances[0].q);
        }
        (0..PADDING).for_each(|_| term.scale(1));
        term.scale(distance * distance);
        sums[1] += &term;
    }
}

fn check<I: Integrands>(integrands: &I) {
    // Few nodes or many, and few trials or many, so that each term of the count has its turn to dominate.
    for (row, tau, step) in [
        ((1, 1, 0.0), 0.1, 0.8),
        ((1, 1, 0.0), 1.0, 0.5),
        ((1, 1, 3.0), 30.0, 0.3),
        ((300, 1000, -1.0), 1.0, 0.5),
        ((300, 1000, -1.0), 1.0, 0.005),
        ((0, 1000, -9.0), 2.0, 0.2),
    ] {
        let kernel = kernel(&(vec![row], tau), PRECISION);
        let (centre, step) = (&kernel.centre(), &Ball::dyadic(step, PRECISION));
        let grid = |exponent| Grid {
            centre,
            integrands,
            powers: &[0, 2],
            step,
            cutoff: Cutoff { exponent, power: 2 },
            bits: 200,
        };
        let truth = grid(-150).sum::<Wide>();
        for upward in 0..16 {
            UPWARD.set(upward);
            for (wide, truth) in grid(-35).sum::<Hostile>().iter().zip(&truth) {
                assert!(
                    covers(wide, truth),
                    "{row:?}, {tau}, {upward:04b}: {wide:?} misses {truth:?}"
                );
            }
        }
    }
}

#[test]
fn the_count_covers_the_worst_roundings() {
    check(&Sampler::<0, 0>);
    check(&Sampler::<2, 0>);
    check(&Sampler::<0, 500>);
}
