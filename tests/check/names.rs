//! Names that a spreadsheet or a shell would take for something else.

use crate::support::Folder;

fn with_suite(suite: &str) -> Folder {
    let folder = Folder::with_golden(20, &[("a", "mode: '-1', '=q': '-1e434'")]);
    folder.edit("golden/t.yaml", "suite: t", &format!("suite: '{suite}'"));
    folder.edit("golden/t.yaml", "binomial-logit", "binomial-logit, method: '@m'");
    folder
}

#[test]
fn no_cell_of_an_export_or_a_baseline_is_a_formula() {
    for suite in ["=s", "+s", "-s", "@s"] {
        let folder = with_suite(suite);
        let export = folder.run(&["export"]).stdout;
        assert!(export.contains(&format!("\n'{suite}/a,group,20,")), "{export}");
        assert!(export.contains(",'@m,"), "{export}");
        assert!(export.ends_with(",'=q,-1e434\n"), "{export}");
        folder.write("r.csv", export);
        let check = |args: &[&str]| {
            folder.run(&[&["check", "--golden", "golden", "--results", "r.csv"], args].concat())
        };
        check(&["--exact", "--require-all"]).expect(0, &[]);

        folder.write("r.csv", format!("case,quantity,value\n{suite}/a,mode,-inf\n"));
        check(&["--write-baseline", "b.csv"]).expect(0, &[]);
        assert!(folder.read("b.csv").ends_with(&format!("\n'{suite}/a,mode,wrong,0,'-Inf\n")));
        check(&["--baseline", "b.csv"]).expect(0, &["0 worse, 0 better"]);
    }
}

#[cfg(unix)]
#[test]
fn the_printed_command_runs_when_names_start_with_a_dash() {
    let folder = with_suite("-s");
    folder.write("-g/t.yaml", folder.read("golden/t.yaml"));
    folder.write("-r.csv", "case,quantity,value\n-s/a,mode,2\n");
    let json = folder.run(&["check", "--golden=-g", "--results=-r.csv", "--format", "json"]).json();
    folder.run_printed(&json["cases"][0]["reproduce"]).expect(1, &["0 pass, 1 wrong"]);
}
