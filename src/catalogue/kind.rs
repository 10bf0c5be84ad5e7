//! The kinds of question.

use std::fmt;
use std::str::FromStr;
use std::sync::LazyLock;

use serde::Serialize;

use super::{Family, Keys, Quantity, keys, quantities, split};

/// The question that a case asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Kind {
    /// The conditional distribution of one group's random intercept.
    Group,
    /// A probability or a mean count, averaged over the random intercept.
    Marginal,
    /// PQL's linearisation of one row.
    Working,
    /// The likelihood of a data set at given parameters.
    Model,
    /// A method's estimate on a data set.
    Fit,
    /// A method's limit with infinitely many clusters.
    Bias,
}

impl Kind {
    /// Every kind, in the order declared.
    pub(crate) const ALL: [Self; 6] =
        [Self::Group, Self::Marginal, Self::Working, Self::Model, Self::Fit, Self::Bias];

    /// The name in specs and goldens.
    pub fn name(self) -> &'static str {
        match self {
            Self::Group => "group",
            Self::Marginal => "marginal",
            Self::Working => "working",
            Self::Model => "model",
            Self::Fit => "fit",
            Self::Bias => "bias",
        }
    }

    /// Its quantities, in the order of a golden file.
    pub(crate) fn quantities(self) -> &'static [Quantity] {
        match self {
            Self::Group => quantities::GROUP,
            Self::Marginal => quantities::MARGINAL,
            Self::Working => quantities::WORKING,
            Self::Model => quantities::MODEL,
            Self::Fit => quantities::FIT,
            Self::Bias => quantities::BIAS,
        }
    }

    /// The quantity that a name such as `mode[7]` belongs to, whatever its index.
    pub(crate) fn quantity(self, name: &str) -> Option<&'static Quantity> {
        let (stem, label) = split(name);
        self.quantities().iter().find(|quantity| quantity.is(stem, label))
    }

    /// Whether its values come out of a search, and so depend on where that stops.
    pub(crate) fn is_searched(self) -> bool {
        matches!(self, Self::Fit | Self::Bias)
    }

    /// Its keys in a spec.
    pub(crate) fn keys(self) -> Keys {
        match self {
            Self::Group => keys::GROUP,
            Self::Marginal => keys::MARGINAL,
            Self::Working => keys::WORKING,
            Self::Model => keys::MODEL,
            Self::Fit => keys::FIT,
            Self::Bias => keys::BIAS,
        }
    }

    /// The keys of a golden's `input` in a binomial family, in order.
    pub fn input_keys(self) -> &'static [&'static str] {
        static NAMES: LazyLock<[Vec<&str>; Kind::ALL.len()]> =
            LazyLock::new(|| Kind::ALL.map(|kind| kind.input_keys_in(Family::default()).collect()));
        &NAMES[self as usize]
    }

    /// The keys of a golden's `input` in this family, in order.
    pub fn input_keys_in(self, family: Family) -> impl Iterator<Item = &'static str> {
        self.keys().iter().filter(move |key| (key.is_in)(family)).filter_map(|key| key.input)
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Kind {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let kind = Self::ALL.into_iter().find(|kind| kind.name() == name);
        kind.ok_or_else(|| format!("unknown kind `{name}`"))
    }
}
