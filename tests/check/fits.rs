//! Submitted fits.

use glmm_oracle::golden::Golden;

use crate::support::Folder;

fn folder() -> Folder {
    let case = |method| {
        format!(
            "- {{id: {method}, fit: {{data: d.csv, formula: 'cbind(y, n - y) ~ 1 + (1 | g)', method: {method}}}}}\n"
        )
    };
    let data = "g,y,n\na,0,6\nb,1,6\nc,5,6\nd,2,6\ne,0,6\nf,4,6\n";
    Folder::with_spec(
        &["exact", "laplace", "pql-ml", "glm"].map(case).concat(),
        &[("spec/d.csv", data)],
    )
}

#[test]
fn the_shortfall_of_a_logistic_regression_has_a_closed_form() {
    let objective = |beta: f64| 12.0 * beta - 36.0 * beta.exp().ln_1p();
    let json =
        folder().check("t/glm,beta[(Intercept)],-0.5", &["--format", "json"]).expect(1, &[]).json();
    let fit = &json["cases"][3]["fit"];
    let (optimum, standard_error) = (0.5_f64.ln(), 8_f64.sqrt().recip());
    assert!(
        (fit["shortfall"].as_f64().unwrap() / (objective(optimum) - objective(-0.5)) - 1.0).abs()
            < 5e-3
    );
    assert!(
        (fit["implementation_error"].as_f64().unwrap() - (-0.5 - optimum) / standard_error).abs()
            < 1e-12
    );
}

#[test]
fn a_method_is_not_blamed_on_its_implementation() {
    let folder = folder();
    let golden = Golden::read(folder.path("golden/t.yaml")).unwrap();
    let submit = |from: &str, to: &str, factor: f64| {
        let row = |name| {
            format!("t/{to},{name},{}\n", golden.case(from).unwrap().value(name).unwrap() * factor)
        };
        folder.check(&["beta[(Intercept)]", "tau"].map(row).concat(), &["--format", "json"])
    };
    let json = submit("pql-ml", "pql-ml", 1.0001).expect(0, &[]).json();
    let fit = &json["cases"][2]["fit"];
    assert!(fit["implementation_error"].as_f64().unwrap() < 1e-3, "{fit}");
    assert!(fit["method_error"].as_f64().unwrap() > 0.1 && fit["shortfall"].is_null(), "{fit}");
    submit("laplace", "laplace", 1.002).expect(1, &[]);
    submit("pql-ml", "exact", 1.0).expect(1, &["the value for the method pql-ml"]);
    let pql_tau = golden.case("pql-ml").unwrap().value("tau").unwrap();
    let by_chance =
        folder.check(&format!("t/exact,beta[(Intercept)],5\nt/exact,tau,{pql_tau}"), &[]);
    assert!(!by_chance.expect(1, &[]).stdout.contains("the value for the method"));
    submit("exact", "exact", f64::NAN).expect(1, &["no_shortfall"]);
}

#[cfg(unix)]
#[test]
fn the_request_names_a_design_that_the_command_can_read() {
    let folder = folder();
    let script = r#"read -r line; path=${line#*\"design\":\"}; cd /; head -n 1 "${path%%\"*}" >&2"#;
    let header = "stderr: group,successes,trials,offset,beta[";
    folder.run(&["check", "--golden", "golden", "--", "sh", "-c", script]).expect(1, &[header]);

    let goldens = glmm_oracle::golden::builtin().unwrap();
    let mut cases =
        goldens.iter().flat_map(|golden| golden.cases.iter().map(move |case| (golden, case)));
    let (golden, case) = cases.find(|(_, case)| case.design_name().is_some()).unwrap();
    folder
        .run(&["check", "--filter", &golden.name_of(case), "--", "sh", "-c", script])
        .expect(1, &[header]);
}

const TWO_MAXIMA: &str =
    "data: d.csv, formula: 'y ~ z0 + z1 + age2 + arm3 + (1|g)', method: laplace";
const TWO_LIMITS: &str = "clusters: [{x: [0, 1]}], beta0: -4, beta1: 1, tau: 4, method: agq-5";

/// The values of the case `from`, some of them scaled, as results for the case `to`.
fn results(folder: &Folder, from: &str, to: &str, factor: impl Fn(&str) -> f64) -> String {
    let golden = Golden::read(folder.path("golden/t.yaml")).unwrap();
    let values = golden.case(from).unwrap().values.iter();
    values
        .map(|(name, value)| format!("t/{to},{name},{}\n", value.to_f64() * factor(name)))
        .collect()
}

#[test]
fn another_true_maximum_passes_and_nothing_else_does() {
    for (kind, keys) in [("fit", TWO_MAXIMA), ("bias", TWO_LIMITS)] {
        let cases = format!(
            "- {{id: near, {kind}: {{{keys}}}}}\n- {{id: far, {kind}: {{{keys}, start: {{tau: 12}}}}}}\n"
        );
        let data = include_str!("../cli/fits/two_maxima.csv");
        let folder = Folder::with_spec(&cases, &[("spec/d.csv", data)]);
        let check = |from, to, factor: &dyn Fn(&str) -> f64| {
            folder.check(&results(&folder, from, to, factor), &[])
        };
        let note = "judged against another proved ";
        check("far", "near", &|_| 1.000_001).expect(0, &[note]);
        check("near", "far", &|_| 1.0).expect(0, &[note]);
        assert!(!check("near", "near", &|_| 1.0).expect(0, &[]).stdout.contains(note));
        // Near the other maximum is not at it, and between the two is near neither.
        check("far", "near", &|_| 1.01).expect(1, &[note]);
        check("far", "near", &|name| if name.starts_with("beta") { -1.0 } else { 1.0 })
            .expect(1, &[]);
        let between = check("far", "near", &|name| if name == "tau" { 0.6 } else { 1.0 });
        assert!(!between.expect(1, &[]).stdout.contains(note));
    }
}

fn two_maxima() -> Folder {
    let cases = format!(
        "- {{id: near, fit: {{{TWO_MAXIMA}}}}}\n- {{id: far, fit: {{{TWO_MAXIMA}, start: {{tau: 12}}}}}}\n"
    );
    Folder::with_spec(&cases, &[("spec/d.csv", include_str!("../cli/fits/two_maxima.csv"))])
}

#[test]
fn a_baseline_sees_a_change_of_root() {
    let folder = two_maxima();
    let run = |from, to, factor: f64, option| {
        let rows = results(&folder, from, to, |name| if name == "tau" { factor } else { 1.0 });
        folder.check(&rows, &["--filter", &format!("t/{to}"), option, "b.csv"])
    };
    // The far maximum is the higher.
    run("far", "far", 1.0, "--write-baseline").expect(0, &[]);
    run("near", "far", 1.0, "--baseline").expect(1, &["now at a lower maximum", "and higher by"]);
    run("near", "far", 1.0, "--write-baseline").expect(0, &["now accepts 1 change for the worse"]);
    run("near", "far", 1.0, "--baseline").expect(0, &["0 worse"]);
    run("far", "far", 1.0, "--baseline").expect(0, &["0 worse"]);
    // A tau that was slightly wrong at one root excuses none at the other.
    run("near", "near", 1.002, "--write-baseline").expect(0, &[]);
    run("far", "near", 1.05, "--baseline").expect(1, &["new failure: wrong"]);
}

#[test]
fn the_shortfall_is_from_the_golden_s_own_root() {
    // As stored by a release with another rule.
    let folder = two_maxima();
    folder.edit("golden/t.yaml", ", start: {tau: '12'}", "");
    let json =
        folder.check(&results(&folder, "far", "far", |_| 1.000_01), &["--format", "json"]).json();
    assert!(
        (0.0..1e-6).contains(&json["cases"][1]["fit"]["shortfall"].as_f64().unwrap()),
        "{json}"
    );
}

#[test]
fn a_standard_error_of_tau_is_no_fault_on_the_boundary() {
    let case =
        "- {id: a, fit: {data: d.csv, formula: 'cbind(y, n - y) ~ 1 + (1 | g)', method: exact}}\n";
    let folder = Folder::with_spec(case, &[("spec/d.csv", "g,y,n\na,4,20\nb,5,20\nc,6,20\n")]);
    folder.check("t/a,tau,0\nt/a,tau_se,NaN", &[]).expect(0, &[]);
}

#[test]
fn a_fit_s_other_values_are_named() {
    let folder = folder();
    let golden = Golden::read(folder.path("golden/t.yaml")).unwrap();
    let value = |name| golden.case("laplace").unwrap().value(name).unwrap();
    let rows = format!(
        "t/laplace,log_likelihood,{}\nt/laplace,tau_se,{}",
        value("objective"),
        value("tau_se").powi(2)
    );
    folder.check(&rows, &[]).expect(
        1,
        &["own objective, given as the exact", "the variance, given as the standard error"],
    );
}

#[test]
fn either_maximum_passes_where_the_likelihood_has_none() {
    let keys = "data: d.csv, formula: 'cbind(s, f) ~ x + (1|id)', method: laplace";
    let data = include_str!("../cli/fits/constant_groups.csv");
    let folder =
        Folder::with_spec(&format!("- {{id: a, fit: {{{keys}}}}}\n"), &[("spec/d.csv", data)]);
    // Where glmmTMB stops, with the adapter's tolerances.
    let rows = "t/a,beta[(Intercept)],-10.11421\nt/a,beta[x],-0.7022564\nt/a,tau,55.68721";
    folder.check(rows, &[]).expect(0, &["another proved maximum"]);
    folder.check(&results(&folder, "a", "a", |_| 1.0), &[]).expect(0, &[]);
}

#[test]
fn standard_errors_that_hold_tau_fixed_are_named() {
    let folder = folder();
    // glmer's `vcov(use.hessian = FALSE)`, and the inverse of the intercept's own entry in glmmTMB's Hessian.
    for error in ["0.842336", "0.861567"] {
        let row = format!("t/laplace,beta_se[(Intercept)],{error}");
        folder.check(&row, &[]).expect(1, &["the standard error with tau held fixed"]);
    }
    let other = folder.check("t/laplace,beta_se[(Intercept)],0.6", &[]);
    assert!(!other.expect(1, &[]).stdout.contains("held fixed"));
}
