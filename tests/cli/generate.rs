use glmm_oracle::golden::Golden;
use insta::assert_snapshot;

use crate::project::{ONE_SUCCESS, PAIRS, Project, spec};

fn ids(golden: &Golden) -> Vec<&str> {
    golden.cases.iter().map(|case| &*case.id).collect()
}

#[test]
fn the_golden_of_every_kind() {
    let project = Project::generated(
        r#"
- id: rows
  note: Rows may be given either way.
  tags: [ordinary]
  group:
    tau2: 2
    at: [1/3]
    rows: [{successes: 1, eta: -1.625}, {successes: 0, trials: 3, probability: 0.2}]
  quantities: [mode, skewness, "density[2/6]"]
  reflect: true
- {id: marginal, marginal: {probability: 1/3, tau: 1}, quantities: [shift], digits: 25}
- {id: working, working: {successes: 1, eta: 0}, quantities: [response]}
- id: model
  model: {data: pairs.csv, formula: "y ~ x + (1 | group)", beta: [0, 1/3], tau: 2}
  quantities: [log_likelihood]
- id: fit
  fit: {data: pairs.csv, formula: "y ~ x + (1 | group)", method: exact, start: {tau: 2}}
  quantities: ["beta[x]"]
- id: bias
  bias: {clusters: [{x: [0, 1]}], beta0: -1, beta1: 1, tau: 1, method: exact}
  quantities: [beta1, beta1_bias]"#,
    );
    assert_snapshot!(project.read("golden/s.yaml"));
    let design = project.golden().design("s.pairs.design.csv").unwrap();
    assert_eq!((design.columns, design.rows.len()), (vec!["(Intercept)".into(), "x".into()], 96));
}

#[test]
fn a_grid_names_each_number_one_way() {
    let project = Project::generated(
        "- {id: m, marginal: {}, grid: {tau2: [.10, 1/3, 1..2 by 0.5], eta: [+0.0, -1E-6]}}",
    );
    let expected: Vec<_> = ["0.1", "1:3", "1", "1.5", "2"]
        .iter()
        .flat_map(|tau2| ["0", "-1e-6"].map(|eta| format!("m/tau2={tau2}/eta={eta}")))
        .collect();
    let golden = project.golden();
    assert_eq!(ids(&golden), expected);
    assert_eq!(golden.cases[3].given.to_string(), "eta=-1e-6, tau2=1/3, beta1=1");
}

#[test]
fn a_spec_gives_one_golden_however_it_is_saved_or_typed() {
    let clean = spec(
        "- id: a\n  note: |\n    caf\u{e9}\n    noir\n  group: {successes: 3, trials: 1000000, eta: 0.5, tau: 2}",
    );
    let utf16 =
        "\u{FEFF}".encode_utf16().chain(clean.encode_utf16()).flat_map(u16::to_le_bytes).collect();
    let variants: [Vec<u8>; 8] = [
        clean.clone().into(),
        format!("\u{FEFF}{}", clean.replace('\n', "\r\n")).into(),
        utf16,
        format!("# A comment\n---\ntitle:\n{clean}  tags:\n...\n").into(),
        clean
            .replace("3, trials: 1000000, eta: 0.5, tau: 2", "3.0, trials: 1e6, eta: .5, tau: +2")
            .into(),
        clean.replace("eta: 0.5, tau: 2", "tau: '2', eta: \"1/2\"").into(),
        clean.replace("eta: 0.5, tau: 2", "tau: 2, <<: {eta: 0.5, tau: 7}").into(),
        (clean.replace("digits: 10\n", "") + "digits: 1e1").into(),
    ];
    let goldens = variants.map(|bytes| {
        let project = Project::new();
        project.write("spec/s.yaml", bytes);
        project.run("generate").success();
        project.read("golden/s.yaml")
    });
    goldens.iter().for_each(|golden| assert_eq!(golden, &goldens[0]));
}

#[test]
fn awkward_text_reads_back_unchanged_here_and_in_another_reader() {
    let project = Project::new();
    let source = include_str!("files/awkward.yaml");
    // An index of 1,050 digits is past YAML's limit for a plain key.
    let long = format!(
        "  - {{id: long, group: {{successes: 1, eta: 0, tau: 1, at: [0.{}]}}}}\n",
        "7".repeat(1050)
    );
    project.write("spec/s.yaml", source.to_owned() + &long);
    project.write("spec/awkward.csv", include_str!("files/awkward.csv"));
    project.run("generate").success();

    let theirs: serde_json::Value = serde_yaml::from_str(&project.read("golden/s.yaml")).unwrap();
    assert_eq!(theirs, serde_json::json!(project.golden()));
    let written: serde_json::Value = serde_yaml::from_str(source).unwrap();
    for (i, case) in written["cases"].as_array().unwrap().iter().enumerate() {
        for key in ["id", "note", "tags"].into_iter().filter(|key| !case[key].is_null()) {
            assert_eq!(theirs["cases"][i][key], case[key]);
        }
    }
    assert_eq!(
        project.golden().design("s.awkward.design.csv").unwrap().rows[2].group,
        "it's, \"x\""
    );
    assert_eq!(Vec::from_iter(project.contents(".").keys()), ["golden", "spec"]);
}

#[test]
fn threads_do_not_change_a_byte() {
    let project = Project::with_cases(
        "- {id: w, working: {successes: 1}, grid: {eta: -50..50 by 0.02}, reflect: true}",
    );
    project.run("generate --jobs 1 --out one").success();
    project.run("generate --jobs 7 --out seven").success();
    assert!(project.contents("one") == project.contents("seven"));
    assert_eq!(Golden::read(project.path("one/s.yaml")).unwrap().cases.len(), 10_002);
}

#[test]
fn expect_is_judged_against_the_truth_and_not_the_written_digits() {
    // The mode is 0.40105813754154703565..., and the curvature of the second group exactly -1.5.
    let tie = "group: {successes: 1, trials: 2, eta: 0, tau: 1}";
    let cases = [
        (ONE_SUCCESS, "mode: 0.4011", true),
        (ONE_SUCCESS, "mode: 0.4010", false),
        (ONE_SUCCESS, "mode: 0.40110", false),
        (ONE_SUCCESS, "mode: 0.401058137541547036", true),
        (ONE_SUCCESS, "mode: 0.401058137541547035", false),
        (ONE_SUCCESS, "mode: 0.4 +- 0.00106", true),
        (ONE_SUCCESS, "mode: 0.4 +- 0.00105", false),
        (ONE_SUCCESS, "mean: 0.4132", true),
        (ONE_SUCCESS, "mean: 0.4011", false),
        (ONE_SUCCESS, "symmetric: true", false),
        (tie, "curvature: -2", true),
        (tie, "curvature: -1", false),
    ];
    for (group, expect, holds) in cases {
        let project = Project::with_cases(&format!(
            "- {{id: a, digits: 2, {group}, quantities: [mode], expect: {{{expect}}}}}"
        ));
        let run = project.run("generate");
        assert_eq!(run.code, i32::from(!holds), "{expect}: {run}");
        assert_eq!(project.contents("golden").len(), usize::from(holds), "{expect}");
    }
}

#[test]
fn a_failure_in_one_spec_leaves_every_golden_as_it_was() {
    let project = Project::generated(&format!("- {{id: a, {ONE_SUCCESS}}}"));
    let before = project.contents("golden");
    project.edit("spec/s.yaml", "tau: 1", "tau: 2");

    project.write(
        "spec/t.yaml",
        spec(&format!("- id: b\n  {ONE_SUCCESS}\n  expect:\n    mode: 0.4132\n    skew: left")),
    );
    assert_snapshot!(project.run("generate"), @r"
    error: spec/t.yaml:7: b: expected mode 0.4132, but it is 0.4010581375
    spec/t.yaml:8: b: expected skew left, but it is right
    exit 1
    ");
    assert_eq!(project.contents("golden"), before);

    project.write("spec/split.csv", "g,y,x\n1,0,0\n1,1,1\n2,0,0\n2,1,1\n");
    project.write(
        "spec/t.yaml",
        spec("- {id: b, fit: {data: split.csv, formula: y ~ x + (1 | g), method: exact}}"),
    );
    project.run("generate").fails(3, "spec/t.yaml:4: b: ");
    assert_eq!(project.contents("golden"), before);
}

#[test]
fn a_filter_chooses_whole_suites() {
    let project = Project::with_cases(&format!(
        "- {{id: a, {ONE_SUCCESS}}}\n- {{id: b, tags: [hard], {ONE_SUCCESS}}}"
    ));
    project.write("spec/t.yaml", spec(&format!("- {{id: c, {ONE_SUCCESS}}}")));
    project.run("generate --filter 'nothing/*'").fails(2, "no case is selected");
    project.run("generate --tag hard").success();
    assert_eq!(Vec::from_iter(project.contents("golden").keys()), ["s.yaml"]);
    assert_eq!(ids(&project.golden()), ["a", "b"]);
}

#[test]
fn no_spec_and_no_other_golden_is_overwritten() {
    let project = Project::with_cases(&format!("- {{id: a, {ONE_SUCCESS}}}"));
    project.write("other/S.yml", project.read("spec/s.yaml"));
    project.write("copy/s.yaml", project.read("spec/s.yaml"));
    let before = project.contents("spec");
    project.run("generate spec other").fails(2, "has the same stem");
    project.run("generate --out spec").fails(2, "this is a spec");
    project.run("generate copy --out spec").fails(2, "this is a spec");
    project.write("notes/s.yaml", "important: 1");
    project.run("generate --out notes").fails(2, "this is not a golden");
    assert_eq!(project.contents("spec"), before);
    assert!(!project.path("golden").exists());
    project.run("generate spec spec/s.yaml").success();
}

#[test]
fn designs_follow_the_spec_and_dropped_rows_are_counted() {
    let fit = |id, formula| {
        format!(
            "- {{id: {id}, fit: {{data: pairs.csv, formula: {formula} + (1 | group), method: glm}}}}\n"
        )
    };
    let project =
        Project::generated(&(fit("a", "y ~ x") + &fit("b", "y ~ 1") + &fit("c", "y ~ x")));
    let names = || Vec::from_iter(project.contents("golden").into_keys());
    assert_eq!(names(), ["s.pairs-2.design.csv", "s.pairs.design.csv", "s.yaml"]);

    project.write("spec/s.yaml", spec(&fit("a", "y ~ x")));
    project.write("spec/pairs.csv", format!("{PAIRS}99,1,1,NA\n"));
    project.run("generate").success();
    assert_eq!(names(), ["s.pairs.design.csv", "s.yaml"]);
    assert_eq!(project.golden().cases[0].facts.number("dropped_rows"), Some(1.0));
}
