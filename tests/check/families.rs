//! The families beside the logit: their diagnoses, their extreme values, and their place in a report.

use glmm_oracle::golden::{self, Case, Family, Golden};
use serde_json::Value;

use crate::support::Folder;

const PAIRS: &str = include_str!("../../spec/data/matched_pairs.csv");
const COUNTS: &str = "group,y,x\n1,0,0\n1,3,1\n2,9,0\n2,14,1\n3,2,0\n3,2,1\n4,5,0\n4,11,1\n";
const DATA: &str = "data: d.csv, formula: y ~ x + (1 | group)";
const GROUP: &str = "successes: 3, trials: 10, eta: 1, tau: 2, agq: [3]";
const OBSERVED: &str = "the other curvature: the observed one";
const EXPECTED: &str = "the other curvature: the expected one";

fn generated(cases: &str, data: &str) -> (Folder, Vec<Case>) {
    let folder = Folder::with_spec(cases, &[("spec/d.csv", data)]);
    let cases = Golden::read(folder.path("golden/t.yaml")).unwrap().cases;
    (folder, cases)
}

/// The diagnosis of each value, all of which must be wrong. It is empty where there is none.
fn diagnoses(folder: &Folder, id: &str, values: &[(&str, f64)]) -> Vec<String> {
    let rows = values.iter().map(|(quantity, value)| format!("t/{id},{quantity},{value:e}\n"));
    let options = ["--filter", &format!("t/{id}"), "--format", "json"];
    let json = folder.check(&String::from_iter(rows), &options).expect(1, &[]).json();
    let judged = json["cases"][0]["values"].as_array().unwrap();
    assert_eq!(judged.len(), values.len(), "{json}");
    let diagnosis = |value: &Value| {
        assert_eq!(value["status"], "wrong", "{value}");
        value["diagnosis"].as_str().unwrap_or("").to_owned()
    };
    judged.iter().map(diagnosis).collect()
}

#[track_caller]
fn assert_all_start(diagnoses: Vec<String>, words: &str) {
    let fits = |own: &String| own.starts_with(words) && own.is_empty() == words.is_empty();
    assert!(diagnoses.iter().all(fits), "{diagnoses:?} are not all {words:?}");
}

#[test]
fn the_other_curvature_is_named_though_the_golden_leaves_it_out() {
    let model = format!("{DATA}, beta: [-1, 1], tau: 2, agq: [3]");
    for (kind, keys, index) in [("group", GROUP, ""), ("model", &model, "[1]")] {
        let names = |end: &str| {
            [
                format!("laplace_variance{end}{index}"),
                format!("log_likelihood_laplace{end}"),
                format!("log_likelihood_agq{end}[3]"),
            ]
        };
        let names = [names(""), names("_fisher")];
        for family in ["binomial-probit", "binomial-cloglog"] {
            let case = |id: usize| {
                let quantities = &names[id];
                format!(
                    "- {{id: {id}, {kind}: {{family: {family}, {keys}}}, quantities: {quantities:?}}}\n"
                )
            };
            let (folder, cases) = generated(&(case(0) + &case(1)), PAIRS);
            for (asked, given, words) in [(0, 1, EXPECTED), (1, 0, OBSERVED)] {
                for (factor, words) in [(1.0, words), (1.0001, "")] {
                    let pairs = names[asked].iter().zip(cases[given].values.values());
                    let values: Vec<_> =
                        pairs.map(|(name, value)| (&**name, value.to_f64() * factor)).collect();
                    assert_all_start(diagnoses(&folder, &asked.to_string(), &values), words);
                }
            }
        }
    }
}

#[test]
fn other_slips_are_told_from_the_other_curvature_or_found_on_top_of_it() {
    let spec = format!(
        "- {{id: g, group: {{family: binomial-probit, {GROUP}}}}}\n\
         - {{id: f, group: {{family: binomial-probit, {GROUP}}}, quantities: [laplace_variance_fisher, 'log_likelihood_agq_fisher[3]']}}\n"
    );
    let (folder, cases) = generated(&spec, "");
    let value = |name: &str| cases.iter().find_map(|case| case.value(name)).unwrap();
    let glmer = value("log_likelihood_agq_fisher[3]") - value("saturated_log_likelihood");
    let both = diagnoses(&folder, "g", &[("log_likelihood_agq[3]", glmer)]);
    assert!(both[0].starts_with(EXPECTED) && both[0].contains("saturated"), "{both:?}");
    for (quantity, given, words) in [
        ("curvature", -1.0 / value("laplace_variance_fisher"), EXPECTED),
        ("laplace_variance", value("variance"), "the exact variance"),
    ] {
        assert_all_start(diagnoses(&folder, "g", &[(quantity, given)]), words);
    }
}

#[test]
fn a_fit_with_the_other_curvature_is_named_and_one_with_another_link_is_not() {
    let fit = |family: &str, method: &str| {
        format!(
            "- {{id: {family}-{method}, fit: {{family: binomial-{family}, {DATA}, method: {method}}}}}\n"
        )
    };
    let estimates = |case: &Case| {
        ["beta[(Intercept)]", "beta[x]", "tau"].map(|name| (name, case.value(name).unwrap()))
    };
    for (asked, given, words) in
        [("laplace", "laplace-fisher", EXPECTED), ("agq-3-fisher", "agq-3", OBSERVED)]
    {
        let theirs = estimates(&generated(&fit("cloglog", given), PAIRS).1[0]);
        let (folder, cases) = generated(&(fit("cloglog", asked) + &fit("probit", "exact")), PAIRS);
        let id = &cases[0].id;
        assert_all_start(diagnoses(&folder, id, &theirs), words);
        // A library's own noise can be too large for each value to tell the two apart alone.
        let noisy = [theirs[0], (theirs[1].0, theirs[1].1 * 1.0009), theirs[2]];
        let found = diagnoses(&folder, id, &noisy);
        assert!(found.iter().all(|own| own.ends_with(&format!("the method {given}"))), "{found:?}");
        // One estimate that matches is chance.
        assert_all_start(diagnoses(&folder, id, &[("beta[x]", 9.0), theirs[2]]), "");
        assert_all_start(diagnoses(&folder, id, &estimates(&cases[1])), "");
    }
}

#[test]
fn a_dropped_poisson_constant_is_named() {
    let spec = format!(
        "- {{id: g, group: {{family: poisson, count: 4, eta: 1, tau: 1}}, quantities: [log_likelihood]}}\n\
         - {{id: f, fit: {{family: poisson, {DATA}, method: agq-9}}}}\n"
    );
    let (folder, cases) = generated(&spec, COUNTS);
    for (case, quantity, counts) in [
        (&cases[0], "log_likelihood", &[4][..]),
        (&cases[1], "objective", &[3, 9, 14, 2, 2, 5, 11]),
    ] {
        let sum =
            |term: fn(f64) -> f64| counts.iter().map(|&count| term(f64::from(count))).sum::<f64>();
        let factorials = sum(|count| (1..=count as u32).map(|k| f64::from(k).ln()).sum());
        let saturated = sum(|count| count * count.ln() - count) - factorials;
        for (shift, words) in [
            (factorials, "the constant log(count!) is dropped"),
            (-saturated, "the saturated log-likelihood is subtracted"),
            (factorials + 0.5, ""),
        ] {
            let given = case.value(quantity).unwrap() + shift;
            assert_all_start(diagnoses(&folder, &case.id, &[(quantity, given)]), words);
        }
    }
}

#[test]
fn values_past_a_double_are_judged_as_such() {
    let spec = "- {id: tail, group: {family: binomial-cloglog, successes: 1, eta: 30, tau: 0.1}}\n\
                - {id: huge, marginal: {family: poisson, eta: 0, tau: 1000}}\n";
    let (folder, cases) = generated(spec, "");
    assert!(cases[0].negligible.contains(&"mode".to_owned()));
    let huge = format!("huge,marginal_probability,{}", cases[1].values["marginal_probability"]);
    for (row, options, code) in [
        ("tail,mode,0", &[][..], 0),
        ("tail,mode,1e-310", &[], 0),
        ("tail,mode,2.2e-16", &[], 1),
        ("tail,mode,1e-300", &[], 1),
        ("tail,mode,2.2e-16", &["--atol", "1e-15"], 0),
        ("tail,mode,1e-421", &["--exact"], 0),
        ("tail,mode,1e-419", &["--exact"], 1),
        ("huge,marginal_probability,Inf", &[], 0),
        ("huge,marginal_probability,-Inf", &[], 1),
        ("huge,marginal_probability,1.7e308", &[], 1),
        ("huge,marginal_probability,Inf", &["--exact"], 1),
        (&huge, &["--exact"], 0),
    ] {
        assert_eq!(folder.check(&format!("t/{row}"), options).code, code, "{row} {options:?}");
    }
}

/// Three families in one suite. Each case has the true shift 0.
fn three_families() -> Folder {
    let spec = "- {id: m, marginal: {eta: 1, tau: 0}, quantities: [shift], grid: {family: [binomial, binomial-probit, poisson]}}\n";
    Folder::with_spec(spec, &[])
}

#[test]
fn every_format_separates_the_families() {
    let folder = three_families();
    let rows = "t/m/family=binomial-logit,shift,1\nt/m/family=poisson-log,shift,2";
    insta::assert_snapshot!(folder.check(rows, &["--show", "0"]).expect(1, &[]).stdout);
    let findings = ["binomial-logit: shift: wrong", "poisson-log: shift: wrong", "Cases by family"];
    folder.check(rows, &["--format", "markdown", "--report", "r.html"]).expect(1, &findings);
    let page = folder.read("r.html");
    assert!(
        findings
            .iter()
            .chain(&["<option>all quantities in all families", "<option>shift in poisson-log"])
            .all(|text| page.contains(text))
    );
    folder.check(rows, &["--format", "junit"]).expect(
        1,
        &[
            r#"name="t (poisson-log)" tests="1" failures="1""#,
            r#"name="t (binomial-probit)" tests="1" failures="0""#,
        ],
    );
    let json = folder.check(rows, &["--format", "json"]).json();
    assert_eq!(json["families"]["poisson-log"]["wrong"], 1);
    assert_eq!(json["families"]["binomial-probit"]["not_covered"], 1);
    assert_eq!([&json["digits"][1]["family"], &json["cases"][2]["family"]], ["poisson-log"; 2]);
}

#[test]
fn a_family_that_is_left_alone_takes_one_line_and_a_baseline_notices_its_loss() {
    let folder = three_families();
    let logit = "t/m/family=binomial-logit,shift,0";
    let left_out = "no value for any case of binomial-probit, poisson-log (2 cases)";
    let report =
        folder.check(logit, &["--write-baseline", "b.csv"]).expect(0, &[left_out]).stdout.clone();
    assert_eq!(report.matches("poisson").count(), 1, "{report}");
    folder.check(logit, &["--require-all"]).expect(1, &["poisson-log has no value"]);
    folder
        .check(logit, &["--require-all", "--family", "binomial"])
        .expect(0, &["1 of 3, by family binomial-logit"]);

    let two = format!("{logit}\nt/m/family=poisson-log,shift,0");
    folder.check(&two, &["--baseline", "b.csv"]).expect(0, &["newly covered"]);
    folder.check(&two, &["--write-baseline", "b.csv"]).expect(0, &[]);
    folder.check(logit, &["--baseline", "b.csv"]).expect(1, &["lost coverage"]);
    folder.check(logit, &["--baseline", "b.csv", "--family", "binomial"]).expect(0, &[]);
}

#[test]
fn the_corpus_requires_a_further_family_only_once_it_is_attempted_or_named() {
    let folder = Folder::new();
    let export = folder.run(&["export", "--builtin", "--tag", "ordinary", "--family", "binomial"]);
    let check = |more: &str, options: &[&str]| {
        folder.write("r.csv", export.stdout.clone() + more);
        folder.run(
            &[&["check", "--results", "r.csv", "--tag", "ordinary", "--require-all"], options]
                .concat(),
        )
    };
    check("", &[]).expect(0, &["no value for any case of binomial-probit"]);
    check("", &["--family", "binomial", "--family", "poisson"]).expect(1, &["all are required"]);
    check("", &["--filter", "*"]).expect(1, &["all are required"]);

    let goldens = golden::corpus().unwrap();
    let mut cases =
        goldens.iter().flat_map(|golden| golden.cases.iter().map(move |case| (golden, case)));
    let (golden, case) = cases
        .find(|(_, case)| case.family() == Family::PoissonLog && case.has_tag("ordinary"))
        .unwrap();
    let one = folder.run(&["export", "--builtin", "--filter", &golden.name_of(case)]).stdout;
    check(one.split_once('\n').unwrap().1, &[]).expect(1, &["all are required"]);
}
