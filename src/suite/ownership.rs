//! Which files of a folder are a suite's own, and so may be replaced or removed.

use std::collections::HashSet;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::{Goldens, Stage, Suite};
use crate::golden::{self, DesignTable, Golden, Origin};
use crate::input::{self, Error};

/// Enough for a design's header, or for the start of a golden's first case.
const START_BYTES: u64 = 1 << 20;

/// Refuses to go on if the suite's golden or a design CSV would replace anything but an earlier one.
pub(super) fn check_targets(suite: &Suite, stage: &Stage) -> Result<(), Error> {
    let golden = stage.destination().join(suite.golden_name());
    if let Some(start) = start_of(&golden)?
        && (stage.is_input(&golden) || !is_golden_of(&suite.name, &golden, &start))
    {
        let has = |key| start.lines().any(|line| line.starts_with(key));
        if has("cases:") && !has("suite:") {
            return Err(refusal(&golden, "a spec"));
        }
        return Err(refusal(&golden, &format!("not a golden of the suite `{}`", suite.name)));
    }
    for data in suite.designs.iter() {
        let file = stage.destination().join(&data.file);
        if stage.is_input(&file) {
            return Err(refusal(&file, "an input"));
        }
        if start_of(&file)?.is_some_and(|start| !is_design(&file, &start)) {
            return Err(refusal(&file, "not a design file"));
        }
    }
    Ok(())
}

fn refusal(file: &Path, what: &str) -> Error {
    Error::new(
        file,
        format!("this is {what}, and would be overwritten; move it, or choose another folder"),
    )
}

/// The design CSVs that the stored golden names, and that the suite no longer uses.
pub(super) fn outdated_designs(suite: &Suite, stage: &Stage) -> Result<Vec<PathBuf>, Error> {
    let folder = stage.destination();
    let files = Goldens::Folder(folder.to_owned()).file_names()?;
    let unused: Vec<_> = suite.designs.unused(&suite.name, &files).collect();
    if unused.is_empty() {
        return Ok(Vec::new());
    }
    let named = read_golden(&folder.join(suite.golden_name())).map(|stored| stored.designs);
    let named = named.unwrap_or_default();
    let is_own = |file: &PathBuf| {
        let start = start_of(file).ok().flatten();
        !stage.is_input(file) && start.is_some_and(|start| is_design(file, &start))
    };
    let outdated = unused.into_iter().filter(|name| named.contains(*name));
    Ok(outdated.map(|name| folder.join(name)).filter(is_own).collect())
}

/// The start of a file, with line feeds. `None` if it is missing or empty, and so has nothing to lose.
fn start_of(file: &Path) -> Result<Option<String>, Error> {
    if !file.exists() {
        return Ok(None);
    }
    if !file.is_file() {
        return Err(Error::new(file, "cannot write: it is a folder or a device"));
    }
    let mut start = Vec::new();
    File::open(file)
        .and_then(|opened| opened.take(START_BYTES).read_to_end(&mut start))
        .map_err(input::unreadable(file))?;
    let (text, ..) = encoding_rs::UTF_8.decode(&start);
    Ok((!start.is_empty()).then(|| text.replace("\r\n", "\n")))
}

/// One that starts as we write it counts even if it is damaged further on, as by a merge: writing
/// it again is the cure. One in another layout must be whole.
fn is_golden_of(suite: &str, file: &Path, start: &str) -> bool {
    let mut header = String::new();
    golden::write_header(&mut header, suite, None);
    let is_our_layout = start.lines().take(2).eq(header.lines().take(2))
        && ["\ncases:\n", "\n  kind: ", "\n  given: {"].iter().all(|mark| start.contains(mark));
    is_our_layout || read_golden(file).is_some_and(|stored| stored.suite == suite)
}

fn is_design(file: &Path, start: &str) -> bool {
    let mut reader = csv::Reader::from_reader(start.as_bytes());
    reader.headers().is_ok()
        && DesignTable::parse(file, &start[..reader.position().byte() as usize]).is_ok()
}

/// What a stored golden lays claim to.
struct Stored {
    suite: String,
    designs: HashSet<String>,
}

/// `None` unless the file is a golden with a case. The cases are not held, as they may be many.
fn read_golden(file: &Path) -> Option<Stored> {
    let text = input::read_text(file).ok()?;
    let (mut designs, mut has_case) = (HashSet::new(), false);
    let golden = Golden::scan(Origin::File(file.to_owned()), &text, |case| {
        designs.extend(case.design_name().map(str::to_owned));
        has_case = true;
        Ok(())
    });
    let Golden { suite, passed_over, .. } = golden.ok()?;
    (has_case || !passed_over.is_empty()).then_some(Stored { suite, designs })
}
