//! The bounds carry the proof: with each effort forced low, the wide result still holds the truth.

use proptest::prelude::*;

use super::integrands::{OnGrid, Powers};
use super::integrate::{Integrands, integrate};
use super::strip::{Regime, Shape};
use super::{Logit, Probabilities};
use crate::glmm::density::{Effort, Kernel, KernelRow, Plan};
use crate::numeric::tests::{Counted, UNIT, allows, covers, seeded};
use crate::numeric::{Ball, Bound, Positive};

pub(crate) const PRECISION: u32 = 255;

/// Rows of `(successes, trials, eta)`, and tau.
pub(crate) type Case = (Vec<(u64, u64, f64)>, f64);

pub(crate) fn case() -> impl Strategy<Value = Case> {
    let trials = prop_oneof![1..4u64, 1..100u64, 1..1_000_000_000u64];
    let row = (trials, prop_oneof![Just(0.0), Just(1.0), 0.0..1.0, 0.0..1e-8], -15.0..15.0);
    let row = row.prop_map(|(m, share, eta): (u64, f64, f64)| ((m as f64 * share) as u64, m, eta));
    (prop::collection::vec(row, 1..4), (-5.0..3.0).prop_map(f64::exp))
}

pub(crate) fn kernel((rows, tau): &Case, precision: u32) -> Kernel<Logit, Ball> {
    let row = |&(y, trials, eta): &(u64, u64, f64)| KernelRow {
        successes: Ball::integer(y as i64, precision),
        trials,
        eta: Ball::dyadic(eta, precision),
    };
    Kernel {
        family: Logit,
        rows: rows.iter().map(row).collect(),
        successes: rows.iter().map(|row| row.0).sum(),
        tau2: Ball::dyadic(*tau, precision).square(),
    }
}

/// The integrals of `d^k F(d)` about `centre`, which do not depend on the step.
fn moments(kernel: &Kernel<Logit, Ball>, centre: &Ball, effort: Effort) -> Vec<Ball> {
    let integrals =
        integrate(&kernel.at(centre.with_precision(kernel.tau2.precision())), &Powers(4), effort);
    let mut scale = Ball::integer(1, PRECISION);
    let unscaled = |value: Ball| {
        scale *= &integrals.step;
        value * &scale
    };
    integrals.values.iter().cloned().map(unscaled).collect()
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn coarse_steps_short_ranges_and_few_bits_still_enclose(case in case(), low in 1..12u32) {
        let kernel = kernel(&case, PRECISION);
        let (centre, full) = (kernel.centre().b, Effort::even(130));
        let truth = moments(&kernel, &centre, full);
        prop_assert!(truth[0].relative_radius().log2_ceiling() < -110);
        for effort in [Effort { step: low, ..full }, Effort { range: low, ..full }, Effort { arithmetic: low, ..full }] {
            for (wide, truth) in moments(&kernel, &centre, effort).iter().zip(&truth) {
                prop_assert!(covers(wide, truth), "{effort:?}: {wide:?} misses {truth:?}");
            }
        }
    }

    #[test]
    fn loose_inputs_give_integrals_that_hold_for_all_of_them(case in case(), loose_tau in any::<bool>(), sign in prop_oneof![Just(-1.0), Just(1.0)]) {
        let (mut loose, mut moved) = (kernel(&case, PRECISION), kernel(&case, PRECISION));
        let (centre, effort) = (loose.centre().b, Effort::even(130));
        let [ball, point] = [&mut loose, &mut moved].map(|k| if loose_tau { &mut k.tau2 } else { &mut k.rows[0].eta });
        *ball = ball.clone().widened(Bound::power_of_two(-70));
        *point += &Ball::dyadic(sign * 2f64.powi(-70), PRECISION);
        for (wide, truth) in moments(&loose, &centre, effort).iter().zip(&moments(&moved, &centre, effort)) {
            prop_assert!(covers(wide, truth));
        }
    }

    #[test]
    fn one_newton_step_encloses_the_mode(case in case(), offset in -0.6..0.6f64) {
        let kernel = kernel(&case, PRECISION);
        let centre = kernel.centre();
        let mode = centre.distance_to_mode(200) + &centre.b;
        // An independent proof that this is the mode: the score changes sign across it.
        let nudge = Ball::dyadic(1e-40, PRECISION);
        prop_assert!(kernel.at(&mode - &nudge).score().is_positive() && (-kernel.at(&mode + &nudge).score()).is_positive());

        let start = kernel.at((&centre.b + Ball::dyadic(offset, PRECISION)).centre());
        let step = start.newton_step();
        prop_assert!(allows(&(&start.b + &step).widened(start.newton_error(&step)), &mode));
        prop_assert!(covers(&(centre.distance_to_mode(0) + &centre.b), &mode));
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn the_envelope_holds_on_the_edge_of_the_strip(case in case(), index in 0..120usize, off_centre in prop_oneof![Just(0.0), -2.0..2.0]) {
        let kernel = kernel(&case, PRECISION);
        let (deviation, _) = Shape::of(&kernel.centre()).deviations();
        let centre = kernel.at(Ball::dyadic(kernel.centre().b.rough() + off_centre * deviation, PRECISION));
        let (shape, peak) = (Shape::of(&centre), centre.log_kernel().value());
        for regime in [Regime::Trials, Regime::Weight] {
            let strip = shape.strip(regime, index, 1);
            let (a, width) = (strip.envelope.half_width.rough() * strip.step, strip.envelope.width.rough() * strip.step);
            let log_height = strip.envelope.height.log2_ceiling() as f64 * 2f64.ln();
            for d in (-40..=40).map(|n| f64::from(n).powi(3) * deviation / 2000.0) {
                let point = kernel.at(&centre.b + Ball::dyadic(d, PRECISION));
                let mut log_size = (point.log_kernel().value() - &peak).rough() + a * a / (2.0 * case.1 * case.1);
                for (row, probability) in point.rows() {
                    // `|1 + e^(u + ia)|^2 / (1 + e^u)^2 - 1`.
                    let shrink = 2.0 * probability.variance().rough() * (a.cos() - 1.0);
                    log_size -= row.trials as f64 / 2.0 * shrink.ln_1p();
                    prop_assert!(probability.p.rough() / (1.0 + shrink).sqrt() <= strip.probability_ceiling.rough());
                }
                prop_assert!(log_size <= log_height - d * d / (4.0 * width * width), "{regime:?} at {d}");
            }
        }
    }
}

/// With every probability at 1, a summand is the sum of its coefficients.
fn check_declared_bounds<I: Integrands>(integrands: &I, rows: usize) {
    let (mut workspace, error) = integrands.prepare::<Counted>(0);
    let one = Counted::count(1, 0);
    let mut sums = vec![Counted::count(0, 0); integrands.powers().len()];
    I::add(
        &mut workspace,
        &mut sums,
        one.clone(),
        1,
        &vec![Probabilities { p: one.clone(), q: one }; rows],
    );
    for sum in sums {
        // The addition to the sum is counted elsewhere.
        assert!(sum.error - UNIT <= error.rough() && sum.value <= integrands.ceiling().rough());
    }
}

#[test]
fn integrands_keep_within_their_declared_error_and_ceiling() {
    check_declared_bounds(&Powers(4), 0);
    for radius in [Bound::ZERO, Bound::of_f64(1e-6)] {
        let load = Ball::dyadic(1.499 * 7.0, PRECISION).widened(radius);
        let loads = vec![vec![(0, None), (1, Some(load))]; 20];
        let plan = Plan { loads, coefficients: 2, intercept: 0..1, moving: false, order: 2 };
        check_declared_bounds(&OnGrid { plan: &plan, trials: 7 * 20 }, 20);
    }
}
