//! Writes goldens.

use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use super::{Error, Goldens, Progress, Selection, Stage, Suite};
use crate::input;

/// Writes each suite's golden and design CSVs into the stage's destination.
///
/// Nothing there changes until every case of every suite is proved, is borne out, and is on disk.
pub fn generate(suites: &[Suite], mut stage: Stage, progress: Progress) -> Result<(), Error> {
    let folder = stage.destination().to_owned();
    for suite in suites {
        refuse_to_overwrite(suite, &folder.join(suite.golden_name()))?;
    }
    let mut contradictions = Vec::new();
    for suite in suites {
        for data in suite.designs.iter() {
            stage.write(&data.file, data.to_csv().as_bytes())?;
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

    let files = Goldens::Folder(folder.clone()).file_names()?;
    for name in suites.iter().flat_map(|suite| suite.designs.unused(&suite.name, &files)) {
        let file = folder.join(name);
        fs::remove_file(&file)
            .map_err(|error| input::Error::new(file, format!("cannot remove: {error}")))?;
    }
    Ok(())
}

/// A slip in `--out` must cost neither this spec nor any other file of its name that is no golden.
fn refuse_to_overwrite(suite: &Suite, target: &Path) -> Result<(), input::Error> {
    let mut start = Vec::new();
    if File::open(target).and_then(|file| file.take(1 << 16).read_to_end(&mut start)).is_err() {
        return Ok(());
    }
    let start = String::from_utf8_lossy(&start);
    let has = |key| start.lines().any(|line| line.starts_with(key));
    if (has("cases:") && !has("suite:"))
        || target.canonicalize().ok() == suite.origin.path().canonicalize().ok()
    {
        return Err(input::Error::new(
            target,
            "this is a spec, and its golden would overwrite it; choose another folder",
        ));
    }
    if !start.is_empty() && !has("suite:") {
        return Err(input::Error::new(
            target,
            "this is not a golden, and would be overwritten; move it, or choose another folder",
        ));
    }
    Ok(())
}
