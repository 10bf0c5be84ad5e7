use insta::assert_snapshot;

use crate::project::{ONE_SUCCESS, PAIRS, Project, spec};

/// Generates each spec beside a good one, and lists the messages. Each must be a refusal.
fn refusals(specs: impl IntoIterator<Item = (String, String)>) -> String {
    let project = Project::new();
    project.write("spec/a.yaml", spec(&format!("- {{id: good, {ONE_SUCCESS}}}")));
    project.write("spec/pairs.csv", PAIRS);
    let refusal = |(label, text): (String, String)| {
        project.write("spec/s.yaml", text);
        let run = project.run("generate");
        run.fails(2, "error: spec/s.yaml:");
        assert!(project.contents("golden").is_empty(), "{label}");
        format!("{label}\n{}", run.stderr)
    };
    specs.into_iter().map(refusal).collect::<Vec<_>>().join("\n")
}

/// The cases have their `id` on line 4, and these lines from 5 on.
fn case_refusals(bodies: &[&str]) -> String {
    refusals(bodies.iter().map(|body| {
        (body.to_string(), spec(&format!("- id: a\n  {}", body.replace('\n', "\n  "))))
    }))
}

#[test]
fn bad_files() {
    let good = format!("cases:\n- {{id: a, {ONE_SUCCESS}}}\n");
    let files = [
        String::new(),
        "just text".into(),
        good.clone(),
        format!("format: 2\nnovelty: 1\n{good}"),
        format!("format: 1\ndigit: 5\n{good}"),
        format!("format: 1\ndigits: 1001\n{good}"),
        format!("format: 1\n{good}{good}"),
        format!("format: 1\n{good}---\nformat: 1\n"),
        format!("format: 1\nsuite: s\n{good}"),
        format!("format:\u{A0}1\n{good}"),
        format!("format: 1\n{good}- {{id: a, {ONE_SUCCESS}}}"),
        format!("format: 1\ncases:\n- {{{ONE_SUCCESS}}}"),
        "format: 1\ncases: []".into(),
        "format: 1\ncases: &all\n- *all".into(),
    ];
    assert_snapshot!(refusals(files.map(|text| (format!("{text:?}"), text))));
}

#[test]
fn bad_keys() {
    assert_snapshot!(case_refusals(&[
        "tags: [hard]",
        "grup: {}",
        "group: {succeses: 1, eta: 0, tau: 1}",
        "group: {successes: 1, eta: 0, Tau: 1}",
        "group: {successes: 1, eta: 0,5, tau: 1}",
        "group: {successes: 1, eta:0, tau: 1}",
        "group:\n  successes: 1\n  eta: 0\n  tau: 1\n  tau: 2",
        "group:\n  successes: 1\n  eta: 0\n  tau: 1\n  tau2: 1",
        "group: {successes: 1, eta: 0, probability: 0.5, tau: 1}",
        "group: {eta: 0, tau: 1}",
        "group: {successes: 1, eta: 0, tau: }",
        "group: {successes: 1, eta: [0, 1], tau: 1}",
        "group: {successes: 1, eta: 0, tau: 1, agq: 5}",
        "group: {eta: 0, tau: 1, rows: [{successes: 1, eta: 0}]}",
        "group: {tau: 1, rows: []}",
        "working: {successes: 1, eta: 0}\nmarginal: {eta: 0, tau: 1}",
        "working: {successes: 1, eta: 0}\nreflect: maybe",
        "working: {successes: 1, eta: 0}\nquantities: [mode]",
        "working: {successes: 1, eta: 0}\nquantities: [eta, eta]",
        "working: {successes: 1, eta: 0}\nexpect: {wieght: 0.25}",
        "working: {successes: 1, eta: 0}\nexpect: {weight: about 0.25}",
        "group: {successes: 1, eta: 0, tau: 1, at: [0.4]}\nquantities: [density[0.4]]",
    ]));
}

#[test]
fn bad_values_and_limits() {
    assert_snapshot!(case_refusals(&[
        "group:\n  tau: 1\n  rows:\n  - {successes: 1, eta: 0}\n  - {successes: 3, trials: 2, eta: 0}",
        "group: {successes: -1, eta: 0, tau: 1}",
        "group: {successes: 0, trials: 0, eta: 0, tau: 1}",
        "group: {successes: 0, trials: 2.5, eta: 0, tau: 1}",
        "group: {successes: 0, trials: 1000000001, eta: 0, tau: 1}",
        "group: {successes: 0, trials: 1e30, eta: 0, tau: 1}",
        "group: {successes: 1, eta: .nan, tau: 1}",
        "group: {successes: 1, eta: -1000.1, tau: 1}",
        "group: {successes: 1, eta: 1e-1001, tau: 1}",
        "group: {successes: 1, eta: 1/0, tau: 1}",
        "group: {successes: 1, probability: 1, tau: 1}",
        "group: {successes: 1, eta: 0, tau: -1}",
        "group: {successes: 1, eta: 0, tau: 1e-13}",
        "group: {successes: 1, eta: 0, tau2: 1000001}",
        "group: {successes: 1, eta: 0, tau: 1, agq: [201]}",
        "group: {successes: 1, eta: 0, tau: 1, at: [10001]}",
        "group: {successes: 1, eta: 0, tau: 1, at: [9000]}",
        "marginal: {eta: 0, tau: 1, orders: [3]}",
        "marginal: {eta: 0, tau: 1, orders: [42]}",
        "marginal: {eta: 0, tau: 1}\ndigits: 0",
    ]));
}

#[test]
fn bad_grids() {
    assert_snapshot!(case_refusals(&[
        "marginal: {eta: 0}\ngrid:\n  tau: [1, -1]",
        "marginal: {eta: 0}\ngrid: {tau: [0.5, 1/2]}",
        "marginal: {eta: 0}\ngrid: {tau: []}",
        "marginal: {eta: 0}\ngrid: {tau: [2..1]}",
        "marginal: {eta: 0, tau: 1}\ngrid: {tau: [1, 2]}",
        "marginal: {eta: 0, tau: 1}\ngrid: {orders: [2, 4]}",
        "working: {eta: 0, trials: 2}\ngrid: {successes: 0..3}",
        "working: {eta: 0, trials: 2}\ngrid: {successes: 0..1 by 0.5}",
    ]));
}

#[test]
fn bad_cases_with_data() {
    assert_snapshot!(case_refusals(&[
        "fit: {formula: y ~ x + (1 | group), method: exact}",
        "fit: {data: pairs.csv, formula: y ~ x + (1 | group)}",
        "fit: {data: pairs.csv, formula: y ~ x + (1 | group), method: reml}",
        "fit: {data: pairs.csv, formula: y ~ x + (1 | group), method: exact, start: {beta: [0, 0]}}",
        "model: {data: pairs.csv, formula: y ~ x + (1 | group), beta: [0], tau: 1}",
        "bias: {clusters: [{x: [0, 1]}], beta0: 0, beta1: 1, tau: 1, method: pql-reml}",
        "bias: {clusters: [{trials: 2}], beta0: 0, beta1: 1, tau: 1, method: glm}",
    ]));
}

#[test]
fn a_fault_in_data_or_formula_is_placed_in_the_spec() {
    let fit = |data, formula| {
        Project::with_cases(&format!(
            "- id: a\n  fit:\n    method: glm\n    data: {data}\n    formula: {formula}"
        ))
    };
    fit("none.csv", "y ~ x + (1 | g)")
        .run("generate")
        .fails(2, "s.yaml:7: spec/none.csv: cannot read");
    fit("none.csv", "y ~ x + (x | g)").run("generate").fails(2, "s.yaml:8: ");
}
