//! Judges another implementation against golden values.
//!
//! A [`Corpus`] holds the selected cases. [`run()`] puts each to an [`Implementation`], which is a file of
//! [`Results`] or a [`Session`] with a command, and gives it back [`Judged`] under a [`Tolerance`].
//! A [`Baseline`] tells known weaknesses from new ones.

mod adapter;
mod answer;
mod baseline;
mod corpus;
mod curvature;
mod diagnosis;
mod drift;
mod fits;
mod judged;
mod marks;
mod process;
mod protocol;
mod quantity;
mod results;
mod roots;
mod rows;
mod run;
mod scientific;
mod session;
mod siblings;
mod tolerance;

pub use adapter::{Adapter, PYTHON_PROTOCOL, R_PROTOCOL};
pub use answer::{Answer, Claim, Claims};
pub use baseline::Baseline;
pub use corpus::{Corpus, Entry};
pub use fits::FitAccuracy;
pub use judged::{Compared, Judged, Status};
pub use marks::{Change, Changes};
pub use results::Results;
#[cfg(test)]
pub use roots::OtherRoot;
pub use run::{Implementation, Problems, Rules, RunError, run};
pub use scientific::Scientific;
pub use session::{Program, Session};
pub use tolerance::{Tolerance, show_digits};
