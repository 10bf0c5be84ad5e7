//! Which root a fit reports, and what it says when there is none.

use serde_json::Value;

use crate::project::{Project, Run};

const MANY_TRIALS: &str = include_str!("fits/many_trials.csv");
const TWO_MAXIMA: &str = include_str!("fits/two_maxima.csv");
const TWO_MAXIMA_FORMULA: &str = "y ~ z0 + z1 + age2 + arm3 + (1|g)";
const CONSTANT_GROUPS: &str = include_str!("fits/constant_groups.csv");

fn run(data: &str, formula: &str, options: &str) -> Run {
    let project = Project::new();
    project.write("d.csv", data);
    project.run(&format!("fit d.csv '{formula}' {options}"))
}

fn fit(data: &str, formula: &str, method: &str) -> Value {
    run(data, formula, &format!("-m {method} --format json")).json()["methods"][method].take()
}

fn number(value: &Value) -> f64 {
    value.as_str().unwrap().parse().unwrap()
}

#[test]
fn a_billion_trials_a_row_leave_tau_finite() {
    let formula = "cbind(y, f) ~ 1 + (1|g)";
    assert_eq!(fit(MANY_TRIALS, formula, "exact")["values"]["tau"], "12.25958659");

    // A rule of 100 points integrates even the one-sided group of no successes to many digits.
    let data = "g,y,f\na,0,100000000\nb,99999970,30\nc,50000000,50000000\nd,40000000,60000000\n";
    let [exact, by_rule] =
        ["exact", "agq-100"].map(|method| number(&fit(data, formula, method)["values"]["tau"]));
    assert!((exact / by_rule - 1.0).abs() < 1e-4, "{exact} and {by_rule}");
}

#[test]
fn a_tau_past_the_limit_is_not_called_infinite() {
    // A row with both outcomes has no likelihood at an infinite tau.
    let data = "g,y,n,o\n1,4,9,-1000\n2,5,9,1000\n3,4,9,-1000\n4,5,9,1000\n";
    let run = run(data, "cbind(y, n - y) ~ offset(1.1 * o) + (1|g)", "-m exact");
    run.fails(3, "exact: tau is past the limit");
}

#[test]
fn a_flat_likelihood_is_not_said_to_rise() {
    // Single trials whose shares are 1/4, 1/2 and 3/4 fit every tau perfectly.
    let rows = (0..12).map(|g| format!("{g},{},{}\n", u8::from(g % 4 <= g / 4), g / 4));
    let data = format!("g,y,x\n{}", rows.collect::<String>());
    for options in ["-m exact", "-m exact --start 1", "-m exact --start 2", "-m agq-50"] {
        let printed = run(&data, "y ~ x + (1|g)", options).to_string();
        assert!(!printed.contains("infinite"), "{options}: {printed}");
    }
}

#[test]
fn a_climb_that_runs_out_speaks_only_of_its_start() {
    let data = "g,y,x\n0,1,1\n1,0,-1\n1,1,2\n1,1,0\n2,0,1\n2,0,-1\n3,1,1\n3,1,1\n3,0,0\n";
    assert_eq!(fit(data, "y ~ 0 + x + (1|g)", "exact")["facts"]["status"], "boundary");
    run(data, "y ~ 0 + x + (1|g)", "-m exact --start 30")
        .fails(3, "from this start, tau is infinite");
}

#[test]
fn the_boundary_is_kept_where_the_profile_ends_level() {
    let exact = fit(include_str!("fits/lost_boundary.csv"), "y ~ bin0 + z1 + (1|g)", "exact");
    assert_eq!(exact["facts"]["status"], "boundary");
    assert_eq!(exact["values"]["log_likelihood"], "-8.566447461");
}

#[test]
fn a_level_profile_has_no_other_maximum() {
    let formula = "y ~ arm0 + arm1 + z2 + year3 + (1|g)";
    let exact = fit(include_str!("fits/level_profile.csv"), formula, "exact");
    assert_eq!(exact["facts"]["status"], "boundary");
    assert_eq!(exact["remarks"], Value::Array(Vec::new()));
}

#[test]
fn laplace_climbs_from_one_though_a_higher_maximum_lies_beyond() {
    let near = fit(TWO_MAXIMA, TWO_MAXIMA_FORMULA, "laplace")["values"].take();
    let options = "-m laplace --start 30 --format json";
    let far = &run(TWO_MAXIMA, TWO_MAXIMA_FORMULA, options).json()["methods"]["laplace"]["values"];
    assert_eq!(near["tau"], "1.891939401");
    assert!(number(&far["tau"]) > 20.0 && number(&far["objective"]) > number(&near["objective"]));
}

#[test]
fn an_approximation_s_maximum_is_an_artefact_where_the_likelihood_has_none() {
    let formula = "cbind(s, f) ~ x + (1|id)";
    let artefact = "laplace: the exact likelihood has no maximum within the limits, so this estimate is an artefact";
    assert!(run(CONSTANT_GROUPS, formula, "-m laplace").success().contains(artefact));
    run(CONSTANT_GROUPS, formula, "-m exact").fails(3, "exact: tau is infinite");
    assert!(!run(TWO_MAXIMA, TWO_MAXIMA_FORMULA, "-m laplace").success().contains("artefact"));
}

#[test]
fn a_separation_names_its_level_once() {
    let data = "g,y,n,site,x\n1,0,5,a,1\n2,0,4,a,3\n1,2,5,b,2\n2,3,5,b,1\n3,1,5,c,4\n3,4,5,c,2\n4,3,3,d,1\n";
    let cause = |data: &str| run(data, "cbind(y, n - y) ~ site + x + (1|g)", "").stderr;
    let start = "error: exact, laplace, pql-ml: separation: no trial with site = a is a success";
    let end = ", so a coefficient is infinite\n";
    assert_eq!(cause(&data.replace("4,3,3", "4,2,3")), format!("{start}{end}"));
    assert_eq!(cause(data), format!("{start}, and every trial with site = d is a success{end}"));
}

/// A golden whose case had this `start`, as if the rule had selected that root, under a spec with none.
fn stored_at_another_root(case: &str, start: &str) -> Project {
    let project = Project::with_cases(&format!("- {{id: a, {case}, start: {start}}}}}"));
    project.write("spec/d.csv", TWO_MAXIMA);
    project.run("generate").success();
    let golden = project.read("golden/s.yaml");
    let at = golden.find(", start: {").unwrap();
    let start = &golden[at..=at + golden[at..].find('}').unwrap()];
    project.edit("golden/s.yaml", start, "");
    project.write("spec/s.yaml", crate::project::spec(&format!("- {{id: a, {case}}}}}")));
    project
}

#[test]
fn verify_says_how_to_keep_a_stored_maximum() {
    let fit = format!("fit: {{data: d.csv, formula: '{TWO_MAXIMA_FORMULA}', method: laplace");
    let bias = "bias: {clusters: [{x: [0, 1]}], beta0: -4, beta1: 1, tau: 4, method: agq-5";
    for case in [&fit, bias] {
        let project = stored_at_another_root(case, "{tau: 12}");
        let stored = project.golden().cases.remove(0).values;
        let report = project.run("verify");
        report.fails(1, "s/a: the stored values are those of another maximum");
        let advice = report.stdout.split('`').nth(1).unwrap();
        project.write(
            "spec/s.yaml",
            crate::project::spec(&format!("- {{id: a, {case}, {advice}}}}}")),
        );
        project.run("generate").success();
        assert_eq!(project.golden().cases[0].values, stored);
    }
}

#[test]
fn a_wrong_value_at_another_maximum_is_still_called_wrong() {
    let fit = format!("fit: {{data: d.csv, formula: '{TWO_MAXIMA_FORMULA}', method: laplace");
    let project = stored_at_another_root(&fit, "{tau: 20}");
    project.edit("golden/s.yaml", "objective: '-2", "objective: '-3");
    project.run("verify").fails(1, "objective is wrong from digit 1");
}
