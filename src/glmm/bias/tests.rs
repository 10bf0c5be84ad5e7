//! One cluster for each class of outcomes against one for each outcome.

use super::*;
use crate::glmm::estimation::Pooled;
use crate::glmm::{Design, Group, Observation, Row};
use crate::numeric::Ball;
use crate::numeric::tests::covers;

const X: [i64; 3] = [0, 0, 1];
const TRIALS: u64 = 2;

fn spread() -> Spread {
    Spread::tau(2.into()).unwrap()
}

/// All 27 outcomes, each weighted by its likelihood under `eta = x - 1`.
fn enumerated(family: Family, method: Method) -> Estimator {
    let successes = |outcome: usize, row: usize| (outcome / 3usize.pow(row as u32) % 3) as u64;
    let observation = |at: usize| Observation {
        group: at / 3,
        successes: successes(at / 3, at % 3),
        trials: TRIALS,
        offset: 0.into(),
        covariates: vec![1.into(), X[at % 3].into()],
    };
    let names = |count: usize| (0..count).map(|name| name.to_string()).collect();
    let (covariates, pooled) =
        Pooled::of(&Design::new(names(2), names(27), (0..81).map(observation).collect()).unwrap());
    let weighted = move |precision: u32| {
        let mut clusters = pooled.groups(precision);
        clusters.iter_mut().for_each(|cluster| cluster.weight = Ball::integer(0, precision));
        for (outcome, &place) in pooled.place_of.iter().enumerate() {
            let row = |i: usize| {
                Row::new(successes(outcome, i), TRIALS, Predictor::eta((X[i] - 1).into()).unwrap())
                    .unwrap()
            };
            let group = Group::of_family(family, (0..3).map(row).collect(), spread()).unwrap();
            let log_likelihood =
                group.enclose(&["log_likelihood"], precision).unwrap().remove(0).unwrap();
            clusters[place].weight +=
                &(log_likelihood.to_ball(precision).into_owned().exp() * 1000);
        }
        clusters
    };
    Estimator::new(Ok(System {
        family,
        method,
        covariates,
        groups: Box::new(weighted),
        most_trials: 3 * TRIALS,
        footprint: Footprint::default(),
    }))
}

#[test]
fn classes_stand_for_all_their_outcomes() {
    let methods = [
        Method::Exact,
        Method::Laplace,
        Method::LaplaceFisher,
        Method::Agq(5),
        Method::PqlMl,
        Method::PqlMass,
        Method::Glm,
    ];
    let links = Family::ALL.iter().filter(|family| family.is_binomial());
    for (family, method) in links.flat_map(|&family| methods.map(|method| (family, method))) {
        let cluster = Cluster { x: X.map(Exact::from).into(), trials: TRIALS, weight: 1.into() };
        let estimators = [
            Bias::of_family(family, vec![cluster], (-1).into(), 1.into(), spread(), method)
                .unwrap()
                .estimator,
            enumerated(family, method),
        ];
        let [by_total, by_outcome] = estimators.each_ref().map(|estimator| {
            let estimate = estimator.estimate(120).unwrap().unwrap();
            [
                estimate.beta(0),
                estimate.beta(1),
                estimate.tau().to_ball(64).into_owned(),
                estimate.sigma(),
            ]
        });
        for (a, b) in by_total.iter().zip(&by_outcome) {
            assert!(covers(a, b) && (a - b).magnitude().log2_ceiling() < -100, "{family} {method}");
        }
    }
}
