//! Judging another implementation.
