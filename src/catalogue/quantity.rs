//! What is known of a quantity apart from its formula.

use std::borrow::Cow;

/// Stands for every index of a quantity, as in `density[*]`.
pub const EVERY_INDEX: &str = "*";

/// What stands in brackets after a quantity's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Index {
    /// There are no brackets.
    None,
    /// A number of quadrature points, from `agq`.
    Points,
    /// A value of the random intercept, from `at`.
    At,
    /// An order of Taylor's series, from `orders`.
    Order,
    /// A column of the design.
    Coefficient,
    /// `beta[x]` or `tau`.
    Parameter,
    /// Two parameters, with a comma between them.
    ParameterPair,
    /// A group's label.
    Group,
}

impl Index {
    /// Whether it is a number, which may be spelt in several ways.
    pub fn is_numeric(self) -> bool {
        matches!(self, Self::Points | Self::At | Self::Order)
    }

    /// What it may be, in words.
    pub fn source(self) -> Option<&'static str> {
        Some(match self {
            Self::None => return None,
            Self::Points => "a number listed in `agq`",
            Self::At => "a point listed in `at`",
            Self::Order => "a number listed in `orders`",
            Self::Coefficient => "a column of the design",
            Self::Parameter => "`beta[column]` or `tau`",
            Self::ParameterPair => {
                "two of `beta[column]` and `tau`, in column order with `tau` last"
            }
            Self::Group => "a group's label",
        })
    }
}

/// What reflection, which swaps successes and failures, does to a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Parity {
    /// Nothing.
    Even,
    /// It negates it.
    Odd,
    /// The two add up to 1.
    Complement,
    /// It negates it once for each coefficient in the index, as it does a derivative of an even function.
    ByParameters,
}

/// One entry of the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Quantity {
    /// Its name without the brackets.
    pub stem: &'static str,
    /// What the brackets hold.
    pub index: Index,
    /// What reflection does to it.
    pub parity: Parity,
    /// The stem of the exact quantity that it stands for, and the approximation's name in words.
    pub approximates: Option<(&'static str, &'static str)>,
    /// Whether a case with no `quantities` has it. The defaults are frozen, so that stored goldens verify.
    pub is_default: bool,
    /// Whether it can be an exact zero that no precision settles, and so is written as 0 when negligible.
    pub may_be_negligible: bool,
}

/// A quantity that is computed only when a case names it, as every new one must be.
pub(super) const fn opt_in(stem: &'static str, index: Index, parity: Parity) -> Quantity {
    Quantity {
        stem,
        index,
        parity,
        approximates: None,
        is_default: false,
        may_be_negligible: false,
    }
}

/// One of the defaults of its kind.
pub(super) const fn standard(stem: &'static str, index: Index, parity: Parity) -> Quantity {
    Quantity { is_default: true, ..opt_in(stem, index, parity) }
}

impl Quantity {
    pub(super) const fn approximating(self, exact: &'static str, method: &'static str) -> Self {
        Self { approximates: Some((exact, method)), ..self }
    }

    pub(super) const fn or_negligible(self) -> Self {
        Self { may_be_negligible: true, ..self }
    }

    /// Whether a name with this stem and this index is one of this quantity's, whatever the index says.
    pub fn is(&self, stem: &str, label: Option<&str>) -> bool {
        self.stem == stem && label.is_some() == (self.index != Index::None)
    }

    /// The name of the exact value that this quantity's value with this index stands for.
    pub fn exact_name(&self, label: Option<&str>) -> Option<String> {
        let (exact, _) = self.approximates?;
        // The size of a rule or a series belongs to the approximation alone.
        let label = label.filter(|_| !matches!(self.index, Index::Points | Index::Order));
        Some(label.map_or_else(|| exact.to_owned(), |label| format!("{exact}[{label}]")))
    }

    /// The parity of its value with this index, which is never [`Parity::ByParameters`].
    pub fn parity_at(&self, label: Option<&str>) -> Parity {
        let label = label.unwrap_or_default();
        let is_odd = match (self.parity, self.index) {
            (Parity::ByParameters, Index::ParameterPair) => {
                label.starts_with("tau,") != label.ends_with(",tau")
            }
            (Parity::ByParameters, _) => label != "tau",
            (parity, _) => return parity,
        };
        if is_odd { Parity::Odd } else { Parity::Even }
    }

    /// Its name with this index.
    pub fn name(&self, index: &str) -> String {
        match self.index {
            Index::None => self.stem.to_owned(),
            _ => format!("{}[{index}]", self.stem),
        }
    }
}

/// Splits `mode[7]` into its stem and its index.
pub fn split(name: &str) -> (&str, Option<&str>) {
    let parts = name.strip_suffix(']').and_then(|name| name.split_once('['));
    parts.map_or((name, None), |(stem, index)| (stem, Some(index)))
}

/// The name that stands for all indices: `beta[*]` for `beta[x]`.
pub fn pattern(name: &str) -> Cow<'_, str> {
    match split(name) {
        (stem, None) => stem.into(),
        (stem, Some(_)) => format!("{stem}[{EVERY_INDEX}]").into(),
    }
}
