//! `weights` give the trials, as in `glmer`.

use glmm_oracle::data::{self, Coding, Dataset, Formula};

use crate::{assert_refused, design, refused};

fn weighted(text: &str, response: &str, success: Option<&str>) -> Result<Dataset, String> {
    let formula: Formula = format!("{response} ~ (1 | g)").parse().unwrap();
    let formula = formula.with_weights(Some("n")).map_err(|error| error.to_string())?;
    let coding = Coding { success: success.map(str::to_owned), ..Coding::default() };
    data::parse("d.csv".as_ref(), text, &formula, &coding).map_err(|error| error.to_string())
}

#[test]
fn a_proportion_of_the_weights_is_a_count() {
    let text = "g,y,n,p\n1,9,13,0.692307692307692\n1,0,0,0\n2,1,NA,1\n2,1,3,0.333\n3,2,2,1\n";
    for response in ["p", "y/n"] {
        let read = weighted(text, response, None).unwrap();
        assert_eq!(read.design, design(text, "cbind(y, n - y) ~ (1 | g)"));
        assert_eq!((read.dropped_missing, read.dropped_without_trials), (1, 1));
    }
}

#[test]
fn one_outcome_holds_for_all_of_a_rows_trials() {
    let counts = design("g,s,f\n1,4,0\n1,0,7\n", "cbind(s, f) ~ (1 | g)");
    for (yes, no, success) in [("1", "0", None), ("Y", "N", None), ("2", "1", Some("2"))] {
        let text = format!("g,y,n\n1,{yes},4\n1,{no},7\n");
        assert_eq!(weighted(&text, "y", success).unwrap().design, counts);
    }
}

#[test]
fn what_is_no_count_is_refused_with_its_line() {
    for (row, message) in [
        ("0.3329,3", "d.csv:3: the response p is 0.3329, which of 3 trials is 0.9987 successes"),
        ("0.5,2.5", "d.csv:3: the weights, n, come to 2.5"),
        ("0.5,-2", "d.csv:3: the weights, n, come to -2"),
        ("0.5,2e9", "d.csv:3: the weights, n, come to 2000000000"),
        ("50,2", "d.csv:3: the response p is 50, but with weights it is a proportion"),
        ("-0.5,2", "d.csv:3: the response p is -0.5, but"),
    ] {
        assert_refused(weighted(&format!("g,p,n\n1,0.5,2\n1,{row}\n"), "p", None), message);
    }
    assert_refused(weighted("g,y,n\n1,1,2\n", "cbind(y, n)", None), "gives the trials already");
    refused("g,p\n1,0.5\n", "p ~ (1 | g)", "name the trials with `weights` or --weights");
}
