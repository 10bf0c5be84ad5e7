//! What is known of a quantity apart from its formula.

use std::borrow::Cow;

/// Stands for every index of a quantity, as in `density[*]`.
pub const EVERY_INDEX: &str = "*";

/// What stands in brackets after a quantity's name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    /// Whether it is a number, which may be spelt in several ways. A label is not: `007` is not `7`.
    pub fn is_numeric(self) -> bool {
        matches!(self, Self::Points | Self::At | Self::Order)
    }
}

/// What reflection, which swaps successes and failures, does to a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Parity {
    /// Nothing.
    Even,
    /// It negates it.
    Odd,
    /// The two add up to 1.
    Complement,
    /// It negates it once for each coefficient in the index, as for a derivative.
    ByParameters,
}

/// One entry of the catalogue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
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

impl Quantity {
    /// A quantity that is computed only when a case names it.
    pub(super) const fn opt_in(stem: &'static str, index: Index, parity: Parity) -> Self {
        Self { stem, index, parity, approximates: None, is_default: false, may_be_negligible: false }
    }

    /// One of the defaults of its kind.
    pub(super) const fn standard(stem: &'static str, index: Index, parity: Parity) -> Self {
        Self { is_default: true, ..Self::opt_in(stem, index, parity) }
    }

    pub(super) const fn approximating(self, exact: &'static str, method: &'static str) -> Self {
        Self { approximates: Some((exact, method)), ..self }
    }

    pub(super) const fn or_negligible(self) -> Self {
        Self { may_be_negligible: true, ..self }
    }

    /// Whether a name such as `mode[7]` is one of this quantity's, whatever its index.
    pub fn names(&self, name: &str) -> bool {
        let (stem, index) = split(name);
        self.stem == stem && index.is_some() == (self.index != Index::None)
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
