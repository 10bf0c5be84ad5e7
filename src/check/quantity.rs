//! What the name of a quantity says about it.

use std::borrow::Cow;

use crate::golden::{Case, Kind};

/// The quantities of all kinds, without their indices.
const NAMES: &str = "\
    beta beta0 beta0_bias beta1 beta1_bias beta_se binomial_constant conditional_probability \
    curvature density eta excess_kurtosis gradient hessian laplace_variance log_density \
    log_likelihood log_likelihood_agq log_likelihood_laplace marginal_logit marginal_probability \
    mean mean_minus_mode mode objective probability probability_variance response response_mean \
    response_variance saturated_log_likelihood score shift sigma skewness slope slope_factor tau \
    tau2 tau_bias tau_se taylor_logit taylor_logit_error taylor_probability \
    taylor_probability_error taylor_shift taylor_shift_error taylor_slope taylor_slope_error \
    taylor_slope_factor taylor_slope_factor_error third_derivative variance weight";

/// Whether some case could have this quantity.
pub(super) fn exists(quantity: &str) -> bool {
    NAMES.split(' ').any(|name| name == split(quantity).0)
}

/// Splits `mode[7]` into `mode` and `[7]`.
pub(super) fn split(quantity: &str) -> (&str, &str) {
    quantity.split_at(quantity.find('[').unwrap_or(quantity.len()))
}

/// The name under which values are summarised: `beta[*]` for `beta[x]`.
pub fn family(quantity: &str) -> Cow<'_, str> {
    match split(quantity) {
        (name, "") => name.into(),
        (name, _) => format!("{name}[*]").into(),
    }
}

/// The exact quantity that this one approximates, if it is an approximation.
pub(super) fn approximates(quantity: &str) -> Option<String> {
    let (name, index) = split(quantity);
    let exact = match name {
        "laplace_variance" => return Some(format!("variance{index}")),
        "log_likelihood_laplace" | "log_likelihood_agq" => "log_likelihood",
        "taylor_probability" => "marginal_probability",
        "taylor_logit" => "marginal_logit",
        "taylor_shift" => "shift",
        "taylor_slope_factor" => "slope_factor",
        "taylor_slope" => "slope",
        _ => return None,
    };
    Some(exact.to_owned())
}

/// Whether the case's values come out of a search, and so depend on where it stops.
pub(super) fn is_searched(case: &Case) -> bool {
    matches!(case.kind, Kind::Fit | Kind::Bias)
}

/// Whether the value is only as good as a search's stopping point. An objective is flat there, and so far better.
pub(super) fn is_rough(case: &Case, quantity: &str) -> bool {
    is_searched(case) && !matches!(quantity, "objective" | "log_likelihood")
}

/// Whether it is one of the parameters that a fit searches over.
pub(super) fn is_estimate(quantity: &str) -> bool {
    matches!(split(quantity).0, "beta" | "tau")
}

#[test]
fn the_names_are_those_of_the_corpus() {
    let goldens = crate::golden::builtin().unwrap();
    let quantities =
        goldens.iter().flat_map(|golden| &golden.cases).flat_map(|case| case.values.keys());
    let names: std::collections::BTreeSet<_> =
        quantities.map(|quantity| split(quantity).0).collect();
    assert_eq!(names, NAMES.split(' ').collect());
}
