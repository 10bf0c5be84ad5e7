//! Writes goldens.

use std::fs;

use super::{Error, Progress, Selection, Stage, Suite, ownership};
use crate::input;

/// Writes each suite's golden and design CSVs into the stage's destination.
///
/// Nothing there changes until every case of every suite is proved, is borne out, and is on disk.
/// No file is replaced or removed but the suites' own goldens and design CSVs.
pub fn generate(suites: &[Suite], mut stage: Stage, progress: Progress) -> Result<(), Error> {
    stage.protect(suites.iter().flat_map(Suite::inputs));
    let mut outdated = Vec::new();
    for suite in suites {
        ownership::check_targets(suite, &stage)?;
        outdated.extend(ownership::outdated_designs(suite, &stage)?);
    }
    let mut contradictions = Vec::new();
    for suite in suites {
        for data in suite.designs.iter() {
            let mut file = stage.create(&data.file)?;
            data.csv_pieces().try_for_each(|piece| file.write(piece.as_bytes()))?;
            file.finish()?;
        }
        let mut file = stage.create(suite.golden_name())?;
        file.write(suite.header().as_bytes())?;
        let write = |_, text: String| Ok(file.write(text.as_bytes())?);
        contradictions.extend(suite.compute(&Selection::default(), progress, write)?);
        file.finish()?;
    }
    if !contradictions.is_empty() {
        return Err(Error::Contradicted(contradictions));
    }
    stage.commit()?;

    for file in outdated {
        fs::remove_file(&file)
            .map_err(|error| input::Error::new(file, format!("cannot remove: {error}")))?;
    }
    Ok(())
}
