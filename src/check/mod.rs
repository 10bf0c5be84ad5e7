//! Judges another implementation against golden values.
//!
//! A [`Corpus`] holds the selected cases. [`read_results`] or [`run_command`] collects the
//! implementation's [`Answers`], [`Outcome::judge`] compares them under a [`Tolerance`], and a
//! [`Baseline`] tells known weaknesses from new ones.

mod adapter;
mod answer;
mod baseline;
mod corpus;
mod diagnosis;
mod drift;
mod fits;
mod marks;
mod outcome;
mod process;
mod protocol;
mod quantity;
mod results;
mod scientific;
mod session;
mod tolerance;

pub use adapter::{Adapter, Installed, PYTHON_PROTOCOL, R_PROTOCOL};
pub use answer::{Answer, Answers, Claim};
pub use baseline::Baseline;
pub use corpus::{Corpus, Entry};
pub use fits::FitAccuracy;
pub use marks::{Change, Changes};
pub use outcome::{Compared, Judged, Outcome, Status};
pub use quantity::family;
pub use results::read_results;
pub use scientific::Scientific;
pub use session::{Program, RunError, run_command};
pub use tolerance::Tolerance;
