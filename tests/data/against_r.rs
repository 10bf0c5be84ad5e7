//! Designs equal those of R, which the scripts of `r/` have stored.

use glmm_oracle::glmm::Observation;

use crate::design;

#[test]
fn designs_and_names_are_those_of_r() {
    let stored = include_str!("r/designs.tsv").replace('\r', "");
    let mut formulas = Vec::new();
    for block in stored.split_terminator("\n\n") {
        let (formula, table) = block.split_once('\n').unwrap();
        let table: Vec<Vec<&str>> = table.lines().map(|line| line.split('\t').collect()).collect();
        let ours = design(include_str!("r/sample.csv"), formula);

        let names: Vec<&str> = table[4..].iter().map(|column| column[0]).collect();
        assert_eq!(ours.columns(), names, "{formula}");
        let groups: Vec<&str> = ours.rows().iter().map(|row| &*ours.groups()[row.group]).collect();
        assert_eq!(groups, table[0][1..], "{formula}");
        for (row, at) in ours.rows().iter().zip(1..) {
            for (value, column) in numbers(row).zip(&table[1..]) {
                let in_r: f64 = column[at].parse().unwrap();
                assert!(
                    (value - in_r).abs() <= 1e-11 * in_r.abs(),
                    "{formula}: {} is {value} in row {at}",
                    column[0]
                );
            }
        }
        formulas.push(formula);
    }
    assert_eq!(formulas, include_str!("r/formulas.txt").lines().collect::<Vec<_>>());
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
