use insta::assert_snapshot;

use crate::project::Project;

const CASES: &str = "
- id: 'a, \"b\"'
  group: {tau2: 2, rows: [{successes: 1, eta: 1/3}, {successes: 0, trials: 2, eta: -1}]}
  quantities: [mode, mean]
- {id: m, tags: [hard], marginal: {eta: 0, tau: 1}, quantities: [shift]}
- {id: f, fit: {data: pairs.csv, formula: y ~ x + (1 | group), method: glm}, quantities: ['beta[x]']}";

#[test]
fn csv_has_one_row_for_each_value() {
    assert_snapshot!(Project::generated(CASES).run("export --format csv").success());
}

#[test]
fn json_is_the_golden() {
    let project = Project::generated(CASES);
    let golden: serde_json::Value = serde_yaml::from_str(&project.read("golden/s.yaml")).unwrap();
    assert_eq!(project.run("export golden/s.yaml --format json").json(), golden);
    let selected = project.run("export golden --format json --tag hard").json();
    assert_eq!(
        selected[0]["cases"].as_array().unwrap()[..],
        golden["cases"].as_array().unwrap()[1..2]
    );
    project.run("export --tag none").fails(2, "no case is selected");
    project.run("export spec").fails(2, "is this a golden file?");
}

#[test]
fn the_builtin_corpus_comes_with_its_designs() {
    let project = Project::new();
    let table = project.run("export --filter 'fit/boundary/*' --designs out").success();
    assert!(
        table.lines().skip(1).all(|line| line.contains(",fit.boundary.design.csv,")),
        "{table}"
    );
    assert!(
        project
            .read("out/fit.boundary.design.csv")
            .starts_with("group,successes,trials,offset,beta[")
    );
}

#[test]
fn a_design_cannot_name_a_file_elsewhere() {
    let project = Project::generated(CASES);
    project.edit("golden/s.yaml", "s.pairs.design.csv", "../spec/pairs.csv");
    project.run("export --designs out").fails(2, "must be a file in the same folder");
}
