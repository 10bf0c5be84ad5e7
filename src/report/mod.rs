//! What people see: the reports of a check, and pictures.

mod accuracy;
mod card;
mod coverage;
mod document;
mod findings;
mod heat;
mod html;
mod json;
mod junit;
pub mod plot;
mod scope;
mod summary;
mod tables;
mod tally;
mod wording;

pub use card::Commands;
pub use document::{write_markdown, write_text};
pub use html::to_html;
pub use json::Json;
pub use junit::Junit;
pub use scope::{Scope, Standard};
pub use summary::Report;
pub use wording::counted;

#[cfg(test)]
mod tests;
