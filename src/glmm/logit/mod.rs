//! Everything that is particular to the logit link.

mod chance;

pub(super) use chance::Chance;
