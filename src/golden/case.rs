//! One case of a golden file.

use std::fmt;
use std::str::FromStr;

use indexmap::IndexMap;
use serde::Serialize;

use super::{Fields, Number};

/// The question that a case asks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Kind {
    /// The conditional distribution of one group's random intercept.
    Group,
    /// A probability averaged over the random intercept.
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
    /// Every kind.
    pub const ALL: [Self; 6] =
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

    /// The keys of [`Case::input`], in order.
    pub fn input_keys(self) -> &'static [&'static str] {
        match self {
            Self::Group => &["family", "successes", "trials", "eta", "tau", "tau2"],
            Self::Marginal => &["family", "eta", "tau", "tau2", "beta1"],
            Self::Working => &["family", "successes", "trials", "eta"],
            Self::Model => &["family", "design", "beta", "tau", "tau2"],
            Self::Fit => &["family", "design", "method"],
            Self::Bias => &["family", "clusters", "beta0", "beta1", "tau", "tau2", "method"],
        }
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

/// A question and its proven answers. It serialises with the keys of the golden file.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Case {
    /// Unique within the suite.
    pub id: String,
    /// The question asked.
    pub kind: Kind,
    /// The significant digits to which the values are rounded. Trailing zeros are not written.
    pub digits: u32,
    /// Why the case exists.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub note: Option<String>,
    /// Labels to select by.
    pub tags: Vec<String>,
    /// The exact definition, in the spec's terms. A number may be a fraction.
    pub given: Fields,
    /// The same question, rounded to at least 20 digits, with the keys of [`Kind::input_keys`].
    ///
    /// A group's `successes`, `trials` and `eta` are lists, as is `beta`. Each of `clusters` has
    /// the list `x`, `trials` and `weight`.
    pub input: Fields,
    /// Statements that are not rounded numbers, such as `symmetric` and `status`.
    pub facts: Fields,
    /// The correctly rounded values, by quantity.
    pub values: IndexMap<String, Number>,
    /// The quantities written as 0 because their magnitude is below 10^-(digits + 40).
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub negligible: Vec<String>,
}

impl Case {
    /// The double nearest to a quantity's written value.
    pub fn value(&self, quantity: &str) -> Option<f64> {
        self.values.get(quantity).map(Number::to_f64)
    }

    /// Whether the case carries this tag.
    pub fn has_tag(&self, tag: &str) -> bool {
        self.tags.iter().any(|own| own == tag)
    }

    /// The name of the design CSV beside the golden file, for a case with data.
    pub fn design_name(&self) -> Option<&str> {
        self.input.text("design")
    }
}
