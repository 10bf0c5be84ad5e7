//! The report as a sequence of tables and listings, in plain text or Markdown.

use std::collections::HashSet;
use std::io::{self, Write};

use comfy_table::{CellAlignment, Table, presets};

use super::Report;
use super::tables::{self, Grid};
use super::tally::Listing;
use super::wording::{at_most, counted, printable};

enum Section {
    Grid(Grid),
    Lines(&'static str, Vec<String>),
}

/// Writes the report for a terminal. The verdict is the last line, and also near the top.
pub fn write_text(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    let one_line = |text: &str| printable(text).replace('\n', " ");
    writeln!(out, "Checked {}", one_line(&report.implementation))?;
    for (label, text) in report.head() {
        writeln!(out, " {label:<10} {}", one_line(&text))?;
    }
    writeln!(out, " {:<10} {}", "verdict", report.verdict())?;
    for section in sections(report) {
        match section {
            Section::Grid(grid) => {
                let table = layout(&grid, one_line).load_style(presets::NOTHING).trim_fmt();
                writeln!(out, "\n{}\n{table}{}", heading(&grid), rest(&grid, "\n "))?;
            }
            Section::Lines(title, lines) => writeln!(out, "\n{title}\n{}", indent(&lines, " "))?,
        }
    }
    writeln!(out)?;
    // A terminal is left showing the end of a report.
    if let Some(first) = report.briefs(false).first() {
        writeln!(out, "Fix first: {}; see {}", one_line(&first.what), one_line(first.worst_case))?;
    }
    writeln!(out, "{}", report.verdict())
}

/// Writes the report for a pull request or a job summary.
pub fn write_markdown(report: &Report, out: &mut dyn Write) -> io::Result<()> {
    writeln!(
        out,
        "## glmm-oracle check: {}\n\n**{}**\n",
        escape(&report.implementation),
        report.verdict()
    )?;
    for (label, text) in report.head() {
        writeln!(out, "- {label}: {}", escape(&text))?;
    }
    for section in sections(report) {
        match section {
            Section::Grid(grid) => {
                let table = layout(&grid, escape).load_style(presets::ASCII_MARKDOWN).trim_fmt();
                writeln!(out, "\n### {}\n\n{table}{}", heading(&grid), rest(&grid, "\n\n"))?;
            }
            // No text can break out of an indented code block.
            Section::Lines(title, lines) => {
                writeln!(out, "\n### {title}\n\n{}", indent(&lines, "    "))?
            }
        }
    }
    Ok(())
}

/// What turns the check red comes first, then the results, and last what was not checked.
fn sections(report: &Report) -> Vec<Section> {
    let shown = report.shown;
    let listing = |title, Listing { first, total }: &Listing| {
        Section::Lines(title, at_most(shown, *total, first.iter().cloned()))
    };
    let problems =
        at_most(shown.max(1), report.problems.count, report.problems.first.iter().cloned());
    let never_covered: Vec<_> = report.never_covered(false).into_iter().collect();
    let mut sections = vec![
        Section::Lines("Faults of the run", problems),
        Section::Grid(tables::families(report)),
        Section::Lines("Fix first", findings(report, false)),
        listing("Worse than the baseline", &report.worse),
        worst_cases(report),
        Section::Lines("Accepted by the baseline", findings(report, true)),
        listing("Better than the baseline", &report.better),
        Section::Grid(tables::digits(report, false)),
        Section::Grid(tables::fits(report).cut_to(shown)),
        listing("Notes", &report.notes),
        Section::Grid(tables::diagnoses(report)),
        Section::Grid(tables::cases(report)),
        Section::Grid(tables::tallies("Skipped", &report.coverage.skips()).cut_to(shown)),
        listing("Cases not covered", &report.coverage.uncovered()),
        Section::Lines(
            "Quantities never covered",
            never_covered.chunks(5).map(|names| names.join(", ")).collect(),
        ),
    ];
    sections.retain(|section| match section {
        Section::Grid(grid) => !grid.rows.is_empty(),
        Section::Lines(_, lines) => !lines.is_empty(),
    });
    sections
}

fn findings(report: &Report, accepted: bool) -> Vec<String> {
    let findings = report.briefs(accepted);
    let entries = findings.iter().zip(1..).map(|(brief, rank)| {
        let what = format!("{} ({})", brief.what, counted(brief.failures, "failure"));
        if accepted {
            what
        } else {
            let note = brief
                .note
                .map_or(String::new(), |note| format!("\n   note: {}", note.replace('\n', " ")));
            format!(
                "{rank}. {what}\n   {}: {}{note}",
                brief.worst_case,
                brief.worst.replace('\n', " ")
            )
        }
    });
    at_most(report.shown.max(1), findings.len(), entries)
}

fn worst_cases(report: &Report) -> Section {
    let mut seen = HashSet::new();
    let cards = report.findings.examples(false).map(|(_, example)| &example.card);
    let cards = cards.filter(|card| seen.insert(&card.case)).map(|card| card.text());
    match &report.closest_call {
        Some((_, card)) if report.red_cases == 0 && report.shown > 0 => {
            Section::Lines("Worst case that passes", vec![card.text()])
        }
        _ => Section::Lines("Worst cases", at_most(report.shown, report.red_cases, cards)),
    }
}

fn heading(Grid { title, legend, .. }: &Grid) -> String {
    if legend.is_empty() { title.to_string() } else { format!("{title} ({legend})") }
}

fn rest(grid: &Grid, lead: &str) -> String {
    if grid.more == 0 { String::new() } else { format!("{lead}and {} more", grid.more) }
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
