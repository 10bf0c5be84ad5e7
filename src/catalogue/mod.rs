//! What the oracle knows by name: the families, the kinds of question, their quantities and limits.
//!
//! It needs no GMP, and imports from no other layer. Specs, flags, goldens, reflection and `check`
//! all take their names from here.

// The golden reader alone uses only part of it.
#![cfg_attr(not(feature = "oracle"), allow(dead_code, unused_imports))]

mod family;
mod keys;
mod kind;
pub mod limits;
mod quantities;
mod quantity;
mod spelling;
#[cfg(test)]
mod tests;

pub use family::Family;
pub(crate) use keys::{FACTS, FAMILY_HELP, Key, Keys, ROW, Reflection, Shape};
pub use kind::Kind;
pub(crate) use quantities::{Listed, OfBias, OfFit, OfGroup, OfMarginal, OfModel, OfWorking};
pub use quantity::{EVERY_INDEX, Index, Parity, Quantity, pattern, split};
pub use spelling::{hint, nearest};
