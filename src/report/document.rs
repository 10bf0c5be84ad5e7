//! The report as a sequence of tables and listings, in plain text or Markdown.

use std::collections::HashSet;
use std::io::{self, Write};

use comfy_table::{CellAlignment, Table, presets};
use serde::Serialize;

use super::summary::{
    Accuracy, Report, Tally, badness, show_digits, show_input, show_value, worst_first,
};
use crate::check::{Change, Judged, Status};

/// The wrong values shown for one case.
const VALUES_SHOWN: usize = 6;

/// A table whose numeric columns are flush right.
#[derive(Serialize)]
pub(super) struct Grid {
    pub title: &'static str,
    pub header: Vec<&'static str>,
    pub numeric: std::ops::Range<usize>,
    pub rows: Vec<Vec<String>>,
}

enum Section {
    Grid(Grid),
    Lines(&'static str, Vec<String>),
}

/// Writes the report for a terminal, with at most `shown` entries in each list.
pub fn write_text(report: &Report, shown: usize, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "Checked {}", printable(report.implementation))?;
    for section in sections(report, shown) {
        match section {
            Section::Grid(grid) => {
                let table = layout(&grid, |cell| printable(cell).replace('\n', " "))
                    .load_style(presets::NOTHING)
                    .trim_fmt();
                writeln!(out, "\n{}\n{table}", grid.title)?;
            }
            Section::Lines(title, lines) => writeln!(out, "\n{title}\n{}", indent(&lines, " "))?,
        }
    }
    writeln!(out, "\n{}", report.verdict)
}

/// Writes the report for a pull request or a job summary.
pub fn write_markdown(report: &Report, shown: usize, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "## glmm-oracle check: {}\n\n**{}**",
        escape(report.implementation),
        report.verdict
    )?;
    for section in sections(report, shown) {
        match section {
            Section::Grid(grid) => {
                let table = layout(&grid, escape).load_style(presets::ASCII_MARKDOWN).trim_fmt();
                writeln!(out, "\n### {}\n\n{table}", grid.title)?;
            }
            // No text can break out of an indented code block.
            Section::Lines(title, lines) => {
                writeln!(out, "\n### {title}\n\n{}", indent(&lines, "    "))?
            }
        }
    }
    Ok(())
}

fn sections(report: &Report, shown: usize) -> Vec<Section> {
    let suites = report.suites.iter().map(|(suite, counts)| {
        [suite.to_string()].into_iter().chain(counts.values().map(usize::to_string)).collect()
    });
    let header = ["suite"].into_iter().chain(Status::ALL.map(Status::name)).collect();
    let not_covered: Vec<_> = report.not_covered.iter().map(String::as_str).collect();
    let mut sections = vec![
        Section::Grid(digits(&report.digits, true)),
        Section::Grid(fits(report.cases)),
        Section::Grid(Grid { title: "Cases", header, numeric: 1..6, rows: suites.collect() }),
        Section::Lines(
            "Never covered",
            not_covered.chunks(5).map(|names| names.join(", ")).collect(),
        ),
        Section::Grid(tallies("Skipped", &report.skips[..report.skips.len().min(shown)])),
        Section::Grid(tallies("Diagnoses", &report.diagnoses)),
    ];
    let listing = |title, cases: Vec<&Judged>| {
        Section::Lines(title, at_most(shown, cases.into_iter(), |case| describe(report, case)))
    };
    let with = |status| report.cases.iter().filter(move |case| case.status == status);
    if let Some(changes) = report.baseline {
        let show =
            |change: &Change| format!("{} {}: {}", change.case, change.quantity, change.what);
        let regressed = report.regressions();
        let cases = report.cases.iter().filter(|case| regressed.contains_key(&*case.entry.name));
        sections.push(Section::Lines(
            "Better than the baseline",
            at_most(shown, changes.better.iter(), show),
        ));
        sections.push(Section::Lines(
            "Worse than the baseline",
            at_most(shown, changes.worse.iter(), show),
        ));
        sections.push(listing("Worst of those cases", worst_first(cases)));
    } else if report.cases.iter().any(|case| case.status.is_failure()) {
        // One case of each message comes first, so that a common error does not hide a rare one.
        let (mut seen, mut errored) = (HashSet::new(), with(Status::Errored).collect::<Vec<_>>());
        errored.sort_by_cached_key(|case| !seen.insert(&case.message));
        sections.push(listing("Worst cases", worst_first(with(Status::Wrong))));
        sections.push(listing("Errors", errored));
    } else {
        sections.push(listing(
            "Worst cases, all passing",
            worst_first(with(Status::Pass)).into_iter().take(3).collect(),
        ));
    }
    sections.push(Section::Lines(
        "Faults of the run",
        at_most(shown.max(1), report.problems.iter(), String::clone),
    ));
    sections.retain(|section| match section {
        Section::Grid(grid) => !grid.rows.is_empty(),
        Section::Lines(_, lines) => !lines.is_empty(),
    });
    sections
}

pub(super) fn digits(rows: &[Accuracy], by_suite: bool) -> Grid {
    let first = usize::from(!by_suite);
    let rows = rows.iter().map(|row| {
        let cells = [
            row.suite.to_owned(),
            row.quantity.clone(),
            row.compared.to_string(),
            row.wrong.to_string(),
            show_digits(row.median),
            show_digits(row.worst),
            row.method.map_or(String::new(), show_digits),
            row.worst_case.to_owned(),
        ];
        cells[first..].to_vec()
    });
    Grid {
        title: "Correct digits (method: the median that the approximation itself gets right)",
        header: ["suite", "quantity", "values", "wrong", "median", "worst", "method", "worst case"]
            [first..]
            .to_vec(),
        numeric: 2 - first..7 - first,
        rows: rows.collect(),
    }
}

pub(super) fn fits(cases: &[Judged]) -> Grid {
    let show = |figure: Option<f64>| match figure {
        None => String::new(),
        Some(0.0) => "0".to_owned(),
        Some(figure) => format!("{figure:.1e}"),
    };
    let rows = cases.iter().filter_map(|case| {
        let fit = case.fit.as_ref()?;
        let shortfall =
            if fit.no_shortfall.is_some() { "no proof".to_owned() } else { show(fit.shortfall) };
        Some(vec![
            case.entry.name.clone(),
            show(fit.implementation_error),
            show(fit.method_error),
            shortfall,
        ])
    });
    Grid {
        title: "Fits (errors in standard errors; shortfall of the true objective below its optimum)",
        header: vec!["case", "implementation error", "method error", "shortfall"],
        numeric: 1..4,
        rows: rows.collect(),
    }
}

pub(super) fn tallies(title: &'static str, tallies: &[Tally]) -> Grid {
    let rows = tallies
        .iter()
        .map(|tally| vec![tally.cases.to_string(), tally.what.into(), tally.example.into()]);
    Grid { title, header: vec!["cases", "why", "for example"], numeric: 0..1, rows: rows.collect() }
}

/// A case with its input, what went wrong and how to see it again.
pub(super) fn describe(report: &Report, case: &Judged) -> String {
    let mut lines = vec![show_input(case)];
    lines.extend(case.entry.case.note.as_ref().map(|note| format!("note: {}", note.trim())));
    let mut values: Vec<_> = case.values.iter().collect();
    values.sort_by_key(|value| badness(value));
    values.truncate(case.wrong().count().max(1));
    lines.extend(at_most(VALUES_SHOWN, values.into_iter(), show_value));
    if !case.message.is_empty() {
        lines.push(format!("{}: {}", case.status.name(), case.message.trim()));
    }
    lines.extend(case.stderr.lines().map(|line| format!("stderr: {line}")));
    let commands = (report.commands)(case.entry);
    lines.push(format!("reproduce: {}", commands.reproduce));
    lines.extend(
        commands
            .truth
            .filter(|command| command.len() < 300)
            .map(|command| format!("true values: {command}")),
    );
    format!("{}\n{}", case.entry.name, indent(&lines, "  "))
}

fn at_most<T>(
    limit: usize,
    items: impl ExactSizeIterator<Item = T>,
    show: impl Fn(T) -> String,
) -> Vec<String> {
    let rest = items.len().saturating_sub(limit);
    items.take(limit).map(show).chain((rest > 0).then(|| format!("and {rest} more"))).collect()
}

fn layout(grid: &Grid, clean: impl Fn(&str) -> String) -> Table {
    let mut table = Table::new();
    table.set_header(&grid.header);
    table.add_rows(
        grid.rows.iter().map(|row| row.iter().map(|cell| clean(cell)).collect::<Vec<_>>()),
    );
    for column in table.column_iter_mut().filter(|column| grid.numeric.contains(&column.index)) {
        column.set_cell_alignment(CellAlignment::Right);
    }
    table
}

fn indent(entries: &[String], margin: &str) -> String {
    let lines = entries.iter().flat_map(|entry| entry.lines());
    lines.map(|line| format!("{margin}{}", printable(line))).collect::<Vec<_>>().join("\n")
}

/// Another program's text must not steer the terminal.
fn printable(text: &str) -> String {
    text.replace(|letter: char| letter.is_control() && !"\n\t".contains(letter), "\u{fffd}")
}

fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for letter in printable(text).chars() {
        match letter {
            '\n' => escaped.push(' '),
            '\\' | '`' | '*' | '_' | '[' | ']' | '<' | '>' | '|' | '&' | '~' | '$' | '#' | '@' => {
                escaped.extend(['\\', letter]);
            }
            _ => escaped.push(letter),
        }
    }
    escaped
}
