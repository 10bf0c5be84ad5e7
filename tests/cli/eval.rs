use glmm_oracle::golden::Golden;
use insta::assert_snapshot;

use crate::project::Project;

fn eval(arguments: &str) -> crate::project::Run {
    Project::new().run(&format!("eval {arguments}"))
}

#[test]
fn each_kind_prints_a_table() {
    let kinds = [
        "group --successes 1 --trials 1 --eta 0 --tau 1 --agq 5 --at -1/3",
        "marginal --probability 0.2 --tau2 0.36 --orders 4",
        "working --successes 1 --probability 0.2",
        "bias --x 0,1 --beta0 -1 --beta1 1 --tau 1 --method pql-ml",
        "bias --x 0,1 --beta0 -1 --beta1 1 --tau 1 --method exact",
    ];
    assert_snapshot!(
        kinds
            .map(|kind| format!("$ {kind}\n{}", eval(&format!("{kind} --digits 8")).success()))
            .join("\n")
    );
}

#[test]
fn symmetry_is_exact_and_a_tiny_skewness_is_not_lost() {
    let values = |eta| {
        eval(&format!("group --successes 1 --eta {eta} --tau 2 --format json")).json()["values"]
            .take()
    };
    let symmetric = values("-2");
    assert_eq!([&symmetric["mode"], &symmetric["mean"], &symmetric["skewness"]], ["2", "2", "0"]);
    let skewness: f64 =
        values("-2.000000000000000000000001")["skewness"].as_str().unwrap().parse().unwrap();
    assert!((1e-27..1e-24).contains(&skewness.abs()), "{skewness}");
}

#[test]
fn flags_give_the_same_case_as_a_spec() {
    let project = Project::generated(
        "
- id: group
  group:
    tau2: 1/3
    rows: [{successes: 1, trials: 2, eta: -1e-3}, {successes: 0, trials: 2, eta: -2}]",
    );
    let yaml = project.run(
        "eval group --successes 1,0 --trials 2 --eta -1e-3,-2 --tau2 1/3 --digits 10 --format yaml",
    );
    project.write("eval.yaml", yaml.success());
    assert_eq!(Golden::read(project.path("eval.yaml")).unwrap().cases, project.golden().cases);
}

#[test]
fn bad_flags_name_their_cause() {
    let runs = [
        "group --successes 2 --eta 0 --tau 1",
        "group --successes 1 --eta 0,5 --tau 1",
        "group --successes 1 --eta 0 --tau -1",
        "group --successes 1 --eta 0 --tau 1 --tau2 1",
        "group --successes 1 --tau 1",
        "group --successes 1 --eta 0 --tau 1 --quantities median",
        "group --rows '[{sucesses: 1}]' --tau 1",
        "group --rows '' --tau 1",
        "marginal --eta NaN --tau 1",
        "working --successes 0.5 --eta 0",
        "bias --x 0,1 --beta0 0 --beta1 1 --tau 1 --method pql",
    ];
    assert_snapshot!(runs.map(|flags| format!("$ {flags}\n{}\n", eval(flags))).join("\n"));
}

#[test]
fn each_command_has_an_example_in_its_help() {
    let commands = [
        "eval",
        "eval group",
        "eval marginal",
        "eval working",
        "eval bias",
        "generate",
        "verify",
        "export",
        "fit",
    ];
    for command in commands {
        let project = Project::new();
        let help = project.run(&format!("{command} --help")).success();
        let mut examples =
            help.lines().filter_map(|line| line.strip_prefix("  glmm-oracle ")).peekable();
        assert!(examples.peek().is_some_and(|example| example.starts_with(command)), "{help}");
        for example in examples.filter(|example| example.starts_with("eval")) {
            project.run(example).success();
        }
    }
}
