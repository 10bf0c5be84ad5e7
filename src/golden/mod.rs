//! Golden files: their types, reader and writer, and the corpus built into the crate.
//!
//! Nothing here computes, so it all works with `default-features = false`, without GMP.
//!
//! ```
//! use glmm_oracle::golden::{self, Kind};
//!
//! for suite in golden::corpus()? {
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
mod quote;
mod read;
mod stream;
mod write;

pub use crate::catalogue::{Family, Kind};
pub use case::{Case, PassedOver};
pub use design::{DesignRow, DesignTable};
pub use field::{Doubles, Field, Fields, Number};
#[cfg(feature = "oracle")]
pub(crate) use file::CORPUS;
pub use file::{Golden, Origin, builtin, corpus, read_all};
pub use write::{to_yaml, write_case, write_header};

/// The version of the spec and golden formats that this crate reads and writes.
pub const FORMAT: u32 = 1;

/// The `family` of every case of [`builtin`], and of any case that names no other.
pub const FAMILY: &str = Family::BinomialLogit.name();

/// A golden has one spelling of each family. The reader passes over a case with any other.
pub(crate) fn family_named(name: &str) -> Option<Family> {
    Family::ALL.iter().copied().find(|family| family.name() == name)
}

/// The aliases of a spec or golden may copy this many values, and one more for each byte of the text.
pub(crate) const ALIAS_ALLOWANCE: usize = 500_000;
/// A long scalar counts as one value for each so many bytes.
pub(crate) const BYTES_PER_VALUE: usize = 32;

pub(crate) fn too_many_aliases() -> String {
    format!("aliases expand to over {ALIAS_ALLOWANCE} values")
}

/// Checks the value of a file's `format` key.
pub(crate) fn check_format(text: &str) -> Result<(), String> {
    match text.parse::<f64>() {
        Ok(format) if format == f64::from(FORMAT) => Ok(()),
        Ok(format) if format > f64::from(FORMAT) => Err(format!(
            "format {text} is newer than this program, which reads format {FORMAT}; upgrade glmm-oracle"
        )),
        _ => Err(format!("`format` must be {FORMAT}, not `{text}`")),
    }
}
