//! Rigorous numerics.
