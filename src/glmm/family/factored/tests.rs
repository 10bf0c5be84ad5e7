//! The bounds carry the proof: with each effort forced low, the wide result still holds the truth.

use std::f64::consts::LN_2;

use proptest::prelude::*;

use super::factor::Factor;
use super::integrate::{Integrands, integrate};
use super::rows::{Factored, parts};
use super::spacing::{Spacing, Step};
use super::strip::{Shape, Strip};
use super::walk::Walk;
use crate::glmm::density::{Effort, Kernel, KernelRow, Plan, RowLikelihood};
use crate::glmm::family::{Cloglog, Poisson, Probit};
use crate::numeric::tests::{allows, covers, seeded};
use crate::numeric::{Ball, Bound, Enclosing, ShortBall, WideGaussian};

const PRECISION: u32 = 255;

/// Rows of `(successes, trials, eta)`, and tau.
type Case = (Vec<(u64, u64, f64)>, f64);

fn case() -> impl Strategy<Value = Case> {
    let trials = prop_oneof![1..4u64, 1..100u64, 1..1_000_000_000u64];
    let row = (trials, prop_oneof![Just(0.0), Just(1.0), 0.0..1.0, 0.0..1e-8], -8.0..5.0);
    let row = row.prop_map(|(m, share, eta): (u64, f64, f64)| ((m as f64 * share) as u64, m, eta));
    (prop::collection::vec(row, 1..3), (-5.0..2.5).prop_map(f64::exp))
}

fn exactly(x: f64) -> Ball {
    Ball::dyadic(x, PRECISION)
}

fn kernel<F>(family: F, (rows, tau): &Case) -> Kernel<F, Ball> {
    let row = |&(y, trials, eta): &(u64, u64, f64)| KernelRow {
        successes: exactly(y as f64),
        trials,
        eta: exactly(eta),
    };
    let successes = rows.iter().map(|row| row.0).sum();
    Kernel { family, rows: rows.iter().map(row).collect(), successes, tau2: exactly(*tau).square() }
}

/// Runs a check on a case in each of the three families.
macro_rules! in_each_family {
    ($check:ident($case:expr $(, $argument:expr)*)) => {
        $check(&kernel(Probit, &$case) $(, $argument)*);
        $check(&kernel(Cloglog, &$case) $(, $argument)*);
        $check(&kernel(Poisson, &$case) $(, $argument)*);
    };
}

/// One local coefficient, with the largest loadings.
fn plan<F>(kernel: &Kernel<F, Ball>) -> Plan<Ball> {
    let load = |row: &KernelRow<Ball>| vec![(0, Some(exactly(1.49) * row.trials as i64))];
    Plan {
        loads: kernel.rows.iter().map(load).collect(),
        coefficients: 1,
        intercept: 0..0,
        moving: false,
        order: 2,
    }
}

/// The integrals of `d^k F(d)` about `centre`, and of the first two derivatives of `F` in the
/// coefficient of [`plan`]. None depends on the step.
fn integrals<F: Factored>(kernel: &Kernel<F, Ball>, centre: &Ball, effort: Effort) -> Vec<Ball> {
    let (centre, plan) = (kernel.at(centre.clone()), plan(kernel));
    let powers = integrate(&centre, Integrands::Powers(4), effort);
    let mut scale = exactly(1.0);
    let unscaled = |value: &Ball| {
        scale *= &powers.step;
        value * &scale
    };
    let sums = integrate(&centre, Integrands::Derivatives(&plan), effort);
    let weights = sums.values[10..].iter().zip(&kernel.rows);
    let weight = weights.fold(exactly(0.0), |sum, (weight, row)| sum + weight * row.trials as i64);
    let second = &sums.values[4] - weight * exactly(1.49).square();
    powers
        .values
        .iter()
        .map(unscaled)
        .chain([&sums.values[1] * &sums.step, second * &sums.step])
        .collect()
}

fn check_low_effort<F: Factored>(kernel: &Kernel<F, Ball>, low: u32) {
    let (centre, full) = (kernel.centre().b, Effort::even(110));
    let truth = integrals(kernel, &centre, full);
    assert!(truth[0].relative_radius().log2_ceiling() < -90);
    for effort in [
        Effort { step: low, ..full },
        Effort { range: low, ..full },
        Effort { arithmetic: low + 16, ..full },
    ] {
        for (wide, truth) in integrals(kernel, &centre, effort).iter().zip(&truth) {
            assert!(covers(wide, truth), "{} at {effort:?}: {wide:?} misses {truth:?}", F::FAMILY);
        }
    }
}

fn check_loose_inputs<F: Factored>(exact: &Kernel<F, Ball>, loose_tau: bool, sign: f64) {
    let (mut loose, mut moved) = (exact.clone(), exact.clone());
    let (centre, effort) = (exact.centre().b, Effort::even(110));
    let [ball, point] =
        [&mut loose, &mut moved].map(|k| if loose_tau { &mut k.tau2 } else { &mut k.rows[0].eta });
    *ball = ball.clone().widened(Bound::power_of_two(-90));
    *point += &exactly(sign * 2f64.powi(-90));
    for (wide, truth) in
        integrals(&loose, &centre, effort).iter().zip(&integrals(&moved, &centre, effort))
    {
        assert!(allows(wide, truth), "{}", F::FAMILY);
    }
}

fn check_mode<F: Factored>(kernel: &Kernel<F, Ball>, offset: f64) {
    let centre = kernel.centre();
    let mode = centre.distance_to_mode(200) + &centre.b;
    // An independent proof that this is the mode: the score changes sign across it.
    let score = |nudge: f64| kernel.at(&mode + exactly(nudge)).score();
    assert!(score(-1e-40).is_positive() && (-score(1e-40)).is_positive());
    let start = kernel.at((&centre.b + exactly(offset)).centre());
    let step = start.newton_step();
    assert!(allows(&(&start.b + &step).widened(start.newton_error(&step)), &mode), "{}", F::FAMILY);
    assert!(
        F::third_derivative(&start).rough().abs()
            <= -start.curvature().rough() * F::curvature_rate(&start).rough()
    );
}

/// A walk in few bits against the density itself, and its claims of what lies ahead.
fn check_walk<F: Factored>(kernel: &Kernel<F, Ball>, bits: u32) {
    let centre = kernel.centre();
    let shape = Shape::of(&centre);
    let step = Step::at_most(shape.best_strip(20, 0).longest_step(), &centre, PRECISION);
    let (spacing, ratio) =
        (Spacing::<ShortBall<2>>::new(&centre, &step, bits, 122), F::ratios(&centre));
    for (is_leftward, sign) in [(false, 1), (true, -1)] {
        let mut walk = Walk::new(&centre, &spacing, is_leftward, true);
        for distance in 1..40 {
            let shift = &step.length * (sign * distance);
            let (term, truth) = (walk.advance(bits.into()), ratio(shift.clone()).0);
            assert!(allows(&term.to_ball(PRECISION), &truth), "{} at {distance}", F::FAMILY);
            let point = centre.moved(shift);
            for (own, fitted) in walk.rates.iter().zip(&point.fitted) {
                assert!(allows(&own.mean.to_ball(PRECISION), &fitted.rates.mean));
                assert!(allows(&own.weight.to_ball(PRECISION), &fitted.rates.weight));
            }
            let sizes = parts(&point)
                .map(|part| (1.0 + part.value.derivatives.slope.rough().abs()) * part.power as f64);
            assert!(sizes.sum::<f64>() <= (shape.size * walk.steepening()).rough());
            let gaussians = walk.gaussians_ahead();
            for t in [1, 3000] {
                let at = |(multiple, g): &(ShortBall<2>, WideGaussian<_>)| {
                    let [multiple, slope, bend] =
                        [multiple, &g.slope, &g.per_variance].map(|x| x.to_ball(PRECISION));
                    [multiple, (-(bend * t / 2 + slope) * t).exp()]
                };
                let sum = gaussians
                    .iter()
                    .map(at)
                    .fold(exactly(0.0), |sum, [multiple, g]| sum + multiple * g);
                let truth = F::ratios(&point)(&step.length * (sign * t)).0;
                assert!(allows(
                    &sum.widened(at(&gaussians[0])[1].magnitude() * walk.error_ahead()),
                    &truth
                ));
            }
        }
    }
}

/// `log |f(u + iv)| - log f(u)`, in doubles.
fn growth(factor: Factor, u: f64, v: f64) -> f64 {
    let lambda = u.exp();
    match factor {
        Factor::Rate => 0.0,
        Factor::NoEvent => lambda * 2.0 * (v / 2.0).sin().powi(2),
        Factor::SomeEvent => {
            let (shrunk, turn) = (lambda * v.cos(), (lambda * v.sin() / 2.0).sin());
            let (p, off_line) = (-(-lambda).exp_m1(), -(-shrunk).exp_m1());
            let excess = ((-lambda).exp() - (-shrunk).exp()) * (off_line + p)
                + 4.0 * (-shrunk).exp() * turn * turn;
            if lambda < 1e-4 {
                lambda * (1.0 - v.cos()) / 2.0
            } else {
                (excess / (p * p)).ln_1p() / 2.0
            }
        }
        Factor::Normal { sign } => {
            // `Phi(x + iv) / Phi(x)` is `1 + i r` times the integral of `exp(s^2/2 - i x s)` up to `v`.
            let (x, r) = (sign as f64 * u, factor.at(&u).derivatives.slope.abs());
            let integral = |wave: fn(f64) -> f64| {
                let integrand = |s: f64| (s * s / 2.0).exp() * wave(x * s);
                let cell = |i: i32| {
                    [(0.0, 1.0), (0.5, 4.0), (1.0, 1.0)]
                        .map(|(at, weight)| weight * integrand((f64::from(i) + at) * v / 40.0))
                };
                r * (0..40).flat_map(cell).sum::<f64>() * v / 240.0
            };
            let (real, imaginary) = (integral(f64::sin), integral(f64::cos));
            (2.0 * real + real * real + imaginary * imaginary).ln_1p() / 2.0
        }
    }
}

fn check_envelope<F: Factored>(kernel: &Kernel<F, Ball>, a: f64, off_centre: f64) {
    let (deviation, tau) = Shape::of(&kernel.centre()).deviations();
    let centre = kernel.at(exactly(kernel.centre().b.rough() + off_centre * deviation));
    let envelope = Shape::of(&centre).envelope(Strip { half_width: a, decay: 1 }, &exactly(1.0));
    let (peak, log_height) =
        (centre.log_kernel().value(), envelope.height.log2_ceiling() as f64 * LN_2);
    for d in
        (-24..=24).map(|n| f64::from(n).powi(3) * deviation / 1500.0).filter(|d| d.abs() < 12.0)
    {
        let point = centre.moved(exactly(d));
        let growths =
            parts(&point).map(|part| part.power as f64 * growth(part.factor, part.u.rough(), a));
        let log_size = (point.log_kernel().value() - &peak).rough()
            + a * a / (2.0 * tau * tau)
            + growths.sum::<f64>();
        assert!(
            log_size <= log_height - (d / envelope.width.rough()).powi(2) / 4.0,
            "{} at {d}",
            F::FAMILY
        );
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn coarse_steps_short_ranges_and_few_bits_still_enclose(case in case(), low in 1..12u32) {
        in_each_family!(check_low_effort(case, low));
    }

    #[test]
    fn loose_inputs_give_integrals_that_hold_for_all_of_them(case in case(), loose_tau in any::<bool>(), sign in prop_oneof![Just(-1.0), Just(1.0)]) {
        in_each_family!(check_loose_inputs(case, loose_tau, sign));
    }

    #[test]
    fn a_walk_follows_the_density(case in case(), bits in 17..60u32) {
        in_each_family!(check_walk(case, bits));
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn one_newton_step_encloses_the_mode(case in case(), offset in -0.6..0.6f64) {
        in_each_family!(check_mode(case, offset));
    }

    #[test]
    fn the_envelope_holds_on_the_edge_of_the_strip(case in case(), log_a in -6.0..0.44f64, off_centre in prop_oneof![Just(0.0), -3.0..3.0]) {
        in_each_family!(check_envelope(case, log_a.exp(), off_centre));
    }
}

/// A normal tail must not be worn away by subtraction, nor a vanished chance squared until its radius overflows.
#[test]
fn far_tails_leave_the_derivatives_bounded() {
    fn check<F: Factored>(mut kernel: Kernel<F, Ball>) {
        kernel.rows[0].eta = kernel.rows[0].eta.clone().widened(Bound::power_of_two(-90));
        for sum in integrals(&kernel, &kernel.centre().b, Effort::even(125)) {
            assert!(sum.ends().is_some(), "{}", F::FAMILY);
        }
    }
    check(kernel(Probit, &(vec![(1, 3648, -3.5)], 4.0)));
    check(kernel(Cloglog, &(vec![(1, 1, 51.0)], 86.0)));
}

/// Many successes, and a prior so tight that the density stays on the wall.
#[test]
fn the_envelope_holds_at_walls() {
    for eta in [0.75, 1.05, 1.5, 2.0, 2.5, 3.0, 4.0, 5.0] {
        for (failures, tau) in [(0, 0.001), (0, 1.0), (300, 1.0), (3_000_000, 1.0)] {
            let case = (vec![(1_000_000_000 - failures, 1_000_000_000, eta)], tau);
            for a in [0.003, 0.02, 0.06, 0.15, 0.4, 0.65] {
                check_envelope(&kernel(Probit, &case), a, 0.0);
                check_envelope(&kernel(Cloglog, &case), a, 0.0);
            }
        }
    }
}

/// With a wide prior, the closed form stands for thousands of nodes. The plan's sums never use it.
#[test]
fn a_level_side_sums_as_its_nodes_do() {
    fn check<F: Factored>(kernel: &Kernel<F, Ball>) {
        let (centre, full) = (kernel.centre(), Effort::even(100));
        let by_nodes =
            integrate(&centre, Integrands::Derivatives(&plan(kernel)), Effort::even(150));
        for range in [3, 8, 20, 100] {
            let closed = integrate(&centre, Integrands::Powers(2), Effort { range, ..full });
            let scale = &by_nodes.step / &closed.step;
            for (power, place) in [(0, 0), (1, 2), (2, 3)] {
                let truth =
                    (0..=power).fold(by_nodes.values[place].clone(), |value, _| value * &scale);
                assert!(covers(&closed.values[power], &truth), "{} at {range}", F::FAMILY);
            }
        }
    }
    for row in [(0, 1, 0.5), (0, 1000, -30.0), (7, 7, -1.0), (1, 1, 4.0)] {
        let case = (vec![row], 40.0);
        in_each_family!(check(case));
    }
}
