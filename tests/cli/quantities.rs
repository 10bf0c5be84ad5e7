//! Asking for quantities: the defaults, opt-in ones, every index, and slips.

use crate::project::Project;

const FIT: &str = "data: pairs.csv, formula: y ~ x + (1 | group)";

fn names(project: &Project, id: &str) -> Vec<String> {
    project.golden().case(id).unwrap().values.keys().cloned().collect()
}

#[test]
fn a_star_stands_for_every_index() {
    let project = Project::generated(&format!(
        "- {{id: g, group: {{successes: 1, eta: 0, tau: 1, at: [0.50, -1]}}, reflect: true,
   quantities: ['score[-1]', 'score[*]', mode, 'curvature[*]']}}
- {{id: m, model: {{{FIT}, beta: [0, 1], tau: 1}}, quantities: ['gradient[*]', 'mode[*]'], reflect: true}}"
    ));
    assert_eq!(
        names(&project, "g"),
        ["score[-1]", "score[0.5]", "mode", "curvature[0.5]", "curvature[-1]"]
    );
    assert_eq!(names(&project, "g/reflected")[..2], ["score[1]", "score[-0.5]"]);
    let of_model = names(&project, "m");
    assert_eq!(
        (of_model.len(), &*of_model[2], &*of_model[3]),
        (3 + 48, "gradient[tau]", "mode[1]")
    );
    project.run("verify").success();

    let eval = |more| {
        project.run(&format!(
            "eval group --successes 1 --eta 0 --tau 1 --quantities 'density[*]' {more}"
        ))
    };
    assert_eq!(eval("--at 0..2").success().matches("density[").count(), 3);
    eval("").fails(2, "no quantity `density[*]`; its index is a point listed in `at`");
}

#[test]
fn a_group_whose_label_is_a_star_is_that_group() {
    let project = Project::with_cases(
        "- {id: m, model: {data: d.csv, formula: y ~ 1 + (1 | g), beta: [0], tau: 1}, quantities: ['mode[*]']}",
    );
    project.write("spec/d.csv", "g,y\na,0\n*,1\n");
    project.run("generate").success();
    assert_eq!(names(&project, "m"), ["mode[*]"]);
}

#[test]
fn an_opt_in_quantity_is_there_only_when_it_is_named() {
    let project = Project::generated(&format!(
        "- {{id: plain, fit: {{{FIT}, method: laplace}}}}
- {{id: named, fit: {{{FIT}}}, quantities: ['beta_se[*]', 'beta_se_conditional[*]'], reflect: true,
   grid: {{method: [laplace, pql-mass, glm]}}}}"
    ));
    assert!(names(&project, "plain").iter().all(|name| !name.contains("conditional")));
    let golden = project.golden();
    let errors = |method: &str| {
        let case = golden.case(&format!("named/method={method}")).unwrap();
        ["beta_se[x]", "beta_se_conditional[x]"].map(|name| case.value(name).unwrap())
    };
    // PQL's and glm's own standard errors are those of `M`. The figure is glmer's with `use.hessian = FALSE`.
    assert!(["pql-mass", "glm"].map(errors).iter().all(|[own, conditional]| own == conditional));
    assert!((errors("laplace")[1] - 0.4582481).abs() < 1e-6);
}

#[test]
fn a_slip_gets_a_suggestion() {
    let eval = |name| {
        Project::new()
            .run(&format!("eval group --successes 1 --eta 0 --tau 1 --at 1 --quantities '{name}'"))
    };
    eval("Varience").fails(2, "no quantity `Varience`; did you mean `variance`?");
    eval("log_densty[1]").fails(2, "did you mean `log_density[1]`?");
    eval("density").fails(2, "did you mean `density[*]`?");
    eval("log_likelihood_agq[5]").fails(2, "its index is a number listed in `agq`");

    let project = Project::new();
    project.write("r.csv", "case,quantity,value\nskew/one-success,laplace_varience,1\n");
    project.run("check --results r.csv").fails(1, "did you mean `laplace_variance`?");
}
