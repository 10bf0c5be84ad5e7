//! The families beside the logit, from specs and flags to goldens.

use glmm_oracle::golden::{self, Family};
use insta::assert_snapshot;

use crate::project::{PAIRS, Project};

const BINOMIAL: &str = "[binomial, 'binomial(link = \"probit\")', binomial-cloglog]";

fn value(project: &Project, flags: &str, quantity: &str) -> f64 {
    let case = project.run(&format!("eval {flags} --format json")).json();
    case["values"][quantity].as_str().unwrap().parse().unwrap()
}

#[test]
fn flags_reach_each_family() {
    let (project, e) = (Project::new(), std::f64::consts::E);
    for (flags, quantity, truth) in [
        ("marginal --family poisson --eta 1 --tau 2", "marginal_probability", e.powi(3)),
        ("marginal --family binomial-probit --eta 1 --tau2 3", "marginal_logit", 0.5),
        ("working --family poisson-log --count 3 --eta 0", "response", 2.0),
        ("working --family binomial-cloglog --successes 1 --eta 0", "probability", 1.0 - 1.0 / e),
        ("group --family poisson --count 3,0 --eta 0 --tau 0", "log_likelihood", -2.0 - 6_f64.ln()),
        ("group --family poisson --rows '[{count: 1, eta: 0}]' --tau 1", "laplace_variance", 0.5),
    ] {
        assert!((value(&project, flags, quantity) / truth - 1.0).abs() < 1e-15, "{flags}");
    }
}

#[test]
fn a_golden_has_the_keys_of_its_family() {
    let project = Project::generated(&format!(
        "
- {{id: g, group: {{family: poisson, tau: 1, rows: [{{count: 3, eta: 1/3}}, {{count: 0, eta: 0}}]}}, quantities: [mode]}}
- {{id: w, working: {{family: poisson, count: 3, eta: 0}}, quantities: [weight]}}
- {{id: p, working: {{successes: 1, probability: 0.975}}, grid: {{family: {BINOMIAL}}}, quantities: [eta]}}"
    ));
    assert_snapshot!(project.read("golden/s.yaml"));
    for case in project.golden().cases {
        let keys = case.input.iter().map(|(key, _)| key);
        assert!(keys.eq(case.kind.input_keys_in(case.family())), "{}", case.id);
    }
    project.run("verify").success();
    project.edit(
        "spec/s.yaml",
        "family: poisson, count: 3",
        "family: binomial-probit, successes: 1",
    );
    project.run("verify").fails(1, "stale");
}

#[test]
fn links_share_a_design_file_and_counts_have_their_own() {
    let project = Project::generated(
        "
- id: f
  fit: {data: pairs.csv, formula: y ~ x + (1 | group), method: glm}
  grid: {family: [binomial-logit, poisson-log, binomial-probit]}",
    );
    let golden = project.golden();
    let names = Vec::from_iter(golden.cases.iter().map(|case| case.design_name().unwrap()));
    assert_eq!(names, ["s.pairs.design.csv", "s.pairs-2.design.csv", "s.pairs.design.csv"]);
    let text = project.read("golden/s.pairs-2.design.csv");
    assert!(text.starts_with("group,count,offset,beta[(Intercept)],beta[x]\n"), "{text}");
    let [trials, counts] = [0, 1].map(|index| golden.design(names[index]).unwrap());
    assert_eq!((&counts.rows, counts.to_csv()), (&trials.rows, text));
    let at_zero = trials.rows.iter().filter(|row| row.covariates[1].as_str() == "0");
    let mean = at_zero.map(|row| row.successes).sum::<u64>() as f64 / 48.0;
    assert!((golden.cases[1].value("beta[(Intercept)]").unwrap() - mean.ln()).abs() < 1e-9);
    project.run("verify").success();
}

#[test]
fn the_probit_reflects() {
    let project = Project::generated(
        "
- {id: g, group: {family: binomial-probit, successes: 1, trials: 3, probability: 0.2, tau: 2}, reflect: true}
- id: m
  model: {family: binomial-probit, data: pairs.csv, formula: y ~ x + (1 | group), beta: [-1, 1], tau: 1}
  reflect: true",
    );
    let cases = project.golden().cases;
    assert_eq!(cases.len(), 4);
    assert!(cases.iter().all(|case| case.family() == Family::BinomialProbit));
}

#[test]
fn bad_cases_name_their_line_and_cause() {
    let fit = "data: pairs.csv, method: glm, family: poisson";
    let cases = [
        "group: {family: gaussian, successes: 1, eta: 0, tau: 1}",
        "group: {count: 1, eta: 0, tau: 1}",
        "group: {family: poisson, successes: 1, eta: 0, tau: 1}",
        "group: {family: poisson, count: 1, trials: 2, eta: 0, tau: 1}",
        "group: {family: poisson, eta: 0, tau: 1}",
        "group: {family: poisson, count: 1, tau: 1}",
        "group: {family: poisson, count: -1, eta: 0, tau: 1}",
        "group: {family: poisson, count: 1000000001, eta: 0, tau: 1}",
        "group:\n    family: binomial-probit\n    tau: 1\n    rows:\n    - {successes: 1, eta: 51}",
        "marginal: {family: poisson, probability: 0.2, tau: 1}",
        "marginal: {family: binomial-cloglog, probability: 1e-30, tau: 1}",
        "working: {family: poisson, count: 2, eta: 0}\n  reflect: true",
        "working: {successes: 1, eta: 0}\n  reflect: true\n  grid: {family: [binomial-probit, binomial-cloglog]}",
        "bias: {family: poisson, clusters: [{x: [0, 1]}], beta0: 0, beta1: 1, tau: 1, method: glm}",
        &format!("fit: {{{fit}, formula: x ~ (1 | group)}}\n  reflect: true"),
        &format!("fit: {{{fit}, formula: 'cbind(y, 1 - y) ~ (1 | group)'}}"),
        &format!("fit: {{{fit}, formula: y ~ (1 | group), weights: x}}"),
    ];
    let refusal = |case: &str| {
        let project = Project::with_cases(&format!("- id: a\n  {case}"));
        project.write("spec/pairs.csv", PAIRS);
        format!("{case}\n{}\n", project.run("generate").expect(2, &[]).stderr.replace('\\', "/"))
    };
    assert_snapshot!(cases.map(refusal).concat());
}

#[test]
fn fit_names_its_family_and_shows_both_curvatures_where_they_differ() {
    let project = Project::new();
    project.write("pairs.csv", PAIRS);
    let fit = |flags: &str| project.run(&format!("fit pairs.csv 'y ~ x + (1 | group)' {flags}"));
    for (family, has_two) in
        [("binomial-probit", true), ("binomial-cloglog", true), ("poisson-log", false)]
    {
        let table = fit(&format!("--family {family} --digits 4")).success();
        assert!(table.contains(&format!("\n{family}, 96 rows in 48 groups")), "{table}");
        assert_eq!(table.contains("laplace-fisher"), has_two, "{table}");
    }
    assert_eq!(fit("--family poisson -m glm --format json").json()["family"], "poisson-log");
    fit("--family poisson --success 1").fails(2, "has no `success`");
}

#[test]
fn cases_are_selected_by_family() {
    let project = Project::generated(
        "
- {id: m, marginal: {eta: 0, tau: 0}, grid: {family: [binomial-logit, binomial-probit]}, quantities: [shift]}
- {id: g, group: {family: poisson, count: 1, eta: 0, tau: 1}, quantities: [mode]}",
    );
    let table = project.run("export --family poisson").success();
    let [header, row] = table.lines().collect::<Vec<_>>()[..] else { panic!("{table}") };
    assert!(header.ends_with(",count,quantity,value") && row.ends_with(",1,mode,0"), "{table}");
    let both = "--family binomial --family binomial-probit";
    assert_eq!(project.run(&format!("verify {both}")).success(), "verified 2 cases\n");
    project.run(&format!("export {both} --family binomial-cloglog")).fails(2, "`binomial-cloglog`");
}

#[test]
fn builtin_is_the_logit_part_of_the_corpus() {
    let cases = |goldens: Vec<golden::Golden>| goldens.into_iter().flat_map(|golden| golden.cases);
    let is_logit = |case: &golden::Case| case.input.text("family") == Some(golden::FAMILY);
    assert!(
        cases(golden::builtin().unwrap()).eq(cases(golden::corpus().unwrap()).filter(is_logit))
    );
}
