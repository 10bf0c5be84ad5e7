//! Large-sample limits.

use glmm_oracle::glmm::Cluster;
use glmm_oracle::{Bias, Method};

use super::*;

fn cluster(x: &[f64], trials: u64, weight: u64) -> Cluster {
    Cluster { x: x.iter().map(exact).collect(), trials, weight: weight.into() }
}

proptest! {
    #![proptest_config(seeded(12))]

    #[test]
    fn maximum_likelihood_has_no_bias(
        extra in prop::collection::vec(sixteenths(-32, 32), 0..3),
        trials in 1..4u64,
        (beta0, beta1, spread) in (sixteenths(-60, 60), sixteenths(-24, 24), sixteenths(1, 48)),
    ) {
        let clusters = vec![cluster(&[&[0.0, 1.0], &extra[..]].concat(), trials, 2), cluster(&[0.5], 3, 1)];
        let bias = Bias::new(clusters, exact(beta0), exact(beta1), tau(spread), Method::Exact).unwrap();
        let proof = bias.prove(&bias.quantities(), digits(10)).unwrap();
        for (name, truth) in [("beta0", beta0), ("beta1", beta1), ("tau", spread)] {
            prop_assert_eq!(proof.get(name).unwrap().to_exact(), exact(truth));
            prop_assert!(proof.negligible.contains(&format!("{name}_bias")), "{name}");
        }
    }
}

#[test]
fn the_search_finds_small_and_large_tau_and_rare_events() {
    for beta0 in ["-7", "-1", "3"] {
        for spread in ["0.0001", "0.01", "0.3", "1", "4", "30"] {
            let bias = |method| {
                Bias::new(
                    vec![cluster(&[0.0, 1.0], 1, 1)],
                    exact(beta0),
                    exact(1),
                    tau(spread),
                    method,
                )
                .unwrap()
            };
            assert_eq!(text(&bias(Method::Exact), "tau", 8), spread, "at {beta0}");
        }
    }
}

#[test]
fn every_method_has_a_limit_when_tau_is_small() {
    for method in [Method::Laplace, Method::Agq(5), Method::PqlMl] {
        for spread in [1e-4, 1e-3, 0.03] {
            let bias = Bias::new(
                vec![cluster(&[0.0, 1.0], 1, 1)],
                exact(-1),
                exact(1),
                tau(spread),
                method,
            )
            .unwrap();
            let share = bias.nearest_f64("tau").unwrap() / spread;
            assert!((0.5..1.01).contains(&share), "{method} at {spread}: {share}");
        }
    }
}

#[test]
fn ignoring_the_groups_gives_the_marginal_logits() {
    let bias =
        Bias::new(vec![cluster(&[0.0, 1.0], 1, 1)], exact(-1), exact(3), tau(2), Method::Glm)
            .unwrap();
    let logit = |e: i32| value(&glmm_oracle::Marginal::new(eta(e), tau(2)), "marginal_logit");
    assert_close(value(&bias, "beta0"), logit(-1));
    assert_close(value(&bias, "beta1_bias"), logit(2) - logit(-1) - 3);
}
