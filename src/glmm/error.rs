//! The three ways to get no number.

use thiserror::Error;

/// Why the oracle gives no number.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The question is malformed, or past a limit.
    #[error("{0}")]
    Invalid(String),
    /// The value may exist, but its digits could not be proved.
    #[error("{0}")]
    NoProof(String),
    /// The method has no finite, unique estimate on these data.
    #[error("{0}")]
    NoEstimate(String),
}

impl From<crate::numeric::NumberError> for Error {
    fn from(error: crate::numeric::NumberError) -> Self {
        Self::Invalid(error.to_string())
    }
}
