//! Data sets and formulas.
