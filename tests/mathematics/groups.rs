//! One group's conditional distribution.

use glmm_oracle::glmm::Fact;
use glmm_oracle::{Error, Group, Row};
use rug::Integer;

use super::*;

type Rows = Vec<(u64, u64, f64)>;

fn rows() -> impl Strategy<Value = Rows> {
    let row = (prop_oneof![1..4u64, 1..60u64], sixteenths(-96, 96))
        .prop_flat_map(|(m, eta)| (0..=m, Just(m), Just(eta)));
    prop::collection::vec(row, 1..5)
}

fn spread() -> impl Strategy<Value = f64> {
    sixteenths(1, 80)
}

fn group(rows: &[(u64, u64, f64)], spread: f64) -> Group {
    Group::new(rows.iter().map(|&(y, m, e)| Row::new(y, m, eta(e)).unwrap()).collect(), tau(spread))
        .unwrap()
}

/// The likelihood without its binomial coefficient.
fn z(y: u64, m: u64, eta: f64, spread: f64) -> Float {
    value(&group(&[(y, m, eta)], spread), "log_likelihood").exp()
        / Integer::from(Integer::binomial_u(m as u32, y as u32))
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn reflection_negates_odd_quantities_and_keeps_even_ones(rows in rows(), spread in spread()) {
        let mirrored: Rows = rows.iter().map(|&(y, m, eta)| (m - y, m, -eta)).collect();
        let [a, b] = [&rows, &mirrored].map(|rows| group(rows, spread).with_agq(vec![7]).unwrap());
        let [a, b] = [a, b].map(|group| group.prove(&group.quantities(), digits(30)).unwrap().values);
        for ((name, a), (_, b)) in a.into_iter().zip(b) {
            let odd = ["mode", "mean", "mean_minus_mode", "skewness", "third_derivative"].contains(&name.as_str());
            prop_assert_eq!(a, if odd { -b } else { b }, "{}", name);
        }
    }

    #[test]
    fn the_log_density_is_strictly_concave_with_one_mode(rows in rows(), spread in spread(), at in sixteenths(-160, 160)) {
        let group = group(&rows, spread).with_at(vec![exact(at)]).unwrap();
        let get = |stem: &str| group.nearest_f64(&format!("{stem}[{}]", exact(at))).unwrap();
        prop_assert!(get("curvature") < 0.0);
        prop_assert_eq!(get("score").partial_cmp(&0.0).unwrap(), group.compare("mode", &exact(at)).unwrap());
    }

    #[test]
    fn a_symmetric_group_has_mode_equal_to_mean(half in rows(), spread in sixteenths(1, 32)) {
        let unshifted: Rows = half.iter().flat_map(|&(y, m, eta)| [(y, m, eta), (y / 2, m, -eta)]).collect();
        let centre = spread * spread * unshifted.iter().map(|&(y, m, _)| y as f64 - m as f64 / 2.0).sum::<f64>();
        let rows: Rows = unshifted.iter().map(|&(y, m, eta)| (y, m, eta - centre)).collect();
        let symmetric = group(&rows, spread);
        let proof = symmetric.prove(&symmetric.quantities(), digits(30)).unwrap();
        for (name, truth) in [("mode", centre), ("mean", centre), ("skewness", 0.0), ("third_derivative", 0.0)] {
            prop_assert_eq!(proof.get(name).unwrap().to_exact(), exact(truth));
        }
        prop_assert_eq!(&proof.facts[0], &("symmetric", Fact::Flag(true)));
        // The integrals, which know nothing of symmetry, agree: a nudge moves the mean by next to nothing.
        let nudged = Spread::tau(exact(format!("{spread:.4}{}1", "0".repeat(55)))).unwrap();
        let nudged = Group::new(rows.iter().map(|&(y, m, e)| Row::new(y, m, eta(e)).unwrap()).collect(), nudged).unwrap();
        assert_close(value(&nudged, "mean"), real(centre));
    }

    #[test]
    fn likelihoods_obey_their_recurrences((m, y) in (1..30u64).prop_flat_map(|m| (Just(m), 0..m)), eta in sixteenths(-96, 96), spread in spread()) {
        let whole = z(y, m, eta, spread);
        assert_close((z(y, m + 1, eta, spread) + z(y + 1, m + 1, eta, spread)) / whole, real(1));
        let tilted = real(eta + spread * spread / 2.0).exp() * z(y, m, eta + spread * spread, spread);
        assert_close(tilted / z(y + 1, m, eta, spread), real(1));
    }

    #[test]
    fn averaging_over_outcomes_gives_back_the_prior(m in 1..7u64, eta in sixteenths(-96, 96), spread in spread()) {
        let mut sums = [real(0), real(0), real(0)];
        for y in 0..=m {
            let group = group(&[(y, m, eta)], spread);
            let (chance, mean) = (value(&group, "log_likelihood").exp(), value(&group, "mean"));
            sums[1] += chance.clone() * &mean;
            sums[2] += chance.clone() * (mean.square() + value(&group, "variance"));
            sums[0] += chance;
        }
        for (sum, truth) in sums.into_iter().zip([1.0, 0.0, spread * spread]) {
            assert_close(sum, real(truth));
        }
    }

    #[test]
    fn the_mean_obeys_stein_s_identity((m, y) in (1..30u64).prop_flat_map(|m| (Just(m), 0..=m)), eta in sixteenths(-96, 96), spread in spread()) {
        let expected_p = z(y + 1, m + 1, eta, spread) / z(y, m, eta, spread);
        assert_close(value(&group(&[(y, m, eta)], spread), "mean"), (y - expected_p * m) * real(spread).square());
    }

    #[test]
    fn the_mean_s_slope_in_eta_is_the_shrinkage(y in 0..=5u64, sixteenth in -96..96, spread in spread()) {
        let at = |offset: i32| {
            let eta = (rug::Rational::from((sixteenth, 16)) + (rug::Rational::from(offset) >> 80u32)).into();
            Group::new(vec![Row::new(y, 5, Predictor::eta(eta).unwrap()).unwrap()], tau(spread)).unwrap()
        };
        let slope = (real(text(&at(1), "mean", 80)) - real(text(&at(-1), "mean", 80))) << 79u32;
        assert_close(slope, value(&at(0), "variance") / real(spread).square() - 1);
    }

    #[test]
    fn the_variance_lies_between_its_bounds(rows in rows(), spread in spread()) {
        let variance = value(&group(&rows, spread), "variance");
        let trials: u64 = rows.iter().map(|row| row.1).sum();
        prop_assert!(variance < spread * spread && variance.recip() < real(spread).square().recip() + trials as f64 / 4.0);
    }

    #[test]
    fn splitting_and_reordering_rows_changes_only_the_constant(rows in rows(), spread in spread()) {
        let singles: Rows = rows.iter().rev().flat_map(|&(y, m, eta)| (0..m).map(move |i| (u64::from(i < y), 1, eta))).collect();
        let (merged, split) = (group(&rows, spread), group(&singles, spread));
        prop_assert_eq!(text(&merged, "skewness", 40), text(&split, "skewness", 40));
        assert_close(value(&merged, "log_likelihood") - value(&merged, "binomial_constant"), value(&split, "log_likelihood"));
    }

    #[test]
    fn a_value_is_within_half_a_unit_of_one_twice_as_long(rows in rows(), spread in spread(), count in 1..45u64) {
        let group = group(&rows, spread).with_at(vec![exact("1/3")]).unwrap();
        let [short, long] = [count, 2 * count].map(|count| group.prove(&group.quantities(), digits(count)).unwrap().values);
        for ((name, short), (_, long)) in short.iter().zip(&long) {
            let unit = (real(short).abs().log10() + 1e-200f64).floor() + 1 - count;
            prop_assert!((real(short) - real(long)).abs() <= Float::exp10(unit) * (real(0.5) + 1e-200), "{name}");
        }
    }

    #[test]
    fn another_integrator_agrees_in_doubles(rows in rows(), spread in spread()) {
        let group = group(&rows, spread);
        let get = |name: &str| group.nearest_f64(name).unwrap();
        let l = |b: f64| rows.iter().map(|&(y, m, eta)| y as f64 * (eta + b) - m as f64 * (eta + b).exp().ln_1p()).sum::<f64>() - b * b / (2.0 * spread * spread);
        let mode = get("mode");
        // Short pieces that meet at the mode: one long range would miss the peak.
        let moment = |centre: f64, power: i32| -> f64 {
            let end = |piece: i32| mode + f64::from(piece).powi(3) * spread / 100.0;
            let integrand = |b: f64| (b - centre).powi(power) * (l(b) - l(mode)).exp();
            (-10..10).map(|piece| quadrature::integrate(integrand, end(piece), end(piece + 1), 1e-14).integral).sum()
        };
        let mass = moment(0.0, 0);
        let mean = moment(0.0, 1) / mass;
        let [second, third, fourth] = [2, 3, 4].map(|power| moment(mean, power) / mass);
        let log_likelihood = l(mode) + (mass / spread / std::f64::consts::TAU.sqrt()).ln() + get("binomial_constant");
        for (name, other) in [
            ("mean", mean),
            ("variance", second),
            ("skewness", third / second.powf(1.5)),
            ("excess_kurtosis", fourth / (second * second) - 3.0),
            ("log_likelihood", log_likelihood),
        ] {
            prop_assert!((get(name) - other).abs() < 1e-8 * (1.0 + other.abs()), "{name}: {other}");
        }
    }
}

#[test]
fn exact_zeros_and_ties_are_settled() {
    let beyond_zero = Group::binomial(1, 1, "-2", "2").unwrap();
    assert_eq!(
        ["mode", "mean", "skewness"].map(|name| text(&beyond_zero, name, 40)),
        ["2", "2", "0"]
    );
    let balanced = Group::binomial(1, 2, "0", "1").unwrap();
    assert_eq!([1, 2].map(|count| text(&balanced, "curvature", count)), ["-2", "-1.5"]);

    let fifth = Predictor::probability(exact("0.2")).unwrap();
    let expected = Group::new(vec![Row::new(1, 5, fifth).unwrap()], tau(1)).unwrap();
    assert_eq!(
        ["mode", "curvature", "third_derivative"].map(|name| text(&expected, name, 40)),
        ["0", "-1.8", "-0.48"]
    );
    assert_ne!(text(&expected, "mean", 40), "0");
}

#[test]
fn a_nearly_symmetric_group_has_its_tiny_skewness() {
    // To first order the skewness is linear in the distance from symmetry.
    let skewness =
        |eta: &str| Group::binomial(1, 1, eta, "2").unwrap().nearest_f64("skewness").unwrap();
    let (tiny, small) = (skewness("-1.999999999999999999999999"), skewness("-1.999999999"));
    assert!((tiny / small / 1e-15 - 1.0).abs() < 1e-8);
}

#[test]
fn the_corners_of_the_limits_have_answers() {
    for (y, m) in [(0, 1), (1, 1), (300_000_000, 1_000_000_000), (1_000_000_000, 1_000_000_000)] {
        for (eta, spread) in
            [("1000", "1e-12"), ("-1000", "1e-12"), ("1000", "1000"), ("-1000", "1000")]
        {
            let group = Group::binomial(y, m, eta, spread).unwrap();
            assert_eq!(group.prove(&group.quantities(), digits(40)).unwrap().values.len(), 13);
        }
    }
    // Far into the tail the likelihood is `exp(eta + tau^2 / 2)`.
    assert_eq!(text(&Group::binomial(1, 1, "-1000", "1").unwrap(), "log_likelihood", 40), "-999.5");
}

#[test]
fn one_success_has_likelihood_one_half_to_a_thousand_digits() {
    let group = Group::binomial(1, 1, "0", "1").unwrap();
    assert!((real(text(&group, "log_likelihood", 1000)) + real(2).ln()).abs() < real("5e-1001"));
}

#[test]
fn large_binomial_coefficients_follow_pascal_s_ratio() {
    let constant =
        |y| value(&Group::binomial(y, 1_000_000, "0", "1").unwrap(), "binomial_constant");
    assert_close(constant(5001) - constant(5000), (real(995_000) / 5001u32).ln());
}

#[test]
fn a_point_mass_has_no_shape() {
    let group = Group::binomial(1, 2, "0", "0").unwrap();
    let proof = group.prove(&group.quantities(), digits(10)).unwrap();
    assert_eq!((proof.get("skewness"), proof.get("variance").unwrap().is_zero()), (None, true));
    assert_close(value(&group, "log_likelihood_laplace"), -real(2).ln());
}

#[test]
fn a_density_past_the_limit_points_to_its_logarithm() {
    let group = Group::binomial(1, 1, "0", "0.001").unwrap().with_at(vec![exact(5)]).unwrap();
    assert!(
        matches!(group.value("density[5]", digits(5)), Err(Error::Invalid(why)) if why.contains("log_density[5]"))
    );
    assert_eq!(text(&group, "log_density[5]", 3), "-12500000");
}
