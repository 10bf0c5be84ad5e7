//! The machinery behind `model`, `fit` and `bias`: whole samples, each method's estimating
//! equations, the search for their root, and its proof.
//!
//! Every method has the same unknowns, `theta`: the coefficients of a rescaled design, then one
//! spread. The equations are written once, over [`Real`](crate::numeric::Real). The search runs them
//! mostly in doubles and proves nothing; the proof runs them in balls and trusts nothing from the search.

mod certify;
mod covariates;
mod diagnosis;
mod equations;
mod estimator;
mod footprint;
mod likelihood;
mod memory;
mod moments;
mod pql;
mod profile;
mod sample;
mod search;
mod selection;
#[cfg(test)]
mod tests;

pub(super) use covariates::Covariates;
pub(super) use equations::{Equations, Need};
pub(super) use estimator::{Estimate, Estimator};
pub(super) use footprint::Footprint;
pub(super) use sample::{Cell, Cluster, Pooled, Sample};
pub(crate) use selection::Start;
