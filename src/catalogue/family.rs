//! The families, by name.

/// A response distribution with its link.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Family {
    /// Successes in trials, with `p = expit(eta + b)`.
    #[default]
    BinomialLogit,
}

impl Family {
    /// The name in specs and goldens.
    pub const fn name(self) -> &'static str {
        match self {
            Self::BinomialLogit => "binomial-logit",
        }
    }
}
