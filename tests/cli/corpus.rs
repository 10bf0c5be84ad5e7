//! The corpus in `spec` and `golden`.

use glmm_oracle::golden::{self, Case, Family};

use crate::project::Project;

#[test]
fn the_builtin_corpus_verifies_in_an_empty_folder() {
    let cases: usize = golden::corpus().unwrap().iter().map(|golden| golden.cases.len()).sum();
    assert_eq!(
        Project::new().run("verify --builtin").success(),
        format!("verified {cases} cases\n")
    );
}

fn is_in_the_ordinary_range(case: &Case) -> bool {
    let numbers = |key| case.input.numbers(key).unwrap_or_default();
    // Each link keeps about the logit's range of probabilities.
    let etas = match case.family() {
        Family::BinomialProbit => -2.0..=2.0,
        Family::BinomialCloglog => -4.0..=1.25,
        _ => -4.0..=4.0,
    };
    numbers("tau").iter().all(|tau| (0.25..=3.0).contains(tau))
        && numbers("eta").iter().all(|eta| etas.contains(eta))
        && numbers("count").iter().all(|count| *count <= 1000.0)
        && numbers("trials").iter().sum::<f64>() <= 1000.0
}

#[test]
fn each_case_has_one_grade_and_ordinary_means_ordinary() {
    for golden in golden::corpus().unwrap() {
        for case in &golden.cases {
            let grades =
                ["ordinary", "hard", "extreme"].iter().filter(|tag| case.has_tag(tag)).count();
            assert_eq!(grades, 1, "{}", golden.name_of(case));
            assert!(
                !case.has_tag("ordinary") || is_in_the_ordinary_range(case),
                "{}",
                golden.name_of(case)
            );
        }
    }
}
