//! Large input fits in memory, or is refused by a stated limit.

use std::fs::File;
use std::process::Command;

use crate::project::{PROGRAM, Project, Run};

fn capped(project: &Project, megabytes: u32, arguments: &str) -> Run {
    let script = format!("ulimit -v {megabytes}000 && exec \"$0\" {arguments} --jobs 2");
    Run::of(Command::new("sh").args(["-c", &script, PROGRAM]).current_dir(project.path(".")))
}

fn with_rows(count: usize, x: impl Fn(usize) -> String) -> Project {
    let project = Project::new();
    let row = |i: usize| format!("{},{},{}\n", i / 10, i % 2, x(i));
    project.write("d.csv", format!("g,y,x\n{}", (0..count).map(row).collect::<String>()));
    project
}

#[test]
fn too_many_points_for_their_digits_are_refused() {
    let group = "group --successes 1 --eta 0 --tau 1";
    let long = format!("0..0.1 by 0.000001{}", "1".repeat(1000));
    for (at, digits) in [("1e-6..1 by 1e-6", 1), ("0..1 by 1e-5", 1000), (&long, 10)] {
        let project = Project::with_cases(&format!(
            "- {{id: a, group: {{successes: 1, eta: 0, tau: 1, at: [{at}]}}, grid: {{digits: [{digits}]}}}}"
        ));
        let eval = format!("eval {group} --at '{at}' --digits {digits}");
        capped(&project, 1000, &eval).fails(2, "are past the limit");
        capped(&project, 1000, "generate").fails(2, "s.yaml:4: ");
    }
}

#[test]
fn a_design_that_cannot_fit_is_refused_before_it_is_made() {
    let project = with_rows(300_000, |i| format!("{i}.5"));
    let crossed = "(x + I(x + 1) + I(x + 2) + I(x + 3) + I(x + 4) + I(x + 5))^6";
    let fit = format!("fit d.csv 'y ~ {crossed} + (1 | g)' -m glm");
    capped(&project, 1000, &fit).fails(2, "d.csv: the data set is past the limit of 2.5 GB");
}

#[test]
fn long_numbers_count_by_their_digits() {
    let project = with_rows(300_000, |i| format!("{}e-999", i + 1));
    let powers: String =
        (1..=8).map(|term| format!("I(x * 1e-999 * 1e-999 * {term}) + ")).collect();
    let fit = format!("fit d.csv 'y ~ {powers}I(x^4) + (1 | g)' -m glm");
    capped(&project, 3500, &fit).fails(2, "the data set is past the limit of 2.5 GB");
}

#[test]
fn a_huge_file_is_refused_unread() {
    let project = Project::new();
    File::create(project.path("d.csv")).unwrap().set_len(1_000_000_001).unwrap();
    capped(&project, 500, "fit d.csv 'y ~ (1 | g)'").fails(2, "past the limit of 1000000000 bytes");
}

#[test]
fn a_fit_whose_working_numbers_would_not_fit_is_refused_before_its_search() {
    let project = Project::new();
    // Each of eight parts of REML's sums holds a jet for each pair of the 100 coefficients.
    let row = |i: usize| format!("{},{},{}\n", i % 64, i % 100, i / 100 % 2);
    project.write("d.csv", format!("g,x,y\n{}", (0..400).map(row).collect::<String>()));
    let run = project.run("fit d.csv 'y ~ factor(x) + (1 | g)' -m pql-reml --digits 1000");
    run.fails(2, "past the limit of 2 GB");
}
