//! A sample's log-likelihood with its gradient and Hessian: the weighted sum of its groups'.

use super::group_likelihood::{Rule, log_likelihood};
use super::local_basis::LocalBasis;
use super::{Arithmetic, Evaluation, Need, Parameters, Sample};
use crate::glmm::density::{Curvature, Quadrature};
use crate::numeric::{Jet, Matrix, Real, Sparse, gauss_hermite};

/// Adds a group's jet, times its weight, to the sums over all parameters. Only the information's lower
/// triangle is filled.
fn add_lifted<T: Real>(sums: &mut Evaluation<T>, jet: &Jet<T>, lift: &[Sparse<T>], weight: &T) {
    sums.objective.add_product(weight, &jet.value);
    for (a, row) in lift.iter().enumerate() {
        if let Some(slope) = jet.first(a) {
            let slope = slope.times(weight);
            row.iter().for_each(|(j, x)| sums.equations[*j].add_product(&slope, x));
        }
        for (b, other) in lift.iter().enumerate() {
            let Some(entry) = jet.second(a, b) else { continue };
            let entry = -entry.times(weight);
            for (j, x) in row {
                let scaled = entry.times(x);
                for (k, y) in other.iter().filter(|(k, _)| k <= j) {
                    sums.information[(*j, *k)].add_product(&scaled, y);
                }
            }
        }
    }
}

/// The sample's log-likelihood by the rule with this many points and this curvature, or exactly.
pub(super) fn evaluate<T: Arithmetic>(
    family: impl Quadrature,
    sample: &Sample<T>,
    parameters: &Parameters<T>,
    rule: Option<(u32, Curvature)>,
    need: Need,
    bits: u32,
) -> Evaluation<T> {
    let tau = parameters.spread();
    let (zero, one) = (tau.int(0), tau.int(1));
    let rule = rule.map(|(points, curvature)| Rule {
        nodes: gauss_hermite(points, tau.precision()),
        curvature,
    });
    let size = if need == Need::Information { parameters.len() } else { 0 };
    let mut total = sample.sum(
        || Evaluation {
            objective: zero.clone(),
            equations: parameters.map(|_| zero.clone()),
            information: Matrix::from_fn(size, |_, _| zero.clone()),
            dispersion: one.clone(),
        },
        |sums, group| {
            let kernel = sample.kernel(family, group, &parameters.coefficients, tau.times(tau));
            let mut basis = LocalBasis::of(sample.covariates, group, &one);
            let jet = log_likelihood(&kernel, &basis, tau, rule.as_ref(), need as usize, bits);
            basis.lift.push(vec![(parameters.spread_index(), one.clone())]);
            add_lifted(sums, &jet, &basis.lift, &group.weight);
        },
        |a, b| Evaluation {
            objective: a.objective + b.objective,
            equations: a.equations.each(|j| a.equations[j].clone() + &b.equations[j]),
            information: Matrix::from_fn(a.information.size(), |i, j| {
                a.information[(i, j)].clone() + &b.information[(i, j)]
            }),
            dispersion: a.dispersion,
        },
    );
    let lower = &total.information;
    total.information = Matrix::from_fn(lower.size(), |i, j| lower[(i.max(j), i.min(j))].clone());
    total
}
