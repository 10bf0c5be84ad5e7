//! A row exactly as it is given.

use crate::numeric::Exact;

/// A predictor, on the scale on which it is rational. If it is so on both, it is held as eta.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Scale {
    Eta(Exact),
    Probability(Exact),
}

/// Successes in trials that share a predictor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GivenRow {
    pub successes: u64,
    pub trials: u64,
    pub predictor: Scale,
}
