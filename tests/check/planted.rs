//! The built-in corpus catches each fault that real libraries have had.

use std::collections::HashSet;

use glmm_oracle::glmm::Observation;
use glmm_oracle::golden::{self, Case, Golden, Kind};
use glmm_oracle::{Design, Fit, Method, Problem};

use crate::support::{Folder, Run};
use crate::toy::{self, Fault};

/// Checks the toy's values for the cases and quantities to `keep`.
fn check(goldens: &[Golden], fault: Fault, keep: impl Fn(&str, &str) -> bool) -> Run {
    let mut rows = "case,quantity,value\n".to_owned();
    for golden in goldens {
        for case in &golden.cases {
            let name = golden.name_of(case);
            for (quantity, value) in toy::values(case, fault).unwrap_or_default() {
                if case.values.contains_key(quantity) && keep(&name, quantity) {
                    rows += &format!("\"{name}\",{quantity},{value:e}\n");
                }
            }
        }
    }
    let folder = Folder::new();
    folder.write("results.csv", rows);
    folder.run(&["check", "--results", "results.csv", "--format", "json"])
}

#[test]
fn each_planted_fault_turns_a_green_check_red() {
    let goldens = golden::builtin().unwrap();
    // The toy has limits of its own, so the faults are planted only where it is right without them.
    let sound = check(&goldens, Fault::None, |_, _| true).json();
    let mut passing = HashSet::new();
    for case in sound["cases"].as_array().unwrap() {
        for value in
            case["values"].as_array().unwrap().iter().filter(|value| value["status"] == "pass")
        {
            passing.insert((case["case"].as_str().unwrap(), value["quantity"].as_str().unwrap()));
        }
    }
    let passes = |case: &str, quantity: &str| passing.contains(&(case, quantity));
    check(&goldens, Fault::None, passes).expect(0, &[]);

    for (fault, diagnosis) in [
        (Fault::ModeDiverges, ""),
        (Fault::ModeStopsEarly, ""),
        (Fault::ProbabilityClamped, "clamped at machine epsilon"),
        (Fault::WrongSignInTail, "the sign is flipped"),
        (Fault::LinkOverflows, ""),
        (Fault::LikelihoodUnderflows, "\"-inf\""),
        (Fault::PeakMissed, ""),
        (Fault::TooFewNodes, ""),
        (Fault::ConstantDropped, "the binomial constant is dropped"),
        (Fault::CurvatureForVariance, "1/curvature, given as the variance"),
        (Fault::MedianForMean, "the median"),
        (Fault::TaylorForExact, "Taylor's approximation"),
    ] {
        let run = check(&goldens, fault, passes);
        let json = run.json();
        assert_eq!((run.code, &json["problems"]), (1, &serde_json::json!([])), "{fault:?}");
        assert!(run.stdout.contains(diagnosis), "{fault:?}: {}", json["diagnoses"]);
    }
}

fn ordinary(goldens: &[Golden], kind: Kind) -> impl Iterator<Item = (&Golden, &Case)> {
    let cases =
        goldens.iter().flat_map(|golden| golden.cases.iter().map(move |case| (golden, case)));
    cases.filter(move |(_, case)| case.kind == kind && case.has_tag("ordinary"))
}

#[test]
fn a_mode_that_is_wrong_in_a_narrow_range_is_caught() {
    let goldens = golden::builtin().unwrap();
    type Measure = fn(&Case) -> f64;
    let tau: Measure = |case| case.input.number("tau").unwrap();
    let trials: Measure = |case| case.input.numbers("trials").unwrap().iter().sum();
    let rows: Measure = |case| case.input.numbers("trials").unwrap().len() as f64;
    for (measure, range) in [
        (tau, 2.1..=2.9),
        (tau, 1.6..=1.7),
        (trials, 31.0..=99.0),
        (trials, 150.0..=200.0),
        (rows, 8.0..=99.0),
        (rows, 101.0..=300.0),
    ] {
        let row = |(golden, case): (&Golden, &Case)| {
            let factor = if range.contains(&measure(case)) { 1.01 } else { 1.0 };
            Some(format!("{},mode,{:e}\n", golden.name_of(case), case.value("mode")? * factor))
        };
        let rows: String = ordinary(&goldens, Kind::Group).filter_map(row).collect();
        let folder = Folder::new();
        folder.write("results.csv", format!("case,quantity,value\n{rows}"));
        folder.run(&["check", "--results", "results.csv"]).expect(1, &["mode: wrong"]);
    }
}

/// The library takes the groups in order of first appearance, and gives each the next equal share of the rows.
#[test]
fn a_library_that_assumes_sorted_equal_groups_is_caught() {
    let goldens = golden::builtin().unwrap();
    let mut caught = 0;
    for (golden, case) in ordinary(&goldens, Kind::Fit) {
        if case.input.text("method") != Some("laplace") {
            continue;
        }
        let table = golden.design(case.design_name().unwrap()).unwrap();
        let groups = table.rows.iter().map(|row| &row.group).collect::<HashSet<_>>().len();
        let misread = table.rows.iter().enumerate().map(|(at, row)| Observation {
            group: at * groups / table.rows.len(),
            successes: row.successes,
            trials: row.trials,
            offset: row.offset.as_str().parse().unwrap(),
            covariates: row.covariates.iter().map(|x| x.as_str().parse().unwrap()).collect(),
        });
        let labels = (0..groups).map(|group| group.to_string()).collect();
        let design = Design::new(table.columns.clone(), labels, misread.collect()).unwrap();
        let tau = Fit::new(design.into(), Method::Laplace).nearest_f64("tau").unwrap();
        let folder = Folder::new();
        folder.write(
            "results.csv",
            format!("case,quantity,value\n{},tau,{tau}\n", golden.name_of(case)),
        );
        caught += folder.run(&["check", "--results", "results.csv"]).code;
    }
    assert_eq!(caught, 2, "both data sets of `field`, and no other");
}
