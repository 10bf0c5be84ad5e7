//! Responses, levels, dropped rows and the exactness of entries.

use glmm_oracle::data::{Coding, Dataset};

use crate::{assert_refused, design, read_with, refused};

fn with_success(text: &str, success: &str) -> Result<Dataset, String> {
    read_with(text, "y ~ (1 | g)", &Coding { success: Some(success.into()), ..Coding::default() })
}

fn with_levels(text: &str, column: &str, levels: &[&str]) -> Result<Dataset, String> {
    let levels = [(column.into(), levels.iter().map(|&level| level.into()).collect())].into();
    read_with(text, "y ~ a + (1 | g)", &Coding { levels, success: None })
}

#[test]
fn entries_are_exact_or_have_40_digits() {
    let long = "0.123456789012345678901234567890123456789012345678901234567891";
    let formula =
        "y ~ 0 + z + I(x/3) + I(x/3 * 3) + log(x) + log(x):z + I(x^0.5) + I(0.1 + 0.2) + (1 | g)";
    let read = design(&format!("g,y,x,z\n1,0,2,{long}\n1,0,2,3\n"), formula);
    let entries = |row: usize| {
        read.rows()[row].covariates.iter().map(|entry| entry.to_string()).collect::<Vec<_>>()
    };
    let expected = [
        long,
        "0.6666666666666666666666666666666666666667",
        "2",
        "0.6931471805599453094172321214581765680755",
        "1.41421356237309504880168872420969807857",
        "0.3",
    ];
    assert_eq!(entries(0)[..6], expected);
    // log 8, rounded once: three times the rounded log 2 would end in ...42265.
    assert_eq!(entries(1)[6], "2.079441541679835928251696364374529704227");
}

#[test]
fn text_responses_need_their_success() {
    let text = "g,y\n1,mild\n1,severe\n2,Severe\n";
    refused(text, "y ~ (1 | g)", "d.csv:2: column \"y\": the response \"mild\" is not 0/1");
    let successes =
        |read: Dataset| read.design.rows().iter().map(|row| row.successes).collect::<Vec<_>>();
    assert_eq!(successes(with_success(text, "severe").unwrap()), [0, 1, 1]);
    assert_eq!(successes(with_success(text, "mild").unwrap()), [1, 0, 0]);
    assert_eq!(successes(with_success("g,y\n1,1\n1,2.0\n", "2").unwrap()), [0, 1]);
    assert_refused(with_success(text, "sever"), "the success \"sever\" is not among its values");
    assert_refused(
        with_success(&format!("{text}2,mld\n"), "mild"),
        "d.csv:5: column \"y\": a response has two",
    );
    refused("g,y\n1,1\n1,2\n", "y ~ (1 | g)", "d.csv:3: column \"y\": the response \"2\"");
}

#[test]
fn initials_are_answers_within_their_own_pair() {
    let file = |success: &str, failure: &str| format!("g,y\n1,{success}\n1,{failure}\n");
    for (success, failure) in [("Y", "N"), ("y", "n"), ("T", "F"), ("t", "f"), ("Yes", "N")] {
        assert_eq!(
            design(&file(success, failure), "y ~ (1 | g)"),
            design(&file("1", "0"), "y ~ (1 | g)")
        );
    }
    refused(
        &file("T", "N"),
        "y ~ (1 | g)",
        r#"d.csv:3: column "y": the response has both "T" and "N""#,
    );
    refused(&file("F", "M"), "y ~ (1 | g)", r#"d.csv:3: column "y": the response "M" is not"#);
}

#[test]
fn levels_set_the_reference() {
    let text = "g,y,a\n1,0,lo\n1,1,hi\n2,1,NA\n";
    assert_eq!(
        with_levels(text, "a", &["lo", "unused", "hi"]).unwrap().design.columns(),
        ["(Intercept)", "ahi"]
    );
    assert_eq!(
        with_levels(text, "a", &["lo", "NA", "hi"]).unwrap().design.columns()[1..],
        ["aNA", "ahi"]
    );
    assert_eq!(
        with_levels("g,y,a\n1,0,1.0\n1,1,2\n", "a", &["2", "1"]).unwrap().design.columns()[1],
        "a1"
    );
    assert_eq!(
        with_levels("g,y,a\n1,0,AA\n1,1,Aa\n", "a", &["AA", "Aa"]).unwrap().design.columns()[1],
        "aAa"
    );
    assert_refused(
        with_levels(text, "a", &["lo", "high"]),
        "d.csv:3: column \"a\": \"hi\" is not one of the levels",
    );
    assert_refused(with_levels(text, "a", &["lo", "hi", "lo"]), "list \"lo\" twice");
    assert_refused(with_levels(text, "b", &["lo", "hi"]), "there are levels for \"b\"");
    assert_refused(with_levels(text, "y", &["0", "1"]), "give its `success`");
}

#[test]
fn dropped_rows_are_counted_and_leave_no_trace() {
    let text = "g,y,n,a,unused\n1,1,2,p,NA\n2,0,0,q,1\n3,NA,2,r,1\n,1,2,s,1\n4,1,3.0,t,\n";
    let formula = "cbind(y, n - y) ~ a + offset(log(n)) + (1 | g)";
    let read = read_with(text, formula, &Coding::default()).unwrap();
    assert_eq!((read.dropped_missing, read.dropped_without_trials), (2, 1));
    assert_eq!(read.design, design("g,y,n,a\n1,1,2,p\n4,1,3,t\n", formula));
}

#[test]
fn bad_values_are_refused_with_their_line() {
    let text = "g,y,n,x,a\n1,1,2,1,p\n1,NA,2,1,p\n2,3,4,0,P\n";
    for (formula, message) in [
        ("cbind(y, 2 - y) ~ x", "d.csv:4: the failures, 2 - y, come to -1"),
        ("cbind(y/2, n) ~ x", "d.csv:2: the successes, y/2, come to 0.5"),
        ("cbind(y, 1e9) ~ x", "d.csv:2: 1000000001 trials are past the limit"),
        ("y/n ~ x", "d.csv:2: the response y/n is 0.5"),
        ("y > 1 ~ log(x)", "d.csv:4: log(x): 0 has no logarithm"),
        ("y > 1 ~ I(1/x)", "d.csv:4: 1/x: division by zero"),
        ("y > 1 ~ I((x - 1)^0.5)", "d.csv:4: (x - 1)^0.5: -1 is negative"),
        ("y > 1 ~ I(n^9^9^9)", "past the limit"),
        ("y > 1 ~ I(a + 1)", "d.csv:2: column \"a\": \"p\" is not a number"),
        ("y > 1 ~ I(a == 'p')", "d.csv:4: a: \"P\" differs from \"p\" only in letter case"),
    ] {
        refused(text, &format!("{formula} + (1 | g)"), message);
    }
    refused(
        "g,y,a\n1,0,1\n1,1,2\n2,1,two\n",
        "y ~ factor(a) + (1 | g)",
        "d.csv:4: column \"a\": \"two\"",
    );
    refused(
        "g,h,y\na:b,c,0\na,b:c,1\n",
        "y ~ (1 | g:h)",
        "d.csv:3: two groups would both be named \"a:b:c\"",
    );
    let wide: String = (0..101).map(|level| format!("1,0,{level}\n")).collect();
    refused(
        &format!("g,y,a\n{wide}"),
        "y ~ factor(a) + (1 | g)",
        "101 coefficients, past the limit of 100",
    );
}

#[test]
fn factor_keeps_groups_that_look_alike_apart() {
    assert_eq!(
        design("g,y\n1.1,0\n1.10,1\n1.1,1\n", "y ~ (1 | factor(g))").groups(),
        ["1.1", "1.10"]
    );
}
