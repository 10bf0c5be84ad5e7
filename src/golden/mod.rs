//! Golden files: their types, reader and writer, and the corpus built into the crate.
//!
//! Nothing here computes, so it all works with `default-features = false`, without GMP.
//!
//! ```
//! use glmm_oracle::golden::{self, Kind};
//!
//! for suite in golden::builtin()? {
//!     for case in suite.cases.iter().filter(|case| case.kind == Kind::Group) {
//!         let tau = case.input.number("tau").unwrap();
//!         if let Some(variance) = case.value("variance") {
//!             assert!(variance <= tau * tau * (1.0 + 1e-15), "{}", suite.name_of(case));
//!         }
//!     }
//! }
//! # Ok::<(), glmm_oracle::input::Error>(())
//! ```

mod case;
mod design;
mod field;
mod file;
mod read;
#[cfg(feature = "oracle")]
mod stream;
mod write;
pub(crate) mod yaml;

pub use crate::catalogue::Kind;
pub use case::Case;
pub use design::{DesignRow, DesignTable};
pub use field::{Doubles, Field, Fields, Number};
pub use file::{Golden, Origin, builtin, read_all};
pub use write::{to_yaml, write_case, write_header};
#[cfg(feature = "oracle")]
pub(crate) use {file::CORPUS, read::CaseReader};

/// The version of the spec and golden formats that this crate reads and writes.
pub const FORMAT: u32 = 1;

/// The `family` of every case so far. Skip a case whose family you do not know.
pub const FAMILY: &str = crate::catalogue::Family::BinomialLogit.name();
