//! The families, by name.

use std::fmt;
use std::str::FromStr;

use super::limits::{MAX_ETA, MAX_ETA_OF_STEEP_LINKS};

/// A response distribution with its link. Below, `u = eta + b`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Family {
    /// Successes in trials, with `p = expit(u)`.
    #[default]
    BinomialLogit,
    /// Successes in trials, with `p = Phi(u)`.
    BinomialProbit,
    /// Successes in trials, with `p = 1 - exp(-exp(u))`.
    BinomialCloglog,
    /// A count, with mean `exp(u)`.
    PoissonLog,
}

impl Family {
    /// Every family, in the order declared.
    pub const ALL: &[Self] =
        &[Self::BinomialLogit, Self::BinomialProbit, Self::BinomialCloglog, Self::PoissonLog];

    /// The name in specs and goldens.
    pub const fn name(self) -> &'static str {
        match self {
            Self::BinomialLogit => "binomial-logit",
            Self::BinomialProbit => "binomial-probit",
            Self::BinomialCloglog => "binomial-cloglog",
            Self::PoissonLog => "poisson-log",
        }
    }

    /// The name of its link, as in R.
    pub fn link(self) -> &'static str {
        self.name().split_once('-').map_or("", |(_, link)| link)
    }

    /// Whether a row has successes in trials, and not a count.
    pub fn is_binomial(self) -> bool {
        self != Self::PoissonLog
    }

    /// Whether the link is the canonical one, so that the observed curvature is the expected one.
    pub fn is_canonical(self) -> bool {
        matches!(self, Self::BinomialLogit | Self::PoissonLog)
    }

    /// Whether swapping successes and failures is the same as negating the predictor.
    pub fn can_reflect(self) -> bool {
        matches!(self, Self::BinomialLogit | Self::BinomialProbit)
    }

    /// Whether a tail falls past any number that can be written.
    pub(crate) fn has_vanishing_tail(self) -> bool {
        self == Self::BinomialCloglog
    }

    /// The most that eta may be in size.
    pub fn max_eta(self) -> i32 {
        if self == Self::BinomialLogit { MAX_ETA } else { MAX_ETA_OF_STEEP_LINKS }
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

/// Reads a family's name, R's spelling of it or a binomial link alone: `poisson`, `binomial(link = "probit")`, `probit`.
impl FromStr for Family {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let lower = text.to_ascii_lowercase();
        let words = lower.split(|c: char| c.is_whitespace() || "-_()=\"'".contains(c));
        let words: Vec<_> = words.filter(|word| !["", "link"].contains(word)).collect();
        // Without a link, R takes the canonical one, which is listed first.
        let is_named = |family: &&Self| {
            let own: Vec<_> = family.name().split('-').collect();
            !words.is_empty()
                && (own.starts_with(&words) || family.is_binomial() && words == [family.link()])
        };
        Self::ALL.iter().find(is_named).copied().ok_or_else(|| {
            let names: Vec<_> = Self::ALL.iter().map(|family| family.name()).collect();
            format!("unknown family `{text}`: choose one of {}", names.join(", "))
        })
    }
}
