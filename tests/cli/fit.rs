use insta::assert_snapshot;

use crate::project::{PAIRS, Project, Run};

fn fit(data: &str, arguments: &str) -> Run {
    let project = Project::new();
    project.write("d.csv", data);
    project.run(&format!("fit d.csv {arguments}"))
}

#[test]
fn methods_stand_side_by_side() {
    assert_snapshot!(fit(&format!("{PAIRS}99,1,1,\n"), "'y ~ x + (1 | group)'").success());
}

#[test]
fn the_distance_is_in_exact_standard_errors_whatever_the_digits() {
    let methods = |digits| {
        fit(PAIRS, &format!("'y ~ x + (1 | group)' -m exact,glm --format json --digits {digits}"))
            .json()["methods"]
            .take()
    };
    assert_eq!(methods(30)["exact"]["values"]["beta[x]"], "0.693147180559945309417232121458");
    // With 10 and 5 discordant pairs, the slope is log 2 and its variance 1/10 + 1/5.
    let glm_slope = (25.0f64 / 23.0).ln() - (20.0f64 / 28.0).ln();
    let distance = format!("{:.3}", (glm_slope - 2f64.ln()) / 0.3f64.sqrt());
    for digits in [1, 30] {
        assert_eq!(methods(digits)["glm"]["distance_in_standard_errors"]["beta[x]"], *distance);
    }
}

#[test]
fn yaml_and_json_say_the_same() {
    let output = |format| fit(PAIRS, &format!("'y ~ x + (1 | group)' --format {format}"));
    let yaml: serde_json::Value = serde_yaml::from_str(&output("yaml").success()).unwrap();
    assert_eq!(yaml, output("json").json());
}

#[test]
fn a_method_with_no_estimate_gives_its_cause_and_the_others_their_numbers() {
    let data = include_str!("../data/sets/infinite_tau.csv");
    let run = fit(data, "'cbind(y, n - y) ~ 1 + (1 | group)' -m exact -m glm --format json");
    run.fails(3, "error: exact: ");
    let methods = &serde_json::from_str::<serde_json::Value>(&run.stdout).unwrap()["methods"];
    assert!(
        methods["exact"]["error"].as_str().unwrap().contains("tau")
            && methods["exact"]["values"].is_null()
    );
    assert!(methods["glm"]["values"]["beta[(Intercept)]"].is_string());
    fit(data, "'cbind(y, n - y) ~ 1 + (1 | group)' -m exact -m glm").fails(3, "no estimate");
}

#[test]
fn success_and_levels_set_the_signs() {
    // The odds of being ill are 1/2 on placebo and 2 on the drug.
    let data = "g,arm,state\n1,placebo,ill\n1,placebo,well\n2,placebo,well\n2,\"drug, new\",ill\n3,\"drug, new\",ill\n3,\"drug, new\",well\n";
    let model = "'state ~ arm + (1 | g)' -m glm --format json";
    fit(data, model).fails(2, "--success");
    let values =
        |flags| fit(data, &format!("{model} {flags}")).json()["methods"]["glm"]["values"].take();
    assert_eq!(values("--success ill")["beta[armplacebo]"], "-1.386294361");
    assert_eq!(values("--success well")["beta[armplacebo]"], "1.386294361");
    assert_eq!(
        values("--success ill --levels 'arm=placebo,\"drug, new\"'")["beta[armdrug, new]"],
        "1.386294361"
    );
}
