//! The response of a Poisson model.

use glmm_oracle::Family;
use glmm_oracle::data::{self, Coding, Dataset, Formula};

use crate::{assert_refused, refused};

const VISITS: &str = "g,y,z,n,word\n1,0,2,5,a\n1,7.0,1,9,b\n2,NA,1,9,a\n2,1e9,0,3,b\n";

fn read(text: &str, response: &str, coding: &Coding) -> Result<Dataset, String> {
    let formula: Formula = format!("{response} ~ (1 | g)").parse().unwrap();
    let formula = formula.with_family(Family::PoissonLog).map_err(|error| error.to_string())?;
    data::parse("d.csv".as_ref(), text, &formula, coding).map_err(|error| error.to_string())
}

#[test]
fn a_count_is_a_column_or_an_expression_and_zero_is_kept() {
    for (response, counts) in [("y", &[0, 7, 1_000_000_000][..]), ("I(n - 2 * z)", &[1, 7, 7, 3])] {
        let design = read(VISITS, response, &Coding::default()).unwrap().design;
        assert_eq!(design.family(), Family::PoissonLog);
        assert_eq!(Vec::from_iter(design.rows().iter().map(|row| row.successes)), counts);
    }
}

#[test]
fn what_is_no_count_is_refused_with_its_line() {
    for (response, cause) in [
        ("I(z - 1)", "d.csv:5: the counts, I(z - 1), come to -1: not a whole number"),
        ("I(z/2)", "d.csv:3: the counts, I(z/2), come to 0.5: not a whole number"),
        ("I(y + 1)", "d.csv:5: the counts, I(y + 1), come to 1000000001"),
        ("word", "d.csv:2: column \"word\": \"a\" is not a number"),
        ("cbind(z, n - z)", "not cbind()"),
        ("factor(z)", "not a factor"),
    ] {
        assert_refused(read(VISITS, response, &Coding::default()), cause);
    }
    let success = Coding { success: Some("1".into()), ..Coding::default() };
    assert_refused(read(VISITS, "z", &success), "has no `success`");
    let levels = Coding { levels: [("z".into(), vec!["0".into()])].into(), success: None };
    assert_refused(read(VISITS, "z", &levels), "a count has no levels");
}

#[test]
fn weights_are_refused_in_either_order() {
    let formula: Formula = "z ~ (1 | g)".parse().unwrap();
    let first = formula.clone().with_weights(Some("n")).unwrap().with_family(Family::PoissonLog);
    let last = formula.with_family(Family::PoissonLog).unwrap().with_weights(Some("n"));
    assert_eq!(first, last);
    assert!(first.unwrap_err().to_string().contains("offset(log(exposure))"));
}

#[test]
fn counts_in_a_binomial_family_suggest_poisson() {
    refused(VISITS, "y ~ (1 | g)", "poisson-log");
    refused(VISITS, "I(z + n) ~ (1 | g)", "poisson-log");
}
