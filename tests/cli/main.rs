//! `eval`, `generate`, `verify`, `export` and `fit`, run as a user runs them.

#![cfg(feature = "oracle")]

mod bad_input;
mod corpus;
mod data;
mod docs;
mod eval;
mod export;
mod families;
#[cfg(target_os = "linux")]
mod faults;
mod fit;
mod generate;
mod golden;
#[cfg(target_os = "linux")]
mod memory;
mod ownership;
#[cfg(target_os = "linux")]
mod progress;
mod project;
mod quantities;
mod roots;
#[path = "../support/mod.rs"]
mod scratch;
mod verify;
