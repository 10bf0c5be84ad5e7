//! Data files and formulas: from a CSV file to a [`Design`](crate::glmm::Design), coded and named as in R.

mod budget;
mod coded;
mod column;
mod dataset;
mod formula;
mod frame;
mod header;
mod labels;
mod matrix;
mod names;
mod notation;
mod operand;
mod records;
mod response;
mod summary;
mod table;
mod variable;

pub use dataset::{Coding, Dataset, parse, read};
pub use formula::{Formula, FormulaError};
pub(crate) use table::Table;

/// The first `count` texts, quoted and cut short, for a message.
fn some_of<'a>(texts: impl Iterator<Item = &'a str>, count: usize) -> String {
    let quote = |text: &str| format!("{:?}", text.chars().take(60).collect::<String>());
    let shown = texts
        .take(count + 1)
        .enumerate()
        .map(|(index, text)| if index < count { quote(text) } else { "...".into() });
    shown.collect::<Vec<_>>().join(", ")
}
