//! The random-intercept model: one type for each kind of question, and no files.
//!
//! A group's rows have the predictors `eta + b`, where the random intercept `b` is normal with mean 0
//! and standard deviation `tau`. The [`Family`] says how an outcome depends on its predictor. Every kind
//! implements [`Problem`], which gives its values.

mod bias;
mod density;
mod design;
mod distance;
mod error;
mod estimation;
mod family;
mod fit;
mod group;
mod input;
mod marginal;
mod method;
mod model;
mod names;
mod population;
mod problem;
mod summaries;
mod working;

pub use crate::catalogue::Family;
pub use bias::{Bias, Cluster};
pub use design::{Design, Observation};
pub(crate) use distance::in_standard_errors;
pub use error::Error;
pub(crate) use estimation::Start;
pub use fit::Fit;
pub use group::Group;
pub use input::{Predictor, Row, Spread};
pub use marginal::Marginal;
pub use method::Method;
pub use model::Model;
pub use problem::{Fact, Problem, Proof};
pub use working::Working;
