//! Quadrature bounds, Gauss-Hermite rules, jets and Krawczyk's test.

use std::f64::consts::PI;

use super::covers;
use crate::numeric::hermite::enclose_root;
use crate::numeric::trapezoid::{self, Envelope};
use crate::numeric::{Ball, Bound, Jet, Matrix, NewtonStep, Node, Semiring, gauss_hermite};

#[test]
fn the_step_error_covers_a_gaussian() {
    // `exp(-x^2 / (4 w^2))` is its own envelope, with height `exp(a^2 / (4 w^2))`.
    for (width, half_width, decay) in
        [(1.0, 4.0, 14), (1.0, 6.0, 26), (0.01, 0.02, 4), (30.0, 60.0, 3), (1.0, 1.0, 1)]
    {
        let step = trapezoid::step(half_width, decay);
        assert!(2.0 * PI * half_width / step >= f64::from(decay) * 2f64.ln());
        let (w, a): (f64, f64) = (width / step, half_width / step);
        let [height, width, half_width] = [(a * a / (4.0 * w * w)).exp(), w, a].map(Bound::of_f64);
        for (power, moment) in [(0, 1.0), (2, 2.0 * w * w), (4, 12.0 * w.powi(4))] {
            let sum: f64 = (-999..999)
                .map(f64::from)
                .map(|n| n.powi(power) * (-n * n / (4.0 * w * w)).exp())
                .sum();
            let error = (sum - 2.0 * w * PI.sqrt() * moment).abs();
            let bound = trapezoid::step_error(
                &Envelope { height, width, half_width },
                decay,
                power as usize,
            );
            assert!(error > 1e-12 && error <= bound.rough(), "{error} at power {power}");
        }
    }
}

#[test]
fn the_step_error_covers_a_wave_that_the_grid_cannot_see() {
    // `cos(2 pi x) exp(-x^2 / (4 w^2))` integrates to next to nothing, and sums to the Gaussian's mass.
    let (w, decay) = (30.0, 20);
    let a = 1.0 / trapezoid::step(1.0, decay);
    let height = (2.0 * PI * a).cosh() * (a * a / (4.0 * w * w)).exp();
    let [height, width, half_width] = [height, w, a].map(Bound::of_f64);
    let bound = trapezoid::step_error(&Envelope { height, width, half_width }, decay, 0);
    assert!(2.0 * w * PI.sqrt() <= bound.rough());
}

#[test]
fn a_hermite_root_is_enclosed_from_a_poor_start() {
    assert!(covers(&enclose_root(3, 2.2, 60), &Ball::integer(3, 100).sqrt()));
}

#[test]
fn the_tail_error_covers_the_heaviest_log_concave_tail() {
    for (last, power) in [(1, 0), (3, 4), (100, 0), (100, 2), (1000, 4)] {
        let term = |n: u64| (-8.5 * n as f64 / last as f64).exp2();
        let tail: f64 =
            (last + 1..30 * last).map(|n| (n as f64).powi(power as i32) * term(n)).sum();
        let bound = trapezoid::tail_error(last, Bound::of_f64(term(last)), power).rough();
        assert!(tail <= bound && bound < 400.0 * tail, "{tail} against {bound}");
    }
    assert!(trapezoid::tail_error(5, Bound::of_f64(0.1), 0).rough().is_infinite());
}

#[test]
fn gauss_hermite_rules_have_exactly_their_degree() {
    for points in [1, 2, 5, 25, 200] {
        let rule = gauss_hermite::<Ball>(points, 200);
        let root_two_pi = (Ball::pi(200) * 2).sqrt();
        let relative_moment = |half: u32| {
            let term = |Node { z, weight }: &Node<Ball>| {
                let gaussian = weight * (z.square() / -2).exp() / &root_two_pi;
                if half == 0 { gaussian } else { gaussian * z.square().pow(half.into()) }
            };
            let sum = rule.iter().map(term).reduce(|a, b| a + b).unwrap();
            (1..=i64::from(half)).fold(sum, |sum, j| sum / (2 * j - 1))
        };
        assert_eq!(rule.len(), points as usize);
        for half in [0, points / 2, points - 1] {
            let moment = relative_moment(half);
            assert!(
                covers(&moment, &Ball::integer(1, 200)) && moment.radius().log2_ceiling() < -180
            );
        }
        assert!(points > 25 || !covers(&relative_moment(points), &Ball::integer(1, 200)));
    }
}

#[test]
fn jets_match_derivatives_taken_by_hand() {
    // f = sqrt(x y) / (1 + x) at x = 1, y = 4.
    let zero = Jet::<f64>::zero(2, 2, 53);
    let (x, y) = (zero.variable(0, 1.0), zero.variable(1, 4.0));
    let f = &(&x * &y).sqrt() * &x.plus(1).recip();
    let derivatives = [f.first(0), f.first(1), f.second(0, 0), f.second(0, 1), f.second(1, 1)]
        .map(|d| *d.unwrap());
    assert_eq!((f.value, derivatives), (1.0, [0.0, 0.125, -0.25, 0.0, -0.015625]));

    // With y = 4 x^2 it is 2 x^1.5 / (1 + x).
    let x = Jet::<f64>::zero(1, 2, 53).variable(0, 1.0);
    let g = f.substituted(&(&x * &x).scaled(&4.0));
    assert_eq!((g.first(0), g.second(0, 0)), (Some(&1.0), Some(&-0.25)));
}

/// Krawczyk's test for `2 - x^2 = 0`.
fn square_root_of_two(start: f64, preconditioner: f64) -> Option<Ball> {
    let (x, matrix) =
        (Ball::dyadic(start, 100), Matrix::from_fn(1, |_, _| Ball::dyadic(preconditioner, 100)));
    let newton = NewtonStep::new(std::slice::from_ref(&x), &matrix, &[-x.square() + 2]);
    let information = Matrix::from_fn(1, |_, _| &newton.trial_box().balls()[0] * 2);
    newton.root(&information)?.pop()
}

#[test]
fn krawczyk_s_test_encloses_the_root_or_fails() {
    let truth = Ball::integer(2, 100).sqrt();
    for (start, preconditioner) in [(1.4, 0.35), (1.4, 0.25), (1.45, 0.45), (1.414, 0.2)] {
        assert!(covers(&square_root_of_two(start, preconditioner).unwrap(), &truth));
    }
    for (start, preconditioner) in [(0.1, 0.35), (1.0, 0.5), (1.4, 0.0), (1.4, 0.01), (1.4, -0.35)]
    {
        assert!(square_root_of_two(start, preconditioner).is_none());
    }
}

#[test]
fn a_trial_box_holds_a_ball_only_if_it_holds_both_ends() {
    let number = |x: f64| Ball::dyadic(x, 100);
    let (point, matrix) = ([number(1.0), number(-2.0)], Matrix::from_fn(2, |_, _| number(0.5)));
    // The step is 1/8, so the box reaches 3/8 to each side.
    let cube = NewtonStep::new(&point, &matrix, &[number(0.125), number(0.125)]).trial_box();
    let holds = |x, radius| cube.holds(&[number(1.25), number(x).widened(Bound::of_f64(radius))]);
    assert!(holds(-2.0, 0.37) && holds(-2.3, 0.07) && holds(-1.7, 0.07));
    assert!(!holds(-2.0, 0.38) && !holds(-2.3, 0.08) && !holds(-1.7, 0.08) && !holds(2.0, 0.0));
}

#[test]
fn only_a_positive_definite_matrix_passes() {
    let matrix =
        |off: i64| Matrix::from_fn(2, |i, j| Ball::integer(if i == j { 3 } else { off }, 64));
    let inverse = matrix(1).positive_definite_inverse().unwrap();
    assert!(covers(&inverse[(0, 1)], &(Ball::integer(-1, 200) / 8)));
    assert!(
        matrix(3).positive_definite_inverse().is_none()
            && matrix(4).positive_definite_inverse().is_none()
    );
}
