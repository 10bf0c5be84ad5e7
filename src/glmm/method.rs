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
    /// `pql-ml`: penalized quasi-likelihood, with the dispersion fixed at 1.
    PqlMl,
    /// `pql-reml`: Breslow and Clayton's PQL, with the REML equation for tau.
    PqlReml,
    /// `pql-mass`: the fixed point of `MASS::glmmPQL`, which estimates the dispersion.
    PqlMass,
    /// `glm`: logistic regression that ignores the groups.
    Glm,
}

const NAMES: [(&str, Method); 6] = [
    ("exact", Method::Exact),
    ("laplace", Method::Laplace),
    ("pql-ml", Method::PqlMl),
    ("pql-reml", Method::PqlReml),
    ("pql-mass", Method::PqlMass),
    ("glm", Method::Glm),
];

impl FromStr for Method {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let name = text.to_ascii_lowercase();
        if let Some(points) = name.strip_prefix("agq-").and_then(|k| k.parse().ok()) {
            return check_agq(&[points]).map(|()| Self::Agq(points));
        }
        let known = NAMES.iter().find(|(known, _)| *known == name);
        known.map(|&(_, method)| method).ok_or_else(|| {
            let names = NAMES.map(|(name, _)| name).join(", ");
            Error::Invalid(format!(
                "unknown method `{text}`: choose {names}, or agq-K such as agq-25"
            ))
        })
    }
}

impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Agq(points) => f.pad(&format!("agq-{points}")),
            _ => {
                f.pad(NAMES.iter().find(|(_, method)| method == self).map_or("", |(name, _)| name))
            }
        }
    }
}
