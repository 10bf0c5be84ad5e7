//! The figures of a check, which every format shows.

use std::collections::{BTreeMap, HashSet};
use std::io::{self, Write};

use indexmap::{IndexMap, IndexSet};
use serde::Serialize;

use crate::check::{
    Change, Changes, Compared, Entry, FitAccuracy, Judged, Outcome, Status, family,
};
use crate::golden::{Fields, Kind};

/// The shell commands that belong to a case.
#[derive(Serialize)]
pub struct Commands {
    /// Checks this case alone.
    pub reproduce: String,
    /// Computes its true values.
    pub truth: Option<String>,
}

/// Cases by status.
pub(super) type Counts = BTreeMap<Status, usize>;

/// The accuracy of one quantity, in one suite or in all.
#[derive(Serialize)]
pub(super) struct Accuracy<'a> {
    pub suite: &'a str,
    pub quantity: String,
    pub compared: usize,
    pub wrong: usize,
    pub median: f64,
    pub worst: f64,
    pub worst_case: &'a str,
    /// The median digits that the method itself gets right.
    pub method: Option<f64>,
}

/// How many cases have something in common, and the first of them.
#[derive(Serialize)]
pub(super) struct Tally<'a> {
    pub what: &'a str,
    pub cases: usize,
    pub example: &'a str,
}

/// A check, ready to show.
#[derive(Serialize)]
pub struct Report<'a> {
    pub(super) passed: bool,
    pub(super) verdict: String,
    pub(super) implementation: &'a str,
    pub(super) counts: Counts,
    pub(super) suites: IndexMap<&'a str, Counts>,
    pub(super) digits: Vec<Accuracy<'a>>,
    /// The quantities for which no value was ever given.
    pub(super) not_covered: IndexSet<String>,
    pub(super) diagnoses: Vec<Tally<'a>>,
    pub(super) skips: Vec<Tally<'a>>,
    pub(super) problems: &'a [String],
    pub(super) baseline: Option<&'a Changes>,
    #[serde(skip)]
    pub(super) cases: &'a [Judged<'a>],
    #[serde(skip)]
    pub(super) commands: &'a dyn Fn(&Entry) -> Commands,
}

impl<'a> Report<'a> {
    pub fn new(
        outcome: &'a Outcome<'a>,
        implementation: &'a str,
        commands: &'a dyn Fn(&Entry) -> Commands,
    ) -> Self {
        let cases = &outcome.cases;
        let none: Counts = Status::ALL.map(|status| (status, 0)).into();
        let (mut counts, mut suites) = (none.clone(), IndexMap::new());
        for case in cases {
            let suite =
                suites.entry(case.entry.golden.suite.as_str()).or_insert_with(|| none.clone());
            *suite.entry(case.status).or_default() += 1;
            *counts.entry(case.status).or_default() += 1;
        }
        let digits = accuracy(cases, |case| &case.entry.golden.suite);
        let covered: HashSet<_> = digits.iter().map(|row| row.quantity.as_str()).collect();
        let asked = cases
            .iter()
            .flat_map(|case| case.entry.case.values.keys())
            .map(|quantity| family(quantity));
        Self {
            passed: outcome.passed(),
            verdict: verdict(outcome, &counts),
            implementation,
            counts,
            suites,
            not_covered: asked
                .filter(|name| !covered.contains(&**name))
                .map(String::from)
                .collect(),
            digits,
            diagnoses: tally(cases, |case| {
                case.wrong().filter_map(|value| value.diagnosis.as_deref()).collect()
            }),
            skips: tally(cases, |case| {
                (case.status == Status::Skipped).then_some(&*case.message).into_iter().collect()
            }),
            problems: &outcome.problems,
            baseline: outcome.changes.as_ref(),
            cases,
            commands,
        }
    }

    /// The regressions, by case.
    pub(super) fn regressions(&self) -> IndexMap<&'a str, Vec<&'a Change>> {
        let mut by_case = IndexMap::<_, Vec<_>>::new();
        for change in self.baseline.iter().flat_map(|changes| &changes.worse) {
            by_case.entry(change.case.as_str()).or_default().push(change);
        }
        by_case
    }
}

/// Orders cases by their worst value: the wrong ones first, then by correct digits.
pub(super) fn worst_first<'a>(cases: impl Iterator<Item = &'a Judged<'a>>) -> Vec<&'a Judged<'a>> {
    let mut cases: Vec<_> = cases.collect();
    cases.sort_by_cached_key(|case| case.values.iter().map(badness).min());
    cases
}

/// Sorts the worst value first. One that is right to all of a golden's few digits is not bad.
pub(super) fn badness(value: &Compared) -> (bool, bool, u64) {
    // Digits are never negative, so their bits sort as they do.
    (value.status == Status::Pass, value.all_digits, value.digits.to_bits())
}

/// Rounds down, so that a value short of 8 digits never shows as 8.0.
pub(super) fn show_digits(digits: f64) -> String {
    format!("{:.1}", (digits * 10.0).floor() / 10.0)
}

/// A text cut to a length that a line can hold. A number keeps its exponent.
pub(super) fn shorten(text: &str, length: usize) -> String {
    let Some((end, _)) = text.char_indices().nth(length) else { return text.to_owned() };
    let exponent =
        text.rfind(['e', 'E']).filter(|start| *start >= end && text.parse::<f64>().is_ok());
    format!("{}...{}", &text[..end], exponent.map_or("", |start| &text[start..]))
}

/// A case's definition, on one line.
pub(super) fn show_input(case: &Judged) -> String {
    let given = case
        .entry
        .case
        .given
        .iter()
        .map(|(key, field)| format!("{key}={}", shorten(&field.to_string(), 80)));
    format!("{}: {}", case.entry.case.kind, given.collect::<Vec<_>>().join(", "))
}

/// A value beside its golden, on one line.
pub(super) fn show_value(value: &Compared) -> String {
    let (got, expected) = (shorten(&value.got, 60), shorten(value.expected, 60));
    let diagnosis = value.diagnosis.as_ref().map_or(String::new(), |words| format!(": {words}"));
    format!(
        "{} is {got}, true {expected} ({} digits){diagnosis}",
        value.quantity,
        show_digits(value.digits)
    )
}

fn verdict(outcome: &Outcome, counts: &Counts) -> String {
    let cases: Vec<_> =
        counts.iter().map(|(status, count)| format!("{count} {}", status.name())).collect();
    let sum = |count: fn(&Judged) -> usize| outcome.cases.iter().map(count).sum::<usize>();
    let mut verdict = format!(
        "{}. Cases: {}. Values: {} of {} compared, {} wrong.",
        if outcome.passed() { "PASS" } else { "FAIL" },
        cases.join(", "),
        sum(|case| case.values.len()),
        sum(|case| case.entry.case.values.len()),
        sum(|case| case.wrong().count()),
    );
    if let Some(Changes { worse, better, .. }) = &outcome.changes {
        verdict +=
            &format!(" Against the baseline: {} worse, {} better.", worse.len(), better.len());
    }
    if !outcome.problems.is_empty() {
        verdict += &format!(" Faults of the run: {}.", outcome.problems.len());
    }
    verdict
}

/// Correct digits by quantity, within each part that `suite` names.
pub(super) fn accuracy<'a>(
    cases: &'a [Judged<'a>],
    suite: fn(&'a Judged<'a>) -> &'a str,
) -> Vec<Accuracy<'a>> {
    let mut rows = IndexMap::<_, Vec<(&Compared, &str)>>::new();
    for case in cases {
        for value in &case.values {
            rows.entry((suite(case), family(value.quantity)))
                .or_default()
                .push((value, &case.entry.name));
        }
    }
    let rows = rows.into_iter().filter_map(|((suite, quantity), values)| {
        let (worst, worst_case) = values.iter().min_by_key(|(value, _)| badness(value))?;
        Some(Accuracy {
            suite,
            quantity: quantity.into_owned(),
            compared: values.len(),
            wrong: values.iter().filter(|(value, _)| value.status == Status::Wrong).count(),
            median: median(values.iter().map(|(value, _)| value.digits).collect())?,
            worst: worst.digits,
            worst_case,
            method: median(values.iter().filter_map(|(value, _)| value.method_digits).collect()),
        })
    });
    rows.collect()
}

fn median(mut values: Vec<f64>) -> Option<f64> {
    values.sort_by(f64::total_cmp);
    Some((values.get(values.len() / 2)? + values[(values.len() - 1) / 2]) / 2.0)
}

fn tally<'a>(
    cases: &'a [Judged<'a>],
    labels: fn(&'a Judged<'a>) -> IndexSet<&'a str>,
) -> Vec<Tally<'a>> {
    let mut tallies = IndexMap::new();
    for case in cases {
        for what in labels(case) {
            tallies
                .entry(what)
                .or_insert(Tally { what, cases: 0, example: &case.entry.name })
                .cases += 1;
        }
    }
    let mut tallies: Vec<_> = tallies.into_values().collect();
    tallies.sort_by_key(|tally| std::cmp::Reverse(tally.cases));
    tallies
}

#[derive(Serialize)]
struct CaseJson<'a> {
    case: &'a str,
    kind: Kind,
    tags: &'a [String],
    given: &'a Fields,
    status: Status,
    #[serde(skip_serializing_if = "str::is_empty")]
    message: &'a str,
    #[serde(skip_serializing_if = "str::is_empty")]
    stderr: &'a str,
    values: &'a [Compared<'a>],
    #[serde(skip_serializing_if = "Option::is_none")]
    fit: Option<&'a FitAccuracy>,
    #[serde(flatten)]
    commands: Option<Commands>,
}

/// The summary and every case, as one JSON object.
pub fn write_json(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    #[derive(Serialize)]
    struct Json<'a> {
        #[serde(flatten)]
        report: &'a Report<'a>,
        cases: Vec<CaseJson<'a>>,
    }
    let cases = report.cases.iter().map(|case| CaseJson {
        case: &case.entry.name,
        kind: case.entry.case.kind,
        tags: &case.entry.case.tags,
        given: &case.entry.case.given,
        status: case.status,
        message: &case.message,
        stderr: &case.stderr,
        values: &case.values,
        fit: case.fit.as_ref(),
        commands: case.status.is_failure().then(|| (report.commands)(case.entry)),
    });
    serde_json::to_writer_pretty(&mut *out, &Json { report, cases: cases.collect() })?;
    writeln!(out)
}
