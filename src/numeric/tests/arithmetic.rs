//! Bounds, balls and positive floats.

use proptest::prelude::*;
use rug::integer::Order;
use rug::{Float, Integer};

use super::{allows, covers, seeded};
use crate::numeric::{Ball, Bound, DIVISION_ROUNDINGS, Limbs, Positive, Semiring, Wide};

pub(super) const EXACT: u32 = 2000;

fn float(x: f64) -> Float {
    Float::with_val(EXACT, x)
}

fn magnitude() -> impl Strategy<Value = f64> {
    (1.0..2.0, -40..6).prop_map(|(x, e): (f64, i32)| x * 2f64.powi(e))
}

/// A ball of low precision, and a point in it: often an end, where the bounds are tightest.
fn ball_and_point() -> impl Strategy<Value = (Ball, Float)> {
    let place = prop_oneof![Just(-1.0), Just(1.0), -1.0..1.0];
    (magnitude(), any::<bool>(), 2u32..60, prop::option::weighted(0.7, 0i64..30), place).prop_map(
        |(size, negative, precision, narrowness, place)| {
            let centre = Ball::dyadic(if negative { -size } else { size }, precision).centre();
            let radius = narrowness
                .map_or(Bound::ZERO, |bits| Bound::of_f64(size * 0.9) * Bound::power_of_two(-bits));
            let point = float(place) * radius.to_float() + centre.midpoint();
            (centre.widened(radius), point)
        },
    )
}

/// Words that provoke carries as well as ordinary ones.
pub(super) fn positive() -> impl Strategy<Value = Float> {
    let word = prop_oneof![any::<u64>(), any::<u64>(), Just(0), Just(u64::MAX), Just(1 << 63)];
    let exponent = prop_oneof![-3..3, -600..600];
    (prop::collection::vec(word, 10), exponent).prop_map(|(mut words, exponent)| {
        words[9] |= 1 << 63;
        Float::with_val(EXACT, Integer::from_digits(&words, Order::Lsf)) << exponent
    })
}

fn check_positive<P: Positive>(a: &Float, b: &Float, count: u64, bits: u32) {
    let held = |x: &P| x.to_ball(EXACT).midpoint().clone();
    let within = |computed: &P, truth: Float, roundings: u64| {
        let enclosure = computed.enclose(P::unit(bits) * roundings, EXACT);
        assert!(covers(&enclosure, &Ball::float(&truth, EXACT)), "{} for {truth}", held(computed));
        assert_eq!(held(computed).get_exp().map(i64::from), Some(computed.exponent()));
    };
    let (x, y) = (P::of_float(a, bits), P::of_float(b, bits));
    within(&x, a.clone(), 1);
    within(&x.times(&y), held(&x) * held(&y), 1);
    within(&x.over(&y), held(&x) / held(&y), DIVISION_ROUNDINGS);
    within(&x.pow(5), held(&x).square().square() * held(&x), 4);
    within(&P::count(count, bits), Float::with_val(EXACT, count), 0);
    let (mut sum, mut scaled, mut from_zero) = (x.clone(), x.clone(), P::count(0, bits).times(&y));
    sum += &y;
    scaled.scale(count);
    from_zero += &x;
    within(&sum, held(&x) + held(&y), 1);
    within(&scaled, held(&x) * count, 1);
    within(&from_zero, held(&x), 0);
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn bounds_round_up_and_only_just(a in magnitude(), b in magnitude()) {
        let (x, y) = (Bound::of_f64(a), Bound::of_f64(b));
        for (bound, truth) in [
            (x, float(a)),
            (x + y, float(a) + b),
            (x * y, float(a) * b),
            (x.max(y), float(a.max(b))),
            (x.sqrt(), float(a).sqrt()),
            (Bound::of_float(&float(a)), float(a)),
            (Bound::of_reciprocal(&float(a)), float(a).recip()),
        ] {
            prop_assert!(bound.to_float() >= truth && bound.to_float() <= truth * (1.0 + 1e-8));
        }
        prop_assert!(x.exp().to_float() >= float(a).exp());
        prop_assert!(x.exp_m1().to_float() >= float(a).exp_m1());
        let over_complement = if a < 1.0 { float(a) / (1 - float(a)) } else { float(f64::INFINITY) };
        prop_assert!(x.over_complement().to_float() >= over_complement);
        prop_assert!(x.log_excess().to_float() >= -float(-a.min(1.0)).ln_1p() / a);
        prop_assert!(x.to_float() <= float(1.0) << x.log2_ceiling() as i32);
    }

    #[test]
    fn balls_contain_the_exact_result((a, x) in ball_and_point(), (b, y) in ball_and_point(), (c, z) in ball_and_point()) {
        let mut fused = c;
        fused.add_product(&a, &b);
        for (name, ball, truth) in [
            ("sum", &a + &b, x.clone() + &y),
            ("difference", &a - &b, x.clone() - &y),
            ("product", &a * &b, x.clone() * &y),
            ("quotient", &a / &b, x.clone() / &y),
            ("fused", fused, x.clone() * &y + z),
            ("integer", &a * 1_000_003, x.clone() * 1_000_003),
            ("precision", a.with_precision(5), x.clone()),
            ("exp", a.clone().exp(), x.clone().exp()),
            ("exp by MPFR", a.clone().exp_by_mpfr(), x.clone().exp()),
            ("exp_m1", a.clone().exp_m1(), x.clone().exp_m1()),
            ("ln_1p", a.clone().ln_1p(), x.clone().ln_1p()),
            ("recip", a.clone().recip(), x.clone().recip()),
            ("cos", a.clone().cos(), x.clone().cos()),
            ("ln", a.clone().ln(), x.clone().ln()),
            ("sqrt", a.clone().sqrt(), x.clone().sqrt()),
        ] {
            let holds = if truth.is_finite() { allows(&ball, &Ball::float(&truth, EXACT)) } else { ball.ends().is_none() };
            prop_assert!(holds, "{name}: {ball:?} misses {truth}");
        }
        prop_assert!(a.sign().is_none_or(|sign| Some(sign) == x.cmp0()));
    }

    #[test]
    fn positive_floats_keep_within_their_unit(a in positive(), b in positive(), count in prop_oneof![1..100u64, 1..u64::MAX]) {
        check_positive::<Limbs<1>>(&a, &b, count, 0);
        check_positive::<Limbs<2>>(&a, &b, count, 0);
        check_positive::<Limbs<3>>(&a, &b, count, 0);
        check_positive::<Limbs<4>>(&a, &b, count, 0);
        check_positive::<Limbs<6>>(&a, &b, count, 0);
        check_positive::<Limbs<8>>(&a, &b, count, 0);
        check_positive::<Wide>(&a, &b, count, 600);
    }

    #[test]
    fn powers_near_one_are_good_to_three_roundings(excess in -1.0..1.0f64, gain in 300..700u32, power in 4..1u64 << 32) {
        let base = Wide::of_float(&((float(excess) >> gain) + 1), 1000);
        let truth = (base.to_ball(EXACT).ln() * power as i64).exp();
        let roundings = if power > 16 { 3 } else { power - 1 };
        prop_assert!(covers(&base.pow(power).enclose(Wide::unit(1000) * roundings, EXACT), &truth));
    }

    #[test]
    fn a_positive_float_stands_for_its_whole_ball((ball, point) in ball_and_point()) {
        let (value, error) = Limbs::<1>::of_ball(&ball, 0);
        prop_assert!(allows(&value.enclose(error, EXACT), &Ball::float(&point, EXACT)));
    }
}

#[test]
fn conversions_to_and_from_positive_floats_keep_the_truth() {
    let third = Ball::integer(1, 200) / 3;
    let (value, error) = Limbs::<1>::of_ball(&third, 0);
    assert!(covers(&value.enclose(error, 200), &third));
    assert!(covers(
        &value.enclose(Bound::of_f64(0.5), 200),
        &(third * Ball::dyadic(0.49, 200).exp())
    ));
}

#[test]
fn narrow_balls_stay_narrow() {
    let third = Ball::integer(1, 100) / 3;
    let back = (third.clone().exp().ln().sqrt().square().recip() - 3) * &third;
    assert!(covers(&back, &Ball::integer(0, 100)) && back.radius().log2_ceiling() < -92);
}

#[test]
fn underflow_overflow_and_undefined_results_are_not_lost() {
    let tiny = Ball::integer(-2_000_000_000, 64).exp();
    assert_eq!(tiny.sign(), None);
    assert!((-2_885_390_081..-1_000_000_000).contains(&tiny.magnitude().log2_ceiling()));
    let zero = Ball::integer(0, 64);
    for unbounded in
        [Ball::integer(2_000_000_000, 64).exp(), zero.clone().recip(), zero.clone().ln()]
    {
        assert!((unbounded * &zero).ends().is_none());
    }
    let small = Wide::of_float(&(float(1.0) >> 600_000_000), 600);
    assert!(small.times(&small).to_ball(64).ends().is_none());
}
