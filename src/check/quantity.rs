//! What the name of a quantity says about how to judge it.

use crate::catalogue::{Kind, split};
use crate::golden::Case;

/// Whether some case could have this quantity.
pub(super) fn exists(quantity: &str) -> bool {
    let mut known = Kind::ALL.into_iter().flat_map(Kind::quantities);
    known.any(|known| known.stem == split(quantity).0)
}

/// The exact quantity that this one approximates, if it is an approximation.
pub(super) fn approximates(case: &Case, quantity: &str) -> Option<String> {
    case.kind.quantity(quantity)?.exact_name(split(quantity).1)
}

/// Whether the value is only as good as a search's stopping point. An objective is flat there, and so far better.
pub(super) fn is_rough(case: &Case, quantity: &str) -> bool {
    case.kind.is_searched() && !matches!(quantity, "objective" | "log_likelihood")
}

/// Whether it is one of the parameters that a fit searches over.
pub(super) fn is_estimate(quantity: &str) -> bool {
    matches!(split(quantity).0, "beta" | "tau")
}
