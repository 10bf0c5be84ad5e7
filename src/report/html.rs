//! The report as one page that needs no network.

use minijinja::value::Serde;
use minijinja::{Environment, context};
use serde::Serialize;

use super::document::{digits, fits, tallies};
use super::heat::heat_maps;
use super::summary::{Report, accuracy, shorten, show_digits, show_input, worst_first};
use crate::check::Status;

/// A browser is slow to lay out and filter more.
const MAX_FAILURES: usize = 5_000;

#[derive(Serialize)]
struct Failure<'a> {
    case: &'a str,
    input: String,
    note: Option<&'a str>,
    reproduce: String,
    stderr: &'a str,
    quantity: &'a str,
    got: String,
    expected: String,
    digits: String,
    why: &'a str,
}

/// Renders the page.
pub fn to_html(report: &Report) -> Result<String, minijinja::Error> {
    let with = |status| report.cases.iter().filter(move |case| case.status == status);
    let cases = worst_first(with(Status::Wrong)).into_iter().chain(with(Status::Errored));
    let rows = cases.flat_map(|case| {
        let whole_case = (case.status == Status::Errored).then_some(None);
        case.wrong().map(Some).chain(whole_case).map(move |value| (case, value))
    });
    let rows: Vec<_> = rows.collect();
    let failures = rows.iter().take(MAX_FAILURES).map(|(case, value)| Failure {
        case: &case.entry.name,
        input: show_input(case),
        note: case.entry.case.note.as_deref(),
        reproduce: (report.commands)(case.entry).reproduce,
        stderr: &case.stderr,
        quantity: value.map_or("errored", |value| value.quantity),
        got: value.map_or(String::new(), |value| shorten(&value.got, 24)),
        expected: value.map_or(String::new(), |value| shorten(value.expected, 20)),
        digits: value.map_or(String::new(), |value| show_digits(value.digits)),
        why: value.map_or(&case.message, |value| value.diagnosis.as_deref().unwrap_or("")),
    });
    let context = context! {
        report => Serde(report),
        digits => Serde(digits(&accuracy(report.cases, |_| ""), false)),
        by_suite => Serde(digits(&report.digits, true)),
        tables => Serde([fits(report.cases), tallies("Diagnoses", &report.diagnoses), tallies("Skipped", &report.skips)]),
        maps => Serde(heat_maps(report.cases)),
        failures => Serde(failures.collect::<Vec<_>>()),
        failure_count => rows.len(),
    };
    // The name's ending turns escaping on.
    Environment::new().render_named_str("report.html", include_str!("report.html"), context)
}
