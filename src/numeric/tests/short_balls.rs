//! Short balls against MPFR at far higher precision.

use proptest::prelude::*;
use rug::Float;

use super::arithmetic::{EXACT, positive};
use super::{allows, covers, seeded};
use crate::numeric::{Ball, Bound, Enclosing, Real, Semiring, ShortBall};

/// A number of ten words, near 1 or far from it, and a relative radius that is often none.
fn number() -> impl Strategy<Value = (Float, Option<i64>, f64)> {
    let exponent = prop_oneof![-2..2i32, -40..34, -600..0];
    let place = prop_oneof![Just(-1.0), Just(1.0), -1.0..1.0];
    let narrowness = prop::option::of(prop_oneof![-2i64..12, 0i64..520]);
    (positive(), exponent, any::<bool>(), narrowness, place).prop_map(
        |(size, exponent, negative, narrowness, place): (Float, _, _, _, _)| {
            let size = size.clone() << (exponent - size.get_exp().unwrap());
            (if negative { -size } else { size }, narrowness, place)
        },
    )
}

/// The short ball of a number, and a point of it: often an end of the short ball itself.
fn ball_and_point<const N: usize>(
    (centre, narrowness, place): &(Float, Option<i64>, f64),
) -> (ShortBall<N>, Float) {
    let exact = Ball::float(centre, EXACT);
    let radius =
        narrowness.map_or(Bound::ZERO, |bits| exact.magnitude() * Bound::power_of_two(-bits));
    let short = ShortBall::<N>::of_ball(&exact.widened(radius));
    let held = short.to_ball(EXACT);
    let along = |radius: Bound, place: f64| Float::with_val(EXACT, radius.to_float()) * place;
    let end = along(radius, place.signum()) + centre;
    assert!(covers(&held, &Ball::float(&end, EXACT)), "{held:?} misses {end}");
    (short, along(held.radius(), place * 0.999_999) + held.midpoint())
}

fn check<const N: usize>(a: &(Float, Option<i64>, f64), b: &(Float, Option<i64>, f64), count: i64) {
    let ((a, x), (b, y)) = (ball_and_point::<N>(a), ball_and_point::<N>(b));
    let near = a + b.scaled(count).halved() * ShortBall::dyadic(1e-30, 0);
    let near_truth = x.clone() + y.clone() * count / 2 * 1e-30;
    for (name, ball, truth) in [
        ("sum", a + b, x.clone() + &y),
        ("difference", a - b, x.clone() - &y),
        ("cancellation", near - a, near_truth - &x),
        ("product", a * b, x.clone() * &y),
        ("quotient", a / b, x.clone() / &y),
        ("scaled", a.scaled(count), x.clone() * count),
        ("integer", a.int(count), Float::with_val(EXACT, count)),
        ("power", a.pow(5), x.clone().square().square() * &x),
        ("exp", a.exp(), x.clone().exp()),
        ("exp_m1", a.exp_m1(), x.clone().exp_m1()),
        ("within", ShortBall::within(a.magnitude(), 0), x.clone()),
    ] {
        let holds = !truth.is_finite() || allows(&ball.to_ball(EXACT), &Ball::float(&truth, EXACT));
        assert!(holds, "{name} in {N} words: {ball:?} misses {truth}");
    }
    assert!(a.magnitude().to_float() >= x.clone().abs() && (!a.is_positive() || x > 0));
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn short_balls_contain_the_exact_result(a in number(), b in number(), count in prop_oneof![-3..4i64, any::<i64>()]) {
        check::<2>(&a, &b, count);
        check::<3>(&a, &b, count);
        check::<4>(&a, &b, count);
        check::<8>(&a, &b, count);
    }
}

#[test]
fn short_balls_stay_narrow() {
    for x in [-700.25, -1.0, -1e-3, 1e-40, 0.007, 0.3, 12.5] {
        let x = ShortBall::<4>::dyadic(x, 0);
        for result in [x.exp(), x.exp_m1(), x.recip(), x * x - x] {
            assert!(result.to_ball(EXACT).relative_radius().log2_ceiling() < -232, "{x:?}");
        }
    }
}

#[test]
fn short_balls_lose_neither_underflow_nor_overflow() {
    let squared = |x: f64| (0..300).fold(ShortBall::<2>::dyadic(x, 0), |x, _| x * x);
    assert!(squared(0.5).magnitude().log2_ceiling() < -1 << 39 && !squared(0.5).is_positive());
    assert!((squared(2.0) * squared(0.5)).magnitude().is_infinite());
    let vague = ShortBall::<2>::within(Bound::of_f64(1e-9), 0);
    let log2_size = (0..14).fold(vague, |x, _| x * x).magnitude().log2_ceiling();
    assert!((-29 << 14..-20 << 14).contains(&log2_size));
    let vanishing = ShortBall::<2>::dyadic(-4e9, 0).exp().magnitude().log2_ceiling();
    assert!((-5_770_780_163..-1_000_000_000).contains(&vanishing));
}
