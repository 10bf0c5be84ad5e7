//! One case of a golden file.

use indexmap::IndexMap;
use serde::Serialize;

use super::{Fields, Number, family_named};
use crate::catalogue::{Family, Kind};

/// A question and its proven answers. Serde writes and reads it with the keys of the golden file.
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
    /// The same question, rounded to at least 20 digits, with the keys of [`Kind::input_keys_in`].
    ///
    /// A group's `successes`, `trials`, `count` and `eta` are lists, as is `beta`. Each of `clusters`
    /// has the list `x`, `trials` and `weight`.
    pub input: Fields,
    /// Statements that are not rounded numbers, such as `symmetric` and `status`.
    pub facts: Fields,
    /// The correctly rounded values, by quantity.
    pub values: IndexMap<String, Number>,
    /// The quantities written as 0 because their magnitude is below 10^-(digits + 40), or less still.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub negligible: Vec<String>,
}

impl Case {
    /// The family that `input` names.
    pub fn family(&self) -> Family {
        self.input.text("family").and_then(family_named).unwrap_or_default()
    }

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

/// A case of a kind or family that this version does not know, as a later one may write.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct PassedOver {
    /// Unique within the suite.
    pub id: String,
    /// Labels to select by.
    pub tags: Vec<String>,
    /// What is not known, such as ``unknown kind `nested` ``.
    pub cause: String,
}

#[cfg(feature = "oracle")]
impl PassedOver {
    /// Tells of `count` such cases, of which this one, in `suite`, is the first.
    pub(crate) fn notice(&self, suite: &str, count: usize) -> String {
        let (cases, first) = if count == 1 { ("case", "") } else { ("cases", "the first is ") };
        format!(
            "passed over {count} {cases} that this version cannot read ({first}{suite}/{}: {}); upgrade glmm-oracle",
            self.id, self.cause
        )
    }
}
