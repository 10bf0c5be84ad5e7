//! The probit, the cloglog and the Poisson, against identities and closed forms.

use glmm_oracle::glmm::{Fact, Family};
use glmm_oracle::{Error, Group, Marginal, Row, Working};

use super::*;

const PROBIT: Family = Family::BinomialProbit;
const CLOGLOG: Family = Family::BinomialCloglog;
const POISSON: Family = Family::PoissonLog;

type Rows = Vec<(u64, u64, f64)>;

fn rows() -> impl Strategy<Value = Rows> {
    let row = (prop_oneof![1..4u64, 1..60u64], sixteenths(-80, 48))
        .prop_flat_map(|(m, eta)| (0..=m, Just(m), Just(eta)));
    prop::collection::vec(row, 1..4)
}

fn spread() -> impl Strategy<Value = f64> {
    prop_oneof![sixteenths(1, 80), sixteenths(80, 1600)]
}

fn family() -> impl Strategy<Value = Family> {
    prop::sample::select(vec![PROBIT, CLOGLOG, POISSON])
}

fn link() -> impl Strategy<Value = Family> {
    prop::sample::select(vec![PROBIT, CLOGLOG])
}

fn row(family: Family, (y, m, e): (u64, u64, f64)) -> Row {
    if family == POISSON { Row::count(y, eta(e)) } else { Row::new(y, m, eta(e)) }.unwrap()
}

fn group(family: Family, rows: &[(u64, u64, f64)], spread: f64) -> Group {
    Group::of_family(family, rows.iter().map(|&own| row(family, own)).collect(), tau(spread))
        .unwrap()
}

fn marginal(family: Family, e: impl ToString, spread: impl ToString) -> Marginal {
    Marginal::of_family(family, eta(e), tau(spread)).unwrap()
}

/// Every value, with both curvatures.
fn all_values(group: Group) -> Vec<(String, glmm_oracle::Decimal)> {
    let group = group.with_agq(vec![7]).unwrap();
    let fisher = [
        "laplace_variance_fisher",
        "log_likelihood_laplace_fisher",
        "log_likelihood_agq_fisher[7]",
    ];
    let names: Vec<_> = group.quantities().into_iter().chain(fisher.map(String::from)).collect();
    group.prove(&names, digits(30)).unwrap().values
}

fn normal(x: Float) -> Float {
    Float::with_val(300, -x / real(2).sqrt()).erfc() / 2
}

fn density(x: Float) -> Float {
    (-x.square() / 2u8).exp() / (Float::with_val(4000, rug::float::Constant::Pi) * 2u8).sqrt()
}

/// The conditional mean at `u`, and its slope there.
fn curve(family: Family, u: Float) -> [Float; 2] {
    match family {
        PROBIT => [normal(u.clone()), density(u)],
        CLOGLOG => [-(-u.clone().exp()).exp_m1(), (u.clone() - u.exp()).exp()],
        _ => [u.clone().exp(), u.exp()],
    }
}

proptest! {
    #![proptest_config(seeded(48))]

    #[test]
    fn the_log_density_is_strictly_concave_with_one_mode(family in family(), rows in rows(), spread in spread(), at in sixteenths(-160, 40)) {
        let group = group(family, &rows, spread).with_at(vec![exact(at)]).unwrap();
        let get = |stem: &str| group.nearest_f64(&format!("{stem}[{}]", exact(at))).unwrap();
        prop_assert!(get("curvature") <= -0.999_999 / (spread * spread));
        prop_assert_eq!(get("score").partial_cmp(&0.0).unwrap(), group.compare("mode", &exact(at)).unwrap());
    }

    #[test]
    fn each_derivative_is_the_slope_of_the_one_before(family in family(), rows in rows(), at in -32..32) {
        let point = |offset: i32| Exact::from(rug::Rational::from((at, 16)) + (rug::Rational::from(offset) >> 90u32));
        let group = group(family, &rows, 1.5).with_at([-1, 0, 1].map(point).into()).unwrap();
        let get = |stem: &str, offset| real(text(&group, &format!("{stem}[{}]", point(offset).label()), 80));
        for pair in ["log_density", "score", "curvature", "third_derivative"].windows(2) {
            assert_close((get(pair[0], 1) - get(pair[0], -1)) << 89u32, get(pair[1], 0));
        }
    }

    #[test]
    fn the_probit_reflects(rows in rows(), spread in spread()) {
        let mirrored: Rows = rows.iter().map(|&(y, m, eta)| (m - y, m, -eta)).collect();
        let [a, b] = [&rows, &mirrored].map(|rows| all_values(group(PROBIT, rows, spread)));
        for ((name, a), (_, b)) in a.into_iter().zip(b) {
            let odd = ["mode", "mean", "mean_minus_mode", "skewness", "third_derivative"].contains(&name.as_str());
            prop_assert_eq!(a, if odd { -b } else { b }, "{}", name);
        }
    }

    #[test]
    fn one_probit_success_is_skew_normal(e in sixteenths(-640, 160), spread in spread()) {
        let (one, root) = (group(PROBIT, &[(1, 1, e)], spread), (real(spread).square() + 1u8).sqrt());
        let x = real(e) / &root;
        assert_close(value(&one, "log_likelihood"), normal(x.clone()).ln());
        assert_close(value(&one, "mean"), real(spread).square() / &root * density(x.clone()) / normal(x.clone()));
        let averaged = marginal(PROBIT, e, spread);
        assert_close(value(&averaged, "marginal_probability") / normal(x.clone()), real(1));
        assert_close(value(&averaged, "marginal_logit"), x);
        assert_close(value(&averaged, "slope_factor"), root.recip());
    }

    #[test]
    fn the_poisson_marginal_is_lognormal(e in sixteenths(-640, 640), spread in spread()) {
        let (averaged, variance) = (marginal(POISSON, e, spread), real(spread).square());
        let mean = (variance.clone() / 2u8 + e).exp();
        assert_close(value(&averaged, "marginal_probability") / &mean, real(1));
        assert_close(value(&averaged, "probability_variance") / mean.square() / variance.clone().exp_m1(), real(1));
        assert_close(value(&averaged, "shift"), variance / 2);
    }

    #[test]
    fn a_count_tilts_the_prior(y in 0..40u64, e in sixteenths(-96, 48), spread in sixteenths(1, 64)) {
        let likelihood = |y, e| value(&group(POISSON, &[(y, 1, e)], spread), "log_likelihood");
        let variance = spread * spread;
        assert_close(likelihood(y + 1, e) + real(y + 1).ln(), likelihood(y, e + variance) + e + variance / 2.0);
    }

    #[test]
    fn averaging_over_outcomes_gives_back_the_prior(family in link(), m in 1..6u64, e in sixteenths(-96, 48), spread in spread()) {
        let mut sums = [real(0), real(0), real(0), real(0), real(0)];
        for y in 0..=m {
            let group = group(family, &[(y, m, e)], spread);
            let (chance, mean) = (value(&group, "log_likelihood").exp(), value(&group, "mean"));
            let terms = [real(1), mean.clone(), mean.square() + value(&group, "variance"), real(y), real(y * y - y)];
            sums.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term * &chance);
        }
        let averaged = marginal(family, e, spread);
        let p = value(&averaged, "marginal_probability");
        let pairs = (value(&averaged, "probability_variance") + p.clone().square()) * (m * m - m);
        for (sum, truth) in sums.into_iter().zip([real(1), real(0), real(spread).square(), p * m, pairs]) {
            assert_close(sum, truth);
        }
    }

    #[test]
    fn a_cloglog_failure_is_a_poisson_zero(etas in prop::collection::vec(sixteenths(-640, 640), 1..4), spread in spread()) {
        let rows: Rows = etas.iter().map(|&eta| (0, 1, eta)).collect();
        let [a, b] = [CLOGLOG, POISSON].map(|family| all_values(group(family, &rows, spread)));
        for (a, b) in a.iter().zip(&b).filter(|((name, _), _)| !name.contains("fisher")) {
            prop_assert_eq!(a, b);
        }
    }

    #[test]
    fn fisher_s_weight_is_the_mean_of_the_observed_one(family in link(), e in sixteenths(-64, 32), spread in sixteenths(1, 48)) {
        let at_zero = |y| group(family, &[(y, 1, e)], 1.0).with_at(vec![exact(0)]).unwrap();
        let observed = |y| -value(&at_zero(y), "curvature[0]") - 1u8;
        let working = Working::of_family(family, row(family, (1, 1, e))).unwrap();
        let p = value(&working, "probability");
        assert_close(observed(1) * &p + observed(0) * (1u8 - p), value(&working, "weight"));

        let seen = group(family, &[(2, 5, e)], spread);
        let [p, slope] = curve(family, value(&seen, "mode") + e);
        let information = slope.square() * 5u8 / &p / (1u8 - p) + real(spread).square().recip();
        let ratio = information.clone() * value(&seen, "laplace_variance");
        assert_close(value(&seen, "laplace_variance_fisher"), information.recip());
        assert_close(value(&seen, "log_likelihood_laplace") - ratio.ln() / 2, value(&seen, "log_likelihood_laplace_fisher"));
    }

    #[test]
    fn the_working_response_follows_the_tangent(family in family(), y in 0..=4u64, e in sixteenths(-80, 40)) {
        let working = Working::of_family(family, row(family, (y, 4, e))).unwrap();
        let ([mean, slope], m) = (curve(family, real(e)), if family == POISSON { 1 } else { 4 });
        assert_close(value(&working, "response"), (real(y) / m - mean) / slope + e);
        assert_close(value(&working, "response_variance") * value(&working, "weight"), real(1));
    }

    #[test]
    fn halving_tau_shrinks_each_taylor_error_by_its_order(family in family(), e in sixteenths(-48, 32), order in (0..6u32).prop_map(|half| 2 * half)) {
        let [wide, narrow] = ["2e-6", "1e-6"].map(|spread| marginal(family, e + 1.0 / 64.0, spread).with_orders(vec![order]).unwrap());
        let series_error = |m: &Marginal| real(text(m, &format!("taylor_probability[{order}]"), 110)) - real(text(m, "marginal_probability", 110));
        prop_assert!(((series_error(&wide) / series_error(&narrow)).to_f64() / 2f64.powi(order as i32 + 2) - 1.0).abs() < 1e-5);
        let stems = if family == POISSON { &["probability"][..] } else { &["probability", "shift", "slope_factor"] };
        for name in stems.iter().map(|stem| format!("taylor_{stem}_error")) {
            prop_assert!(((value(&wide, &name) / value(&narrow, &name)).to_f64() - 16.0).abs() < 1e-4, "{name}");
        }
    }
}

#[test]
fn counts_have_probabilities_that_sum_to_one() {
    let chance = |y| value(&group(POISSON, &[(y, 1, -1.0)], 0.125), "log_likelihood").exp();
    assert_close((0..40).map(chance).fold(real(0), |sum, chance| sum + chance), real(1));
}

#[test]
fn exact_zeros_and_ties_are_settled() {
    let by_probability = |family, rows: &[(u64, u64, &str)]| {
        let row = |&(y, m, p): &(u64, u64, &str)| {
            Row::new(y, m, Predictor::probability(exact(p)).unwrap()).unwrap()
        };
        Group::of_family(family, rows.iter().map(row).collect(), tau(1)).unwrap()
    };
    for level in [
        by_probability(PROBIT, &[(1, 2, "0.25"), (4, 6, "0.75"), (1, 2, "0.5")]),
        by_probability(CLOGLOG, &[(1, 2, "0.5"), (1, 5, "0.2")]),
        group(POISSON, &[(1, 1, 0.0)], 3.0),
    ] {
        assert_eq!(text(&level, "mode", 30), "0");
    }
    let at = Predictor::probability(exact("0.9")).unwrap();
    let flattened = Marginal::of_family(PROBIT, at, Spread::tau2(exact(2)).unwrap()).unwrap();
    assert_eq!(text(&flattened, "taylor_logit", 30), "0");
    // The mode is 1/4, and the probit's slope factor 0.28, whose product with 12.5 is 3.5.
    assert_eq!(text(&group(POISSON, &[(2, 1, -0.25)], 0.5), "mode", 1), "0.2");
    assert_eq!(text(&marginal(PROBIT, "12.5", "24/7"), "marginal_logit", 1), "4");
}

#[test]
fn only_mirrored_probit_rows_are_symmetric() {
    let is_symmetric = |group: Group| {
        let proof = group.prove(&["skewness".into()], digits(20)).unwrap();
        assert_eq!(proof.facts[0].1, Fact::Flag(proof.get("skewness").unwrap().is_zero()));
        proof.facts[0].1 == Fact::Flag(true)
    };
    assert!(is_symmetric(group(PROBIT, &[(1, 3, 1.0), (2, 3, -1.0), (1, 2, 0.0)], 2.0)));
    assert!(!is_symmetric(group(PROBIT, &[(1, 3, 1.5), (2, 3, -0.5)], 2.0)));
    assert!(!is_symmetric(group(CLOGLOG, &[(1, 2, 0.0)], 2.0)));
    // The probit of 0.975, to 25 digits.
    let near = Row::new(0, 1, eta("-1.959963984540054235524594")).unwrap();
    let rows = vec![near, Row::new(1, 1, Predictor::probability(exact("0.975")).unwrap()).unwrap()];
    assert!(!is_symmetric(Group::of_family(PROBIT, rows, tau(1)).unwrap()));
}

#[test]
fn the_cloglog_s_upper_tail_is_written_until_it_vanishes() {
    let proof = |e| {
        group(CLOGLOG, &[(1, 1, e)], 0.0).prove(&["log_likelihood".into()], digits(20)).unwrap()
    };
    let written = real(proof(6.75).get("log_likelihood").unwrap());
    assert!((written / (-real(6.75).exp()).exp() + 1u8).abs() < 1e-19);
    assert_eq!(proof(7.0).negligible, ["log_likelihood"]);

    let working = |y| Working::of_family(CLOGLOG, row(CLOGLOG, (y, 2, 40.0))).unwrap();
    assert_close(value(&working(2), "response"), real(-40).exp() + 40);
    assert!(matches!(working(1).value("response", digits(9)), Err(Error::Invalid(_))));
}

#[test]
fn a_rule_whose_nodes_are_all_far_down_has_a_value() {
    // Fisher's weights vanish, so the two nodes are at +-tau, where each of 10^9 trials has Phi(-45) and Phi(-35).
    let torn =
        group(PROBIT, &[(1_000_000_000, 1_000_000_000, -40.0), (0, 1_000_000_000, 40.0)], 5.0);
    let truth = (normal(real(-45)) * normal(real(-35))).ln() * 1e9;
    assert_close(value(&torn.with_agq(vec![2]).unwrap(), "log_likelihood_agq_fisher[2]"), truth);
}

#[test]
fn the_corners_of_the_limits_are_proved() {
    const MOST: u64 = 1_000_000_000;
    for family in [PROBIT, CLOGLOG, POISSON] {
        for (y, e, spread) in
            [(3, 50.0, 1e-12), (MOST, -50.0, 1000.0), (0, 50.0, 1000.0), (MOST - 1, 40.0, 100.0)]
        {
            let group = group(family, &[(y, MOST, e)], spread);
            assert!(value(&group, "variance") < real(spread).square(), "{family} {y}");
        }
        let past = Marginal::of_family(family, eta("50.5"), tau(1)).unwrap_err().to_string();
        assert!(past.contains("|eta| <= 50"), "{past}");
    }
    assert!(Group::of_family(POISSON, vec![row(PROBIT, (1, 1, 0.0))], tau(1)).is_err());
    assert!(Group::new(vec![row(POISSON, (1, 1, 0.0))], tau(1)).is_err());
}
