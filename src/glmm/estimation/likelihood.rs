//! The log-likelihood with its gradient and Hessian: exactly, or by a Gauss-Hermite rule.
//!
//! With nodes at `b = c + s z`, a cluster's log-likelihood is, up to a constant,
//!
//! ```text
//! log(s / tau) - c^2 / (2 tau^2) + log sum over z of weight(z) exp(lambda(z))
//! lambda(z) = sum_i [ y_i u_i - m_i log(1 + e^u_i) ] - z c s / tau^2 - z^2 s^2 / (2 tau^2),   u_i = eta_i + c + s z
//! ```
//!
//! A Gauss-Hermite rule has `c` at the mode and `s` from the curvature, both moving with the
//! parameters. The exact integral is the same for every `c` and `s`, so there they are constants,
//! or multiples of tau.
//!
//! The logarithm of a sum of exponentials has gradient `E lambda'` and Hessian `E lambda'' + Cov
//! lambda'`. That gives its derivatives in a few arguments, and jets carry them to the parameters.

use super::equations::{Arithmetic, Evaluation};
use super::moments::{Moments, Plan};
use super::{Cluster, Covariates, Need, Sample};
use crate::glmm::conditional::prior_height;
use crate::glmm::logit::{Kernel, ModeJets};
use crate::numeric::{Jet, Matrix, Node, Real, Sparse, gauss_hermite};

/// A cluster's predictors in as few *local coefficients* as possible: `eta = offset + L gamma`,
/// where `gamma = lift theta`.
struct LocalBasis<T> {
    /// The rows of `L`. Every loading is within `(0, 3/2)`.
    loadings: Vec<Sparse<T>>,
    lift: Vec<Sparse<T>>,
    /// The loadings of this many first coefficients add up to 1 in every row.
    intercepts: usize,
}

impl<T: Real> LocalBasis<T> {
    /// Either one coefficient for each row, or an intercept and one for each column that varies
    /// within the cluster. A column with negative entries is raised by 1.
    fn of(covariates: &Covariates, cluster: &Cluster<T>, one: &T) -> Self {
        let precision = one.precision();
        let patterns: Vec<_> =
            cluster.cells.iter().map(|cell| &covariates.patterns[cell.pattern]).collect();
        let varies = |&column: &usize| {
            let entry = |row: usize| patterns[row].entry(column).map(|x| &x.unscaled);
            (1..patterns.len()).any(|row| entry(row) != entry(0))
        };
        let varying: Vec<usize> = (0..covariates.columns()).filter(varies).collect();
        if patterns.len() <= varying.len() + 1 {
            return Self {
                loadings: (0..patterns.len()).map(|row| vec![(row, one.clone())]).collect(),
                lift: patterns.iter().map(|pattern| pattern.entries_as(precision)).collect(),
                intercepts: patterns.len(),
            };
        }
        let mut shared = patterns[0].entries_as(precision);
        shared.retain(|(column, _)| !varying.contains(column));
        shared.extend(
            varying
                .iter()
                .filter(|&&column| covariates.signed[column])
                .map(|&column| (column, -one.clone())),
        );
        let loadings = patterns.iter().map(|pattern| {
            let loading = |(&column, a): (&usize, usize)| {
                let x = pattern.entry(column).map(|x| T::constant(x, precision));
                let raised = if covariates.signed[column] {
                    x.map_or_else(|| one.clone(), |x| x + one)
                } else {
                    x?
                };
                Some((a, raised))
            };
            [(0, one.clone())]
                .into_iter()
                .chain(varying.iter().zip(1..).filter_map(loading))
                .collect()
        });
        let lift =
            [shared].into_iter().chain(varying.iter().map(|&column| vec![(column, one.clone())]));
        Self { loadings: loadings.collect(), lift: lift.collect(), intercepts: 1 }
    }

    fn plan(&self, kernel: &Kernel<T>, moving: bool, order: usize) -> Plan<T> {
        let loads = self.loadings.iter().zip(&kernel.rows).map(|(loadings, row)| {
            let load = |(a, loading): &(usize, T)| {
                let is_one = *a < self.intercepts && row.trials == 1;
                (*a, (!is_one).then(|| loading.clone().scaled(row.trials as i64)))
            };
            loadings.iter().map(load).collect()
        });
        Plan {
            loads: loads.collect(),
            coefficients: self.lift.len(),
            intercept: 0..self.intercepts,
            moving,
            order,
        }
    }
}

/// One cluster's log-likelihood, as a jet in its local coefficients and then tau.
fn cluster_jet<T: Arithmetic>(
    kernel: &Kernel<T>,
    basis: &LocalBasis<T>,
    tau: &T,
    rule: Option<&[Node<T>]>,
    order: usize,
    bits: u32,
) -> Jet<T> {
    let locals = basis.lift.len();
    let centre = if rule.is_some() { T::at_mode(kernel, bits) } else { T::centre(kernel) };
    let plan = basis.plan(kernel, rule.is_some() || T::follows_tau(&centre), order);
    let zero = Jet::zero(locals + 1, order, tau.precision());
    let tau = zero.variable(locals, tau.clone());
    let per_tau = tau.recip();

    // `s / tau` is near 1 for a small tau, and is kept whole so that its derivatives do not cancel.
    let (moments, c, s, s_over_tau) = if let Some(rule) = rule {
        let tau2 = &tau * &tau;
        let ModeJets { mode, total, .. } = centre.mode_jets(&basis.loadings, &tau2);
        let s_over_tau = (&tau2 * &total.weight).plus(1).recip().sqrt();
        let s = &tau * &s_over_tau;
        (Moments::by_rule(&plan, &centre, s.value.clone(), rule), mode, s, s_over_tau)
    } else {
        let moments = T::moments(&plan, &centre, bits);
        let [c, s] = [&centre.b, &moments.scale].map(|value| zero.constant(value.clone()));
        if plan.moving {
            let [c, s] = [c, s].map(|jet| jet.scaled(&per_tau.value));
            (moments, &c * &tau, &s * &tau, s)
        } else {
            let s_over_tau = &s * &per_tau;
            (moments, c, s, s_over_tau)
        }
    };
    let value = centre
        .log_kernel()
        .times(&(moments.mass.times(&s.value) * prior_height(&kernel.tau2)))
        .value();
    if order == 0 {
        return zero.constant(value);
    }

    // One argument for each feature: what the feature is multiplied by in lambda's gradient.
    let (number, minus_half) = (|n: i64| tau.value.int(n), tau.value.int(-1).halved());
    let local = |a: usize| {
        let coefficient = zero.variable(a, number(0));
        if a < basis.intercepts { coefficient + &c } else { coefficient }
    };
    let mut arguments: Vec<Jet<T>> = (0..locals).map(local).collect();
    let c_over_tau = &c * &per_tau;
    arguments.push(s.scaled(&number(kernel.successes as i64)) - &(&c_over_tau * &s_over_tau));
    arguments.push((&s_over_tau * &s_over_tau).scaled(&minus_half));
    arguments.extend(plan.moving.then(|| s.clone()));

    // The features made of `m p` enter lambda's gradient with a minus sign.
    let from_prior = |a: usize| (locals..locals + 2).contains(&a);
    let signed = |value: T, positive: bool| if positive { value } else { -value };
    let mut successes = vec![number(0); arguments.len()];
    let mut bend = Matrix::from_fn(if order >= 2 { arguments.len() } else { 0 }, |_, _| number(0));
    for (i, (row, loadings)) in kernel.rows.iter().zip(&basis.loadings).enumerate() {
        loadings.iter().for_each(|(a, loading)| successes[*a].add_product(loading, &row.successes));
        if order >= 2 {
            // `-E lambda''`, lower triangle: `u_i` has slope `L_ia` in a local coefficient, and `z` in `s`.
            let weight =
                |power: usize| moments.row_variance(i, power).clone().scaled(row.trials as i64);
            for (at, (a, loading)) in loadings.iter().enumerate() {
                let weighted = weight(0) * loading;
                loadings[..=at]
                    .iter()
                    .for_each(|(b, other)| bend[(*a, *b)].add_product(&weighted, other));
                if plan.moving {
                    bend[(locals + 2, *a)].add_product(&weight(1), loading);
                }
            }
            if plan.moving {
                bend[(locals + 2, locals + 2)] += &weight(2);
            }
        }
    }
    let first = |a: usize| signed(moments.mean(a).clone(), from_prior(a)) + &successes[a];
    let second = |a: usize, b: usize| {
        signed(moments.covariance(a, b), from_prior(a) == from_prior(b))
            - &bend[(a.max(b), a.min(b))]
    };
    let mut jet = Jet::compose(&arguments.iter().collect::<Vec<_>>(), number(0), first, second);
    jet.add_scaled(&minus_half, &(&c_over_tau * &c_over_tau));
    jet = jet + &s_over_tau.ln_change();
    jet.value = value;
    jet
}

/// Adds a cluster's jet, times its weight, to the sums in `theta`. Only the information's lower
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

/// The sample's log-likelihood by the rule with this many points, or exactly.
pub(super) fn evaluate<T: Arithmetic>(
    sample: &Sample<T>,
    theta: &[T],
    points: Option<u32>,
    need: Need,
    bits: u32,
) -> Evaluation<T> {
    let columns = sample.covariates.columns();
    let tau = &theta[columns];
    let (zero, one) = (tau.int(0), tau.int(1));
    let rule = points.map(|points| gauss_hermite::<T>(points, tau.precision()));
    let size = |least: Need| if need >= least { theta.len() } else { 0 };
    let mut total = sample.sum(
        || Evaluation {
            objective: zero.clone(),
            equations: vec![zero.clone(); size(Need::Equations)],
            information: Matrix::from_fn(size(Need::Information), |_, _| zero.clone()),
            dispersion: one.clone(),
        },
        |sums, cluster| {
            let kernel = sample.kernel(cluster, theta, tau.times(tau));
            let mut basis = LocalBasis::of(sample.covariates, cluster, &one);
            let jet = cluster_jet(&kernel, &basis, tau, rule.as_deref(), need as usize, bits);
            basis.lift.push(vec![(columns, one.clone())]);
            add_lifted(sums, &jet, &basis.lift, &cluster.weight);
        },
        |a, b| Evaluation {
            objective: a.objective + b.objective,
            equations: a.equations.into_iter().zip(b.equations).map(|(a, b)| a + b).collect(),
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
