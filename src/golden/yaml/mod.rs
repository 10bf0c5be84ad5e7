//! The YAML that specs and goldens share.
//!
//! Scalars keep their text, so no number passes through an `f64`. Nodes keep their line, for
//! messages. Cases come one at a time, so a large file is never held as a tree.

mod node;
mod quote;
mod reader;

pub(crate) use node::{Entry, Fault, Node, Value};
pub(crate) use quote::{Context, push_text};
pub(crate) use reader::{Part, Reader};
