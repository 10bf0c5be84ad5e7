//! The built-in corpus catches each fault that real libraries have had.

use std::collections::HashSet;

use glmm_oracle::golden::{self, Golden};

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
        assert!(run.out.contains(diagnosis), "{fault:?}: {}", json["diagnoses"]);
    }
}
