//! Data files, from the command line and from specs.

use crate::project::{Project, spec};

const PROPORTIONS: &str = include_str!("files/proportions.csv");

#[test]
fn weights_give_the_estimates_of_glmer_by_flag_and_by_key() {
    let project = Project::with_cases(
        "
- id: a
  fit: {data: d.csv, formula: p ~ 1 + (1 | player), weights: T, method: agq-25}
  reflect: true",
    );
    project.write("spec/d.csv", PROPORTIONS);
    let fit =
        project.run("fit spec/d.csv 'p ~ 1 + (1 | player)' --weights T -m agq-25 --format json");
    let values = fit.json()["methods"]["agq-25"]["values"].take();
    project.run("generate").success();
    project.run("verify").success();
    let case = &project.golden().cases[0];
    assert_eq!(case.given.text("weights"), Some("T"));
    for (name, in_glmer) in [("beta[(Intercept)]", 1.276209), ("tau", 0.76013)] {
        assert_eq!(values[name], case.values[name].as_str());
        assert!((case.value(name).unwrap() - in_glmer).abs() < 1e-5, "{name}: {}", values[name]);
    }
}

#[test]
fn fit_says_which_of_two_columns_a_name_stands_for() {
    let project = Project::new();
    project.write("d.csv", "g,x,y,x\n1,1,1,a\n1,1,0,b\n2,2,0,a\n2,2,1,b\n");
    project.run("fit d.csv 'y ~ x + (1 | g)' -m glm").fails(0, "note: 2 columns are named \"x\"");
}

#[test]
fn no_label_is_a_formula_in_a_design_file_and_one_without_the_guard_verifies() {
    let project = Project::new();
    let labels = ["=1+1", "@SUM(1)", "+a, b", "-1", "'t Zand"];
    let rows: String = labels.iter().map(|label| format!("\"{label}\",1,2\n")).collect();
    project.write("spec/d.csv", format!("g,s,f\n{rows}"));
    let case = "- {id: a, fit: {data: d.csv, formula: 'cbind(s, f) ~ (1 | g)', method: glm}}";
    project.write("spec/s.yaml", spec(case));
    project.run("generate").success();

    let design = |cells: [&str; 5]| {
        let rows = cells.map(|cell| format!("{cell},1,3,0,1\n")).concat();
        format!("group,successes,trials,offset,beta[(Intercept)]\n{rows}")
    };
    let guarded = design(["'=1+1", "'@SUM(1)", "\"'+a, b\"", "-1", "'t Zand"]);
    assert_eq!(project.read("golden/s.d.design.csv"), guarded);
    for text in [guarded, design(["=1+1", "@SUM(1)", "\"+a, b\"", "-1", "'t Zand"])] {
        project.write("golden/s.d.design.csv", text);
        project.run("verify").success();
        let read = project.golden().design("s.d.design.csv").unwrap();
        assert_eq!(Vec::from_iter(read.rows.iter().map(|row| &row.group)), labels);
    }
    project.edit("golden/s.d.design.csv", "'t Zand", "t Zand");
    project.run("verify").fails(1, "stale: line 6");
}
