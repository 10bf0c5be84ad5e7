//! `eval`, `generate`, `verify`, `export` and `fit`, run as a user runs them.

#![cfg(feature = "oracle")]

mod bad_input;
mod corpus;
mod docs;
mod eval;
mod export;
#[cfg(target_os = "linux")]
mod faults;
mod fit;
mod generate;
mod project;
mod roots;
mod verify;
