//! Answers from a CSV file.

use std::path::Path;

use super::answer::{excerpt, place};
use super::corpus::Place;
use super::{Answer, Answers, Corpus};
use crate::data::Table;
use crate::input::{self, Error};

/// Reads a CSV with the columns `case`, `quantity` and `value`. Rows of cases that are not selected are passed over.
pub fn read_results(file: &Path, corpus: &Corpus) -> Result<Answers, Error> {
    let table = Table::parse(file, &input::read_text(file)?, &["case", "quantity", "value"])?;
    let mut claims = vec![Vec::new(); corpus.entries.len()];
    let mut problems = Vec::new();
    for row in 0..table.len() {
        let fault = |cause| Error::at(file, table.line(row), cause);
        let (name, quantity) = (table.cell(row, 0), table.cell(row, 1));
        let placed = match corpus.place(name) {
            Place::Selected(index) => {
                let claim = table.number(row, 2)?.parse().map_err(fault)?;
                place(&mut claims[index], &corpus.entries[index], quantity, claim)
            }
            Place::LeftOut => Ok(()),
            Place::Unknown => Err(format!(
                "unknown case `{}`; a case is named <suite>/<id>, and goldens of your own need --golden",
                excerpt(name)
            )),
        };
        problems.extend(placed.err().map(|cause| fault(cause).to_string()));
    }
    Ok(Answers { by_case: claims.into_iter().map(Answer::Values).collect(), problems })
}
