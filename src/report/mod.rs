//! What people see: the reports of a check, and pictures.

mod document;
mod heat;
mod html;
mod junit;
pub mod plot;
mod summary;

pub use document::{write_markdown, write_text};
pub use html::to_html;
pub use junit::write_junit;
pub use summary::{Commands, Report, write_json};
