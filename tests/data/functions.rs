//! What the comparison with R's doubles cannot show: exact entries, and refusals.

use glmm_oracle::data::Coding;
use glmm_oracle::{Fit, Method, Problem};

use crate::{design, read_with, refused};

const SAMPLE: &str = include_str!("r/sample.csv");

/// The design's columns for these terms, on one row for each `x`.
fn columns(terms: &str, x: &str) -> Vec<String> {
    let rows: String = x.split(' ').map(|x| format!("1,0,{x}\n")).collect();
    let read = design(&format!("g,y,x\n{rows}"), &format!("y ~ 0 + {terms} + (1 | g)"));
    let column = |j: usize| {
        Vec::from_iter(read.rows().iter().map(|row| row.covariates[j].to_string())).join(" ")
    };
    (0..read.columns().len()).map(column).collect()
}

#[test]
fn closed_forms_hold_to_the_last_digit() {
    let half = "0.7071067811865475244008443621048490392848";
    let (sixth, two_thirds) = (
        "0.4082482904638630163662140124509818986610",
        "0.8164965809277260327324280249019637973220",
    );
    let (sixth, two_thirds) = (sixth.trim_end_matches('0'), two_thirds.trim_end_matches('0'));
    assert_eq!(
        columns("poly(x, 2) + scale(x)", "2001 2002 2003"),
        [format!("-{half} 0 {half}"), format!("{sixth} -{two_thirds} {sixth}"), "-1 0 1".into()]
    );
    assert_eq!(
        columns("log10(x) + sqrt(x) + log1p(x - x) + exp(log(x))", "0.0001 100"),
        ["-4 2", "0.01 10", "0 0", "0.0001 100"]
    );
}

/// The figures are those of R 4.
#[test]
fn ties_are_rounded_as_in_r() {
    assert_eq!(columns("round(x)", "0.5 1.5 2.5 -0.5 -1.5"), ["0 2 2 0 -2"]);
    assert_eq!(
        columns("round(x, 1)", "0.15 0.25 0.35 0.45 0.55 0.65 -0.15 -0.45"),
        ["0.1 0.2 0.3 0.4 0.6 0.7 -0.1 -0.4"]
    );
}

#[test]
fn a_summary_counts_the_rows_that_are_dropped() {
    let text = "g,y,n,x\n1,0,1,1\n1,NA,1,2\n1,0,0,9\n1,0,1,NA\n1,1,1,4\n";
    let read = design(text, "cbind(y, n - y) ~ 0 + scale(x, scale = FALSE) + (1 | g)");
    assert_eq!(
        Vec::from_iter(read.rows().iter().map(|row| row.covariates[0].to_f64())),
        [-3.0, 0.0]
    );
}

#[test]
fn listed_levels_give_a_factor_its_numbers_and_its_order() {
    let levels = ["none", "lo", "mid", "hi"].map(String::from).into();
    let coding = Coding { levels: [("a".into(), levels)].into(), success: None };
    let formula = "hit ~ as.numeric(as.factor(a)) + relevel(a, 'hi') + (1 | g)";
    let read = read_with(SAMPLE, formula, &coding).unwrap().design;
    assert_eq!(read.columns()[2..], [r#"relevel(a, "hi")lo"#, r#"relevel(a, "hi")mid"#]);
    assert_eq!([0, 1, 2].map(|row| read.rows()[row].covariates[1].to_f64()), [2.0, 3.0, 4.0]);
}

#[test]
fn a_random_intercept_alone_needs_no_brackets() {
    assert_eq!(design(SAMPLE, "hit ~ 1 | g"), design(SAMPLE, "hit ~ 1 + (1 | g)"));
}

#[test]
fn a_response_in_factor_has_its_second_level_for_a_success() {
    let read = |cells: [&str; 3], success: Option<&str>| {
        let coding = Coding { success: success.map(String::from), ..Coding::default() };
        read_with(&format!("g,y\n1,{}\n", cells.join("\n1,")), "as.factor(y) ~ 1 | g", &coding)
    };
    for (cells, success, expected) in [
        (["10", "9", "10"], None, [1, 0, 1]),
        (["Dead", "alive", "alive"], None, [1, 0, 0]),
        (["Dead", "alive", "alive"], Some("alive"), [0, 1, 1]),
    ] {
        let read = read(cells, success).unwrap();
        assert_eq!(Vec::from_iter(read.design.rows().iter().map(|row| row.successes)), expected);
        assert_eq!(read.remarks.len(), usize::from(success.is_none()));
    }
    crate::assert_refused(read(["1", "2", "3"], None), "say which value is a success");
}

#[test]
fn a_column_that_is_collinear_but_for_its_rounding_has_no_fit() {
    for (terms, cause) in [
        ("n + x + poly(x, 2)", "`poly(x, 2)1` is a linear combination of `(Intercept)`, `x`, to"),
        ("x + n + I(x/3)", "`I(x/3)` is a linear combination of `x`, to 30 digits"),
        ("log(x) + log10(x)", "`log10(x)` is a linear combination of `log(x)`, to"),
        ("I(1e6 + x/3) + scale(x)", "`scale(x)` is a linear combination of"),
    ] {
        let read = design(SAMPLE, &format!("cbind(y, n - y) ~ {terms} + (1 | g)"));
        let error = Fit::new(read.into(), Method::Glm).nearest_f64("log_likelihood").unwrap_err();
        assert!(error.to_string().contains(cause), "{error}");
    }
}

#[test]
fn a_long_sum_of_fractions_stays_short() {
    let x = Vec::from_iter((1..=20_000).map(|x| x.to_string())).join(" ");
    // The harmonic number, 10.4807282172293275728..., over 20,000.
    assert!(columns("I(0 * x + mean(1/x))", &x)[0].starts_with("0.00052403641086146637"));
}

#[test]
fn what_has_no_value_in_r_is_refused_with_its_cause() {
    for (term, message) in [
        ("I(x - mean(z))", "d.csv:5: mean(z): z is missing here; add na.rm = TRUE"),
        ("poly(z, 2)", "d.csv:5: poly(z, 2): z is missing here"),
        ("poly(hit, 2)", "more than 2 distinct values"),
        ("poly(x, 1e9)", "a whole number from 1 to 100"),
        ("poly(x, z)", "a whole number from 1 to 100"),
        ("log(poly(x, 2))", "poly(x, 2) is not supported in this place"),
        ("scale(x - x)", "the same in every row"),
        ("scale(x, center = 3)", "3 must be TRUE or FALSE"),
        ("scale(a)", "\"lo\" is not a number"),
        ("I(x/sd(2))", "one number, not a column"),
        ("I(x - mean(x, 0.1))", "`na.rm =`"),
        ("sqrt(z)", "d.csv:2: sqrt(z): -1 has no square root"),
        ("log1p(z)", "-1 is not above -1"),
        ("exp(size)", "past the limit"),
        ("relevel(size, '5')", "write factor(size)"),
        ("relevel(a, ref = 'top')", "not one of the levels"),
        ("relevel(a, 0)", "not one of the levels"),
        ("relevel(a)", "name the reference level"),
        ("a %in% c('lo')", "write I(a %in% c(\"lo\"))"),
        ("I(a %in% b)", "takes a list"),
        ("I(a %in% c('lo', 2))", "takes a list"),
        ("I(a %in% c('LO'))", "only in letter case"),
        ("I(a %in% c('lo', 'N/A'))", "a missing value of a"),
        ("c(1, 2)", "not supported in this place"),
    ] {
        refused(SAMPLE, &format!("hit ~ {term} + (1 | g)"), message);
    }
}
