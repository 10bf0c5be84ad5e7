//! Baselines.

use crate::support::Folder;

const RECORDED: &str = "t/b,mode,1\nt/a,variance,1.0003\nt/a,mode,1.000000000000001";

fn recorded() -> Folder {
    let folder = Folder::with_golden(
        30,
        &[("b", "mode: '1'"), ("a", "variance: '1', mode: '1', mean: '1'")],
    );
    folder.check(RECORDED, &[]).expect(1, &[]);
    folder.check(RECORDED, &["--write-baseline", "b.csv"]).expect(0, &["wrote b.csv"]);
    folder
}

#[test]
fn the_file_is_sorted_and_free_of_noise() {
    let expected = "case,quantity,status,digits,value\nt/a,mode,pass,13,\nt/a,variance,wrong,3,1.0003\nt/b,mode,pass,13,\n";
    assert_eq!(recorded().read("b.csv"), expected);
}

#[test]
fn only_a_change_for_the_worse_is_red() {
    let folder = recorded();
    for (from, to, code, phrase) in [
        ("", "", 0, "0 worse, 0 better"),
        ("1.000000000000001", "1.0000000000009", 0, "0 worse"),
        ("1.0003", "1.00039", 0, "0 worse"),
        ("1.0003", "1.0011", 1, "t/a variance: lost digits: was 1.0003, now 1.0011"),
        ("1.0003", "1", 0, "t/a variance: was wrong, now passes"),
        ("1.0003", "1.0000003", 0, "t/a variance: gained digits"),
        ("t/b,", "t/a,mean,1\nt/b,", 0, "t/a mean: newly covered"),
        ("t/b,", "t/a,mean,2\nt/b,", 1, "t/a mean: new failure"),
        ("1.000000000000001", "1.1", 1, "t/a mode: new failure"),
        ("1.000000000000001", "1.0000000001", 1, "t/a mode: lost digits: 13 to 10.0"),
        ("1.0003", "1.03", 1, "t/a variance: lost digits"),
        ("1.0003", "NaN", 1, "t/a variance: lost digits"),
        ("t/a,variance,1.0003", "", 1, "t/a variance: lost coverage"),
        ("t/b,mode,1", "", 1, "t/b *: lost coverage"),
    ] {
        folder
            .check(&RECORDED.replacen(from, to, 1), &["--baseline", "b.csv"])
            .expect(code, &[phrase]);
    }
}

#[test]
fn a_filter_narrows_the_baseline_too() {
    let folder = recorded();
    folder.write("b.csv", folder.read("b.csv") + "u/gone,mode,pass,13,\n");
    folder.check("t/b,mode,1", &["--baseline", "b.csv", "--filter", "t/b"]).expect(0, &[]);
    folder.check(RECORDED, &["--baseline", "b.csv"]).expect(1, &["u/gone *: lost coverage"]);
}

#[test]
fn a_bad_baseline_is_refused_with_its_line() {
    let folder = recorded();
    folder.check(RECORDED, &["--baseline", "none.csv"]).expect(2, &["none.csv: cannot read"]);
    folder.write("b.csv", folder.read("b.csv").replace("wrong", "fine"));
    folder.check(RECORDED, &["--baseline", "b.csv"]).expect(2, &["b.csv:3: the status `fine`"]);
}

#[cfg(unix)]
#[test]
fn a_known_error_is_excused_and_a_new_one_is_not() {
    let folder = Folder::with_golden(20, &[("a", "mode: '1'"), ("b", "mode: '1'")]);
    let check = |flag, a: &str, b: &str| {
        let script = format!(
            r#"read -r _; echo '{{"case":"t/a",{a}}}'; read -r _; echo '{{"case":"t/b",{b}}}'"#
        );
        folder.run(&["check", "--golden", "golden", flag, "b.csv", "--", "sh", "-c", &script])
    };
    let (good, error) = (r#""values":{"mode":1}"#, r#""error":"no""#);
    check("--write-baseline", good, error).expect(0, &[]);
    check("--baseline", good, error).expect(0, &["0 worse"]);
    check("--baseline", good, good).expect(0, &["errored, now passes"]);
    check("--baseline", error, good).expect(1, &["t/a *: new failure: errored"]);
    check("--baseline", good, r#""values":{"mode":2}"#).expect(1, &["t/b mode: new failure"]);
}

/// Records `before` for a true value, and checks each later value for its exit code.
#[track_caller]
fn moves(truth: &str, before: &str, green: &[&str], red: &[&str]) {
    let folder = Folder::with_golden(30, &[("a", &format!("mode: '{truth}'"))]);
    folder.check(&format!("t/a,mode,{before}"), &["--write-baseline", "b.csv"]).expect(0, &[]);
    for (code, values) in [(0, green), (1, red)] {
        for value in values {
            let run = folder.check(&format!("t/a,mode,{value}"), &["--baseline", "b.csv"]);
            assert_eq!(run.code, code, "{before} to {value}: {}{}", run.stdout, run.stderr);
        }
    }
}

#[test]
fn a_wrong_value_may_move_by_noise_or_towards_the_truth() {
    moves("1", "1.01", &["1.01", "1.01005", "1.005", "0.995", "1"], &["1.011", "1.99", "0.98"]);
    moves("1", "1.0000001", &["1.00000029", "0.9999999"], &["1.0000004"]);
    moves("1", "3", &["3.0000001", "2", "0.5"], &["NaN", "Inf", "3e6", "3.01", "0.1", "0", "-0.5"]);
    moves("1", "100", &["99"], &["0", "-1"]);
    moves("1", "0.0013", &["0.00130001", "0.002"], &["0.001196", "0"]);
    moves("1", "-1", &["-1", "-0.5", "2"], &["-1.1"]);
    moves("0", "0.5", &["0.5", "-0.1"], &["0.6", "-0.6"]);
    moves("1e-434", "2.2e-16", &["2.2e-16", "1e-20", "0"], &["1e-9"]);
    moves("1", "NaN", &["NA", "nan", "1"], &["42", "Inf"]);
    moves("1", "-inf", &["-Infinity", "1"], &["Inf", "NaN", "42"]);
    moves("1e434", "1e300", &["1e300", "Inf"], &["-Inf", "1e200"]);
}

#[test]
fn wrong_standard_errors_may_not_shrink_further() {
    let folder = Folder::with_golden(30, &[("a", "tau_se: '0.8165'")]);
    folder.edit("golden/t.yaml", "group", "fit");
    for recorded in [0.8, 0.5, 0.0013] {
        let check = |factor: f64, flag| {
            folder.check(&format!("t/a,tau_se,{}", recorded * factor), &[flag, "b.csv"])
        };
        check(1.0, "--write-baseline").expect(0, &["1 wrong"]);
        check(0.998, "--baseline").expect(0, &["0 worse"]);
        check(0.92, "--baseline").expect(1, &["t/a tau_se: lost digits"]);
    }
}

#[test]
fn a_looser_tolerance_hides_no_loss() {
    let args = ["--baseline", "b.csv", "--rtol", "0.1"];
    recorded().check(&RECORDED.replace("1.0003", "1.03"), &args).expect(1, &["lost digits"]);
}

const RELEASED: &str =
    "case,quantity,status,digits\nt/a,mode,pass,13\nt/a,variance,wrong,1\nt/b,mode,wrong,0\n";

#[test]
fn a_baseline_without_values_bounds_what_its_digits_can() {
    let folder = recorded();
    folder.write("b.csv", RELEASED);
    for (variance, code) in [("1.011", 0), ("0.9", 0), ("1.11", 1), ("1.99", 1), ("NaN", 1)] {
        let rows = format!("t/a,mode,1\nt/a,variance,{variance}\nt/b,mode,7");
        folder
            .check(&rows, &["--baseline", "b.csv"])
            .expect(code, &["would not see 1 wrong value get worse"]);
    }
}

#[test]
fn a_row_that_excuses_anything_is_refused() {
    let folder = recorded();
    for (row, cause) in [
        ("t/a,mode,errored,0,", "go only with each other"),
        ("t/a,*,wrong,0,1", "go only with each other"),
        ("t/a,mode,wrong,0,", "needs its `value`"),
    ] {
        folder.write("b.csv", format!("case,quantity,status,digits,value\n{row}\n"));
        folder.check("t/a,mode,42", &["--baseline", "b.csv"]).expect(2, &["b.csv:2: ", cause]);
    }
}

#[test]
fn a_removed_case_is_noticed_under_any_selection() {
    let folder = recorded();
    folder.write(
        "golden/t.yaml",
        Folder::with_golden(30, &[("b", "mode: '1'")]).read("golden/t.yaml"),
    );
    for selection in [["--tag", "ordinary"], ["--filter", "t/*"], ["--filter", "t/b"]] {
        let check = |flag| folder.check("t/b,mode,1", &[&[flag, "b.csv"], &selection[..]].concat());
        check("--baseline").expect(1, &["t/a *: lost coverage"]);
    }
    let check = |flag| folder.check("t/b,mode,1", &[flag, "b.csv", "--tag", "ordinary"]);
    check("--write-baseline").expect(0, &["without 1 case that"]);
    check("--baseline").expect(0, &[]);
}

#[test]
fn a_narrowed_recording_keeps_the_other_rows() {
    let folder = recorded();
    let args = ["--write-baseline", "b.csv", "--filter", "t/b"];
    let whole = folder.read("b.csv") + "u/gone,mode,pass,13,\n";
    folder.write("b.csv", &whole);
    folder.check("t/b,mode,2", &args).expect(0, &[]);
    assert_eq!(folder.read("b.csv"), whole.replace("t/b,mode,pass,13,", "t/b,mode,wrong,0,2"));

    let one_file = ["check", "--golden", "golden/t.yaml", "--results", "results.csv"];
    folder.run(&[&one_file[..], &args[..2]].concat()).expect(0, &[]);
    assert!(folder.read("b.csv").contains("u/gone"), "another file's suite is not gone");

    folder.write("b.csv", RELEASED);
    folder.check("t/b,mode,1", &args).expect(0, &[]);
    assert!(folder.read("b.csv").contains("t/a,variance,wrong,1,unrecorded\n"));
    folder.check(RECORDED, &["--baseline", "b.csv"]).expect(0, &[]);
}

#[test]
fn a_new_fault_comes_before_an_accepted_one_that_has_only_moved() {
    let folder = Folder::with_golden(20, &[("a", "mode: '1', variance: '2'")]);
    folder.check("t/a,mode,-1\nt/a,variance,2", &["--write-baseline", "b.csv"]).expect(0, &[]);
    let run = folder.check("t/a,mode,-1.001\nt/a,variance,2.1", &["--baseline", "b.csv"]);
    run.expect(1, &["1. variance: wrong", "2. mode: was wrong already, and has moved"]);
}
