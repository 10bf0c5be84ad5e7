//! The report as JUnit XML: a test for each case, which fails exactly when the case turns the check red.

use std::io::{self, Write};

use quick_junit::{NonSuccessKind, TestCase, TestCaseStatus, TestSuite};

use super::Report;
use super::document::describe;
use super::summary::show_value;
use crate::check::{Change, Status};

/// Writes the report for a CI server.
pub fn write_junit(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let mut regressions = report.regressions();
    let show = |changes: Vec<&Change>| {
        changes
            .iter()
            .map(|change| format!("{}: {}", change.quantity, change.what))
            .collect::<Vec<_>>()
            .join("; ")
    };
    let mut xml = quick_junit::Report::new(format!("glmm-oracle check: {}", report.implementation));
    for cases in report.cases.chunk_by(|a, b| a.entry.golden.suite == b.entry.golden.suite) {
        let name = &cases[0].entry.golden.suite;
        let mut suite = TestSuite::new(name);
        for case in cases {
            let regression = regressions.swap_remove(&*case.entry.name).map(show);
            let is_red =
                regression.is_some() || report.baseline.is_none() && case.status.is_failure();
            let why = case.wrong().next().map_or_else(|| case.message.clone(), show_value);
            let mut status = match (is_red, case.status) {
                (true, Status::Errored) => TestCaseStatus::non_success(NonSuccessKind::Error),
                (true, _) => TestCaseStatus::non_success(NonSuccessKind::Failure),
                (false, Status::Pass) => TestCaseStatus::success(),
                (false, _) => TestCaseStatus::skipped(),
            };
            if is_red {
                status
                    .set_message(regression.unwrap_or(why))
                    .set_description(describe(report, case));
            } else {
                let known = if case.status.is_failure() { ", as in the baseline" } else { "" };
                status.set_message(
                    format!("{}{known}: {why}", case.status.name()).trim_end_matches(": "),
                );
            }
            let mut test = TestCase::new(&case.entry.case.id, status);
            test.set_classname(name);
            suite.add_test_case(test);
        }
        xml.add_test_suite(suite);
    }
    let unmatched =
        regressions.into_iter().map(|(case, changes)| format!("{case} {}", show(changes)));
    let mut run = TestSuite::new("the run");
    for (number, fault) in report.problems.iter().cloned().chain(unmatched).enumerate() {
        let mut status = TestCaseStatus::non_success(NonSuccessKind::Error);
        status.set_message(fault);
        run.add_test_case(TestCase::new(format!("fault {}", number + 1), status));
    }
    if !run.test_cases.is_empty() {
        xml.add_test_suite(run);
    }
    out.write_all(xml.to_string().map_err(io::Error::other)?.as_bytes())
}
