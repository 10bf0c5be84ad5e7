//! What is not supported is refused by name, and no text makes the parser panic.

use glmm_oracle::data::{Coding, Formula};
use proptest::prelude::*;

use crate::{design, read_with, refused};

const SAMPLE: &str = include_str!("r/sample.csv");

#[test]
fn unsupported_formulas_are_refused_by_name() {
    for (formula, message) in [
        ("", "ends where a name"),
        ("y + x", "has no ~"),
        ("~ x + (1 | g)", "no response"),
        ("y ~ x", "no random intercept"),
        ("y ~ x + 1 | g", "needs brackets"),
        ("y ~ x + (x | g)", "(x | g) is a random slope"),
        ("y ~ (1 + x || g)", "random slope"),
        ("y ~ (1 | g) + (1 | h)", "(1 | h) is a second grouping factor"),
        ("y ~ (1 | g/h)", "second grouping factor"),
        ("y ~ x:(1 | g)", "can only be added"),
        ("y ~ (1 | g) - offset(x)", "can only be added"),
        ("y ~ ns(x, 2) + (1 | g)", "ns() is not supported"),
        ("y ~ x^2 + (1 | g)", "write I(x^2)"),
        ("y ~ (x + z)^1 + (1 | g)", "a whole number, 2 or more"),
        ("y ~ (x + z)^2.5 + (1 | g)", "a whole number, 2 or more"),
        ("y ~ (x + (1 | g))^2", "can only be added"),
        ("y ~ x/2 + (1 | g)", "2 is not a term"),
        ("y ~ . + (1 | g)", "all columns"),
        ("y ~ 2 + (1 | g)", "2 is not a term"),
        ("y ~ log(x, 2) + (1 | g)", "log() takes one argument"),
        ("y ~ factor(a, levels = c(1, 2)) + (1 | g)", "--levels"),
        ("y ~ I(x %% 2) + (1 | g)", "%% is not supported"),
        ("y ~ I(x = 2) + (1 | g)", "compare with =="),
        ("y ~ poly(x, 2L) + (1 | g)", "2L is not supported in a formula: write 2,"),
        ("y ~ scale(x)[, 1] + (1 | g)", "drop the [, 1] after scale()"),
        ("y ~ scale(x = z) + (1 | g)", "takes no name: drop `x =`"),
        ("y ~ d$x + (1 | g)", "'$' is not supported"),
        ("y ~ my var + (1 | g)", "backquotes"),
        ("y ~ `x + (1 | g)", "not closed"),
        ("y ~ x + (1 | g", "ends where \")\""),
        ("y ~ y + (1 | g)", "also on the right side"),
        ("cbind(y) ~ (1 | g)", "two arguments"),
        ("y ~ I(1e999999999) + (1 | g)", "1e1000"),
    ] {
        refused(SAMPLE, formula, message);
    }
}

#[test]
fn huge_formulas_are_refused() {
    let crossed: Vec<String> = (0..60).map(|index| format!("x{index}")).collect();
    for (right_side, message) in [
        ("(".repeat(1_000_000), "limit of 1000 names"),
        (format!("{}x{}", "(".repeat(60), ")".repeat(60)), "limit of 50 levels"),
        (format!("I({}x)", "-".repeat(60)), "limit of 50 levels"),
        (format!("I({}x)", "x^".repeat(60)), "limit of 50 levels"),
        (crossed.join("*"), "limit of 1000 terms"),
        (format!("({})^1e9", crossed[..30].join("+")), "limit of 1000 terms"),
    ] {
        refused(SAMPLE, &format!("y ~ {right_side} + (1 | g)"), message);
    }
}

#[test]
fn the_longest_formula_fits_on_the_stack() {
    let read = design(SAMPLE, &format!("hit ~ I({}x) + (1 | g)", "x + ".repeat(493)));
    assert_eq!(read.rows()[0].covariates[1].to_string(), "247");
}

fn expression() -> impl Strategy<Value = String> {
    let leaf = prop::sample::select(vec![
        "x", "z", "a", "b", "flag", "`my var`", "0", "1", "2.5", "'lo'", "TRUE",
    ]);
    leaf.prop_map(String::from).prop_recursive(4, 12, 2, |inner| {
        let operator = prop::sample::select(vec![
            "+", "+", "-", "*", ":", "/", "^", "<", "==", "&", "|", "%in%", ",",
        ]);
        let opening = prop::sample::select(vec![
            "(",
            "I(",
            "I(",
            "log(",
            "factor(",
            "offset(",
            "-(",
            "!(",
            "scale(",
            "poly(",
            "mean(",
            "sd(",
            "exp(",
            "round(",
            "as.numeric(",
            "relevel(",
            "c(",
        ]);
        prop_oneof![
            (inner.clone(), operator, inner.clone())
                .prop_map(|(a, operator, b)| format!("{a}{operator}{b}")),
            (opening, inner).prop_map(|(opening, a)| format!("{opening}{a})")),
        ]
    })
}

proptest! {
    #![proptest_config(ProptestConfig::with_cases(3000))]

    #[test]
    fn any_text_is_parsed_or_refused(text in "(y ~ )?([-+*/:^|~(),.=<!&%`'\" 01ex\\\\]|I\\(|cbind\\(|\\(1\\|g\\)|\\PC){0,16}") {
        match text.parse::<Formula>() {
            Ok(formula) => prop_assert_eq!(formula.to_string(), text),
            Err(error) => prop_assert!(!error.to_string().is_empty()),
        }
    }

    #[test]
    fn brackets_round_the_fixed_part_change_nothing(fixed in expression()) {
        let read = |formula: String| read_with(SAMPLE, &formula, &Coding::default()).map(|read| read.design);
        let bracketed = read(format!("hit ~ ({fixed}) + (1 | g)"));
        if let Ok(plain) = read(format!("hit ~ {fixed} + (1 | g)")) {
            prop_assert!(plain.rows().iter().flat_map(|row| &row.covariates).all(|entry| entry.has_finite_decimal()));
            prop_assert_eq!(Ok(plain), bracketed);
        }
    }
}
