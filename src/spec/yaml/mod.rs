//! A spec's YAML, as values with their lines.
//!
//! `serde_yaml`, which reads the goldens, cannot serve here. It tells no value's line once that is
//! read, and gives merge keys and a value of unknown shape only with its numbers made doubles.

mod node;
mod reader;

pub(crate) use node::{Entry, Fault, Node, Value};
pub(crate) use reader::{Part, Reader};
