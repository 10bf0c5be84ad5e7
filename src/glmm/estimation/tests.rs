//! Every system's derivatives against differences, and its enclosures at low effort.

use super::pql::Variant;
use super::{Covariates, Equations, Need, Parameters, Pooled, Sample};
use crate::catalogue::Family;
use crate::glmm::density::Curvature;
use crate::glmm::{Design, Observation};
use crate::numeric::tests::covers;
use crate::numeric::{Ball, Bound};

const PRECISION: u32 = 319;
const BITS: u32 = 250;
const SYSTEMS: [Equations; 8] = [
    Equations::Exact,
    Equations::Agq(1, Curvature::Observed),
    Equations::Agq(4, Curvature::Observed),
    Equations::Agq(1, Curvature::Expected),
    Equations::Agq(2, Curvature::Expected),
    Equations::Pql(Variant::Ml),
    Equations::Pql(Variant::Reml),
    Equations::Pql(Variant::Mass),
];

/// Runs a check on the data in each family.
fn in_each_family(check: fn(&Sample<Ball>)) {
    for &family in Family::ALL {
        let (covariates, pooled) = data(family);
        check(&Sample { family, covariates: &covariates, groups: &pooled.groups(PRECISION) });
    }
}

/// Groups of one, two and six rows, so that both local bases are used, with a signed column.
fn data(family: Family) -> (Covariates, Pooled) {
    let rows = [
        (0, 40, 90, 2),
        (1, 0, 1, -3),
        (1, 1, 1, 0),
        (2, 1, 3, -2),
        (2, 0, 1, 1),
        (2, 2, 2, 0),
        (2, 1, 1, 5),
        (2, 0, 2, 4),
        (2, 2, 3, 4),
    ];
    let row = |(i, (group, successes, trials, x)): (usize, (usize, u64, u64, i64))| Observation {
        group,
        successes,
        trials: if family.is_binomial() { trials } else { 1 },
        offset: format!("{group}/7").parse().unwrap(),
        covariates: vec![1.into(), x.into(), u64::from(i % 3 == 0).into()],
    };
    let names = |names: [&str; 3]| names.map(String::from).to_vec();
    Pooled::of(
        &Design::of_family(
            family,
            names(["one", "x", "z"]),
            names(["a", "b", "c"]),
            rows.into_iter().enumerate().map(row).collect(),
        )
        .unwrap(),
    )
}

fn parameters() -> Parameters<Ball> {
    Parameters::with_spread(vec![-1.5, 2.25, 0.75], 1.25).map(|&x| Ball::dyadic(x, PRECISION))
}

#[test]
fn derivatives_match_central_differences() {
    in_each_family(|sample| {
        let step = Ball::dyadic(2f64.powi(-80), PRECISION);
        let near = |a: Ball, b: &Ball| (a - b).magnitude().log2_ceiling() < -130;
        for system in SYSTEMS {
            let here = system.evaluate(sample, &parameters(), Need::Information, BITS);
            for j in 0..4 {
                let [ahead, behind] = [1, -1].map(|sign| {
                    let mut point = parameters();
                    point[j] += &(&step * sign);
                    system.evaluate(sample, &point, Need::Equations, BITS)
                });
                if system.is_likelihood() || j < 3 {
                    assert!(
                        near((ahead.objective - behind.objective) / &step / 2, &here.equations[j]),
                        "{system:?} {j}"
                    );
                }
                for (i, (ahead, behind)) in
                    ahead.equations.iter().zip(behind.equations.iter()).enumerate()
                {
                    assert!(
                        near((behind - ahead) / &step / 2, &here.information[(i, j)]),
                        "{system:?} {i} {j}"
                    );
                }
            }
        }
    });
}

#[test]
fn low_effort_and_a_box_still_enclose_each_corner() {
    in_each_family(|sample| {
        for system in SYSTEMS {
            for (radius, bits) in [(-200, 8), (-200, 20), (-40, 120)] {
                let wide = parameters().map(|x| x.clone().widened(Bound::power_of_two(radius)));
                let wide = system.evaluate(sample, &wide, Need::Information, bits);
                for corner in [0b0000, 0b0110, 0b1111] {
                    let shift = |j: usize| {
                        Ball::dyadic(2f64.powi(radius as i32), PRECISION)
                            * (((corner >> j) & 1) * 2 - 1)
                    };
                    let point = parameters().each(|j| &parameters()[j] + shift(j));
                    let truth = system.evaluate(sample, &point, Need::Information, BITS);
                    assert!(covers(&wide.objective, &truth.objective), "{system:?}");
                    for i in 0..4 {
                        assert!(covers(&wide.equations[i], &truth.equations[i]), "{system:?} {i}");
                        assert!(
                            (0..4).all(|j| covers(
                                &wide.information[(i, j)],
                                &truth.information[(i, j)]
                            )),
                            "{system:?} {i}"
                        );
                    }
                }
            }
        }
    });
}

#[test]
fn every_likelihood_leaves_the_boundary_with_the_slope_claimed() {
    in_each_family(|sample| {
        let at = |system: Equations, tau: f64| {
            let point =
                Parameters::with_spread(parameters().coefficients, Ball::dyadic(tau, PRECISION));
            system.evaluate(sample, &point, Need::Equations, BITS).equations[3].rough()
        };
        for system in &SYSTEMS[..5] {
            assert!(
                (at(*system, 1e-9) / 1e-9 / at(*system, 0.0) - 1.0).abs() < 1e-12,
                "{system:?}"
            );
        }
    });
}
