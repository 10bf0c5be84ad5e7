//! From specs to goldens: computing the cases, writing them, and verifying what was written.

mod compute;
mod describe;
mod design_file;
mod designs;
mod difference;
mod expect;
mod footprint;
mod generate;
mod instance;
mod ownership;
mod plan;
pub(crate) mod question;
mod rebuild;
mod reflect;
mod select;
mod stage;
mod verify;

pub(crate) use design_file::Data;
pub use generate::generate;
pub(crate) use instance::{Instance, facts};
pub use plan::Suite;
pub(crate) use rebuild::{
    ROUGH_DIGITS, coefficients, from_start, further_values, provable_tau, rebuild_fit, start_at,
};
pub use select::Selection;
pub use stage::{Stage, write_atomically, write_in_pieces};
pub use verify::{Goldens, orphans, verify};

use include_dir::{Dir, include_dir};

use crate::{glmm, input};

/// The specs of the built-in corpus, with their data.
static SPECS: Dir = include_dir!("$CARGO_MANIFEST_DIR/spec");

/// Why a suite could not be computed. Each message starts with a file and, where it can, a line.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// A file is malformed, past a limit, or cannot be read or written.
    #[error(transparent)]
    Input(#[from] input::Error),
    /// A case has no estimate, or its digits could not be proved.
    #[error(transparent)]
    NoProof(input::Error),
    /// True values contradict `expect`, or a reflection.
    #[error("{}", list(.0))]
    Contradicted(Vec<input::Error>),
}

impl Error {
    /// Places an error of the mathematics.
    fn at(file: &std::path::Path, line: usize, id: &str, error: &glmm::Error) -> Self {
        let placed = input::Error::at(file, line, format!("{id}: {error}"));
        match error {
            glmm::Error::Invalid(_) => Self::Input(placed),
            glmm::Error::NoProof(_) | glmm::Error::NoEstimate(_) => Self::NoProof(placed),
        }
    }
}

/// The first of the lines, and a count of the rest.
pub(crate) fn list(lines: &[impl ToString]) -> String {
    const SHOWN: usize = 40;
    let mut shown: Vec<_> = lines.iter().take(SHOWN).map(ToString::to_string).collect();
    if lines.len() > SHOWN {
        shown.push(format!("and {} more", lines.len() - SHOWN));
    }
    shown.join("\n")
}

/// Told how many more cases are done, from any thread.
pub type Progress<'a> = &'a (dyn Fn(usize) + Sync);
