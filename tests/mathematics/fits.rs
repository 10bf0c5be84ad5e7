//! Models and fits, on data whose answers are known.

use std::sync::Arc;

use glmm_oracle::glmm::{Fact, Family, Observation};
use glmm_oracle::{Design, Error, Fit, Group, Method, Model, Row};

use super::*;

const METHODS: [Method; 7] = [
    Method::Exact,
    Method::Laplace,
    Method::Agq(7),
    Method::PqlMl,
    Method::PqlReml,
    Method::PqlMass,
    Method::Glm,
];

/// A row's successes, trials and covariates.
type DataRow = (u64, u64, Vec<Exact>);

/// Groups, each repeated so many times. The columns are named `x0`, `x1` and so on.
fn design(groups: &[(usize, Vec<DataRow>)]) -> Arc<Design> {
    let repeated: Vec<_> = groups.iter().flat_map(|(count, rows)| vec![rows; *count]).collect();
    let rows = repeated.iter().enumerate().flat_map(|(group, rows)| {
        rows.iter().map(move |(successes, trials, x)| Observation {
            group,
            successes: *successes,
            trials: *trials,
            offset: 0.into(),
            covariates: x.clone(),
        })
    });
    let columns = (0..repeated[0][0].2.len()).map(|j| format!("x{j}")).collect();
    Arc::new(
        Design::new(columns, (0..repeated.len()).map(|j| j.to_string()).collect(), rows.collect())
            .unwrap(),
    )
}

/// Matched pairs, with counts of the outcomes 00, 01, 10 and 11, and the two values of x.
fn pairs(counts: [usize; 4], x: [&str; 2]) -> Arc<Design> {
    let pair = |outcome: usize| {
        (0..2).map(|i| ((outcome >> (1 - i)) as u64 & 1, 1, vec![exact(1), exact(x[i])])).collect()
    };
    design(&(0..4).map(|outcome| (counts[outcome], pair(outcome))).collect::<Vec<_>>())
}

fn binomials(successes: &[u64], trials: u64) -> Arc<Design> {
    design(&successes.iter().map(|&y| (1, vec![(y, trials, vec![exact(1)])])).collect::<Vec<_>>())
}

fn cause(design: Arc<Design>, method: Method) -> String {
    match Fit::new(design, method).value("beta[x0]", digits(10)) {
        Err(Error::NoEstimate(cause)) => cause,
        other => panic!("{method}: {other:?}"),
    }
}

#[test]
fn matched_pairs_give_the_conditional_estimate() {
    // Three parameters saturate four outcomes, so the slope and its error are the classical ones.
    let fit = Fit::new(pairs([20, 10, 2, 12], ["0", "1"]), Method::Exact);
    assert_close(value(&fit, "beta[x1]"), real(5).ln());
    assert_close(value(&fit, "beta_se[x1]"), real("0.6").sqrt());
    let saturated = [20, 10, 2, 12].map(|count| (real(count) / 44u32).ln() * count);
    assert_close(
        value(&fit, "log_likelihood"),
        saturated.into_iter().fold(real(0), |sum, term| sum + term),
    );
    assert!((real(text(&fit, "beta[x1]", 300)) - real(5).ln()).abs() < real("5e-300"));
}

#[test]
fn shifting_and_scaling_a_covariate_changes_only_its_units() {
    for method in METHODS {
        let fit = |x| Fit::new(pairs([20, 10, 2, 12], x), method);
        let (plain, awkward) =
            (fit(["0", "1"]), fit(["1e-400", "1.000000000000000000000000000001e-400"]));
        for name in ["beta[x1]", "beta_se[x1]"] {
            assert_close(value(&awkward, name) * real("1e-430"), value(&plain, name));
        }
        assert_eq!(text(&awkward, "log_likelihood", 30), text(&plain, "log_likelihood", 30));
    }
}

#[test]
fn a_balanced_design_has_negligible_coefficients() {
    for method in METHODS {
        let fit = Fit::new(pairs([15, 4, 4, 15], ["0", "1"]), method);
        let proof = fit.prove(&fit.quantities(), digits(15)).unwrap();
        assert_eq!(proof.negligible, ["beta[x0]", "beta[x1]"], "{method}");
    }
}

#[test]
fn too_little_spread_gives_the_boundary() {
    for method in [Method::Exact, Method::Laplace, Method::PqlMl, Method::PqlReml] {
        let fit = Fit::new(binomials(&[4, 5, 5, 6], 20), method);
        let proof = fit.prove(&fit.quantities(), digits(20)).unwrap();
        assert_eq!(proof.facts, [("status", Fact::Text("boundary".into()))]);
        assert_eq!((proof.get("tau").unwrap().is_zero(), proof.get("tau_se")), (true, None));
        assert_close(value(&fit, "beta[x0]"), -real(3).ln());
        assert_close(value(&fit, "beta_se[x0]"), real(15).sqrt().recip());
    }
}

#[test]
fn data_without_an_estimate_name_the_cause() {
    let row = |y, m, x: &[i64]| (y, m, x.iter().map(|&x| exact(x)).collect::<Vec<_>>());
    let quasi =
        design(&[(2, vec![row(1, 3, &[1, 0]), row(3, 3, &[1, 1])]), (1, vec![row(2, 3, &[1, 0])])]);
    let complete = design(
        &(-4..5)
            .map(|x| (1, vec![row(u64::from(x > 1), 1, &[1, x]), row(0, 1, &[1, -9])]))
            .collect::<Vec<_>>(),
    );
    let collinear = design(&[(2, vec![row(1, 3, &[1, 0, 2]), row(2, 3, &[1, 1, 5])])]);
    for method in METHODS {
        assert!(
            cause(quasi.clone(), method)
                .starts_with("separation: some outcomes are predicted perfectly by `x1`,")
        );
        assert!(cause(complete.clone(), method).starts_with("separation"));
        assert_eq!(
            cause(collinear.clone(), method),
            "collinear columns: `x2` is a linear combination of `x0`, `x1`"
        );
    }
    assert!(cause(binomials(&[0, 0, 0], 3), Method::Exact).starts_with("separation"));
    assert!(cause(binomials(&[0, 0, 3, 3, 3], 3), Method::Exact).starts_with("tau is infinite"));
    assert!(cause(binomials(&[0, 1, 1], 1), Method::Exact).starts_with("tau is not identified"));
    assert!(
        cause(binomials(&[4, 5, 5, 6], 20), Method::PqlMass).starts_with("tau is not identified")
    );
}

#[test]
fn a_start_selects_the_other_maximum() {
    let fit = || Fit::new(pairs([40, 6, 2, 12], ["0", "1"]), Method::Agq(5));
    let (climbed, other) = (fit(), fit().with_start(exact(15), None).unwrap());
    assert!(value(&climbed, "tau") < 5 && value(&other, "tau") > 10);
    assert!(value(&climbed, "objective") < value(&other, "objective"));
}

#[test]
fn the_model_is_stationary_at_the_fit_and_lower_elsewhere() {
    let data = pairs([20, 10, 2, 12], ["-1", "3"]);
    let fit = Fit::new(data.clone(), Method::Exact);
    let [b0, b1, spread] = ["beta[x0]", "beta[x1]", "tau"].map(|name| exact(text(&fit, name, 50)));
    let at_fit = Model::new(data.clone(), vec![b0, b1], tau(spread)).unwrap();
    for name in ["gradient[beta[x0]]", "gradient[beta[x1]]", "gradient[tau]"] {
        assert_close(value(&at_fit, name), real(0));
    }
    assert_close(value(&at_fit, "log_likelihood"), value(&fit, "log_likelihood"));

    let (beta, spread) = (vec![exact("0.1"), exact("0.5")], exact(2));
    let shortfall = fit.shortfall(&beta, &spread, digits(50)).unwrap().unwrap();
    let elsewhere = Model::new(data, beta, tau(spread)).unwrap();
    assert_close(real(shortfall), value(&fit, "objective") - value(&elsewhere, "log_likelihood"));
}

#[test]
fn a_model_s_derivatives_follow_from_its_group() {
    // With one group and an intercept, the slope is mean / tau^2, and so on by Stein's identity.
    let model = Model::new(binomials(&[2], 7), vec![exact("0.5")], tau(2)).unwrap();
    let group = Group::new(vec![Row::new(2, 7, eta("0.5")).unwrap()], tau(2)).unwrap();
    let (mean, variance) = (value(&group, "mean"), value(&group, "variance"));
    assert_close(value(&model, "gradient[beta[x0]]"), mean.clone() / 4);
    assert_close(value(&model, "hessian[beta[x0],beta[x0]]"), (variance.clone() - 4) / 16);
    assert_close(value(&model, "gradient[tau]"), (mean.square() + variance - 4) / 8);

    // At tau = 0 with p = 1/2: r = -3/2 and W = 7/4.
    let fixed = Model::new(binomials(&[2], 7), vec![exact(0)], tau(0)).unwrap();
    let names = [
        "gradient[beta[x0]]",
        "gradient[tau]",
        "hessian[beta[x0],beta[x0]]",
        "hessian[beta[x0],tau]",
        "hessian[tau,tau]",
    ];
    assert_eq!(names.map(|name| text(&fixed, name, 20)), ["-1.5", "0", "-1.75", "0", "0.5"]);
}

proptest! {
    #![proptest_config(seeded(60))]

    /// Sparse binary data with little spread: the flat profiles on which a search most easily goes astray.
    #[test]
    fn the_exact_fit_is_where_a_long_rule_puts_it(outcomes in prop::collection::vec(prop::collection::vec(prop::bool::weighted(0.35), 3), 30..80)) {
        let rows = |ys: &Vec<bool>| (1, ys.iter().zip(0..).map(|(&y, x)| (y.into(), 1, vec![exact(1), exact(x)])).collect());
        let data = design(&outcomes.iter().map(rows).collect::<Vec<_>>());
        let [by_integral, by_rule] = [Method::Exact, Method::Agq(50)].map(|method| text(&Fit::new(data.clone(), method), "tau", 6));
        prop_assert_eq!(by_integral, by_rule);
    }
}

#[test]
fn a_likelihood_that_levels_off_has_infinite_tau() {
    // Single trials that a probit curve fits better than any logit mixture does.
    let single = |(x, y): (i64, u64)| (1, vec![(y, 1, vec![exact(1), exact(x)])]);
    let data = design(&[(-3, 0), (-2, 0), (-1, 1), (1, 0), (2, 1), (3, 1)].map(single));
    assert!(cause(data, Method::Exact).starts_with("tau is infinite"));
}

fn in_family(family: Family, logit: &Design) -> Arc<Design> {
    let row = |row: &Observation| Observation {
        trials: if family.is_binomial() { row.trials } else { 1 },
        ..row.clone()
    };
    let rows = logit.rows().iter().map(row).collect();
    Arc::new(
        Design::of_family(family, logit.columns().into(), logit.groups().into(), rows).unwrap(),
    )
}

#[test]
fn three_parameters_saturate_matched_pairs_under_any_link() {
    let saturated = [20, 10, 2, 12].map(|count| (real(count) / 44u32).ln() * count);
    for family in [Family::BinomialProbit, Family::BinomialCloglog] {
        let fit = Fit::new(in_family(family, &pairs([20, 10, 2, 12], ["0", "1"])), Method::Exact);
        assert_close(
            value(&fit, "log_likelihood"),
            saturated.iter().fold(real(0), |sum, term| sum + term),
        );
    }
}

#[test]
fn poisson_pairs_give_the_ratio_of_their_totals() {
    let pair =
        |counts: [u64; 2]| (1, (0..2).map(|x| (counts[x], 99, vec![exact(1), exact(x)])).collect());
    let data =
        in_family(Family::PoissonLog, &design(&[[0, 1], [9, 20], [2, 2], [1, 13]].map(pair)));
    for method in METHODS.into_iter().filter(|&method| method != Method::PqlMass) {
        let fit = Fit::new(data.clone(), method);
        assert_close(value(&fit, "beta[x1]"), real(3).ln());
        assert_close(value(&fit, "beta_se[x1]"), real(3).recip());
    }
}

#[test]
fn a_saturated_glm_has_the_delta_method_s_error() {
    // One row of each x fits p = 1/4 exactly at x = 0, where the variance of eta is p q / (m p'^2).
    let rows =
        [(1, vec![(2, 8, vec![exact(1), exact(0)])]), (1, vec![(5, 8, vec![exact(1), exact(1)])])];
    let fit = Fit::new(in_family(Family::BinomialCloglog, &design(&rows)), Method::Glm);
    let rate = -real(0.75).ln();
    assert_close(value(&fit, "beta[x0]"), rate.clone().ln());
    assert_close(value(&fit, "beta_se[x0]"), real(24).sqrt().recip() / rate);
}

#[test]
fn each_family_has_its_own_causes() {
    let row = |y, m, x: i64| (y, m, vec![exact(1), exact(x)]);
    let one_sided = |y| design(&[(2, vec![row(1, 3, 0), row(y, 3, 1)]), (1, vec![row(2, 3, 0)])]);
    for &family in Family::ALL {
        assert!(
            cause(in_family(family, &one_sided(0)), Method::Exact).starts_with("separation"),
            "{family}"
        );
        let all_successes =
            Fit::new(in_family(family, &one_sided(3)), Method::Glm).value("beta[x1]", digits(9));
        assert_eq!(all_successes.is_err(), family.is_binomial(), "{family}");
    }
    let singles = design(
        &[(-3, 0), (-2, 1), (-1, 0), (1, 0), (2, 1), (3, 1)].map(|(x, y)| (1, vec![row(y, 1, x)])),
    );
    assert!(
        cause(in_family(Family::BinomialProbit, &singles), Method::Exact)
            .starts_with("tau is not identified")
    );
    // Counts of 0 and 1 are less spread than a Poisson's, so they do have an estimate.
    let counts = Fit::new(in_family(Family::PoissonLog, &binomials(&[0, 1, 1], 1)), Method::Exact);
    assert_eq!(text(&counts, "tau", 9), "0");
}

#[test]
fn a_large_offset_is_absorbed_or_else_named() {
    let fit = |offset: i64| {
        let row = |(group, successes)| Observation {
            group,
            successes,
            trials: 1,
            offset: exact(offset * (1 + group as i64 / 2)),
            covariates: vec![exact(1)],
        };
        let names = |count| (0..count).map(|name: u32| format!("x{name}")).collect();
        let design = Design::of_family(
            Family::PoissonLog,
            names(1),
            names(3),
            [(0, 2), (1, 0), (2, 5)].map(row).into(),
        );
        Fit::new(design.unwrap().into(), Method::Glm)
    };
    // The means add up to the counts.
    assert_close(
        value(&fit(100), "beta[x0]"),
        (real(7) / (real(100).exp() * 2u8 + real(200).exp())).ln(),
    );
    let why = fit(10_000_000).value("beta[x0]", digits(9)).unwrap_err().to_string();
    assert!(why.contains("offset(log(exposure))"), "{why}");
}
