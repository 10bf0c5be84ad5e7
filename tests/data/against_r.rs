//! Designs equal those of R, which the scripts of `r/` have stored.

use glmm_oracle::data::Coding;
use glmm_oracle::glmm::{Design, Observation};

use crate::{design, read_with};

const SAMPLE: &str = include_str!("r/sample.csv");

/// Compares with a table that R printed. An entry may also be off by `noise` times its column's largest.
fn assert_is_as_in_r(ours: &Design, formula: &str, table: &str, noise: f64) {
    let table: Vec<Vec<&str>> = table.lines().map(|line| line.split('\t').collect()).collect();
    let names: Vec<&str> = table[4..].iter().map(|column| column[0]).collect();
    assert_eq!(ours.columns(), names, "{formula}");
    let groups: Vec<&str> = ours.rows().iter().map(|row| &*ours.groups()[row.group]).collect();
    assert_eq!(groups, table[0][1..], "{formula}");
    for (row, at) in ours.rows().iter().zip(0..) {
        for (value, column) in numbers(row).zip(&table[1..]) {
            let in_r: Vec<f64> = column[1..].iter().map(|entry| entry.parse().unwrap()).collect();
            let largest = in_r.iter().fold(1.0, |largest: f64, entry| largest.max(entry.abs()));
            assert!(
                (value - in_r[at]).abs() <= 1e-11 * in_r[at].abs() + noise * largest,
                "{formula}: {} is {value} in row {at}, and {} in R",
                column[0],
                in_r[at]
            );
        }
    }
}

#[test]
fn designs_and_names_are_those_of_r() {
    let stored = include_str!("r/designs.tsv").replace('\r', "");
    let mut formulas = Vec::new();
    for block in stored.split_terminator("\n\n") {
        let (formula, table) = block.split_once('\n').unwrap();
        // R's QR decomposition leaves noise at a polynomial's exact zeros.
        let noise = if formula.contains("poly(") { 1e-15 } else { 0.0 };
        assert_is_as_in_r(&design(SAMPLE, formula), formula, table, noise);
        formulas.push(formula);
    }
    assert_eq!(formulas, include_str!("r/formulas.txt").lines().collect::<Vec<_>>());
}

/// Where our entry is an exact zero, R's doubles leave noise.
#[test]
#[ignore = "needs RANDOM_DESIGNS, a file with the output of r/random_designs.R"]
fn random_formulas_give_the_design_of_r_or_are_refused() {
    let printed = std::fs::read_to_string(std::env::var("RANDOM_DESIGNS").unwrap()).unwrap();
    let (mut equal, mut refused, mut neither) = (0, 0, 0);
    for block in printed.split_terminator("\n\n") {
        let (formula, table) = block.split_once('\n').unwrap_or((block, ""));
        match (read_with(SAMPLE, formula, &Coding::default()), table) {
            (Ok(_), "") => panic!("{formula} has no design in R"),
            (Err(_), "") => neither += 1,
            (Ok(ours), _) => {
                assert_is_as_in_r(&ours.design, formula, table, 1e-11);
                equal += 1;
            }
            (Err(cause), _) => {
                println!("{formula}: {cause}");
                refused += 1;
            }
        }
    }
    println!("{equal} are R's, {refused} are refused, and {neither} have no design in R either");
    assert!(equal > 4 * refused);
}

fn stored_labels(line: usize) -> Vec<&'static str> {
    include_str!("r/labels.tsv").lines().nth(line).unwrap().split('\t').collect()
}

#[test]
fn every_column_answers_to_its_name_in_r() {
    let header: Vec<_> = include_str!("r/header.txt").lines().collect();
    let places: Vec<_> = (0..header.len()).map(|place| place.to_string()).collect();
    let text = format!("{},y,g\n{},0,1\n", header.join(","), places.join(","));
    let read = design(&text, &format!("y ~ 0 + {} + (1 | g)", stored_labels(0).join(" + ")));
    assert_eq!(Vec::from_iter(read.rows()[0].covariates.iter().map(ToString::to_string)), places);
}

#[test]
fn levels_are_in_the_order_of_r() {
    let rows: String =
        include_str!("r/labels.txt").lines().map(|label| format!("1,0,\"{label}\"\n")).collect();
    let read = design(&format!("g,y,a\n{rows}"), "y ~ 0 + a + (1 | g)");
    assert_eq!(Vec::from_iter(read.columns().iter().map(|name| &name[1..])), stored_labels(1));
}

fn numbers(row: &Observation) -> impl Iterator<Item = f64> {
    let known = [row.successes as f64, row.trials as f64, row.offset.to_f64()];
    known.into_iter().chain(row.covariates.iter().map(|value| value.to_f64()))
}
