//! What the oracle knows by name. It needs no GMP.

mod family;

pub use family::Family;
