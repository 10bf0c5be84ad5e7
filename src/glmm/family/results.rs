//! What a family's formulas give.

use rug::Rational;

use crate::numeric::{Ball, Enclosure};

/// Those derivatives of `l` that are rational at some point.
#[derive(Default)]
pub(crate) struct ExactDerivatives {
    pub score: Option<Rational>,
    pub curvature: Option<Rational>,
    pub third_derivative: Option<Rational>,
}

/// One row at its own predictor, with no random intercept.
pub(crate) struct Linearisation {
    pub probability: Enclosure,
    /// Fisher's weight.
    pub weight: Enclosure,
    /// The score in eta over the weight, and one over the weight; `None` if too large to be written.
    pub residual: Option<Enclosure>,
    pub variance: Option<Enclosure>,
}

/// The marginal mean `m(eta)` at one predictor, exactly or by an approximation.
#[derive(Clone)]
pub(crate) struct Averaged {
    pub probability: Enclosure,
    /// The link of `m`, less eta.
    pub shift: Enclosure,
    /// The derivative of the link of `m` in eta.
    pub slope_factor: Enclosure,
}

/// Outcomes of a cluster that share their log density in `b`, up to a constant.
pub(crate) struct OutcomeClass {
    /// The successes in all rows.
    pub total: u64,
    /// For each row, the mean of its successes and of their square over the class.
    pub moments: Vec<[Ball; 2]>,
    /// The class's probability, over the likelihood of a kernel with those mean successes.
    pub multiplicity: Ball,
}
