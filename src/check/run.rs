//! A whole check: each selected case is asked, judged and handed on, so that none is held for long.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use rayon::prelude::*;

use super::siblings::Siblings;
use super::{Answer, Baseline, Corpus, Entry, Judged, Status, Tolerance};
use crate::golden::{Family, Origin};
use crate::input;

/// More faults of a run than this are only counted.
const PROBLEMS_KEPT: usize = 1_000;

/// What is being checked.
pub trait Implementation {
    /// Its answer to a case. Cases come in golden order.
    fn ask(&mut self, entry: &Entry) -> Result<Answer, RunError>;

    /// What it did wrong that belongs to no one answer.
    fn finish(self) -> Result<Problems, RunError>;
}

/// Faults of the run itself, such as an unknown case. Any of them fails it, and no baseline excuses them.
#[derive(Clone, Debug, Default)]
pub struct Problems {
    /// The first of them.
    pub first: Vec<String>,
    /// How many there are.
    pub count: usize,
}

impl Problems {
    pub(super) fn push(&mut self, problem: impl ToString) {
        self.count += 1;
        if self.first.len() < PROBLEMS_KEPT {
            self.first.push(problem.to_string());
        }
    }

    fn append(&mut self, more: Self) {
        self.count += more.count - more.first.len();
        more.first.into_iter().for_each(|problem| self.push(problem));
    }
}

/// Why a run has no verdict.
#[derive(Debug, thiserror::Error)]
pub enum RunError {
    /// The command does not exist, or cannot be run.
    #[error("cannot start `{0}`: {1}{hint}", hint = if .0.contains(' ') { "; give the command without quotes round it" } else { "" })]
    Start(String, io::Error),
    /// A design or a temporary file could not be read.
    #[error(transparent)]
    File(#[from] input::Error),
    /// A design of the built-in corpus could not be written out for the command.
    #[error("cannot write a temporary file: {0}")]
    Scratch(#[from] io::Error),
    /// The interrupt flag was set.
    #[error("interrupted")]
    Interrupted,
}

/// How strictly a run is judged.
pub struct Rules<'a> {
    /// When a value passes.
    pub tolerance: &'a Tolerance,
    /// Makes it a fault to skip a case or leave out a value.
    pub require_all: bool,
    /// What each case's changes are measured from.
    pub baseline: Option<&'a Baseline>,
}

/// Judges every selected case and gives it to `each`, in golden order. `progress` is called after each answer.
pub fn run<'a>(
    corpus: &'a Corpus<'a>,
    mut implementation: impl Implementation,
    rules: &Rules,
    progress: impl Fn(),
    mut each: impl FnMut(&Judged<'a>) -> Result<(), input::Error>,
) -> Result<Problems, RunError> {
    let siblings = Siblings::new(corpus)?;
    let judge = |(entry, answer)| -> Result<Judged<'a>, input::Error> {
        let mut case = Judged::new(entry, answer, rules.tolerance, &siblings)?;
        if let Some(baseline) = rules.baseline {
            case.changes = baseline.changes(&case)?;
        }
        Ok(case)
    };
    let (mut gaps, mut compared_any) = (BTreeMap::<_, Problems>::new(), false);
    let mut required = BTreeSet::from([Family::BinomialLogit]);
    for batch in corpus.batches() {
        let mut answered = Vec::new();
        for entry in batch? {
            let answer = implementation.ask(&entry)?;
            progress();
            answered.push((entry, answer));
        }
        for case in answered.into_par_iter().map(judge).collect::<Result<Vec<_>, _>>()? {
            compared_any |= !case.values.is_empty();
            let family = case.entry.case.family();
            required.extend(case.status.is_attempt().then_some(family));
            rules.gaps(&case).for_each(|gap| gaps.entry(family).or_default().push(gap));
            each(&case)?;
        }
    }
    let mut problems = implementation.finish()?;
    if !compared_any {
        problems.push("no value was compared");
    }
    if let Some(notice) = corpus.passed_over().filter(|_| rules.require_all) {
        problems.push(format!("all cases are required, but the check {notice}"));
    }
    gaps.retain(|family, _| required.contains(family) || !corpus.has_optional_families());
    gaps.into_values().for_each(|gaps| problems.append(gaps));
    Ok(problems)
}

impl Rules<'_> {
    /// What was asked for and could not be checked in this case.
    fn gaps(&self, judged: &Judged) -> impl Iterator<Item = String> {
        let Entry { name, golden, case } = &judged.entry;
        let mut given = judged.values.iter().map(|value| &value.quantity).peekable();
        let missing = (self.require_all && judged.status != Status::Errored)
            .then(|| case.values.keys().find(|quantity| given.next_if_eq(quantity).is_none()))
            .flatten()
            .map(|missing| format!("{name} has no value for `{missing}`, and all are required"));
        // Nobody can give the built-in corpus more digits, so its few short cases get only the report's caution.
        let is_too_short = matches!(golden.origin, Origin::File(_))
            && self.tolerance.chosen(case).is_some()
            && judged.values.iter().any(|value| value.coarse);
        let too_short = is_too_short.then(|| {
            format!(
                "{name} has `digits: {}`, too few to show the tolerance that was set; generate it with more, or use --exact",
                case.digits
            )
        });
        missing.into_iter().chain(too_short)
    }
}
