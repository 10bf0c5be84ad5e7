//! The ways to fit a model.

use std::fmt;
use std::str::FromStr;

use super::Error;
use super::input::check_agq;

/// An estimator, by the name that specs and the command line use.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Method {
    /// `exact`: maximum likelihood.
    Exact,
    /// `laplace`: the maximum of Laplace's approximation.
    Laplace,
    /// `agq-K`: the maximum of the adaptive Gauss-Hermite rule with K points.
    Agq(u32),
    /// `laplace-fisher`: Laplace's approximation with the expected curvature, as in lme4.
    LaplaceFisher,
    /// `agq-K-fisher`: the rule with K points, scaled by the expected curvature.
    AgqFisher(u32),
    /// `pql-ml`: penalized quasi-likelihood, with the dispersion fixed at 1.
    PqlMl,
    /// `pql-reml`: Breslow and Clayton's PQL, with the REML equation for tau.
    PqlReml,
    /// `pql-mass`: the fixed point of `MASS::glmmPQL`, which estimates the dispersion.
    PqlMass,
    /// `glm`: the regression that ignores the groups.
    Glm,
}

const NAMES: [(&str, Method); 7] = [
    ("exact", Method::Exact),
    ("laplace", Method::Laplace),
    ("laplace-fisher", Method::LaplaceFisher),
    ("pql-ml", Method::PqlMl),
    ("pql-reml", Method::PqlReml),
    ("pql-mass", Method::PqlMass),
    ("glm", Method::Glm),
];

impl Method {
    /// The same rule with the other curvature, if it has one.
    pub(crate) fn other_curvature(self) -> Option<Self> {
        Some(match self {
            Self::Laplace => Self::LaplaceFisher,
            Self::LaplaceFisher => Self::Laplace,
            Self::Agq(points) => Self::AgqFisher(points),
            Self::AgqFisher(points) => Self::Agq(points),
            _ => return None,
        })
    }
}

impl FromStr for Method {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let name = text.to_ascii_lowercase();
        let (stem, rule): (_, fn(u32) -> Self) = match name.strip_suffix("-fisher") {
            Some(stem) => (stem, Self::AgqFisher),
            None => (&*name, Self::Agq),
        };
        if let Some(points) = stem.strip_prefix("agq-").and_then(|k| k.parse().ok()) {
            return check_agq(&[points]).map(|()| rule(points));
        }
        let known = NAMES.iter().find(|(known, _)| *known == name);
        known.map(|&(_, method)| method).ok_or_else(|| {
            let names = NAMES.map(|(name, _)| name).join(", ");
            Error::Invalid(format!(
                "unknown method `{text}`: choose {names}, or agq-K or agq-K-fisher such as agq-25"
            ))
        })
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Agq(points) => f.pad(&format!("agq-{points}")),
            Self::AgqFisher(points) => f.pad(&format!("agq-{points}-fisher")),
            _ => {
                f.pad(NAMES.iter().find(|(_, method)| method == self).map_or("", |(name, _)| name))
            }
        }
    }
}
