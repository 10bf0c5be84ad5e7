//! The report as one page that needs no network.

use minijinja::value::Serde;
use minijinja::{Environment, context};
use serde::Serialize;

use super::card::Card;
use super::tally::{KEPT, Listing};
use super::wording::at_most;
use super::{Report, tables};

/// A browser is slow to lay out and filter more.
const MAX_FAILURES: usize = 5_000;

#[derive(Serialize)]
struct Row<'a> {
    /// The words of its finding.
    finding: String,
    accepted: bool,
    pattern: Option<&'a str>,
    line: &'a str,
    card: &'a Card,
}

/// Renders the page.
pub fn to_html(report: &Report) -> Result<String, minijinja::Error> {
    let findings = &report.findings;
    let rows = findings.examples(false).chain(findings.examples(true)).take(MAX_FAILURES);
    let rows = rows.map(|(finding, example)| Row {
        finding: report.brief(finding).what,
        accepted: finding.is_accepted,
        pattern: example.pattern.as_deref(),
        line: &example.line,
        card: &example.card,
    });
    let (red, accepted) = (report.briefs(false), report.briefs(true));
    let listing =
        |Listing { first, total }: &Listing| (at_most(KEPT, *total, first.iter().cloned()), *total);
    let context = context! {
        implementation => &report.implementation,
        passed => report.passed(),
        verdict => report.verdict(),
        head => Serde(report.head()),
        has_baseline => report.scope.has_baseline(),
        problems => at_most(20, report.problems.count, report.problems.first.iter().cloned()),
        failure_count => red.iter().chain(&accepted).map(|brief| brief.failures).sum::<usize>(),
        findings => Serde(red),
        accepted => Serde(accepted),
        failures => Serde(rows.collect::<Vec<_>>()),
        worse => Serde(listing(&report.worse)),
        better => Serde(listing(&report.better)),
        notes => Serde(listing(&report.notes)),
        families => Serde(tables::families(report)),
        maps => Serde(report.heat.laid_out()),
        digits => Serde(tables::digits(report, false)),
        by_suite => Serde(tables::digits(report, true)),
        tables => Serde([tables::fits(report), tables::diagnoses(report), tables::cases(report)]),
        skips => Serde(tables::tallies("Skipped", &report.coverage.skips())),
        uncovered => Serde(listing(&report.coverage.uncovered())),
        never_covered => Serde(report.never_covered(false)),
    };
    let mut environment = Environment::new();
    environment.add_template("report.css", include_str!("report.css"))?;
    environment.add_template("report.js", include_str!("report.js"))?;
    // The name's ending turns escaping on.
    environment.render_named_str("report.html", include_str!("report.html"), context)
}
