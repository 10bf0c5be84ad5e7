//! The tables that the terminal, Markdown and the page share.

use serde::Serialize;

use super::Report;
use super::accuracy::Histogram;
use super::tally::{Counts, Tallies, is_attempted};
use crate::check::{Status, show_digits};

/// A table whose numeric columns are flush right.
#[derive(Serialize)]
pub(super) struct Grid {
    pub title: &'static str,
    /// How to read it.
    pub legend: &'static str,
    pub header: Vec<&'static str>,
    pub numeric: std::ops::Range<usize>,
    pub rows: Vec<Vec<String>>,
    /// How many rows were left out.
    pub more: usize,
}

impl Grid {
    pub fn cut_to(mut self, rows: usize) -> Self {
        self.more += self.rows.len().saturating_sub(rows);
        self.rows.truncate(rows);
        self
    }
}

pub(super) fn digits(report: &Report, by_suite: bool) -> Grid {
    fn shown<T>(cells: [T; 9], first_two: [bool; 2]) -> Vec<T> {
        let is_shown = first_two.into_iter().chain(std::iter::repeat(true));
        cells
            .into_iter()
            .zip(is_shown)
            .filter_map(|(cell, is_shown)| is_shown.then_some(cell))
            .collect()
    }
    let accuracies = if by_suite { &report.by_suite } else { &report.by_quantity };
    let first_two = [report.coverage.is_mixed(), by_suite];
    let median = |digits: &Histogram| digits.median().map_or(String::new(), show_digits);
    let rows = accuracies.worst_first().into_iter().map(|row| {
        let cells = [
            row.family.to_owned(),
            row.suite.to_owned(),
            row.quantity.clone(),
            row.compared.to_string(),
            row.wrong.to_string(),
            median(&row.digits),
            show_digits(row.worst),
            median(&row.method),
            row.worst_case.to_owned(),
        ];
        shown(cells, first_two)
    });
    let header = shown(
        [
            "family",
            "suite",
            "quantity",
            "values",
            "wrong",
            "median",
            "worst",
            "method",
            "worst case",
        ],
        first_two,
    );
    Grid {
        title: if by_suite { "Correct digits by suite" } else { "Correct digits" },
        legend: "worst first; method: the median that the approximation itself gets right",
        numeric: header.len() - 6..header.len() - 1,
        header,
        rows: rows.collect(),
        more: 0,
    }
}

pub(super) fn fits(report: &Report) -> Grid {
    let show = |figure: Option<f64>| match figure {
        None => String::new(),
        Some(0.0) => "0".to_owned(),
        Some(figure) => format!("{figure:.1e}"),
    };
    let (fits, total) = &report.fits;
    let rows = fits.iter().map(|(name, fit)| {
        let shortfall =
            if fit.no_shortfall.is_some() { "no proof".to_owned() } else { show(fit.shortfall) };
        vec![name.to_string(), show(fit.implementation_error), show(fit.method_error), shortfall]
    });
    Grid {
        title: "Fits",
        legend: "worst first; errors in standard errors; shortfall of the true objective below its optimum",
        header: vec!["case", "implementation error", "method error", "shortfall"],
        numeric: 1..4,
        rows: rows.collect(),
        more: total - fits.len(),
    }
}

fn row(name: &str, counts: &Counts) -> Vec<String> {
    [name.to_owned()].into_iter().chain(counts.values().map(usize::to_string)).collect()
}

fn by_status(title: &'static str, by: &'static str, rows: Vec<Vec<String>>) -> Grid {
    let header = [by].into_iter().chain(Status::ALL.map(Status::name)).collect();
    Grid { title, legend: "", header, numeric: 1..6, rows, more: 0 }
}

/// It has no rows unless several families were attempted.
pub(super) fn families(report: &Report) -> Grid {
    let families = report.coverage.counts().filter(|_| report.coverage.is_mixed());
    by_status(
        "Cases by family",
        "family",
        families.map(|(family, counts)| row(family.name(), counts)).collect(),
    )
}

/// Suites of which nothing was attempted share a row.
pub(super) fn cases(report: &Report) -> Grid {
    let idle = report.suites.values().filter(|counts| !is_attempted(counts)).count();
    let (mut rows, mut rest) = (Vec::new(), Counts::new());
    for (suite, counts) in &report.suites {
        if is_attempted(counts) || idle == 1 {
            rows.push(row(suite, counts));
        } else {
            counts.iter().for_each(|(status, count)| *rest.entry(*status).or_default() += count);
        }
    }
    rows.extend((idle > 1).then(|| row(&format!("{idle} with no value"), &rest)));
    by_status("Cases", "suite", rows)
}

pub(super) fn diagnoses(report: &Report) -> Grid {
    let legend =
        if report.scope.has_baseline() { "including those that the baseline accepts" } else { "" };
    Grid { legend, ..tallies("Diagnoses", &report.diagnoses) }
}

pub(super) fn tallies(title: &'static str, tallies: &Tallies) -> Grid {
    let rows = tallies.commonest_first().into_iter();
    let rows =
        rows.map(|tally| vec![tally.what.clone(), tally.cases.to_string(), tally.example.into()]);
    Grid {
        title,
        legend: "",
        header: vec!["why", "cases", "for example"],
        numeric: 1..2,
        rows: rows.collect(),
        more: 0,
    }
}
