//! One group's log-likelihood with its gradient and Hessian: exactly, or by a Gauss-Hermite rule.
//!
//! With nodes at `b = c + s z`, it is, up to a constant,
//!
//! ```text
//! log(s / tau) - c^2 / (2 tau^2) + log sum over z of weight(z) exp(lambda(z))
//! lambda(z) = sum_i log f(y_i | u_i) - z c s / tau^2 - z^2 s^2 / (2 tau^2),    u_i = eta_i + c + s z
//! ```
//!
//! The logarithm of a sum of exponentials has gradient `E lambda'` and Hessian
//! `E lambda'' + Cov lambda'`. A row's score is `y_i - m_i mu_i`, so the differential of `lambda` is
//! a sum over a few [`Feature`]s of the node, each with an argument:
//!
//! | factor | times the differential of |
//! |---|---|
//! | `sum_i L_ia y_i`, less `Expected(a)` | the local coefficient `a`, plus `c` if it is an intercept |
//! | `Z` | `s sum_i y_i - c s / tau^2` |
//! | `ZSquared` | `-s^2 / (2 tau^2)` |
//! | minus `ZExpected` | `s` |
//!
//! A family that has no successes apart has them in `mu_i`, and its `y_i` here are zero.
//!
//! That gives the derivatives in those arguments, and jets carry them to the parameters.

use super::Arithmetic;
use super::local_basis::LocalBasis;
use crate::glmm::density::{
    Curvature, Feature, Kernel, ModeJets, Moments, Point, Quadrature, prior_height,
};
use crate::numeric::{Jet, Matrix, Node, Real};

/// An adaptive Gauss-Hermite rule.
pub(super) struct Rule<T> {
    pub nodes: Vec<Node<T>>,
    pub curvature: Curvature,
}

/// Where the nodes are as functions of the parameters, and the moments over them.
struct Nodes<T> {
    c: Jet<T>,
    s: Jet<T>,
    /// It is near 1 for a small tau, and is kept whole so that its derivatives do not cancel.
    s_over_tau: Jet<T>,
    moments: Moments<T>,
    features: Vec<Feature>,
}

impl<T: Arithmetic> Nodes<T> {
    /// An adaptive rule has `c` at the mode, and `1 / s^2 = W + 1 / tau^2` there.
    fn of_rule<F: Quadrature>(
        mode: &Point<F, T>,
        basis: &LocalBasis<T>,
        tau: &Jet<T>,
        rule: &Rule<T>,
    ) -> Self {
        let (plan, tau2) = (basis.plan(&mode.kernel.rows, true, tau.order()), tau * tau);
        let ModeJets { mode: c, total, .. } =
            mode.mode_jets(&basis.loadings, &tau2, rule.curvature);
        let s_over_tau = (&tau2 * &total.weight).plus(1).recip().sqrt();
        let s = tau * &s_over_tau;
        let moments = Moments::by_rule(&plan, mode, s.value.clone(), &rule.nodes);
        Self { c, s, s_over_tau, moments, features: plan.features().collect() }
    }

    /// The exact integral is the same for every `c` and `s`, so they are constants, or else
    /// multiples of tau.
    fn of_integral<F: Quadrature>(
        centre: &Point<F, T>,
        basis: &LocalBasis<T>,
        tau: &Jet<T>,
        per_tau: &Jet<T>,
        bits: u32,
    ) -> Self {
        let plan = basis.plan(&centre.kernel.rows, T::follows_tau(centre), tau.order());
        let (moments, features) = (T::moments(&plan, centre, bits), plan.features().collect());
        let [c, s] = [&centre.b, &moments.scale].map(|value| tau.constant(value.clone()));
        if !plan.moving {
            return Self { s_over_tau: &s * per_tau, c, s, moments, features };
        }
        let [c_over_tau, s_over_tau] = [c, s].map(|jet| jet.scaled(&per_tau.value));
        Self { c: &c_over_tau * tau, s: &s_over_tau * tau, s_over_tau, moments, features }
    }
}

/// `-E lambda''` in the features' arguments: `sum_i E w_i du_i du_i`, where `u_i` has the slope
/// `L_ia` in a local coefficient, and `z` in `s`.
struct ExpectedWeights<T> {
    /// The lower triangle.
    among_coefficients: Matrix<T>,
    with_scale: Vec<T>,
    of_scale: T,
}

impl<T: Real> ExpectedWeights<T> {
    fn of<F>(kernel: &Kernel<F, T>, basis: &LocalBasis<T>, nodes: &Nodes<T>) -> Self {
        let zero = kernel.tau2.int(0);
        let moves = nodes.features.contains(&Feature::ZExpected);
        let mut sums = Self {
            among_coefficients: Matrix::from_fn(basis.len(), |_, _| zero.clone()),
            with_scale: vec![zero.clone(); if moves { basis.len() } else { 0 }],
            of_scale: zero,
        };
        for (i, (row, loadings)) in kernel.rows.iter().zip(&basis.loadings).enumerate() {
            let weight =
                |power| nodes.moments.row_weight(i, power).clone().scaled(row.trials as i64);
            for (at, (a, loading)) in loadings.iter().enumerate() {
                let weighted = weight(0) * loading;
                for (b, other) in &loadings[..=at] {
                    sums.among_coefficients[(*a, *b)].add_product(&weighted, other);
                }
                if moves {
                    sums.with_scale[*a].add_product(&weight(1), loading);
                }
            }
            if moves {
                sums.of_scale += &weight(2);
            }
        }
        sums
    }

    fn between(&self, one: Feature, other: Feature) -> Option<&T> {
        match (one.max(other), one.min(other)) {
            (Feature::Expected(a), Feature::Expected(b)) => Some(&self.among_coefficients[(a, b)]),
            (Feature::ZExpected, Feature::Expected(a)) => Some(&self.with_scale[a]),
            (Feature::ZExpected, Feature::ZExpected) => Some(&self.of_scale),
            _ => None,
        }
    }
}

/// Whether the feature enters `lambda'` with a minus sign.
fn is_subtracted(feature: Feature) -> bool {
    matches!(feature, Feature::Expected(_) | Feature::ZExpected)
}

/// The log-likelihood by this rule, or else exactly, as a jet in the local coefficients and then tau.
pub(super) fn log_likelihood<F: Quadrature, T: Arithmetic>(
    kernel: &Kernel<F, T>,
    basis: &LocalBasis<T>,
    tau: &T,
    rule: Option<&Rule<T>>,
    order: usize,
    bits: u32,
) -> Jet<T> {
    let number = |n: i64| tau.int(n);
    let zero = Jet::zero(basis.len() + 1, order, tau.precision());
    let tau = zero.variable(basis.len(), tau.clone());
    let per_tau = tau.recip();
    let centre = if rule.is_some() { T::at_mode(kernel, bits) } else { T::centre(kernel) };
    let nodes = match rule {
        Some(rule) => Nodes::of_rule(&centre, basis, &tau, rule),
        None => Nodes::of_integral(&centre, basis, &tau, &per_tau, bits),
    };
    let Nodes { c, s, s_over_tau, moments, features } = &nodes;
    let value = centre
        .log_kernel()
        .times(&(moments.mass.times(&s.value) * prior_height(&kernel.tau2)))
        .value();
    if order == 0 {
        return zero.constant(value);
    }

    let (c_over_tau, minus_half) = (c * &per_tau, number(-1).halved());
    let successes = number(if F::HAS_SUCCESSES_APART { kernel.successes as i64 } else { 0 });
    let argument = |&feature: &Feature| match feature {
        Feature::Expected(a) if a < basis.intercepts => zero.variable(a, number(0)) + c,
        Feature::Expected(a) => zero.variable(a, number(0)),
        Feature::Z => s.scaled(&successes) - &(&c_over_tau * s_over_tau),
        Feature::ZSquared => (s_over_tau * s_over_tau).scaled(&minus_half),
        Feature::ZExpected => s.clone(),
    };
    let arguments: Vec<Jet<T>> = features.iter().map(argument).collect();

    let observed =
        basis.observed(if F::HAS_SUCCESSES_APART { &kernel.rows } else { &[] }, &number(0));
    let first = |at: usize| match features[at] {
        feature @ Feature::Expected(a) => observed[a].clone() - moments.mean(feature),
        feature if is_subtracted(feature) => -moments.mean(feature).clone(),
        feature => moments.mean(feature).clone(),
    };
    let weights = (order >= 2).then(|| ExpectedWeights::of(kernel, basis, &nodes));
    let second = |at: usize, other_at: usize| {
        let (one, other) = (features[at], features[other_at]);
        let covariance = moments.covariance(one, other);
        let signed =
            if is_subtracted(one) == is_subtracted(other) { covariance } else { -covariance };
        match weights.as_ref().and_then(|weights| weights.between(one, other)) {
            Some(weight) => signed - weight,
            None => signed,
        }
    };
    let mut jet = Jet::compose(&arguments.iter().collect::<Vec<_>>(), number(0), first, second);
    jet.add_scaled(&minus_half, &(&c_over_tau * &c_over_tau));
    jet = jet + &s_over_tau.ln_change();
    jet.value = value;
    jet
}
