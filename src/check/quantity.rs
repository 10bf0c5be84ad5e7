//! What the name of a quantity says about it.

use std::borrow::Cow;

use crate::golden::{Case, Kind};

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

/// Whether it is one of the parameters that a fit searches over.
pub(super) fn is_estimate(quantity: &str) -> bool {
    matches!(split(quantity).0, "beta" | "tau")
}
