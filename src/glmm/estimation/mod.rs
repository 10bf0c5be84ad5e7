//! The machinery behind `model`, `fit` and `bias`: whole samples, each method's estimating
//! equations, the search for their root, and its proof.
//!
//! The equations are written once, over [`Real`](crate::numeric::Real). The search runs them mostly
//! in doubles and proves nothing; the proof runs them in balls and trusts nothing from the search.
//! Each file imports only from those above it:
//!
//! | job | files |
//! |---|---|
//! | the data | `memory`, `covariates`, `sample`, `pooled`, `footprint` |
//! | the equations | `parameters`, `evaluation`, `arithmetic`, `local_basis`, `group_likelihood`, `likelihood`, `pql`, `equations`, `system` |
//! | the search | `profile`, `diagnosis`, `bracket`, `walk`, `selection` |
//! | the proof | `certify`, `estimate`, `estimator` |

mod arithmetic;
mod bracket;
mod certify;
mod covariates;
mod diagnosis;
mod equations;
mod estimate;
mod estimator;
mod evaluation;
mod footprint;
mod group_likelihood;
mod likelihood;
mod local_basis;
mod memory;
mod parameters;
mod pooled;
mod pql;
mod profile;
mod sample;
mod selection;
mod system;
#[cfg(test)]
mod tests;
mod walk;

use arithmetic::Arithmetic;
pub(super) use covariates::Covariates;
pub(super) use equations::Equations;
pub(super) use estimate::Estimate;
pub(super) use estimator::Estimator;
pub(super) use evaluation::{Evaluation, Need};
pub(super) use footprint::Footprint;
pub(super) use parameters::Parameters;
pub(super) use pooled::Pooled;
pub(super) use sample::{Cell, Sample, WeightedGroup};
pub(crate) use selection::Start;
pub(super) use system::System;
