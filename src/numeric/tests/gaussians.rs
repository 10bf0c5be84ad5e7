//! The normal distribution against MPFR's `erfc`, and Gaussian sums against their terms.

use proptest::prelude::*;
use rug::{Float, Rational};

use super::{covers, seeded};
use crate::numeric::normal::{by_fraction, by_series};
use crate::numeric::{Ball, Bound, CellMass, Real, WideGaussian, normal_quantile, peak_density};

const EXACT: u32 = 1100;

fn exactly(x: f64) -> Ball {
    Ball::dyadic(x, EXACT)
}

/// `Q(x)`, to far more bits than any test looks at.
fn upper_tail(x: &Ball) -> Ball {
    let tail: Float = (x.midpoint().clone() / Float::with_val(EXACT, 2).sqrt()).erfc() / 2;
    let tail = Ball::float(&tail, EXACT);
    tail.clone().widened(tail.magnitude() * Bound::power_of_two(-1000))
}

fn density(x: &Ball) -> Ball {
    (x.square() / -2).exp() * peak_density::<Ball>(EXACT)
}

fn mills(x: &Ball) -> Ball {
    upper_tail(x) / density(x)
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn mills_ratio_is_right_and_tight(x in prop_oneof![Just(0.0), 0.0..1.0, 0.0..30.0, 0.0..9000.0], precision in 20..600u32) {
        let (ratio, truth) = (Ball::dyadic(x, precision + 53).mills_ratio(), mills(&exactly(x)));
        prop_assert!(covers(&ratio, &truth) && ratio.relative_radius().log2_ceiling() < -40 - i64::from(precision));
        prop_assert!((Real::mills_ratio(x) / truth.rough() - 1.0).abs() < 1e-12);
    }

    #[test]
    fn mills_ratio_holds_with_few_terms_and_over_wide_balls(x in 0.0..8.0f64, bits in 0..12u32, radius in 0.0..2.0f64) {
        prop_assert!(covers(&by_series(exactly(x), bits), &mills(&exactly(x))));
        prop_assert!(covers(&by_fraction(exactly(x + 1.0), bits), &mills(&exactly(x + 1.0))));
        let wide = exactly(x / 8.0).widened(Bound::of_f64(radius)).mills_ratio();
        prop_assert!(covers(&wide, &mills(&(exactly(x / 8.0) - exactly(radius)))));
    }

    #[test]
    fn the_quantile_inverts_the_distribution(share in 1..1000u32, tenths in 0..400u32, upper in any::<bool>(), precision in 12..300u32) {
        let tail = Rational::from((share, 1001)) * crate::numeric::power_of_ten(-i64::from(tenths.saturating_sub(200)));
        let p = if upper { 1 - tail } else { tail };
        let (low, high) = normal_quantile(&p, precision).ends().unwrap();
        let [below, above] = [&low, &high].map(|x| upper_tail(&-Ball::float(x, EXACT)).midpoint().clone());
        prop_assert!(below <= p && p <= above && (high - low).get_exp().unwrap() < 24 - precision as i32);
    }

    #[test]
    fn a_cell_s_mass_holds_with_few_terms(k in 0.01..1.5f64, m in -8.0..8.0f64, reach in 0.0..9.0f64, bits in 1..40u32, tolerance in -30..20i64) {
        let (k, m) = (exactly(k), exactly(m));
        let truth = (upper_tail(&(&m - &k)) - upper_tail(&(&m + &k))) / density(&m);
        prop_assert!(CellMass::new(&k, reach, bits).over_density(&m, tolerance).is_none_or(|mass| covers(&mass, &truth)));
        let fine = CellMass::new(&k, 12.0, 200).over_density(&m, -150).unwrap();
        prop_assert!(covers(&fine, &truth) && fine.radius().log2_ceiling() < -140);
    }
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn gaussian_sums_hold_with_few_terms(slope in prop_oneof![1e-4..0.1f64, 0.1..2.0f64], deviation in 2.0..60.0f64, bits in prop_oneof![0..8u32, 0..130u32]) {
        let gaussian = WideGaussian { slope: exactly(slope), per_variance: exactly(deviation).square().recip() };
        let mut truth = vec![exactly(0.0).widened(Bound::power_of_two(-220)); 5];
        for t in 1..(21.0 * deviation) as i64 {
            let mut term = (-(&gaussian.per_variance * t / 2 + &gaussian.slope) * t).with_precision(255).exp();
            for sum in &mut truth {
                *sum += &term;
                term = term * t;
            }
        }
        let sums = gaussian.sums(4, bits);
        prop_assert!(sums.is_some() || slope > 0.1 || deviation < 20.0);
        for (sum, truth) in sums.iter().flatten().zip(&truth) {
            prop_assert!(covers(sum, truth), "{sum:?} misses {truth:?}");
        }
        prop_assert!(sums.is_none_or(|sums| sums[0].radius().log2_ceiling() < 4 - i64::from(bits)));
    }
}
