use std::fs;

use insta::assert_snapshot;

use crate::project::{Project, spec};

const CASES: &str = "
- {id: a, tags: [ordinary], group: {successes: 1, eta: 0, tau: 1}, quantities: [mode, mean]}
- {id: b, tags: [hard], working: {successes: 1, eta: 30}, quantities: [weight]}
- {id: c, fit: {data: pairs.csv, formula: y ~ x + (1 | group), method: glm}, quantities: ['beta[x]']}";

const GOLDEN: &str = "golden/s.yaml";
const DESIGN: &str = "golden/s.pairs.design.csv";

#[test]
fn a_wrong_digit_is_shown_and_nothing_is_written() {
    let project = Project::generated(CASES);
    assert_eq!(project.run("verify").success(), "verified 3 cases\n");
    project.edit(GOLDEN, "0.4132419283", "0.4132418283");
    let before = project.contents("golden");
    assert_snapshot!(project.run("verify"), @r"
    s/a: mean is wrong from digit 7
      golden  0.4132418283
      true    0.4132419283
                      ^
    error: 1 difference; after a change to a spec, `generate` brings its golden up to date
    exit 1
    ");
    assert_eq!(project.contents("golden"), before);
    project.run("verify --tag ordinary").fails(1, "s/a: mean");
    assert_eq!(project.run("verify --filter 's/[bc]'").success(), "verified 2 cases\n");
}

#[test]
fn every_change_to_a_golden_or_its_sources_is_found() {
    let edits = [
        (GOLDEN, "'0.4010581375'", "'-0.4010581375'"),
        (GOLDEN, "'0.4010581375'", "'0.401058137'"),
        (GOLDEN, "'0.4010581375'", "'0.40105813750'"),
        (GOLDEN, "e-14'", "e-15'"),
        (GOLDEN, "    mean: '0.4132419283'\n", ""),
        (GOLDEN, "- id: b\n", "    variance: '1'\n- id: b\n"),
        (GOLDEN, "- id: b\n", "  negligible: [mean]\n- id: b\n"),
        (GOLDEN, "symmetric: false", "symmetric: true"),
        (GOLDEN, "tau2: '1'", "tau2: '2'"),
        (GOLDEN, "suite: s", "suite: t"),
        (DESIGN, "1,0,1,0,1,1", "1,1,1,0,1,1"),
        ("spec/pairs.csv", "1,0,1,1", "1,1,1,1"),
        ("spec/s.yaml", "tau: 1", "tau: 1.5"),
        ("spec/s.yaml", "id: a,", "id: a, digits: 11,"),
        ("spec/s.yaml", "id: b", "id: renamed"),
        ("spec/s.yaml", "[hard]", "[extreme]"),
        ("spec/s.yaml", "id: a,", "id: a, expect: {mode: 0.5},"),
    ];
    let found = edits.map(|(file, from, to)| {
        let project = Project::generated(CASES);
        project.edit(file, from, to);
        let run = project.run("verify");
        run.fails(1, "difference");
        format!("{file}: {from:?} to {to:?}\n{}", run.stdout)
    });
    assert_snapshot!(found.join("\n"));
}

#[test]
fn cases_added_dropped_or_moved_make_a_golden_stale() {
    let project = Project::generated(CASES);
    let lines: Vec<_> = CASES.trim().lines().collect();
    let verify = |lines: &[&str]| {
        project.write("spec/s.yaml", spec(&lines.join("\n")));
        project.run("verify")
    };
    verify(&lines[..2]).fails(1, "s/c: stale: in the golden, but not in the spec");
    verify(&lines[..2]).fails(1, "s.pairs.design.csv: orphaned");
    verify(&[CASES, "- {id: d, working: {successes: 0, eta: 0}}"])
        .fails(1, "s/d: missing from the golden");
    verify(&[lines[1], lines[0], lines[2]]).fails(1, "not in the spec's order");
}

#[test]
fn missing_and_orphaned_files_fail() {
    let project = Project::generated(CASES);
    project.write("golden/old.yaml", project.read(GOLDEN));
    project.run("verify").fails(1, "old.yaml: orphaned");
    project.run("verify spec/s.yaml").success();
    fs::remove_file(project.path(DESIGN)).unwrap();
    project.run("verify spec/s.yaml").fails(1, "s.pairs.design.csv: missing");
    project.run("verify --golden nowhere").fails(1, "s.yaml: missing");
}

#[test]
fn nothing_to_verify_is_no_success() {
    Project::new().run("verify").fails(2, "spec: cannot read");
    let project = Project::generated(CASES);
    project.run("verify --tag extreme").fails(2, "no case is selected");
    project.write("empty/README", "");
    project.run("verify empty").fails(2, "no spec files");
    project.write(GOLDEN, "");
    project.run("verify").fails(2, "the file is empty");
}

#[test]
fn line_ends_and_layout_do_not_matter() {
    let project = Project::generated(CASES);
    for file in [GOLDEN, DESIGN, "spec/s.yaml", "spec/pairs.csv"] {
        project.write(file, format!("\u{FEFF}{}", project.read(file).replace('\n', "\r\n")));
    }
    project.run("verify").success();
    project.write(GOLDEN, project.run("export golden/s.yaml --format json").success());
    project.run("verify").success();
    project.edit(GOLDEN, "0.4010581375", "0.4010581376");
    project.run("verify").fails(1, "mode is wrong from digit 10");
}
