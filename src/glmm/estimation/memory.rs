//! The limit on the memory of a fit or a model.

use crate::glmm::Error;

/// The most that the working numbers may take. With the data themselves, that stays under 4 GB.
const MAX_WORKING_BYTES: usize = 2_000_000_000;

/// Refuses work that would take too many bytes.
pub(super) fn admit(bytes: usize) -> Result<(), Error> {
    if bytes <= MAX_WORKING_BYTES {
        return Ok(());
    }
    Err(Error::Invalid(format!(
        "the working numbers would take {:.1} GB, past the limit of {} GB: ask for fewer digits, or use fewer coefficients or rows, or smaller groups",
        (bytes as f64 / 1e8).ceil() / 10.0,
        MAX_WORKING_BYTES / 1_000_000_000
    )))
}
