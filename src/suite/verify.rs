//! Recomputes goldens and compares them with those stored.

use std::collections::{HashMap, HashSet};
use std::path::PathBuf;

use super::design_file::{is_same_line, suite_of};
use super::{Error, Progress, Selection, Suite, difference};
use crate::golden::{CORPUS, Golden, Origin};
use crate::input;

/// Where the stored goldens are.
#[derive(Clone, Debug)]
pub enum Goldens {
    /// In a folder.
    Folder(PathBuf),
    /// Inside the crate.
    Builtin,
}

impl Goldens {
    /// The names of the files there, sorted. A missing folder has none.
    pub(super) fn file_names(&self) -> Result<Vec<String>, input::Error> {
        let paths = match self {
            Self::Builtin => CORPUS.files().map(|file| file.path().to_owned()).collect(),
            Self::Folder(folder) if folder.exists() => input::files_in(folder)?,
            Self::Folder(_) => Vec::new(),
        };
        let mut names: Vec<_> =
            paths.iter().filter_map(|path| Some(path.file_name()?.to_str()?.to_owned())).collect();
        names.sort();
        Ok(names)
    }

    fn origin(&self, name: &str) -> Origin {
        match self {
            Self::Folder(folder) => Origin::File(folder.join(name)),
            Self::Builtin => Origin::Builtin(name.into()),
        }
    }

    /// A file's text as `generate` wrote it, even if Git has since changed its line ends.
    fn text(&self, name: &str) -> Result<String, input::Error> {
        self.origin(name).read(&CORPUS).map(with_line_feeds)
    }

    fn note(&self, name: &str, cause: &str) -> String {
        input::Error::new(self.origin(name).path(), cause).to_string()
    }
}

fn with_line_feeds(text: String) -> String {
    if text.contains('\r') { text.replace("\r\n", "\n") } else { text }
}

/// What `verify` found.
#[derive(Clone, Debug, Default)]
pub struct Report {
    /// How many cases were recomputed.
    pub cases: usize,
    /// Each way in which the stored goldens are wrong, missing or stale, for people to read.
    pub differences: Vec<String>,
}

/// Recomputes the selected cases and compares them with the stored goldens. It writes nothing.
pub fn verify(
    suites: &[Suite],
    goldens: &Goldens,
    selection: &Selection,
    progress: Progress,
) -> Result<Report, Error> {
    let files = goldens.file_names()?;
    let mut report = Report::default();
    for suite in suites {
        let count = suite.count(selection);
        if count == 0 {
            continue;
        }
        if files.binary_search(&suite.golden_name()).is_err() {
            report.differences.push(goldens.note(&suite.golden_name(), "missing"));
            progress(count);
            continue;
        }
        verify_designs(suite, goldens, &files, &mut report.differences)?;
        verify_cases(suite, goldens, selection, progress, &mut report.differences)?;
        report.cases += count;
    }
    Ok(report)
}

/// Names the goldens and design CSVs that belong to none of the suites.
pub fn orphans(suites: &[Suite], goldens: &Goldens) -> Result<Vec<String>, Error> {
    let is_orphan = |file: &&String| match suite_of(file) {
        Some(owner) => suites.iter().all(|suite| suite.name != owner),
        None => {
            input::is_yaml(file.as_ref())
                && suites.iter().all(|suite| suite.golden_name() != **file)
        }
    };
    let files = goldens.file_names()?;
    Ok(files
        .iter()
        .filter(is_orphan)
        .map(|file| goldens.note(file, "orphaned: no spec makes it"))
        .collect())
}

fn verify_designs(
    suite: &Suite,
    goldens: &Goldens,
    files: &[String],
    found: &mut Vec<String>,
) -> Result<(), Error> {
    for data in suite.designs.iter() {
        if files.binary_search(&data.file).is_err() {
            found.push(goldens.note(&data.file, "missing"));
            continue;
        }
        let (stored, fresh) = (goldens.text(&data.file)?, with_line_feeds(data.to_csv()));
        let same =
            stored.lines().zip(fresh.lines()).take_while(|(a, b)| is_same_line(a, b)).count();
        if same < stored.lines().count().max(fresh.lines().count()) {
            let line = same + 1;
            found.push(goldens.note(
                &data.file,
                &format!("stale: line {line} is not what the data and formula give"),
            ));
        }
    }
    found.extend(
        suite
            .designs
            .unused(&suite.name, files)
            .map(|file| goldens.note(file, "orphaned: no case uses it")),
    );
    Ok(())
}

/// A golden that is right is nearly always right byte for byte, so it is parsed only if it is not.
fn verify_cases(
    suite: &Suite,
    goldens: &Goldens,
    selection: &Selection,
    progress: Progress,
    found: &mut Vec<String>,
) -> Result<(), Error> {
    let stored = goldens.text(&suite.golden_name())?;
    let mut unmatched = stored.strip_prefix(&suite.header());
    let mut doubtful = HashMap::new();
    let contradictions = suite.compute(selection, progress, |id, text| {
        let rest = unmatched.and_then(|rest| rest.strip_prefix(&text));
        unmatched = rest.filter(|rest| rest.is_empty() || rest.starts_with("- "));
        if unmatched.is_none() {
            doubtful.insert(id, text);
        }
        Ok(())
    })?;
    found.extend(contradictions.iter().map(ToString::to_string));
    if unmatched == Some("") {
        return Ok(());
    }
    compare_parsed(suite, &goldens.origin(&suite.golden_name()), &stored, doubtful, found)
}

/// Compares by meaning. `fresh` holds the golden text of the cases that remain to be compared.
fn compare_parsed(
    suite: &Suite,
    origin: &Origin,
    stored: &str,
    mut fresh: HashMap<&str, String>,
    found: &mut Vec<String>,
) -> Result<(), Error> {
    let ids: Vec<&str> =
        suite.points.iter().flat_map(|point| point.ids()).map(|id| &**id).collect();
    let known: HashSet<_> = ids.iter().copied().collect();
    let (header, before) = (suite.header(), found.len());
    let stale = |what: &str| input::Error::new(origin.path(), format!("stale: {what}")).to_string();

    let mut stored_ids = Vec::new();
    let golden = Golden::scan(origin.clone(), stored, |case| {
        let name = format!("{}/{}", suite.name, case.id);
        if let Some(text) = fresh.remove(&*case.id) {
            let golden = Golden::parse(origin.clone(), &(header.clone() + &text))?;
            for true_case in &golden.cases {
                found.extend(
                    difference::between(&golden, &case, true_case)
                        .iter()
                        .map(|what| format!("{name}: {what}")),
                );
            }
        } else if !known.contains(&*case.id) {
            found.push(format!("{name}: stale: in the golden, but not in the spec"));
        }
        stored_ids.push(case.id);
        Ok(())
    })?;
    if let Some(first) = golden.passed_over.first() {
        let notice = first.notice(&suite.name, golden.passed_over.len());
        found.push(input::Error::new(origin.path(), notice).to_string());
    }
    for case in &golden.passed_over {
        fresh.remove(&*case.id);
    }
    if golden.suite != suite.name || golden.title != suite.spec.title {
        found.push(stale("the `suite` or `title` is not the spec's"));
    }
    let missing = ids.iter().filter(|id| fresh.contains_key(*id));
    found.extend(missing.map(|id| format!("{}/{id}: missing from the golden", suite.name)));
    if found.len() == before && stored_ids.len() == ids.len() && stored_ids != ids {
        found.push(stale("the cases are not in the spec's order"));
    }
    Ok(())
}
