//! `generate` replaces and removes its own files, and no others.

use crate::project::{ONE_SUCCESS, PAIRS, Project, spec};

fn fit_of(data: &str) -> String {
    format!("- {{id: a, fit: {{data: {data}, formula: y ~ x + (1 | group), method: glm}}}}")
}

#[test]
fn only_a_design_that_the_old_golden_names_is_removed() {
    let project = Project::generated(&fit_of("pairs.csv"));
    project.write("golden/s.backup.design.csv", project.read("golden/s.pairs.design.csv"));
    project.write("golden/s.raw.design.csv", PAIRS);
    project.write("spec/s.yaml", spec(&fit_of("../golden/s.raw.design.csv")));
    project.run("generate").success();
    assert_eq!(
        Vec::from_iter(project.contents("golden").keys()),
        ["s.backup.design.csv", "s.raw.design.csv", "s.s_raw_design.design.csv", "s.yaml"]
    );
    assert_eq!(project.read("golden/s.raw.design.csv"), PAIRS);
    project.run("verify").fails(1, "1 difference");
}

#[test]
fn a_design_that_any_spec_reads_is_neither_replaced_nor_removed() {
    let project = Project::generated(&fit_of("pairs.csv"));
    let reader = "- {id: b, fit: {data: ../golden/s.pairs.design.csv, formula: successes ~ (1 | group), method: glm}}";
    project.write("spec/t.yaml", spec(reader));
    project.run("generate --filter 's/*'").fails(2, "s.pairs.design.csv: this is an input");
    project.write("spec/s.yaml", spec(&format!("- {{id: a, {ONE_SUCCESS}}}")));
    project.run("generate --filter 's/*'").success();
    assert!(project.path("golden/s.pairs.design.csv").exists());
}

#[test]
fn a_file_that_only_has_the_name_is_not_overwritten() {
    let project = Project::generated(&fit_of("pairs.csv"));
    let golden = project.read("golden/s.yaml");
    for (name, text) in [
        ("s.yaml", "suite: s\nimportant: 1\n"),
        ("s.yaml", "format: 1\nsuite: s\ncases:\n- id: mine\n"),
        ("s.yaml", &golden.replace("suite: s", "suite: other")),
        ("s.pairs.design.csv", PAIRS),
    ] {
        let _ = std::fs::remove_dir_all(project.path("out"));
        project.write(&format!("out/{name}"), text);
        project.run("generate --out out").fails(2, &format!("{name}: this is not a"));
        assert_eq!(project.contents("out"), [(name.to_owned(), text.into())].into());
    }
}

#[test]
fn a_damaged_or_reformatted_golden_is_written_again() {
    let project = Project::generated(&fit_of("pairs.csv"));
    let golden = project.read("golden/s.yaml");
    let merged = golden.replace("  values:", "<<<<<<< HEAD\n  values:").replace('\n', "\r\n");
    for text in [merged, project.run("export golden/s.yaml --format json").success()] {
        project.write("golden/s.yaml", text);
        project.run("generate").success();
        assert_eq!(project.read("golden/s.yaml"), golden);
    }
}

#[cfg(unix)]
#[test]
fn links_and_permissions_outlive_a_write() {
    use std::fs::{Permissions, set_permissions};
    use std::os::unix::fs::{PermissionsExt, symlink};

    let plot = "plot group --successes 1 --eta 0 --tau 1 --out golden/p.svg";
    for (command, name) in
        [("generate", "s.yaml"), ("generate", "s.pairs.design.csv"), (plot, "p.svg")]
    {
        let project = Project::generated(&fit_of("pairs.csv"));
        let rewrite = |file: &str, mode: u32| {
            project.write(file, "");
            set_permissions(project.path(file), Permissions::from_mode(mode)).unwrap();
            project.run(command).success();
            assert_eq!(project.path(file).metadata().unwrap().permissions().mode() & 0o777, mode);
            project.read(file)
        };
        let link = format!("golden/{name}");
        let content = rewrite(&link, 0o600);

        // The link leads nowhere at first.
        std::fs::remove_file(project.path(&link)).unwrap();
        symlink("../spec/real", project.path(&link)).unwrap();
        project.run(command).success();
        assert_eq!(project.read("spec/real"), content);
        assert_eq!(rewrite("spec/real", 0o664), content);
        assert!(project.path(&link).is_symlink());
        assert_eq!(
            Vec::from_iter(project.contents("spec").keys()),
            ["pairs.csv", "real", "s.yaml"]
        );
    }
}
